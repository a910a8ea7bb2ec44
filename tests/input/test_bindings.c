#include "input/bindings.h"
#include "support/support.h"

#include <stdio.h>

static const unsigned topdown =
    CONTEXT_BIT(CONTEXT_TOPDOWN) | CONTEXT_BIT(CONTEXT_UNITS) | CONTEXT_BIT(CONTEXT_TOUCHPAD);

typedef struct controller {
    binding_set set;
    devices held;
} controller;

/* With the default bindings, and one changed if `key` is not NULL. */
static controller controller_with(const char *key, const char *value)
{
    controller made = {0};
    vt_settings *settings = vt_settings_create_empty();
    assert_int_equal(bindings_register(settings), VT_OK);
    assert_int_equal(vt_settings_register(settings, &input_table), VT_OK);
    if (key)
        assert_int_equal(vt_settings_set(settings, key, value, NULL), VT_OK);
    bindings_gather(&made.set, settings);
    made.held.zones = *(const dead_zones *)vt_settings_values(settings, "input");
    vt_settings_destroy(settings);
    return made;
}

/* What the line's first change fires. */
static action_values send(controller *at, const char *line)
{
    static command_storage storage;
    command cmd;
    assert_true(command_parse(vt_span_of(line), &cmd, &storage, NULL));
    input_changes changes = devices_apply(&at->held, &cmd);
    return bindings_fire(&at->set, topdown, &at->held, changes.items[0]);
}

static float level(const controller *at, action which)
{
    return bindings_levels(&at->set, topdown, &at->held).of[which];
}

TEST(the_top_down_context_has_21_bindings_on_ten_actions)
{
    controller at = controller_with(NULL, NULL);
    int bindings = 0;
    int actions = 0;
    for (size_t i = 0; i < at.set.count; i++)
        bindings += at.set.items[i].context == CONTEXT_TOPDOWN;
    for (action which = 0; which < ACTION_COUNT; which++)
        actions += bindings_label(CONTEXT_TOPDOWN, which) != NULL;
    assert_int_equal(bindings, 21);
    assert_int_equal(actions, 10);
}

TEST(each_held_binding_drives_its_action_the_right_way)
{
    const struct {
        const char *line;
        action which;
        float level;
    } cases[] = {
        {"key W down", ACTION_FORWARD, 1},
        {"key S down", ACTION_FORWARD, -1},
        {"stick left 0 1", ACTION_FORWARD, 1},
        {"key D down", ACTION_RIGHT, 1},
        {"key A down", ACTION_RIGHT, -1},
        {"stick left -1 0", ACTION_RIGHT, -1},
        {"key X down", ACTION_VERTICAL, 1},
        {"key Z down", ACTION_VERTICAL, -1},
        {"pad rightshoulder down", ACTION_VERTICAL, 1},
        {"pad leftshoulder down", ACTION_VERTICAL, -1},
        {"key E down", ACTION_YAW_RATE, 1},
        {"key Q down", ACTION_YAW_RATE, -1},
        {"stick right 1 0", ACTION_YAW_RATE, 1},
        {"stick right 0 1", ACTION_PITCH_RATE, 1},
        {"trigger right 0.12", ACTION_ZOOM_RATE, 0},
        {"trigger right 0.121", ACTION_ZOOM_RATE, 0.121f},
        {"trigger left 1", ACTION_ZOOM_RATE, -1},
        {"key T down", ACTION_CYCLE_TRACKING, 1},
        {"pad y down", ACTION_CYCLE_TRACKING, 1},
        {"key = down", ACTION_ZOOM_RATE, 1},
        {"key - down", ACTION_ZOOM_RATE, -1},
        {"key PageUp down", ACTION_PITCH_RATE, 1},
        {"key RightShift down", ACTION_ADD_TO_SELECTION, 1},
    };
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        controller at = controller_with(NULL, NULL);
        send(&at, cases[i].line);
        assert_near(level(&at, cases[i].which), cases[i].level, 1e-6);
    }
}

TEST(a_stick_starts_from_nothing_at_the_edge_of_its_dead_zone)
{
    controller at = controller_with(NULL, NULL);
    send(&at, "stick left 0.18 -0.59");
    assert_near(level(&at, ACTION_RIGHT), 0, 0);
    assert_near(level(&at, ACTION_FORWARD), -0.5, 1e-6);
}

TEST(the_mouse_turns_only_with_its_modifier)
{
    controller at = controller_with(NULL, NULL);
    assert_near(send(&at, "mouse 8 0").of[ACTION_YAW], 0, 0);
    send(&at, "button middle down");
    assert_near(send(&at, "mouse 8 0").of[ACTION_YAW], 8, 0);
}

