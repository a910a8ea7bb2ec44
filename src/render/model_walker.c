/* A person, modelled 80 cm across and 180 tall. Each part is given from its own joint. */
#include "render/models.h"

static const vt_vec3 model_size = {80.0f, 80.0f, 180.0f};
static const float thigh_length = 34.0f;
static const float shin_length = 36.0f;
static const float shoulder_height = 54.0f; /* above the hips */
static const float upper_arm_length = 27.0f;

typedef struct outfit {
    uint32_t shirt, trousers, hat, pack;
} outfit;

/* Degrees forward from straight down. */
typedef struct limb {
    float upper, lower;
} limb;

typedef struct posture {
    limb legs[2], arms[2]; /* left, then right */
    float stoop;           /* degrees */
    float twist;           /* degrees that the shoulders turn */
} posture;

static outfit outfit_of(const body *actor, bool selected)
{
    if (selected)
        return (outfit){COLOR_GOLD, COLOR_ORANGE, COLOR_GOLD, COLOR_ORANGE};
    if (actor->kind == BODY_HERO)
        return (outfit){COLOR_RED, COLOR_NAVY, COLOR_PLASTER, COLOR_WOOD};
    if (actor->weight > 0.0f)
        return (outfit){COLOR_BLUE, COLOR_NAVY, COLOR_BLUE, COLOR_PLASTER};
    return (outfit){COLOR_PLASTER, COLOR_SLATE, COLOR_TILE, COLOR_WOOD};
}

static limb mix_limbs(limb from, limb to, float share)
{
    return (limb){glm_lerp(from.upper, to.upper, share), glm_lerp(from.lower, to.lower, share)};
}

static posture posture_of(const body_pose *now)
{
    float speed = v2_length(v3_planar(v3_sub(now->velocity, now->carry)));
    float pace = 1.3f * speed / (speed + 170.0f);
    float phase = 2.0f * GLM_PIf * now->stride;
    posture pose = {.stoop = 12.0f * pace * pace + 24.0f * now->crouch,
                    .twist = -9.0f * cosf(phase) * pace * (1.0f - now->aim)};
    for (size_t side = 0; side < 2; side++) {
        /* A foot lands at phase 0, and the knee bends while that leg swings forward again. */
        float own_phase = phase + GLM_PIf * (float)side;
        float reach = cosf(own_phase) * pace;
        float thigh = 36.0f * reach + 8.0f * pace;
        float knee = pace * (14.0f + 62.0f * fmaxf(-sinf(own_phase), 0.0f));
        pose.legs[side] = (limb){thigh, thigh - knee};
        pose.arms[side] = (limb){-40.0f * reach, -40.0f * reach + 12.0f + 55.0f * pace * pace};
        if (now->airborne) {
            pose.legs[side] = side ? (limb){52.0f, -22.0f} : (limb){-6.0f, -38.0f};
            pose.arms[side] = side ? (limb){-45.0f, -10.0f} : (limb){55.0f, 115.0f};
        }
        limb leg = pose.legs[side];
        limb folded = {72.0f + 0.5f * leg.upper, -58.0f + 0.3f * leg.lower};
        pose.legs[side] = mix_limbs(leg, folded, now->crouch);
        limb raised = {48.0f, 138.0f};
        pose.arms[side] = mix_limbs(pose.arms[side], raised, now->aim);
    }
    return pose;
}

static float leg_height(limb leg)
{
    return thigh_length * cosf(glm_rad(leg.upper)) + shin_length * cosf(glm_rad(leg.lower));
}

static void add_leg(const builder *out, placement hip, limb leg, outfit wear, model_detail detail)
{
    if (detail < DETAIL_FULL) {
        float length = leg_height(leg) + 6.0f;
        hip = placement_pitched(hip, 0.5f * (leg.upper + leg.lower));
        build_blocks(out, &hip,
                     &(block){{0, 0, 4 - length}, {17, 19, length}, {20, 23}, wear.trousers}, 1);
        return;
    }
    const block thigh = {
        {0, 0, -thigh_length - 3}, {17, 19, thigh_length + 8}, {21, 24}, wear.trousers};
    const block shin[] = {
        {{0, 0, 10 - shin_length}, {14, 15, shin_length - 7}, {16, 18}, wear.trousers},
        {{0, 4, -shin_length}, {18, 29, 12}, {17, 20}, COLOR_INK, .lean = -3}};
    hip = placement_pitched(hip, leg.upper);
    build_blocks(out, &hip, &thigh, 1);
    placement knee =
        placement_pitched(placement_moved(hip, 0, 0, -thigh_length), leg.lower - leg.upper);
    build_blocks(out, &knee, shin, VT_COUNT_OF(shin));
}

static void add_arm(const builder *out, placement shoulder, limb arm, outfit wear,
                    model_detail detail)
{
    if (detail < DETAIL_FULL) {
        shoulder = placement_pitched(shoulder, 0.5f * (arm.upper + arm.lower));
        builder shadowless = *out;
        shadowless.shadows = NULL;
        build_blocks(&shadowless, &shoulder,
                     &(block){{0, 0, -50}, {12, 14, 56}, {15, 18}, wear.shirt}, 1);
        return;
    }
    const block upper = {
        {0, 0, -upper_arm_length - 2}, {13, 15, upper_arm_length + 8}, {15, 18}, wear.shirt};
    const block lower[] = {{{0, 0, -17}, {12, 13, 20}, {12, 14}, wear.shirt},
                           {{0, 0, -29}, {9, 11, 12}, {11, 12}, COLOR_SKIN}};
    shoulder = placement_pitched(shoulder, arm.upper);
    build_blocks(out, &shoulder, &upper, 1);
    placement elbow = placement_pitched(placement_moved(shoulder, 0, 0, -upper_arm_length),
                                        arm.lower - arm.upper);
    build_blocks(out, &elbow, lower, VT_COUNT_OF(lower));
}

