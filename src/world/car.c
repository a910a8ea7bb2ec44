/* An arcade car. Its nose turns at the rate that the front wheels ask for, and the tyres drag the
 * velocity round after it as hard as their grip allows. The handbrake takes grip away and lets the
 * nose turn faster, so the two come apart: that is a slide. */
#include "world/motion.h"

#include "math/vector.h"

#define WHEELBASE_SHARE 0.62f /* of its length */
#define CRAWL 30.0f           /* cm/s below which the brake becomes the other gear */
#define TOP_SPEED_PULL 0.35f  /* the share of the engine's pull that is left at top speed */
#define CORNERING_SHARE 0.9f  /* of the grip, which full lock asks for */
#define HANDBRAKE_TURN 1.5f   /* times as much turn as the grip would allow */
#define SPIN_RESPONSE 12.0f   /* 1/s */
#define SLIDING_RESPONSE 5.0f /* 1/s: a sliding tail has more swing */
#define SELF_ALIGNING 1.6f    /* 1/s at which a slide swings the nose back to the way of travel */
#define FULL_SKID 500.0f      /* cm/s sideways */
#define SKID_RESPONSE 10.0f   /* 1/s */
#define SUSPENSION 25.0f      /* cm that the wheels reach down */
#define TILT_RESPONSE 14.0f   /* 1/s */
#define LEAN 0.0014f          /* degrees of body roll or dive for each cm/s^2 */
#define SOFT_IMPACT 200.0f    /* cm/s; a smaller loss is a scrape */

/* A velocity in the car's own frame, cm/s. */
typedef struct travel {
    float ahead, right;
} travel;

static travel travel_of(vt_vec2 velocity, vt_vec2 facing)
{
    return (travel){v2_dot(velocity, facing), v2_cross(velocity, facing)};
}

/* An exponential ease that reaches its goal, so that a parked car is exactly still. */
static float ease(float value, float goal, float rate)
{
    return move_toward(value, goal, (fabsf(goal - value) + 0.01f) * rate * STEP_TIME);
}

static float apply_pedals(const car_settings *settings, const car_controls *controls, float speed)
{
    float pedal = fabsf(controls->throttle);
    if (controls->throttle * speed < -CRAWL * pedal)
        return move_toward(speed, 0.0f,
                           glm_max(settings->braking * pedal, settings->drag) * STEP_TIME);
    float limit = controls->throttle > 0.0f ? settings->top_speed : settings->reverse_speed;
    float goal = controls->throttle * limit;
    float pull =
        settings->acceleration * glm_lerp(1.0f, TOP_SPEED_PULL, ramp(fabsf(speed), 0.0f, limit));
    if (fabsf(speed) > fabsf(goal))
        pull = settings->drag;
    return move_toward(speed, goal, pull * STEP_TIME);
}

/* Degrees a second. */
static float wanted_spin(const car_settings *settings, const mover *agent, travel motion)
{
    float speed = hypotf(motion.ahead, motion.right);
    float lock = agent->now.steer / settings->steer_angle;
    float geometric =
        speed * tanf(glm_rad(settings->steer_angle)) / (WHEELBASE_SHARE * settings->length);
    float gripping = CORNERING_SHARE * settings->grip / glm_max(speed, CRAWL);
    float turn = glm_min(geometric, gripping) * (agent->car.handbrake ? HANDBRAKE_TURN : 1.0f);
    float slip = atan2f(motion.right, fabsf(motion.ahead) + CRAWL);
    /* Going backwards, both act the other way; side on, neither does. */
    float gear = glm_clamp(3.0f * motion.ahead / glm_max(speed, 1.0f), -1.0f, 1.0f);
    return glm_deg(gear * (lock * turn + SELF_ALIGNING * slip));
}

/* The tyres bend the velocity towards the nose, and keep most of the speed while they do. */
static travel apply_grip(travel motion, float grip)
{
    float right = move_toward(motion.right, 0.0f, grip * STEP_TIME);
    float freed = motion.right * motion.right - right * right;
    float kept = 0.7f * ramp(fabsf(motion.ahead), 0.0f, fabsf(motion.right) + CRAWL);
    return (travel){copysignf(sqrtf(motion.ahead * motion.ahead + kept * freed), motion.ahead),
                    right};
}

static void drive(const car_settings *settings, mover *agent)
{
    body_pose *pose = &agent->now;
    bool handbrake = agent->car.handbrake;
    vt_vec2 facing = heading_direction(pose->heading);
    travel motion = travel_of(v3_planar(pose->velocity), facing);
    motion = apply_grip(motion, handbrake ? settings->handbrake_grip : settings->grip);
    float ahead = apply_pedals(settings, &agent->car, motion.ahead);
    if (handbrake) {
        /* The engine cannot gain against the handbrake, which therefore holds the car still. */
        float slower = fabsf(ahead) < fabsf(motion.ahead) ? ahead : motion.ahead;
        ahead = move_toward(slower, 0.0f, settings->handbrake_drag * STEP_TIME);
    }
    motion.ahead = ahead;

    float locked = handbrake ? 0.6f * ramp(fabsf(motion.ahead), 0.0f, FULL_SKID) : 0.0f;
    float skid = glm_max(ramp(fabsf(motion.right), 0.0f, FULL_SKID), locked);
    pose->slide = ease(pose->slide, skid, SKID_RESPONSE);
    agent->spin = ease(agent->spin, wanted_spin(settings, agent, motion),
                       glm_lerp(SPIN_RESPONSE, SLIDING_RESPONSE, pose->slide));
    vt_vec2 velocity =
        v2_add_scaled(v2_scale(facing, motion.ahead), v2_right(facing), motion.right);
    pose->velocity = v2_at_height(velocity, pose->velocity.z);
}

