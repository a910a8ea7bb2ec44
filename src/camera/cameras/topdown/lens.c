#include "camera/cameras/topdown/lens.h"

#include "math/vector.h"

/* A ray that drops less than this for each cm of depth grazes the ground: about 4.5 degrees. */
static const float least_drop = 0.08f;

float *vt_zoom_in_use(vt_view_state *state)
{
    return state->projection == VT_ORTHOGRAPHIC ? &state->ortho_width : &state->zoom;
}

static vt_vec2 zoom_limits(const vt_topdown_settings *settings, vt_projection projection)
{
    if (projection == VT_ORTHOGRAPHIC)
        return (vt_vec2){settings->min_ortho_width, settings->max_ortho_width};
    return (vt_vec2){settings->min_zoom, settings->max_zoom};
}

float vt_limit_zoom(const vt_topdown_settings *settings, vt_projection projection, float zoom)
{
    vt_vec2 limits = zoom_limits(settings, projection);
    return glm_clamp(zoom, limits.x, limits.y);
}

/* Each notch of zoom tilts by the same angle. */
static float tilted_pitch(const vt_topdown_settings *settings, vt_view_state state)
{
    if (settings->zoom_tilt == 0.0f)
        return state.pitch;
    vt_vec2 limits = zoom_limits(settings, state.projection);
    float nearness = 1.0f - ramp(logf(*vt_zoom_in_use(&state)), logf(limits.x), logf(limits.y));
    return glm_clamp(state.pitch + settings->zoom_tilt * nearness, settings->min_pitch,
                     settings->max_pitch);
}

vt_lens vt_lens_of(const vt_topdown_settings *settings, const vt_view_state *state, float arm_share,
                   vt_viewport viewport)
{
    bool orthographic = state->projection == VT_ORTHOGRAPHIC;
    vt_lens lens = {
        .view = {.yaw = state->yaw,
                 .pitch = tilted_pitch(settings, *state),
                 .fov = settings->fov,
                 .ortho_width = orthographic ? state->ortho_width : 0.0f,
                 /* Narrower than this, the picture's height would overflow. */
                 .aspect = settings->aspect > 0.0f ? fmaxf(settings->aspect, 0.01f) : 0.0f},
        .arm = state->zoom * arm_share,
    };
    lens.basis = vt_view_basis(&lens.view);
    vt_vec3 offset = settings->socket_offset;
    vt_vec3 socket = v3_add_scaled(v3_scale(lens.basis.right, offset.y), lens.basis.up, offset.z);
    socket = v3_add_scaled(socket, lens.basis.forward, offset.x);
    lens.view.position =
        v3_scale(v3_add_scaled(socket, lens.basis.forward, -state->zoom), arm_share);

    lens.frame = vt_view_frame(&lens.view, viewport);
    float aspect = lens.frame.width / lens.frame.height;
    float half_height =
        orthographic ? state->ortho_width / 2.0f / aspect : tanf(glm_rad(settings->fov) / 2.0f);
    lens.half = (vt_vec2){half_height * aspect, half_height};
    return lens;
}

static bool is_orthographic(const vt_lens *lens)
{
    return lens->view.ortho_width > 0.0f;
}

float vt_lens_lift_for(const vt_lens *lens, float least_arm)
{
    /* An orthographic picture is the same from any distance. */
    if (is_orthographic(lens) || lens->arm >= least_arm)
        return 0.0f;
    float level = lens->arm * v2_length(v3_planar(lens->basis.forward));
    float height = -lens->arm * lens->basis.forward.z;
    return sqrtf(fmaxf(least_arm * least_arm - level * level, 0.0f)) - height;
}

vt_lens vt_lens_lifted(vt_lens lens, float lift, float min_pitch)
{
    if (lift <= 0.0f || is_orthographic(&lens))
        return lens;
    vt_vec3 to_pivot = v3_scale(lens.basis.forward, lens.arm);
    to_pivot.z -= lift;
    lens.view.position.z += lift;
    lens.view.pitch = glm_clamp(pitch_of(to_pivot), min_pitch, lens.view.pitch);
    lens.basis = vt_view_basis(&lens.view);
    lens.arm = v3_length(to_pivot);
    return lens;
}

/* A place in the picture, in the units of `half`, as a point of the ground plane. */
typedef struct ground_point {
    vt_vec2 reached;   /* as far as the ray can be trusted */
    vt_vec2 overshoot; /* the rest, at the screen's scale */
    float trust;       /* as vt_lens_ground returns it */
} ground_point;

static ground_point ground_as_flat_map(const vt_lens *lens, vt_vec2 place)
{
    float scale = is_orthographic(lens) ? 1.0f : lens->arm;
    vt_vec2 across = v2_scale(v3_planar(lens->basis.right), place.x * scale);
    vt_vec2 ahead = heading_direction(lens->view.yaw);
    return (ground_point){.reached = v2_add_scaled(across, ahead, place.y * scale)};
}

