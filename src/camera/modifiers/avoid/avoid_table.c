#include <vantage/avoid.h>

#include "camera/core/object.h"
#include "camera/modifiers/avoid/dodge.h"
#include "text/text.h"

#define NUMBER(field) VT_NUMBER(vt_avoid_settings, field)

static const vt_setting rows[] = {
    {VT_FLAG(vt_avoid_settings, enabled), "off", .group = "Moving in",
     .help = "Moves the eye out of the way in good time, in place of each camera's snapping arm."},
    {NUMBER(look_ahead), "0.5", VT_RANGE(0.05f, 5), VT_SLIDER(0.2f, 1.5f), .unit = "s",
     .help =
         "How far ahead walls are foreseen; longer starts earlier, and more often for nothing."},
    {NUMBER(margin), "8", VT_RANGE(0, 1000), VT_SLIDER(0, 40), .unit = "cm",
     .help = "How near an edge may pass, beyond the probe's radius, before the eye gives way."},
    {NUMBER(max_speed), "1100", VT_RANGE(50, 1e5f), VT_SLIDER(300, 3000), .unit = "cm/s",
     .help = "The most speed that avoiding adds to the eye's own."},
    {NUMBER(hold), "0.25", VT_RANGE(0, VT_MAX_HOLD), .unit = "s",
     .help = "How long the eye waits before it eases out; longer rides through wider gaps."},
    {NUMBER(recovery), "6", VT_RANGE(0.1f, 15), .unit = "1/s",
     .help = "How fast the eye then eases out."},

    {NUMBER(max_swing), "15", VT_RANGE(0, 45), .unit = "deg", .group = "Turning",
     .help = "How far the eye may swing aside to keep its distance; 0 only moves it in."},
    {NUMBER(min_distance), "100", VT_RANGE(0, 1e4f), VT_SLIDER(0, 300), .unit = "cm",
     .help = "Rather than come nearer to the subject than this, the eye rises or slides."},
    {NUMBER(max_turn_rate), "170", VT_RANGE(10, 1e4f), VT_SLIDER(60, 400), .unit = "deg/s",
     .help = "The most that avoiding adds to the view's own turn."},
    {NUMBER(flick_rate), "360", VT_RANGE(10, 1e5f), VT_SLIDER(150, 1500), .unit = "deg/s",
     .help = "A faster turn is a flick, after which the eye is at once in a clear place."},
    {NUMBER(max_widening), "35", VT_RANGE(0, 90), .unit = "deg",
     .help = "How far the lens may open for a subject who is leaving the picture; 0 is never."},

    {NUMBER(thin_size), "120", VT_RANGE(0, 1e4f), VT_SLIDER(0, 200), .unit = "cm",
     .group = "Fading",
     .help = "A pole or beam no wider than this fades, and may pass in front of the subject."},
    {NUMBER(fade_start), "130", VT_RANGE(0, 1e4f), VT_SLIDER(0, 300), .unit = "cm",
     .help = "The subject starts to fade when the eye is this near."},
    {NUMBER(fade_end), "45", VT_RANGE(0, 1e4f), VT_SLIDER(0, 300), .unit = "cm",
     .help = "The subject is gone when the eye is this near."},
    {VT_FLAG(vt_avoid_settings, fade_for_rails), "off",
     .help = "Whatever stands between a rail or a fixed camera and the subject fades."},
};

const vt_table vt_avoid_table = {"avoid", "Avoid", VT_ROWS(vt_avoid_settings, rows),
                                 .yields = true};

VT_DEFINE_DEFAULTS(vt_avoid_settings, vt_avoid_table)

const char *vt_avoid_phase_name(vt_avoid_phase phase)
{
    static const char *const names[] = {"off",     "clear",   "dodging",
                                        "sliding", "cut off", "rerouting"};
    return (size_t)phase < VT_COUNT_OF(names) ? names[phase] : "unknown";
}
