#include <vantage/focus.h>

#include "camera/core/event_queue.h"

#include <stdlib.h>

struct vt_focus_board {
    vt_focus latest; /* its revision is 0 while there is none */
    vt_focus request;
    bool has_request;
    vt_event_queue events;
};

vt_focus_board *vt_focus_board_create(void)
{
    return calloc(1, sizeof(vt_focus_board));
}

vt_status vt_focus_board_copy(vt_focus_board *to, const vt_focus_board *from)
{
    if (!to || !from)
        return VT_INVALID_ARGUMENT;
    *to = *from;
    return VT_OK;
}

void vt_focus_board_destroy(vt_focus_board *board)
{
    free(board);
}

void vt_focus_board_clear(vt_focus_board *board)
{
    if (board)
        *board = (vt_focus_board){0};
}

vt_status vt_focus_board_request(vt_focus_board *board, const vt_focus *focus)
{
    if (!board || !vt_focus_is_valid(focus))
        return VT_INVALID_ARGUMENT;
    board->request = *focus;
    board->has_request = true;
    return VT_OK;
}

bool vt_focus_board_take_request(vt_focus_board *board, vt_focus *focus)
{
    if (!board || !focus || !board->has_request)
        return false;
    *focus = board->request;
    board->has_request = false;
    return true;
}

vt_status vt_focus_board_publish(vt_focus_board *board, const vt_focus *focus)
{
    if (!board || !focus)
        return VT_INVALID_ARGUMENT;
    if (board->latest.revision == UINT32_MAX)
        return VT_FULL;
    vt_focus numbered = *focus;
    numbered.revision = board->latest.revision + 1;
    return vt_focus_board_receive(board, &numbered);
}

vt_status vt_focus_board_receive(vt_focus_board *board, const vt_focus *focus)
{
    if (!board || !vt_focus_is_valid(focus))
        return VT_INVALID_ARGUMENT;
    if (focus->revision <= board->latest.revision)
        return VT_REFUSED;
    board->latest = *focus;
    vt_event_push(&board->events, VT_EVENT_FOCUS_CHANGED, focus->subject, NULL);
    return VT_OK;
}

bool vt_focus_board_latest(const vt_focus_board *board, vt_focus *focus)
{
    if (!board || !focus || board->latest.revision == 0)
        return false;
    *focus = board->latest;
    return true;
}

bool vt_focus_board_poll_event(vt_focus_board *board, vt_event *event)
{
    return board && event && vt_event_pop(&board->events, event);
}
