/* Every sign and control of the demo map must change the picture enough to be seen. Two games play
 * the same action, with the feature one way and the other, and their pictures are compared. */
#include "playing.h"

#include "math/vector.h"

#include <stdlib.h>
#include <string.h>

/* Percent of the picture's height. An eighth is about 7 degrees of the hero's lens. */
#define OBVIOUS 12.5f
#define NOTICEABLE 6.0f

#define FAR_AWAY 100000.0f

enum {
    COLUMNS = 7,
    ROWS = 5,
    MAX_MOVES = 4
};

typedef struct move {
    const char *lines;
    double seconds;
} move;

/* How far apart two pictures show a point, in percent of their height. */
static float apart(const playing *a, const playing *b, vt_vec3 in_a, vt_vec3 in_b)
{
    vt_view views[] = {view(a), view(b)};
    vt_viewport area = first(a).viewport;
    vt_vec2 here;
    vt_vec2 there;
    if (!vt_view_project_pixel(&views[0], area, in_a, &here) ||
        !vt_view_project_pixel(&views[1], area, in_b, &there))
        return 100;
    return fminf(100, 100 * v2_distance(here, there) / area.height);
}

static int ascending(const void *a, const void *b)
{
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

/* The median move of the scenery under a grid of places in the first picture. */
static float scenery_move(const playing *a, const playing *b)
{
    vt_scene scene = world_scene(game_get_report(a->game).world);
    vt_viewport area = first(a).viewport;
    vt_view eye = view(a);
    float moves[COLUMNS * ROWS];
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            vt_vec2 place = {area.width * ((float)column + 0.5f) / COLUMNS,
                             area.height * ((float)row + 0.5f) / ROWS};
            vt_ray ray = vt_view_ray(&eye, area, place);
            vt_sweep sight = {ray.origin, v3_add_scaled(ray.origin, ray.direction, FAR_AWAY),
                              .channel = VT_CHANNEL_CAMERA};
            vt_hit hit;
            float share = scene.sweep(scene.context, &sight, &hit, 1) ? hit.fraction : 1;
            vt_vec3 point = v3_add_scaled(ray.origin, ray.direction, FAR_AWAY * share);
            moves[row * COLUMNS + column] = apart(a, b, point, point);
        }
    qsort(moves, VT_COUNT_OF(moves), sizeof *moves, ascending);
    return moves[VT_COUNT_OF(moves) / 2];
}

/* The largest move of a corner of the followed body's bounds, which counts a change of size too. */
static float subject_move(const playing *a, const playing *b)
{
    const body *in_a = world_body(game_get_report(a->game).world, first(a).followed);
    const body *in_b = world_body(game_get_report(b->game).world, first(b).followed);
    float largest = 0;
    for (unsigned corner = 0; in_a && in_b && corner < 8; corner++)
        largest = fmaxf(largest, apart(a, b, bounds_corner(body_bounds(in_a), corner),
                                       bounds_corner(body_bounds(in_b), corner)));
    return largest;
}

static bool fades_alike(const scenery *seen, faded_solid fading)
{
    for (size_t i = 0; i < seen->faded_count; i++)
        if (seen->faded[i].id == fading.id)
            return seen->faded[i].hidden == fading.hidden;
    return false;
}

/* The diagonal on screen of the largest solid that the first hides or fades, unlike the second. */
static float faded_size(const playing *a, const playing *b)
{
    vt_scene scene = world_scene(game_get_report(a->game).world);
    const scenery *seen = first(a).scenery;
    float largest = 0;
    for (const faded_solid *each = seen->faded; each < seen->faded + seen->faded_count; each++) {
        vt_bounds bounds;
        if (each->fade > 0.9f && !fades_alike(first(b).scenery, *each) &&
            scene.bounds(scene.context, each->id, &bounds))
            largest = fmaxf(largest, apart(a, a, bounds.min, bounds.max));
    }
    return largest;
}

