/* From a line of text to a command. */
#include "input/grammar.h"
#include "text/number.h"

#include <string.h>

typedef struct parser {
    vt_span rest; /* of the line */
    command *cmd;
    command_storage *storage;
    vt_error *error;
    size_t slots_filled;
} parser;

static bool refuse_choice(const slot *choice, const char *word, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = word};
    for (int i = 0; error && slot_alternative(choice, i).length > 0; i++) {
        char name[VT_NAME_SIZE];
        vt_span_copy(name, sizeof name, slot_alternative(choice, i));
        vt_suggestion_offer(&suggestion, name);
    }
    vt_error_set(error, "expected %.*s, not '%.*s'", VT_SPAN_ARG(choice->text),
                 VT_SPAN_ARG(vt_span_of(word)));
    vt_suggestion_append(&suggestion, error);
    return false;
}

static bool read_choice(const slot *choice, const char *word, int *index, vt_error *error)
{
    vt_span name;
    for (int i = 0; (name = slot_alternative(choice, i)).length > 0; i++) {
        if (vt_span_is(name, word)) {
            *index = i;
            return true;
        }
    }
    return refuse_choice(choice, word, error);
}

static bool read_switch(const slot *choice, const char *word, bool *on, vt_error *error)
{
    if (vt_span_is(choice->text, "on|off"))
        return vt_parse_flag(vt_span_of(word), on, error);
    int index = 0;
    bool known = read_choice(choice, word, &index, error);
    *on = index == 0;
    return known;
}

static bool read_listed(const char *const *names, const slot *wanted, const char *word, int *index,
                        vt_error *error)
{
    *index = vt_span_choice(vt_span_of(word), names);
    if (*index >= 0)
        return true;
    vt_error_set(error, "'%s' is no %.*s: it takes %s", word,
                 (int)strcspn(wanted->text.start, ". "), wanted->text.start, names[0]);
    for (size_t i = 1; names[i]; i++)
        vt_error_append(error, "%s%s", names[i + 1] ? ", " : " or ", names[i]);
    vt_error_suggest(error, word, names);
    return false;
}

/* Also by a binding's name for it, with or without "Pad". */
static bool read_pad_button(const slot *wanted, const char *text, int *button, vt_error *error)
{
    for (*button = 0; *button < PAD_BUTTON_COUNT; ++*button) {
        const char *name = input_name(INPUT_PAD_BUTTON + *button);
        if (vt_text_is(text, name) || vt_text_is(text, name + strlen("Pad")))
            return true;
    }
    return read_listed(pad_button_names, wanted, text, button, error);
}

static bool read_flag_bit(const slot *flags, const char *word, int *bits, vt_error *error)
{
    int index = 0;
    if (!read_listed(slot_flag_names(flags), flags, word, &index, error))
        return false;
    *bits |= 1 << index;
    return true;
}

static bool read_number(const slot *number, vt_span word, command *cmd, vt_error *error)
{
    if (cmd->count == COMMAND_MAX_NUMBERS)
        return vt_fail(error, "there are more than %d numbers", COMMAND_MAX_NUMBERS);
    float value = 0;
    if (!vt_parse_float(word, &value, error)) {
        vt_error_prepend(error, "%.*s: ", VT_SPAN_ARG(number->text));
        return false;
    }
    if (!slot_check_number(number, value, error))
        return false;
    cmd->numbers[cmd->count++] = value;
    return true;
}

static bool read_word(const slot *wanted, const char *text, command *cmd, vt_error *error)
{
    vt_span word = vt_span_of(text);
    int index = 0;
    switch (wanted->kind) {
    case SLOT_WORD:
        if (!read_choice(wanted, text, &index, error))
            return false;
        cmd->on |= wanted->optional;
        return true;
    case SLOT_SWITCH:
        return read_switch(wanted, text, &cmd->on, error);
    case SLOT_CHOICE:
        return read_choice(wanted, text, &cmd->code, error);
    case SLOT_KEY:
        return key_parse(word, &cmd->code, error);
    case SLOT_PAD_BUTTON:
        return read_pad_button(wanted, text, &cmd->code, error);
    case SLOT_FLAGS:
        return read_flag_bit(wanted, text, &cmd->code, error);
    case SLOT_NUMBER:
    case SLOT_NUMBERS:
        return read_number(wanted, word, cmd, error);
    default:
        vt_text_copy(cmd->name, sizeof cmd->name, text);
        return word.length > 0 || vt_fail(error, "%.*s is empty", VT_SPAN_ARG(wanted->text));
    }
}

/* People write `set KEY = VALUE` too, as they would in a preset. */
static bool read_text(parser *line)
{
    vt_span text = vt_span_trim(line->rest);
    if (text.length > 0 && text.start[0] == '=')
        text = vt_span_trim((vt_span){text.start + 1, text.length - 1});
    line->rest = vt_span_of("");
    line->cmd->text = line->storage->text;
    if (text.length == 0)
        return vt_fail(line->error, "the value is missing");
    return vt_unquote(line->storage->text, sizeof line->storage->text, text, line->error);
}

static bool take_word(parser *line, const slot *wanted)
{
    vt_span rest = line->rest;
    vt_span word;
    if (!vt_next_word(&rest, &word))
        return vt_fail(line->error, "%.*s is missing", VT_SPAN_ARG(wanted->text));
    char text[VT_KEY_SIZE];
    if (!vt_unquote(text, sizeof text, word, line->error) ||
        !read_word(wanted, text, line->cmd, line->error))
        return false;
    line->rest = rest;
    return true;
}

