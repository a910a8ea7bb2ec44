#include "capture/feel.h"
#include "support/support.h"

#include <math.h>

static const feel_result *plot(void (*motion)(vt_feel_sample *sample), int frames)
{
    static feel_result result;
    feel_meter *meter = feel_create();
    for (int frame = 0; frame <= frames; frame++) {
        vt_feel_sample sample;
        vt_feel_sample_init(&sample, sizeof sample);
        sample.time = frame / 30.0;
        motion(&sample);
        feel_add(meter, &sample);
    }
    feel_finish(meter, &result);
    feel_destroy(meter);
    return &result;
}

static void one_flick(vt_feel_sample *sample)
{
    sample->view.yaw = sample->time > 1234.51 ? 10 : 0;
}

TEST(an_hour_thins_to_points_that_keep_a_lone_peak)
{
    const feel_result *result = plot(one_flick, 3600 * 30);
    assert_in_range(result->point_count, FEEL_MAX_POINTS / 2, FEEL_MAX_POINTS);
    float peak = 0;
    for (size_t i = 0; i < result->point_count; i++)
        peak = fmaxf(peak, result->points[i].series[FEEL_SERIES_TURN_RATE]);
    assert_near(peak, 10 * 30, 0.01);
}

static void blending_midway(vt_feel_sample *sample)
{
    sample->view.position.x = (float)(100 * sample->time);
    sample->blending = sample->time > 2.5 && sample->time < 3.5;
}

TEST(a_blend_between_cameras_leaves_a_gap_in_the_plots)
{
    const feel_result *result = plot(blending_midway, 6 * 30);
    assert_near(result->points[30].series[FEEL_SERIES_SPEED], 100, 0.01);
    assert_near(result->points[90].time, 3, 1e-6);
    assert_true(isnan(result->points[90].series[FEEL_SERIES_SPEED]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_thins_to_points_that_keep_a_lone_peak),
        cmocka_unit_test(a_blend_between_cameras_leaves_a_gap_in_the_plots),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
