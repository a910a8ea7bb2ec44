#include "world/walk_graph.h"

#include "math/vector.h"
#include "text/hash.h"
#include "world/walk_probe.h"

#include <stdlib.h>

enum {
    SIDES = 8,
    DROP_CELLS = 3,     /* from a ledge, within which a drop lands */
    MAX_LEAP_CELLS = 8, /* likewise for a jump */
    START_CELLS = 2,    /* round a body, within which its path starts */
    FIRST_SLOTS = 1024
};

#define SPACING 1.1f      /* radii, so that a gap of 1.5 widths always has a place in it */
#define MAX_DROP 500.0f   /* cm */
#define GREED 1.2f        /* the weight of the distance left; above 1 it visits far fewer places */
#define SAME_FLOOR 60.0f  /* cm of height */
#define GRID_SHIFT 0.137f /* cells; a ray down a seam at round coordinates may find no floor */
#define NO_NODE UINT32_MAX

static const int side_x[SIDES] = {1, 0, -1, 0, 1, -1, -1, 1};
static const int side_y[SIDES] = {0, 1, 0, -1, 1, 1, -1, -1};

/* How many cm of walking a cm of each move is worth. */
static const float move_costs[] = {
    [MOVE_WALK] = 1, [MOVE_CROUCH] = 2, [MOVE_JUMP] = 4, [MOVE_DROP] = 3};

typedef struct node {
    int32_t x, y; /* cells */
    float z;
    uint32_t first_link;
    uint8_t link_count;
    bool has_links; /* they have been worked out */
} node;

typedef struct link {
    uint32_t to;
    walk_move move;
} link;

/* The nodes over one cell, which follow each other in the array. */
typedef struct column {
    int32_t x, y;
    uint32_t first;
    uint8_t count;
    bool used;
} column;

struct walk_graph {
    walker mover;
    float spacing;
    bool frozen; /* it takes no more nodes or links: after a flood, or out of memory */
    node *nodes;
    link *links;
    column *columns; /* a hash table, at most half full */
    size_t node_count, node_capacity, link_count, link_capacity, column_count, slot_count;
};

/* What the search with this number knows of a node. */
typedef struct mark {
    uint32_t search, parent;
    float cost;
    walk_move move;
    bool closed;
} mark;

typedef struct candidate {
    float estimate;
    uint32_t node;
} candidate;

struct walk_search {
    uint32_t number;
    mark *marks;
    candidate *heap;
    walk_step *steps;
    size_t mark_count, mark_capacity, heap_count, heap_capacity, step_capacity;
};

walk_graph *walk_graph_create(const world *sim, body_kind kind)
{
    walk_graph *graph = calloc(1, sizeof *graph);
    column *columns = calloc(FIRST_SLOTS, sizeof *columns);
    if (!graph || !columns) {
        free(graph);
        free(columns);
        return NULL;
    }
    walker mover = walker_of(sim, kind);
    *graph =
        (walk_graph){mover, SPACING * mover.radius, .columns = columns, .slot_count = FIRST_SLOTS};
    return graph;
}

void walk_graph_destroy(walk_graph *graph)
{
    if (!graph)
        return;
    free(graph->nodes);
    free(graph->links);
    free(graph->columns);
    free(graph);
}

walk_search *walk_search_create(void)
{
    return calloc(1, sizeof(walk_search));
}

void walk_search_destroy(walk_search *search)
{
    if (!search)
        return;
    free(search->marks);
    free(search->heap);
    free(search->steps);
    free(search);
}

float walk_graph_spacing(const walk_graph *graph)
{
    return graph->spacing;
}

size_t walk_graph_size(const walk_graph *graph)
{
    return graph->node_count;
}

/* ---- Nodes and links ---- */

static vt_vec2 point_of(const walk_graph *graph, int32_t x, int32_t y)
{
    return v2_scale((vt_vec2){(float)x + GRID_SHIFT, (float)y - GRID_SHIFT / 2}, graph->spacing);
}

static vt_vec3 feet_of(const walk_graph *graph, uint32_t index)
{
    const node *at = &graph->nodes[index];
    return v2_at_height(point_of(graph, at->x, at->y), at->z);
}

/* The cell's slot, or the free one that it would take. `slot_count` is a power of two. */
static column *find_slot(column *slots, size_t slot_count, int32_t x, int32_t y)
{
    uint64_t cell = (uint64_t)(uint32_t)x << 32U | (uint32_t)y;
    size_t at = (size_t)(hash_bytes(HASH_START, &cell, sizeof cell) >> 16U) & (slot_count - 1);
    while (slots[at].used && (slots[at].x != x || slots[at].y != y))
        at = (at + 1) & (slot_count - 1);
    return &slots[at];
}

