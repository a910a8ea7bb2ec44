#include "render/sunlight.h"

#include "render/models.h"
#include "text/hash.h"
#include "text/text.h"

static const float foot_width = 75.0f;  /* cm of ground that a wall dims */
static const float road_margin = 60.0f; /* cm; with more, 8 bits show as steps along the edge */

bool sunlight_init(sunlight *sun, const quality_profile *profile, vt_error *error)
{
    sun->filter_reach = profile->soft_shadows ? 3.2f : 2.1f;
    sun->plan_program = gpu_program("plan", "", error);
    return sun->plan_program &&
           gpu_target_make(&sun->depths, (gpu_target_kind){UNIT_SUN_DEPTHS, GL_DEPTH_COMPONENT16},
                           profile->shadow_size, profile->shadow_size, error) &&
           gpu_target_make(&sun->plan, (gpu_target_kind){UNIT_GROUND_PLAN, GL_RGBA8},
                           profile->plan_size, profile->plan_size, error);
}

void sunlight_free(sunlight *sun)
{
    glDeleteProgram(sun->plan_program);
    gpu_target_free(&sun->depths);
    gpu_target_free(&sun->plan);
}

static vt_bounds grown(vt_bounds bounds, float margin)
{
    vt_vec3 step = {margin, margin, 0.0f};
    return (vt_bounds){v3_sub(bounds.min, step), v3_add(bounds.max, step)};
}

static vt_bounds around(vt_vec2 point, float margin)
{
    return grown((vt_bounds){v2_at_height(point, 0.0f), v2_at_height(point, 0.0f)}, margin);
}

/* The textures cover what stands on the ground and, unless it is level and so casts no shadow, the
 * ground inside the edge. A vast flat map then keeps its detail. */
static vt_bounds area_of_interest(const world *sim)
{
    const map *level = world_map(sim);
    vt_bounds ground = level->ground.bounds;
    vt_bounds area = {{INFINITY, INFINITY, 0}, {-INFINITY, -INFINITY, 0}};
    for (int i = 0; i < level->edge.count && ground.max.z != ground.min.z; i++)
        area = bounds_union(area, around(level->edge.items[i], 0.0f));

    size_t count = 0;
    const solid *solids = world_solids(sim, &count);
    float top = ground.max.z;
    for (size_t i = 0; i < count; i++) {
        if (solids[i].moving)
            continue;
        float shadow_length = fabsf(solids[i].bounds.max.z -
                                    terrain_height(&level->ground, v3_planar(solids[i].form.base)));
        area = bounds_union(area, grown(solids[i].bounds, shadow_length));
        top = fmaxf(top, solids[i].bounds.max.z);
    }
    for (const map_road *road = level->roads; road < level->roads + level->road_count; road++)
        for (size_t i = 0; i < road->point_count; i++)
            area = bounds_union(area, around(v3_planar(road->points[i]), 0.5f * road->width));

    area = grown(area.min.x <= area.max.x ? area : (vt_bounds){0}, 500.0f);
    area.min.z = ground.min.z;
    area.max.z = top + 300.0f; /* room for a body on top */
    return area;
}

/* The parallel projection along three axes that just holds a box. */
static vt_matrix fit_projection(vt_bounds area, const vt_vec3 axes[3])
{
    vt_vec3 half = v3_scale(v3_sub(area.max, area.min), 0.5f);
    vt_matrix matrix = {.m[15] = 1.0f};
    for (size_t row = 0; row < 3; row++) {
        vt_vec3 size = {fabsf(axes[row].x), fabsf(axes[row].y), fabsf(axes[row].z)};
        vt_vec3 axis = v3_scale(axes[row], 1.0f / (v3_dot(size, half) + 1.0f));
        matrix.m[row] = axis.x;
        matrix.m[4 + row] = axis.y;
        matrix.m[8 + row] = axis.z;
        matrix.m[12 + row] = -v3_dot(axis, bounds_center(area));
    }
    return matrix;
}

