/* `vantage check`: compares scripts, or folders of them, with their references. */
#include "app/commands.h"
#include "app/offscreen_renderer.h"
#include "capture/check_report.h"
#include "capture/junit.h"
#include "capture/path_list.h"
#include "runner/check.h"

#include <stdio.h>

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

/* Prints the tally and writes the files that were asked for. False if one could not be written. */
static bool write_summary(const options *opts, const size_t counts[VERDICT_KIND_COUNT],
                          const check_report *report, const junit *results)
{
    vt_buffer tally = {0};
    verdict_add_tally(counts, &tally);
    puts(vt_buffer_text(&tally));
    vt_buffer_free(&tally);

    exit_status status = STATUS_FINE;
    vt_error error;
    if (opts->report && !check_report_save(report, opts->report, &error))
        status = fail_with(STATUS_BAD_INPUT, &error);
    else if (opts->report)
        printf("The report is %s/index.html\n", opts->report);
    if (opts->junit &&
        !(vt_folder_create_for(opts->junit, &error) && junit_save(results, opts->junit, &error)))
        status = fail_with(STATUS_BAD_INPUT, &error);
    return status == STATUS_FINE;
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
        .update = opts->update,
        .keep_pictures = opts->report != NULL,
        .screenshots = {opts->no_pictures ? NULL : offscreen_renderer_draw, &offscreen},
        .progress = progress_begin(&progress)};
    check_report report = {0};
    junit results = {0};
    size_t counts[VERDICT_KIND_COUNT] = {0};
    verdict_kind worst = VERDICT_PASSED;
    for (size_t i = 0; i < scripts.count && !os_interrupted(); i++) {
        double start = os_seconds();
        verdict result;
        check_script(scripts.paths[i], &setup, &result);
        progress_erase(&progress);
        print_verdict(&result);
        counts[result.kind]++;
        worst = result.kind > worst ? result.kind : worst;
        if (opts->junit)
            junit_add(&results, &result, os_seconds() - start);
        if (opts->report)
            check_report_add(&report, &result);
        verdict_free(&result);
    }
    bool finished = !os_interrupted() && write_summary(opts, counts, &report, &results);
    check_report_free(&report);
    junit_free(&results);
    offscreen_renderer_close(&offscreen);
    path_list_free(&scripts);

    static const exit_status statuses[VERDICT_KIND_COUNT] = {
        [VERDICT_UNFINISHED] = STATUS_UNAVAILABLE,
        [VERDICT_FAILED] = STATUS_DIFFERS,
        [VERDICT_BROKEN] = STATUS_BAD_INPUT,
    };
    return finished ? statuses[worst] : STATUS_BAD_INPUT;
}
