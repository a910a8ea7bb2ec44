#include <vantage/occlusion.h>

#include "camera/cameras/topdown/ranges.h"
#include "camera/core/object.h"

const char *const vt_occlusion_mode_names[] = {"off", "hide", "notify", NULL};

#define NUMBER(field) VT_NUMBER(vt_occlusion_settings, field)
#define TIME VT_RANGE(0, 60), VT_SLIDER(0, 1), .unit = "s"

static const vt_setting rows[] = {
    {VT_CHOICE(vt_occlusion_settings, mode), "off", .choices = vt_occlusion_mode_names,
     .help = "Whether a solid that covers the focus stays, is hidden, or is only reported."},
    {VT_CHOICE(vt_occlusion_settings, channel), "visibility", .choices = vt_channel_names,
     .help = "Which solids can occlude."},
    {NUMBER(interval), "0.05", TIME, .help = "The time between checks; 0 checks every frame."},
    {NUMBER(sample_radius), "50", VT_RANGE(0, 1e5f), VT_SLIDER(0, 600), .unit = "cm",
     .help = "The least radius of the area kept clear; a larger one clears larger solids."},
    {NUMBER(probe_radius), "0", VT_RANGE(0, 1e4f), VT_SLIDER(0, 200), .unit = "cm",
     .help = "Thickens the five sight lines, to catch thin solids; 0 uses rays."},
    {NUMBER(min_blocking), "0.6", VT_RANGE(0, 1),
     .help = "The share of the five sight lines that a solid must block."},
    {NUMBER(min_overlap), "0.6", VT_RANGE(0, 1),
     .help = "The share of a solid that must lie over the focus; 0 clears even a huge roof."},
    {NUMBER(enter_delay), "0.1", TIME,
     .help = "How long a solid must be in the way before it goes."},
    {NUMBER(exit_delay), "0.2", TIME,
     .help = "How long a solid must be out of the way before it comes back."},
};

const vt_table vt_occlusion_table = {"occlusion", "Occlusion",
                                     VT_ROWS(vt_occlusion_settings, rows)};

VT_DEFINE_DEFAULTS(vt_occlusion_settings, vt_occlusion_table)