static bool reserve_column(walk_graph *graph)
{
    node *nodes = vt_grow(graph->nodes, &graph->node_capacity, graph->node_count + WALK_MAX_FLOORS,
                          sizeof *nodes);
    if (!nodes)
        return false;
    graph->nodes = nodes;
    if (2 * graph->column_count < graph->slot_count)
        return true;
    column *slots = calloc(2 * graph->slot_count, sizeof *slots);
    if (!slots)
        return false;
    for (const column *old = graph->columns; old < graph->columns + graph->slot_count; old++)
        if (old->used)
            *find_slot(slots, 2 * graph->slot_count, old->x, old->y) = *old;
    free(graph->columns);
    graph->columns = slots;
    graph->slot_count *= 2;
    return true;
}

static column column_at(walk_graph *graph, int32_t x, int32_t y)
{
    column found = *find_slot(graph->columns, graph->slot_count, x, y);
    if (found.used || graph->frozen)
        return found;
    graph->frozen = !reserve_column(graph);
    if (graph->frozen)
        return found;
    float heights[WALK_MAX_FLOORS];
    size_t count = walker_floors(&graph->mover, point_of(graph, x, y), heights);
    found = (column){x, y, (uint32_t)graph->node_count, (uint8_t)count, .used = true};
    for (size_t i = 0; i < count; i++)
        graph->nodes[graph->node_count++] = (node){x, y, heights[i]};
    *find_slot(graph->columns, graph->slot_count, x, y) = found;
    graph->column_count++;
    return found;
}

static bool add_link(walk_graph *graph, uint32_t to, walk_move move)
{
    link *links =
        vt_grow(graph->links, &graph->link_capacity, graph->link_count + 1, sizeof *links);
    graph->frozen |= !links;
    if (!links)
        return false;
    graph->links = links;
    links[graph->link_count++] = (link){to, move};
    return true;
}

static bool link_on_foot(walk_graph *graph, vt_vec3 from, column next)
{
    const walker *mover = &graph->mover;
    for (uint32_t other = next.first; other < next.first + next.count; other++) {
        vt_vec3 to = feet_of(graph, other);
        if (!walker_climbs(mover, from, to))
            continue;
        if (walker_fits(mover, from, to, mover->height))
            return add_link(graph, other, MOVE_WALK);
        if (mover->crouch_height < mover->height &&
            walker_fits(mover, from, to, mover->crouch_height))
            return add_link(graph, other, MOVE_CROUCH);
    }
    return false;
}

/* The body needs room across at the higher level, and from there down to the lower floor. */
static bool link_through_air(walk_graph *graph, vt_vec3 from, column next, walk_move move)
{
    const walker *mover = &graph->mover;
    float lowest = from.z - (move == MOVE_JUMP ? mover->step : MAX_DROP);
    float highest = from.z + (move == MOVE_JUMP ? mover->jump : -mover->step);
    for (uint32_t other = next.first; other < next.first + next.count; other++) {
        vt_vec3 to = feet_of(graph, other);
        vt_vec3 corner =
            to.z > from.z ? (vt_vec3){from.x, from.y, to.z} : (vt_vec3){to.x, to.y, from.z};
        if (to.z >= lowest && to.z <= highest && walker_fits(mover, from, corner, mover->height) &&
            walker_fits(mover, corner, to, mover->height))
            return add_link(graph, other, move);
    }
    return false;
}

/* Returns the node, with its links unless the graph is frozen. */
static node linked_node(walk_graph *graph, uint32_t index)
{
    node at = graph->nodes[index];
    if (at.has_links || graph->frozen)
        return at;
    vt_vec3 from = feet_of(graph, index);
    at.first_link = (uint32_t)graph->link_count;
    for (int side = 0; side < SIDES; side++) {
        int dx = side_x[side];
        int dy = side_y[side];
        if (link_on_foot(graph, from, column_at(graph, at.x + dx, at.y + dy)))
            continue;
        float stride = graph->spacing * v2_length((vt_vec2){(float)dx, (float)dy});
        const int reach[] = {[MOVE_JUMP] = (int)fminf(graph->mover.leap / stride, MAX_LEAP_CELLS),
                             [MOVE_DROP] = DROP_CELLS};
        for (walk_move move = MOVE_JUMP; move <= MOVE_DROP; move++)
            for (int cells = 1; cells <= reach[move]; cells++)
                if (link_through_air(graph, from,
                                     column_at(graph, at.x + cells * dx, at.y + cells * dy), move))
                    break;
    }
    at.link_count = (uint8_t)(graph->link_count - at.first_link);
    at.has_links = true;
    graph->nodes[index] = at;
    return at;
}

