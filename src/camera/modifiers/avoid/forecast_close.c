#include "camera/modifiers/avoid/dodge.h"
#include "camera/modifiers/avoid/forecast.h"
#include "camera/modifiers/avoid/swing.h"

static const float berth = 60.0f; /* cm that a subject is expected to keep from a wall */
static const float waist = 0.4f;  /* of the subject's height: a crouching body still holds it */

static const float climb_delay = 0.05f; /* s before a climb is under way */
static const float tightest = 0.92f;    /* of the room that a climb gives, before it is made */
static const float ledge_share = 1.15f; /* of the least room: the subject then hardly fades */

/* Degrees. */
static const float steepest_climb = 80.0f; /* any nearer to overhead, and the view would spin */
static const float slide_angle = 70.0f;    /* aside, where there is no room behind or above */

/* Options are compared by the cm of distance that they lose. These are the other costs, in cm. */
static const float climb_cost = 4.0f;    /* a degree */
static const float swing_cost = 2.5f;    /* a degree */
static const float change_cost = 1.0f;   /* a degree of difference from the last choice */
static const float resist_cost = 0.015f; /* a degree, for each degree a second of look against it */
static const float slide_cost = 30.0f;   /* for the whole of it */
static const float crowding_cost =
    10.0f;                         /* each cm nearer than `cramped_share` of the least room */
static const float doubt = 250.0f; /* off the worst loss, for each second until it is due */
static const float cramped_share = 0.75f;
static const float moment_weight = 1.0f / VT_AVOID_MOMENTS;

/* ---- Where the arm will start ---- */

/* Motion that goes straight until it nears a solid, and then along it. */
typedef struct course {
    vt_vec3 velocity, sliding; /* cm/s before and after */
    float turns_at;            /* s */
} course;

static course course_from(const vt_outset *now, vt_vec3 start)
{
    vt_vec3 velocity = now->velocity;
    course straight_on = {velocity, velocity, INFINITY};
    float speed = v3_length(velocity);
    if (speed < 1.0f)
        return straight_on;
    vt_vec3 travel = v3_scale(velocity, now->settings->look_ahead + berth / speed);
    vt_reach reach = vt_space_reach(now->space, start, travel, now->space->radius, 0.0f);
    float approach = -v3_dot(velocity, reach.normal);
    if (!reach.blocked || approach < 1.0f)
        return straight_on;
    return (course){velocity, v3_along_plane(velocity, reach.normal),
                    glm_max(reach.distance / speed - berth / approach, 0.0f)};
}

static vt_vec3 travel_by(const course *way, float time)
{
    float straight = glm_min(time, way->turns_at);
    return v3_add_scaled(v3_scale(way->velocity, straight), way->sliding, time - straight);
}

/* cm by which a point must come down to be under the roof, if any, that is within `depth` of it. */
static float duck_at(const vt_outset *now, vt_vec3 point, float depth)
{
    if (depth <= 0.0f)
        return 0.0f;
    vt_reach up = vt_space_reach(now->space, v3_raised(point, -depth), (vt_vec3){0, 0, depth},
                                 now->space->radius + now->settings->margin, 0.0f);
    return up.blocked && up.normal.z < -0.5f ? depth - up.distance : 0.0f;
}

/* The arm starts at the subject, or under a roof that they crouch beneath. */
static void foresee_roots(vt_forecast *forecast, const vt_outset *now)
{
    vt_vec3 subject = now->ideal.subject;
    float depth = (1.0f - waist) * now->ideal.height;
    float duck = duck_at(now, subject, depth);
    course way = course_from(now, subject);
    bool is_low = duck > 0.0f;
    if (depth > 0.0f && (is_low || isfinite(way.turns_at))) {
        course under = course_from(now, v3_raised(subject, -depth));
        is_low |= under.turns_at > way.turns_at + 0.05f;
        way = is_low ? under : way;
    }

    /* The eye is still under a roof that the subject has left. The root stays in their body, since
     * they may be standing on that roof. */
    if (now->duck > 0.0f) {
        vt_vec3 over_eye = {now->eye.x, now->eye.y, subject.z};
        duck = glm_max(duck, glm_min(duck_at(now, over_eye, subject.z - now->eye.z), depth));
    }

    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++) {
        float time = vt_moment_time(i, forecast->look_ahead);
        vt_vec3 point = v3_add(subject, travel_by(&way, time));
        forecast->duck[i] = is_low && i > 0 ? glm_max(duck, duck_at(now, point, depth)) : duck;
        forecast->predictions[i] =
            (vt_avoid_prediction){time, v3_raised(point, -forecast->duck[i])};
    }
}

