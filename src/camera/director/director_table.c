#include "camera/director/director_state.h"

#include "camera/core/object.h"

#define CURVE_NAMES "ease_in_out", "linear", "ease_in", "ease_out", "cut"

static const char *const curve_names[] = {CURVE_NAMES, NULL};
const char *const vt_pair_curve_names[] = {CURVE_NAMES, "auto", NULL};
static const char *const path_names[] = {"line", "arc", NULL};
static const char *const pair_path_names[] = {"line", "arc", "auto", NULL};

static const vt_setting director_rows[] = {
    {VT_NUMBER(vt_director_settings, blend_time), "0.6", VT_RANGE(0, VT_MAX_BLEND_TIME),
     VT_SLIDER(0, 3), .unit = "s", .help = "How long one camera takes to give way to another."},
    {VT_CHOICE(vt_director_settings, blend_curve), "ease_in_out", .choices = curve_names,
     .help = "Which ends of a blend are gentle; cut has no blend."},
    {VT_CHOICE(vt_director_settings, blend_path), "line", .choices = path_names,
     .help = "The eye goes straight, or swings round the subject and keeps them in the picture."},
    {VT_NUMBER(vt_director_settings, shake_scale), "1", VT_RANGE(0, 100), VT_SLIDER(0, 3),
     .help = "Scales all shake; 0 removes it."},
    {VT_TEXT(vt_director_settings, start_rig), "",
     .help = "The hero's rig while no rule or zone asks for another; empty is the default rig."},
    {VT_NUMBER(vt_director_settings, steer_hold), "0", VT_RANGE(0, 180), .unit = "deg",
     .help =
         "A held direction survives a change of camera until the stick turns this far; 0 is off."},
};

static const vt_setting blend_rows[] = {
    {VT_NUMBER(vt_blend_settings, blend_time), "auto", VT_RANGE(0, VT_MAX_BLEND_TIME),
     VT_SLIDER(0, 3), .unit = "s", .optional = true,
     .help = "How long this pair's blend takes; auto is the cameras' own, else the director's."},
    {VT_CHOICE(vt_blend_settings, blend_curve), "auto", .choices = vt_pair_curve_names,
     .help = "Which ends of this pair's blend are gentle; auto is the director's curve."},
    {VT_CHOICE(vt_blend_settings, blend_path), "auto", .choices = pair_path_names,
     .help = "This pair's blend goes straight, or round the subject; auto is the director's path."},
};

const vt_table vt_director_table = {"director", "Director",
                                    VT_ROWS(vt_director_settings, director_rows)};
const vt_table vt_blend_table = {"blend.*.*", "Blend", VT_ROWS(vt_blend_settings, blend_rows)};

VT_DEFINE_DEFAULTS(vt_director_settings, vt_director_table)
VT_DEFINE_DEFAULTS(vt_blend_settings, vt_blend_table)
