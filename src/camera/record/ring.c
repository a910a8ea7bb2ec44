#include "camera/record/ring.h"

#include "camera/core/checks.h"

enum {
    MAX_STRETCHES = 32,
    LEAST_STRETCHES = 8 /* in a full buffer, so that dropping one loses little */
};

/* s for which a replay's cameras run unseen from a summary. Their lags and blends forget it. */
static const double lead_in_seconds = 10;

/* Positions count every byte ever added. */
typedef struct stretch {
    uint64_t start, summary_end;
    double time;
    bool has_settings;     /* they have changed since it began; else a later stretch has them */
    vt_settings *settings; /* kept for the slot's next use, since an update may not free it */
} stretch;

typedef struct entry_head {
    uint32_t kind, size;
} entry_head;

struct vt_ring {
    vt_allocator allocator;
    double seconds;
    double latest; /* the time of the last frame that was shown */
    size_t first, count;
    stretch stretches[MAX_STRETCHES];
    uint64_t end;
    size_t next, size; /* `next` is `end` within the bytes */
    char bytes[];
};

static size_t slot_of(const vt_ring *ring, size_t index)
{
    return (ring->first + index) % MAX_STRETCHES;
}

vt_ring *vt_ring_create(const vt_allocator *allocator, double seconds, size_t bytes)
{
    vt_ring *ring = bytes < SIZE_MAX / 2 ? vt_allocate(allocator, sizeof *ring + bytes) : NULL;
    if (ring) {
        ring->allocator = *allocator;
        ring->seconds = seconds;
        ring->size = bytes;
    }
    return ring;
}

void vt_ring_destroy(vt_ring *ring)
{
    if (!ring)
        return;
    for (size_t i = 0; i < MAX_STRETCHES; i++)
        vt_settings_destroy(ring->stretches[i].settings);
    vt_allocator allocator = ring->allocator;
    vt_free(&allocator, ring);
}

void vt_ring_clear(vt_ring *ring)
{
    ring->count = 0;
}

static void drop_oldest(vt_ring *ring)
{
    ring->first = slot_of(ring, 1);
    ring->count--;
}

bool vt_ring_wants_stretch(const vt_ring *ring, double time)
{
    if (ring->count == 0)
        return true;
    const stretch *last = &ring->stretches[slot_of(ring, ring->count - 1)];
    return time - last->time >= (ring->seconds + lead_in_seconds) / (MAX_STRETCHES - 2) ||
           (ring->count < MAX_STRETCHES && ring->end - last->start > ring->size / LEAST_STRETCHES);
}

void vt_ring_begin_stretch(vt_ring *ring, double time)
{
    while (ring->count == MAX_STRETCHES ||
           (ring->count > 1 &&
            time - ring->stretches[slot_of(ring, 1)].time >= ring->seconds + lead_in_seconds))
        drop_oldest(ring);
    stretch *added = &ring->stretches[slot_of(ring, ring->count++)];
    *added = (stretch){ring->end, ring->end, time, .settings = added->settings};
    ring->latest = time;
}

void vt_ring_end_summary(vt_ring *ring)
{
    if (ring->count > 0)
        ring->stretches[slot_of(ring, ring->count - 1)].summary_end = ring->end;
}

static void put(vt_ring *ring, const void *bytes, size_t size)
{
    size_t room = ring->size - ring->next;
    if (size < room) {
        memcpy(ring->bytes + ring->next, bytes, size);
        ring->next += size;
    } else {
        memcpy(ring->bytes + ring->next, bytes, room);
        memcpy(ring->bytes, (const char *)bytes + room, size - room);
        ring->next = size - room;
    }
    ring->end += size;
}

static void take(const vt_ring *ring, uint64_t *position, void *bytes, size_t size)
{
    size_t at = (size_t)(*position % ring->size);
    size_t first = size < ring->size - at ? size : ring->size - at;
    memcpy(bytes, ring->bytes + at, first);
    memcpy((char *)bytes + first, ring->bytes, size - first);
    *position += size;
}

