#include <vantage/topdown_settings.h>

#include "camera/cameras/topdown/ranges.h"
#include "camera/core/arm.h"
#include "camera/core/object.h"
#include "text/diagnostic.h"
#include "text/number.h"

static const char *const value_mode_names[] = {"delta", "rate", NULL};
static const char *const movement_names[] = {"immediate", "smooth", "inertial", NULL};
static const char *const button_names[] = {"left", "middle", "right", NULL};

#define FLAG(field) VT_FLAG(vt_topdown_settings, field)
#define NUMBER(field) VT_NUMBER(vt_topdown_settings, field)
#define CHOICE(field) VT_CHOICE(vt_topdown_settings, field)
#define RATE VT_RANGE(0, 1000), VT_SLIDER(0, 30), .unit = "1/s"
#define ACCELERATION VT_RANGE(0, 1e8f), VT_SLIDER(0, 20000), .unit = "cm/s^2"
#define BLEND VT_RANGE(0, 600), VT_SLIDER(0, 3), .optional = true, .unit = "s"

static const vt_setting rows[] = {
    {CHOICE(projection), "perspective", .choices = vt_projection_names, .group = "Lens",
     .help = "Whether distant things look smaller, or everything keeps one scale."},
    {NUMBER(fov), "50", VT_RANGE(1, 170), VT_SLIDER(15, 100), .unit = "deg",
     .label = "Field of view", .help = "The vertical field of view in perspective."},
    {NUMBER(aspect), "0", VT_RANGE(0, 100), VT_SLIDER(0, 3),
     .help = "Fixes the picture's width over its height, with bars; 0 fills the viewport."},
    {VT_VEC3(vt_topdown_settings, socket_offset), "0 0 0", VT_RANGE(-1e5f, 1e5f),
     VT_SLIDER(-1000, 1000), .unit = "cm",
     .help = "Moves the eye forward, right and up from the arm's end."},
    {NUMBER(position_lag), "0", RATE,
     .help = "How fast the picture catches up with the pivot; 0 is at once."},

    {FLAG(active_at_start), "on", .group = "Activation",
     .help = "Whether this camera has the view when the game starts."},
    {VT_INTEGER(vt_topdown_settings, player), "1", VT_RANGE(1, 64), VT_SLIDER(1, 4),
     .help = "The player whose view this camera takes."},
    {NUMBER(blend_in), "auto", BLEND,
     .help = "How long the view takes to reach this camera; auto is the director's time."},
    {NUMBER(blend_out), "auto", BLEND,
     .help = "How long the view takes to leave this camera; auto is the director's time."},

    {NUMBER(yaw), "0", VT_YAW_RANGE, VT_SLIDER(-180, 180), .unit = "deg", .group = "Rotation",
     .help = "The heading at which the view starts: 0 is north and 90 east."},
    {NUMBER(pitch), "-55", VT_PITCH_RANGE, VT_SLIDER(-90, 0), .unit = "deg",
     .help = "The pitch at which the view starts: -90 looks straight down."},
    {NUMBER(min_pitch), "-85", VT_PITCH_RANGE, VT_SLIDER(-90, 0), .unit = "deg",
     .help = "The steepest that the view may look down."},
    {NUMBER(max_pitch), "-15", VT_PITCH_RANGE, VT_SLIDER(-90, 0), .unit = "deg",
     .help = "The highest that the view may look toward the horizon."},
    {NUMBER(yaw_sensitivity), "0.25", VT_RANGE(-100, 100), VT_SLIDER(-1, 1), .unit = "deg/px",
     .help = "How far the mouse or a finger turns the view; below 0 inverts it."},
    {NUMBER(pitch_sensitivity), "0.25", VT_RANGE(-100, 100), VT_SLIDER(-1, 1), .unit = "deg/px",
     .help = "How far the mouse or a finger tilts the view; below 0 inverts it."},
    {NUMBER(yaw_rate), "90", VT_RANGE(-1e4f, 1e4f), VT_SLIDER(0, 360), .unit = "deg/s",
     .help = "How fast a held key or a full stick turns the view."},
    {NUMBER(pitch_rate), "60", VT_RANGE(-1e4f, 1e4f), VT_SLIDER(0, 180), .unit = "deg/s",
     .help = "How fast a held key or a full stick tilts the view."},

    {NUMBER(zoom), "2000", VT_ZOOM_RANGE, VT_SLIDER(200, 10000), .unit = "cm", .group = "Zoom",
     .help = "The distance from the pivot at which the eye starts."},
    {NUMBER(min_zoom), "400", VT_ZOOM_RANGE, VT_SLIDER(50, 3000), .unit = "cm",
     .help = "The nearest that the eye may come to the pivot."},
    {NUMBER(max_zoom), "6000", VT_ZOOM_RANGE, VT_SLIDER(1000, 20000), .unit = "cm",
     .help = "The farthest that the eye may go from the pivot."},
    {NUMBER(ortho_width), "3000", VT_ZOOM_RANGE, VT_SLIDER(200, 15000), .unit = "cm",
     .help = "The width of ground that an orthographic view starts with."},
    {NUMBER(min_ortho_width), "600", VT_ZOOM_RANGE, VT_SLIDER(50, 3000), .unit = "cm",
     .help = "The narrowest that an orthographic view may get."},
    {NUMBER(max_ortho_width), "12000", VT_ZOOM_RANGE, VT_SLIDER(1000, 30000), .unit = "cm",
     .help = "The widest that an orthographic view may get."},
    {NUMBER(zoom_step), "1.15", VT_RANGE(1, 100), VT_SLIDER(1, 2),
     .help = "The factor by which one notch of the wheel magnifies the picture."},
    {NUMBER(zoom_rate), "8", VT_RANGE(0, 1000), VT_SLIDER(0, 30), .unit = "notches/s",
     .help = "How fast a held key or a full trigger zooms."},
    {NUMBER(zoom_smoothing), "14", RATE,
     .help = "How fast the picture reaches a new zoom; 0 is at once."},
    {NUMBER(zoom_tilt), "0", VT_RANGE(-90, 90), VT_SLIDER(0, 60), .unit = "deg",
     .help = "How far the view tilts up between the farthest zoom and the nearest."},

    {CHOICE(yaw_mode), "delta", .choices = value_mode_names, .group = "Value modes",
     .help = "Whether the yaw action is a count of pixels or a held share of yaw_rate."},
    {CHOICE(pitch_mode), "delta", .choices = value_mode_names,
     .help = "Whether the pitch action is a count of pixels or a held share of pitch_rate."},
    {CHOICE(zoom_mode), "delta", .choices = value_mode_names,
     .help = "Whether the zoom action is a count of notches or a held share of zoom_rate."},

    {CHOICE(movement), "immediate", .choices = movement_names, .group = "Movement",
     .help = "Whether panning starts and stops at once, eases, or coasts after release."},
    {NUMBER(speed), "1500", VT_RANGE(0, 1e6f), VT_SLIDER(0, 6000), .unit = "cm/s",
     .help = "The top speed of panning."},
    {NUMBER(acceleration), "6000", ACCELERATION,
     .help = "How fast smooth and inertial panning gather speed."},
    {NUMBER(deceleration), "8000", ACCELERATION,
     .help = "How fast panning brakes on reversal, and smooth panning on release."},
    {NUMBER(inertia_deceleration), "1200", ACCELERATION,
     .help = "How fast inertial panning slows after release; lower coasts farther."},
    {FLAG(speed_follows_zoom), "off",
     .help = "Pans faster when zoomed out, so the ground crosses the screen at one pace."},
    {NUMBER(vertical_speed), "600", VT_RANGE(0, 1e6f), VT_SLIDER(0, 3000), .unit = "cm/s",
     .help = "How fast the pivot is raised and lowered."},
    {NUMBER(min_height), "-200", VT_RANGE(-1e6f, 1e6f), VT_SLIDER(-2000, 0), .unit = "cm",
     .help = "How low the pivot may be moved."},
    {NUMBER(max_height), "1500", VT_RANGE(-1e6f, 1e6f), VT_SLIDER(0, 5000), .unit = "cm",
     .help = "How high the pivot may be moved."},

    {FLAG(edge_scroll), "off", .group = "Pointer",
     .help = "Pans while the pointer is near an edge of the viewport."},
    {NUMBER(edge_size), "16", VT_RANGE(0, 1e4f), VT_SLIDER(0, 100), .unit = "px",
     .help = "The width of the band that scrolls."},
    {NUMBER(edge_delay), "0", VT_RANGE(0, 60), VT_SLIDER(0, 1), .unit = "s",
     .help = "How long the pointer must stay in the band before it scrolls."},
    {FLAG(edge_needs_cursor), "on", .help = "Scrolls only while the cursor is visible."},
    {FLAG(drag_pan), "off", .help = "Lets a held button pull the map along under the pointer."},
    {CHOICE(drag_button), "middle", .choices = button_names,
     .help = "The button that drags the map."},
    {FLAG(touch), "on",
     .help = "Lets a finger drag on the left half and rotate on the right, and two pinch."},
    {FLAG(zoom_to_pointer), "off",
     .help = "Zooms on the point under the pointer rather than the middle of the picture."},
    {NUMBER(zoom_anchor_strength), "1", VT_RANGE(0, 1),
     .help = "How firmly that point stays put: 0 zooms on the middle."},
    {CHOICE(zoom_anchor_channel), "terrain", .choices = vt_channel_names,
     .help = "Which solids give that point its depth, which shows once zoom_tilt is set."},

    {FLAG(terrain_follow), "off", .group = "Terrain",
     .help = "Makes the picture rise and fall with the ground under the pivot."},
    {NUMBER(terrain_offset), "0", VT_RANGE(-1e6f, 1e6f), VT_SLIDER(-500, 1000), .unit = "cm",
     .help = "How far above that ground the pivot rides."},
    {NUMBER(terrain_radius), "0", VT_RANGE(0, 1e4f), VT_SLIDER(0, 500), .unit = "cm",
     .help = "Rides over dips narrower than a ball of this radius; 0 follows them all."},
    {NUMBER(terrain_smoothing), "0", RATE,
     .help = "How fast the pivot reaches a new ground height; 0 is at once."},
    {CHOICE(terrain_channel), "terrain", .choices = vt_channel_names,
     .help = "Which solids count as ground."},

    {FLAG(collision), "off", .group = "Collision",
     .help = "Pulls the eye in front of any solid between it and the pivot."},
    VT_ARM_ROWS(vt_topdown_settings),
    {NUMBER(collision_min_arm), "0", VT_RANGE(0, 1e7f), VT_SLIDER(0, 2000), .unit = "cm",
     .help = "An eye pulled in nearer than this climbs the solid and looks down instead."},

    {CHOICE(tracking), "manual", .choices = vt_tracking_names, .group = "Tracking",
     .help = "Whether the view is steered, follows the tracked bodies, or also frames them."},
    {FLAG(zoom_to_fit), "off", .help = "Zooms to keep the tracked bodies in view in any mode."},
    {NUMBER(follow_speed), "6", RATE,
     .help = "How tightly the pivot follows the tracked bodies; 0 is exactly."},
    {NUMBER(fit_speed), "6", RATE, .help = "How fast the zoom reaches a fit; 0 is at once."},
    {NUMBER(fit_margin), "200", VT_RANGE(0, 1e6f), VT_SLIDER(0, 1500), .unit = "cm",
     .help = "The room that a perspective fit leaves on every side of the group."},
    {NUMBER(ortho_fit_margin), "200", VT_RANGE(0, 1e6f), VT_SLIDER(0, 3000), .unit = "cm",
     .help = "The width that an orthographic fit adds to the group's."},

    {NUMBER(travel_time), "0.75", VT_RANGE(0, 600), VT_SLIDER(0, 3), .unit = "s", .group = "Travel",
     .help = "How long the view takes to reach a bookmark or a focus."},
    {FLAG(input_cancels_travel), "on", .help = "Stops a travel as soon as the player steers."},
};