/* The nearest node that a body at this place can walk to; or NO_NODE. */
static uint32_t start_node(walk_graph *graph, vt_vec3 feet)
{
    const walker *mover = &graph->mover;
    int32_t x = (int32_t)lroundf(feet.x / graph->spacing);
    int32_t y = (int32_t)lroundf(feet.y / graph->spacing);
    uint32_t best = NO_NODE;
    float best_distance = INFINITY;
    for (int dy = -START_CELLS; dy <= START_CELLS; dy++) {
        for (int dx = -START_CELLS; dx <= START_CELLS; dx++) {
            column near = column_at(graph, x + dx, y + dy);
            for (uint32_t each = near.first; each < near.first + near.count; each++) {
                vt_vec3 to = feet_of(graph, each);
                float distance = v3_distance(feet, to);
                if (distance >= best_distance || fabsf(to.z - feet.z) > mover->height)
                    continue;
                /* A body that is wedged in somewhere still needs a way out. */
                if (!walker_fits(mover, feet, to, mover->crouch_height))
                    distance += MAX_DROP;
                best = distance < best_distance ? each : best;
                best_distance = fminf(distance, best_distance);
            }
        }
    }
    return best;
}

/* The node to which a body steps off a deck, by one of its sides or corners; or NO_NODE. */
static uint32_t landing(walk_graph *graph, vt_bounds deck, int side)
{
    const walker *mover = &graph->mover;
    vt_vec3 half = v3_scale(v3_sub(deck.max, deck.min), 0.5f);
    if (fminf(half.x, half.y) < mover->radius)
        return NO_NODE;
    vt_vec3 edge = v3_add(bounds_center(deck), (vt_vec3){half.x * (float)side_x[side],
                                                         half.y * (float)side_y[side], half.z});
    uint32_t found = start_node(graph, edge);
    if (found == NO_NODE)
        return NO_NODE;
    vt_vec3 feet = feet_of(graph, found);
    bool is_level = fabsf(feet.z - edge.z) <= fmaxf(mover->step, mover->jump);
    edge.z = feet.z = fmaxf(edge.z, feet.z);
    return is_level && walker_fits(mover, edge, feet, mover->crouch_height) ? found : NO_NODE;
}

/* A node that is not yet reached, but that a platform joins to one that is; or NO_NODE. */
static uint32_t ride_onward(walk_graph *graph, const bool *reached)
{
    vt_bounds ends[2];
    for (size_t i = 0; walker_platform_ends(&graph->mover, i, ends); i++) {
        bool boards = false;
        uint32_t onward = NO_NODE;
        for (int stop = 0; stop < 2 * SIDES && graph->node_count < WALK_MAX_PLACES; stop++) {
            uint32_t at = landing(graph, ends[stop / SIDES], stop % SIDES);
            boards |= at != NO_NODE && reached[at];
            onward = at != NO_NODE && !reached[at] ? at : onward;
        }
        if (boards && onward != NO_NODE)
            return onward;
    }
    return NO_NODE;
}

bool walk_graph_flood(walk_graph *graph, vt_vec3 from,
                      void (*visit)(void *context, walk_place place), void *context)
{
    /* One node adds at most the floors of its sides' leaps. */
    size_t room =
        graph->node_count + WALK_MAX_PLACES + (size_t)SIDES * MAX_LEAP_CELLS * WALK_MAX_FLOORS;
    uint32_t *queue = malloc(room * sizeof *queue);
    bool *queued = calloc(room, sizeof *queued);
    uint32_t start = start_node(graph, from);
    size_t count = 0;
    size_t done = 0;
    if (queue && queued && start != NO_NODE) {
        queue[count++] = start;
        queued[start] = true;
    }
    for (; done < count && graph->node_count < WALK_MAX_PLACES; done++) {
        node at = linked_node(graph, queue[done]);
        walk_place place = {feet_of(graph, queue[done])};
        place.low = !walker_fits(&graph->mover, place.feet, place.feet, graph->mover.height);
        for (size_t i = 0; i < at.link_count; i++) {
            link way = graph->links[at.first_link + i];
            place.open_sides += way.move <= MOVE_CROUCH;
            if (!queued[way.to])
                queue[count++] = way.to;
            queued[way.to] = true;
        }
        visit(context, place);
        uint32_t onward = done + 1 == count ? ride_onward(graph, queued) : NO_NODE;
        if (onward != NO_NODE) {
            queue[count++] = onward;
            queued[onward] = true;
        }
    }
    bool whole = queue && queued && done == count && !graph->frozen;
    graph->frozen = true;
    free(queue);
    free(queued);
    return whole;
}

/* ---- A* ---- */

static candidate pop_best(walk_search *search)
{
    candidate *heap = search->heap;
    candidate best = heap[0];
    candidate last = heap[--search->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < search->heap_count; child = 2 * at + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].estimate < heap[child].estimate;
        if (last.estimate <= heap[child].estimate)
            break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return best;
}

