#include "capture/script.h"

#include "capture/expectation.h"
#include "input/command.h"
#include "text/file.h"

#include <stdlib.h>
#include <string.h>

static const int64_t max_file_bytes = (int64_t)4 << 30;

/* In the order of their bits, from SCRIPT_EXPECT on. */
static const char *const own_words[] = {"expect", "shot", "frame", "start", "end", NULL};

/* What the first reading remembers of the lines so far. */
typedef struct survey {
    script *source;
    script_line latest;
    int end_line; /* 0 until there is one */
    char (*shots)[VT_NAME_SIZE];
    size_t shot_count, shot_capacity;
} survey;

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

static void classify(script_line *line)
{
    vt_span rest = line->text;
    vt_span word;
    line->player = take_first_word(&rest, &word);
    int own = vt_span_choice(word, own_words);
    line->kind = own < 0 ? SCRIPT_COMMAND : (script_kind)((unsigned)SCRIPT_EXPECT << own);
    if (own >= 0)
        line->text = vt_span_trim(rest);
}

static void refuse_header_word(vt_span word, vt_error *error)
{
    vt_error_set(error, "'%.*s' belongs in the header, whose lines come first and take no time",
                 VT_SPAN_ARG(word));
}

static bool split_line(vt_span time, vt_span rest, script_line *line, vt_error *error)
{
    line->text = vt_span_trim(rest);
    classify(line);
    if (script_parse_time(time, &line->time, error))
        return true;
    if (script_header_knows(time))
        refuse_header_word(time, error);
    return false;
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
        bool split = split_line(time, rest, line, error);
        if (!raw.ended && source->header.is_recording && line->kind != SCRIPT_END)
            return READ_END;
        if (split)
            return READ_ITEM;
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

static bool survey_shot(survey *seen, vt_span text, vt_error *error)
{
    if (seen->shot_count == SCRIPT_MAX_SHOTS)
        return vt_fail(error, "a script may hold at most %d shots", SCRIPT_MAX_SHOTS);
    void *shots = vt_grow(seen->shots, &seen->shot_capacity, seen->shot_count + 1, VT_NAME_SIZE);
    if (!shots)
        return vt_fail(error, "out of memory");
    seen->shots = shots;
    char *name = seen->shots[seen->shot_count];
    if (!script_shot_name(text, name, error))
        return false;
    for (size_t i = 0; i < seen->shot_count; i++)
        if (vt_text_is(seen->shots[i], name))
            return vt_fail(error, "an earlier shot is also called '%s'", name);
    seen->shot_count++;
    return true;
}

/* The command parser knows nothing of this file's own words, so it cannot offer them. */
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
    vt_suggestion theirs = {.wrong = word};
    command_offer_words(&theirs);
    vt_suggestion any = theirs;
    for (const char *const *own = own_words; *own; own++)
        vt_suggestion_offer(&any, *own);
    if (!vt_text_is(any.best, theirs.best)) {
        vt_error_set(error, "there is no command '%s'", word);
        vt_suggestion_append(&any, error);
    }
}

static bool survey_command(vt_span text, vt_error *error)
{
    command cmd;
    command_storage storage;
    if (command_parse(text, &cmd, &storage, error))
        return true;
    offer_own_word(text, error);
    return false;
}

static bool survey_content(survey *seen, const script_line *line, vt_error *error)
{
    expectation wanted;
    switch (line->kind) {
    case SCRIPT_COMMAND:
        return survey_command(line->text, error);
    case SCRIPT_EXPECT:
        return expectation_parse(&wanted, line->text, error);
    case SCRIPT_SHOT:
        return survey_shot(seen, line->text, error);
    default:
        if (line->kind == SCRIPT_START && (line->time > 0 || seen->source->kinds & SCRIPT_START))
            return vt_fail(error, "'start' comes once, at time 0");
        return line->text.length == 0 ||
               vt_fail(error, "'%.*s' is more than this line takes", VT_SPAN_ARG(line->text));
    }
}

static bool survey_line(survey *seen, const script_line *line, vt_error *error)
{
    script *source = seen->source;
    if (line->time < seen->latest.time)
        return vt_fail(error, "the time %s is before the %s of line %d; lines go in time order",
                       script_format_time(line->time).text,
                       script_format_time(seen->latest.time).text, seen->latest.number);
    if (line->player >= source->header.players)
        return vt_fail(error, "there is no second player without 'players 2' in the header");
    if (!survey_content(seen, line, error))
        return false;
    seen->latest = *line;
    source->kinds |= line->kind;
    if (seen->end_line == 0)
        source->end = line->time;
    if (seen->end_line == 0 && line->kind == SCRIPT_END)
        seen->end_line = line->number;
    return true;
}

static bool judge_ending(const survey *seen, int last_line, vt_error *error)
{
    script *source = seen->source;
    if (source->header.is_recording && !(source->kinds & SCRIPT_START)) {
        vt_error_set(error, "the recording is cut short before its 'start' line");
        return vt_fail_at(error, source->name, last_line);
    }
    if (source->header.is_recording && seen->end_line == 0) {
        vt_error_set(&source->remark, "the recording is cut short here; it plays up to t = %s",
                     script_format_time(source->end).text);
        vt_error_locate(&source->remark, source->name, last_line);
    } else if (seen->latest.time > source->end) {
        vt_error_set(&source->remark, "the run ends here, so the later lines are not played");
        vt_error_locate(&source->remark, source->name, seen->end_line);
    }
    return true;
}

static bool survey_lines(script *source, vt_error *error)
{
    survey seen = {.source = source};
    line_position position = source->first_timed_line;
    script_line line;
    read_result result;
    while ((result = read_line(source, &position, &line, error)) == READ_ITEM) {
        if (!survey_line(&seen, &line, error)) {
            vt_error_locate(error, source->name, line.number);
            break;
        }
    }
    free(seen.shots);
    return result == READ_END && judge_ending(&seen, position.lines_before, error);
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
        survey_lines(source, error))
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
    const char *file = vt_path_name(script_path);
    const char *dot = strrchr(file, '.');
    vt_span stem = vt_span_of(script_path);
    /* Another ending stays, or a script called walk.csv would be its own reference. */
    if (dot && dot > file && vt_text_is(dot, ".vcap"))
        stem.length = (size_t)(dot - script_path);
    vt_buffer path = {0};
    vt_buffer_add_span(&path, stem);
    if (shot)
        vt_buffer_printf(&path, ".%s.png", shot);
    else
        vt_buffer_add(&path, ".csv");
    if (path.failed)
        vt_buffer_free(&path);
    return path.text;
}
