/* Soft lock-on as the pipeline's modifier "softlock". */
#include "camera/core/event_queue.h"
#include "camera/modifiers/softlock/scoring.h"
#include "camera/pipeline/library_types.h"
#include "math/vector.h"

typedef struct lock {
    vt_softlock_settings settings;
    vt_softlock_result result;
    vt_softlock_input input;     /* the latest, without its pointers, for judging targets later */
    vt_id subject;               /* never blocks sight */
    vt_softlock_request request; /* waits for the next update */
    vt_event_queue events;

    /* This frame's trial, on `input`. Its pointers last only until the update, which ends it. */
    bool was_tried;
    vt_lock_outcome outcome;
} lock;

static void init(void *state, void *context)
{
    (void)context;
    lock *self = state;
    self->settings = vt_softlock_settings_defaults();
    self->result.state = vt_softlock_state_defaults();
    self->input = vt_softlock_input_defaults();
}

static vt_status configure(void *state, const vt_component_setup *setup, vt_error *error)
{
    const vt_softlock_settings *settings = vt_settings_values(setup->settings, "softlock");
    vt_status status = vt_table_validate(&vt_softlock_table, settings, error);
    if (status == VT_OK)
        ((lock *)state)->settings = *settings;
    return status;
}

/* Sets `input` in place. Returns whether it is as it was, in the parts that can change between a
 * frame's trial and its update. */
static inline bool take_input(lock *self, const vt_component_input *input,
                              const vt_component_output *output)
{
    const vt_frame *frame = input->frame;
    vt_softlock_input *own = &self->input;
    vt_vec3 eye = v3_add(output->view.position, input->avoided);
    bool enabled = !(input->camera_flags & VT_SCRIPTED);
    bool has_origin = (input->camera_flags & VT_DISTANT) && self->settings.enabled;
    bool is_same = !input->target_changed && v3_equal(eye, own->view.position) &&
                   output->view.yaw == own->view.yaw && output->view.pitch == own->view.pitch &&
                   v3_equal(output->pivot, own->origin) && has_origin == own->has_origin &&
                   enabled == own->enabled;

    own->view = output->view;
    own->view.position = eye;
    own->jumped = input->jumped;
    own->enabled = enabled;
    own->has_origin = has_origin;
    own->origin = output->pivot;
    own->has_change_at = own->has_change_to = input->target_changed;
    own->change_at = input->changed_at;
    own->change_to = input->new_target;
    own->has_subject = frame->has_subject;
    own->subject = frame->subject.position;
    own->heading = frame->subject.heading;
    own->request = self->request;
    own->candidates = frame->targets;
    own->candidate_count = frame->target_count;
    own->ignore = &frame->subject.id;
    own->ignore_count = frame->subject.id != VT_NO_ID;
    own->base_type = input->camera_type;
    return is_same;
}

static vt_lock_query query_of(const lock *self, const vt_component_input *input)
{
    return (vt_lock_query){&self->settings, &self->result.state, &self->input,
                           input->scene,    input->frame->dt,    .is_own = true};
}

/* The target that an update would leave locked. */
vt_id vt_softlock_type_next_target(void *state, const vt_component_input *input,
                                   const vt_component_output *output)
{
    lock *self = state;
    take_input(self, input, output);
    vt_lock_query query = query_of(self, input);
    vt_lock_query_outcome(&query, &self->outcome);
    self->was_tried = true;
    return self->outcome.choice.candidate ? self->outcome.choice.candidate->id : VT_NO_ID;
}

/* The pipeline's snaps arrive here too, with a `dt` of 0. */
static void update(void *state, const vt_component_input *input, vt_component_output *output)
{
    lock *self = state;
    const vt_frame *frame = input->frame;
    bool is_as_tried = take_input(self, input, output) && self->was_tried;
    self->subject = frame->subject.id;
    self->request = (vt_softlock_request){0};
    self->was_tried = false;
    vt_softlock_result *result = &self->result;
    vt_lock_query query = query_of(self, input);
    if (frame->dt > 0.0f)
        vt_lock_query_evaluate(&query, is_as_tried ? &self->outcome : NULL, result);
    else
        vt_softlock_settle(&self->settings, &result->state, &self->input, input->scene, result);
    self->input.candidates = NULL;
    self->input.ignore = NULL;
    self->input.base_type = NULL;

    if (result->lost != VT_NO_ID)
        vt_event_push(&self->events, VT_EVENT_LOCK_LOST, result->lost, NULL);
    if (result->acquired != VT_NO_ID)
        vt_event_push(&self->events, VT_EVENT_LOCK_ACQUIRED, result->acquired, NULL);
    output->view.yaw = result->view.yaw;
    output->view.pitch = result->view.pitch;
    output->target = result->target;
    output->target_changed_at = result->changed_at;
}

static bool picks_target(const void *state)
{
    const lock *self = state;
    return self->settings.enabled || self->result.target != VT_NO_ID;
}

static bool poll_event(void *state, vt_event *event)
{
    return vt_event_pop(&((lock *)state)->events, event);
}

static void shift_origin(void *state, vt_vec3 offset)
{
    lock *self = state;
    vt_softlock_shift_origin(&self->result.state, offset);
    v3_move(&self->result.view.position, offset);
    v3_move(&self->input.view.position, offset);
    v3_move(&self->input.origin, offset);
    v3_move(&self->input.subject, offset);
    if (self->result.target != VT_NO_ID)
        v3_move(&self->result.target_position, offset);
}

const vt_softlock_result *vt_softlock_type_result(const void *state)
{
    return &((const lock *)state)->result;
}

void vt_softlock_type_request(void *state, const vt_softlock_request *request)
{
    vt_softlock_request *waiting = &((lock *)state)->request;
    if (request->release)
        *waiting = (vt_softlock_request){.release = true};
    if (request->target != VT_NO_ID)
        *waiting = (vt_softlock_request){.target = request->target};
    waiting->hold |= request->hold || request->steps != 0;
    waiting->steps = (int)glm_clamp((float)waiting->steps + (float)request->steps, -1e6f, 1e6f);
}

vt_softlock_verdict vt_softlock_type_judge(const void *state, const vt_softlock_candidate *target,
                                           const vt_scene *scene)
{
    const lock *self = state;
    vt_softlock_input input = self->input;
    input.candidates = target;
    input.candidate_count = 1;
    input.ignore = &self->subject;
    return vt_softlock_judge(&self->settings, &self->result.state, &input, scene, 0);
}

const vt_component_type vt_softlock_type = {
    .size = sizeof vt_softlock_type,
    .name = "softlock",
    .order = VT_ORDER_LOCK,
    .reads = (const char *const[]){"softlock", NULL},
    .state_size = sizeof(lock),
    .init = init,
    .configure = configure,
    .update = update,
    .shift_origin = shift_origin,
    .poll_event = poll_event,
    .picks_target = picks_target,
};
