#include "camera/core/look_window.h"

#include "math/vector.h"

#include <math.h>
#include <string.h>

static const double window_length = 0.25; /* s */

/* Frame times are floats, so what falls exactly on a frame's end can just miss it. Round input
 * does that all the time, and which side it fell on would depend on the frame rate. */
static const double time_slack = 1e-5;
static const double size_slack = 1e-6; /* as a share of the threshold */

/* Joins the two neighbours that together span the least time, which blurs the least. */
static void make_room(vt_look_window *window)
{
    vt_look_piece *pieces = window->pieces;
    int best = 0;
    for (int i = 1; i + 1 < window->count; i++)
        if (pieces[i + 1].end - pieces[i].start < pieces[best + 1].end - pieces[best].start)
            best = i;
    pieces[best].end = pieces[best + 1].end;
    pieces[best].yaw += pieces[best + 1].yaw;
    pieces[best].pitch += pieces[best + 1].pitch;
    window->count--;
    memmove(&pieces[best + 1], &pieces[best + 2],
            (size_t)(window->count - best - 1) * sizeof(vt_look_piece));
}

static void append(vt_look_window *window, vt_look_piece piece)
{
    if (window->count == VT_LOOK_PIECES)
        make_room(window);
    window->pieces[window->count++] = piece;
}

/* The sum of what is still in the window at the time `at`. */
static vt_look_piece net_input(const vt_look_window *window, double at)
{
    vt_look_piece net = {.start = at - window_length, .end = at};
    for (int i = 0; i < window->count; i++) {
        const vt_look_piece *piece = &window->pieces[i];
        double share = piece->end >= net.start - time_slack ? 1.0 : 0.0;
        if (piece->start < net.start && piece->end > piece->start)
            share = fmax(0.0, (piece->end - net.start) / (piece->end - piece->start));
        net.yaw += piece->yaw * share;
        net.pitch += piece->pitch * share;
    }
    return net;
}

static bool reaches(double yaw, double pitch, double threshold)
{
    return sqrt(yaw * yaw + pitch * pitch) >= threshold * (1.0 - size_slack);
}

bool vt_look_window_add(vt_look_window *window, vt_vec2 impulse, float threshold)
{
    if (v2_is_zero(impulse))
        return false;
    append(window, (vt_look_piece){window->now, window->now, (double)impulse.x, (double)impulse.y});
    vt_look_piece net = net_input(window, window->now);
    if (!reaches(net.yaw, net.pitch, (double)threshold))
        return false;
    window->count = 0;
    return true;
}

/* The share of a step after which a sum that moves evenly from `from` to `to` has the threshold's
 * size; above 1 if it does not get there. */
static double share_to_reach(vt_look_piece from, vt_look_piece to, double threshold)
{
    double yaw = to.yaw - from.yaw;
    double pitch = to.pitch - from.pitch;
    double a = yaw * yaw + pitch * pitch;
    double b = from.yaw * yaw + from.pitch * pitch;
    double c = from.yaw * from.yaw + from.pitch * from.pitch - threshold * threshold;
    if (reaches(from.yaw, from.pitch, threshold))
        return 0.0;
    return a > 0.0 ? (sqrt(b * b - a * c) - b) / a : HUGE_VAL;
}

static vt_look_piece held_piece(vt_vec2 rate, double start, double end)
{
    return (vt_look_piece){start, end, (double)rate.x * (end - start),
                           (double)rate.y * (end - start)};
}

/* From an empty window, a held rate makes a look at even intervals or not at all. */
static double last_look(vt_vec2 rate, double threshold, double first, double step)
{
    double period = threshold / hypot((double)rate.x, (double)rate.y);
    if (period > window_length + time_slack)
        return first;
    if (period < time_slack)
        return step;
    return first + period * floor((step + time_slack - first) / period);
}

static vt_looks take_held_input(vt_look_window *window, vt_vec2 rate, double threshold, double step)
{
    double start = window->now;
    vt_look_piece before = net_input(window, start);
    append(window, held_piece(rate, start, start + step));
    double first = step * share_to_reach(before, net_input(window, start + step), threshold);
    if (first > step + time_slack)
        return (vt_looks){0};
    double last = last_look(rate, threshold, first, step);
    window->count = 0;
    append(window, held_piece(rate, start + last, start + step));
    return (vt_looks){true, (float)fmin(first, step), (float)fmin(last, step)};
}

vt_looks vt_look_window_hold(vt_look_window *window, vt_vec2 rate, float threshold, float step)
{
    vt_looks looks = {0};
    if (!v2_is_zero(rate))
        looks = take_held_input(window, rate, (double)threshold, (double)step);
    window->now += (double)step;

    int expired = 0;
    while (expired < window->count &&
           window->pieces[expired].end < window->now - window_length - time_slack)
        expired++;
    window->count -= expired;
    memmove(window->pieces, window->pieces + expired,
            (size_t)window->count * sizeof(vt_look_piece));
    return looks;
}
