#include "runner/fit/output.h"

#include "capture/markup.h"
#include "game/report.h"
#include "text/file.h"

#include <string.h>

static bool is_among(const char *path, const char *const *others, size_t count)
{
    vt_file_info file = vt_os_file_info(path);
    for (size_t i = 0; file.kind == VT_FILE_REGULAR && others && i < count; i++) {
        vt_file_info other = vt_os_file_info(others[i]);
        if (other.volume == file.volume && other.id == file.id)
            return true;
    }
    return false;
}

bool fit_check_preset_path(const script_fit_setup *setup, vt_error *error)
{
    const char *path = setup->preset_path;
    vt_file_kind kind = vt_os_file_info(path).kind;
    vt_preset *existing = kind == VT_FILE_REGULAR ? vt_preset_load(path, NULL) : NULL;
    bool is_map =
        map_is_map_document(existing) || (kind == VT_FILE_REGULAR && map_is_mesh_file(path));
    vt_preset_destroy(existing);
    if (kind == VT_FILE_FOLDER)
        return vt_fail(error, "%s: --out takes a file, and this is a folder", path);
    if (is_map || is_among(path, setup->scripts, setup->script_count) ||
        is_among(path, setup->traces, setup->script_count))
        return vt_fail(error, "%s: --out would replace this %s with a preset", path,
                       is_map ? "map" : "input");
    return true;
}

typedef struct preset_writer {
    const script_fit *fit;
    vt_preset *document;
    const vt_settings *given; /* by the overrides */
    bool failed;
} preset_writer;

static void write_key(preset_writer *writer, const char *key, const char *value)
{
    const char *dot = strrchr(key, '.');
    char section[VT_KEY_SIZE];
    vt_span_copy(section, sizeof section, (vt_span){key, (size_t)(dot - key)});
    writer->failed |= vt_preset_set(writer->document, section, dot + 1, value) != VT_OK;
}

static bool is_camera_key(const char *key)
{
    static const char *const of_player[] = {"bind", "input", NULL};
    return !game_is_world_key(key) &&
           vt_span_choice((vt_span){key, strcspn(key, ".")}, of_player) < 0;
}

/* A setting that differs between the scripts stays each one's own, so that the preset gives what
 * was measured. So do a script's bodies and controls, which say nothing of the feel. */
static void write_if_shared(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    preset_writer *writer = context;
    const script_fit *fit = writer->fit;
    char first[VT_VALUE_SIZE];
    char value[VT_VALUE_SIZE];
    if (!is_camera_key(key) && (vt_settings_get(writer->given, key, value, sizeof value) != VT_OK ||
                                strcmp(value, after) != 0))
        return;
    vt_settings_get(game_player(fit->scripts[0].opening->sim, 0).settings, key, first,
                    sizeof first);
    for (size_t i = 0; i < fit->setup->script_count; i++) {
        for (int player = 0; player < fit->scripts[i].figures.players; player++) {
            const vt_settings *settings =
                game_player(fit->scripts[i].opening->sim, player).settings;
            vt_settings_get(settings, key, value, sizeof value);
            if (strcmp(value, first) != 0)
                return;
        }
    }
    write_key(writer, key, after);
}

bool fit_save_preset(const script_fit *fit, vt_error *error)
{
    const script_fit_setup *setup = fit->setup;
    const char *path = setup->preset_path;
    vt_error_set(error, "%s: out of memory", path);
    bool edits = is_among(path, setup->overrides.presets, setup->overrides.preset_count);
    preset_writer writer = {fit, edits ? vt_preset_load(path, error) : vt_preset_create(path)};
    if (!writer.document)
        return false;
    /* Against each script's map, since one may give a setting that another lacks. */
    for (size_t i = 0; i < setup->script_count; i++) {
        const playback *opening = fit->scripts[i].opening;
        vt_settings *given = tuning_copy(opening->base, error);
        writer.given = given;
        writer.failed |= !given || !tuning_apply(given, &setup->overrides, NULL, error);
        vt_settings_diff(opening->base, game_player(opening->sim, 0).settings, write_if_shared,
                         &writer);
        vt_settings_destroy(given);
    }
    for (size_t i = 0; i < fit->variables.count; i++)
        write_key(&writer, fit->variables.items[i].key, fit->result.values.of[i]);
    bool saved = !writer.failed && vt_folder_create_for(path, error) &&
                 vt_preset_save(writer.document, path, error) == VT_OK;
    vt_preset_destroy(writer.document);
    return saved;
}