void vt_ring_add(vt_ring *ring, vt_entry_kind kind, const void *entry)
{
    entry_head head = {kind, (uint32_t)vt_entry_size(kind, entry)};
    uint64_t end = ring->end + sizeof head + head.size;
    while (ring->count > 0 && end - ring->stretches[ring->first].start > ring->size)
        drop_oldest(ring);
    if (ring->count == 0)
        return;
    put(ring, &head, sizeof head);
    if (head.size > 0)
        put(ring, entry, head.size);
    if (kind == VT_ENTRY_SHOWN)
        ring->latest = ((const vt_shown *)entry)->time;
}

void vt_ring_keep_settings(vt_ring *ring, const vt_settings *settings)
{
    stretch *last = ring->count > 0 ? &ring->stretches[slot_of(ring, ring->count - 1)] : NULL;
    if (!last || last->has_settings)
        return;
    vt_settings_destroy(last->settings);
    last->settings = vt_settings_clone(settings);
    last->has_settings = last->settings != NULL;
    if (!last->settings)
        vt_ring_clear(ring);
}

/* Time does not mend what a camera adds up, such as its look. So in the lead-in those parts of each
 * later summary are played too. VT_ENTRY_SHOWN stands for any other part. */
static vt_entry_kind correction_for(vt_entry_kind kind)
{
    if (kind == VT_ENTRY_VIEW)
        return VT_ENTRY_CORRECT_VIEW;
    bool adds_up = kind == VT_ENTRY_LOOK || kind == VT_ENTRY_RAIL_TIME || kind == VT_ENTRY_TIMER;
    return adds_up ? kind : VT_ENTRY_SHOWN;
}

static void write_stretch(const vt_ring *ring, size_t index, vt_writer *writer)
{
    const stretch *own = &ring->stretches[slot_of(ring, index)];
    uint64_t end =
        index + 1 < ring->count ? ring->stretches[slot_of(ring, index + 1)].start : ring->end;
    for (uint64_t position = own->start; position < end;) {
        bool corrects = index > 0 && position < own->summary_end;
        entry_head head;
        vt_entry entry;
        take(ring, &position, &head, sizeof head);
        take(ring, &position, &entry, head.size);
        vt_entry_kind kind = (vt_entry_kind)head.kind;
        if (!corrects)
            vt_writer_add(writer, kind, &entry);
        else if (!vt_writer_has_started(writer) && correction_for(kind) != VT_ENTRY_SHOWN &&
                 ring->stretches[ring->first].summary_end > ring->stretches[ring->first].start)
            vt_writer_add(writer, correction_for(kind), &entry);
    }
}

vt_status vt_ring_save(const vt_ring *ring, vt_writer_setup setup, vt_error *error)
{
    const stretch *oldest = &ring->stretches[ring->first];
    if (ring->count == 0 || ring->latest == oldest->time)
        return vt_fail_with(
            VT_NOT_FOUND, error,
            "no frame is kept: there has been none, or it is larger than the buffer");
    for (size_t i = ring->count; i-- > 0;)
        if (ring->stretches[slot_of(ring, i)].has_settings)
            setup.settings = ring->stretches[slot_of(ring, i)].settings;
    bool is_new = oldest->summary_end == oldest->start;
    double lead_in = is_new ? 0 : fmin(lead_in_seconds, (ring->latest - oldest->time) / 4);
    setup.shown_from = fmax(ring->latest - ring->seconds, oldest->time + lead_in);

    vt_writer *writer = NULL;
    vt_status status = vt_writer_open(&writer, &setup, error);
    if (status != VT_OK)
        return status;
    for (size_t i = 0; i < ring->count; i++)
        write_stretch(ring, i, writer);
    return vt_writer_close(writer, error);
}
