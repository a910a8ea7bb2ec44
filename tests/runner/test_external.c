/* Another game's recordings: what the library writes, the tools play. */
#include "runner_support.h"
#include "text/file.h"

#include <vantage/vantage.h>

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    HERO = 1,
    FIRST_TARGET = 10,
    TARGETS = 3,
    WALL = 40,
    FLOOR,
    LIFT
};

static const char feel[] = "[rig.default]\ndistance = 400\n"
                           "[rig.near]\ndistance = 200\n"
                           "[rig.near.shift.fear]\ndriver = gameplay\namount = 10 0\n"
                           "[rule.fight]\nwhen = lock\nrig = near\n"
                           "[softlock]\nenabled = on\n"
                           "[avoid]\nenabled = on\n"
                           "[topdown.high]\nzoom = 2500\n"
                           "[sequence.intro.shot.a]\ncamera = near\nhold = 0.7\n"
                           "[sequence.intro.shot.b]\ncamera = tour\n"
                           "[rail.tour]\npoints = 0 0 300, 500 500 400, 0 900 300\n";

/* A game in metres with Y up. It has a floor, and a wall that faces north from 2 m south. */
typedef struct other_game {
    vt_pipeline *camera;
    vt_frame frame;
    vt_vec3 origin;
    double time;
    uint64_t seed;
    scratch_path preset;
    vt_trackers *trackers;
    vt_softlock_candidate targets[TARGETS];
    float tensions[TARGETS];
    vt_camera_subject car;
    vt_touch finger;
} other_game;

static size_t sweep(void *context, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    vt_vec3 origin = ((const other_game *)context)->origin;
    const float gaps[] = {ball->from.y - origin.y, origin.z + 2 - ball->from.z};
    const float closings[] = {ball->from.y - ball->to.y, ball->to.z - ball->from.z};
    vt_hit found[] = {{FLOOR, 2, {0, 1, 0}}, {WALL, 2, {0, 0, -1}}};
    for (size_t i = 0; i < 2; i++)
        if (gaps[i] >= ball->radius && closings[i] > gaps[i] - ball->radius)
            found[i].fraction = (gaps[i] - ball->radius) / closings[i];
    size_t count = 0;
    for (size_t i = 0; i < 2 && count < capacity; i++) {
        vt_hit next = found[i ^ (found[1].fraction < found[0].fraction)];
        if (next.fraction <= 1)
            hits[count++] = next;
    }
    return count;
}

static const vt_vec3 corners[] = {{-50, 0, 2}, {50, 0, 2},  {0, 0, -90},
                                  {50, 0, 2},  {-50, 0, 2}, {0, 50, 2}};
static const vt_id corner_ids[] = {FLOOR, WALL};

static void start_game(other_game *self, const char *preset, const vt_component_type *own)
{
    *self = (other_game){.seed = 1, .preset = scratch_file("feel.ini", preset)};
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.axes = VT_Y_UP_RIGHT_HANDED;
    desc.scene = (vt_scene){self, sweep};
    desc.types = &own;
    desc.type_count = own != NULL;
    vt_error error;
    self->camera = vt_pipeline_create(&desc, &error);
    assert_works(self->camera &&
                 vt_pipeline_load(self->camera, self->preset.text, &error) == VT_OK);
    self->trackers = vt_trackers_create();
    vt_frame_init(&self->frame, sizeof self->frame);
    self->frame.dt = 1.0f / 50;
    self->frame.subject.id = HERO;
}

static void end_game(other_game *self)
{
    vt_pipeline_destroy(self->camera);
    vt_trackers_destroy(self->trackers);
}

static void stand(other_game *self, int frames)
{
    for (int i = 0; i < frames; i++)
        assert_int_equal(vt_pipeline_update(self->camera, &self->frame, NULL), VT_OK);
}

static bool one_in(other_game *self, float count)
{
    return random_between(&self->seed, 0, count) < 1;
}

static float signed_unit(other_game *self)
{
    return random_between(&self->seed, -1, 1);
}

