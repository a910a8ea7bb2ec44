/* The Chipmunk space that moves a world's free bodies. It cannot be copied, so it is only a cache:
 * built from the bodies' plain data, in id order, whenever a step finds it missing. */
#include "world/motion.h"

#include "math/vector.h"
#include "platform/platform.h"
#include "world/outline.h"
#include "world/platforms.h"

#include <chipmunk/chipmunk.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    TYPE_MOVER = 1,
    TYPE_OBSTACLE,
    SOLVER_ITERATIONS = 6
};

#define EDGE_RADIUS 100.0f /* cm; thick, so that nothing passes through the edge in one step */
#define LOAD_RANGE 500.0f  /* cm that a body may move before it looks for solids again */
#define CAR_FRICTION 0.15

/* A free body's place in the space. */
typedef struct collider {
    const world *owner;
    mover *agent;
    cpBody *body;
    cpShape *shape;
    vt_vec2 loaded_at; /* the solids round this point are in the space */
} collider;

/* A piece of a solid, or a side of the edge. */
typedef struct obstacle {
    struct obstacle *next;
    cpShape *shape;
    bool is_edge;
    solid_form piece;
    const platform *moving; /* or NULL. Such a piece has a kinematic body of its own */
    size_t piece_index;
} obstacle;

typedef struct physics {
    cpSpace *space;
    collider *colliders;
    size_t collider_count;
    obstacle *obstacles;
    obstacle *moving_pieces;
    bool *solid_added; /* solids join as bodies come near, so a rebuild does not pay for them all */
} physics;

static cpVect to_chipmunk(vt_vec2 v)
{
    return cpv((double)v.x, (double)v.y);
}

static vt_vec2 from_chipmunk(cpVect v)
{
    return (vt_vec2){(float)v.x, (float)v.y};
}

/* Chipmunk's angles are radians, anticlockwise. */
static double to_angle(float degrees)
{
    return (double)-glm_rad(degrees);
}

static float from_angle(double angle)
{
    return glm_deg((float)-angle);
}

/* ---- Callbacks ---- */

static cpBool on_obstacle_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer data)
{
    (void)space, (void)data;
    CP_ARBITER_GET_SHAPES(arbiter, moving, fixed);
    const collider *own = cpShapeGetUserData(moving);
    const obstacle *other = cpShapeGetUserData(fixed);
    if (!other->is_edge)
        return collide_with_piece(own->owner, own->agent,
                                  from_chipmunk(cpBodyGetPosition(own->body)), &other->piece,
                                  other->moving ? other->moving->id : VT_NO_ID);
    own->agent->contacts.blocked = true;
    return cpTrue;
}

static cpBool on_mover_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer data)
{
    (void)space, (void)data;
    CP_ARBITER_GET_SHAPES(arbiter, first, second);
    const collider *one = cpShapeGetUserData(first);
    const collider *other = cpShapeGetUserData(second);
    return collide_with_mover(one->owner, one->agent, other->agent);
}

static void move_among_meshes(cpBody *moved, cpFloat dt)
{
    const collider *own = cpBodyGetUserData(moved);
    cpBodyUpdatePosition(moved, dt);
    vt_vec2 at = from_chipmunk(cpBodyGetPosition(moved));
    vt_vec2 clear =
        collide_with_meshes(own->owner, own->agent, at, from_angle(cpBodyGetAngle(moved)));
    if (clear.x != at.x || clear.y != at.y)
        cpBodySetPosition(moved, to_chipmunk(clear));
}

/* Steering belongs here, just before the solver: a velocity set between steps would be integrated
 * unchecked, and carry the body into walls. */
static void steer(cpBody *moved, cpVect gravity, cpFloat damping, cpFloat dt)
{
    (void)gravity, (void)damping, (void)dt;
    const collider *own = cpBodyGetUserData(moved);
    mover *agent = own->agent;
    body_pose *pose = &agent->now;
    pose->position = v2_at_height(from_chipmunk(cpBodyGetPosition(moved)), pose->position.z);
    if (agent->kind == BODY_CAR)
        pose->heading = wrap_degrees(from_angle(cpBodyGetAngle(moved)));
    steer_mover(own->owner, agent);
    if (pose->velocity.x != agent->before.velocity.x ||
        pose->velocity.y != agent->before.velocity.y)
        cpBodySetVelocity(moved, to_chipmunk(v3_planar(pose->velocity)));
    if (agent->kind == BODY_CAR)
        cpBodySetAngularVelocity(moved, to_angle(agent->spin));
}

