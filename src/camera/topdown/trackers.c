#include "camera/core/vector.h"
#include "camera/topdown/group.h"
#include "camera/topdown/ranges.h"
#include "text/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    UNNAMED = VT_MAX_TRACKER_OWNERS, /* the owner of a tracker that names no camera */
    NOBODY,
    MOST_IGNORED = 256
};

/* Kept small, since a camera reads every one of them on each update. */
typedef struct entry {
    vt_bounds bounds;
    vt_vec3 velocity;
    float weight;
    vt_id id;
    uint8_t owner;
    uint8_t counts_for; /* the owner, or NOBODY */
    bool enabled, teleported;
} entry;

typedef struct owner {
    size_t uses; /* 0 marks a free slot */
    char name[VT_NAME_SIZE];
} owner;

struct vt_trackers {
    entry *entries; /* by id */
    size_t count, capacity;
    owner owners[VT_MAX_TRACKER_OWNERS];
};

vt_tracker vt_tracker_defaults(void)
{
    return (vt_tracker){.weight = 1.0f, .enabled = true};
}

bool vt_tracker_counts(const vt_tracker *tracker)
{
    return tracker && tracker->enabled && isfinite(tracker->weight) && tracker->weight > 0.0f;
}

vt_vec3 vt_tracker_location(const vt_tracker *tracker)
{
    bool usable = tracker && bounds_are_usable(tracker->bounds);
    return usable ? bounds_center(tracker->bounds) : (vt_vec3){0};
}

vt_trackers *vt_trackers_create(void)
{
    return calloc(1, sizeof(vt_trackers));
}

static bool reserve(vt_trackers *trackers, size_t count)
{
    if (count <= trackers->capacity)
        return true;
    entry *grown = vt_grow(trackers->entries, &trackers->capacity, count, sizeof *grown);
    if (grown)
        trackers->entries = grown;
    return grown != NULL;
}

vt_status vt_trackers_copy(vt_trackers *to, const vt_trackers *from)
{
    if (!to || !from)
        return VT_INVALID_ARGUMENT;
    if (!reserve(to, from->count))
        return VT_OUT_OF_MEMORY;
    if (from->count > 0)
        memmove(to->entries, from->entries, from->count * sizeof *from->entries);
    memmove(to->owners, from->owners, sizeof to->owners);
    to->count = from->count;
    return VT_OK;
}

void vt_trackers_destroy(vt_trackers *trackers)
{
    if (trackers)
        free(trackers->entries);
    free(trackers);
}

/* Whether the id is there; either way `*index` is where it belongs. */
static bool locate(const vt_trackers *trackers, vt_id id, size_t *index)
{
    size_t high = trackers->count;
    size_t low = high > 0 && trackers->entries[high - 1].id < id ? high : 0;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (trackers->entries[middle].id < id)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return low < trackers->count && trackers->entries[low].id == id;
}

static uint8_t find_owner(const vt_trackers *trackers, const char *name)
{
    for (int i = 0; name && i < VT_MAX_TRACKER_OWNERS; i++)
        if (trackers->owners[i].uses > 0 && vt_text_is(trackers->owners[i].name, name))
            return (uint8_t)i;
    return NOBODY;
}

/* The slot that holds the name or could: NOBODY if all are taken. `leaving` is about to be given
 * up by one tracker. */
static uint8_t owner_slot(const vt_trackers *trackers, const char *name, uint8_t leaving)
{
    if (!name || !name[0])
        return UNNAMED;
    uint8_t slot = find_owner(trackers, name);
    for (int i = 0; slot == NOBODY && i < VT_MAX_TRACKER_OWNERS; i++)
        if (trackers->owners[i].uses == (i == leaving ? 1 : 0))
            slot = (uint8_t)i;
    return slot;
}

static void join_owner(vt_trackers *trackers, uint8_t slot, const char *name)
{
    if (slot != UNNAMED && trackers->owners[slot].uses++ == 0)
        memmove(trackers->owners[slot].name, name, strlen(name) + 1);
}

static void leave_owner(vt_trackers *trackers, uint8_t slot)
{
    if (slot != UNNAMED)
        trackers->owners[slot].uses--;
}

static vt_status open_gap(vt_trackers *trackers, size_t index)
{
    if (trackers->count == VT_MAX_TRACKERS)
        return VT_FULL;
    if (!reserve(trackers, trackers->count + 1))
        return VT_OUT_OF_MEMORY;
    entry *gap = &trackers->entries[index];
    memmove(gap + 1, gap, (trackers->count - index) * sizeof *gap);
    trackers->count++;
    return VT_OK;
}

