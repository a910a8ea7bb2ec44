/* Where the ground turns to rock, on shapes whose slope has a closed form. */
#include "support/support.h"

#include "math/vector.h"
#include "render/landscape.h"

#include <stdlib.h>

#define CURVATURE_RADIUS 2000.0f /* cm */
#define CELL 200.0f              /* cm */

/* Its slope is the distance from the middle over CURVATURE_RADIUS. */
static float dome(const void *context, vt_vec2 at)
{
    (void)context;
    return -v2_dot(at, at) / (2.0f * CURVATURE_RADIUS);
}

/* Level, then rising at 45 degrees from X 0 to 600, then level again. */
static float scarp(const void *context, vt_vec2 at)
{
    (void)context;
    return glm_clamp(at.x, 0.0f, 600.0f);
}

static float plan_area(const terrain_triangle *part)
{
    const vt_vec3 *corners = part->corners;
    return 0.5f * v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])).z;
}

typedef struct tally {
    float grass, rock;       /* square cm, seen from above */
    float nearest, furthest; /* the border's distance from the middle */
    size_t cuts;
} tally;

static void count_cut(tally *sum, const rock_cut *cut)
{
    for (size_t i = 0; i < cut->count; i++)
        *(cut->is_rock[i] ? &sum->rock : &sum->grass) += plan_area(&cut->parts[i]);
    if (cut->count == 1)
        return;
    sum->cuts++;
    for (size_t end = 0; end < 2; end++) {
        sum->nearest = fminf(sum->nearest, v2_length(v3_planar(cut->border[end])));
        sum->furthest = fmaxf(sum->furthest, v2_length(v3_planar(cut->border[end])));
    }
}

static tally cut_ground(terrain_source *shape)
{
    terrain ground;
    assert_true(terrain_build(&ground, (vt_vec2){20 * CELL, 20 * CELL}, 20, 20, shape, NULL));
    float *survey = rock_survey(&ground);
    tally sum = {.nearest = INFINITY};
    for (size_t i = 0; i < ground.triangle_count; i++) {
        rock_cut cut = rock_cut_of(&ground, survey, &ground.mesh[i]);
        count_cut(&sum, &cut);
    }
    free(survey);
    terrain_free(&ground);
    assert_near(sum.grass + sum.rock, 400 * CELL * CELL, 100);
    return sum;
}

TEST(on_a_dome_the_grass_ends_at_a_circle)
{
    float radius = CURVATURE_RADIUS * tanf(glm_rad(26.0f));
    tally sum = cut_ground(dome);
    assert_near(sum.nearest, radius, 0.1f * CELL);
    assert_near(sum.furthest, radius, 0.1f * CELL);
    assert_near(sqrtf(sum.grass / GLM_PIf), radius, 0.1f * CELL);
}

TEST(flat_faces_are_not_cut)
{
    tally sum = cut_ground(scarp);
    assert_int_equal(sum.cuts, 0);
    assert_near(sum.rock, 600 * 20 * CELL, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_dome_the_grass_ends_at_a_circle),
        cmocka_unit_test(flat_faces_are_not_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
