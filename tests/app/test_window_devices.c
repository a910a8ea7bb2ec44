/* Gamepads (SDL's virtual ones), fingers, and who gets them in split screen. */
#include "desktop.h"

#include <math.h>

static SDL_Joystick *plug_in_pad(void)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *stick = SDL_JoystickOpen(index);
    assert_non_null(stick);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    pass_time(3 * FRAME_SECONDS);
    return stick;
}

static void unplug_pad(SDL_Joystick *stick)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(stick))
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
    SDL_JoystickClose(stick);
    pass_time(2 * FRAME_SECONDS);
}

static void push_forward(SDL_Joystick *stick)
{
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
}

static void press(SDL_Joystick *stick, SDL_GameControllerButton button)
{
    SDL_JoystickSetVirtualButton(stick, button, SDL_PRESSED);
    pass_time(2 * FRAME_SECONDS);
    SDL_JoystickSetVirtualButton(stick, button, SDL_RELEASED);
    pass_time(2 * FRAME_SECONDS);
}

static void open_flat(const char *players)
{
    open_window("play", "--map", "flat", "--set", "topdown.movement=immediate", "--players",
                players);
}

TEST(a_pad_unplugged_while_held_lets_go_and_works_when_back)
{
    open_flat("1");
    SDL_Joystick *stick = plug_in_pad();
    push_forward(stick);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, SDL_PRESSED);
    AWAIT(player_one().output->pivot.y > 100);
    assert_near(player_one().devices->levels[INPUT_LEFT_STICK_Y], 1, 0);

    unplug_pad(stick);
    vt_vec3 rest = player_one().output->pivot;
    pass_time(0.5);
    assert_vec3_near(player_one().output->pivot, 0, rest.y, rest.z, 0.01);

    stick = plug_in_pad();
    push_forward(stick);
    AWAIT(player_one().output->pivot.y > rest.y + 100);
    unplug_pad(stick);
}

static void await_travel_of_followed_body(void)
{
    const world *level = game_get_report(shown_game()).world;
    char name[VT_NAME_SIZE];
    vt_text_copy(name, sizeof name, world_name(level, player_one().followed));
    vt_vec3 start = body_named(name)->pose.position;
    AWAIT(hypotf(body_named(name)->pose.position.x - start.x,
                 body_named(name)->pose.position.y - start.y) > 150);
}

TEST(a_pad_plays_every_mode_and_the_menu)
{
    open_window("play");
    SDL_Joystick *stick = plug_in_pad();
    push_forward(stick);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    for (play_mode mode = MODE_CHASE; mode <= MODE_HERO; mode++) {
        press(stick, SDL_CONTROLLER_BUTTON_BACK);
        assert_int_equal(player_one().mode, mode);
        await_travel_of_followed_body();
    }
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, 0);
    press(stick, SDL_CONTROLLER_BUTTON_START);
    assert_true(ui_state_of(session.ui).menu_open);
    press(stick, SDL_CONTROLLER_BUTTON_A);
    assert_false(ui_state_of(session.ui).menu_open);
    unplug_pad(stick);
}

TEST(the_first_pad_is_the_second_players_and_the_next_the_firsts)
{
    open_flat("2");
    SDL_Joystick *first = plug_in_pad();
    push_forward(first);
    AWAIT(player_two().output->pivot.y > 100);
    assert_vec3_near(player_one().output->pivot, 0, 0, 0, 0.01);

    click_at((vt_vec2){750, 300}, "1");
    xdo("keydown", "d");
    xdo("keyup", "d");
    assert_true(player_one().output->pivot.x > 10);
    assert_near(player_two().output->pivot.x, 0, 0.01);

    SDL_Joystick *second = plug_in_pad();
    push_forward(second);
    AWAIT(player_one().output->pivot.y > 100);
    unplug_pad(second);
    unplug_pad(first);
}

TEST(with_no_pads_a_click_takes_the_keyboard_to_that_half)
{
    open_flat("2");
    xdo("keydown", "w");
    click_at((vt_vec2){750, 300}, "1");
    float reached = player_one().output->pivot.y;
    xdo("keyup", "w", "keydown", "d");
    xdo("keyup", "d");
    assert_true(player_two().output->pivot.x > 10);
    assert_vec3_near(player_one().output->pivot, 0, reached, 0, 0.01);
}