/* Plays the moves in both games, ends them, and gives the most that their pictures differed. */
static float largest_difference(playing *a, playing *b, const move *moves)
{
    float largest = 0;
    a->fps = b->fps = 30;
    for (const move *each = moves; each < moves + MAX_MOVES && each->lines; each++) {
        send(a, "%s", each->lines);
        send(b, "%s", each->lines);
        for (long frame = lround(each->seconds * a->fps); frame > 0; frame--) {
            step(a);
            step(b);
            largest = fmaxf(largest, fmaxf(fmaxf(scenery_move(a, b), subject_move(a, b)),
                                           fmaxf(faded_size(a, b), faded_size(b, a))));
        }
    }
    finish(a);
    finish(b);
    return largest;
}

/* As after a click on the sign, once the view has arrived. */
static playing *visit(const char *sign)
{
    playing *at = start("demo", "");
    send(at, "sign %s", sign);
    run(at, 1.5);
    return at;
}

/* What each sign asks the player to do, and the lines that take its feature away. */
static const struct exhibit {
    const char *sign, *off;
    move moves[MAX_MOVES];
} exhibits[] = {
    {"squad", "tracking manual", {{"", 8}}},
    {"overhead", "camera topdown", {{"", 2}}},
    {"terrain", "set topdown.terrain_follow off", {{"", 1}}},
    {"collision", "set topdown.collision off", {{"", 1}}},
    {"occlusion", "set occlusion.mode off", {{"", 1}}},
    {"large_roof", "set occlusion.min_overlap 0", {{"", 1}}},
    {"car", "set chase.follow_delay 60", {{"key W down; look 40 0", 3}}},
    {"slalom",
     "set chase.min_follow_speed 100000; set chase.full_follow_speed 100001; set "
     "chase.min_follow_rate 4",
     {{"key W down", 2}, {"key A down; key Space down", 0.7}}},
    {"doorway", "set rule.doorway.enabled off", {{"key W down", 2.5}}},
    {"gap", "set rig.explore.shift.gap_room.removed on", {{"key W down", 2.5}}},
    {"ceiling", "set rig.explore.shift.ceiling_room.removed on", {{"key W down", 2.5}}},
    {"ramp", "set rig.explore.shift.slope.removed on", {{"key W down", 2.5}}},
    {"ramp",
     "set rig.explore.shift.falling.removed on",
     {{"key W down", 2.6}, {"key Space down", 1.5}}},
    {"dummies", "set softlock.strength 0", {{"", 2}}},
    {"vista", "set rig.explore.look_limit 0 0", {{"key W down", 1.2}, {"key W up", 1.5}}},
    {"keep", "set avoid.enabled off", {{"key W down", 2.5}, {"key W up; key Left down", 2}}},
};

TEST(each_exhibit_shows)
{
    for (const struct exhibit *each = exhibits; each < exhibits + VT_COUNT_OF(exhibits); each++) {
        playing *without = visit(each->sign);
        send(without, "%s", each->off);
        float difference = largest_difference(visit(each->sign), without, each->moves);
        print_message("%-10s %3.0f %%  against: %s\n", each->sign, (double)difference, each->off);
        assert_true(difference >= OBVIOUS);
    }
}

TEST(every_sign_is_among_those_exhibits)
{
    playing *at = start("demo", "");
    for (size_t i = 0; i < at->level->sign_count; i++) {
        size_t found = 0;
        while (found < VT_COUNT_OF(exhibits) &&
               strcmp(exhibits[found].sign, at->level->signs[i].name) != 0)
            found++;
        assert_true(found < VT_COUNT_OF(exhibits));
    }
    finish(at);
}