static void draw_once(mesh *shapes)
{
    mesh_upload(shapes);
    mesh_draw(shapes, &(render_stats){0});
    mesh_free(shapes);
}

/* The land casts by the faces that are turned from the sun, so it cannot speckle itself. Solids
 * cast by their lit faces, pushed back a little, so no light leaks in where two of them meet. */
static void bake_depths(sunlight *sun, const world *sim, const mesh *land,
                        const level_meshes *meshes, GLuint program)
{
    mesh casters = {0};
    size_t count = 0;
    const solid *solids = world_solids(sim, &count);
    for (size_t i = 0; i < count; i++)
        if (solids[i].form.material != MATERIAL_LAMP && !solids[i].moving)
            model_solid(&(builder){.shapes = &casters}, &solids[i], DETAIL_FAR);

    gpu_target_use(&sun->depths);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_FRONT);
    camera_use(&(render_camera){.matrix = sun->to_depths}, program);
    mesh_draw(land, &(render_stats){0});
    glCullFace(GL_BACK);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(sun->filter_reach, 40.0f);
    draw_once(&casters);
    glDisable(GL_CULL_FACE);
    level_meshes_draw_casters(meshes, sim);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_DEPTH_TEST);
}

static vt_vec3 road_side(const map_road *road, size_t index, float side)
{
    size_t count = road->point_count;
    size_t before = index > 0 || road->closed ? (index + count - 1) % count : index;
    size_t after = index + 1 < count || road->closed ? (index + 1) % count : index;
    vt_vec2 along = v2_normalize(v3_planar(v3_sub(road->points[after], road->points[before])));
    return v3_add_scaled(road->points[index], (vt_vec3){along.y, -along.x, 0.0f}, side);
}

/* Green is a distance: a half at the road's edge, and 0 and 1 at `road_margin` to either side.
 * The edge then stays sharp however close the camera comes. */
static void add_road(mesh *marks, const map_road *road)
{
    float half = 0.5f * road->width;
    float inner = fmaxf(half - road_margin, 0.0f);
    const float offsets[] = {-half - road_margin, -inner, inner, half + road_margin};
    const vertex_color middle = {.green =
                                     (uint8_t)(127.5f * (1.0f + (half - inner) / road_margin))};
    const vertex_color values[] = {{0}, middle, middle, {0}};
    for (size_t i = 0; i + !road->closed < road->point_count; i++) {
        size_t next = (i + 1) % road->point_count;
        for (size_t lane = 1; lane < VT_COUNT_OF(offsets); lane++) {
            const mesh_vertex corners[] = {
                {road_side(road, i, offsets[lane - 1]), values[lane - 1]},
                {road_side(road, i, offsets[lane]), values[lane]},
                {road_side(road, next, offsets[lane]), values[lane]},
                {road_side(road, next, offsets[lane - 1]), values[lane - 1]}};
            mesh_add_polygon(marks, corners, VT_COUNT_OF(corners));
        }
    }
}

static vt_vec3 beside(vt_vec3 corner, vt_vec3 from, vt_vec3 to, float distance)
{
    vt_vec3 along = v3_normalize(v3_sub(to, from));
    return v3_add_scaled(corner, (vt_vec3){along.y, -along.x, 0.0f}, distance);
}

