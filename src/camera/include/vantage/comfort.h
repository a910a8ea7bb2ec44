/* Comfort: the two options that a game offers to players whom camera motion makes ill. The pipeline
 * applies them to every camera, after shake and before avoidance.
 *
 *     void reduce_motion(vt_pipeline *pipeline)
 *     {
 *         vt_pipeline_set(pipeline, "comfort.motion", "0", NULL);
 *         vt_pipeline_set(pipeline, "comfort.max_turn_rate", "90", NULL);
 *     } */
#ifndef VANTAGE_COMFORT_H
#define VANTAGE_COMFORT_H

#include <vantage/table.h>

VT_BEGIN_DECLS

/* The section [comfort]. */
typedef struct vt_comfort_settings {
    float motion;        /* scales shake, roll and driven changes of the lens; 0 removes them */
    float max_turn_rate; /* degrees a second of turning that the player did not ask for; 0 is any */
} vt_comfort_settings;

typedef struct vt_comfort_report {
    vt_comfort_settings settings; /* those in force */
    vt_vec2 lag; /* degrees, right and up, that the view has yet to turn because of the limit */
} vt_comfort_report;

VT_API extern const vt_table vt_comfort_table;

VT_END_DECLS
#endif
