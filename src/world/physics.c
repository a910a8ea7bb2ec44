#include "world/physics.h"

#include "math/vector.h"
#include "platform/platform.h"
#include "world/motion.h"
#include "world/outline.h"

#include <chipmunk/chipmunk.h>
#include <stdlib.h>

enum {
    TYPE_MOVER = 1,
    TYPE_OBSTACLE,
    SOLVER_ITERATIONS = 6
};

#define EDGE_RADIUS 100.0f  /* cm; thick, so that nothing passes through the edge in one step */
#define SURVEY_RANGE 500.0f /* cm that a body may move before it looks for solids again */
#define CAR_FRICTION 0.15

/* A free body's place in the space. */
typedef struct puck {
    const world *scene;
    mover *figure;
    cpBody *body;
    cpShape *shape;
    vt_vec2 surveyed; /* the solids round this point are in the space */
} puck;

/* A piece of a solid, or a side of the edge. */
typedef struct obstacle {
    struct obstacle *next;
    cpShape *shape;
    bool is_edge;
    solid_form piece;
} obstacle;

typedef struct physics {
    cpSpace *space;
    puck *pucks;
    size_t puck_count;
    obstacle *obstacles;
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

static cpBool mover_meets_obstacle(cpArbiter *arbiter, cpSpace *space, cpDataPointer scene)
{
    (void)space;
    CP_ARBITER_GET_SHAPES(arbiter, moving, fixed);
    const puck *own = cpShapeGetUserData(moving);
    const obstacle *other = cpShapeGetUserData(fixed);
    if (!other->is_edge)
        return meet_piece(scene, own->figure, from_chipmunk(cpBodyGetPosition(own->body)),
                          &other->piece);
    own->figure->met.blocked = true;
    return cpTrue;
}

static cpBool mover_meets_mover(cpArbiter *arbiter, cpSpace *space, cpDataPointer scene)
{
    (void)space;
    CP_ARBITER_GET_SHAPES(arbiter, first, second);
    const puck *one = cpShapeGetUserData(first);
    const puck *other = cpShapeGetUserData(second);
    return meet_mover(scene, one->figure, other->figure);
}

/* Steering belongs here, just before the solver: a velocity set between steps would be integrated
 * unchecked, and carry the body into walls. */
static void steer(cpBody *moved, cpVect gravity, cpFloat damping, cpFloat dt)
{
    (void)gravity, (void)damping, (void)dt;
    const puck *own = cpBodyGetUserData(moved);
    mover *figure = own->figure;
    body_pose *pose = &figure->now;
    pose->position = v2_at_height(from_chipmunk(cpBodyGetPosition(moved)), pose->position.z);
    if (figure->kind == BODY_CAR)
        pose->heading = wrap_degrees(from_angle(cpBodyGetAngle(moved)));
    steer_mover(own->scene, figure);
    if (pose->velocity.x != figure->before.velocity.x ||
        pose->velocity.y != figure->before.velocity.y)
        cpBodySetVelocity(moved, to_chipmunk(v3_planar(pose->velocity)));
    if (figure->kind == BODY_CAR)
        cpBodySetAngularVelocity(moved, to_angle(figure->spin));
}

/* ---- Building ---- */

static obstacle *add_obstacle(physics *cache, cpShape *shape)
{
    obstacle *added = malloc(sizeof *added);
    if (!added) {
        cpShapeFree(shape);
        return NULL;
    }
    *added = (obstacle){.next = cache->obstacles, .shape = shape};
    cache->obstacles = added;
    cpShapeSetUserData(shape, added);
    cpShapeSetCollisionType(shape, TYPE_OBSTACLE);
    /* Chipmunk multiplies the two shapes' values, so the body's own decide. */
    cpShapeSetElasticity(shape, 1.0);
    cpShapeSetFriction(shape, 1.0);
    cpSpaceAddShape(cache->space, shape);
    return added;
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
        obstacle *added = add_obstacle(
            cache, cpSegmentShapeNew(cpSpaceGetStaticBody(cache->space), to_chipmunk(start),
                                     to_chipmunk(end), (double)EDGE_RADIUS));
        if (added)
            added->is_edge = true;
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

static void add_solid(physics *cache, const solid *fixed)
{
    solid_form pieces[MAX_SOLID_PIECES];
    size_t count = solid_pieces(&fixed->form, pieces);
    for (size_t i = 0; i < count; i++) {
        obstacle *added =
            add_obstacle(cache, footprint(cpSpaceGetStaticBody(cache->space), &pieces[i]));
        if (added)
            added->piece = pieces[i];
    }
}

static void add_solids_near(physics *cache, puck *own)
{
    vt_vec3 size = own->scene->core.traits[own->figure->kind].size;
    float reach = SURVEY_RANGE + 0.5f * v2_length(v3_planar(size)) + MAX_FREE_SPEED * STEP_TIME;
    vt_vec3 at = own->figure->now.position;
    size_t count = 0;
    const solid *solids = world_solids(own->scene, &count);
    bvh_walk walk = bvh_along(solid_tree(own->scene), at, at,
                              (vt_vec3){reach, reach, 4.0f * WORLD_MAX_COORDINATE});
    for (size_t i = 0; bvh_next(&walk, 1.0f, &i);) {
        if (!cache->solid_added[i] && (solids[i].channels & CHANNEL_BIT(VT_CHANNEL_PAWN)))
            add_solid(cache, &solids[i]);
        cache->solid_added[i] = true;
    }
    own->surveyed = v3_planar(at);
}

static void shape_puck(puck *own)
{
    /* kg. A car scatters people, and only a car can shift a dummy. */
    static const double masses[BODY_KIND_COUNT] = {
        [BODY_UNIT] = 70.0, [BODY_CAR] = 1400.0, [BODY_HERO] = 140.0, [BODY_TARGET] = 2000.0};
    const mover *figure = own->figure;
    double mass = masses[figure->kind];
    cpVect size = to_chipmunk(v3_planar(own->scene->core.traits[figure->kind].size));
    if (figure->kind != BODY_CAR) {
        own->body = cpBodyNew(mass, HUGE_VAL);
        own->shape = cpCircleShapeNew(own->body, 0.5 * size.x, cpvzero);
        return;
    }
    /* Rounded corners glance off posts rather than catching on them. */
    double rounding = 0.25 * fmin(size.x, size.y);
    own->body = cpBodyNew(mass, cpMomentForBox(mass, size.x, size.y));
    own->shape =
        cpBoxShapeNew(own->body, size.x - 2.0 * rounding, size.y - 2.0 * rounding, rounding);
    cpBodySetAngle(own->body, to_angle(figure->now.heading));
    cpBodySetAngularVelocity(own->body, to_angle(figure->spin));
    cpShapeSetElasticity(own->shape, (double)own->scene->core.settings.car.bounce);
    cpShapeSetFriction(own->shape, CAR_FRICTION);
}

static void add_puck(physics *cache, const world *scene, mover *figure)
{
    puck *own = &cache->pucks[cache->puck_count++];
    *own = (puck){.scene = scene, .figure = figure};
    shape_puck(own);
    cpBodySetPosition(own->body, to_chipmunk(v3_planar(figure->now.position)));
    cpBodySetVelocity(own->body, to_chipmunk(v3_planar(figure->now.velocity)));
    cpBodySetVelocityUpdateFunc(own->body, steer);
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
    os_call_without_stdout(create_and_free_space);
}

static cpSpace *create_space(world *scene)
{
    cpSpace *space = cpSpaceNew();
    cpSpaceSetIterations(space, SOLVER_ITERATIONS);
    cpCollisionHandler *handler = cpSpaceAddCollisionHandler(space, TYPE_MOVER, TYPE_OBSTACLE);
    handler->preSolveFunc = mover_meets_obstacle;
    handler->userData = scene;
    handler = cpSpaceAddCollisionHandler(space, TYPE_MOVER, TYPE_MOVER);
    handler->preSolveFunc = mover_meets_mover;
    handler->userData = scene;
    return space;
}

static bool build(world *scene)
{
    size_t solid_count = 0;
    world_solids(scene, &solid_count);
    physics *cache = calloc(1, sizeof *cache);
    scene->physics = cache;
    if (!cache)
        return false;
    cache->pucks = calloc(scene->body_count, sizeof *cache->pucks);
    cache->solid_added = calloc(solid_count + 1, sizeof *cache->solid_added);
    if (!cache->pucks || !cache->solid_added) {
        physics_forget(scene);
        return false;
    }
    cache->space = create_space(scene);
    add_edge(cache, &scene->core.level->edge);
    for (size_t i = 0; i < scene->body_count; i++)
        if (scene->movers[i].hold == HOLD_NONE)
            add_puck(cache, scene, &scene->movers[i]);
    return true;
}

void physics_forget(world *scene)
{
    physics *cache = scene->physics;
    if (!cache)
        return;
    cpSpaceFree(cache->space); /* first: it touches its bodies, and frees none of them */
    for (size_t i = 0; i < cache->puck_count; i++) {
        cpShapeFree(cache->pucks[i].shape);
        cpBodyFree(cache->pucks[i].body);
    }
    while (cache->obstacles) {
        obstacle *first = cache->obstacles;
        cache->obstacles = first->next;
        cpShapeFree(first->shape);
        free(first);
    }
    free(cache->solid_added);
    free(cache->pucks);
    free(cache);
    scene->physics = NULL;
}

/* ---- Stepping ---- */

static void begin_step(physics *cache, puck *own)
{
    mover *figure = own->figure;
    figure->before = figure->now;
    figure->met = (surroundings){.floor = -INFINITY, .ceiling = INFINITY};
    vt_vec2 moved = v2_sub(v3_planar(figure->now.position), own->surveyed);
    if (v2_dot(moved, moved) > SURVEY_RANGE * SURVEY_RANGE)
        add_solids_near(cache, own);
}

/* Only a collision can have changed what the body steered for. */
static void end_step(world *scene, const puck *own)
{
    mover *figure = own->figure;
    if (figure->met.blocked) {
        vt_vec2 velocity =
            mover_safe_velocity(scene, figure, from_chipmunk(cpBodyGetVelocity(own->body)));
        figure->now.velocity = v2_at_height(velocity, figure->now.velocity.z);
        cpBodySetVelocity(own->body, to_chipmunk(velocity));
        if (figure->kind == BODY_CAR)
            figure->spin = from_angle(cpBodyGetAngularVelocity(own->body));
    }
    settle_mover(scene, figure);
}

void physics_step(world *scene)
{
    if (scene->body_count == 0 || (!scene->physics && !build(scene)))
        return;
    physics *cache = scene->physics;
    for (size_t i = 0; i < cache->puck_count; i++)
        begin_step(cache, &cache->pucks[i]);
    cpSpaceStep(cache->space, 1.0 / WORLD_STEPS_PER_SECOND);
    for (size_t i = 0; i < cache->puck_count; i++)
        end_step(scene, &cache->pucks[i]);
}
