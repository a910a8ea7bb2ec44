/* `vantage audit`: bots play a level, and the camera's faults are reported. */
#include "app/commands.h"
#include "app/offscreen_renderer.h"
#include "audit/report.h"
#include "capture/markup.h"

enum {
    PRINTED_FINDINGS = 20
};

static bool show_progress(void *line, const char *step, double share, vt_error *error)
{
    return progress_show(line, step, share, error);
}

static bool write_report(audit *run, const options *opts, const char *failures, vt_error *error)
{
    vt_buffer flags = {0};
    const word_list map_name = {(const char *[]){opts->map}, opts->map != NULL};
    const struct {
        const char *name;
        const word_list *values;
    } repeated[] = {
        {"--map", &map_name}, {"--preset", &opts->presets}, {"--set", &opts->assignments}};
    for (size_t i = 0; i < VT_COUNT_OF(repeated); i++) {
        for (size_t value = 0; value < repeated[i].values->count; value++) {
            os_add_shell_word(&flags, repeated[i].name);
            os_add_shell_word(&flags, repeated[i].values->items[value]);
        }
    }
    offscreen_renderer offscreen = {opts->quality ? opts->quality : RENDER_QUALITY_LOW};
    audit_page page = {opts->report,
                       failures,
                       vt_buffer_text(&flags),
                       {opts->no_pictures ? NULL : offscreen_renderer_draw, &offscreen}};
    bool ok =
        audit_write_captures(run, opts->report, error) && audit_report_save(run, &page, error);
    progress_erase(run->setup.context);
    if (page.no_pictures.message[0])
        fprintf(stderr, "The report has no pictures: %s\n", page.no_pictures.message);
    offscreen_renderer_close(&offscreen);
    vt_buffer_free(&flags);
    return ok;
}

static bool figures_are_printed(const options *opts)
{
    return opts->figures && strcmp(opts->figures, "-") == 0;
}

static bool write_figures(const audit *run, const options *opts, vt_error *error)
{
    vt_buffer json = {0};
    audit_add_json(run, &json);
    if (figures_are_printed(opts))
        fputs(vt_buffer_text(&json), stdout);
    bool ok = figures_are_printed(opts) || markup_save(&json, opts->figures, error);
    vt_buffer_free(&json);
    return ok;
}

/* Before any play, so that a bad path does not waste it. */
static bool make_folders(const options *opts, vt_error *error)
{
    return (!opts->report || vt_folder_create(opts->report, error)) &&
           (!opts->junit || vt_folder_create_for(opts->junit, error)) &&
           (!opts->figures || figures_are_printed(opts) ||
            vt_folder_create_for(opts->figures, error));
}

static exit_status report_audit(audit *run, const options *opts, double start)
{
    vt_error error = {0};
    vt_buffer failures = {0};
    vt_buffer notes = {0};
    bool has_limits = limits_count(&opts->limits) > 0;
    size_t exceeded = limits_judge(&opts->limits, &run->figures, "audit", &failures, &notes);
    const char *reasons = vt_buffer_text(&failures);
    bool ok = (!opts->report || write_report(run, opts, reasons, &error)) &&
              (!opts->figures || write_figures(run, opts, &error)) &&
              (!opts->junit || audit_junit_save(run, reasons, !has_limits, os_seconds() - start,
                                                opts->junit, &error));
    vt_buffer text = {0};
    audit_add_summary(run, &text);
    audit_add_findings(run, PRINTED_FINDINGS, &text);
    if (ok && opts->report)
        vt_buffer_printf(&text, "The report is %s/index.html\n", opts->report);
    else if (!opts->report && run->findings.count > 0)
        vt_buffer_add(&text, "--report DIR writes a capture of each, and a map of them.\n");
    fputs(vt_buffer_text(&text), figures_are_printed(opts) ? stderr : stdout);
    fflush(stdout);
    fprintf(stderr, "%s%s", vt_buffer_text(&notes), reasons);
    vt_buffer_free(&text);
    vt_buffer_free(&notes);
    vt_buffer_free(&failures);
    if (!ok)
        return fail_with(STATUS_BAD_INPUT, &error);
    return (has_limits ? exceeded : run->findings.count) > 0 ? STATUS_DIFFERS : STATUS_FINE;
}

exit_status vantage_audit(const options *opts)
{
    double start = os_seconds();
    progress_line progress;
    progress_begin(&progress);
    audit_setup setup = {map_to_play(opts),    tuning_of(opts), opts->mode,    opts->minutes,
                         (uint32_t)opts->seed, opts->jobs,      show_progress, &progress};
    audit run;
    vt_error error = {0};
    bool opened = audit_open(&run, &setup, &error);
    fputs(vt_buffer_text(&run.notices), stderr);
    bool played = opened && make_folders(opts, &error) && audit_play(&run, &error);
    progress_erase(&progress);
    exit_status status =
        played ? report_audit(&run, opts, start) : fail_with(STATUS_BAD_INPUT, &error);
    audit_close(&run);
    return status;
}
