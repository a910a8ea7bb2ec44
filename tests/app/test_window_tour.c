#include "desktop.h"

#include "math/vector.h"

TEST(a_visitor_watches_tunes_drives_and_leaves_with_nothing_to_save)
{
    open_window("play", "--set", "chase.arm=900");
    click_widget("invitation");
    xdo("key", "F2");
    fill_field("panel/chase.follow_delay/value", "4");
    xdo("key", "Return");
    xdo("key", "Escape");
    assert_false(session.window.mouse_captured);

    xdo("key", "Return");
    AWAIT(session.window.mouse_captured);
    const game *played = session.tour.played;
    assert_int_equal(game_get_report(played).width, WINDOW_WIDTH);
    xdo("keydown", "s");
    const world *island = game_get_report(played).world;
    AWAIT(v3_length(world_body(island, game_player(played, 0).followed)->pose.velocity) < 200);
    xdo("keyup", "s");

    xdo("key", "Escape"); /* frees the mouse, */
    xdo("key", "Escape"); /* goes back to watching, */
    xdo("key", "Escape"); /* and leaves */
    assert_false(tour_is_open(&session.tour) || ui_state_of(session.ui).menu_open);
    assert_string_equal(setting("chase.arm"), "900");
    assert_string_equal(setting("chase.follow_delay"), "1.5");
    assert_false(session.files.players[0].tuned);
    assert_false(app_ui_model(&session).invites);
}

TEST(the_command_opens_on_a_stop_and_the_last_one_ends_in_play)
{
    open_window("tour", "cutscene");
    assert_string_equal(tour_stops[session.tour.stop].name, "cutscene");
    click_widget("tour/next");
    assert_false(tour_is_open(&session.tour));
    widget("p1/explanation");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_visitor_watches_tunes_drives_and_leaves_with_nothing_to_save),
        window_test(the_command_opens_on_a_stop_and_the_last_one_ends_in_play),
    };
    return run_window_tests(tests);
}
