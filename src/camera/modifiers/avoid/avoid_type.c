/* Avoidance as the pipeline's modifier "avoid". The boom follows the camera that has the view or is
 * gaining it, and during a blend the flight takes the eye to the boom. */
#include "camera/core/checks.h"
#include "camera/director/director_state.h"
#include "camera/modifiers/avoid/fades.h"
#include "camera/modifiers/avoid/flight.h"
#include "camera/modifiers/avoid/swing.h"
#include "camera/modifiers/avoid/widening.h"
#include "camera/pipeline/library_types.h"

/* For a camera that does not say what it looks at, in cm: the point above its subject's feet, or
 * with no subject, ahead of the eye. */
static const float assumed_height = 100.0f;
static const float assumed_depth = 1000.0f;

static const float floor_lift =
    1.0f; /* cm, so that a floor does not hide a pivot that lies on it */

typedef struct avoid {
    vt_avoid_settings settings;
    bool started;
    bool collides; /* the camera's eye is kept out of solids */
    float radius;  /* its probe's, cm */
    vt_boom boom;
    bool flying;
    vt_flight flight;
    vt_placement placed; /* by the flight if there is one, else by the boom */
    vt_turn turn;
    vt_widening widening;
    vt_projector projector;
    vt_event_queue events;

    /* The last frame. */
    uint64_t source;   /* of the director's top layer */
    vt_view own;       /* that layer's view; only its angles are used */
    double elapsed;    /* s of that layer's blend */
    bool was_set_back; /* by a blend between projections, to `set_back_eye` */
    vt_vec3 set_back_eye;
    vt_vec2 angles; /* the yaw and pitch of the view that came in */
    bool settled;   /* it was a snap, which has already made the cut that the next frame reports */
} avoid;

/* Avoid is off if a table of the user's has taken its section over. */
static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    avoid *self = state;
    vt_section section = vt_settings_find(setup->settings, "avoid");
    const vt_avoid_settings *settings = section.table == &vt_avoid_table ? section.values : NULL;
    vt_status status = settings ? vt_table_validate(&vt_avoid_table, settings, error) : VT_OK;
    if (status == VT_OK)
        self->settings = settings ? *settings : vt_avoid_settings_defaults();
    self->started &= self->settings.enabled;
    return status;
}

/* The camera's own view, outside any blend, with what the other modifiers have added. */
static vt_ideal_arm ideal_of(const vt_component_input *input, const vt_component_output *output,
                             const vt_view *own)
{
    const vt_view *blended = &input->director->view;
    vt_vec3 sway = v3_sub(output->view.position, blended->position);
    float yaw = own->yaw + output->view.yaw - blended->yaw;
    float pitch = own->pitch + output->view.pitch - blended->pitch;
    const vt_subject *subject = input->camera_subject;
    bool distant = input->camera_flags & VT_DISTANT;
    vt_vec3 point;
    if (output->has_focus && !(distant && output->has_arm)) {
        point = output->focus;
    } else if (output->has_arm || (input->camera_flags & VT_SCRIPTED)) {
        point = output->pivot;
    } else if (subject) {
        point = v3_raised(subject->position, assumed_height);
    } else {
        point = v3_add_scaled(own->position, vt_view_basis(own).forward, assumed_depth);
        distant = true;
    }

    vt_vec3 eye = v3_add(own->position, sway);
    vt_vec3 arm = v3_sub(eye, point);
    float length = v3_length(arm);
    /* An eye at the point itself, as in a first-person view, gets an arm too short to move. */
    if (!vt_is_moderate(point) || length < 1.0f) {
        arm = v3_scale(vt_view_basis(own).forward, -1.0f);
        length = v3_length(arm);
        point = v3_sub(eye, arm);
    }
    float height = subject && !distant ? glm_max(point.z - subject->position.z, 0.0f) : 0.0f;
    return (vt_ideal_arm){point, arm, length, sway, yaw, pitch, own->fov, height, distant};
}

static vt_space space_of(const avoid *self, const vt_component_input *input,
                         const vt_component_output *output)
{
    vt_id subject = input->camera_subject ? input->camera_subject->id : VT_NO_ID;
    return (vt_space){.scene = input->scene,
                      .channel = output->probe_channel,
                      .radius = glm_min(glm_max(output->probe_radius, 1.0f), 1000.0f),
                      .thin_size = self->settings.thin_size,
                      .ignore_count = subject != VT_NO_ID,
                      .ignore = {subject}};
}

/* Moves the boom and the flight on, and turns the view to suit. `blended` is the view that came in.
 * False if the eye had to jump. */
