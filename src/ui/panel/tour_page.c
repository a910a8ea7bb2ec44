#include "ui/panel/pages.h"

#include <string.h>

void tour_page(editor *e, ui_rect *column)
{
    const tour_stop *stop = &tour_stops[e->frame->model->tour->stop];
    const void *last_section = NULL;
    for (size_t i = 0; i < tour_setting_count(stop); i++) {
        const char *key = stop->settings[i].key;
        const char *dot = strrchr(key, '.');
        vt_section section =
            vt_settings_find(e->settings, gui_format("%.*s", (int)(dot - key), key).text);
        if (!section.table)
            continue; /* the visitor has removed it */
        if (section.values != last_section)
            gui_heading(e->frame->g, column, section.name);
        last_section = section.values;
        setting_row(e, column, (setting_ref){section, vt_table_find(section.table, dot + 1)});
    }
}
