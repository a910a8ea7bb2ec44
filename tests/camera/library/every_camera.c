#include "camera/library/every_camera.h"

#include "math/vector.h"

static const char PRESET[] =
    "[topdown]\ntracking = auto_frame\nterrain_follow = on\ncollision = on\n"
    "[boundary]\nshape = polygon\npoints = -4000 -4000, 4000 -4000, 4000 4000, 0 0, -4000 4000\n"
    "[occlusion]\nmode = hide\nchannel = camera\nmin_overlap = 0\n"
    "[rig.default]\nlag = on\nauto_shoulder = on\n"
    "[rig.default.shift.turning]\namount = 10 0\n"
    "[rig.close]\ndistance = 200\n"
    "[rig.close.shift.gap]\ndriver = gap_room\namount = 100 0\n"
    "[softlock]\nenabled = on\nmax_distance = 9000\n"
    "[shake]\nnoise = 0.2\n"
    "[rail.side]\ntravel = nearest\npoints = -3000 0 500, 0 900 500, 3000 0 500\n"
    "[region.yard]\nsize = 5000 5000\n"
    "[zone.yard]\nmode = rail\n";

static const char *const MODES[] = {"topdown", "chase", "rig", "rail"};

static void check(every_camera *game, vt_status status)
{
    game->failures += status != VT_OK;
}

/* A number that moves with every part of a view. */
static double view_digest(vt_view view)
{
    return (double)(view.position.x + 2 * view.position.y + 3 * view.position.z + 5 * view.yaw +
                    7 * view.pitch + 11 * view.roll + 13 * view.fov);
}

static const void *section(const every_camera *game, const char *name)
{
    return vt_settings_values(game->settings, name);
}

static void tune(every_camera *game)
{
    vt_preset *preset = vt_preset_parse(PRESET, sizeof PRESET - 1, "every_camera.ini", NULL);
    check(game, vt_settings_apply(game->settings, preset, NULL));
    vt_preset_destroy(preset);

    check(game, vt_topdown_configure(game->topdown, section(game, "topdown"), NULL));
    check(game,
          vt_topdown_configure_boundary(game->topdown, section(game, "boundary"), NULL, NULL));
    check(game, vt_topdown_configure_occlusion(game->topdown, section(game, "occlusion"), NULL));
    check(game, vt_rig_refresh(game->rig, game->settings, NULL));
    check(game, vt_rail_load(game->rail, game->settings, "side", NULL));
    check(game, vt_zones_load(game->zones, game->settings, NULL));
    check(game, vt_shake_configure(game->shake, section(game, "shake"), NULL));
}

static void track_subject(every_camera *game)
{
    vt_tracker tracker = vt_tracker_defaults();
    tracker.id = 1;
    tracker.bounds =
        (vt_bounds){game->subject.position, v3_add(game->subject.position, (vt_vec3){80, 80, 180})};
    check(game, vt_trackers_set(game->trackers, &tracker));
}

every_camera every_camera_start(uint64_t seed)
{
    every_camera game = {
        .seed = seed,
        .settings = vt_settings_create(),
        .solid = {9, {0, -2000, 0}, {0, 1, 0}, VT_CHANNEL_CAMERA},
        .trackers = vt_trackers_create(),
        .topdown = vt_topdown_create(),
        .chase = vt_chase_create(),
        .rig = vt_rig_create(),
        .rail = vt_rail_create(),
        .lock = vt_softlock_state_defaults(),
        .zones = vt_zones_create(),
        .director = vt_director_create(),
        .shake = vt_shake_create(),
    };
    tune(&game);
    track_subject(&game);
    for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++) {
        vt_mode mode = vt_mode_defaults(MODES[i]);
        check(&game, vt_director_set_mode(game.director, &mode));
    }
    return game;
}

