#include "walk.h"

#include "support/obstacles.h"

#include <stdlib.h>
#include <string.h>

static size_t offer_all(const walk *at, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    sweep_answer answer = {sweep, hits, capacity};
    offer_half_space(&answer, VT_GROUND_ID, at->ground_point, at->ground_normal);
    for (size_t i = 0; i < at->box_count; i++)
        offer_box(&answer, (vt_id)i + 1, at->boxes[i]);
    return answer.count;
}

static size_t counted_sweep(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    walk *at = context;
    at->seen.sweeps++;
    return offer_all(at, sweep, hits, capacity);
}

static bool bounds_of(void *context, vt_id id, vt_bounds *bounds)
{
    const walk *at = context;
    if (id == VT_NO_ID || id > at->box_count)
        return false;
    *bounds = at->boxes[id - 1];
    return true;
}

static void film_orbit(void *state, const vt_component_input *input, vt_component_output *output)
{
    const orbit *placed = state;
    output->view.yaw = placed->yaw;
    output->view.pitch = placed->pitch;
    output->has_focus = true;
    output->pivot = output->focus = v3_add(input->frame->subject.position, placed->focus);
    output->view.position =
        v3_add_scaled(output->focus, vt_view_basis(&output->view).forward, -placed->distance);
}

static vt_pipeline *create(const char *preset_text, vt_scene scene, const char *avoid)
{
    static const vt_component_type a = {sizeof a, "a", .state_size = sizeof(orbit),
                                        .update = film_orbit};
    static const vt_component_type b = {sizeof b, "b", .state_size = sizeof(orbit),
                                        .update = film_orbit};
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.scene = scene;
    desc.types = (const vt_component_type *const[]){&a, &b};
    desc.type_count = 2;
    vt_error error = {0};
    vt_pipeline *pipeline = vt_pipeline_create(&desc, &error);
    if (vt_pipeline_load(pipeline, scratch_file("walk.ini", preset_text).text, &error) != VT_OK ||
        vt_pipeline_set(pipeline, "avoid.enabled", avoid, &error) != VT_OK)
        fail_msg("%s", error.message);
    return pipeline;
}

walk *walk_start(const char *preset)
{
    walk *at = calloc(1, sizeof *at);
    assert_non_null(at);
    at->ground_normal.z = 1.0f;
    at->pipeline = create(preset, (vt_scene){at, counted_sweep, bounds_of}, "on");
    at->free_pipeline = create(preset, vt_scene_defaults(), "off");
    vt_frame_init(&at->frame, sizeof at->frame);
    vt_result_init(&at->result, sizeof at->result);
    vt_result_init(&at->free_result, sizeof at->free_result);
    at->frame.subject.id = SUBJECT_ID;
    at->fps = 60;
    at->meter = vt_feel_create(NULL);
    forget_figures(at);
    return at;
}

void walk_finish(walk *at)
{
    vt_pipeline_destroy(at->pipeline);
    vt_pipeline_destroy(at->free_pipeline);
    vt_feel_destroy(at->meter);
    free(at);
}

vt_id add_box(walk *at, vt_vec3 base, vt_vec3 size)
{
    assert_true(at->box_count < MAX_BOXES);
    vt_vec3 low = {base.x - size.x / 2, base.y - size.y / 2, base.z};
    at->boxes[at->box_count++] = (vt_bounds){low, v3_add(low, size)};
    return (vt_id)at->box_count;
}

void set(walk *at, const char *key, const char *value)
{
    assert_int_equal(vt_pipeline_set(at->pipeline, key, value, NULL), VT_OK);
    if (strncmp(key, "avoid.", 6) != 0)
        assert_int_equal(vt_pipeline_set(at->free_pipeline, key, value, NULL), VT_OK);
}

void show(walk *at, const char *camera)
{
    assert_int_equal(vt_pipeline_request(at->pipeline, VT_PLAYER, camera, NULL), VT_OK);
    assert_int_equal(vt_pipeline_request(at->free_pipeline, VT_PLAYER, camera, NULL), VT_OK);
}

void aim_orbit(walk *at, const char *camera, orbit placed)
{
    *(orbit *)vt_pipeline_state(at->pipeline, camera) = placed;
    *(orbit *)vt_pipeline_state(at->free_pipeline, camera) = placed;
}

void forget_figures(walk *at)
{
    at->seen = (figures){.nearest = INFINITY};
}

vt_vec3 eye(const walk *at)
{
    return at->result.view.position;
}

static vt_vec3 arm_of(const vt_result *result)
{
    return v3_sub(result->view.position, result->has_focus ? result->focus : result->pivot);
}

float distance(const walk *at)
{
    return v3_length(arm_of(&at->result));
}

vt_avoid_report report(const walk *at)
{
    vt_avoid_report written;
    assert_int_equal(vt_pipeline_avoid(at->pipeline, &written), VT_OK);
    return written;
}

bool is_faded(const walk *at, vt_id id)
{
    for (size_t i = 0; i < at->result.occluder_count; i++)
        if (at->result.occluders[i].id == id)
            return at->result.occluders[i].avoided;
    return false;
}

float clearance(const walk *at, vt_vec3 point)
{
    float least = v3_dot(v3_sub(point, at->ground_point), v3_normalize(at->ground_normal));
    for (size_t i = 0; i < at->box_count; i++) {
        vt_bounds box = at->boxes[i];
        vt_vec3 nearest = {glm_clamp(point.x, box.min.x, box.max.x),
                           glm_clamp(point.y, box.min.y, box.max.y),
                           glm_clamp(point.z, box.min.z, box.max.z)};
        least = fminf(least, v3_distance(point, nearest));
    }
    return fmaxf(least, 0.0f);
}

