#include "runner_support.h"

#include "runner/compare.h"
#include "text/file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PAN "vantage 1\nmap flat\n2 move 1 0\n3 shot door\n3 end\n"

/* The verdict lasts until the next call. */
static const verdict *check_with(const char *name, check_setup setup, verdict_kind kind)
{
    static verdict found;
    static scratch_path path;
    verdict_free(&found);
    path = scratch(name);
    check_script(path.text, &setup, &found);
    if (found.kind != kind)
        fail_msg("%s: %s", verdict_word(found.kind), vt_buffer_text(&found.reasons));
    return &found;
}

static const verdict *check(const char *name, verdict_kind kind)
{
    return check_with(name, usual_check(), kind);
}

static void update(const char *name, verdict_kind kind)
{
    check_setup setup = usual_check();
    setup.update = true;
    check_with(name, setup, kind);
}

static void bless(const char *name, const char *text)
{
    scratch_file(name, text);
    update(name, VERDICT_UPDATED);
    check(name, VERDICT_PASSED);
}

TEST(a_missing_reference_fails_until_it_is_written)
{
    scratch_file("new.vcap", PAN);
    const verdict *found = check("new.vcap", VERDICT_FAILED);
    assert_contains(found->reasons.text, "new.csv is missing");
    assert_contains(found->reasons.text, "new.door.png is missing");
    bless("new.vcap", PAN);
}

TEST(one_percent_on_a_setting_fails_in_the_first_frame_that_uses_it)
{
    bless("a.vcap", PAN);
    check_setup setup = usual_check();
    const char *faster[] = {"topdown.speed=1515"};
    setup.overrides = (tuning){.sets = faster, .set_count = 1};
    const trace_comparison *trace = check_with("a.vcap", setup, VERDICT_FAILED)->trace;
    assert_near(trace->first.time, 2 + 1.0 / 60, 1e-9);
    assert_int_equal(trace->first.column, TRACE_X);
    assert_near(trace->first.gap, 15.0 / 60, 0.001);
    assert_near(trace->worst.gap, 15, 0.01);
    setup.tolerances.length = 16;
    setup.screenshots.draw = NULL;
    check_with("a.vcap", setup, VERDICT_PASSED);
}

TEST(a_changed_picture_fails_at_its_shot_with_all_three_pictures)
{
    bless("a.vcap", PAN);
    picture image = {0};
    assert_true(picture_load(&image, scratch("a.door.png").text, NULL));
    memset(image.pixels, 120, picture_bytes(&image) / 4);
    assert_true(picture_save(&image, scratch("a.door.png").text, NULL));
    picture_free(&image);
    const verdict *found = check("a.vcap", VERDICT_FAILED);
    assert_contains(found->reasons.text, "shot 'door' at t = 3.000000 differs: ");
    assert_true(trace_comparison_matches(found->trace));
    const shot_verdict *kept = &found->shots[0];
    assert_true(kept->reference.length && kept->actual.length && kept->difference.length);
}

static bool refuse_to_draw(void *context, const game *sim, bool with_hud, picture *out,
                           vt_error *error)
{
    (void)context, (void)sim, (void)with_hud, (void)out;
    return vt_fail(error, "no OpenGL");
}

TEST(a_machine_that_cannot_draw_still_checks_the_trace)
{
    bless("a.vcap", PAN);
    check_setup setup = usual_check();
    setup.screenshots.draw = refuse_to_draw;
    assert_contains(check_with("a.vcap", setup, VERDICT_UNFINISHED)->reasons.text, "no OpenGL");
    scratch_file("a.vcap", "vantage 1\nmap flat\n3 shot door\n");
    check_with("a.vcap", setup, VERDICT_FAILED);
}

TEST(a_script_that_breaks_late_leaves_its_references_alone)
{
    bless("a.vcap", PAN);
    char *before = read_text(scratch("a.csv").text);
    scratch_file("a.vcap", "vantage 1\nmap flat\n1 shot early\n2 remove nobody\n");
    update("a.vcap", VERDICT_BROKEN);
    assert_same_text(read_text(scratch("a.csv").text), before);
    assert_int_not_equal(access(scratch("a.early.png").text, F_OK), 0);
}

TEST(a_damaged_reference_is_bad_input_and_an_update_keeps_a_failed_expect)
{
    bless("a.vcap", PAN);
    scratch_file("a.csv", "t,x\n0,0\n0.016667,oops\n");
    assert_contains(check("a.vcap", VERDICT_BROKEN)->reasons.text, "a.csv:3: x: 'oops'");
    scratch_file("a.vcap", "vantage 1\nmap flat\n1 expect yaw 5\n");
    update("a.vcap", VERDICT_FAILED);
    check("a.vcap", VERDICT_FAILED);
}

