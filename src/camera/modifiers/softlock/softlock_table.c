#include <vantage/softlock.h>

#include "camera/core/object.h"

#define NUMBER(field) VT_NUMBER(vt_softlock_settings, field)

static const char *const measure_names[] = {"eye", "subject", NULL};

static const vt_setting rows[] = {
    {VT_FLAG(vt_softlock_settings, enabled), "off", .group = "Bias",
     .help = "Leans the view toward the best target."},
    {NUMBER(strength), "0.35", VT_RANGE(0, 1),
     .help = "The share of the way to the target that the view turns."},
    {NUMBER(max_yaw), "12", VT_RANGE(0, 180), VT_SLIDER(0, 45), .unit = "deg",
     .help = "The most that the view is turned sideways."},
    {NUMBER(max_pitch), "6", VT_RANGE(0, 90), VT_SLIDER(0, 30), .unit = "deg",
     .help = "The most that the view is turned up or down."},
    {NUMBER(blend_speed), "4", VT_RANGE(0, 1000), VT_SLIDER(0, 15), .unit = "1/s",
     .help = "How fast the lean comes, goes and changes target; 0 is at once."},
    {NUMBER(mode_blend_time), "0.25", VT_RANGE(0, VT_MAX_BLEND_TIME), VT_SLIDER(0, 2), .unit = "s",
     .help = "The blend of the mode exported to your own director; this game does not use it."},

    {NUMBER(max_distance), "2000", VT_RANGE(1, 1e7f), VT_SLIDER(100, 6000), .unit = "cm",
     .group = "Targets", .help = "Anything farther away is passed over."},
    {VT_CHOICE(vt_softlock_settings, measure_from), "eye", .choices = measure_names,
     .help = "Where distance is measured from; from the subject, a target behind them loses."},
    {VT_FLAG(vt_softlock_settings, on_request), "off",
     .help = "There is a target only while the player holds one."},
    {NUMBER(max_angle), "45", VT_RANGE(0.01f, 180), VT_SLIDER(1, 90), .unit = "deg",
     .help = "Anything farther from the view's direction is passed over."},
    {VT_FLAG(vt_softlock_settings, require_sight), "on",
     .help = "Anything behind a solid is passed over."},
    {VT_CHOICE(vt_softlock_settings, sight_channel), "visibility", .choices = vt_channel_names,
     .help = "Which solids block sight."},
    {NUMBER(distance_weight), "1", VT_RANGE(0, 1000), VT_SLIDER(0, 5),
     .help = "How much a near target is preferred."},
    {NUMBER(angle_weight), "1", VT_RANGE(0, 1000), VT_SLIDER(0, 5),
     .help = "How much a target near the screen's middle is preferred."},
    {NUMBER(stickiness), "0.1", VT_RANGE(0, 1000), VT_SLIDER(0, 1),
     .help = "How much better another target must score to take over."},
    {NUMBER(keep_distance), "0", VT_RANGE(0, 1e7f), VT_SLIDER(0, 1000), .unit = "cm",
     .help = "How far out of range the current target may go before it is lost."},
    {NUMBER(keep_angle), "0", VT_RANGE(0, 180), VT_SLIDER(0, 45), .unit = "deg",
     .help = "How far beyond the widest angle the current target may go before it is lost."},
    {NUMBER(keep_time), "0", VT_RANGE(0, 600), VT_SLIDER(0, 2), .unit = "s",
     .help = "How long the current target may be out of sight before it is lost."},
};

const vt_table vt_softlock_table = {"softlock", "Soft lock-on",
                                    VT_ROWS(vt_softlock_settings, rows)};

VT_DEFINE_DEFAULTS(vt_softlock_settings, vt_softlock_table)
