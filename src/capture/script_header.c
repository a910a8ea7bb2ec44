#include "capture/script_header.h"

#include "capture/base64.h"
#include "capture/script_time.h"
#include "capture/trace.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_COPY_BYTES = 48 * 1024 * 1024,
    BYTES_PER_BASE64_LINE = 72,
    HASH_DIGITS = 16
};

typedef enum header_word {
    WORD_VANTAGE,
    WORD_RECORDING,
    WORD_MAP,
    WORD_HEIGHTMAP,
    WORD_MESH,
    WORD_LEVEL,
    WORD_PRESET,
    WORD_SIZE,
    WORD_FPS,
    WORD_PLAYERS,
    WORD_SEED,
    WORD_LIMIT,
    WORD_MARK,
    WORD_COUNT
} header_word;

static const char *const header_words[WORD_COUNT + 1] = {
    "vantage", "recording", "map",     "heightmap", "mesh",  "level", "preset",
    "size",    "fps",       "players", "seed",      "limit", "mark",  NULL};

typedef struct header_parser {
    script_header *header;
    int line;
    int line_of[WORD_COUNT]; /* 0 until the word is seen */
    script_file *copying;    /* the file that a `|` line adds to */
    bool copying_bytes;      /* in base64 */
} header_parser;

static bool is_copied_as_bytes(header_word word)
{
    return word == WORD_HEIGHTMAP || word == WORD_MESH;
}

script_header script_header_defaults(void)
{
    return (script_header){.version = SCRIPT_VERSION,
                           .width = 1280,
                           .height = 720,
                           .fps = 60,
                           .players = 1,
                           .seed = 1};
}

bool script_header_knows(vt_span word)
{
    return vt_span_choice(word, header_words) >= 0;
}

bool script_next_field(vt_span *rest, vt_span *field)
{
    if (!vt_next_word(rest, field))
        return false;
    vt_span fraction;
    if (rest->length > 1 && rest->start[0] == ',' && rest->start[1] >= '0' &&
        rest->start[1] <= '9' && vt_next_word(rest, &fraction))
        field->length += 1 + fraction.length;
    return true;
}

static bool parse_count(vt_span text, int max, int *count, vt_error *error)
{
    int64_t value = 0;
    if (!vt_parse_integer(text, 1, max, &value, error))
        return false;
    *count = (int)value;
    return true;
}

static bool parse_size(script_header *header, vt_span text, vt_error *error)
{
    vt_span width;
    vt_span height;
    vt_span extra;
    if (!vt_next_word(&text, &width) || !vt_next_word(&text, &height) ||
        vt_next_word(&text, &extra))
        return vt_fail(error, "it takes a width and a height, as in 'size 1280 720'");
    return parse_count(width, SCRIPT_MAX_SIDE, &header->width, error) &&
           parse_count(height, SCRIPT_MAX_SIDE, &header->height, error);
}

static bool parse_limit(const header_parser *parser, vt_span text, vt_error *error)
{
    vt_span figure;
    vt_span max;
    vt_span extra;
    if (!vt_next_word(&text, &figure) || !script_next_field(&text, &max) ||
        vt_next_word(&text, &extra))
        return vt_fail(error, "it takes a figure and its highest value, as in 'limit pops 0'");
    return limits_add(&parser->header->limits, figure, max, parser->line, error);
}

static bool parse_mark(script_mark *mark, vt_span text, vt_error *error)
{
    vt_span words[5];
    size_t count = 0;
    while (count < VT_COUNT_OF(words) && script_next_field(&text, &words[count]))
        count++;
    if (count != 1 && count != 4)
        return vt_fail(error, "it takes a time, and then X Y Z or nothing, as in 'mark 2.5'");
    *mark = (script_mark){.given = true, .has_place = count == 4};
    return script_parse_time(words[0], &mark->time, error) &&
           (!mark->has_place || (vt_parse_float(words[1], &mark->place.x, error) &&
                                 vt_parse_float(words[2], &mark->place.y, error) &&
                                 vt_parse_float(words[3], &mark->place.z, error)));
}

