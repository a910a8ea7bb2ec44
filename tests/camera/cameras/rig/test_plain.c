/* Plain frames and gentle frames take fast paths, which must give what the general one does. */
#include "fixture.h"

#include "camera/cameras/rig/state.h"
#include "text/text.h"

#include <stdio.h>

/* The same rig twice. A push of nothing keeps the second off the fast path. */
typedef struct twins {
    fixture plain, general;
} twins;

static twins twins_open(const char *rig_text)
{
    twins t = {fixture_open(rig_text), fixture_open(rig_text)};
    push(&t.general, "nothing", vt_shift_push_defaults());
    return t;
}

static void twins_close(twins *t)
{
    fixture_close(&t->plain);
    fixture_close(&t->general);
}

/* Both get the plain one's input, and must then show the same. */
static void update_both(twins *t, float dt)
{
    t->general.input = t->plain.input;
    update(&t->plain, dt);
    update(&t->general, dt);
    vt_view plain = vt_rig_view(t->plain.camera);
    vt_view general = vt_rig_view(t->general.camera);
    assert_near(v3_distance(plain.position, general.position), 0, 0.1);
    assert_near(wrap_degrees(plain.yaw - general.yaw), 0, 0.01);
    assert_near(plain.pitch, general.pitch, 0.01);
    assert_near(plain.fov, general.fov, 0);
}

/* Spans in which the gap is sometimes inside the dead zone and sometimes far beyond it. */
static void edit_at_random(uint64_t *seed, twins *t)
{
    static const struct {
        const char *key;
        float low, high;
        bool is_pair;
    } edits[] = {{"distance", 100, 800},     {"fov", 30, 90},           {"pivot_height", 0, 200},
                 {"follow_speed", 1, 20},    {"max_pitch", 0, 60},      {"recovery", 0, 40},
                 {"reach", 50, 400},         {"target", 30, 70, true},  {"dead_zone", 2, 30, true},
                 {"soft_zone", 2, 40, true}, {"shoulder_time", 0, 0.3f}};
    size_t i = random_below(seed, sizeof edits / sizeof *edits);
    double number = (double)random_between(seed, edits[i].low, edits[i].high);
    char key[VT_KEY_SIZE];
    char value[64];
    snprintf(key, sizeof key, "rig.default.%s", edits[i].key);
    snprintf(value, sizeof value, edits[i].is_pair ? "%.2f %.2f" : "%.2f", number, number);
    set(&t->plain, key, value);
    set(&t->general, key, value);
}

static void command_at_random(uint64_t *seed, twins *t)
{
    vt_vec3 look = random_vector(seed, 90);
    size_t choice = random_below(seed, 4);
    fixture *const both[] = {&t->plain, &t->general};
    for (size_t i = 0; i < 2; i++) {
        if (choice == 0)
            vt_rig_set_look(both[i]->camera, look.x, look.y);
        else if (choice == 1)
            vt_rig_swap_shoulder(both[i]->camera);
        else if (choice == 2)
            settle(both[i]);
        else
            switch_rig(both[i], look.z > 0 ? "default" : "other");
    }
}

static void look_at_random(uint64_t *seed, vt_rig_input *input)
{
    if (chance(seed, 0.02f))
        input->look = v3_planar(random_vector(seed, 180));
    if (chance(seed, 0.02f))
        input->mouse = v3_planar(random_vector(seed, 30));
    if (chance(seed, 0.03f))
        input->stick = v3_planar(random_vector(seed, chance(seed, 0.3f) ? 1 : 0));
    if (chance(seed, 0.01f))
        input->viewport.width = random_between(seed, 400, 2000);
    if (chance(seed, 0.01f))
        input->viewport.height = random_between(seed, 400, 1200);
}

/* The velocity runs evenly toward the wanted one, or now and then jumps to it. */
static void move_at_random(uint64_t *seed, vt_subject *subject, vt_vec3 wanted, float dt)
{
    if (chance(seed, 0.01f))
        subject->velocity = wanted;
    vt_vec3 change = v3_limit(v3_sub(wanted, subject->velocity), 2500 * dt);
    subject->position =
        v3_add_scaled(subject->position, v3_add_scaled(subject->velocity, change, 0.5f), dt);
    subject->velocity = v3_add(subject->velocity, change);
    if (chance(seed, 0.002f)) {
        subject->position = v3_add(subject->position, random_vector(seed, 300));
        subject->teleported = true;
    }
}

