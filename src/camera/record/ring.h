/* The latest entries, in a fixed buffer. They are dropped a stretch at a time, and each stretch
 * starts with a summary of the pipeline, from which a replay can start. */
#ifndef VANTAGE_RECORD_RING_H
#define VANTAGE_RECORD_RING_H

#include "camera/record/writer.h"

typedef struct vt_ring vt_ring;

/* NULL when out of memory. It keeps nothing until a stretch begins. */
vt_ring *vt_ring_create(const vt_allocator *allocator, double seconds, size_t bytes);

/* Accepts NULL. */
void vt_ring_destroy(vt_ring *ring);

void vt_ring_clear(vt_ring *ring);

/* Whether a new stretch should begin at this time. */
bool vt_ring_wants_stretch(const vt_ring *ring, double time);

/* The entries that are added between these two are the summary. With none, the pipeline is new. */
void vt_ring_begin_stretch(vt_ring *ring, double time);
void vt_ring_end_summary(vt_ring *ring);

/* Allocates nothing. */
void vt_ring_add(vt_ring *ring, vt_entry_kind kind, const void *entry);

/* Call it with the settings in force, before they change. Out of memory, the ring is emptied. */
void vt_ring_keep_settings(vt_ring *ring, const vt_settings *settings);

/* `setup` has the present settings, and no `shown_from`. */
vt_status vt_ring_save(const vt_ring *ring, vt_writer_setup setup, vt_error *error);

#endif
