/* Looking ahead into a frame, and changing something part of the way through it. */
#include "fixture.h"

TEST(foreseeing_gives_the_view_of_the_update_and_changes_nothing)
{
    fixture s = fixture_open("");
    s.input.look.x = 90;
    assert_vec3_near(vt_rig_foresee(s.camera, &s.input, NULL, 0.1f).position, -400, 0, 150, 0.01);
    assert_vec3_near(vt_rig_view(s.camera).position, 0, -400, 150, 0.01);
    assert_near(report(&s).yaw, 0, 0);
    fixture_close(&s);
}

TEST(the_coming_turn_is_all_of_the_impulses_and_part_of_the_rates)
{
    fixture s = fixture_open("");
    s.input.look.x = 3;
    s.input.mouse.x = 8;
    s.input.stick.x = -0.5f;
    assert_near(vt_rig_coming_turn(s.camera, &s.input, 0.25f), 3 + 2 - 15, 1e-4);
    assert_near(vt_rig_coming_turn(s.camera, &s.input, NAN), 0, 0);
    assert_near(vt_rig_coming_turn(NULL, &s.input, 1), 0, 0);
    fixture_close(&s);
}

TEST(a_rig_switched_within_a_frame_blends_for_the_rest_of_it)
{
    fixture s = fixture_open("[rig.near]\ndistance = 200\n");
    float dt = 0.4f;
    s.input.look.x = 30;
    s.input.subject.velocity.z = 600;
    s.input.subject.position.z = 600 * dt;
    assert_int_equal(vt_rig_update_part(s.camera, &s.input, NULL, &dt, 0.15f), VT_OK);
    assert_near(report(&s).subject.z, 150 + 600 * 0.15, 0.01);
    switch_rig(&s, "near");
    update(&s, dt);
    assert_near(report(&s).distance, 300, 0.01);
    assert_near(report(&s).yaw, 30, 1e-4);
    assert_near(report(&s).lag, 50 * (1 - exp(-12 * 0.4)), 0.01);
    fixture_close(&s);
}

TEST(a_refused_part_leaves_the_whole_frame)
{
    fixture s = fixture_open("");
    float dt = 0.1f;
    assert_int_equal(vt_rig_update_part(s.camera, &s.input, NULL, &dt, -1), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_rig_update_part(s.camera, &s.input, NULL, NULL, 0), VT_INVALID_ARGUMENT);
    s.input.subject.position.x = NAN;
    assert_int_equal(vt_rig_update_part(s.camera, &s.input, NULL, &dt, 0.05f), VT_INVALID_SUBJECT);
    assert_near(dt, 0.1f, 0);
    fixture_close(&s);
}

/* From rest at 1000 cm/s^2, with a framing subject that moves at 400 cm/s. */
TEST(a_part_sees_the_subjects_as_they_were_at_its_instant)
{
    fixture s = fixture_open("");
    s.input.has_framing_subject = true;
    s.input.framing_point = (vt_vec3){0, 500, 150};
    update(&s, 0.1f);
    float dt = 1;
    s.input.subject.position.y = 500;
    s.input.subject.velocity.y = 1000;
    s.input.framing_point.y = 900;
    assert_int_equal(vt_rig_update_part(s.camera, &s.input, NULL, &dt, 0.5f), VT_OK);
    assert_near(report(&s).drivers[VT_DRIVER_SPEED], 500, 0.01);
    assert_near(report(&s).drivers[VT_DRIVER_LOCK_DISTANCE], 700 - 125, 0.01);
    fixture_close(&s);
}

TEST(a_teleport_belongs_to_the_first_part)
{
    fixture s = fixture_open("");
    float dt = 0.1f;
    teleport(&s, 0, 100, 0);
    assert_int_equal(vt_rig_update_part(s.camera, &s.input, NULL, &dt, 0.05f), VT_OK);
    assert_near(report(&s).subject.y, 100, 1e-3);
    teleport(&s, 0, 200, 0);
    assert_int_equal(vt_rig_update_part(s.camera, &s.input, NULL, &dt, 0.02f), VT_OK);
    assert_false(s.input.subject.teleported);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(foreseeing_gives_the_view_of_the_update_and_changes_nothing),
        cmocka_unit_test(the_coming_turn_is_all_of_the_impulses_and_part_of_the_rates),
        cmocka_unit_test(a_rig_switched_within_a_frame_blends_for_the_rest_of_it),
        cmocka_unit_test(a_refused_part_leaves_the_whole_frame),
        cmocka_unit_test(a_part_sees_the_subjects_as_they_were_at_its_instant),
        cmocka_unit_test(a_teleport_belongs_to_the_first_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
