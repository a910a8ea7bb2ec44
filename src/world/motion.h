/* How free bodies move. Chipmunk works on the ground plane; heights are added here. In each step a
 * body is moved, tested against what it overlaps, steered, pushed by collisions, and given its
 * height. */
#ifndef VANTAGE_WORLD_MOTION_H
#define VANTAGE_WORLD_MOTION_H

#include "world/state.h"

#define HEAD_SLACK 1.0f /* cm by which a head may graze a ceiling */

/* A hero's changes with the crouch. */
float mover_height(const world *self, const mover *agent);

/* Whether a piece that overlaps the body from above stops it; if not, it is a floor or ceiling.
 * `moving` is its solid's id if that moves, and else VT_NO_ID. */
bool collide_with_piece(const world *self, mover *agent, vt_vec2 at, const solid_form *piece,
                        vt_id moving);

/* Finds a body's contacts with meshes, once it has been moved to `at`. Returns where their walls
 * leave it. */
vt_vec2 collide_with_meshes(const world *self, mover *agent, vt_vec2 at, float heading);

/* Takes from the body's velocity and spin whatever leads into those walls. */
void refuse_mesh_walls(const world *self, mover *agent);

/* The highest of the meshes' surfaces within `range` above or below a point; or infinitely low. */
float mesh_floor_under(const world *self, vt_vec3 point, float range);

/* Whether two bodies that overlap from above are at heights to collide. */
bool collide_with_mover(const world *self, mover *agent, mover *other);

/* Sets the velocity and spin that the body is trying for. */
void steer_mover(const world *self, mover *agent);

/* Finishes a step: height, facing, stride and events. */
void settle_mover(world *self, mover *agent);

/* ---- Each kind's part ---- */

void steer_unit(const world *self, mover *agent);
void steer_car(const world *self, mover *agent);
void steer_hero(const world *self, mover *agent);
void settle_car(world *self, mover *agent);
void settle_hero(world *self, mover *agent);

/* ---- What the kinds share ---- */

/* Moves the velocity along the ground towards `wanted`, for one step. */
void mover_accelerate(mover *agent, vt_vec2 wanted, float acceleration);

/* Sets the spin that turns a walker towards a heading. */
void mover_turn_towards(mover *agent, float heading, float turn_rate);

/* Whether this velocity leads up ground that the body cannot climb. `uphill` may be NULL. */
bool too_steep_ahead(const world *self, const mover *agent, vt_vec2 velocity, vt_vec2 *uphill);

/* Keeps a walker on its feet, or lets it fall, and counts its steps. */
void settle_walker(world *self, mover *agent);

/* One step of free flight. */
void mover_fly(const world *self, mover *agent);

/* Ends a fall, with an event if it was a real one. */
void mover_land(world *self, mover *agent);

/* How much of a stride, or of a wheel's turn, a body makes in a second. */
float stride_rate(const world *self, const mover *agent, vt_vec2 velocity, float heading);

#endif
