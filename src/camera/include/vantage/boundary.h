/* Regions and boundaries: areas of the ground plane. They limit X and Y, keep Z, and need no
 * camera.
 *
 *     vt_vec3 keep_inside(const vt_region *region, vt_vec3 position)
 *     {
 *         vt_boundary boundary;
 *         vt_boundary_from_region(&boundary, region, NULL);
 *         return vt_boundary_clamp(&boundary, position);
 *     }
 */
#ifndef VANTAGE_BOUNDARY_H
#define VANTAGE_BOUNDARY_H

#include <vantage/settings.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_POLYGON_POINTS = 256,
    VT_MIN_OUTLINE_POINTS = 3,
    VT_MAX_OUTLINE_POINTS = 1024
};

/* Corners joined by straight edges, the last to the first. Concave or convex, wound either way. */
typedef struct vt_polygon {
    int count;
    vt_vec2 items[VT_MAX_POLYGON_POINTS]; /* cm */
} vt_polygon;

typedef enum vt_region_shape {
    VT_REGION_BOX,
    VT_REGION_SPLINE
} vt_region_shape;

/* An area placed in the world: scaled, then rotated, then moved. Any field may change at any time.
 */
typedef struct vt_region {
    vt_region_shape shape;
    vt_vec3 position;  /* of its origin, cm */
    float rotation;    /* degrees clockwise, like a heading */
    vt_vec2 scale;     /* factors along its own X and Y */
    vt_vec2 size;      /* a box's whole width and depth about the origin, cm */
    vt_polygon points; /* a closed spline's corners about the origin */
} vt_region;

typedef enum vt_boundary_shape {
    VT_BOUNDARY_NONE,
    VT_BOUNDARY_CIRCLE,
    VT_BOUNDARY_RECTANGLE,
    VT_BOUNDARY_POLYGON,
    VT_BOUNDARY_REGION
} vt_boundary_shape;

typedef enum vt_boundary_holds {
    VT_HOLDS_PIVOT,
    VT_HOLDS_VIEW /* the corners of the visible ground */
} vt_boundary_holds;

/* The section "boundary". vt_boundary_table gives each field's range and effect. */
typedef struct vt_boundary_settings {
    vt_boundary_shape shape;
    vt_vec2 center;            /* of the circle or rectangle, cm */
    float radius;              /* cm */
    vt_vec2 size;              /* the rectangle's whole width and depth, cm */
    vt_polygon points;         /* in world space */
    char region[VT_NAME_SIZE]; /* the name under which the caller finds the region */
    float soft_width;          /* cm inside the edge in which approach slows; 0 is a hard edge */
    float soft_min_scale;      /* the share of that approach left at the edge */
    vt_boundary_holds holds;
} vt_boundary_settings;

/* A shape in world space, checked and ready for queries. Read it freely, but make it with the two
 * functions below. Zeroed, it constrains nothing. */
typedef struct vt_boundary {
    vt_boundary_shape shape; /* VT_BOUNDARY_NONE too when the data was unusable */
    vt_vec2 center;          /* a circle's, cm */
    float radius;            /* a circle's, cm */
    vt_polygon corners;      /* every other shape's, anticlockwise */
} vt_boundary;

VT_API extern const vt_table vt_boundary_table;

/* The sections "region.*", each a vt_region. */
VT_API extern const vt_table vt_region_table;

/* The region shapes' names in files, in the enum's order, ending in NULL. */
VT_API extern const char *const vt_region_shape_names[];

VT_API vt_boundary_settings vt_boundary_settings_defaults(void);

/* A box 1000 cm square at the origin. */
VT_API vt_region vt_region_defaults(void);

/* The section "region.NAME", or NULL. It lasts until a section is removed or the set is copied
 * over. */
VT_API const vt_region *vt_region_find(const vt_settings *settings, const char *name);

/* Makes the region a closed spline. VT_FULL beyond VT_MAX_POLYGON_POINTS and VT_INVALID_ARGUMENT
 * for a point that is not finite leave it alone. */
VT_API vt_status vt_region_set_points(vt_region *region, const vt_vec2 *points, size_t count);

/* Whether the region holds the point, its edge included and Z ignored. An unusable region holds
 * nothing. For the other queries, make a boundary of it. */
VT_API bool vt_region_contains(const vt_region *region, vt_vec3 point);

/* `region` is the one that the settings name, or NULL if there is none. Unusable data (a value out
 * of range, under three points, all in line, edges that cross, a missing region) gives
 * VT_INVALID_SETTINGS with the reason, and a boundary that constrains nothing. */
VT_API vt_status vt_boundary_from_settings(vt_boundary *boundary,
                                           const vt_boundary_settings *settings,
                                           const vt_region *region, vt_error *error);

/* The region as it stands now; fails in the same way. */
VT_API vt_status vt_boundary_from_region(vt_boundary *boundary, const vt_region *region,
                                         vt_error *error);

/* The edge counts as inside, and a point that is not finite as outside. */
VT_API bool vt_boundary_contains(const vt_boundary *boundary, vt_vec3 point);

/* The point itself if it is inside, else the closest point of the edge, at the same Z. A coordinate
 * that is not finite is read as 0, here and below. */
VT_API vt_vec3 vt_boundary_clamp(const vt_boundary *boundary, vt_vec3 point);

/* cm to the closest edge: negative outside, and FLT_MAX when nothing constrains. */
VT_API float vt_boundary_distance_inside(const vt_boundary *boundary, vt_vec3 point);

/* Writes `count` points, evenly spaced along the edge. VT_INVALID_ARGUMENT unless the count is
 * from 3 to 1024; VT_NOT_FOUND when nothing constrains. */
VT_API vt_status vt_boundary_outline(const vt_boundary *boundary, vt_vec2 *points, size_t count);

VT_END_DECLS
#endif
