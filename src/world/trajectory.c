#include "world/trajectory.h"

#include "math/vector.h"

bool trajectory_moves(const trajectory *path)
{
    return !v3_equal(path->velocity, (vt_vec3){0}) || !v3_equal(path->travel, (vt_vec3){0}) ||
           path->turn != 0.0f;
}

/* A turning glide runs round a circle. Its chord is the velocity turned by half of the angle. */
static trajectory_point glide_at(const trajectory *path, double time)
{
    double degrees = (double)path->turn * time;
    double half = degrees * (GLM_PI / 360.0);
    double chord = half == 0.0 ? time : time * sin(half) / half;
    double east = (double)path->velocity.x;
    double north = (double)path->velocity.y;
    return (trajectory_point){
        .x = chord * (east * cos(half) + north * sin(half)),
        .y = chord * (north * cos(half) - east * sin(half)),
        .z = (double)path->velocity.z * time,
        .degrees = degrees,
        .velocity = {(float)(east * cos(2.0 * half) + north * sin(2.0 * half)),
                     (float)(north * cos(2.0 * half) - east * sin(2.0 * half)), path->velocity.z}};
}

/* Each half of a round trip is a wait and then a move, which starts and ends gently. */
trajectory_point trajectory_at(const trajectory *path, double seconds)
{
    trajectory_point point = glide_at(path, seconds);
    if (path->travel_time <= 0.0f)
        return point;
    double move = (double)path->travel_time;
    double half = (double)path->wait + move;
    double halves = seconds / half + 2.0 * (double)path->phase;
    double angle = GLM_PI * fmax((halves - floor(halves)) * half - (double)path->wait, 0.0) / move;
    double way = fmod(floor(halves), 2.0) == 0.0 ? 1.0 : -1.0;
    double share = 0.5 - 0.5 * way * cos(angle);
    point.x += share * (double)path->travel.x;
    point.y += share * (double)path->travel.y;
    point.z += share * (double)path->travel.z;
    point.velocity =
        v3_add_scaled(point.velocity, path->travel, (float)(way * GLM_PI_2 * sin(angle) / move));
    return point;
}
