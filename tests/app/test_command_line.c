/* The program as a user runs it, with no display. */
#include "process.h"

#include "app/flags.h"
#include "net/client.h"
#include "runner/tuning.h"
#include "text/file.h"
#include "world/map.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

static void check_refused(outcome result, int status, const char *cause)
{
    assert_int_equal(result.status, status);
    assert_string_equal(result.output, "");
    assert_contains(result.errors, cause);
}

TEST(help_offers_each_command_exactly_the_flags_that_it_accepts)
{
    assert_contains(run_vantage("--help").output, "Start in topdown, chase or hero\n");
    for (int which = 0; which < VERB_COUNT; which++) {
        const char *name = verb_specs[which].name;
        outcome help = run_vantage(name, "--help");
        assert_int_equal(help.status, 0);
        assert_string_equal(help.errors, "");
        for (const flag_spec *flag = flag_specs; flag->name; flag++) {
            char entry[64];
            snprintf(entry, sizeof entry, "\n  %s ", flag->name);
            options opts;
            vt_error error = {0};
            options_parse(&opts, 3, WORDS("vantage", name, flag->name), &error);
            options_free(&opts);
            assert_int_equal(!strstr(help.output, entry), !!strstr(error.message, "does not take"));
        }
        assert_contains(run_vantage(name, "--version").output, "vantage 1.");
    }
}

TEST(the_manual_has_every_flag)
{
    const char *manual = file_text(VANTAGE_DOCS "/command-line.md");
    for (const flag_spec *flag = flag_specs; flag->name; flag++)
        assert_contains(manual, flag->name);
}

TEST(bad_usage_is_status_2_with_the_nearest_name)
{
    check_refused(run_vantage("setings"), 2, "did you mean 'settings'");
    check_refused(run_vantage("--playrs", "2"), 2, "did you mean '--players'");
    check_refused(run_vantage("--players", "3"), 2, "--players");
    check_refused(run_vantage("--size", "big"), 2, "1280x720");
    check_refused(run_vantage("--mode=chace"), 2, "did you mean 'chase'");
    check_refused(run_vantage("--mode=rail"), 2, "'rail' is not one of topdown, chase, hero");
    check_refused(run_vantage("compare", "--quality", "low"), 2, "does not take --quality");
    check_refused(run_vantage("--quality", "hihg"), 2, "did you mean 'high'");
    check_refused(run_vantage("tour", "--video", "a.mp4", "--set", "comfort.motion=0"), 2,
                  "a film of the tour");
    check_refused(run_vantage("--record"), 2, "needs a value");
    check_refused(run_vantage("run"), 2, "needs SCRIPT");
    check_refused(run_vantage("settings", "extra"), 2, "too many");
    check_refused(run_vantage("settings", "--trace", "-"), 2, "it is for run");
    check_refused(run_vantage("--host", "--join", "127.0.0.1"), 2, "not both");
    check_refused(run_vantage("--code", "otter"), 2, "needs --host or --join");
    check_refused(run_vantage("--join", "127.0.0.1:x"), 2, "not a port");
}

TEST(bad_input_is_status_2_even_with_no_display)
{
    scratch_file("bad.ini", "[topdown]\n\nspeed = fast\n");
    scratch_file("bad.vcap", "vantage 1\n0 jump\n");
    check_refused(run_vantage("--preset", "bad.ini"), 2, "bad.ini:3: ");
    check_refused(run_vantage("--set", "topdown.sped=1"), 2, "topdown.speed");
    check_refused(run_vantage("--map", "absent.ini"), 2, "absent.ini");
    check_refused(run_vantage("--map", "flat", "--mode", "chase"), 2, "car");
    check_refused(run_vantage("replay", "bad.vcap"), 2, "bad.vcap:2: ");
}

TEST(no_display_is_status_3)
{
    scratch_file("good.vcap", "vantage 1\n1 end\n");
    check_refused(run_vantage("play", "--record", "never.vcap"), 3, "no display");
    assert_string_equal(file_text("never.vcap"), "");
    check_refused(run_vantage("replay", "good.vcap"), 3, "no display");
}

TEST(later_settings_win)
{
    scratch_file("level.ini", "[map]\n[chase]\narm = 100\nfov = 41\npivot_height = 11\n");
    scratch_file("mine.ini", "[chase]\narm = 200\nfov = 42\n");
    assert_contains(run_vantage("settings").output, "\narm = 650\n");
    outcome printed = run_vantage("settings", "--set", "chase.arm=300", "--preset", "mine.ini",
                                  "--map", "level.ini");
    assert_contains(printed.output, "\narm = 300\n");
    assert_contains(printed.output, "\nfov = 42\n");
    assert_contains(printed.output, "\npivot_height = 11\n");
}