static vt_vec3 placed(const other_game *self, float x, float y, float z)
{
    return (vt_vec3){self->origin.x + x, self->origin.y + y, self->origin.z + z};
}

static void move_bodies(other_game *self)
{
    vt_frame *frame = &self->frame;
    float time = (float)self->time;
    frame->subject.position = placed(self, 6 * sinf(time / 2), 0, -2 + 3 * cosf(time / 3));
    frame->subject.velocity = (vt_vec3){3 * cosf(time / 2), 0, -sinf(time / 3)};
    frame->subject.heading = 40 * sinf(time);
    self->car =
        (vt_camera_subject){"chase", true, {placed(self, time, 0, -9), -90, {1, 0, 0}, .id = 2}};
    vt_trackers_clear(self->trackers);
    for (int i = 0; i < TARGETS; i++) {
        vt_vec3 at = placed(self, (float)(4 * i - 4) + sinf(time), 1.5f, -11);
        self->targets[i] = (vt_softlock_candidate){
            (vt_id)(FIRST_TARGET + i), at, {cosf(time)}, .eligible = true, .in_sight = true};
        self->tensions[i] = 0.3f * (float)(i + 1);
        vt_tracker tracker = vt_tracker_defaults();
        tracker.id = self->targets[i].id;
        tracker.bounds = (vt_bounds){at, {at.x + 1, at.y + 1, at.z + 1}};
        vt_pipeline_set_tracker(self->camera, self->trackers, &tracker);
    }
    frame->camera_subjects = &self->car;
    frame->camera_subject_count = 1;
    frame->targets = self->targets;
    frame->target_count = TARGETS;
    frame->target_driver = "fear";
    frame->target_values = self->tensions;
    vt_pipeline_record_box(self->camera,
                           &(vt_record_box){LIFT, placed(self, 20, sinf(time), 0), {2, 1, 2}});
}

static void give_input(other_game *self)
{
    vt_frame *frame = &self->frame;
    float real = random_between(&self->seed, 0.004f, 0.04f);
    frame->dt = one_in(self, 30) ? 0 : one_in(self, 10) ? real / 3 : real;
    frame->look_dt = frame->dt == real ? VT_AUTO : real;
    frame->look.mouse = (vt_vec2){one_in(self, 5) ? 9 * signed_unit(self) : 0, 0};
    frame->look.degrees.y = one_in(self, 50) ? 5 * signed_unit(self) : 0;
    frame->cut = one_in(self, 400);
    frame->subject.teleported = one_in(self, 400);
    frame->pan.zoom = one_in(self, 40) ? signed_unit(self) : 0;
    self->finger = (vt_touch){INT64_MIN, {600 + 90 * sinf((float)self->time), 300}};
    frame->pan.touches = &self->finger;
    if (!one_in(self, 40))
        return;
    frame->look.stick = (vt_vec2){signed_unit(self) / 2, signed_unit(self) / 8};
    frame->look.behind = one_in(self, 10);
    frame->pan.right = signed_unit(self);
    frame->pan.touch_count = one_in(self, 4);
    frame->move = (vt_vec2){signed_unit(self), 1};
    frame->aiming = one_in(self, 3);
    frame->crouching = one_in(self, 3);
    frame->has_velocity = !one_in(self, 4);
    frame->trackers = one_in(self, 2) ? self->trackers : NULL;
    frame->footing =
        (vt_footing){one_in(self, 4), {placed(self, 1, 0, 0), .id = one_in(self, 3) ? LIFT : 0}};
    frame->viewport.width = one_in(self, 6) ? 900 : 1280;
}

