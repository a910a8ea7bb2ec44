#include "world/bvh.h"

#include "math/vector.h"
#include "text/text.h"

#include <stdlib.h>

enum {
    LEAF_SIZE = 4
};

#define SLACK 0.01 /* cm added to every box, so that rounding never loses a touch */

static float component(vt_vec3 v, int axis)
{
    return v3_to_glm(v).raw[axis];
}

bool bvh_reserve(bvh *tree, size_t count)
{
    bvh_item *items = vt_grow(tree->items, &tree->item_capacity, count + 1, sizeof *items);
    if (!items)
        return false;
    tree->items = items;
    /* A split leaves at least two items in each leaf, so there are fewer nodes than items. */
    bvh_node *nodes = vt_grow(tree->nodes, &tree->node_capacity, count + 1, sizeof *nodes);
    if (nodes)
        tree->nodes = nodes;
    return nodes != NULL;
}

void bvh_free(bvh *tree)
{
    free(tree->items);
    free(tree->nodes);
    *tree = (bvh){0};
}

static float place_of(const bvh_item *item, int axis)
{
    return component(item->bounds.min, axis) + component(item->bounds.max, axis);
}

/* Hoare's selection: afterwards no item of the first half lies beyond one of the second. */
static void split_at_median(bvh_item *items, ptrdiff_t count, int axis)
{
    ptrdiff_t median = count / 2;
    for (ptrdiff_t low = 0, high = count - 1; low < high;) {
        float pivot = place_of(&items[median], axis);
        ptrdiff_t left = low;
        ptrdiff_t right = high;
        while (left <= right) {
            while (place_of(&items[left], axis) < pivot)
                left++;
            while (place_of(&items[right], axis) > pivot)
                right--;
            if (left > right)
                break;
            bvh_item held = items[left];
            items[left++] = items[right];
            items[right--] = held;
        }
        low = right < median ? left : low;
        high = median < left ? right : high;
    }
}

/* Sets the node's bounds, and the axis along which its items' middles spread furthest. */
static void measure(bvh_node *node, const bvh_item *items)
{
    vt_vec3 middle = bounds_center(items[0].bounds);
    vt_bounds middles = {middle, middle};
    node->bounds = items[0].bounds;
    for (size_t i = 1; i < node->count; i++) {
        middle = bounds_center(items[i].bounds);
        middles = bounds_union(middles, (vt_bounds){middle, middle});
        node->bounds = bounds_union(node->bounds, items[i].bounds);
    }
    vt_vec3 spread = v3_sub(middles.max, middles.min);
    node->axis = spread.y > spread.x ? 1 : 0;
    if (spread.z > component(spread, node->axis))
        node->axis = 2;
}

void bvh_build(bvh *tree, size_t count)
{
    tree->count = count;
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++)
        tree->items[i].index = (uint32_t)i;
    tree->nodes[0] = (bvh_node){.count = (uint32_t)count};
    for (uint32_t i = 0, made = 1; i < made; i++) {
        bvh_node *node = &tree->nodes[i];
        measure(node, &tree->items[node->first]);
        if (node->count <= LEAF_SIZE)
            continue;
        split_at_median(&tree->items[node->first], (ptrdiff_t)node->count, node->axis);
        uint32_t half = node->count / 2;
        tree->nodes[made] = (bvh_node){.first = node->first, .count = half};
        tree->nodes[made + 1] =
            (bvh_node){.first = node->first + half, .count = node->count - half};
        node->first = made;
        node->count = 0;
        made += 2;
    }
}

box_path box_path_between(vt_vec3 from, vt_vec3 to, vt_vec3 padding)
{
    box_path path;
    for (int axis = 0; axis < 3; axis++) {
        path.from[axis] = (double)component(from, axis);
        double travel = (double)component(to, axis) - path.from[axis];
        /* Finite, because an infinity times a distance of 0 would not be a number. */
        path.inverse_travel[axis] = fabs(travel) > 1e-20 ? 1.0 / travel : 1e20;
        path.padding[axis] = (double)component(padding, axis) + SLACK;
    }
    return path;
}

typedef struct interval {
    double start, end;
} interval;

static interval clip(interval inside, const box_path *path, int axis, float min, float max)
{
    double a = ((double)min - path->padding[axis] - path->from[axis]) * path->inverse_travel[axis];
    double b = ((double)max + path->padding[axis] - path->from[axis]) * path->inverse_travel[axis];
    double start = a < b ? a : b;
    double end = a > b ? a : b;
    return (interval){start > inside.start ? start : inside.start,
                      end < inside.end ? end : inside.end};
}

bool box_path_meets(const box_path *path, const vt_bounds *bounds, float limit)
{
    interval inside = {0.0, (double)limit};
    inside = clip(inside, path, 0, bounds->min.x, bounds->max.x);
    inside = clip(inside, path, 1, bounds->min.y, bounds->max.y);
    inside = clip(inside, path, 2, bounds->min.z, bounds->max.z);
    return inside.start <= inside.end;
}

bvh_walk bvh_along(const bvh *tree, vt_vec3 from, vt_vec3 to, vt_vec3 padding)
{
    return (bvh_walk){.tree = tree,
                      .path = box_path_between(from, to, padding),
                      .pending_count = tree->count > 0 ? 1 : 0};
}

static bool next_leaf(bvh_walk *walk, float limit)
{
    while (walk->pending_count > 0) {
        const bvh_node *node = &walk->tree->nodes[walk->pending[--walk->pending_count]];
        walk->boxes_tested++;
        if (!box_path_meets(&walk->path, &node->bounds, limit))
            continue;
        if (node->count > 0) {
            walk->item = node->first;
            walk->item_end = node->first + node->count;
            return true;
        }
        uint32_t nearer = walk->path.inverse_travel[node->axis] < 0.0 ? 1 : 0;
        walk->pending[walk->pending_count++] = node->first + 1 - nearer;
        walk->pending[walk->pending_count++] = node->first + nearer;
    }
    return false;
}

bool bvh_next(bvh_walk *walk, float limit, size_t *index)
{
    while (walk->item < walk->item_end || next_leaf(walk, limit)) {
        const bvh_item *item = &walk->tree->items[walk->item++];
        walk->boxes_tested++;
        if (box_path_meets(&walk->path, &item->bounds, limit)) {
            *index = item->index;
            return true;
        }
    }
    return false;
}
