#include "camera/library/common.h"
#include "math/vector.h"

static const vt_view AIM = {.yaw = 30, .pitch = -20, .fov = 60};
static const vt_vec3 HERE = {0};

static vt_shake *knocked(vt_shake_settings settings, vt_vec3 place, float strength)
{
    vt_shake *shake = vt_shake_create();
    assert_ok(vt_shake_configure(shake, &settings, NULL));
    assert_ok(vt_shake_add_impulse(shake, place, strength));
    return shake;
}

static vt_view view_after(vt_shake *shake, float dt)
{
    assert_ok(vt_shake_update(shake, dt));
    return vt_shake_apply(shake, &AIM, 1);
}

static void assert_within(vt_view view, double slide, double roll)
{
    vt_basis axes = vt_view_basis(&AIM);
    double rounding = 1e-4 * (1 + slide);
    assert_near(view.yaw, AIM.yaw, 0);
    assert_near(view.pitch, AIM.pitch, 0);
    assert_near(v3_dot(view.position, axes.forward), 0, rounding);
    assert_near(v3_dot(view.position, axes.right), 0, slide + rounding);
    assert_near(v3_dot(view.position, axes.up), 0, slide + rounding);
    assert_near(view.roll, 0, roll * 1.0001 + 1e-5);
}

TEST(an_impulse_starts_from_rest_fades_and_never_moves_the_aim)
{
    vt_shake *shake = knocked(vt_shake_settings_defaults(), HERE, 1);
    assert_same_view(view_after(shake, 0), AIM);
    double farthest = 0;
    for (int ms = 1; ms < 600; ms++) {
        vt_view view = view_after(shake, 0.001f);
        double strength = pow(1 - ms / 600.0, 2);
        assert_near(vt_shake_strength_at(shake, HERE), strength, 1e-5);
        assert_within(view, 14 * strength, 1.5 * strength);
        farthest = fmax(farthest, distance_between(view.position, HERE));
    }
    assert_true(farthest > 14.0 / 4);
    assert_same_view(view_after(shake, 0.002f), AIM);
    vt_shake_destroy(shake);
}

TEST(a_timed_impulse_is_an_ordinary_one_moved_in_time)
{
    for (int sign = -1; sign <= 1; sign += 2) {
        float delay = 0.03125f * (float)sign;
        vt_shake *plain = knocked(vt_shake_settings_defaults(), HERE, 1);
        vt_shake *timed = vt_shake_create();
        assert_int_equal(vt_shake_add_timed_impulse(timed, HERE, 1, NAN), VT_INVALID_ARGUMENT);
        assert_ok(vt_shake_add_timed_impulse(timed, HERE, 1, delay));
        assert_true((vt_shake_strength_at(timed, HERE) > 0) == (delay < 0));
        assert_same_view(view_after(timed, 0.125f + delay), view_after(plain, 0.125f));
        vt_shake_destroy(plain);
        vt_shake_destroy(timed);
    }
}

TEST(an_impulse_fades_with_distance)
{
    static const float distances[] = {800, 2400, 4000};
    static const double shares[] = {1, 0.5, 0};
    vt_shake *near = knocked(vt_shake_settings_defaults(), HERE, 1);
    float full_roll = view_after(near, 0.03f).roll;
    for (size_t i = 0; i < 3; i++) {
        vt_shake *far = knocked(vt_shake_settings_defaults(), (vt_vec3){0, 0, distances[i]}, 1);
        assert_near(view_after(far, 0.03f).roll, shares[i] * (double)full_roll, 1e-6);
        vt_shake_destroy(far);
    }
    vt_shake_destroy(near);
}

TEST(the_scale_multiplies_it_and_zero_removes_it)
{
    vt_shake *shake = knocked(vt_shake_settings_defaults(), HERE, 1);
    vt_view once = view_after(shake, 0.03f);
    assert_true(once.roll != 0);
    assert_near(vt_shake_apply(shake, &AIM, 3).roll, 3 * once.roll, 1e-5);
    assert_same_view(vt_shake_apply(shake, &AIM, 0), AIM);
    assert_ok(vt_shake_clear(shake));
    assert_same_view(view_after(shake, 0), AIM);
    vt_shake_destroy(shake);
}

TEST(noise_swings_at_its_frequency)
{
    vt_shake_settings settings = vt_shake_settings_defaults();
    settings.noise = 1;
    settings.noise_frequency = 3;
    vt_shake *shake = knocked(settings, HERE, 0);
    int crossings = 0;
    float last = view_after(shake, 0.05f).position.z;
    for (int ms = 0; ms < 10000; ms++) {
        float height = view_after(shake, 0.001f).position.z;
        crossings += (height > 0) != (last > 0);
        assert_near(height, last, 14 * 2 * M_PI * 3 * 0.001); /* no steeper than a sine */
        last = height;
    }
    assert_int_equal(crossings, 2 * 3 * 10);
    vt_shake_destroy(shake);
}

