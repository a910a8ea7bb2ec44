/* The events that an object holds until its caller polls them. Plain data; zeroed, it is empty. */
#ifndef VANTAGE_CORE_EVENT_QUEUE_H
#define VANTAGE_CORE_EVENT_QUEUE_H

#include <vantage/types.h>

typedef struct vt_event_queue {
    size_t first, count;
    vt_event items[VT_MAX_EVENTS];
} vt_event_queue;

/* A full queue drops its oldest event. `name` may be NULL. */
void vt_event_push(vt_event_queue *queue, vt_event_kind kind, vt_id id, const char *name);

/* Takes the oldest event; false when there is none. */
bool vt_event_pop(vt_event_queue *queue, vt_event *event);

#endif
