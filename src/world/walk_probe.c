#include "world/walk_probe.h"

#include "math/vector.h"
#include "world/outline.h"
#include "world/state.h"

enum {
    MAX_SURFACES = 64, /* that are tried over one point */
    MAX_NESTED = 8     /* solids round one point */
};

#define JUMP_SHARE 0.85f  /* of the best jump */
#define RADIUS_SHARE 0.9f /* a little thin, so that a body pressed to a wall can leave it */
#define CAR_MARGIN 1.5f   /* times its width, for the swing of its ends */
#define RAY_GAP 1.0f      /* cm under a surface at which the search for the next one starts */

walker walker_of(const world *sim, body_kind kind)
{
    const body_traits *traits = &sim->core.traits[kind];
    walker self = {.sim = sim,
                   .radius = 0.5f * traits->size.x * (kind == BODY_CAR ? CAR_MARGIN : 1.0f),
                   .height = traits->size.z,
                   .crouch_height = traits->size.z,
                   .step = traits->step_height,
                   .steepness = traits->max_steepness};
    if (kind == BODY_HERO) {
        const hero_settings *hero = &sim->core.settings.hero;
        float air_time = 2.0f * sqrtf(2.0f * hero->jump_height / hero->gravity);
        self.crouch_height = fminf(hero->crouch_height, hero->height);
        self.jump = JUMP_SHARE * hero->jump_height;
        self.leap = JUMP_SHARE * hero->walk_speed * air_time;
    }
    return self;
}

/* A ball is swept just above what it can step onto, and again at its head. */
bool walker_fits(const walker *self, vt_vec3 from, vt_vec3 to, float height)
{
    float lowest = self->step + self->radius;
    float lifts[] = {lowest, height - self->radius};
    for (size_t i = 0; i < (lifts[1] > lowest ? 2U : 1U); i++) {
        vt_sweep sweep = {v3_raised(from, lifts[i]), v3_raised(to, lifts[i]),
                          RADIUS_SHARE * self->radius, VT_CHANNEL_PAWN};
        if (hits_any_solid(self->sim, &sweep))
            return false;
    }
    return true;
}

/* The top of the first solid that a ray meets from outside on its way down. */
static bool surface_below(const walker *self, vt_vec3 from, float bottom, vt_vec3 *normal,
                          float *height)
{
    vt_sweep ray = {from, {from.x, from.y, bottom}, .channel = VT_CHANNEL_PAWN};
    vt_hit hits[MAX_NESTED];
    size_t count = from.z > bottom ? sweep_fixed_solids(self->sim, &ray, hits, MAX_NESTED) : 0;
    for (size_t i = 0; i < count; i++) {
        if (hits[i].started_inside)
            continue;
        *normal = hits[i].normal;
        *height = glm_lerp(from.z, bottom, hits[i].fraction);
        return true;
    }
    return false;
}

size_t walker_floors(const walker *self, vt_vec2 point, float heights[WALK_MAX_FLOORS])
{
    const map *level = world_map(self->sim);
    if (!outline_contains(&level->edge, point) ||
        outline_distance(&level->edge, point) < self->radius)
        return 0;
    terrain_sample ground = terrain_at(&level->ground, point);
    vt_vec3 at = v2_at_height(point, highest_solid_over(self->sim, point) + 2.0f * RAY_GAP);
    size_t count = 0;
    for (int tried = 0; tried < MAX_SURFACES && count < WALK_MAX_FLOORS; tried++) {
        vt_vec3 normal = {-ground.slope.x, -ground.slope.y, 1.0f};
        vt_vec3 start = v3_raised(at, -RAY_GAP);
        at.z = ground.height;
        bool on_ground = !surface_below(self, start, ground.height - RAY_GAP, &normal, &at.z);
        bool is_floor = v2_length(v3_planar(normal)) <= self->steepness * fabsf(normal.z) &&
                        !(on_ground && level->ground_is_lowered);
        /* The ball passes over a low solid, and so would miss that this floor lies under one. */
        bool is_covered = tried > 0 && start.z - at.z < self->step + self->radius;
        if (is_floor && !is_covered && walker_fits(self, at, at, self->crouch_height))
            heights[count++] = at.z;
        if (on_ground)
            break;
    }
    return count;
}

bool walker_climbs(const walker *self, vt_vec3 from, vt_vec3 to)
{
    float rise = fabsf(to.z - from.z);
    float run = v2_distance(v3_planar(from), v3_planar(to));
    if (rise <= self->step)
        return true;
    if (rise > self->steepness * run)
        return false;
    /* Halfway along a slope or stairs the floor is about halfway up. At a ledge it is not. */
    vt_vec3 middle = v3_lerp(from, to, 0.5f);
    float height = terrain_height(&world_map(self->sim)->ground, v3_planar(middle));
    vt_vec3 normal;
    surface_below(self, v3_raised(middle, rise), fmaxf(height, middle.z - rise), &normal, &height);
    return fabsf(height - middle.z) <= fmaxf(self->step - 0.5f * rise, 0.25f * rise);
}

bool walker_platform_ends(const walker *self, size_t index, vt_bounds ends[2])
{
    if (index >= self->sim->platform_count)
        return false;
    const platform *lift = &self->sim->platforms[index];
    ends[0] = ends[1] = solid_bounds(&lift->start);
    v3_move(&ends[1].min, lift->path.travel);
    v3_move(&ends[1].max, lift->path.travel);
    return true;
}
