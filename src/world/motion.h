/* How free bodies move. Chipmunk works on the ground plane; heights are added here. In each step a
 * body is moved, meets what it overlaps, steers, has its collisions solved, and settles. */
#ifndef VANTAGE_WORLD_MOTION_H
#define VANTAGE_WORLD_MOTION_H

#include "world/state.h"

/* A hero's changes with the crouch. */
float mover_height(const world *scene, const mover *figure);

/* Whether a piece that overlaps the body from above stops it; if not, it is a floor or ceiling. */
bool meet_piece(const world *scene, mover *figure, vt_vec2 at, const solid_form *piece);

/* Whether two bodies that overlap from above are at heights to collide. */
bool meet_mover(const world *scene, mover *figure, mover *other);

/* The velocity, slowed if need be to what this body can go without passing through anything. */
vt_vec2 mover_safe_velocity(const world *scene, const mover *figure, vt_vec2 velocity);

/* Sets the velocity and spin that the body is trying for. */
void steer_mover(const world *scene, mover *figure);

/* Finishes a step: height, facing, stride and events. */
void settle_mover(world *scene, mover *figure);

/* ---- Each kind's part ---- */

void steer_unit(const world *scene, mover *figure);
void steer_car(const world *scene, mover *figure);
void steer_hero(const world *scene, mover *figure);
void settle_car(world *scene, mover *figure);
void settle_hero(world *scene, mover *figure);

/* ---- What the kinds share ---- */

/* Moves the velocity along the ground towards `wanted`, for one step. */
void mover_accelerate(mover *figure, vt_vec2 wanted, float acceleration);

/* Sets the spin that turns a walker towards a heading. */
void mover_turn_towards(mover *figure, float heading, float turn_rate);

/* Whether this velocity leads up ground that the body cannot climb. `uphill` may be NULL. */
bool too_steep_ahead(const world *scene, const mover *figure, vt_vec2 velocity, vt_vec2 *uphill);

/* Keeps a walker on its feet, or lets it fall, and counts its steps. */
void settle_walker(world *scene, mover *figure);

/* One step of free flight. */
void mover_fly(const world *scene, mover *figure);

/* Ends a fall, with an event if it was a real one. */
void mover_land(world *scene, mover *figure);

/* How much of a stride, or of a wheel's turn, a body makes in a second. */
float stride_rate(const world *scene, const mover *figure, vt_vec2 velocity, float heading);

#endif
