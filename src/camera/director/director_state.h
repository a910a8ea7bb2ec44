/* The director's state. Plain data: assignment copies it. */
#ifndef VANTAGE_DIRECTOR_STATE_H
#define VANTAGE_DIRECTOR_STATE_H

#include "camera/core/event_queue.h"
#include "camera/director/blend_stack.h"
#include "camera/director/pair_blends.h"

typedef struct vt_mode_entry {
    vt_mode mode;
    uint64_t key;       /* names it in the blend stack; never used twice */
    uint64_t raised_at; /* the tick of its last activation */
    bool has_view;
    vt_picture picture;
} vt_mode_entry;

struct vt_director {
    vt_director_settings settings;
    vt_pair_blends pairs;
    size_t count;
    vt_mode_entry entries[VT_MAX_MODES]; /* from the top of the stack down */
    uint64_t tick;                       /* counts additions and activations */
    uint64_t blend_began_at;             /* the tick at which the last blend began */
    vt_mode blend_target; /* the mode that it blends to: a copy, as that may be removed */
    /* A blend that starts in the next update takes these over its own, where they are not `auto`.
     */
    bool has_asked_blend;
    vt_blend_settings asked_blend;
    vt_blend_stack stack;
    vt_view view;
    float setback;
    vt_event_queue events;
};

/* The names of vt_blend_curve, with `auto`, ending in NULL. */
extern const char *const vt_pair_curve_names[];

/* The key of the mode with this id; 0 if there is none. */
uint64_t vt_director_key(const vt_director *director, const char *id);

/* Feeds the mode of this key, if there is one: its view unless that is NULL, and its subject or the
 * lack of one. Either is left as it was if it is not usable. */
void vt_director_feed_picture(vt_director *director, uint64_t key, const vt_view *view,
                              const vt_vec3 *subject);

/* Makes zeroed memory what vt_director_create returns. */
void vt_director_init(vt_director *director);

#endif
