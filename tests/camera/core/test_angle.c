#include "camera/core/angle.h"
#include "support/support.h"

TEST(every_direction_is_within_the_stated_error_at_any_length)
{
    for (int step = -179999; step < 180000; step += 7) {
        double angle = step * M_PI / 180000;
        double length = pow(10, step % 12);
        float aside = (float)(length * sin(angle));
        float ahead = (float)(length * cos(angle));
        assert_near(vt_angle_of(aside, ahead), step / 1000.0, 3e-5);
    }
}

TEST(the_axes_are_exact_and_straight_behind_is_positive)
{
    assert_near(vt_angle_of(0, 0), 0, 0);
    assert_near(vt_angle_of(0, 2), 0, 0);
    assert_near(vt_angle_of(2, 0), 90, 0);
    assert_near(vt_angle_of(-2, 0), -90, 0);
    assert_near(vt_angle_of(0, -2), 180, 0);
    assert_near(vt_angle_of(-1e-20f, -2), 180, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_direction_is_within_the_stated_error_at_any_length),
        cmocka_unit_test(the_axes_are_exact_and_straight_behind_is_positive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
