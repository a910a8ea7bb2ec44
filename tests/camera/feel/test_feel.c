#include <vantage/feel.h>

#include "support/obstacles.h"
#include "support/support.h"
#include "text/text.h"

#include <math.h>

static const double pi = 3.14159265358979323846;
static const double rates[] = {30, 60, 144, 240};

/* Changes a sample that starts at its defaults. */
typedef void motion(double time, vt_feel_sample *sample);

static vt_feel_sample sample_at(double time)
{
    vt_feel_sample sample;
    vt_feel_sample_init(&sample, sizeof sample);
    sample.time = time;
    return sample;
}

static vt_feel_reading reading_of(const vt_feel *meter, vt_feel_figure figure)
{
    vt_feel_reading reading = {sizeof reading};
    assert_int_equal(vt_feel_read(meter, figure, &reading), VT_OK);
    return reading;
}

/* The steps vary by up to `unevenness` of their length. The readings last until the next call. */
static const vt_feel_reading *measure(motion *at, double seconds, double rate, float unevenness)
{
    static vt_feel_reading readings[VT_FEEL_FIGURE_COUNT];
    vt_feel *meter = vt_feel_create(NULL);
    uint64_t seed = 5;
    for (int frame = 0; frame <= (int)lround(seconds * rate); frame++) {
        vt_feel_sample sample =
            sample_at((frame + (double)random_between(&seed, 0, unevenness)) / rate);
        at(sample.time, &sample);
        assert_int_equal(vt_feel_add(meter, &sample, NULL), VT_OK);
    }
    for (vt_feel_figure figure = 0; figure < VT_FEEL_FIGURE_COUNT; figure++)
        readings[figure] = reading_of(meter, figure);
    vt_feel_destroy(meter);
    return readings;
}

static void steady(double time, vt_feel_sample *sample)
{
    sample->view.position = (vt_vec3){(float)(600 * time), 0, 300};
    sample->driven = true;
}

TEST(steady_motion_has_no_acceleration_and_no_stop)
{
    const vt_feel_reading *figures = measure(steady, 2, 60, 0);
    assert_near(figures[VT_FEEL_PEAK_ACCELERATION].value, 0, 0.3);
    assert_near(figures[VT_FEEL_PEAK_TURN_RATE].value, 0, 0);
    assert_true(isnan(figures[VT_FEEL_SETTLE_TIME].value) &&
                isnan(figures[VT_FEEL_OVERSHOOT].value));
    assert_true(isnan(figures[VT_FEEL_OFF_SCREEN].value));
}

static void circling(double time, vt_feel_sample *sample)
{
    sample->view.position =
        (vt_vec3){(float)(500 * cos(2 * time)), (float)(500 * sin(2 * time)), 0};
    sample->view.yaw = (float)remainder(2 * time * 180 / pi, 360);
}

TEST(a_circle_gives_its_closed_forms_at_any_frame_rate)
{
    for (size_t i = 0; i < 8; i++) {
        const vt_feel_reading *figures = measure(circling, 6, rates[i / 2], i % 2 ? 0.5f : 0);
        assert_near(figures[VT_FEEL_PEAK_ACCELERATION].value, 500 * 4, 20);
        assert_near(figures[VT_FEEL_RMS_ACCELERATION].value, 500 * 4, 20);
        assert_near(figures[VT_FEEL_PEAK_JERK].value, 500 * 8, 60);
        assert_near(figures[VT_FEEL_RMS_JERK].value, 500 * 8, 60);
        assert_near(figures[VT_FEEL_PEAK_TURN_RATE].value, 360 / pi, 0.1);
    }
}

static void swaying(double time, vt_feel_sample *sample)
{
    sample->view.position.z = (float)(100 * sin(pi * time));
}

TEST(the_rms_of_a_sine_is_its_peak_over_root_two)
{
    const vt_feel_reading *figures = measure(swaying, 20, 60, 0);
    assert_near(figures[VT_FEEL_PEAK_ACCELERATION].value, 100 * pi * pi, 3);
    assert_near(figures[VT_FEEL_RMS_ACCELERATION].value, 100 * pi * pi / sqrt(2), 3);
    assert_near(figures[VT_FEEL_RMS_JERK].value, 100 * pi * pi * pi / sqrt(2), 15);
}