static void record_on(const char *map_name, const char *preset_text, int players)
{
    assert_true(vt_folder_create(scratch("captures").text, NULL));
    assert_true(vt_folder_create(scratch("cap").text, NULL));
    scratch_path preset = scratch_file("cap/mine.ini", preset_text);
    runner *session = open_live(map_name, players, (tuning){(const char *[]){preset.text}, 1});
    tell(session, "set topdown.fov 44\nspawn unit far 5000 0");
    assert_true(runner_start_recording(session, scratch("captures/r.vcap").text, NULL, NULL));
    wait_for(session, 1.5);
    tell(session, "key D down");
    wait_for(session, 1);
    runner_destroy(session);
}

static void record_with_preset(const char *text)
{
    record_on("flat", text, 1);
}

static void edit_recording(const char *from, const char *to)
{
    char *text = read_text(scratch("captures/r.vcap").text);
    const char *place = strstr(text, from);
    assert_non_null(place);
    char *edited = vt_text_printf("%.*s%s%s", (int)(place - text), text, to, place + strlen(from));
    scratch_file("captures/r.vcap", edited);
    free(edited);
    free(text);
}

/* After an update the recording lists no change, and plays by itself as its new reference. */
static void accept_edits(void)
{
    check_setup exact = usual_check();
    exact.tolerances = (trace_tolerances){0};
    update("captures/r.vcap", VERDICT_UPDATED);
    const verdict *found = check_with("captures/r.vcap", exact, VERDICT_PASSED);
    assert_int_equal(found->changed_keys.length + found->map_changes.length, 0);
    assert_same_text(trace_of(scratch("captures/r.vcap").text, (tuning){0}),
                     read_text(scratch("captures/r.csv").text));
}

TEST(a_changed_preset_fails_a_recording_and_its_keys_are_listed)
{
    record_with_preset("[topdown]\nspeed = 1000\nfov = 60\n");
    char *text = read_text(scratch("captures/r.vcap").text);
    assert_contains(text, "\npreset ../cap/mine.ini\n");
    free(text);
    scratch_file("cap/mine.ini", "# tidied\n[topdown]\nfov = 60.0\nspeed=1e3\n[chase]\narm = 1\n");
    assert_string_equal(check("captures/r.vcap", VERDICT_PASSED)->changed_keys.text,
                        "chase.arm: 650 -> 1\n");
    scratch_file("cap/mine.ini", "[topdown]\nspeed = 1010\nfov = 60\n");
    const verdict *found = check("captures/r.vcap", VERDICT_FAILED);
    assert_string_equal(found->changed_keys.text, "topdown.speed: 1000 -> 1010\n");
    assert_near(found->trace->first.time, 1.52, 1e-9);
    accept_edits();
}

TEST(a_changed_start_value_or_a_deleted_line_fails_too)
{
    record_with_preset("[topdown]\nspeed = 1000\n");
    scratch_file("cap/mine.ini", "[topdown]\nspeed = 1000\nzoom = 2020\n");
    assert_near(check("captures/r.vcap", VERDICT_FAILED)->trace->first.time, 0, 0);
    scratch_file("cap/mine.ini", "");
    assert_contains(check("captures/r.vcap", VERDICT_FAILED)->changed_keys.text, "1000 -> 1500");
}

TEST(a_preset_that_is_gone_is_broken_unless_the_recorded_copy_is_asked_for)
{
    record_with_preset("[topdown]\nspeed = 1000\n");
    char *before = read_text(scratch("captures/r.csv").text);
    remove(scratch("cap/mine.ini").text);
    const char *reasons = check("captures/r.vcap", VERDICT_BROKEN)->reasons.text;
    assert_contains(reasons, "r.vcap:7: the preset ");
    assert_contains(reasons, "--as-recorded");
    update("captures/r.vcap", VERDICT_BROKEN);
    assert_same_text(read_text(scratch("captures/r.csv").text), before);

    check_setup setup = usual_check();
    setup.as_recorded = true;
    assert_contains(check_with("captures/r.vcap", setup, VERDICT_PASSED)->notes.text,
                    "mine.ini is gone");
    scratch_file("cap/mine.ini", "[topdown]\nspeed = 1010\n");
    check_with("captures/r.vcap", setup, VERDICT_FAILED);
}