static bool parse_file(header_parser *parser, script_file *file, vt_span text, vt_error *error)
{
    char name[SCRIPT_PATH_SIZE];
    if (!vt_unquote(name, sizeof name, text, error))
        return false;
    if (name[0] == '\0')
        return vt_fail(error, "a name is missing");
    file->name = vt_span_clone(vt_span_of(name));
    file->line = parser->line;
    parser->copying = file;
    return file->name || vt_fail(error, "out of memory");
}

static bool parse_hashed_file(header_parser *parser, script_file *file, vt_span text,
                              vt_error *error)
{
    vt_span word;
    char digits[HASH_DIGITS + 1];
    if (!vt_next_word(&text, &word) || !vt_span_copy(digits, sizeof digits, word) ||
        strspn(digits, "0123456789abcdefABCDEF") != HASH_DIGITS)
        return vt_fail(error, "it takes a hash of %d hexadecimal digits, then a file's name",
                       HASH_DIGITS);
    file->hash = strtoull(digits, NULL, 16);
    return parse_file(parser, file, vt_span_trim(text), error);
}

static bool parse_value(header_parser *parser, header_word word, vt_span text, vt_error *error)
{
    script_header *header = parser->header;
    double version = 0;
    int64_t seed = 0;
    switch (word) {
    case WORD_VANTAGE:
        if (!vt_parse_double(text, &version, error))
            return false;
        if (version > SCRIPT_VERSION)
            return vt_fail(error, "version %.*s needs a newer Vantage; this one reads up to %d",
                           VT_SPAN_ARG(text), SCRIPT_VERSION);
        if (version < 1 || version != floor(version))
            return vt_fail(error, "there is no version %.*s; write %d", VT_SPAN_ARG(text),
                           SCRIPT_VERSION);
        header->version = (int)version;
        return true;
    case WORD_RECORDING:
        header->is_recording = true;
        header->is_external = vt_span_is(text, "external");
        return text.length == 0 || header->is_external ||
               vt_fail(error, "it takes no value, or 'external'");
    case WORD_MAP:
        return parse_file(parser, &header->map, text, error);
    case WORD_HEIGHTMAP:
        return parse_file(parser, &header->heightmap, text, error);
    case WORD_MESH:
        if (header->mesh_count == SCRIPT_MAX_MESHES)
            return vt_fail(error, "a script may name at most %d", SCRIPT_MAX_MESHES);
        return parse_hashed_file(parser, &header->meshes[header->mesh_count++], text, error);
    case WORD_LEVEL:
        if (!header->is_external)
            return vt_fail(error,
                           "it belongs after 'recording external'; other scripts name a map");
        return parse_hashed_file(parser, &header->level, text, error);
    case WORD_PRESET:
        if (header->preset_count == SCRIPT_MAX_PRESETS)
            return vt_fail(error, "a script may name at most %d", SCRIPT_MAX_PRESETS);
        return parse_file(parser, &header->presets[header->preset_count++], text, error);
    case WORD_SIZE:
        return parse_size(header, text, error);
    case WORD_LIMIT:
        return parse_limit(parser, text, error);
    case WORD_MARK:
        return parse_mark(&header->mark, text, error);
    case WORD_FPS:
        return parse_count(text, SCRIPT_MAX_FPS, &header->fps, error);
    case WORD_PLAYERS:
        return parse_count(text, TRACE_MAX_PLAYERS, &header->players, error);
    default:
        if (!vt_parse_integer(text, 0, UINT32_MAX, &seed, error))
            return false;
        header->seed = (uint32_t)seed;
        return true;
    }
}

static bool refuse_word(vt_span word, vt_error *error)
{
    char name[64];
    vt_span_copy(name, sizeof name, word);
    vt_error_set(error, "'%s' is neither a time nor a header word", name);
    vt_suggestion nearest = {.wrong = name};
    for (const char *const *known = header_words; *known; known++)
        vt_suggestion_offer(&nearest, *known);
    vt_suggestion_append(&nearest, error);
    if (!nearest.best[0])
        vt_error_append(error, "; a command follows its time, as in '0 %s ...'", name);
    return false;
}

