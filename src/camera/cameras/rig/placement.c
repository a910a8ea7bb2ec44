/* From a rig's framing to its view: the boom, the region, the hard zone, collision and occluders.
 */
#include "camera/cameras/rig/state.h"

static inline vt_vec3 boom_for(const vt_rig_framing *framing, const vt_basis *basis, vt_vec2 slide)
{
    vt_vec3 boom = v3_scale(basis->forward, -framing->distance);
    return v3_add_scaled(v3_add_scaled(boom, basis->right, slide.x), basis->up, slide.y);
}

void vt_rig_aim(vt_rig *camera)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_view *view = &camera->view;
    camera->boom = boom_for(framing, vt_rig_basis(camera), vt_rig_slide(camera));
    view->yaw = camera->look.yaw;
    view->pitch = camera->look.pitch;

    bool turns = framing->shifts.turn.x != 0.0f || framing->shifts.turn.y != 0.0f;
    camera->turn = (vt_vec2){0};
    view->roll = 0.0f;
    if (!turns && !camera->is_angled)
        return;
    vt_view angles = vt_framing_angles(framing, view->yaw, view->pitch);
    if (turns)
        camera->turn = vt_framing_turn(framing, vt_shoulder_side(&camera->shoulder), camera->lens,
                                       angles.pitch);
    view->yaw = wrap_degrees(angles.yaw + camera->turn.x);
    view->pitch = angles.pitch + camera->turn.y;
    view->roll = angles.roll;
}

/* The correction is left out: it answers the gap, so the two would chase each other step by step.
 */
void vt_rig_limit_lag(vt_rig *camera)
{
    vt_rig_blend *blend = &camera->blend;
    const vt_rig_framing *framing = vt_rig_blend_framing(blend);
    const vt_basis *basis = vt_rig_basis(camera);
    vt_vec2 slide = vt_framing_within_reach(framing, vt_framing_slide(framing, camera->slope));
    vt_vec3 to_subject = v3_sub(framing->gap, boom_for(framing, basis, slide));
    vt_vec3 overflow = vt_framing_overflow(framing, camera->lens, basis, to_subject);
    for (size_t i = 0; i < blend->count; i++)
        vt_layer_push(&blend->layers[i], v3_scale(overflow, -1.0f));
    vt_rig_blend_mix(blend);
}

void vt_rig_fit_lens(vt_rig *camera)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    float aspect = glm_max(camera->screen.x, 1.0f) / glm_max(camera->screen.y, 1.0f);
    float fov = vt_framing_has_plain_lens(framing) ? framing->fov : 0.0f;
    if (fov != camera->fov || fov == 0.0f)
        camera->lens = vt_framing_fit(framing, aspect);
    camera->fov = fov;
    camera->lens.x = camera->lens.y * aspect;
}

void vt_rig_reframe(vt_rig *camera)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    if (framing->fov != camera->fov)
        vt_rig_fit_lens(camera);
    camera->slope =
        vt_framing_slide_slope(framing, vt_shoulder_side(&camera->shoulder), camera->lens);
    camera->is_angled = vt_view_shift_turns(&framing->view_shift);
    if (camera->is_angled) {
        vt_view angles = vt_framing_angles(framing, camera->look.yaw, camera->look.pitch);
        camera->angled = vt_view_basis(&angles);
    }
    if (vt_framing_has_hard_zone(framing))
        vt_rig_limit_lag(camera);
}

/* Moves a point so that `point + side` is inside the boundary. */
static vt_vec3 hold_side(const vt_boundary *boundary, vt_vec3 point, vt_vec3 side)
{
    return v3_sub(vt_boundary_clamp(boundary, v3_add(point, side)), side);
}

/* cm that one rig's region moves the camera. A picture that cannot fit is centred on the region. */
static vt_vec3 confinement(const vt_rig *camera, const vt_rig_setup *setup)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    const vt_rig_settings *rig = &setup->settings;
    const vt_basis *basis = vt_rig_basis(camera);
    vt_vec3 point = v3_sub(v3_sub(vt_rig_subject_point(camera), vt_origin_position(camera->origin)),
                           framing->gap);
    vt_vec2 half = {0};
    if (rig->region_holds == VT_HOLDS_VIEW) {
        point = v3_add(point, v3_add_scaled(camera->boom, basis->forward, framing->distance));
        half = v2_scale(camera->lens, framing->distance);
    }
    const vt_boundary *boundary = &setup->boundary;
    vt_vec3 held = vt_boundary_clamp(boundary, point);
    if (half.x > 0.0f) {
        vt_vec3 right = v3_scale(basis->right, half.x);
        vt_vec3 left = v3_scale(basis->right, -half.x);
        held = v3_lerp(hold_side(boundary, hold_side(boundary, held, left), right),
                       hold_side(boundary, hold_side(boundary, held, right), left), 0.5f);
    }
    float lowest = rig->min_height + half.y * fabsf(basis->up.z);
    float highest = rig->max_height - half.y * fabsf(basis->up.z);
    held.z = lowest <= highest ? glm_clamp(point.z, lowest, highest) : 0.5f * (lowest + highest);
    return v3_sub(held, point);
}

