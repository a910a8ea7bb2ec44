#include "camera/cameras/rail/state.h"

#include "camera/cameras/rail/rail_nearest.h"
#include "camera/core/checks.h"
#include "camera/core/look_at.h"
#include "camera/core/object.h"
#include "camera/core/path.h"
#include "math/vector.h"

static const float at_a_point = 1e-4f; /* of a segment: rounding may leave a place this short */

static bool goes_by_time(const vt_rail *rail)
{
    return rail->settings.travel == VT_RAIL_BY_TIME;
}

/* One point, and no stop to give it an end. */
static bool is_fixed(const vt_rail *rail)
{
    return rail->settings.points.count == 1 && rail->stop_count == 0;
}

static bool faces_subject(const vt_rail *rail)
{
    if (rail->settings.look != VT_RAIL_LOOK_AUTO)
        return rail->settings.look == VT_RAIL_LOOK_SUBJECT;
    return rail->settings.look_points.count == 0 && (!goes_by_time(rail) || is_fixed(rail));
}

bool vt_rail_has_target(const vt_rail *rail)
{
    return faces_subject(rail) ||
           (rail->settings.look == VT_RAIL_LOOK_AUTO && rail->settings.look_points.count > 0);
}

bool vt_rail_has_end(const vt_rail *rail)
{
    return goes_by_time(rail) && !rail->spline.closed && !is_fixed(rail);
}

/* Gives the view its position and lens at a place on the spline, and returns what it faces. */
static vt_vec3 stand_at(const vt_rail *rail, float place, vt_view *view)
{
    const vt_rail_settings *settings = &rail->settings;
    view->position = vt_rail_curve_point(&rail->spline.curve, place);
    vt_vec3 target;
    if (faces_subject(rail))
        target = v3_raised(rail->subject.position, settings->pivot_height);
    else if (vt_rail_has_target(rail))
        target = vt_rail_curve_point(&rail->look_curve, place);
    else
        target = v3_add(view->position, vt_rail_curve_tangent(&rail->spline.curve, place));

    vt_vec3 lens = vt_rail_curve_point(&rail->lens_curve, place);
    if (settings->frame_height > 0.0f && vt_rail_has_target(rail))
        lens.x = 2.0f * glm_deg(atan2f(0.5f * settings->frame_height,
                                       v3_distance(target, view->position)));
    view->fov = glm_clamp(lens.x, VT_RAIL_MIN_FOV, VT_RAIL_MAX_FOV);
    view->roll = wrap_degrees(lens.y);
    return target;
}

static int last_point_reached(const vt_rail *rail)
{
    return (int)(rail->place + at_a_point) % rail->settings.points.count;
}

static vt_vec3 sight_of(const vt_rail *rail)
{
    return v3_sub(rail->look_at, rail->view.position);
}

/* Leaves the view's yaw and pitch as they were. */
static void move_eye(vt_rail *rail)
{
    if (goes_by_time(rail))
        rail->progress = vt_timetable_at(&rail->plan, rail->time);
    rail->progress.distance = vt_spline_confine(&rail->spline, rail->progress.distance);
    rail->place = vt_spline_place(&rail->spline, rail->progress.distance);
    if (!goes_by_time(rail)) {
        int stop = (int)rail->stop_count - 1;
        while (stop >= 0 && rail->stops[stop].point - 1 > last_point_reached(rail))
            stop--;
        rail->progress = (vt_progress){rail->progress.distance, stop};
    }
    rail->look_at = stand_at(rail, rail->place, &rail->view);
}

static void place_eye(vt_rail *rail)
{
    move_eye(rail);
    vt_look_along(&rail->view, sight_of(rail));
}

static vt_status check_input(vt_rail *rail, const vt_rail_input *input)
{
    if (!rail || !input)
        return VT_INVALID_ARGUMENT;
    if (vt_subject_is_valid(&input->subject))
        return VT_OK;
    rail->subject_lost = true;
    return VT_INVALID_SUBJECT;
}

static void start_beside(vt_rail *rail, vt_subject subject)
{
    rail->started = true;
    rail->subject_lost = false;
    rail->subject = subject;
    rail->goal = vt_rail_goal(&rail->spline, &rail->settings, subject.position);
    rail->progress.distance = rail->goal;
    place_eye(rail);
}

vt_status vt_rail_update(vt_rail *rail, const vt_rail_input *input, float dt)
{
    vt_status status = vt_is_duration(dt) ? check_input(rail, input) : VT_INVALID_ARGUMENT;
    if (status != VT_OK || (dt == 0.0f && rail->started))
        return status;
    dt = vt_limit_duration(dt);
    if (!rail->started)
        start_beside(rail, vt_subject_rewound(input->subject, dt));
    vt_subject subject = input->subject;
    subject.teleported |= rail->subject_lost;
    if (goes_by_time(rail)) {
        double time = rail->time + (double)dt;
        rail->time =
            rail->spline.closed ? fmod(time, rail->plan.total) : fmin(time, rail->plan.total);
    } else {
        rail->progress.distance =
            vt_rail_follow(&rail->spline, &rail->settings, rail->progress.distance, &rail->goal,
                           &rail->subject, &subject, dt);
    }
    rail->subject = subject;
    rail->subject_lost = false;

    vt_vec3 last_sight = sight_of(rail);
    move_eye(rail);
    if (subject.teleported && faces_subject(rail))
        vt_look_along(&rail->view, sight_of(rail));
    else
        vt_look_follow(&rail->view, last_sight, sight_of(rail), dt);
    return VT_OK;
}

