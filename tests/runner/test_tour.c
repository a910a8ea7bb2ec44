/* What the guided tour shows. No test here holds a camera to one path. */
#include "runner_support.h"

#include "assets.h"
#include "math/vector.h"
#include "runner/playback.h"
#include "runner/tour.h"

#include <stdio.h>
#include <string.h>

#define FRAME_SECONDS 0.05

static guided_tour open_at(const char *name)
{
    guided_tour guide = {0};
    tour_request start = {TOUR_GO_TO};
    vt_error error;
    if (!tour_stop_find(name, &start.stop, &error) || !tour_handle(&guide, NULL, start, &error))
        fail_msg("%s", error.message);
    return guide;
}

/* False at the stop's end. */
static bool play_frame(guided_tour *guide)
{
    assert_true(tour_advance(guide, FRAME_SECONDS, true, (tour_listener){0}, NULL));
    runner_status status = runner_report(guide->replay);
    return status.time < status.end;
}

static player_report side_of(const guided_tour *guide, tour_side side)
{
    return game_player(tour_game(guide, side), 0);
}

static bool hides_a_solid(player_report player)
{
    for (size_t i = 0; i < player.scenery->faded_count; i++)
        if (player.scenery->faded[i].hidden)
            return true;
    return false;
}

static float turn_between_sides(const guided_tour *guide)
{
    return fabsf(wrap_degrees(side_of(guide, TOUR_ON).output->view.yaw -
                              side_of(guide, TOUR_OFF).output->view.yaw));
}

/* Ten degrees are a sixth of a picture's width, and so is a metre at the hero's distance. */
static bool sides_differ_plainly(const guided_tour *guide)
{
    player_report off = side_of(guide, TOUR_OFF);
    player_report on = side_of(guide, TOUR_ON);
    return turn_between_sides(guide) > 10 ||
           fabsf(on.output->view.fov - off.output->view.fov) > 10 ||
           v3_distance(on.output->view.position, off.output->view.position) > 100 ||
           hides_a_solid(on) != hides_a_solid(off);
}

static void assert_same_action(const guided_tour *guide)
{
    size_t count = 0;
    const body *bodies = world_bodies(game_get_report(tour_game(guide, TOUR_OFF)).world, &count);
    const world *refilmed = game_get_report(tour_game(guide, TOUR_ON)).world;
    for (size_t i = 0; i < count; i++) {
        vt_vec3 at = bodies[i].pose.position;
        assert_vec3_near(world_body(refilmed, bodies[i].id)->pose.position, at.x, at.y, at.z, 0.1);
    }
}

TEST(each_stop_films_one_action_and_its_sides_differ_plainly_for_a_fifth_of_it)
{
    for (const tour_stop *stop = tour_stops; stop < tour_stops + TOUR_STOP_COUNT; stop++) {
        guided_tour guide = open_at(stop->name);
        int frames = 0;
        int differing = 0;
        for (; play_frame(&guide); frames++) {
            differing += sides_differ_plainly(&guide);
            assert_same_action(&guide);
            player_report on = side_of(&guide, TOUR_ON);
            assert_string_equal(on.problem, "");
            vt_vec2 place = on.output->screen;
            if (on.output->has_screen && fmaxf(fabsf(place.x - 50), fabsf(place.y - 50)) > 45)
                fail_msg("%s: the subject leaves the picture in frame %d", stop->name, frames);
        }
        print_message("%s: %d of %d frames differ\n", stop->name, differing, frames);
        assert_true(5 * differing > frames);
        tour_close(&guide);
    }
}

TEST(each_stop_has_its_settings_and_time_to_read_its_captions)
{
    const double letters_a_second = 20;
    for (const tour_stop *stop = tour_stops; stop < tour_stops + TOUR_STOP_COUNT; stop++) {
        guided_tour guide = open_at(stop->name);
        for (size_t i = 0; i < tour_setting_count(stop); i++) {
            for (tour_side side = 0; side < TOUR_SIDE_COUNT; side++) {
                const tour_setting *setting = &stop->settings[i];
                char value[VT_VALUE_SIZE];
                assert_int_equal(vt_settings_get(side_of(&guide, side).settings, setting->key,
                                                 value, sizeof value),
                                 VT_OK);
                if (setting->values[side])
                    assert_string_equal(value, setting->values[side]);
            }
        }
        assert_true(guide.caption_count > 0 && guide.captions[0].time == 0);
        for (size_t i = 0; i < guide.caption_count; i++) {
            const tour_caption *said = &guide.captions[i];
            double end =
                i + 1 < guide.caption_count ? said[1].time : runner_report(guide.replay).end;
            assert_true((double)strlen(said->text) < letters_a_second * (end - said->time));
        }
        tour_close(&guide);
    }
}

TEST(left_alone_it_turns_a_right_angle_at_once_and_ends_within_two_minutes)
{
    guided_tour guide = open_at(tour_stops[0].name);
    bool visited[TOUR_STOP_COUNT] = {0};
    float opening_turn = 0;
    for (int frame = 0; tour_is_open(&guide); frame++) {
        assert_true(frame * FRAME_SECONDS < 120);
        if (frame * FRAME_SECONDS < 5)
            opening_turn = fmaxf(opening_turn, turn_between_sides(&guide));
        visited[guide.stop] = true;
        assert_true(tour_advance(&guide, FRAME_SECONDS, false, (tour_listener){0}, NULL));
    }
    assert_true(opening_turn > 80);
    assert_null(memchr(visited, false, sizeof visited));
}