void vt_rig_finish_framing(vt_rig *camera)
{
    vt_rig_blend *blend = &camera->blend;
    const vt_rig_framing *framing = vt_rig_blend_framing(blend);
    vt_rig_aim(camera);
    if (blend->count == 1 && !blend->layers[0].has_extras &&
        camera->occluders.settings.mode == VT_OCCLUSION_OFF) {
        camera->view.fov = framing->fov;
        camera->view.ortho_width = camera->setback = 0.0f;
        camera->has_extras = false;
        return;
    }
    camera->setback = vt_framing_project(framing, camera->lens, &camera->view);

    bool has_region = blend->count > 1 && !v3_equal(framing->confined, (vt_vec3){0});
    for (vt_layer *layer = blend->layers; layer < blend->layers + blend->count; layer++) {
        if (layer->setup.boundary.shape == VT_BOUNDARY_NONE)
            continue;
        layer->framing.confined = confinement(camera, &layer->setup);
        has_region = true;
    }
    if (has_region)
        vt_rig_blend_mix(blend);
    camera->has_extras = has_region || vt_framing_has_hard_zone(framing) ||
                         !vt_framing_has_plain_lens(framing) ||
                         vt_rig_in_use(camera)->occlusion != VT_OCCLUSION_OFF ||
                         camera->occluders.settings.mode != VT_OCCLUSION_OFF;
}

/* The hard zone comes after the region, and so wins where the two disagree. */
static vt_vec3 confine_eye(const vt_rig *camera, vt_vec3 to_eye)
{
    const vt_rig_framing *framing = vt_rig_blend_framing(&camera->blend);
    vt_basis basis = vt_view_basis(&camera->view);
    to_eye = v3_add(to_eye, framing->confined);
    if (vt_framing_has_hard_zone(framing))
        v3_move(&to_eye,
                vt_framing_overflow(framing, camera->lens, &basis, v3_scale(to_eye, -1.0f)));
    return v3_add_scaled(to_eye, basis.forward, -camera->setback);
}

/* The focus runs from the middle of the body to the subject point. Sight lines to the feet would
 * meet the floor. */
static void find_occluders(vt_rig *camera, const vt_scene *scene, float dt)
{
    const vt_rig_setup *setup = &camera->blend.layers[0].setup;
    camera->occluders.settings = setup->occlusion;
    camera->occluders.settings.mode = setup->settings.occlusion;
    if (setup->settings.occlusion == VT_OCCLUSION_OFF) {
        if (camera->occluders.probe_count > 0)
            vt_occluders_restore(&camera->occluders, &camera->events);
        return;
    }
    vt_vec3 top = vt_rig_subject_point(camera);
    vt_vec3 middle = v3_lerp(camera->subject.position, top, 0.5f);
    vt_occlusion_query sight = {camera->view,
                                {.width = camera->screen.x, .height = camera->screen.y},
                                bounds_union((vt_bounds){middle, middle}, (vt_bounds){top, top}),
                                scene,
                                .subject = &camera->subject};
    vt_occluders_update(&camera->occluders, &sight, dt, &camera->events);
}

/* The arm runs to the subject rather than to the lagging pivot, which may have cut a corner. So the
 * subject stays in sight, and in the same place on screen, however far the eye is pulled in. */
static void put_eye(vt_rig *camera, const vt_scene *scene, vt_vec3 to_eye, float dt)
{
    const vt_rig_settings *rig = vt_rig_in_use(camera);
    float free_share = 1.0f;
    if (vt_can_sweep(scene) && vt_rig_collides(camera) && !camera->arm.relieved) {
        vt_prober prober = vt_rig_prober(camera, scene, &camera->look.basis);
        prober.pivot_height = vt_rig_blend_framing(&camera->blend)->pivot_height;
        free_share = vt_probe_arm(&prober, to_eye, rig->probe_radius);
    }
    if (free_share < 1.0f || camera->arm.pulled_in > 0.0f)
        to_eye =
            v3_scale(to_eye, vt_arm_update(&camera->arm, free_share, rig->collision_recovery, dt));
    camera->view.position = v3_add(vt_rig_subject_point(camera), to_eye);
}

void vt_rig_place(vt_rig *camera, const vt_scene *scene, float dt)
{
    vt_vec3 to_eye = v3_sub(camera->boom, vt_rig_blend_framing(&camera->blend)->gap);
    if (camera->has_extras) {
        put_eye(camera, scene, confine_eye(camera, to_eye), dt);
        find_occluders(camera, scene, dt);
    } else if (vt_can_sweep(scene) || camera->arm.pulled_in > 0.0f)
        put_eye(camera, scene, to_eye, dt);
    else
        camera->view.position = v3_add(vt_rig_subject_point(camera), to_eye);
}
