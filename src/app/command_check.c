/* `vantage check`: compares scripts, or folders of them, with their references. */
#include "app/headless.h"
#include "app/interrupt.h"
#include "app/paths.h"
#include "app/studio.h"
#include "app/wall_clock.h"
#include "capture/check_report.h"
#include "capture/junit.h"
#include "capture/script_list.h"
#include "runner/check.h"

#include <stdio.h>

typedef struct session {
    const options *asked;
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

static check_setup setup_from(const options *asked, studio *pictures)
{
    trace_tolerances usual = trace_usual_tolerances();
    return (check_setup){
        .overrides = tuning_of(asked),
        .tolerances = {given_or(asked->tolerance, usual.length),
                       given_or(asked->angle_tolerance, usual.angle)},
        .picture_share = given_or(asked->picture_tolerance, PICTURE_USUAL_SHARE),
        .update = asked->update,
        .keep_pictures = asked->report != NULL,
        .painter = asked->no_pictures ? (painter){0} : studio_painter(pictures),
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
    if (all->asked->junit)
        junit_add(&all->results, &found, wall_clock() - start);
    if (all->asked->report)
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
    const options *asked = all->asked;
    vt_buffer tally = {0};
    verdict_add_tally(all->counts, &tally);
    puts(vt_buffer_text(&tally));
    vt_buffer_free(&tally);

    /* The report goes first, because the JUnit file is often asked for inside its folder. */
    exit_status status = status_of(all->counts);
    vt_error error;
    if (asked->report && !check_report_save(&all->report, asked->report, &error))
        status = fail_with(STATUS_BAD_INPUT, &error);
    else if (asked->report)
        printf("The report is %s/index.html\n", asked->report);
    if (asked->junit &&
        !(make_folder_for(asked->junit, &error) && junit_save(&all->results, asked->junit, &error)))
        status = fail_with(STATUS_BAD_INPUT, &error);
    return status;
}

static exit_status check_all(const options *asked, const script_list *scripts, studio *pictures)
{
    session all = {.asked = asked, .setup = setup_from(asked, pictures)};
    all.setup.progress = headless_begin(&all.progress);
    for (size_t i = 0; i < scripts->count && !interrupt_requested(); i++)
        check_one(&all, scripts->paths[i]);
    exit_status status = interrupt_requested() ? STATUS_BAD_INPUT : conclude(&all);
    check_report_free(&all.report);
    junit_free(&all.results);
    return status;
}

exit_status vantage_check(const options *asked)
{
    vt_error error;
    script_list scripts = {0};
    studio *pictures = studio_create(asked->quality);
    bool ready = pictures || vt_fail(&error, "out of memory");
    for (size_t i = 0; ready && i < asked->files.count; i++)
        ready = script_list_add(&scripts, asked->files.items[i], &error);
    exit_status status =
        ready ? check_all(asked, &scripts, pictures) : fail_with(STATUS_BAD_INPUT, &error);
    studio_destroy(pictures);
    script_list_free(&scripts);
    return ready ? headless_end(status) : status;
}
