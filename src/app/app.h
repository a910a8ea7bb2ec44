/* The game in a window, live or replaying:
 *
 *     if (app_open(&self, options, &error) == STATUS_FINE)
 *         while (app_frame(&self, seconds_since_the_last_frame))
 *             ...
 *     app_close(&self);
 *
 * A frame is one call that never waits, so that any kind of main loop can drive it. The desktop's
 * loop calls app_paced_frame instead. */
#ifndef VANTAGE_APP_APP_H
#define VANTAGE_APP_APP_H

#include "app/events.h"
#include "app/finding_markers.h"
#include "app/network.h"
#include "app/offscreen_renderer.h"
#include "app/pacing.h"
#include "app/user_files.h"
#include "app/window.h"
#include "audio/audio.h"

enum {
    LIVE_SEED = 1
};

struct app;

/* What a web page does in place of the desktop. */
typedef struct app_page {
    /* False leaves the request to app_handle_request. */
    bool (*take_request)(struct app *self, const ui_request *request);
    /* The page sets the window's `mouse_captured` when the browser answers. */
    void (*want_mouse)(bool wanted);
    /* Hands the user a screenshot or a capture that is complete. */
    void (*deliver_file)(const char *path);
} app_page;

/* It must not move once open. */
typedef struct app {
    const app_page *page; /* NULL on a desktop */
    window window;
    renderer *renderer;
    font *face;
    offscreen_renderer offscreen; /* draws a recording's screenshots, as `check` will */
    audio *mixer;                 /* NULL without sound */
    runner *runner;
    guided_tour tour; /* while it is open it has the window, and `runner` waits */
    ui *ui;
    event_reader events;
    user_files files;
    network network;
    finding_markers findings;
    draw_list framed_overlay; /* the interface's, when there are bars round it */

    path_list private_presets; /* of the latest recording, from the user's own folder */

    const char *first_map; /* that the session began on, for the menu to offer again */
    ui_request
        choice; /* of a map or a style, made while `has_choice` and acted on later in the frame */
    bool has_choice;

    int resolution; /* of the scene, percent */
    bool adapts_resolution;
    resolution_governor governor;
    double frame_start, frame_due; /* of the latest paced frame, by os_seconds; 0 before one */

    double clock;      /* seconds of real time */
    bool quitting;     /* already after app_open, if a replay was closed as it opened */
    bool lacks_window; /* one could not be opened */
    bool failed;       /* a recording was lost, which the exit status must show */
    bool mouse_released;
    bool has_toured;
    bool wants_screenshot, wants_paste; /* requested, and done later in the frame */
    vt_error last_error;                /* so that a lasting fault is printed once */
} app;

/* app.c. Call app_close whatever app_open gives. */
exit_status app_open(app *self, const options *opts, vt_error *error);
exit_status app_close(app *self);

/* Plays or replays something else in the open window, as quitting and starting again would. Bad
 * input changes nothing. */
bool app_change_game(app *self, const options *opts, vt_error *error);

/* frame.c. Gives false once it is time to quit. */
bool app_frame(app *self, double seconds);

/* The same by the real clock. It waits to show the frame at an even pace, and chooses the next
 * one's resolution. */
bool app_paced_frame(app *self);

/* Tells the game the window's size, if it is live and does not know it. */
void app_fit_game_to_window(app *self);

/* What the interface reads. It is valid until the game next changes. */
ui_model app_ui_model(const app *self);

/* The sink for the devices' commands, which go to the interface first. */
void app_take_input(void *context, const command *cmd);

/* requests.c: the sinks for the game's commands, and for what only the application can do. The
 * first is always for the visitor's own game, and the second for the tour's while that is open. */
void app_apply(void *context, const command *cmd);
void app_apply_to_shown(app *self, const command *cmd);
void app_take_from_ui(void *context, const command *cmd);
void app_handle_request(void *context, const ui_request *request);

/* Saves the frame that has been drawn and not yet shown. */
void app_save_screenshot(app *self, window_size size);

/* Shows a fault in the HUD and prints it. */
void app_show_error(app *self, const char *message);

/* Shows a file's path in the HUD, and prints it, since it is easier to copy from a terminal. */
void app_announce_file(const app *self, const char *what, const char *path);

/* The same for a file that the user has asked for. In a browser it is downloaded too. */
void app_deliver_file(const app *self, const char *what, const char *path);

/* map_choice.c. It may replace the runner, so the interface must not be reading the game. */
void app_change_map_or_style(app *self, const ui_request *request);

/* recording.c. If a capture or its trace is at the path already, the first asks on a terminal, and
 * otherwise refuses. */
bool app_may_record_to(const char *path, vt_error *error);
bool app_start_recording(app *self, const char *path, vt_error *error);
void app_stop_recording(app *self);

/* Ends the offer to save `private_presets` beside the recording. */
void app_answer_preset_offer(app *self, bool save);

#endif
