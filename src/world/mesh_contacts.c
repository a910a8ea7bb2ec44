/* Bodies on and against meshes. Chipmunk knows nothing of them: after it has moved a body, this
 * pushes the body out of their walls and finds its floor and ceiling.
 *
 * A walker is one upright cylinder, and a car a row of them. A cylinder's foot is a cone as steep
 * as the body can climb. It therefore stands exactly on any slope, however finely that is divided,
 * and takes stairs without a jolt. Whatever lies between a step's height and its head is a wall. */
#include "world/motion.h"

#include "math/vector.h"
#include "world/platforms.h"

enum {
    MAX_CYLINDERS = 8,
    PUSH_PASSES = 4,
    VELOCITY_PASSES = 4
};

#define SKIN 0.2f         /* cm within which a wall still counts as touched */
#define FLOOR_DEPTH 30.0f /* cm below a step down in which a floor still matters */
#define ESCAPE_STEP 5.0f  /* cm a step by which a body leaves a wall that it was put inside */
#define LEAST_BAND 10.0f  /* cm of height in which walls count, however high the body can step */
#define SAME_WALL 0.999f  /* the cosine of the angle between two normals */

typedef struct cylinder {
    vt_vec3 feet;
    vt_vec2 arm; /* from the body's middle */
    float radius;
} cylinder;

/* What is under and over a cylinder. Heights are from its feet. */
typedef struct footing {
    float floor;       /* on which the cone rests; infinitely low if there is none */
    vt_vec2 slope;     /* of that floor */
    vt_id platform;    /* the solid of that floor, if it moves */
    float steep_floor; /* a face under its middle that is too steep to climb */
    vt_vec2 steep_slope;
    float reach; /* the highest that it can step onto */
    float ceiling;
} footing;

/* Fixed meshes first, then those that move, as they will be at the end of the step. */
typedef struct mesh_search {
    triangle_search triangles;
    const world *owner;
    size_t next_platform;
    solid moved;
} mesh_search;

static mesh_search search_near(const world *self, cylinder shape, float low, float high)
{
    size_t count = 0;
    return (mesh_search){triangles_near(world_solids(self, &count), solid_tree(self), shape.feet,
                                        shape.radius + SKIN, low, high),
                         self};
}

static bool next_near(mesh_search *search, vt_vec3 corners[3])
{
    while (!next_triangle(&search->triangles, corners)) {
        if (search->next_platform == search->owner->platform_count)
            return false;
        const platform *moving = &search->owner->platforms[search->next_platform++];
        search->moved = *world_solid(search->owner, moving->id);
        search->moved.form = platform_form(moving, 0);
        triangle_search_enter(&search->triangles, &search->moved);
    }
    return true;
}

/* The rise for each cm along X and Y; very large for an upright face. */
static vt_vec2 slope_of(const vt_vec3 corners[3])
{
    vt_vec3 normal = v3_normalize(triangle_normal(corners));
    return v2_scale(v3_planar(normal), -1.0f / copysignf(fmaxf(fabsf(normal.z), 1e-6f), normal.z));
}

/* The highest floor that a cylinder's whole underside could rest on, or else its feet's height. A
 * step is measured from there, as it is on other solids. */
static float highest_tread(const world *self, const body_traits *traits, cylinder shape)
{
    float highest = 0.0f;
    mesh_search search = search_near(self, shape, -traits->step_height, traits->step_height);
    for (vt_vec3 corners[3]; next_near(&search, corners);) {
        vt_vec3 near = triangle_nearest_to_axis(corners);
        float distance = v2_length(v3_planar(near));
        float steepness = v2_length(slope_of(corners));
        if (distance <= shape.radius && near.z <= traits->step_height &&
            steepness <= traits->max_steepness)
            highest = fmaxf(highest, near.z + steepness * (shape.radius - distance));
    }
    return highest;
}

static footing find_footing(const world *self, const mover *agent, cylinder shape)
{
    const body_traits *traits = &self->core.traits[agent->kind];
    footing found = {.floor = -INFINITY,
                     .steep_floor = -INFINITY,
                     .reach = highest_tread(self, traits, shape) + traits->step_height,
                     .ceiling = INFINITY};
    float head = fmaxf(mover_height(self, agent) - HEAD_SLACK, found.reach);
    float flight = fabsf(agent->now.velocity.z) * STEP_TIME;
    float drop = traits->max_steepness * v2_length(v3_planar(agent->now.velocity)) * STEP_TIME;
    float depth = self->platform_count > 0 ? RIDE_HEIGHT : FLOOR_DEPTH;
    mesh_search search = search_near(self, shape, -(traits->step_height + depth + flight + drop),
                                     traits->size.z + found.reach + flight);
    for (vt_vec3 corners[3]; next_near(&search, corners);) {
        vt_vec3 near = triangle_nearest_to_axis(corners);
        float distance = v2_length(v3_planar(near));
        /* A wall that it merely touches has faces at every height. */
        if (distance > shape.radius - SKIN)
            continue;
        if (near.z >= head)
            found.ceiling = fminf(found.ceiling, near.z);
        if (near.z > found.reach)
            continue;
        vt_vec2 slope = slope_of(corners);
        float sink = traits->max_steepness * distance;
        if (v2_length(slope) <= traits->max_steepness) {
            if (sink <= traits->step_height && near.z - sink > found.floor) {
                found.floor = near.z - sink;
                found.slope = slope;
                found.platform = search.moved.id;
            }
        } else if (distance == 0.0f && near.z > found.steep_floor) {
            found.steep_floor = near.z;
            found.steep_slope = slope;
        }
    }
    return found;
}

