/* Keeping the eye on the pivot's side of the solids: in along the arm, and then up. */
#include "camera/cameras/topdown/camera.h"
#include "camera/core/probe.h"
#include "math/vector.h"

/* The solids that the pivot is in, which the arm must ignore or it would collapse. That includes a
 * building whose floor the pivot rests on, and one that stands above a pivot under the ground. */
static size_t find_holders(const vt_scene *scene, const vt_sweep *arm, vt_id holders[VT_MAX_HITS])
{
    const float off_the_floor = 0.5f; /* cm */
    vt_sweep upward = {arm->from, arm->from, .channel = arm->channel};
    upward.from.z += off_the_floor;
    upward.to.z = fmaxf(arm->to.z, upward.from.z + off_the_floor);
    vt_hit hits[VT_MAX_HITS];
    size_t hit_count = vt_probe_all(scene, &upward, hits);
    bool underground = false;
    size_t count = 0;
    for (size_t i = 0; i < hit_count; i++) {
        if (hits[i].id == VT_GROUND_ID)
            underground = true;
        else if (hits[i].started_inside || underground)
            holders[count++] = hits[i].id;
    }
    return count;
}

void vt_free_arm(vt_topdown *camera)
{
    camera->arm.pulled_in = 0.0f;
    camera->lift = 0.0f;
}

/* The climb starts where the arm's sweep stopped, and is swept in its turn: a roof ends it. */
static float free_lift(const vt_topdown *camera, const vt_scene *scene, vt_sweep probe)
{
    const vt_topdown_settings *settings = &camera->settings;
    float least_arm = fminf(settings->collision_min_arm, camera->state.zoom);
    float arm_share = 1.0f - camera->arm.pulled_in;
    vt_lens pulled_in = vt_lens_of(settings, &camera->state, arm_share, camera->viewport);
    float lift = vt_lens_lift_for(&pulled_in, least_arm);
    if (lift <= 0.0f)
        return 0.0f;
    probe.to = probe.from = v3_add(probe.from, pulled_in.view.position);
    probe.to.z += lift;
    return lift * vt_arm_free_share(scene, &probe);
}

void vt_collide(vt_topdown *camera, const vt_scene *scene, float dt)
{
    const vt_topdown_settings *settings = &camera->settings;
    if (!settings->collision || camera->arm.relieved) {
        vt_free_arm(camera);
        camera->probe = (vt_probe_line){.free_share = 1.0f};
        return;
    }
    vt_vec3 start = v3_add(vt_pivot(camera), camera->trail);
    vt_lens lens = vt_lens_of(settings, &camera->state, 1.0f, camera->viewport);
    vt_sweep probe = {start, v3_add(start, lens.view.position), settings->probe_radius,
                      settings->probe_channel};
    vt_id holders[VT_MAX_HITS];
    probe.ignore_count = find_holders(scene, &probe, holders);
    probe.ignore = probe.ignore_count > 0 ? holders : NULL;
    camera->probe =
        (vt_probe_line){probe.from, probe.to, probe.radius, vt_arm_free_share(scene, &probe)};
    vt_arm_update(&camera->arm, camera->probe.free_share, settings->collision_recovery, dt);
    camera->lift = free_lift(camera, scene, probe);
}
