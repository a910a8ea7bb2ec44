#include "camera/modifiers/avoid/boom.h"

#include "camera/modifiers/avoid/plan.h"
#include "camera/modifiers/avoid/swing.h"
#include "text/text.h"

#include <string.h>

static const float contact_step = 1.0f / 120.0f; /* s, at most, while a solid pushes the eye */
static const float same_instant = 1e-4f;         /* s */
static const float longest_frame = 0.5f;         /* s; a longer one runs as this */

/* Degrees in one frame: the most that is never a flick, and the least that starts a new shot from a
 * still view and from a turning one. */
static const float mouse_grain = 3.0f;
static const float new_shot_from_rest = 15.0f;
static const float new_shot = 45.0f;

/* s out of sight before the eye looks for a way round, and before it gives up and jumps. */
static const float grace = 0.15f;
static const float patience = 2.0f;

/* cm; a longer one gets more than `max_speed`, in proportion */
static const float usual_arm = 600.0f;

/* Of the least room: the nearest that the eye is drawn by an edge that would lose the subject. */
static const float dragged_share = 0.3f;

/* Shares of the fov by which the arm's swing leads the view's turn: the most yaw and pitch that a
 * plan asks for, and the yaw at which the subject nears the picture's side. */
static const vt_vec2 most_lead = {0.17f, 0.3f};
static const float losing_lead = 0.33f;

static const float widest_slide = 45.0f; /* degrees of swing aside and down */
static const float left_behind = 60.0f;  /* cm beyond the camera's own arm */

/* For a distant camera: 2.2 percent of its arm and 1.3 degrees in a 60 Hz frame. */
static const float distant_speed = 1.3f;      /* arms a second */
static const float distant_turn_rate = 78.0f; /* degrees a second */

/* ---- Jumps ---- */

static vt_vec3 root_of(const vt_boom *boom)
{
    return v3_raised(boom->ideal.subject, -boom->duck.amount);
}

static vt_vec3 planned_arm(const vt_boom *boom)
{
    vt_vec3 swung = vt_swing(boom->ideal.arm, boom->ideal.yaw, vt_boom_swing(boom));
    return v3_scale(swung, 1.0f - boom->pull.amount / boom->ideal.length);
}

/* Puts the eye on the planned arm, as far out as is clear. */
static void place(vt_boom *boom, const vt_space *space)
{
    boom->root = root_of(boom);
    boom->route.count = 0;
    vt_vec3 arm = planned_arm(boom);
    boom->eye = v3_add(boom->root, arm);
    if (boom->ideal.distant && vt_space_is_clear(space, boom->eye, boom->eye, 0.0f))
        return;
    vt_reach reach = vt_space_reach(space, boom->root, arm, space->radius + 0.2f, v3_length(arm));
    if (reach.blocked)
        boom->eye = v3_add(boom->root, v3_limit(arm, reach.distance));

    /* The arm passes thin solids and those that touch the root, so it may still end in one. */
    vt_vec3 rolled = boom->root;
    bool rolls = !vt_space_is_clear(space, boom->eye, boom->eye, -0.01f * space->radius) &&
                 vt_space_slide(space, &rolled, boom->eye);
    boom->eye = rolls ? rolled : boom->eye;
    if (reach.blocked || rolls) {
        float length = rolls ? v3_distance(rolled, boom->root) : reach.distance;
        boom->pull = (vt_dodge){.amount = boom->ideal.length - length};
        boom->pull_hold = (vt_dodge_hold){0};
    }
}

static vt_avoid_phase phase_on_plan(const vt_boom *boom)
{
    bool at_rest = boom->pull.amount == 0.0f && boom->yaw.amount == 0.0f &&
                   boom->pitch.amount == 0.0f && boom->duck.amount == 0.0f;
    return at_rest ? VT_AVOID_CLEAR : VT_AVOID_DODGING;
}

void vt_boom_snap(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space,
                  const vt_ideal_arm *ideal, float dt)
{
    float clock = fmodf(boom->plan_clock + dt + same_instant, VT_PLAN_INTERVAL) - same_instant;
    *boom = (vt_boom){.ideal = *ideal, .planned = *ideal, .plan_clock = clock, .gap = INFINITY};
    vt_boom_foresee(boom, settings, space);
    boom->duck.amount = boom->forecast.duck[0];

    /* A ducked eye goes along the roof rather than in, which the first forecast could not know. */
    if (boom->duck.amount > 0.0f) {
        boom->eye = root_of(boom);
        vt_boom_foresee(boom, settings, space);
    }
    boom->pull.amount = boom->forecast.pull[0];
    boom->pitch.amount = boom->forecast.pitch[0];
    place(boom, space);
    boom->phase = phase_on_plan(boom);
}