static bool parse_line(header_parser *parser, vt_span word, vt_span rest, vt_error *error)
{
    int found = vt_span_choice(word, header_words);
    if (found < 0)
        return refuse_word(word, error);
    if (parser->line_of[found] && found != WORD_PRESET && found != WORD_MESH && found != WORD_LIMIT)
        return vt_fail(error, "'%s' is already given on line %d", header_words[found],
                       parser->line_of[found]);
    parser->line_of[found] = parser->line;
    parser->copying = NULL;
    parser->copying_bytes = is_copied_as_bytes((header_word)found);
    if (parse_value(parser, (header_word)found, vt_span_trim(rest), error))
        return true;
    vt_error_prepend(error, "%s: ", header_words[found]);
    return false;
}

/* `text` starts with the `|`. */
static bool add_to_copy(header_parser *parser, vt_span text, vt_error *error)
{
    script_file *file = parser->copying;
    if (!file)
        return vt_fail(error, "a line that starts with '|' belongs under a map or a preset");
    size_t margin = text.length > 1 && text.start[1] == ' ' ? 2 : 1;
    text = (vt_span){text.start + margin, text.length - margin};
    file->has_copy = true;
    if (!parser->copying_bytes) {
        vt_buffer_add_span(&file->copy, text);
        vt_buffer_add(&file->copy, "\n");
    } else if (!base64_decode(&file->copy, vt_span_trim(text))) {
        return vt_fail(error, "this line of the %s is damaged",
                       file == &parser->header->heightmap ? "heightmap" : "mesh");
    }
    if (file->copy.length > MAX_COPY_BYTES)
        return vt_fail(error, "the copy is larger than the limit of %d MB", MAX_COPY_BYTES >> 20);
    return !file->copy.failed || vt_fail(error, "out of memory");
}

/* READ_END on the first timed line. */
static read_result take_line(header_parser *parser, vt_span line, vt_error *error)
{
    vt_span rest = vt_strip_comment(line);
    vt_span word;
    bool taken = true;
    if (!vt_next_word(&rest, &word))
        return READ_ITEM;
    if (!parser->line_of[WORD_VANTAGE] && !vt_span_is(word, header_words[WORD_VANTAGE]))
        taken = vt_fail(error, "a script starts with the line 'vantage %d'", SCRIPT_VERSION);
    else if (strchr("0123456789.+-", word.start[0]))
        return READ_END;
    else if (word.start[0] == '|')
        taken = add_to_copy(parser, vt_span_trim(line), error);
    else
        taken = parse_line(parser, word, rest, error);
    return taken ? READ_ITEM : READ_ERROR;
}

bool script_header_read(script_header *header, line_reader *lines, line_position *position,
                        vt_error *error)
{
    *header = script_header_defaults();
    header_parser parser = {.header = header};
    line_position next = {0};
    read_result result = READ_ITEM;
    while (result == READ_ITEM) {
        text_line line;
        *position = next;
        result = lines_read(lines, &next, &line, error);
        if (result != READ_ITEM)
            break;
        parser.line = line.number;
        /* A recording's unfinished last line is skipped; the missing `start` is reported later. */
        result =
            line.ended || !header->is_recording ? take_line(&parser, line.text, error) : READ_END;
        if (result == READ_ERROR)
            vt_error_locate(error, lines_name(lines), line.number);
    }
    int foreign = header->players > 1 ? parser.line_of[WORD_PLAYERS] : parser.line_of[WORD_MAP];
    if (result != READ_ERROR && header->is_external && foreign) {
        vt_error_set(error,
                     "another game's recording has one player, and a level in place of a map");
        return vt_fail_at(error, lines_name(lines), foreign);
    }
    if (result == READ_ERROR || parser.line_of[WORD_VANTAGE])
        return result != READ_ERROR;
    vt_error_set(error, "the file is empty; a script starts with the line 'vantage %d'",
                 SCRIPT_VERSION);
    return vt_fail_at(error, lines_name(lines), 1);
}

