#include "runner/script_run.h"

#include "capture/expectation.h"
#include "game/report.h"
#include "runner/observe.h"

#include <string.h>

enum {
    MAX_WARNING_BYTES = 16 * 1024
};

typedef struct run_state {
    playback *run;
    const script_callbacks *callbacks;
    script_result *result;
    script_cursor checks;
    row_texts texts;
    vt_feel *meters[GAME_MAX_PLAYERS];              /* NULL if the figures are not needed */
    char problems[GAME_MAX_PLAYERS][VT_ERROR_SIZE]; /* each player's latest */
} run_state;

static bool check_expect(run_state *state, const script_line *line, vt_error *error)
{
    const char *name = state->run->source->name;
    expectation wanted;
    if (!expectation_parse(&wanted, line->text, error))
        return vt_fail_at(error, name, line->number);
    trace_row row = observe_row(state->run->sim, line->player, &state->texts);
    script_result *result = state->result;
    vt_buffer reason = {0};
    result->expects++;
    if (!expectation_holds(&wanted, &row, state->callbacks->tolerances, &reason) &&
        result->failures++ < SCRIPT_MAX_FAILURE_MESSAGES)
        vt_buffer_printf(&result->failure_messages, "%s:%d: %s\n", name, line->number,
                         vt_buffer_text(&reason));
    vt_buffer_free(&reason);
    return true;
}

/* Handles the `expect` and `shot` lines that are due. */
static bool run_checks(run_state *state, vt_error *error)
{
    const playback *run = state->run;
    script_line line;
    read_result read;
    while ((read = script_next(run->source, &state->checks, run->now, &line, error)) == READ_ITEM) {
        char name[VT_NAME_SIZE];
        if (line.kind == SCRIPT_SHOT && !script_shot_name(line.text, name, error))
            return vt_fail_at(error, run->source->name, line.number);
        if (line.kind == SCRIPT_SHOT
                ? !state->callbacks->on_shot(state->callbacks->context, run, name, error)
                : !check_expect(state, &line, error))
            return false;
    }
    return read == READ_END;
}

static bool report_frame(run_state *state, vt_error *error)
{
    const playback *run = state->run;
    const script_callbacks *callbacks = state->callbacks;
    for (int player = 0; player < run->source->header.players; player++) {
        const char *problem = game_player(run->sim, player).problem;
        if (problem[0] && strcmp(problem, state->problems[player]) != 0 &&
            state->result->warnings.length < MAX_WARNING_BYTES)
            vt_buffer_printf(&state->result->warnings, "%s:%d: %s\n", run->source->name,
                             run->settings_line, problem);
        vt_text_copy(state->problems[player], VT_ERROR_SIZE, problem);
        if (state->meters[player]) {
            vt_feel_sample sample = observe_feel(run->sim, player, 0);
            vt_feel_add(state->meters[player], &sample, NULL);
        }
        if (!callbacks->on_row)
            continue;
        trace_row row = observe_row(run->sim, player, &state->texts);
        if (!callbacks->on_row(callbacks->context, &row, error))
            return false;
    }
    return run_checks(state, error) && progress_report(&callbacks->progress, run, error) &&
           (!callbacks->on_frame || callbacks->on_frame(callbacks->context, run, error));
}

static void judge_limits(const run_state *state)
{
    const script *source = state->run->source;
    script_result *result = state->result;
    result->figures = run_figures_read(state->meters, source->header.players);
    const feel_limits *both[] = {&source->header.limits, &state->callbacks->limits};
    for (size_t i = 0; i < VT_COUNT_OF(both); i++)
        result->failures += limits_judge(both[i], &result->figures, source->name,
                                         &result->failure_messages, &result->warnings);
}

bool script_run(playback *run, const script_callbacks *callbacks, script_result *result,
                vt_error *error)
{
    unsigned kinds = callbacks->on_shot ? SCRIPT_EXPECT | SCRIPT_SHOT : SCRIPT_EXPECT;
    run_state state = {run, callbacks, result, script_cursor_for(run->source, kinds)};
    game_report report = game_get_report(run->sim);
    int64_t first_drift = report.ticks;
    read_result read = READ_ITEM;
    result->limits = limits_count(&run->source->header.limits) + limits_count(&callbacks->limits);
    bool measures = result->limits > 0 || callbacks->wants_figures;
    for (int player = 0; measures && player < run->source->header.players; player++) {
        state.meters[player] = vt_feel_create(NULL);
        if (!state.meters[player]) {
            vt_error_set(error, "out of memory");
            read = READ_ERROR;
        }
    }
    while (read == READ_ITEM) {
        bool has_drifted = report.drift > 0;
        read = report_frame(&state, error) ? playback_step(run, error) : READ_ERROR;
        report = game_get_report(run->sim);
        if (!has_drifted)
            first_drift = report.ticks;
    }
    row_texts_free(&state.texts);
    if (report.drift > 0)
        vt_buffer_printf(&result->drift,
                         "the world drifted from its recording by up to %s cm, first by t = %s; "
                         "the bodies were put back each second\n",
                         vt_format_fixed((double)report.drift, 4).text,
                         vt_format_fixed(script_seconds(first_drift), 2).text);
    if (result->failures > SCRIPT_MAX_FAILURE_MESSAGES)
        vt_buffer_printf(&result->failure_messages, "%s: %zu more expects failed\n",
                         run->source->name, result->failures - SCRIPT_MAX_FAILURE_MESSAGES);
    if (measures && read == READ_END)
        judge_limits(&state);
    for (int player = 0; player < GAME_MAX_PLAYERS; player++)
        vt_feel_destroy(state.meters[player]);
    return read == READ_END;
}

void script_result_free(script_result *result)
{
    vt_buffer_free(&result->failure_messages);
    vt_buffer_free(&result->warnings);
    vt_buffer_free(&result->drift);
}
