#include "game/state.h"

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

vt_vec3 aim_point_of(const body *target)
{
    vt_vec3 feet = target->pose.position;
    return (vt_vec3){feet.x, feet.y, feet.z + TARGET_AIM_HEIGHT};
}

static void add_candidate(subjects *all, const body *target)
{
    vt_softlock_candidate *list =
        vt_grow(all->candidates, &all->candidate_capacity, all->candidate_count + 1, sizeof *list);
    if (!list)
        return;
    all->candidates = list;
    vt_softlock_candidate *added = &list[all->candidate_count++];
    *added = vt_softlock_candidate_defaults();
    added->id = target->id;
    added->position = aim_point_of(target);
    added->velocity = target->pose.velocity;
    added->teleported = target->pose.teleported;
    added->priority = target->priority;
    added->eligible = target->eligible;
}

void subjects_gather(game *self)
{
    subjects *all = &self->subjects;
    vt_trackers_clear(all->trackers);
    all->candidate_count = 0;
    all->stale = false;
    all->car = all->hero = VT_NO_ID;

    size_t count = 0;
    const body *bodies = world_bodies(self->world, &count);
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
}

bool subject_of(const game *self, vt_id id, vt_subject *subject)
{
    const body *figure = world_body(self->world, id);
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

vt_id followed_in(const game *self, play_mode mode)
{
    if (mode == MODE_CHASE)
        return self->subjects.car;
    return mode == MODE_HERO ? self->subjects.hero : VT_NO_ID;
}

vt_viewport viewport_of(const game *self, const player *who)
{
    float width = (float)self->now.width / (float)self->now.player_count;
    return (vt_viewport){width * (float)who->index, 0, width, (float)self->now.height};
}

bool has_showcase_rules(const game *self)
{
    return world_map(self->world)->showcase_rules;
}

bool hero_holds(const game *self, int posture)
{
    return (self->now.steer.code & posture) != 0;
}
