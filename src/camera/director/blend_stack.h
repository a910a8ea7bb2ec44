/* The picture as layers: the lowest is whole, and each one above fades in over what lies below it.
 * A blend that is interrupted just gets another layer, so neither the picture nor its motion jumps.
 * Plain data; zeroed, it is empty. */
#ifndef VANTAGE_DIRECTOR_BLEND_STACK_H
#define VANTAGE_DIRECTOR_BLEND_STACK_H

#include "camera/director/picture.h"

#include <vantage/director.h>

enum {
    VT_MAX_LAYERS = 8 /* one more joins the lowest two into a view that holds still */
};

/* A layer's source once no mode feeds it. */
#define VT_HELD_SOURCE ((uint64_t)0)

typedef struct vt_blend_layer {
    uint64_t source; /* the key of the mode whose view this is */
    vt_picture picture;
    vt_blend_curve curve;
    vt_blend_path path;
    double elapsed, duration; /* s */
    float yaw_gap; /* degrees from the picture below. It passes 180 rather than change sides */
} vt_blend_layer;

typedef struct vt_blend_stack {
    size_t count;
    vt_blend_layer layers[VT_MAX_LAYERS];
    vt_picture mixed; /* all of them */
} vt_blend_stack;

/* Starts a blend to a new top layer. `blend` holds no `auto`. */
void vt_blend_stack_push(vt_blend_stack *stack, uint64_t source, const vt_picture *picture,
                         vt_blend_settings blend, vt_viewport viewport);

/* Leaves one layer that holds the present picture still. */
void vt_blend_stack_hold(vt_blend_stack *stack);

/* Moves the blends on, drops what is covered, and mixes the rest. */
void vt_blend_stack_advance(vt_blend_stack *stack, vt_viewport viewport, float dt);

/* The share of the picture that comes from this source. */
float vt_blend_stack_weight(const vt_blend_stack *stack, uint64_t source);

/* How much of the picture the top layer covers, 0 to 1. The stack is not empty. */
float vt_blend_stack_share(const vt_blend_stack *stack);

/* Where the eye would be at another such share, with every layer's view as it is now. */
vt_vec3 vt_blend_stack_eye_at(const vt_blend_stack *stack, vt_viewport viewport, float share);

static inline bool vt_blend_stack_shows(const vt_blend_stack *stack, uint64_t source)
{
    for (size_t i = 0; i < stack->count; i++)
        if (stack->layers[i].source == source)
            return true;
    return false;
}

/* The mix of a stack that is not empty, as a view to draw. `setback` gets the cm by which mixed
 * lenses moved the eye back. */
vt_view vt_blend_stack_view(const vt_blend_stack *stack, vt_viewport viewport, float *setback);

#endif
