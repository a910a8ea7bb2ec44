#include <vantage/chase.h>

#include "camera/cameras/shifts/framing.h"
#include "camera/core/arm.h"
#include "camera/core/look_input.h"
#include "camera/core/object.h"

#define NUMBER(field) VT_NUMBER(vt_chase_settings, field)

static const vt_setting rows[] = {
    {NUMBER(arm), "650", VT_RANGE(0, 1e5f), VT_SLIDER(100, 2000), .unit = "cm", .group = "Arm",
     .help = "How far behind the pivot the camera sits."},
    {NUMBER(pivot_height), "100", VT_RANGE(-1e4f, 1e4f), VT_SLIDER(0, 400), .unit = "cm",
     .help = "Height above the car's base of the point that the camera orbits."},
    {VT_VEC3(vt_chase_settings, socket_offset), "0 0 150", VT_RANGE(-1e4f, 1e4f),
     VT_SLIDER(-400, 400), .unit = "cm",
     .help = "Moves the eye forward, right and up from the arm's end."},
    {NUMBER(fov), "60", VT_RANGE(1, 170), VT_SLIDER(30, 110), .unit = "deg",
     .label = "Field of view", .help = "The lens's angle; a wider one feels faster."},
    VT_FOV_AXIS_ROW(vt_chase_settings),
    {NUMBER(lag_speed), "0", VT_RANGE(0, 1000), VT_SLIDER(0, 30), .unit = "1/s",
     .help = "How tightly the pivot follows the car; lower lets it pull away, and 0 is rigid."},
    {NUMBER(lag_max_distance), "200", VT_RANGE(0, 1e5f), VT_SLIDER(0, 600), .unit = "cm",
     .help = "The furthest that the car gets from the pivot."},

    {NUMBER(min_pitch), "-60", VT_RANGE(-90, 90), VT_SLIDER(-90, 0), .unit = "deg", .group = "Look",
     .help = "How steeply the camera can look down on the car."},
    {NUMBER(max_pitch), "10", VT_RANGE(-90, 90), VT_SLIDER(-20, 60), .unit = "deg",
     .help = "How far the camera can drop to look up."},
    {NUMBER(look_sensitivity), "0.25", VT_RANGE(0, 100), VT_SLIDER(0, 1), .unit = "deg/px",
     .help = "How far the mouse turns the view."},
    {NUMBER(look_rate), "120", VT_RANGE(0, 1e4f), VT_SLIDER(0, 400), .unit = "deg/s",
     .help = "How fast a full stick turns the view."},
    {VT_FLAG(vt_chase_settings, invert_pitch), "off",
     .help = "Pushing the mouse or stick forward looks down."},
    {NUMBER(look_threshold), "2", VT_RANGE(0, 360), VT_SLIDER(0, 15), .unit = "deg",
     .help = "Less input than this in a quarter of a second leaves the follow on."},
    VT_STICK_ROWS(vt_chase_settings),

    {NUMBER(default_pitch), "0", VT_RANGE(-90, 90), VT_SLIDER(-60, 20), .unit = "deg",
     .group = "Follow", .help = "The pitch that the camera returns to."},
    {NUMBER(follow_delay), "1.5", VT_RANGE(0, 3600), VT_SLIDER(0, 5), .unit = "s",
     .help = "How long the view stays put after a look."},
    {NUMBER(follow_start_speed), "50", VT_RANGE(0, 1e6f), VT_SLIDER(0, 500), .unit = "cm/s",
     .help = "A slower car is not followed; 0 swings behind a standing one too."},
    {NUMBER(min_follow_speed), "200", VT_RANGE(0, 1e6f), VT_SLIDER(0, 1000), .unit = "cm/s",
     .help = "From this speed the camera follows the car's travel, not its nose."},
    {NUMBER(full_follow_speed), "2500", VT_RANGE(0, 1e6f), VT_SLIDER(0, 5000), .unit = "cm/s",
     .help = "The speed at which the camera follows most tightly."},
    {NUMBER(min_follow_rate), "1", VT_RANGE(0, 1000), VT_SLIDER(0, 10), .unit = "1/s",
     .help = "How fast the camera swings behind a slow car; 0 is not at all."},
    {NUMBER(max_follow_rate), "4", VT_RANGE(0, 1000), VT_SLIDER(0, 20), .unit = "1/s",
     .help = "How fast the camera swings behind a car at full speed."},
    {NUMBER(follow_slope), "0", VT_RANGE(0, 1),
     .help = "The share of a hill's angle by which the view tilts with it."},
    {NUMBER(slope_rate), "5", VT_RANGE(0, 1000), VT_SLIDER(0, 20), .unit = "1/s",
     .help = "How fast the view tilts; lower rides over bumps, and 0 is at once."},
    VT_PLATFORM_ROW(vt_chase_settings),

    {VT_FLAG(vt_chase_settings, collision), "on", .group = "Collision",
     .help = "Pulls the eye in front of solids."},
    VT_ARM_ROWS(vt_chase_settings),
};

const vt_table vt_chase_table = {"chase", "Chase", VT_ROWS(vt_chase_settings, rows)};

VT_DEFINE_DEFAULTS(vt_chase_settings, vt_chase_table)
