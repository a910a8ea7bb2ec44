#include "desktop.h"

#include "assets.h"

#include <SDL_mixer.h>
#include <glob.h>
#include <math.h>
#include <stdlib.h>

static float distance_between(vt_vec3 a, vt_vec3 b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

static void click_control(const char *label)
{
    char name[64];
    snprintf(name, sizeof name, "p1/control/%s", label);
    click_widget(name);
}

static void check_control(const char *label, const char *key, const char *value)
{
    assert_string_not_equal(setting(key), value);
    click_control(label);
    assert_string_equal(setting(key), value);
    assert_contains(player_one().explanation->title, label);
}

TEST(each_of_the_seven_controls_acts_when_clicked)
{
    open_window("play");
    check_control("Movement", "topdown.movement", "smooth");

    click_control("Projection");
    AWAIT(player_one().output->view.ortho_width > 0);

    char shape[VT_NAME_SIZE];
    vt_text_copy(shape, sizeof shape, setting("boundary.shape"));
    click_control("Boundary");
    assert_string_not_equal(setting("boundary.shape"), shape);

    check_control("Terrain", "topdown.terrain_follow", "on");
    check_control("Collision", "topdown.collision", "on");

    assert_string_equal(setting("occlusion.mode"), "hide");
    click_control("Occlusion");
    assert_string_not_equal(setting("occlusion.mode"), "hide");

    click_control("Sound");
    assert_true(game_get_report(shown_game()).muted);
    assert_int_equal(player_one().selected_count, 0);
}

static void open_with_two_units(void)
{
    open_window("play", "--map", "flat");
    apply_line("spawn unit ann -200 0");
    apply_line("spawn unit bob 200 0");
}

TEST(a_click_selects_and_a_right_click_orders)
{
    open_with_two_units();
    click_at(body_on_screen("ann"), "1");
    assert_int_equal(player_one().selected_count, 1);
    assert_int_equal(player_one().selected[0], body_named("ann")->id);

    vt_vec3 goal = {-100, 300, 0};
    click_at(place_on_screen(goal), "3");
    AWAIT(distance_between(body_named("ann")->pose.position, goal) < 50);
    assert_vec3_near(body_named("bob")->pose.position, 200, 0, 0, 0.01);
}

TEST(shift_adds_and_a_box_selects_many)
{
    open_with_two_units();
    click_at(body_on_screen("ann"), "1");
    xdo("keydown", "Shift_L");
    click_at(body_on_screen("bob"), "1");
    xdo("keyup", "Shift_L");
    assert_int_equal(player_one().selected_count, 2);

    click_at(place_on_screen((vt_vec3){0, 400, 0}), "1");
    assert_int_equal(player_one().selected_count, 0);
    vt_vec2 left = body_on_screen("ann");
    vt_vec2 right = body_on_screen("bob");
    drag((vt_vec2){left.x - 60, left.y - 70}, (vt_vec2){right.x + 60, right.y + 70});
    assert_int_equal(player_one().selected_count, 2);
}

static SDL_atomic_t silent_run; /* how many of the mixer's latest buffers were all zeros */

/* NOLINTNEXTLINE(readability-non-const-parameter): the mixer sets the type */
static void listen_to_mix(void *context, Uint8 *bytes, int size)
{
    (void)context;
    bool silent = true;
    for (int i = 0; i < size; i++)
        silent &= bytes[i] == 0;
    SDL_AtomicSet(&silent_run, silent ? SDL_AtomicGet(&silent_run) + 1 : 0);
}

TEST(m_silences_the_mixer_and_restores_it)
{
    open_window("play");
    if (!asset_find("ambience.wav"))
        skip();
    SDL_AtomicSet(&silent_run, 1);
    Mix_SetPostMix(listen_to_mix, NULL);
    AWAIT(SDL_AtomicGet(&silent_run) == 0);
    xdo("key", "m");
    AWAIT(SDL_AtomicGet(&silent_run) > 5);
    xdo("key", "m");
    AWAIT(SDL_AtomicGet(&silent_run) == 0);
}

TEST(the_car_takes_the_mouse_and_escape_gives_it_back)
{
    open_window("play");
    assert_false(SDL_GetRelativeMouseMode());
    xdo("key", "Tab");
    assert_int_equal(player_one().mode, MODE_CHASE);
    assert_true(SDL_GetRelativeMouseMode());
    pass_time(2);

    float yaw = player_one().output->view.yaw;
    xdo("mousemove_relative", "80", "0");
    float turned = player_one().output->view.yaw;
    assert_true(remainderf(turned - yaw, 360) > 5);

    xdo("key", "Escape");
    assert_false(SDL_GetRelativeMouseMode());
    point_at((vt_vec2){400, 300});
    point_at((vt_vec2){600, 300});
    assert_near(player_one().output->view.yaw, turned, 0.01);
    click_at((vt_vec2){600, 300}, "1");
    assert_true(SDL_GetRelativeMouseMode());
}

TEST(the_menu_stops_the_game_and_can_quit)
{
    open_window("play");
    xdo("key", "Escape");
    int64_t ticks = game_get_report(shown_game()).ticks;
    assert_true(app_frame(&session, 1));
    assert_int_equal(game_get_report(shown_game()).ticks, ticks);
    click_widget("menu/Quit");
    assert_false(app_frame(&session, FRAME_SECONDS));
}

TEST(f12_saves_the_window_as_a_picture)
{
    open_window("play");
    xdo("key", "F12");
    xdo("key", "F12");
    glob_t found;
    picture image = {0};
    assert_int_equal(glob("screenshot-*.png", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, 2);
    assert_true(picture_load(&image, found.gl_pathv[0], NULL));
    assert_int_equal(image.width, WINDOW_WIDTH);
    assert_int_equal(image.height, WINDOW_HEIGHT);
    size_t dark = 0;
    for (size_t i = 0; i < picture_bytes(&image); i++)
        dark += image.pixels[i] == 0;
    assert_true(dark < picture_bytes(&image) / 10);
    picture_free(&image);
    globfree(&found);
}

/* How many neighbours in the middle of the window differ by over a third of the range. */
static int count_sharp_steps(const picture *image)
{
    int steps = 0;
    for (int y = WINDOW_HEIGHT / 4; y < WINDOW_HEIGHT * 3 / 4; y++) {
        const uint8_t *row = image->pixels + (size_t)y * WINDOW_WIDTH * PICTURE_CHANNELS;
        for (int i = 300 * PICTURE_CHANNELS; i < 700 * PICTURE_CHANNELS; i++)
            steps += abs(row[i] - row[i + PICTURE_CHANNELS]) > 255 / 3;
    }
    return steps;
}

/* At 30% a step from black to white is spread over more than three pixels. */
TEST(a_lowered_resolution_softens_the_window_and_not_a_screenshot)
{
    open_window("play", "--mode", "chase", "--resolution", "30");
    assert_false(session.adapts_resolution);
    pass_time(1);
    picture image = {0};
    assert_true(picture_create(&image, WINDOW_WIDTH, WINDOW_HEIGHT, NULL));
    assert_true(renderer_read_pixels(session.renderer, image.pixels, NULL));
    assert_int_equal(count_sharp_steps(&image), 0);

    glob_t found;
    xdo("key", "F12");
    assert_int_equal(glob("screenshot-*.png", 0, NULL, &found), 0);
    assert_true(picture_load(&image, found.gl_pathv[0], NULL));
    assert_true(count_sharp_steps(&image) > 50);
    remove(found.gl_pathv[0]);
    picture_free(&image);
    globfree(&found);
}

TEST(the_game_follows_the_windows_size)
{
    open_window("play");
    xdo("getwindowfocus", "-f", "windowsize", "800", "600");
    AWAIT(game_get_report(shown_game()).width == 800);
    pass_time(FRAME_SECONDS);
    assert_near(player_one().viewport.height, 600, 0);
    assert_true(widget("p1/control/Sound").y < 600);
}

TEST(f11_asks_for_the_full_screen_and_back)
{
    open_window("play");
    SDL_Window *shown = session.window.context.window;
    xdo("key", "F11");
    assert_true(SDL_GetWindowFlags(shown) & SDL_WINDOW_FULLSCREEN);
    xdo("key", "F11");
    assert_false(SDL_GetWindowFlags(shown) & SDL_WINDOW_FULLSCREEN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(each_of_the_seven_controls_acts_when_clicked),
        window_test(a_click_selects_and_a_right_click_orders),
        window_test(shift_adds_and_a_box_selects_many),
        window_test(m_silences_the_mixer_and_restores_it),
        window_test(the_car_takes_the_mouse_and_escape_gives_it_back),
        window_test(the_menu_stops_the_game_and_can_quit),
        window_test(a_lowered_resolution_softens_the_window_and_not_a_screenshot),
        window_test(f12_saves_the_window_as_a_picture),
        window_test(the_game_follows_the_windows_size),
        window_test(f11_asks_for_the_full_screen_and_back),
    };
    return run_window_tests(tests);
}
