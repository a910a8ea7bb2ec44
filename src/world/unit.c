/* Units wait, roam and take orders. A training dummy is a unit with nowhere to go. */
#include "world/motion.h"

#include "math/vector.h"
#include "text/hash.h"
#include "world/outline.h"

enum {
    GOAL_TRIES = 6
};

#define ARRIVED 4.0f          /* cm from the goal */
#define SAMPLE_SPACING 150.0f /* cm between samples of the ground along a walk */
#define LONGEST_ROAM 3000.0f  /* cm in one walk */
#define SIDESTEP 300.0f       /* cm that a unit with no clear line home wanders instead */
#define RETRY_TIME 0.25f      /* s before a unit that found nowhere to go looks again */
#define SLOW_SHARE 0.3f /* of its speed: a unit that presses on something below this is stuck */
#define ROAM_STUCK_TIME 0.1f  /* s stuck before it gives up */
#define ORDER_STUCK_TIME 0.4f /* longer, so that a group can jostle through */
#define CORNER_SHARE                                                                               \
    0.3f /* of its width: a unit this near to a corner of its path has passed it                   \
          */
#define CORNER_RUN_ON 40.0f /* cm beyond a corner for which it brakes */
#define NEAR_HOME 3.0f      /* widths from where it was sent, within which a stuck unit stays */

/* Its body is swept just above what it can step onto, and again at its head. */
static bool stretch_is_clear(const world *self, vt_vec3 from, vt_vec3 to)
{
    const body_traits *traits = &self->core.traits[BODY_UNIT];
    float radius = 0.5f * traits->size.x;
    float heights[] = {traits->step_height + radius, traits->size.z - radius};
    for (size_t i = 0; i < 2; i++) {
        vt_vec3 lift = {0.0f, 0.0f, heights[i]};
        /* A little thinner, so that one who is pressed to a wall can walk away from it. */
        vt_sweep sweep = {v3_add(from, lift), v3_add(to, lift), 0.9f * radius, VT_CHANNEL_PAWN};
        if (hits_any_solid(self, &sweep))
            return false;
    }
    return true;
}

static bool walk_is_clear(const world *self, vt_vec3 from, vt_vec2 to)
{
    const map_points *edge = &self->core.level->edge;
    if (!outline_contains(edge, to) || outline_last_crossing(edge, v3_planar(from), to) >= 0.0f ||
        outline_distance(edge, to) <= self->core.traits[BODY_UNIT].size.x)
        return false;
    int stretches = 1 + (int)(v2_distance(v3_planar(from), to) / SAMPLE_SPACING);
    vt_vec3 start = from;
    for (int i = 1; i <= stretches; i++) {
        vt_vec2 point = v2_lerp(v3_planar(from), to, (float)i / (float)stretches);
        terrain_sample ground = terrain_at(&self->core.level->ground, point);
        vt_vec3 end = v2_at_height(point, map_floor_at(self->core.level, point, start.z));
        if (v2_length(ground.slope) > self->core.traits[BODY_UNIT].max_steepness ||
            !stretch_is_clear(self, start, end))
            return false;
        start = end;
    }
    return true;
}

static float next_random(mover *agent)
{
    agent->unit.draws = (agent->unit.draws + 1) % MAX_DRAWS;
    return random_at(agent->stream, (uint64_t)agent->unit.draws);
}

static vt_vec2 random_point(mover *agent, vt_vec2 middle, float radius)
{
    float distance = radius * sqrtf(next_random(agent));
    return v2_add_scaled(middle, heading_direction(360.0f * next_random(agent)), distance);
}

static void wait_for(mover *agent, float time)
{
    agent->unit.task = UNIT_WAITING;
    agent->unit.timer = time;
}

static void start_walk(mover *agent, unit_task task, vt_vec2 goal)
{
    agent->unit.task = task;
    agent->unit.goal = goal;
    agent->unit.timer = 0.0f;
}

static void roam(const world *self, mover *agent)
{
    const unit_state *state = &agent->unit;
    vt_vec2 here = v3_planar(agent->now.position);
    bool strayed = v2_distance(here, state->home) > state->roam;
    for (int try = 1; state->roam > 0.0f && try <= GOAL_TRIES; try++) {
        vt_vec2 goal = strayed && try == GOAL_TRIES ? random_point(agent, here, SIDESTEP)
                                                    : random_point(agent, state->home, state->roam);
        goal = v2_add(here, v2_limit(v2_sub(goal, here), LONGEST_ROAM));
        if (walk_is_clear(self, agent->now.position, goal)) {
            start_walk(agent, UNIT_ROAMING, goal);
            return;
        }
    }
    wait_for(agent, state->roam > 0.0f ? RETRY_TIME : 0.0f);
}

/* NULL when out of memory. */
static walk_graph *unit_graph(const world *self)
{
    solid_cache *cache = self->cache;
    const body_traits *traits = &self->core.traits[BODY_UNIT];
    uint64_t key =
        hash_bytes(self->core.level->hash ^ self->core.solids_revision, traits, sizeof *traits);
    if (!cache->unit_graph || key != cache->graph_key ||
        walk_graph_size(cache->unit_graph) > WALK_MAX_PLACES) {
        walk_graph_destroy(cache->unit_graph);
        cache->unit_graph = walk_graph_create(self, BODY_UNIT);
        cache->graph_key = key;
    }
    if (!cache->unit_search)
        cache->unit_search = walk_search_create();
    return cache->unit_search ? cache->unit_graph : NULL;
}

