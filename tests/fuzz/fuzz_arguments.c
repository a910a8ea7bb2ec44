/* A command line, given one word to a line, is refused or has each number within its flag's range.
 * Its --set and --vary are then tried on the game's settings. No file is opened. */
#include "app/flags.h"
#include "fuzz/target.h"
#include "game/game.h"
#include "runner/fit/variables.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_WORDS = 64
};

static void require_numbers_in_range(const options *opts)
{
    options unset;
    options_parse(&unset, 0, NULL, NULL);
    for (const flag_spec *flag = flag_specs; flag->name; flag++) {
        if (flag->kind != FLAG_INTEGER && flag->kind != FLAG_NUMBER)
            continue;
        const void *fields[] = {(const char *)opts + flag->offset,
                                (const char *)&unset + flag->offset};
        double values[2];
        for (size_t i = 0; i < 2; i++)
            values[i] =
                flag->kind == FLAG_INTEGER ? *(const int *)fields[i] : *(const double *)fields[i];
        require(values[0] == values[1] || (values[0] >= flag->min && values[0] <= flag->max),
                flag->name);
    }
}

/* Each end of each range must be a value that its setting takes. */
static void require_searchable(const fit_variables *variables, vt_settings *settings)
{
    double ends[2][SEARCH_MAX_AXES];
    for (size_t i = 0; i < variables->axis_count; i++) {
        search_axis axis = variables->axes[i];
        require(isfinite(axis.high - axis.low) && axis.low < axis.high && axis.low <= axis.start &&
                    axis.start <= axis.high,
                "a range is finite, not empty, and holds its start");
        ends[0][i] = axis.low;
        ends[1][i] = axis.high;
    }
    for (size_t end = 0; end < 2; end++) {
        fit_values values;
        fit_variables_format(variables, ends[end], &values);
        for (size_t i = 0; i < variables->count; i++) {
            vt_error error = {0};
            require(vt_settings_set(settings, variables->items[i].key, values.of[i], &error) ==
                        VT_OK,
                    error.message);
        }
    }
}

static void try_settings(const options *opts)
{
    static vt_settings *defaults; /* slow to make, and never changed */
    if (!defaults)
        defaults = game_settings_create();

    vt_error error = {0};
    vt_settings *settings = vt_settings_clone(defaults);
    tuning sets = {.sets = opts->assignments.items, .set_count = opts->assignments.count};
    fit_variables variables = {0};
    bool ok = tuning_apply(settings, &sets, NULL, &error);
    for (size_t i = 0; ok && i < opts->varied.count; i++)
        ok = fit_variables_add(&variables, opts->varied.items[i], settings, &error);
    if (ok)
        require_searchable(&variables, settings);
    else
        require_good_cause(&error);
    vt_settings_destroy(settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = vt_span_clone((vt_span){(const char *)bytes, size});
    require(text, "out of memory");
    const char *words[MAX_WORDS] = {"vantage"};
    int count = 1;
    for (char *word = text, *end; count < MAX_WORDS && (end = strchr(word, '\n')); word = end + 1) {
        *end = '\0';
        words[count++] = word;
    }

    vt_error error = {0};
    options opts;
    if (options_parse(&opts, count, words, &error)) {
        require_numbers_in_range(&opts);
        if (opts.assignments.count + opts.varied.count > 0) /* copying the settings is slow */
            try_settings(&opts);
    } else {
        require_good_cause(&error);
    }
    options_free(&opts);
    free(text);
    return 0;
}
