#include "runner/check.h"

#include "text/file.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MAX_MATCHING_SHOTS = 4 /* kept for a report; the other places are for those that differ */
};

typedef struct checker {
    const check_setup *setup;
    verdict *found;
    trace_reader *reference;
    vt_output fresh; /* the new reference, while updating */
    vt_buffer row;
    bool cannot_draw;
} checker;

/* The three pictures of one shot. Any but `actual` may be empty. */
typedef struct shot_pictures {
    picture reference, actual, marked;
} shot_pictures;

static bool is_missing(const char *path)
{
    return access(path, F_OK) != 0 && errno == ENOENT;
}

static void report_missing(verdict *found, const char *path)
{
    verdict_lower(found, VERDICT_FAILED);
    vt_buffer_printf(&found->reasons, "the reference %s is missing; --update writes it\n", path);
}

static bool see_row(void *context, const trace_row *row, vt_error *error)
{
    checker *job = context;
    job->found->rows++;
    if (job->fresh.stream) {
        trace_add_row(&job->row, row);
        fputs(vt_buffer_text(&job->row), job->fresh.stream);
        if (job->row.failed)
            return vt_fail(error, "%s: out of memory", job->fresh.path);
        vt_buffer_clear(&job->row);
    }
    return !job->found->trace || comparison_add(job->found->trace, row, error);
}

static void describe_picture(vt_buffer *out, const shot_pictures *shot, picture_difference change,
                             double allowed)
{
    if (!change.same_size) {
        vt_buffer_printf(out, "it is %d by %d where the reference is %d by %d\n",
                         shot->actual.width, shot->actual.height, shot->reference.width,
                         shot->reference.height);
        return;
    }
    vt_buffer_printf(out, "%s%% of its pixels changed",
                     vt_format_fixed(change.changed_share, 2).text);
    if (change.changed_share > allowed)
        vt_buffer_printf(out, " (%s%% allowed)\n", vt_format_float((float)allowed).text);
    else if (change.has_patch)
        vt_buffer_add(out, ", some of them in a solid patch\n");
    else
        vt_buffer_printf(out, ", and its colours shifted by %s of 255\n",
                         vt_format_fixed(change.tint, 1).text);
}

static void keep_pictures(checker *job, shot_verdict outcome, const shot_pictures *shot)
{
    verdict *found = job->found;
    if (!job->setup->keep_pictures ||
        found->kept_shots >= (outcome.matches ? MAX_MATCHING_SHOTS : VERDICT_MAX_SHOTS))
        return;
    picture_encode(&shot->actual, &outcome.actual);
    if (!outcome.matches && shot->reference.pixels)
        picture_encode(&shot->reference, &outcome.reference);
    if (!outcome.matches && shot->marked.pixels)
        picture_encode(&shot->marked, &outcome.difference);
    found->shots[found->kept_shots++] = outcome;
}

static bool judge_picture(checker *job, const char *path, shot_pictures *shot,
                          shot_verdict *outcome, vt_error *error)
{
    if (is_missing(path)) {
        report_missing(job->found, path);
        return true;
    }
    if (!picture_load(&shot->reference, path, error) ||
        !picture_create(&shot->marked, shot->actual.width, shot->actual.height, error))
        return false;
    double allowed = job->setup->picture_share;
    picture_difference change =
        picture_compare(&shot->reference, &shot->actual, allowed, &shot->marked);
    outcome->matches = change.matches;
    if (!change.same_size)
        picture_free(&shot->marked);
    if (!change.matches) {
        verdict_lower(job->found, VERDICT_FAILED);
        vt_buffer_printf(&job->found->reasons, "shot '%s' at t = %s differs: ", outcome->name,
                         trace_format(TRACE_T, outcome->time).text);
        describe_picture(&job->found->reasons, shot, change, allowed);
    }
    return true;
}

/* A machine that cannot draw still checks the trace. */
static bool draw(checker *job, const game *scene, picture *out)
{
    const painter *artist = &job->setup->painter;
    vt_error cause;
    if (job->cannot_draw || artist->draw(artist->context, scene, false, out, &cause))
        return !job->cannot_draw;
    job->cannot_draw = true;
    verdict_lower(job->found, VERDICT_UNFINISHED);
    vt_buffer_printf(&job->found->reasons, "%s; --no-pictures leaves the shots out\n",
                     cause.message);
    return false;
}

