/* `vantage compare`: runs one script with two presets and prints their feel figures. */
#include "app/commands.h"
#include "runner/compare.h"

#include <stdlib.h>

exit_status vantage_compare(const options *opts)
{
    const char **files = opts->files.items;
    progress_line progress;
    compare_setup setup = {.script = files[0],
                           .presets = {files[1], files[2]},
                           .overrides = tuning_of(opts),
                           .fps = opts->fps,
                           .progress = progress_begin(&progress)};
    vt_error error = {.message = "out of memory"};
    vt_buffer text = {0};
    feel_comparison *result = calloc(1, sizeof *result);
    bool ok = result && compare_tunings(&setup, result, &text, &error);
    progress_erase(&progress);
    fputs(vt_buffer_text(&text), stderr);

    vt_buffer_clear(&text);
    if (ok)
        feel_comparison_add_table(result, &text);
    fputs(vt_buffer_text(&text), stdout);
    ok = ok && (!opts->report || feel_comparison_save_report(result, opts->report, &error));
    if (ok && opts->report)
        printf("\nThe report is %s/index.html\n", opts->report);
    if (result)
        vt_buffer_free(&result->changed_keys);
    free(result);
    vt_buffer_free(&text);
    return ok ? STATUS_FINE : fail_with(STATUS_BAD_INPUT, &error);
}
