#include "game/vistas.h"

#include "game/explain.h"
#include "math/vector.h"

#define SOURCE "sign.vista"
#define BLEND_SECONDS 1.0f
#define WIDEST_ANGLE 100.0f /* degrees from the view to a sight that still draws it */

/* A vista that is in force lasts this much longer, so that it does not flicker at an edge. */
#define EXIT_DISTANCE 40.0f /* cm */
#define EXIT_ANGLE 15.0f

/* Degrees from the view to the sight, positive to the right. */
static float angle_to_sight(const map_sign *sign, const vt_rig_report *rig)
{
    vt_vec2 way = v2_sub(sign->vista.sight, v3_planar(rig->subject));
    return wrap_degrees(heading_of(way) - rig->yaw);
}

static const map_sign *vista_at(const map *level, const vt_rig_report *rig, bool in_force)
{
    for (const map_sign *sign = level->signs; sign < level->signs + level->sign_count; sign++)
        if (sign->vista.radius > 0 &&
            v2_distance(v3_planar(rig->subject), v3_planar(sign->position)) <
                sign->vista.radius + (in_force ? EXIT_DISTANCE : 0) &&
            fabsf(angle_to_sight(sign, rig)) < WIDEST_ANGLE + (in_force ? EXIT_ANGLE : 0))
            return sign;
    return NULL;
}

void vistas_update(game *sim, player_state *player)
{
    vt_rig *camera = vt_pipeline_rig(player->own.pipeline);
    vt_shift_push held;
    bool in_force = player_pushed_shift(player, SOURCE, &held);
    if (player->mode != MODE_HERO && !in_force)
        return;

    /* An aim, a lock and a fixed-angle camera each have their own direction to keep. */
    vt_rig_report rig = vt_rig_get_report(camera);
    bool is_free = player->mode == MODE_HERO && !hero_holds(sim, POSTURE_AIM) &&
                   vt_pipeline_lock(player->own.pipeline)->target == VT_NO_ID &&
                   rig.recentre != VT_RECENTRE_FIXED;
    const map_sign *sign = is_free ? vista_at(world_map(sim->world), &rig, in_force) : NULL;
    if (!sign) {
        if (in_force)
            vt_rig_clear_shift(camera, SOURCE, BLEND_SECONDS);
        return;
    }

    float angle = angle_to_sight(sign, &rig);
    if (in_force && fabsf(angle) < EXIT_ANGLE)
        return; /* with the sight ahead, he keeps his side */
    vt_shift_push push = vt_shift_push_defaults();
    push.amount = (vt_vec2){sign->vista.shift.x * (angle < 0 ? 1.0f : -1.0f), sign->vista.shift.y};
    push.mode = VT_SHIFT_TURN;
    push.blend_time = BLEND_SECONDS;
    if (vt_rig_push_shift(camera, SOURCE, &push) == VT_OK && !in_force &&
        !player->explanation.text[0])
        explain_at_length(sim, player, sign->label, sign->explanation);
}
