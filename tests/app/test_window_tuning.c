#include "desktop.h"

#include "app/preset_news.h"
#include "text/file.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define SPEED_ROW "panel/topdown.speed/"

static void find_speed_in_panel(void)
{
    xdo("key", "F2");
    fill_field("panel/search", "topdown.speed");
}

static void type_speed(const char *text)
{
    fill_field(SPEED_ROW "value", text);
    xdo("key", "Return");
    assert_string_equal(setting("topdown.speed"), text);
}

static void save_as(const char *name)
{
    click_widget("panel/tab/Presets");
    fill_field("panel/presets/name", name);
    click_widget("panel/presets/save");
}

static const char *preset_error(void)
{
    return app_ui_model(&session).presets.error;
}

TEST(a_setting_is_found_dragged_typed_undone_saved_and_kept)
{
    open_window("play");
    find_speed_in_panel();
    char first[64];
    char dragged[64];
    vt_text_copy(first, sizeof first, setting("topdown.speed"));

    ui_rect slider = widget(SPEED_ROW "slider");
    drag(centre_of(slider), (vt_vec2){slider.x + slider.width * 0.9f, centre_of(slider).y});
    vt_text_copy(dragged, sizeof dragged, setting("topdown.speed"));
    assert_string_not_equal(dragged, first);

    type_speed("1234.5");
    click_widget("panel/undo");
    assert_string_equal(setting("topdown.speed"), dragged);
    click_widget("panel/undo");
    assert_string_equal(setting("topdown.speed"), first);
    click_widget("panel/redo");
    click_widget("panel/redo");
    save_as("mine");
    close_window();

    open_window("play");
    assert_string_equal(setting("topdown.speed"), "1234.5");
    assert_int_equal(app_ui_model(&session).presets.recovered_edits, 0);
    close_window();

    assert_null(strstr(run_vantage("settings", "--map", "demo").output, "1234.5"));
    assert_contains(run_vantage("settings", "--preset", "home/vantage/presets/mine.ini").output,
                    "\nspeed = 1234.5\n");
}

TEST(panel_input_never_reaches_the_camera)
{
    open_window("play", "--map", "flat", "--set", "topdown.edge_scroll=on");
    apply_line("spawn unit ann 0 0");
    vt_view before = player_one().output->view;
    xdo("key", "F2");
    fill_field("panel/search", "wasd qe 12");
    xdo("keydown", "w");
    pass_time(0.5);
    xdo("keyup", "w");
    fill_field("panel/search", "topdown.speed");

    vt_vec2 handle = centre_of(widget(SPEED_ROW "slider"));
    drag(handle, (vt_vec2){1, WINDOW_HEIGHT - 2});
    point_at(handle);
    xdo("mousedown", "4", "mouseup", "4");
    xdo("key", "F2");
    pass_time(1);

    vt_view after = player_one().output->view;
    assert_vec3_near(after.position, before.position.x, before.position.y, before.position.z, 0.01);
    assert_near(after.yaw, before.yaw, 0);
    assert_near(after.ortho_width, 0, 0);
    assert_int_equal(player_one().selected_count, 0);
}

TEST(a_failed_save_says_so_and_loses_neither_the_file_nor_the_edits)
{
    const char *old_text = "# Mine\n[topdown]\nspeed = 700 # brisk\n";
    scratch_file("mine.ini", old_text);
    open_window("play", "--preset", "mine.ini");
    find_speed_in_panel();
    type_speed("810");

    /* As on a full disk: no file may grow. */
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    click_widget("panel/tab/Presets");
    point_at(centre_of(widget("panel/presets/save")));
    assert_int_equal(process_run(WORDS("xdotool", "click", "1")).status, 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, usual.rlim_max});
    for (int frame = 0; frame < 1000 && !preset_error(); frame++)
        pass_time(FRAME_SECONDS);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_contains(preset_error(), "Not saved");
    assert_string_equal(file_text("mine.ini"), old_text);
    assert_string_equal(setting("topdown.speed"), "810");

    click_widget("panel/presets/save");
    assert_null(preset_error());
    assert_contains(file_text("mine.ini"), "# Mine\n[topdown]\nspeed = 810 # brisk\n");
}

