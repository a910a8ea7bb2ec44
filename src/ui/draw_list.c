#include "ui/draw_list.h"

#include <stdlib.h>

void draw_list_add(draw_list *list, draw_command command)
{
    draw_command *commands =
        vt_grow(list->commands, &list->capacity, list->count + 1, sizeof *commands);
    if (!commands)
        return;
    list->commands = commands;
    commands[list->count++] = command;
}

void draw_list_add_text(draw_list *list, vt_vec2 origin, ui_font font, ui_color color, vt_span text)
{
    if (text.length == 0)
        return;
    size_t start = list->text.length;
    vt_buffer_add_span(&list->text, text);
    if (!list->text.failed)
        draw_list_add(list,
                      (draw_command){DRAW_TEXT, color, .text = {origin, font, start, text.length}});
}

vt_span draw_list_text(const draw_list *list, const draw_command *command)
{
    return (vt_span){vt_buffer_text(&list->text) + command->text.start, command->text.length};
}

void draw_list_clear(draw_list *list)
{
    list->count = 0;
    vt_buffer_clear(&list->text);
}

void draw_list_free(draw_list *list)
{
    free(list->commands);
    vt_buffer_free(&list->text);
    *list = (draw_list){0};
}
