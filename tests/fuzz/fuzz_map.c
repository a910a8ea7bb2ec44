/* A map is refused, or gives a world whose bodies stay finite. */
#include "fuzz/invariants.h"
#include "fuzz/target.h"

static const char name[] = "input.ini";

enum {
    FRAMES = 3
};

static void drive_by_autopilot(world *sim)
{
    const body *car = world_first_body(sim, BODY_CAR);
    const body *hero = world_first_body(sim, BODY_HERO);
    if (car)
        world_drive(sim, car->id, world_car_autopilot(sim, car->id, &(int){-1}));
    if (hero)
        world_steer(sim, hero->id, world_hero_autopilot(sim, hero->id, &(int){-1}));
}

static void use(const map *level)
{
    world *sim = world_create(level, 1);
    require(sim, "out of memory");
    for (int frame = 0; frame < FRAMES; frame++) {
        drive_by_autopilot(sim);
        world_advance(sim, WORLD_TICKS_PER_SECOND / 60);
    }
    require_valid_world(sim);
    world_destroy(sim);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    vt_error error = {0};
    map *level = map_parse(bytes, size, name, NULL, NULL, &error);
    if (level)
        use(level);
    else
        require_good_refusal(&error, name);
    map_destroy(level);
    return 0;
}
