#include "capture/script_rewrite.h"

#include "text/file.h"

#include <limits.h>

/* False unless the line names a file. If it does, adds that file's replacement, if there is one,
 * and sets `replaced` to say so. */
static bool replace_file(const script_header *old, const script_header *files, int line,
                         bool *replaced, vt_buffer *out)
{
    for (size_t i = 0; i < old->preset_count; i++) {
        if (line == old->presets[i].line) {
            *replaced = files->presets[i].name != NULL;
            script_header_write_preset(&files->presets[i], out);
            return true;
        }
    }
    bool is_of_map = line == old->map.line || line == old->heightmap.line;
    for (size_t i = 0; i < old->mesh_count; i++)
        is_of_map |= line == old->meshes[i].line;
    if (!is_of_map)
        return false;
    *replaced = files->map.name != NULL;
    if (line == old->map.line)
        script_header_write_map(files, out);
    return true;
}

/* The cursor's next line of time 0; one that no line number reaches if there is none. */
static script_line next_setup_line(const script *source, script_cursor *cursor)
{
    script_line line;
    bool found = script_next(source, cursor, 0, &line, NULL) == READ_ITEM;
    return found ? line : (script_line){.number = INT_MAX, .kind = SCRIPT_END};
}

static bool copy_lines(const script *source, const script_header *files, const char *accepted,
                       FILE *stream, vt_error *error)
{
    script_cursor setup = script_cursor_for(source, accepted ? SCRIPT_ACCEPT | SCRIPT_START : 0);
    script_line marked = next_setup_line(source, &setup);
    line_position position = {0};
    bool replaced = false; /* the file whose copy the `|` lines hold */
    vt_buffer out = {0};
    text_line line;
    read_result read = READ_ITEM;
    while (!out.failed &&
           (read = lines_read(source->lines, &position, &line, error)) == READ_ITEM) {
        vt_buffer_clear(&out);
        vt_span words = vt_span_trim(line.text);
        bool is_file = replace_file(&source->header, files, line.number, &replaced, &out) ||
                       (words.length > 0 && words.start[0] == '|');
        bool is_marked = line.number == marked.number;
        vt_span rest = vt_span_of(is_marked && marked.kind == SCRIPT_START ? accepted : "");
        for (vt_span set; vt_next_line(&rest, &set);)
            vt_buffer_printf(&out, "0 accept %.*s\n", (int)set.length, set.start);
        if (!(is_file && replaced) && !(is_marked && marked.kind == SCRIPT_ACCEPT)) {
            vt_buffer_add_span(&out, line.text);
            /* A last line that was cut short must stay so, or it would be played. */
            vt_buffer_add(&out, line.ended ? "\n" : "");
        }
        fputs(vt_buffer_text(&out), stream);
        if (is_marked)
            marked = next_setup_line(source, &setup);
    }
    bool ok = out.failed ? vt_fail(error, "%s: out of memory", source->name) : read == READ_END;
    vt_buffer_free(&out);
    return ok;
}

bool script_rewrite(const script *source, const script_header *files, const char *accepted,
                    vt_error *error)
{
    vt_output output;
    bool ok = vt_output_open(&output, source->name, error) &&
              copy_lines(source, files, accepted, output.stream, error) &&
              vt_output_commit(&output, error);
    vt_output_discard(&output);
    return ok;
}
