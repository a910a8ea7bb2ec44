/* A hatchback, modelled 190 cm wide, 420 long and 140 tall. */
#include "render/models.h"

enum {
    SMOKE_PUFFS = 5
};

static const vt_vec3 model_size = {190.0f, 420.0f, 140.0f};
static const float wheel_radius = 36.0f;

static const block shell[] = {
    {{0, 0, 20}, {124, 350, 14}, {130, 390}, COLOR_INK, .open_top = true},
    {{0, 0, 33}, {172, 410, 11}, {178, 420}, COLOR_NAVY},
    {{0, 0, 44}, {178, 416, 32}, {180, 412}, COLOR_RED, .open_top = true},
    {{0, 0, 76}, {180, 412, 14}, {164, 372}, COLOR_RED, .lean = -12},
    {{0, -34, 90}, {156, 240, 42}, {130, 138}, COLOR_NAVY, .lean = -12, .open_top = true},
    {{0, -46, 132}, {136, 150, 8}, {124, 132}, COLOR_PLASTER},
    {{0, -194, 106}, {172, 32, 5}, {172, 30}, COLOR_PLASTER, .lean = -3},
};

/* On the right side; the left is its mirror image. */
static const block side_trim[] = {
    {{17, 130, 90}, {18, 86, 1}, {18, 86}, COLOR_PLASTER},         /* a stripe on the bonnet */
    {{17, -176, 90}, {18, 42, 1}, {18, 42}, COLOR_PLASTER},        /* and on the boot */
    {{62, 206, 57}, {38, 8, 15}, {38, 7}, COLOR_WHITE},            /* the head lamp */
    {{62, -206, 59}, {42, 8, 12}, {42, 7}, COLOR_GOLD},            /* the tail lamp */
    {{52, -190, 89}, {6, 14, 17}, {6, 12}, COLOR_INK, .lean = -3}, /* the spoiler's strut */
    {{88, 58, 92}, {18, 8, 11}, {18, 7}, COLOR_RED},               /* the mirror */
};

static const block middle_trim[] = {
    {{0, 207, 53}, {70, 6, 15}, {76, 5}, COLOR_INK},      /* the grille */
    {{0, -207, 51}, {46, 6, 14}, {46, 5}, COLOR_PLASTER}, /* the number plate */
};

/* Along the axle. The spokes show the wheel turning. */
static void add_wheel(const builder *out, placement axle, const body_pose *now, bool front,
                      float side)
{
    const float across = 2.0f * wheel_radius;
    const block tyre = {
        {0, 0, -20}, {across, across, 34}, {across, across}, COLOR_INK, OUTLINE_ROUND};
    static const block hub[] = {
        {{0, 0, 14}, {46, 46, 2}, {42, 42}, COLOR_STONE, OUTLINE_OCTAGON},
        {{0, 0, 16}, {9, 40, 1.5f}, {8, 38}, COLOR_NAVY},
        {{0, 0, 16}, {40, 9, 2}, {38, 8}, COLOR_NAVY},
    };
    axle = placement_turned(axle, front ? now->steer : 0.0f);
    axle = placement_rolled(placement_pitched(axle, -360.0f * now->stride), 90.0f * side);
    builder fine = builder_for_trim(out);
    build_blocks(out, &axle, &tyre, 1);
    build_blocks(&fine, &axle, hub, VT_COUNT_OF(hub));
}

/* Puffs that swell and shrink along the way that a skidding tyre has come. */
static void add_smoke(const builder *out, vt_vec3 tyre, const body_pose *now)
{
    vt_vec3 trail = v3_limit(v3_scale(v3_sub(now->velocity, now->carry), -0.3f), 330.0f);
    builder fine = builder_for_trim(out);
    fine.whiteness = 0.55f;
    for (int i = 0; i < SMOKE_PUFFS; i++) {
        float age = ((float)i + now->stride) / SMOKE_PUFFS;
        float size = 52.0f * now->slide * sinf(GLM_PIf * age);
        placement place = placement_at(v3_add_scaled(tyre, trail, age), 200.0f * age);
        const block puff[] = {{{0, 0, 30 * age},
                               {0.6f * size, 0.6f * size, 0.35f * size},
                               {size, size},
                               COLOR_WHITE,
                               OUTLINE_OCTAGON},
                              {{0, 0, 30 * age + 0.35f * size},
                               {size, size, 0.45f * size},
                               {0.5f * size, 0.5f * size},
                               COLOR_WHITE,
                               OUTLINE_OCTAGON}};
        build_blocks(&fine, &place, puff, VT_COUNT_OF(puff));
    }
}

static void add_side(const builder *out, const placement *chassis, const body_pose *now, float side)
{
    builder fine = builder_for_trim(out);
    for (size_t i = 0; i < VT_COUNT_OF(side_trim); i++) {
        block part = side_trim[i];
        part.base.x *= side;
        build_block(&fine, chassis, &part, 0.0f);
    }
    add_wheel(out, placement_moved(*chassis, 83.0f * side, 130, wheel_radius), now, true, side);
    add_wheel(out, placement_moved(*chassis, 83.0f * side, -128, wheel_radius), now, false, side);
    if (now->slide > 0.1f)
        add_smoke(out, placement_point(chassis, (vt_vec3){83.0f * side, -128, 0}), now);
}

void model_car(const builder *out, const body *car, model_detail detail)
{
    const body_pose *now = &car->pose;
    placement chassis = placement_pitched(placement_at(now->position, now->heading), now->pitch);
    chassis = placement_fitted(placement_rolled(chassis, now->roll), model_size, car->size);
    build_blocks(out, &chassis, shell, VT_COUNT_OF(shell));
    if (detail == DETAIL_FAR)
        return;
    builder fine = builder_for_trim(out);
    build_blocks(&fine, &chassis, middle_trim, VT_COUNT_OF(middle_trim));
    add_side(out, &chassis, now, -1.0f);
    add_side(out, &chassis, now, 1.0f);
}