TEST(accepted_changes_add_up_keep_the_users_lines_and_can_be_undone)
{
    for (int players = 1; players <= 2; players++) {
        record_on("flat", "[topdown]\nspeed = 1000\n[zone.a]\n", players);
        char *first = read_text(scratch("captures/r.csv").text);
        edit_recording("size ", "# mine\nlimit pops 0\nsize ");
        /* The recording's `view` line gives the old zoom, and must not mask the new one. */
        scratch_file("cap/mine.ini", "[topdown]\nspeed = 1000\nzoom = 2020\n[rig.b]\nfov = 50\n");
        accept_edits();
        assert_contains(first, ",2000.0000,2000.0000,");
        scratch_file("cap/mine.ini", "[topdown]\nspeed = 700\nzoom = 2020\n");
        assert_string_equal(check("captures/r.vcap", VERDICT_FAILED)->changed_keys.text,
                            "rig.b: removed\ntopdown.speed: 1000 -> 700\n");
        accept_edits();
        char *trace = read_text(scratch("captures/r.csv").text);
        assert_contains(trace, ",2020.0000,2020.0000,");
        free(trace);

        scratch_file("cap/mine.ini", "[topdown]\nspeed = 1000\n[zone.a]\n");
        accept_edits();
        assert_same_text(read_text(scratch("captures/r.csv").text), first);
        char *text = read_text(scratch("captures/r.vcap").text);
        assert_contains(text, "# mine\nlimit pops 0\n");
        assert_null(strstr(text, "accept"));
        free(text);
    }
}

#define LEVEL "[map]\ntitle = Yard\n[topdown]\ncollision = on\n"
#define GUARD "[body.guard]\nat = 900 900\nroam = 300\n"
#define HUT "[solid.hut]\nat = 9000 9000\n"

static void record_on_level(void)
{
    assert_true(vt_folder_create(scratch("maps").text, NULL));
    record_on(scratch_file("maps/yard.ini", LEVEL GUARD HUT).text, "[topdown]\nspeed = 1000\n", 1);
}

TEST(todays_map_gives_its_camera_settings_beneath_the_presets)
{
    record_on_level();
    scratch_file("maps/yard.ini", LEVEL "speed = 5\n" GUARD HUT);
    assert_int_equal(check("captures/r.vcap", VERDICT_PASSED)->map_changes.length, 0);
    scratch_file("maps/yard.ini", LEVEL "zoom = 2300\n" GUARD HUT);
    const verdict *found = check("captures/r.vcap", VERDICT_FAILED);
    assert_string_equal(found->map_changes.text, "topdown.zoom: 2000 -> 2300\n");
    assert_int_equal(found->changed_keys.length, 0);
    check_setup setup = usual_check();
    setup.as_recorded = true;
    assert_contains(check_with("captures/r.vcap", setup, VERDICT_PASSED)->notes.text,
                    "the map plays as recorded");
    accept_edits();
}

TEST(todays_map_gives_its_solids_and_the_bodies_stay_as_recorded)
{
    record_on_level();
    scratch_file("maps/yard.ini", LEVEL "[solid.hut]\nat = 9000 8000\n[solid.shed]\nat = 7000 0\n");
    const verdict *found = check("captures/r.vcap", VERDICT_PASSED);
    assert_string_equal(found->map_changes.text,
                        "solid.hut.at: 9000 9000 -> 9000 8000\nsolid.shed: added\n");
    assert_string_equal(found->notes.text,
                        "changed in the map, but bodies stay as recorded: body.guard: removed\n");
    scratch_file("maps/yard.ini", LEVEL "[solid.roof]\nz = 900\nsize = 9000 9000 50\n");
    found = check("captures/r.vcap", VERDICT_FAILED);
    assert_string_equal(found->map_changes.text, "solid.hut: removed\nsolid.roof: added\n");
    assert_true(found->trace->worst_of[TRACE_ARM].found);
    accept_edits();
}

