#include "camera/cameras/rail/spline.h"

#include "math/vector.h"

static const float mark_step = 1.0f / (float)VT_SPLINE_MARKS;

/* Beyond an open curve's ends, the points carry straight on. */
static vt_vec3 point_at(const vt_rail_points *points, int index, bool closed)
{
    int last = points->count - 1;
    if (closed)
        return points->items[(index + points->count) % points->count];
    if (index < 0)
        return v3_lerp(points->items[0], points->items[1], -1.0f);
    if (index > last)
        return v3_lerp(points->items[last], points->items[last - 1], -1.0f);
    return points->items[index];
}

/* The square root of the chord is what makes the spline centripetal. */
static float pace_after(const vt_rail_points *pacing, int index, bool closed)
{
    return sqrtf(v3_distance(point_at(pacing, index, closed), point_at(pacing, index + 1, closed)));
}

/* The slope, at a point, of the parabola through it and its neighbours. */
static vt_vec3 slope_at(const vt_rail_points *points, const vt_rail_points *pacing, int index,
                        bool closed)
{
    float before = pace_after(pacing, index - 1, closed);
    float after = pace_after(pacing, index, closed);
    vt_vec3 here = point_at(points, index, closed);
    vt_vec3 arriving = v3_scale(v3_sub(here, point_at(points, index - 1, closed)), 1.0f / before);
    vt_vec3 leaving = v3_scale(v3_sub(point_at(points, index + 1, closed), here), 1.0f / after);
    return v3_lerp(arriving, leaving, before / (before + after));
}

static vt_cubic hermite(vt_vec3 from, vt_vec3 to, vt_vec3 from_tangent, vt_vec3 to_tangent)
{
    vt_vec3 chord = v3_sub(to, from);
    vt_vec3 cube = v3_add_scaled(v3_add(from_tangent, to_tangent), chord, -2.0f);
    return (vt_cubic){from, from_tangent, v3_sub(v3_sub(chord, from_tangent), cube), cube};
}

void vt_rail_curve_lay(vt_rail_curve *curve, const vt_rail_points *points,
                       const vt_rail_points *pacing, bool closed)
{
    if (points->count < 2) {
        curve->count = 1;
        curve->segments[0] = (vt_cubic){points->items[0]};
        return;
    }
    curve->count = closed ? points->count : points->count - 1;
    for (int i = 0; i < curve->count; i++) {
        float pace = pace_after(pacing, i, closed);
        curve->segments[i] = hermite(point_at(points, i, closed), point_at(points, i + 1, closed),
                                     v3_scale(slope_at(points, pacing, i, closed), pace),
                                     v3_scale(slope_at(points, pacing, i + 1, closed), pace));
    }
}

/* Leaves `place` as the way into the segment. */
static const vt_cubic *segment_at(const vt_rail_curve *curve, float *place)
{
    float index = glm_clamp(floorf(*place), 0.0f, (float)(curve->count - 1));
    *place -= index;
    return &curve->segments[(int)index];
}

vt_vec3 vt_rail_curve_point(const vt_rail_curve *curve, float place)
{
    const vt_cubic *cubic = segment_at(curve, &place);
    vt_vec3 bend = v3_add_scaled(cubic->square, cubic->cube, place);
    return v3_add_scaled(cubic->start, v3_add_scaled(cubic->linear, bend, place), place);
}

vt_vec3 vt_rail_curve_tangent(const vt_rail_curve *curve, float place)
{
    const vt_cubic *cubic = segment_at(curve, &place);
    vt_vec3 bend = v3_add_scaled(cubic->square, cubic->cube, 1.5f * place);
    return v3_add_scaled(cubic->linear, bend, 2.0f * place);
}

/* Three-point Gauss-Legendre quadrature, over at most one mark's step. */
static float length_between(const vt_rail_curve *curve, float from, float to)
{
    float middle = 0.5f * (from + to);
    float reach = 0.5f * (to - from) * sqrtf(0.6f);
    float sides = v3_length(vt_rail_curve_tangent(curve, middle - reach)) +
                  v3_length(vt_rail_curve_tangent(curve, middle + reach));
    return (to - from) * (5.0f * sides + 8.0f * v3_length(vt_rail_curve_tangent(curve, middle))) /
           18.0f;
}

static int last_mark(const vt_spline *spline)
{
    return spline->curve.count * VT_SPLINE_MARKS;
}

static float place_of_mark(int mark)
{
    return (float)mark * mark_step;
}

void vt_spline_lay(vt_spline *spline, const vt_rail_points *points, bool closed)
{
    vt_rail_curve_lay(&spline->curve, points, points, closed);
    double length = 0.0;
    spline->marks[0] = 0.0f;
    for (int i = 1; i <= last_mark(spline); i++) {
        length += (double)length_between(&spline->curve, place_of_mark(i - 1), place_of_mark(i));
        spline->marks[i] = (float)length;
    }
    spline->length = (float)length;
    spline->closed = closed && length > 0.0;
}

float vt_spline_confine(const vt_spline *spline, float distance)
{
    if (!spline->closed)
        return glm_clamp(distance, 0.0f, spline->length);
    float within = fmodf(distance, spline->length);
    return within < 0.0f ? within + spline->length : within;
}

float vt_spline_gap(const vt_spline *spline, float from, float to)
{
    return spline->closed ? remainderf(to - from, spline->length) : to - from;
}

/* A binary search for the mark before, a straight guess from there, then Newton's method. */
float vt_spline_place(const vt_spline *spline, float distance)
{
    distance = vt_spline_confine(spline, distance);
    int mark = 0;
    for (int high = last_mark(spline); high - mark > 1;) {
        int middle = (mark + high) / 2;
        if (spline->marks[middle] <= distance)
            mark = middle;
        else
            high = middle;
    }
    float start = place_of_mark(mark);
    float wanted = distance - spline->marks[mark];
    float place = start + mark_step * ramp(distance, spline->marks[mark], spline->marks[mark + 1]);
    for (int round = 0; round < 2; round++) {
        float speed = v3_length(vt_rail_curve_tangent(&spline->curve, place));
        float excess = length_between(&spline->curve, start, place) - wanted;
        if (speed > 0.0f)
            place = glm_clamp(place - excess / speed, start, start + mark_step);
    }
    return place;
}

float vt_spline_distance(const vt_spline *spline, float place)
{
    int mark = (int)glm_clamp(place / mark_step, 0.0f, (float)last_mark(spline));
    return spline->marks[mark] + length_between(&spline->curve, place_of_mark(mark), place);
}

/* Starts at the nearest mark, and bisects for where the curve stops approaching the point.
 * Comparing distances instead would lose half of a float's digits, as they barely change there. */
float vt_spline_nearest(const vt_spline *spline, vt_vec3 point)
{
    float place = 0.0f;
    float least = INFINITY;
    for (int mark = 0; mark <= last_mark(spline); mark++) {
        vt_vec3 offset = v3_sub(vt_rail_curve_point(&spline->curve, place_of_mark(mark)), point);
        if (v3_dot(offset, offset) < least) {
            least = v3_dot(offset, offset);
            place = place_of_mark(mark);
        }
    }
    float end = (float)spline->curve.count;
    for (int halving = 1; halving <= 20; halving++) {
        vt_vec3 toward = v3_sub(point, vt_rail_curve_point(&spline->curve, place));
        float approach = v3_dot(toward, vt_rail_curve_tangent(&spline->curve, place));
        place += copysignf(ldexpf(mark_step, -halving), approach);
        place = spline->closed ? place - end * floorf(place / end) : glm_clamp(place, 0.0f, end);
    }
    return vt_spline_distance(spline, place);
}
