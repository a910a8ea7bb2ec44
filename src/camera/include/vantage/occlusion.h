/* Occlusion: which solids stand between a top-down camera's eye and what it looks at. Give the
 * settings to vt_topdown_configure_occlusion, and skip the solids that vt_topdown_hides names. */
#ifndef VANTAGE_OCCLUSION_H
#define VANTAGE_OCCLUSION_H

#include <vantage/scene.h>
#include <vantage/table.h>

VT_BEGIN_DECLS

enum {
    VT_OCCLUSION_SAMPLES = 5,
    VT_MAX_OCCLUDERS = 48 /* at one time; any more stay visible */
};

typedef enum vt_occlusion_mode {
    VT_OCCLUSION_OFF,
    VT_OCCLUSION_HIDE,
    VT_OCCLUSION_NOTIFY /* events only, for a caller that fades solids itself */
} vt_occlusion_mode;

/* The section "occlusion". vt_occlusion_table gives each field's range and effect. */
typedef struct vt_occlusion_settings {
    vt_occlusion_mode mode;
    vt_channel channel;
    float interval;                /* s between queries; 0 is every update */
    float sample_radius;           /* the cross's shortest arm, cm */
    float probe_radius;            /* cm; 0 sweeps rays */
    float min_blocking;            /* share of the five sweeps */
    float min_overlap;             /* share of the solid's screen rectangle; 0 skips the test */
    float enter_delay, exit_delay; /* s */
} vt_occlusion_settings;

/* One sweep as it was made, for a debug overlay. */
typedef struct vt_probe_line {
    vt_vec3 from, to; /* cm */
    float radius;     /* cm */
    float free_share; /* 0 to 1 of the way to the first solid; 1 if it met none */
} vt_probe_line;

typedef struct vt_occlusion_report {
    vt_occlusion_mode mode;
    size_t count;
    vt_id occluders[VT_MAX_OCCLUDERS]; /* entered and not yet left, by id; hidden in hide mode */
    size_t probe_count;                /* 0 until the first query */
    vt_probe_line probes[VT_OCCLUSION_SAMPLES]; /* centre, right, left, up, down */
} vt_occlusion_report;

VT_API extern const vt_table vt_occlusion_table;

VT_API vt_occlusion_settings vt_occlusion_settings_defaults(void);

VT_END_DECLS
#endif