/* Rig 2 for 0.3 s is a flicker. For 0.8 s it is not, and nor is passing through it to rig 3. */
static void changing_rigs(double time, vt_feel_sample *sample)
{
    bool second = (time > 1 && time < 1.3) || (time > 3 && time < 3.8) || time > 5;
    sample->choice = time > 5.2 ? 3 : 1U + second;
}

static void cutting_through_a_camera(double time, vt_feel_sample *sample)
{
    sample->choice = 1U + (time > 1) + (time > 1.05);
    sample->cut = time > 1 && time < 1.1;
}

TEST(flicker_is_a_quick_return_to_the_rig_before)
{
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        vt_feel_reading flicker = measure(changing_rigs, 6, rates[i], 0)[VT_FEEL_FLICKER];
        assert_int_equal(flicker.count, 1);
        assert_near(flicker.value, 10, 1e-6);
        assert_near(flicker.worst_time, 1.3, 0.04);
    }
    assert_int_equal(measure(cutting_through_a_camera, 2, 60, 0)[VT_FEEL_FLICKER].count, 1);
    assert_true(isnan(measure(steady, 2, 60, 0)[VT_FEEL_FLICKER].value));
}

static void easing_to_rest(double time, vt_feel_sample *sample)
{
    double x = time <= 1 ? 400 * (time - 1) - 100 : -100 * exp(-4 * (time - 1));
    sample->view.position.x = (float)x;
    sample->driven = time <= 1;
}

TEST(an_exponential_ease_settles_in_its_logarithm_with_no_overshoot)
{
    const vt_feel_reading *figures = measure(easing_to_rest, 6, 120, 0);
    assert_near(figures[VT_FEEL_SETTLE_TIME].value, log(100) / 4, 0.02);
    assert_near(figures[VT_FEEL_SETTLE_TIME].worst_time, 1, 1e-9);
    assert_near(figures[VT_FEEL_OVERSHOOT].value, 0, 0.001);
}

static void springing_to_rest(double time, vt_feel_sample *sample)
{
    double since = time - 1;
    double x = since <= 0 ? 400 * since : 50 * exp(-3 * since) * sin(8 * since);
    sample->view.position.x = (float)x;
    sample->driven = since <= 0;
}

TEST(a_damped_spring_overshoots_by_its_first_peak)
{
    double peak_time = atan(8.0 / 3) / 8;
    assert_near(measure(springing_to_rest, 8, 120, 0)[VT_FEEL_OVERSHOOT].value,
                50 * exp(-3 * peak_time) * sin(8 * peak_time), 0.1);
}

/* A wall from 100 to 120 cm north of the origin, with the id 7. */
static size_t sweep_wall(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    (void)context;
    sweep_answer answer = {sweep, hits, capacity};
    offer_box(&answer, 7, (vt_bounds){{-1e4f, 100, -1e4f}, {1e4f, 120, 1e4f}});
    return answer.count;
}

static const vt_scene walled = {NULL, sweep_wall};

/* The view looks north. The subject is beyond the wall, faded or not, and then on its spot, beside
 * it, out of the picture and behind the eye. */
static void straying(double time, vt_feel_sample *sample)
{
    static const vt_occluding_solid faded = {7};
    sample->scene = &walled;
    sample->has_subject = sample->has_spot = true;
    sample->spot = (vt_vec2){50, 50};
    sample->subject.y = time <= 1 ? 200 : 90;
    sample->subject.x = time > 2 ? 20 : 0;
    if (time > 3)
        sample->subject = (vt_vec3){500, time > 3.5 ? -90 : 90, 0};
    sample->occluders = &faded;
    sample->occluder_count = time > 0.4;
}

TEST(shares_are_shares_of_time)
{
    const vt_feel_reading *figures = measure(straying, 4, 100, 0);
    assert_near(figures[VT_FEEL_OFF_SPOT].value, 50, 0.01);
    assert_near(figures[VT_FEEL_OFF_SCREEN].value, 25, 0.01);
    assert_near(figures[VT_FEEL_OFF_SCREEN].worst, 1, 1e-9);
    assert_near(figures[VT_FEEL_OFF_SCREEN].worst_time, 3, 1e-9);
    assert_near(figures[VT_FEEL_HIDDEN].value, 10, 0.01);
    assert_near(figures[VT_FEEL_CROWDED].value, 0, 0);
}

static void walking_into_the_wall(double time, vt_feel_sample *sample)
{
    sample->scene = &walled;
    sample->view.position.y = (float)(50 * time);
    sample->blending = true;
}