static void command_parts(other_game *self, int which)
{
    vt_rig *rig = vt_pipeline_rig(self->camera);
    vt_topdown *topdown =
        vt_pipeline_topdown(self->camera, vt_pipeline_primary(self->camera, "topdown"));
    vt_view_state view = vt_topdown_capture(topdown);
    view.pivot.x += 300 * signed_unit(self);
    switch (which) {
    case 0:
        vt_rig_swap_shoulder(rig);
        break;
    case 1:
        vt_rig_set_look(rig, 100 * signed_unit(self), -10);
        break;
    case 2:
        vt_rig_push_shift(rig, "door", &(vt_shift_push){{8 * signed_unit(self), 3}, 0.4f});
        break;
    case 3:
        vt_rig_clear_shift(rig, "door", 0.2f);
        break;
    case 4:
        vt_topdown_apply(topdown, &view, false);
        break;
    case 5:
        vt_topdown_travel(topdown, &view, 0.7f);
        break;
    default:
        vt_topdown_set_tracking(topdown, one_in(self, 2) ? VT_TRACKING_FOLLOW : VT_TRACKING_MANUAL);
        break;
    }
}

static void make_a_call(other_game *self)
{
    static const char *const cameras[] = {"hero", "hero", "chase", "topdown",
                                          "high", "tour", "intro"};
    vt_pipeline *camera = self->camera;
    const char *name = cameras[(int)random_between(&self->seed, 0, 6.99f)];
    vt_vec3 offset = {10 * signed_unit(self), 0, 10 * signed_unit(self)};
    int which = (int)random_between(&self->seed, 0, 21);
    if (which < 3)
        vt_pipeline_request(camera, which % 2, name, NULL);
    else if (which < 5)
        one_in(self, 3) ? vt_pipeline_skip(camera) : vt_pipeline_release(camera, 1);
    else if (which == 5)
        vt_pipeline_set_driver(camera, "two words", signed_unit(self));
    else if (which == 6)
        vt_pipeline_shake(camera, &self->frame.subject.position, 0.8f, 0.003f);
    else if (which == 7)
        vt_pipeline_switch_target(camera, 1);
    else if (which == 8)
        one_in(self, 2) ? vt_pipeline_hold_target(camera, 11) : vt_pipeline_release_target(camera);
    else if (which == 9)
        (one_in(self, 2) ? vt_pipeline_snap : vt_pipeline_open)(camera, &self->frame, NULL);
    else if (which == 10)
        (one_in(self, 2) ? vt_pipeline_nudge : vt_pipeline_restart)(camera, &self->frame);
    else if (which == 11)
        one_in(self, 2) ? vt_pipeline_load(camera, self->preset.text, NULL)
                        : vt_pipeline_set(camera, "rig.default.fov", "48", NULL);
    else if (which == 12)
        vt_pipeline_set_start_rig(camera, one_in(self, 2) ? "near" : "default", NULL);
    else if (which > 13)
        command_parts(self, which - 14);
    else if (vt_pipeline_shift_origin(camera, &offset) == VT_OK)
        self->origin = placed(self, offset.x, offset.y, offset.z);
}

/* Uses every call and every field of the frame, at random. */
static void play(other_game *self, double seconds)
{
    for (double end = self->time + seconds; self->time < end;) {
        give_input(self);
        move_bodies(self);
        while (one_in(self, 25))
            make_a_call(self);
        self->time += (double)self->frame.dt;
        move_bodies(self);
        if (one_in(self, 500))
            self->frame.subject.position.x = NAN;
        vt_pipeline_update(self->camera, &self->frame, NULL);
        for (vt_event event; one_in(self, 2) && vt_pipeline_poll_event(self->camera, &event);)
            continue;
    }
}

static scratch_path record(other_game *self, const char *name, bool with_level)
{
    scratch_path path = scratch(name);
    vt_record_desc desc = {sizeof desc, path.text, .corners = corners,
                           .triangle_count = with_level ? 2 : 0, .triangle_ids = corner_ids};
    vt_error error;
    assert_works(vt_pipeline_record(self->camera, &desc, &error) == VT_OK);
    return path;
}

static scratch_path save_recent(other_game *self, const char *name)
{
    scratch_path path = scratch(name);
    vt_error error;
    assert_works(vt_pipeline_save_recent(self->camera,
                                         &(vt_record_desc){sizeof(vt_record_desc), path.text},
                                         &error) == VT_OK);
    return path;
}