void steer_car(const world *self, mover *agent)
{
    const car_settings *settings = &self->core.settings.car;
    body_pose *pose = &agent->now;
    float most = settings->steer_angle * STEP_TIME / glm_max(settings->steer_time, STEP_TIME);
    pose->steer = move_toward(pose->steer, agent->car.steer * settings->steer_angle, most);
    if (pose->airborne) {
        pose->slide = ease(pose->slide, 0.0f, SKID_RESPONSE);
        agent->spin = ease(agent->spin, 0.0f, SELF_ALIGNING);
    } else {
        drive(settings, agent);
    }
}

/* The car flies whenever the ground drops away faster than it can fall. */
static void follow_ground(world *self, mover *agent, float floor)
{
    body_pose *pose = &agent->now;
    mover_fly(self, agent);
    float clearance = pose->position.z - floor;
    if (clearance > 0.0f) {
        pose->airborne = pose->airborne || clearance > SUSPENSION;
        return;
    }
    pose->position.z = floor;
    mover_land(self, agent);
    /* A ramp launches the car; a kerb, which is steeper than any slope, does not. */
    float climb = (floor - agent->before.position.z) / STEP_TIME;
    if (floor == agent->contacts.mesh_floor)
        climb = v2_dot(agent->contacts.mesh_slope, v3_planar(pose->velocity));
    float steepest =
        self->core.traits[BODY_CAR].max_steepness * v2_length(v3_planar(pose->velocity));
    pose->velocity.z = fabsf(climb) <= steepest ? climb : 0.0f;
}

/* A wheel that hangs over a mesh's edge stays in the plane of the car's floor. */
static float height_at_wheel(const world *self, const mover *agent, vt_vec2 offset)
{
    const body_traits *traits = &self->core.traits[BODY_CAR];
    vt_vec3 wheel = v3_add(agent->now.position, v2_at_height(offset, 0.0f));
    float ground = terrain_height(&self->core.level->ground, v3_planar(wheel));
    if (self->core.level->mesh_count == 0)
        return ground;
    float range = traits->step_height + traits->max_steepness * v2_length(offset);
    float floor = glm_max(ground, mesh_floor_under(self, wheel, range));
    return floor >= wheel.z - range ? floor : wheel.z + v2_dot(agent->contacts.mesh_slope, offset);
}

/* Degrees by which the ground rises from one side of the car to the other. */
static float ground_tilt(const world *self, const mover *agent, vt_vec2 direction, float span)
{
    float rise = height_at_wheel(self, agent, v2_scale(direction, 0.5f * span)) -
                 height_at_wheel(self, agent, v2_scale(direction, -0.5f * span));
    return glm_deg(atanf(rise / span));
}

static void tilt(const world *self, mover *agent, bool on_ground_or_mesh)
{
    const car_settings *settings = &self->core.settings.car;
    body_pose *pose = &agent->now;
    vt_vec2 facing = heading_direction(pose->heading);
    float speed = v2_dot(v3_planar(pose->velocity), facing);
    float pitch = 0.0f;
    float roll = 0.0f;
    if (on_ground_or_mesh) {
        pitch = ground_tilt(self, agent, facing, WHEELBASE_SHARE * settings->length);
        roll = -ground_tilt(self, agent, v2_right(facing), settings->width);
    } else if (fabsf(speed) > CRAWL) {
        pitch = glm_clamp(glm_deg(atanf(pose->velocity.z / speed)), -30.0f, 30.0f);
    } else if (!pose->airborne) {
        return;
    }
    vt_vec2 push = v2_sub(agent->contacts.driven, v3_planar(agent->before.velocity));
    travel lean = travel_of(v2_scale(push, LEAN / STEP_TIME), facing);
    float rate = pose->airborne ? 0.2f * TILT_RESPONSE : TILT_RESPONSE;
    pose->pitch = ease(pose->pitch, pitch + glm_clamp(lean.ahead, -3.0f, 3.0f), rate);
    pose->roll = ease(pose->roll, roll - glm_clamp(lean.right, -5.0f, 5.0f), rate);
}

void settle_car(world *self, mover *agent)
{
    body_pose *pose = &agent->now;
    vt_vec2 velocity = v3_planar(pose->velocity);
    float lost = v2_distance(agent->contacts.driven, velocity);
    if (lost > SOFT_IMPACT)
        raise_event(self, WORLD_IMPACT, agent, lost);

    float ground = terrain_height(&self->core.level->ground, v3_planar(pose->position));
    follow_ground(self, agent, glm_max(ground, agent->contacts.floor));
    tilt(self, agent,
         !pose->airborne && glm_max(ground, agent->contacts.mesh_floor) >= agent->contacts.floor);
    pose->stride += stride_rate(self, agent, velocity, pose->heading) * STEP_TIME;
    pose->stride -= floorf(pose->stride);
}

void world_drive(world *self, vt_id car, car_controls controls)
{
    mover *agent = find_mover_of_kind(self, car, BODY_CAR);
    if (agent && isfinite(controls.throttle) && isfinite(controls.steer))
        agent->car = (car_controls){glm_clamp(controls.throttle, -1.0f, 1.0f),
                                    glm_clamp(controls.steer, -1.0f, 1.0f), controls.handbrake};
}