/* Blue fades outwards from the foot of a solid that stands on the ground. */
static void add_foot(mesh *marks, const solid *prop, const terrain *ground)
{
    if (prop->mesh ||
        prop->form.base.z > terrain_height(ground, v3_planar(prop->form.base)) + 30.0f)
        return;
    placement place;
    block base = model_solid_base(prop, &place);
    vt_vec3 ring[MAX_BLOCK_SIDES];
    size_t count = block_footprint(&place, &base, ring);
    float width = fminf(foot_width, 0.4f * base.size.z);
    mesh_vertex inside[MAX_BLOCK_SIDES];
    for (size_t i = 0; i < count; i++) {
        vt_vec3 here = ring[i];
        vt_vec3 next = ring[(i + 1) % count];
        vt_vec3 then = ring[(i + 2) % count];
        vt_vec3 out = beside(next, here, next, width);
        vt_vec3 onward = beside(next, next, then, width);
        vt_vec3 between = v3_normalize(v3_sub(v3_lerp(out, onward, 0.5f), next));
        inside[i] = (mesh_vertex){here, {.blue = 255}};
        const mesh_vertex apron[] = {{next, {.blue = 255}},
                                     inside[i],
                                     {beside(here, here, next, width)},
                                     {out},
                                     {v3_add_scaled(next, between, width)},
                                     {onward}};
        mesh_add_polygon(marks, apron, VT_COUNT_OF(apron));
    }
    mesh_add_polygon(marks, inside, count);
}

/* The outermost texels stay blank, since all the ground beyond the plan reads them. */
static void bake_plan(sunlight *sun, const world *sim, const mesh *land,
                      const render_camera *from_above, GLuint plain_program)
{
    gpu_target_use(&sun->plan);
    glClearColor(0.0f, 0.0f, 0.0f, 0.5f);
    glClear(GL_COLOR_BUFFER_BIT);
    glEnable(GL_SCISSOR_TEST);
    glScissor(1, 1, sun->plan.width - 2, sun->plan.height - 2);
    camera_use(from_above, sun->plan_program);
    sunlight_use(sun, sun->plan_program);
    mesh_draw(land, &(render_stats){0});
    camera_use(from_above, plain_program);

    const map *level = world_map(sim);
    mesh marks = {0};
    size_t count = 0;
    const solid *solids = world_solids(sim, &count);
    for (size_t i = 0; i < count; i++)
        if (!solids[i].moving)
            add_foot(&marks, &solids[i], &level->ground);
    for (size_t i = 0; i < level->road_count; i++)
        add_road(&marks, &level->roads[i]);
    glEnable(GL_BLEND);
    glBlendEquation(GL_MAX);
    draw_once(&marks);
    glBlendEquation(GL_FUNC_ADD);
    glDisable(GL_BLEND);
}

void sunlight_update(sunlight *sun, const world *sim, const mesh *land, const level_meshes *meshes,
                     GLuint plain_program)
{
    /* Bindings belong to the context, which another renderer may share. */
    gpu_bind(UNIT_SUN_DEPTHS, sun->depths.texture);
    gpu_bind(UNIT_GROUND_PLAN, sun->plan.texture);
    uint64_t revision = world_solids_revision(sim);
    uint64_t hash = hash_bytes(world_map(sim)->hash, &revision, sizeof revision);
    if (hash == sun->baked)
        return;
    sun->baked = hash;

    vt_bounds area = area_of_interest(sim);
    /* Sheared, so that level edges along X and Y, as most eaves are, fall along rows of texels. */
    const vt_vec3 sun_axes[] = {
        {1, 0, -TO_SUN.x / TO_SUN.z}, {0, 1, -TO_SUN.y / TO_SUN.z}, {0, 0, -1}};
    const vt_vec3 plan_axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 0}};
    sun->to_depths = fit_projection(area, sun_axes);
    sun->to_plan = fit_projection(area, plan_axes);
    bake_depths(sun, sim, land, meshes, plain_program);
    bake_plan(sun, sim, land, &(render_camera){.matrix = sun->to_plan}, plain_program);
}

void sunlight_use(const sunlight *sun, GLuint program)
{
    glUniformMatrix4fv(glGetUniformLocation(program, "to_depths"), 1, GL_FALSE, sun->to_depths.m);
    glUniformMatrix4fv(glGetUniformLocation(program, "to_plan"), 1, GL_FALSE, sun->to_plan.m);
    glUniform1f(glGetUniformLocation(program, "sun_texel"), 1.0f / (float)sun->depths.width);
}