static void assert_replays_exactly(const char *path)
{
    char *reference = script_reference_path(path, NULL);
    assert_same_text(trace_of(path, (tuning){0}), read_text(reference));
    free(reference);
}

/* `part` is somewhere in what the check says. */
static void assert_check(const char *path, check_setup setup, verdict_kind kind, const char *part)
{
    verdict result;
    check_script(path, &setup, &result);
    char *said = vt_text_printf("%s%s%s%s", vt_buffer_text(&result.reasons),
                                vt_buffer_text(&result.changed_keys),
                                vt_buffer_text(&result.map_changes), vt_buffer_text(&result.notes));
    if (result.kind != kind || (!part[0] && said[0]))
        fail_msg("verdict %d: %s", result.kind, said);
    assert_contains(said, part);
    free(said);
    verdict_free(&result);
}

static void need_meshes(void)
{
    map *level =
        map_load(scratch_file("one.obj", "v 0 0 0\nv 9 0 0\nv 0 0 -9\nf 1 2 3\n").text, NULL);
    if (!level)
        skip();
    map_destroy(level);
}

/* The arm in the last row. */
static double last_arm(const char *path, const char *set, const char *notice)
{
    vt_error error;
    playback *run = playback_open(&(playback_setup){path, {NULL, 0, &set, set != NULL}}, &error);
    assert_works(run);
    if (notice)
        assert_contains(vt_buffer_text(&run->notices), notice);
    else
        assert_string_equal(vt_buffer_text(&run->notices), "");
    while (playback_step(run, &error) == READ_ITEM)
        continue;
    double arm = (double)game_player(run->sim, 0).output->arm;
    playback_close(run);
    return arm;
}

TEST(every_call_and_input_replays_exactly_from_the_start_and_from_mid_game)
{
    for (uint64_t seed = 1; seed <= 9; seed++) {
        other_game other;
        start_game(&other, feel, NULL);
        other.seed = seed;
        play(&other, seed % 3 == 0 ? 0 : 15);
        scratch_path path = record(&other, "random.vcap", false);
        play(&other, 20);
        end_game(&other);
        assert_replays_exactly(path.text);
    }
}

TEST(the_buffer_replays_exactly_while_it_reaches_back_to_the_first_update)
{
    other_game other;
    start_game(&other, feel, NULL);
    assert_int_equal(vt_pipeline_keep_recent(other.camera, 30, VT_RECENT_BYTES, NULL), VT_OK);
    play(&other, 31);
    scratch_path path = save_recent(&other, "early.vcap");
    end_game(&other);
    assert_replays_exactly(path.text);
}

/* A camera that rests through the whole lead-in may wake a little differently. */
TEST(later_the_buffer_mostly_replays_within_the_tolerances_of_a_check)
{
    int passed = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        other_game other;
        start_game(&other, feel, NULL);
        other.seed = seed;
        play(&other, 3);
        assert_int_equal(vt_pipeline_keep_recent(other.camera, 10, VT_RECENT_BYTES, NULL), VT_OK);
        play(&other, 45);
        scratch_path path = save_recent(&other, "late.vcap");
        end_game(&other);
        verdict result;
        check_setup setup = usual_check();
        check_script(path.text, &setup, &result);
        passed += result.kind == VERDICT_PASSED;
        verdict_free(&result);
    }
    print_message("%d of 20 pass\n", passed);
    assert_in_range(passed, 17, 20);
}

TEST(what_a_crash_leaves_plays_and_passes)
{
    other_game other;
    start_game(&other, feel, NULL);
    scratch_path path = record(&other, "crash.vcap", false);
    stand(&other, 54);
    assert_check(path.text, usual_check(), VERDICT_PASSED,
                 "cut short here; it plays up to t = 0.96");
    end_game(&other);
}

