/* A body as a short list of numbers, for recordings. The lists below are a file format: a field may
 * be added at the end of one, but never moved. */
#include "world/state.h"

#include "math/vector.h"
#include "text/number.h"
#include "world/platforms.h"

#define TELEPORT_DRIFT 100.0f /* cm; an adopted state further off than this is a jump */
#define FAR (2.0f * WORLD_MAX_COORDINATE)
#define FAST 1e6f
#define TICKS_PER_PART 44100 /* a second is 16,000 parts, so floats hold both counts exactly */

typedef enum field_type {
    FIELD_NUMBER,
    FIELD_WHOLE, /* an int or an enum */
    FIELD_FLAG
} field_type;

typedef struct field {
    size_t offset;
    field_type type;
    float min, max;
    float steps; /* a free body's number is rounded to this many in 1; 0 keeps it exact */
} field;

#define NUMBER(member, min, max, steps) offsetof(mover, member), FIELD_NUMBER, min, max, steps
#define WHOLE(member, max) offsetof(mover, member), FIELD_WHOLE, 0, max
#define FLAG(member) offsetof(mover, member), FIELD_FLAG, 0, 1

static const field common_fields[] = {
    {NUMBER(now.position.x, -FAR, FAR, 100)},
    {NUMBER(now.position.y, -FAR, FAR, 100)},
    {NUMBER(now.position.z, -FAR, FAR, 100)},
    {NUMBER(now.heading, -180, 180, 1000)},
    {NUMBER(now.velocity.x, -FAST, FAST, 100)},
    {NUMBER(now.velocity.y, -FAST, FAST, 100)},
    {NUMBER(now.velocity.z, -FAST, FAST, 100)},
    {NUMBER(spin, -FAST, FAST, 100)},
    {NUMBER(now.stride, 0, 1, 1000)},
    {FLAG(now.airborne)},
    {WHOLE(hold, HOLD_GLIDING)},
};

static const field unit_fields[] = {
    {WHOLE(unit.task, UNIT_ORDERED)},        {NUMBER(unit.goal.x, -FAR, FAR, 10)},
    {NUMBER(unit.goal.y, -FAR, FAR, 10)},    {NUMBER(unit.home.x, -FAR, FAR, 10)},
    {NUMBER(unit.home.y, -FAR, FAR, 10)},    {NUMBER(unit.roam, 0, 1e5f, 10)},
    {NUMBER(unit.timer, 0, 1e4f, 1000)},     {WHOLE(unit.draws, MAX_DRAWS - 1)},
    {WHOLE(unit.retries, MAX_PATH_RETRIES)},
};

static const field car_fields[] = {
    {NUMBER(now.steer, -90, 90, 100)},
    {NUMBER(now.pitch, -180, 180, 100)},
    {NUMBER(now.roll, -180, 180, 100)},
    {NUMBER(now.slide, 0, 1, 1000)},
    {NUMBER(car.throttle, -1, 1, 0)},
    {NUMBER(car.steer, -1, 1, 0)},
    {FLAG(car.handbrake)},
};

static const field hero_fields[] = {
    {NUMBER(now.crouch, 0, 1, 1000)},
    {NUMBER(now.aim, 0, 1, 1000)},
    {NUMBER(hero.jump_request, 0, 1, 1000)},
    {NUMBER(hero.controls.move.x, -1.001f, 1.001f, 0)},
    {NUMBER(hero.controls.move.y, -1.001f, 1.001f, 0)},
    {NUMBER(hero.controls.facing, -180, 180, 0)},
    {FLAG(hero.controls.sprint)},
    {FLAG(hero.controls.crouch)},
    {FLAG(hero.controls.jump)},
    {FLAG(hero.controls.aim)},
};

/* The last three numbers are the time for which it has glided: seconds, parts and ticks. */
enum {
    COMMON_COUNT = VT_COUNT_OF(common_fields),
    GLIDE_TIME_AT = BODY_STATE_SIZE - 3
};

_Static_assert(COMMON_COUNT + VT_COUNT_OF(hero_fields) <= GLIDE_TIME_AT, "the longest list fits");
_Static_assert(sizeof(body_hold) == sizeof(int) && sizeof(unit_task) == sizeof(int),
               "enums are ints");

/* NULL where this kind of body has no field. */
static const field *field_at(body_kind kind, size_t index)
{
    static const struct {
        const field *fields;
        size_t count;
    } own[BODY_KIND_COUNT] = {[BODY_UNIT] = {unit_fields, VT_COUNT_OF(unit_fields)},
                              [BODY_CAR] = {car_fields, VT_COUNT_OF(car_fields)},
                              [BODY_HERO] = {hero_fields, VT_COUNT_OF(hero_fields)}};
    if (index < COMMON_COUNT)
        return &common_fields[index];
    return index - COMMON_COUNT < own[kind].count ? &own[kind].fields[index - COMMON_COUNT] : NULL;
}

