/* A shift's settings, and what is known of each driver. */
#include <vantage/shift.h>

#include "camera/core/object.h"
#include "text/text.h"

#include <float.h>
#include <string.h>

const char *const vt_driver_names[VT_DRIVER_COUNT + 1] = {
    [VT_DRIVER_LOOK_UP] = "look_up",
    [VT_DRIVER_LOOK_DOWN] = "look_down",
    [VT_DRIVER_TURNING] = "turning",
    [VT_DRIVER_LOOK_AWAY] = "look_away",
    [VT_DRIVER_SPEED] = "speed",
    [VT_DRIVER_CROUCH] = "crouch",
    [VT_DRIVER_AIM] = "aim",
    [VT_DRIVER_FALLING] = "falling",
    [VT_DRIVER_CEILING_ROOM] = "ceiling_room",
    [VT_DRIVER_SLOPE] = "slope",
    [VT_DRIVER_LOCK_DISTANCE] = "lock_distance",
    [VT_DRIVER_FRAMING_SUBJECT] = "framing_subject",
    [VT_DRIVER_GAP_ROOM] = "gap_room",
    [VT_DRIVER_GAMEPLAY] = "gameplay",
    [VT_DRIVER_ACCELERATION] = "acceleration",
    [VT_DRIVER_SLIP] = "slip",
    [VT_DRIVER_TURN_RATE] = "turn_rate",
    [VT_DRIVER_VERTICAL_SPEED] = "vertical_speed",
};

const char *const vt_shift_mode_names[] = {"slide", "turn", NULL};
static const char *const sign_names[] = {"any", "positive", "negative", NULL};

static const vt_driver_info drivers[VT_DRIVER_COUNT] = {
    [VT_DRIVER_LOOK_UP] = {"Looking Up", "deg", 90.0f, 90.0f},
    [VT_DRIVER_LOOK_DOWN] = {"Looking Down", "deg", 90.0f, 90.0f},
    [VT_DRIVER_TURNING] = {"While Turning", "deg/s", 180.0f, FLT_MAX, .is_signed = true},
    [VT_DRIVER_LOOK_AWAY] = {"Looking Away From Travel", "deg", 180.0f, 180.0f, .is_signed = true},
    [VT_DRIVER_SPEED] = {"Speed", "cm/s", 600.0f, FLT_MAX, .is_signed = true},
    [VT_DRIVER_CROUCH] = {"Crouch", "", 1.0f, 1.0f, .is_flag = true},
    [VT_DRIVER_AIM] = {"Aim", "", 1.0f, 1.0f, .is_flag = true},
    [VT_DRIVER_FALLING] = {"Falling", "", 1.0f, 1.0f, .is_flag = true},
    [VT_DRIVER_CEILING_ROOM] = {"Ceiling Room", "%", 100.0f, 100.0f},
    [VT_DRIVER_SLOPE] = {"Slope", "deg", 45.0f, 90.0f, .is_signed = true},
    [VT_DRIVER_LOCK_DISTANCE] = {"Lock-On Distance", "cm", 2000.0f, FLT_MAX},
    [VT_DRIVER_FRAMING_SUBJECT] = {"Framing Subject", "%", 100.0f, 100.0f, .is_signed = true},
    [VT_DRIVER_GAP_ROOM] = {"Gap Room", "%", 100.0f, 100.0f, .is_signed = true},
    [VT_DRIVER_GAMEPLAY] = {"Gameplay", "", 1.0f, FLT_MAX},
    [VT_DRIVER_ACCELERATION] = {"Acceleration", "cm/s^2", 1000.0f, FLT_MAX, .is_signed = true},
    [VT_DRIVER_SLIP] = {"Slip", "deg", 45.0f, 120.0f, .is_signed = true},
    [VT_DRIVER_TURN_RATE] = {"Turn Rate", "deg/s", 90.0f, FLT_MAX, .is_signed = true},
    [VT_DRIVER_VERTICAL_SPEED] = {"Vertical Speed", "cm/s", 1000.0f, FLT_MAX, .is_signed = true},
};