TEST(a_sequence_and_its_skip_replay_exactly)
{
    other_game other;
    start_game(&other, "[sequence.s.shot.a]\ncamera = topdown\nblend_time = 1\n", NULL);
    scratch_path path = record(&other, "sequence.vcap", false);
    stand(&other, 5);
    assert_int_equal(vt_pipeline_request(other.camera, 1, "s", NULL), VT_OK);
    stand(&other, 30);
    assert_int_equal(vt_pipeline_skip(other.camera), VT_OK);
    stand(&other, 90);
    end_game(&other);
    assert_replays_exactly(path.text);
}

TEST(a_recording_with_no_frame_plays)
{
    other_game other;
    start_game(&other, feel, NULL);
    scratch_path path = record(&other, "empty.vcap", false);
    end_game(&other);
    assert_replays_exactly(path.text);
}

/* The pivot is 200 cm from the wall, so a level arm is that less the probe's radius. */
static const char by_the_wall[] = "[rig.default]\ndistance = 400\ntarget = 50 50\n"
                                  "probe_radius = 20\n";

TEST(a_retuning_sees_the_levels_walls_or_says_that_it_sees_none)
{
    need_meshes();
    for (int with_level = 0; with_level < 2; with_level++) {
        other_game other;
        start_game(&other, by_the_wall, NULL);
        scratch_path path = record(&other, "wall.vcap", with_level);
        stand(&other, 10);
        /* The level stays where it was, and the rows are from its origin. */
        other.origin = other.frame.subject.position = (vt_vec3){30, 5, -70};
        vt_pipeline_shift_origin(other.camera, &other.origin);
        stand(&other, 100);
        end_game(&other);
        assert_replays_exactly(path.text);
        assert_near(last_arm(path.text, NULL, NULL), 180, 1);
        assert_near(last_arm(path.text, "rig.default.distance=600", with_level ? NULL : "no walls"),
                    with_level ? 180 : 600, 1);
    }
}

TEST(a_retuning_of_the_buffer_does_not_borrow_the_answers_to_other_sweeps)
{
    other_game other;
    start_game(&other, by_the_wall, NULL);
    stand(&other, 10);
    assert_int_equal(vt_pipeline_keep_recent(other.camera, 1, VT_RECENT_BYTES, NULL), VT_OK);
    stand(&other, 100);
    scratch_path path = save_recent(&other, "kept.vcap");
    end_game(&other);
    assert_near(last_arm(path.text, NULL, NULL), 180, 1);
    assert_near(last_arm(path.text, "rig.default.distance=450", "no walls"), 450, 1);
}

TEST(a_retuning_sees_a_box_where_it_has_moved_to)
{
    other_game other;
    start_game(&other, by_the_wall, NULL);
    other.frame.subject.position.z = -20;
    scratch_path path = record(&other, "box.vcap", false);
    for (int i = 0; i <= 100; i++) {
        vt_record_box door = {LIFT, {(float)(100 - i) / 10, 1, -14.5f}, {4, 6, 1}};
        assert_int_equal(vt_pipeline_record_box(other.camera, &door), VT_OK);
        stand(&other, 1);
    }
    end_game(&other);
    assert_near(last_arm(path.text, "rig.default.distance=900", "no level"), 500 - 20, 1);
}

TEST(check_follows_the_preset_and_update_accepts_it)
{
    other_game other;
    start_game(&other, "[rig.default]\ndistance = 100\n", NULL);
    scratch_path path = record(&other, "edit.vcap", false);
    stand(&other, 20);
    scratch_file("feel.ini", "[rig.default]\ndistance = 120\n[rig.new]\nfov = 33\n");
    assert_int_equal(vt_pipeline_load(other.camera, other.preset.text, NULL), VT_OK);
    stand(&other, 20);
    end_game(&other);
    assert_check(path.text, usual_check(), VERDICT_PASSED, ""); /* that reload is no edit */

    scratch_file("feel.ini", "[rig.default]\ndistance = 120\nfov = 41\n[rig.new]\nfov = 33\n");
    assert_check(path.text, usual_check(), VERDICT_FAILED, "rig.default.fov: ");
    check_setup update = usual_check();
    update.update = true;
    assert_check(path.text, update, VERDICT_UPDATED, "no walls");
    assert_check(path.text, usual_check(), VERDICT_PASSED, "no walls");
}

