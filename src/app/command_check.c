/* `vantage check`: compares scripts, or folders of them, with their references. */
#include "app/headless.h"
#include "app/interrupt.h"
#include "app/offscreen_renderer.h"
#include "app/paths.h"
#include "app/wall_clock.h"
#include "capture/check_report.h"
#include "capture/junit.h"
#include "capture/path_list.h"
#include "runner/check.h"

#include <stdio.h>

typedef struct session {
    const options *opts;
    check_setup setup;
    progress_line progress;
    check_report report;
    junit results;
    size_t counts[VERDICT_KIND_COUNT];
} session;

static double given_or(double flag, double usual)
{
    return flag >= 0 ? flag : usual;
}

static check_setup setup_from(const options *opts, offscreen_renderer *pictures)
{
    trace_tolerances usual = trace_usual_tolerances();
    return (check_setup){
        .overrides = tuning_of(opts),
        .tolerances = {given_or(opts->tolerance, usual.length),
                       given_or(opts->angle_tolerance, usual.angle)},
        .picture_share = given_or(opts->picture_tolerance, PICTURE_USUAL_SHARE),
        .update = opts->update,
        .keep_pictures = opts->report != NULL,
        .screenshots =
            opts->no_pictures ? (screenshot_source){0} : offscreen_renderer_source(pictures),
    };
}

/* What differs is a result; what could not be checked is an error. */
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

static void check_one(session *all, const char *path)
{
    double start = wall_clock();
    verdict result;
    check_script(path, &all->setup, &result);
    progress_erase(&all->progress);
    print_verdict(&result);
    all->counts[result.kind]++;
    if (all->opts->junit)
        junit_add(&all->results, &result, wall_clock() - start);
    if (all->opts->report)
        check_report_add(&all->report, &result);
    verdict_free(&result);
}

static exit_status status_of(const size_t counts[VERDICT_KIND_COUNT])
{
    if (counts[VERDICT_BROKEN] > 0)
        return STATUS_BAD_INPUT;
    if (counts[VERDICT_FAILED] > 0)
        return STATUS_DIFFERS;
    return counts[VERDICT_UNFINISHED] > 0 ? STATUS_UNAVAILABLE : STATUS_FINE;
}

static exit_status conclude(const session *all)
{
    const options *opts = all->opts;
    vt_buffer tally = {0};
    verdict_add_tally(all->counts, &tally);
    puts(vt_buffer_text(&tally));
    vt_buffer_free(&tally);

    /* The report goes first, because the JUnit file is often asked for inside its folder. */
    exit_status status = status_of(all->counts);
    vt_error error;
    if (opts->report && !check_report_save(&all->report, opts->report, &error))
        status = fail_with(STATUS_BAD_INPUT, &error);
    else if (opts->report)
        printf("The report is %s/index.html\n", opts->report);
    if (opts->junit &&
        !(make_folder_for(opts->junit, &error) && junit_save(&all->results, opts->junit, &error)))
        status = fail_with(STATUS_BAD_INPUT, &error);
    return status;
}

static exit_status check_all(const options *opts, const path_list *scripts,
                             offscreen_renderer *pictures)
{
    session all = {.opts = opts, .setup = setup_from(opts, pictures)};
    all.setup.progress = headless_begin(&all.progress);
    for (size_t i = 0; i < scripts->count && !interrupt_requested(); i++)
        check_one(&all, scripts->paths[i]);
    exit_status status = interrupt_requested() ? STATUS_BAD_INPUT : conclude(&all);
    check_report_free(&all.report);
    junit_free(&all.results);
    return status;
}

exit_status vantage_check(const options *opts)
{
    vt_error error;
    path_list scripts = {0};
    offscreen_renderer *pictures = offscreen_renderer_create(opts->quality);
    bool ready = pictures || vt_fail(&error, "out of memory");
    for (size_t i = 0; ready && i < opts->files.count; i++)
        ready = path_list_add_scripts(&scripts, opts->files.items[i], &error);
    exit_status status =
        ready ? check_all(opts, &scripts, pictures) : fail_with(STATUS_BAD_INPUT, &error);
    offscreen_renderer_destroy(pictures);
    path_list_free(&scripts);
    return ready ? headless_end(status) : status;
}
