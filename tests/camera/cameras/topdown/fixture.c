#include "fixture.h"

#include "support/obstacles.h"
#include "text/text.h"

#include <stdio.h>
#include <string.h>

static size_t sweep_fixture(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const fixture *s = context;
    sweep_answer answer = {sweep, hits, capacity};
    if (s->has_ground && sweep->channel != VT_CHANNEL_PAWN)
        offer_half_space(&answer, VT_GROUND_ID, (vt_vec3){0, 0, s->ground_height},
                         (vt_vec3){-s->ground_slope, 0, 1});
    for (size_t i = 0; i < s->box_count; i++)
        if (s->boxes[i].channels & (1U << sweep->channel))
            offer_box(&answer, s->boxes[i].id, s->boxes[i].bounds);
    return answer.count;
}

static bool box_bounds(void *context, vt_id id, vt_bounds *bounds)
{
    const fixture *s = context;
    for (size_t i = 0; i < s->box_count; i++) {
        if (s->boxes[i].id == id) {
            *bounds = s->boxes[i].bounds;
            return true;
        }
    }
    return false;
}

fixture *fixture_create(void)
{
    fixture *s = test_calloc(1, sizeof *s);
    s->settings = vt_settings_create();
    s->camera = vt_topdown_create();
    s->trackers = vt_trackers_create();
    s->input = vt_topdown_input_defaults();
    s->input.trackers = s->trackers;
    s->scene = (vt_scene){s, sweep_fixture, box_bounds};
    s->fps = 60;
    s->has_ground = true;
    return s;
}

void fixture_destroy(fixture *s)
{
    vt_settings_destroy(s->settings);
    vt_topdown_destroy(s->camera);
    vt_trackers_destroy(s->trackers);
    test_free(s);
}

int fixture_set_up(void **state)
{
    *state = fixture_create();
    return 0;
}

int fixture_tear_down(void **state)
{
    fixture_destroy(*state);
    return 0;
}

vt_status configure(fixture *s)
{
    const vt_boundary_settings *boundary = vt_settings_values(s->settings, "boundary");
    const vt_status results[] = {
        vt_topdown_configure(s->camera, vt_settings_values(s->settings, "topdown"), NULL),
        vt_topdown_configure_boundary(s->camera, boundary,
                                      vt_region_find(s->settings, boundary->region), NULL),
        vt_topdown_configure_occlusion(s->camera, vt_settings_values(s->settings, "occlusion"),
                                       NULL),
    };
    for (size_t i = 0; i < VT_COUNT_OF(results); i++)
        if (results[i] != VT_OK)
            return results[i];
    return VT_OK;
}

void set(fixture *s, const char *assignments)
{
    char name[VT_NAME_SIZE];
    char value[512];
    int used = 0;
    while (sscanf(assignments, " %63[^=]=%511[^;]%n", name, value, &used) == 2) {
        char key[VT_KEY_SIZE];
        snprintf(key, sizeof key, "%s%s", strchr(name, '.') ? "" : "topdown.", name);
        vt_error error;
        if (vt_settings_set(s->settings, key, value, &error) != VT_OK)
            fail_msg("%s", error.message);
        assignments += used + (assignments[used] ? 1 : 0);
    }
    assert_string_equal(assignments, "");
    assert_int_equal(configure(s), VT_OK);
}

static vt_bounds standing_on(vt_vec3 base, vt_vec3 size)
{
    return (vt_bounds){{base.x - size.x / 2, base.y - size.y / 2, base.z},
                       {base.x + size.x / 2, base.y + size.y / 2, base.z + size.z}};
}

void add_box(fixture *s, vt_id id, vt_vec3 base, vt_vec3 size, unsigned channels)
{
    assert_true(s->box_count < MOST_BOXES);
    s->boxes[s->box_count++] = (box){id, standing_on(base, size), channels};
}

void track(fixture *s, vt_id id, vt_vec2 place, float weight, vt_vec2 velocity)
{
    vt_tracker tracker = vt_tracker_defaults();
    tracker.id = id;
    tracker.bounds = standing_on(v2_at_height(place, 0), (vt_vec3){80, 80, 180});
    tracker.weight = weight;
    tracker.velocity = v2_at_height(velocity, 0);
    tracker.teleported = true;
    assert_int_equal(vt_trackers_set(s->trackers, &tracker), VT_OK);
}