TEST(the_eye_is_inside_from_five_centimetres_before_a_wall_to_five_beyond_even_in_a_blend)
{
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        vt_feel_reading inside = measure(walking_into_the_wall, 4, rates[i], 0)[VT_FEEL_INSIDE];
        assert_near(inside.value, 100.0 * 30 / 200, 1);
        assert_near(inside.worst_time, 95.0 / 50, 0.04);
        assert_int_equal(inside.count, 1);
    }
}

/* The eye leaps the wall each second: as motion, in a cut, and in a flick. */
static void leaping(double time, vt_feel_sample *sample)
{
    sample->scene = &walled;
    sample->view.position.y = (int)time % 2 ? 300 : 0;
    sample->cut = time == 2;
    sample->view.yaw = time >= 3 ? 90 : 0;
}

TEST(passing_through_a_wall_between_two_frames_counts_unless_the_view_jumped)
{
    vt_feel_reading inside = measure(leaping, 3.5, 60, 0)[VT_FEEL_INSIDE];
    assert_int_equal(inside.count, 1);
    assert_near(inside.worst_time, 1 - 1.0 / 60, 1e-9);
}

/* From 200 cm at 50 cm/s through a wide lens, and then from 300 cm through a 10 degree one. */
static void closing_in(double time, vt_feel_sample *sample)
{
    sample->has_subject = true;
    sample->subject.y = time <= 3 ? (float)(200 - 50 * time) : 300;
    sample->view.fov = time > 4 ? 10 : 90;
}

TEST(a_subject_is_crowded_within_eighty_centimetres_or_when_they_fill_a_long_lens)
{
    vt_feel_reading crowded = measure(closing_in, 5, 100, 0)[VT_FEEL_CROWDED];
    assert_near(crowded.value, 100 * (0.6 + 1) / 5, 0.3);
    assert_int_equal(crowded.count, 2);
}

/* The eye is `arm` cm behind a subject who runs at 20 m/s, where the free view has 400. */
static void put_on_arm(double time, double arm, vt_feel_sample *sample)
{
    sample->has_free_view = true;
    sample->anchor.y = (float)(2000 * time);
    sample->view.position.y = sample->anchor.y - (float)arm;
    sample->free_view.position.y = sample->anchor.y - 400;
}

/* In at 10 m/s and back, in at 30 m/s, back at 3 m/s, and in by 3 m at once. */
static void pulled_in(double time, vt_feel_sample *sample)
{
    double slow = fmax(0, 300 - 1000 * fabs(time - 1));
    double fast = fmax(0, fmin(3000 * (time - 2), 300 - 300 * (time - 2.1)));
    put_on_arm(time, 400 - slow - fast - (time >= 5 ? 300 : 0), sample);
}

TEST(a_pop_is_the_eye_outrunning_the_free_view_and_counts_once_at_any_frame_rate)
{
    for (size_t i = 0; i < 8; i++) {
        vt_feel_reading pops = measure(pulled_in, 6, rates[i / 2], i % 2 ? 0.3f : 0)[VT_FEEL_POPS];
        assert_int_equal(pops.count, 2);
        assert_near(pops.value, 20, 0.1);
        assert_near(pops.worst, 300, 0.01);
        assert_near(pops.worst_time, 5, 0.05);
    }
}

/* Each second from 1: a swing of 5 degrees, then a snap in a flick, and one in a cut. */
static void swung_and_flicked(double time, vt_feel_sample *sample)
{
    put_on_arm(time, time >= 2 && time < 3 ? 100 : 400, sample);
    sample->free_view.yaw = time >= 2 ? 40 : 0;
    sample->view.yaw = sample->free_view.yaw + (time >= 1 ? 5.0f : 0);
    sample->cut = time == 3;
}

TEST(a_sudden_swing_is_a_pop_and_a_flick_or_a_cut_is_not)
{
    vt_feel_reading pops = measure(swung_and_flicked, 4, 60, 0)[VT_FEEL_POPS];
    assert_int_equal(pops.count, 1);
    assert_near(pops.worst_time, 1, 1e-9);
}

/* A detour of 15 m, at up to 47 m/s and 280 degrees a second, and then a snap of 1 m. */
static void detouring(double time, vt_feel_sample *sample)
{
    float share = time < 1 ? (float)(1 - cos(2 * pi * time)) / 2 : 0;
    put_on_arm(time, time >= 1.5 ? 300 : 400, sample);
    sample->view.position.z = 1500 * share;
    sample->view.yaw = 90 * share;
    sample->blending = true;
}

