#include "camera/library/common.h"

#include "math/vector.h"
#include "support/obstacles.h"

#include <stdlib.h>

double distance_between(vt_vec3 a, vt_vec3 b)
{
    return (double)v3_distance(a, b);
}

void assert_view_near(vt_view actual, vt_view expected, double cm, double degrees)
{
    assert_near(distance_between(actual.position, expected.position), 0, cm);
    assert_angle_near(actual.yaw, expected.yaw, degrees);
    assert_near(actual.pitch, expected.pitch, degrees);
    assert_angle_near(actual.roll, expected.roll, degrees);
    assert_near(actual.fov, expected.fov, degrees);
    assert_near(actual.ortho_width, expected.ortho_width, cm);
}

static double frame_end(pace speed, int count)
{
    static const double rates[] = {240, 144, 60, 30};
    static const double uneven_ms[] = {0, 4.2, 37.1, 44, 61.7, 66, 92.9}; /* in each 100 ms */
    if (speed != UNEVEN)
        return count / rates[speed];
    div_t place = div(count, 7);
    return 0.1 * place.quot + uneven_ms[place.rem] / 1000;
}

bool next_frame(frames *run, double until)
{
    if (run->time > until - 1e-9)
        return false;
    double end = frame_end(run->pace, ++run->count);
    run->dt = (float)(end - run->time);
    run->time = end;
    return true;
}

float random_frame_time(uint64_t *seed)
{
    float kind = random_between(seed, 0, 100);
    if (kind < 4)
        return 0;
    if (kind < 8)
        return powf(10, random_between(seed, -12, -4));
    return kind < 10 ? random_between(seed, 0.1f, 3) : random_between(seed, 0.004f, 0.04f);
}

vt_subject subject_on_arc(double speed, double turn_rate, double time)
{
    double angle = RADIANS(turn_rate * time);
    vt_subject subject = {
        .position = {0, (float)(speed * time), 0},
        .heading = (float)remainder(turn_rate * time, 360),
        .velocity = {(float)(speed * sin(angle)), (float)(speed * cos(angle)), 0},
    };
    if (turn_rate != 0) {
        double radius = speed / RADIANS(turn_rate);
        subject.position.x = (float)(radius * (1 - cos(angle)));
        subject.position.y = (float)(radius * sin(angle));
    }
    return subject;
}

static vt_vec3 random_vector(uint64_t *seed, float size)
{
    vt_vec3 vector;
    vector.x = random_between(seed, -size, size);
    vector.y = random_between(seed, -size, size);
    vector.z = random_between(seed, -size, size) / 10;
    return vector;
}

void wander(vt_subject *subject, uint64_t *seed, float dt)
{
    subject->velocity = v3_lerp(subject->velocity, random_vector(seed, 6000), 0.1f);
    subject->position = v3_add_scaled(subject->position, subject->velocity, dt);
    subject->heading += random_between(seed, -30, 30);
    subject->teleported = random_between(seed, 0, 100) < 3;
    if (subject->teleported)
        subject->position = random_vector(seed, 5000);
}

static size_t sweep_wall(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    const wall *solid = context;
    sweep_answer answer = {sweep, hits, capacity};
    if (sweep->channel == solid->channel)
        offer_half_space(&answer, solid->id, solid->point, solid->normal);
    return answer.count;
}

vt_scene scene_of(wall *solid)
{
    return (vt_scene){.context = solid, .sweep = sweep_wall};
}

static int choice_count(const vt_setting *row)
{
    int count = 1;
    while (row->choices[count])
        count++;
    return count;
}

static float random_value(const vt_setting *row, uint64_t *seed)
{
    float kind = random_between(seed, 0, 10);
    if (kind < 2)
        return kind < 1 ? row->min : row->max;
    if (kind < 3 || row->slider_min == row->slider_max)
        return random_between(seed, row->min, row->max);
    return random_between(seed, row->slider_min, row->slider_max);
}

void randomize_settings(const vt_table *table, void *values, uint64_t *seed)
{
    for (size_t i = 0; i < table->row_count; i++) {
        const vt_setting *row = &table->rows[i];
        void *field = (char *)values + row->offset;
        if (row->type == VT_SETTING_FLAG)
            *(bool *)field = random_between(seed, 0, 1) < 0.7f;
        else if (row->type == VT_SETTING_CHOICE)
            *(int *)field = (int)random_between(seed, 0, 1000) % choice_count(row);
        else if (row->type == VT_SETTING_INTEGER)
            *(int *)field = (int)random_value(row, seed);
        else if (row->type == VT_SETTING_NUMBER || row->type == VT_SETTING_VEC3)
            for (size_t j = 0; j < row->size / sizeof(float); j++)
                ((float *)field)[j] = random_value(row, seed);
    }
}
