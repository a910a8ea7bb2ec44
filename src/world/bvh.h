/* A balanced tree of boxes, for finding the few things that lie near a line:
 *
 *     bvh_reserve(&tree, count);
 *     tree.items[i].bounds = ...;                       for each thing
 *     bvh_build(&tree, count);
 *
 *     bvh_walk walk = bvh_along(&tree, from, to, padding);
 *     for (size_t i; bvh_next(&walk, 1.0f, &i);)        roughly nearest first */
#ifndef VANTAGE_WORLD_BVH_H
#define VANTAGE_WORLD_BVH_H

#include <vantage/types.h>

typedef struct bvh_item {
    vt_bounds bounds;
    uint32_t index; /* its place before the build */
} bvh_item;

typedef struct bvh_node {
    vt_bounds bounds;
    uint32_t first; /* a leaf's first item, or else the first of two children */
    uint32_t count; /* a leaf's items; 0 for a node with children */
    int axis;       /* along which the first child comes before the second */
} bvh_node;

/* Zeroed, it is empty. */
typedef struct bvh {
    bvh_item *items;
    bvh_node *nodes;
    size_t count, item_capacity, node_capacity;
} bvh;

/* A box moved along a line. */
typedef struct box_path {
    double from[3], inverse_travel[3], padding[3];
} box_path;

typedef struct bvh_walk {
    const bvh *tree;
    box_path path;
    uint32_t pending[40]; /* nodes: one more than the tree is deep */
    size_t pending_count;
    uint32_t item, item_end; /* what is left of the present leaf */
    size_t boxes_tested;     /* the walk's cost so far */
} bvh_walk;

/* False when out of memory. A build of up to `count` things then allocates nothing. */
bool bvh_reserve(bvh *tree, size_t count);
void bvh_build(bvh *tree, size_t count);
void bvh_free(bvh *tree);

/* `padding` is half of the moving box's size. */
box_path box_path_between(vt_vec3 from, vt_vec3 to, vt_vec3 padding);

/* Whether it touches the bounds within the first `limit` of the way, from 0 to 1. */
bool box_path_meets(const box_path *path, const vt_bounds *bounds, float limit);

bvh_walk bvh_along(const bvh *tree, vt_vec3 from, vt_vec3 to, vt_vec3 padding);

/* Finds another thing whose bounds the path meets. `limit` may shrink between calls. */
bool bvh_next(bvh_walk *walk, float limit, size_t *index);

#endif
