/* The same input and the same subject give the same views at any frame rate. */
#include "fixture.h"

#include "text/text.h"

enum {
    SAMPLES = 6
};

/* Sets the input for one half-second sample. */
typedef void script_fn(fixture *s, int sample);

static void record_views(const char *settings, script_fn *script, float fps, vt_view views[SAMPLES])
{
    fixture *s = fixture_create();
    s->fps = fps;
    s->ground_slope = 0.2f;
    set(s, settings);
    for (int sample = 0; sample < SAMPLES; sample++) {
        script(s, sample);
        run(s, 0.5f);
        views[sample] = view(s);
    }
    fixture_destroy(s);
}

static void check_rates(const char *settings, script_fn *script, double tolerance)
{
    static const float rates[] = {30, 50, 60, 144, 0};
    vt_view reference[SAMPLES];
    record_views(settings, script, 240, reference);
    assert_true(v3_distance(reference[0].position, reference[SAMPLES - 1].position) > 10);
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        vt_view views[SAMPLES];
        record_views(settings, script, rates[i], views);
        for (int sample = 0; sample < SAMPLES; sample++) {
            double apart = (double)v3_distance(views[sample].position, reference[sample].position);
            if (!(apart <= tolerance))
                fail_msg("%s: %g cm apart in sample %d at %g Hz", settings, apart, sample,
                         (double)rates[i]);
            assert_near(views[sample].ortho_width, reference[sample].ortho_width, tolerance);
            assert_near(wrap_degrees(views[sample].yaw - reference[sample].yaw), 0, 0.01);
            assert_near(views[sample].pitch, reference[sample].pitch, 0.01);
        }
    }
}

static void weave(fixture *s, int sample)
{
    static const vt_vec2 moves[SAMPLES] = {{0, 1}, {1, 1}, {-1, -0.3f}, {0, 0}, {0.5f, 0}, {0, 1}};
    s->input.move = moves[sample];
    s->input.yaw_rate = sample % 3 == 1 ? 0 : 1;
    s->input.pitch_rate = sample == 2 ? 1 : -0.2f;
    s->input.vertical = sample == 1 ? 1 : 0;
    s->input.zoom_rate = sample == 4 ? -1 : 0;
    s->input.zoom = sample == 1 ? 3 : 0;
}

static void lean_on_the_edge(fixture *s, int sample)
{
    s->input.move = sample < 4 ? (vt_vec2){0.6f, 0.8f} : (vt_vec2){-1, 0.2f};
}

static void use_the_pointer(fixture *s, int sample)
{
    point_at(s, sample % 2 ? 1275 : 300, 200);
    s->input.zoom = sample == 0 ? 4 : 0;
    s->input.zoom_rate = sample == 2 ? -0.7f : 0;
    s->input.yaw_rate = sample < 3 ? 1 : 0;
}

static void circle(fixture *s, int sample)
{
    s->turn_rate = 70;
    s->input.yaw_rate = sample > 3 ? 1 : 0;
    if (sample == 0)
        track(s, 1, (vt_vec2){300, 0}, 1, (vt_vec2){0, 600});
    if (sample == 2)
        track(s, 2, (vt_vec2){-800, 500}, 2, (vt_vec2){-500, 0});
}

static void travel_then_follow(fixture *s, int sample)
{
    vt_view_state state = {{1500, 900, 0}, 120, -30, 900, 3000, VT_PERSPECTIVE, VT_TRACKING_FOLLOW};
    circle(s, sample);
    if (sample == 0)
        vt_topdown_travel(s->camera, &state, 1.337f);
}

TEST(steering)
{
    check_rates("movement=immediate", weave, 1);
    check_rates("movement=smooth", weave, 1);
    check_rates("movement=inertial; speed_follows_zoom=on; zoom_tilt=15", weave, 1);
    check_rates("position_lag=4; terrain_follow=on; terrain_smoothing=5", weave, 1);
}

TEST(boundaries)
{
    static const char *const shapes[] = {
        "boundary.center=700 0; boundary.radius=1000",
        "boundary.center=700 0; boundary.radius=1000; boundary.soft_width=180",
        "boundary.center=700 0; boundary.radius=1000; movement=smooth",
        "boundary.shape=rectangle; boundary.size=900 9000; movement=inertial",
        "boundary.shape=rectangle; boundary.size=100 9000; movement=smooth",
        "boundary.shape=rectangle; boundary.size=900 9000; boundary.soft_width=180",
        "boundary.shape=rectangle; boundary.size=6000 9000; boundary.holds=view",
        "boundary.shape=polygon; boundary.points=-3000 -500 300 -500 400 900 200 1900 -3000 3000",
        ("boundary.shape=polygon; boundary.points=-3000 -500 300 -500 400 900 200 1900 -3000 3000;"
         "boundary.soft_width=180"),
    };
    for (size_t i = 0; i < VT_COUNT_OF(shapes); i++)
        check_rates(shapes[i], lean_on_the_edge, 1);
}