TEST(a_section_of_the_games_own_is_not_taken_for_the_showcases)
{
    other_game other;
    start_game(&other, "[car]\ngears = 6\n[rig.default]\ndistance = 100\n[hero]\nwidth = wide\n",
               NULL);
    scratch_path path = record(&other, "gears.vcap", false);
    stand(&other, 5);
    end_game(&other);
    assert_check(path.text, usual_check(), VERDICT_PASSED, "");
}

TEST(check_follows_the_level)
{
    need_meshes();
    other_game other;
    start_game(&other, by_the_wall, NULL);
    scratch_path path = record(&other, "moved.vcap", true);
    stand(&other, 20);
    end_game(&other);
    assert_check(path.text, usual_check(), VERDICT_PASSED, "");
    check_setup as_recorded = usual_check();
    as_recorded.as_recorded = true;

    scratch_path level = scratch_file(
        "moved.level.obj", "v 50 0 3\nv -50 0 3\nv 0 50 3\nv 0 0 -90\nf 1 2 3\nf 2 1 4\n");
    assert_check(path.text, usual_check(), VERDICT_FAILED, "moved.level.obj: changed");
    assert_near(last_arm(path.text, NULL, "has changed"), 280, 1);
    assert_check(path.text, as_recorded, VERDICT_PASSED, "");
    assert_true(vt_os_remove(level.text));
    assert_check(path.text, usual_check(), VERDICT_BROKEN, "moved.level.obj is gone");
    assert_check(path.text, as_recorded, VERDICT_PASSED, "plays without one");
}

static void lift_the_eye(void *state, const vt_component_input *input, vt_component_output *output)
{
    (void)state, (void)input;
    output->view.position.y += 1;
}

TEST(the_games_own_modifier_is_named_and_left_out)
{
    typedef struct bob_settings {
        float height;
    } bob_settings;
    static const vt_setting rows[] = {{VT_NUMBER(bob_settings, height), "1", VT_RANGE(0, 9)}};
    static const vt_table table = {"bob", "Bob", VT_ROWS(bob_settings, rows)};
    vt_component_type bob = {sizeof bob, "bob", .order = 150, .update = lift_the_eye,
                             .tables = (const vt_table *const[]){&table, NULL}};
    other_game other;
    start_game(&other, "[bob]\nheight = 2\n", &bob);
    scratch_path path = record(&other, "own.vcap", false);
    stand(&other, 5);
    assert_int_equal(vt_pipeline_set(other.camera, "bob.height", "3", NULL), VT_OK);
    stand(&other, 5);
    end_game(&other);
    assert_check(path.text, usual_check(), VERDICT_FAILED, "own cameras and modifiers (bob)");
}

static char *row_at(runner *session, double seconds)
{
    ask(session, RUNNER_SEEK, seconds);
    return rows_of(runner_game(session));
}

TEST(the_timeline_seeks_exactly_and_tunes_side_by_side)
{
    other_game other;
    start_game(&other, feel, NULL);
    scratch_path path = record(&other, "seek.vcap", false);
    play(&other, 12);
    end_game(&other);
    char *trace = trace_of(path.text, (tuning){0});
    runner *session = open_replay(path.text);
    const double times[] = {9.5, 2.25, 0, 7, 11};
    for (size_t i = 0; i < VT_COUNT_OF(times); i++) {
        char *row = row_at(session, times[i]);
        assert_contains(trace, row);
        free(row);
    }
    const world *shown = game_get_report(runner_game(session)).world;
    assert_int_not_equal(world_find(shown, "target 11"), VT_NO_ID);
    assert_int_not_equal(world_find(shown, "box 42"), VT_NO_ID);

    tell(session, "set rig.default.fov 20\nset rig.near.fov 20");
    ask(session, RUNNER_SEEK, 0.1);
    wait_for(session, 0.5);
    assert_true(same_bodies(runner_game(session), runner_new_game(session)));
    assert_near(game_player(runner_new_game(session), 0).output->view.fov, 20, 0.01);
    assert_contains(game_player(runner_new_game(session), 0).problem, "no walls");
    assert_string_equal(game_player(runner_game(session), 0).problem, "");
    path_list presets = {0};
    assert_true(runner_external_presets(session, &presets, NULL));
    assert_string_equal(presets.paths[0], other.preset.text);
    path_list_free(&presets);
    runner_destroy(session);
    free(trace);
}

