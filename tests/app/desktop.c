#include "desktop.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_WORDS = 32,
    /* A wait is hopeless once it has outlasted both: the game's time, and other processes'. */
    PATIENCE_FRAMES = 400,
    PATIENCE_MS = 60000
};

app session;

static struct {
    process display;
    bool is_open;
    options opts;
    const char *words[MAX_WORDS];
    int density;
    bool marker_seen;
    Uint64 wait_start;
} desktop = {.density = 1};

int desktop_start(void **state)
{
    if (isolate_from_user(state) != 0)
        return -1;
    desktop.display = process_start(WORDS("Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24",
                                          "-nolisten", "tcp", "-noreset"));
    char name[16] = ":";
    vt_span number = vt_span_trim(vt_span_of(await_text(desktop.display.output.text, "\n")));
    vt_span_copy(name + 1, sizeof name - 1, number);
    return setenv("DISPLAY", name, 1);
}

int desktop_stop(void **state)
{
    (void)state;
    process_stop(&desktop.display, SIGTERM);
    return 0;
}

int desktop_tidy(void **state)
{
    (void)state;
    if (desktop.is_open)
        close_window();
    desktop.density = 1;
    return process_run(WORDS("rm", "-rf", scratch("home").text)).status;
}

/* ---- HiDPI: the linker sends the program's calls here, and the filter scales its events ---- */

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void __real_SDL_GetWindowSize(SDL_Window *shown, int *width, int *height);
void __wrap_SDL_GetWindowSize(SDL_Window *shown, int *width, int *height);