/* ---- Moving ---- */

/* The moves open to the eye in one step: from where it was, to within `leash` cm of where the
 * root's own move would carry it. */
typedef struct stride {
    const vt_space *space;
    vt_vec3 last_root, last_eye;
    vt_vec3 carried;
    float leash;
} stride;

/* False if a solid has swallowed the eye. */
static bool go_toward(vt_boom *boom, const stride *step, vt_vec3 goal)
{
    boom->eye = step->last_eye;
    for (int tries = 0; tries < 2; tries++) {
        vt_vec3 gap = v3_sub(goal, step->carried);
        if (v3_length(gap) > step->leash)
            goal = v3_add(step->carried, v3_limit(gap, step->leash));
        if (!vt_space_slide(step->space, &boom->eye, goal))
            return false;
        /* Sliding may have thrown it beyond the leash. */
        if (v3_distance(boom->eye, step->carried) <= step->leash + 0.01f)
            break;
        goal = boom->eye;
    }

    /* A ledge holds the eye while the subject falls, which leaves it no speed for anything else. */
    if (v3_distance(boom->eye, step->carried) > 1.05f * step->leash)
        vt_space_slide(step->space, &boom->eye, step->carried);
    return true;
}

/* A little under the eye's own, so that an eye resting on a wall counts as in the clear. */
static float sight_radius(const vt_space *space)
{
    return 0.99f * space->radius;
}

static bool is_in_sight(const vt_boom *boom, const vt_space *space, vt_vec3 arm, float radius)
{
    return !vt_space_reach(space, boom->root, arm, radius, INFINITY).blocked;
}

/* An edge has come between the root and the eye. Finds the nearest arm of the same length that
 * clears it, or at least still sees the root; false if there is none. */
static bool bend_round_edge(const vt_boom *boom, const stride *step, const vt_reach *edge,
                            vt_vec3 *arm)
{
    const vt_space *space = step->space;
    float yaw = boom->ideal.yaw;
    vt_vec3 base = v3_scale(v3_normalize(boom->ideal.arm), v3_length(*arm));

    /* The last arm was clear, so it passed the edge through an open point. */
    vt_vec3 last_way = v3_normalize(v3_sub(step->last_eye, step->last_root));
    vt_vec3 open = v3_add_scaled(step->last_root, last_way, edge->distance + space->radius);
    vt_vec3 wide = v3_add_scaled(open, edge->normal, 0.25f * space->radius);
    vt_vec2 blocked = vt_swing_toward(base, yaw, *arm);
    vt_vec2 through = vt_swing_toward(base, yaw, v3_sub(open, boom->root));
    vt_vec2 beyond = vt_swing_toward(base, yaw, v3_sub(wide, boom->root));

    /* One angle at a time comes first, so that the arm still slides along the edge. */
    const vt_vec2 swings[] = {{beyond.x, blocked.y}, {blocked.x, beyond.y}, through, beyond};
    for (size_t i = 0; i < VT_COUNT_OF(swings); i++) {
        vt_vec2 clear = swings[i];
        if (!is_in_sight(boom, space, vt_swing(base, yaw, clear), sight_radius(space)))
            continue;
        for (int halvings = 0; halvings < 4; halvings++) {
            vt_vec2 middle = v2_lerp(clear, blocked, 0.5f);
            bool fits = is_in_sight(boom, space, vt_swing(base, yaw, middle), sight_radius(space));
            *(fits ? &clear : &blocked) = middle;
        }
        *arm = vt_swing(base, yaw, clear);
        return true;
    }
    *arm = vt_swing(base, yaw, through);
    return is_in_sight(boom, space, *arm, 0.0f);
}

/* Where an eye that cannot see the root goes next: at first after it, and then by a route to where
 * the plan has room. False if there is no route short enough. */
static bool find_way_back(vt_boom *boom, const vt_avoid_settings *settings, const stride *step,
                          float dt, vt_vec3 *goal)
{
    *goal = step->last_root;
    if (boom->cut_off < grace)
        return true;
    float speed = vt_boom_max_speed(boom, settings);
    if (boom->travelled >= vt_detour_length(&boom->route)) {
        vt_detour_query query =
            vt_detour_between(step->last_eye, boom->forecast.predictions[0].eye, boom->root,
                              vt_least_room(settings, &boom->ideal), 90.0f);
        boom->travelled = 0.0f;
        if (!vt_detour_find(&boom->route, step->space, &query) ||
            vt_detour_length(&boom->route) > speed * (patience - boom->cut_off))
            return false;
    }
    boom->travelled += speed * dt;
    *goal = vt_detour_point(&boom->route, boom->travelled);
    return true;
}