/* Two fingers, either side of the window's middle. */
static void touch_both(Uint32 type, vt_vec2 reach)
{
    touch(type, 5000000001, (vt_vec2){500 - reach.x, 320 - reach.y});
    touch(type, 5000000002, (vt_vec2){500 + reach.x, 320 + reach.y});
    pass_time(FRAME_SECONDS);
}

static void swipe(vt_vec2 from, vt_vec2 to)
{
    touch(SDL_FINGERDOWN, 9, from);
    for (int step = 1; step <= 5; step++) {
        float share = (float)step / 5;
        pass_time(FRAME_SECONDS);
        touch(SDL_FINGERMOTION, 9,
              (vt_vec2){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share});
    }
    pass_time(FRAME_SECONDS);
    touch(SDL_FINGERUP, 9, to);
    pass_time(FRAME_SECONDS);
}

/* With the mouse events that a system makes from it. */
static void tap(vt_vec2 at)
{
    for (int down = 1; down >= 0; down--) {
        SDL_Event echo = {.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                     .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT,
                                     .state = (Uint8)down, .x = (int)at.x, .y = (int)at.y}};
        touch(down ? SDL_FINGERDOWN : SDL_FINGERUP, 3, at);
        assert_int_equal(SDL_PushEvent(&echo), 1);
        pass_time(FRAME_SECONDS);
    }
}

TEST(fingers_pan_rotate_and_pinch)
{
    open_flat("1");
    swipe((vt_vec2){450, 300}, (vt_vec2){300, 300});
    assert_true(player_one().output->pivot.x > 50);
    float yaw = player_one().output->view.yaw;
    swipe((vt_vec2){600, 300}, (vt_vec2){750, 300});
    assert_true(fabsf(player_one().output->view.yaw - yaw) > 5);

    float zoom = player_one().output->zoom;
    touch_both(SDL_FINGERDOWN, (vt_vec2){50, 0});
    touch_both(SDL_FINGERMOTION, (vt_vec2){75, 0});
    touch_both(SDL_FINGERMOTION, (vt_vec2){100, 0});
    touch_both(SDL_FINGERUP, (vt_vec2){100, 0});
    AWAIT(player_one().output->zoom < zoom * 0.9f);
    assert_int_equal(player_one().devices->finger_count, 0);
}

TEST(a_tap_and_its_mouse_events_act_once)
{
    open_flat("1");
    apply_line("spawn unit ann 0 0");
    tap(centre_of(widget("p1/control/Sound")));
    assert_true(game_get_report(shown_game()).muted);

    tap(body_on_screen("ann"));
    assert_int_equal(player_one().selected_count, 1);
    tap(place_on_screen((vt_vec3){300, 200, 0}));
    assert_int_equal(player_one().selected_count, 1);
    AWAIT(body_named("ann")->pose.position.x > 250);
}

TEST(a_finger_stays_with_the_half_that_it_landed_in)
{
    open_flat("2");
    swipe((vt_vec2){700, 400}, (vt_vec2){400, 400});
    assert_true(player_two().output->pivot.x > 50);
    assert_vec3_near(player_one().output->pivot, 0, 0, 0, 0.01);
}

TEST(a_stick_does_nothing_without_the_focus_and_acts_once_it_is_back)
{
    open_flat("1");
    SDL_Joystick *stick = plug_in_pad();
    push_forward(stick);
    AWAIT(player_one().output->pivot.y > 100);
    lose_focus();
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN * 3 / 4);
    pass_time(0.5);
    assert_near(player_one().devices->levels[INPUT_LEFT_STICK_Y], 0, 0);

    const char *const *focus_game = WORDS("xdotool", "search", "--name", "Vantage", "windowfocus");
    assert_int_equal(process_run(focus_game).status, 0);
    AWAIT(player_one().devices->levels[INPUT_LEFT_STICK_Y] > 0);
    assert_near(player_one().devices->levels[INPUT_LEFT_STICK_Y], 0.75, 0.001);
    unplug_pad(stick);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_pad_unplugged_while_held_lets_go_and_works_when_back),
        window_test(a_pad_plays_every_mode_and_the_menu),
        window_test(the_first_pad_is_the_second_players_and_the_next_the_firsts),
        window_test(with_no_pads_a_click_takes_the_keyboard_to_that_half),
        window_test(fingers_pan_rotate_and_pinch),
        window_test(a_tap_and_its_mouse_events_act_once),
        window_test(a_finger_stays_with_the_half_that_it_landed_in),
        window_test(a_stick_does_nothing_without_the_focus_and_acts_once_it_is_back),
    };
    return run_window_tests(tests);
}
