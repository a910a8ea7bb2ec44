/* Blends along an arc: they swing round the subject, at a distance and with them in the picture. */
#include "camera/director/fixture.h"

static const vt_vec3 HEAD = {0, 0, 150};

static vt_director *arc_director(vt_view a, vt_view b, vt_view c)
{
    vt_director *director = three_modes();
    vt_director_settings settings = {1, VT_BLEND_LINEAR, .blend_path = VT_PATH_ARC};
    assert_ok(vt_director_configure(director, &settings, NULL));
    assert_ok(vt_director_feed(director, "a", &a));
    assert_ok(vt_director_feed(director, "b", &b));
    assert_ok(vt_director_feed(director, "c", &c));
    assert_ok(vt_director_feed_subject(director, "b", &HEAD));
    assert_ok(vt_director_feed_subject(director, "c", &HEAD));
    assert_ok(vt_director_cut(director));
    assert_ok(vt_director_activate(director, "b"));
    return director;
}

static bool shows_head(const vt_view *view)
{
    vt_vec2 place;
    return vt_view_project(view, vt_viewport_defaults(), HEAD, &place) &&
           fabsf(place.x - 50) <= 50 && fabsf(place.y - 50) <= 50;
}

static const vt_view BEHIND = {{0, -400, 150}, .fov = 60};
static const vt_view IN_FRONT = {{0, 200, 150}, .yaw = 180, .fov = 60};

TEST(a_reverse_angle_is_a_spiral_at_every_frame_rate)
{
    for (pace speed = 0; speed < PACE_COUNT; speed++) {
        vt_director *director = arc_director(BEHIND, IN_FRONT, BEHIND);
        for (frames run = {speed}; next_frame(&run, 1);) {
            double turn = M_PI * run.time;
            double arm = 400 - 200 * run.time;
            vt_view wanted = {{(float)(-arm * sin(turn)), (float)(-arm * cos(turn)), 150},
                              .yaw = (float)DEGREES(turn),
                              .fov = 60};
            assert_view_near(view_after(director, run.dt), wanted, 0.01, 1e-3);
        }
        vt_director_destroy(director);
    }
}