TEST(unsaved_edits_are_offered_until_they_are_answered)
{
    open_window("play");
    find_speed_in_panel();
    type_speed("777");
    close_window();
    open_window("play");
    close_window();

    open_window("play");
    assert_string_not_equal(setting("topdown.speed"), "777");
    click_widget("recovery/Restore");
    assert_string_equal(setting("topdown.speed"), "777");
    close_window();

    open_window("play");
    click_widget("recovery/Discard");
    xdo("key", "1");
    close_window();
    open_window("play");
    assert_int_equal(app_ui_model(&session).presets.recovered_edits, 0);
}

TEST(an_edited_preset_is_reloaded_within_a_second_and_a_broken_one_is_not)
{
    scratch_file("live.ini", "[topdown]\nspeed = 700\n");
    open_window("play", "--preset", "live.ini", "--set", "chase.arm=333");
    apply_line("set chase.fov 71");

    scratch_file("live.ini", "[topdown]\nspeed = 950\n[chase]\narm = 900\n");
    pass_time(1);
    assert_string_equal(setting("topdown.speed"), "950");
    assert_string_equal(setting("chase.arm"), "333");
    assert_string_equal(setting("chase.fov"), "71");

    const char *broken = "[topdown]\nspeed = 100\nsped = 5\n";
    scratch_file("live.ini", broken);
    pass_time(1);
    assert_contains(preset_error(), "live.ini:3:");
    assert_string_equal(setting("topdown.speed"), "950");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "./live.ini"});
    assert_string_equal(file_text("live.ini"), broken);

    scratch_file("live.ini", "[topdown]\nspeed = 100\n");
    pass_time(1);
    assert_null(preset_error());
    assert_string_equal(setting("topdown.speed"), "100");
}

static const char *map_title(void)
{
    return world_map(game_get_report(shown_game()).world)->title;
}

TEST(an_edited_map_is_reloaded_within_a_second_and_a_broken_one_is_not)
{
    scratch_file("level.ini", "[map]\ntitle = First\n");
    open_window("play", "--map", "level.ini");
    apply_line("set chase.fov 71");
    scratch_file("level.ini", "[map]\ntitle = Second\n[chase]\narm = 444\n");
    pass_time(1);
    assert_string_equal(map_title(), "Second");
    assert_string_equal(setting("chase.arm"), "444");
    assert_string_equal(setting("chase.fov"), "71");

    scratch_file("level.ini", "[map]\ntitle = Third\ncell = wide\n");
    pass_time(1);
    assert_string_equal(map_title(), "Second");
}

TEST(a_recording_and_a_preset_get_the_folders_that_they_are_to_go_in)
{
    open_window("play", "--map", "flat", "--record", "captures/new/walk.vcap");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "tunings/mine"});
    close_window();
    assert_int_equal(access("captures/new/walk.csv", F_OK) | access("tunings/mine.ini", F_OK), 0);
}

TEST(a_last_preset_that_has_broken_does_not_stop_the_game)
{
    open_window("play");
    apply_line("set chase.arm 444");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "./kept"});
    close_window();

    open_window("play", "--map", "flat");
    assert_string_equal(setting("chase.arm"), "650");
    close_window();
    scratch_file("kept.ini", "[chase]\narm = long\n");
    open_window("play");
    assert_contains(session.last_error.message, "kept.ini:2:");
}

TEST(a_value_can_be_pasted)
{
    open_window("play");
    find_speed_in_panel();
    assert_int_equal(SDL_SetClipboardText("432"), 0);
    click_widget(SPEED_ROW "value");
    xdo("key", "ctrl+a", "ctrl+v", "Return");
    assert_string_equal(setting("topdown.speed"), "432");
}

TEST(a_preset_is_loaded_for_one_player_alone)
{
    scratch_file("long.ini", "[chase]\narm = 1500\n");
    open_window("play", "--map", "flat", "--players", "2");
    apply_line("p2 set chase.fov 71");
    user_files_handle(&session.files, &(ui_request){UI_LOAD_PRESET, 1, "./long.ini"});
    const vt_chase_settings *second = vt_settings_values(player_two().settings, "chase");
    assert_near(second->arm, 1500, 0);
    assert_near(second->fov, 60, 0);
    assert_string_equal(setting("chase.arm"), "650");
}