/* From rest under an acceleration a, at the rate r, the gap is (a / r) (t - (1 - exp(-r t)) / r).
 */
TEST(both_paths_give_the_exact_gap_behind_an_accelerating_subject)
{
    twins t = twins_open("follow_speed = 5\ndead_zone = 50 50");
    t.plain.input.stick.x = 0.5f;
    for (int frame = 1; frame <= 60; frame++) {
        double time = frame / 60.0;
        t.plain.input.subject.position.y = (float)(200 * time * time);
        t.plain.input.subject.velocity.y = (float)(400 * time);
        update_both(&t, 1 / 60.0f);
        assert_true(t.plain.camera->is_plain && !t.general.camera->is_plain);
        double gap = 80 * (time - (1 - exp(-5 * time)) / 5);
        assert_near(report(&t.plain).lag, gap, 0.01);
        assert_near(report(&t.general).lag, gap, 0.01);
        assert_near(report(&t.plain).yaw, 60 * time, 1e-3);
    }
    twins_close(&t);
}

#define OTHER_RIG "[rig.other]\ndistance = 250\ntarget = 35 55\nblend_time = 0.1"
#define WITH_SHIFTS                                                                                \
    "[rig.default.shift.look_up]\namount = 0 9\nmode = turn\n[rig.default.shift.speed]\namount = " \
    "6 2\n[rig.default.shift.crouch]\namount = 0 -8\nblend_time = 0.4\n"

TEST(random_play_looks_the_same_with_and_without_the_fast_path)
{
    int plain_frames[2] = {0};
    int returns_to_the_dead_zone = 0;
    for (uint64_t round = 0; round < 60; round++) {
        uint64_t seed = round;
        twins t = twins_open(round % 2 ? WITH_SHIFTS OTHER_RIG : OTHER_RIG);
        vt_vec3 wanted = {0};
        for (int frame = 0; frame < 1000; frame++) {
            bool was_correcting = v2_length(report(&t.plain).correction) > 0;
            float dt = chance(&seed, 0.02f) ? 0 : random_between(&seed, 1 / 240.0f, 1 / 30.0f);
            if (chance(&seed, 0.02f))
                edit_at_random(&seed, &t);
            if (chance(&seed, 0.005f))
                command_at_random(&seed, &t);
            if (chance(&seed, 0.03f))
                wanted = random_vector(&seed, chance(&seed, 0.7f) ? 700 : 0);
            t.plain.input.crouching ^= chance(&seed, 0.01f);
            look_at_random(&seed, &t.plain.input);
            move_at_random(&seed, &t.plain.input.subject, wanted, dt);
            update_both(&t, dt);
            plain_frames[round % 2] += t.plain.camera->is_plain;
            assert_false(t.general.camera->is_plain);
            returns_to_the_dead_zone +=
                was_correcting && v2_length(report(&t.plain).correction) == 0;
        }
        twins_close(&t);
    }
    assert_true(plain_frames[0] > 5000 && plain_frames[1] > 5000);
    assert_true(returns_to_the_dead_zone > 100);
}

/* Whether the next update of this camera would be a gentle frame. */
static bool is_next_frame_gentle(const fixture *s, float dt)
{
    static vt_rig trial;
    trial = *s->camera;
    return trial.is_gentle && vt_rig_run_gentle_frame(&trial, &s->input, NULL, dt);
}

#define WITH_LAG                                                                                   \
    "follow_speed = 5\ndead_zone = 4 5\nsoft_zone = 18 22\nrecovery = 8\nlag = on\n"               \
    "lag_start_speed = 480\nlag_max_distance = 200\n"
#define WITH_PACED_SHIFTS                                                                          \
    "[rig.default.shift.look_up]\namount = 0 14\n"                                                 \
    "[rig.default.shift.look_down]\namount = 0 -10\nmax_speed = 5\ndistance = 60\npitch = 4\n"     \
    "[rig.default.shift.turning]\namount = -4 0\nblend_time = 0.6\nease_direction = on\n"          \
    "[rig.default.shift.look_away]\namount = -4 0\nblend_time = 0.8\nease_direction = on\n"        \
    "[rig.default.shift.speed]\namount = 8 0\nblend_time = 0.7\nease_direction = on\n"             \
    "[rig.default.shift.crouch]\namount = 0 -10\nblend_time = 0.3\nslack = 4\n"                    \
    "[rig.default.shift.ceiling_room]\namount = 0 -12\nblend_time = 0.5\n"

