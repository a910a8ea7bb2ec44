#include "camera/cameras/rail/timetable.h"

#include <math.h>

/* s. Float frame times that add up to a moment of the timetable may fall this short of it. */
static const double time_slack = 1e-5;

/* A leg too short to reach the speed turns from speeding up to slowing down half-way. */
static double run_time(double length, double speed, double ease_time)
{
    if (length >= speed * ease_time)
        return length / speed + ease_time;
    return 2.0 * sqrt(length * ease_time / speed);
}

/* Travel time only falls as speed rises, so halve the range of its logarithm. */
static double speed_for(const vt_timetable *plan, double duration)
{
    double slow = 1e-9;
    double fast = 1e21;
    for (int halving = 0; halving < 50; halving++) {
        double middle = sqrt(slow * fast);
        double total = 0.0;
        for (size_t i = 0; i < plan->count; i++)
            total += run_time((double)plan->legs[i].length, middle, plan->ease_time);
        if (total > duration)
            slow = middle;
        else
            fast = middle;
    }
    return fast;
}

void vt_timetable_plan(vt_timetable *plan, const vt_rail_settings *settings,
                       const vt_spline *spline, const vt_rail_stop *stops, size_t stop_count)
{
    plan->count = 0;
    if (!spline->closed || stop_count == 0)
        plan->legs[plan->count++] = (vt_rail_leg){.stop = -1};
    for (size_t i = 0; i < stop_count; i++)
        plan->legs[plan->count++] = (vt_rail_leg){
            .stop = (int)i,
            .from = vt_spline_distance(spline, (float)(stops[i].point - 1)),
            .wait = (double)stops[i].wait,
        };
    float end = plan->legs[0].from + spline->length;
    for (size_t i = plan->count; i-- > 0;) {
        plan->legs[i].length = end - plan->legs[i].from;
        end = plan->legs[i].from;
    }

    bool never_halts = spline->closed && stop_count == 0;
    plan->ease_time = never_halts ? 0.0 : (double)settings->ease_time;
    plan->speed = settings->duration == VT_AUTO ? (double)settings->speed
                                                : speed_for(plan, (double)settings->duration);
    plan->total = 0.0;
    for (size_t i = 0; i < plan->count; i++) {
        vt_rail_leg *leg = &plan->legs[i];
        leg->begins = plan->total;
        leg->run = run_time((double)leg->length, plan->speed, plan->ease_time);
        plan->total += leg->wait + leg->run;
    }
}

/* The cm covered in the first `time` seconds from rest. */
static double covered_from_rest(const vt_timetable *plan, double time)
{
    if (time >= plan->ease_time)
        return plan->speed * (time - 0.5 * plan->ease_time);
    return 0.5 * plan->speed * time * time / plan->ease_time;
}

vt_progress vt_timetable_at(const vt_timetable *plan, double time)
{
    const vt_rail_leg *leg = &plan->legs[plan->count - 1];
    while (leg > plan->legs && leg->begins > time + time_slack)
        leg--;
    double running = time - leg->begins - leg->wait;
    /* A leg's second half is its first, backwards. */
    double covered =
        running <= 0.5 * leg->run
            ? covered_from_rest(plan, fmax(running, 0.0))
            : (double)leg->length - covered_from_rest(plan, fmax(leg->run - running, 0.0));
    return (vt_progress){
        .distance = leg->from + (float)covered,
        .stop = leg->stop,
        .waiting = running < -time_slack,
    };
}

double vt_timetable_arrival(const vt_timetable *plan, int stop)
{
    return plan->legs[stop - plan->legs[0].stop].begins;
}

bool vt_timetable_is_over(const vt_timetable *plan, double time)
{
    return time >= plan->total - time_slack;
}