/* It turns faster than it goes round, so it ends up running along the edge and then leaves it. */
static void glance_off_the_edge(fixture *s, int sample)
{
    s->input.forward = 1;
    s->input.yaw_rate = sample >= 2 ? 1 : 0;
}

TEST(glancing_off_a_circle)
{
    check_rates("speed=2600; boundary.radius=3300; boundary.soft_width=180; yaw_rate=70",
                glance_off_the_edge, 0.3);
}

static void travel_along_the_edge(fixture *s, int sample)
{
    vt_view_state goal = vt_topdown_capture(s->camera);
    goal.pivot = (vt_vec3){sample % 4 ? 4000.0f : -1000.0f, 4000, 0};
    goal.yaw += 150;
    goal.zoom = sample % 4 ? 500 : 1200;
    if (sample % 2 == 0)
        vt_topdown_travel(s->camera, &goal, 0.9f);
}

TEST(travelling_with_the_view_held)
{
    check_rates("boundary.holds=view", travel_along_the_edge, 1);
    check_rates("boundary.holds=view; boundary.shape=rectangle; boundary.size=8000 8000",
                travel_along_the_edge, 1);
}

static void swing_against_the_edge(fixture *s, int sample)
{
    if (sample == 0)
        place_pivot(s, 9000, 9000);
    point_at(s, 900, 300);
    s->input.move = sample < 4 ? (vt_vec2){0.6f, 0.8f} : (vt_vec2){-1, -0.2f};
    s->input.yaw_rate = sample % 3 == 2 ? -0.7f : 0.5f;
    s->input.zoom = sample % 2 ? 2.5f : -2;
    s->input.look = (vt_vec2){sample == 4 ? 40 : 0, sample == 4 ? 6 : 0};
}

static void follow_along_the_edge(fixture *s, int sample)
{
    if (sample == 0)
        track(s, 1, (vt_vec2){4500, -500}, 1, (vt_vec2){0, 600});
    s->input.yaw_rate = 0.8f;
    s->input.zoom = sample % 2 ? 2.5f : -2;
}

TEST(turning_and_zooming_with_the_view_held)
{
    check_rates("boundary.holds=view; zoom=1200", swing_against_the_edge, 1);
    check_rates("boundary.holds=view; zoom=1200; movement=smooth; zoom_to_pointer=on;"
                "boundary.shape=rectangle; boundary.soft_width=180; position_lag=6",
                swing_against_the_edge, 1);
    check_rates("boundary.holds=view; zoom=1200; tracking=follow", follow_along_the_edge, 1);
}

/* The subject passes the middle of the notch after 0.93 s, which is within a step at every rate. */
static void walk_through_the_notch(fixture *s, int sample)
{
    if (sample > 0)
        return;
    place_pivot(s, -465, 1000);
    track(s, 1, (vt_vec2){-465, 1000}, 1, (vt_vec2){500, 0});
}

TEST(following_a_subject_who_crosses_a_notch)
{
    check_rates("tracking=follow; boundary.shape=polygon; boundary.points=" NOTCHED_SQUARE,
                walk_through_the_notch, 1);
}

static void push_north_west(fixture *s, int sample)
{
    s->input.move = sample % 2 ? (vt_vec2){0, -1} : (vt_vec2){-0.6f, 0.3f};
    s->input.yaw_rate = sample == SAMPLES - 1 ? 0.1f : 0;
}

TEST(pushing_a_held_view_that_is_wider_than_its_boundary)
{
    check_rates("boundary.holds=view; boundary.shape=rectangle; boundary.size=2500 2000; zoom=1500",
                push_north_west, 1);
}

/* The eye passes the height of the roof under the pointer, down and then up again. */
static void zoom_past_a_roof(fixture *s, int sample)
{
    if (sample == 0)
        add_box(s, 1, (vt_vec3){0}, (vt_vec3){9000, 9000, 900},
                ALL_CHANNELS & ~(1U << VT_CHANNEL_CAMERA));
    point_at(s, 1150, 120);
    s->input.zoom = sample % 2 ? -5 : 8;
}

