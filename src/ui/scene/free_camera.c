/* Flying the Scene tab's camera with the mouse or the keyboard. */
#include "ui/scene/scene_editor.h"

#include "math/vector.h"

#define FARTHEST_TARGET 20000.0f /* cm */
#define OPEN_TARGET 1500.0f      /* cm ahead, where nothing is in the middle of the picture */
#define NEAREST_TARGET 100.0f
#define LEAST_PACE 600.0f   /* cm; it moves by its height above the ground, but at least this */
#define WHEEL_SHARE 0.2f    /* of the pace, a notch */
#define TURN_POINTS 330.0f  /* of dragging turn it by its field of view */
#define SLIDE_POINTS 400.0f /* of dragging move it by the pace */
#define STEEPEST_PITCH 89.0f
#define FARTHEST_EYE 1e6f /* cm from the origin */

/* By their place on the keyboard. X is right, Y forward and Z up. */
static const struct {
    const char *key;
    vt_vec3 direction;
} flight_keys[] = {{"W", {0, 1, 0}},  {"S", {0, -1, 0}}, {"D", {1, 0, 0}},
                   {"A", {-1, 0, 0}}, {"E", {0, 0, 1}},  {"Q", {0, 0, -1}}};

static int flight_input_at(size_t index)
{
    int key = INPUT_NONE;
    key_parse(vt_span_of(flight_keys[index].key), &key, NULL);
    return key;
}

bool free_camera_uses_key(int input)
{
    for (size_t i = 0; i < VT_COUNT_OF(flight_keys); i++)
        if (flight_input_at(i) == input)
            return true;
    return false;
}

void free_camera_place(free_camera *camera, const vt_view *view)
{
    camera->placed = true;
    camera->view = (vt_view){.position = view->position,
                             .yaw = view->yaw,
                             .pitch = glm_clamp(view->pitch, -STEEPEST_PITCH, STEEPEST_PITCH),
                             .fov = view->ortho_width > 0 ? vt_view_defaults().fov : view->fov};
}

/* cm a second. */
static vt_vec3 key_velocity(const vt_basis *axes, const devices *held, float pace)
{
    vt_vec3 asked = {0};
    for (size_t i = 0; i < VT_COUNT_OF(flight_keys); i++)
        asked = v3_add_scaled(asked, flight_keys[i].direction, held->levels[flight_input_at(i)]);
    vt_vec3 level = v3_add_scaled(v3_scale(axes->right, asked.x), axes->forward, asked.y);
    return v3_scale(v3_raised(level, asked.z),
                    devices_level(held, INPUT_SHIFT) > 0 ? 3 * pace : pace);
}

void free_camera_fly(free_camera *camera, const editor *e, const flight_input *input)
{
    const gui *g = e->frame->g;
    vt_view *view = &camera->view;
    vt_basis axes = vt_view_basis(view);
    float ground =
        terrain_height(&world_map(e->frame->report.world)->ground, v3_planar(view->position));
    float pace = fmaxf(view->position.z - ground, LEAST_PACE);
    vt_vec2 travel = v2_sub(g->pointer, camera->pointer);
    camera->pointer = g->pointer;

    vt_vec3 step = {0};
    if (!g->editing && devices_level(input->held, INPUT_CTRL) == 0)
        step = v3_scale(key_velocity(&axes, input->held, pace), input->dt);
    if (input->pointed_at)
        step = v3_add_scaled(step, input->ray.direction, g->input.wheel * WHEEL_SHARE * pace);
    if (camera->sliding) {
        step = v3_add_scaled(step, axes.right, -travel.x * pace / SLIDE_POINTS);
        step = v3_add_scaled(step, axes.up, travel.y * pace / SLIDE_POINTS);
    }
    const float *buttons = &input->held->levels[INPUT_MOUSE_BUTTON];
    camera->sliding =
        (camera->sliding || input->pointed_at) && buttons[MOUSE_RIGHT] + buttons[MOUSE_MIDDLE] > 0;
    if (v3_is_within(v3_add(view->position, step), FARTHEST_EYE))
        v3_move(&view->position, step);

    if (input->turning) {
        vt_vec2 turn = v2_scale(travel, view->fov / TURN_POINTS);
        view->yaw = wrap_degrees(view->yaw + turn.x);
        view->pitch = glm_clamp(view->pitch - turn.y, -STEEPEST_PITCH, STEEPEST_PITCH);
    }
}

vt_vec3 free_camera_target(const free_camera *camera, const editor *e)
{
    vt_scene scene = world_scene(e->frame->report.world);
    vt_vec3 eye = camera->view.position;
    vt_vec3 forward = vt_view_basis(&camera->view).forward;
    vt_sweep ray = {eye, v3_add_scaled(eye, forward, FARTHEST_TARGET),
                    .channel = VT_CHANNEL_CAMERA};
    vt_hit hit;
    bool meets = scene.sweep(scene.context, &ray, &hit, 1) > 0 && !hit.started_inside;
    return v3_add_scaled(
        eye, forward, meets ? fmaxf(hit.fraction * FARTHEST_TARGET, NEAREST_TARGET) : OPEN_TARGET);
}
