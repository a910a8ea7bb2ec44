/* The pipeline's modifier "comfort". */
#include <vantage/comfort.h>

#include "camera/core/arm.h"
#include "camera/core/probe.h"
#include "camera/pipeline/library_types.h"
#include "math/vector.h"

/* cm kept from solids by an eye that is held back: less than a camera's own usual clearance, so
 * that it can start from beside a wall. */
static const float eye_radius = 10.0f;

static const vt_setting rows[] = {
    {VT_NUMBER(vt_comfort_settings, motion), "1", VT_RANGE(0, 1),
     .help = "Scales shake, roll and driven changes of the lens; 0 removes them."},
    {VT_NUMBER(vt_comfort_settings, max_turn_rate), "0", VT_RANGE(0, 3600), VT_SLIDER(0, 360),
     .unit = "deg/s", .help = "The fastest that the view turns by itself; 0 is no limit."},
};

const vt_table vt_comfort_table = {"comfort", "Comfort", VT_ROWS(vt_comfort_settings, rows),
                                   .yields = true};

typedef struct comfort {
    vt_comfort_report report; /* first, so that the state is also the report */
    vt_vec2 last_angles;      /* the yaw and pitch that came in last frame */
} comfort;

/* A program that has taken the section over for its own ends leaves the defaults in force. */
static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    (void)error;
    vt_comfort_settings *settings = &((comfort *)state)->report.settings;
    vt_section section = vt_settings_find(setup->settings, "comfort");
    if (section.table == &vt_comfort_table)
        *settings = *(const vt_comfort_settings *)section.values;
    else
        vt_table_defaults(&vt_comfort_table, NULL, settings);
    return VT_OK;
}

/* Shake is whatever lies between the aim and the view, your own modifiers' included. */
static void scale_motion(vt_view *view, vt_view *aim, float motion)
{
    view->position = v3_lerp(aim->position, view->position, motion);
    view->yaw = lerp_degrees(aim->yaw, view->yaw, motion);
    view->pitch = glm_lerp(aim->pitch, view->pitch, motion);
    view->fov = glm_lerp(aim->fov, view->fov, motion);
    view->roll = view->roll * motion + 0.0f; /* adding 0 turns -0 into 0 */
    aim->roll = aim->roll * motion + 0.0f;
}

/* The part of a turn that is beyond what the player asked for, or against it. */
static float unasked(float turn, float asked)
{
    return turn - glm_clamp(asked, fminf(turn, 0.0f), fmaxf(turn, 0.0f));
}

static vt_vec2 next_lag(const comfort *self, const vt_component_input *input, vt_vec2 angles)
{
    float limit = self->report.settings.max_turn_rate;
    if (limit == 0.0f || input->frame->dt == 0.0f || input->cut)
        return (vt_vec2){0};
    float yaw_turn = wrap_degrees(angles.x - self->last_angles.x);
    vt_vec2 lag = {wrap_degrees(self->report.lag.x + unasked(yaw_turn, input->asked_turn.x)),
                   self->report.lag.y +
                       unasked(angles.y - self->last_angles.y, input->asked_turn.y)};
    return v2_sub(lag, v2_limit(lag, limit * input->frame->dt));
}

/* The eye goes back round the end of the arm, so that the subject stays in the picture. */
static void hold_back(const vt_component_input *input, vt_component_output *output, vt_vec2 lag)
{
    vt_view *aim = &output->aim;
    vt_vec3 forward = vt_view_basis(aim).forward;
    float pitch =
        glm_clamp(aim->pitch - lag.y, fminf(aim->pitch, -90.0f), fmaxf(aim->pitch, 90.0f));
    output->view.yaw = wrap_degrees(output->view.yaw - lag.x);
    output->view.pitch += pitch - aim->pitch;
    aim->yaw = wrap_degrees(aim->yaw - lag.x);
    aim->pitch = pitch;

    vt_vec3 swing = v3_scale(v3_sub(forward, vt_view_basis(aim).forward), input->blended_arm);
    vt_sweep path = {aim->position, v3_add(aim->position, swing), eye_radius, VT_CHANNEL_CAMERA};
    path = vt_sweep_past(path, &input->frame->subject);
    swing = v3_scale(swing, vt_arm_free_share(input->scene, &path));
    v3_move(&aim->position, swing);
    v3_move(&output->view.position, swing);
}

static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    comfort *self = state;
    vt_comfort_report *report = &self->report;
    if (report->settings.motion < 1.0f)
        scale_motion(&output->view, &output->aim, report->settings.motion);

    vt_vec2 angles = {output->aim.yaw, output->aim.pitch};
    report->lag = next_lag(self, input, angles);
    self->last_angles = angles;
    if (!v2_is_zero(report->lag))
        hold_back(input, output, report->lag);
}

const vt_component_type vt_comfort_type = {
    .size = sizeof vt_comfort_type,
    .name = "comfort",
    .order = VT_ORDER_COMFORT,
    .reads = (const char *const[]){"comfort", NULL},
    .state_size = sizeof(comfort),
    .configure = configure,
    .update = update,
};
