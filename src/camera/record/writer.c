#include "camera/record/writer.h"

#include "camera/core/checks.h"
#include "camera/pipeline/state.h"
#include "camera/record/level.h"
#include "text/file.h"
#include "text/hash.h"

#include <errno.h>
#include <inttypes.h>

enum {
    /* The longest line, or row, fits in what is left of a buffer that is not yet full. */
    BUFFER_BYTES = 128 * 1024,
    FULL_BYTES = 64 * 1024,
    ROW_TEXT_BYTES = 24 * 1024,
    MAX_PRESETS = 16
};

static const double flush_seconds = 0.1;

/* A little under the limits of a script. */
static const double longest_seconds = 24 * 60 * 60;
static const uint64_t most_bytes = UINT64_C(4200000000);

typedef struct output {
    char path[VT_PATH_SIZE];
    FILE *stream; /* NULL with a callback */
    vt_buffer text;
    uint64_t written;
} output;

struct vt_writer {
    vt_allocator allocator;
    bool (*write)(void *context, const char *path, const void *bytes, size_t size);
    void *context;
    output capture, trace;
    vt_buffer row_texts;

    double shown_from, zero, flushed_at; /* on the recorder's clock */
    bool started;
    vt_number_text time; /* of the lines being written */
    vt_status status;    /* VT_OK until the writing has ended */
    vt_error error;
};

static void fail(vt_writer *writer, const output *out, vt_status status, const char *cause)
{
    if (writer->status != VT_OK)
        return;
    writer->status = status;
    vt_error_set(&writer->error, "%s: %s", out->path, cause);
}

static void fail_to_write(vt_writer *writer, const output *out)
{
    char cause[VT_ERROR_SIZE / 4];
    snprintf(cause, sizeof cause, "cannot write it: %s",
             writer->write ? "the callback failed" : strerror(errno));
    fail(writer, out, VT_IO_ERROR, cause);
}

static void flush(vt_writer *writer, output *out)
{
    vt_buffer *text = &out->text;
    if (text->failed)
        fail(writer, out, VT_OUT_OF_MEMORY, "out of memory");
    if (writer->status != VT_OK || text->length == 0)
        return;
    if (writer->write ? !writer->write(writer->context, out->path, text->text, text->length)
                      : fwrite(text->text, 1, text->length, out->stream) != text->length)
        fail_to_write(writer, out);
    out->written += text->length;
    vt_buffer_clear(text);
}

/* The stream has no buffer of its own, so that a crash loses only what is not flushed here. */
static void open_output(vt_writer *writer, output *out)
{
    if (writer->write || writer->status != VT_OK)
        return;
    out->stream = vt_os_open(out->path, "wb");
    if (out->stream)
        setvbuf(out->stream, NULL, _IONBF, 0);
    else
        fail_to_write(writer, out);
}

static void close_output(vt_writer *writer, output *out)
{
    flush(writer, out);
    if (out->stream && fclose(out->stream) != 0)
        fail_to_write(writer, out);
    vt_buffer_free(&out->text);
}

/* The capture's path with another ending in place of ".vcap". */
static void name_output(vt_writer *writer, output *out, const char *capture, const char *ending)
{
    const char *old = vt_path_ending(capture);
    bool has_stem = ending[0] && old != vt_path_name(capture) && vt_text_is(old, ".vcap");
    int stem = (int)(strlen(capture) - (has_stem ? strlen(old) : 0));
    if (snprintf(out->path, sizeof out->path, "%.*s%s", stem, capture, ending) >= VT_PATH_SIZE)
        fail(writer, &(output){"the recording"}, VT_INVALID_ARGUMENT, "its path is too long");
    out->text.allocator = &writer->allocator;
}

static void reserve(vt_buffer *buffer, size_t bytes)
{
    char *text = vt_grow_with(buffer->allocator, buffer->text, &buffer->capacity, bytes, 1);
    buffer->failed |= !text;
    buffer->text = text ? text : buffer->text;
}

/* ---- The header ---- */

/* Adds a file's name as the capture finds it; as it is given if the capture is on no disk. */
static void add_name(vt_writer *writer, const char *path)
{
    vt_buffer name = {.allocator = &writer->allocator};
    if (!vt_buffer_add_path_from(&name, writer->capture.path, path))
        vt_buffer_add(&name, path);
    vt_buffer_add_value(&writer->capture.text, vt_buffer_text(&name));
    vt_buffer_add(&writer->capture.text, "\n");
    writer->capture.text.failed |= name.failed;
    vt_buffer_free(&name);
}

