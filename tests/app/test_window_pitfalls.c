/* Faults that other cameras shipped, as far as they lie between the window and the game. */
#include "desktop.h"

static vt_vec3 pivot(void)
{
    return player_one().output->pivot;
}

static void check_stands_still(void)
{
    vt_vec3 before = pivot();
    float yaw = player_one().output->view.yaw;
    pass_time(0.5);
    assert_vec3_near(pivot(), before.x, before.y, before.z, 0.01);
    assert_near(player_one().output->view.yaw, yaw, 0.001);
}

static void open_flat(const char *assignment)
{
    open_window("play", "--map", "flat", "--set", "topdown.movement=immediate", "--set",
                assignment);
}

TEST(a_stall_of_five_seconds_is_caught_up_by_a_quarter_of_one)
{
    open_window("play");
    int64_t before = game_get_report(shown_game()).ticks;
    app_frame(&session, 5);
    assert_int_equal(game_get_report(shown_game()).ticks - before, GAME_TICKS_PER_SECOND / 4);
}

TEST(scrolling_stops_when_the_pointer_leaves)
{
    open_flat("topdown.edge_scroll=on");
    point_at((vt_vec2){WINDOW_WIDTH - 2, 300});
    AWAIT(pivot().x > 100);
    point_at((vt_vec2){WINDOW_WIDTH + 40, 300});
    assert_false(player_one().devices->pointer_inside);
    check_stands_still();
}

TEST(losing_the_focus_releases_keys_and_buttons)
{
    open_flat("topdown.edge_scroll=off");
    xdo("keydown", "w", "keydown", "e", "mousedown", "2");
    AWAIT(pivot().y > 100);
    lose_focus();
    check_stands_still();
    assert_near(player_one().devices->levels[INPUT_MOUSE_BUTTON + MOUSE_MIDDLE], 0, 0);
    process_run(WORDS("xdotool", "keyup", "w", "keyup", "e", "mouseup", "2"));
}

TEST(a_window_that_is_not_shown_stands_still)
{
    open_window("play");
    SDL_HideWindow(session.window.context.window); /* there is no window manager to minimise it */
    int64_t before = game_get_report(shown_game()).ticks;
    pass_time(1);
    assert_int_equal(game_get_report(shown_game()).ticks, before);
    SDL_ShowWindow(session.window.context.window);
    AWAIT(game_get_report(shown_game()).ticks > before);
}

static picture grab_frame(void)
{
    picture image = {0};
    assert_true(picture_create(&image, WINDOW_WIDTH, WINDOW_HEIGHT, NULL));
    assert_true(renderer_begin(session.renderer, WINDOW_WIDTH, WINDOW_HEIGHT,
                               window_measure(&session.window).scale, NULL));
    renderer_draw_game(session.renderer, shown_game());
    assert_true(renderer_read_pixels(session.renderer, image.pixels, NULL));
    return image;
}

TEST(at_twice_the_density_edges_picking_and_widgets_line_up)
{
    desktop_set_density(2);
    open_flat("topdown.edge_scroll=on");
    assert_near(player_one().viewport.width, WINDOW_WIDTH / 2.0, 0);

    picture empty = grab_frame();
    apply_line("spawn unit ann 250 150");
    picture with_unit = grab_frame();
    vt_vec2 seen = body_on_screen("ann");
    size_t at = ((size_t)(2 * seen.y) * WINDOW_WIDTH + (size_t)(2 * seen.x)) * PICTURE_CHANNELS;
    assert_memory_not_equal(empty.pixels + at, with_unit.pixels + at, PICTURE_CHANNELS);
    picture_free(&empty);
    picture_free(&with_unit);

    click_at(seen, "1");
    assert_int_equal(player_one().selected_count, 1);
    click_widget("p1/control/Sound");
    assert_true(game_get_report(shown_game()).muted);
    point_at((vt_vec2){WINDOW_WIDTH / 2.0f - 2, 150});
    AWAIT(pivot().x > 100);
}

static float zoom_after_wheel(int events, float notches, SDL_MouseWheelDirection direction)
{
    apply_line("view 0 0 0 -50 2000");
    for (int i = 0; i < events; i++) {
        SDL_Event event = {.wheel = {SDL_MOUSEWHEEL, .y = (int)notches, .direction = direction,
                                     .preciseY = notches}};
        assert_int_equal(SDL_PushEvent(&event), 1);
        pass_time(FRAME_SECONDS);
    }
    pass_time(3);
    return player_one().output->zoom;
}

TEST(ten_tenths_of_a_notch_are_one_notch)
{
    open_flat("topdown.edge_scroll=off");
    float whole = zoom_after_wheel(1, 1, SDL_MOUSEWHEEL_NORMAL);
    assert_true(whole < 1990);
    assert_near(zoom_after_wheel(10, 0.1f, SDL_MOUSEWHEEL_NORMAL), whole, 0.1);

    apply_line("view 0 0 0 -50 2000");
    xdo("mousedown", "4", "mouseup", "4");
    pass_time(3);
    assert_near(player_one().output->zoom, whole, 0.1);
}

TEST(azerty_has_the_same_physical_keys_labelled_as_printed)
{
    assert_int_equal(process_run(WORDS("xdotool", "key", "Pause")).status, 0);
    assert_int_equal(process_run(WORDS("setxkbmap", "fr")).status, 0);
    open_flat("topdown.edge_scroll=off");
    assert_string_equal(events_key_label(NULL, SDL_SCANCODE_W), "Z");
    assert_string_equal(events_key_label(NULL, SDL_SCANCODE_A), "Q");
    assert_null(events_key_label(NULL, SDL_SCANCODE_1));

    xdo("keydown", "z");
    xdo("keyup", "z");
    assert_true(pivot().y > 10);
    assert_near(pivot().x, 0, 0.01);
    assert_int_equal(process_run(WORDS("setxkbmap", "us")).status, 0);
}

/* SDL follows the pointer outside the window for as long as a button is down. */
TEST(scrolling_stops_when_a_drag_ends_outside_the_window)
{
    open_flat("topdown.edge_scroll=on");
    drag((vt_vec2){WINDOW_WIDTH - 100, 300}, (vt_vec2){WINDOW_WIDTH + 60, 300});
    assert_false(player_one().devices->pointer_inside);
    check_stands_still();
}

TEST(a_flipped_wheel_keeps_the_direction_that_the_users_system_gave_it)
{
    open_flat("topdown.edge_scroll=off");
    assert_near(zoom_after_wheel(1, 1, SDL_MOUSEWHEEL_FLIPPED), 2000 / 1.15, 0.1);
    assert_near(zoom_after_wheel(1, -1, SDL_MOUSEWHEEL_FLIPPED), 2000 * 1.15, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_stall_of_five_seconds_is_caught_up_by_a_quarter_of_one),
        window_test(scrolling_stops_when_the_pointer_leaves),
        window_test(losing_the_focus_releases_keys_and_buttons),
        window_test(a_window_that_is_not_shown_stands_still),
        window_test(at_twice_the_density_edges_picking_and_widgets_line_up),
        window_test(ten_tenths_of_a_notch_are_one_notch),
        window_test(azerty_has_the_same_physical_keys_labelled_as_printed),
        window_test(scrolling_stops_when_a_drag_ends_outside_the_window),
        window_test(a_flipped_wheel_keeps_the_direction_that_the_users_system_gave_it),
    };
    return run_window_tests(tests);
}
