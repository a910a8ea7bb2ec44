#include "camera/modifiers/avoid/plan.h"

#include "camera/modifiers/avoid/swing.h"

static const float speeding_time = 0.15f; /* s for which a gain in speed is expected to go on */
static const float duck_speed = 400.0f;   /* cm/s */
static const float held_share = 1.3f;     /* of the least room: the nearest that the eye holds */

static vt_vec2 turn_between(const vt_ideal_arm *from, const vt_ideal_arm *to)
{
    return vt_swing_toward(v3_sub(from->arm, from->sway), from->yaw, v3_sub(to->arm, to->sway));
}

/* Motion is read from the ideal arm itself, so any camera's is foreseen, whatever drives it. */
vt_outset vt_boom_foresee(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space)
{
    float per_second = 1.0f / glm_max(boom->since_plan, 1e-3f);
    vt_vec2 turn_rate = v2_scale(turn_between(&boom->planned, &boom->ideal), per_second);
    vt_outset now = {
        .settings = settings,
        .space = space,
        .ideal = boom->ideal,
        .velocity = v3_scale(v3_sub(boom->ideal.subject, boom->planned.subject), per_second),
        .turn_rate = turn_rate,
        .eye = boom->eye,
        .length = boom->ideal.length - boom->pull.amount,
        .swing = vt_boom_swing(boom),
        .duck = boom->duck.amount,
        .aside = boom->forecast.aside,
        .in_row = boom->row_gap > 0.0f,
    };
    float speed = v3_length(now.velocity);
    float gain = glm_min(speeding_time * (speed - boom->speed) * per_second, 0.5f * speed);
    if (gain > 0.0f)
        now.velocity = v3_scale(now.velocity, 1.0f + gain / speed);
    boom->speed = speed;

    /* A flick is expected to go on only if the view was already turning. */
    if (v2_length(turn_rate) > settings->flick_rate)
        now.turn_rate = v2_limit(turn_rate, glm_min(boom->turning, settings->flick_rate));
    boom->turning = v2_length(turn_rate);
    boom->planned = boom->ideal;
    boom->since_plan = 0.0f;
    (now.ideal.distant ? vt_forecast_distant : vt_forecast_close)(&boom->forecast, &now);
    return now;
}

/* Solids that cross the arm one after another while the view is still are taken for a row, such as
 * a colonnade. The eye then holds for as long as the last gap took. */
static void watch_for_row(vt_boom *boom, const vt_outset *now)
{
    bool is_steady = v2_length(now->turn_rate) < VT_STEADY_TURN_RATE;
    bool is_crossed = boom->forecast.pull[0] > 0.2f * boom->ideal.length;
    if (is_crossed && boom->gap > 0.0f)
        boom->row_gap = boom->gap;
    if (!is_steady || boom->row_gap > VT_MAX_HOLD || boom->gap > 1.25f * boom->row_gap + 0.1f)
        boom->row_gap = 0.0f;
    if (is_crossed)
        boom->gap = 0.0f;
    else
        boom->gap = is_steady ? boom->gap + VT_PLAN_INTERVAL : INFINITY;
}

void vt_boom_plan(vt_boom *boom, const vt_avoid_settings *settings, const vt_space *space)
{
    vt_outset now = vt_boom_foresee(boom, settings, space);
    watch_for_row(boom, &now);
    vt_forecast *forecast = &boom->forecast;
    float length = boom->ideal.length;
    float room = vt_least_room(settings, &boom->ideal);
    bool distant = boom->ideal.distant;

    /* No plan crowds the subject. Where there is no room, the solids themselves bring the eye in.
     */
    for (size_t i = 0; i < VT_AVOID_MOMENTS; i++)
        forecast->pull[i] = glm_min(forecast->pull[i], length - room);
    if (boom->snag > 0.0f) {
        float inside_snag = glm_max(boom->snag, VT_CLOSEST_SHARE * room);
        forecast->pull[0] = glm_max(forecast->pull[0], length - inside_snag);
        boom->snag = 0.0f;
    }

    float speed = vt_boom_max_speed(boom, settings);
    vt_dodge_pace usual = {.max_speed = speed,
                           .wait_speed = (distant ? 0.1f : 0.45f) * speed,
                           .ease_speed = (distant ? 0.3f : 0.6f) * speed,
                           .recovery = settings->recovery,
                           .most_held = INFINITY,
                           .hold = glm_max(settings->hold, boom->row_gap),
                           .look_ahead = forecast->look_ahead};

    vt_dodge_pace pull = usual;
    pull.most_held = distant ? INFINITY : length - held_share * room;
    vt_dodge_plan(&boom->pull, &boom->pull_hold, forecast->pull, &pull);

    vt_dodge_pace duck = usual;
    duck.max_speed = duck.ease_speed = duck_speed;
    duck.wait_speed = 0.0f;
    vt_dodge_plan(&boom->duck, &boom->duck_hold, forecast->duck, &duck);

    /* A close eye's climb turns the view a long way, so it starts late and is seldom held. */
    float turn_rate = 0.85f * vt_boom_max_turn_rate(boom, settings);
    vt_dodge_pace pitch = usual;
    pitch.max_speed = turn_rate;
    pitch.wait_speed = (distant ? 0.1f : 0.7f) * turn_rate;
    pitch.ease_speed = (distant ? 0.3f : 0.8f) * turn_rate;
    pitch.hold = distant ? settings->hold : boom->row_gap;
    vt_dodge_plan(&boom->pitch, &boom->pitch_hold, forecast->pitch, &pitch);
    vt_dodge_seek(&boom->yaw, forecast->aside, VT_ASIDE_RATE, turn_rate);
}