static vt_status add_preset(vt_writer *writer, const vt_settings *defaults, const char *path,
                            vt_error *error)
{
    vt_preset *preset = vt_preset_load_with(&writer->allocator, path, error);
    if (!preset)
        return VT_BAD_FILE;
    vt_settings *trial = vt_settings_clone(defaults);
    char *text = vt_preset_text(preset);
    vt_status status =
        trial && text ? vt_settings_apply(trial, preset, error) : vt_out_of_memory(error);
    if (status == VT_OK) {
        vt_buffer *out = &writer->capture.text;
        vt_buffer_add(out, "preset ");
        add_name(writer, path);
        vt_span rest = vt_span_of(text[0] ? text : "\n");
        for (vt_span line; vt_next_line(&rest, &line);)
            vt_buffer_printf(out, "|%s%.*s\n", line.length > 0 ? " " : "", (int)line.length,
                             line.start);
    }
    free(text);
    vt_settings_destroy(trial);
    vt_preset_destroy(preset);
    return status;
}

/* A loaded preset that has since gone or broken is left out: a tester's save must not fail on it.
 */
static void add_presets(vt_writer *writer, const vt_writer_setup *setup)
{
    if (setup->desc->preset) {
        writer->status = add_preset(writer, setup->defaults, setup->desc->preset, &writer->error);
        return;
    }
    vt_span rest = vt_span_of(vt_buffer_text(&setup->pipeline->preset_paths));
    vt_span line;
    for (int count = 0; count < MAX_PRESETS && vt_next_line(&rest, &line); count++) {
        char path[VT_PATH_SIZE];
        vt_span_copy(path, sizeof path, line);
        writer->capture.text.failed |=
            add_preset(writer, setup->defaults, path, NULL) == VT_OUT_OF_MEMORY;
    }
}

static void add_corner(vt_buffer *text, vt_vec3 corner)
{
    corner = vt_point_out(VT_Y_UP_RIGHT_HANDED, corner);
    vt_buffer_printf(text, "v %s %s %s\n", vt_format_float(corner.x).text,
                     vt_format_float(corner.y).text, vt_format_float(corner.z).text);
}

/* Writes them as an OBJ file whose objects are named by their ids. */
static void add_triangles(vt_writer *writer, const vt_writer_setup *setup)
{
    const vt_record_desc *desc = setup->desc;
    vt_mapping inward = setup->pipeline->mapped.inward;
    vt_vec3 origin = vt_origin_position(setup->pipeline->zones.origin);
    bool mirrored = inward.axes == VT_Y_UP_LEFT_HANDED || inward.axes == VT_Z_UP_LEFT_HANDED;
    output level = {0};
    name_output(writer, &level, desc->path, ".level.obj");
    open_output(writer, &level);
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < desc->triangle_count && writer->status == VT_OK; i++) {
        size_t start = level.text.length;
        if (desc->triangle_ids && (i == 0 || desc->triangle_ids[i] != desc->triangle_ids[i - 1]))
            vt_buffer_printf(&level.text, "o %" PRIu32 "\n", desc->triangle_ids[i]);
        for (size_t corner = 3 * i; corner < 3 * i + 3; corner++)
            add_corner(&level.text, v3_sub(vt_map_point(inward, desc->corners[corner]), origin));
        /* A left-handed engine's front faces wind the other way. */
        vt_buffer_add(&level.text, mirrored ? "f -1 -2 -3\n" : "f -3 -2 -1\n");
        hash = hash_bytes(hash, vt_buffer_text(&level.text) + start, level.text.length - start);
        if (level.text.length > FULL_BYTES)
            flush(writer, &level);
    }
    close_output(writer, &level);
    vt_buffer_printf(&writer->capture.text, "level %016" PRIx64 " ", hash);
    vt_buffer_add_value(&writer->capture.text, vt_path_name(level.path));
    vt_buffer_add(&writer->capture.text, "\n");
}

static void add_level(vt_writer *writer, const char *path)
{
    uint64_t hash = 0;
    if (!vt_level_hash(&writer->allocator, path, &hash, &writer->error))
        writer->status = VT_BAD_FILE;
    vt_buffer_printf(&writer->capture.text, "level %016" PRIx64 " ", hash);
    add_name(writer, path);
}

bool vt_is_library_key(const vt_settings *settings, const vt_settings *defaults, const char *key)
{
    char section[VT_KEY_SIZE];
    vt_span_copy(section, sizeof section, (vt_span){key, (size_t)(strrchr(key, '.') - key)});
    return vt_settings_table_for(settings, section) == vt_settings_table_for(defaults, section);
}

typedef struct set_lines {
    const vt_writer_setup *setup;
    vt_buffer *text;
} set_lines;

static void add_set_line(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    const set_lines *lines = context;
    if (!vt_is_library_key(lines->setup->settings, lines->setup->defaults, key))
        return;
    vt_buffer_add(lines->text, "0 set ");
    vt_buffer_add_word(lines->text, key);
    vt_buffer_add(lines->text, after[0] == '=' ? " = " : " "); /* the reader drops one `=` */
    vt_buffer_add_value(lines->text, after);
    vt_buffer_add(lines->text, "\n");
}

