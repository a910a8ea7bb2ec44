#include "runner/fit/scripts.h"

#include "game/report.h"
#include "runner/observe.h"

#include <vantage/checker.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const double distant_path = 100; /* cm; a match that leaves more than this gets a warning */

/* Opens a script with the values, unless NULL, on top of the overrides. */
static playback *open_with(const script_fit *fit, size_t index, const fit_values *values,
                           const playback *like, vt_error *error)
{
    const script_fit_setup *setup = fit->setup;
    playback_setup wanted = {setup->scripts[index], setup->overrides, setup->fps, .like = like};
    const char **sets = calloc(setup->overrides.set_count + SEARCH_MAX_AXES, sizeof *sets);
    if (!sets) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    for (size_t i = 0; i < setup->overrides.set_count; i++)
        sets[i] = setup->overrides.sets[i];
    char assignments[SEARCH_MAX_AXES][VT_KEY_SIZE + FIT_VALUE_SIZE];
    for (size_t i = 0; values && i < fit->variables.count; i++) {
        snprintf(assignments[i], sizeof assignments[i], "%s=%s", fit->variables.items[i].key,
                 values->of[i]);
        sets[wanted.overrides.set_count++] = assignments[i];
    }
    wanted.overrides.sets = sets;
    playback *run = playback_open(&wanted, error);
    free(sets);
    return run;
}

/* Plays a script to its end, and closes it. The filming gets the higher of two players' figures,
 * and `players` each one's own. */
static bool film_run(playback *run, const target_path *target, fit_filming *filming,
                     feel_result players[GAME_MAX_PLAYERS], vt_error *error)
{
    int metered = run && filming->needs_figures ? run->source->header.players : 0;
    feel_meter *meters[GAME_MAX_PLAYERS] = {0};
    read_result read = run ? READ_ITEM : READ_ERROR;
    for (int player = 0; player < metered; player++) {
        meters[player] = feel_create();
        if (!meters[player]) {
            vt_error_set(error, "out of memory");
            read = READ_ERROR;
        }
    }
    gap_meter gaps = {target, filming->gaps};
    for (; read == READ_ITEM; read = playback_step(run, error)) {
        for (int player = 0; player < metered; player++) {
            vt_feel_sample sample = observe_feel(run->sim, player, 0);
            sample.scene = filming->needs_sweeps ? sample.scene : NULL;
            feel_add(meters[player], &sample);
        }
        const camera_output *camera = game_player(run->sim, 0).output;
        if (target)
            gap_meter_add(&gaps, script_seconds(run->now), &camera->view, camera->cut);
    }
    for (int player = 0; player < metered; player++) {
        if (read == READ_END)
            feel_finish(meters[player], &players[player]);
        feel_destroy(meters[player]);
    }
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
        filming->figures[figure] = (double)NAN;
        for (int player = 0; read == READ_END && player < metered; player++)
            filming->figures[figure] =
                fmax(filming->figures[figure], players[player].figures[figure]);
    }
    playback_close(run);
    return read == READ_END;
}

static bool film_trial(void *context, fit_filming *filming)
{
    const script_fit *fit = context;
    const fitted_script *fitted = &fit->scripts[filming->action];
    feel_result players[GAME_MAX_PLAYERS];
    return film_run(open_with(fit, filming->action, filming->values, fitted->opening, NULL),
                    fitted->target, filming, players, NULL);
}

/* Adds the lines that `notices` does not hold already. */
static void add_new_lines(vt_buffer *notices, const char *lines)
{
    vt_span rest = vt_span_of(lines);
    for (vt_span line; vt_next_line(&rest, &line);) {
        char *text = vt_span_clone(line);
        if (text && !strstr(vt_buffer_text(notices), text))
            vt_buffer_printf(notices, "%s\n", text);
        free(text);
    }
}

static void add_finding(void *lines, const vt_finding *finding)
{
    vt_buffer_printf(lines, "%s\n", finding->message);
}

/* Passes on a run's warnings, and what the checker finds in its settings that it did not before. */
static void add_warnings(script_fit *fit, const playback *run, const playback *opening)
{
    vt_buffer old = {0};
    vt_buffer now = {0};
    vt_settings_check(game_player(opening->sim, 0).settings, add_finding, &old);
    vt_settings_check(game_player(run->sim, 0).settings, add_finding, &now);
    size_t known = old.length;
    add_new_lines(&old, vt_buffer_text(&now));
    add_new_lines(&fit->notices, vt_buffer_text(&run->notices));
    add_new_lines(&fit->notices, vt_buffer_text(&old) + known);
    vt_buffer_free(&old);
    vt_buffer_free(&now);
}

/* Measures everything, with the present settings for side 0 and the result for side 1. */
static bool film_side(script_fit *fit, size_t index, int side, fit_filming *filming,
                      vt_error *error)
{
    fitted_script *fitted = &fit->scripts[index];
    *filming =
        (fit_filming){.needs_figures = true, .needs_sweeps = true, .gaps = fitted->gaps[side]};
    playback *run = open_with(fit, index, side == 0 ? NULL : &fit->result.values, NULL, error);
    if (run)
        add_warnings(fit, run, fitted->opening);
    feel_result players[GAME_MAX_PLAYERS];
    if (!film_run(run, fitted->target, filming, players, error))
        return false;
    for (int player = 0; player < fitted->figures.players; player++)
        fitted->figures.feel[player][side] = players[player];
    return true;
}

