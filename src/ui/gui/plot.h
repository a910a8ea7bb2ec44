/* Line plots of values over time. */
#ifndef VANTAGE_UI_GUI_PLOT_H
#define VANTAGE_UI_GUI_PLOT_H

#include "ui/gui/gui.h"

/* Evenly spaced in time, from the plot's left edge to its right. NaN leaves a gap. */
typedef struct plot_series {
    const float *values;
    size_t count;
    ui_color color;
} plot_series;

/* Draws the series on one scale, from 0 to a round number that holds them all. It paints no
 * backing, and returns the area that the lines lie in. */
ui_rect gui_plot(gui *g, ui_rect bounds, const char *title, const char *unit,
                 const plot_series *series, size_t series_count);

#endif