TEST(every_preset_in_the_catalog_loads_and_map_defaults_undoes_it)
{
    open_window("play", "--map", "flat");
    size_t count = app_ui_model(&session).presets.count;
    assert_true(count > 6);
    for (size_t i = count; i-- > 0;) {
        const char *name = app_ui_model(&session).presets.items[i].name;
        assert_in_range(app_ui_model(&session).presets.items[i].purpose.length, 10, 60);
        user_files_handle(&session.files, &(ui_request){UI_LOAD_PRESET, .text = name});
        pass_time(FRAME_SECONDS);
        assert_null(preset_error());
        assert_string_equal(player_one().problem, "");
        const vt_settings *base = runner_base_settings(session.runner);
        assert_int_equal(vt_settings_diff(base, player_one().settings, NULL, NULL) > 0, i > 0);
    }
}

static void assert_news(play_mode playing, const char *const *keys, const char *expected)
{
    vt_settings *before = game_settings_create();
    vt_settings *after = game_settings_create();
    for (; *keys; keys++)
        assert_int_equal(vt_settings_set(after, *keys, "33", NULL), VT_OK);
    vt_buffer news = {0};
    preset_news_add(&news, before, after, playing);
    assert_string_equal(vt_buffer_text(&news), expected);
    vt_buffer_free(&news);
    vt_settings_destroy(before);
    vt_settings_destroy(after);
}

TEST(a_load_says_which_cameras_it_changed)
{
    assert_news(MODE_HERO, (const char *[]){NULL}, "It changed nothing.");
    assert_news(MODE_CHASE, WORDS("chase.fov"), "It changed the car's camera.");
    assert_news(MODE_HERO, WORDS("chase.fov"),
                "It changed the car's camera, but not the hero's camera.");
    assert_news(MODE_HERO, WORDS("rig.aim.fov", "topdown.fov", "car.width"),
                "It changed the top-down camera, the hero's camera and general settings.");
}

TEST(the_last_preset_goes_with_the_map_file_and_not_with_its_spelling)
{
    scratch_file("level.ini", "[map]\n");
    open_window("play", "--map", "level.ini");
    apply_line("set chase.arm 444");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "mine"});
    close_window();

    open_window("play", "--map", "./level.ini");
    assert_string_equal(setting("chase.arm"), "444");
    close_window();

    assert_true(vt_folder_create("elsewhere", NULL));
    scratch_file("elsewhere/level.ini", "[map]\n");
    assert_int_equal(chdir("elsewhere"), 0);
    open_window("play", "--map", "level.ini");
    assert_int_equal(chdir(".."), 0);
    assert_string_equal(setting("chase.arm"), "650");
}

static bool is_drawn(const char *text)
{
    pass_time(FRAME_SECONDS);
    ui_model model = app_ui_model(&session);
    return strstr(vt_buffer_text(&ui_draw(session.ui, &model)->text), text);
}

TEST(an_input_method_is_told_where_the_field_is_and_its_text_shows)
{
    open_window("play", "--map", "flat");
    xdo("key", "F2");
    assert_false(SDL_IsTextInputActive());
    fill_field("panel/search", "arm");
    assert_true(SDL_IsTextInputActive());
    ui_rect field = widget("panel/search");
    SDL_Rect area = session.window.text_area;
    assert_near(area.y, field.y, 1);
    assert_near(area.h, field.height, 1);
    assert_near(area.x + area.w, field.x + field.width, 2);
    assert_true((float)area.x > field.x + 15); /* after the three letters */

    SDL_PushEvent(&(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "brève"}});
    assert_true(is_drawn("armbrève"));
    const char *long_text = "a composition of over thirty-one bytes";
    static SDL_Event editing = {.editExt.type = SDL_TEXTEDITING_EXT};
    editing.editExt.text = SDL_strdup(long_text); /* whoever takes the event frees it */
    SDL_PushEvent(&editing);
    assert_true(is_drawn(long_text));
    SDL_PushEvent(&(SDL_Event){.text = {SDL_TEXTINPUT, .text = "é"}});
    assert_true(is_drawn("armé"));
    assert_false(is_drawn(long_text));
    xdo("key", "Escape");
    assert_false(SDL_IsTextInputActive());
}

static const char *rig_in_use(void)
{
    pass_time(FRAME_SECONDS);
    return vt_rig_name(player_one().rig);
}

