/* The framing that a rig settles at for given driver readings, worked out without playing. */
#ifndef VANTAGE_RIG_PREVIEW_H
#define VANTAGE_RIG_PREVIEW_H

#include <vantage/rig_settings.h>

VT_BEGIN_DECLS

typedef struct vt_rig_preview_input {
    /* In each driver's unit. A positive speed, framing subject or gap offset is to the screen's
     * right, and the gameplay entry feeds every gameplay shift. */
    float drivers[VT_DRIVER_COUNT];
    float aspect; /* width over height, 0.01 to 100 */
    bool swapped; /* on the other shoulder */
} vt_rig_preview_input;

/* Positions are percentages of the screen. */
typedef struct vt_rig_preview {
    vt_vec2 target;               /* before shifts */
    vt_vec2 spot;                 /* with them */
    vt_vec2 landing;              /* of the subject; short of the spot where a limit is reached */
    vt_vec2 dead_zone, soft_zone; /* either side of the spot, with slack */
    vt_vec2 shortfall;            /* cm of slide that `reach` refuses on each axis, 0 or more */
    vt_vec2
        arrows[VT_MAX_SHIFTS]; /* each shift's offset before `max_shift`, in the setup's order */
    bool shifts_capped;        /* `max_shift` is cutting their sum */
    bool watched[VT_DRIVER_COUNT]; /* a shift that can act has this driver */
    float frame_height;            /* cm that the picture spans at the subject, to draw to scale */
    vt_view_shift view_shift;      /* what the shifts add to the view, within its limits */
    vt_vec2 hard_zone;             /* either side of the middle; 0 on an axis that has none */
} vt_rig_preview;

/* 16:9, with every driver at 0. */
VT_API vt_rig_preview_input vt_rig_preview_input_defaults(void);

/* VT_INVALID_SETTINGS for a setup out of range, and VT_INVALID_ARGUMENT for a null pointer or an
 * input that is not finite or in range. Both leave `preview` alone. */
VT_API vt_status vt_rig_preview_compute(vt_rig_preview *preview, const vt_rig_setup *setup,
                                        const vt_rig_preview_input *input);

/* The rig that frames its subject as [chase] and its shifts do, to preview the chase camera with.
 * VT_INVALID_ARGUMENT for a null pointer or settings without that section. */
VT_API vt_status vt_rig_setup_of_chase(vt_rig_setup *setup, const vt_settings *settings);

VT_END_DECLS
#endif