static bool has_limits(const script_fit *fit)
{
    size_t count = 0;
    for (size_t i = 0; i < fit->setup->script_count; i++)
        count += limits_count(&fit->actions[i].limits);
    return count > 0;
}

void fit_add_summary(const script_fit *fit, vt_buffer *out)
{
    for (size_t i = 0; i < fit->setup->script_count; i++) {
        const fitted_script *fitted = &fit->scripts[i];
        vt_buffer_printf(out, "%s, %s s\n", fitted->figures.script,
                         vt_format_fixed(fitted->figures.seconds, 1).text);
        feel_comparison_add_figures(&fitted->figures, "before", "after", out);
        vt_buffer_add(out, "\n");
        if (fitted->target) {
            target_path_add_table(fitted->target, fitted->gaps[0], fitted->gaps[1], out);
            vt_buffer_add(out, "\n");
        }
    }
    fit_list_values(&fit->variables, &fit->result.values, out);
    vt_buffer_printf(out, "%s\n", vt_buffer_text(&fit->result.notes));
    if (fit->exceeded.length > 0)
        vt_buffer_printf(out, "No trial met the limits.\n%sThe nearest leaves:\n%s\n",
                         vt_buffer_text(&fit->result.conflicts), fit->exceeded.text);
    else if (has_limits(fit))
        vt_buffer_add(out, "Every limit holds.\n");
    vt_buffer_printf(out, "Wrote %s after %zu trial%s.\n", fit->setup->preset_path,
                     fit->result.trials, fit->result.trials == 1 ? "" : "s");
}

static void add_result_section(const script_fit *fit, vt_buffer *page)
{
    vt_buffer_add(page, "<section><h2>Result</h2>");
    if (fit->exceeded.length > 0)
        vt_buffer_add(page, "<p class=bad>No trial met the limits. These values came nearest.</p>");
    else if (has_limits(fit))
        vt_buffer_add(page, "<p class=good>Every limit holds.</p>");
    markup_add_list(page, "reasons", vt_buffer_text(&fit->result.conflicts));
    markup_add_list(page, "reasons", vt_buffer_text(&fit->exceeded));
    markup_add_list(page, "keys", vt_buffer_text(&fit->scripts[0].figures.changed_keys));
    markup_add_list(page, "notes", vt_buffer_text(&fit->result.notes));
    markup_add_list(page, "notes", vt_buffer_text(&fit->notices));
    vt_buffer_add(page, "</section>\n");
}

bool fit_save_report(const script_fit *fit, const char *folder, vt_error *error)
{
    vt_buffer page = {0};
    markup_begin_page(&page, "Settings fitted");
    markup_printf(&page, "<p>Saved as %s</p>\n", fit->setup->preset_path);
    add_result_section(fit, &page);
    for (size_t i = 0; i < fit->setup->script_count; i++) {
        const fitted_script *fitted = &fit->scripts[i];
        markup_printf(&page, "<h3>%s, %s s</h3>\n", fitted->figures.script,
                      vt_format_fixed(fitted->figures.seconds, 1).text);
        if (fitted->target)
            target_path_add_section(fitted->target, fitted->gaps[0], fitted->gaps[1], &page);
        feel_comparison_add_sections(&fitted->figures, &page);
    }
    bool saved = markup_save_page(&page, folder, error);
    vt_buffer_free(&page);
    return saved;
}
