#include "capture/feel.h"
#include "support/support.h"
#include "text/text.h"

#include <math.h>

static const double pi = 3.14159265358979323846;

typedef feel_sample motion(double time);

/* The steps vary by up to `unevenness` of their length. */
static const feel_result *measure(motion *at, double seconds, double rate, float unevenness)
{
    static feel_result result;
    feel_meter *meter = feel_create();
    uint64_t seed = 5;
    for (int frame = 0; frame <= (int)lround(seconds * rate); frame++) {
        double time = (frame + (double)random_between(&seed, 0, unevenness)) / rate;
        feel_sample sample = at(time);
        sample.time = time;
        feel_add(meter, &sample);
    }
    feel_finish(meter, &result);
    feel_destroy(meter);
    return &result;
}

static feel_sample steady(double time)
{
    return (feel_sample){.eye = {(float)(600 * time), 0, 300}, .driven = true};
}

TEST(steady_motion_has_no_acceleration_and_no_stop)
{
    const double *figures = measure(steady, 2, 60, 0)->figures;
    assert_near(figures[FEEL_PEAK_ACCELERATION], 0, 0.3);
    assert_near(figures[FEEL_PEAK_TURN_RATE], 0, 0);
    assert_true(isnan(figures[FEEL_SETTLING_TIME]) && isnan(figures[FEEL_OVERSHOOT]));
    assert_true(isnan(figures[FEEL_OFF_SCREEN]));
}

static feel_sample circling(double time)
{
    return (feel_sample){.eye = {(float)(500 * cos(2 * time)), (float)(500 * sin(2 * time)), 0},
                         .yaw = (float)remainder(2 * time * 180 / pi, 360)};
}

TEST(a_circle_gives_its_closed_forms_at_any_frame_rate)
{
    static const double rates[] = {30, 60, 144, 240};
    for (size_t i = 0; i < 8; i++) {
        const double *figures = measure(circling, 6, rates[i / 2], i % 2 ? 0.5f : 0)->figures;
        assert_near(figures[FEEL_PEAK_ACCELERATION], 500 * 4, 20);
        assert_near(figures[FEEL_RMS_ACCELERATION], 500 * 4, 20);
        assert_near(figures[FEEL_PEAK_JERK], 500 * 8, 60);
        assert_near(figures[FEEL_RMS_JERK], 500 * 8, 60);
        assert_near(figures[FEEL_PEAK_TURN_RATE], 360 / pi, 0.1);
    }
}

static feel_sample swaying(double time)
{
    return (feel_sample){.eye = {0, 0, (float)(100 * sin(pi * time))}};
}

TEST(the_rms_of_a_sine_is_its_peak_over_root_two)
{
    const double *figures = measure(swaying, 20, 60, 0)->figures;
    assert_near(figures[FEEL_PEAK_ACCELERATION], 100 * pi * pi, 3);
    assert_near(figures[FEEL_RMS_ACCELERATION], 100 * pi * pi / sqrt(2), 3);
    assert_near(figures[FEEL_RMS_JERK], 100 * pi * pi * pi / sqrt(2), 15);
}

static feel_sample easing_to_rest(double time)
{
    double x = time <= 1 ? 400 * (time - 1) - 100 : -100 * exp(-4 * (time - 1));
    return (feel_sample){.eye = {(float)x, 0, 0}, .driven = time <= 1};
}

TEST(an_exponential_ease_settles_in_its_logarithm_with_no_overshoot)
{
    const double *figures = measure(easing_to_rest, 6, 120, 0)->figures;
    assert_near(figures[FEEL_SETTLING_TIME], log(100) / 4, 0.02);
    assert_near(figures[FEEL_OVERSHOOT], 0, 0.001);
}

static feel_sample springing_to_rest(double time)
{
    double since = time - 1;
    double x = since <= 0 ? 400 * since : 50 * exp(-3 * since) * sin(8 * since);
    return (feel_sample){.eye = {(float)x, 0, 0}, .driven = since <= 0};
}

