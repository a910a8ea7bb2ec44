#include "render/level_meshes.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_TRIANGLES = 512,
    MAX_CREASED_TRIANGLES = 50000 /* in a map; past this, a software renderer is slow enough */
};

static const float glow = 0.5f;            /* a level may be all indoors, and has no lamps */
static const float crease_angle = 0.9f;    /* the cosine, between two faces */
static const float shortest_crease = 6.0f; /* pixels */

typedef struct two_sided_vertex {
    vt_vec3 position;
    vertex_color front, back;
} two_sided_vertex;

/* A run of a solid's triangles, in the order of its tree. */
typedef struct mesh_chunk {
    vt_id id;
    size_t first, count; /* among the solid's triangles */
    size_t offset;       /* triangles before it in the buffer */
    bool uploaded;
    solid_form form; /* the solid's, at the upload */
    vt_bounds bounds;
} mesh_chunk;

typedef struct mesh_crease {
    vt_vec3 ends[2]; /* as the mesh stores them */
    vt_vec3 normal;
    uint32_t color;
    vt_id id;
} mesh_crease;

/* ---- Creases ---- */

/* Any order serves that brings equal edges together. */
static int compare_ends(const void *one, const void *other)
{
    return memcmp(one, other, sizeof(vt_vec3[2]));
}

/* Writes the sides that have no neighbour of the same colour in nearly the same plane. There must
 * be room for all sides. Returns their count. */
static size_t find_creases(const solid *owner, mesh_crease *sides)
{
    size_t count = 3 * owner->mesh->count;
    for (size_t i = 0; i < count; i++) {
        const mesh_triangle *triangle = &owner->mesh->triangles[i / 3];
        vt_vec3 from = triangle->corners[i % 3];
        vt_vec3 to = triangle->corners[(i + 1) % 3];
        bool reversed = v3_dot(v3_sub(to, from), (vt_vec3){1.0f, GLM_PIf, GLM_Ef}) < 0.0f;
        sides[i] = (mesh_crease){{reversed ? to : from, reversed ? from : to},
                                 face_normal(triangle->corners),
                                 triangle->color,
                                 owner->id};
    }
    qsort(sides, count, sizeof *sides, compare_ends);
    size_t kept = 0;
    for (size_t i = 0, next = 1; i < count; i = next++) {
        while (next < count && compare_ends(&sides[i], &sides[next]) == 0)
            next++;
        if (next != i + 2 || sides[i].color != sides[i + 1].color ||
            fabsf(v3_dot(sides[i].normal, sides[i + 1].normal)) < crease_angle)
            sides[kept++] = sides[i];
    }
    return kept;
}

void level_meshes_add_edges(const level_meshes *self, const player_view *seen, const builder *out)
{
    const solid *owner = NULL;
    for (size_t i = 0; i < self->crease_count; i++) {
        const mesh_crease *crease = &self->creases[i];
        if (i == 0 || crease->id != self->creases[i - 1].id)
            owner = player_view_is_opaque(seen, crease->id) ? world_solid(seen->world, crease->id)
                                                            : NULL;
        if (!owner)
            continue;
        vt_vec3 from = mesh_point_in_world(owner, crease->ends[0]);
        vt_vec3 to = mesh_point_in_world(owner, crease->ends[1]);
        vt_vec3 middle = v3_lerp(from, to, 0.5f);
        float length = v3_distance(from, to);
        if (camera_sees(out->camera, middle, 0.5f * length) &&
            length > shortest_crease * camera_pixel_at(out->camera, middle))
            mesh_add_edge(out->shapes, from, to);
    }
}

/* ---- Uploading ---- */

void level_meshes_free(level_meshes *self)
{
    glDeleteVertexArrays(1, &self->array);
    glDeleteBuffers(1, &self->buffer);
    free(self->chunks);
    free(self->creases);
    *self = (level_meshes){0};
}

void level_meshes_build(level_meshes *self, const map *level, bool with_creases)
{
    static const vertex_field fields[] = {{3, GL_FLOAT, offsetof(two_sided_vertex, position)},
                                          {4, GL_UNSIGNED_BYTE, offsetof(two_sided_vertex, front)},
                                          {4, GL_UNSIGNED_BYTE, offsetof(two_sided_vertex, back)}};
    level_meshes_free(self);
    if (level->mesh_count == 0)
        return;
    self->chunks =
        calloc(level->mesh_count + level->triangle_count / CHUNK_TRIANGLES, sizeof(mesh_chunk));
    with_creases &= level->triangle_count <= MAX_CREASED_TRIANGLES;
    self->creases = with_creases ? calloc(3 * level->triangle_count, sizeof(mesh_crease)) : NULL;
    size_t offset = 0;
    for (size_t i = 0; self->chunks && i < level->mesh_count; i++) {
        const solid *owner = &level->solids[i];
        for (size_t first = 0; first < owner->mesh->count; first += CHUNK_TRIANGLES) {
            size_t left = owner->mesh->count - first;
            size_t count = left < CHUNK_TRIANGLES ? left : CHUNK_TRIANGLES;
            self->chunks[self->chunk_count++] = (mesh_chunk){owner->id, first, count, offset};
            offset += count;
        }
        if (self->creases)
            self->crease_count += find_creases(owner, self->creases + self->crease_count);
    }
    glGenVertexArrays(1, &self->array);
    glGenBuffers(1, &self->buffer);
    glBindVertexArray(self->array);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(offset * sizeof(two_sided_vertex[3])), NULL,
                 GL_STATIC_DRAW);
    gpu_layout(fields, VT_COUNT_OF(fields), sizeof(two_sided_vertex));
}

