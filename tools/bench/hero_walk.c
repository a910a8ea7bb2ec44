#include "hero_walk.h"

#include "assets.h"
#include "math/vector.h"
#include "text/memory.h"
#include "world/world.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MOST_TARGETS = 16
};

static const float tensions[MOST_TARGETS] = {0.2f, 0.8f};

struct hero_walk {
    vt_settings *settings;
    vt_pipeline *pipeline, *at_start;
    vt_frame frames[WALK_FRAMES];
    vt_softlock_candidate targets[WALK_FRAMES][MOST_TARGETS];

    vt_scene world; /* while the walk is being kept; then empty */
    /* Each sweep's hits, and then one with no id. */
    vt_hit *answers;
    size_t answer_count, answer_capacity, next_answer;
    size_t sweep_count;
};

void require(bool good, const vt_error *error)
{
    if (good)
        return;
    fprintf(stderr, "bench_hero: %s\n", error ? error->message : "out of memory");
    exit(EXIT_FAILURE);
}

vt_settings *shipped_settings(const char *file)
{
    vt_error error = {.message = "out of memory"};
    const asset *source = asset_find(file);
    vt_preset *preset = vt_preset_parse(source->bytes, source->size, file, &error);
    vt_settings *settings = vt_settings_create();
    require(preset && settings && vt_settings_apply(settings, preset, &error) == VT_OK, &error);
    vt_preset_destroy(preset);
    return settings;
}

static size_t sweep_world(hero_walk *walk, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    size_t count = walk->world.sweep(walk->world.context, ball, hits, capacity);
    walk->answers = vt_grow(walk->answers, &walk->answer_capacity, walk->answer_count + count + 1,
                            sizeof *walk->answers);
    require(walk->answers != NULL, NULL);
    for (size_t i = 0; i < count; i++)
        walk->answers[walk->answer_count++] = hits[i];
    walk->answers[walk->answer_count++] = (vt_hit){VT_NO_ID};
    walk->sweep_count++;
    return count;
}

static size_t sweep(void *context, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    hero_walk *walk = context;
    if (walk->world.sweep)
        return sweep_world(walk, ball, hits, capacity);
    const vt_hit *kept = walk->answers + walk->next_answer;
    size_t count = 0;
    for (; kept[count].id != VT_NO_ID; count++)
        hits[count] = kept[count];
    walk->next_answer += count + 1;
    return count;
}

/* The player looks where the hero is going, as the game's autopilot does. */
static void keep_frame(hero_walk *walk, int index, const world *sim, const body *hero, float yaw)
{
    vt_frame *frame = &walk->frames[index];
    vt_frame_init(frame, sizeof *frame);
    frame->dt = 1.0f / 60.0f;
    frame->subject = (vt_subject){.position = hero->pose.position,
                                  .heading = hero->pose.heading,
                                  .velocity = hero->pose.velocity,
                                  .id = hero->id};
    frame->footing.airborne = hero->pose.airborne;
    frame->look.rate.x = 1.2f * wrap_degrees(hero->pose.heading - yaw);
    frame->targets = walk->targets[index];
    frame->target_driver = "tension";
    frame->target_values = tensions;

    size_t count = 0;
    const body *bodies = world_bodies(sim, &count);
    for (size_t i = 0; i < count && frame->target_count < MOST_TARGETS; i++)
        if (bodies[i].kind == BODY_TARGET)
            walk->targets[index][frame->target_count++] = (vt_softlock_candidate){
                .id = bodies[i].id,
                .position = v3_raised(bodies[i].pose.position, TARGET_AIM_HEIGHT),
                .priority = bodies[i].priority,
                .eligible = bodies[i].eligible,
                .in_sight = true};
}

hero_walk *hero_walk_create(void)
{
    vt_error error = {.message = "out of memory"};
    const asset *source = asset_find("demo.ini");
    map *level = map_parse(source->bytes, source->size, source->name, NULL, NULL, &error);
    world *sim = level ? world_create(level, 1) : NULL;
    hero_walk *walk = calloc(1, sizeof *walk);
    require(sim && walk, &error);
    walk->world = world_scene(sim);
    walk->settings = shipped_settings(source->name);
    require(vt_settings_set(walk->settings, "softlock.enabled", "on", &error) == VT_OK, &error);

    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.scene = (vt_scene){walk, sweep, NULL};
    desc.settings = walk->settings;
    walk->pipeline = vt_pipeline_create(&desc, &error);
    walk->at_start = vt_pipeline_create(&desc, &error);
    require(walk->pipeline && walk->at_start, &error);

    vt_id hero = world_first_body(sim, BODY_HERO)->id;
    vt_result result = {sizeof result, .steer_yaw = world_body(sim, hero)->pose.heading};
    int leg = -1;
    for (int i = 0; i < WALK_FRAMES; i++) {
        world_steer(sim, hero, world_hero_autopilot(sim, hero, &leg));
        world_advance(sim, WORLD_TICKS_PER_SECOND / 60);
        keep_frame(walk, i, sim, world_body(sim, hero), result.steer_yaw);
        vt_pipeline_update(walk->pipeline, &walk->frames[i], &result);
    }
    walk->world = vt_scene_defaults();
    world_destroy(sim);
    map_destroy(level);
    return walk;
}

void hero_walk_destroy(hero_walk *walk)
{
    vt_pipeline_destroy(walk->pipeline);
    vt_pipeline_destroy(walk->at_start);
    vt_settings_destroy(walk->settings);
    free(walk->answers);
    free(walk);
}

void hero_walk_rewind(hero_walk *walk)
{
    require(vt_pipeline_copy(walk->pipeline, walk->at_start) == VT_OK, NULL);
    walk->next_answer = 0;
}

vt_view hero_walk_play(hero_walk *walk, int frame)
{
    vt_result result;
    result.size = sizeof result;
    vt_pipeline_update(walk->pipeline, &walk->frames[frame], &result);
    return result.view;
}

double hero_walk_sweeps_a_frame(const hero_walk *walk)
{
    return (double)walk->sweep_count / WALK_FRAMES;
}