/* A solid can swing the arm faster than the view may turn. The eye then comes back to the view as
 * soon as it can, because waiting for the view would leave the subject out of the picture. */
static void stay_with_view(vt_boom *boom, float turn_rate, float dt)
{
    vt_vec2 lead = vt_angles_between(boom->shown, vt_boom_swing(boom));
    vt_vec2 turned = v2_limit(lead, turn_rate * dt);
    boom->shown = v2_add(boom->shown, turned);
    lead = v2_sub(lead, turned);
    vt_vec2 most = v2_scale(most_lead, boom->ideal.fov);
    boom->yaw.amount -= lead.x - glm_clamp(lead.x, -most.x, most.x);
    boom->pitch.amount -= lead.y - glm_clamp(lead.y, -most.y, most.y);
    boom->yaw.speed = glm_clamp(boom->yaw.speed, -turn_rate, turn_rate);
    boom->pitch.speed = glm_clamp(boom->pitch.speed, -turn_rate, turn_rate);
}

static void move_pull(vt_boom *boom, const vt_avoid_settings *settings, float dt)
{
    vt_dodge *pull = &boom->pull;
    float length = boom->ideal.length;
    float room = vt_least_room(settings, &boom->ideal);

    /* Its own momentum does not carry the eye into the subject. */
    float most = glm_max(pull->amount, length - VT_CLOSEST_SHARE * room);
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++)
        most = glm_max(most, boom->forecast.pull[i]);

    /* An edge is dragging the arm round faster than the view can follow: the eye gets inside it. */
    float lead = fabsf(wrap_degrees(boom->yaw.amount - boom->shown.x));
    if (boom->snag > 0.0f && lead > losing_lead * boom->ideal.fov &&
        pull->amount < length - dragged_share * room) {
        most = length - dragged_share * room;
        pull->speed = vt_boom_max_speed(boom, settings);
    }

    /* Pressing outward on a wall would slide the eye ever farther aside, or down. */
    float sunk = boom->pitch.amount - glm_max(boom->forecast.pitch[0], 0.0f);
    bool is_wide = boom->phase == VT_AVOID_SLIDING &&
                   (fabsf(boom->yaw.amount) > widest_slide || sunk > widest_slide);
    float least = is_wide ? pull->amount : -INFINITY;

    vt_dodge_move(pull, dt);
    if (pull->amount < least || pull->amount > most) {
        pull->amount = glm_clamp(pull->amount, least, most);
        pull->speed = 0.0f;
    }
    pull->amount = glm_clamp(pull->amount, boom->ideal.distant ? -INFINITY : 0.0f, length);
}

/* An eye that is well in stays where it is when the camera's own arm grows or shrinks. */
static void take_ideal(vt_boom *boom, const vt_ideal_arm *ideal)
{
    float growth = ideal->length - boom->ideal.length;
    boom->pull.amount += growth * ramp(boom->pull.amount, 0.0f, 40.0f);
    boom->ideal = *ideal;
}

/* Whether the arm and the view are the camera's own, and the plan leaves them so. */
static bool is_at_rest(const vt_boom *boom)
{
    return phase_on_plan(boom) == VT_AVOID_CLEAR && v2_is_zero(boom->shown) &&
           vt_dodge_is_still(&boom->pull) && vt_dodge_is_still(&boom->yaw) &&
           vt_dodge_is_still(&boom->pitch) && vt_dodge_is_still(&boom->duck);
}

static void follow_plan(vt_boom *boom, const vt_avoid_settings *settings, const vt_ideal_arm *ideal,
                        float dt)
{
    if (is_at_rest(boom)) {
        boom->ideal = *ideal;
        boom->root = ideal->subject;
        return;
    }
    take_ideal(boom, ideal);
    move_pull(boom, settings, dt);
    vt_dodge_move(&boom->yaw, dt);
    vt_dodge_move(&boom->pitch, dt);
    vt_dodge_move(&boom->duck, dt);
    stay_with_view(boom, vt_boom_max_turn_rate(boom, settings), dt);
    boom->root = root_of(boom);
}

static bool is_pushed(const vt_boom *boom)
{
    return boom->phase == VT_AVOID_SLIDING || boom->phase == VT_AVOID_CUT_OFF;
}

