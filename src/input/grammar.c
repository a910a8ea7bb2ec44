#include "input/grammar.h"

#include "text/number.h"

#include <vantage/scene.h>

#include <math.h>
#include <string.h>

#define USAGE(kind, usage) [kind] = (usage),
static const char *const usages[COMMAND_KIND_COUNT] = {COMMAND_LIST(USAGE)};

static const struct {
    const char *text;
    slot_kind kind;
} special_slots[] = {
    {"down|up", SLOT_SWITCH},   {"on|off", SLOT_SWITCH},     {"NAME", SLOT_NAME},
    {"SOURCE", SLOT_NAME},      {"SETTING", SLOT_NAME},      {"TEXT", SLOT_TEXT},
    {"KEY", SLOT_KEY},          {"BUTTON", SLOT_PAD_BUTTON}, {"CHANNEL...", SLOT_FLAGS},
    {"POSTURE...", SLOT_FLAGS}, {"NUMBER...", SLOT_NUMBERS},
};

typedef struct number_range {
    const char *slot;
    float min, max;
    bool whole;
} number_range;

/* The last is for every other number: 100 km, beyond which a float no longer holds centimetres. */
static const number_range ranges[] = {
    {"RIGHT", -1, 1},      {"FORWARD", -1, 1},        {"THROTTLE", -1, 1},
    {"STEER", -1, 1},      {"EAST", -1, 1},           {"NORTH", -1, 1},
    {"PULL", 0, 1},        {"NOTCHES", -1000, 1000},  {"SECONDS", 0, 3600},
    {"DURATION", 0, 3600}, {"ZOOM", 0.001f, 1e7f},    {"W", 0.001f, 1e7f},
    {"D", 0.001f, 1e7f},   {"H", 0.001f, 1e7f},       {"ARM", 0, 1e7f},
    {"SPAN", 0, 1e7f},     {"WEIGHT", 0, 1e7f},       {"SLACK", 0, 100},
    {"STRENGTH", 0, 1000}, {"WIDTH", 0, 65535, true}, {"HEIGHT", 0, 65535, true},
    {"ID", 0, 1e7f, true}, {"COUNT", 0, 1e7f, true},  {"STOP", 1, 1000, true},
    {"", -1e7f, 1e7f},
};

const char *command_usage(command_kind kind)
{
    return (unsigned)kind < COMMAND_KIND_COUNT ? usages[kind] : "";
}

static bool is_exactly(vt_span span, const char *text)
{
    return span.start[0] == text[0] && strncmp(span.start, text, span.length) == 0 &&
           text[span.length] == '\0';
}

bool slot_next(vt_span *usage, slot *next)
{
    vt_span text;
    if (!vt_next_word(usage, &text))
        return false;
    bool optional = text.start[0] == '[';
    if (optional)
        text = (vt_span){text.start + 1, text.length - 2};
    *next = (slot){text.start[0] >= 'a' ? SLOT_WORD : SLOT_NUMBER, text, optional};
    if (memchr(text.start, '|', text.length))
        next->kind = SLOT_CHOICE;
    for (size_t i = 0; i < VT_COUNT_OF(special_slots); i++)
        if (is_exactly(text, special_slots[i].text))
            next->kind = special_slots[i].kind;
    return true;
}

vt_span slot_alternative(const slot *choice, int index)
{
    vt_span rest = choice->text;
    for (const char *bar; (bar = memchr(rest.start, '|', rest.length)); index--) {
        size_t length = (size_t)(bar - rest.start);
        if (index == 0)
            return (vt_span){rest.start, length};
        rest = (vt_span){bar + 1, rest.length - length - 1};
    }
    return index == 0 ? rest : vt_span_of("");
}

const char *const *slot_flag_names(const slot *flags)
{
    static const char *const postures[] = {"sprint", "crouch", "jump", "aim", NULL};
    return is_exactly(flags->text, "CHANNEL...") ? vt_channel_names : postures;
}

static const number_range *range_of(const slot *number)
{
    size_t i = 0;
    while (i + 1 < VT_COUNT_OF(ranges) && !is_exactly(number->text, ranges[i].slot))
        i++;
    return &ranges[i];
}

bool slot_check_number(const slot *number, float value, vt_error *error)
{
    if (number->kind == SLOT_NUMBERS)
        return isfinite(value) || vt_fail(error, "every number must be finite");
    const number_range *range = range_of(number);
    if (value >= range->min && value <= range->max && (!range->whole || value == floorf(value)))
        return true;
    return vt_fail(error, "%.*s takes a %snumber from %s to %s, not %s", VT_SPAN_ARG(number->text),
                   range->whole ? "whole " : "", vt_format_float(range->min).text,
                   vt_format_float(range->max).text, vt_format_float(value).text);
}

float slot_clamp_number(const slot *number, float value)
{
    const number_range *range = range_of(number);
    return number->kind == SLOT_NUMBERS ? value : fminf(fmaxf(value, range->min), range->max);
}
