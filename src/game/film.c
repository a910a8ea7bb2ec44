#include "game/film.h"

#include "game/cameras.h"
#include "game/modes.h"
#include "game/rules.h"
#include "game/scenery.h"
#include "math/vector.h"

static void add_named_event(const game *self, player *who, vt_event event)
{
    const char *name = world_name(self->world, event.id);
    if (name)
        vt_text_copy(event.name, sizeof event.name, name);
    player_add_event(who, &event);
}

static void take_events(const game *self, player *who)
{
    vt_event event;
    for (size_t slot = 0; slot < MAX_TOPDOWN_CAMERAS; slot++)
        while (who->slots[slot].name[0] && vt_topdown_poll_event(who->own.topdowns[slot], &event))
            add_named_event(self, who, event);
    while (vt_zones_poll_event(who->own.zones, &event))
        player_add_event(who, &event);
}

void film_forget(const game *self, player *who, vt_id id)
{
    vt_topdown_forget_solid(player_topdown(who), id);
    take_events(self, who);
}

/* A `dt` of 0 settles them. In top-down nobody is in a zone. */
static void run_zones(game *self, player *who, float dt)
{
    vt_subject subject;
    bool present = subject_of(self, followed_in(self, who->mode), &subject);
    if (dt > 0)
        vt_zones_update(who->own.zones, present ? &subject : NULL, dt);
    else
        vt_zones_settle(who->own.zones, present ? &subject : NULL);
    modes_follow_zones(self, who);
}

static bool has_looked(const impulses *pending)
{
    const float *amount = pending->actions.of;
    return pending->turned || pending->look.x != 0 || pending->look.y != 0 ||
           amount[ACTION_YAW] != 0 || amount[ACTION_PITCH] != 0 || amount[ACTION_LOOK_X] != 0 ||
           amount[ACTION_LOOK_Y] != 0;
}

vt_softlock_input film_lock_input(const game *self, const player *who, vt_id *ignored)
{
    play_mode shown = modes_on_screen(who);
    vt_softlock_input input = vt_softlock_input_defaults();
    input.view = vt_director_view(who->own.director);
    input.jumped = who->impulses.cut || has_looked(&who->impulses);
    input.enabled = shown != MODE_RAIL;
    input.candidates = self->subjects.candidates;
    input.candidate_count = self->subjects.candidate_count;
    input.base_type = play_mode_names[shown];
    input.has_origin = shown == MODE_TOPDOWN && who->lock_settings.enabled;
    if (input.has_origin)
        input.origin = vt_topdown_get_report(player_topdown(who)).pivot;
    *ignored = followed_in(self, who->mode);
    input.ignore = ignored;
    input.ignore_count = *ignored != VT_NO_ID;
    return input;
}

static void add_lock_event(player *who, vt_event_kind kind, vt_id id)
{
    vt_event event = {kind, id};
    vt_text_copy(event.name, sizeof event.name, who->lock_name);
    player_add_event(who, &event);
}

/* A `dt` of 0 settles it. */
static void run_lock(const game *self, player *who, float dt, rig_cue cue)
{
    vt_id ignored = VT_NO_ID;
    vt_softlock_input input = film_lock_input(self, who, &ignored);
    input.has_change_at = cue.is_due && cue.target != who->lock.target;
    input.change_at = cue.instant;
    input.has_change_to = input.has_change_at;
    input.change_to = cue.target;
    vt_scene scene = world_scene(self->world);
    vt_softlock_result *lock = &who->lock;
    if (dt > 0)
        vt_softlock_evaluate(&who->lock_settings, &lock->state, &input, &scene, dt, lock);
    else
        vt_softlock_settle(&who->lock_settings, &lock->state, &input, &scene, lock);
    if (lock->lost != VT_NO_ID)
        add_lock_event(who, VT_EVENT_LOCK_LOST, lock->lost);
    if (lock->acquired != VT_NO_ID) {
        vt_text_copy(who->lock_name, sizeof who->lock_name,
                     world_name(self->world, lock->acquired));
        add_lock_event(who, VT_EVENT_LOCK_ACQUIRED, lock->acquired);
    }
}

static camera_output topdown_shot(const player *who)
{
    vt_topdown_report camera = vt_topdown_get_report(player_topdown(who));
    return (camera_output){.pivot = camera.pivot,
                           .has_arm = true,
                           .zoom = camera.zoom,
                           .arm = camera.arm,
                           .has_subject = camera.tracked_count > 0,
                           .subject = camera.tracked_center,
                           .phase = camera.phase,
                           .moving = camera.travelling || camera.dragging};
}

static camera_output chase_shot(const game *self, const player *who)
{
    vt_chase_report camera = vt_chase_get_report(who->own.chase);
    return (camera_output){.pivot = camera.pivot,
                           .has_arm = true,
                           .zoom = camera.arm,
                           .arm = camera.collided_arm,
                           .has_subject = self->subjects.car != VT_NO_ID,
                           .subject = camera.pivot,
                           .phase = vt_chase_phase_name(camera.phase)};
}