static void start_inactive(const char *section, void *values)
{
    (void)section;
    vt_topdown_settings *settings = values;
    settings->active_at_start = false;
}

const vt_table vt_topdown_table = {"topdown", "Top-down camera",
                                   VT_ROWS(vt_topdown_settings, rows)};

const vt_table vt_topdown_named_table = {"topdown.*", "Another top-down camera",
                                         VT_ROWS(vt_topdown_settings, rows),
                                         .adjust_defaults = start_inactive};

VT_DEFINE_DEFAULTS(vt_topdown_settings, vt_topdown_table)

static bool limits_in_order(const char *name, float low, float high, vt_error *error)
{
    return low <= high || vt_fail(error, "topdown.min_%s (%s) is above topdown.max_%s (%s)", name,
                                  vt_format_float(low).text, name, vt_format_float(high).text);
}

vt_status vt_topdown_settings_validate(const vt_topdown_settings *settings, vt_error *error)
{
    vt_status status = vt_table_validate(&vt_topdown_table, settings, error);
    if (status != VT_OK)
        return status;
    bool ordered = limits_in_order("pitch", settings->min_pitch, settings->max_pitch, error) &&
                   limits_in_order("zoom", settings->min_zoom, settings->max_zoom, error) &&
                   limits_in_order("ortho_width", settings->min_ortho_width,
                                   settings->max_ortho_width, error) &&
                   limits_in_order("height", settings->min_height, settings->max_height, error);
    return ordered ? VT_OK : VT_INVALID_SETTINGS;
}
