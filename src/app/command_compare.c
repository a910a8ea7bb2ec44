/* `vantage compare`: films one script with two presets and prints their feel figures. */
#include "app/headless.h"
#include "runner/compare.h"

#include <stdio.h>
#include <stdlib.h>

static bool present(const feel_comparison *result, const char *folder, vt_error *error)
{
    vt_buffer table = {0};
    feel_comparison_add_table(result, &table);
    fputs(vt_buffer_text(&table), stdout);
    vt_buffer_free(&table);
    if (!folder)
        return true;
    if (!feel_comparison_save_report(result, folder, error))
        return false;
    printf("\nThe report is %s/index.html\n", folder);
    return true;
}

exit_status vantage_compare(const options *opts)
{
    const char **files = opts->files.items;
    progress_line progress;
    compare_setup setup = {.script = files[0],
                           .presets = {files[1], files[2]},
                           .overrides = tuning_of(opts),
                           .fps = opts->fps,
                           .progress = headless_begin(&progress)};
    vt_error error;
    vt_buffer notices = {0};
    feel_comparison *result = calloc(1, sizeof *result);
    bool done = result ? compare_tunings(&setup, result, &notices, &error)
                       : vt_fail(&error, "out of memory");
    progress_erase(&progress);
    fputs(vt_buffer_text(&notices), stderr);
    done = done && present(result, opts->report, &error);
    if (result)
        vt_buffer_free(&result->changed_keys);
    free(result);
    vt_buffer_free(&notices);
    return headless_end(done ? STATUS_FINE : fail_with(STATUS_BAD_INPUT, &error));
}
