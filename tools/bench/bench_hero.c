/* Measures a composition rig's update at 60 Hz beside the usual way to follow a character, and then
 * the whole hero stack. The cases take turns, and each figure is the best of its runs. */
#include <vantage/vantage.h>

#include "clock.h"
#include "math/vector.h"

#include <cglm/cam.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FRAMES = 8192,
    LAPS = 32, /* of the subject's oval in that many frames */
    RUNS = 100,
    CANDIDATES = 16
};

static const char hero_preset[] = "[rig.default]\nlag = on\nfollow_speed = 5\n"
                                  "[rig.default.shift.look_up]\namount = 0 9\n"
                                  "[rig.default.shift.look_down]\namount = 0 -9\n"
                                  "[rig.default.shift.turning]\namount = 5 0\n"
                                  "[rig.default.shift.look_away]\namount = 5 0\n"
                                  "[rig.default.shift.lead]\ndriver = speed\namount = 5 0\n"
                                  "[rig.default.shift.low]\ndriver = crouch\namount = 0 5\n"
                                  "[rig.default.shift.heat]\ndriver = gameplay\namount = 0 4\n"
                                  "[rig.default.shift.duel]\ndriver = framing_subject\n"
                                  "amount = 50 0\nmode = turn\n"
                                  "[softlock]\nenabled = on\n";

/* Read afresh each frame, so that the compiler cannot work the eases out beforehand. */
static volatile float frame_time = 1.0f / 60.0f;

typedef struct cameras {
    vec3 eased; /* the baseline's pivot */
    vt_rig *plain, *hero;
    vt_rig_input plain_input, hero_input;
    vt_director *director;
    const vt_softlock_settings *lock_settings;
    vt_softlock_input lock_input;
    vt_softlock_result lock;
} cameras;

/* Each films one frame, and returns a number that depends on the whole view. */
typedef float frame_fn(cameras *all, const vt_subject *subject);

static float ease_and_look_at(cameras *all, const vt_subject *subject)
{
    vec3 target = {subject->position.x, subject->position.y, subject->position.z + 150};
    vec3 eye;
    mat4 view;
    glm_vec3_lerp(all->eased, target, 1 - expf(-12 * frame_time), all->eased);
    glm_vec3_add(all->eased, (vec3){0, -400, 0}, eye);
    glm_lookat(eye, target, GLM_ZUP, view);
    return view[3][0] + view[3][1] + view[3][2];
}

static float plain_rig(cameras *all, const vt_subject *subject)
{
    all->plain_input.subject = *subject;
    vt_rig_update(all->plain, &all->plain_input, NULL, frame_time);
    return vt_rig_view(all->plain).position.x;
}

static float turning_rig(cameras *all, const vt_subject *subject)
{
    all->plain_input.stick.x = 0.3f;
    float result = plain_rig(all, subject);
    all->plain_input.stick.x = 0;
    return result;
}

static float hero_stack(cameras *all, const vt_subject *subject)
{
    all->hero_input.subject = *subject;
    vt_rig_update(all->hero, &all->hero_input, NULL, frame_time);
    all->lock_input.view = vt_rig_view(all->hero);
    vt_softlock_evaluate(all->lock_settings, &all->lock.state, &all->lock_input, NULL, frame_time,
                         &all->lock);
    vt_director_feed(all->director, "hero", &all->lock.view);
    vt_director_update(all->director, all->hero_input.viewport, frame_time);
    return vt_director_view(all->director).yaw;
}

/* Round an oval, between a run and a sprint. */
static vt_subject subject_at(int frame)
{
    float turn_rate = 2 * GLM_PIf * LAPS * 60 / FRAMES;
    float angle = turn_rate * (float)frame / 60;
    vt_subject subject = vt_subject_defaults();
    subject.position = (vt_vec3){400 * sinf(angle), 250 * cosf(angle), 0};
    subject.velocity = v3_scale((vt_vec3){400 * cosf(angle), -250 * sinf(angle), 0}, turn_rate);
    return subject;
}

static double nanoseconds_a_frame(frame_fn *film, cameras *all, const vt_subject *path)
{
    volatile float kept = 0;
    double start = processor_seconds();
    for (int frame = 0; frame < FRAMES; frame++)
        kept = film(all, &path[frame]);
    (void)kept;
    return 1e9 * (processor_seconds() - start) / FRAMES;
}

static void measure(cameras *all)
{
    static vt_subject path[FRAMES];
    struct {
        const char *name;
        frame_fn *film;
        double best;
    } cases[] = {{"exponential ease and look-at", ease_and_look_at, HUGE_VAL},
                 {"plain rig", plain_rig, HUGE_VAL},
                 {"plain rig, look stick held", turning_rig, HUGE_VAL},
                 {"hero stack, look stick held", hero_stack, HUGE_VAL}};
    size_t count = sizeof cases / sizeof cases[0];
    for (int frame = 0; frame < FRAMES; frame++)
        path[frame] = subject_at(frame);
    for (int run = 0; run < RUNS; run++)
        for (size_t i = 0; i < count; i++)
            cases[i].best = fmin(cases[i].best, nanoseconds_a_frame(cases[i].film, all, path));
    for (size_t i = 0; i < count; i++)
        printf("%-32s %7.0f ns %6.1f times the first\n", cases[i].name, cases[i].best,
               cases[i].best / cases[0].best);
}

static void prepare_hero(cameras *all, const vt_settings *settings)
{
    static vt_softlock_candidate ring[CANDIDATES];
    for (vt_id i = 0; i < CANDIDATES; i++) {
        ring[i] = vt_softlock_candidate_defaults();
        ring[i].id = i + 1;
        vt_vec2 spoke = heading_direction(360.0f * (float)i / CANDIDATES);
        ring[i].position = v2_at_height(v2_scale(spoke, 1100), 150);
    }
    all->lock_settings = vt_settings_values(settings, "softlock");
    all->lock_input.candidates = ring;
    all->lock_input.candidate_count = CANDIDATES;
    all->hero_input.stick.x = 0.3f;
    all->hero_input.has_framing_subject = true;
    all->hero_input.framing_point = ring[0].position;

    vt_mode mode = vt_mode_defaults("hero");
    mode.active = true;
    vt_director_set_mode(all->director, &mode);
}

int main(void)
{
    vt_settings *settings = vt_settings_create();
    vt_preset *preset = vt_preset_parse(hero_preset, strlen(hero_preset), "hero", NULL);
    cameras all = {.plain = vt_rig_create(),
                   .hero = vt_rig_create(),
                   .plain_input = vt_rig_input_defaults(),
                   .hero_input = vt_rig_input_defaults(),
                   .director = vt_director_create(),
                   .lock_input = vt_softlock_input_defaults(),
                   .lock.state = vt_softlock_state_defaults()};
    bool ready = all.plain && all.director && vt_settings_apply(settings, preset, NULL) == VT_OK &&
                 vt_rig_refresh(all.hero, settings, NULL) == VT_OK;
    if (ready) {
        prepare_hero(&all, settings);
        measure(&all);
    }
    vt_director_destroy(all.director);
    vt_rig_destroy(all.hero);
    vt_rig_destroy(all.plain);
    vt_preset_destroy(preset);
    vt_settings_destroy(settings);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
