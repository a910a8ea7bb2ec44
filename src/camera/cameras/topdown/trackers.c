#include "camera/cameras/topdown/group.h"
#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"
#include "text/text.h"

#include <cglm/vec4.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNNAMED = VT_MAX_TRACKER_OWNERS, /* the owner of a tracker that names no camera */
    NOBODY,
    MOST_IGNORED = 256
};

/* A camera reads every one of these on each update, so they are laid out for vector instructions:
 * four lanes each. */
typedef struct entry {
    float low[4], high[4];
    float motion[4]; /* its velocity, then 1 */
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
    size_t next; /* after the one last set: where a caller going in order of id will be */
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
    if (trackers->next < trackers->count && trackers->entries[trackers->next].id == id) {
        *index = trackers->next;
        return true;
    }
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

static void leave_owner(vt_trackers *trackers, uint8_t slot)
{
    if (slot != UNNAMED)
        trackers->owners[slot].uses--;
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
    if (!known) {
        if (trackers->count == VT_MAX_TRACKERS)
            return VT_FULL;
        if (!reserve(trackers, trackers->count + 1))
            return VT_OUT_OF_MEMORY;
        entry *gap = &trackers->entries[index];
        memmove(gap + 1, gap, (trackers->count++ - index) * sizeof *gap);
    }

    trackers->next = index + 1;
    leave_owner(trackers, leaving);
    if (slot != UNNAMED && trackers->owners[slot].uses++ == 0)
        memmove(trackers->owners[slot].name, tracker->camera, strlen(tracker->camera) + 1);
    trackers->entries[index] = (entry){
        .low = {tracker->bounds.min.x, tracker->bounds.min.y, tracker->bounds.min.z},
        .high = {tracker->bounds.max.x, tracker->bounds.max.y, tracker->bounds.max.z},
        .motion = {tracker->velocity.x, tracker->velocity.y, tracker->velocity.z, 1.0f},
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

static vt_vec3 from_lanes(const float lanes[4])
{
    return (vt_vec3){lanes[0], lanes[1], lanes[2]};
}

vt_tracker vt_trackers_at(const vt_trackers *trackers, size_t index)
{
    if (!trackers || index >= trackers->count)
        return (vt_tracker){0};
    const entry *found = &trackers->entries[index];
    return (vt_tracker){
        .id = found->id,
        .bounds = {from_lanes(found->low), from_lanes(found->high)},
        .velocity = from_lanes(found->motion),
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

/* Sums are in double, which holds any finite weights and keeps a large crowd's centre steady. */
typedef struct totals {
    vec4 low, high;
    double doubled_center[4];
    double motion[4]; /* the last is the weight */
    size_t count;
    uint32_t members;
    bool teleported;
} totals;

static void add_member(totals *sum, const entry *member)
{
    double weight = (double)member->weight;
    vec4 low; /* copies, because cglm wants them aligned */
    vec4 high;
    memcpy(low, member->low, sizeof low);
    memcpy(high, member->high, sizeof high);
    glm_vec4_minv(sum->low, low, sum->low);
    glm_vec4_maxv(sum->high, high, sum->high);
    glm_vec4_add(low, high, low);
    for (int lane = 0; lane < 4; lane++) {
        sum->doubled_center[lane] += (double)low[lane] * weight;
        sum->motion[lane] += (double)member->motion[lane] * weight;
    }
    sum->teleported |= member->teleported;
    uint32_t weight_bits = 0;
    memcpy(&weight_bits, &member->weight, sizeof weight_bits);
    sum->members += (member->id * 2654435761U) ^ weight_bits;
    sum->count++;
}

static vt_vec3 divided(const double sum[4], double weight)
{
    return (vt_vec3){(float)(sum[0] / weight), (float)(sum[1] / weight), (float)(sum[2] / weight)};
}

vt_group vt_trackers_group(const vt_trackers *trackers, const char *name, bool owns_unnamed)
{
    if (!trackers)
        return (vt_group){0};
    bool owned[NOBODY + 1] = {[UNNAMED] = owns_unnamed};
    owned[find_owner(trackers, name)] = true;
    owned[NOBODY] = false;

    totals sum = {.low = {INFINITY, INFINITY, INFINITY}, .high = {-INFINITY, -INFINITY, -INFINITY}};
    for (size_t i = 0; i < trackers->count; i++)
        if (owned[trackers->entries[i].counts_for])
            add_member(&sum, &trackers->entries[i]);
    if (sum.count == 0)
        return (vt_group){0};
    return (vt_group){
        .count = sum.count,
        .center = {.position = divided(sum.doubled_center, 2.0 * sum.motion[3]),
                   .velocity = divided(sum.motion, sum.motion[3]),
                   .teleported = sum.teleported},
        .bounds = {from_lanes(sum.low), from_lanes(sum.high)},
        .members = sum.members,
    };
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
