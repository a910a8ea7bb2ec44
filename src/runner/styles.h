/* The maps and the camera styles that the menu offers. A style is a shipped preset, with the mode
 * that it is for and a place that shows it well (docs/styles.md). */
#ifndef VANTAGE_RUNNER_STYLES_H
#define VANTAGE_RUNNER_STYLES_H

#include "game/report.h"

typedef struct menu_map {
    const char *name, *label;
    bool is_special; /* its controls suit only the styles that are made for it */
} menu_map;

typedef struct camera_style {
    const char *preset, *label;
    const char *summary; /* a few words, under the label */
    play_mode mode;
    const char *map;   /* where it is at home */
    bool needs_map;    /* its preset names places on that map */
    const char *start; /* a command that brings the body to a good place there */
    const char *hint;  /* what to try */
} camera_style;

enum {
    MENU_MAP_COUNT = 3,
    STYLE_COUNT = 5
};

extern const menu_map menu_maps[MENU_MAP_COUNT];
extern const camera_style camera_styles[STYLE_COUNT];

/* The map on which to play a style: the present one, of this name, if that suits; else its home. */
const char *style_map(const camera_style *style, const char *map_name, const world *present);

#endif
