/* Commands and requests wait here, in order, until the interface has finished reading the game:
 * delivering them may change it. Players count from 0. */
#ifndef VANTAGE_UI_OUTBOX_H
#define VANTAGE_UI_OUTBOX_H

#include "input/command.h"
#include "ui/ui.h"

/* Zeroed, it is empty. Out of memory, it drops what it cannot hold. */
typedef struct outbox {
    struct outbox_item *items;
    size_t count, capacity;
    vt_buffer texts;
} outbox;

void outbox_free(outbox *out);

/* Each copies its text. */
void outbox_forward(outbox *out, const command *cmd);
void outbox_command(outbox *out, int player, command cmd);
void outbox_set(outbox *out, int player, const char *key, const char *value);
void outbox_request(outbox *out, ui_request request);

void outbox_ask(outbox *out, ui_request_kind kind);
void outbox_steer(outbox *out, runner_request request);
void outbox_tour(outbox *out, tour_request request);

/* Hands everything to the host, or with a NULL host to nobody, and empties it. */
void outbox_deliver(outbox *out, const ui_host *host);

#endif