static void change_things(every_camera *game)
{
    int turn = game->frame / 50;
    vt_rig_setup setup;
    check(game, vt_rig_setup_gather(&setup, game->settings, turn % 2 ? "close" : "default", NULL));
    check(game, vt_rig_switch(game->rig, &setup, NULL));
    check(game, vt_director_activate(game->director, MODES[turn % 3]));
    check(game, vt_shake_add_impulse(game->shake, game->subject.position, 1));
    if (turn % 2)
        check(game, vt_topdown_focus_point(game->topdown, v3_planar(game->subject.position), 0.4f));
    else
        check(game, vt_topdown_set_tracking(game->topdown, VT_TRACKING_AUTO_FRAME));
}

static void run_cameras(every_camera *game, const vt_scene *scene, float dt)
{
    vt_vec2 look = {random_between(&game->seed, -1, 1), 0};
    vt_topdown_input topdown = vt_topdown_input_defaults();
    topdown.trackers = game->trackers;
    vt_rig_input rig = vt_rig_input_defaults();
    rig.subject = game->subject;
    rig.look = look;
    check(game, vt_topdown_update(game->topdown, &topdown, scene, dt));
    check(game, vt_chase_update(game->chase, &(vt_chase_input){game->subject, look}, scene, dt));
    check(game, vt_rig_update(game->rig, &rig, scene, dt));
    check(game, vt_rail_update(game->rail, &(vt_rail_input){game->subject}, dt));
}

static vt_view lock_on(every_camera *game, vt_view view, const vt_scene *scene, float dt)
{
    vt_softlock_candidate enemy = vt_softlock_candidate_defaults();
    enemy.id = 2;
    vt_softlock_input input = {view, .enabled = true, .candidates = &enemy, .candidate_count = 1};
    vt_softlock_result result;
    check(game,
          vt_softlock_evaluate(section(game, "softlock"), &game->lock, &input, scene, dt, &result));
    game->lock = result.state;
    return result.view;
}

static void run_director(every_camera *game, const vt_scene *scene, float dt)
{
    const vt_view views[] = {vt_topdown_view(game->topdown), vt_chase_view(game->chase),
                             lock_on(game, vt_rig_view(game->rig), scene, dt),
                             vt_rail_view(game->rail)};
    for (size_t i = 0; i < sizeof MODES / sizeof *MODES; i++) {
        check(game, vt_director_feed(game->director, MODES[i], &views[i]));
        game->digest += view_digest(views[i]);
    }
    check(game, vt_zones_update(game->zones, &game->subject, dt));
    check(game, vt_zones_direct(game->zones, game->director));
    check(game, vt_director_update(game->director, vt_viewport_defaults(), dt));
    check(game, vt_shake_update(game->shake, dt));
    vt_view aim = vt_director_view(game->director);
    game->digest += view_digest(vt_shake_apply(game->shake, &aim, 1));
}

void every_camera_play(every_camera *game, int frame_count)
{
    vt_scene scene = scene_of(&game->solid);
    for (int i = 0; i < frame_count; i++, game->frame++) {
        float dt = random_frame_time(&game->seed);
        wander(&game->subject, &game->seed, dt);
        track_subject(game);
        if (game->frame % 50 == 0)
            change_things(game);
        run_cameras(game, &scene, dt);
        run_director(game, &scene, dt);

        vt_event event;
        while (vt_topdown_poll_event(game->topdown, &event) ||
               vt_zones_poll_event(game->zones, &event) ||
               vt_director_poll_event(game->director, &event))
            game->events++;
    }
}

void every_camera_finish(every_camera *game)
{
    vt_shake_destroy(game->shake);
    vt_director_destroy(game->director);
    vt_zones_destroy(game->zones);
    vt_rail_destroy(game->rail);
    vt_rig_destroy(game->rig);
    vt_chase_destroy(game->chase);
    vt_topdown_destroy(game->topdown);
    vt_trackers_destroy(game->trackers);
    vt_settings_destroy(game->settings);
}
