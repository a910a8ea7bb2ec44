/* Units wait, roam and take orders. A training dummy is a unit with nowhere to go. */
#include "world/motion.h"

#include "math/vector.h"
#include "world/hash.h"
#include "world/outline.h"

enum {
    GOAL_TRIES = 6
};

#define ARRIVED 4.0f          /* cm from the goal */
#define SURVEY_SPACING 150.0f /* cm between looks at the ground along a walk */
#define LONGEST_ROAM 3000.0f  /* cm in one walk */
#define SIDESTEP 300.0f       /* cm that a unit with no clear line home wanders instead */
#define RETRY_TIME 0.25f      /* s before a unit that found nowhere to go looks again */
#define SLOW_SHARE 0.3f     /* of its speed: a unit that presses on something below this is stuck */
#define ROAM_PATIENCE 0.1f  /* s stuck before it gives up */
#define ORDER_PATIENCE 0.4f /* longer, so that a group can jostle through */

/* Its body is swept just above what it can step onto, and again at its head. */
static bool stretch_is_clear(const world *scene, vt_vec3 from, vt_vec3 to)
{
    const body_traits *traits = &scene->core.traits[BODY_UNIT];
    float radius = 0.5f * traits->size.x;
    float heights[] = {traits->step_height + radius, traits->size.z - radius};
    for (size_t i = 0; i < 2; i++) {
        vt_vec3 lift = {0.0f, 0.0f, heights[i]};
        /* A little thinner, so that one who is pressed to a wall can walk away from it. */
        vt_sweep sweep = {v3_add(from, lift), v3_add(to, lift), 0.9f * radius, VT_CHANNEL_PAWN};
        if (meets_a_solid(scene, &sweep))
            return false;
    }
    return true;
}

static bool stays_inside(const world *scene, vt_vec2 from, vt_vec2 to)
{
    const map_points *edge = &scene->core.level->edge;
    return outline_contains(edge, to) && outline_last_crossing(edge, from, to) < 0.0f &&
           outline_distance(edge, to) > scene->core.traits[BODY_UNIT].size.x;
}

static bool walk_is_clear(const world *scene, vt_vec3 from, vt_vec2 to)
{
    if (!stays_inside(scene, v3_planar(from), to))
        return false;
    int stretches = 1 + (int)(v2_distance(v3_planar(from), to) / SURVEY_SPACING);
    vt_vec3 start = from;
    for (int i = 1; i <= stretches; i++) {
        vt_vec2 point = v2_lerp(v3_planar(from), to, (float)i / (float)stretches);
        terrain_sample ground = terrain_at(&scene->core.level->ground, point);
        vt_vec3 end = v2_at_height(point, ground.height);
        if (v2_length(ground.slope) > scene->core.traits[BODY_UNIT].max_steepness ||
            !stretch_is_clear(scene, start, end))
            return false;
        start = end;
    }
    return true;
}

static float draw(mover *figure)
{
    figure->unit.draws = (figure->unit.draws + 1) % MAX_DRAWS;
    return random_at(figure->stream, (uint64_t)figure->unit.draws);
}

static vt_vec2 draw_point(mover *figure, vt_vec2 middle, float radius)
{
    float distance = radius * sqrtf(draw(figure));
    return v2_add_scaled(middle, heading_direction(360.0f * draw(figure)), distance);
}

static void wait_for(mover *figure, float time)
{
    figure->unit.task = UNIT_WAITING;
    figure->unit.timer = time;
}

static void set_out(mover *figure, unit_task task, vt_vec2 goal)
{
    figure->unit.task = task;
    figure->unit.goal = goal;
    figure->unit.timer = 0.0f;
}

static void roam(const world *scene, mover *figure)
{
    const unit_mind *mind = &figure->unit;
    vt_vec2 here = v3_planar(figure->now.position);
    bool strayed = v2_distance(here, mind->home) > mind->roam;
    for (int try = 1; mind->roam > 0.0f && try <= GOAL_TRIES; try++) {
        vt_vec2 goal = strayed && try == GOAL_TRIES ? draw_point(figure, here, SIDESTEP)
                                                    : draw_point(figure, mind->home, mind->roam);
        goal = v2_add(here, v2_limit(v2_sub(goal, here), LONGEST_ROAM));
        if (walk_is_clear(scene, figure->now.position, goal)) {
            set_out(figure, UNIT_ROAMING, goal);
            return;
        }
    }
    wait_for(figure, mind->roam > 0.0f ? RETRY_TIME : 0.0f);
}

static void arrive(const unit_settings *settings, mover *figure)
{
    if (figure->unit.task == UNIT_ORDERED)
        wait_for(figure, settings->order_wait);
    else
        wait_for(figure, glm_lerp(settings->min_wait, settings->max_wait, draw(figure)));
}

static void give_up(const world *scene, mover *figure)
{
    if (figure->unit.task == UNIT_ORDERED)
        figure->unit.home = v3_planar(figure->now.position);
    figure->now.velocity = (vt_vec3){0.0f, 0.0f, figure->now.velocity.z};
    roam(scene, figure);
}

static void walk_on(const world *scene, mover *figure)
{
    const unit_settings *settings = &scene->core.settings.unit;
    unit_mind *mind = &figure->unit;
    vt_vec2 way = v2_sub(mind->goal, v3_planar(figure->now.position));
    float distance = v2_length(way);
    if (distance <= ARRIVED) {
        arrive(settings, figure);
        return;
    }
    bool ordered = mind->task == UNIT_ORDERED;
    vt_vec2 direction = v2_scale(way, 1.0f / distance);
    /* The second is the speed from which half of its braking stops it at the goal. */
    float speed = glm_min(ordered ? settings->order_speed : settings->speed,
                          sqrtf(settings->acceleration * distance));
    bool slow = v2_dot(v3_planar(figure->now.velocity), direction) < SLOW_SHARE * speed;
    bool stuck = slow && (figure->met.blocked ||
                          too_steep_ahead(scene, figure, v2_scale(direction, speed), NULL));
    mind->timer = stuck ? mind->timer + STEP_TIME : glm_max(mind->timer - STEP_TIME, 0.0f);
    if (mind->timer > (ordered ? ORDER_PATIENCE : ROAM_PATIENCE)) {
        give_up(scene, figure);
        return;
    }
    mover_accelerate(figure, v2_scale(direction, speed), settings->acceleration);
    mover_turn_towards(figure, heading_of(direction), settings->turn_rate);
}

void steer_unit(const world *scene, mover *figure)
{
    unit_mind *mind = &figure->unit;
    figure->spin = 0.0f;
    if (mind->task != UNIT_WAITING) {
        walk_on(scene, figure);
        return;
    }
    if (!figure->now.airborne)
        mover_accelerate(figure, (vt_vec2){0}, scene->core.settings.unit.acceleration);
    mind->timer = glm_max(mind->timer - STEP_TIME, 0.0f);
    if (mind->timer == 0.0f && mind->roam > 0.0f)
        roam(scene, figure);
}

void world_order(world *scene, vt_id unit, vt_vec2 goal)
{
    mover *figure = find_mover_of_kind(scene, unit, BODY_UNIT);
    if (!figure || figure->hold != HOLD_NONE ||
        !v3_is_within(v2_at_height(goal, 0.0f), WORLD_MAX_COORDINATE))
        return;
    figure->unit.home = goal;
    set_out(figure, UNIT_ORDERED, goal);
}
