/* What fades rather than moves the eye: solids in front of the subject, and the subject itself. */
#ifndef VANTAGE_AVOID_FADES_H
#define VANTAGE_AVOID_FADES_H

#include <vantage/component.h>

#include "camera/modifiers/avoid/boom.h"

/* Adds to the output's occluders the solids between its eye and `from`: the thin ones, and
 * with `every_size` all but the ground. */
void vt_fade_solids(vt_component_output *output, const vt_boom *boom, const vt_space *space,
                    vt_vec3 from, bool every_size);

/* The same, of every size, for the upper body of a subject that the camera does not frame. */
void vt_fade_before_subject(vt_component_output *output, const vt_boom *boom, const vt_space *space,
                            vt_vec3 feet);

/* 1 from `fade_start` out, and always at the camera's own distance, however near that is. */
float vt_subject_alpha(const vt_avoid_settings *settings, const vt_boom *boom, vt_vec3 eye);

#endif