TEST(in_a_blend_a_smooth_detour_is_not_a_pop_and_a_snap_is)
{
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        vt_feel_reading pops = measure(detouring, 2, rates[i], 0)[VT_FEEL_POPS];
        assert_int_equal(pops.count, 1);
        assert_near(pops.worst_time, 1.5, 0.02);
    }
}

/* A blend whose own turn slows through the rate of a flick, under a steady swing of 300 degrees a
 * second that it gathers in its first 0.1 s. */
static void whipping(double time, vt_feel_sample *sample)
{
    put_on_arm(time, 400, sample);
    double swing = time < 0.1 ? 1500 * time * time : 300 * time - 15;
    sample->free_view.yaw = (float)remainder(600 * time - 300 * time * time, 360);
    sample->view.yaw = (float)remainder((double)sample->free_view.yaw + swing, 360);
    sample->blending = true;
}

TEST(in_a_blend_a_steady_swing_is_not_a_pop_when_the_blends_own_turn_slows)
{
    assert_int_equal(measure(whipping, 1, 60, 0)[VT_FEEL_POPS].count, 0);
}

static void cutting(double time, vt_feel_sample *sample)
{
    sample->view.position.x = time >= 1 ? 5000 : 0;
    sample->view.yaw = time >= 1 ? 90 : 0;
    sample->cut = time == 1;
}

TEST(a_cut_is_not_motion)
{
    const vt_feel_reading *figures = measure(cutting, 2, 60, 0);
    assert_near(figures[VT_FEEL_PEAK_ACCELERATION].value, 0, 0);
    assert_near(figures[VT_FEEL_PEAK_TURN_RATE].value, 0, 0);
}

/* From 2.5 to 3.5 s the view crosses 50 m to another circle, and loses the subject on the way. */
static void changing_circles(double time, vt_feel_sample *sample)
{
    circling(time, sample);
    sample->view.position.x += (float)(5000 * fmin(fmax(time - 2.5, 0), 1));
    sample->blending = time > 2.5 && time < 3.5;
    sample->has_subject = sample->driven = true;
    vt_vec3 ahead = vt_view_basis(&sample->view).forward;
    float distance = sample->blending ? -300 : 300;
    sample->subject = sample->view.position;
    sample->subject.x += distance * ahead.x;
    sample->subject.y += distance * ahead.y;
}

TEST(a_blend_between_cameras_counts_in_no_figure_of_motion_or_framing)
{
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        const vt_feel_reading *figures = measure(changing_circles, 6, rates[i], 0);
        assert_near(figures[VT_FEEL_PEAK_ACCELERATION].value, 500 * 4, 20);
        assert_near(figures[VT_FEEL_RMS_JERK].value, 500 * 8, 60);
        assert_near(figures[VT_FEEL_OFF_SCREEN].value, 0, 0);
        assert_true(isnan(figures[VT_FEEL_SETTLE_TIME].value));
    }
}

TEST(a_bad_sample_changes_nothing_and_a_reset_forgets_the_good_ones)
{
    vt_feel *meter = vt_feel_create(NULL);
    vt_feel_sample samples[] = {sample_at(1),   sample_at(2), sample_at(2),
                                sample_at(1.5), sample_at(3), {0}};
    for (size_t i = 1; i < VT_COUNT_OF(samples); i++)
        samples[i].view.yaw = 10 * (float)i;
    samples[4].view.position.x = NAN;
    for (size_t i = 0; i < VT_COUNT_OF(samples); i++)
        assert_int_equal(vt_feel_add(meter, &samples[i], NULL),
                         i < 3 ? VT_OK : VT_INVALID_ARGUMENT);
    assert_near(reading_of(meter, VT_FEEL_PEAK_TURN_RATE).value, 10, 1e-5);
    assert_int_equal(vt_feel_read(meter, VT_FEEL_FIGURE_COUNT, &(vt_feel_reading){64}),
                     VT_INVALID_ARGUMENT);
    vt_feel_reset(meter);
    assert_int_equal(vt_feel_add(meter, &samples[0], NULL), VT_OK);
    assert_true(isnan(reading_of(meter, VT_FEEL_PEAK_TURN_RATE).value));
    vt_feel_destroy(meter);
}

/* In metres with Y up: a wall that, once `*context` is set, stands 1 m behind the subject. */
static size_t sweep_sudden_wall(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    sweep_answer answer = {sweep, hits, capacity};
    if (*(const bool *)context)
        offer_box(&answer, 7, (vt_bounds){{-50, -50, 1}, {50, 50, 1.2f}});
    return answer.count;
}