static float read_field(const mover *agent, const field *entry)
{
    const void *member = (const char *)agent + entry->offset;
    if (entry->type == FIELD_FLAG)
        return *(const bool *)member ? 1.0f : 0.0f;
    if (entry->type == FIELD_WHOLE)
        return (float)*(const int *)member;
    float value = glm_clamp(*(const float *)member, entry->min, entry->max);
    /* A held body's numbers were given, not computed, and its path depends on them exactly. */
    if (entry->steps > 0.0f && agent->hold == HOLD_NONE)
        value = (float)(rint((double)value * (double)entry->steps) / (double)entry->steps);
    return value + 0.0f; /* turns -0 into 0 */
}

static void write_field(mover *agent, const field *entry, float value)
{
    void *member = (char *)agent + entry->offset;
    if (entry->type == FIELD_FLAG)
        *(bool *)member = value != 0.0f;
    else if (entry->type == FIELD_WHOLE)
        *(int *)member = (int)value;
    else
        *(float *)member = value;
}

static void write_time(float values[3], int64_t ticks)
{
    int64_t seconds = ticks / WORLD_TICKS_PER_SECOND;
    int64_t parts = ticks % WORLD_TICKS_PER_SECOND / TICKS_PER_PART;
    values[0] = (float)seconds;
    values[1] = (float)parts;
    values[2] = (float)(ticks % TICKS_PER_PART);
}

static int64_t read_time(const float values[3])
{
    return (int64_t)values[0] * WORLD_TICKS_PER_SECOND + (int64_t)values[1] * TICKS_PER_PART +
           (int64_t)values[2];
}

static body_state state_of(const mover *agent)
{
    body_state state = {BODY_STATE_SIZE};
    for (size_t i = 0; field_at(agent->kind, i); i++)
        state.values[i] = read_field(agent, field_at(agent->kind, i));
    write_time(&state.values[GLIDE_TIME_AT], agent->held_ticks);
    while (state.count > 1 && state.values[state.count - 1] == 0.0f)
        state.count--;
    return state;
}

static void apply_state(world *self, mover *agent, const float values[BODY_STATE_SIZE])
{
    for (size_t i = 0; field_at(agent->kind, i); i++)
        write_field(agent, field_at(agent->kind, i), values[i]);
    agent->held_ticks = read_time(&values[GLIDE_TIME_AT]);
    agent->now.heading = wrap_degrees(agent->now.heading);
    physics_invalidate(self);
    mover_resume(self, agent);
}

void world_checkpoint(world *self)
{
    for (size_t i = 0; i < self->body_count; i++) {
        body_state state = state_of(&self->movers[i]);
        apply_state(self, &self->movers[i], state.values);
    }
}

body_state world_body_state(const world *self, vt_id id)
{
    const mover *agent = find_mover(self, id);
    const platform *moving = find_platform(self, id);
    body_state state = {moving ? 3 : 0};
    if (moving)
        write_time(state.values, moving->ticks);
    return agent ? state_of(agent) : state;
}

static bool check_value(body_kind kind, size_t index, float value, vt_error *error)
{
    static const field unused = {.type = FIELD_WHOLE};
    static const field time = {.type = FIELD_WHOLE, .max = MAX_DRAWS};
    const field *entry = index >= GLIDE_TIME_AT ? &time : field_at(kind, index);
    entry = entry ? entry : &unused;
    bool whole = entry->type != FIELD_NUMBER;
    if (value >= entry->min && value <= entry->max && (!whole || value == floorf(value)))
        return true;
    return vt_fail(error, "value %zu of a %s's state takes a %s from %s to %s", index + 1,
                   body_kind_names[kind], whole ? "whole number" : "number",
                   vt_format_float(entry->min).text, vt_format_float(entry->max).text);
}

static bool adopt_time(world *self, platform *moving, const body_state *state, float *drift,
                       vt_error *error)
{
    bool good = state->count == 3;
    for (size_t i = 0; good && i < 3; i++)
        good = check_value(BODY_UNIT, GLIDE_TIME_AT + i, state->values[i], NULL);
    if (!good)
        return vt_fail(error, "a moving solid's state is 3 whole numbers from 0 to %d", MAX_DRAWS);
    vt_vec3 before = platform_form(moving, 0).base;
    moving->ticks = read_time(state->values);
    platforms_redraw(self);
    if (drift)
        *drift = v3_distance(before, platform_form(moving, 0).base);
    return true;
}

bool world_adopt(world *self, vt_id id, const body_state *state, float *drift, vt_error *error)
{
    mover *agent = find_mover(self, id);
    platform *moving = find_platform(self, id);
    if (moving)
        return adopt_time(self, moving, state, drift, error);
    if (!agent)
        return vt_fail(error, "only a body or a moving solid has a state");
    if (state->count > BODY_STATE_SIZE)
        return vt_fail(error, "a state has at most %d numbers", BODY_STATE_SIZE);
    float values[BODY_STATE_SIZE] = {0};
    for (size_t i = 0; i < state->count; i++) {
        values[i] = state->values[i];
        if (!check_value(agent->kind, i, values[i], error))
            return false;
    }
    body_pose *drawn = &body_of(self, agent)->pose;
    vt_vec3 before = drawn->position;
    apply_state(self, agent, values);
    float moved = v3_distance(before, drawn->position);
    if (moved > TELEPORT_DRIFT)
        drawn->teleported = agent->jumped = true;
    if (drift)
        *drift = moved;
    return true;
}
