/* A near plane that cuts no solid open. */
#ifndef VANTAGE_CORE_NEAR_PLANE_H
#define VANTAGE_CORE_NEAR_PLANE_H

#include "camera/core/projector.h"

#include <vantage/scene.h>
#include <vantage/view.h>

/* The depth of the near plane, cm: a hundredth of `distance`, the cm to what the view shows, for a
 * precise depth buffer; or less, so that its corners lie within a clear sphere round the eye. */
float vt_near_depth(const vt_scene *scene, const vt_subject *subject, const vt_projector *projector,
                    float distance);

#endif
