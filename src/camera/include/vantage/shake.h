/* Shake: the last layer on a view. It slides and rolls the picture and leaves yaw and pitch alone,
 * so the aim never moves. Draw with its result, and keep steering by the view that went in.
 *
 *     void on_crash(vt_shake *shake, vt_vec3 position)
 *     {
 *         vt_shake_add_impulse(shake, position, 1.0f);
 *     }
 *
 *     vt_view each_frame(vt_shake *shake, vt_view view, float dt)
 *     {
 *         vt_shake_update(shake, dt);
 *         return vt_shake_apply(shake, &view, 1.0f);
 *     }
 *
 * A NULL shake gives VT_INVALID_ARGUMENT, or no shake from the functions that only read. */
#ifndef VANTAGE_SHAKE_H
#define VANTAGE_SHAKE_H

#include <vantage/table.h>
#include <vantage/view.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_IMPULSES = 16 /* at once; one more replaces the faintest */
};

/* The section [shake]. A strength has no unit: 1 is a solid knock. */
typedef struct vt_shake_settings {
    float slide;        /* cm along the view's right and up at strength 1, at most */
    float roll;         /* degrees at strength 1, at most */
    float max_strength; /* the limit on everything together */
    int seed;           /* the same seed shakes in the same way */

    float frequency;     /* an impulse's swings a second */
    float duration;      /* s in which an impulse fades to nothing */
    float full_distance; /* cm from the eye within which an impulse has its whole strength */
    float max_distance;  /* cm at which it has none */

    float noise;           /* a steady strength, as of a hand-held camera */
    float noise_frequency; /* its swings a second */
} vt_shake_settings;

typedef struct vt_shake vt_shake;

VT_API extern const vt_table vt_shake_table;
VT_API vt_shake_settings vt_shake_settings_defaults(void);

/* With the default settings. NULL when out of memory. */
VT_API vt_shake *vt_shake_create(void);

/* Makes `to` run on exactly as `from` would. */
VT_API vt_status vt_shake_copy(vt_shake *to, const vt_shake *from);

/* Accepts NULL. */
VT_API void vt_shake_destroy(vt_shake *shake);

/* Adds `offset` to every world position, as types.h describes. */
VT_API vt_status vt_shake_shift_origin(vt_shake *shake, vt_vec3 offset);

/* VT_INVALID_SETTINGS names the key and keeps the old settings. */
VT_API vt_status vt_shake_configure(vt_shake *shake, const vt_shake_settings *settings,
                                    vt_error *error);

/* Starts a knock at a place, in cm. VT_INVALID_ARGUMENT unless the place is finite and the strength
 * is from 0 to 1000. */
VT_API vt_status vt_shake_add_impulse(vt_shake *shake, vt_vec3 position, float strength);

/* The same, starting `delay` seconds (-10 to 10) after the start of the next update. Give the time
 * of a crash within its frame, and the shake is the same at any frame rate. */
VT_API vt_status vt_shake_add_timed_impulse(vt_shake *shake, vt_vec3 position, float strength,
                                            float delay);

/* Ends every impulse. The steady noise goes on. */
VT_API vt_status vt_shake_clear(vt_shake *shake);

/* Moves on by `dt` seconds, by the rules in types.h. */
VT_API vt_status vt_shake_update(vt_shake *shake, float dt);

/* The view, shaken by `scale` (0 to 100) times the usual amount. Any other scale leaves it alone,
 * and a view that is NULL or not valid gives the default one. */
VT_API vt_view vt_shake_apply(const vt_shake *shake, const vt_view *view, float scale);

/* The strength felt at a place now, noise included: for an overlay or a gamepad's rumble. */
VT_API float vt_shake_strength_at(const vt_shake *shake, vt_vec3 position);

VT_END_DECLS
#endif
