/* Avoidance as the pipeline's modifier "avoid". The boom follows the camera that has the view or is
 * gaining it, and during a blend the flight takes the eye to the boom. */
#include "camera/core/checks.h"
#include "camera/director/director_state.h"
#include "camera/modifiers/avoid/fades.h"
#include "camera/modifiers/avoid/flight.h"
#include "camera/modifiers/avoid/swing.h"
#include "camera/pipeline/library_types.h"

/* For a camera that does not say what it looks at, in cm: the point above its subject's feet, or
 * with no subject, ahead of the eye. */
static const float assumed_height = 100.0f;
static const float assumed_depth = 1000.0f;

static const float flight_turn_rate = 1500.0f; /* degrees a second: a blend turns fast anyway */

static const float homing_share = 0.4f; /* of a blend */

/* What the picture is kept on. */
typedef struct framing {
    vt_vec3 point; /* cm along the right, forward and up of the view that came in */
    float duck;    /* cm by which it is lowered */
} framing;

typedef struct avoid {
    vt_avoid_settings settings;
    bool started;
    bool collides; /* the camera's eye is kept out of solids */
    float radius;  /* its probe's, cm */
    vt_boom boom;
    vt_turn turn;
    vt_event_queue events;

    /* The last frame. */
    uint64_t source; /* of the director's top layer */
    double elapsed;  /* s of that layer's blend */
    bool settled;    /* it was a snap, which has already made the cut that the next frame reports */
    vt_vec3 eye;
    vt_vec3 offset; /* cm to the eye from the one that came in */
    framing framed;

    bool flying;
    vt_flight flight;
    framing framed_at_start;
    float homing; /* 0 until the flight moves the eye, and 1 once the view is on the next subject */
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
    const vt_subject *subject = input->camera_subject;
    bool distant = input->camera_flags & VT_DISTANT;
    vt_vec3 point = v3_add_scaled(own->position, vt_view_basis(own).forward, assumed_depth);
    if (output->has_focus && !(distant && output->has_arm))
        point = output->focus;
    else if (output->has_arm || (input->camera_flags & VT_SCRIPTED))
        point = output->pivot;
    else if (subject)
        point = v3_raised(subject->position, assumed_height);
    else
        distant = true;

    vt_ideal_arm ideal = {point, v3_sub(v3_add(own->position, sway), point), sway, yaw,
                          .distant = distant};
    if (!vt_is_moderate(point) || v3_length(ideal.arm) < 1.0f) {
        ideal.arm = v3_scale(vt_view_basis(own).forward, -1.0f);
        ideal.subject = v3_sub(v3_add(own->position, sway), ideal.arm);
    }
    if (subject && !distant)
        ideal.height = fmaxf(ideal.subject.z - subject->position.z, 0.0f);
    return ideal;
}

static vt_space space_of(const avoid *self, const vt_component_input *input,
                         const vt_component_output *output)
{
    vt_id subject = input->camera_subject ? input->camera_subject->id : VT_NO_ID;
    float radius = fminf(fmaxf(output->probe_radius, 1.0f), 1000.0f);
    return (vt_space){
        input->scene, output->probe_channel, radius, self->settings.thin_size, subject != VT_NO_ID,
        {subject}};
}

static vt_vec3 in_view_axes(const vt_view *view, vt_vec3 offset)
{
    vt_basis axes = vt_view_basis(view);
    return (vt_vec3){v3_dot(offset, axes.right), v3_dot(offset, axes.forward),
                     v3_dot(offset, axes.up)};
}

static framing boom_framing(const vt_boom *boom, const vt_view *own)
{
    return (framing){in_view_axes(own, v3_scale(boom->ideal.arm, -1.0f)), boom->duck.amount};
}

/* The swing for an eye that a flight has moved by `offset`. What was framed passes to the next
 * camera's framing, and the view homes on that camera's subject, to show them there. */
static vt_vec2 flight_swing(avoid *self, const vt_view *blended, float share)
{
    const framing *start = &self->framed_at_start;
    framing *framed = &self->framed;
    framed->point = v3_lerp(start->point, framed->point, share);
    framed->duck = glm_lerp(start->duck, framed->duck, share);
    if (self->homing == 0.0f && v3_length(self->offset) < 0.01f)
        return (vt_vec2){0};

    vt_basis axes = vt_view_basis(blended);
    vt_vec3 arm = v3_add_scaled(v3_scale(axes.right, -framed->point.x), axes.up, -framed->point.z);
    arm = v3_add_scaled(arm, axes.forward, -framed->point.y);
    vt_vec3 from_point = v3_raised(v3_add(arm, self->offset), framed->duck);
    vt_vec3 from_subject = v3_sub(self->eye, self->boom.root);
    return vt_swing_toward(arm, blended->yaw,
                           v3_lerp(from_point, from_subject, ease_in_out(self->homing)));
}