TEST(a_pipeline_in_metres_gives_its_pop_in_centimetres)
{
    bool has_wall = false;
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.axes = VT_Y_UP_RIGHT_HANDED;
    desc.scene = (vt_scene){&has_wall, sweep_sudden_wall};
    vt_pipeline *pipeline = vt_pipeline_create(&desc, NULL);
    vt_feel *meter = vt_feel_create(NULL);
    vt_frame frame;
    vt_frame_init(&frame, sizeof frame);
    frame.dt = 1.0f / 60;
    frame.subject.heading = vt_heading_out(desc.axes, 0);
    vt_result result = {sizeof result};
    for (int count = 1; count <= 60; count++) {
        has_wall = count >= 30;
        assert_int_equal(vt_pipeline_update(pipeline, &frame, &result), VT_OK);
        vt_feel_sample sample = sample_at(0);
        vt_feel_moment moment = {sizeof moment};
        assert_int_equal(vt_feel_sample_pipeline(&sample, pipeline), VT_OK);
        assert_int_equal(vt_feel_add(meter, &sample, &moment), VT_OK);
        assert_int_equal(moment.faults & 1U << VT_FEEL_POPS, count == 30);
    }
    vt_feel_reading pops = reading_of(meter, VT_FEEL_POPS);
    assert_true(result.arm < 1.1f);
    assert_near(pops.worst, 100 * (result.zoom - result.arm), 10);
    assert_near(pops.worst_time, 0.5, 1e-5);
    assert_near(reading_of(meter, VT_FEEL_HIDDEN).value, 0, 0);
    vt_feel_destroy(meter);
    vt_pipeline_destroy(pipeline);
}

TEST(a_fixed_camera_that_a_rule_raises_is_judged_by_whether_it_shows_the_subject)
{
    vt_settings *settings = settings_from("[rail.north]\npoints = 0 500 100\n"
                                          "look_points = 0 900 100\n[rule.north]\nmode = north\n");
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.settings = settings;
    vt_pipeline *pipeline = vt_pipeline_create(&desc, NULL);
    vt_feel *meter = vt_feel_create(NULL);
    vt_frame frame;
    vt_frame_init(&frame, sizeof frame);
    frame.dt = 1.0f / 60;
    for (int count = 1; count <= 300; count++) {
        vt_feel_sample sample = sample_at(0);
        assert_int_equal(vt_pipeline_update(pipeline, &frame, NULL), VT_OK);
        assert_int_equal(vt_feel_sample_pipeline(&sample, pipeline), VT_OK);
        assert_int_equal(vt_feel_add(meter, &sample, NULL), VT_OK);
    }
    assert_near(reading_of(meter, VT_FEEL_OFF_SCREEN).value, 100, 0.5);
    vt_feel_destroy(meter);
    vt_pipeline_destroy(pipeline);
    vt_settings_destroy(settings);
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
        cmocka_unit_test(
            the_eye_is_inside_from_five_centimetres_before_a_wall_to_five_beyond_even_in_a_blend),
        cmocka_unit_test(passing_through_a_wall_between_two_frames_counts_unless_the_view_jumped),
        cmocka_unit_test(
            a_subject_is_crowded_within_eighty_centimetres_or_when_they_fill_a_long_lens),
        cmocka_unit_test(
            a_pop_is_the_eye_outrunning_the_free_view_and_counts_once_at_any_frame_rate),
        cmocka_unit_test(a_sudden_swing_is_a_pop_and_a_flick_or_a_cut_is_not),
        cmocka_unit_test(in_a_blend_a_smooth_detour_is_not_a_pop_and_a_snap_is),
        cmocka_unit_test(in_a_blend_a_steady_swing_is_not_a_pop_when_the_blends_own_turn_slows),
        cmocka_unit_test(a_cut_is_not_motion),
        cmocka_unit_test(a_blend_between_cameras_counts_in_no_figure_of_motion_or_framing),
        cmocka_unit_test(a_bad_sample_changes_nothing_and_a_reset_forgets_the_good_ones),
        cmocka_unit_test(
            a_fixed_camera_that_a_rule_raises_is_judged_by_whether_it_shows_the_subject),
        cmocka_unit_test(a_pipeline_in_metres_gives_its_pop_in_centimetres),
        cmocka_unit_test(flicker_is_a_quick_return_to_the_rig_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