static bool load_target(script_fit *fit, size_t index, vt_error *error)
{
    fitted_script *fitted = &fit->scripts[index];
    vt_viewport picture = game_player(fitted->opening->sim, 0).viewport;
    target_setup wanted = {fit->setup->traces[index], fit->setup->axes, fit->setup->trace_start,
                           fitted->figures.seconds, (double)(picture.width / picture.height)};
    fitted->target = malloc(sizeof *fitted->target);
    for (int side = 0; side < COMPARED_SIDES; side++)
        fitted->gaps[side] = calloc(TARGET_MAX_SAMPLES, TARGET_CELLS * sizeof(float));
    if (!fitted->target || !fitted->gaps[0] || !fitted->gaps[1])
        return vt_fail(error, "out of memory");
    if (!target_path_load(fitted->target, &wanted, &fit->notices, error))
        return false;
    fit->actions[index].gap_count = fitted->target->count * TARGET_CELLS;
    return true;
}

static bool open_script(script_fit *fit, size_t index, vt_error *error)
{
    const script_fit_setup *setup = fit->setup;
    fitted_script *fitted = &fit->scripts[index];
    fit_action *goal = &fit->actions[index];
    fitted->opening =
        playback_open(&(playback_setup){setup->scripts[index], setup->overrides}, error);
    if (!fitted->opening)
        return false;
    const script *source = fitted->opening->source;
    fitted->figures = (feel_comparison){setup->scripts[index],
                                        {"before", setup->preset_path},
                                        script_seconds(source->end),
                                        source->header.players,
                                        .cameras = "all"};
    goal->limits = setup->limits;
    for (vt_feel_figure figure = 0; !setup->traces && figure < VT_FEEL_FIGURE_COUNT; figure++) {
        feel_limit own = source->header.limits.of[figure];
        feel_limit *limit = &goal->limits.of[figure];
        if (own.given && (!limit->given || own.max < limit->max))
            *limit = own;
    }
    fit_filming present;
    if ((setup->traces && !load_target(fit, index, error)) ||
        !film_side(fit, index, 0, &present, error))
        return false;
    memcpy(goal->before, present.figures, sizeof goal->before);
    return true;
}

/* A variable starts from its value in the first script that has it. */
static bool add_variable(script_fit *fit, const char *text, vt_error *error)
{
    for (size_t i = 0; i < fit->setup->script_count; i++) {
        const vt_settings *present = game_player(fit->scripts[i].opening->sim, 0).settings;
        fit_variables tried = fit->variables;
        if (fit_variables_add(&tried, text, present, i == 0 ? error : NULL)) {
            fit->variables = tried;
            return true;
        }
    }
    return vt_fail_at(error, "--vary", 0);
}

static bool judge_result(script_fit *fit, size_t index, vt_error *error)
{
    fitted_script *fitted = &fit->scripts[index];
    const char *name = fit->setup->scripts[index];
    fit_filming after;
    if (!film_side(fit, index, 1, &after, error))
        return false;
    fit_list_values(&fit->variables, &fit->result.values, &fitted->figures.changed_keys);
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++) {
        feel_limit limit = fit->actions[index].limits.of[figure];
        const feel_label *label = &feel_figure_labels[figure];
        double value = after.figures[figure];
        if (limit.given && isnan(value))
            vt_buffer_printf(&fit->notices,
                             "%s: %s has a limit, but the run gives nothing to measure it on\n",
                             name, vt_feel_figure_name(figure));
        else if (limit.given && (float)value > limit.max)
            vt_buffer_printf(&fit->exceeded, "%s: %s is %s %s, over its limit of %s\n", name,
                             vt_feel_figure_name(figure),
                             vt_format_fixed(value, label->decimals + 2).text, label->unit,
                             vt_format_float(limit.max).text);
    }
    if (fitted->target && target_path_distance(fitted->target, fitted->gaps[1]) > distant_path)
        vt_buffer_printf(&fit->notices,
                         "%s: the paths stay far apart; check that the action is the same, and "
                         "--axes and --match-start, or vary more settings\n",
                         fit->setup->traces[index]);
    return true;
}

bool script_fit_run(script_fit *fit, const script_fit_setup *setup, vt_error *error)
{
    size_t count = setup->script_count;
    fit->setup = setup;
    fit->scripts = calloc(count, sizeof *fit->scripts);
    fit->actions = calloc(count, sizeof *fit->actions);
    bool ok = (fit->scripts && fit->actions) || vt_fail(error, "out of memory");
    bool has_goal = setup->minimises || setup->traces;
    for (size_t i = 0; ok && i < count; i++) {
        ok = open_script(fit, i, error) &&
             (!setup->progress || setup->progress(setup->progress_context, 0, error));
        has_goal |= limits_count(&fit->actions[i].limits) > 0;
    }
    for (size_t i = 0; ok && i < setup->varied_count; i++)
        ok = add_variable(fit, setup->varied[i], error);
    if (ok && !has_goal)
        vt_buffer_add(&fit->notices, "nothing is asked for: give --limit, --minimise or --match\n");

    fit_problem problem = {
        &fit->variables, fit->actions, count, setup->minimises, setup->minimised,
        setup->jobs,     film_trial,   fit,   setup->progress,  setup->progress_context};
    ok = ok && fit_solve(&problem, &fit->result, error);
    for (size_t i = 0; ok && i < count; i++)
        ok = judge_result(fit, i, error);
    return ok;
}

void script_fit_free(script_fit *fit)
{
    for (size_t i = 0; fit->scripts && i < fit->setup->script_count; i++) {
        fitted_script *fitted = &fit->scripts[i];
        playback_close(fitted->opening);
        vt_buffer_free(&fitted->figures.changed_keys);
        free(fitted->target);
        for (int side = 0; side < COMPARED_SIDES; side++)
            free(fitted->gaps[side]);
    }
    free(fit->scripts);
    free(fit->actions);
    fit_result_free(&fit->result);
    vt_buffer_free(&fit->exceeded);
    vt_buffer_free(&fit->notices);
}
