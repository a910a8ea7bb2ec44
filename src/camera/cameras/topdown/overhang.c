/* Bringing a footprint that sticks out of the boundary back inside it. */
#include "camera/cameras/topdown/confiner.h"
#include "camera/cameras/topdown/half_planes.h"
#include "camera/cameras/topdown/polygon.h"
#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

enum {
    CLEARING_PASSES = 8,
    SHARING_PASSES = 24
};

/* A footprint at one pivot. Each place where it sticks out is a limit that the pivot breaks. */
typedef struct overhang {
    vt_vec2 pivot;
    float squared; /* the sum over those places, cm^2 */
    vt_half_planes limits;
    /* A place that is beyond a corner of the boundary resists a shift across its way back too. */
    int resisted_count;
    vt_vec2 resisted[VT_FOOTPRINT_CORNERS];
} overhang;

static void add_way_back(overhang *sum, vt_vec2 back)
{
    if (v2_is_zero(back))
        return;
    vt_half_planes_add(&sum->limits, v2_scale(v2_normalize(back), -1.0f), -v2_length(back));
    sum->squared += v2_dot(back, back);
}

static bool is_corner(const vt_polygon *polygon, vt_vec2 point)
{
    for (int i = 0; i < polygon->count; i++)
        if (v2_distance(polygon->items[i], point) <= vt_edge_tolerance(point))
            return true;
    return false;
}

static void measure(const vt_confiner *confiner, const vt_footprint *footprint, vt_vec2 pivot,
                    overhang *sum)
{
    sum->pivot = pivot;
    sum->squared = 0.0f;
    sum->limits.count = sum->resisted_count = 0;
    if (confiner->routes.tip_count > 0) {
        for (int i = 0; i < confiner->boundary.corners.count; i++)
            add_way_back(sum,
                         vt_footprint_escape(footprint, pivot, &confiner->boundary.corners, i));
        return;
    }
    for (int i = 0; i < footprint->count; i++) {
        vt_vec2 corner = v2_add(pivot, footprint->corners[i]);
        vt_vec2 inside = vt_confiner_clamp(confiner, corner);
        vt_vec2 back = v2_sub(inside, corner);
        add_way_back(sum, back);
        if (!v2_is_zero(back) && is_corner(&confiner->boundary.corners, inside))
            sum->resisted[sum->resisted_count++] = v2_right(v2_normalize(back));
    }
}

/* Taking only shifts that help is what lets a view too large to fit come to rest. */
static bool try_shift(const vt_confiner *confiner, const vt_footprint *footprint, overhang *now,
                      vt_vec2 shift)
{
    overhang tried;
    measure(confiner, footprint, vt_confiner_slide(confiner, now->pivot, v2_add(now->pivot, shift)),
            &tried);
    bool helps = tried.squared < now->squared;
    if (helps)
        *now = tried;
    return helps;
}

/* The shift that breaks the limits least, by their squares: one Gauss-Newton step. */
static vt_vec2 compromise(const overhang *sum)
{
    const vt_half_planes *limits = &sum->limits;
    /* Damping keeps the step at zero along an edge, where nothing resists it. */
    const float damping = 0.01f;
    vt_vec2 x_row = {damping, 0.0f};
    vt_vec2 y_row = {0.0f, damping};
    vt_vec2 pull = {0};
    for (int i = 0; i < limits->count; i++) {
        vt_vec2 normal = limits->outward[i];
        x_row = v2_add_scaled(x_row, normal, normal.x);
        y_row = v2_add_scaled(y_row, normal, normal.y);
        pull = v2_add_scaled(pull, normal, limits->allowed[i]);
    }
    for (int i = 0; i < sum->resisted_count; i++) {
        x_row = v2_add_scaled(x_row, sum->resisted[i], sum->resisted[i].x);
        y_row = v2_add_scaled(y_row, sum->resisted[i], sum->resisted[i].y);
    }
    vt_vec2 solved = {v2_cross(pull, y_row), v2_cross(x_row, pull)};
    return v2_scale(solved, 1.0f / v2_cross(x_row, y_row));
}

/* The least shift that clears every place comes first. A compromise alone would put each of them
 * exactly on its edge, and go far along the boundary to do so. */
vt_vec2 vt_confiner_hold(const vt_confiner *confiner, const vt_footprint *footprint, vt_vec2 pivot)
{
    pivot = vt_confiner_clamp(confiner, pivot);
    if (footprint->count == 1)
        return pivot;
    overhang now;
    measure(confiner, footprint, pivot, &now);
    for (int pass = 0; pass < CLEARING_PASSES && now.squared > 0.0f; pass++)
        if (!try_shift(confiner, footprint, &now,
                       vt_half_planes_closest(&now.limits, (vt_vec2){0})))
            break;

    float share = 1.0f;
    for (int pass = 0; pass < SHARING_PASSES && now.squared > 0.0f; pass++) {
        bool helped = try_shift(confiner, footprint, &now, v2_scale(compromise(&now), share));
        share = helped ? 1.0f : share / 2.0f;
    }
    return now.pivot;
}
