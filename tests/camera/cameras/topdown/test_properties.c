/* What holds for any settings and any input. */
#include "fixture.h"

#include "text/number.h"
#include "text/text.h"

#include <stdio.h>

static float between(fixture *s, float low, float high)
{
    return random_between(&s->random, low, high);
}

static bool chance(fixture *s, float share)
{
    return between(s, 0, 1) < share;
}

static vt_vec2 somewhere(fixture *s, float reach)
{
    float x = between(s, -reach, reach);
    return (vt_vec2){x, between(s, -reach, reach)};
}

/* Mostly within the slider's span, and now and then at the very end of the range. */
static float random_number(fixture *s, const vt_setting *row)
{
    if (chance(s, 0.15f))
        return chance(s, 0.5f) ? row->min : row->max;
    bool has_slider = row->slider_min < row->slider_max;
    return has_slider ? between(s, row->slider_min, row->slider_max)
                      : between(s, row->min, row->max);
}

static void randomize(fixture *s, const vt_table *table, const vt_setting *row)
{
    vt_buffer value = {0};
    size_t choices = 0;
    while (row->choices && row->choices[choices])
        choices++;
    if (choices > 0)
        vt_buffer_add(&value, row->choices[(size_t)between(s, 0, (float)choices - 0.01f)]);
    else if (row->type == VT_SETTING_FLAG)
        vt_buffer_add(&value, chance(s, 0.5f) ? "on" : "off");
    for (size_t i = 0; row->type >= VT_SETTING_NUMBER && !choices && i < row->size / 4 && i < 3;
         i++)
        vt_buffer_printf(&value, "%s ", vt_format_float(random_number(s, row)).text);
    char key[VT_KEY_SIZE];
    snprintf(key, sizeof key, "%s.%s", table->section, row->key);
    if (row->type != VT_SETTING_INTEGER && row->type <= VT_SETTING_VEC3)
        assert_int_equal(vt_settings_set(s->settings, key, vt_buffer_text(&value), NULL), VT_OK);
    vt_buffer_free(&value);
}

/* A star about the origin, which is concave and never crosses itself. */
static void random_polygon(fixture *s)
{
    vt_buffer points = {0};
    int count = (int)between(s, 4, 24);
    for (int i = 0; i < count; i++) {
        vt_vec2 corner =
            v2_scale(heading_direction(360 * (float)i / (float)count), between(s, 100, 4000));
        vt_buffer_printf(&points, "%d %d ", (int)corner.x, (int)corner.y);
    }
    vt_settings_set(s->settings, "boundary.points", vt_buffer_text(&points), NULL);
    vt_buffer_free(&points);
}

static void random_settings(fixture *s, vt_topdown_settings *in_force)
{
    const vt_table *const tables[] = {&vt_topdown_table, &vt_boundary_table, &vt_occlusion_table};
    do {
        for (size_t t = 0; t < VT_COUNT_OF(tables); t++)
            for (size_t i = 0; i < tables[t]->row_count; i++)
                if (chance(s, 0.5f))
                    randomize(s, tables[t], &tables[t]->rows[i]);
        *in_force = *(const vt_topdown_settings *)vt_settings_values(s->settings, "topdown");
    } while (vt_topdown_settings_validate(in_force, NULL) != VT_OK);
    random_polygon(s);
    configure(s);
}

static void random_input(fixture *s)
{
    vt_topdown_input *input = &s->input;
    float *const axes[] = {&input->forward,  &input->right,      &input->vertical,
                           &input->yaw,      &input->pitch,      &input->zoom,
                           &input->yaw_rate, &input->pitch_rate, &input->zoom_rate};
    for (size_t i = 0; i < VT_COUNT_OF(axes); i++) {
        float reach = chance(s, 0.02f) ? 1e38f : 2;
        *axes[i] = chance(s, 0.2f) ? between(s, -1, 1) * reach : 0;
    }
    input->cycle_tracking = chance(s, 0.05f);
    input->pointer.position = v2_add((vt_vec2){640, 360}, somewhere(s, 700));
    input->pointer.inside = chance(s, 0.95f);
    input->pointer.grab = chance(s, 0.5f);
    input->touch_count = chance(s, 0.5f) ? (size_t)between(s, 0, 3.9f) : 0;
    for (size_t i = 0; i < input->touch_count; i++)
        input->touches[i] = (vt_touch){(int64_t)i, v2_add((vt_vec2){640, 360}, somewhere(s, 400))};
    input->viewport = chance(s, 0.05f) ? (vt_viewport){0} : vt_viewport_defaults();
}

static void random_event(fixture *s)
{
    vt_id id = (vt_id)between(s, 1, 4);
    vt_vec2 place = somewhere(s, chance(s, 0.1f) ? 1e7f : 5000);
    float seconds = between(s, 0, 0.3f);
    if (chance(s, 0.1f))
        track(s, id, place, seconds, somewhere(s, 2000));
    if (chance(s, 0.1f))
        vt_trackers_remove(s->trackers, id);
    if (chance(s, 0.1f))
        vt_topdown_focus_bounds(s->camera, s->boxes[0].bounds, true, &s->scene, seconds);
    if (chance(s, 0.1f))
        vt_topdown_focus_point(s->camera, place, seconds);
    if (chance(s, 0.03f))
        snap(s);
}