static camera_output hero_shot(const game *self, const player *who)
{
    vt_rig_report camera = vt_rig_get_report(who->own.rig);
    return (camera_output){.pivot = camera.pivot,
                           .has_arm = true,
                           .zoom = camera.distance,
                           .arm = camera.arm,
                           .has_subject = self->subjects.hero != VT_NO_ID,
                           .subject = camera.subject,
                           .has_spot = true,
                           .spot = camera.spot,
                           .phase = vt_lag_phase_names[camera.phase]};
}

static camera_output camera_shot(const game *self, const player *who, play_mode mode)
{
    switch (mode) {
    case MODE_TOPDOWN:
        return topdown_shot(who);
    case MODE_CHASE:
        return chase_shot(self, who);
    case MODE_HERO:
        return hero_shot(self, who);
    default:
        return (camera_output){.pivot = vt_rail_get_report(who->own.rail).look_at, .phase = ""};
    }
}

static bool asks_to_move(const player *who)
{
    return who->levels.of[ACTION_FORWARD] != 0 || who->levels.of[ACTION_RIGHT] != 0 ||
           who->move.x != 0 || who->move.y != 0;
}

static void compose_shot(const game *self, player *who)
{
    play_mode mode = modes_on_screen(who);
    const body *followed = world_body(self->world, followed_in(self, mode));
    float shake_scale = vt_director_get_report(who->own.director).shake_scale;
    camera_output taken = camera_shot(self, who, mode);
    taken.mode = mode;
    taken.view = vt_shake_apply(who->own.shake, &who->lock.view, shake_scale);
    taken.has_screen = taken.has_subject && vt_view_project(&taken.view, viewport_of(self, who),
                                                            taken.subject, &taken.screen);
    taken.cut =
        who->impulses.cut || who->impulses.jolted || (followed && followed->pose.teleported);
    taken.moving |= asks_to_move(who);
    who->output = taken;
}

static void end_frame(const game *self, player *who)
{
    take_events(self, who);
    player_report_events(who);
    who->impulses = (impulses){.cut = false};
}

static void end_finished_rail(game *self, player *who)
{
    if (who->rail_name[0] && !who->rail_from_zone && vt_rail_get_report(who->own.rail).finished)
        modes_end_rail(self, who);
}

static bool shows_only_hero(const player *who)
{
    return who->output.mode == MODE_HERO && modes_on_screen(who) == MODE_HERO &&
           !vt_director_get_report(who->own.director).blending;
}

/* The rig frames the lock target, and the lock is chosen from the rig's view. So the lock is first
 * tried on the view that the rig is heading for. */
static rig_cue foresee_lock(const game *self, const player *who, float dt)
{
    vt_id ignored = VT_NO_ID;
    vt_softlock_input input = film_lock_input(self, who, &ignored);
    vt_scene scene = world_scene(self->world);
    vt_softlock_result coming;
    input.view = cameras_foresee_rig(self, who, dt);
    vt_softlock_evaluate(&who->lock_settings, &who->lock.state, &input, &scene, dt, &coming);
    return (rig_cue){coming.target != who->lock.target, coming.changed_at, coming.target};
}

static rig_cue find_cue(const game *self, const player *who, float dt)
{
    bool may_change = who->lock_settings.enabled || who->lock.target != VT_NO_ID;
    if (may_change && shows_only_hero(who)) {
        rig_cue cue = foresee_lock(self, who, dt);
        if (cue.is_due)
            return cue;
    }
    vt_zones_report zones = vt_zones_get_report(who->own.zones);
    return (rig_cue){zones.changed, zones.changed_at, who->lock.target};
}

/* The rules go by the zones and the lock as the frame begins, and a cue by what changes in it. */
void film_frame(game *self, player *who, float dt)
{
    end_finished_rail(self, who);
    rules_apply(self, who);
    run_zones(self, who, dt);
    rig_cue cue = find_cue(self, who, dt);
    cameras_update(self, who, dt, cue);
    vt_director_update(who->own.director, viewport_of(self, who), dt);
    run_lock(self, who, dt, cue);
    vt_shake_update(who->own.shake, dt);
    compose_shot(self, who);
    scenery_update(who, dt);
    end_frame(self, who);
}

/* The lock settles on the rig's view, the rig on the lock's target, and the lock again. */
static void settle_layers(game *self, player *who)
{
    vt_director_cut(who->own.director);
    run_lock(self, who, 0, NO_CUE);
    rules_choose_rig(self, who);
    cameras_reframe(self, who);
    vt_director_cut(who->own.director);
    run_lock(self, who, 0, NO_CUE);
}

/* Chase and hero start afresh from behind their subject, so settling again needs the look again. */
void film_settle(game *self, player *who)
{
    if (!self->now.started)
        who->opening = who->impulses;
    else if (who->mode != MODE_TOPDOWN)
        who->impulses = who->opening;
    run_zones(self, who, 0);
    rules_choose_rig(self, who);
    cameras_settle(self, who);
    who->impulses = (impulses){.cut = true};
    settle_layers(self, who);
    compose_shot(self, who);
    scenery_settle(who);
    end_frame(self, who);
}

void film_snap(game *self, player *who)
{
    who->impulses.cut = true;
    run_zones(self, who, 0);
    rules_choose_rig(self, who);
    cameras_snap(self, who, who->mode);
    settle_layers(self, who);
}
