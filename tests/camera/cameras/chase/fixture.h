/* A chase camera and the car that it follows, made afresh for each test. */
#ifndef VANTAGE_TESTS_CHASE_FIXTURE_H
#define VANTAGE_TESTS_CHASE_FIXTURE_H

#include "camera/library/common.h"
#include "math/vector.h"

typedef struct drive {
    vt_chase *camera;
    vt_chase_settings settings;
    vt_chase_input input;
    const vt_scene *scene;
    frames run;
} drive;

/* Snapped behind a car at the origin that faces north. */
static inline drive start_drive(vt_vec3 velocity)
{
    drive d = {vt_chase_create(), vt_chase_settings_defaults(), vt_chase_input_defaults(),
               .run.pace = AT_60_HZ};
    d.input.subject.velocity = velocity;
    assert_ok(vt_chase_snap(d.camera, &d.input.subject, NULL));
    return d;
}

static inline void retune(drive *d)
{
    assert_ok(vt_chase_configure(d->camera, &d->settings, NULL));
}

/* Impulses in the input act once. */
static inline void update(drive *d, float dt)
{
    assert_ok(vt_chase_update(d->camera, &d->input, d->scene, dt));
    d->input.look = d->input.look_pixels = (vt_vec2){0};
    d->input.subject.teleported = false;
}

static inline void coast(drive *d, float dt)
{
    vt_subject *car = &d->input.subject;
    car->position = v3_add_scaled(car->position, car->velocity, dt);
    update(d, dt);
}

static inline void coast_until(drive *d, double time)
{
    while (next_frame(&d->run, time))
        coast(d, d->run.dt);
}

static inline vt_view view_of(const drive *d)
{
    return vt_chase_view(d->camera);
}

static inline vt_chase_report report_of(const drive *d)
{
    return vt_chase_get_report(d->camera);
}

#endif
