/* A training dummy, modelled 80 cm across and 180 tall, with a bull's-eye where cameras aim. */
#include "render/models.h"

static const vt_vec3 model_size = {80.0f, 80.0f, 180.0f};

void model_target(const builder *out, const body *target, model_detail detail)
{
    uint32_t sack = target->eligible ? COLOR_SAND : COLOR_STONE;
    const block stand[] = {
        {{0, 0, 0}, {62, 62, 11}, {50, 50}, COLOR_STONE, OUTLINE_OCTAGON},
        {{0, 0, 11}, {12, 12, 112}, {11, 11}, COLOR_WOOD},
        {{0, 0, 56}, {32, 26, 58}, {44, 32}, sack, OUTLINE_BEVELLED},
        {{0, 0, 96}, {88, 9, 9}, {88, 9}, COLOR_WOOD},
    };
    uint32_t rings = target->priority > 0.0f ? COLOR_GOLD : COLOR_RED;
    if (!target->eligible)
        rings = COLOR_SLATE;
    placement feet =
        placement_fitted(placement_at(target->pose.position, target->pose.heading), model_size,
                         v3_scale(model_size, target->size.z / model_size.z));
    build_blocks(out, &feet, stand, VT_COUNT_OF(stand));

    /* Discs through the board, each thicker than the last, so that it reads from both sides. */
    placement middle = placement_moved(feet, 0, 0, TARGET_AIM_HEIGHT);
    block_outline outline = detail == DETAIL_FULL ? OUTLINE_ROUND : OUTLINE_OCTAGON;
    const block discs[] = {{{0, 0, -7}, {62, 62, 14}, {62, 62}, rings, outline},
                           {{0, 0, -9}, {42, 42, 18}, {42, 42}, COLOR_WHITE, outline},
                           {{0, 0, -11}, {21, 21, 22}, {21, 21}, rings, outline}};
    builder fine = builder_for_trim(out);
    middle = placement_pitched(middle, 90.0f);
    build_blocks(out, &middle, discs, 1);
    build_blocks(&fine, &middle, discs + 1, VT_COUNT_OF(discs) - 1);
}
