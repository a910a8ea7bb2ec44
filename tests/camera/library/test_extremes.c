/* Input at the very edge of what is accepted, in every order: views must stay finite. */
#include "camera/library/common.h"

#include <float.h>

static float extreme_number(uint64_t *seed)
{
    static const float numbers[] = {0, 1e-30f, 1e-3f, 1, 90, 180, 1e5f, 1e9f};
    float number = numbers[(int)random_between(seed, 0, 800) % 8];
    return random_between(seed, 0, 1) < 0.5f ? -number : number;
}

static vt_vec3 extreme_vector(uint64_t *seed)
{
    vt_vec3 vector;
    vector.x = extreme_number(seed);
    vector.y = extreme_number(seed);
    vector.z = extreme_number(seed);
    return vector;
}

static float extreme_time(uint64_t *seed)
{
    static const float times[] = {FLT_TRUE_MIN, 1e-20f, 2e-6f, 0.016f, 1e4f, 1e15f, FLT_MAX};
    return times[(int)random_between(seed, 0, 700) % 7];
}

static vt_subject extreme_subject(uint64_t *seed)
{
    vt_subject subject = {extreme_vector(seed)};
    subject.heading = extreme_number(seed);
    subject.velocity = extreme_vector(seed);
    subject.teleported = random_between(seed, 0, 1) < 0.3f;
    return subject;
}

static void assert_valid(vt_view view)
{
    assert_true(vt_view_is_valid(&view));
}

TEST(the_chase_camera_stays_finite)
{
    uint64_t seed = 1;
    vt_chase *camera = vt_chase_create();
    for (int frame = 0; frame < 1500; frame++) {
        vt_chase_settings settings;
        randomize_settings(&vt_chase_table, &settings, &seed);
        vt_chase_configure(camera, &settings, NULL); /* crossed pitch limits are refused */
        vt_chase_input input = {extreme_subject(&seed)};
        input.look_pixels.x = extreme_number(&seed);
        input.look_stick.x = extreme_number(&seed);
        input.look_rate.y = extreme_number(&seed);
        assert_ok(vt_chase_update(camera, &input, NULL, extreme_time(&seed)));
        assert_valid(vt_chase_view(camera));
    }
    vt_chase_destroy(camera);
}

TEST(a_rail_stays_finite)
{
    uint64_t seed = 2;
    vt_rail *rail = vt_rail_create();
    vt_rail_settings settings = vt_rail_settings_defaults();
    settings.points = (vt_rail_points){3, {{0, 0, 0}, {1e7f, -1e7f, 0}, {1e7f, -1e7f, 1}}};
    for (int frame = 0; frame < 600; frame++) {
        randomize_settings(&vt_rail_table, &settings, &seed);
        assert_ok(vt_rail_configure(rail, &settings, NULL, 0, NULL));
        vt_rail_input input = {extreme_subject(&seed)};
        assert_ok(vt_rail_update(rail, &input, extreme_time(&seed)));
        assert_valid(vt_rail_view(rail));
        assert_true(isfinite(vt_rail_get_report(rail).distance));
    }
    vt_rail_destroy(rail);
}

TEST(soft_lock_on_stays_finite_and_always_takes_back_its_own_state)
{
    uint64_t seed = 3;
    vt_softlock_result result = {.state = vt_softlock_state_defaults()};
    vt_softlock_candidate candidate = vt_softlock_candidate_defaults();
    vt_softlock_input input = {vt_view_defaults(), .enabled = true, .candidates = &candidate, 1};
    for (int frame = 0; frame < 20000; frame++) {
        vt_softlock_settings settings;
        randomize_settings(&vt_softlock_table, &settings, &seed);
        candidate.id = random_between(&seed, 0, 1) < 0.5f ? 1 : 2;
        candidate.position = extreme_vector(&seed);
        candidate.velocity = extreme_vector(&seed);
        input.view.position = extreme_vector(&seed);
        input.view.yaw = extreme_number(&seed);
        assert_ok(vt_softlock_evaluate(&settings, &result.state, &input, NULL, extreme_time(&seed),
                                       &result));
        assert_valid(result.view);
    }
}

TEST(blends_and_shake_stay_finite)
{
    uint64_t seed = 4;
    vt_director *director = vt_director_create();
    vt_shake *shake = vt_shake_create();
    for (int frame = 0; frame < 20000; frame++) {
        vt_mode mode = vt_mode_defaults(frame % 2 ? "odd" : "even");
        vt_view view = {extreme_vector(&seed), .fov = frame % 3 ? 179.99f : 1e-30f};
        view.yaw = extreme_number(&seed);
        view.ortho_width = fmaxf(0, extreme_number(&seed));
        view.aspect = fmaxf(0, extreme_number(&seed));
        assert_ok(vt_director_set_mode(director, &mode));
        assert_ok(vt_director_feed(director, mode.id, &view));
        assert_ok(vt_director_activate(director, mode.id));
        assert_ok(vt_shake_add_impulse(shake, view.position, 1000));

        float dt = extreme_time(&seed);
        assert_ok(vt_director_update(director, (vt_viewport){.width = extreme_number(&seed)}, dt));
        assert_ok(vt_shake_update(shake, dt));
        view = vt_director_view(director);
        assert_valid(view);
        assert_valid(vt_shake_apply(shake, &view, 100));
    }
    vt_shake_destroy(shake);
    vt_director_destroy(director);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chase_camera_stays_finite),
        cmocka_unit_test(a_rail_stays_finite),
        cmocka_unit_test(soft_lock_on_stays_finite_and_always_takes_back_its_own_state),
        cmocka_unit_test(blends_and_shake_stay_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