TEST(printed_settings_read_back_as_themselves)
{
    scratch_file("printed.ini", run_vantage("settings", "--map", "demo").output);
    outcome again = run_vantage("settings", "--preset", "printed.ini");
    assert_string_equal(again.errors, "");
    assert_string_equal(again.output, file_text("printed.ini"));
}

TEST(json_has_every_field_of_a_setting)
{
    outcome printed = run_vantage("settings", "--json", "--set", "chase.arm=300");
    assert_int_equal(printed.output[0], '[');
    assert_contains(printed.output, "{\"key\": \"chase.arm\", \"type\": \"number\", "
                                    "\"default\": 650, \"value\": 300, \"min\": ");
    assert_contains(printed.output, "\"unit\": \"cm\", \"help\": \"");
}

TEST(results_that_cannot_be_written_are_an_error)
{
    check_refused(
        process_run(WORDS("sh", "-c", "exec \"$0\" settings > /dev/full", vantage_path())), 2,
        "cannot write");
}

TEST(lint_passes_warns_and_refuses)
{
    scratch_file("fine.ini", "[chase]\narm = 200\n");
    scratch_file("odd.ini", "[chase]\nmin_pitch = 5\nmax_pitch = -5\n\n[chace]\narm = 1\n");
    scratch_file("wrong.ini", "[chase]\narm = 1,5\n");
    scratch_file("wrong.vcap", "vantage 1\nmap flat\n1 remove nobody\n");
    scratch_file("wrong-map.ini", "[map]\ntitel = Mine\n");

    outcome fine = run_vantage("lint", "fine.ini", "demo", "sedan");
    assert_string_equal(fine.output, "");
    assert_int_equal(fine.status, 0);
    outcome odd = run_vantage("lint", "odd.ini", "fine.ini");
    assert_int_equal(odd.status, 1);
    assert_contains(odd.output, "odd.ini:5: nothing reads the section [chace]");
    assert_true(strstr(odd.output, "odd.ini:2: chase.") || strstr(odd.output, "odd.ini:3: chase."));

    outcome wrong = run_vantage("lint", "wrong.ini", "wrong.vcap", "wrong-map.ini", "fine.ini");
    check_refused(wrong, 2, "wrong.ini:2: ");
    assert_contains(wrong.errors, "wrong.vcap:3: ");
    assert_contains(wrong.errors, "wrong-map.ini:2: ");
}

TEST(a_newcomers_mistakes_are_met_with_the_way_out)
{
    scratch_file("court.ini", "[map]\n[sign.a]\nset = topdown.colision on\n[chace]\n");
    scratch_file("key.ini", "[map]\n[road.a]\nplaces = 0 0\n");
    scratch_file("untimed.vcap", "vantage 1\nmode hero\n");
    check_refused(run_vantage("settings", "--map", "court"), 2, "did you mean 'court.ini'?");
    check_refused(run_vantage("settings", "--map", "hils"), 2, "did you mean 'hills'?");
    check_refused(run_vantage("settings", "--preset", "sedann"), 2, "did you mean 'sedan'?");
    check_refused(run_vantage("lint", "key.ini"), 2, "it takes points, closed, width");
    check_refused(run_vantage("run", "untimed.vcap"), 2, "as in '0 mode ...'");
    outcome signs = run_vantage("lint", "court.ini");
    assert_int_equal(signs.status, 1);
    assert_contains(signs.output, "court.ini:3: sign.a.set: ");
    assert_contains(signs.output, "court.ini:4: nothing reads");
}

TEST(lint_names_each_body_that_starts_inside_a_solid_that_stops_it)
{
    scratch_file("yard.ini", "[map]\n[solid.shed]\nsize = 400 400 300\n"
                             "[solid.mist]\nat = 1000 0\nchannels = visibility\n"
                             "[solid.step]\nat = 2000 0\nsize = 400 400 20\n"
                             "[body.on_top]\nz = 300\n"
                             "[body.walker]\nat = 1000 0, 2000 0, 150 150, 250 0\n");
    outcome yard = run_vantage("lint", "yard.ini");
    assert_int_equal(yard.status, 1);
    assert_string_equal(yard.output, "yard.ini:12: body 'walker_3' starts inside solid 'shed'; "
                                     "move it, or raise it with z\n");
}

