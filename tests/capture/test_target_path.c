/* Other engines' logs, against a camera whose path is known in closed form. */
#include "capture/target_path.h"
#include "support/support.h"

#include <math.h>

static target_path target;
static vt_buffer notes;
static vt_error error;

static bool load(const char *text, vt_axes axes, double start)
{
    scratch_path file = scratch_file("log.csv", text);
    vt_buffer_free(&notes);
    return target_path_load(&target, &(target_setup){file.text, axes, start, 2, 2}, &notes, &error);
}

/* It moves east at 1 m/s, and turns right at 40 degrees a second through the seam at 180. */
static vt_view view_at(double time)
{
    return (vt_view){{(float)(100 * time), 200, 300},
                     (float)remainder(170 + 40 * time, 360),
                     .pitch = -10,
                     .roll = 5,
                     .fov = 90};
}

/* The largest gap from that camera, filmed at 7 frames a second, in cm. */
static double worst_gap(void)
{
    static float gaps[TARGET_MAX_SAMPLES * TARGET_CELLS];
    gap_meter meter = {&target, gaps};
    for (int frame = 0; frame <= 14; frame++) {
        vt_view view = view_at(frame / 7.0);
        gap_meter_add(&meter, frame / 7.0, &view, false);
    }
    assert_int_equal(meter.filled, target.count);
    double worst = 0;
    for (size_t i = 0; i < target.count * TARGET_CELLS; i++)
        worst = fmax(worst, fabs((double)gaps[i]));
    return worst;
}

TEST(each_engine_s_log_of_the_same_camera_matches_it)
{
    static const struct {
        vt_axes axes;
        double start;
        const char *text;
    } logs[] = {
        {VT_LIBRARY_AXES, 0,
         "t,x,y,z,yaw,pitch,roll,fov\n0.25,25,200,300,180,-10,5,90\n2,200,200,300,-110,-10,5,90\n"},
        {VT_LIBRARY_AXES, 0,
         "Time (ms);Cam X [m];Heading (rad)\n250;0,25;3,14159265\n1500;1,5;4,01425728\n"},
        {VT_Y_UP_LEFT_HANDED, 30,
         "time,transform.position.x,transform.position.y,transform.position.z,eulerAngles.x,"
         "eulerAngles.y,eulerAngles.z,fieldOfView\n"
         "30.25,0.25,3,2,10,180,355,90\n31,1,3,2,10,210,355,90\n"},
        {VT_Y_UP_RIGHT_HANDED, 0,
         "t,pos_x,pos_y,pos_z,rotation_degrees.x,rotation_degrees.y,rotation_degrees.z\n"
         "0,0,3,-2,-10,-170,-5\n1,1,3,-2,-10,150,-5\n"},
        /* At an aspect of 2, 90 degrees high is 2 atan 2 wide. */
        {VT_Z_UP_LEFT_HANDED, 0,
         "Seconds\tLocation.X\tLocation.Y\tLocation.Z\tPitch\tYaw\tRoll\tFOV\n"
         "0\t200\t0\t300\t-10\t170\t5\t126.8699\n1\t200\t100\t300\t-10\t-150\t5\t126.8699\n"},
    };
    for (size_t i = 0; i < VT_COUNT_OF(logs); i++) {
        assert_true(load(logs[i].text, logs[i].axes, logs[i].start));
        assert_string_equal(vt_buffer_text(&notes), "");
        assert_int_equal(target.count, 2);
        assert_near(worst_gap(), 0, 0.01);
    }
}

TEST(a_degree_counts_as_ten_centimetres)
{
    assert_true(load("t,z,pitch\n0,304,-10\n1,300,-13\n", VT_LIBRARY_AXES, 0));
    assert_near(worst_gap(), 30, 1e-3);
}

TEST(a_long_log_is_thinned_over_its_whole_length)
{
    vt_buffer text = {0};
    vt_buffer_add(&text, "time_ms,x_mm\n");
    for (int i = 0; i <= 20000; i++)
        vt_buffer_printf(&text, "%de-1,%de-1\n", i, i);
    assert_true(load(text.text, VT_LIBRARY_AXES, 0));
    vt_buffer_free(&text);
    assert_in_range(target.count, TARGET_MAX_SAMPLES / 2, TARGET_MAX_SAMPLES);
    assert_near(target.samples[target.count - 1].time, 2, 0.002);
    assert_near(worst_gap(), 0, 0.01);
}

TEST(what_is_left_out_gets_a_note)
{
    assert_true(load("t,player,x,rot_w,arm\n0,1,0,1,?\n0,2,9,1,\n1,1,100,1,\n5,1,0,1,\n",
                     VT_LIBRARY_AXES, 0));
    assert_near(worst_gap(), 0, 0.01);
    assert_contains(notes.text, "these columns are not used: rot_w\n");
    assert_contains(notes.text, "only 2 of its 3 rows");
}

TEST(a_log_that_cannot_be_used_says_why)
{
    static const char *const cases[][2] = {
        {"frame,x\n0,0\n", "log.csv:1: this is not a trace"},
        {"t,x\n", "no rows"},
        {"t,x\n0,0\n1,1\n0.5,2\n", "log.csv:4: the time goes back from 1.000 to 0.500"},
        {"t,x\n0,0\n1,NaN\n", "log.csv:3: x: "},
        {"t,x\n0,0\n1,1e30\n", "log.csv:3: x is too large"},
        {"t,x\n60,0\n61,1\n", "--match-start"},
        {"t,x,pos_x\n0,0,0\n", "two columns are called 'x'"},
    };
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        assert_false(load(cases[i][0], VT_LIBRARY_AXES, 0));
        assert_contains(error.message, cases[i][1]);
    }
    vt_buffer_free(&notes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_engine_s_log_of_the_same_camera_matches_it),
        cmocka_unit_test(a_degree_counts_as_ten_centimetres),
        cmocka_unit_test(a_long_log_is_thinned_over_its_whole_length),
        cmocka_unit_test(what_is_left_out_gets_a_note),
        cmocka_unit_test(a_log_that_cannot_be_used_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