static bool move_eye(avoid *self, const vt_component_input *input, const vt_space *space,
                     const vt_ideal_arm *ideal, const vt_view *blended)
{
    const vt_avoid_settings *settings = &self->settings;
    const vt_blend_stack *stack = &input->director->stack;
    const vt_blend_layer *top = &stack->layers[stack->count - 1];
    float dt = glm_max(input->frame->dt, input->frame->look_dt);
    bool blending = stack->count > 1;
    bool is_new = top->source != self->source || top->elapsed < self->elapsed;
    bool snaps =
        !self->started || dt == 0.0f || (input->cut && !self->settled) || (is_new && !blending);
    self->started = true;
    self->settled = dt == 0.0f;
    self->source = top->source;
    self->elapsed = top->elapsed;

    bool takes_off = blending && (is_new || !self->flying);
    if (takes_off && !self->flying)
        self->placed.framed = vt_boom_framed(&self->boom, &self->own);
    self->own = top->picture.view;
    self->flying = blending || (self->flying && !snaps);

    /* The boom of a camera that is left alone moves through an empty space. While a flight is on
     * its way to the boom, a jump of the boom is not seen. */
    vt_space boom_space = *space;
    boom_space.scene = self->collides ? space->scene : NULL;
    vt_vec2 shown = self->flying ? vt_boom_swing(&self->boom) : self->turn.angles;
    bool jumps = false;
    if (snaps || is_new)
        vt_boom_snap(&self->boom, settings, &boom_space, ideal, dt);
    else
        jumps =
            !vt_boom_update(&self->boom, settings, &boom_space, ideal, shown, dt) && !self->flying;

    /* In a blend it is the view's whole turn that is limited, unless the blend's own is faster. */
    vt_vec2 angles = {blended->yaw, blended->pitch};
    vt_vec2 blend_rate = {0};
    float turn_rate = vt_boom_max_turn_rate(&self->boom, settings);
    if (self->flying) {
        vt_flight_frame frame = {settings, stack, input->frame->viewport, *blended, &self->boom,
                                 dt,       snaps};
        if (takes_off)
            self->flight = vt_flight_from(self->placed, &frame);
        vt_flight_status status = vt_flight_update(&self->flight, space, &frame);
        self->flying = status == VT_FLYING;
        if (!snaps && blending)
            blend_rate = v2_scale(vt_angles_between(self->angles, angles), 1.0f / dt);
        turn_rate = glm_max(vt_flight_turn_rate(&frame), v2_length(blend_rate));
        jumps = status == VT_NO_WAY;
        if (jumps)
            vt_event_push(&self->events, VT_EVENT_BLEND_CUT, VT_NO_ID,
                          input->director->blend_target.id);
    }

    self->placed = self->flying ? self->flight.now : vt_boom_placement(&self->boom);
    if (snaps || jumps)
        self->turn = (vt_turn){.angles = self->placed.swing, .swing = self->placed.swing};
    else
        vt_turn_follow(&self->turn, self->placed.swing, blend_rate, turn_rate, dt);

    /* The view cannot pitch past the vertical, so a turn beyond it is not kept to be spent later.
     */
    self->turn.angles.y = glm_clamp(self->turn.angles.y, fminf(-90.0f - angles.y, 0.0f),
                                    fmaxf(90.0f - angles.y, 0.0f));
    self->angles = angles;
    return !jumps;
}

/* A blend between projections draws from far behind the eye that the flight steers, so that place
 * moves as a ball too, until the flight ends. Whatever holds it back moves the flight with it. */
static void guard_set_back_eye(avoid *self, const vt_space *space, float setback, vt_vec3 *eye)
{
    bool is_set_back = self->flying && (setback > 0.0f || self->was_set_back);
    vt_vec3 reached = self->set_back_eye;
    if (is_set_back && self->was_set_back && vt_space_slide(space, &reached, *eye)) {
        v3_move(&self->flight.now.eye, v3_sub(reached, *eye));
        *eye = reached;
    }
    self->was_set_back = is_set_back;
    self->set_back_eye = *eye;
}

static void widen_lens(avoid *self, const vt_component_input *input, vt_component_output *output)
{
    const vt_frame *frame = input->frame;
    bool is_framing =
        self->collides && !self->boom.ideal.distant && input->director->stack.count == 1;
    vt_projector_aim(&self->projector, &output->view, frame->viewport);
    float needed = is_framing ? vt_widening_needed(output, &self->projector) : 0.0f;
    needed = glm_min(needed, self->settings.max_widening * input->motion);
    if (input->cut || output->cut || output->view.ortho_width > 0.0f)
        self->widening = (vt_widening){needed};
    vt_widening_update(&self->widening, &self->settings, needed,
                       glm_max(frame->dt, frame->look_dt));
    output->view.fov = vt_widened_fov(&self->widening, output->view.fov);
}

static bool is_in_picture(const vt_view *view, vt_viewport viewport, vt_vec3 point)
{
    vt_vec2 place;
    return vt_view_project(view, viewport, point, &place) &&
           glm_max(fabsf(place.x - 50.0f), fabsf(place.y - 50.0f)) <= 50.0f;
}

