#include "capture/script.h"

#include "camera/record/entry.h"
#include "capture/expectation.h"
#include "input/command.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

static const int64_t max_file_bytes = (int64_t)4 << 30;

/* In the order of their bits, from SCRIPT_EXPECT on. */
static const char *const own_words[] = {"expect", "shot", "frame", "start", "end", "accept", NULL};

/* The state of the first pass, which checks every line. */
typedef struct first_pass {
    script *source;
    script_line latest;
    int end_line; /* 0 until there is one */
    char (*shots)[VT_NAME_SIZE];
    size_t shot_count, shot_capacity;
} first_pass;

/* Takes "[p1|p2] WORD" off the front of a line. Returns the player, from 0. */
static int take_first_word(vt_span *rest, vt_span *word)
{
    static const char *const players[] = {"p1", "p2", NULL};
    vt_next_word(rest, word);
    int player = vt_span_choice(*word, players);
    if (player < 0)
        return 0;
    vt_next_word(rest, word);
    return player;
}

static void refuse_header_word(vt_span word, vt_error *error)
{
    vt_error_set(error, "'%.*s' belongs in the header, whose lines come first and take no time",
                 VT_SPAN_ARG(word));
}

/* A recording's last line counts only if it is whole: "look 12" may have been "look 125". */
static read_result read_line(const script *source, line_position *position, script_line *line,
                             vt_error *error)
{
    for (;;) {
        text_line raw;
        read_result result = lines_read(source->lines, position, &raw, error);
        if (result != READ_ITEM)
            return result;
        vt_span rest = vt_strip_comment(raw.text);
        vt_span time;
        if (!script_next_field(&rest, &time))
            continue;
        line->number = raw.number;
        line->text = vt_span_trim(rest);
        vt_span word;
        line->player = take_first_word(&rest, &word);
        int own = vt_span_choice(word, own_words);
        line->kind = own < 0 ? SCRIPT_COMMAND : (script_kind)((unsigned)SCRIPT_EXPECT << own);
        if (own >= 0)
            line->text = vt_span_trim(rest);
        if (!raw.ended && source->header.is_recording && line->kind != SCRIPT_END)
            return READ_END;
        if (script_parse_time(time, &line->time, error))
            return READ_ITEM;
        if (script_header_knows(time))
            refuse_header_word(time, error);
        vt_error_locate(error, source->name, raw.number);
        return READ_ERROR;
    }
}

bool script_shot_name(vt_span text, char name[VT_NAME_SIZE], vt_error *error)
{
    vt_span word;
    vt_span extra;
    if (!vt_next_word(&text, &word) || vt_next_word(&text, &extra))
        return vt_fail(error, "shot takes one NAME");
    if (!vt_unquote(name, VT_NAME_SIZE, word, error))
        return false;
    bool plain = name[0] != '\0' && name[0] != '.' && !strpbrk(name, "/\\:");
    for (const char *letter = name; *letter; letter++)
        plain = plain && (unsigned char)*letter >= ' ';
    return plain || vt_fail(error, "shot takes a plain name, not a path: '%s'", name);
}

static bool check_shot(first_pass *pass, vt_span text, vt_error *error)
{
    if (pass->shot_count == SCRIPT_MAX_SHOTS)
        return vt_fail(error, "a script may hold at most %d shots", SCRIPT_MAX_SHOTS);
    void *shots = vt_grow(pass->shots, &pass->shot_capacity, pass->shot_count + 1, VT_NAME_SIZE);
    if (!shots)
        return vt_fail(error, "out of memory");
    pass->shots = shots;
    char *name = pass->shots[pass->shot_count];
    if (!script_shot_name(text, name, error))
        return false;
    for (size_t i = 0; i < pass->shot_count; i++)
        if (vt_text_is(pass->shots[i], name))
            return vt_fail(error, "an earlier shot is also called '%s'", name);
    pass->shot_count++;
    return true;
}

/* Improves the command parser's error when the word is, or is nearest to, one that only scripts
 * have. */
static void offer_own_word(vt_span text, vt_error *error)
{
    char word[VT_NAME_SIZE];
    vt_span first;
    take_first_word(&text, &first);
    if (script_header_knows(first)) {
        refuse_header_word(first, error);
        return;
    }
    vt_span_copy(word, sizeof word, first);
    vt_suggestion among_commands = {.wrong = word};
    command_offer_words(&among_commands);
    vt_suggestion among_all = among_commands;
    for (const char *const *own = own_words; *own; own++)
        vt_suggestion_offer(&among_all, *own);
    if (!vt_text_is(among_all.best, among_commands.best)) {
        vt_error_set(error, "there is no command '%s'", word);
        vt_suggestion_append(&among_all, error);
    }
}

static bool check_call(const char *text, vt_error *error)
{
    vt_entry_kind kind;
    vt_entry entry;
    return vt_entry_parse(vt_span_of(text), &kind, &entry, error);
}

