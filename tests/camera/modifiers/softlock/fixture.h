/* A soft lock-on with its eye at the origin, looking north at up to four candidates. */
#ifndef VANTAGE_TESTS_SOFTLOCK_FIXTURE_H
#define VANTAGE_TESTS_SOFTLOCK_FIXTURE_H

#include "camera/library/common.h"

typedef struct fixture {
    vt_softlock_settings settings;
    vt_softlock_input input;
    vt_softlock_candidate candidates[4];
    const vt_scene *scene;
    vt_softlock_result result;
} fixture;

static inline fixture empty_fixture(void)
{
    fixture r = {vt_softlock_settings_defaults(), vt_softlock_input_defaults(),
                 .result.state = vt_softlock_state_defaults()};
    r.settings.enabled = true;
    return r;
}

static inline vt_vec3 bearing(double yaw, double pitch, double distance)
{
    double level = distance * cos(RADIANS(pitch));
    return (vt_vec3){(float)(level * sin(RADIANS(yaw))), (float)(level * cos(RADIANS(yaw))),
                     (float)(distance * sin(RADIANS(pitch)))};
}

static inline vt_softlock_candidate *add(fixture *r, vt_id id, vt_vec3 position)
{
    vt_softlock_candidate *candidate = &r->candidates[r->input.candidate_count++];
    *candidate = vt_softlock_candidate_defaults();
    candidate->id = id;
    candidate->position = position;
    r->input.candidates = r->candidates;
    return candidate;
}

static inline vt_status evaluate(fixture *r, float dt)
{
    return vt_softlock_evaluate(&r->settings, &r->result.state, &r->input, r->scene, dt,
                                &r->result);
}

static inline vt_id target_after(fixture *r, float dt)
{
    assert_ok(evaluate(r, dt));
    return r->result.target;
}

#endif