/* Whether a line meets a solid; with `faded_too` false, one that is not faded. */
static bool is_crossed(const walk *at, vt_vec3 from, vt_vec3 to, bool faded_too)
{
    vt_hit hits[16];
    size_t count = offer_all(at, &(vt_sweep){from, to}, hits, 16);
    for (size_t i = 0; i < count; i++)
        if (faded_too || !is_faded(at, hits[i].id))
            return true;
    return false;
}

static vt_vec2 turn_of(const vt_result *result, const vt_result *free_result)
{
    return (vt_vec2){result->view.yaw - free_result->view.yaw,
                     result->view.pitch - free_result->view.pitch};
}

static void measure_change(walk *at, const vt_result *last, const vt_result *last_free)
{
    figures *seen = &at->seen;
    float fps = (float)at->fps;
    float moved = v3_distance(arm_of(&at->result), arm_of(last));
    float free_moved = v3_distance(arm_of(&at->free_result), arm_of(last_free));
    seen->gain = fmaxf(seen->gain, (moved - free_moved) * fps);

    vt_vec2 turned = v2_sub(turn_of(&at->result, &at->free_result), turn_of(last, last_free));
    seen->spin = fmaxf(seen->spin, hypotf(wrap_degrees(turned.x), turned.y) * fps);

    seen->whip = fmaxf(seen->whip, fabsf(wrap_degrees(at->result.view.yaw - last->view.yaw)) * fps);

    float closing = (distance(at) - v3_length(arm_of(last))) * fps;
    seen->jerk = fmaxf(seen->jerk, fabsf(closing - at->closing));
    seen->plunge = fmaxf(seen->plunge, -closing);
    seen->pumping += fabsf(closing) / fps;
    at->closing = closing;
}

/* The meter's sweeps are not the camera's. */
static void measure_feel(walk *at)
{
    size_t sweeps = at->seen.sweeps;
    vt_feel_sample sample = {sizeof sample};
    vt_feel_moment moment = {sizeof moment};
    assert_int_equal(vt_feel_sample_pipeline(&sample, at->pipeline), VT_OK);
    assert_int_equal(vt_feel_add(at->meter, &sample, &moment), VT_OK);
    at->seen.pops += (moment.faults & 1U << VT_FEEL_POPS) != 0;
    at->seen.inside += (moment.faults & 1U << VT_FEEL_INSIDE) != 0;
    at->seen.sweeps = sweeps;
}

void step(walk *at)
{
    vt_result last = at->result;
    vt_result last_free = at->free_result;
    bool is_first = last.camera[0] == '\0';
    vt_frame *frame = &at->frame;
    frame->dt = 1.0f / (float)at->fps;
    v3_move(&frame->subject.position, v3_scale(frame->subject.velocity, frame->dt));
    assert_int_equal(vt_pipeline_update(at->pipeline, frame, &at->result), VT_OK);
    assert_int_equal(vt_pipeline_update(at->free_pipeline, frame, &at->free_result), VT_OK);

    figures *seen = &at->seen;
    const vt_result *result = &at->result;
    for (vt_event event; vt_pipeline_poll_event(at->pipeline, &event);)
        seen->blend_cuts += event.kind == VT_EVENT_BLEND_CUT;
    bool collides = report(at).phase != VT_AVOID_OFF;
    if (collides && clearance(at, eye(at)) < 5.0f)
        fail_msg("frame %d: the eye is in a solid, at %.1f %.1f %.1f", seen->frames,
                 (double)eye(at).x, (double)eye(at).y, (double)eye(at).z);
    if (collides && !is_first && !at->may_jump && !result->cut &&
        is_crossed(at, last.view.position, eye(at), true))
        fail_msg("frame %d: the eye crossed a solid", seen->frames);
    if (seen->blend_cuts == 0)
        assert_near(wrap_degrees(result->steer_yaw - at->free_result.steer_yaw), 0, 1e-3);

    measure_feel(at);
    seen->frames++;
    seen->cuts += result->cut && !is_first;
    seen->rerouted += report(at).phase == VT_AVOID_REROUTING;
    seen->crowded += distance(at) < 80;
    seen->nearest = fminf(seen->nearest, distance(at));
    if (result->has_focus) {
        seen->hidden += is_crossed(at, eye(at), result->focus, false);
        seen->lost += !result->has_screen || fabsf(result->screen.x - 50) > 50 ||
                      fabsf(result->screen.y - 50) > 50;
        seen->drift = fmaxf(seen->drift, v2_distance(result->screen, at->free_result.screen));
    }
    if (!is_first)
        measure_change(at, &last, &last_free);
    frame->look.degrees = frame->look.mouse = (vt_vec2){0};
    frame->subject.teleported = at->may_jump = false;
}

void assert_untouched(const walk *at)
{
    assert_memory_equal(&at->result.view, &at->free_result.view, sizeof(vt_view));
    assert_memory_equal(&at->result.aim, &at->free_result.aim, sizeof(vt_view));
    assert_near(at->result.subject_alpha, 1, 0);
    assert_int_equal(at->result.cut, at->free_result.cut);
}

void move_for(walk *at, vt_vec3 velocity, float seconds)
{
    at->frame.subject.velocity = velocity;
    for (long i = lroundf(seconds * (float)at->fps); i > 0; i--)
        step(at);
}

void wait_for(walk *at, float seconds)
{
    move_for(at, (vt_vec3){0}, seconds);
}
