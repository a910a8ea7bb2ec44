#include "ui/outbox.h"

#include <stdlib.h>
#include <string.h>

#define NO_TEXT SIZE_MAX

typedef struct outbox_item {
    bool is_command;
    command cmd;
    ui_request request;
    size_t text; /* an offset into `texts`, which may yet move */
} outbox_item;

void outbox_free(outbox *out)
{
    free(out->items);
    vt_buffer_free(&out->texts);
}

static void enqueue(outbox *out, outbox_item next, const char *text)
{
    outbox_item *items = vt_grow(out->items, &out->capacity, out->count + 1, sizeof *items);
    if (!items)
        return;
    out->items = items;
    next.text = text ? out->texts.length : NO_TEXT;
    if (text)
        vt_buffer_add_span(&out->texts, (vt_span){text, strlen(text) + 1});
    if (!text || !out->texts.failed)
        items[out->count++] = next;
}

void outbox_forward(outbox *out, const command *cmd)
{
    enqueue(out, (outbox_item){true, .cmd = *cmd}, cmd->text);
}

void outbox_command(outbox *out, int player, command cmd)
{
    cmd.player = player + 1;
    outbox_forward(out, &cmd);
}

void outbox_set(outbox *out, int player, const char *key, const char *value)
{
    command cmd = command_named(COMMAND_SET, key);
    cmd.text = value;
    outbox_command(out, player, cmd);
}

void outbox_request(outbox *out, ui_request request)
{
    enqueue(out, (outbox_item){false, .request = request}, request.text);
}

void outbox_ask(outbox *out, ui_request_kind kind)
{
    outbox_request(out, (ui_request){.kind = kind});
}

void outbox_steer(outbox *out, runner_request request)
{
    outbox_request(out, (ui_request){UI_STEER_RUNNER, .runner = request});
}

void outbox_tour(outbox *out, tour_request request)
{
    outbox_request(out, (ui_request){UI_STEER_TOUR, .tour = request});
}

void outbox_deliver(outbox *out, const ui_host *host)
{
    for (size_t i = 0; host && i < out->count; i++) {
        outbox_item *next = &out->items[i];
        next->cmd.text = next->request.text =
            next->text == NO_TEXT ? NULL : out->texts.text + next->text;
        if (next->is_command && host->send)
            host->send(host->context, &next->cmd);
        else if (!next->is_command && host->request)
            host->request(host->context, &next->request);
    }
    out->count = 0;
    vt_buffer_clear(&out->texts);
}