vt_status vt_rail_restart(vt_rail *rail, const vt_rail_input *input)
{
    vt_status status = check_input(rail, input);
    if (status != VT_OK)
        return status;
    rail->time = 0.0;
    start_beside(rail, input->subject);
    return VT_OK;
}

vt_status vt_rail_skip_to(vt_rail *rail, int stop)
{
    if (!rail)
        return VT_INVALID_ARGUMENT;
    if (stop < 0 || (size_t)stop >= rail->stop_count)
        return VT_NOT_FOUND;
    if (!goes_by_time(rail))
        return VT_REFUSED;
    rail->time = vt_timetable_arrival(&rail->plan, stop);
    place_eye(rail);
    return VT_OK;
}

static void move_curves(vt_rail *rail, vt_vec3 offset)
{
    for (int i = 0; i < rail->spline.curve.count; i++)
        v3_move(&rail->spline.curve.segments[i].start, offset);
    for (int i = 0; i < rail->look_curve.count; i++)
        v3_move(&rail->look_curve.segments[i].start, offset);
}

static void lay_lenses(vt_rail *rail)
{
    const vt_rail_settings *settings = &rail->settings;
    vt_rail_points lenses = {settings->lenses.count, {{settings->fov, 0.0f, 0.0f}}};
    for (int i = 0; i < lenses.count; i++)
        lenses.items[i] = v2_at_height(settings->lenses.items[i], 0.0f);
    vt_rail_curve_lay(&rail->lens_curve, &lenses, &settings->points, settings->closed);
}

static void lay(vt_rail *rail)
{
    const vt_rail_settings *settings = &rail->settings;
    double old_total = rail->plan.total;
    vt_spline_lay(&rail->spline, &settings->points, settings->closed);
    vt_rail_curve_lay(&rail->look_curve, &settings->look_points, &settings->points,
                      settings->closed);
    lay_lenses(rail);
    move_curves(rail, vt_origin_position(rail->origin));
    vt_timetable_plan(&rail->plan, settings, &rail->spline, rail->stops, rail->stop_count);
    rail->goal = vt_rail_goal(&rail->spline, settings, rail->subject.position);
    if (old_total > 0.0)
        rail->time *= rail->plan.total / old_total;
    place_eye(rail);
}

vt_status vt_rail_configure(vt_rail *rail, const vt_rail_settings *settings,
                            const vt_rail_stop *stops, size_t stop_count, vt_error *error)
{
    if (!rail)
        return vt_missing("rail", error);
    vt_status status = vt_rail_validate(settings, stops, stop_count, error);
    if (status != VT_OK)
        return status;
    rail->settings = *settings;
    /* Sorted by point. Stops at one point keep the order that they came in. */
    rail->stop_count = 0;
    for (int point = 1; point <= settings->points.count; point++)
        for (size_t i = 0; i < stop_count; i++)
            if (stops[i].point == point)
                rail->stops[rail->stop_count++] = stops[i];
    lay(rail);
    return VT_OK;
}

vt_view vt_rail_view(const vt_rail *rail)
{
    return rail ? rail->view : vt_view_defaults();
}

vt_rail_report vt_rail_get_report(const vt_rail *rail)
{
    if (!rail)
        return (vt_rail_report){.stop = -1, .title = "", .caption = ""};
    bool timed = goes_by_time(rail);
    int stop = rail->progress.stop;
    return (vt_rail_report){
        .distance = rail->progress.distance,
        .length = rail->spline.length,
        .time = timed ? (float)rail->time : 0.0f,
        .total_time = timed ? (float)rail->plan.total : 0.0f,
        .point = last_point_reached(rail),
        .stop = stop,
        .stop_count = (int)rail->stop_count,
        .waiting = rail->progress.waiting,
        .finished = vt_rail_has_end(rail) && vt_timetable_is_over(&rail->plan, rail->time),
        .title = stop >= 0 ? rail->stops[stop].title : "",
        .caption = stop >= 0 ? rail->stops[stop].caption : "",
        .look_at = rail->look_at,
    };
}

vt_vec3 vt_rail_position_at(const vt_rail *rail, float distance)
{
    if (!rail)
        return (vt_vec3){0};
    float place = vt_spline_place(&rail->spline, isfinite(distance) ? distance : 0.0f);
    return vt_rail_curve_point(&rail->spline.curve, place);
}

vt_view vt_rail_view_from(const vt_rail *rail, int point)
{
    vt_view view = vt_view_defaults();
    if (rail && point >= 0 && point < rail->settings.points.count) {
        vt_vec3 target = stand_at(rail, (float)point, &view);
        vt_look_along(&view, v3_sub(target, view.position));
    }
    return view;
}

vt_rail_input vt_rail_input_defaults(void)
{
    return (vt_rail_input){.subject = vt_subject_defaults()};
}

void vt_rail_init(vt_rail *rail)
{
    rail->settings = vt_rail_settings_defaults();
    lay(rail);
}

VT_DEFINE_CREATE_COPY_DESTROY(vt_rail)

vt_status vt_rail_shift_origin(vt_rail *rail, vt_vec3 offset)
{
    if (!rail || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    rail->origin = vt_origin_shifted(rail->origin, offset);
    move_curves(rail, offset);
    v3_move(&rail->subject.position, offset);
    v3_move(&rail->look_at, offset);
    v3_move(&rail->view.position, offset);
    return VT_OK;
}