/* The subject wanders at speeds on both sides of the lag's threshold, in and out under a roof. */
TEST(gentle_frames_look_the_same_as_frames_taken_in_steps)
{
    int gentle_frames[3] = {0}; /* by lag phase */
    for (uint64_t round = 0; round < 12; round++) {
        uint64_t seed = round;
        twins t = twins_open(round % 2 ? WITH_LAG
                                 "lag_depth_only = on\ncollision = off\n" WITH_PACED_SHIFTS
                                       : WITH_LAG "collision = off\n" WITH_PACED_SHIFTS);
        add_box(&t.plain, (vt_vec3){0, -1e5f, 260}, (vt_vec3){1e5f, 1e5f, 300});
        add_box(&t.general, (vt_vec3){0, -1e5f, 260}, (vt_vec3){1e5f, 1e5f, 300});
        vt_rig_input *input = &t.plain.input;
        float dt = round % 3 ? 1 / 60.0f : 1 / 144.0f;
        vt_vec3 wanted = {0};
        for (int frame = 0; frame < 1500; frame++) {
            if (chance(&seed, 0.01f))
                wanted =
                    v2_at_height(v3_planar(random_vector(&seed, chance(&seed, 0.8f) ? 700 : 0)), 0);
            if (chance(&seed, 0.01f))
                input->stick = v3_planar(random_vector(&seed, 0.6f));
            if (chance(&seed, 0.05f))
                input->mouse = v3_planar(random_vector(&seed, 10));
            input->crouching ^= chance(&seed, 0.004f);
            vt_subject *subject = &input->subject;
            vt_vec3 change = v3_limit(v3_sub(wanted, subject->velocity), 800 * dt);
            v3_move(&subject->position,
                    v3_scale(v3_add_scaled(subject->velocity, change, 0.5f), dt));
            v3_move(&subject->velocity, change);

            gentle_frames[report(&t.plain).phase] += is_next_frame_gentle(&t.plain, dt);
            update_both(&t, dt);
            assert_false(t.general.camera->is_gentle);
        }
        twins_close(&t);
    }
    for (size_t phase = 0; phase < 3; phase++)
        assert_true(gentle_frames[phase] > 500);
}

/* The subject runs into a covered passage and out of its end, with the correction at work. A shift
 * that follows a sweep at once moves the spot in the first half of a frame alone. */
TEST(a_shift_that_jumps_with_a_sweep_looks_the_same_as_in_steps)
{
    static const char *const shifts[] = {"gap_room]\namount = 100 0",
                                         "ceiling_room]\namount = 20 -12",
                                         "gap_room]\namount = 100 0\nblend_time = 0.4"};
    for (size_t i = 0; i < VT_COUNT_OF(shifts); i++) {
        char rig[512];
        snprintf(rig, sizeof rig, WITH_LAG "collision = off\ntarget = 30 50\n[rig.default.shift.%s",
                 shifts[i]);
        twins t = twins_open(rig);
        fixture *const both[] = {&t.plain, &t.general};
        for (size_t j = 0; j < 2; j++) {
            add_box(both[j], (vt_vec3){-380, 1500, 0}, (vt_vec3){-280, 3000, 400});
            add_box(both[j], (vt_vec3){280, 1500, 0}, (vt_vec3){380, 3000, 400});
            add_box(both[j], (vt_vec3){-900, 1500, 200}, (vt_vec3){900, 3000, 400});
            face(both[j], 50, 0);
        }
        for (int frame = 1; frame <= 420; frame++) {
            t.plain.input.subject.position.y = 650.0f * (float)frame / 60;
            t.plain.input.subject.velocity.y = 650;
            update_both(&t, 1 / 60.0f);
        }
        assert_false(vt_correction_is_idle(&t.plain.camera->correction));
        twins_close(&t);
    }
}