static float random_duration(fixture *s)
{
    if (chance(s, 0.05f))
        return powf(10, between(s, -40, 0));
    return between(s, 0.002f, 0.05f);
}

static void assert_within(float value, float low, float high)
{
    assert_true(value >= low && value <= high);
}

static void check_invariants(const fixture *s, const vt_topdown_settings *settings)
{
    vt_view now = view(s);
    vt_topdown_report state = report(s);
    assert_true(vt_view_is_valid(&now));
    assert_true(v2_is_finite(state.velocity) && isfinite(state.planar_speed));
    assert_true(v2_is_finite(state.footprint[0]) && v2_is_finite(state.footprint[2]));
    assert_true(now.yaw > -180 && now.yaw <= 180);
    assert_within(now.pitch, settings->min_pitch, settings->max_pitch);
    assert_within(state.zoom, settings->min_zoom, settings->max_zoom);
    assert_within(state.arm, 0, state.zoom);
    assert_within(state.ortho_width, settings->min_ortho_width, settings->max_ortho_width);
    assert_within(vt_topdown_capture(s->camera).pivot.z, settings->min_height,
                  settings->max_height);
    assert_true(vt_boundary_contains(vt_topdown_boundary(s->camera), state.pivot));
}

static fixture *random_fixture(uint64_t seed)
{
    fixture *s = fixture_create();
    s->random = seed;
    s->ground_slope = between(s, -0.5f, 0.5f);
    for (vt_id id = 1; id <= 6; id++)
        add_box(s, id, v2_at_height(somewhere(s, 1500), 0), (vt_vec3){500, 500, 900}, ALL_CHANNELS);
    return s;
}

TEST(the_view_is_always_finite_and_within_its_limits_and_boundary)
{
    for (uint64_t seed = 1; seed <= 300; seed++) {
        fixture *s = random_fixture(seed);
        vt_topdown_settings settings;
        for (int i = 0; i < 120; i++) {
            if (i % 40 == 0)
                random_settings(s, &settings);
            random_input(s);
            random_event(s);
            frame(s, random_duration(s));
            check_invariants(s, &settings);
        }
        fixture_destroy(s);
    }
}

TEST(a_copy_runs_on_alike_even_through_updates_of_no_time)
{
    for (uint64_t seed = 1; seed <= 30; seed++) {
        fixture *s = random_fixture(seed);
        vt_topdown *copy = vt_topdown_create();
        vt_topdown_settings settings;
        random_settings(s, &settings);
        frame(s, 0); /* the first update starts the camera, even with no time */
        for (int i = 0; i < 40; i++) {
            random_event(s);
            assert_int_equal(vt_topdown_copy(copy, s->camera), VT_OK);
            random_input(s);
            assert_int_equal(vt_topdown_update(copy, &s->input, &s->scene, 0), VT_OK);
            random_input(s);
            vt_topdown_update(copy, &s->input, &s->scene, 0.02f);
            vt_topdown_update(s->camera, &s->input, &s->scene, 0.02f);
            assert_near(v3_distance(vt_topdown_view(copy).position, view(s).position), 0, 0);
        }
        vt_topdown_destroy(copy);
        fixture_destroy(s);
    }
}

static void check_travel_is_smooth(fixture *s, vt_vec2 destination)
{
    const vt_boundary *boundary = vt_topdown_boundary(s->camera);
    vt_topdown_focus_point(s->camera, destination, 1);
    for (int i = 0; i < 100; i++) {
        vt_vec3 before = report(s).pivot;
        frame(s, 0.01f);
        /* No way through the star is longer than the one by its centre, 8000. */
        float t = ((float)i + 0.5f) / 100;
        assert_true(v3_distance(before, report(s).pivot) <= 8000 * 6 * t * (1 - t) / 100 + 0.1f);
    }
    vt_vec3 goal = vt_boundary_clamp(boundary, v2_at_height(destination, 0));
    assert_pivot(s, goal.x, goal.y, 0);
}

TEST(travel_and_panning_never_jump_in_any_concave_polygon)
{
    for (uint64_t seed = 1; seed <= 100; seed++) {
        fixture *s = random_fixture(seed);
        random_polygon(s);
        set(s, "boundary.shape=polygon; boundary.soft_width=100");
        for (int trip = 0; trip < 3; trip++) {
            check_travel_is_smooth(s, somewhere(s, 4000));
            s->input.move = somewhere(s, 1);
            for (int i = 0; i < 30; i++) {
                vt_vec3 before = report(s).pivot;
                frame(s, 0.05f);
                assert_true(v3_distance(before, report(s).pivot) <= 75.1f);
            }
            s->input.move = (vt_vec2){0};
        }
        fixture_destroy(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_view_is_always_finite_and_within_its_limits_and_boundary),
        cmocka_unit_test(a_copy_runs_on_alike_even_through_updates_of_no_time),
        cmocka_unit_test(travel_and_panning_never_jump_in_any_concave_polygon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
