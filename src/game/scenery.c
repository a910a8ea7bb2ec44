#include "game/scenery.h"

#include "math/vector.h"

#include <float.h>
#include <string.h>

#define OUTLINE_RATE 6.0f     /* 1/s */
#define OUTLINE_ARRIVED 1e-4f /* of the way */
#define FADE_SPEED 4.0f       /* whole fades a second */
#define SETTLING_TIME 60.0f   /* s: long enough for all of these to finish */

/* Of the new outline's points, the one from which it lies nearest to the old: dots then move
 * outwards or inwards, rather than round the arena. */
static size_t best_start(const vt_vec2 *old, const vt_vec2 *fresh)
{
    size_t best = 0;
    float least = FLT_MAX;
    for (size_t start = 0; start < OUTLINE_POINTS; start++) {
        float travel = 0;
        for (size_t i = 0; i < OUTLINE_POINTS; i += OUTLINE_POINTS / 8)
            travel += v2_distance(old[i], fresh[(start + i) % OUTLINE_POINTS]);
        if (travel < least) {
            least = travel;
            best = start;
        }
    }
    return best;
}

void scenery_follow_boundary(player_state *player)
{
    vt_vec2 fresh[OUTLINE_POINTS];
    const vt_boundary *boundary = vt_topdown_boundary(player_topdown(player));
    player->has_outline = vt_boundary_outline(boundary, fresh, OUTLINE_POINTS) == VT_OK;
    if (!player->has_outline)
        return;
    if (player->scenery.outline_visibility == 0)
        memcpy(player->scenery.outline, fresh, sizeof fresh);
    size_t start = best_start(player->scenery.outline, fresh);
    for (size_t i = 0; i < OUTLINE_POINTS; i++)
        player->outline_goal[i] = fresh[(start + i) % OUTLINE_POINTS];
    player->outline_gap = 1;
}

static void move_outline(player_state *player, float dt)
{
    scenery *seen = &player->scenery;
    bool shown = player->has_outline && player->output.mode == MODE_TOPDOWN;
    seen->outline_visibility =
        move_toward(seen->outline_visibility, shown ? 1.0f : 0.0f, FADE_SPEED * dt);
    if (player->outline_gap < OUTLINE_ARRIVED)
        return;
    float left = gap_left(OUTLINE_RATE, dt);
    player->outline_gap *= left;
    for (size_t i = 0; i < OUTLINE_POINTS; i++)
        seen->outline[i] = v2_lerp(player->outline_goal[i], seen->outline[i], left);
}

static void mark_occluder(scenery *seen, vt_occluding_solid occluder)
{
    size_t i = 0;
    while (i < seen->faded_count && seen->faded[i].id != occluder.id)
        i++;
    if (i == MAX_FADED_SOLIDS)
        return;
    if (i == seen->faded_count)
        seen->faded[seen->faded_count++] = (faded_solid){.id = occluder.id};
    seen->faded[i].occluding = true;
    seen->faded[i].hidden = occluder.hidden;
    seen->faded[i].avoided = occluder.avoided;
}

static void fade_solids(scenery *seen, float dt)
{
    size_t kept = 0;
    for (size_t i = 0; i < seen->faded_count; i++) {
        faded_solid each = seen->faded[i];
        each.fade = move_toward(each.fade, each.occluding ? 1.0f : 0.0f, FADE_SPEED * dt);
        if (each.occluding || each.fade > 0)
            seen->faded[kept++] = each;
    }
    seen->faded_count = kept;
}

void scenery_update(player_state *player, const vt_result *result, float dt)
{
    scenery *seen = &player->scenery;
    move_outline(player, dt);
    for (size_t i = 0; i < seen->faded_count; i++)
        seen->faded[i].occluding = seen->faded[i].hidden = seen->faded[i].avoided = false;
    for (size_t i = 0; i < result->occluder_count; i++)
        mark_occluder(seen, result->occluders[i]);
    fade_solids(seen, dt);
}

void scenery_settle(player_state *player, const vt_result *result)
{
    scenery_update(player, result, SETTLING_TIME);
}
