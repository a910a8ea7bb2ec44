#include "game/rules.h"

#include "game/modes.h"
#include "math/vector.h"

/* cm from the lock target at which the gameplay driver `tension` is 0, and 1. */
#define CALM_DISTANCE 1200.0f
#define TENSE_DISTANCE 250.0f

/* cm/s lost in a knock that does not shake, and in one of strength 1. */
#define SOFT_IMPACT 150.0f
#define HARD_IMPACT 1000.0f
#define SOFT_LANDING 650.0f
#define HARD_LANDING 1400.0f

bool rules_switch_rig(player *who, const char *name, vt_error *error)
{
    vt_rig_setup setup;
    return vt_rig_setup_gather(&setup, player_settings(who), name, error) == VT_OK &&
           vt_rig_switch(who->own.rig, &setup, error) == VT_OK;
}

/* A player who has picked a rig of their own is left with it, so that they can tune it. */
static const char *wanted_rig(const game *self, const player *who, vt_id target)
{
    bool automatic = has_showcase_rules(self) && vt_text_is(who->base_rig, EXPLORE_RIG);
    const char *zoned = vt_zones_get_report(who->own.zones).rig;
    if (automatic && hero_holds(self, POSTURE_AIM) && modes_has_rig(who, "aim"))
        return "aim";
    if (zoned[0] && modes_has_rig(who, zoned))
        return zoned;
    if (automatic && target != VT_NO_ID && modes_has_rig(who, "combat"))
        return "combat";
    return who->base_rig;
}

static void feed_tension(const game *self, player *who, vt_id target)
{
    const body *hero = world_body(self->world, self->subjects.hero);
    const body *foe = world_body(self->world, target);
    float tension = 0;
    if (hero && foe) {
        float distance = v3_distance(hero->pose.position, foe->pose.position);
        tension = 1 - ramp(distance, TENSE_DISTANCE, CALM_DISTANCE);
    }
    if (tension != who->tension)
        vt_rig_set_driver(who->own.rig, "tension", tension);
    who->tension = tension;
}

void rules_follow_lock(const game *self, player *who, vt_id target)
{
    const char *wanted = wanted_rig(self, who, target);
    if (!vt_text_is(wanted, vt_rig_name(who->own.rig)))
        rules_switch_rig(who, wanted, NULL);
    if (has_showcase_rules(self))
        feed_tension(self, who, target);
}

void rules_choose_rig(const game *self, player *who)
{
    rules_follow_lock(self, who, who->lock.target);
}

static float shake_strength(const world_event *event)
{
    if (event->kind == WORLD_IMPACT)
        return ramp(event->strength, SOFT_IMPACT, HARD_IMPACT);
    return event->kind == WORLD_LANDING ? ramp(event->strength, SOFT_LANDING, HARD_LANDING) : 0;
}

/* Seconds from the frame's start to the last tick of a 60 Hz clock before the event. */
static float shake_delay(const game *self, const world_event *event)
{
    if (!world_map(self->world)->timed_shake)
        return 0;
    int64_t time = self->now.ticks + event->ticks;
    int64_t delay = event->ticks - time % (GAME_TICKS_PER_SECOND / 60);
    return (float)delay / (float)GAME_TICKS_PER_SECOND;
}

static void shake_on_knocks(const game *self, player *who)
{
    size_t count = 0;
    const world_event *events = world_events(self->world, &count);
    for (size_t i = 0; i < count; i++) {
        float strength = shake_strength(&events[i]);
        if (strength > 0)
            vt_shake_add_timed_impulse(who->own.shake, events[i].position, strength,
                                       shake_delay(self, &events[i]));
    }
}

void rules_apply(const game *self, player *who)
{
    rules_choose_rig(self, who);
    if (has_showcase_rules(self))
        shake_on_knocks(self, who);
}
