#include "fuzz/invariants.h"

#include "fuzz/target.h"
#include "game/report.h"

#include <math.h>

static bool is_finite(vt_vec3 point)
{
    return isfinite(point.x) && isfinite(point.y) && isfinite(point.z);
}

static void require_valid_output(const camera_output *output)
{
    const char *mode = play_modes[output->mode].name;
    require(vt_view_is_valid(&output->view), mode);
    require(is_finite(output->pivot), mode);
    require(!output->has_arm || isfinite(output->zoom + output->arm), mode);
    require(!output->has_subject || is_finite(output->subject), mode);
    require(!output->has_screen || isfinite(output->screen.x + output->screen.y), mode);
    require(!output->has_spot || isfinite(output->spot.x + output->spot.y), mode);
}

void require_valid_world(const world *sim)
{
    size_t count = 0;
    const body *bodies = world_bodies(sim, &count);
    for (size_t i = 0; i < count; i++) {
        const body_pose *pose = &bodies[i].pose;
        require(is_finite(pose->position) && is_finite(pose->velocity) && isfinite(pose->heading),
                bodies[i].name);
    }
}

void require_valid_game(const game *sim)
{
    game_report report = game_get_report(sim);
    require_valid_world(report.world);
    for (int i = 0; i < report.player_count; i++) {
        player_report player = game_player(sim, i);
        require_valid_output(player.output);
        require(isfinite(player.lock->alpha + player.lock->bias.x + player.lock->bias.y),
                "lock-on");
    }
}

void require_playable_map(const map *level)
{
    world *sim = world_create(level, 1);
    require(sim, "out of memory");
    for (int frame = 0; frame < 3; frame++) {
        const body *car = world_first_body(sim, BODY_CAR);
        const body *hero = world_first_body(sim, BODY_HERO);
        if (car)
            world_drive(sim, car->id, world_car_autopilot(sim, car->id, &(int){-1}));
        if (hero)
            world_steer(sim, hero->id, world_hero_autopilot(sim, hero->id, &(int){-1}));
        world_advance(sim, WORLD_TICKS_PER_SECOND / 60);
    }
    require_valid_world(sim);
    world_destroy(sim);
}