/* False if the eye has to jump. */
static bool move(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space,
                 const vt_ideal_arm *ideal, float dt)
{
    stride step = {space, boom->root, boom->eye};
    bool needs_route = boom->phase == VT_AVOID_CUT_OFF && boom->cut_off >= grace;
    step.leash = v3_distance(ideal->arm, boom->ideal.arm) + vt_boom_max_speed(boom, settings) * dt;
    float last_duck = boom->duck.amount;
    follow_plan(boom, settings, ideal, dt);

    /* Ducking moves the root, and so uses up some of the speed that avoidance may add. */
    step.leash -= glm_min(fabsf(boom->duck.amount - last_duck), 0.5f * step.leash);
    step.carried = v3_add(boom->root, v3_sub(step.last_eye, step.last_root));

    vt_vec3 planned = v3_add(boom->root, planned_arm(boom));
    if (!go_toward(boom, &step, planned))
        return false;
    boom->phase = v3_equal(boom->eye, planned) ? phase_on_plan(boom) : VT_AVOID_SLIDING;

    vt_vec3 arm = v3_sub(boom->eye, boom->root);
    vt_reach edge = {.blocked = false};
    if (!ideal->distant)
        edge = vt_space_reach(space, boom->root, arm, sight_radius(space), INFINITY);

    /* An eye that thin solids hold back, or far aside, sees the root but needs a way round them. */
    bool is_held = !ideal->distant && boom->phase == VT_AVOID_SLIDING;
    bool is_aside = is_held && edge.thin != VT_NO_ID && fabsf(boom->yaw.amount) > widest_slide;
    bool is_left = is_held && v3_length(arm) > ideal->length + left_behind;
    if (edge.blocked || is_left || is_aside) {
        if (edge.blocked)
            boom->snag = glm_max(edge.distance - 2.0f * space->radius, 1.0f);
        arm = v3_limit(arm, v3_distance(planned, boom->root));
        bool in_sight =
            edge.blocked && !needs_route && !is_aside && bend_round_edge(boom, &step, &edge, &arm);
        boom->phase = in_sight ? VT_AVOID_SLIDING : VT_AVOID_CUT_OFF;
        vt_vec3 goal = v3_add(boom->root, arm);
        if (!in_sight && !find_way_back(boom, settings, &step, dt, &goal))
            return false;
        go_toward(boom, &step, goal);
        arm = v3_sub(boom->eye, boom->root);

        /* A corner can hold the eye back from the arm that clears the edge. */
        if (in_sight && !v3_equal(boom->eye, goal) && !is_in_sight(boom, space, arm, 0.0f))
            boom->phase = VT_AVOID_CUT_OFF;
    }

    /* The plan goes on from wherever the eye was pushed. */
    if (is_pushed(boom)) {
        vt_vec2 swing = vt_swing_toward(ideal->arm, ideal->yaw, arm);
        vt_dodge_force(&boom->yaw, swing.x, dt);
        vt_dodge_force(&boom->pitch, swing.y, dt);
        vt_dodge_force(&boom->pull, ideal->length - v3_length(arm), dt);
    }

    bool is_caught = boom->phase == VT_AVOID_SLIDING && fabsf(boom->yaw.amount) > 90.0f;
    boom->cut_off = boom->phase == VT_AVOID_CUT_OFF || is_caught ? boom->cut_off + dt : 0.0f;
    if (boom->phase != VT_AVOID_CUT_OFF)
        boom->route.count = 0;
    return boom->cut_off < patience;
}

static vt_ideal_arm ideal_between(const vt_ideal_arm *from, const vt_ideal_arm *to, float share)
{
    vt_ideal_arm between = *to;
    between.subject = v3_lerp(from->subject, to->subject, share);
    between.arm = v3_lerp(from->arm, to->arm, share);
    between.length = v3_length(between.arm);
    between.sway = v3_lerp(from->sway, to->sway, share);
    between.yaw = lerp_degrees(from->yaw, to->yaw, share);
    return between;
}

