/* The pipeline's lower level, which most games do not need: its parts, for their own commands and
 * reports, and finer control over what happens between two frames.
 *
 *     void on_shoulder_button(vt_pipeline *pipeline)
 *     {
 *         vt_rig_swap_shoulder(vt_pipeline_rig(pipeline));
 *     }
 *
 * The parts speak the library's own axes and unit. Leave updating, configuring and destroying them
 * to the pipeline. Each pointer lasts until settings next change, and is NULL for a NULL pipeline.
 */
#ifndef VANTAGE_PIPELINE_PARTS_H
#define VANTAGE_PIPELINE_PARTS_H

#include <vantage/avoid.h>
#include <vantage/chase.h>
#include <vantage/comfort.h>
#include <vantage/pipeline.h>
#include <vantage/rail.h>
#include <vantage/rig.h>
#include <vantage/zone.h>

VT_BEGIN_DECLS

/* The name of the camera of this type that was requested last; NULL if there is no such type. */
VT_API const char *vt_pipeline_primary(const vt_pipeline *pipeline, const char *type);

/* The section that made a camera, such as "topdown.high", or else its name; NULL if none has it. */
VT_API const char *vt_pipeline_section(const vt_pipeline *pipeline, const char *camera);

/* NULL if no top-down camera has the name. */
VT_API vt_topdown *vt_pipeline_topdown(const vt_pipeline *pipeline, const char *name);
VT_API vt_rig *vt_pipeline_rig(const vt_pipeline *pipeline);
VT_API vt_chase *vt_pipeline_chase(const vt_pipeline *pipeline);
VT_API vt_rail *vt_pipeline_rail(const vt_pipeline *pipeline);
VT_API const vt_director *vt_pipeline_director(const vt_pipeline *pipeline);
VT_API const vt_zones *vt_pipeline_zones(const vt_pipeline *pipeline);
VT_API const vt_softlock_result *vt_pipeline_lock(const vt_pipeline *pipeline);
VT_API const vt_comfort_report *vt_pipeline_comfort(const vt_pipeline *pipeline);

/* What avoid did in the latest frame, and what it foresees: for a debug overlay. */
VT_API vt_status vt_pipeline_avoid(const vt_pipeline *pipeline, vt_avoid_report *report);

/* How the latest frame's lock-on would judge a target, given in your axes: for a debug overlay. */
VT_API vt_status vt_pipeline_judge(const vt_pipeline *pipeline, const vt_softlock_candidate *target,
                                   vt_softlock_verdict *verdict);

/* The next three pass no time, and fail as an update does. */

/* Makes the opening picture, which the first update otherwise does. Every camera in the picture
 * starts settled, turned by the frame's `look.degrees` and `look.mouse`. */
VT_API vt_status vt_pipeline_open(vt_pipeline *pipeline, const vt_frame *frame, vt_result *result);

/* Snaps the player's camera alone: blends, zones and the lock run on. */
VT_API vt_status vt_pipeline_restart(vt_pipeline *pipeline, const vt_frame *frame);

/* Keeps the order of events within a frame. Cameras that have been requested start now, and a
 * top-down camera takes the frame's sudden input as in vt_topdown_nudge. VT_NOT_FOUND says that the
 * player's camera takes no nudges, so keep that input for the update. */
VT_API vt_status vt_pipeline_nudge(vt_pipeline *pipeline, const vt_frame *frame);

VT_END_DECLS
#endif