/* ---- Walls ---- */

/* Keeps the part of a convex polygon on one side of a height: above it if `side` is 1, below if -1.
 * Returns its count of corners, which is at most one more. */
static size_t clip_at_height(const vt_vec3 *corners, size_t count, float height, float side,
                             vt_vec3 *kept)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < count; i++) {
        vt_vec3 here = corners[i];
        vt_vec3 next = corners[(i + 1) % count];
        bool keeps_here = side * (here.z - height) > 0.0f;
        if (keeps_here)
            kept[kept_count++] = here;
        if (keeps_here != (side * (next.z - height) > 0.0f))
            kept[kept_count++] = v3_lerp(here, next, (height - here.z) / (next.z - here.z));
    }
    return kept_count;
}

/* From the Z axis to the nearest of a triangle's points between two heights; infinite if none. */
static vt_vec2 offset_within(const vt_vec3 corners[3], float low, float high)
{
    vt_vec3 above[4];
    vt_vec3 band[8];
    size_t count =
        clip_at_height(above, clip_at_height(corners, 3, low, 1.0f, above), high, -1.0f, band);
    vt_vec2 nearest = {INFINITY, 0.0f};
    for (size_t i = 2; i < count; i++) {
        const vt_vec3 part[] = {band[0], band[i - 1], band[i]};
        vt_vec2 offset = v3_planar(triangle_nearest_to_axis(part));
        nearest = v2_length(offset) < v2_length(nearest) ? offset : nearest;
    }
    return nearest;
}

static void note_wall(contact_state *contacts, wall_contact wall)
{
    for (size_t i = 0; i < contacts->wall_count; i++)
        if (v2_dot(contacts->walls[i].normal, wall.normal) > SAME_WALL &&
            v2_distance(contacts->walls[i].arm, wall.arm) == 0.0f)
            return;
    if (contacts->wall_count < MAX_WALL_CONTACTS)
        contacts->walls[contacts->wall_count++] = wall;
}

/* The move that takes a cylinder out of the wall that it is deepest in. Only the deepest counts, or
 * the seams between a flat wall's triangles would catch it. */
static vt_vec2 way_out(const world *self, mover *agent, cylinder shape)
{
    float low = highest_tread(self, &self->core.traits[agent->kind], shape) +
                self->core.traits[agent->kind].step_height;
    float high = fmaxf(mover_height(self, agent) - HEAD_SLACK, low + LEAST_BAND);
    vt_vec2 nearest = {INFINITY, 0.0f};
    mesh_search search = search_near(self, shape, low, high);
    for (vt_vec3 corners[3]; next_near(&search, corners);) {
        vt_vec2 offset = offset_within(corners, low, high);
        if (v2_length(offset) > 0.0f && v2_length(offset) < v2_length(nearest))
            nearest = offset;
    }
    float depth = shape.radius - v2_length(nearest);
    if (depth < -SKIN)
        return (vt_vec2){0};
    vt_vec2 normal = v2_normalize(v2_scale(nearest, -1.0f));
    note_wall(&agent->contacts, (wall_contact){normal, shape.arm});
    return v2_scale(normal, fmaxf(depth, 0.0f));
}

float mesh_floor_under(const world *self, vt_vec3 point, float range)
{
    float highest = -INFINITY;
    mesh_search search = search_near(self, (cylinder){point}, -range, range);
    for (vt_vec3 corners[3]; next_near(&search, corners);) {
        vt_vec3 near = triangle_nearest_to_axis(corners);
        if (near.x == 0.0f && near.y == 0.0f && fabsf(near.z) <= range)
            highest = fmaxf(highest, near.z);
    }
    return point.z + highest;
}

/* On a slope, a car's ends stand above or below its middle. */
static size_t cylinders_of(const world *self, const mover *agent, vt_vec2 at, float heading,
                           cylinder shapes[MAX_CYLINDERS])
{
    const body_traits *traits = &self->core.traits[agent->kind];
    float radius = 0.5f * fminf(traits->size.x, traits->size.y);
    float span = traits->size.y - 2.0f * radius;
    size_t count = 1 + (size_t)fminf(ceilf(span / radius), MAX_CYLINDERS - 1);
    for (size_t i = 0; i < count; i++) {
        float along = count > 1 ? span * ((float)i / (float)(count - 1) - 0.5f) : 0.0f;
        vt_vec2 arm = v2_scale(heading_direction(heading), along);
        vt_vec3 feet = v2_at_height(v2_add(at, arm), agent->now.position.z);
        float range = traits->step_height + traits->max_steepness * fabsf(along);
        float floor = count > 1 ? mesh_floor_under(self, feet, range) : -INFINITY;
        feet.z = isfinite(floor) && !agent->now.airborne ? floor : fmaxf(floor, feet.z);
        shapes[i] = (cylinder){feet, arm, radius};
    }
    return count;
}

