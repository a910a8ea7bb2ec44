#include "input/grammar.h"

#include "text/number.h"

#include <vantage/scene.h>

#include <math.h>
#include <string.h>

/* Where two begin with the same word, the one that is tried first is listed first. */
static const char *const usages[COMMAND_KIND_COUNT] = {
    [COMMAND_KEY] = "key KEY down|up",
    [COMMAND_BUTTON] = "button left|middle|right down|up",
    [COMMAND_POINTER_OUT] = "pointer out",
    [COMMAND_POINTER_HUD] = "pointer hud X Y",
    [COMMAND_POINTER] = "pointer X Y",
    [COMMAND_MOUSE] = "mouse DX DY",
    [COMMAND_WHEEL] = "wheel NOTCHES",
    [COMMAND_STICK] = "stick left|right RIGHT FORWARD",
    [COMMAND_TRIGGER] = "trigger left|right PULL",
    [COMMAND_PAD] = "pad BUTTON down|up",
    [COMMAND_TOUCH] = "touch ID down|move|up X Y",
    [COMMAND_CURSOR] = "cursor on|off",
    [COMMAND_BLUR] = "window blur",
    [COMMAND_REFOCUS] = "window focus",
    [COMMAND_WINDOW] = "window WIDTH HEIGHT",

    [COMMAND_SET] = "set SETTING TEXT",
    [COMMAND_MODE] = "mode topdown|chase|hero",
    [COMMAND_LOOK] = "look YAW PITCH",
    [COMMAND_MOVE] = "move X Y",
    [COMMAND_VIEW] = "view X Y YAW PITCH ZOOM [Z]",
    [COMMAND_TRAVEL] = "travel X Y YAW PITCH ZOOM SECONDS",
    [COMMAND_CANCEL] = "cancel",
    [COMMAND_FOCUS_POINT] = "focus X Y [SECONDS]",
    [COMMAND_FOCUS] = "focus NAME [fit] [SECONDS]",
    [COMMAND_PROJECTION] = "projection perspective|orthographic",
    [COMMAND_TRACKING] = "tracking manual|follow|auto_frame",
    [COMMAND_CAMERA] = "camera NAME",
    [COMMAND_BOOKMARK] = "bookmark save|recall|remove NAME [SECONDS]",
    [COMMAND_SNAP] = "snap",
    [COMMAND_RIG] = "rig NAME",
    [COMMAND_SHOULDER] = "shoulder",
    [COMMAND_DRIVER] = "driver NAME VALUE",
    [COMMAND_SHIFT_PUSH] = "shift push SOURCE X Y SECONDS [slide|turn] [SLACK] [DURATION]",
    [COMMAND_SHIFT_CLEAR] = "shift clear SOURCE SECONDS",
    [COMMAND_SHAKE] = "shake X Y Z STRENGTH",
    [COMMAND_RAIL_END] = "rail end",
    [COMMAND_RAIL] = "rail NAME [STOP]",

    [COMMAND_SIGN] = "sign NAME",
    [COMMAND_AUTOPILOT] = "autopilot on|off",
    [COMMAND_AIM] = "aim on|off",
    [COMMAND_MUTE] = "mute on|off",
    [COMMAND_SHARE] = "share",
    [COMMAND_SHARED] = "shared manual|follow|auto_frame X Y Z ARM SPAN [ID]",
    [COMMAND_GOTO] = "goto",
    [COMMAND_COMPANY] = "company on|off",

    [COMMAND_SPAWN] = "spawn unit|car|hero|target NAME X Y",
    [COMMAND_CROWD] = "crowd COUNT",
    [COMMAND_BOX] = "box NAME X Y Z W D H [CHANNEL...]",
    [COMMAND_PLACE] = "place NAME X Y Z HEADING",
    [COMMAND_GLIDE] = "glide NAME VX VY VZ [TURN]",
    [COMMAND_RELEASE] = "release NAME",
    [COMMAND_REMOVE] = "remove NAME",
    [COMMAND_TRACK] = "track NAME WEIGHT",
    [COMMAND_PRIORITY] = "priority NAME VALUE",

    [COMMAND_DRIVE] = "drive NAME THROTTLE STEER [handbrake]",
    [COMMAND_STEER] = "steer NAME EAST NORTH FACING [POSTURE...]",
    [COMMAND_SELECT] = "select NAME",
    [COMMAND_DESELECT] = "deselect",
    [COMMAND_ORDER] = "order NAME X Y",
    [COMMAND_RESPAWN] = "respawn NAME [X] [Y] [Z] [HEADING]",
    [COMMAND_STATE] = "state NAME [NUMBER...]",
};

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

static slot_kind kind_of(vt_span text)
{
    for (size_t i = 0; i < VT_COUNT_OF(special_slots); i++)
        if (is_exactly(text, special_slots[i].text))
            return special_slots[i].kind;
    if (memchr(text.start, '|', text.length))
        return SLOT_CHOICE;
    return text.start[0] >= 'a' ? SLOT_WORD : SLOT_NUMBER;
}

bool slot_next(vt_span *usage, slot *next)
{
    vt_span text;
    if (!vt_next_word(usage, &text))
        return false;
    bool optional = text.start[0] == '[';
    if (optional)
        text = (vt_span){text.start + 1, text.length - 2};
    *next = (slot){kind_of(text), text, optional};
    return true;
}

vt_span slot_alternative(const slot *choice, int index)
{
    vt_span rest = choice->text;
    for (; index >= 0; index--) {
        const char *bar = memchr(rest.start, '|', rest.length);
        size_t length = bar ? (size_t)(bar - rest.start) : rest.length;
        if (index == 0)
            return (vt_span){rest.start, length};
        if (!bar)
            break;
        rest = (vt_span){bar + 1, rest.length - length - 1};
    }
    return vt_span_of("");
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
