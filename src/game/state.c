#include "game/state.h"

#include "math/vector.h"

/* cm from the lock target at which tension is 0, and 1. */
#define CALM_DISTANCE 1200.0f
#define TENSE_DISTANCE 250.0f

static void add_tracker(subjects *all, const body *figure)
{
    vt_tracker tracker = vt_tracker_defaults();
    tracker.id = figure->id;
    tracker.bounds = body_bounds(figure);
    tracker.velocity = figure->pose.velocity;
    tracker.teleported = figure->pose.teleported;
    tracker.weight = figure->weight;
    vt_trackers_set(all->trackers, &tracker);
}

float tension_of(const game *sim, vt_id target)
{
    const body *hero = world_body(sim->world, sim->subjects.hero);
    const body *foe = world_body(sim->world, target);
    if (!hero || !foe)
        return 0;
    float distance = v3_distance(hero->pose.position, foe->pose.position);
    return 1 - ramp(distance, TENSE_DISTANCE, CALM_DISTANCE);
}

static void add_candidate(subjects *all, const body *target)
{
    vt_softlock_candidate *list =
        vt_grow(all->candidates, &all->candidate_capacity, all->candidate_count + 1, sizeof *list);
    float *tensions =
        vt_grow(all->tensions, &all->tension_capacity, all->candidate_count + 1, sizeof *tensions);
    all->candidates = list ? list : all->candidates;
    all->tensions = tensions ? tensions : all->tensions;
    if (!list || !tensions)
        return;
    vt_softlock_candidate *added = &list[all->candidate_count++];
    *added = vt_softlock_candidate_defaults();
    added->id = target->id;
    added->position = v3_add(target->pose.position, (vt_vec3){0, 0, TARGET_AIM_HEIGHT});
    added->velocity = target->pose.velocity;
    added->teleported = target->pose.teleported;
    added->priority = target->priority;
    added->eligible = target->eligible;
}

void subjects_gather(game *sim)
{
    subjects *all = &sim->subjects;
    vt_trackers_clear(all->trackers);
    all->candidate_count = 0;
    all->stale = false;
    all->car = all->hero = VT_NO_ID;

    size_t count = 0;
    const body *bodies = world_bodies(sim->world, &count);
    for (size_t i = 0; i < count; i++) {
        const body *figure = &bodies[i];
        if (figure->weight > 0)
            add_tracker(all, figure);
        if (figure->kind == BODY_TARGET)
            add_candidate(all, figure);
        if (figure->kind == BODY_CAR && all->car == VT_NO_ID)
            all->car = figure->id;
        if (figure->kind == BODY_HERO && all->hero == VT_NO_ID)
            all->hero = figure->id;
    }
    for (size_t i = 0; i < all->candidate_count; i++)
        all->tensions[i] = tension_of(sim, all->candidates[i].id);
}

bool subject_of(const game *sim, vt_id id, vt_subject *subject)
{
    const body *figure = world_body(sim->world, id);
    *subject = vt_subject_defaults();
    if (!figure)
        return false;
    subject->id = id;
    subject->position = figure->pose.position;
    subject->heading = figure->pose.heading;
    subject->velocity = figure->pose.velocity;
    subject->teleported = figure->pose.teleported;
    return true;
}

vt_id followed_in(const game *sim, play_mode mode)
{
    if (!play_modes[mode].follows_body)
        return VT_NO_ID;
    return play_modes[mode].body == BODY_CAR ? sim->subjects.car : sim->subjects.hero;
}

vt_viewport viewport_of(const game *sim, const player_state *player)
{
    float width = (float)sim->now.width / (float)sim->now.player_count;
    return (vt_viewport){width * (float)player->index, 0, width, (float)sim->now.height};
}

bool has_showcase_rules(const game *sim)
{
    return world_map(sim->world)->showcase_rules;
}

bool hero_holds(const game *sim, int posture)
{
    return (sim->now.steer.code & posture) != 0;
}