TEST(settings_that_contradict_each_other_do_not_pass)
{
    check_refused(run_vantage("settings", "--set", "topdown.min_zoom=7000"), 2, "min_zoom");
    scratch_file("crossed.vcap", "vantage 1\nmap flat\n1 set topdown.min_zoom 7000\n2 end\n");
    outcome crossed = run_vantage("lint", "crossed.vcap");
    assert_int_equal(crossed.status, 1);
    assert_contains(crossed.output, "crossed.vcap:3: ");
}

TEST(a_port_in_use_is_status_3)
{
    char address[64];
    process server = start_server("otter", address, sizeof address);
    const char *port = strchr(address, ':') + 1;
    check_refused(run_vantage("serve", "--port", port), 3, "the port is in use");
    check_refused(run_vantage("--host", "--port", port), 3, "the port is in use");
    assert_int_equal(process_stop(&server, SIGTERM).status, 0);
}

/* Each share comes from a new client, so that none is too soon. */
static void share_subject(const process *server, const char *address, vt_id subject,
                          const char *verdict)
{
    net_address place;
    vt_focus focus = vt_focus_defaults();
    focus.subject = subject;
    assert_true(net_address_parse(address, -1, &place, NULL));
    net_client *client = net_client_open(place, "otter", NULL);
    while (net_client_report(client).state == NET_CONNECTING)
        net_client_poll(client, 0);
    assert_true(net_client_share(client, &focus));
    await_text(server->errors.text, verdict);
    net_client_close(client);
}

TEST(the_server_allows_bodies_as_subjects_and_refuses_solids)
{
    char address[64];
    map *demo = tuning_open_map("demo", NULL, NULL);
    assert_non_null(demo);
    process server = start_server("otter", address, sizeof address);
    share_subject(&server, address, (vt_id)demo->solid_count,
                  vt_focus_verdict_text(VT_FOCUS_BAD_SUBJECT));
    share_subject(&server, address, (vt_id)demo->solid_count + 1, "shared a focus");
    assert_int_equal(process_stop(&server, SIGTERM).status, 0);
    map_destroy(demo);
}

TEST(a_video_driver_that_is_chosen_is_used_or_named_as_the_cause)
{
    check_refused(process_run(WORDS("env", "SDL_VIDEODRIVER=x11", vantage_path())), 3,
                  "SDL_VIDEODRIVER is 'x11'");
    process unseen = process_start(WORDS("env", "SDL_VIDEODRIVER=x11,offscreen", vantage_path(),
                                         "--size", "64x64", "--record", "unseen.vcap"));
    await_text("unseen.vcap", "recording");
    assert_int_equal(process_stop(&unseen, SIGTERM).status, 0);
}

TEST(a_data_home_that_is_not_a_full_path_is_ignored)
{
    const char *const settings[] = {"XDG_DATA_HOME=", "XDG_DATA_HOME=relative"};
    char home[sizeof "HOME=" + sizeof(scratch_path)];
    snprintf(home, sizeof home, "HOME=%s", scratch("user").text);
    assert_true(vt_folder_create("user/.local/share/vantage/presets", NULL));
    scratch_file("user/.local/share/vantage/presets/saved.ini", "[chase]\narm = long\n");
    for (size_t i = 0; i < VT_COUNT_OF(settings); i++)
        check_refused(
            process_run(WORDS("env", home, settings[i], vantage_path(), "--preset", "saved")), 2,
            "share/vantage/presets/saved.ini:2: ");
}

TEST(an_interrupted_run_dies_by_the_signal_that_it_got)
{
    const int signals[] = {SIGINT, SIGTERM};
    scratch_file("long.vcap", "vantage 1\nmap flat\n0 crowd 500\n80000 end\n");
    for (size_t i = 0; i < VT_COUNT_OF(signals); i++) {
        process run = start_vantage("run", "long.vcap", "--trace", "-");
        await_text(run.output.text, "topdown");
        assert_int_equal(process_stop(&run, signals[i]).status, 128 + signals[i]);
    }
}

