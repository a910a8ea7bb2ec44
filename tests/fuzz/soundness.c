#include "fuzz/soundness.h"

#include "fuzz/target.h"
#include "game/report.h"

#include <math.h>

static bool is_finite(vt_vec3 point)
{
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

static void require_sound_shot(const camera_output *filmed)
{
    const char *mode = play_mode_names[filmed->mode];
    require(vt_view_is_valid(&filmed->view), mode);
    require(is_finite(filmed->pivot), mode);
    require(!filmed->has_arm || isfinite(filmed->zoom + filmed->arm), mode);
    require(!filmed->has_subject || is_finite(filmed->subject), mode);
    require(!filmed->has_screen || isfinite(filmed->screen.x + filmed->screen.y), mode);
    require(!filmed->has_spot || isfinite(filmed->spot.x + filmed->spot.y), mode);
}

void require_sound_world(const world *scene)
{
    size_t count = 0;
    const body *bodies = world_bodies(scene, &count);
    for (size_t i = 0; i < count; i++) {
        const body_pose *pose = &bodies[i].pose;
        require(is_finite(pose->position) && is_finite(pose->velocity) && isfinite(pose->heading),
                bodies[i].name);
    }
}

void require_sound_game(const game *scene)
{
    game_report report = game_get_report(scene);
    require_sound_world(report.world);
    for (int i = 0; i < report.player_count; i++) {
        player_report player = game_player(scene, i);
        require_sound_shot(player.output);
        require(isfinite(player.lock->alpha + player.lock->bias.x + player.lock->bias.y),
                "lock-on");
    }
}
