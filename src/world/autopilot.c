/* Controls that take the car or the hero round a loop, by heading for a point some way along it. */
#include "world/state.h"

#include "math/vector.h"

#define CAR_LOOKAHEAD 350.0f    /* cm at rest */
#define LOOKAHEAD_TIME 0.25f    /* s of travel added to that */
#define BRAKING_LOOKAHEAD 0.9f  /* s ahead at which the driver reads the next bend */
#define FULL_LOCK_ERROR 28.0f   /* degrees off course */
#define STUCK_SPEED 60.0f       /* cm/s */
#define BACKED_OFF_SPEED 500.0f /* cm/s in reverse, by which a car is clear of what stopped it */
#define HERO_LOOKAHEAD 120.0f
#define SPRINT_VIEW 700.0f /* cm of straight route that make the hero sprint */

static vt_vec2 route_point(const map_route *route, int leg)
{
    return v3_planar(route->points[(size_t)leg % route->point_count]);
}

/* The first point from `leg` on that is at least `distance` away. */
static int leg_beyond(const map_route *route, int leg, vt_vec2 at, float distance)
{
    for (size_t tried = 0;
         tried < route->point_count && v2_distance(route_point(route, leg), at) < distance; tried++)
        leg++;
    return (int)((size_t)leg % route->point_count);
}

/* Moves `leg` on and returns the heading to it. After a teleport it starts from the nearest. */
static float follow(const map_route *route, const body_pose *pose, float lookahead, int *leg)
{
    vt_vec2 at = v3_planar(pose->position);
    if (*leg < 0 || (size_t)*leg >= route->point_count || pose->teleported) {
        *leg = 0;
        for (int i = 1; (size_t)i < route->point_count; i++)
            if (v2_distance(route_point(route, i), at) < v2_distance(route_point(route, *leg), at))
                *leg = i;
    }
    *leg = leg_beyond(route, *leg, at, lookahead);
    return heading_of(v2_sub(route_point(route, *leg), at));
}

/* Degrees between the body's heading and the route's direction, this far on. */
static float bend_ahead(const map_route *route, const body_pose *pose, int leg, float distance)
{
    leg = leg_beyond(route, leg, v3_planar(pose->position), distance);
    float course = heading_of(v2_sub(route_point(route, leg + 1), route_point(route, leg)));
    return fabsf(wrap_degrees(course - pose->heading));
}

static bool needs_to_back_off(const world *self, const mover *agent, float speed)
{
    if (agent->contacts.blocked)
        return fabsf(speed) < STUCK_SPEED && agent->car.throttle > 0.0f;
    float enough = fminf(BACKED_OFF_SPEED, 0.9f * self->core.settings.car.reverse_speed);
    return agent->car.throttle < 0.0f && speed < STUCK_SPEED && speed > -enough;
}

car_controls world_car_autopilot(const world *self, vt_id car, int *leg)
{
    const mover *agent = find_mover_of_kind(self, car, BODY_CAR);
    const map_route *route = &self->core.level->car_route;
    if (!agent || route->point_count == 0)
        return agent ? (car_controls){.throttle = 0.6f, .steer = 0.35f} : (car_controls){0};
    const body_pose *pose = &body_of(self, agent)->pose;
    float speed = v2_dot(v3_planar(pose->velocity), heading_direction(pose->heading));
    float course = follow(route, pose, CAR_LOOKAHEAD + LOOKAHEAD_TIME * fabsf(speed), leg);
    float steer = glm_clamp(wrap_degrees(course - pose->heading) / FULL_LOCK_ERROR, -1.0f, 1.0f);
    if (needs_to_back_off(self, agent, speed))
        return (car_controls){.throttle = -1.0f, .steer = -copysignf(1.0f, steer)};

    float bend = bend_ahead(route, pose, *leg, BRAKING_LOOKAHEAD * fabsf(speed));
    float throttle = route->pace * glm_lerp(1.0f, 0.55f, ramp(bend, 10.0f, 70.0f));
    bool too_fast = speed > 1.2f * throttle * self->core.settings.car.top_speed + STUCK_SPEED;
    return (car_controls){.throttle = too_fast ? -0.5f : throttle, .steer = steer};
}

hero_controls world_hero_autopilot(const world *self, vt_id hero, int *leg)
{
    const mover *agent = find_mover_of_kind(self, hero, BODY_HERO);
    const map_route *route = &self->core.level->hero_route;
    if (!agent)
        return (hero_controls){0};
    const body_pose *pose = &body_of(self, agent)->pose;
    if (route->point_count == 0) {
        /* Always a little to the right of the direction of travel. */
        vt_vec2 velocity = v3_planar(pose->velocity);
        float going = v2_length(velocity) > STUCK_SPEED ? heading_of(velocity) : pose->heading;
        return (hero_controls){.move = heading_direction(going + 0.8f)};
    }
    vt_vec2 move = heading_direction(follow(route, pose, HERO_LOOKAHEAD, leg));
    bool stuck = agent->contacts.blocked && v2_length(v3_planar(pose->velocity)) < STUCK_SPEED;
    bool sprint = bend_ahead(route, pose, *leg, SPRINT_VIEW) < 15.0f;
    const hero_settings *settings = &self->core.settings.hero;
    float least = fminf(1.0f, settings->walk_speed / fmaxf(settings->sprint_speed, 1.0f));
    return (hero_controls){.move = v2_scale(move, sprint ? fmaxf(route->pace, least) : 1.0f),
                           .sprint = sprint,
                           .jump = stuck && !agent->hero.controls.jump};
}
