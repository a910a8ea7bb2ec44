#include "audio/hearing.h"

#include "support/support.h"

static ear_gains heard_from_origin(float yaw, vt_vec3 source)
{
    return hearing_gains(&(vt_view){.yaw = yaw, .fov = 60.0f}, (vt_vec3){0}, source);
}

TEST(a_near_sound_straight_ahead_is_full_and_even)
{
    ear_gains gains = heard_from_origin(0.0f, (vt_vec3){0, 300, 0});
    assert_near(gains.left, gains.right, 1e-5);
    assert_near(hearing_loudness(gains), 1.0, 1e-5);
}

TEST(the_side_follows_the_view_and_keeps_the_loudness)
{
    ear_gains facing_north = heard_from_origin(0.0f, (vt_vec3){300, 0, 0});
    ear_gains facing_south = heard_from_origin(180.0f, (vt_vec3){300, 0, 0});
    assert_true(facing_north.right > 4.0f * facing_north.left);
    assert_near(facing_south.left, facing_north.right, 1e-5);
    assert_near(hearing_loudness(facing_north), 1.0, 1e-5);
}

TEST(twice_as_far_is_half_as_loud_and_very_far_is_silent)
{
    float near = hearing_loudness(heard_from_origin(0.0f, (vt_vec3){0, 1000, 0}));
    assert_near(hearing_loudness(heard_from_origin(0.0f, (vt_vec3){0, 2000, 0})), near / 2, 1e-5);
    assert_near(hearing_loudness(heard_from_origin(0.0f, (vt_vec3){0, 10000, 0})), 0.0, 0.0);
}

TEST(a_distant_eye_hears_what_it_looks_at_and_not_what_is_beside_it)
{
    /* At 90 degrees the picture spans 32000 cm, so the range is 16 times the least. */
    vt_view view = {.position = {0, -16000, 0}, .fov = 90.0f};
    assert_near(hearing_loudness(hearing_gains(&view, (vt_vec3){0}, (vt_vec3){0})), 0.5, 1e-5);
    assert_near(hearing_loudness(hearing_gains(&view, (vt_vec3){0}, view.position)), 0.25, 1e-5);
}

TEST(an_orthographic_view_hears_by_its_width_and_not_its_eye)
{
    vt_view view = {.position = {0, 0, 50000}, .pitch = -90.0f, .ortho_width = 2000.0f};
    assert_near(hearing_loudness(hearing_gains(&view, (vt_vec3){0}, (vt_vec3){0})), 1.0, 1e-5);
    view.ortho_width = 32000.0f * 16 / 9;
    assert_near(hearing_loudness(hearing_gains(&view, (vt_vec3){0}, (vt_vec3){0})), 0.5, 1e-5);
}

TEST(a_sound_at_the_ear_is_even)
{
    ear_gains gains = heard_from_origin(0.0f, (vt_vec3){0});
    assert_near(gains.left, gains.right, 1e-5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_near_sound_straight_ahead_is_full_and_even),
        cmocka_unit_test(the_side_follows_the_view_and_keeps_the_loudness),
        cmocka_unit_test(twice_as_far_is_half_as_loud_and_very_far_is_silent),
        cmocka_unit_test(a_distant_eye_hears_what_it_looks_at_and_not_what_is_beside_it),
        cmocka_unit_test(an_orthographic_view_hears_by_its_width_and_not_its_eye),
        cmocka_unit_test(a_sound_at_the_ear_is_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
