#include "runner/opening.h"

#include "capture/script.h"
#include "game/report.h"
#include "runner/take.h"
#include "runner/tuning.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

void opening_add_lines(vt_buffer *text, int64_t time, vt_span lines)
{
    vt_number_text stamp = script_format_time(time);
    for (vt_span line; vt_next_line(&lines, &line);) {
        vt_buffer_add(text, stamp.text);
        vt_buffer_add(text, " ");
        vt_buffer_add_span(text, line);
        vt_buffer_add(text, "\n");
    }
}

/* Both are absolute, with no links or dots in them. */
static void add_relative_path(vt_buffer *path, const char *folder, const char *file)
{
    size_t shared = 0; /* up to the slash after the last folder that they share */
    for (size_t i = 0; file[i] && (i == 0 || folder[i - 1]); i++) {
        if (file[i] == '/' && (folder[i] == '/' || folder[i] == '\0'))
            shared = i;
        if (file[i] != folder[i])
            break;
    }
    for (const char *rest = folder + shared; *rest; rest++)
        if (rest[0] == '/' && rest[1])
            vt_buffer_add(path, "../");
    vt_buffer_add(path, file + shared + 1);
}

/* A preset that cannot be read now is left out: its values are among the settings anyway. */
static bool keep_preset(const opening_setup *setup, const char *preset, script_header *header)
{
    char *beside = vt_path_beside(setup->path, ".");
    char *folder = beside ? realpath(beside, NULL) : NULL;
    char *file = realpath(preset, NULL);
    vt_preset *document = folder && file ? vt_preset_load(file, NULL) : NULL;
    vt_settings *trial = document ? vt_settings_clone(setup->base) : NULL;
    bool usable = trial && tuning_apply_preset(trial, document, NULL, NULL);
    char *text = usable ? vt_preset_text(document) : NULL;
    bool kept = true;
    if (text && header->preset_count < SCRIPT_MAX_PRESETS) {
        vt_buffer name = {0};
        add_relative_path(&name, folder, file);
        kept = script_file_keep(&header->presets[header->preset_count++], vt_buffer_text(&name),
                                vt_span_of(text));
        vt_buffer_free(&name);
    }
    free(text);
    vt_settings_destroy(trial);
    vt_preset_destroy(document);
    free(file);
    free(folder);
    free(beside);
    return kept;
}

static int window_side(int pixels)
{
    if (pixels < 1)
        return 1;
    return pixels < SCRIPT_MAX_SIDE ? pixels : SCRIPT_MAX_SIDE;
}

static bool write_header(const opening_setup *setup, vt_buffer *text)
{
    game_report report = game_get_report(setup->scene);
    const map *level = world_map(report.world);
    script_header header = script_header_defaults();
    header.is_recording = true;
    header.width = window_side(report.width);
    header.height = window_side(report.height);
    header.players = report.player_count;
    header.seed = setup->seed;
    bool kept =
        script_file_keep(&header.map, vt_path_name(setup->map_name), vt_span_of(level->text));
    if (kept && level->heightmap.bytes)
        kept = script_file_keep(&header.heightmap, level->heightmap_name,
                                (vt_span){level->heightmap.bytes, level->heightmap.size});
    for (size_t i = 0; kept && i < setup->preset_count; i++)
        kept = keep_preset(setup, setup->presets[i], &header);
    if (kept)
        script_header_write(&header, text);
    script_header_free(&header);
    return kept;
}

typedef struct set_writer {
    command_sink sink;
    int player;
} set_writer;

static void write_set(const set_writer *writer, const char *key, const char *value)
{
    command cmd = command_named(COMMAND_SET, key);
    cmd.player = writer->player;
    cmd.text = value;
    writer->sink.take(writer->sink.context, &cmd);
}

static void write_change(void *writer, const char *key, const char *before, const char *after)
{
    (void)before;
    write_set(writer, key, after);
}

static void write_removal(void *writer, const char *key, const char *before, const char *after)
{
    (void)before;
    const char *dot = strrchr(key, '.');
    if (dot && strcmp(dot, ".removed") == 0)
        write_set(writer, key, after);
}

static void write_section(const set_writer *writer, vt_section section)
{
    for (size_t i = 0; i < section.table->row_count; i++) {
        const vt_setting *row = &section.table->rows[i];
        char key[VT_KEY_SIZE];
        char value[VT_VALUE_SIZE];
        snprintf(key, sizeof key, "%s.%s", section.name, row->key);
        vt_setting_format(row, section.values, value, sizeof value);
        write_set(writer, key, value);
    }
}

/* Every value, not only the changed ones, so that later defaults do not reach the recording. */
static void write_settings(const opening_setup *setup, command_sink sink)
{
    const vt_settings *first = game_player(setup->scene, 0).settings;
    set_writer writer = {sink, 0};
    vt_settings_diff(setup->base, first, write_removal, &writer);
    for (size_t i = 0; i < vt_settings_count(first); i++)
        write_section(&writer, vt_settings_at(first, i));
    for (int player = 1; player < game_get_report(setup->scene).player_count; player++) {
        writer.player = player + 1;
        vt_settings_diff(first, game_player(setup->scene, player).settings, write_change, &writer);
    }
}

bool opening_write(const opening_setup *setup, vt_buffer *text, vt_error *error)
{
    vt_buffer lines = {0};
    write_settings(setup, take_line_sink(&lines));
    game_describe(setup->scene, take_line_sink(&lines));
    vt_buffer_add(&lines, "start\n");
    bool written = write_header(setup, text) && !lines.failed;
    opening_add_lines(text, 0, vt_span_of(vt_buffer_text(&lines)));
    vt_buffer_free(&lines);
    return (written && !text->failed) || vt_fail(error, "%s: out of memory", setup->path);
}