TEST(the_rig_that_was_played_plays_again_on_any_map_without_the_islands_places)
{
    open_window("play", "--mode", "hero");
    xdo("key", "F2");
    click_widget("panel/Duplicate");
    xdo("key", "Return");
    click_widget("p1/preview/play");
    click_widget("panel/tab/Presets");
    fill_field("panel/presets/name", "feel");
    click_widget("panel/presets/Working folder");
    click_widget("panel/presets/save");
    widget("panel/presets/load/./feel.ini");
    close_window();

    static const char *const places[] = {"[zone", "[region", "[boundary", "[rail", "[bookmark"};
    for (size_t i = 0; i < VT_COUNT_OF(places); i++)
        assert_null(strstr(file_text("feel.ini"), places[i]));
    assert_int_equal(run_vantage("lint", "feel.ini").status, 0);
    open_window("play", "--mode", "hero");
    assert_string_equal(rig_in_use(), "explore_copy");
    close_window();
    open_window("play", "--mode", "hero", "--map", "hills", "--preset", "feel.ini");
    assert_string_equal(rig_in_use(), "explore_copy");
}

TEST(a_rig_picked_in_play_is_saved_and_gives_way_to_a_load)
{
    open_window("play", "--mode", "hero");
    apply_line("rig combat");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "./picked"});
    assert_contains(file_text("picked.ini"), "start_rig = combat\n");
    apply_line("rig aim");
    user_files_handle(&session.files, &(ui_request){UI_LOAD_PRESET, .text = "./picked.ini"});
    assert_string_equal(rig_in_use(), "combat");
}

TEST(a_preset_from_a_map_without_rigs_names_the_default_rig_once_it_is_tuned)
{
    open_window("play", "--map", "hills");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "./bare"});
    assert_null(strstr(file_text("bare.ini"), "rule"));
    assert_null(strstr(file_text("bare.ini"), "start_rig"));
    apply_line("set rig.default.shift.look_up.amount 0 9");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "./bare"});
    close_window();
    assert_int_equal(run_vantage("lint", "bare.ini").status, 0);
    open_window("play", "--mode", "hero", "--preset", "bare.ini");
    assert_string_equal(rig_in_use(), "default");
}

TEST(a_preset_that_has_the_maps_places_keeps_them_but_a_copy_does_not)
{
    scratch_file("yard.ini", "[map]\n[boundary]\nradius = 900\n[region.door]\n[zone.door]\n");
    scratch_file("old.ini", "[chase]\narm = 500 # mine\n[boundary]\nradius = 900\n[region.door]\n"
                            "[zone.door]\n[region.own]\nsize = 9 9 # mine too\n");
    open_window("play", "--map", "yard.ini", "--preset", "old.ini");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "./old"});
    assert_contains(file_text("old.ini"), "[boundary]\nradius = 900\n[region.door]\n[zone.door]\n");
    user_files_handle(&session.files, &(ui_request){UI_SAVE_PRESET, .text = "./new"});
    assert_string_equal(file_text("new.ini"),
                        "[chase]\narm = 500 # mine\n[region.own]\nsize = 9 9 # mine too\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(a_setting_is_found_dragged_typed_undone_saved_and_kept),
        window_test(panel_input_never_reaches_the_camera),
        window_test(a_failed_save_says_so_and_loses_neither_the_file_nor_the_edits),
        window_test(unsaved_edits_are_offered_until_they_are_answered),
        window_test(an_edited_preset_is_reloaded_within_a_second_and_a_broken_one_is_not),
        window_test(an_edited_map_is_reloaded_within_a_second_and_a_broken_one_is_not),
        window_test(a_recording_and_a_preset_get_the_folders_that_they_are_to_go_in),
        window_test(a_last_preset_that_has_broken_does_not_stop_the_game),
        window_test(a_value_can_be_pasted),
        window_test(a_preset_is_loaded_for_one_player_alone),
        window_test(every_preset_in_the_catalog_loads_and_map_defaults_undoes_it),
        cmocka_unit_test(a_load_says_which_cameras_it_changed),
        window_test(the_last_preset_goes_with_the_map_file_and_not_with_its_spelling),
        window_test(an_input_method_is_told_where_the_field_is_and_its_text_shows),
        window_test(the_rig_that_was_played_plays_again_on_any_map_without_the_islands_places),
        window_test(a_rig_picked_in_play_is_saved_and_gives_way_to_a_load),
        window_test(a_preset_from_a_map_without_rigs_names_the_default_rig_once_it_is_tuned),
        window_test(a_preset_that_has_the_maps_places_keeps_them_but_a_copy_does_not),
    };
    return run_window_tests(tests);
}