/* The cap's peak shows which way a walker faces, even from above. */
static void add_head(const builder *out, const placement *neck, outfit wear, model_detail detail)
{
    block_outline outline = detail == DETAIL_FULL ? OUTLINE_BEVELLED : OUTLINE_SQUARE;
    const block head[] = {
        {{0, 1, 2}, {33, 32, 29}, {38, 37}, COLOR_SKIN, outline, .open_top = true},
        {{0, 0.5f, 30}, {44, 43, 17}, {33, 32}, wear.hat, outline}};
    const block trim[] = {
        {{0, 27, 30.5f}, {28, 18, 4}, {28, 17}, wear.hat},
        {{0, -7, 8}, {36, 20, 22}, {39.5f, 22}, COLOR_HAIR, OUTLINE_BEVELLED, .open_top = true},
        {{-7.5f, 18, 16}, {4.5f, 3, 8}, {4.5f, 3}, COLOR_INK, .lean = 0.7f},
        {{7.5f, 18, 16}, {4.5f, 3, 8}, {4.5f, 3}, COLOR_INK, .lean = 0.7f},
    };
    builder fine = builder_for_trim(out);
    build_blocks(out, neck, head, VT_COUNT_OF(head));
    build_blocks(&fine, neck, trim, detail == DETAIL_FULL ? VT_COUNT_OF(trim) : 1);
}

/* The binoculars grow out of the face as the hands come up. */
static void add_binoculars(const builder *out, const placement *neck, float aim)
{
    if (aim <= 0.0f)
        return;
    builder fine = builder_for_trim(out);
    placement ahead = placement_pitched(placement_moved(*neck, 0, 16, 18), -90.0f);
    const block barrels[] = {
        {{-8, 0, 0}, {11, 11, 26 * aim}, {15, 15}, COLOR_NAVY, OUTLINE_OCTAGON},
        {{8, 0, 0}, {11, 11, 26 * aim}, {15, 15}, COLOR_NAVY, OUTLINE_OCTAGON}};
    build_blocks(&fine, &ahead, barrels, VT_COUNT_OF(barrels));
}

/* Aiming brings the hands to the eyes and the elbows out, which shows from behind. `out` is 1 on
 * the right and -1 on the left. */
static placement raised_shoulder(placement shoulder, float outward, float aim, float stoop)
{
    shoulder = placement_pitched(shoulder, (30.0f + stoop) * aim);
    shoulder = placement_turned(shoulder, -22.0f * outward * aim);
    return placement_rolled(shoulder, -outward * glm_lerp(5.0f, 62.0f, aim));
}

void model_walker(const builder *out, const body *actor, model_detail detail, bool selected)
{
    outfit wear = outfit_of(actor, selected);
    /* Width sets how much room a walker takes; only a change of height reshapes the figure. */
    vt_vec3 size = v3_scale(model_size, actor->size.z / model_size.z);
    placement feet =
        placement_fitted(placement_at(actor->pose.position, actor->pose.heading), model_size, size);
    if (detail == DETAIL_FAR) {
        const block parts[] = {{{0, 0, 0}, {36, 26, 134}, {68, 38}, wear.shirt},
                               {{0, 0, 136}, {40, 40, 44}, {36, 36}, wear.hat}};
        build_blocks(out, &feet, parts, VT_COUNT_OF(parts));
        return;
    }
    posture pose = posture_of(&actor->pose);
    placement hips =
        placement_moved(feet, 0, 0, fmaxf(leg_height(pose.legs[0]), leg_height(pose.legs[1])));
    placement chest = placement_turned(placement_pitched(hips, -pose.stoop), pose.twist);
    for (size_t side = 0; side < 2; side++) {
        float outward = side ? 1.0f : -1.0f;
        placement shoulder = placement_moved(chest, 32.0f * outward, 0, shoulder_height);
        add_leg(out, placement_moved(hips, 11.5f * outward, 0, 0), pose.legs[side], wear, detail);
        add_arm(out, raised_shoulder(shoulder, outward, actor->pose.aim, pose.stoop),
                pose.arms[side], wear, detail);
    }

    block_outline outline = detail == DETAIL_FULL ? OUTLINE_BEVELLED : OUTLINE_SQUARE;
    const block torso = {{0, 0, 3}, {44, 28, 60}, {52, 32}, wear.shirt, outline};
    const block trim[] = {
        {{0, -21, 20}, {34, 16, 35}, {31, 13}, wear.pack, outline, .lean = 1},
        {{0, 0, -5}, {45, 29, 14}, {47, 31}, wear.trousers, outline},
        {{0, -29, 24}, {20, 6, 15}, {20, 5}, wear.hat},
        {{0, 0.5f, 63}, {41, 34, 8}, {36, 35}, wear.hat, outline},
    };
    builder fine = builder_for_trim(out);
    build_blocks(out, &chest, &torso, 1);
    build_blocks(&fine, &chest, trim, detail == DETAIL_FULL ? VT_COUNT_OF(trim) : 1);

    placement neck = placement_turned(placement_moved(chest, 0, 0, 63.0f), -pose.twist);
    neck = placement_pitched(neck, 0.7f * pose.stoop);
    add_head(out, &neck, wear, detail);
    add_binoculars(out, &neck, actor->pose.aim);
}
