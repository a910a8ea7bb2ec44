/* A rig that inherits another's values and shifts. */
#include "fixture.h"

/* The child comes first, and gives a `fov` that is the table's default. */
static const char family[] =
    "[rig.child]\nfov = 55\ninherits = Base\n[rig.child.shift.kick]\nfov = 3\n"
    "[rig.base]\ndistance = 250\nfov = 70\n[rig.base.shift.look_up]\namount = 0 9\n"
    "[rig.base.shift.kick]\ndriver = speed\nfov = 8\n[rig.base.shift.aim]\nroll = 2\n"
    "[rig.grandchild]\ninherits = child\n";

static vt_rig_setup gathered(const vt_settings *settings, const char *name)
{
    vt_rig_setup setup;
    assert_int_equal(vt_rig_setup_gather(&setup, settings, name, NULL), VT_OK);
    return setup;
}

static void change(void *settings, const char *key, const char *before, const char *after)
{
    (void)before;
    vt_error error;
    if (vt_settings_set(settings, key, after, &error) != VT_OK)
        fail_msg("%s", error.message);
}

TEST(a_rig_takes_what_it_does_not_give)
{
    vt_settings *settings = settings_from(family);
    vt_rig_setup rig = gathered(settings, "grandchild");
    assert_near(rig.settings.distance, 250, 0);
    assert_near(rig.settings.fov, 55, 0);
    assert_int_equal(rig.shift_count, 6);
    assert_near(rig.shifts[0].settings.amount.y, 9, 0);
    assert_int_equal(rig.shifts[4].settings.driver, VT_DRIVER_SPEED);
    assert_near(rig.shifts[4].settings.fov, 3, 0);
    assert_string_equal(rig.shifts[5].name, "aim");
    vt_settings_destroy(settings);
}

TEST(it_follows_changes_and_can_take_a_value_back)
{
    vt_settings *settings = settings_from(family);
    change(settings, "rig.base.distance", NULL, "300");
    change(settings, "rig.child.fov", NULL, "inherit");
    change(settings, "rig.base.shift.aim.removed", NULL, "on");
    vt_rig_setup rig = gathered(settings, "grandchild");
    assert_near(rig.settings.distance, 300, 0);
    assert_near(rig.settings.fov, 70, 0);
    assert_int_equal(rig.shift_count, 5);

    change(settings, "rig.child.inherits", NULL, "");
    rig = gathered(settings, "grandchild");
    assert_near(rig.settings.distance, 400, 0);
    assert_near(rig.shifts[0].settings.amount.y, 0, 0);
    vt_settings_destroy(settings);
}

TEST(a_loop_is_refused_with_its_line)
{
    vt_settings *settings = settings_from(family);
    vt_error error;
    scratch_path path = scratch_file("loop.ini", "[rig.base]\ninherits = grandchild\n");
    assert_int_equal(vt_settings_load(settings, path.text, &error), VT_INVALID_SETTINGS);
    assert_contains(error.message, "loop.ini:2: rig.base.inherits: ");
    assert_contains(error.message, "base > grandchild > child > Base");
    assert_int_equal(vt_settings_set(settings, "rig.new.inherits", "new", NULL),
                     VT_INVALID_SETTINGS);
    assert_null(vt_settings_values(settings, "rig.new"));
    vt_settings_destroy(settings);
}

TEST(a_missing_parent_is_named)
{
    vt_settings *settings = settings_from(family);
    change(settings, "rig.base.removed", NULL, "on");
    vt_rig_setup setup;
    vt_error error;
    assert_int_equal(vt_rig_setup_gather(&setup, settings, "grandchild", &error),
                     VT_INVALID_SETTINGS);
    assert_contains(error.message, "rig.child.inherits: there is no rig named 'Base'");
    vt_settings_destroy(settings);
}

TEST(renaming_and_duplicating_keep_the_family_together)
{
    vt_settings *settings = settings_from(family);
    assert_int_equal(vt_settings_rename(settings, "rig.base", "rig.root", NULL), VT_OK);
    assert_int_equal(
        vt_settings_rename(settings, "rig.child.shift.kick", "rig.child.shift.own", NULL), VT_OK);
    assert_int_equal(vt_settings_duplicate(settings, "rig.child", "rig.twin", NULL), VT_OK);
    change(settings, "rig.root.distance", NULL, "300");
    vt_rig_setup twin = gathered(settings, "twin");
    assert_near(twin.settings.distance, 300, 0);
    assert_near(twin.settings.fov, 55, 0);
    assert_string_equal(twin.shifts[4].name, "own");
    assert_int_equal(twin.shifts[4].settings.driver, VT_DRIVER_SPEED);
    vt_settings_destroy(settings);
}

static void assert_alike(const vt_settings *a, const vt_settings *b)
{
    assert_int_equal(vt_settings_diff(a, b, NULL, NULL), 0);
    for (size_t i = 0; i < vt_settings_count(a); i++) {
        vt_section section = vt_settings_at(a, i);
        for (size_t row = 0; row < section.table->row_count; row++)
            assert_true(vt_setting_equal(&section.table->rows[row], section.values,
                                         vt_settings_values(b, section.name)));
    }
}

TEST(saving_and_differences_keep_what_is_given_apart_from_what_is_inherited)
{
    const char *const texts[] = {
        "", family, "[rig.child]\ndistance = 250\n[rig.base]\ninherits = child",
        "[rig.child]\ninherits = base\ndistance = 250\n[rig.base]\ndistance = 250",
        "[rig.child]\nfov = 60"};
    for (size_t i = 0; i < 25; i++) {
        vt_settings *from = settings_from(texts[i / 5]);
        vt_settings *to = settings_from(texts[i % 5]);
        vt_settings *changed = vt_settings_clone(from);
        vt_settings_diff(from, to, change, changed);
        assert_alike(to, changed);

        vt_preset *preset = vt_preset_create("saved.ini");
        vt_error error;
        assert_int_equal(vt_settings_store(to, from, preset, NULL), VT_OK);
        if (vt_settings_apply(from, preset, &error) != VT_OK)
            fail_msg("%s", error.message);
        assert_alike(to, from);
        vt_preset_destroy(preset);
        vt_settings_destroy(changed);
        vt_settings_destroy(to);
        vt_settings_destroy(from);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rig_takes_what_it_does_not_give),
        cmocka_unit_test(it_follows_changes_and_can_take_a_value_back),
        cmocka_unit_test(a_loop_is_refused_with_its_line),
        cmocka_unit_test(a_missing_parent_is_named),
        cmocka_unit_test(renaming_and_duplicating_keep_the_family_together),
        cmocka_unit_test(saving_and_differences_keep_what_is_given_apart_from_what_is_inherited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
