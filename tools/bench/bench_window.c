/* Times the frames of the real window at 1280 by 720, HUD included:
 *
 *     bench_window [SCENE...] [FLAG...]
 *
 * The flags are those of `vantage play`, such as `--resolution 100`. */
#include "app/app.h"
#include "clock.h"
#include "plain_draw.h"

#include <stdio.h>
#include <string.h>

enum {
    SETTLING_FRAMES = 180, /* left out, while the camera blends and the resolution settles */
    FRAMES = 600,
    MAX_LINES = 8,
    MAX_WORDS = 32
};

/* Each line is a command as a device or a script gives it, `click WIDGET`, or `wait` for 8 s. */
typedef struct scene {
    const char *name;
    const char *players;
    const char *lines[MAX_LINES];
} scene;

static const scene scenes[] = {
    {"topdown", "1", {"mode topdown", "key Q down"}},
    {"car", "1", {"mode chase", "autopilot on"}},
    {"hero", "1", {"mode hero", "autopilot on"}},
    {"keep",
     "1",
     {"mode hero", "place hero 0 6000 20 0", "release hero", "stick left 0 0.6",
      "stick right 0.3 0"}},
    {"split", "2", {"p1 mode hero", "p1 autopilot on", "p2 mode chase", "p2 autopilot on"}},
    {"review",
     "1",
     {"mode chase", "autopilot on", "wait", "set chase.arm 900", "wait", "key F4 down"}},
    {"tour", "1", {"click p1/tour", "click tour/stop/walls"}},
    {"editor",
     "1",
     {"click p1/tune", "click panel/tab/Scene", "click panel/scene/rail/Rail/keep_walls"}},
};

/* Times are in milliseconds. */
typedef struct samples {
    double frame[FRAMES]; /* from showing one to showing the next */
    double processor[FRAMES], main_thread[FRAMES];
    double resolution[FRAMES];
} samples;

static void pass_time(app *session, double seconds)
{
    for (int frame = 0; frame < 4; frame++)
        app_frame(session, seconds / 4);
}

static bool click(app *session, const char *widget, vt_error *error)
{
    ui_rect bounds;
    pass_time(session, 1);
    if (!ui_find(session->ui, widget, &bounds))
        return vt_fail(error, "there is no widget %s", widget);
    vt_vec2 middle = {bounds.x + bounds.width / 2, bounds.y + bounds.height / 2};
    app_take_input(session, &(command){COMMAND_POINTER, .numbers = {middle.x, middle.y}});
    app_take_input(session, &(command){COMMAND_BUTTON, .code = MOUSE_LEFT, .on = true});
    app_take_input(session, &(command){COMMAND_BUTTON, .code = MOUSE_LEFT});
    return true;
}

static bool act(app *session, const char *line, vt_error *error)
{
    static const char clicking[] = "click ";
    if (strncmp(line, clicking, sizeof clicking - 1) == 0)
        return click(session, line + sizeof clicking - 1, error);
    if (vt_text_is(line, "wait")) {
        for (int i = 0; i < 20; i++)
            pass_time(session, 0.4);
        return true;
    }
    command cmd;
    command_storage storage;
    if (!command_parse(vt_span_of(line), &cmd, &storage, error))
        return false;
    app_take_input(session, &cmd);
    return true;
}

static void report(const char *name, app *session, void (*show_frame)(app *session))
{
    static samples taken;
    for (int i = 0; i < SETTLING_FRAMES; i++)
        show_frame(session);
    int changes = 0;
    double first = wall_seconds();
    double shown = first;
    for (int i = 0; i < FRAMES; i++) {
        double before = shown;
        double processor = processor_seconds();
        double main_thread = seconds_on(CLOCK_THREAD_CPUTIME_ID);
        taken.resolution[i] = session->resolution;
        show_frame(session);
        shown = wall_seconds();
        taken.frame[i] = 1e3 * (shown - before);
        taken.processor[i] = 1e3 * (processor_seconds() - processor);
        taken.main_thread[i] = 1e3 * (seconds_on(CLOCK_THREAD_CPUTIME_ID) - main_thread);
        changes += session->resolution != taken.resolution[i];
    }
    printf("%-8s %8.1f %7.1f %7.1f %7.0f %7.0f %7d %7.1f %7.1f\n", name, FRAMES / (shown - first),
           percentile(taken.frame, FRAMES, 50), percentile(taken.frame, FRAMES, 99),
           percentile(taken.resolution, FRAMES, 50), percentile(taken.resolution, FRAMES, 0),
           changes, percentile(taken.processor, FRAMES, 50),
           percentile(taken.main_thread, FRAMES, 50));
    fflush(stdout);
}

static void show_game(app *session)
{
    app_paced_frame(session);
}

static plain_draw plain;

/* Shown as fast as it can be drawn. */
static void show_plain(app *session)
{
    plain_draw_run(&plain);
    gpu_target_copy(&(gpu_target){0}, (pixel_rect){0, USUAL_HEIGHT, USUAL_WIDTH, -USUAL_HEIGHT},
                    &plain.target, (pixel_rect){0, 0, USUAL_WIDTH, USUAL_HEIGHT});
    SDL_GL_SwapWindow(session->window.context.window);
}

static bool measure_plain(app *session, vt_error *error)
{
    bool ready = plain_draw_open(&plain, USUAL_WIDTH, USUAL_HEIGHT, error);
    if (ready)
        report("plain", session, show_plain);
    plain_draw_close(&plain);
    return ready;
}

static bool measure_scene(app *session, const scene *chosen, vt_error *error)
{
    for (size_t i = 0; i < MAX_LINES && chosen->lines[i]; i++)
        if (!act(session, chosen->lines[i], error))
            return false;
    report(chosen->name, session, show_game);
    return true;
}

/* With no scene, the plain draw. `flags` ends in NULL. */
static bool measure(const scene *chosen, char **flags, vt_error *error)
{
    static app session;
    const char *words[MAX_WORDS] = {"vantage", "--size", "1280x720", "--players",
                                    chosen ? chosen->players : "1"};
    int count = 5;
    while (*flags && count < MAX_WORDS)
        words[count++] = *flags++;
    options opts;
    bool done = options_parse(&opts, count, words, error);
    if (done) {
        done = app_open(&session, &opts, error) == STATUS_FINE &&
               (chosen ? measure_scene(&session, chosen, error) : measure_plain(&session, error));
        app_close(&session);
    }
    options_free(&opts);
    return done;
}

static const scene *find_scene(const char *name, vt_error *error)
{
    for (size_t i = 0; i < VT_COUNT_OF(scenes); i++)
        if (vt_text_is(name, scenes[i].name))
            return &scenes[i];
    vt_error_set(error, "there is no scene '%s'", name);
    return NULL;
}

int main(int argc, char **argv)
{
    int named = 0;
    while (1 + named < argc && argv[1 + named][0] != '-')
        named++;
    char **flags = argv + 1 + named;

    printf("%-8s %8s %15s %23s %15s\n", "", "", "frame, ms", "resolution, %", "processor, ms");
    printf("%-8s %8s %7s %7s %7s %7s %7s %7s %7s\n", "", "frames/s", "median", "99%", "median",
           "lowest", "changes", "all", "main");
    vt_error error = {0};
    bool done = measure(NULL, flags, &error);
    for (int i = 0; done && i < (named > 0 ? named : (int)VT_COUNT_OF(scenes)); i++) {
        const scene *chosen = named > 0 ? find_scene(argv[1 + i], &error) : &scenes[i];
        done = chosen && measure(chosen, flags, &error);
    }
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    return done ? 0 : 1;
}