static vt_vec3 turned(vt_vec3 v, float degrees)
{
    vt_vec2 north = heading_direction(degrees);
    return (vt_vec3){v.x * north.y + v.y * north.x, v.y * north.y - v.x * north.x, v.z};
}

/* Along the chord of the arc that each one turns through. */
static void move_trackers(fixture *s, float dt)
{
    float half_turn = s->turn_rate * dt / 2;
    float chord = half_turn == 0 ? dt : dt * sinf(glm_rad(half_turn)) / glm_rad(half_turn);
    for (size_t i = 0; i < vt_trackers_count(s->trackers); i++) {
        vt_tracker tracker = vt_trackers_at(s->trackers, i);
        vt_vec3 moved = v3_scale(turned(tracker.velocity, half_turn), chord);
        tracker.bounds =
            (vt_bounds){v3_add(tracker.bounds.min, moved), v3_add(tracker.bounds.max, moved)};
        tracker.velocity = turned(tracker.velocity, 2 * half_turn);
        assert_int_equal(vt_trackers_set(s->trackers, &tracker), VT_OK);
    }
}

static void spend_impulses(fixture *s)
{
    const vt_topdown_settings *settings = vt_settings_values(s->settings, "topdown");
    s->input.yaw = settings->yaw_mode == VT_VALUE_RATE ? s->input.yaw : 0;
    s->input.pitch = settings->pitch_mode == VT_VALUE_RATE ? s->input.pitch : 0;
    s->input.zoom = settings->zoom_mode == VT_VALUE_RATE ? s->input.zoom : 0;
    s->input.look = (vt_vec2){0};
    s->input.cycle_tracking = false;
    for (size_t i = 0; i < vt_trackers_count(s->trackers); i++) {
        vt_tracker tracker = vt_trackers_at(s->trackers, i);
        tracker.teleported = false;
        vt_trackers_set(s->trackers, &tracker);
    }
}

void frame(fixture *s, float dt)
{
    move_trackers(s, dt);
    assert_int_equal(vt_topdown_update(s->camera, &s->input, &s->scene, dt), VT_OK);
    spend_impulses(s);
}

void run(fixture *s, float seconds)
{
    double left = (double)seconds;
    while (left > 1e-6) {
        float dt = s->fps > 0 ? 1 / s->fps : random_between(&s->random, 1 / 240.0f, 1 / 30.0f);
        dt = fminf(dt, (float)left);
        frame(s, dt);
        left -= (double)dt;
    }
}

void snap(fixture *s)
{
    assert_int_equal(vt_topdown_snap(s->camera, &s->input, &s->scene), VT_OK);
}

void point_at(fixture *s, float x, float y)
{
    s->input.pointer.inside = true;
    s->input.pointer.position = (vt_vec2){x, y};
}

void place_pivot(fixture *s, float x, float y)
{
    vt_view_state state = vt_topdown_capture(s->camera);
    state.pivot = (vt_vec3){x, y, state.pivot.z};
    assert_int_equal(vt_topdown_apply(s->camera, &state, true), VT_OK);
}

vt_topdown_report report(const fixture *s)
{
    return vt_topdown_get_report(s->camera);
}

vt_view view(const fixture *s)
{
    return vt_topdown_view(s->camera);
}

vt_vec3 ground_under(const fixture *s, vt_vec2 pixel, float height)
{
    vt_view now = view(s);
    vt_ray ray = vt_view_ray(&now, s->input.viewport, pixel);
    return v3_add_scaled(ray.origin, ray.direction, (height - ray.origin.z) / ray.direction.z);
}

vt_vec2 pixel_of(const fixture *s, vt_vec3 point)
{
    vt_view now = view(s);
    vt_vec2 pixel = {0};
    assert_true(vt_view_project_pixel(&now, s->input.viewport, point, &pixel));
    return pixel;
}

vt_id expect_event(fixture *s, vt_event_kind kind)
{
    vt_event event = {0};
    assert_true(vt_topdown_poll_event(s->camera, &event));
    assert_string_equal(vt_event_name(event.kind), vt_event_name(kind));
    return event.id;
}

void expect_no_event(fixture *s)
{
    vt_event event;
    if (vt_topdown_poll_event(s->camera, &event))
        fail_msg("unexpected %s", vt_event_name(event.kind));
}
