/* The Chipmunk space that moves a world's free bodies. It cannot be copied, so it is only a cache:
 * built from the bodies' plain data, in id order, whenever a step finds it missing. */
#ifndef VANTAGE_WORLD_PHYSICS_H
#define VANTAGE_WORLD_PHYSICS_H

#include "world/state.h"

/* Debian's Chipmunk prints a banner on standard output, which is for results alone, when a process
 * makes its first space. This makes one with that stream shut. */
void physics_init(void);

/* Moves every free body on by one step. */
void physics_step(world *scene);

/* Call this after any change to the bodies or solids but their controls. */
void physics_forget(world *scene);

#endif