void __wrap_SDL_GetWindowSize(SDL_Window *shown, int *width, int *height)
{
    __real_SDL_GetWindowSize(shown, width, height);
    *width /= desktop.density;
    *height /= desktop.density;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void desktop_set_density(int density)
{
    desktop.density = density;
}

/* Each run of xdotool ends with the Pause key, which marks that all its events have come. */
static int filter_event(void *context, SDL_Event *event)
{
    (void)context;
    if (event->type == SDL_MOUSEMOTION) {
        event->motion.x /= desktop.density;
        event->motion.y /= desktop.density;
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        event->button.x /= desktop.density;
        event->button.y /= desktop.density;
    }
    if ((event->type != SDL_KEYDOWN && event->type != SDL_KEYUP) ||
        event->key.keysym.scancode != SDL_SCANCODE_PAUSE)
        return 1;
    desktop.marker_seen |= event->type == SDL_KEYUP;
    return 0;
}

/* ---- The session ---- */

static int join_words(const char **to, const char *const *first, const char *const *second)
{
    int count = 0;
    for (; *first; first++)
        to[count++] = *first;
    for (; *second; second++)
        to[count++] = *second;
    to[count] = NULL;
    return count;
}

void desktop_open(const char *const *words)
{
    vt_error error = {0};
    int count = join_words(desktop.words, words, WORDS("--size", "1000x640"));
    if (!options_parse(&desktop.opts, count, desktop.words, &error))
        fail_msg("%s", error.message);
    desktop.is_open = true;
    if (app_open(&session, &desktop.opts, &error) != STATUS_FINE)
        fail_msg("%s", error.message);
    SDL_PumpEvents();
    app_frame(&session, 0);
    SDL_SetEventFilter(filter_event, NULL);
    AWAIT(SDL_GetKeyboardFocus() != NULL);
    ui_model model = app_ui_model(&session);
    point_at((vt_vec2){model.width / 2, model.height / 2});
}

void close_window(void)
{
    desktop.is_open = false;
    exit_status status = app_close(&session);
    options_free(&desktop.opts);
    assert_int_equal(status, STATUS_FINE);
}

void pass_time(double seconds)
{
    for (int frame = 0; frame < (int)(seconds / FRAME_SECONDS + 0.999); frame++)
        app_frame(&session, FRAME_SECONDS);
}

void desktop_wait(int frames_run, const char *condition)
{
    if (frames_run == 0)
        desktop.wait_start = SDL_GetTicks64();
    if (frames_run >= PATIENCE_FRAMES && SDL_GetTicks64() - desktop.wait_start > PATIENCE_MS)
        fail_msg("it never came true: %s", condition);
    app_frame(&session, FRAME_SECONDS);
}

void desktop_xdo(const char *const *words)
{
    const char *marked[MAX_WORDS];
    desktop.marker_seen = false;
    join_words(marked, words, WORDS("key", "Pause"));
    assert_int_equal(process_run(marked).status, 0);
    /* Only pumping, so that how long the events take changes nothing in the game. */
    for (int waits = 0; !desktop.marker_seen; waits++) {
        assert_true(waits < PATIENCE_MS);
        SDL_Delay(1);
        SDL_PumpEvents();
    }
    pass_time(2 * FRAME_SECONDS);
}

/* ---- Acting ---- */

vt_vec2 in_window(vt_vec2 position)
{
    ui_model model = app_ui_model(&session);
    float scale = (float)desktop.density / model.shrink;
    return (vt_vec2){WINDOW_WIDTH / 2.0f + (position.x - model.width / 2) * scale,
                     WINDOW_HEIGHT / 2.0f + (position.y - model.height / 2) * scale};
}

void point_at(vt_vec2 position)
{
    int left = 0;
    int top = 0;
    char x[16];
    char y[16];
    SDL_GetWindowPosition(session.window.context.window, &left, &top);
    snprintf(x, sizeof x, "%d", left + (int)in_window(position).x);
    snprintf(y, sizeof y, "%d", top + (int)in_window(position).y);
    xdo("mousemove", x, y);
}

void click_at(vt_vec2 position, const char *button)
{
    point_at(position);
    xdo("mousedown", button, "mouseup", button);
}

void drag(vt_vec2 from, vt_vec2 to)
{
    point_at(from);
    xdo("mousedown", "1");
    point_at((vt_vec2){(from.x + to.x) / 2, (from.y + to.y) / 2});
    point_at(to);
    xdo("mouseup", "1");
}

void lose_focus(void)
{
    const char *const *focus_root =
        WORDS("xdotool", "search", "--maxdepth", "0", "--name", "", "windowfocus");
    assert_int_equal(process_run(focus_root).status, 0);
    AWAIT(SDL_GetKeyboardFocus() == NULL);
    pass_time(FRAME_SECONDS);
}

void touch(Uint32 type, SDL_FingerID id, vt_vec2 at)
{
    SDL_Event event = {.tfinger = {type, .touchId = 1, .fingerId = id, .x = at.x / WINDOW_WIDTH,
                                   .y = at.y / WINDOW_HEIGHT}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

ui_rect widget(const char *name)
{
    ui_rect bounds;
    for (int frames_run = 0; !ui_find(session.ui, name, &bounds); frames_run++)
        desktop_wait(frames_run, name);
    return bounds;
}

vt_vec2 centre_of(ui_rect bounds)
{
    return (vt_vec2){bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
}

void click_widget(const char *name)
{
    click_at(centre_of(widget(name)), "1");
}

void fill_field(const char *name, const char *text)
{
    click_widget(name);
    AWAIT(SDL_IsTextInputActive());
    xdo("key", "ctrl+a", "type", "--delay", "0", "--args", "1", text);
}

void apply_line(const char *line)
{
    static command_storage storage;
    command order;
    vt_error error;
    if (!command_parse(vt_span_of(line), &order, &storage, &error) ||
        !runner_apply(session.runner, &order, &error))
        fail_msg("%s: %s", line, error.message);
    pass_time(FRAME_SECONDS);
}

/* ---- Looking ---- */

const game *shown_game(void)
{
    return runner_game(session.runner);
}

player_report player_one(void)
{
    return game_player(shown_game(), 0);
}

player_report player_two(void)
{
    return game_player(shown_game(), 1);
}

const char *setting(const char *key)
{
    static char text[VT_VALUE_SIZE];
    const vt_settings *settings = runner_settings(session.runner, 0);
    assert_int_equal(vt_settings_get(settings, key, text, sizeof text), VT_OK);
    return text;
}

const body *body_named(const char *name)
{
    const world *level = game_get_report(shown_game()).world;
    const body *found = world_body(level, world_find(level, name));
    assert_non_null(found);
    return found;
}

vt_vec2 place_on_screen(vt_vec3 point)
{
    vt_vec2 pixel;
    player_report player = player_one();
    assert_true(vt_view_project_pixel(&player.output->view, player.viewport, point, &pixel));
    return pixel;
}

vt_vec2 body_on_screen(const char *name)
{
    vt_vec3 feet = body_named(name)->pose.position;
    return place_on_screen((vt_vec3){feet.x, feet.y, feet.z + body_named(name)->size.z / 2});
}