TEST(a_pair_chooses_its_own_path_and_no_subject_gives_a_line)
{
    static const struct {
        const char *preset;
        bool has_subject;
        double x;
    } cases[] = {
        {"", true, 0},
        {"[director]\nblend_path = arc\n", true, -300},
        {"[director]\nblend_path = arc\n", false, 0},
        {"[blend.any.b]\nblend_path = arc\n[blend.a.b]\nblend_time = 0.6\n", true, -300},
        {"[director]\nblend_path = arc\n[blend.a.b]\nblend_path = line\n", true, 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        vt_director *director = arc_director(BEHIND, IN_FRONT, BEHIND);
        vt_settings *settings = settings_from(cases[i].preset);
        assert_ok(vt_director_load(director, settings, NULL));
        assert_ok(vt_director_feed_subject(director, "b", cases[i].has_subject ? &HEAD : NULL));
        assert_near(x_after(director, 0.3f), cases[i].x, 0.01);
        vt_settings_destroy(settings);
        vt_director_destroy(director);
    }
}

/* From 1 to 40 m away, with the head anywhere within `spread` percent of the picture's middle. */
static vt_view random_view(uint64_t *seed, float spread)
{
    vt_view view = {.yaw = random_between(seed, -180, 180),
                    .pitch = random_between(seed, -89, 10),
                    .roll = random_between(seed, -10, 10),
                    .fov = random_between(seed, 20, 100)};
    float distance = 100 * powf(40, random_between(seed, 0, 1));
    if (random_between(seed, 0, 1) < 0.25f)
        view.ortho_width = distance * random_between(seed, 0.3f, 2);
    vt_vec2 pixel = {12.8f * (50 + random_between(seed, -spread, spread)),
                     7.2f * (50 + random_between(seed, -spread, spread))};
    vt_ray ray = vt_view_ray(&view, vt_viewport_defaults(), pixel);
    view.position = (vt_vec3){HEAD.x - ray.origin.x - ray.direction.x * distance,
                              HEAD.y - ray.origin.y - ray.direction.y * distance,
                              HEAD.z - ray.origin.z - ray.direction.z * distance};
    return view;
}

TEST(interrupted_arcs_between_any_lenses_keep_the_subject_in_view_and_a_metre_off)
{
    for (uint64_t trial = 1; trial <= 1000; trial++) {
        uint64_t seed = trial;
        vt_view a = random_view(&seed, 48);
        vt_view b = random_view(&seed, 48);
        vt_director *director = arc_director(a, b, random_view(&seed, 48));
        int interruption = (int)random_between(&seed, 1, 60);
        for (int frame = 0; frame < 100; frame++) {
            if (frame == interruption)
                assert_ok(vt_director_activate(director, trial % 2 ? "a" : "c"));
            vt_view view = view_after(director, 0.02f);
            if (!shows_head(&view))
                fail_msg("trial %d loses the subject in frame %d", (int)trial, frame);
            assert_true(distance_between(view.position, HEAD) > 99.9);
        }
        vt_director_destroy(director);
    }
}

TEST(an_arc_starts_and_ends_on_the_views_even_if_one_faces_away)
{
    for (uint64_t trial = 1; trial <= 200; trial++) {
        uint64_t seed = trial;
        vt_view a = random_view(&seed, 48);
        vt_view b = random_view(&seed, 48);
        a.yaw = random_between(&seed, -180, 180);
        a.ortho_width = b.ortho_width = 0;
        vt_director *director = arc_director(a, b, b);
        assert_view_near(view_after(director, 1e-5f), a, 3, 0.01);
        for (int frame = 0; frame < 49; frame++)
            assert_true(distance_between(view_after(director, 0.02f).position, HEAD) > 99.9);
        assert_view_near(view_after(director, 0.01998f), b, 3, 0.01);
        vt_director_destroy(director);
    }
}

TEST(an_eye_with_the_subject_at_its_back_goes_over_them)
{
    vt_view ahead = {{0, 400, 150}, .fov = 60};
    vt_director *director = arc_director(ahead, BEHIND, BEHIND);
    assert_vec3_near(view_after(director, 0.5f).position, 0, 0, 550, 0.01);
    vt_director_destroy(director);
}

TEST(an_arc_to_another_subject_rises_over_the_one_that_it_leaves)
{
    vt_view far_on = {{0, 400, 150}, .fov = 60};
    vt_director *director = arc_director(BEHIND, far_on, BEHIND);
    assert_ok(vt_director_feed_subject(director, "a", &HEAD));
    assert_ok(vt_director_feed_subject(director, "b", &(vt_vec3){0, 900, 150}));
    assert_vec3_near(view_after(director, 0.5f).position, 0, 0, 250, 0.01);
    vt_director_destroy(director);
}

TEST(an_arc_keeps_a_subject_that_is_lost_and_follows_the_origin)
{
    vt_director *director = arc_director(BEHIND, IN_FRONT, BEHIND);
    view_after(director, 0.25f);
    assert_int_equal(vt_director_feed_subject(director, "b", &(vt_vec3){NAN}), VT_INVALID_ARGUMENT);
    assert_ok(vt_director_feed_subject(director, "b", NULL));
    assert_ok(vt_director_shift_origin(director, (vt_vec3){1000, 0, 0}));
    assert_vec3_near(view_after(director, 0.25f).position, 700, 0, 150, 0.01);
    vt_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reverse_angle_is_a_spiral_at_every_frame_rate),
        cmocka_unit_test(a_pair_chooses_its_own_path_and_no_subject_gives_a_line),
        cmocka_unit_test(
            interrupted_arcs_between_any_lenses_keep_the_subject_in_view_and_a_metre_off),
        cmocka_unit_test(an_arc_starts_and_ends_on_the_views_even_if_one_faces_away),
        cmocka_unit_test(an_eye_with_the_subject_at_its_back_goes_over_them),
        cmocka_unit_test(an_arc_to_another_subject_rises_over_the_one_that_it_leaves),
        cmocka_unit_test(an_arc_keeps_a_subject_that_is_lost_and_follows_the_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
