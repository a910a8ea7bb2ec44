#include "runner/check.h"

#include "capture/script_rewrite.h"
#include "text/file.h"

#include <errno.h>
#include <stdlib.h>

enum {
    MAX_MATCHING_SHOTS = 4 /* kept for a report, which leaves room for those that differ */
};

typedef struct checker {
    const check_setup *setup;
    verdict *result;
    trace_reader *reference;
    vt_output fresh; /* the new reference, while updating */
    vt_buffer row;
    bool cannot_draw;
} checker;

/* The three pictures of one screenshot. Only `actual` is never empty. */
typedef struct shot_pictures {
    picture reference, actual, marked;
} shot_pictures;

/* If the reference file does not exist, fails the check and returns true. */
static bool report_if_missing(verdict *result, const char *path)
{
    if (vt_os_file_info(path).kind != VT_FILE_MISSING || errno != ENOENT)
        return false;
    verdict_lower(result, VERDICT_FAILED);
    vt_buffer_printf(&result->reasons, "the reference %s is missing; --update writes it\n", path);
    return true;
}

static bool on_row(void *context, const trace_row *row, vt_error *error)
{
    checker *job = context;
    job->result->rows++;
    if (job->fresh.stream) {
        vt_trace_add_row(&job->row, row);
        fputs(vt_buffer_text(&job->row), job->fresh.stream);
        if (job->row.failed)
            return vt_fail(error, "%s: out of memory", job->fresh.path);
        vt_buffer_clear(&job->row);
    }
    return !job->result->trace || trace_comparison_add(job->result->trace, row, error);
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
    verdict *result = job->result;
    if (!job->setup->keep_pictures ||
        result->kept_shots >= (outcome.matches ? MAX_MATCHING_SHOTS : VERDICT_MAX_SHOTS))
        return;
    picture_encode(&shot->actual, &outcome.actual);
    if (!outcome.matches && shot->reference.pixels)
        picture_encode(&shot->reference, &outcome.reference);
    if (!outcome.matches && shot->marked.pixels)
        picture_encode(&shot->marked, &outcome.difference);
    result->shots[result->kept_shots++] = outcome;
}

static bool compare_picture(checker *job, const char *path, shot_pictures *shot,
                            shot_verdict *outcome, vt_error *error)
{
    if (report_if_missing(job->result, path))
        return true;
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
        verdict_lower(job->result, VERDICT_FAILED);
        vt_buffer_printf(&job->result->reasons, "shot '%s' at t = %s differs: ", outcome->name,
                         vt_trace_format(TRACE_T, outcome->time).text);
        describe_picture(&job->result->reasons, shot, change, allowed);
    }
    return true;
}

static bool on_shot(void *context, const playback *run, const char *name, vt_error *error)
{
    checker *job = context;
    const screenshot_source *screenshots = &job->setup->screenshots;
    shot_pictures shot = {0};
    vt_error cause;
    if (job->cannot_draw)
        return true;
    /* A machine that cannot draw still checks the trace. */
    if (!screenshots->draw(screenshots->context, run->sim, false, &shot.actual, &cause)) {
        job->cannot_draw = true;
        verdict_lower(job->result, VERDICT_UNFINISHED);
        vt_buffer_printf(&job->result->reasons, "%s; --no-pictures leaves the shots out\n",
                         cause.message);
        picture_free(&shot.actual);
        return true;
    }
    shot_verdict outcome = {.time = script_seconds(run->now), .matches = job->setup->update};
    vt_text_copy(outcome.name, sizeof outcome.name, name);
    job->result->shot_count++;
    char *path = script_reference_path(job->result->script, name);
    bool ok = path || vt_fail(error, "out of memory");
    if (ok)
        ok = job->setup->update ? picture_save(&shot.actual, path, error)
                                : compare_picture(job, path, &shot, &outcome, error);
    if (ok)
        keep_pictures(job, outcome, &shot);
    free(path);
    picture_free(&shot.reference);
    picture_free(&shot.actual);
    picture_free(&shot.marked);
    return ok;
}

static bool open_reference(checker *job, const char *path, vt_error *error)
{
    if (job->setup->update) {
        vt_trace_add_header(&job->row);
        return vt_output_open(&job->fresh, path, error);
    }
    if (report_if_missing(job->result, path))
        return true;
    job->reference = trace_reader_load(path, error);
    return job->reference &&
           verdict_begin_trace(job->result, job->reference, NULL, job->setup->tolerances, error);
}

static bool finish_update(checker *job, const playback *run, vt_error *error)
{
    verdict *result = job->result;
    verdict_lower(result, VERDICT_UPDATED);
    if (job->setup->overrides.preset_count + job->setup->overrides.set_count > 0)
        vt_buffer_add(&result->notes, "the references now hold what --preset and --set changed, "
                                      "so later checks need the same flags\n");
    if (run->accepted.failed)
        return vt_fail(error, "out of memory");
    bool edited = run->edits.in_presets.length + run->edits.in_map.length > 0;
    return (!edited || script_rewrite(run->source, &run->edits.files,
                                      vt_buffer_text(&run->accepted), error)) &&
           vt_output_commit(&job->fresh, error);
}

static bool check_playback(checker *job, const playback_setup *opened, playback *run,
                           vt_error *error)
{
    verdict *result = job->result;
    vt_buffer_add(&result->notes, vt_buffer_text(&run->notices));
    vt_buffer_add(&result->changed_keys, vt_buffer_text(&run->edits.in_presets));
    vt_buffer_add(&result->map_changes, vt_buffer_text(&run->edits.in_map));
    /* An update writes screenshots as it goes, so first make sure that the script plays whole. */
    if (job->setup->update && run->source->kinds & SCRIPT_SHOT &&
        !playback_verify(opened, NULL, error))
        return false;
    char *path = script_reference_path(result->script, NULL);
    bool ok = path ? open_reference(job, path, error) : vt_fail(error, "out of memory");
    free(path);
    if (!ok)
        return false;

    script_callbacks callbacks = {.on_row = on_row,
                                  .on_shot = job->setup->screenshots.draw ? on_shot : NULL,
                                  .context = job,
                                  .progress = job->setup->progress,
                                  .tolerances = job->setup->tolerances,
                                  .limits = job->setup->limits};
    script_result outcome = {0};
    ok = script_run(run, &callbacks, &outcome, error);
    if (ok && job->setup->update)
        ok = finish_update(job, run, error);
    else if (ok && result->trace)
        ok = verdict_end_trace(result, error);
    result->seconds = script_seconds(run->now);
    result->expects = outcome.expects;
    result->limits = outcome.limits;
    if (outcome.failures > 0)
        verdict_lower(result, VERDICT_FAILED);
    vt_buffer_add(&result->reasons, vt_buffer_text(&outcome.failure_messages));
    vt_buffer_add(&result->notes, vt_buffer_text(&outcome.warnings));
    vt_buffer_add(&result->notes, vt_buffer_text(&outcome.drift));
    script_result_free(&outcome);
    return ok;
}

void check_script(const char *path, const check_setup *setup, verdict *result)
{
    *result = (verdict){.script = path};
    checker job = {.setup = setup, .result = result};
    vt_error error;
    playback_setup wanted = {.path = path,
                             .overrides = setup->overrides,
                             .edits = setup->as_recorded ? EDITS_AS_RECORDED : EDITS_ALL};
    playback *run = playback_open(&wanted, &error);
    if (!run || !check_playback(&job, &wanted, run, &error))
        verdict_break(result, &error);
    playback_close(run);
    trace_reader_close(job.reference);
    vt_output_discard(&job.fresh);
    vt_buffer_free(&job.row);
}