static vt_flight_status fly(avoid *self, const vt_component_input *input, const vt_space *space,
                            vt_vec3 blended, float dt, bool jumped)
{
    const vt_boom *boom = &self->boom;
    vt_flight_frame frame = {
        .stack = &input->director->stack,
        .viewport = input->frame->viewport,
        .blended = blended,
        .end = boom->eye,
        .end_offset = vt_boom_offset(boom),
        .subject = boom->root,
        .berth = boom->ideal.distant ? 0.0f : 1.15f * vt_least_room(&self->settings, &boom->ideal),
        .speed = self->settings.max_speed,
        .dt = dt,
        .jumped = jumped,
    };
    vt_flight_status status = vt_flight_update(&self->flight, space, &frame);
    if (status == VT_NO_WAY)
        vt_event_push(&self->events, VT_EVENT_BLEND_CUT, VT_NO_ID,
                      input->director->blend_target.id);
    return status;
}

/* Moves the boom and the flight on, and turns the view to suit. `blended` is the view that came in.
 * False if the eye had to jump. */
static bool move_eye(avoid *self, const vt_component_input *input, const vt_space *space,
                     const vt_ideal_arm *ideal, const vt_view *blended)
{
    const vt_avoid_settings *settings = &self->settings;
    const vt_blend_stack *stack = &input->director->stack;
    const vt_blend_layer *top = &stack->layers[stack->count - 1];
    float dt = fmaxf(input->frame->dt, input->frame->look_dt);
    bool blending = stack->count > 1;
    bool is_new = top->source != self->source || top->elapsed < self->elapsed;
    bool snaps =
        !self->started || dt == 0.0f || (input->cut && !self->settled) || (is_new && !blending);
    self->started = true;
    self->settled = dt == 0.0f;
    self->source = top->source;
    self->elapsed = top->elapsed;

    /* The boom of a camera that is left alone moves through an empty space. */
    vt_space boom_space = *space;
    boom_space.scene = self->collides ? space->scene : NULL;
    bool goes_on = true;
    if (snaps || is_new)
        vt_boom_snap(&self->boom, settings, &boom_space, ideal, dt);
    else
        goes_on = vt_boom_update(&self->boom, settings, &boom_space, ideal, dt) || self->flying;

    bool takes_off = blending && (is_new || !self->flying);
    if (takes_off) {
        vt_flight_start(&self->flight, self->eye, self->offset);
        self->framed_at_start = self->framed;
        self->homing = 0.0f;
    }
    self->flying = blending || (self->flying && !snaps);
    float last_share = self->flight.last_share;
    vt_flight_status status =
        self->flying ? fly(self, input, space, blended->position, dt, snaps) : VT_ARRIVED;
    goes_on &= status != VT_NO_WAY;
    float turn_rate =
        self->flying ? flight_turn_rate : vt_boom_max_turn_rate(&self->boom, settings);
    self->flying = status == VT_FLYING;

    self->framed = boom_framing(&self->boom, &top->picture.view);
    self->eye = self->boom.eye;
    self->offset = vt_boom_offset(&self->boom);
    vt_vec2 swing = vt_boom_swing(&self->boom);
    if (self->flying) {

        self->eye = self->flight.eye;
        self->offset = v3_sub(self->eye, blended->position);
        float share = vt_blend_stack_share(stack);
        if (self->homing > 0.0f || v3_length(self->offset) > 20.0f)
            self->homing += (share - last_share) / homing_share;
        swing = flight_swing(self, blended, share);
    }
    if (snaps || !goes_on)
        self->turn = (vt_turn){.angles = swing, .swing = swing};
    else
        vt_turn_follow(&self->turn, swing, turn_rate, dt);
    return goes_on;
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
    v3_move(&blended.position, v3_scale(vt_view_basis(&director->view).forward, director->setback));

    output->cut |= !move_eye(self, input, &space, &ideal, &blended);
    if (!v3_equal(self->offset, (vt_vec3){0}))
        view->position = v3_add(self->eye, v3_sub(view->position, blended.position));
    if (v2_length(self->turn.angles) > 0.0f) {
        view->yaw = wrap_degrees(view->yaw + self->turn.angles.x);
        view->pitch += self->turn.angles.y;
    }

    const vt_boom *boom = &self->boom;
    output->arm *= 1.0f - boom->pull.amount / v3_length(ideal.arm);
    output->focus.z -= boom->duck.amount;
    if (output->collision || self->flying)
        vt_fade_solids(output, boom, &space,
                       ideal.distant || self->flying || boom->phase == VT_AVOID_CUT_OFF);
    if (self->collides && !ideal.distant)
        output->subject_alpha *= vt_subject_alpha(&self->settings, boom, self->eye);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    avoid *self = state;
    v3_move(&self->eye, offset);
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
