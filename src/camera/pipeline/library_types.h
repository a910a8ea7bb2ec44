/* The library's own cameras and modifiers. Each is defined in its folder's *_type.c. */
#ifndef VANTAGE_PIPELINE_LIBRARY_TYPES_H
#define VANTAGE_PIPELINE_LIBRARY_TYPES_H

#include "camera/core/projector.h"

#include <vantage/avoid.h>
#include <vantage/pipeline.h>

extern const vt_component_type vt_chase_type, vt_rig_type, vt_topdown_type, vt_rail_type;
extern const vt_component_type vt_softlock_type, vt_shake_type, vt_comfort_type, vt_avoid_type;

/* All of them, ending in NULL. */
extern const vt_component_type *const vt_library_types[];

/* The player's camera unless the desc names another. */
#define VT_DEFAULT_CAMERA "hero"

/* By type, since a top-down camera may have a modifier's name. NULL for a NULL pipeline. */
void *vt_library_state(const vt_pipeline *pipeline, const vt_component_type *type);

/* Copies what an update may change of a state that has no `copy`, so that the update can be undone.
 */
void vt_copy_for_undo(const vt_component_type *type, void *to, const void *from);

/* The state of vt_softlock_type. An update must follow the first of these in the same frame. */
vt_id vt_softlock_type_next_target(void *state, const vt_component_input *input,
                                   const vt_component_output *output);
const vt_softlock_result *vt_softlock_type_result(const void *state);
void vt_softlock_type_request(void *state, const vt_softlock_request *request);
vt_softlock_verdict vt_softlock_type_judge(const void *state, const vt_softlock_candidate *target,
                                           const vt_scene *scene);

/* The state of vt_avoid_type. */
bool vt_avoid_type_enabled(const void *state);
vt_projector *vt_avoid_type_projector(void *state); /* mostly aimed at the final view already */
float *vt_avoid_type_plan_clock(void *state);       /* s since a plan was last due */
void vt_avoid_type_report(const void *state, vt_avoid_report *report);

#endif
