#include "camera/library/any_camera.h"

#include "math/vector.h"
#include "support/obstacles.h"

static const vt_view FIXED = {{0, 0, 900}, .fov = 60};

static const void *section(const any_camera *camera, const char *name)
{
    return vt_settings_values(camera->settings, name);
}

void any_camera_configure(any_camera *camera)
{
    assert_ok(vt_topdown_configure(camera->topdown, section(camera, "topdown"), NULL));
    assert_ok(vt_topdown_configure_boundary(camera->topdown, section(camera, "boundary"),
                                            vt_region_find(camera->settings, "it"), NULL));
    assert_ok(vt_chase_configure(camera->chase, section(camera, "chase"), NULL));
    assert_ok(vt_rig_refresh(camera->rig, camera->settings, NULL));
    assert_ok(vt_shake_configure(camera->shake, section(camera, "shake"), NULL));
    assert_ok(vt_director_load(camera->director, camera->settings, NULL));
    if (camera->kind == RAIL)
        assert_ok(vt_rail_load(camera->rail, camera->settings, "it", NULL));
}

any_camera any_camera_create(camera_kind kind, const char *preset_text)
{
    any_camera camera = {
        .kind = kind,
        .ground = {VT_GROUND_ID, {0, 0, -50}, {0, 0, 1}},
        .behind = {9, {0, -300, 0}, {0, 1, 0}},
        .settings = settings_from(preset_text),
        .trackers = vt_trackers_create(),
        .topdown = vt_topdown_create(),
        .chase = vt_chase_create(),
        .rig = vt_rig_create(),
        .rail = vt_rail_create(),
        .lock = {vt_softlock_state_defaults(), vt_view_defaults()},
        .shake = vt_shake_create(),
        .unshaken = vt_view_defaults(),
        .director = vt_director_create(),
    };
    any_camera_configure(&camera);
    assert_ok(vt_shake_add_impulse(camera.shake, (vt_vec3){500, 0, 0}, 1));
    assert_ok(vt_director_set_mode(camera.director, &(vt_mode){"fixed", .active = true}));
    assert_ok(vt_director_feed(camera.director, "fixed", &FIXED));
    assert_ok(vt_director_cut(camera.director));
    assert_ok(vt_director_set_mode(
        camera.director, &(vt_mode){"moving", .active = true, .blend_in = 3, .blend_out = 3}));
    return camera;
}

void any_camera_destroy(any_camera *camera)
{
    vt_director_destroy(camera->director);
    vt_shake_destroy(camera->shake);
    vt_rail_destroy(camera->rail);
    vt_rig_destroy(camera->rig);
    vt_chase_destroy(camera->chase);
    vt_topdown_destroy(camera->topdown);
    vt_trackers_destroy(camera->trackers);
    vt_settings_destroy(camera->settings);
}

static size_t sweep_walls(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const any_camera *camera = context;
    const wall *solid = sweep->channel == VT_CHANNEL_TERRAIN ? &camera->ground : &camera->behind;
    sweep_answer answer = {sweep, hits, capacity};
    offer_half_space(&answer, solid->id, v3_add(solid->point, camera->origin), solid->normal);
    return answer.count;
}

static vt_status update_topdown(any_camera *camera, vt_subject subject, const vt_scene *scene,
                                float dt)
{
    vt_tracker tracker = vt_tracker_defaults();
    tracker.id = 1;
    tracker.bounds = (vt_bounds){subject.position, subject.position};
    tracker.velocity = subject.velocity;
    tracker.teleported = subject.teleported;
    vt_topdown_input input = vt_topdown_input_defaults();
    input.trackers = camera->trackers;
    input.look = camera->look;
    input.yaw_rate = camera->stick.x;
    input.pitch_rate = camera->stick.y;
    input.zoom_rate = camera->zoom_rate;
    input.pointer = (vt_pointer){{900, 500}, .inside = true};
    vt_status status = vt_trackers_set(camera->trackers, &tracker);
    return status == VT_OK ? vt_topdown_update(camera->topdown, &input, scene, dt) : status;
}

static vt_status update_lock(any_camera *camera, vt_view view, float dt)
{
    vt_softlock_candidate candidate = vt_softlock_candidate_defaults();
    candidate.id = 2;
    candidate.position = v3_add((vt_vec3){300, 1500, 100}, camera->origin);
    vt_softlock_input input = {view, .enabled = true, .candidates = &candidate, 1};
    vt_softlock_result result;
    vt_status status = vt_softlock_evaluate(section(camera, "softlock"), &camera->lock.state,
                                            &input, NULL, dt, &result);
    camera->lock.state = result.state;
    if (status == VT_OK)
        camera->lock.view = result.view;
    return status;
}

vt_status any_camera_update(any_camera *camera, float dt)
{
    vt_scene scene = {.context = camera, .sweep = sweep_walls};
    vt_subject subject = camera->subject;
    v3_move(&subject.position, camera->origin);
    vt_view view = {v3_add(subject.position, (vt_vec3){0, -400, 150}), .fov = 60};
    vt_chase_input chase = {subject, camera->look, .look_stick = camera->stick};
    vt_rig_input rig = {subject, true, camera->look, .stick = camera->stick,
                        vt_viewport_defaults()};
    switch (camera->kind) {
    case TOPDOWN:
        return update_topdown(camera, subject, &scene, dt);
    case CHASE:
        return vt_chase_update(camera->chase, &chase, &scene, dt);
    case RIG:
        return vt_rig_update(camera->rig, &rig, &scene, dt);
    case RAIL:
        return vt_rail_update(camera->rail, &(vt_rail_input){subject}, dt);
    case LOCK:
        return update_lock(camera, view, dt);
    case SHAKE:
        camera->unshaken = view;
        return vt_shake_update(camera->shake, dt);
    default:
        assert_ok(vt_director_feed(camera->director, "moving", &view));
        return vt_director_update(camera->director, vt_viewport_defaults(), dt);
    }
}

vt_status any_camera_shift_origin(any_camera *camera, vt_vec3 offset)
{
    const vt_status statuses[KIND_COUNT] = {
        vt_topdown_shift_origin(camera->topdown, offset),
        vt_chase_shift_origin(camera->chase, offset),
        vt_rig_shift_origin(camera->rig, offset),
        vt_rail_shift_origin(camera->rail, offset),
        vt_softlock_shift_origin(&camera->lock.state, offset),
        vt_shake_shift_origin(camera->shake, offset),
        vt_director_shift_origin(camera->director, offset),
    };
    if (statuses[camera->kind] == VT_OK) {
        v3_move(&camera->origin, offset);
        v3_move(&camera->lock.view.position, offset);
        v3_move(&camera->unshaken.position, offset);
    }
    return statuses[camera->kind];
}

vt_view any_camera_view(const any_camera *camera)
{
    const vt_view views[KIND_COUNT] = {
        vt_topdown_view(camera->topdown),
        vt_chase_view(camera->chase),
        vt_rig_view(camera->rig),
        vt_rail_view(camera->rail),
        camera->lock.view,
        vt_shake_apply(camera->shake, &camera->unshaken, 1),
        vt_director_view(camera->director),
    };
    return views[camera->kind];
}
