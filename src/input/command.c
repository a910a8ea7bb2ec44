/* Commands as values: making, checking and writing them. */
#include "input/grammar.h"
#include "text/number.h"

command command_named(command_kind kind, const char *name)
{
    command cmd = {.kind = kind};
    vt_text_copy(cmd.name, sizeof cmd.name, name);
    return cmd;
}

float command_number_or(const command *cmd, size_t index, float fallback)
{
    return index < cmd->count ? cmd->numbers[index] : fallback;
}

int command_player_index(const command *cmd)
{
    return cmd->player > 0 ? cmd->player - 1 : 0;
}

bool command_reaches(const command *cmd, int player_index)
{
    return cmd->player == 0 || command_player_index(cmd) == player_index;
}

command_group command_group_of(const command *cmd)
{
    static const command_kind first_kinds[] = {
        [GROUP_DEVICES] = COMMAND_KEY,       [GROUP_CAMERAS] = COMMAND_SET,
        [GROUP_SHOWCASE] = COMMAND_SIGN,     [GROUP_WORLD_EDITS] = COMMAND_SPAWN,
        [GROUP_WORLD_SPACE] = COMMAND_DRIVE, [GROUP_EXTERNAL] = COMMAND_CALL};
    command_group group = GROUP_EXTERNAL;
    while (group > GROUP_DEVICES && cmd->kind < first_kinds[group])
        group--;
    return group;
}

bool command_is_device(const command *cmd)
{
    return command_group_of(cmd) == GROUP_DEVICES;
}

bool command_is_for_world(const command *cmd)
{
    command_group group = command_group_of(cmd);
    return group == GROUP_WORLD_EDITS || group == GROUP_WORLD_SPACE;
}

/* How many of the command's numbers this slot takes, when `used` have gone to earlier ones. */
static size_t numbers_in(const slot *part, const command *cmd, size_t used)
{
    size_t left = cmd->count > used ? cmd->count - used : 0;
    if (part->kind == SLOT_NUMBERS)
        return left;
    return part->kind == SLOT_NUMBER && (!part->optional || left > 0) ? 1 : 0;
}

static bool words_fit(const slot *part, const command *cmd)
{
    switch (part->kind) {
    case SLOT_NAME:
        return cmd->name[0] != '\0';
    case SLOT_TEXT:
        return cmd->text != NULL;
    case SLOT_CHOICE:
        return slot_alternative(part, cmd->code).length > 0;
    case SLOT_KEY:
        return cmd->code < KEY_COUNT && input_name(cmd->code);
    case SLOT_PAD_BUTTON:
        return cmd->code >= 0 && cmd->code < PAD_BUTTON_COUNT;
    default:
        return true;
    }
}

bool command_check(const command *cmd, vt_error *error)
{
    vt_span usage = vt_span_of(command_usage(cmd->kind));
    if (usage.length == 0 || cmd->player < 0 || cmd->player > COMMAND_MAX_PLAYERS ||
        cmd->count > COMMAND_MAX_NUMBERS)
        return vt_fail(error, "there is no such command");
    size_t used = 0;
    for (slot part; slot_next(&usage, &part);) {
        if (!words_fit(&part, cmd))
            return vt_fail(error, "%.*s is missing or unknown", VT_SPAN_ARG(part.text));
        for (size_t end = used + numbers_in(&part, cmd, used); used < end; used++)
            if (!slot_check_number(&part, cmd->numbers[used], error))
                return false;
    }
    return true;
}

void command_clamp(command *cmd)
{
    vt_span usage = vt_span_of(command_usage(cmd->kind));
    size_t used = 0;
    for (slot part; slot_next(&usage, &part);)
        for (size_t end = used + numbers_in(&part, cmd, used); used < end; used++)
            cmd->numbers[used] = slot_clamp_number(&part, cmd->numbers[used]);
}

static void add_word(vt_buffer *line, vt_span word)
{
    vt_buffer_add(line, " ");
    vt_buffer_add_span(line, word);
}

static void add_words(vt_buffer *line, const slot *part, const command *cmd)
{
    switch (part->kind) {
    case SLOT_WORD:
        if (!part->optional || cmd->on)
            add_word(line, part->text);
        break;
    case SLOT_SWITCH:
        add_word(line, slot_alternative(part, cmd->on ? 0 : 1));
        break;
    case SLOT_CHOICE:
        add_word(line, slot_alternative(part, cmd->code));
        break;
    case SLOT_NAME:
        vt_buffer_add(line, " ");
        vt_buffer_add_word(line, cmd->name);
        break;
    case SLOT_TEXT:
        /* The reader drops one `=`, so a value that begins with one needs another. */
        vt_buffer_add(line, cmd->text[0] == '=' ? " = " : " ");
        vt_buffer_add_value(line, cmd->text);
        break;
    case SLOT_KEY:
        add_word(line, vt_span_of(input_name(cmd->code)));
        break;
    case SLOT_PAD_BUTTON:
        add_word(line, vt_span_of(pad_button_names[cmd->code]));
        break;
    case SLOT_FLAGS:
        for (int i = 0; slot_flag_names(part)[i]; i++)
            if (cmd->code & (1 << i))
                add_word(line, vt_span_of(slot_flag_names(part)[i]));
        break;
    default:
        break;
    }
}

void command_format(const command *cmd, vt_buffer *line)
{
    vt_span usage = vt_span_of(command_usage(cmd->kind));
    slot part;
    if (!slot_next(&usage, &part))
        return;
    if (cmd->player > 0)
        vt_buffer_printf(line, "p%d ", cmd->player);
    vt_buffer_add_span(line, part.text);
    size_t used = 0;
    while (slot_next(&usage, &part)) {
        add_words(line, &part, cmd);
        for (size_t end = used + numbers_in(&part, cmd, used); used < end; used++)
            add_word(line, vt_span_of(vt_format_float(cmd->numbers[used]).text));
    }
}
