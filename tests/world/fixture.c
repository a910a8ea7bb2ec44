#include "fixture.h"

#include "assets.h"

#include <string.h>

map *parse_map(const char *text)
{
    vt_error error = {0};
    map *level = map_parse(text, strlen(text), "test.ini", NULL, NULL, &error);
    assert_string_equal(error.message, "");
    assert_non_null(level);
    return level;
}

fixture open_world(const char *map_text)
{
    map *level = parse_map(map_text);
    world *sim = world_create(level, 1);
    assert_non_null(sim);
    return (fixture){level, sim};
}

fixture open_demo(void)
{
    return open_world(asset_find("demo.ini")->bytes);
}

void close_world(fixture *setup)
{
    world_destroy(setup->sim);
    map_destroy(setup->level);
}

static vt_id required(vt_id id, const vt_error *error)
{
    if (id == VT_NO_ID)
        fail_msg("%s", error->message);
    return id;
}

vt_id spawn(world *sim, body_kind kind, const char *name, float x, float y)
{
    vt_error error;
    return required(world_spawn(sim, kind, name, (vt_vec2){x, y}, &error), &error);
}

vt_id add_box(world *sim, const char *name, vt_vec3 base, vt_vec3 size)
{
    vt_error error;
    return required(world_box(sim, name, base, size, DEFAULT_CHANNELS, &error), &error);
}

vt_id id_of(const world *sim, const char *name)
{
    vt_error error;
    return required(world_require(sim, name, &error), &error);
}

body_pose pose_of(const world *sim, vt_id id)
{
    const body *drawn = world_body(sim, id);
    assert_non_null(drawn);
    return drawn->pose;
}

event_totals run(world *sim, float seconds)
{
    event_totals seen = {0};
    for (long step = 1; step <= lroundf(seconds * (float)WORLD_STEPS_PER_SECOND); step++) {
        world_advance(sim, STEP);
        size_t count = 0;
        const world_event *events = world_events(sim, &count);
        for (size_t i = 0; i < count; i++) {
            seen.counts[events[i].kind]++;
            seen.strongest[events[i].kind] =
                fmaxf(seen.strongest[events[i].kind], events[i].strength);
        }
        if (step % WORLD_STEPS_PER_SECOND == 0)
            world_checkpoint(sim);
    }
    return seen;
}

float speed_of(const world *sim, vt_id id)
{
    return v2_length(v3_planar(pose_of(sim, id).velocity));
}

vt_hit first_hit(const world *sim, vt_sweep sweep)
{
    vt_scene view = world_scene(sim);
    vt_hit hit = {0};
    view.sweep(view.context, &sweep, &hit, 1);
    return hit;
}
