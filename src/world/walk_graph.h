/* Where a body can go: places on a grid, with a layer for each floor, and the links between them.
 * Both come from sweeps, so every kind of solid counts, and are worked out when first needed.
 * Moving solids and other bodies are left out.
 *
 *     walk_graph *graph = walk_graph_create(sim, BODY_HERO);
 *     walk_search *search = walk_search_create();
 *     walk_path path = walk_graph_path(graph, search, feet, (walk_goal){point, .any_floor = true});
 *
 * No result depends on what was asked before. */
#ifndef VANTAGE_WORLD_WALK_GRAPH_H
#define VANTAGE_WORLD_WALK_GRAPH_H

#include "world/world.h"

enum {
    WALK_MAX_PLACES = 300000,
    WALK_MAX_VISITS = 30000 /* places that one search looks at */
};

typedef struct walk_graph walk_graph;
typedef struct walk_search walk_search;

typedef enum walk_move {
    MOVE_WALK,
    MOVE_CROUCH,
    MOVE_JUMP,
    MOVE_DROP
} walk_move;

typedef struct walk_step {
    vt_vec3 feet;
    walk_move move; /* by which the body gets there */
} walk_step;

typedef struct walk_goal {
    vt_vec3 point;
    bool any_floor; /* its height does not matter */
} walk_goal;

typedef struct walk_path {
    const walk_step *steps; /* they last until the search is used again */
    size_t count;           /* 0 if there is no place near the start, or no memory */
    bool arrives;           /* if not, it ends as near to the goal as the search came */
} walk_path;

typedef struct walk_place {
    vt_vec3 feet;
    int open_sides; /* of 8, to which the body can walk or crouch */
    bool low;       /* there is no room to stand up */
} walk_place;

/* For a body of this kind, at its present size. The world must outlive the graph, and its solids
 * must not change. NULL when out of memory. */
walk_graph *walk_graph_create(const world *sim, body_kind kind);
void walk_graph_destroy(walk_graph *graph);

/* The working memory of a search. NULL when out of memory. */
walk_search *walk_search_create(void);
void walk_search_destroy(walk_search *search);

/* cm between neighbouring places. */
float walk_graph_spacing(const walk_graph *graph);

/* How many places it has worked out. */
size_t walk_graph_size(const walk_graph *graph);

/* A path that is at most a fifth longer than the grid's shortest. */
walk_path walk_graph_path(walk_graph *graph, walk_search *search, vt_vec3 from, walk_goal goal);

/* Whether the body can walk upright, in a straight line, to some floor at that point. `height`, if
 * not NULL, receives that floor's. */
bool walk_graph_is_straight(const walk_graph *graph, vt_vec3 from, vt_vec2 to, float *height);

/* The last of the path's steps, from `first` on, to which a straight walk leads; else `first`. */
size_t walk_path_shortcut(const walk_graph *graph, walk_path path, size_t first, vt_vec3 from);

/* Calls `visit` with each place that the body can reach, nearest first, and then with those that
 * lifts and other platforms lead to, though no path does. It stops once the graph has
 * WALK_MAX_PLACES, and then returns false. The graph never grows afterwards, so threads may share
 * it, each with a search of its own. */
bool walk_graph_flood(walk_graph *graph, vt_vec3 from,
                      void (*visit)(void *context, walk_place place), void *context);

#endif
