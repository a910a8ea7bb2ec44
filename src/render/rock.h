/* Where the ground shows bare rock. A flat face is rock or grass as a whole. Curved ground is cut
 * along the line where its slope passes the limit, which does not show the grid's teeth. */
#ifndef VANTAGE_RENDER_ROCK_H
#define VANTAGE_RENDER_ROCK_H

#include "world/terrain.h"

/* One of the ground's triangles, cut into rock and grass. */
typedef struct rock_cut {
    terrain_triangle parts[3];
    bool is_rock[3];
    size_t count;
    vt_vec3 border[2]; /* the line between the two, if there is more than one part */
} rock_cut;

/* Whether a face is steeper than 26 degrees. */
bool is_rock_face(vt_vec3 normal);

/* A number for each point of the grid, for rock_cut_of and then free. NULL when out of memory. */
float *rock_survey(const terrain *ground);

/* Without a survey nothing is cut. */
rock_cut rock_cut_of(const terrain *ground, const float *survey, const terrain_triangle *triangle);

#endif