TEST(the_same_seed_shakes_alike_at_every_frame_rate_and_in_a_copy)
{
    vt_shake_settings settings = vt_shake_settings_defaults();
    settings.noise = 0.5f;
    settings.duration = 3;
    vt_shake *start = knocked(settings, HERE, 1);
    vt_shake *shake = vt_shake_create();
    assert_ok(vt_shake_copy(shake, start));
    vt_view in_one_step = view_after(shake, 1.5f);
    for (pace speed = 0; speed < PACE_COUNT; speed++) {
        assert_ok(vt_shake_copy(shake, start));
        for (frames run = {speed}; next_frame(&run, 1.5);)
            view_after(shake, run.dt);
        assert_view_near(view_after(shake, 0), in_one_step, 1e-3, 1e-4);
    }
    vt_shake_destroy(shake);
    vt_shake_destroy(start);
}

TEST(one_impulse_too_many_replaces_the_faintest)
{
    vt_shake_settings settings = vt_shake_settings_defaults();
    settings.max_strength = 1000;
    vt_shake *shake = knocked(settings, HERE, 2);
    for (int i = 1; i < VT_MAX_IMPULSES; i++)
        assert_ok(vt_shake_add_impulse(shake, HERE, i == 5 ? 1 : 2));
    assert_ok(vt_shake_add_impulse(shake, HERE, 10));
    assert_near(vt_shake_strength_at(shake, HERE), 2 * (VT_MAX_IMPULSES - 1) + 10, 1e-4);
    vt_shake_destroy(shake);
}

TEST(bad_arguments_give_a_status_and_no_shake)
{
    vt_shake *shake = vt_shake_create();
    assert_int_equal(vt_shake_add_impulse(shake, (vt_vec3){NAN}, 1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_shake_add_impulse(shake, HERE, -1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_shake_update(shake, INFINITY), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_shake_configure(shake, &(vt_shake_settings){0}, NULL), VT_INVALID_SETTINGS);
    assert_same_view(view_after(shake, 0.1f), AIM);
    assert_same_view(vt_shake_apply(NULL, &AIM, 1), AIM);
    assert_same_view(vt_shake_apply(shake, NULL, 1), vt_view_defaults());
    vt_shake_destroy(shake);
}

TEST(random_knocks_stay_within_the_strength_limit)
{
    for (uint64_t trial = 1; trial <= 100; trial++) {
        uint64_t seed = trial;
        vt_shake_settings settings;
        randomize_settings(&vt_shake_table, &settings, &seed);
        vt_shake *shake = knocked(settings, HERE, 1);
        for (int frame = 0; frame < 200; frame++) {
            vt_vec3 place = {random_between(&seed, -5000, 5000)};
            assert_ok(vt_shake_add_impulse(shake, place, fmaxf(0, random_between(&seed, -9, 5))));
            assert_within(view_after(shake, random_frame_time(&seed)),
                          (double)(settings.slide * settings.max_strength),
                          (double)(settings.roll * settings.max_strength));
        }
        vt_shake_destroy(shake);
    }
}

TEST(slide_and_roll_scale_the_motion_and_frequency_and_duration_its_clock)
{
    vt_shake_settings settings = vt_shake_settings_defaults();
    vt_shake *usual = knocked(settings, HERE, 1);
    settings.slide *= 2;
    settings.roll *= 3;
    settings.frequency /= 4;
    settings.duration *= 4;
    vt_shake *slow = knocked(settings, HERE, 1);
    settings.seed++;
    vt_shake *reseeded = knocked(settings, HERE, 1);

    vt_view expected = view_after(usual, 0.03f);
    expected.position = v3_scale(expected.position, 2);
    expected.roll *= 3;
    assert_true(v3_length(expected.position) > 1 && fabsf(expected.roll) > 0.1f);
    assert_view_near(view_after(slow, 0.12f), expected, 1e-4, 1e-5);
    assert_true(distance_between(view_after(reseeded, 0.12f).position, expected.position) > 0.1);
    vt_shake_destroy(usual);
    vt_shake_destroy(slow);
    vt_shake_destroy(reseeded);
}

TEST(the_strength_runs_between_the_two_distances_adds_the_noise_and_is_limited)
{
    vt_shake_settings settings = vt_shake_settings_defaults();
    settings.full_distance = 100;
    settings.max_distance = 500;
    settings.noise = 0.25f;
    settings.max_strength = 1.75f;
    vt_shake *shake = knocked(settings, HERE, 2);
    assert_near(vt_shake_strength_at(shake, (vt_vec3){100}), 1.75, 1e-6);
    assert_near(vt_shake_strength_at(shake, (vt_vec3){400}), 0.5 + 0.25, 1e-6);
    assert_near(vt_shake_strength_at(shake, (vt_vec3){500}), 0.25, 1e-6);
    vt_shake_destroy(shake);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_impulse_starts_from_rest_fades_and_never_moves_the_aim),
        cmocka_unit_test(a_timed_impulse_is_an_ordinary_one_moved_in_time),
        cmocka_unit_test(an_impulse_fades_with_distance),
        cmocka_unit_test(the_scale_multiplies_it_and_zero_removes_it),
        cmocka_unit_test(noise_swings_at_its_frequency),
        cmocka_unit_test(the_same_seed_shakes_alike_at_every_frame_rate_and_in_a_copy),
        cmocka_unit_test(one_impulse_too_many_replaces_the_faintest),
        cmocka_unit_test(bad_arguments_give_a_status_and_no_shake),
        cmocka_unit_test(random_knocks_stay_within_the_strength_limit),
        cmocka_unit_test(slide_and_roll_scale_the_motion_and_frequency_and_duration_its_clock),
        cmocka_unit_test(the_strength_runs_between_the_two_distances_adds_the_noise_and_is_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