/* The point that solids must not hide. Until a flight brings the next camera's into the picture,
 * the last camera's subject stays the output's focus, if the picture still shows them. */
static vt_vec3 watch(const avoid *self, const vt_component_input *input,
                     vt_component_output *output)
{
    const vt_blend_stack *stack = &input->director->stack;
    vt_viewport viewport = input->frame->viewport;
    vt_vec3 next = v3_raised(self->boom.root, self->boom.ideal.distant ? floor_lift : 0.0f);
    if (stack->count < 2 || is_in_picture(&output->view, viewport, next))
        return next;
    const vt_picture *last = &stack->layers[stack->count - 2].picture;
    if (!last->has_subject || !is_in_picture(&output->view, viewport, last->subject))
        return next;
    output->focus = last->subject;
    return last->subject;
}

static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    avoid *self = state;
    const vt_director *director = input->director;
    if (!self->settings.enabled || director->stack.count == 0)
        return;
    const vt_view *own = &director->stack.layers[director->stack.count - 1].picture.view;
    vt_view *view = &output->view;
    vt_ideal_arm ideal = ideal_of(input, output, own);
    vt_space space = space_of(self, input, output);
    self->radius = space.radius;

    /* An orthographic picture is the same from anywhere on its axis, so its eye is left alone. A
     * blend from one moves the eye far back to imitate that, which is undone here. */
    self->collides = output->collision && own->ortho_width == 0.0f;
    vt_view blended = *view;
    if (director->setback != 0.0f)
        v3_move(&blended.position,
                v3_scale(vt_view_basis(&director->view).forward, director->setback));

    output->cut |= !move_eye(self, input, &space, &ideal, &blended);
    if (!v3_equal(self->placed.offset, (vt_vec3){0}))
        view->position = v3_add(self->placed.eye, v3_sub(view->position, blended.position));
    self->was_set_back &= !input->cut;
    guard_set_back_eye(self, &space, director->setback, &view->position);
    if (v2_length(self->turn.angles) > 0.0f) {
        view->yaw = wrap_degrees(view->yaw + self->turn.angles.x);
        view->pitch = glm_clamp(view->pitch + self->turn.angles.y, -90.0f, 90.0f);
    }

    const vt_boom *boom = &self->boom;
    output->arm *= 1.0f - boom->pull.amount / ideal.length;
    output->focus.z -= boom->duck.amount;
    widen_lens(self, input, output);
    if (output->collision || self->flying)
        vt_fade_solids(output, boom, &space, watch(self, input, output),
                       ideal.distant || self->flying || boom->phase == VT_AVOID_CUT_OFF);
    if (self->settings.fade_for_rails && (input->camera_flags & VT_SCRIPTED) &&
        input->camera_subject)
        vt_fade_before_subject(output, boom, &space, input->camera_subject->position);
    if (self->collides && !ideal.distant)
        output->subject_alpha *= vt_subject_alpha(&self->settings, boom, self->placed.eye);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    avoid *self = state;
    v3_move(&self->placed.eye, offset);
    v3_move(&self->set_back_eye, offset);
    vt_boom_shift_origin(&self->boom, offset);
    vt_flight_shift_origin(&self->flight, offset);
}

static bool poll_event(void *state, vt_event *event)
{
    return vt_event_pop(&((avoid *)state)->events, event);
}

bool vt_avoid_type_enabled(const void *state)
{
    return ((const avoid *)state)->settings.enabled;
}

vt_projector *vt_avoid_type_projector(void *state)
{
    return &((avoid *)state)->projector;
}

float *vt_avoid_type_plan_clock(void *state)
{
    return &((avoid *)state)->boom.plan_clock;
}

void vt_avoid_type_report(const void *state, vt_avoid_report *report)
{
    const avoid *self = state;
    const vt_boom *boom = &self->boom;
    *report = (vt_avoid_report){VT_AVOID_OFF};
    if (!self->started)
        return;
    report->pull = boom->pull.amount;
    report->turn = self->turn.angles;
    report->duck = boom->duck.amount;
    report->widening = self->widening.degrees;
    report->radius = self->radius;
    if (self->collides) {
        report->phase = boom->phase;
        report->prediction_count = VT_AVOID_MOMENTS;
        memcpy(report->predictions, boom->forecast.predictions, sizeof report->predictions);
    }
    const vt_detour *route = self->flying ? &self->flight.route : &boom->route;
    report->phase = self->flying && route->count > 0 ? VT_AVOID_REROUTING : report->phase;
    report->route_count = route->count;
    memcpy(report->route, route->points, sizeof report->route);
}

const vt_component_type vt_avoid_type = {
    .size = sizeof vt_avoid_type,
    .name = "avoid",
    .order = VT_ORDER_AVOID,
    .reads = (const char *const[]){"avoid", NULL},
    .state_size = sizeof(avoid),
    .configure = configure,
    .update = update,
    .shift_origin = shift_origin,
    .poll_event = poll_event,
};
