#include "runner/recorder.h"

#include "capture/script_rewrite.h"
#include "game/report.h"
#include "runner/command_log.h"
#include "runner/script_setup.h"
#include "text/file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Adds each of the lines with this time before it. */
static void add_timed_lines(vt_buffer *text, int64_t time, vt_span lines)
{
    vt_number_text stamp = script_format_time(time);
    for (vt_span line; vt_next_line(&lines, &line);) {
        vt_buffer_add(text, stamp.text);
        vt_buffer_add(text, " ");
        vt_buffer_add_span(text, line);
        vt_buffer_add(text, "\n");
    }
}

/* Copies a preset into the header. A shipped one, or a file that has gone, is left out, since the
 * `set` lines hold its values anyway. False, with the reason, if the file is not usable. */
static bool keep_preset(const preamble_setup *setup, const char *preset, script_header *header,
                        vt_error *error)
{
    vt_buffer name = {0};
    if (!vt_buffer_add_path_from(&name, setup->path, preset))
        return true;
    vt_preset *document = vt_preset_load(preset, error);
    vt_settings *trial = document ? tuning_copy(setup->base, error) : NULL;
    bool ok = trial && tuning_apply_preset(trial, document, NULL, error) &&
              (header->preset_count < SCRIPT_MAX_PRESETS ||
               vt_fail(error, "a recording names at most %d presets", SCRIPT_MAX_PRESETS));
    char *text = ok ? vt_preset_text(document) : NULL;
    ok = ok && ((text && script_file_keep(&header->presets[header->preset_count++],
                                          vt_buffer_text(&name), vt_span_of(text))) ||
                vt_fail(error, "out of memory"));
    if (!ok)
        vt_error_prepend(error, "Not recording, since a check could not follow the preset: ");
    free(text);
    vt_buffer_free(&name);
    vt_settings_destroy(trial);
    vt_preset_destroy(document);
    return ok;
}

static bool keep_map(const preamble_setup *setup, const map *level, script_header *header)
{
    vt_buffer name = {0};
    bool is_file = !tuning_is_shipped_map(setup->map_name);
    if (!is_file || !vt_buffer_add_path_from(&name, setup->path, setup->map_name))
        vt_buffer_add(&name, setup->map_name);
    /* A file must not be taken for the shipped map of its name. */
    bool is_ambiguous = is_file && tuning_is_shipped_map(vt_buffer_text(&name));
    char *spelt = vt_text_printf("%s%s", is_ambiguous ? "./" : "", vt_buffer_text(&name));
    bool kept = spelt && script_keep_map(header, spelt, level);
    free(spelt);
    vt_buffer_free(&name);
    return kept;
}

static int clamp_side(int pixels)
{
    if (pixels < 1)
        return 1;
    return pixels < SCRIPT_MAX_SIDE ? pixels : SCRIPT_MAX_SIDE;
}

/* Passes on only the commands that remove a section. */
static void write_removal(void *context, const command *cmd)
{
    const command_sink *sink = context;
    const char *dot = strrchr(cmd->name, '.');
    if (dot && strcmp(dot, ".removed") == 0)
        sink->take(sink->context, cmd);
}

/* Writes every value, so that a later change to a default does not alter the recording. */
static void write_settings(const preamble_setup *setup, command_sink sink)
{
    const vt_settings *first = game_player(setup->sim, 0).settings;
    tuning_send_changes(setup->base, first, 0, (command_sink){write_removal, &sink});
    for (size_t i = 0; i < vt_settings_count(first); i++) {
        vt_section section = vt_settings_at(first, i);
        for (size_t row = 0; row < section.table->row_count; row++) {
            char key[VT_KEY_SIZE];
            char value[VT_VALUE_SIZE];
            snprintf(key, sizeof key, "%s.%s", section.name, section.table->rows[row].key);
            vt_setting_format(&section.table->rows[row], section.values, value, sizeof value);
            command cmd = tuning_set_command(0, key, value);
            sink.take(sink.context, &cmd);
        }
    }
    for (int player = 1; player < game_get_report(setup->sim).player_count; player++)
        tuning_send_changes(first, game_player(setup->sim, player).settings, player + 1, sink);
}

bool recorder_write_preamble(const preamble_setup *setup, vt_buffer *text, vt_error *error)
{
    game_report report = game_get_report(setup->sim);
    const map *level = world_map(report.world);
    script_header header = script_header_defaults();
    header.is_recording = true;
    header.width = clamp_side(report.width);
    header.height = clamp_side(report.height);
    header.players = report.player_count;
    header.seed = setup->seed;
    if (setup->extras) {
        header.limits = setup->extras->limits;
        header.mark = setup->extras->mark;
    }
    bool ok = keep_map(setup, level, &header) || vt_fail(error, "%s: out of memory", setup->path);
    for (size_t i = 0; ok && i < setup->preset_count; i++)
        ok = keep_preset(setup, setup->presets[i], &header, error);
    if (ok)
        script_header_write(&header, text);
    script_header_free(&header);
    if (!ok)
        return false;

    vt_buffer lines = {0};
    write_settings(setup, command_line_sink(&lines));
    game_describe(setup->sim, command_line_sink(&lines));
    vt_buffer_add(&lines, "start\n");
    add_timed_lines(text, 0, vt_span_of(vt_buffer_text(&lines)));
    ok = !lines.failed && !text->failed;
    vt_buffer_free(&lines);
    return ok || vt_fail(error, "%s: out of memory", setup->path);
}

