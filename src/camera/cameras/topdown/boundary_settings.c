#include <vantage/boundary.h>

#include "camera/cameras/topdown/ranges.h"
#include "camera/core/object.h"

const char *const vt_region_shape_names[] = {"box", "spline", NULL};

static const char *const shape_names[] = {"none", "circle", "rectangle", "polygon", "region", NULL};
const char *const vt_boundary_holds_names[] = {"pivot", "view", NULL};

#define PLACE VT_COORDINATE_RANGE, VT_SLIDER(-10000, 10000), .unit = "cm"
#define LENGTH VT_RANGE(0, VT_WORLD_EXTENT), VT_SLIDER(0, 20000), .unit = "cm"

static const vt_setting boundary_rows[] = {
    {VT_CHOICE(vt_boundary_settings, shape), "circle", .choices = shape_names,
     .help = "The shape of the area that the top-down camera may pan over."},
    {VT_VEC2(vt_boundary_settings, center), "0 0", PLACE,
     .help = "The middle of the circle or rectangle."},
    {VT_NUMBER(vt_boundary_settings, radius), "5000", LENGTH, .help = "The circle's radius."},
    {VT_VEC2(vt_boundary_settings, size), "10000 10000", LENGTH,
     .help = "The rectangle's whole width and depth."},
    {VT_POINTS2(vt_boundary_settings, points), "", PLACE,
     .help = "The polygon's corners in the world, as x y pairs in either winding."},
    {VT_TEXT(vt_boundary_settings, region), "",
     .help = "The name of the region that the shape 'region' takes."},
    {VT_NUMBER(vt_boundary_settings, soft_width), "0", VT_RANGE(0, 1e6f), VT_SLIDER(0, 1500),
     .unit = "cm", .help = "How far inside the edge panning starts to slow; 0 is a hard stop."},
    {VT_NUMBER(vt_boundary_settings, soft_min_scale), "0.15", VT_RANGE(0, 1),
     .help = "The share of its speed with which panning meets the edge."},
    {VT_CHOICE(vt_boundary_settings, holds), "pivot", .choices = vt_boundary_holds_names,
     .help = "Whether only the pivot is kept inside, or all the ground in view."},
};

static const vt_setting region_rows[] = {
    {VT_CHOICE(vt_region, shape), "box", .choices = vt_region_shape_names,
     .help = "Whether the region is a box of its size or a closed spline through its points."},
    {VT_VEC3(vt_region, position), "0 0 0", PLACE, .help = "Where the region's origin stands."},
    {VT_NUMBER(vt_region, rotation), "0", VT_YAW_RANGE, VT_SLIDER(-180, 180), .unit = "deg",
     .help = "Turns the region clockwise about its origin."},
    {VT_VEC2(vt_region, scale), "1 1", VT_RANGE(-1e4f, 1e4f), VT_SLIDER(0, 4),
     .help = "Stretches the region along its own X and Y; below 0 mirrors it."},
    {VT_VEC2(vt_region, size), "1000 1000", LENGTH, .help = "The box's whole width and depth."},
    {VT_POINTS2(vt_region, points), "", PLACE,
     .help = "The spline's corners about the origin, as x y pairs joined by straight edges."},
};

const vt_table vt_boundary_table = {"boundary", "Boundary",
                                    VT_ROWS(vt_boundary_settings, boundary_rows)};

const vt_table vt_region_table = {"region.*", "Region", VT_ROWS(vt_region, region_rows)};

VT_DEFINE_DEFAULTS(vt_boundary_settings, vt_boundary_table)
VT_DEFINE_DEFAULTS(vt_region, vt_region_table)