TEST(lint_checks_names_and_passes_what_is_declared)
{
    scratch_file("names.ini",
                 "[mygame]\nlives = 3\n[blend.car.hero]\n[rule.in]\nwhen = zone doorwy\n");
    outcome alone = run_vantage("lint", "names.ini");
    assert_int_equal(alone.status, 1);
    assert_contains(alone.output, "names.ini:1: nothing reads the section [mygame]; if your game");
    assert_contains(alone.output, "names.ini:3: blend.car.hero never acts");
    assert_null(strstr(alone.output, "doorwy"));
    assert_contains(
        run_vantage("lint", "names.ini", "--map", "demo").output,
        "names.ini:5: rule.in.when needs a section [zone.doorwy]; did you mean 'doorway'?");
    outcome declared = run_vantage("lint", "names.ini", "--set", "declare.sections=mygame", "--set",
                                   "declare.cameras=car");
    assert_string_equal(declared.output, "");
    assert_int_equal(declared.status, 0);

    scratch_file("names.vcap", "vantage 1\nmap hills\n0 set blend.car.hero.blend_time 1\n1 end\n");
    assert_contains(run_vantage("lint", "names.vcap").output,
                    "names.vcap:3: blend.car.hero never acts");
    scratch_file("signs.ini", "[map]\n[sign.a]\nset = rig.defualt.fov 40\n"
                              "[sign.b]\nset = director.start_rig gone\ncamera = high\n");
    outcome signs = run_vantage("lint", "signs.ini");
    assert_contains(
        signs.output,
        "signs.ini:3: sign.a.set: the map has no section [rig.defualt]; did you mean 'default'?");
    assert_contains(signs.output, "signs.ini:5: sign.b.set: director.start_rig needs");
    assert_contains(signs.output,
                    "signs.ini:6: sign.b.camera: the map has no section [topdown.high]");
}

TEST(lint_passes_the_rules_that_a_map_only_implies)
{
    scratch_file("dump.ini", run_vantage("settings", "--map", "hills").output);
    assert_int_equal(run_vantage("lint", "hills", "dump.ini").status, 0);
    assert_int_equal(run_vantage("lint", "--map", "hills", "sedan", "over_the_shoulder").status, 0);
    scratch_file("explicit.ini", "[map]\n[director]\nstart_rig = explore\n");
    assert_contains(run_vantage("lint", "explicit.ini").output,
                    "explicit.ini:3: director.start_rig");
}

TEST(a_list_that_could_hold_decimal_commas_loads_with_a_warning)
{
    scratch_file("commas.ini", "[map]\n[solid.a]\nat = 1000,5 2000,5\n");
    outcome linted = run_vantage("lint", "commas.ini");
    assert_int_equal(linted.status, 1);
    assert_contains(linted.output, "commas.ini:3: solid.a.at: these could be decimal commas");
    outcome loaded =
        run_vantage("settings", "--map", "commas.ini", "--set", "boundary.points=1,5 2,5");
    assert_int_equal(loaded.status, 0);
    assert_contains(loaded.errors, "commas.ini:3: solid.a.at: these could");
    assert_contains(loaded.errors, "--set: boundary.points: these could");

    scratch_file("commas.vcap",
                 "vantage 1\nmap flat\n0 set boundary.points 1,5 2,5\n0 spawn hero h 10,20\n"
                 "1 focus 100,5 2\n");
    outcome script = run_vantage("lint", "commas.vcap");
    assert_contains(script.output, "commas.vcap:3: boundary.points: these could");
    assert_null(strstr(script.output, "commas.vcap:4:"));
    assert_contains(script.output, "commas.vcap:5: these could");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_offers_each_command_exactly_the_flags_that_it_accepts),
        cmocka_unit_test(the_manual_has_every_flag),
        cmocka_unit_test(bad_usage_is_status_2_with_the_nearest_name),
        cmocka_unit_test(bad_input_is_status_2_even_with_no_display),
        cmocka_unit_test(no_display_is_status_3),
        cmocka_unit_test(later_settings_win),
        cmocka_unit_test(printed_settings_read_back_as_themselves),
        cmocka_unit_test(json_has_every_field_of_a_setting),
        cmocka_unit_test(results_that_cannot_be_written_are_an_error),
        cmocka_unit_test(lint_passes_warns_and_refuses),
        cmocka_unit_test(a_newcomers_mistakes_are_met_with_the_way_out),
        cmocka_unit_test(lint_names_each_body_that_starts_inside_a_solid_that_stops_it),
        cmocka_unit_test(settings_that_contradict_each_other_do_not_pass),
        cmocka_unit_test(a_port_in_use_is_status_3),
        cmocka_unit_test(the_server_allows_bodies_as_subjects_and_refuses_solids),
        cmocka_unit_test(a_video_driver_that_is_chosen_is_used_or_named_as_the_cause),
        cmocka_unit_test(a_data_home_that_is_not_a_full_path_is_ignored),
        cmocka_unit_test(an_interrupted_run_dies_by_the_signal_that_it_got),
        cmocka_unit_test(lint_checks_names_and_passes_what_is_declared),
        cmocka_unit_test(lint_passes_the_rules_that_a_map_only_implies),
        cmocka_unit_test(a_list_that_could_hold_decimal_commas_loads_with_a_warning),
    };
    return cmocka_run_group_tests(tests, isolate_from_user, NULL);
}