static const vt_setting rows[] = {
    {VT_CHOICE(vt_shift_settings, driver), "gameplay", .choices = vt_driver_names,
     .group = "Driver", .label = "Driven By", .help = "What the shift watches."},
    {VT_TEXT(vt_shift_settings, name), "", .label = "Gameplay number",
     .help = "The number that the gameplay driver reads; empty takes the shift's own name."},
    {VT_CHOICE(vt_shift_settings, sign), "any", .choices = sign_names,
     .help = "The readings that it answers; negative picks out braking, falling or the left."},
    {VT_NUMBER(vt_shift_settings, start), "0", VT_RANGE(0, 1e6f), VT_SLIDER(0, 100),
     .label = "Starts At", .help = "The reading below which nothing happens."},
    {VT_NUMBER(vt_shift_settings, full), "auto", VT_RANGE(0, 1e6f), VT_SLIDER(0, 200),
     .optional = true, .label = "Full At",
     .help = "The reading at which the whole move applies; auto is the driver's natural top."},
    {VT_POINTS2(vt_shift_settings, curve), "", VT_RANGE(0, 1), .label = "Response Curve",
     .help = "The strength between those two readings; empty is a straight line."},
    {VT_VEC2(vt_shift_settings, amount), "0 0", VT_RANGE(-200, 200), VT_SLIDER(-50, 50),
     .unit = "%", .group = "Spot", .label = "Move By",
     .help = "How far the character moves on screen; a negative Y raises them."},
    {VT_CHOICE(vt_shift_settings, mode), "slide", .choices = vt_shift_mode_names,
     .label = "Slide Or Turn", .help = "Whether the camera steps aside or glances."},
    {VT_NUMBER(vt_shift_settings, slack), "0", VT_RANGE(0, 100), VT_SLIDER(0, 30), .unit = "%",
     .label = "Extra Free Drift", .help = "Widens the dead zone while the shift is engaged."},
    {VT_NUMBER(vt_shift_settings, fov), "0", VT_RANGE(-170, 170), VT_SLIDER(-30, 30), .unit = "deg",
     .group = "View", .help = "Widens the lens at full strength."},
    {VT_NUMBER(vt_shift_settings, distance), "0", VT_RANGE(-1e5f, 1e5f), VT_SLIDER(-400, 400),
     .unit = "cm", .help = "Moves the camera back; an orthographic picture widens in proportion."},
    {VT_NUMBER(vt_shift_settings, height), "0", VT_RANGE(-1e4f, 1e4f), VT_SLIDER(-200, 200),
     .unit = "cm", .help = "Raises the pivot, and the camera with it."},
    {VT_NUMBER(vt_shift_settings, pitch), "0", VT_RANGE(-180, 180), VT_SLIDER(-45, 45),
     .unit = "deg", .help = "Orbits the camera to look further up; negative looks down."},
    {VT_NUMBER(vt_shift_settings, yaw), "0", VT_RANGE(-180, 180), VT_SLIDER(-45, 45), .unit = "deg",
     .help = "Orbits the camera to look right: into the bend or the slide, with such a driver."},
    {VT_NUMBER(vt_shift_settings, roll), "0", VT_RANGE(-180, 180), VT_SLIDER(-20, 20),
     .unit = "deg", .help = "Leans the camera to the right."},
    {VT_NUMBER(vt_shift_settings, blend_time), "0", VT_RANGE(0, 600), VT_SLIDER(0, 3), .unit = "s",
     .group = "Pace", .label = "Takes",
     .help = "How long the whole move takes to arrive, and to leave."},
    {VT_NUMBER(vt_shift_settings, max_speed), "0", VT_RANGE(0, 1e4f), VT_SLIDER(0, 100),
     .unit = "%/s", .label = "Max Speed",
     .help = "The fastest that it moves the character across the screen; 0 is no limit."},
    {VT_FLAG(vt_shift_settings, ease_direction), "off", .label = "Ease Direction Changes",
     .help = "When the driver changes side, the character swings across instead of jumping."},
};

/* A shift named for a driver watches it, and the four that every rig has come ready tuned.
 * The drivers after `gameplay` have to be asked for: 1.0 read the user's own number by their names.
 */
static void adjust_defaults(const char *section, void *values)
{
    static const struct {
        float start, full, blend_time;
    } standard[] = {
        [VT_DRIVER_LOOK_UP] = {15.0f, 60.0f, 0.0f},
        [VT_DRIVER_LOOK_DOWN] = {15.0f, 60.0f, 0.0f},
        [VT_DRIVER_TURNING] = {30.0f, 180.0f, 0.3f},
        [VT_DRIVER_LOOK_AWAY] = {20.0f, 90.0f, 0.3f},
    };
    const char *dot = strrchr(section, '.');
    int driver = vt_span_choice(vt_span_of(dot ? dot + 1 : section), vt_driver_names);
    if (driver < 0 || driver > VT_DRIVER_GAMEPLAY)
        return;
    vt_shift_settings *shift = values;
    shift->driver = (vt_driver)driver;
    if ((size_t)driver < VT_COUNT_OF(standard)) {
        shift->start = standard[driver].start;
        shift->full = standard[driver].full;
        shift->blend_time = standard[driver].blend_time;
    }
}

const vt_table vt_shift_table = {"rig.*.shift.*", "Shift", VT_ROWS(vt_shift_settings, rows),
                                 .adjust_defaults = adjust_defaults};

const vt_table vt_chase_shift_table = {"chase.shift.*", "Shift", VT_ROWS(vt_shift_settings, rows),
                                       .adjust_defaults = adjust_defaults};

VT_DEFINE_DEFAULTS(vt_shift_settings, vt_shift_table)

vt_shift_push vt_shift_push_defaults(void)
{
    return (vt_shift_push){.mode = VT_SHIFT_SLIDE};
}

vt_driver_info vt_driver_describe(vt_driver driver)
{
    return drivers[(size_t)driver < VT_DRIVER_COUNT ? driver : VT_DRIVER_GAMEPLAY];
}
