/* The real window on a display of the test's own (Xvfb), worked by real key and mouse events
 * (xdotool). The test calls app_frame itself, with frames of a fixed length, so it can look at the
 * game between them and no result depends on how fast the machine is. */
#ifndef VANTAGE_TESTS_APP_DESKTOP_H
#define VANTAGE_TESTS_APP_DESKTOP_H

#include "app/app.h"
#include "process.h"

#define FRAME_SECONDS 0.05

enum {
    WINDOW_WIDTH = 1000,
    WINDOW_HEIGHT = 640
};

/* The one session, between open_window and close_window. */
extern app session;

#define window_test(name) cmocka_unit_test_teardown(name, desktop_tidy)
#define run_window_tests(tests) cmocka_run_group_tests(tests, desktop_start, desktop_stop)
int desktop_start(void **state);
int desktop_stop(void **state);
int desktop_tidy(void **state); /* closes the window, and empties the user's folder */

/* Starts as `vantage WORDS... --size 1000x640` would, with the pointer in the middle. */
#define open_window(...) desktop_open(WORDS("vantage", __VA_ARGS__))
void desktop_open(const char *const *words);
void close_window(void);

/* Runs frames for this long on the game's clock. */
void pass_time(double seconds);

/* Runs frames until the condition holds. */
#define AWAIT(condition)                                                                           \
    for (int frames_run = 0; !(condition); frames_run++)                                           \
    desktop_wait(frames_run, #condition)
void desktop_wait(int frames_run, const char *condition);

/* Runs xdotool, then frames until the window has had every event that it made. */
#define xdo(...) desktop_xdo(WORDS("xdotool", __VA_ARGS__))
void desktop_xdo(const char *const *words);

/* Drawable pixels for each of the pointer's: 2 acts as a HiDPI screen, which X11 never is. */
void desktop_set_density(int density);

/* Where a point of the game's picture is in the window, in the display's pixels. */
vt_vec2 in_window(vt_vec2 position);

void point_at(vt_vec2 position);
void click_at(vt_vec2 position, const char *button);
void drag(vt_vec2 from, vt_vec2 to);

/* Gives the keyboard to the desktop. */
void lose_focus(void);

/* Queues a finger's event, at a point of the window. */
void touch(Uint32 type, SDL_FingerID id, vt_vec2 at);

/* Waits for a widget of this name to show. */
ui_rect widget(const char *name);
vt_vec2 centre_of(ui_rect bounds);
void click_widget(const char *name);

/* Clicks a text field and replaces its text. */
void fill_field(const char *name, const char *text);

const game *shown_game(void);
player_report player_one(void);
player_report player_two(void);

/* The first player's, as text that lasts until the next call. */
const char *setting(const char *key);

const body *body_named(const char *name);

/* Where the first player sees a point, or the middle of a body. */
vt_vec2 place_on_screen(vt_vec3 point);
vt_vec2 body_on_screen(const char *name);

/* Gives the game a script's line, to set up a test. */
void apply_line(const char *line);

#endif
