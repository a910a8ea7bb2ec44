#include "camera/director/blend_stack.h"

#include "math/vector.h"

#include <string.h>

/* s. Float frame times that add up to a blend's length may fall this short of it. */
static const double time_slack = 1e-6;

/* Degrees. A narrower lens would have to stand kilometres back to pass for an orthographic one. */
static const float narrowest_fov = 2.0f;
static const float farthest_setback = 1e9f; /* cm; only an absurd aspect gets there */

static bool is_finished(const vt_blend_layer *layer)
{
    return layer->curve == VT_BLEND_CUT || layer->elapsed >= layer->duration - time_slack;
}

/* How much of what lies below the layer it covers. */
static float cover(const vt_blend_layer *layer)
{
    if (is_finished(layer))
        return 1.0f;
    float t = (float)(layer->elapsed / layer->duration);
    switch (layer->curve) {
    case VT_BLEND_LINEAR:
        return t;
    case VT_BLEND_EASE_IN:
        return t * t;
    case VT_BLEND_EASE_OUT:
        return t * (2.0f - t);
    default:
        return ease_in_out(t);
    }
}

static vt_picture lay_over(const vt_picture *below, vt_blend_layer *layer, vt_viewport viewport)
{
    const vt_view *from = &below->view;
    const vt_view *to = &layer->picture.view;
    float share = cover(layer);
    float spread = glm_lerp(vt_picture_spread(below), vt_picture_spread(&layer->picture), share);
    layer->yaw_gap += wrap_degrees(to->yaw - from->yaw - layer->yaw_gap);
    vt_view view = {
        .position = v3_lerp(from->position, to->position, share),
        .yaw = wrap_degrees(from->yaw + layer->yaw_gap * share),
        .pitch = glm_lerp(from->pitch, to->pitch, share),
        .roll = lerp_degrees(from->roll, to->roll, share),
        .fov = spread > 0.0f ? spread : to->fov,
        .ortho_width = glm_lerp(from->ortho_width, to->ortho_width, share),
        .aspect = from->aspect,
    };
    if (from->aspect != to->aspect)
        view.aspect = glm_lerp(vt_view_aspect(from, viewport), vt_view_aspect(to, viewport), share);

    vt_picture mixed = layer->picture.has_subject ? layer->picture : *below;
    mixed.view = view;
    mixed.mixed_lens = spread > 0.0f && view.ortho_width > 0.0f;
    if (layer->path == VT_PATH_ARC && mixed.has_subject)
        mixed.view.position = vt_arc_eye(below, &layer->picture, &mixed, share, viewport);
    return mixed;
}

static void drop_lowest(vt_blend_stack *stack, size_t count)
{
    stack->count -= count;
    memmove(stack->layers, stack->layers + count, stack->count * sizeof(vt_blend_layer));
}

static vt_blend_layer held_layer(vt_picture picture)
{
    return (vt_blend_layer){.source = VT_HELD_SOURCE, .picture = picture};
}

void vt_blend_stack_push(vt_blend_stack *stack, uint64_t source, const vt_picture *picture,
                         vt_blend_settings blend, vt_viewport viewport)
{
    if (stack->count == VT_MAX_LAYERS) {
        stack->layers[1] =
            held_layer(lay_over(&stack->layers[0].picture, &stack->layers[1], viewport));
        drop_lowest(stack, 1);
    }
    stack->layers[stack->count] = (vt_blend_layer){
        .source = source,
        .picture = *picture,
        .curve = blend.blend_curve,
        .path = blend.blend_path,
        .duration = stack->count > 0 ? (double)blend.blend_time : 0.0,
        .yaw_gap = wrap_degrees(picture->view.yaw - stack->mixed.view.yaw),
    };
    stack->count++;
}

void vt_blend_stack_hold(vt_blend_stack *stack)
{
    if (stack->count == 0)
        return;
    stack->layers[0] = held_layer(stack->mixed);
    stack->count = 1;
}

void vt_blend_stack_advance(vt_blend_stack *stack, vt_viewport viewport, float dt)
{
    if (stack->count == 0)
        return;
    size_t covered = 0;
    for (size_t i = 1; i < stack->count; i++) {
        stack->layers[i].elapsed += (double)dt;
        if (is_finished(&stack->layers[i]))
            covered = i;
    }
    if (covered > 0)
        drop_lowest(stack, covered);
    stack->mixed = stack->layers[0].picture;
    for (size_t i = 1; i < stack->count; i++)
        stack->mixed = lay_over(&stack->mixed, &stack->layers[i], viewport);
}

float vt_blend_stack_weight(const vt_blend_stack *stack, uint64_t source)
{
    float weight = 0.0f;
    for (size_t i = 0; i < stack->count; i++) {
        const vt_blend_layer *layer = &stack->layers[i];
        weight = glm_lerp(weight, layer->source == source ? 1.0f : 0.0f, cover(layer));
    }
    return weight;
}

float vt_blend_stack_share(const vt_blend_stack *stack)
{
    return stack->count > 1 ? cover(&stack->layers[stack->count - 1]) : 1.0f;
}

vt_vec3 vt_blend_stack_eye_at(const vt_blend_stack *stack, vt_viewport viewport, float share)
{
    vt_blend_stack then = *stack;
    vt_blend_layer *top = &then.layers[then.count - 1];
    top->curve = VT_BLEND_LINEAR;
    top->elapsed = (double)share * top->duration;
    vt_blend_stack_advance(&then, viewport, 0.0f);
    return then.mixed.view.position;
}

/* A width at the eye and an angle beyond it make a perspective whose eye stands farther back. */
vt_view vt_blend_stack_view(const vt_blend_stack *stack, vt_viewport viewport, float *setback)
{
    vt_view view = stack->mixed.view;
    *setback = 0.0f;
    if (!stack->mixed.mixed_lens)
        return view;
    view.fov = fmaxf(view.fov, narrowest_fov);
    float half_height = 0.5f * view.ortho_width / vt_view_aspect(&view, viewport);
    *setback = fminf(half_height / tanf(glm_rad(0.5f * view.fov)), farthest_setback);
    view.position = v3_add_scaled(view.position, vt_view_basis(&view).forward, -*setback);
    view.ortho_width = 0.0f;
    return view;
}