/* ---- Building ---- */

static void free_obstacle_shape(cpShape *shape, bool has_own_body)
{
    cpBody *holder = cpShapeGetBody(shape);
    cpShapeFree(shape);
    if (has_own_body)
        cpBodyFree(holder);
}

static void add_obstacle(physics *cache, obstacle wanted)
{
    cpShape *shape = wanted.shape;
    obstacle *added = malloc(sizeof *added);
    if (!added) {
        free_obstacle_shape(shape, wanted.moving != NULL);
        return;
    }
    obstacle **list = wanted.moving ? &cache->moving_pieces : &cache->obstacles;
    *added = wanted;
    added->next = *list;
    *list = added;
    if (wanted.moving)
        cpSpaceAddBody(cache->space, cpShapeGetBody(shape));
    cpShapeSetUserData(shape, added);
    cpShapeSetCollisionType(shape, TYPE_OBSTACLE);
    /* Chipmunk multiplies the two shapes' values, so the body's own decide. */
    cpShapeSetElasticity(shape, 1.0);
    cpShapeSetFriction(shape, 1.0);
    cpSpaceAddShape(cache->space, shape);
}

/* Where the edge juts into the arena, a side stops short, or its round end would bulge out of its
 * neighbour. `winding` is 1 for an anticlockwise edge and -1 for a clockwise one. */
static float corner_trim(const map_points *edge, int point, float winding)
{
    float jut = glm_clamp(winding * outline_turn(edge, point % edge->count), 0.0f, 90.0f);
    return EDGE_RADIUS * tanf(glm_rad(0.5f * jut));
}

static void add_edge(physics *cache, const map_points *edge)
{
    float winding = copysignf(1.0f, outline_area(edge));
    for (int i = 0; i < edge->count; i++) {
        vt_vec2 side = v2_sub(outline_next(edge, i), edge->items[i]);
        if (v2_length(side) < 1.0f)
            continue;
        vt_vec2 along = v2_normalize(side);
        float most = 0.45f * v2_length(side);
        /* Set back by its radius, so that its inner face lies on the line. */
        vt_vec2 origin = v2_add_scaled(edge->items[i], v2_right(along), winding * EDGE_RADIUS);
        vt_vec2 start = v2_add_scaled(origin, along, fminf(corner_trim(edge, i, winding), most));
        vt_vec2 end = v2_add_scaled(v2_add(origin, side), along,
                                    -fminf(corner_trim(edge, i + 1, winding), most));
        cpShape *shape = cpSegmentShapeNew(cpSpaceGetStaticBody(cache->space), to_chipmunk(start),
                                           to_chipmunk(end), (double)EDGE_RADIUS);
        add_obstacle(cache, (obstacle){.shape = shape, .is_edge = true});
    }
}

static cpShape *footprint(cpBody *ground, const solid_form *piece)
{
    if (solid_is_round(piece))
        return cpCircleShapeNew(ground, 0.5 * (double)piece->size.x,
                                to_chipmunk(v3_planar(piece->base)));
    /* Placed in doubles: far from the origin, floats would merge a thin solid's corners. */
    solid_form centred = *piece;
    centred.base = (vt_vec3){0};
    vt_vec2 corners[4];
    cpVect outline[4];
    solid_corners(&centred, corners);
    for (size_t i = 0; i < 4; i++)
        outline[i] = cpvadd(to_chipmunk(v3_planar(piece->base)), to_chipmunk(corners[i]));
    return cpPolyShapeNew(ground, 4, outline, cpTransformIdentity, 0.0);
}

static void add_solids_near(physics *cache, collider *own)
{
    vt_vec3 size = own->owner->core.traits[own->agent->kind].size;
    float reach = LOAD_RANGE + 0.5f * v2_length(v3_planar(size)) + MAX_FREE_SPEED * STEP_TIME;
    vt_vec3 at = own->agent->now.position;
    size_t count = 0;
    const solid *solids = world_solids(own->owner, &count);
    bvh_walk walk = bvh_along(solid_tree(own->owner), at, at,
                              (vt_vec3){reach, reach, 4.0f * WORLD_MAX_COORDINATE});
    for (size_t i = 0; bvh_next(&walk, 1.0f, &i);) {
        if (cache->solid_added[i] || solids[i].moving ||
            !(solids[i].channels & CHANNEL_BIT(VT_CHANNEL_PAWN)))
            continue;
        cache->solid_added[i] = true;
        solid_form pieces[MAX_SOLID_PIECES];
        size_t piece_count = solid_pieces(&solids[i].form, pieces);
        for (size_t p = 0; p < piece_count; p++)
            add_obstacle(cache, (obstacle){.shape = footprint(cpSpaceGetStaticBody(cache->space),
                                                              &pieces[p]),
                                           .piece = pieces[p]});
    }
    own->loaded_at = v3_planar(at);
}