static bool check_content(first_pass *pass, const script_line *line, vt_error *error)
{
    expectation wanted;
    command cmd;
    command_storage storage;
    switch (line->kind) {
    case SCRIPT_COMMAND:
        if (command_parse(line->text, &cmd, &storage, error))
            return cmd.kind != COMMAND_CALL || check_call(cmd.text, error);
        offer_own_word(line->text, error);
        return false;
    case SCRIPT_ACCEPT:
        if (!pass->source->header.is_recording || pass->source->kinds & SCRIPT_START)
            return vt_fail(error, "'accept' belongs in a recording, before its 'start' line");
        return command_parse(line->text, &cmd, &storage, error) &&
               (cmd.kind == COMMAND_SET || vt_fail(error, "'accept' takes a 'set' command"));
    case SCRIPT_EXPECT:
        return expectation_parse(&wanted, line->text, error);
    case SCRIPT_SHOT:
        return check_shot(pass, line->text, error);
    default:
        if (line->kind == SCRIPT_START && (line->time > 0 || pass->source->kinds & SCRIPT_START))
            return vt_fail(error, "'start' comes once, at time 0");
        return line->text.length == 0 ||
               vt_fail(error, "'%.*s' is more than this line takes", VT_SPAN_ARG(line->text));
    }
}

static bool check_line(first_pass *pass, const script_line *line, vt_error *error)
{
    script *source = pass->source;
    if (line->time < pass->latest.time)
        return vt_fail(error, "the time %s is before the %s of line %d; lines go in time order",
                       script_format_time(line->time).text,
                       script_format_time(pass->latest.time).text, pass->latest.number);
    if (line->player >= source->header.players)
        return vt_fail(error, "there is no second player without 'players 2' in the header");
    if (!check_content(pass, line, error))
        return false;
    pass->latest = *line;
    source->kinds |= line->kind;
    if (pass->end_line == 0)
        source->end = line->time;
    if (pass->end_line == 0 && line->kind == SCRIPT_END)
        pass->end_line = line->number;
    return true;
}

static bool check_ending(const first_pass *pass, int last_line, vt_error *error)
{
    script *source = pass->source;
    if (source->header.is_recording && !(source->kinds & SCRIPT_START)) {
        vt_error_set(error, "the recording is cut short before its 'start' line");
        return vt_fail_at(error, source->name, last_line);
    }
    if (source->header.is_recording && pass->end_line == 0) {
        vt_error_set(&source->warning, "the recording is cut short here; it plays up to t = %s",
                     script_format_time(source->end).text);
        vt_error_locate(&source->warning, source->name, last_line);
    } else if (pass->latest.time > source->end) {
        vt_error_set(&source->warning, "the run ends here, so the later lines are not played");
        vt_error_locate(&source->warning, source->name, pass->end_line);
    }
    return true;
}

static bool check_lines(script *source, vt_error *error)
{
    first_pass pass = {.source = source};
    line_position position = source->first_timed_line;
    script_line line;
    read_result result;
    while ((result = read_line(source, &position, &line, error)) == READ_ITEM) {
        if (!check_line(&pass, &line, error)) {
            vt_error_locate(error, source->name, line.number);
            break;
        }
    }
    free(pass.shots);
    return result == READ_END && check_ending(&pass, position.lines_before, error);
}

script *script_open(line_reader *lines, vt_error *error)
{
    if (!lines)
        return NULL;
    script *source = calloc(1, sizeof *source);
    if (!source) {
        vt_error_set(error, "%s: out of memory", lines_name(lines));
        lines_close(lines);
        return NULL;
    }
    source->lines = lines;
    source->name = lines_name(lines);
    if (script_header_read(&source->header, lines, &source->first_timed_line, error) &&
        check_lines(source, error))
        return source;
    script_close(source);
    return NULL;
}

script *script_load(const char *path, vt_error *error)
{
    return script_open(lines_open(path, max_file_bytes, error), error);
}

void script_close(script *source)
{
    if (!source)
        return;
    script_header_free(&source->header);
    lines_close(source->lines);
    free(source);
}

script_cursor script_cursor_for(const script *source, unsigned kinds)
{
    return (script_cursor){source->first_timed_line, kinds, source->kinds & kinds ? 0 : INT64_MAX};
}

read_result script_next(const script *source, script_cursor *cursor, int64_t now, script_line *line,
                        vt_error *error)
{
    while (cursor->idle_until - SCRIPT_TIME_SLACK <= now) {
        line_position after = cursor->position;
        read_result result = read_line(source, &after, line, error);
        if (result == READ_ERROR)
            return result;
        if (result == READ_END || line->time > source->end) {
            cursor->idle_until = INT64_MAX;
        } else if (line->time - SCRIPT_TIME_SLACK > now) {
            cursor->idle_until = line->time;
        } else {
            cursor->position = after;
            cursor->passed = line->time;
            if (cursor->kinds & line->kind)
                return READ_ITEM;
        }
    }
    return READ_END;
}

void script_skip_to(script_cursor *cursor, const script_cursor *leader, int64_t now)
{
    if (leader->passed <= now && leader->position.offset > cursor->position.offset) {
        cursor->position = leader->position;
        cursor->passed = leader->passed;
    }
}

char *script_reference_path(const char *script_path, const char *shot)
{
    /* Only ".vcap" is removed, or a script called walk.csv would be its own reference. */
    const char *ending = vt_path_ending(script_path);
    bool has_stem = ending != vt_path_name(script_path) && vt_text_is(ending, ".vcap");
    int stem = (int)(strlen(script_path) - (has_stem ? strlen(ending) : 0));
    return shot ? vt_text_printf("%.*s.%s.png", stem, script_path, shot)
                : vt_text_printf("%.*s.csv", stem, script_path);
}
