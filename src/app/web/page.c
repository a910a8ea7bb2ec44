/* The session's frame, and the requests and input that pass between it and the page. */
#include "app/web/web.h"

#include <math.h>

app web_session;

static const double late_interval = 0.02; /* seconds between frames: one at 60 Hz was missed */

static bool wants_mouse;

/* ---- From the session to the page ---- */

static bool take_request(app *self, const ui_request *request)
{
    switch (request->kind) {
    case UI_TOGGLE_FULL_SCREEN:
        web_tell_page("fullScreen", "");
        return true;
    case UI_COPY_TEXT:
        web_tell_page("copy", request->text);
        return true;
    case UI_COPY_LINK:
        web_tell_page("copyLink", "");
        return true;
    case UI_SHOW_FILES:
        SDL_ResetKeyboard(); /* the page takes the keys, and so the release of any that is held */
        web_tell_page("showFiles", "");
        return true;
    case UI_LEAVE_REPLAY:
        web_tell_page("play", self->first_map);
        return true;
    case UI_SAVE_PRESET: /* only the user's presets are kept and listed, so a path means its name */
        user_files_handle(&self->files, &(ui_request){UI_SAVE_PRESET, request->player,
                                                      vt_path_name(request->text)});
        web_tell_page("keepFiles", "");
        return true;
    default:
        return false;
    }
}

static void want_mouse(bool wanted)
{
    wants_mouse = wanted;
}

static void deliver_file(const char *path)
{
    web_tell_page("download", path);
}

const app_page web_page = {take_request, want_mouse, deliver_file};

/* ---- From the page to the session ---- */

/* As commands number them. The tour has one player. */
static int steering_player(void)
{
    return tour_is_open(&web_session.tour) ? 0 : web_session.events.keyboard_player;
}

static play_mode steered_mode(void)
{
    int player = command_player_index(&(command){.player = steering_player()});
    return game_player(app_ui_model(&web_session).game, player).mode;
}

unsigned web_frame(double seconds)
{
    double start = os_seconds();
    app_frame(&web_session, seconds);
    /* A browser draws after this returns, so the cost of that shows only as a late frame. */
    double work = seconds > late_interval ? seconds : os_seconds() - start;
    if (web_session.adapts_resolution)
        web_session.resolution = governor_update(&web_session.governor, work,
                                                 window_measure(&web_session.window).pixel_height);

    ui_state state = ui_state_of(web_session.ui);
    bool steers = !state.wants_pointer && play_modes[steered_mode()].follows_body;
    return (wants_mouse ? WEB_WANTS_MOUSE : 0) | (state.text_field ? WEB_WANTS_TEXT : 0) |
           (steers ? WEB_WANTS_STICKS : 0) |
           (runner_report(web_session.runner).recording ? WEB_IS_RECORDING : 0);
}

/* A browser takes the mouse back at Escape, and keeps that key to itself. As on a desktop, the
 * mouse is then free until the next click on the scene. */
void web_set_mouse_captured(bool captured)
{
    web_session.window.mouse_captured = captured;
    web_session.mouse_released |= wants_mouse && !captured;
}

void web_type(const char *text)
{
    ui_model view = app_ui_model(&web_session);
    ui_type(web_session.ui, &view, text);
}

static void send(command cmd)
{
    cmd.player = steering_player();
    app_take_input(&web_session, &cmd);
}

void web_push_stick(bool looks, float right, float forward)
{
    send((command){COMMAND_STICK, .code = looks ? SIDE_RIGHT : SIDE_LEFT,
                   .numbers = {right, forward}});
    if (looks)
        return;
    /* A car's pedals are the triggers. */
    float throttle = steered_mode() == MODE_CHASE ? forward : 0;
    send((command){COMMAND_TRIGGER, .code = SIDE_RIGHT, .numbers = {fmaxf(throttle, 0)}});
    send((command){COMMAND_TRIGGER, .code = SIDE_LEFT, .numbers = {fmaxf(-throttle, 0)}});
}

void web_press_action(bool down)
{
    send((command){COMMAND_PAD, .code = PAD_A, .on = down});
}

const char *web_find_widget(const char *name)
{
    static char place[32];
    ui_rect bounds;
    if (!ui_find(web_session.ui, name, &bounds))
        return "";
    snprintf(place, sizeof place, "%ld %ld", lroundf(bounds.x + bounds.width / 2),
             lroundf(bounds.y + bounds.height / 2));
    return place;
}