static vt_status check_desc(const vt_record_desc *desc, vt_error *error)
{
    if (!desc->path || !vt_path_name(desc->path)[0])
        return vt_missing("recording's path", error);
    if (desc->triangle_count > 0 && (!desc->corners || desc->level))
        return vt_fail_with(VT_INVALID_ARGUMENT, error,
                            "triangles need their corners, and take the place of a level's file");
    for (size_t i = 0; i < 3 * desc->triangle_count; i++)
        if (!vt_is_moderate(desc->corners[i]))
            return vt_fail_with(VT_INVALID_ARGUMENT, error,
                                "triangle %zu has a corner that is not finite", i / 3);
    return VT_OK;
}

vt_status vt_writer_open(vt_writer **writer, const vt_writer_setup *setup, vt_error *error)
{
    const vt_record_desc *desc = setup->desc;
    vt_status status = check_desc(desc, error);
    if (status != VT_OK)
        return status;
    vt_writer *self = vt_allocate(&setup->pipeline->allocator, sizeof *self);
    if (!self)
        return vt_out_of_memory(error);
    *self = (vt_writer){setup->pipeline->allocator, desc->write, desc->context,
                        .shown_from = setup->shown_from, .time = {"0"}};
    name_output(self, &self->capture, desc->path, "");
    name_output(self, &self->trace, desc->path, ".csv");
    self->row_texts.allocator = &self->allocator;
    reserve(&self->capture.text, BUFFER_BYTES);
    reserve(&self->trace.text, BUFFER_BYTES);
    reserve(&self->row_texts, ROW_TEXT_BYTES);
    self->trace.text.failed |= self->row_texts.failed;

    vt_buffer_add(&self->capture.text, "vantage 2\nrecording external\n");
    if (self->status == VT_OK)
        add_presets(self, setup);
    if (self->status == VT_OK && desc->level)
        add_level(self, desc->level);
    if (self->status == VT_OK && desc->triangle_count > 0)
        add_triangles(self, setup);
    vt_settings_diff(setup->defaults, setup->settings, add_set_line,
                     &(set_lines){setup, &self->capture.text});
    vt_trace_add_header(&self->trace.text);
    open_output(self, &self->capture);
    open_output(self, &self->trace);
    flush(self, &self->capture);
    flush(self, &self->trace);
    if (self->status != VT_OK)
        return vt_writer_close(self, error);
    *writer = self;
    return VT_OK;
}

/* ---- The lines ---- */

static vt_buffer *begin_line(vt_writer *writer, const char *word)
{
    vt_buffer *text = &writer->capture.text;
    vt_buffer_add(text, writer->time.text);
    vt_buffer_add(text, word);
    return text;
}

static void add_shown(vt_writer *writer, const vt_shown *shown)
{
    if (shown->time < writer->shown_from)
        return;
    if (!writer->started)
        writer->zero = shown->time;
    double time = shown->time - writer->zero;
    if (time > longest_seconds || writer->capture.written > most_bytes) {
        vt_writer_stop(writer, VT_FULL, "a recording ends after 24 hours or 4 GB");
        return;
    }
    if (writer->started)
        writer->time = vt_trace_format(TRACE_T, time);
    begin_line(writer, writer->started ? " frame\n" : " start\n");
    trace_row row = vt_shown_row(shown, &writer->row_texts);
    row.cells[TRACE_T].number = time;
    vt_trace_add_row(&writer->trace.text, &row);

    /* Both files are flushed at one frame's end, so that what a crash leaves passes `check`. */
    if (!writer->started || shown->time - writer->flushed_at >= flush_seconds ||
        writer->capture.text.length > FULL_BYTES / 2 || writer->trace.text.length > FULL_BYTES) {
        flush(writer, &writer->capture);
        flush(writer, &writer->trace);
        writer->flushed_at = shown->time;
    }
    writer->started = true;
}

void vt_writer_add(vt_writer *writer, vt_entry_kind kind, const void *entry)
{
    if (writer->status != VT_OK)
        return;
    if (kind == VT_ENTRY_SHOWN) {
        add_shown(writer, entry);
        return;
    }
    vt_buffer *text = begin_line(writer, " call ");
    vt_entry_format(kind, entry, text);
    vt_buffer_add_char(text, '\n');
    if (text->length > FULL_BYTES)
        flush(writer, &writer->capture);
}

bool vt_writer_has_started(const vt_writer *writer)
{
    return writer->started;
}

static void add_end(vt_writer *writer)
{
    if (writer->status != VT_OK)
        return;
    begin_line(writer, " end\n");
    flush(writer, &writer->capture);
    flush(writer, &writer->trace);
}

void vt_writer_stop(vt_writer *writer, vt_status status, const char *cause)
{
    add_end(writer);
    fail(writer, &writer->capture, status, cause);
}

vt_status vt_writer_close(vt_writer *writer, vt_error *error)
{
    add_end(writer);
    close_output(writer, &writer->capture);
    close_output(writer, &writer->trace);
    vt_buffer_free(&writer->row_texts);
    vt_status status = writer->status;
    if (status != VT_OK && error)
        *error = writer->error;
    vt_allocator allocator = writer->allocator;
    vt_free(&allocator, writer);
    return status;
}