TEST(a_damped_spring_overshoots_by_its_first_peak)
{
    double peak_time = atan(8.0 / 3) / 8;
    assert_near(measure(springing_to_rest, 8, 120, 0)->figures[FEEL_OVERSHOOT],
                50 * exp(-3 * peak_time) * sin(8 * peak_time), 0.1);
}

static feel_sample straying(double time)
{
    float x = time > 3 ? 120.0f : 60.0f;
    return (feel_sample){.has_subject = true,
                         .in_front = time <= 3.5,
                         .hidden = time <= 0.4,
                         .screen = {time > 2 ? x : 51, 50},
                         .has_spot = true,
                         .spot = {50, 50}};
}

TEST(shares_are_shares_of_time)
{
    const double *figures = measure(straying, 4, 100, 0)->figures;
    assert_near(figures[FEEL_OFF_SPOT], 50, 0.01);
    assert_near(figures[FEEL_OFF_SCREEN], 25, 0.01);
    assert_near(figures[FEEL_HIDDEN], 10, 0.01);
}

static feel_sample cutting(double time)
{
    return (feel_sample){
        .eye = {time >= 1 ? 5000.0f : 0, 0, 0}, .yaw = time >= 1 ? 90.0f : 0, .cut = time == 1};
}

TEST(a_cut_is_not_motion)
{
    const double *figures = measure(cutting, 2, 60, 0)->figures;
    assert_near(figures[FEEL_PEAK_ACCELERATION], 0, 0);
    assert_near(figures[FEEL_PEAK_TURN_RATE], 0, 0);
}

static feel_sample one_flick(double time)
{
    return (feel_sample){.yaw = time > 1234.51 ? 10.0f : 0};
}

TEST(an_hour_thins_to_points_that_keep_a_lone_peak)
{
    const feel_result *result = measure(one_flick, 3600, 30, 0);
    assert_in_range(result->point_count, FEEL_MAX_POINTS / 2, FEEL_MAX_POINTS);
    float peak = 0;
    for (size_t i = 0; i < result->point_count; i++)
        peak = fmaxf(peak, result->points[i].series[FEEL_SERIES_TURN_RATE]);
    assert_near(peak, 10 * 30, 0.01);
}

/* From 2.5 to 3.5 s the view crosses 50 m to another circle, and loses the subject on the way. */
static feel_sample changing_circles(double time)
{
    feel_sample sample = circling(time);
    sample.eye.x += (float)(5000 * fmin(fmax(time - 2.5, 0), 1));
    sample.left_out = time > 2.5 && time < 3.5;
    sample.has_subject = sample.driven = true;
    sample.in_front = !sample.left_out;
    return sample;
}

TEST(a_blend_between_cameras_counts_in_no_figure_and_leaves_a_gap_in_the_plots)
{
    static const double rates[] = {30, 60, 144};
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        const feel_result *result = measure(changing_circles, 6, rates[i], 0);
        assert_near(result->figures[FEEL_PEAK_ACCELERATION], 500 * 4, 20);
        assert_near(result->figures[FEEL_RMS_JERK], 500 * 8, 60);
        assert_near(result->figures[FEEL_OFF_SCREEN], 0, 0);
        assert_true(isnan(result->figures[FEEL_SETTLING_TIME]));
        const feel_point *midway = &result->points[result->point_count / 2];
        assert_near(midway->time, 3, 0.05);
        assert_true(isnan(midway->series[FEEL_SERIES_SPEED]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steady_motion_has_no_acceleration_and_no_stop),
        cmocka_unit_test(a_circle_gives_its_closed_forms_at_any_frame_rate),
        cmocka_unit_test(the_rms_of_a_sine_is_its_peak_over_root_two),
        cmocka_unit_test(an_exponential_ease_settles_in_its_logarithm_with_no_overshoot),
        cmocka_unit_test(a_damped_spring_overshoots_by_its_first_peak),
        cmocka_unit_test(shares_are_shares_of_time),
        cmocka_unit_test(a_cut_is_not_motion),
        cmocka_unit_test(an_hour_thins_to_points_that_keep_a_lone_peak),
        cmocka_unit_test(a_blend_between_cameras_counts_in_no_figure_and_leaves_a_gap_in_the_plots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