game *recorder_start_game(const preamble_setup *setup, const vt_buffer *preamble, vt_error *error)
{
    script *source =
        script_open(lines_from_text(vt_buffer_text(preamble), setup->path, error), error);
    script_cursor commands;
    script_setup start = {source, world_map(game_get_report(setup->sim).world), setup->base};
    game *sim = source ? script_start_game(&start, &commands, error) : NULL;
    script_close(source);
    return sim;
}

bool recorder_is_open(const recorder *self)
{
    return self->capture.path != NULL;
}

static bool close_files(recorder *self, vt_error *error)
{
    bool closed = journal_close(&self->capture, error);
    closed = journal_close(&self->trace, closed ? error : NULL) && closed;
    vt_buffer_free(&self->entry);
    vt_buffer_free(&self->rows);
    row_texts_free(&self->texts);
    return closed;
}

bool recorder_open(recorder *self, const char *path, const vt_buffer *preamble, const game *sim,
                   vt_error *error)
{
    *self = (recorder){0};
    char *trace_path = script_reference_path(path, NULL);
    vt_trace_add_header(&self->rows);
    observe_csv(sim, &self->texts, &self->rows);
    bool opened = (trace_path || vt_fail(error, "%s: out of memory", path)) &&
                  journal_open(&self->capture, path, preamble, error) &&
                  journal_open(&self->trace, trace_path, &self->rows, error);
    free(trace_path);
    if (!opened)
        close_files(self, NULL);
    return opened;
}

/* Ends the pending entry with this line and appends it to the recording. */
static bool finish_entry(recorder *self, int64_t time, const char *line, vt_error *error)
{
    add_timed_lines(&self->entry, time, vt_span_of(line));
    return journal_add(&self->capture, &self->entry, error);
}

bool recorder_add_frame(recorder *self, vt_span commands, const game *sim, vt_error *error)
{
    int64_t end = game_get_report(sim).ticks;
    if (end > SCRIPT_MAX_SECONDS * SCRIPT_TICKS_PER_SECOND)
        return vt_fail(error, "%s: a recording lasts at most %d hours", self->capture.path,
                       SCRIPT_MAX_SECONDS / 3600);
    /* Format the rows first, so that the two writes are as close together as possible. */
    vt_buffer_clear(&self->rows);
    observe_csv(sim, &self->texts, &self->rows);
    vt_buffer_clear(&self->entry);
    add_timed_lines(&self->entry, self->now, commands);
    int64_t size = self->capture.size;
    if (!finish_entry(self, end, "frame", error))
        return false;
    if (!journal_add(&self->trace, &self->rows, error)) {
        journal_rewind(&self->capture, size);
        return false;
    }
    self->now = end;
    return true;
}

bool recorder_add_shot(recorder *self, const screenshot_source *screenshots, const game *sim,
                       vt_error *error)
{
    char name[32];
    char line[48];
    snprintf(name, sizeof name, "shot%d", self->shot_count + 1);
    snprintf(line, sizeof line, "shot %s", name);
    char *path = script_reference_path(self->capture.path, name);
    picture image = {0};
    vt_buffer_clear(&self->entry);
    bool added = (path || vt_fail(error, "out of memory")) &&
                 screenshots->draw(screenshots->context, sim, false, &image, error) &&
                 picture_save(&image, path, error) && finish_entry(self, self->now, line, error);
    self->shot_count += added;
    picture_free(&image);
    free(path);
    return added;
}

bool recorder_move_preset(recorder *self, const char *path, const char *old_file,
                          const char *new_file, vt_error *error)
{
    script *source = script_load(path, error);
    if (!source)
        return false;
    vt_buffer old_name = {0};
    vt_buffer new_name = {0};
    script_header files = {.preset_count = source->header.preset_count};
    bool ok = (vt_buffer_add_path_from(&old_name, path, old_file) &&
               vt_buffer_add_path_from(&new_name, path, new_file)) ||
              vt_fail(error, "%s: the preset %s has gone", path, old_file);
    for (size_t i = 0; ok && i < files.preset_count; i++) {
        const script_file *file = &source->header.presets[i];
        if (strcmp(file->name, vt_buffer_text(&old_name)) == 0)
            ok = script_file_keep(&files.presets[i], vt_buffer_text(&new_name),
                                  vt_span_of(vt_buffer_text(&file->copy))) ||
                 vt_fail(error, "out of memory");
    }
    ok = ok && script_rewrite(source, &files, NULL, error) &&
         (!recorder_is_open(self) || journal_reopen(&self->capture, error));
    script_header_free(&files);
    vt_buffer_free(&old_name);
    vt_buffer_free(&new_name);
    script_close(source);
    return ok;
}

bool recorder_close(recorder *self, vt_error *error)
{
    if (!recorder_is_open(self))
        return true;
    vt_buffer_clear(&self->entry);
    bool ended = finish_entry(self, self->now, "end", error);
    return close_files(self, ended ? error : NULL) && ended;
}