TEST(a_map_that_is_gone_or_damaged_is_broken_but_a_1_0_recording_gets_a_note)
{
    record_on_level();
    scratch_file("maps/yard.ini", LEVEL "[solid.hut]\nsize = big\n");
    assert_contains(check("captures/r.vcap", VERDICT_BROKEN)->reasons.text, "yard.ini:6: ");
    edit_recording("\nmap ../maps/yard.ini\n", "\nmap yard.ini\n");
    assert_contains(check("captures/r.vcap", VERDICT_BROKEN)->reasons.text,
                    "captures/yard.ini is gone");
    update("captures/r.vcap", VERDICT_BROKEN);
    edit_recording("vantage 2", "vantage 1");
    assert_contains(check("captures/r.vcap", VERDICT_PASSED)->notes.text,
                    "yard.ini is not beside this 1.0 recording");
    scratch_file("captures/yard.ini", LEVEL "zoom = 2300\n" GUARD HUT);
    check("captures/r.vcap", VERDICT_FAILED);
    remove(scratch("captures/yard.ini").text);
}

TEST(a_recording_that_is_running_can_be_pointed_at_a_copy_of_its_preset)
{
    scratch_path from = scratch_file("own.ini", "[topdown]\nspeed = 1000\n");
    scratch_path to = scratch_file("copy.ini", "[topdown]\nspeed = 1000\n");
    runner *session = open_live("flat", 1, (tuning){(const char *[]){from.text}, 1});
    vt_error error;
    assert_works(runner_start_recording(session, scratch("r.vcap").text, NULL, &error));
    tell(session, "key D down");
    wait_for(session, 1);
    assert_works(runner_move_recorded_preset(session, from.text, to.text, &error));
    wait_for(session, 1);
    runner_destroy(session);
    remove(from.text);
    const verdict *found = check("r.vcap", VERDICT_PASSED);
    assert_int_equal(found->rows, 101);
    assert_int_equal(found->notes.length, 0);
}

/* The pan reaches its 1500 cm/s within the step of 1/30 s that follows t = 2. */
TEST(a_limit_says_when_and_by_how_much_and_no_update_mends_it)
{
    bless("a.vcap", "vantage 2\nmap flat\nlimit peak_acceleration 45001\n2 move 1 0\n3 end\n");
    scratch_file("a.vcap", "vantage 2\nmap flat\nlimit peak_acceleration 40000\nlimit hidden 0\n"
                           "2 move 1 0\n3 end\n");
    update("a.vcap", VERDICT_FAILED);
    const verdict *found = check("a.vcap", VERDICT_FAILED);
    assert_contains(found->reasons.text, "a.vcap:3: peak_acceleration is 45000.");
    assert_contains(found->reasons.text, "which is 5000.");
    assert_contains(found->reasons.text, "over its limit of 40000; the peak is at t = 2.033333\n");
    assert_contains(found->notes.text, "a.vcap:4: hidden has a limit, but the run gives nothing");
}

TEST(a_straight_blend_through_the_hero_is_crowded_and_an_arc_round_him_is_not)
{
    scratch_file("a.vcap", "vantage 2\nmap flat\nlimit crowded 0\n0 spawn hero h 0 0\n0 mode hero\n"
                           "0 set rail.front.points 0 400 150\n0 set rail.front.travel nearest\n"
                           "1 rail front\n3 end\n");
    check_setup setup = usual_check();
    setup.update = true;
    assert_contains(check_with("a.vcap", setup, VERDICT_FAILED)->reasons.text,
                    "the longest spell of 1 lasts");
    setup.overrides = (tuning){.sets = (const char *[]){"director.blend_path=arc"}, .set_count = 1};
    assert_contains(check_with("a.vcap", setup, VERDICT_UPDATED)->notes.text, "the same flags");
}

/* The hero runs past a thick pillar that stands 1 m behind him, on a 4 m arm. */
TEST(a_snapping_arm_pops_at_a_pillar_and_avoid_does_not)
{
    scratch_file("a.vcap", "vantage 2\nmap flat\nlimit pops 0\nlimit inside 0\n0 spawn hero h 0 0\n"
                           "0 mode hero\n0 box pillar 600 -200 0 200 200 900\n0 glide h 300 0 0\n"
                           "0 set rig.default.collision_recovery 2\n"
                           "4 end\n");
    check_setup setup = usual_check();
    setup.update = true;
    assert_contains(check_with("a.vcap", setup, VERDICT_FAILED)->reasons.text,
                    "a.vcap:3: pops is 15.000 a minute");
    const char *sets[] = {"avoid.enabled=on", "avoid.look_ahead=0.05", "avoid.max_speed=9000"};
    setup.overrides = (tuning){.sets = sets, .set_count = 1};
    check_with("a.vcap", setup, VERDICT_UPDATED);
    setup.overrides.set_count = VT_COUNT_OF(sets);
    assert_contains(check_with("a.vcap", setup, VERDICT_FAILED)->reasons.text, "pops is ");
}

