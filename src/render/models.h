/* What solids and bodies look like. */
#ifndef VANTAGE_RENDER_MODELS_H
#define VANTAGE_RENDER_MODELS_H

#include "render/block.h"
#include "text/text.h"
#include "world/world.h"

typedef enum model_detail {
    DETAIL_FAR, /* a few pixels tall */
    DETAIL_PLAIN,
    DETAIL_FULL
} model_detail;

/* Exactly the pieces that sweeps hit. */
void model_solid(const builder *out, const solid *prop, model_detail detail);

/* The lowest piece, in the placement that is written to `place`. */
block model_solid_base(const solid *prop, placement *place);

/* Units and heroes. */
void model_walker(const builder *out, const body *actor, model_detail detail, bool selected);

void model_car(const builder *out, const body *car, model_detail detail);

/* A training dummy. */
void model_target(const builder *out, const body *target, model_detail detail);

#endif
