#include "render/block.h"

static const float shortest_edge = 4.0f;     /* pixels */
static const float smallest_creased = 20.0f; /* pixels across a block, for its shadow's edge too */

/* A block in the world. Its faces are the sides in order, then the base, then the top. */
typedef struct hull {
    size_t sides;
    float pixel; /* cm that one drawn pixel covers here */
    bool base_edges, top_edges;
    vt_vec3 low[MAX_BLOCK_SIDES], high[MAX_BLOCK_SIDES];
    vt_vec3 normals[MAX_BLOCK_SIDES + 2];
    bool chosen[MAX_BLOCK_SIDES + 2]; /* the faces to add */
} hull;

/* The corners of an outline's first quarter, for a width of 2. */
typedef struct quarter {
    size_t count;
    vt_vec2 corners[MAX_BLOCK_SIDES / 4];
} quarter;

static const quarter quarters[] = {
    [OUTLINE_SQUARE] = {1, {{1.0f, 1.0f}}},
    [OUTLINE_BEVELLED] = {2, {{1.0f, 0.68f}, {0.68f, 1.0f}}},
    [OUTLINE_OCTAGON] = {2, {{1.0f, 0.0f}, {0.7071f, 0.7071f}}},
    [OUTLINE_ROUND] = {4,
                       {{1.0f, 0.0f}, {0.9239f, 0.3827f}, {0.7071f, 0.7071f}, {0.3827f, 0.9239f}}},
};

static size_t make_ring(const placement *place, block_outline outline, vt_vec3 middle, vt_vec2 size,
                        vt_vec3 *ring)
{
    const quarter *first = &quarters[outline];
    vt_vec3 center = placement_point(place, middle);
    vt_vec3 right = v3_scale(place->right, 0.5f * size.x);
    vt_vec3 forward = v3_scale(place->forward, 0.5f * size.y);
    for (size_t i = 0; i < first->count; i++) {
        vt_vec2 corner = first->corners[i];
        for (size_t turn = 0; turn < 4; turn++) {
            ring[turn * first->count + i] =
                v3_add(center, v3_add_scaled(v3_scale(right, corner.x), forward, corner.y));
            corner = (vt_vec2){-corner.y, corner.x};
        }
    }
    return 4 * first->count;
}

size_t block_footprint(const placement *place, const block *shape, vt_vec3 corners[MAX_BLOCK_SIDES])
{
    return make_ring(place, shape->outline, shape->base, v3_planar(shape->size), corners);
}

static size_t next_side(const hull *form, size_t side)
{
    return side + 1 < form->sides ? side + 1 : 0;
}

static void make_hull(hull *form, const placement *place, const block *shape)
{
    form->sides = block_footprint(place, shape, form->low);
    form->base_edges = !shape->soft_base;
    form->top_edges = !shape->open_top;
    make_ring(place, shape->outline, v3_add(shape->base, (vt_vec3){0, shape->lean, shape->size.z}),
              shape->top, form->high);
    for (size_t side = 0; side < form->sides; side++) {
        size_t next = next_side(form, side);
        form->normals[side] = v3_normalize(v3_cross(v3_sub(form->high[next], form->low[side]),
                                                    v3_sub(form->high[side], form->low[next])));
    }
    vt_vec3 up = v3_normalize(v3_cross(place->right, place->forward));
    bool has_top = shape->top.x > 0.0f && shape->top.y > 0.0f;
    form->normals[form->sides] = v3_scale(up, -1.0f);
    form->normals[form->sides + 1] = v3_scale(up, has_top ? 1.0f : 0.0f);
}

static void choose_seen_faces(hull *form, const render_camera *camera)
{
    form->pixel = camera ? camera_drawn_pixel_at(camera, form->low[0]) : 0.0f;
    for (size_t face = 0; face < form->sides + 2; face++) {
        vt_vec3 point = face > form->sides ? form->high[0] : form->low[face % form->sides];
        form->chosen[face] = !camera || camera_faces(camera, point, form->normals[face]);
    }
}

static void add_face(mesh *shapes, const hull *form, size_t face, vertex_color foot,
                     vertex_color color)
{
    mesh_vertex corners[MAX_BLOCK_SIDES];
    if (face < form->sides) {
        size_t next = next_side(form, face);
        corners[0] = (mesh_vertex){form->low[face], foot};
        corners[1] = (mesh_vertex){form->low[next], foot};
        corners[2] = (mesh_vertex){form->high[next], color};
        corners[3] = (mesh_vertex){form->high[face], color};
        mesh_add_polygon(shapes, corners, 4);
        return;
    }
    for (size_t i = 0; i < form->sides; i++)
        corners[i] = (mesh_vertex){
            face == form->sides ? form->low[form->sides - 1 - i] : form->high[i], color};
    mesh_add_polygon(shapes, corners, form->sides);
}