/* The second camera tries another frame first, and takes it back. */
TEST(copying_the_running_state_undoes_an_update)
{
    uint64_t seed = 7;
    twins t = twins_open("lag = on\nrecentre = travel\nauto_shoulder = on\nocclusion = hide\n"
                         "[rig.default.shift.turning]\namount = 5 0\n" WITH_SHIFTS OTHER_RIG);
    push(&t.plain, "nothing", vt_shift_push_defaults());
    add_box(&t.plain, (vt_vec3){-300, -300, 0}, (vt_vec3){300, -200, 400});
    add_box(&t.general, (vt_vec3){-300, -300, 0}, (vt_vec3){300, -200, 400});
    vt_rig *kept = vt_rig_create();
    vt_vec3 wanted = {0};
    for (int frame = 0; frame < 3000; frame++) {
        if (chance(&seed, 0.01f))
            command_at_random(&seed, &t);
        if (chance(&seed, 0.01f)) {
            vt_shift_push shove = {{8, 3}, .blend_time = 0.2f, .duration = 0.1f};
            push(&t.plain, "shove", shove);
            push(&t.general, "shove", shove);
        }
        if (chance(&seed, 0.03f))
            wanted = v3_sub(random_vector(&seed, 700), t.plain.input.subject.position);
        vt_rig_copy_running(kept, t.general.camera);
        t.general.input.mouse.x = 40;
        update(&t.general, 0.3f);
        vt_rig_copy_running(t.general.camera, kept);

        look_at_random(&seed, &t.plain.input);
        move_at_random(&seed, &t.plain.input.subject, wanted, 1 / 60.0f);
        update_both(&t, 1 / 60.0f);
        assert_true(
            v3_equal(vt_rig_view(t.plain.camera).position, vt_rig_view(t.general.camera).position));
        assert_int_equal(t.plain.camera->events.count, t.general.camera->events.count);
    }
    vt_rig_destroy(kept);
    twins_close(&t);
}

/* The gap of 300 cm is cut to 200 as the view comes round, and closes from there. */
TEST(an_about_turn_meets_the_near_limit_at_the_frames_start)
{
    fixture s = fixture_open("follow_speed = 2");
    glide(&s, 0, 600, 0);
    run(&s, 6);
    glide(&s, 0, 0, 0);
    s.input.look.x = 180;
    run(&s, 1 / 30.0f);
    assert_near(depth(&s), 400 - 200 * exp(-2 / 30.0), 0.01);
    fixture_close(&s);
}

TEST(a_swept_driver_reads_0_once_the_rig_that_watched_it_has_gone)
{
    fixture s = fixture_open("[rig.default.shift.falling]\namount = 0 5\n[rig.bare]");
    run(&s, 0.1f);
    assert_near(report(&s).drivers[VT_DRIVER_FALLING], 1, 0);
    switch_rig(&s, "bare");
    run(&s, 1);
    assert_near(report(&s).drivers[VT_DRIVER_FALLING], 0, 0);
    fixture_close(&s);
}

TEST(the_lead_of_an_old_run_does_not_wait_for_the_next_speed_shift)
{
    fixture s = fixture_open("lag = on\n[rig.default.shift.speed]\namount = 0 10\n"
                             "[rig.bare]\nblend_time = 0");
    glide(&s, 0, 800, 0);
    run(&s, 2);
    glide(&s, 0, 0, 0);
    run(&s, 0.05f);
    switch_rig(&s, "bare");
    run(&s, 5);
    set(&s, "rig.default.blend_time", "0");
    switch_rig(&s, "default");
    run(&s, s.frame_time);
    assert_vec2_near(on_screen(&s), 50, 50, 1e-3);
    fixture_close(&s);
}

/* Without its flag, so short a jump would pass for motion. */
TEST(a_short_teleport_is_at_the_frames_start)
{
    fixture s = fixture_open("");
    glide(&s, 0, 600, 0);
    run(&s, 2);
    s.input.subject.position.y += 5;
    s.input.subject.teleported = true;
    run(&s, 1 / 30.0f);
    assert_near(report(&s).lag, 50 + 5 * exp(-0.4), 0.01);
    fixture_close(&s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_paths_give_the_exact_gap_behind_an_accelerating_subject),
        cmocka_unit_test(random_play_looks_the_same_with_and_without_the_fast_path),
        cmocka_unit_test(gentle_frames_look_the_same_as_frames_taken_in_steps),
        cmocka_unit_test(a_shift_that_jumps_with_a_sweep_looks_the_same_as_in_steps),
        cmocka_unit_test(copying_the_running_state_undoes_an_update),
        cmocka_unit_test(an_about_turn_meets_the_near_limit_at_the_frames_start),
        cmocka_unit_test(a_swept_driver_reads_0_once_the_rig_that_watched_it_has_gone),
        cmocka_unit_test(the_lead_of_an_old_run_does_not_wait_for_the_next_speed_shift),
        cmocka_unit_test(a_short_teleport_is_at_the_frames_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