/* A mesh with no colour of its own gets paved floors and sandstone walls. Faces are also dimmed by
 * the way that they look, so that a room in shadow keeps its shape. */
static vertex_color color_of_side(uint32_t own, vt_vec3 normal)
{
    vt_vec3 color = own != MESH_NO_COLOR
                        ? color_of(own)
                        : v3_lerp(color_of(COLOR_SANDSTONE), color_of(COLOR_PALE_PAVING),
                                  ramp(normal.z, 0.5f, 0.8f));
    float dimming = 0.06f * fabsf(normal.y) + 0.14f * fmaxf(-normal.z, 0.0f);
    return lit_color(color, lighting_dimmed(lighting_glowing(normal, glow), dimming));
}

static void upload_chunk(mesh_chunk *chunk, const solid *owner)
{
    two_sided_vertex vertices[CHUNK_TRIANGLES][3];
    chunk->bounds = (vt_bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (size_t i = 0; i < chunk->count; i++) {
        const mesh_triangle *stored =
            &owner->mesh->triangles[owner->mesh->tree.items[chunk->first + i].index];
        vt_vec3 corners[3];
        for (size_t j = 0; j < 3; j++)
            corners[j] = mesh_point_in_world(owner, stored->corners[j]);
        vt_vec3 normal = face_normal(corners);
        vertex_color front = color_of_side(stored->color, normal);
        vertex_color back = color_of_side(stored->color, v3_scale(normal, -1.0f));
        for (size_t j = 0; j < 3; j++) {
            vertices[i][j] = (two_sided_vertex){corners[j], front, back};
            chunk->bounds = bounds_union(chunk->bounds, (vt_bounds){corners[j], corners[j]});
        }
    }
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)(chunk->offset * sizeof vertices[0]),
                    (GLsizeiptr)(chunk->count * sizeof vertices[0]), vertices);
    chunk->uploaded = true;
    chunk->form = owner->form;
}

void level_meshes_update(level_meshes *self, const world *sim)
{
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    for (size_t i = 0; i < self->chunk_count; i++) {
        mesh_chunk *chunk = &self->chunks[i];
        const solid *owner = world_solid(sim, chunk->id);
        if (owner && (!chunk->uploaded || !v3_equal(chunk->form.base, owner->form.base) ||
                      chunk->form.heading != owner->form.heading))
            upload_chunk(chunk, owner);
    }
}

/* ---- Drawing ---- */

/* Which chunks to draw. A part that is left out does not narrow the choice. */
typedef struct chunk_filter {
    const world *world;      /* its solid has not been removed */
    const player_view *seen; /* nor hidden or faded */
    const render_camera *camera;
    vt_id id;
    bool fixed; /* nor moves; it needs `world` */
} chunk_filter;

static bool passes(const mesh_chunk *chunk, chunk_filter filter)
{
    vt_vec3 middle = bounds_center(chunk->bounds);
    return (filter.id == VT_NO_ID || chunk->id == filter.id) &&
           (!filter.camera ||
            camera_sees(filter.camera, middle, v3_distance(middle, chunk->bounds.max))) &&
           (!filter.world || world_solid(filter.world, chunk->id)) &&
           (!filter.fixed || !world_solid(filter.world, chunk->id)->moving) &&
           (!filter.seen || player_view_is_opaque(filter.seen, chunk->id));
}

/* Neighbours in the buffer share a draw call. */
static void draw_chunks(const level_meshes *self, chunk_filter filter, render_stats *stats)
{
    glBindVertexArray(self->array);
    for (size_t i = 0; i < self->chunk_count; i++) {
        size_t first = self->chunks[i].offset;
        size_t count = 0;
        for (; i < self->chunk_count && passes(&self->chunks[i], filter); i++)
            count += self->chunks[i].count;
        if (count == 0)
            continue;
        glDrawArrays(GL_TRIANGLES, (GLint)(3 * first), (GLsizei)(3 * count));
        stats->draw_calls++;
        stats->triangles += count;
    }
}

void level_meshes_draw(const level_meshes *self, const player_view *seen,
                       const render_camera *camera, render_stats *stats)
{
    draw_chunks(self, (chunk_filter){seen->world, seen, camera}, stats);
}

void level_meshes_draw_one(const level_meshes *self, vt_id id, const render_camera *camera,
                           render_stats *stats)
{
    draw_chunks(self, (chunk_filter){.camera = camera, .id = id}, stats);
}

void level_meshes_draw_casters(const level_meshes *self, const world *sim)
{
    draw_chunks(self, (chunk_filter){sim, .fixed = true}, &(render_stats){0});
}
