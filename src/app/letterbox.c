#include "app/letterbox.h"

#include "math/vector.h"

letterbox letterbox_fit(vt_vec2 picture_size, vt_vec2 window_size)
{
    float shrink = fmaxf(picture_size.x / window_size.x, picture_size.y / window_size.y);
    /* Whole pixels of the window, so that the bars' edges are sharp. */
    vt_vec2 bar = {roundf(0.5f * (window_size.x - picture_size.x / shrink)),
                   roundf(0.5f * (window_size.y - picture_size.y / shrink))};
    return (letterbox){v2_scale(window_size, shrink),
                       {bar.x * shrink, bar.y * shrink, picture_size.x, picture_size.y},
                       shrink};
}

static vt_vec2 origin_of(const letterbox *box)
{
    return (vt_vec2){box->picture.x, box->picture.y};
}

vt_vec2 letterbox_to_picture(const letterbox *box, vt_vec2 point)
{
    return v2_sub(v2_scale(point, box->shrink), origin_of(box));
}

ui_rect letterbox_place(const letterbox *box, ui_rect area)
{
    return (ui_rect){box->picture.x + area.x, box->picture.y + area.y, area.width, area.height};
}

static draw_command placed(const letterbox *box, draw_command command)
{
    switch (command.kind) {
    case DRAW_CLIP:
        command.clip = letterbox_place(box, command.clip);
        break;
    case DRAW_RECT:
        command.rect.bounds = letterbox_place(box, command.rect.bounds);
        break;
    case DRAW_LINE:
        command.line.from = v2_add(command.line.from, origin_of(box));
        command.line.to = v2_add(command.line.to, origin_of(box));
        break;
    case DRAW_TRIANGLE:
        for (size_t i = 0; i < VT_COUNT_OF(command.triangle); i++)
            command.triangle[i] = v2_add(command.triangle[i], origin_of(box));
        break;
    case DRAW_TEXT:
        command.text.origin = v2_add(command.text.origin, origin_of(box));
        break;
    }
    return command;
}

/* The bars are drawn last, to cover a view that has slid aside for the panel. */
static void add_bars(const letterbox *box, draw_list *list)
{
    ui_rect before = {0, 0, box->window.x, box->window.y};
    ui_rect after = before;
    draw_list_add(list, (draw_command){DRAW_CLIP, .clip = before});
    if (box->picture.x > 0) {
        before.width = box->picture.x;
        after.x = box->picture.x + box->picture.width;
    } else {
        before.height = box->picture.y;
        after.y = box->picture.y + box->picture.height;
    }
    const ui_color black = {.a = UINT8_MAX};
    draw_list_add(list, (draw_command){DRAW_RECT, black, .rect = {before}});
    draw_list_add(list, (draw_command){DRAW_RECT, black, .rect = {after}});
}

const draw_list *letterbox_frame(const letterbox *box, const draw_list *list, draw_list *spare)
{
    if (box->picture.x == 0 && box->picture.y == 0)
        return list;
    draw_list_clear(spare);
    vt_buffer_add_span(&spare->text, (vt_span){vt_buffer_text(&list->text), list->text.length});
    if (spare->text.failed)
        return list;
    for (size_t i = 0; i < list->count; i++)
        draw_list_add(spare, placed(box, list->commands[i]));
    add_bars(box, spare);
    return spare;
}