TEST(a_limit_holds_for_each_player)
{
    bless("a.vcap", "vantage 2\nmap flat\nplayers 2\n2 p2 move 1 0\n3 end\n");
    check_setup setup = usual_check();
    setup.limits.of[VT_FEEL_PEAK_JERK] = (feel_limit){true, 1};
    assert_contains(check_with("a.vcap", setup, VERDICT_FAILED)->reasons.text,
                    "--limit: peak_jerk for player 2 is ");
}

TEST(drift_in_the_world_is_noted_apart_from_the_camera)
{
    record_with_preset("");
    char *text = read_text(scratch("captures/r.vcap").text);
    char *place = strstr(strstr(text, "\n2 state far "), " 5000 ");
    place[4] = '7';
    scratch_file("captures/r.vcap", text);
    free(text);
    assert_contains(check("captures/r.vcap", VERDICT_PASSED)->notes.text,
                    "the world drifted from its recording by up to 7.0000 cm");
}

TEST(comparing_keeps_the_action_where_steering_follows_the_view)
{
    scratch_path path =
        scratch_file("a.vcap", "vantage 1\nmap flat\n0 spawn hero h 0 0\n0 mode hero\n"
                               "0 key W down\n1 mouse 360 0\n6 end\n");
    scratch_path usual = scratch_file("usual.ini", "");
    scratch_path quick = scratch_file(
        "quick.ini", "[rig.default]\nlook_sensitivity = 0.5\n[hero]\nwalk_speed = 50\n");
    static feel_comparison result;
    vt_buffer notices = {0};
    vt_error error;
    assert_works(compare_tunings(&(compare_setup){path.text, {usual.text, quick.text}}, &result,
                                 &notices, &error));
    /* He turns east on both sides, so the eyes end 400 cm to the west and to the north of him. */
    size_t last = result.feel[0][0].point_count - 1;
    vt_vec3 east = result.feel[0][0].points[last].eye;
    assert_vec3_near(result.feel[0][1].points[last].eye, east.x + 400, east.y + 400, east.z, 1);
    vt_buffer_free(&result.changed_keys);
    vt_buffer_free(&notices);
}

TEST(comparing_two_follow_speeds_gives_their_settling_times)
{
    scratch_path path =
        scratch_file("a.vcap", "vantage 1\nmap flat\n0 spawn unit u 0 0\n0 track u 1\n"
                               "0 set topdown.tracking follow\n0 glide u 400 0 0\n"
                               "6 glide u 0 0 0\n14 end\n");
    scratch_path slow = scratch_file("slow.ini", "[topdown]\nfollow_speed = 2\n");
    scratch_path fast = scratch_file("fast.ini", "[topdown]\nfollow_speed = 8\n");
    static feel_comparison result;
    vt_buffer notices = {0};
    vt_error error;
    assert_works(compare_tunings(&(compare_setup){path.text, {slow.text, fast.text}}, &result,
                                 &notices, &error));
    /* The lag is the speed over the rate, and it decays at that rate to the centimetre. */
    assert_near(result.feel[0][0].figures[VT_FEEL_SETTLE_TIME], log(400.0 / 2) / 2, 0.05);
    assert_near(result.feel[0][1].figures[VT_FEEL_SETTLE_TIME], log(400.0 / 8) / 8, 0.05);
    assert_string_equal(result.changed_keys.text, "topdown.follow_speed: 2 -> 8\n");
    vt_buffer_free(&result.changed_keys);
    vt_buffer_free(&notices);
}

TEST(changes_of_camera_and_cuts_leave_the_figures_to_the_tuning)
{
    scratch_path path = scratch_file(
        "a.vcap", "vantage 1\nmap flat\n0 spawn car car 5000 0\n0 spawn hero hero -5000 0\n"
                  "0 mode topdown\n0 set topdown.movement smooth\n1 move 0 1\n3 move 0 0\n"
                  "6 mode chase\n8 look 60 0\n8.2 snap\n9 set chase.arm 1500\n"
                  "10 respawn car 0 900 0 90\n11 mode hero\n14 set director.blend_time 0\n"
                  "15 mode chase\n16 mode topdown\n17 focus 3000 0 0\n"
                  "18 projection orthographic\n19 travel 0 0 90 -50 900 0\n20 end\n");
    scratch_path slow = scratch_file("a.ini", "[topdown]\nacceleration = 900\ndeceleration = 900");
    scratch_path fast = scratch_file("b.ini", "[topdown]\nacceleration = 2000\ndeceleration = "
                                              "900\n[chase]\nfov = 70\n[rig.default]\nfov = 70");
    static feel_comparison result;
    vt_buffer notices = {0};
    vt_error error;
    assert_works(compare_tunings(&(compare_setup){path.text, {slow.text, fast.text}}, &result,
                                 &notices, &error));
    assert_near(result.feel[0][0].figures[VT_FEEL_PEAK_ACCELERATION], 900, 5);
    assert_near(result.feel[0][1].figures[VT_FEEL_PEAK_ACCELERATION], 2000, 5);
    assert_near(result.feel[0][0].figures[VT_FEEL_PEAK_TURN_RATE], 0, 0.01);
    vt_buffer_free(&result.changed_keys);
    vt_buffer_free(&notices);
}