static void add_platform(physics *cache, const platform *moving)
{
    solid_form pieces[MAX_SOLID_PIECES];
    size_t count = solid_pieces(&moving->start, pieces);
    for (size_t i = 0; i < count; i++) {
        solid_form centred = {.shape = pieces[i].shape, .size = pieces[i].size};
        add_obstacle(cache, (obstacle){.shape = footprint(cpBodyNewKinematic(), &centred),
                                       .moving = moving,
                                       .piece_index = i});
    }
}

static void shape_collider(collider *own)
{
    /* kg. A car scatters people, and only a car can shift a dummy. */
    static const double masses[BODY_KIND_COUNT] = {
        [BODY_UNIT] = 70.0, [BODY_CAR] = 1400.0, [BODY_HERO] = 140.0, [BODY_TARGET] = 2000.0};
    const mover *agent = own->agent;
    double mass = masses[agent->kind];
    cpVect size = to_chipmunk(v3_planar(own->owner->core.traits[agent->kind].size));
    if (agent->kind != BODY_CAR) {
        own->body = cpBodyNew(mass, HUGE_VAL);
        own->shape = cpCircleShapeNew(own->body, 0.5 * size.x, cpvzero);
        return;
    }
    /* Rounded corners glance off posts rather than catching on them. */
    double rounding = 0.25 * fmin(size.x, size.y);
    own->body = cpBodyNew(mass, cpMomentForBox(mass, size.x, size.y));
    own->shape =
        cpBoxShapeNew(own->body, size.x - 2.0 * rounding, size.y - 2.0 * rounding, rounding);
    cpBodySetAngle(own->body, to_angle(agent->now.heading));
    cpBodySetAngularVelocity(own->body, to_angle(agent->spin));
    cpShapeSetElasticity(own->shape, (double)own->owner->core.settings.car.bounce);
    cpShapeSetFriction(own->shape, CAR_FRICTION);
}

static void add_collider(physics *cache, const world *self, mover *agent)
{
    collider *own = &cache->colliders[cache->collider_count++];
    *own = (collider){.owner = self, .agent = agent};
    shape_collider(own);
    cpBodySetPosition(own->body, to_chipmunk(v3_planar(agent->now.position)));
    cpBodySetVelocity(own->body, to_chipmunk(v3_planar(agent->now.velocity)));
    cpBodySetVelocityUpdateFunc(own->body, steer);
    if (self->core.level->mesh_count > 0)
        cpBodySetPositionUpdateFunc(own->body, move_among_meshes);
    cpBodySetUserData(own->body, own);
    cpShapeSetUserData(own->shape, own);
    cpShapeSetCollisionType(own->shape, TYPE_MOVER);
    add_solids_near(cache, own);
    cpSpaceAddBody(cache->space, own->body);
    cpSpaceAddShape(cache->space, own->shape);
}

static void create_and_free_space(void)
{
    cpSpaceFree(cpSpaceNew());
}

void physics_init(void)
{
    static atomic_flag done = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&done))
        os_call_without_stdout(create_and_free_space);
}