vt_status vt_trackers_set(vt_trackers *trackers, const vt_tracker *tracker)
{
    if (!trackers || !tracker || (tracker->camera && strlen(tracker->camera) >= VT_NAME_SIZE))
        return VT_INVALID_ARGUMENT;
    if (tracker->id == VT_NO_ID || !bounds_are_usable(tracker->bounds) ||
        !is_in_world(tracker->velocity))
        return VT_INVALID_SUBJECT;

    size_t index = 0;
    bool known = locate(trackers, tracker->id, &index);
    uint8_t leaving = known ? trackers->entries[index].owner : UNNAMED;
    uint8_t slot = owner_slot(trackers, tracker->camera, leaving);
    if (slot == NOBODY)
        return VT_FULL;
    vt_status status = known ? VT_OK : open_gap(trackers, index);
    if (status != VT_OK)
        return status;

    leave_owner(trackers, leaving);
    join_owner(trackers, slot, tracker->camera);
    trackers->entries[index] = (entry){
        .bounds = tracker->bounds,
        .velocity = tracker->velocity,
        .weight = tracker->weight,
        .id = tracker->id,
        .owner = slot,
        .counts_for = vt_tracker_counts(tracker) ? slot : NOBODY,
        .enabled = tracker->enabled,
        .teleported = tracker->teleported,
    };
    return VT_OK;
}

vt_status vt_trackers_remove(vt_trackers *trackers, vt_id id)
{
    size_t index = 0;
    if (!trackers)
        return VT_INVALID_ARGUMENT;
    if (!locate(trackers, id, &index))
        return VT_NOT_FOUND;
    entry *gone = &trackers->entries[index];
    leave_owner(trackers, gone->owner);
    trackers->count--;
    memmove(gone, gone + 1, (trackers->count - index) * sizeof *gone);
    return VT_OK;
}

void vt_trackers_clear(vt_trackers *trackers)
{
    if (!trackers)
        return;
    trackers->count = 0;
    for (int i = 0; i < VT_MAX_TRACKER_OWNERS; i++)
        trackers->owners[i].uses = 0;
}

size_t vt_trackers_count(const vt_trackers *trackers)
{
    return trackers ? trackers->count : 0;
}

vt_tracker vt_trackers_at(const vt_trackers *trackers, size_t index)
{
    if (!trackers || index >= trackers->count)
        return (vt_tracker){0};
    const entry *found = &trackers->entries[index];
    return (vt_tracker){
        .id = found->id,
        .bounds = found->bounds,
        .velocity = found->velocity,
        .weight = found->weight,
        .enabled = found->enabled,
        .teleported = found->teleported,
        .camera = found->owner == UNNAMED ? NULL : trackers->owners[found->owner].name,
    };
}

vt_tracker vt_trackers_find(const vt_trackers *trackers, vt_id id)
{
    size_t index = 0;
    bool found = trackers && locate(trackers, id, &index);
    return found ? vt_trackers_at(trackers, index) : (vt_tracker){0};
}

/* In double, which holds any finite weights and keeps a large crowd's centre steady. */
typedef struct weighted_sum {
    double x, y, z;
} weighted_sum;

static weighted_sum add_weighted(weighted_sum sum, vt_vec3 value, double weight)
{
    return (weighted_sum){sum.x + (double)value.x * weight, sum.y + (double)value.y * weight,
                          sum.z + (double)value.z * weight};
}

static vt_vec3 weighted_mean(weighted_sum sum, double weight)
{
    return (vt_vec3){(float)(sum.x / weight), (float)(sum.y / weight), (float)(sum.z / weight)};
}

static uint32_t member_mark(const entry *member)
{
    uint32_t weight_bits = 0;
    memcpy(&weight_bits, &member->weight, sizeof weight_bits);
    return (member->id * 2654435761U) ^ weight_bits;
}

vt_group vt_trackers_group(const vt_trackers *trackers, const char *name, bool owns_unnamed)
{
    if (!trackers)
        return (vt_group){0};
    bool owned[NOBODY + 1] = {[UNNAMED] = owns_unnamed};
    owned[find_owner(trackers, name)] = true;
    owned[NOBODY] = false;

    vt_group group = {
        .bounds = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}}};
    weighted_sum doubled_centers = {0};
    weighted_sum velocities = {0};
    double weights = 0.0;
    for (size_t i = 0; i < trackers->count; i++) {
        const entry *member = &trackers->entries[i];
        if (!owned[member->counts_for])
            continue;
        double weight = (double)member->weight;
        vt_vec3 doubled_center = v3_add(member->bounds.min, member->bounds.max);
        doubled_centers = add_weighted(doubled_centers, doubled_center, weight);
        velocities = add_weighted(velocities, member->velocity, weight);
        weights += weight;
        group.bounds = bounds_union(group.bounds, member->bounds);
        group.center.teleported |= member->teleported;
        group.members += member_mark(member);
        group.count++;
    }
    if (group.count == 0)
        return (vt_group){0};
    group.center.position = weighted_mean(doubled_centers, 2.0 * weights);
    group.center.velocity = weighted_mean(velocities, weights);
    return group;
}

size_t vt_probe_untracked(const vt_scene *scene, const vt_trackers *trackers, vt_sweep sweep,
                          vt_hit hits[VT_MAX_HITS])
{
    vt_id ignored[MOST_IGNORED];
    for (;;) {
        size_t count = vt_probe_all(scene, &sweep, hits);
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            if (vt_trackers_find(trackers, hits[i].id).id == VT_NO_ID)
                hits[kept++] = hits[i];
            else if (sweep.ignore_count < MOST_IGNORED)
                ignored[sweep.ignore_count++] = hits[i].id;
        }
        if (count < VT_MAX_HITS || kept == count || sweep.ignore_count == MOST_IGNORED)
            return kept;
        sweep.ignore = ignored;
    }
}
