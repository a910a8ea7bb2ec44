#include "runner/screening.h"

#include "capture/expectation.h"
#include "game/report.h"
#include "runner/observe.h"

#include <string.h>

enum {
    MAX_WARNING_BYTES = 16 * 1024
};

typedef struct screening {
    playback *run;
    const audience *watching;
    screening_result *result;
    script_cursor checks;
    row_texts texts;
    char problems[GAME_MAX_PLAYERS][VT_ERROR_SIZE]; /* each player's latest */
} screening;

bool onlooker_tell(const onlooker *who, const playback *run, vt_error *error)
{
    int64_t end = run->source->end;
    double progress = run->now < end ? (double)run->now / (double)end : 1;
    return !who->tell || who->tell(who->context, run->source->name, progress, error);
}

static bool judge(screening *show, const script_line *line, vt_error *error)
{
    const char *name = show->run->source->name;
    expectation wanted;
    if (!expectation_parse(&wanted, line->text, error))
        return vt_fail_at(error, name, line->number);
    trace_row row = observe_row(show->run->scene, line->player, &show->texts);
    screening_result *result = show->result;
    vt_buffer reason = {0};
    result->expects++;
    if (!expectation_holds(&wanted, &row, show->watching->tolerances, &reason) &&
        result->failures++ < SCREENING_MAX_COMPLAINTS)
        vt_buffer_printf(&result->complaints, "%s:%d: %s\n", name, line->number,
                         vt_buffer_text(&reason));
    vt_buffer_free(&reason);
    return true;
}

static bool shoot(screening *show, const script_line *line, vt_error *error)
{
    char name[VT_NAME_SIZE];
    if (!script_shot_name(line->text, name, error))
        return vt_fail_at(error, show->run->source->name, line->number);
    return show->watching->see_shot(show->watching->context, show->run, name, error);
}

static bool run_checks(screening *show, vt_error *error)
{
    const playback *run = show->run;
    script_line line;
    read_result read;
    while ((read = script_next(run->source, &show->checks, run->now, &line, error)) == READ_ITEM)
        if (!(line.kind == SCRIPT_EXPECT ? judge : shoot)(show, &line, error))
            return false;
    return read == READ_END;
}

static void note_problem(screening *show, int player)
{
    const char *problem = game_player(show->run->scene, player).problem;
    if (strcmp(problem, show->problems[player]) == 0)
        return;
    vt_text_copy(show->problems[player], VT_ERROR_SIZE, problem);
    if (problem[0] && show->result->warnings.length < MAX_WARNING_BYTES)
        vt_buffer_printf(&show->result->warnings, "%s:%d: %s\n", show->run->source->name,
                         show->run->settings_line, problem);
}

static void note_drift(screening *show)
{
    game_report report = game_get_report(show->run->scene);
    if (report.drift > 0 && show->result->drift == 0)
        show->result->drift_time = script_seconds(report.ticks);
    show->result->drift = (double)report.drift;
}

static bool present(screening *show, vt_error *error)
{
    const audience *watching = show->watching;
    for (int player = 0; player < show->run->source->header.players; player++) {
        note_problem(show, player);
        if (!watching->see_row)
            continue;
        trace_row row = observe_row(show->run->scene, player, &show->texts);
        if (!watching->see_row(watching->context, &row, error))
            return false;
    }
    note_drift(show);
    return run_checks(show, error) && onlooker_tell(&watching->progress, show->run, error) &&
           (!watching->see_frame || watching->see_frame(watching->context, show->run, error));
}

bool screening_run(playback *run, const audience *watching, screening_result *result,
                   vt_error *error)
{
    unsigned kinds = watching->see_shot ? SCRIPT_EXPECT | SCRIPT_SHOT : SCRIPT_EXPECT;
    screening show = {run, watching, result, script_cursor_for(run->source, kinds)};
    read_result read = READ_ITEM;
    while (read == READ_ITEM)
        read = present(&show, error) ? playback_step(run, error) : READ_ERROR;
    note_drift(&show);
    row_texts_free(&show.texts);
    if (result->failures > SCREENING_MAX_COMPLAINTS)
        vt_buffer_printf(&result->complaints, "%s: %zu more expects failed\n", run->source->name,
                         result->failures - SCREENING_MAX_COMPLAINTS);
    return read == READ_END;
}

void screening_result_free(screening_result *result)
{
    vt_buffer_free(&result->complaints);
    vt_buffer_free(&result->warnings);
}

void screening_describe_drift(const screening_result *result, vt_buffer *out)
{
    if (result->drift > 0)
        vt_buffer_printf(out,
                         "the world drifted from its recording by up to %s cm, first by t = %s; "
                         "the bodies were put back each second\n",
                         vt_format_fixed(result->drift, 4).text,
                         vt_format_fixed(result->drift_time, 2).text);
}
