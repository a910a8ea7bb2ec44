/* The same action at different frame rates gives the same views. The test prints the worst
 * difference that it finds in each scene. */
#include "fixture.h"

enum {
    MARKS = 60 /* every rate has a frame that ends on each mark; input changes only there */
};

static const double mark_time = 1.0 / 6.0;

typedef struct scene {
    const char *rig_text;
    vt_subject (*subject_at)(double t);
    void (*act)(fixture *s, int mark);  /* or NULL */
    vt_footing (*footing_at)(double t); /* or NULL */
} scene;

/* Straight runs that start, turn and stop dead, at 600 cm/s. */
static vt_subject dashing(double t)
{
    static const vt_vec3 legs[] = {{600, 0, 0}, {0, 600, 0},  {0},         {-600, 0, 0},
                                   {600, 0, 0}, {0, -600, 0}, {0, 300, 0}, {360, 480, 0},
                                   {0},         {0}};
    vt_subject subject = {0};
    for (int leg = 0; leg < 10 && t > leg + 1e-9; leg++) {
        subject.position = v3_add_scaled(subject.position, legs[leg], (float)fmin(t - leg, 1));
        subject.velocity = legs[leg];
    }
    return subject;
}

/* A weave whose speed swells and fades between about 100 and 900 cm/s. */
static vt_subject weaving(double t)
{
    return (vt_subject){.position = {(float)(350 * sin(1.7 * t)),
                                     (float)(380 * t - 300 * sin(1.1 * t)),
                                     (float)(20 * sin(3 * t))},
                        .velocity = {(float)(595 * cos(1.7 * t)), (float)(380 - 330 * cos(1.1 * t)),
                                     (float)(60 * cos(3 * t))}};
}

/* A body as a physics engine moves it: at 120 Hz its velocity steps toward the wanted one and then
 * its position follows, and between steps both are interpolated. */
static vt_subject sprinting(double t)
{
    static const vt_vec3 wanted[] = {{0, 350, 0},  {530, 530, 0}, {0},         {-750, 0, 0},
                                     {0, -750, 0}, {0},           {750, 0, 0}, {350, 0, 0},
                                     {-750, 0, 0}, {0},           {0}};
    vt_subject before = {0};
    vt_subject now = {0};
    int steps = (int)(t * 120) + 1;
    for (int i = 0; i < steps; i++) {
        before = now;
        now.velocity = v3_add(now.velocity, v3_limit(v3_sub(wanted[i / 120], now.velocity), 22));
        now.position = v3_add_scaled(now.position, now.velocity, 1 / 120.0f);
    }
    float share = (float)(t * 120 - (steps - 1));
    return (vt_subject){.position = v3_lerp(before.position, now.position, share),
                        .velocity = v3_lerp(before.velocity, now.velocity, share)};
}

/* The weave, with the facing swinging from side to side. */
static vt_subject drifting(double t)
{
    vt_subject subject = weaving(t);
    subject.heading = (float)(70 * sin(1.3 * t));
    return subject;
}

/* Each 1.5 s, a jump of 120 cm that lands on a step 50 cm up, part of the way through a frame. */
static vt_subject hopping(double t)
{
    const double launch = sqrt(2 * 1960 * 120);
    double hops = floor((t - 1e-9) / 1.5);
    double since = t - 1.5 * hops;
    bool flies = since < (launch + sqrt(2 * 1960 * 70)) / 1960;
    double z = 50 * hops + (flies ? (launch - 980 * since) * since : 50);
    return (vt_subject){{(float)(300 * t), 0, (float)z},
                        .velocity = {300, 0, flies ? (float)(launch - 1960 * since) : 0}};
}

static vt_footing hop_footing(double t)
{
    return (vt_footing){hopping(t).velocity.z != 0};
}

static vt_footing swaying_deck(double t)
{
    return (vt_footing){false,
                        {{(float)(500 * sin(t)), (float)(800 * t), 0},
                         (float)(60 * sin(0.7 * t)),
                         {(float)(500 * cos(t)), 800, 0},
                         .id = 7},
                        (float)(42 * cos(0.7 * t))};
}

/* The weave, on that deck. */
static vt_subject riding(double t)
{
    vt_footing deck = swaying_deck(t);
    vt_subject own = weaving(t);
    vt_vec2 north = heading_direction(deck.platform.heading);
    vt_vec2 place = v2_add_scaled(v2_scale(north, own.position.y), v2_right(north), own.position.x);
    vt_vec2 velocity =
        v2_add_scaled(v2_scale(north, own.velocity.y), v2_right(north), own.velocity.x);
    velocity = v2_add_scaled(velocity, v2_right(place), glm_rad(deck.turn_rate));
    return (vt_subject){v3_add(deck.platform.position, v2_at_height(place, 0)),
                        deck.platform.heading,
                        v3_add(deck.platform.velocity, v2_at_height(velocity, 0))};
}