/* Where to try each control, and what its explanation asks the player to do. */
static const struct trial {
    play_mode mode;
    const char *control, *sign;
    move moves[MAX_MOVES];
} trials[] = {
    {MODE_TOPDOWN, "Movement", "occlusion", {{"key W down", 0.8}, {"key W up", 1.5}}},
    {MODE_TOPDOWN, "Projection", "terrain", {{"", 1}}},
    {MODE_TOPDOWN,
     "Boundary",
     "terrain",
     {{"key D down; key W down", 3}, {"key W up; key S down", 4}}},
    {MODE_TOPDOWN, "Terrain", "terrain", {{"", 1}}},
    {MODE_TOPDOWN, "Collision", "collision", {{"", 1}}},
    {MODE_TOPDOWN, "Occlusion", "occlusion", {{"", 1}}},
    {MODE_TOPDOWN, "Walls", "collision", {{"", 1}}},
    {MODE_TOPDOWN, "Camera", "terrain", {{"", 2}}},
    {MODE_CHASE, "Delay", "car", {{"key W down; look 40 0", 3}}},
    {MODE_CHASE, "Follow", "car", {{"autopilot on", 8}}},
    {MODE_CHASE, "Distance", "car", {{"", 1}}},
    {MODE_CHASE, "Shake", "car", {{"respawn car 0 -3400 0 180; key W down", 2.5}}},
    {MODE_CHASE, "Collision", "car", {{"look 0 35", 1}}},
    {MODE_CHASE, "Autopilot", "car", {{"", 2}}},
    {MODE_CHASE, "Walls", "car", {{"respawn car 1200 3500 0 -90; look 90 0; key W down", 2}}},
    {MODE_CHASE, "Soft lock", "car", {{"respawn car -2250 1200 240 -8", 2}}},
    {MODE_HERO, "Rig", "doorway", {{"", 1}}},
    {MODE_HERO,
     "Free drift",
     "doorway",
     {{"respawn hero 0 -3850 0 0; key LeftShift down; key D down", 1.5},
      {"key D up; key A down", 2}}},
    {MODE_HERO, "Follow lag", "keep", {{"key W down; key LeftShift down", 2}}},
    {MODE_HERO, "Soft lock", "dummies", {{"", 2}}},
    {MODE_HERO, "Shoulder", "doorway", {{"", 1}}},
    {MODE_HERO, "Autopilot", "doorway", {{"", 2}}},
    {MODE_HERO, "Walls", "keep", {{"key W down", 2.5}, {"key W up; key Left down", 2}}},
    {MODE_HERO, "Push shift", "doorway", {{"", 1}}},
};

static const struct trial *trial_of(play_mode mode, const char *control)
{
    for (size_t i = 0; i < VT_COUNT_OF(trials); i++)
        if (trials[i].mode == mode && strcmp(trials[i].control, control) == 0)
            return &trials[i];
    fail_msg("%s has no trial of %s", play_modes[mode].label, control);
    return NULL;
}

static playing *after_presses(const char *sign, size_t slot, int presses)
{
    playing *at = visit(sign);
    for (int i = 0; i < presses; i++)
        send(at, "key %zu down; key %zu up", slot + 1, slot + 1);
    return at;
}

/* Compares each value with the next, once round. Every step must be noticeable, and one obvious. */
static void try_control(const struct trial *trial, size_t slot)
{
    feature opening;
    feature after;
    int presses = 0;
    float largest = 0;
    do {
        playing *a = after_presses(trial->sign, slot, presses);
        playing *b = after_presses(trial->sign, slot, presses + 1);
        feature before = game_feature(a->game, 0, slot);
        after = game_feature(b->game, 0, slot);
        if (presses++ == 0)
            opening = before;
        float difference = largest_difference(a, b, trial->moves);
        print_message("%-10s %3.0f %%  %s: %s to %s\n", play_modes[trial->mode].label,
                      (double)difference, trial->control, before.value, after.value);
        assert_true(difference >= NOTICEABLE);
        largest = fmaxf(largest, difference);
    } while (strcmp(after.value, opening.value) != 0);
    assert_true(largest >= OBVIOUS);
}

TEST(each_step_of_each_control_shows)
{
    for (play_mode mode = 0; mode < MODE_RAIL; mode++) {
        playing *at = start("demo", "");
        send(at, "mode %s", play_modes[mode].name);
        for (size_t slot = 0; slot < FEATURE_COUNT; slot++) {
            const char *control = game_feature(at->game, 0, slot).label;
            if (strcmp(control, "Sound") != 0) /* which the mixer's tests listen to */
                try_control(trial_of(mode, control), slot);
        }
        finish(at);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_exhibit_shows),
        cmocka_unit_test(every_sign_is_among_those_exhibits),
        cmocka_unit_test(each_step_of_each_control_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