TEST(a_change_in_the_panel_holds_from_the_first_frame)
{
    other_game other;
    start_game(&other, by_the_wall, NULL);
    other.frame.subject.position.z = -20;
    other.frame.look.degrees.x = 90;
    scratch_path path = record(&other, "still.vcap", false);
    stand(&other, 1);
    other.frame.look.degrees.x = 0;
    stand(&other, 50);
    end_game(&other);
    runner *session = open_replay(path.text);
    tell(session, "set rig.default.distance 800");
    wait_for(session, 0.1);
    const camera_output *after = game_player(runner_new_game(session), 0).output;
    assert_near(after->view.yaw, 90, 0.01);
    assert_near(after->arm, 800, 0.1);
    assert_near(runner_compared(session)->after.figures[VT_FEEL_PEAK_ACCELERATION], 0, 1);
    runner_destroy(session);
}

TEST(lines_that_do_not_belong_are_refused_by_line)
{
    static const char *const cases[][2] = {
        {"vantage 2\n0 call ease\n", ":2: 'call' belongs in another game's recording"},
        {"vantage 2\nlevel 0000000000000000 a.obj\n", ":2: level: it belongs after"},
        {"vantage 2\nrecording external\nmap demo\n0 start\n", ":3: another game's recording has"},
        {"vantage 2\nrecording external\nplayers 2\n0 start\n", ":3: another game's recording has"},
        {"vantage 2\nrecording external\n0 start\n1 mode hero\n2 end\n", ":4: another game's"},
        {"vantage 2\nrecording external\n0 start\n9 call snap dt\n", ":4: call snap: dt: a value"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        scratch_path path = scratch_file("bad.vcap", cases[i][0]);
        vt_error error;
        assert_false(playback_verify(&(playback_setup){path.text}, NULL, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_call_and_input_replays_exactly_from_the_start_and_from_mid_game),
        cmocka_unit_test(the_buffer_replays_exactly_while_it_reaches_back_to_the_first_update),
        cmocka_unit_test(later_the_buffer_mostly_replays_within_the_tolerances_of_a_check),
        cmocka_unit_test(what_a_crash_leaves_plays_and_passes),
        cmocka_unit_test(a_sequence_and_its_skip_replay_exactly),
        cmocka_unit_test(a_recording_with_no_frame_plays),
        cmocka_unit_test(a_retuning_sees_the_levels_walls_or_says_that_it_sees_none),
        cmocka_unit_test(a_retuning_of_the_buffer_does_not_borrow_the_answers_to_other_sweeps),
        cmocka_unit_test(a_retuning_sees_a_box_where_it_has_moved_to),
        cmocka_unit_test(check_follows_the_preset_and_update_accepts_it),
        cmocka_unit_test(a_section_of_the_games_own_is_not_taken_for_the_showcases),
        cmocka_unit_test(check_follows_the_level),
        cmocka_unit_test(the_games_own_modifier_is_named_and_left_out),
        cmocka_unit_test(the_timeline_seeks_exactly_and_tunes_side_by_side),
        cmocka_unit_test(a_change_in_the_panel_holds_from_the_first_frame),
        cmocka_unit_test(lines_that_do_not_belong_are_refused_by_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