TEST(only_the_camera_whose_settings_differ_is_measured)
{
    scratch_path path = scratch_file(
        "a.vcap", "vantage 1\nmap flat\n0 spawn car car 0 0\n0 mode topdown\n0 glide car 0 500 0\n"
                  "1 move 1 0\n2 move 0 0\n3 mode chase\n6 end\n");
    scratch_path usual = scratch_file("a.ini", "");
    scratch_path far = scratch_file("b.ini", "[chase]\narm = 900\n");
    scratch_path general = scratch_file("c.ini", "[softlock]\nenabled = on\n");
    static feel_comparison result;
    vt_buffer notices = {0};
    vt_error error;
    assert_works(compare_tunings(&(compare_setup){path.text, {usual.text, far.text}}, &result,
                                 &notices, &error));
    assert_string_equal(result.cameras, "chase");
    assert_near(result.feel[0][1].figures[VT_FEEL_PEAK_ACCELERATION], 0, 2);
    assert_works(compare_tunings(&(compare_setup){path.text, {usual.text, general.text}}, &result,
                                 &notices, &error));
    /* The pan reaches its 1500 cm/s within one step. */
    assert_near(result.feel[0][1].figures[VT_FEEL_PEAK_ACCELERATION], 1500 * 30, 10);
    vt_buffer_free(&result.changed_keys);
    vt_buffer_free(&notices);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_reference_fails_until_it_is_written),
        cmocka_unit_test(one_percent_on_a_setting_fails_in_the_first_frame_that_uses_it),
        cmocka_unit_test(a_changed_picture_fails_at_its_shot_with_all_three_pictures),
        cmocka_unit_test(a_machine_that_cannot_draw_still_checks_the_trace),
        cmocka_unit_test(a_script_that_breaks_late_leaves_its_references_alone),
        cmocka_unit_test(a_damaged_reference_is_bad_input_and_an_update_keeps_a_failed_expect),
        cmocka_unit_test(a_changed_preset_fails_a_recording_and_its_keys_are_listed),
        cmocka_unit_test(a_changed_start_value_or_a_deleted_line_fails_too),
        cmocka_unit_test(a_preset_that_is_gone_is_broken_unless_the_recorded_copy_is_asked_for),
        cmocka_unit_test(accepted_changes_add_up_keep_the_users_lines_and_can_be_undone),
        cmocka_unit_test(todays_map_gives_its_camera_settings_beneath_the_presets),
        cmocka_unit_test(todays_map_gives_its_solids_and_the_bodies_stay_as_recorded),
        cmocka_unit_test(a_map_that_is_gone_or_damaged_is_broken_but_a_1_0_recording_gets_a_note),
        cmocka_unit_test(a_recording_that_is_running_can_be_pointed_at_a_copy_of_its_preset),
        cmocka_unit_test(a_limit_says_when_and_by_how_much_and_no_update_mends_it),
        cmocka_unit_test(a_straight_blend_through_the_hero_is_crowded_and_an_arc_round_him_is_not),
        cmocka_unit_test(a_snapping_arm_pops_at_a_pillar_and_avoid_does_not),
        cmocka_unit_test(a_limit_holds_for_each_player),
        cmocka_unit_test(drift_in_the_world_is_noted_apart_from_the_camera),
        cmocka_unit_test(comparing_keeps_the_action_where_steering_follows_the_view),
        cmocka_unit_test(comparing_two_follow_speeds_gives_their_settling_times),
        cmocka_unit_test(changes_of_camera_and_cuts_leave_the_figures_to_the_tuning),
        cmocka_unit_test(only_the_camera_whose_settings_differ_is_measured),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
