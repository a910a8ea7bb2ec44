#include "camera/core/event_queue.h"

#include "text/text.h"

void vt_event_push(vt_event_queue *queue, vt_event_kind kind, vt_id id, const char *name)
{
    vt_event *event = &queue->items[(queue->first + queue->count) % VT_MAX_EVENTS];
    if (queue->count == VT_MAX_EVENTS)
        queue->first = (queue->first + 1) % VT_MAX_EVENTS;
    else
        queue->count++;
    *event = (vt_event){.kind = kind, .id = id};
    vt_text_copy(event->name, sizeof event->name, name ? name : "");
}

bool vt_event_pop(vt_event_queue *queue, vt_event *event)
{
    if (queue->count == 0)
        return false;
    if (event)
        *event = queue->items[queue->first];
    queue->first = (queue->first + 1) % VT_MAX_EVENTS;
    queue->count--;
    return true;
}
