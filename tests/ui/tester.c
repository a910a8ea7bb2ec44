#include "tester.h"

#include "text/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FRAME_SECONDS (1.0 / 60)

float measure_evenly(void *context, ui_font font, const char *text, size_t length)
{
    (void)context;
    float width = 0;
    for (size_t i = 0; i < length; i++)
        width += (text[i] & 0xC0) == 0x80 ? 0 : font.size / 2;
    return width;
}

static const char *printed_on(void *context, int key)
{
    const tester *t = context;
    for (const char *const *pair = t->layout; pair && *pair; pair += 2)
        if (strcmp(*pair, input_name(key)) == 0)
            return pair[1];
    return NULL;
}

static void take_command(void *context, const command *cmd)
{
    tester *t = context;
    vt_error error;
    command_format(cmd, &t->sent);
    vt_buffer_add(&t->sent, "\n");
    if (!(tour_is_open(&t->tour) ? tour_apply(&t->tour, cmd, &error)
                                 : runner_apply(t->runner, cmd, &error)))
        ui_error(t->ui, error.message);
}

static void take_request(void *context, const ui_request *request)
{
    tester *t = context;
    t->requests[request->kind]++;
    if (request->text)
        vt_text_copy(t->request_text, sizeof t->request_text, request->text);
    if (request->kind == UI_STEER_RUNNER)
        runner_handle(t->runner, request->runner, NULL);
    if (request->kind == UI_STEER_TOUR)
        assert_true(tour_handle(&t->tour, t->runner, request->tour, NULL));
}

static const ui_model *model_of(tester *t)
{
    const game *retuned = runner_new_game(t->runner);
    t->model.game = retuned ? retuned : runner_game(t->runner);
    if (!tour_is_open(&t->tour))
        return &t->model;
    t->tour_model = ui_model_of_tour(&t->model, &t->tour);
    return &t->tour_model;
}

static tester *tester_over(runner *opened, const vt_error *error)
{
    if (!opened)
        fail_msg("%s", error->message);
    tester *t = calloc(1, sizeof *t);
    if (!t)
        abort();
    game_report report = game_get_report(runner_game(opened));
    t->runner = opened;
    t->ui = ui_create(&(ui_host){t, measure_evenly, printed_on, take_command, take_request});
    t->model = (ui_model){(float)report.width, (float)report.height, .runner = opened};
    t->picture = ui_draw(t->ui, model_of(t));
    return t;
}

tester *tester_open(const char *map_name, int width, int height, int players)
{
    vt_error error;
    return tester_over(runner_open_live(&(live_setup){map_name, width, height, players, 1}, &error),
                       &error);
}

tester *tester_open_replay(const char *script)
{
    vt_error error;
    scratch_path path = scratch_file("replay.vcap", script);
    return tester_over(runner_open_replay(path.text, &(tuning){0}, NULL, &error), &error);
}

void tester_close(tester *t)
{
    ui_destroy(t->ui);
    tour_close(&t->tour);
    runner_destroy(t->runner);
    vt_buffer_free(&t->sent);
    free(t);
}

void run_frame(tester *t)
{
    t->model.clock += FRAME_SECONDS;
    ui_update(t->ui, model_of(t));
    ui_state state = ui_state_of(t->ui);
    if (!state.menu_open && tour_is_open(&t->tour))
        assert_true(
            tour_advance(&t->tour, FRAME_SECONDS, state.panel_open, (tour_listener){0}, NULL));
    else if (!state.menu_open)
        assert_true(runner_advance(t->runner, FRAME_SECONDS, NULL));
    t->picture = ui_draw(t->ui, model_of(t));
}

void run_seconds(tester *t, double seconds)
{
    for (long frames = lround(seconds / FRAME_SECONDS); frames > 0; frames--)
        run_frame(t);
}

VT_PRINTF(2, 0)
static command parse_line(command_storage *storage, const char *format, va_list arguments)
{
    char line[VT_KEY_SIZE];
    vsnprintf(line, sizeof line, format, arguments);
    command cmd = {0};
    vt_error error;
    if (!command_parse(vt_span_of(line), &cmd, storage, &error))
        fail_msg("%s: %s", line, error.message);
    return cmd;
}