/* ---- How much room it will have ---- */

/* The arm at one moment, as far as it can go. */
typedef struct fit {
    vt_vec3 way; /* unit length; it counts only if `reach` met a solid */
    vt_reach reach;
    float pitch; /* degrees of swing that this takes */
    float room;  /* cm of arm once that swing is made; 0 without one */
} fit;

/* The arm to where the eye has `room` cm, once it has moved from the end of `arm` up the wall
 * there, or back along the floor or roof. Another solid may stop it short, unless it is thin. */
static vt_vec3 climb(const vt_space *space, vt_vec3 root, vt_vec3 arm, vt_vec3 normal, float room)
{
    vt_vec3 way = fabsf(normal.z) < 0.7f ? (vt_vec3){0, 0, 1} : (vt_vec3){arm.x, arm.y, 0};
    way = v3_normalize(v3_along_plane(way, normal));
    float so_far = v3_dot(arm, way);
    float needed = sqrtf(glm_max(so_far * so_far + room * room - v3_dot(arm, arm), 0.0f)) - so_far;
    vt_reach reach =
        vt_space_reach(space, v3_add(root, arm), v3_scale(way, needed), space->radius, INFINITY);
    return v3_add_scaled(arm, way, reach.distance);
}

/* An eye that looks up from a ledge, such as the top of a low fence, is beside the subject's body,
 * so its room is counted level from there. One on the floor they stand on is left to look up. */
static float room_on_ledge(const vt_outset *now, const fit *found, float room)
{
    float height = now->ideal.height;
    float drop = -found->way.z * found->reach.distance;
    float is_beside = ramp(drop, 0.0f, 0.2f * height) - ramp(drop, 0.65f * height, 0.88f * height);
    float is_level = ramp(found->reach.normal.z, 0.2f, 0.6f);
    return glm_lerp(room, hypotf(ledge_share * room, drop), is_beside * is_level);
}

/* Sets the moment's `to`, for an arm with this swing, and sweeps it. `local` is the ideal arm in
 * the axes of its yaw. `present` is the fit for moment 0; NULL for that moment itself. */
static void fit_arm(fit *found, const vt_outset *now, vt_avoid_prediction *at, const vt_vec3 *local,
                    vt_vec2 swing, const fit *present)
{
    const vt_space *space = now->space;
    float margin = now->settings->margin;
    float yaw = now->ideal.yaw + swing.x;
    float length = now->ideal.length;
    vt_vec3 arm =
        v2_is_zero(swing) ? now->ideal.arm : vt_swing_local(*local, now->ideal.yaw, swing);
    at->to = v3_add(at->from, arm);
    found->way = v3_scale(arm, 1.0f / length);
    found->pitch = found->room = 0.0f;
    found->reach = vt_space_reach(space, at->from, arm, space->radius + margin, now->length);
    bool is_raised = fabsf(now->swing.y) > 2.0f;
    if (!found->reach.blocked && !is_raised)
        return;

    /* The margin is for edges that pass, so a face that is met squarely gives most of it back. */
    float *distance = &found->reach.distance;
    *distance -= 0.8f * margin * v3_dot(found->reach.normal, found->way);
    *distance = glm_min(glm_max(*distance, 1.0f), length);

    /* In a crawlway the roof is so near that the least look down would bring the eye right in. */
    bool is_crawling = now->duck > 0.0f && found->reach.normal.z < -0.7f;
    float room = is_crawling ? length : vt_least_room(now->settings, &now->ideal);
    float wanted = found->reach.blocked ? glm_min(room_on_ledge(now, found, room), length) : 0.0f;
    if (*distance < wanted) {
        /* From overhead a subject's head is nearer and larger, so a steep climb goes farther. */
        float lacking = is_crawling ? 0.0f : glm_max(1.0f - *distance / room, 0.0f);
        room = glm_min(glm_max(room * (1.0f + lacking * lacking), wanted), length);
        vt_vec3 climbed =
            climb(space, at->from, v3_scale(found->way, *distance), found->reach.normal, room);
        float steepest = glm_min(pitch_of(arm) - steepest_climb, 0.0f);
        found->pitch = glm_max(vt_swing_toward(arm, yaw, climbed).y, steepest);
        found->way = v3_normalize(climbed);
        found->reach.thin_to = 0.0f;
        found->room = v3_length(climbed);

        /* The eye can slide up a wall that is already behind it. A new one arrives edge first, and
         * the eye has to be inside that edge, even if the climb is not yet made. */
        float climbing =
            0.85f * now->settings->max_turn_rate * glm_max(at->time - climb_delay, 0.0f);
        vt_vec2 by_then = {0.0f, move_toward(now->swing.y, found->pitch, climbing)};
        float facing =
            -v3_dot(vt_swing(v3_scale(arm, 1.0f / length), yaw, by_then), found->reach.normal);
        float gap = -v3_dot(climbed, found->reach.normal);
        bool is_new = present && v3_dot(present->reach.normal, found->reach.normal) < 0.9f;
        *distance = is_new && facing * found->room > gap
                        ? glm_max(gap / facing, tightest * found->room)
                        : found->room;
    } else if (is_raised) {
        /* An eye that is still up from a climb may meet a lintel that the level arm passes. */
        vt_vec2 still_up = {0.0f, now->swing.y * gap_left(2.0f, at->time)};
        vt_vec3 raised = v3_scale(vt_swing(found->way, yaw, still_up), *distance);
        vt_reach high =
            vt_space_reach(space, at->from, raised, space->radius + 0.25f * margin, now->length);
        found->reach = high.blocked ? high : found->reach;
    }
}

