#include <vantage/rig_settings.h>

#include "camera/cameras/rig/upgrade.h"
#include "camera/cameras/shifts/framing.h"
#include "camera/cameras/topdown/ranges.h"
#include "camera/core/arm.h"
#include "camera/core/look_input.h"
#include "camera/core/object.h"
#include "camera/settings/sections.h"

const char *const vt_recentre_names[] = {"off", "travel", "facing", "lock", "fixed", NULL};
static const char *const ease_names[] = {"exponential", "spring", NULL};

/* Labels in Title Case are the established names that docs/names.md lists. */
static const vt_setting rows[] = {
    {VT_NUMBER(vt_rig_settings, distance), "400", VT_RANGE(1, 1e5f), VT_SLIDER(50, 1500),
     .unit = "cm", .group = "Arm", .help = "How far behind the character the camera sits."},
    {VT_NUMBER(vt_rig_settings, fov), "55", VT_RANGE(1, 170), VT_SLIDER(20, 110), .unit = "deg",
     .label = "Field of view", .help = "The lens's angle; a wider one shows more."},
    VT_FOV_AXIS_ROW(vt_rig_settings),
    {VT_CHOICE(vt_rig_settings, projection), "perspective", .choices = vt_projection_names,
     .help = "Orthographic keeps sizes the same at any depth, and needs no collision."},
    {VT_NUMBER(vt_rig_settings, ortho_width), "2000", VT_RANGE(1, 1e7f), VT_SLIDER(400, 6000),
     .unit = "cm", .help = "The picture's width when orthographic."},
    {VT_NUMBER(vt_rig_settings, pivot_height), "150", VT_RANGE(-1e4f, 1e4f), VT_SLIDER(0, 300),
     .unit = "cm", .help = "The height above the feet of the point that is framed and orbited."},
    {VT_NUMBER(vt_rig_settings, follow_speed), "12", VT_RANGE(0, 1000), VT_SLIDER(0, 30),
     .unit = "1/s",
     .help = "How tightly the camera follows; lower trails further, and 0 is rigid."},
    {VT_NUMBER(vt_rig_settings, blend_time), "0.5", VT_RANGE(0, 600), VT_SLIDER(0, 3), .unit = "s",
     .help = "How long a switch to this rig takes."},
    {VT_TEXT(vt_rig_settings, inherits), "",
     .help = "The rig whose values and shifts this one takes, except those that it gives itself."},

    {VT_NUMBER(vt_rig_settings, vertical_follow_speed), "auto", VT_RANGE(0, 1000), VT_SLIDER(0, 30),
     .unit = "1/s", .optional = true, .group = "Follow",
     .help = "How tightly the camera follows up and down; auto is as across the ground."},
    {VT_CHOICE(vt_rig_settings, follow_ease), "exponential", .choices = ease_names,
     .help = "A spring sets off with no jolt, and trails just as far."},
    {VT_NUMBER(vt_rig_settings, jump_window), "0", VT_RANGE(0, 1e5f), VT_SLIDER(0, 400),
     .unit = "cm", .help = "The camera keeps its height through a jump or a drop of up to this."},
    {VT_NUMBER(vt_rig_settings, look_ahead_threshold), "0", VT_RANGE(0, 1e5f), VT_SLIDER(0, 600),
     .unit = "cm", .help = "How far back the character must go before speed shifts change side."},
    VT_PLATFORM_ROW(vt_rig_settings),

    {VT_VEC2(vt_rig_settings, target), "50 50", VT_RANGE(0, 100), .unit = "%", .group = "Framing",
     .label = "Where On Screen", .help = "The character's spot on the screen; Y counts down."},
    {VT_VEC2(vt_rig_settings, dead_zone), "8 10", VT_RANGE(0, 100), VT_SLIDER(0, 50), .unit = "%",
     .label = "Free Drift",
     .help = "How far either side of the spot they may drift before the camera corrects."},
    {VT_VEC2(vt_rig_settings, soft_zone), "25 30", VT_RANGE(0, 100), VT_SLIDER(0, 50), .unit = "%",
     .label = "Full Strength At", .help = "The drift at which the camera corrects hardest."},
    {VT_VEC2(vt_rig_settings, hard_zone), "0 0", VT_RANGE(0, 100), VT_SLIDER(0, 50), .unit = "%",
     .help = "How far either side of the middle they can ever be; 0 is no limit."},
    {VT_NUMBER(vt_rig_settings, recovery), "5", VT_RANGE(0, 1000), VT_SLIDER(0, 20), .unit = "1/s",
     .label = "Catch-Up Speed",
     .help = "How fast drift beyond the dead zone is closed; 0 never corrects."},
    {VT_NUMBER(vt_rig_settings, reach), "200", VT_RANGE(0, 1e5f), VT_SLIDER(0, 800), .unit = "cm",
     .label = "Max Camera Move",
     .help = "How far the camera may slide sideways, or up and down, to reach the spot."},
    {VT_NUMBER(vt_rig_settings, max_shift), "25", VT_RANGE(0, 200), VT_SLIDER(0, 50), .unit = "%",
     .label = "Shift Limit", .help = "How far all shifts together may move the spot."},
    {VT_VEC2(vt_rig_settings, look_limit), "15 10", VT_RANGE(0, 90), VT_SLIDER(0, 45),
     .unit = "deg", .label = "Turn limit", .help = "The yaw and pitch that turn shifts may use."},

    {VT_FLAG(vt_rig_settings, look), "on", .group = "Look",
     .help = "The player can turn the view."},
    {VT_NUMBER(vt_rig_settings, min_pitch), "-75", VT_RANGE(-90, 90), .unit = "deg",
     .help = "How far down the player can look."},
    {VT_NUMBER(vt_rig_settings, max_pitch), "60", VT_RANGE(-90, 90), .unit = "deg",
     .help = "How far up the player can look."},
    {VT_NUMBER(vt_rig_settings, look_sensitivity), "0.25", VT_RANGE(0, 100), VT_SLIDER(0, 1),
     .unit = "deg/px", .help = "How far the view turns for a pixel of mouse travel."},
    {VT_NUMBER(vt_rig_settings, look_rate), "120", VT_RANGE(0, 1e4f), VT_SLIDER(0, 400),
     .unit = "deg/s", .help = "How fast the view turns at full stick."},
    {VT_FLAG(vt_rig_settings, invert_pitch), "off",
     .help = "Pushing the mouse or the stick forward looks down."},
    VT_STICK_ROWS(vt_rig_settings),

    {VT_CHOICE(vt_rig_settings, recentre), "off", .choices = vt_recentre_names, .group = "Recentre",
     .help = "Where the view turns by itself; lock keeps the target and the character in view."},
    {VT_NUMBER(vt_rig_settings, recentre_delay), "1.5", VT_RANGE(0, 3600), VT_SLIDER(0, 5),
     .unit = "s", .help = "How long the view stays put after a look."},
    {VT_NUMBER(vt_rig_settings, recentre_rate), "2", VT_RANGE(0, 1000), VT_SLIDER(0, 10),
     .unit = "1/s", .help = "How fast the view turns there; 0 is at once."},
    {VT_NUMBER(vt_rig_settings, recentre_limit), "130", VT_RANGE(0, 180), .unit = "deg",
     .help = "Recentring fades out for travel further than this from the view, toward the camera."},
    {VT_NUMBER(vt_rig_settings, look_threshold), "2", VT_RANGE(0, 360), VT_SLIDER(0, 15),
     .unit = "deg",
     .help = "Less input than this in a quarter of a second does not restart the delay."},
    {VT_NUMBER(vt_rig_settings, fixed_yaw), "0", VT_RANGE(-360, 360), VT_SLIDER(-180, 180),
     .unit = "deg", .help = "The heading that fixed recentring turns to."},
    {VT_NUMBER(vt_rig_settings, fixed_pitch), "0", VT_RANGE(-90, 90), .unit = "deg",
     .help = "The pitch that every kind of recentring returns to."},

    {VT_NUMBER(vt_rig_settings, shoulder_time), "0.35", VT_RANGE(0, 600), VT_SLIDER(0, 2),
     .unit = "s", .group = "Shoulder",
     .help = "How long the character takes to cross to the mirrored spot."},
    {VT_FLAG(vt_rig_settings, auto_shoulder), "off",
     .help = "Swaps shoulders to keep the camera away from a wall."},
    {VT_NUMBER(vt_rig_settings, auto_shoulder_reach), "120", VT_RANGE(0, 1e5f), VT_SLIDER(0, 400),
     .unit = "cm", .label = "Auto Shoulder Probe Reach",
     .help = "How near a wall has to be to cause that swap."},

    {VT_FLAG(vt_rig_settings, lag), "off", .group = "Follow lag", .label = "Follow lag",
     .help = "Lets a running character pull ahead of the camera."},
    {VT_NUMBER(vt_rig_settings, lag_start_speed), "400", VT_RANGE(0, 1e6f), VT_SLIDER(0, 1500),
     .unit = "cm/s", .label = "Lag Starts Above",
     .help = "Up to this speed the camera follows as usual."},
    {VT_NUMBER(vt_rig_settings, lag_full_speed), "700", VT_RANGE(0, 1e6f), VT_SLIDER(0, 1500),
     .unit = "cm/s", .label = "Full Lag At",
     .help = "The speed at which the camera hangs back most."},
    {VT_NUMBER(vt_rig_settings, lag_follow_speed), "3", VT_RANGE(0, 1000), VT_SLIDER(0, 20),
     .unit = "1/s", .label = "Follow Speed When Lagging",
     .help = "How tightly the camera follows at full lag; 0 is rigid."},
    {VT_NUMBER(vt_rig_settings, lag_max_distance), "150", VT_RANGE(0, 1e5f), VT_SLIDER(0, 600),
     .unit = "cm", .label = "Most They Get Ahead",
     .help = "The furthest that a running character pulls ahead."},
    {VT_NUMBER(vt_rig_settings, lag_catch_up), "3", VT_RANGE(0, 1000), VT_SLIDER(0, 20),
     .unit = "1/s", .label = "Catch-Up Speed",
     .help = "How fast the camera closes in once the run is over; 0 is at once."},
    {VT_NUMBER(vt_rig_settings, lag_tolerance), "2", VT_RANGE(0, 1e5f), VT_SLIDER(0, 50),
     .unit = "cm", .label = "Caught Up Within",
     .help = "How close the camera has to get before it follows as usual again."},
    {VT_FLAG(vt_rig_settings, lag_depth_only), "off", .label = "Only Fall Behind In Depth",
     .help = "Lag changes how far away the character is, never where they are on screen."},

    {VT_FLAG(vt_rig_settings, collision), "on", .group = "Collision",
     .help = "Pulls the camera in front of whatever would come between it and the character."},
    VT_ARM_ROWS(vt_rig_settings),
    {VT_CHOICE(vt_rig_settings, occlusion), "off", .choices = vt_occlusion_mode_names,
     .help = "Hides or reports solids that cover the character, judged as [occlusion] says."},

    {VT_TEXT(vt_rig_settings, region), "", .group = "Region",
     .help = "The name of a region that the camera stays in; empty is none."},
    {VT_CHOICE(vt_rig_settings, region_holds), "pivot", .choices = vt_boundary_holds_names,
     .help = "Whether the pivot stays inside, or the picture's edges at the pivot's depth."},
    {VT_NUMBER(vt_rig_settings, min_height), "-100000", VT_RANGE(-1e8f, 1e8f),
     VT_SLIDER(-2000, 2000), .unit = "cm",
     .help = "The region's floor, so that the camera does not follow into a pit."},
    {VT_NUMBER(vt_rig_settings, max_height), "100000", VT_RANGE(-1e8f, 1e8f), VT_SLIDER(0, 5000),
     .unit = "cm", .help = "The region's roof."},
};

_Static_assert(sizeof rows / sizeof *rows <= VT_MAX_INHERITED_ROWS, "each row needs a bit");

static const char *const built_in[] = {"rig.default", NULL};
static const char *const standard_shifts[] = {"shift.look_up", "shift.look_down", "shift.turning",
                                              "shift.look_away", NULL};

const vt_table vt_rig_table = {"rig.*",
                               "Rig",
                               VT_ROWS(vt_rig_settings, rows),
                               .built_in = built_in,
                               .children = standard_shifts,
                               .upgrade = vt_rig_upgrade};

VT_DEFINE_DEFAULTS(vt_rig_settings, vt_rig_table)
