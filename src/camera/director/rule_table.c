/* The section [rule.NAME], and the grammar of its `when`. */
#include "camera/director/rules.h"

#include <vantage/shift.h>

#include "text/number.h"

#include <string.h>

static const char *const keywords[] = {
    [VT_WHEN_LOCK] = "lock", [VT_WHEN_ZONE] = "zone", [VT_WHEN_START_RIG] = "start_rig", NULL};

static const char *const operators[] = {"<", "<=", ">", ">=", "=", "==", "!=", NULL};
static const unsigned accepted_by[] = {
    VT_BELOW, VT_BELOW | VT_EQUAL, VT_ABOVE, VT_ABOVE | VT_EQUAL, VT_EQUAL,
    VT_EQUAL, VT_BELOW | VT_ABOVE};

static bool is_operator(char letter)
{
    return letter == '<' || letter == '>' || letter == '=' || letter == '!';
}

/* Takes the leading letters that are, or are not, part of an operator. */
static vt_span take_run(vt_span *rest, bool of_operator)
{
    size_t length = 0;
    while (length < rest->length && is_operator(rest->start[length]) == of_operator)
        length++;
    vt_span run = {rest->start, length};
    *rest = (vt_span){rest->start + length, rest->length - length};
    return run;
}

static bool parse_condition(vt_condition *condition, vt_span text, vt_error *error)
{
    vt_span words = take_run(&text, false);
    vt_span symbol = take_run(&text, true);
    vt_span word = {"", 0};
    bool negated = vt_next_word(&words, &word) && vt_span_is(word, "not");
    if (word.length == 0 || (negated && !vt_next_word(&words, &word)))
        return vt_fail(error, "it needs a driver, lock, zone NAME or start_rig NAME");

    int keyword = vt_span_choice(word, keywords);
    *condition = (vt_condition){keyword < 0 ? VT_WHEN_DRIVER : (vt_condition_kind)keyword,
                                .accepts = VT_BELOW | VT_ABOVE};
    if (keyword > VT_WHEN_LOCK && !vt_next_word(&words, &word))
        return vt_fail(error, "%s needs a name after it", keywords[keyword]);
    condition->driver = vt_span_choice(word, vt_driver_names);
    if (!vt_span_copy(condition->name, sizeof condition->name, word))
        return vt_fail(error, "a name has at most %d bytes", VT_NAME_SIZE - 1);
    if (keyword < 0 && vt_parse_float(word, &(float){0}, NULL))
        return vt_fail(error,
                       "a driver's name comes first, and decimals take a point, not a comma");
    if (vt_next_word(&words, &word))
        return vt_fail(error, "'%.*s' is not expected; put a comma between conditions",
                       VT_SPAN_ARG(word));

    if (symbol.length > 0) {
        int comparison = vt_span_choice(symbol, operators);
        if (comparison < 0 || keyword >= 0)
            return vt_fail(error, "only a driver can be compared, with <, <=, >, >=, = or !=");
        if (!vt_parse_float(vt_span_trim(text), &condition->number, error))
            return false;
        condition->accepts = accepted_by[comparison];
    }
    if (negated)
        condition->accepts ^= VT_BELOW | VT_EQUAL | VT_ABOVE;
    return true;
}

bool vt_conditions_parse(vt_conditions *conditions, const char *text, vt_error *error)
{
    conditions->count = 0;
    for (bool more = vt_span_trim(vt_span_of(text)).length > 0; more;) {
        vt_span part = {text, strcspn(text, ",")};
        if (conditions->count == VT_MAX_CONDITIONS)
            return vt_fail(error, "a rule has at most %d conditions", VT_MAX_CONDITIONS);
        if (!parse_condition(&conditions->items[conditions->count++], part, error)) {
            vt_error_prepend(error, "in the condition '%.*s': ", VT_SPAN_ARG(vt_span_trim(part)));
            return false;
        }
        more = text[part.length] == ',';
        text += part.length + 1;
    }
    return true;
}

static bool accepts_when(const char *text, vt_error *error)
{
    return vt_conditions_parse(&(vt_conditions){0}, text, error);
}

#define TEXT(field) VT_TEXT(vt_rule_settings, field)
#define SECONDS(field)                                                                             \
    VT_NUMBER(vt_rule_settings, field), "0", VT_RANGE(0, 3600), VT_SLIDER(0, 3), .unit = "s"

static const vt_setting rows[] = {
    {VT_FLAG(vt_rule_settings, enabled), "on", .help = "A rule that is off never holds."},
    {TEXT(when), "", .accepts = accepts_when,
     .help = "Conditions that must all hold, such as: aim, speed > 500, not lock, zone cellar."},
    {TEXT(rig), "", .help = "The rig that is used while it holds; empty is no change."},
    {TEXT(mode), "",
     .help = "The camera, rail or sequence that it raises while it holds; empty is none."},
    {VT_INTEGER(vt_rule_settings, priority), "0", VT_RANGE(-1e6f, 1e6f), VT_SLIDER(-10, 10),
     .help = "Where several rules hold, the highest has its way; zones rank just below 0."},
    {SECONDS(delay), .help = "How long the conditions must hold before the rule begins."},
    {SECONDS(min_time), .help = "How long the rule lasts at least, so that it does not flicker."},
    {VT_FLAG(vt_rule_settings, needs_sight), "off",
     .help = "The rule holds only while its camera can see the subject."},
    {VT_NUMBER(vt_rule_settings, sight_time), "0.4", VT_RANGE(0, 3600), VT_SLIDER(0, 3),
     .unit = "s",
     .help = "How long sight must be lost or gained to count, and the shortest shot that it cuts."},
    {VT_NUMBER(vt_rule_settings, sight_margin), "0", VT_RANGE(0, 40), .unit = "%",
     .help = "A subject this near the picture's edge is lost at once, so the cut comes in time."},
};

const vt_table vt_rule_table = {"rule.*", "Rule", VT_ROWS(vt_rule_settings, rows), .yields = true};