/* One way to meet the coming moments: a swing to one side or none, and what that leaves to do. */
typedef struct option {
    vt_forecast *forecast;
    fit fits[VT_AVOID_MOMENTS];
    float cost;   /* cm */
    float side;   /* positive if the worst moment's solid pushes the arm to a higher yaw */
    bool cramped; /* at some moment even a climb leaves too little room */
} option;

/* Whether two fits are both clear, or both stopped by one face without a climb. */
static bool are_alike(const fit *a, const fit *b)
{
    return a->reach.thin == b->reach.thin && a->reach.blocked == b->reach.blocked &&
           a->room == 0.0f && b->room == 0.0f &&
           v3_distance(a->reach.normal, b->reach.normal) < 0.1f;
}

static float cost_of_swing(const vt_outset *now, float aside)
{
    if (fabsf(aside) == slide_angle)
        return slide_cost;
    float resisted = aside * now->turn_rate.x < 0.0f ? fabsf(now->turn_rate.x) : 0.0f;
    return fabsf(aside) * (swing_cost + resist_cost * resisted) +
           fabsf(aside - now->aside) * change_cost;
}

_Static_assert(VT_AVOID_MOMENTS % 2 == 1, "each odd moment lies between two even ones");

/* Degrees that the look and the option's own swing will have turned the arm by, at a moment. */
static vt_vec2 swing_at(const vt_outset *now, const vt_forecast *forecast, size_t moment)
{
    float time = forecast->predictions[moment].time;
    vt_vec2 swing = vt_turn_by(now, time);
    if (forecast->aside != 0.0f || now->swing.x != 0.0f)
        swing.x += glm_lerp(forecast->aside, now->swing.x, gap_left(VT_ASIDE_RATE, time));
    return swing;
}

/* Sweeps every other moment, and then those between that could differ. The second is so near the
 * first that it is never swept. False as soon as the swing is sure to cost more than `rival`. */
static bool fit_moments(const vt_outset *now, option *weighed, const option *rival)
{
    vt_forecast *forecast = weighed->forecast;
    fit *fits = weighed->fits;
    vt_avoid_prediction *moments = forecast->predictions;
    vt_vec3 local = vt_in_heading_axes(now->ideal.arm, now->ideal.yaw);

    /* No swing has begun at the first moment, so it is the same for every option. */
    if (rival)
        fits[0] = rival->fits[0];
    else
        fit_arm(&fits[0], now, &moments[0], &local, swing_at(now, forecast, 0), NULL);
    float mean = 0.0f;
    float worst = 0.0f;
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i += 2) {
        if (i > 0)
            fit_arm(&fits[i], now, &moments[i], &local, swing_at(now, forecast, i), fits);
        float loss = now->ideal.length - fits[i].reach.distance;
        mean += loss * moment_weight;
        worst = glm_max(worst, loss - doubt * moments[i].time);
        if (rival && !rival->cramped && weighed->cost + 0.5f * (mean + worst) >= rival->cost)
            return false;
    }
    for (size_t i = 1; i < VT_AVOID_MOMENTS; i += 2) {
        bool is_between = are_alike(&fits[i - 1], &fits[i + 1]);
        if (!is_between && i > 1) {
            fit_arm(&fits[i], now, &moments[i], &local, swing_at(now, forecast, i), fits);
            continue;
        }
        vt_vec3 arm = v3_lerp(v3_sub(moments[i - 1].to, moments[i - 1].from),
                              v3_sub(moments[i + 1].to, moments[i + 1].from), 0.5f);
        moments[i].to = v3_add(moments[i].from, arm);
        fits[i] = fits[i - 1];
        if (is_between && (fits[i].reach.blocked || fits[i].reach.thin != VT_NO_ID)) {
            fits[i].way = v3_normalize(arm);
            fits[i].reach.distance =
                0.5f * (fits[i - 1].reach.distance + fits[i + 1].reach.distance);
        }
    }
    return true;
}