/* False if the eye had to jump. */
static bool move_through_frame(vt_boom *boom, const vt_avoid_settings *settings,
                               const vt_space *space, const vt_ideal_arm *ideal, float dt)
{
    /* Plans fall on the same instants at every frame rate, so a frame is split at each. Contact
     * depends on the step too, so a long step that meets a solid is taken again in short ones. */
    bool in_contact = is_pushed(boom);
    vt_vec3 first_eye = boom->eye;
    while (dt > 0.0f) {
        float part =
            glm_min(VT_PLAN_INTERVAL - boom->plan_clock, in_contact ? contact_step : INFINITY);
        part = part < dt - same_instant ? part : dt;
        vt_ideal_arm between;
        if (part < dt)
            between = ideal_between(&boom->ideal, ideal, part / dt);
        vt_vec3 last_eye = boom->eye;
        unsigned char before[offsetof(vt_boom, forecast)];
        memcpy(before, boom, sizeof before);
        bool goes_on = move(boom, settings, space, part < dt ? &between : ideal, part);
        if (!in_contact && part > contact_step + same_instant && (!goes_on || is_pushed(boom))) {
            memcpy(boom, before, sizeof before);
            in_contact = true;
            continue;
        }
        if (!goes_on) {
            vt_boom_snap(boom, settings, space, ideal, dt);
            return false;
        }

        /* The eye waits for the next frame rather than have a corner between two pictures. */
        if (in_contact && !v3_equal(last_eye, first_eye) &&
            !vt_space_is_clear(space, first_eye, boom->eye, -space->radius) &&
            vt_space_is_clear(space, first_eye, last_eye, -space->radius))
            boom->eye = last_eye;

        dt -= part;
        boom->since_plan += part;
        boom->plan_clock += part;
        if (boom->plan_clock >= VT_PLAN_INTERVAL - same_instant) {
            boom->plan_clock -= VT_PLAN_INTERVAL;
            vt_boom_plan(boom, settings, space);
        }
    }
    return true;
}

/* Degrees in one frame. Only a frame shorter than a 60 Hz one needs room for the mouse's grain. */
static float least_flick(const vt_avoid_settings *settings, float dt)
{
    float rate = settings->flick_rate;
    return glm_min(mouse_grain + rate * dt, 1.02f * rate * glm_max(dt, 1.0f / 60.0f));
}

/* A swipe of the mouse slows down rather than stops, and would end with the eye too far out for
 * the next wall. While the picture is still a blur, the eye takes what it could not make in time.
 */
static void get_ahead(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space)
{
    float speed = vt_boom_max_speed(boom, settings);
    float due = 0.0f;
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++)
        due = glm_max(due, boom->forecast.pull[i] - speed * boom->forecast.predictions[i].time);
    if (due <= boom->pull.amount)
        return;
    boom->pull.amount = due;
    boom->pull.needed = true;
    place(boom, space);
}

bool vt_boom_update(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space,
                    const vt_ideal_arm *ideal, vt_vec2 shown, float dt)
{
    dt = glm_min(dt, longest_frame);
    boom->shown = shown;

    /* The view's turn, not the arm's: an arm that trails overhead swings wildly without a flick. */
    float turn = v2_length(vt_angles_between((vt_vec2){boom->ideal.yaw, boom->ideal.pitch},
                                             (vt_vec2){ideal->yaw, ideal->pitch}));
    bool is_flick = turn > least_flick(settings, dt);
    bool has_leapt = v3_distance(ideal->subject, boom->ideal.subject) >
                     ideal->length + 10.0f * settings->max_speed * dt;
    float new_shot_turn = boom->turning < VT_STEADY_TURN_RATE ? new_shot_from_rest : new_shot;
    if (has_leapt || (is_flick && turn > new_shot_turn)) {
        bool was_clear = boom->phase == VT_AVOID_CLEAR;
        vt_boom_snap(boom, settings, space, ideal, dt);
        return was_clear && boom->phase == VT_AVOID_CLEAR;
    }
    if (is_flick) {
        vt_vec3 subject = boom->ideal.subject;
        take_ideal(boom, ideal);
        boom->ideal.subject = subject;
        place(boom, space);
    }

    if (!move_through_frame(boom, settings, space, ideal, dt))
        return false;
    if (is_flick && boom->turning > settings->flick_rate && !ideal->distant)
        get_ahead(boom, settings, space);
    return true;
}

float vt_boom_max_speed(const vt_boom *boom, const vt_avoid_settings *settings)
{
    float length = boom->ideal.length;
    return boom->ideal.distant ? distant_speed * length
                               : settings->max_speed * glm_max(length / usual_arm, 1.0f);
}

float vt_boom_max_turn_rate(const vt_boom *boom, const vt_avoid_settings *settings)
{
    return glm_min(settings->max_turn_rate, boom->ideal.distant ? distant_turn_rate : INFINITY);
}

void vt_boom_shift_origin(vt_boom *boom, vt_vec3 offset)
{
    v3_move(&boom->ideal.subject, offset);
    v3_move(&boom->planned.subject, offset);
    v3_move(&boom->root, offset);
    v3_move(&boom->eye, offset);
    vt_detour_shift_origin(&boom->route, offset);
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++) {
        v3_move(&boom->forecast.predictions[i].from, offset);
        v3_move(&boom->forecast.predictions[i].to, offset);
        v3_move(&boom->forecast.predictions[i].eye, offset);
    }
}
