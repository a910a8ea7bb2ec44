#include "runner_support.h"

#include "runner/observe.h"
#include "text/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool draw_stripes(void *context, const game *sim, bool with_hud, picture *out,
                         vt_error *error)
{
    (void)context;
    assert_false(with_hud);
    if (!picture_create(out, 64, 32, error))
        return false;
    size_t offset = (size_t)fabsf(game_player(sim, 0).output->view.position.x) / 10;
    for (size_t i = 0; i < picture_bytes(out); i++)
        out->pixels[i] = (i / PICTURE_CHANNELS + offset) % 32 < 16 ? 40 : 200;
    return true;
}

const screenshot_source stripe_source = {draw_stripes, NULL};

runner *open_live(const char *map_name, int players, tuning overrides)
{
    vt_error error;
    live_setup setup = {map_name, 1280, 720, players, 7, overrides, stripe_source};
    runner *session = runner_open_live(&setup, &error);
    assert_works(session);
    return session;
}

runner *open_replay(const char *path)
{
    vt_error error;
    runner *session = runner_open_replay(path, NULL, NULL, &error);
    assert_works(session);
    return session;
}

void tell(runner *session, const char *lines)
{
    vt_span rest = vt_span_of(lines);
    for (vt_span line; vt_next_line(&rest, &line);) {
        vt_error error;
        command cmd;
        command_storage storage;
        assert_works(command_parse(line, &cmd, &storage, &error));
        assert_works(runner_apply(session, &cmd, &error));
    }
}

void ask(runner *session, runner_request_kind kind, double value)
{
    vt_error error;
    assert_works(runner_handle(session, (runner_request){kind, value}, &error));
}

void wait_for(runner *session, double seconds)
{
    vt_error error;
    for (long frame = 0; frame < lround(seconds * 50); frame++)
        assert_works(runner_advance(session, 0.02, &error));
}

static void random_input(runner *session, uint64_t *seed)
{
    static const char *const moves[] = {
        "key W down",
        "key W down",
        "key W up",
        "key D down",
        "key D up",
        "key A down\nkey D up",
        "key A up",
        "key LeftShift down",
        "key LeftShift up",
        "key Space down\nkey Space up",
        "wheel 1",
        "wheel -1.5",
        "button right down\nbutton right up",
        "pointer 300 150\nbutton left down\npointer 1000 600\nbutton left up"};
    command motion = {COMMAND_MOUSE, .numbers = {roundf(random_between(seed, -6, 6)),
                                                 roundf(random_between(seed, -3, 3))}};
    assert_true(runner_apply(session, &motion, NULL));
    size_t pick = (size_t)random_between(seed, 0, 300);
    if (pick < VT_COUNT_OF(moves))
        tell(session, moves[pick]);
    else if (pick == VT_COUNT_OF(moves))
        tell(session, "key Tab down\nkey Tab up");
}

void play_randomly(runner *session, uint64_t *seed, double seconds)
{
    vt_error error;
    double end = runner_report(session).time + seconds;
    while (runner_report(session).time < end) {
        random_input(session, seed);
        assert_works(runner_advance(session, (double)random_between(seed, 0.004f, 0.03f), &error));
    }
}

char *read_text(const char *path)
{
    vt_error error;
    char *text = vt_file_read(path, 1U << 28U, NULL, &error);
    assert_works(text);
    return text;
}

static bool add_row(void *csv, const trace_row *row, vt_error *error)
{
    (void)error;
    vt_trace_add_row(csv, row);
    return true;
}

char *trace_of(const char *path, tuning overrides)
{
    vt_error error;
    playback *run = playback_open(&(playback_setup){path, overrides}, &error);
    assert_works(run);
    vt_buffer csv = {0};
    vt_trace_add_header(&csv);
    script_callbacks callbacks = {
        .on_row = add_row, .context = &csv, .tolerances = trace_usual_tolerances()};
    script_result result = {0};
    assert_works(script_run(run, &callbacks, &result, &error));
    assert_string_equal(vt_buffer_text(&result.failure_messages), "");
    assert_string_equal(vt_buffer_text(&result.drift), "");
    script_result_free(&result);
    playback_close(run);
    return csv.text;
}

char *rows_of(const game *sim)
{
    row_texts texts = {0};
    vt_buffer csv = {0};
    observe_csv(sim, &texts, &csv);
    row_texts_free(&texts);
    return csv.text;
}

/* Shows only the first line that differs: a trace has thousands. */
void assert_same_text(char *actual, char *expected)
{
    size_t line = 0;
    size_t i = 0;
    for (; actual[i] && actual[i] == expected[i]; i++)
        if (actual[i] == '\n')
            line = i + 1;
    if (actual[i] != expected[i])
        fail_msg("\n%.300s\nis not\n%.300s", actual + line, expected + line);
    free(actual);
    free(expected);
}

bool same_bodies(const game *one, const game *other)
{
    size_t count = 0;
    size_t other_count = 0;
    const body *a = world_bodies(game_get_report(one).world, &count);
    const body *b = world_bodies(game_get_report(other).world, &other_count);
    bool same = count == other_count;
    for (size_t i = 0; same && i < count; i++)
        same = a[i].pose.position.x == b[i].pose.position.x &&
               a[i].pose.position.y == b[i].pose.position.y &&
               a[i].pose.position.z == b[i].pose.position.z;
    return same;
}

check_setup usual_check(void)
{
    return (check_setup){.tolerances = trace_usual_tolerances(),
                         .picture_share = PICTURE_USUAL_SHARE,
                         .keep_pictures = true,
                         .screenshots = stripe_source};
}
