/* From a line of text to a command. */
#include "input/grammar.h"
#include "text/number.h"

#include <stdio.h>
#include <string.h>

typedef struct parser {
    vt_span rest; /* of the line */
    command *cmd;
    command_storage *storage;
    vt_error *error;
    size_t slots_filled;
} parser;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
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
    vt_suggestion suggestion = {.wrong = word};
    for (int i = 0; error && (name = slot_alternative(choice, i)).length > 0; i++) {
        char text[VT_NAME_SIZE];
        vt_span_copy(text, sizeof text, name);
        vt_suggestion_offer(&suggestion, text);
    }
    vt_error_set(error, "expected %.*s, not '%.*s'", VT_SPAN_ARG(choice->text),
                 VT_SPAN_ARG(vt_span_of(word)));
    vt_suggestion_append(&suggestion, error);
    return false;
}

static bool read_listed(const char *const *names, const slot *wanted, const char *word, int *index,
                        vt_error *error)
{
    *index = vt_span_choice(vt_span_of(word), names);
    if (*index >= 0)
        return true;
    char list[VT_ERROR_SIZE];
    vt_list_choices(list, sizeof list, names);
    vt_error_set(error, "'%s' is no %.*s: it takes %s", word,
                 (int)strcspn(wanted->text.start, ". "), wanted->text.start, list);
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
        if (vt_span_is(wanted->text, "on|off"))
            return vt_parse_flag(word, &cmd->on, error);
        if (!read_choice(wanted, text, &index, error))
            return false;
        cmd->on = index == 0;
        return true;
    case SLOT_CHOICE:
        return read_choice(wanted, text, &cmd->code, error);
    case SLOT_KEY:
        return key_parse(word, &cmd->code, error);
    case SLOT_PAD_BUTTON:
        return read_pad_button(wanted, text, &cmd->code, error);
    case SLOT_FLAGS:
        if (!read_listed(slot_flag_names(wanted), wanted, text, &index, error))
            return false;
        cmd->code |= 1 << index;
        return true;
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
    for (vt_span rest = line->rest, word; vt_next_word(&rest, &word);) {
        if (!take_word(line, wanted))
            return false;
        if (!repeats)
            break;
    }
    return true;
}

static bool parse_as(parser *line, command_kind kind, vt_span usage)
{
    *line->cmd = (command){.kind = kind, .player = line->cmd->player};
    vt_span whole = line->rest;
    for (slot wanted; slot_next(&usage, &wanted); line->slots_filled++)
        if (!fill_slot(line, &wanted))
            return false;
    vt_span extra;
    if (!vt_next_word(&line->rest, &extra))
        return true;

    /* Commas split words, so `wheel 1,5` shows up as one number too many. */
    bool has_decimal_comma = false;
    for (const char *at = whole.start + 1; at + 1 < whole.start + whole.length; at++)
        has_decimal_comma |= at[0] == ',' && is_digit(at[-1]) && is_digit(at[1]);
    return vt_fail(line->error, "'%.*s' is one word too many%s", VT_SPAN_ARG(extra),
                   has_decimal_comma ? " (write a decimal point, not a decimal comma)" : "");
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

/* Tries each usage line of the verb. The error is that of the one which read farthest. */
static bool parse_forms(const char *verb, parser start, vt_error *error)
{
    char usages[VT_ERROR_SIZE] = "";
    size_t farthest = 0;
    for (command_kind kind = 0; kind < COMMAND_KIND_COUNT; kind++) {
        vt_span usage;
        if (!has_verb(kind, verb, &usage))
            continue;
        vt_error cause;
        parser line = {start.rest, start.cmd, start.storage, error ? &cause : NULL};
        if (parse_as(&line, kind, usage))
            return true;
        if (!error)
            continue;
        if (line.slots_filled >= farthest) {
            farthest = line.slots_filled;
            vt_error_set(error, "%s: %s", verb, cause.message);
        }
        size_t used = strlen(usages);
        snprintf(usages + used, sizeof usages - used, "%s%s", used ? ", or " : "",
                 command_usage(kind));
    }
    if (usages[0]) {
        vt_error_append(error, " (usage: %s)", usages);
        return false;
    }
    vt_suggestion suggestion = {.wrong = verb};
    command_offer_words(&suggestion);
    vt_error_set(error, "there is no command '%s'", verb);
    vt_suggestion_append(&suggestion, error);
    return false;
}

bool command_parse(vt_span line, command *cmd, command_storage *storage, vt_error *error)
{
    *cmd = (command){0};
    vt_span word;
    bool found = vt_next_word(&line, &word);
    if (found && word.length >= 2 && vt_lower(word.start[0]) == 'p' && is_digit(word.start[1])) {
        cmd->player = word.start[1] - '0';
        if (word.length > 2 || cmd->player < 1 || cmd->player > COMMAND_MAX_PLAYERS)
            return vt_fail(error, "there is no player '%.*s': write p1 or p2", VT_SPAN_ARG(word));
        found = vt_next_word(&line, &word);
    }
    if (!found)
        return vt_fail(error, "the command is missing");
    char verb[VT_NAME_SIZE];
    vt_span_copy(verb, sizeof verb, word);
    /* A good `pointer X Y` first fails as two other forms, so no error is worded on the first try.
     */
    parser start = {line, cmd, storage};
    return parse_forms(verb, start, NULL) || parse_forms(verb, start, error);
}
