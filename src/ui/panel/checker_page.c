#include "ui/panel/pages.h"

void checker_page(editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    cut_top(column, GAP);
    if (e->finding_count == 0)
        gui_callout(g, column, COLOR_GOOD,
                    "Nothing is wrong: no limits cross, each spot is within reach, each shift can "
                    "act, each polygon is usable, no rail meets a solid and each name refers to "
                    "something.");
    for (size_t i = 0; i < e->finding_count && i < MAX_FINDINGS; i++) {
        const finding *found = &e->findings[i];
        ui_rect bounds = *column;
        gui_callout(g, column, COLOR_ACCENT, found->message.text);
        bounds.height = column->y - GAP - bounds.y;
        if (gui_button_face(g, gui_format("finding %zu", i + 1).text, bounds, BUTTON_QUIET).clicked)
            editor_open_search(e, found->key);
        gui_tooltip(g, "Go to this setting");
    }
    if (e->finding_count > MAX_FINDINGS)
        paint_paragraph(g, column, TEXT_SMALL,
                        gui_format("and %zu more", e->finding_count - MAX_FINDINGS).text);
}
