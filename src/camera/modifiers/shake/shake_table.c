#include <vantage/shake.h>

#include "camera/core/object.h"

#define NUMBER(field) VT_NUMBER(vt_shake_settings, field)

static const vt_setting rows[] = {
    {NUMBER(slide), "14", VT_RANGE(0, 1e4f), VT_SLIDER(0, 60), .unit = "cm", .group = "Size",
     .help = "How far a solid knock throws the eye sideways and up."},
    {NUMBER(roll), "1.5", VT_RANGE(0, 45), VT_SLIDER(0, 8), .unit = "deg",
     .help = "How far a solid knock tips the picture."},
    {NUMBER(max_strength), "2", VT_RANGE(0, 1000), VT_SLIDER(0, 5),
     .help = "The limit on all knocks and noise together."},
    {VT_INTEGER(vt_shake_settings, seed), "1", VT_RANGE(0, 1e7f), VT_SLIDER(0, 100),
     .help = "Picks the pattern; the same seed shakes in the same way."},

    {NUMBER(frequency), "11", VT_RANGE(0.01f, 1000), VT_SLIDER(1, 30), .unit = "Hz",
     .group = "Impulses", .help = "How fast a knock swings: low is a thud, high a rattle."},
    {NUMBER(duration), "0.6", VT_RANGE(0.001f, 600), VT_SLIDER(0.1f, 3), .unit = "s",
     .help = "How long a knock takes to die away."},
    {NUMBER(full_distance), "800", VT_RANGE(0, 1e7f), VT_SLIDER(0, 5000), .unit = "cm",
     .help = "A knock this near the eye is felt in full."},
    {NUMBER(max_distance), "4000", VT_RANGE(0, 1e7f), VT_SLIDER(0, 10000), .unit = "cm",
     .help = "A knock this far from the eye is not felt."},

    {NUMBER(noise), "0", VT_RANGE(0, 1000), VT_SLIDER(0, 1), .group = "Noise",
     .help = "A steady sway, as of a hand-held camera."},
    {NUMBER(noise_frequency), "0.5", VT_RANGE(0.01f, 1000), VT_SLIDER(0.1f, 5), .unit = "Hz",
     .help = "How fast the steady sway swings."},
};

const vt_table vt_shake_table = {"shake", "Shake", VT_ROWS(vt_shake_settings, rows)};

VT_DEFINE_DEFAULTS(vt_shake_settings, vt_shake_table)
