#include <vantage/zone.h>

#include "camera/core/object.h"

#define NUMBER(field) VT_NUMBER(vt_zone_settings, field)
#define TEXT(field) VT_TEXT(vt_zone_settings, field)

static const vt_setting rows[] = {
    {VT_FLAG(vt_zone_settings, enabled), "on", .group = "Place",
     .help = "A zone that is off holds nothing."},
    {TEXT(region), "", .help = "The region that it covers; empty is the one of the zone's name."},
    {NUMBER(min_height), "-100000", VT_RANGE(-1e7f, 1e7f), VT_SLIDER(-1000, 1000), .unit = "cm",
     .help = "Feet lower than this above the region are outside."},
    {NUMBER(max_height), "100000", VT_RANGE(-1e7f, 1e7f), VT_SLIDER(-1000, 1000), .unit = "cm",
     .help = "Feet higher than this above the region are outside."},
    {NUMBER(exit_margin), "25", VT_RANGE(0, 1e5f), VT_SLIDER(0, 300), .unit = "cm",
     .help = "How far beyond the edge counts as leaving, so that standing on it does not flicker."},
    {NUMBER(exit_delay), "0", VT_RANGE(0, 3600), VT_SLIDER(0, 3), .unit = "s",
     .help = "How long the zone keeps its camera after the subject has gone."},

    {TEXT(mode), "", .group = "Camera",
     .help = "The camera, rail or sequence that is raised inside; empty is none."},
    {TEXT(rig), "", .help = "The rig that is used inside; empty is no change."},
    {VT_INTEGER(vt_zone_settings, priority), "0", VT_RANGE(-1e6f, 1e6f), VT_SLIDER(-10, 10),
     .help = "Where zones overlap, the highest has its way."},
};

const vt_table vt_zone_table = {"zone.*", "Zone", VT_ROWS(vt_zone_settings, rows)};

VT_DEFINE_DEFAULTS(vt_zone_settings, vt_zone_table)
