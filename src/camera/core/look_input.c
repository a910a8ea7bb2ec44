#include "camera/core/look_input.h"

/* Returns the mean speed. Slowing is at once, so that the view stops where the stick is let go. */
static float gather_speed(float *speed, float goal, float acceleration, float dt)
{
    float start = glm_clamp(*speed, glm_min(goal, 0.0f), glm_max(goal, 0.0f));
    float needed = fabsf(goal - start);
    float gained = acceleration * dt;
    *speed = move_toward(start, goal, gained);
    return needed < gained ? goal - 0.5f * (goal - start) * needed / gained
                           : 0.5f * (start + *speed);
}

/* The share of a turn that is made, when its speed falls in line with the last `ease` degrees of
 * the `room` before a limit. */
static float eased_share(float turn, float room, float ease)
{
    float free_turn = glm_max(room - ease, 0.0f);
    if (turn <= free_turn)
        return 1.0f;
    return (free_turn - glm_clamp(room, 0.0f, ease) * expm1f((free_turn - turn) / ease)) / turn;
}

vt_vec2 vt_stick_step(vt_vec2 *speed, const vt_stick_law *law, vt_vec2 goal, float pitch, float dt)
{
    vt_vec2 mean = goal;
    if (law->acceleration > 0.0f)
        mean = (vt_vec2){gather_speed(&speed->x, goal.x, law->acceleration, dt),
                         gather_speed(&speed->y, goal.y, law->acceleration, dt)};
    else
        *speed = goal;
    if (law->pitch_ease > 0.0f) {
        float room = mean.y > 0.0f ? law->max_pitch - pitch : pitch - law->min_pitch;
        mean.y *= eased_share(fabsf(mean.y) * dt, room, law->pitch_ease);
    }
    return mean;
}

vt_vec2 vt_frame_turn(const vt_frame *frame, float sensitivity, vt_vec2 *stick_speed,
                      const vt_stick_law *law, float pitch)
{
    const vt_look_input *look = &frame->look;
    vt_vec2 sudden =
        v2_add(look->degrees, vt_mouse_turn(look->mouse, sensitivity, law->invert_pitch));
    vt_vec2 stick = vt_stick_step(stick_speed, law, vt_stick_goal(law, look->stick),
                                  pitch + sudden.y, frame->look_dt);
    return v2_add_scaled(sudden, v2_add(look->rate, stick), frame->look_dt);
}
