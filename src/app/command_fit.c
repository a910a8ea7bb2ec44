/* `vantage fit`: finds settings for a wanted feel and writes them as a preset. */
#include "app/commands.h"
#include "runner/fit/output.h"

static bool show_progress(void *line, double share, vt_error *error)
{
    return progress_show(line, "fit", share, error);
}

/* Adds what the flags ask for, which the parser has left as text. */
static bool read_goal(const options *opts, script_fit_setup *setup, vt_error *error)
{
    static const char *const axes_names[] = {[VT_Y_UP_RIGHT_HANDED] = "godot",
                                             [VT_Y_UP_LEFT_HANDED] = "unity",
                                             [VT_Z_UP_LEFT_HANDED] = "unreal",
                                             [VT_LIBRARY_AXES] = "vantage",
                                             NULL};
    if (!opts->out)
        return vt_fail(error, "'fit' needs --out FILE, the preset to write");
    if (opts->varied.count == 0)
        return vt_fail(error, "'fit' needs --vary KEY for each setting that may change");
    if (opts->matched.count > 0 && opts->minimise)
        return vt_fail(error, "give --match or --minimise, not both");
    if (opts->matched.count > 0 && opts->matched.count != opts->files.count)
        return vt_fail(error, "give --match once for each script, in their order");
    if (opts->matched.count == 0 && (opts->axes || opts->match_start != 0))
        return vt_fail(error, "%s needs --match", opts->axes ? "--axes" : "--match-start");

    int axes = opts->axes ? vt_span_choice(vt_span_of(opts->axes), axes_names) : VT_LIBRARY_AXES;
    if (axes < 0)
        return vt_fail(error, "--axes: '%.*s' is not one of unity, unreal, godot or vantage",
                       VT_SPAN_ARG(vt_span_of(opts->axes)));
    setup->axes = (vt_axes)axes;
    setup->traces = opts->matched.count > 0 ? opts->matched.items : NULL;
    setup->minimises = opts->minimise != NULL;
    return !opts->minimise ||
           feel_figure_parse(vt_span_of(opts->minimise), &setup->minimised, error) ||
           vt_fail_at(error, "--minimise", 0);
}

exit_status vantage_fit(const options *opts)
{
    progress_line progress;
    progress_begin(&progress);
    script_fit_setup setup = {.scripts = opts->files.items,
                              .script_count = opts->files.count,
                              .overrides = tuning_of(opts),
                              .fps = opts->fps,
                              .varied = opts->varied.items,
                              .varied_count = opts->varied.count,
                              .limits = opts->limits,
                              .trace_start = opts->match_start,
                              .preset_path = opts->out,
                              .jobs = opts->jobs,
                              .progress = show_progress,
                              .progress_context = &progress};
    vt_error error = {0};
    if (!read_goal(opts, &setup, &error)) {
        fprintf(stderr, "vantage: %s\nSee 'vantage fit --help'.\n", error.message);
        return STATUS_BAD_INPUT;
    }
    script_fit fit = {0};
    bool ok = fit_check_preset_path(&setup, &error) && script_fit_run(&fit, &setup, &error);
    progress_erase(&progress);
    fputs(vt_buffer_text(&fit.notices), stderr);

    vt_buffer summary = {0};
    ok = ok && fit_save_preset(&fit, &error);
    if (ok)
        fit_add_summary(&fit, &summary);
    fputs(vt_buffer_text(&summary), stdout);
    ok = ok && (!opts->report || fit_save_report(&fit, opts->report, &error));
    if (ok && opts->report)
        printf("The report is %s/index.html\n", opts->report);
    exit_status status = fit.exceeded.length > 0 ? STATUS_DIFFERS : STATUS_FINE;
    vt_buffer_free(&summary);
    script_fit_free(&fit);
    return ok ? status : fail_with(STATUS_BAD_INPUT, &error);
}