/* Returns whether the body came free. */
static bool push_out_of_walls(const world *self, mover *agent, vt_vec2 *at, float heading)
{
    cylinder shapes[MAX_CYLINDERS];
    size_t count = cylinders_of(self, agent, *at, heading, shapes);
    vt_vec2 push = {0};
    bool pushed = true;
    for (int pass = 0; pushed && pass < PUSH_PASSES; pass++) {
        pushed = false;
        for (size_t i = 0; i < count; i++) {
            cylinder shape = shapes[i];
            v3_move(&shape.feet, v2_at_height(push, 0.0f));
            vt_vec2 way = way_out(self, agent, shape);
            push = v2_add(push, way);
            pushed |= v2_length(way) > SKIN;
        }
    }
    float swing = v2_length(shapes[0].arm) * fabsf(glm_rad(agent->spin)) * STEP_TIME;
    float fall = fabsf(agent->now.velocity.z) * STEP_TIME;
    float travel = v2_distance(*at, v3_planar(agent->now.position)) + swing + fall;
    *at = v2_add(*at, v2_limit(push, travel + ESCAPE_STEP));
    return !pushed;
}

vt_vec2 collide_with_meshes(const world *self, mover *agent, vt_vec2 at, float heading)
{
    const body_traits *traits = &self->core.traits[agent->kind];
    contact_state *contacts = &agent->contacts;
    vt_vec3 from = agent->now.position;
    bool wedged = !push_out_of_walls(self, agent, &at, heading);
    cylinder middle = {v2_at_height(at, from.z), {0}, 0.5f * fminf(traits->size.x, traits->size.y)};
    footing found = find_footing(self, agent, middle);

    /* A rise with no headroom acts as a wall. */
    if (found.floor > 0.0f &&
        found.floor + mover_height(self, agent) > found.ceiling + HEAD_SLACK) {
        note_wall(contacts, (wall_contact){v2_normalize(v2_sub(v3_planar(from), at))});
        middle.feet = from;
        found = find_footing(self, agent, middle);
    }

    /* So does a steep face, which carries the body as steep ground does. */
    if (found.steep_floor > found.floor) {
        contacts->on_steep_face = found.steep_floor > found.floor + 0.5f * traits->step_height;
        found.floor = found.steep_floor;
        found.slope = found.steep_slope;
        if (found.floor > -ESCAPE_STEP)
            note_wall(contacts, (wall_contact){v2_normalize(v2_scale(found.slope, -1.0f))});
    }

    /* A body that falls into a gap narrower than itself stops there. */
    if (wedged && agent->now.velocity.z <= 0.0f)
        found.floor = fmaxf(found.floor, 0.0f);
    contacts->floor = contacts->mesh_floor = from.z + found.floor;
    contacts->platform = found.platform;
    contacts->platform_floor = contacts->floor;
    contacts->mesh_slope = found.slope;
    contacts->ceiling = from.z + found.ceiling;
    return v3_planar(middle.feet);
}

/* Each wall gives the impulse that stops the point which touches it, so a car is also turned. */
void refuse_mesh_walls(const world *self, mover *agent)
{
    contact_state *contacts = &agent->contacts;
    vt_vec2 size = v3_planar(self->core.traits[agent->kind].size);
    float inertia = v2_dot(size, size) / 12.0f; /* of a box, for each unit of its mass */
    float bounce = agent->kind == BODY_CAR ? self->core.settings.car.bounce : 0.0f;
    vt_vec2 velocity = v3_planar(agent->now.velocity);
    for (size_t i = 0; i < VELOCITY_PASSES * contacts->wall_count; i++) {
        wall_contact wall = contacts->walls[i % contacts->wall_count];
        float lever = v2_cross(wall.normal, wall.arm);
        float approach = -v2_dot(velocity, wall.normal) - glm_rad(agent->spin) * lever;
        if (approach <= 0.0f)
            continue;
        float impulse = (1.0f + bounce) * approach / (1.0f + lever * lever / inertia);
        velocity = v2_add_scaled(velocity, wall.normal, impulse);
        agent->spin += glm_deg(impulse * lever / inertia);
        contacts->blocked = true;
    }
    /* In a sharp corner, sliding along either wall leads into the other. */
    for (size_t i = 0; agent->kind != BODY_CAR && i < contacts->wall_count; i++)
        if (v2_dot(velocity, contacts->walls[i].normal) < -SKIN)
            velocity = (vt_vec2){0};
    agent->now.velocity = v2_at_height(velocity, agent->now.velocity.z);
}