/* The stop's captions promise this. A jump is a metre of arm lost in a sixtieth of a second. */
TEST(among_walls_only_the_off_side_jumps)
{
    guided_tour guide = open_at("walls");
    int jumps[TOUR_SIDE_COUNT] = {0};
    float arms[TOUR_SIDE_COUNT] = {0};
    while (runner_report(guide.replay).time < runner_report(guide.replay).end) {
        assert_true(tour_advance(&guide, 1.0 / 60, true, (tour_listener){0}, NULL));
        for (tour_side side = 0; side < TOUR_SIDE_COUNT; side++) {
            float arm = side_of(&guide, side).output->arm;
            jumps[side] += arms[side] - arm > 100;
            arms[side] = arm;
        }
    }
    assert_true(jumps[TOUR_OFF] >= 6);
    assert_int_equal(jumps[TOUR_ON], 0);
    tour_close(&guide);
}

TEST(at_every_stop_taking_the_controls_keeps_the_view_and_ends_the_scripts_driving)
{
    for (const tour_stop *stop = tour_stops; stop < tour_stops + TOUR_STOP_COUNT; stop++) {
        guided_tour guide = open_at(stop->name);
        while (runner_report(guide.replay).time < 5)
            play_frame(&guide);
        vt_vec3 eye = side_of(&guide, TOUR_ON).output->view.position;
        assert_true(tour_handle(&guide, NULL, (tour_request){TOUR_TOGGLE_CONTROLS}, NULL));
        assert_vec3_near(side_of(&guide, TOUR_ON).output->view.position, eye.x, eye.y, eye.z, 0);

        for (int frame = 0; frame * FRAME_SECONDS < 8; frame++)
            play_frame(&guide);
        player_report player = side_of(&guide, TOUR_ON);
        const body *followed = world_body(game_get_report(guide.played).world, player.followed);
        assert_int_equal(player.output->mode, player.mode);
        if (followed)
            assert_near(v3_length(followed->pose.velocity), 0, 1);
        tour_close(&guide);
    }
}

static void count_frame(void *count, const game *sim)
{
    (void)sim;
    ++*(int *)count;
}

TEST(a_listener_hears_each_frame_once_and_nothing_in_a_pause)
{
    guided_tour guide = open_at("walls");
    play_frame(&guide); /* the first call passes no time */
    int heard = 0;
    for (int frame = 0; frame < 2 * 60; frame++) {
        if (frame == 60)
            tour_handle(&guide, NULL, (tour_request){TOUR_TOGGLE_PAUSE}, NULL);
        assert_true(
            tour_advance(&guide, 1.0 / 60, false, (tour_listener){count_frame, &heard}, NULL));
    }
    assert_int_equal(heard, 240);
    tour_close(&guide);
}

TEST(a_stop_keeps_the_map_and_plays_as_it_does_when_played_through_first)
{
    guided_tour guide = open_at("walls");
    const map *island = world_map(game_get_report(tour_game(&guide, TOUR_ON)).world);
    assert_true(tour_handle(&guide, NULL, (tour_request){TOUR_GO_TO, 0}, NULL));
    assert_ptr_equal(world_map(game_get_report(tour_game(&guide, TOUR_ON)).world), island);
    double promised_end = runner_report(guide.replay).end;

    guided_tour whole = open_at(tour_stops[0].name);
    assert_true(runner_handle(whole.replay, (runner_request){RUNNER_SEEK, 0}, NULL));
    for (bool playing = true; playing;) {
        playing = play_frame(&whole);
        assert_int_equal(play_frame(&guide), playing);
        for (tour_side side = 0; side < TOUR_SIDE_COUNT; side++) {
            vt_vec3 eye = side_of(&whole, side).output->view.position;
            assert_vec3_near(side_of(&guide, side).output->view.position, eye.x, eye.y, eye.z, 0);
        }
    }
    assert_near(runner_report(guide.replay).time, promised_end, 1e-6);
    tour_close(&whole);
    tour_close(&guide);
}

TEST(every_stops_script_is_for_the_demo_map_and_opens_with_no_warning)
{
    for (const tour_stop *stop = tour_stops; stop < tour_stops + TOUR_STOP_COUNT; stop++) {
        char name[VT_KEY_SIZE];
        snprintf(name, sizeof name, "%s.vcap", stop->name);
        playback *run =
            playback_open(&(playback_setup){name, .text = asset_find(name)->bytes}, NULL);
        assert_non_null(run);
        assert_string_equal(run->level->title, "Vantage");
        assert_string_equal(vt_buffer_text(&run->notices), "");
        playback_close(run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_stop_films_one_action_and_its_sides_differ_plainly_for_a_fifth_of_it),
        cmocka_unit_test(each_stop_has_its_settings_and_time_to_read_its_captions),
        cmocka_unit_test(left_alone_it_turns_a_right_angle_at_once_and_ends_within_two_minutes),
        cmocka_unit_test(a_listener_hears_each_frame_once_and_nothing_in_a_pause),
        cmocka_unit_test(among_walls_only_the_off_side_jumps),
        cmocka_unit_test(
            at_every_stop_taking_the_controls_keeps_the_view_and_ends_the_scripts_driving),
        cmocka_unit_test(a_stop_keeps_the_map_and_plays_as_it_does_when_played_through_first),
        cmocka_unit_test(every_stops_script_is_for_the_demo_map_and_opens_with_no_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
