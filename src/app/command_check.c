/* `vantage check`: compares scripts, or folders of them, with their references. */
#include "app/headless.h"
#include "app/interrupt.h"
#include "app/studio.h"
#include "capture/check_report.h"
#include "capture/junit.h"
#include "capture/script_list.h"
#include "runner/check.h"

#include <stdio.h>

typedef struct session {
    const options *options;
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

static check_setup setup_from(const options *options, studio *pictures)
{
    trace_tolerances usual = trace_usual_tolerances();
    return (check_setup){
        .overrides = tuning_of(options),
        .tolerances = {given_or(options->tolerance, usual.length),
                       given_or(options->angle_tolerance, usual.angle)},
        .picture_share = given_or(options->picture_tolerance, PICTURE_USUAL_SHARE),
        .update = options->update,
        .keep_pictures = options->report != NULL,
        .painter = options->no_pictures ? (painter){0} : studio_painter(pictures),
    };
}

/* What differs is a result; what could not be checked is an error. */
static void print_verdict(const verdict *found)
{
    bool is_error = found->kind == VERDICT_BROKEN || found->kind == VERDICT_UNFINISHED;
    vt_buffer text = {0};
    vt_buffer_printf(&text, "%-7s %s", verdict_word(found->kind), found->script);
    if (!is_error) {
        vt_buffer_add(&text, " (");
        verdict_add_extent(found, &text);
        vt_buffer_add(&text, ")");
    }
    puts(vt_buffer_text(&text));
    fflush(stdout);
    vt_buffer_clear(&text);
    verdict_add_details(found, is_error ? "" : "        ", &text);
    fputs(vt_buffer_text(&text), is_error ? stderr : stdout);
    vt_buffer_free(&text);
}

static void check_one(session *all, const char *path)
{
    double start = wall_clock();
    verdict found;
    check_script(path, &all->setup, &found);
    progress_erase(&all->progress);
    print_verdict(&found);
    all->counts[found.kind]++;
    if (all->options->junit)
        junit_add(&all->results, &found, wall_clock() - start);
    if (all->options->report)
        check_report_add(&all->report, &found);
    verdict_free(&found);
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
    const options *options = all->options;
    vt_buffer tally = {0};
    verdict_add_tally(all->counts, &tally);
    puts(vt_buffer_text(&tally));
    vt_buffer_free(&tally);

    /* The report goes first, because the JUnit file is often asked for inside its folder. */
    exit_status status = status_of(all->counts);
    vt_error error;
    if (options->report && !check_report_save(&all->report, options->report, &error))
        status = fail_with(STATUS_BAD_INPUT, &error);
    else if (options->report)
        printf("The report is %s/index.html\n", options->report);
    if (options->junit && !junit_save(&all->results, options->junit, &error))
        status = fail_with(STATUS_BAD_INPUT, &error);
    return status;
}

static exit_status check_all(const options *options, const script_list *scripts, studio *pictures)
{
    session all = {.options = options, .setup = setup_from(options, pictures)};
    all.setup.progress = headless_begin(&all.progress);
    for (size_t i = 0; i < scripts->count && !interrupt_requested(); i++)
        check_one(&all, scripts->paths[i]);
    exit_status status = interrupt_requested() ? STATUS_BAD_INPUT : conclude(&all);
    check_report_free(&all.report);
    junit_free(&all.results);
    return status;
}

exit_status vantage_check(const options *options)
{
    vt_error error;
    script_list scripts = {0};
    studio *pictures = studio_create(options->quality);
    bool ready = pictures || vt_fail(&error, "out of memory");
    for (size_t i = 0; ready && i < options->files.count; i++)
        ready = script_list_add(&scripts, options->files.items[i], &error);
    exit_status status =
        ready ? check_all(options, &scripts, pictures) : fail_with(STATUS_BAD_INPUT, &error);
    studio_destroy(pictures);
    script_list_free(&scripts);
    return ready ? headless_end(status) : status;
}