TEST(entering_the_window_or_leaving_the_hud_is_no_motion)
{
    controller at = controller_with(NULL, NULL);
    send(&at, "button middle down");
    assert_near(send(&at, "pointer 500 0").of[ACTION_YAW], 0, 0);
    assert_near(send(&at, "pointer 510 0").of[ACTION_YAW], 10, 0);
    assert_near(send(&at, "pointer hud 20 0").of[ACTION_YAW], 0, 0);
    assert_near(send(&at, "pointer 600 0").of[ACTION_YAW], 0, 0);
}

TEST(a_chord_takes_the_key_from_its_plain_binding)
{
    controller at = controller_with(NULL, NULL);
    send(&at, "key RightCtrl down");
    action_values fired = send(&at, "key F5 down");
    assert_near(fired.of[ACTION_SAVE_1], 1, 0);
    assert_near(fired.of[ACTION_RECALL_1], 0, 0);
    assert_near(send(&at, "key F5 down").of[ACTION_SAVE_1], 0, 0); /* a repeat */
}

TEST(the_higher_context_takes_a_shared_input)
{
    controller at = controller_with("bind.touchpad.zoom_rate", "W");
    send(&at, "key W down");
    assert_near(level(&at, ACTION_ZOOM_RATE), 1, 0);
    assert_near(level(&at, ACTION_FORWARD), 0, 0);

    at.set.priorities[CONTEXT_TOPDOWN] = at.set.priorities[CONTEXT_TOUCHPAD] + 1;
    assert_near(level(&at, ACTION_ZOOM_RATE), 0, 0);
    assert_near(level(&at, ACTION_FORWARD), 1, 0);
}

TEST(every_action_of_every_context_can_be_rebound)
{
    vt_settings *settings = vt_settings_create_empty();
    assert_int_equal(bindings_register(settings), VT_OK);
    for (binding_context context = 0; context < CONTEXT_COUNT; context++) {
        const vt_table *table = vt_settings_table_at(settings, context);
        for (size_t row = 1; row < table->row_count; row++) {
            char key[VT_KEY_SIZE];
            snprintf(key, sizeof key, "%s.%s", table->section, table->rows[row].key);
            controller at = controller_with(key, "F24");
            send(&at, "key F24 down");
            action_values levels = bindings_levels(&at.set, CONTEXT_BIT(context), &at.held);
            action which = 0;
            while (which < ACTION_COUNT && levels.of[which] == 0)
                which++;
            assert_true(which < ACTION_COUNT);
            assert_string_equal(bindings_label(context, which), table->rows[row].label);
        }
    }
    vt_settings_destroy(settings);
}

TEST(a_bad_binding_is_refused_with_the_nearest_name)
{
    vt_settings *settings = vt_settings_create_empty();
    vt_error error;
    assert_int_equal(bindings_register(settings), VT_OK);
    assert_int_not_equal(vt_settings_set(settings, "bind.car.forward", "W, -Dwon", &error), VT_OK);
    assert_contains(error.message, "did you mean 'Down'?");
    assert_int_not_equal(vt_settings_set(settings, "bind.car.forward", "Wheel+W", &error), VT_OK);
    assert_contains(error.message, "cannot be held");
    vt_settings_destroy(settings);
}

TEST(a_pad_within_its_dead_zones_presses_nothing_and_is_not_in_use)
{
    controller at = controller_with("input.stick_dead_zone", "0.6");
    send(&at, "window blur");
    send(&at, "trigger left 0.118");
    assert_near(send(&at, "stick left 0.6 0").of[ACTION_RIGHT], 0, 0);
    assert_false(at.held.using_pad);
    assert_near(send(&at, "stick left 0.7 0").of[ACTION_RIGHT], 1, 0);
    assert_near(level(&at, ACTION_RIGHT), 0.25, 1e-6);
    assert_true(at.held.using_pad);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_top_down_context_has_21_bindings_on_ten_actions),
        cmocka_unit_test(each_held_binding_drives_its_action_the_right_way),
        cmocka_unit_test(a_stick_starts_from_nothing_at_the_edge_of_its_dead_zone),
        cmocka_unit_test(the_mouse_turns_only_with_its_modifier),
        cmocka_unit_test(entering_the_window_or_leaving_the_hud_is_no_motion),
        cmocka_unit_test(a_chord_takes_the_key_from_its_plain_binding),
        cmocka_unit_test(the_higher_context_takes_a_shared_input),
        cmocka_unit_test(every_action_of_every_context_can_be_rebound),
        cmocka_unit_test(a_bad_binding_is_refused_with_the_nearest_name),
        cmocka_unit_test(a_pad_within_its_dead_zones_presses_nothing_and_is_not_in_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
