#include "camera/cameras/rig/shoulder.h"

/* Three things keep auto shoulder from flickering. A wall has to get further away to release the
 * camera than it had to come to push it; one side has to be clearly better than the other; and the
 * reason to return has to last. The first two are shares of `auto_shoulder_reach`. */
static const float release_share = 1.25f;
static const float margin_share = 0.5f;
static const float return_delay = 0.5f; /* s */

void vt_shoulder_swap(vt_shoulder *shoulder)
{
    shoulder->prefers_mirrored = !vt_shoulder_is_swapped(shoulder);
    shoulder->avoiding_wall = false;
    shoulder->wait = 2.0f * return_delay;
}

void vt_shoulder_step(vt_shoulder *shoulder, float swap_time, float dt)
{
    float goal = vt_shoulder_is_swapped(shoulder) ? 1.0f : 0.0f;
    shoulder->crossed =
        swap_time > 0.0f ? move_toward(shoulder->crossed, goal, dt / swap_time) : goal;
    shoulder->eased = glm_smooth(shoulder->crossed);
}

static bool wants_other_side(const vt_shoulder *shoulder, const vt_rig_settings *rig,
                             const vt_prober *prober)
{
    float reach = rig->auto_shoulder_reach;
    float margin = margin_share * reach;
    bool prefers_right = (rig->target.x < 50.0f) != shoulder->prefers_mirrored;
    float range = prefers_right ? reach + margin : -(reach + margin);
    float preferred = vt_probe_side(prober, range);
    if (shoulder->avoiding_wall)
        return preferred < release_share * reach &&
               preferred < vt_probe_side(prober, -range) + margin;
    return preferred < reach && vt_probe_side(prober, -range) > preferred + margin;
}

void vt_shoulder_avoid_walls(vt_shoulder *shoulder, const vt_rig_settings *rig,
                             const vt_prober *prober, float dt)
{
    bool wanted = rig->target.x != 50.0f && wants_other_side(shoulder, rig, prober);
    shoulder->wait = glm_max(shoulder->wait - dt, 0.0f);
    if (wanted != shoulder->avoiding_wall && shoulder->wait == 0.0f)
        shoulder->avoiding_wall = wanted;
    if (wanted && shoulder->avoiding_wall)
        shoulder->wait = return_delay;
}