TEST(an_eye_that_sinks_below_its_zoom_anchor)
{
    check_rates("zoom_to_pointer=on; boundary.shape=none; zoom=1500", zoom_past_a_roof, 1);
}

TEST(a_zoom_anchor_that_pulls_against_a_pan_at_the_edge)
{
    check_rates("zoom_to_pointer=on; boundary.shape=rectangle; movement=inertial; zoom_tilt=15",
                swing_against_the_edge, 1);
}

static void drag_and_turn(fixture *s, int sample)
{
    if (sample == 0)
        track(s, 1, (vt_vec2){1500, 800}, 1, (vt_vec2){-300, 200});
    point_at(s, sample % 2 ? 1000 : 800, sample < 3 ? 150 : 250);
    s->input.pointer.grab = true;
    s->input.yaw_rate = 1;
}

TEST(dragging_while_the_view_turns_and_fits)
{
    check_rates("zoom_to_fit=on; boundary.shape=none", drag_and_turn, 1);
}

TEST(a_long_turn_gathers_no_rounding)
{
    fixture *s = fixture_create();
    point_at(s, 640, 360);
    s->input.pointer.grab = true; /* for the shortest steps */
    s->input.yaw_rate = 0.25f;
    set(s, "yaw=130; yaw_rate=8");
    run(s, 20);
    assert_near(view(s).yaw, 130 + 2 * 20, 1e-3);
    fixture_destroy(s);
}

static void travel_into_the_band(fixture *s, int sample)
{
    point_at(s, sample % 2 ? 640 : 2, 360);
    if (sample % 2 == 0)
        vt_topdown_focus_point(s->camera, (vt_vec2){0, sample % 4 ? -4000.0f : 4000.0f}, 0.4f);
}

TEST(edge_scrolling_that_interrupts_a_travel)
{
    check_rates("edge_scroll=on; edge_delay=0.21", travel_into_the_band, 1);
}

static void pan_from_a_group(fixture *s, int sample)
{
    if (sample == 0)
        track(s, 1, (vt_vec2){500, 0}, 1, (vt_vec2){0});
    s->input.forward = 1;
}

TEST(a_pan_whose_speed_follows_a_fit)
{
    check_rates("zoom_to_fit=on; speed_follows_zoom=on; speed=800", pan_from_a_group, 1);
}

TEST(pointing)
{
    check_rates("edge_scroll=on; edge_delay=0.123; zoom_to_pointer=on", use_the_pointer, 1);
}

TEST(plain_following)
{
    check_rates("tracking=follow", circle, 0.1);
}

TEST(framing)
{
    check_rates("tracking=auto_frame; position_lag=8", circle, 1);
    check_rates("tracking=auto_frame; projection=orthographic", circle, 1);
    check_rates("tracking=auto_frame; terrain_follow=on; zoom_tilt=15", circle, 1);
}

TEST(travelling)
{
    check_rates("position_lag=6", travel_then_follow, 1);
}

TEST(the_same_mouse_travel_gives_the_same_turn)
{
    for (int fps = 30; fps <= 240; fps *= 8) {
        fixture *s = fixture_create();
        for (int i = 0; i < fps; i++) {
            s->input.yaw = 480 / (float)fps;
            frame(s, 1 / (float)fps);
        }
        assert_near(view(s).yaw, 120, 1e-3);
        fixture_destroy(s);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steering),
        cmocka_unit_test(boundaries),
        cmocka_unit_test(glancing_off_a_circle),
        cmocka_unit_test(travelling_with_the_view_held),
        cmocka_unit_test(turning_and_zooming_with_the_view_held),
        cmocka_unit_test(following_a_subject_who_crosses_a_notch),
        cmocka_unit_test(pushing_a_held_view_that_is_wider_than_its_boundary),
        cmocka_unit_test(an_eye_that_sinks_below_its_zoom_anchor),
        cmocka_unit_test(a_zoom_anchor_that_pulls_against_a_pan_at_the_edge),
        cmocka_unit_test(dragging_while_the_view_turns_and_fits),
        cmocka_unit_test(a_long_turn_gathers_no_rounding),
        cmocka_unit_test(edge_scrolling_that_interrupts_a_travel),
        cmocka_unit_test(a_pan_whose_speed_follows_a_fit),
        cmocka_unit_test(pointing),
        cmocka_unit_test(plain_following),
        cmocka_unit_test(framing),
        cmocka_unit_test(travelling),
        cmocka_unit_test(the_same_mouse_travel_gives_the_same_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