static void hold_target(fixture *s, int mark)
{
    s->input.has_framing_subject = mark > 5;
    s->input.framing_point = (vt_vec3){700, 1500, 300};
}

static void look_about(fixture *s, int mark)
{
    static const vt_vec2 sticks[] = {{0}, {1, -0.3f}, {0}, {-1, 0.4f}, {0.4f, -0.5f}};
    s->input.stick = sticks[mark / 6 % 5];
    if (mark % 13 == 5)
        s->input.look = (vt_vec2){40, 10};
}

static void play(fixture *s, int mark)
{
    look_about(s, mark);
    s->input.crouching = mark % 14 > 8;
    s->input.has_framing_subject = mark > 20 && mark < 50;
    s->input.framing_point = (vt_vec3){500, 2500, 150};
    vt_rig_set_driver(s->camera, "heat", mark % 9 > 4 ? 1 : 0);
    if (mark % 17 == 3)
        vt_rig_swap_shoulder(s->camera);
    if (mark % 19 == 7)
        vt_rig_push_shift(s->camera, "hit", &(vt_shift_push){{8, -5}, 0.3f, .duration = 0.61f});
    if (mark == 24 || mark == 26 || mark == 40)
        switch_rig(s, mark == 26 ? "default" : "other");
}

/* A rate of 0 is uneven frames, from 1/240 s to 1/30 s. */
static void record_views(const scene *what, int rate, vt_view views[MARKS])
{
    uint64_t seed = 7;
    fixture s = fixture_open(what->rig_text);
    for (int mark = 0; mark < MARKS; mark++) {
        if (what->act)
            what->act(&s, mark);
        double end = (mark + 1) * mark_time;
        for (double t = mark * mark_time; t < end - 1e-9;) {
            double dt = rate ? 1.0 / rate : (double)random_between(&seed, 1 / 240.0f, 1 / 30.0f);
            dt = fmin(dt, end - t);
            t += dt;
            s.input.subject = what->subject_at(t);
            if (what->footing_at)
                s.input.footing = what->footing_at(t);
            update(&s, (float)dt);
        }
        views[mark] = vt_rig_view(s.camera);
    }
    fixture_close(&s);
}

static void assert_rates_agree(scene what, double cm, double degrees)
{
    static const int rates[] = {30, 60, 144, 240, 0};
    vt_view views[5][MARKS];
    float worst_cm = 0;
    float worst_degrees = 0;
    for (size_t i = 0; i < 5; i++) {
        record_views(&what, rates[i], views[i]);
        for (size_t k = 0; k < i * MARKS; k++) {
            vt_view a = views[i][k % MARKS];
            vt_view b = views[k / MARKS][k % MARKS];
            worst_cm = fmaxf(worst_cm, v3_distance(a.position, b.position));
            worst_degrees = fmaxf(
                worst_degrees, fmaxf(fabsf(wrap_degrees(a.yaw - b.yaw)), fabsf(a.pitch - b.pitch)));
            worst_degrees =
                fmaxf(worst_degrees, fmaxf(fabsf(a.roll - b.roll), fabsf(a.fov - b.fov)));
        }
    }
    print_message("worst difference: %.3f cm, %.3f degrees\n", (double)worst_cm,
                  (double)worst_degrees);
    assert_near(worst_cm, 0, cm);
    assert_near(worst_degrees, 0, degrees);
}

TEST(plain_following)
{
    assert_rates_agree((scene){"", dashing}, 0.1, 0);
    assert_rates_agree((scene){"follow_speed = 6\nrecovery = 0", weaving}, 0.1, 0);
}

TEST(following_with_correction)
{
    assert_rates_agree((scene){"follow_speed = 6", dashing}, 0.1, 0);
    assert_rates_agree((scene){"follow_speed = 3\ntarget = 35 55", weaving, look_about}, 1, 0.1);
    assert_rates_agree((scene){"follow_speed = 3\ndead_zone = 2 3\nsoft_zone = 2 3\nrecovery = 30",
                               dashing, look_about},
                       1, 0.1);
}

TEST(follow_lag)
{
    const char *const rigs[] = {
        "lag = on", "lag = on\nlag_depth_only = on\ntarget = 35 55",
        "lag = on\nlag_full_speed = 450\nlag_follow_speed = 1\nlag_tolerance = 30"};
    for (size_t i = 0; i < 3; i++) {
        assert_rates_agree((scene){rigs[i], dashing, look_about}, 1, 0.1);
        assert_rates_agree((scene){rigs[i], weaving, look_about}, 1, 0.1);
    }
}

TEST(paced_shifts)
{
    const char *const rigs[] = {
        "[rig.default.shift.turning]\namount = 20 0",
        "[rig.default.shift.turning]\namount = 15 0\nmode = turn\nease_direction = on",
        "[rig.default.shift.look_away]\namount = 20 0",
        "[rig.default.shift.look_away]\namount = 20 5\nease_direction = on",
        "lag = on\n[rig.default.shift.speed]\namount = 20 0\nblend_time = 0.3\nease_direction = on",
    };
    for (size_t i = 0; i < 5; i++) {
        assert_rates_agree((scene){rigs[i], dashing, look_about}, 1, 0.1);
        assert_rates_agree((scene){rigs[i], weaving, look_about}, 1, 0.1);
    }
}

