/* The part of a level that a body can reach, cut into areas of 2 by 2 m on each storey. Bots go
 * from area to area, and coverage is counted by them. */
#ifndef VANTAGE_AUDIT_AREAS_H
#define VANTAGE_AUDIT_AREAS_H

#include "world/walk_graph.h"

typedef struct area {
    uint64_t key;
    size_t first_place, place_count;
    vt_vec3 open, corner; /* its places with the most and the least room round them */
    bool has_wall; /* or a ledge, at `corner`; the map's edge, which no camera meets, is neither */
    bool is_low;   /* `open` has no room to stand up */
    size_t visits;
} area;

typedef struct area_list {
    walk_graph *graph;
    bool is_whole;      /* if not, the level is too large, and this is the part round the start */
    walk_place *places; /* area by area */
    area *items;        /* in order of key */
    size_t *by_walls;   /* the index of each area that has a wall */
    size_t place_count, place_capacity, count, wall_count;
} area_list;

/* From where this body stands. Call areas_free whatever the result. */
bool areas_survey(area_list *areas, const world *sim, const body *walker, vt_error *error);
void areas_free(area_list *areas);

/* The same number for all points of one area, reachable or not. */
uint64_t area_key(vt_vec3 feet);

/* NULL if no place in that area can be reached. */
const area *areas_find(const area_list *areas, vt_vec3 feet);

/* The reachable floor in square metres, and the percentage of it in areas with a visit. */
double areas_size(const area_list *areas);
double areas_coverage(const area_list *areas);

#endif
