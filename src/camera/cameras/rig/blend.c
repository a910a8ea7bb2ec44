#include "camera/cameras/rig/blend.h"

#include "text/text.h"

#include <string.h>

vt_layer *vt_rig_blend_find(vt_rig_blend *blend, const char *name)
{
    for (size_t i = 0; i < blend->count; i++)
        if (vt_text_is(blend->layers[i].setup.name, name))
            return &blend->layers[i];
    return NULL;
}

/* With none to spare, the faintest rig is frozen into the mix and gives up its layer. */
static vt_layer *free_layer(vt_rig_blend *blend)
{
    if (blend->count < VT_MAX_BLENDED_RIGS)
        return &blend->layers[blend->count++];
    vt_layer *faintest = blend->layers;
    for (size_t i = 1; i < blend->count; i++)
        if (blend->layers[i].weight < faintest->weight)
            faintest = &blend->layers[i];
    vt_framing_add(&blend->frozen, &faintest->framing, faintest->weight);
    return faintest;
}

void vt_rig_blend_to(vt_rig_blend *blend, const vt_rig_setup *setup, const vt_numbers *numbers)
{
    /* The present weights become the new blend's start. */
    vt_rig_framing frozen = {0};
    vt_framing_add(&frozen, &blend->frozen, blend->frozen_share);
    blend->frozen = frozen;
    blend->frozen_share = 1.0f;
    blend->progress = 0.0f;
    for (size_t i = 0; i < blend->count; i++)
        blend->layers[i].old_weight = blend->layers[i].weight;

    vt_layer *layer = vt_rig_blend_find(blend, setup->name);
    if (!layer) {
        /* A new rig starts from the gap that is on screen. */
        vt_follower follower = blend->layers[0].follower;
        vt_rig_settings settings = blend->layers[0].setup.settings;
        if (blend->count > 1)
            vt_follower_push(&follower, &settings,
                             v3_sub(blend->mix.gap, vt_follower_gap(&follower)));
        layer = free_layer(blend);
        *layer =
            (vt_layer){.follower = follower, .shifts.is_fresh = true, .setup.settings = settings};
    }
    vt_layer_configure(layer, setup, numbers);

    vt_layer front = *layer;
    memmove(blend->layers + 1, blend->layers, (size_t)(layer - blend->layers) * sizeof front);
    blend->layers[0] = front;
    vt_rig_blend_mix(blend);
}

void vt_rig_blend_finish(vt_rig_blend *blend)
{
    blend->count = 1;
    blend->layers[0].weight = 1.0f;
    blend->frozen_share = 0.0f;
}

void vt_rig_blend_step(vt_rig_blend *blend, float dt)
{
    if (blend->count == 1)
        return;
    float time = blend->layers[0].setup.settings.blend_time;
    blend->progress = time > 0.0f ? blend->progress + dt / time : 1.0f;
    if (blend->progress >= 1.0f) {
        vt_rig_blend_finish(blend);
        return;
    }
    float arrived = ease_in_out(blend->progress);
    blend->frozen_share = 1.0f - arrived;
    for (size_t i = 0; i < blend->count; i++)
        blend->layers[i].weight = blend->layers[i].old_weight * (1.0f - arrived);
    blend->layers[0].weight += arrived;
    vt_rig_blend_mix(blend);
}

void vt_rig_blend_mix(vt_rig_blend *blend)
{
    if (blend->count == 1)
        return;
    blend->mix = (vt_rig_framing){0};
    if (blend->frozen.distance > 0.0f) /* otherwise no rig is frozen */
        vt_framing_add(&blend->mix, &blend->frozen, blend->frozen_share);
    for (size_t i = 0; i < blend->count; i++)
        vt_framing_add(&blend->mix, &blend->layers[i].framing, blend->layers[i].weight);
}