/* The outline of the chosen faces and, with `creases`, the sharp edges between them. */
static bool is_visible_edge(const hull *form, size_t face, size_t other, bool creases)
{
    if (form->chosen[face] != form->chosen[other])
        return true;
    return creases && form->chosen[face] &&
           v3_dot(form->normals[face], form->normals[other]) < 0.9f;
}

void build_edge(mesh *shapes, float pixel, vt_vec3 from, vt_vec3 to)
{
    vt_vec3 span = v3_sub(to, from);
    if (v3_dot(span, span) > glm_pow2(shortest_edge * pixel))
        mesh_add_edge(shapes, from, to);
}

static void add_edges(mesh *shapes, const hull *form, bool creases)
{
    for (size_t side = 0; side < form->sides; side++) {
        size_t next = next_side(form, side);
        if (is_visible_edge(form, side, next, creases))
            build_edge(shapes, form->pixel, form->low[next], form->high[next]);
        if (form->base_edges && is_visible_edge(form, side, form->sides, creases))
            build_edge(shapes, form->pixel, form->low[side], form->low[next]);
        if (form->top_edges && is_visible_edge(form, side, form->sides + 1, creases))
            build_edge(shapes, form->pixel, form->high[side], form->high[next]);
    }
}

static void add_silhouette(mesh *shapes, const hull *form, uint32_t color, bool edges)
{
    vertex_color flat = unlit_color(color_of(color));
    for (size_t face = 0; face < form->sides + 2; face++)
        if (form->chosen[face])
            add_face(shapes, form, face, flat, flat);
    if (edges)
        add_edges(shapes, form, false);
}

vt_vec3 shadow_on(shadow_floor floor, vt_vec3 point)
{
    float height = v3_dot(v3_sub(point, floor.point), floor.normal);
    return v3_add_scaled(point, TO_SUN, -height / v3_dot(TO_SUN, floor.normal));
}

static void add_shadow(const builder *out, hull *form, bool edges)
{
    form->top_edges = true;
    for (size_t face = 0; face < form->sides + 2; face++)
        form->chosen[face] = v3_dot(form->normals[face], TO_SUN) > 0.0f;
    for (size_t i = 0; i < form->sides; i++) {
        form->low[i] = shadow_on(out->floor, form->low[i]);
        form->high[i] = shadow_on(out->floor, form->high[i]);
    }
    add_silhouette(out->shadows, form, COLOR_SHADE, edges);
}

void build_block(const builder *out, const placement *place, const block *shape, float foot_shade)
{
    hull form;
    make_hull(&form, place, shape);
    choose_seen_faces(&form, out->camera);
    form.chosen[form.sides + 1] &= !shape->open_top;
    vt_vec3 color = v3_lerp(color_of(shape->color), color_of(COLOR_WHITE), out->whiteness);
    for (size_t face = 0; out->shapes && face < form.sides + 2; face++) {
        if (!form.chosen[face])
            continue;
        lighting light = lighting_glowing(form.normals[face], out->glow);
        light.tint = v3_lerp(light.tint, (vt_vec3){1, 1, 1}, out->whiteness);
        lighting foot = lighting_dimmed(light, foot_shade);
        add_face(builder_mesh_for(out, light), &form, face, lit_color(color, foot),
                 lit_color(color, light));
    }
    bool large = v3_length(shape->size) > smallest_creased * form.pixel;
    if (out->shapes && out->edges)
        add_edges(out->shapes, &form, large);
    if (out->shadows)
        add_shadow(out, &form, out->edges && large);
    if (out->halos) {
        /* A halo is a larger copy of the block, which the block is then drawn over. */
        block larger = *shape;
        float growth = 2.0f * out->halo_width;
        larger.base.z -= out->halo_width;
        larger.size = v3_add(larger.size, (vt_vec3){growth, growth, growth});
        larger.top = v2_add(larger.top, (vt_vec2){growth, growth});
        hull rim;
        make_hull(&rim, place, &larger);
        choose_seen_faces(&rim, out->camera);
        add_silhouette(out->halos, &rim, COLOR_WHITE, out->edges);
    }
}

void build_blocks(const builder *out, const placement *place, const block *shapes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        build_block(out, place, &shapes[i], 0.07f);
}

mesh *builder_mesh_for(const builder *out, lighting light)
{
    return out->sunless && light.sunlit <= 0.0f ? out->sunless : out->shapes;
}

builder builder_for_trim(const builder *out)
{
    return (builder){.shapes = out->shapes, .camera = out->camera, .edges = out->edges};
}

block block_slice(block whole, float from, float to)
{
    block part = whole;
    part.base = v3_add_scaled(whole.base, (vt_vec3){0, whole.lean, whole.size.z}, from);
    part.size =
        v2_at_height(v2_lerp(v3_planar(whole.size), whole.top, from), whole.size.z * (to - from));
    part.top = v2_lerp(v3_planar(whole.size), whole.top, to);
    part.lean = whole.lean * (to - from);
    return part;
}
