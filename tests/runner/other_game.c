#include "other_game.h"

#include <math.h>
#include <stdlib.h>

const char varied_preset[] = "[rig.default]\ndistance = 400\n"
                             "[rig.near]\ndistance = 200\n"
                             "[rig.near.shift.fear]\ndriver = gameplay\namount = 10 0\n"
                             "[rule.fight]\nwhen = lock\nrig = near\n"
                             "[softlock]\nenabled = on\n"
                             "[avoid]\nenabled = on\n"
                             "[topdown.high]\nzoom = 2500\n"
                             "[sequence.intro.shot.a]\ncamera = near\nhold = 0.7\n"
                             "[sequence.intro.shot.b]\ncamera = tour\n"
                             "[rail.tour]\npoints = 0 0 300, 500 500 400, 0 900 300\n";

const char wall_preset[] = "[rig.default]\ndistance = 400\ntarget = 50 50\n"
                           "probe_radius = 20\n";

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

void other_game_start(other_game *self, const char *preset, const vt_component_type *own)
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

void other_game_end(other_game *self)
{
    vt_pipeline_destroy(self->camera);
    vt_trackers_destroy(self->trackers);
}

void other_game_stand(other_game *self, int frames)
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

void other_game_play(other_game *self, double seconds)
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

scratch_path other_game_record(other_game *self, const char *name, bool with_level)
{
    scratch_path path = scratch(name);
    vt_record_desc desc = {sizeof desc, path.text, .corners = corners,
                           .triangle_count = with_level ? 2 : 0, .triangle_ids = corner_ids};
    vt_error error;
    assert_works(vt_pipeline_record(self->camera, &desc, &error) == VT_OK);
    return path;
}

scratch_path other_game_save_recent(other_game *self, const char *name)
{
    scratch_path path = scratch(name);
    vt_error error;
    assert_works(vt_pipeline_save_recent(self->camera,
                                         &(vt_record_desc){sizeof(vt_record_desc), path.text},
                                         &error) == VT_OK);
    return path;
}

void assert_replays_exactly(const char *path)
{
    char *reference = script_reference_path(path, NULL);
    assert_same_text(trace_of(path, (tuning){0}), read_text(reference));
    free(reference);
}

void need_meshes(void)
{
    map *level =
        map_load(scratch_file("one.obj", "v 0 0 0\nv 9 0 0\nv 0 0 -9\nf 1 2 3\n").text, NULL);
    if (!level)
        skip();
    map_destroy(level);
}

double last_arm(const char *path, const char *set, const char *notice)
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