static float corner_distance(const world *self)
{
    return CORNER_SHARE * self->core.traits[BODY_UNIT].size.x;
}

/* Sets an ordered unit off to the next corner of its path. It keeps no more of the path than that,
 * so that its state stays a few numbers. One that `was_stuck` takes no shortcut this time. */
static void head_for_home(const world *self, mover *agent, bool was_stuck)
{
    unit_state *state = &agent->unit;
    vt_vec3 here = agent->now.position;
    walk_graph *graph = self->core.settings.unit.find_paths ? unit_graph(self) : NULL;
    start_walk(agent, UNIT_ORDERED, state->home);
    if (!graph || (!was_stuck && walk_graph_is_straight(graph, here, state->home, NULL)))
        return;
    walk_goal goal = {v2_at_height(state->home, 0.0f), .any_floor = true};
    walk_path path = walk_graph_path(graph, self->cache->unit_search, here, goal);
    if (path.count == 0)
        return;
    if (!path.arrives)
        state->home = v3_planar(path.steps[path.count - 1].feet);
    size_t next = path.count;
    while (next > 0 && v3_distance(path.steps[next - 1].feet, here) > 2.0f * corner_distance(self))
        next--;
    if (next < path.count && !was_stuck)
        next = walk_path_shortcut(graph, path, next, here);
    state->goal = next < path.count ? v3_planar(path.steps[next].feet) : state->home;
}

/* Other units in a doorway hold a unit up for a while, and may push it off its path. */
static bool should_retry(const world *self, const mover *agent)
{
    return self->core.settings.unit.find_paths && agent->unit.retries < MAX_PATH_RETRIES &&
           v2_distance(v3_planar(agent->now.position), agent->unit.home) >
               NEAR_HOME * self->core.traits[BODY_UNIT].size.x;
}

static void continue_walk(const world *self, mover *agent)
{
    const unit_settings *settings = &self->core.settings.unit;
    unit_state *state = &agent->unit;
    vt_vec2 way = v2_sub(state->goal, v3_planar(agent->now.position));
    float distance = v2_length(way);
    bool ordered = state->task == UNIT_ORDERED;
    bool to_corner = ordered && v2_distance(state->goal, state->home) > ARRIVED;
    if (to_corner && distance <= corner_distance(self)) {
        head_for_home(self, agent, false);
        return;
    }
    if (distance <= ARRIVED) {
        wait_for(agent, ordered
                            ? settings->order_wait
                            : glm_lerp(settings->min_wait, settings->max_wait, next_random(agent)));
        return;
    }
    vt_vec2 direction = v2_scale(way, 1.0f / distance);
    /* The second is the speed from which half of its braking stops it at the goal. */
    float speed =
        glm_min(ordered ? settings->order_speed : settings->speed,
                sqrtf(settings->acceleration * (distance + (to_corner ? CORNER_RUN_ON : 0.0f))));
    bool slow = v2_dot(v3_planar(agent->now.velocity), direction) < SLOW_SHARE * speed;
    bool stuck = slow && (agent->contacts.blocked ||
                          too_steep_ahead(self, agent, v2_scale(direction, speed), NULL));
    state->timer = stuck ? state->timer + STEP_TIME : glm_max(state->timer - STEP_TIME, 0.0f);
    if (state->timer > (ordered ? ORDER_STUCK_TIME : ROAM_STUCK_TIME)) {
        if (ordered && should_retry(self, agent)) {
            state->retries++;
            head_for_home(self, agent, true);
            return;
        }
        if (ordered)
            state->home = v3_planar(agent->now.position);
        agent->now.velocity = (vt_vec3){0.0f, 0.0f, agent->now.velocity.z};
        roam(self, agent);
        return;
    }
    mover_accelerate(agent, v2_scale(direction, speed), settings->acceleration);
    mover_turn_towards(agent, heading_of(direction), settings->turn_rate);
}

void steer_unit(const world *self, mover *agent)
{
    unit_state *state = &agent->unit;
    agent->spin = 0.0f;
    if (state->task != UNIT_WAITING) {
        continue_walk(self, agent);
        return;
    }
    if (!agent->now.airborne)
        mover_accelerate(agent, (vt_vec2){0}, self->core.settings.unit.acceleration);
    state->timer = glm_max(state->timer - STEP_TIME, 0.0f);
    if (state->timer == 0.0f && state->roam > 0.0f)
        roam(self, agent);
}

void world_order(world *self, vt_id unit, vt_vec2 goal)
{
    mover *agent = find_mover_of_kind(self, unit, BODY_UNIT);
    if (!agent || agent->hold != HOLD_NONE ||
        !v3_is_within(v2_at_height(goal, 0.0f), WORLD_MAX_COORDINATE))
        return;
    agent->unit.home = goal;
    agent->unit.retries = 0;
    head_for_home(self, agent, false);
}