static ground_point ground_orthographic(const vt_lens *lens, vt_vec2 place, float height)
{
    const vt_basis *basis = &lens->basis;
    if (basis->forward.z > -least_drop)
        return ground_as_flat_map(lens, place);
    vt_vec3 origin = v3_add_scaled(lens->view.position, basis->right, place.x);
    origin = v3_add_scaled(origin, basis->up, place.y);
    vt_vec3 hit = v3_add_scaled(origin, basis->forward, (height - origin.z) / basis->forward.z);
    return (ground_point){.reached = v3_planar(hit), .trust = 1.0f};
}

/* Above the row that grazes the ground, the map goes on at that row's scale. A drag is then the
 * difference of one continuous function, so it never reverses or depends on the frame rate. */
static ground_point ground_perspective(const vt_lens *lens, vt_vec2 place, float height)
{
    const vt_basis *basis = &lens->basis;
    float altitude = lens->view.position.z - height;
    if (altitude <= 0.0f || basis->forward.z > 0.5f)
        return ground_as_flat_map(lens, place);

    float drop = -basis->forward.z - basis->up.z * place.y;
    float row = drop >= least_drop ? place.y : (-least_drop - basis->forward.z) / basis->up.z;
    vt_vec3 ray =
        v3_add_scaled(v3_add_scaled(basis->forward, basis->right, place.x), basis->up, row);
    float depth = altitude / fmaxf(-ray.z, least_drop);
    return (ground_point){v3_planar(v3_add_scaled(lens->view.position, ray, depth)),
                          v2_scale(heading_direction(lens->view.yaw), (place.y - row) * depth),
                          ramp(drop, 0.0f, least_drop)};
}

/* `share` runs from -1 to 1, right and up. */
static ground_point ground_at(const vt_lens *lens, vt_vec2 share, float height)
{
    vt_vec2 place = {share.x * lens->half.x, share.y * lens->half.y};
    return is_orthographic(lens) ? ground_orthographic(lens, place, height)
                                 : ground_perspective(lens, place, height);
}

float vt_lens_ground(const vt_lens *lens, vt_vec2 pixel, float height, vt_vec2 *point)
{
    vt_vec2 share = {2.0f * (pixel.x - lens->frame.x) / lens->frame.width - 1.0f,
                     1.0f - 2.0f * (pixel.y - lens->frame.y) / lens->frame.height};
    ground_point seen = ground_at(lens, share, height);
    *point = v2_add(seen.reached, seen.overshoot);
    return seen.trust;
}

vt_footprint vt_lens_footprint(const vt_lens *lens)
{
    static const vt_vec2 corners[] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    vt_footprint footprint = {.count = 4};
    for (int i = 0; i < footprint.count; i++)
        footprint.corners[i] = ground_at(lens, corners[i], 0.0f).reached;
    return footprint;
}

static float fitted_arm(const vt_lens *lens, vt_bounds bounds, float margin)
{
    vt_vec3 growth = {margin, margin, margin};
    vt_bounds grown = {v3_sub(bounds.min, growth), v3_add(bounds.max, growth)};
    float pull_back = -INFINITY;
    for (unsigned i = 0; i < 8; i++) {
        vt_vec3 corner = v3_sub(bounds_corner(grown, i), lens->view.position);
        float depth_needed = fmaxf(fabsf(v3_dot(corner, lens->basis.right)) / lens->half.x,
                                   fabsf(v3_dot(corner, lens->basis.up)) / lens->half.y);
        pull_back = fmaxf(pull_back, depth_needed - v3_dot(corner, lens->basis.forward));
    }
    return lens->arm + pull_back;
}

static float fitted_width(const vt_lens *lens, vt_bounds bounds, float margin)
{
    float aspect = lens->half.x / lens->half.y;
    float half_width = 0.0f;
    for (unsigned i = 0; i < 8; i++) {
        vt_vec3 corner = v3_sub(bounds_corner(bounds, i), lens->view.position);
        half_width = fmaxf(half_width, fabsf(v3_dot(corner, lens->basis.right)));
        half_width = fmaxf(half_width, fabsf(v3_dot(corner, lens->basis.up)) * aspect);
    }
    return 2.0f * half_width + margin;
}

float vt_fitted_zoom(const vt_topdown_settings *settings, vt_view_state state, vt_viewport viewport,
                     vt_bounds from_pivot)
{
    /* With a tilt, the fit changes the pitch that it was made for. */
    int passes = settings->zoom_tilt == 0.0f ? 1 : 8;
    for (int pass = 0; pass < passes; pass++) {
        vt_lens lens = vt_lens_of(settings, &state, 1.0f, viewport);
        float fit = is_orthographic(&lens)
                        ? fitted_width(&lens, from_pivot, settings->ortho_fit_margin)
                        : fitted_arm(&lens, from_pivot, settings->fit_margin);
        *vt_zoom_in_use(&state) = vt_limit_zoom(settings, state.projection, fit);
    }
    return *vt_zoom_in_use(&state);
}
