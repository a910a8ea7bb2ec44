/* `vantage check`: compares scripts, or folders of them, with their references; and
 * `vantage diff`, which does the same for one trace. */
#include "app/commands.h"
#include "app/offscreen_renderer.h"
#include "capture/check_report.h"
#include "capture/junit.h"
#include "capture/path_list.h"
#include "capture/trace_diff.h"
#include "runner/check.h"

#include <stdio.h>

/* The verdicts so far. Zeroed, there are none. */
typedef struct check_summary {
    size_t counts[VERDICT_KIND_COUNT];
    verdict_kind worst;
    check_report report;
    junit tests;
} check_summary;

/* Differences go to standard output, and what stopped a check to standard error. */
static void print_verdict(const verdict *result)
{
    bool is_error = result->kind == VERDICT_BROKEN || result->kind == VERDICT_UNFINISHED;
    vt_buffer text = {0};
    vt_buffer_printf(&text, "%-7s %s", verdict_word(result->kind), result->script);
    if (!is_error) {
        vt_buffer_add(&text, " (");
        verdict_add_extent(result, &text);
        vt_buffer_add(&text, ")");
    }
    puts(vt_buffer_text(&text));
    fflush(stdout);
    vt_buffer_clear(&text);
    verdict_add_details(result, is_error ? "" : "        ", &text);
    fputs(vt_buffer_text(&text), is_error ? stderr : stdout);
    vt_buffer_free(&text);
}

/* Prints the verdict, counts it and frees it. `start` is when its check began, by os_seconds. */
static void add_verdict(check_summary *summary, const options *opts, verdict *result, double start)
{
    print_verdict(result);
    summary->counts[result->kind]++;
    summary->worst = result->kind > summary->worst ? result->kind : summary->worst;
    if (opts->junit)
        junit_add(&summary->tests, result, os_seconds() - start);
    if (opts->report)
        check_report_add(&summary->report, result);
    verdict_free(result);
}

/* Prints the tally and writes the files that were asked for. */
static exit_status write_summary(const check_summary *summary, const options *opts)
{
    vt_buffer tally = {0};
    verdict_add_tally(summary->counts, &tally);
    puts(vt_buffer_text(&tally));
    vt_buffer_free(&tally);

    static const exit_status statuses[VERDICT_KIND_COUNT] = {
        [VERDICT_UNFINISHED] = STATUS_UNAVAILABLE,
        [VERDICT_FAILED] = STATUS_DIFFERS,
        [VERDICT_BROKEN] = STATUS_BAD_INPUT,
    };
    exit_status status = statuses[summary->worst];
    vt_error error;
    if (opts->report && !check_report_save(&summary->report, opts->report, &error))
        status = fail_with(STATUS_BAD_INPUT, &error);
    else if (opts->report)
        printf("The report is %s/index.html\n", opts->report);
    if (opts->junit && !(vt_folder_create_for(opts->junit, &error) &&
                         junit_save(&summary->tests, opts->junit, &error)))
        status = fail_with(STATUS_BAD_INPUT, &error);
    return status;
}

/* Writes the summary, unless the command was interrupted, and frees it. */
static exit_status finish(check_summary *summary, const options *opts)
{
    exit_status status = os_interrupted() ? STATUS_BAD_INPUT : write_summary(summary, opts);
    check_report_free(&summary->report);
    junit_free(&summary->tests);
    return status;
}

exit_status vantage_diff(const options *opts)
{
    check_summary summary = {0};
    double start = os_seconds();
    verdict result;
    trace_diff(opts->files.items[0], opts->files.items[1], opts->tolerances, &result);
    add_verdict(&summary, opts, &result, start);
    return finish(&summary, opts);
}

exit_status vantage_check(const options *opts)
{
    vt_error error;
    path_list scripts = {0};
    for (size_t i = 0; i < opts->files.count; i++) {
        if (!path_list_add_scripts(&scripts, opts->files.items[i], &error)) {
            path_list_free(&scripts);
            return fail_with(STATUS_BAD_INPUT, &error);
        }
    }
    offscreen_renderer offscreen = {opts->quality};
    progress_line progress;
    check_setup setup = {
        .overrides = tuning_of(opts),
        .tolerances = opts->tolerances,
        .picture_share = opts->picture_tolerance,
        .limits = opts->limits,
        .update = opts->update,
        .as_recorded = opts->as_recorded,
        .keep_pictures = opts->report != NULL,
        .screenshots = {opts->no_pictures ? NULL : offscreen_renderer_draw, &offscreen},
        .progress = progress_begin(&progress)};
    check_summary summary = {0};
    for (size_t i = 0; i < scripts.count && !os_interrupted(); i++) {
        double start = os_seconds();
        verdict result;
        check_script(scripts.paths[i], &setup, &result);
        progress_erase(&progress);
        add_verdict(&summary, opts, &result, start);
    }
    offscreen_renderer_close(&offscreen);
    path_list_free(&scripts);
    return finish(&summary, opts);
}
