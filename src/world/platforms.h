/* Solids that move, and the bodies that ride them.
 *
 * A rider's velocity stays in the world's terms, so collisions and recordings treat it as any other
 * body. It is steered and settled in its platform's frame. */
#ifndef VANTAGE_WORLD_PLATFORMS_H
#define VANTAGE_WORLD_PLATFORMS_H

#include "world/state.h"

#define RIDE_HEIGHT 300.0f /* cm above a platform within which a jump stays in its frame */

/* NULL unless that solid moves. */
platform *find_platform(const world *self, vt_id id);

/* Its form `ticks` after the end of the latest physics step. */
solid_form platform_form(const platform *moving, int64_t ticks);

/* The mean velocity, over the step that ends `ticks` after the latest, of its point that is at
 * `point` at the end of the latest. */
vt_vec3 platform_carry(const platform *moving, vt_vec2 point, int64_t ticks);

/* Sets one of the world's own solids on a trajectory from where it is, in place of any earlier one.
 * A trajectory that does not move stops it. There must be room for another platform. */
void platform_start(world *self, solid *moved, trajectory path);

/* Brings each moving solid to where it is drawn. */
void platforms_redraw(world *self);

/* The moving solid that a body at this drawn pose has its feet on; VT_NO_ID if there is none. */
vt_id platform_beneath(const world *self, const mover *agent, vt_vec3 feet);

/* Adds `share` of that platform's velocity to a free body that stands on one. */
void platform_push(world *self, mover *agent, float share);

/* ---- Within a physics step. Each does nothing to a body that rides no platform. ---- */

/* Decides from its contacts what the body rides, and takes that motion from its velocity. */
void ride_begin_steering(const world *self, mover *agent);
void ride_end_steering(const world *self, mover *agent);

/* Runs `settle` on the body as seen from its platform. */
void ride_settle(world *self, mover *agent, void (*settle)(world *, mover *));

#endif