/* Notes a way to a node, unless a cheaper one is known. False when out of memory. */
static bool offer(walk_search *search, uint32_t index, mark way, float distance_left)
{
    if (index >= search->mark_count) {
        mark *marks = vt_grow(search->marks, &search->mark_capacity, index + 1U, sizeof *marks);
        if (!marks)
            return false;
        memset(marks + search->mark_count, 0, (index + 1U - search->mark_count) * sizeof *marks);
        search->marks = marks;
        search->mark_count = index + 1U;
    }
    const mark *known = &search->marks[index];
    if (known->search == way.search && (known->closed || known->cost <= way.cost))
        return true;
    candidate *heap =
        vt_grow(search->heap, &search->heap_capacity, search->heap_count + 1, sizeof *heap);
    if (!heap)
        return false;
    search->heap = heap;
    search->marks[index] = way;
    candidate added = {way.cost + GREED * distance_left, index};
    size_t at = search->heap_count++;
    for (; at > 0 && added.estimate < heap[(at - 1) / 2].estimate; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = added;
    return true;
}

static float distance_to(walk_goal goal, vt_vec3 feet)
{
    return goal.any_floor ? v2_distance(v3_planar(goal.point), v3_planar(feet))
                          : v3_distance(goal.point, feet);
}

static walk_path trace_back(const walk_graph *graph, walk_search *search, uint32_t end)
{
    size_t count = 0;
    for (uint32_t at = end; at != NO_NODE; at = search->marks[at].parent)
        count++;
    walk_step *steps = vt_grow(search->steps, &search->step_capacity, count, sizeof *steps);
    if (!steps)
        return (walk_path){0};
    search->steps = steps;
    size_t slot = count;
    for (uint32_t at = end; at != NO_NODE; at = search->marks[at].parent)
        steps[--slot] = (walk_step){feet_of(graph, at), search->marks[at].move};
    return (walk_path){steps, count};
}

walk_path walk_graph_path(walk_graph *graph, walk_search *search, vt_vec3 from, walk_goal goal)
{
    uint32_t nearest = start_node(graph, from);
    uint32_t number = ++search->number;
    search->heap_count = 0;
    if (nearest == NO_NODE || !offer(search, nearest, (mark){number, NO_NODE}, 0))
        return (walk_path){0};
    float gap = INFINITY;
    for (int visits = 0; search->heap_count > 0 && visits < WALK_MAX_VISITS;) {
        uint32_t index = pop_best(search).node;
        if (search->marks[index].closed)
            continue;
        search->marks[index].closed = true;
        visits++;
        vt_vec3 here = feet_of(graph, index);
        if (distance_to(goal, here) < gap) {
            gap = distance_to(goal, here);
            nearest = index;
        }
        if (gap <= graph->spacing)
            break;
        node at = linked_node(graph, index);
        for (size_t i = 0; i < at.link_count; i++) {
            link way = graph->links[at.first_link + i];
            vt_vec3 there = feet_of(graph, way.to);
            float cost =
                search->marks[index].cost + move_costs[way.move] * v3_distance(here, there);
            if (!offer(search, way.to, (mark){number, index, cost, way.move},
                       distance_to(goal, there)))
                return (walk_path){0};
        }
    }
    walk_path path = trace_back(graph, search, nearest);
    path.arrives = path.count > 0 && gap <= graph->spacing;
    return path;
}

/* ---- Straight lines ---- */

bool walk_graph_is_straight(const walk_graph *graph, vt_vec3 from, vt_vec2 to, float *height)
{
    const walker *mover = &graph->mover;
    vt_vec2 start = v3_planar(from);
    int strides = 1 + (int)(v2_distance(start, to) / graph->spacing);
    for (int stride = 1; stride <= strides; stride++) {
        vt_vec2 point = v2_lerp(start, to, (float)stride / (float)strides);
        float heights[WALK_MAX_FLOORS];
        size_t count = walker_floors(mover, point, heights);
        size_t floor = 0;
        while (floor < count && !walker_climbs(mover, from, v2_at_height(point, heights[floor])))
            floor++;
        if (floor == count ||
            !walker_fits(mover, from, v2_at_height(point, heights[floor]), mover->height))
            return false;
        from = v2_at_height(point, heights[floor]);
    }
    if (height)
        *height = from.z;
    return true;
}

/* By bisection, which may miss a farther step that comes into view again. */
size_t walk_path_shortcut(const walk_graph *graph, walk_path path, size_t first, vt_vec3 from)
{
    size_t good = first;
    size_t bad = path.count;
    for (size_t tried = bad - 1; tried > good; tried = (good + bad) / 2) {
        vt_vec3 to = path.steps[tried].feet;
        float height = 0;
        if (walk_graph_is_straight(graph, from, v3_planar(to), &height) &&
            fabsf(height - to.z) < SAME_FLOOR)
            good = tried;
        else
            bad = tried;
    }
    return good;
}