static bool build(world *self)
{
    size_t solid_count = 0;
    world_solids(self, &solid_count);
    physics *cache = calloc(1, sizeof *cache);
    self->physics = cache;
    if (!cache)
        return false;
    cache->colliders = calloc(self->body_count, sizeof *cache->colliders);
    cache->solid_added = calloc(solid_count + 1, sizeof *cache->solid_added);
    if (!cache->colliders || !cache->solid_added) {
        physics_invalidate(self);
        return false;
    }
    cache->space = cpSpaceNew();
    cpSpaceSetIterations(cache->space, SOLVER_ITERATIONS);
    cpSpaceAddCollisionHandler(cache->space, TYPE_MOVER, TYPE_OBSTACLE)->preSolveFunc =
        on_obstacle_contact;
    cpSpaceAddCollisionHandler(cache->space, TYPE_MOVER, TYPE_MOVER)->preSolveFunc =
        on_mover_contact;
    add_edge(cache, &self->core.level->edge);
    for (size_t i = 0; i < self->platform_count; i++)
        if (world_solid(self, self->platforms[i].id)->channels & CHANNEL_BIT(VT_CHANNEL_PAWN))
            add_platform(cache, &self->platforms[i]);
    for (size_t i = 0; i < self->body_count; i++)
        if (self->movers[i].hold == HOLD_NONE)
            add_collider(cache, self, &self->movers[i]);
    return true;
}

static void free_obstacles(obstacle *first)
{
    while (first) {
        obstacle *next = first->next;
        free_obstacle_shape(first->shape, first->moving != NULL);
        free(first);
        first = next;
    }
}

void physics_invalidate(world *self)
{
    physics *cache = self->physics;
    if (!cache)
        return;
    cpSpaceFree(cache->space); /* first: it touches its bodies, and frees none of them */
    for (size_t i = 0; i < cache->collider_count; i++) {
        cpShapeFree(cache->colliders[i].shape);
        cpBodyFree(cache->colliders[i].body);
    }
    free_obstacles(cache->obstacles);
    free_obstacles(cache->moving_pieces);
    free(cache->solid_added);
    free(cache->colliders);
    free(cache);
    self->physics = NULL;
}

/* ---- Stepping ---- */

/* Takes the velocity back from Chipmunk, which changes it only in a collision. */
static void end_step(world *self, const collider *own)
{
    mover *agent = own->agent;
    if (agent->contacts.blocked) {
        vt_vec2 velocity = v2_limit(from_chipmunk(cpBodyGetVelocity(own->body)),
                                    self->core.traits[agent->kind].speed_limit);
        agent->now.velocity = v2_at_height(velocity, agent->now.velocity.z);
        cpBodySetVelocity(own->body, to_chipmunk(velocity));
        if (agent->kind == BODY_CAR)
            agent->spin = from_angle(cpBodyGetAngularVelocity(own->body));
    }
    settle_mover(self, agent);
    if (agent->kind == BODY_CAR && agent->contacts.platform != VT_NO_ID)
        cpBodySetAngle(own->body, to_angle(agent->now.heading));
}

/* Sets a moving piece one step short of where it belongs, at the velocity that takes it there. */
static void launch_piece(obstacle *own)
{
    solid_form form = platform_form(own->moving, 0);
    solid_form pieces[MAX_SOLID_PIECES];
    solid_pieces(&form, pieces);
    own->piece = pieces[own->piece_index];
    vt_vec2 at = v3_planar(own->piece.base);
    vt_vec2 velocity = v3_planar(platform_carry(own->moving, at, STEP_TICKS));
    float turn = own->moving->path.turn;
    cpBody *holder = cpShapeGetBody(own->shape);
    cpBodySetPosition(holder, to_chipmunk(v2_add_scaled(at, velocity, -STEP_TIME)));
    cpBodySetAngle(holder, to_angle(own->piece.heading - turn * STEP_TIME));
    cpBodySetVelocity(holder, to_chipmunk(velocity));
    cpBodySetAngularVelocity(holder, to_angle(turn));
}

void physics_step(world *self)
{
    if (self->body_count == 0 || (!self->physics && !build(self)))
        return;
    physics *cache = self->physics;
    for (size_t i = 0; i < cache->collider_count; i++) {
        collider *own = &cache->colliders[i];
        own->agent->before = own->agent->now;
        own->agent->contacts =
            (contact_state){.floor = -INFINITY, .ceiling = INFINITY, .mesh_floor = -INFINITY};
        vt_vec2 moved = v2_sub(v3_planar(own->agent->now.position), own->loaded_at);
        if (v2_dot(moved, moved) > LOAD_RANGE * LOAD_RANGE)
            add_solids_near(cache, own);
    }
    for (obstacle *each = cache->moving_pieces; each; each = each->next)
        launch_piece(each);
    cpSpaceStep(cache->space, 1.0 / WORLD_STEPS_PER_SECOND);
    for (size_t i = 0; i < cache->collider_count; i++)
        end_step(self, &cache->colliders[i]);
}
