#include "camera/cameras/rail/state.h"

#include "camera/core/object.h"

#define NUMBER(field) VT_NUMBER(vt_rail_settings, field)

static const char *const travel_names[] = {"time", "nearest", NULL};
static const char *const look_names[] = {"auto", "ahead", "subject", NULL};

static const vt_setting rail_rows[] = {
    {VT_POINTS3(vt_rail_settings, points), "0 0 300", VT_RANGE(-1e7f, 1e7f), VT_SLIDER(-5000, 5000),
     .unit = "cm", .group = "Track",
     .help = "The places that the eye passes through, as x y z; one alone is a fixed camera."},
    {VT_FLAG(vt_rail_settings, closed), "off", .help = "Joins the last point to the first."},

    {VT_CHOICE(vt_rail_settings, travel), "time", .choices = travel_names, .group = "Travel",
     .help = "Runs along by itself, or keeps to the point nearest the subject."},
    {NUMBER(speed), "500", VT_RANGE(0.01f, 1e6f), VT_SLIDER(50, 3000), .unit = "cm/s",
     .help = "How fast the eye runs along by time, and goes round to another stretch by nearest."},
    {NUMBER(duration), "auto", VT_RANGE(0.01f, 1e5f), VT_SLIDER(1, 120), .unit = "s",
     .optional = true, .help = "Time for the whole rail, pauses aside; auto goes by the speed."},
    {NUMBER(ease_time), "0", VT_RANGE(0, 600), VT_SLIDER(0, 5), .unit = "s",
     .help = "How long the eye takes to leave a stop or an end, and to settle at the next."},
    {NUMBER(lead), "0", VT_RANGE(-1e6f, 1e6f), VT_SLIDER(-2000, 2000), .unit = "cm",
     .help = "How far ahead of the nearest point the eye keeps; negative trails it."},
    {NUMBER(follow_speed), "4", VT_RANGE(0, 1000), VT_SLIDER(0, 20), .unit = "1/s",
     .help = "How fast the eye closes on the nearest point; 0 is at once."},

    {VT_CHOICE(vt_rail_settings, look), "auto", .choices = look_names, .group = "Look",
     .help =
         "What it faces; auto is the look points, else the subject, or ahead if it runs by time."},
    {VT_POINTS3(vt_rail_settings, look_points), "", VT_RANGE(-1e7f, 1e7f), VT_SLIDER(-5000, 5000),
     .unit = "cm", .help = "Places to face: one for the whole rail, or one for each point."},
    {NUMBER(pivot_height), "100", VT_RANGE(-1e4f, 1e4f), VT_SLIDER(0, 400), .unit = "cm",
     .help = "Height above the subject's feet of the point that it faces."},
    {NUMBER(fov), "55", VT_RANGE(VT_RAIL_MIN_FOV, VT_RAIL_MAX_FOV), VT_SLIDER(20, 110),
     .unit = "deg", .label = "Field of view", .help = "Vertical field of view."},
    {VT_POINTS2(vt_rail_settings, lenses), "", VT_RANGE(-3600, 3600), .unit = "deg",
     .help = "A field of view and a roll, in place of fov: one pair, or one for each point."},
    {NUMBER(frame_height), "0", VT_RANGE(0, 1e6f), VT_SLIDER(0, 3000), .unit = "cm",
     .label = "Dolly zoom",
     .help = "The lens keeps this much in the picture's height at what it faces; 0 is off."},
};

static const vt_setting stop_rows[] = {
    {VT_INTEGER(vt_rail_stop, point), "1", VT_RANGE(1, VT_MAX_RAIL_POINTS),
     .help = "Which of the rail's points the eye pauses at, counted from 1."},
    {VT_NUMBER(vt_rail_stop, wait), "3", VT_RANGE(0, 3600), VT_SLIDER(0, 15), .unit = "s",
     .help = "How long it pauses there."},
    {VT_TEXT(vt_rail_stop, title), "", .help = "A heading to show from this stop on."},
    {VT_TEXT(vt_rail_stop, caption), "", .help = "Words to show from this stop on."},
};

const vt_table vt_rail_table = {"rail.*", "Rail", VT_ROWS(vt_rail_settings, rail_rows)};
const vt_table vt_rail_stop_table = {"rail.*.stop.*", "Rail stop",
                                     VT_ROWS(vt_rail_stop, stop_rows)};

VT_DEFINE_DEFAULTS(vt_rail_settings, vt_rail_table)
VT_DEFINE_DEFAULTS(vt_rail_stop, vt_rail_stop_table)