/* Writes a file's header line and its copy: text as it is, and other files in base64. */
static void write_file(header_word word, const script_file *file, vt_buffer *out)
{
    if (!file->name)
        return;
    vt_buffer_printf(out, "%s ", header_words[word]);
    if (word == WORD_MESH)
        vt_buffer_printf(out, "%0*" PRIx64 " ", HASH_DIGITS, file->hash);
    vt_buffer_add_value(out, file->name);
    vt_buffer_add(out, !is_copied_as_bytes(word) && file->has_copy && file->copy.length == 0
                           ? "\n|\n"
                           : "\n");
    vt_span rest = {vt_buffer_text(&file->copy), file->copy.length};
    while (is_copied_as_bytes(word) && rest.length > 0) {
        size_t size = rest.length < BYTES_PER_BASE64_LINE ? rest.length : BYTES_PER_BASE64_LINE;
        vt_buffer_add(out, "| ");
        base64_encode(out, (vt_span){rest.start, size});
        vt_buffer_add(out, "\n");
        rest = (vt_span){rest.start + size, rest.length - size};
    }
    for (vt_span line; vt_next_line(&rest, &line);) {
        line = vt_span_trim(line);
        vt_buffer_printf(out, "|%s%.*s\n", line.length > 0 ? " " : "", (int)line.length,
                         line.start);
    }
}

void script_header_write_preset(const script_file *preset, vt_buffer *out)
{
    write_file(WORD_PRESET, preset, out);
}

void script_header_write_map(const script_header *header, vt_buffer *out)
{
    write_file(WORD_MAP, &header->map, out);
    write_file(WORD_HEIGHTMAP, &header->heightmap, out);
    for (size_t i = 0; i < header->mesh_count; i++)
        write_file(WORD_MESH, &header->meshes[i], out);
}

void script_header_write(const script_header *header, vt_buffer *out)
{
    vt_buffer_printf(out, "vantage %d\n%s", header->version,
                     header->is_recording ? "recording\n" : "");
    vt_buffer_printf(out, "size %d %d\nfps %d\nplayers %d\nseed %" PRIu32 "\n", header->width,
                     header->height, header->fps, header->players, header->seed);
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
        if (header->limits.of[figure].given)
            vt_buffer_printf(out, "limit %s %s\n", vt_feel_figure_name(figure),
                             vt_format_float(header->limits.of[figure].max).text);
    const script_mark *mark = &header->mark;
    if (mark->given) {
        vt_buffer_printf(out, "mark %s", script_format_time(mark->time).text);
        if (mark->has_place)
            vt_buffer_printf(out, " %s %s %s", vt_format_fixed((double)mark->place.x, 1).text,
                             vt_format_fixed((double)mark->place.y, 1).text,
                             vt_format_fixed((double)mark->place.z, 1).text);
        vt_buffer_add(out, "\n");
    }
    for (size_t i = 0; i < header->preset_count; i++)
        script_header_write_preset(&header->presets[i], out);
    script_header_write_map(header, out);
}

bool script_file_keep(script_file *file, const char *name, vt_span contents)
{
    file->name = vt_span_clone(vt_span_of(name));
    file->has_copy = true;
    vt_buffer_add_span(&file->copy, contents);
    return file->name && !file->copy.failed;
}

static void free_file(script_file *file)
{
    free(file->name);
    vt_buffer_free(&file->copy);
}

void script_header_free(script_header *header)
{
    free_file(&header->map);
    free_file(&header->heightmap);
    free_file(&header->level);
    for (size_t i = 0; i < header->mesh_count; i++)
        free_file(&header->meshes[i]);
    for (size_t i = 0; i < header->preset_count; i++)
        free_file(&header->presets[i]);
    *header = script_header_defaults();
}