static bool has_words(vt_span rest)
{
    vt_span word;
    return vt_next_word(&rest, &word);
}

static bool fill_slot(parser *line, const slot *wanted)
{
    if (wanted->kind == SLOT_TEXT)
        return read_text(line);
    if (!wanted->optional)
        return take_word(line, wanted);
    if (wanted->kind == SLOT_WORD || wanted->kind == SLOT_CHOICE) {
        take_word(line, wanted); /* if it is not this, it is for a later slot */
        return true;
    }
    bool repeats = wanted->kind == SLOT_FLAGS || wanted->kind == SLOT_NUMBERS;
    for (bool first = true; has_words(line->rest) && (first || repeats); first = false)
        if (!take_word(line, wanted))
            return false;
    return true;
}

/* Commas split words, so `wheel 1,5` shows up as one number too many. */
static bool refuse_extra(const parser *line, vt_span whole)
{
    vt_span rest = line->rest;
    vt_span extra;
    if (!vt_next_word(&rest, &extra))
        return true;
    vt_error_set(line->error, "'%.*s' is one word too many", VT_SPAN_ARG(extra));
    for (size_t i = 1; i + 1 < whole.length; i++) {
        const char *at = whole.start + i;
        if (at[0] == ',' && at[-1] >= '0' && at[-1] <= '9' && at[1] >= '0' && at[1] <= '9') {
            vt_error_append(line->error, " (write a decimal point, not a decimal comma)");
            break;
        }
    }
    return false;
}

static bool parse_as(parser *line, command_kind kind, vt_span usage)
{
    *line->cmd = (command){.kind = kind, .player = line->cmd->player};
    vt_span whole = line->rest;
    for (slot wanted; slot_next(&usage, &wanted); line->slots_filled++)
        if (!fill_slot(line, &wanted))
            return false;
    return refuse_extra(line, whole);
}

/* Whether the kind's usage line begins with this word; `usage` is then the rest of it. */
static bool has_verb(command_kind kind, const char *verb, vt_span *usage)
{
    const char *rest = command_usage(kind);
    for (; *verb; verb++, rest++)
        if (*rest != vt_lower(*verb))
            return false;
    *usage = vt_span_of(rest);
    return *rest == ' ' || *rest == '\0';
}

void command_offer_words(vt_suggestion *suggestion)
{
    for (command_kind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        const char *usage = command_usage(kind);
        char verb[VT_NAME_SIZE];
        vt_span_copy(verb, sizeof verb, (vt_span){usage, strcspn(usage, " ")});
        vt_suggestion_offer(suggestion, verb);
    }
}

static bool refuse_verb(const char *verb, vt_error *error)
{
    vt_suggestion suggestion = {.wrong = verb};
    command_offer_words(&suggestion);
    vt_error_set(error, "there is no command '%s'", verb);
    vt_suggestion_append(&suggestion, error);
    return false;
}

static void append_usages(const char *verb, vt_error *error)
{
    const char *joint = " (usage: ";
    for (command_kind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        vt_span usage;
        if (has_verb(kind, verb, &usage)) {
            vt_error_append(error, "%s%s", joint, command_usage(kind));
            joint = ", or ";
        }
    }
    vt_error_append(error, ")");
}

/* Tries the forms again, now for their errors, and gives that of the one which read farthest. */
static bool refuse_forms(const char *verb, const parser *start, vt_error *error)
{
    size_t farthest = 0;
    bool known = false;
    for (command_kind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        vt_span usage;
        if (!has_verb(kind, verb, &usage))
            continue;
        vt_error cause;
        parser line = {start->rest, start->cmd, start->storage, &cause};
        if (!parse_as(&line, kind, usage) && line.slots_filled >= farthest) {
            farthest = line.slots_filled;
            vt_error_set(error, "%s: %s", verb, cause.message);
        }
        known = true;
    }
    if (!known)
        return refuse_verb(verb, error);
    append_usages(verb, error);
    return false;
}

/* Wording an error costs more than reading a line, and `pointer X Y` first fails as two other
 * forms. So none is worded until every form has failed. */
static bool parse_forms(const char *verb, const parser *start, vt_error *error)
{
    for (command_kind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        vt_span usage;
        if (!has_verb(kind, verb, &usage))
            continue;
        parser line = *start;
        if (parse_as(&line, kind, usage))
            return true;
    }
    return refuse_forms(verb, start, error);
}

static bool names_player(vt_span word)
{
    return word.length >= 2 && (word.start[0] == 'p' || word.start[0] == 'P') &&
           word.start[1] >= '0' && word.start[1] <= '9';
}

bool command_parse(vt_span line, command *cmd, command_storage *storage, vt_error *error)
{
    *cmd = (command){0};
    vt_span word;
    bool found = vt_next_word(&line, &word);
    if (found && names_player(word)) {
        cmd->player = word.start[1] - '0';
        if (word.length > 2 || cmd->player < 1 || cmd->player > COMMAND_MAX_PLAYERS)
            return vt_fail(error, "there is no player '%.*s': write p1 or p2", VT_SPAN_ARG(word));
        found = vt_next_word(&line, &word);
    }
    if (!found)
        return vt_fail(error, "the command is missing");
    char verb[VT_NAME_SIZE];
    vt_span_copy(verb, sizeof verb, word);
    return parse_forms(verb, &(parser){line, cmd, storage}, error);
}