/* `forecast` has the roots and the ducking, which no option changes, and gets the rest. `rival` is
 * the option to beat, or NULL; one that cannot beat it costs INFINITY. */
static void weigh(option *weighed, const vt_outset *now, vt_forecast *forecast, float aside,
                  const option *rival)
{
    forecast->aside = aside;
    weighed->forecast = forecast;
    weighed->cost = cost_of_swing(now, aside);
    weighed->side = 0.0f;
    weighed->cramped = false;
    if (!fit_moments(now, weighed, rival)) {
        weighed->cost = INFINITY;
        return;
    }

    const fit *fits = weighed->fits;
    float shortest = now->length;
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++)
        shortest = glm_min(shortest, fits[i].reach.distance);

    float length = now->ideal.length;
    float room = vt_least_room(now->settings, &now->ideal);
    float mean = 0.0f;
    float worst = 0.0f;
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++) {
        const vt_reach *reach = &fits[i].reach;
        vt_avoid_prediction *at = &forecast->predictions[i];
        if (!reach->blocked && reach->thin == VT_NO_ID) {
            at->eye = at->to;
            at->blocked = false;
            forecast->pull[i] = forecast->pitch[i] = 0.0f;
            forecast->thin[i] = VT_NO_ID;
            continue;
        }

        /* The eye cannot stay behind a thin solid if it has to come in that far. */
        bool stays_behind = reach->thin_to <= shortest;
        float distance =
            glm_min(reach->distance, stays_behind ? length : glm_max(reach->thin_from, room));
        at->eye = v3_add_scaled(at->from, fits[i].way, distance);
        at->blocked = reach->blocked || !stays_behind;
        forecast->pull[i] = at->blocked ? length - distance : 0.0f;
        forecast->pitch[i] = fits[i].pitch;
        forecast->thin[i] = stays_behind ? reach->thin : VT_NO_ID;

        float crowding = glm_max(cramped_share * room - glm_max(distance, fits[i].room), 0.0f);
        float loss =
            forecast->pull[i] + climb_cost * fabsf(fits[i].pitch) + crowding_cost * crowding;
        weighed->cramped |= crowding > 0.0f;
        mean += loss * moment_weight;
        if (loss - doubt * at->time > worst) {
            worst = loss - doubt * at->time;
            weighed->side = v2_dot(v3_planar(reach->normal), v2_right(v3_planar(fits[i].way)));
        }
    }

    weighed->cost += 0.5f * (mean + worst);
}

void vt_forecast_close(vt_forecast *forecast, const vt_outset *now)
{
    *forecast = (vt_forecast){.look_ahead = now->settings->look_ahead};
    foresee_roots(forecast, now);

    /* A swing is swept only if it could pay, and keeps to the side that it is already on unless
     * that is cramped too. */
    option best;
    weigh(&best, now, forecast, 0.0f, NULL);
    float angle = now->in_row ? 0.0f : now->settings->max_swing;
    angle = best.cramped ? slide_angle : angle;
    if (best.cramped || (angle > 0.0f && best.cost > angle * swing_cost)) {
        float side = now->aside != 0.0f ? now->aside : best.side;
        vt_forecast sides[2] = {*forecast, *forecast};
        option swung;
        weigh(&swung, now, &sides[0], copysignf(angle, side), &best);
        if (best.cramped && swung.cramped) {
            option other;
            weigh(&other, now, &sides[1], -copysignf(angle, side), &best);
            swung = other.cramped ? swung : other;
        }
        if (swung.cost < best.cost)
            *forecast = *swung.forecast;
    }
}