static void apply(tester *t, const command *cmd)
{
    vt_error error;
    if (!runner_apply(t->runner, cmd, &error))
        fail_msg("%s", error.message);
}

void run_command(tester *t, const char *format, ...)
{
    command_storage storage;
    va_list arguments;
    va_start(arguments, format);
    command cmd = parse_line(&storage, format, arguments);
    va_end(arguments);
    apply(t, &cmd);
    run_frame(t);
}

void apply_while_paused(tester *t, const char *line)
{
    command_storage storage;
    command cmd = {0};
    assert_true(command_parse(vt_span_of(line), &cmd, &storage, NULL));
    apply(t, &cmd);
    t->picture = ui_draw(t->ui, model_of(t));
}

bool give_input(tester *t, const char *format, ...)
{
    command_storage storage;
    va_list arguments;
    va_start(arguments, format);
    command cmd = parse_line(&storage, format, arguments);
    va_end(arguments);
    cmd.player = t->player > 0 ? t->player + 1 : 0;
    bool taken = ui_input(t->ui, model_of(t), &cmd);
    run_frame(t);
    return taken;
}

void tap_key(tester *t, const char *key)
{
    give_input(t, "key %s down", key);
    give_input(t, "key %s up", key);
}

void tap_chord(tester *t, const char *modifier, const char *key)
{
    give_input(t, "key %s down", modifier);
    tap_key(t, key);
    give_input(t, "key %s up", modifier);
}

void tap_pad(tester *t, const char *button)
{
    give_input(t, "pad %s down", button);
    give_input(t, "pad %s up", button);
}

void point_at(tester *t, vt_vec2 place)
{
    give_input(t, "pointer %s %s", vt_format_float(place.x).text, vt_format_float(place.y).text);
}

void click_at(tester *t, vt_vec2 place)
{
    point_at(t, place);
    give_input(t, "button left down");
    give_input(t, "button left up");
}

void drag_between(tester *t, vt_vec2 from, vt_vec2 to)
{
    point_at(t, from);
    give_input(t, "button left down");
    point_at(t, (vt_vec2){(from.x + to.x) / 2, (from.y + to.y) / 2});
    point_at(t, to);
    give_input(t, "button left up");
}

bool shows_widget(const tester *t, const char *name)
{
    ui_rect bounds;
    return ui_find(t->ui, name, &bounds);
}

bool shows_text(const tester *t, const char *part)
{
    for (size_t i = 0; i < t->picture->count; i++) {
        char text[VT_ERROR_SIZE] = "";
        if (t->picture->commands[i].kind == DRAW_TEXT)
            vt_span_copy(text, sizeof text, draw_list_text(t->picture, &t->picture->commands[i]));
        if (strstr(text, part))
            return true;
    }
    return false;
}

ui_rect widget_bounds(const tester *t, const char *name)
{
    ui_rect bounds = {0};
    if (!ui_find(t->ui, name, &bounds))
        fail_msg("the widget %s does not show", name);
    return bounds;
}

void click_widget(tester *t, const char *name)
{
    click_at(t, rect_center(widget_bounds(t, name)));
}

void enter_text(tester *t, const char *field, const char *text)
{
    click_widget(t, field);
    ui_type(t->ui, model_of(t), text);
    tap_key(t, "Return");
}

player_report player_of(const tester *t, int index)
{
    return game_player(runner_game(t->runner), index);
}

setting_text setting_of(const tester *t, const char *key)
{
    setting_text value;
    vt_settings_get(runner_settings(t->runner, t->player), key, value.text, sizeof value.text);
    return value;
}

tester *open_panel(const char *search)
{
    tester *t = tester_open("flat", 1280, 720, 1);
    tap_key(t, "F2");
    if (search)
        enter_text(t, "panel/search", search);
    return t;
}

tester *open_new_rig(void)
{
    tester *t = open_panel(NULL);
    click_widget(t, "panel/all");
    click_widget(t, "panel/open/rig.*");
    enter_text(t, "panel/add rig", "My Rig");
    return t;
}