TEST(a_physics_body)
{
    assert_rates_agree((scene){"", sprinting}, 0.1, 0);
    assert_rates_agree((scene){"lag = on", sprinting, look_about}, 1, 0.1);
    assert_rates_agree((scene){"lag = on\n[rig.default.shift.look_away]\namount = 8 0\n"
                               "[rig.default.shift.speed]\namount = 8 0\nblend_time = 0.5",
                               sprinting},
                       1, 0.1);
}

TEST(shifts_of_the_view)
{
    assert_rates_agree(
        (scene){"[rig.default.shift.speed]\nfov = 10\ndistance = 100\nblend_time = 0.4\n"
                "[rig.default.shift.look_down]\nheight = 60\npitch = -5\n"
                "[rig.default.shift.a]\ndriver = acceleration\ndistance = 60\n"
                "[rig.default.shift.b]\ndriver = slip\nyaw = 10\nroll = 4\nblend_time = 0.3\n"
                "[rig.default.shift.c]\ndriver = turn_rate\nroll = 4\n"
                "[rig.default.shift.d]\ndriver = vertical_speed\nfull = 100\npitch = 5",
                drifting, look_about},
        1, 0.1);
}

TEST(springs_jumps_zones_and_platforms)
{
    assert_rates_agree((scene){"follow_ease = spring\nfollow_speed = 4", dashing, look_about}, 1,
                       0.1);
    assert_rates_agree((scene){"follow_ease = spring\nlag = on", weaving, look_about}, 1, 0.1);
    assert_rates_agree((scene){"jump_window = 130", hopping, NULL, hop_footing}, 1, 0.1);
    assert_rates_agree((scene){"jump_window = 40\nvertical_follow_speed = 3\nfollow_ease = spring",
                               hopping, NULL, hop_footing},
                       1, 0.1);
    assert_rates_agree((scene){"hard_zone = 15 15\nfollow_speed = 2", dashing, look_about}, 1, 0.1);
    assert_rates_agree(
        (scene){"look_ahead_threshold = 250\n[rig.default.shift.speed]\namount = 15 0\n"
                "curve = 0 1\nblend_time = 0.5\nease_direction = on",
                dashing},
        1, 0.1);
    assert_rates_agree((scene){"follow_speed = 4", riding, look_about, swaying_deck}, 1, 0.1);
}

TEST(recentring_and_the_stick)
{
    assert_rates_agree((scene){"recentre = travel\nrecentre_delay = 0.4", dashing, look_about}, 1,
                       0.1);
    assert_rates_agree((scene){"recentre = facing\nrecentre_delay = 0.4", drifting, look_about}, 1,
                       0.2);
    assert_rates_agree((scene){"recentre = lock\nrecentre_rate = 0.5", weaving, hold_target}, 1,
                       0.1);
    assert_rates_agree((scene){"stick_acceleration = 310\npitch_ease = 40\nstick_curve = 0.5 0.3",
                               weaving, look_about},
                       1, 0.1);
}

TEST(everything_at_once)
{
    const char *rigs =
        "target = 38 55\nfollow_speed = 5\nlag = on\nlag_follow_speed = 2\nreach = 400\n"
        "[rig.default.shift.look_down]\namount = 0 -15\nmax_speed = 20\n"
        "[rig.default.shift.turning]\namount = -8 0\nmode = turn\n"
        "[rig.default.shift.speed]\namount = 10 0\nblend_time = 0.5\nease_direction = on\n"
        "[rig.default.shift.crouch]\namount = 0 8\nslack = 5\nblend_time = 0.25\n"
        "[rig.default.shift.heat]\namount = 5 5\nblend_time = 0.4\ncurve = 0.5 0.2\n"
        "[rig.other]\ndistance = 250\nfov = 40\nlag = on\nlag_depth_only = on\nmin_pitch = -10\n"
        "[rig.other.shift.framing_subject]\namount = 100 30\nmax_speed = 40\nease_direction = on\n"
        "[rig.other.shift.lock_distance]\namount = 0 10\nblend_time = 0.5";
    assert_rates_agree((scene){rigs, dashing, play}, 1, 0.1);
    assert_rates_agree((scene){rigs, weaving, play}, 1, 0.1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_following),
        cmocka_unit_test(following_with_correction),
        cmocka_unit_test(follow_lag),
        cmocka_unit_test(paced_shifts),
        cmocka_unit_test(a_physics_body),
        cmocka_unit_test(everything_at_once),
        cmocka_unit_test(shifts_of_the_view),
        cmocka_unit_test(springs_jumps_zones_and_platforms),
        cmocka_unit_test(recentring_and_the_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