static bool see_shot(void *context, const playback *run, const char *name, vt_error *error)
{
    checker *job = context;
    shot_pictures shot = {0};
    if (!draw(job, run->scene, &shot.actual))
        return true;
    shot_verdict outcome = {.time = script_seconds(run->now), .matches = job->setup->update};
    vt_text_copy(outcome.name, sizeof outcome.name, name);
    job->found->shot_count++;
    char *path = script_reference_path(job->found->script, name);
    bool seen = path || vt_fail(error, "out of memory");
    if (seen)
        seen = job->setup->update ? picture_save(&shot.actual, path, error)
                                  : judge_picture(job, path, &shot, &outcome, error);
    if (seen)
        keep_pictures(job, outcome, &shot);
    free(path);
    picture_free(&shot.reference);
    picture_free(&shot.actual);
    picture_free(&shot.marked);
    return seen;
}

static void note_absent_columns(const checker *job)
{
    vt_buffer *notes = &job->found->notes;
    size_t length = notes->length;
    for (trace_column column = 0; column < TRACE_COLUMN_COUNT; column++)
        if (!trace_reader_has(job->reference, column))
            vt_buffer_printf(notes, "%s%s",
                             notes->length == length ? "not in the reference, so not compared: "
                                                     : ", ",
                             trace_column_names[column]);
    vt_buffer_add(notes, notes->length == length ? "" : "\n");
}

static bool open_reference(checker *job, const char *path, vt_error *error)
{
    if (job->setup->update) {
        trace_add_header(&job->row);
        return vt_output_open(&job->fresh, path, error);
    }
    if (is_missing(path)) {
        report_missing(job->found, path);
        return true;
    }
    job->reference = trace_reader_load(path, error);
    if (!job->reference)
        return false;
    note_absent_columns(job);
    job->found->trace = comparison_create(job->reference, job->setup->tolerances);
    return job->found->trace || vt_fail(error, "out of memory");
}

/* The trace's difference goes first: it says when things went wrong, and pictures only follow. */
static bool conclude_trace(checker *job, vt_error *error)
{
    verdict *found = job->found;
    if (job->setup->update) {
        verdict_lower(found, VERDICT_UPDATED);
        return vt_output_commit(&job->fresh, error);
    }
    if (!found->trace)
        return true;
    if (!comparison_finish(found->trace, error))
        return false;
    if (!comparison_matches(found->trace))
        verdict_lower(found, VERDICT_FAILED);
    vt_buffer reasons = {0};
    comparison_describe(found->trace, &reasons);
    vt_buffer_add(&reasons, vt_buffer_text(&found->reasons));
    vt_buffer_free(&found->reasons);
    found->reasons = reasons;
    return true;
}

static bool screen(checker *job, playback *run, vt_error *error)
{
    verdict *found = job->found;
    audience watching = {.see_row = see_row,
                         .see_shot = job->setup->painter.draw ? see_shot : NULL,
                         .context = job,
                         .progress = job->setup->progress,
                         .tolerances = job->setup->tolerances};
    screening_result result = {0};
    bool screened = screening_run(run, &watching, &result, error) && conclude_trace(job, error);
    found->seconds = script_seconds(run->now);
    found->expects = result.expects;
    if (result.failures > 0)
        verdict_lower(found, VERDICT_FAILED);
    vt_buffer_add(&found->reasons, vt_buffer_text(&result.complaints));
    vt_buffer_add(&found->notes, vt_buffer_text(&result.warnings));
    screening_describe_drift(&result, &found->notes);
    screening_result_free(&result);
    return screened;
}

static bool check_playback(checker *job, playback *run, vt_error *error)
{
    verdict *found = job->found;
    vt_buffer_add(&found->notes, vt_buffer_text(&run->notices));
    vt_buffer_add(&found->changed_keys, vt_buffer_text(&run->changed_keys));
    /* Pictures are written on the way, so a script that breaks late must be found out first. */
    if (job->setup->update && run->source->kinds & SCRIPT_SHOT &&
        !playback_verify(found->script, &job->setup->overrides, NULL, error))
        return false;
    char *path = script_reference_path(found->script, NULL);
    bool opened = path ? open_reference(job, path, error) : vt_fail(error, "out of memory");
    free(path);
    return opened && screen(job, run, error);
}

void check_script(const char *path, const check_setup *setup, verdict *found)
{
    *found = (verdict){.script = path};
    checker job = {.setup = setup, .found = found};
    vt_error error;
    playback *run = playback_open(
        &(playback_setup){.path = path, .overrides = setup->overrides, .follow_presets = true},
        &error);
    if (!run || !check_playback(&job, run, &error)) {
        verdict_lower(found, VERDICT_BROKEN);
        vt_buffer_clear(&found->reasons);
        vt_buffer_printf(&found->reasons, "%s\n", error.message);
    }
    playback_close(run);
    trace_reader_close(job.reference);
    vt_output_discard(&job.fresh);
    vt_buffer_free(&job.row);
}
