/* A map is refused, or gives a world whose bodies stay finite. */
#include "fuzz/soundness.h"
#include "fuzz/target.h"

static const char name[] = "input.ini";

enum {
    FRAMES = 3
};

static void drive_by_autopilot(world *scene)
{
    const body *car = world_first_body(scene, BODY_CAR);
    const body *hero = world_first_body(scene, BODY_HERO);
    if (car)
        world_drive(scene, car->id, world_car_autopilot(scene, car->id, &(int){-1}));
    if (hero)
        world_steer(scene, hero->id, world_hero_autopilot(scene, hero->id, &(int){-1}));
}

static void use(const map *level)
{
    world *scene = world_create(level, 1);
    require(scene, "out of memory");
    for (int frame = 0; frame < FRAMES; frame++) {
        drive_by_autopilot(scene);
        world_advance(scene, WORLD_TICKS_PER_SECOND / 60);
    }
    require_sound_world(scene);
    world_destroy(scene);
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
