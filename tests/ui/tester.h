/* An interface over a real runner, with no window: tests work it as a user would, by widget name,
 * and see what reaches the game. Text is measured as if every character were equally wide. */
#ifndef VANTAGE_TESTS_UI_TESTER_H
#define VANTAGE_TESTS_UI_TESTER_H

#include "game/report.h"
#include "support/support.h"
#include "ui/gui/rect.h"
#include "ui/ui.h"

typedef struct tester {
    runner *runner;
    guided_tour tour;
    ui *ui;
    ui_model model, tour_model;
    const draw_list *picture;
    const char *const *layout; /* pairs of a key's name and what is printed on it; or NULL */
    int player;                /* whose devices are in use, from 0 */

    vt_buffer sent; /* each command that reached the game, a line each */
    int requests[UI_STEER_RUNNER + 1];
    char request_text[VT_KEY_SIZE]; /* of the latest that had one */
} tester;

float measure_evenly(void *context, ui_font font, const char *text, size_t length);

tester *tester_open(const char *map_name, int width, int height, int players);
tester *tester_open_replay(const char *script);
void tester_close(tester *t);

/* Each runs whole frames of a sixtieth of a second. */
void run_frame(tester *t);
void run_seconds(tester *t, double seconds);

/* A line of a script: straight to the game, or as a device would give it. The second returns
 * whether the interface took it. Each ends with a frame. */
VT_PRINTF(2, 3) void run_command(tester *t, const char *format, ...);
VT_PRINTF(2, 3) bool give_input(tester *t, const char *format, ...);

/* Applies a line of a script and draws, with no frame between: as happens while paused. */
void apply_while_paused(tester *t, const char *line);

void tap_key(tester *t, const char *key);
void tap_chord(tester *t, const char *modifier, const char *key);
void tap_pad(tester *t, const char *button);
void point_at(tester *t, vt_vec2 place);
void click_at(tester *t, vt_vec2 place);
void drag_between(tester *t, vt_vec2 from, vt_vec2 to);

bool shows_widget(const tester *t, const char *name);
bool shows_text(const tester *t, const char *part);

/* These fail the test if the widget does not show. */
ui_rect widget_bounds(const tester *t, const char *name);
void click_widget(tester *t, const char *name);

/* Clicks a field, types over its text and presses Enter. */
void enter_text(tester *t, const char *field, const char *text);

/* A game on `flat` with the tuning panel open: on the results of a search, unless that is NULL; or
 * on the page of a rig that has just been added, `rig.my_rig`. */
tester *open_panel(const char *search);
tester *open_new_rig(void);

player_report player_of(const tester *t, int index);

/* The value in force for the player whose devices are in use; empty if there is no such key. */
typedef struct setting_text {
    char text[VT_KEY_SIZE];
} setting_text;

setting_text setting_of(const tester *t, const char *key);

#endif
