#include "render/mesh.h"

#include "math/vector.h"
#include "text/text.h"

#include <stdlib.h>

enum {
    TRIANGLES,
    EDGES
};

void mesh_add_polygon(mesh *shapes, const mesh_vertex *corners, size_t count)
{
    mesh_vertex *vertices = vt_grow(shapes->vertices, &shapes->vertex_capacity,
                                    shapes->vertex_count + 3 * count, sizeof *vertices);
    if (!vertices)
        return;
    shapes->vertices = vertices;
    for (size_t i = 2; i < count; i++) {
        if (v3_equal(corners[i - 1].position, corners[i].position))
            continue;
        vertices[shapes->vertex_count++] = corners[0];
        vertices[shapes->vertex_count++] = corners[i - 1];
        vertices[shapes->vertex_count++] = corners[i];
    }
}

void mesh_add_outlined(mesh *shapes, const mesh_vertex *corners, size_t count)
{
    mesh_add_polygon(shapes, corners, count);
    for (size_t i = 0; i < count; i++)
        mesh_add_edge(shapes, corners[i].position, corners[(i + 1) % count].position);
}

void mesh_add_edge(mesh *shapes, vt_vec3 from, vt_vec3 to)
{
    if (v3_equal(from, to))
        return;
    edge_end *ends =
        vt_grow(shapes->ends, &shapes->end_capacity, shapes->end_count + 2, sizeof *ends);
    if (!ends)
        return;
    shapes->ends = ends;
    ends[shapes->end_count++] = (edge_end){from, to};
    ends[shapes->end_count++] = (edge_end){to, from};
}

void mesh_clear(mesh *shapes)
{
    shapes->vertex_count = shapes->end_count = 0;
}

static void upload_list(const mesh *shapes, size_t list, const vertex_field fields[2],
                        const void *items, size_t count, size_t stride)
{
    glBindVertexArray(shapes->arrays[list]);
    glBindBuffer(GL_ARRAY_BUFFER, shapes->buffers[list]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * stride), items, GL_DYNAMIC_DRAW);
    gpu_layout(fields, 2, stride);
}

void mesh_upload(mesh *shapes)
{
    static const vertex_field vertex[] = {{3, GL_FLOAT, offsetof(mesh_vertex, position)},
                                          {4, GL_UNSIGNED_BYTE, offsetof(mesh_vertex, color)}};
    static const vertex_field end[] = {{3, GL_FLOAT, offsetof(edge_end, position)},
                                       {3, GL_FLOAT, offsetof(edge_end, other)}};
    if (!shapes->arrays[TRIANGLES]) {
        glGenVertexArrays(2, shapes->arrays);
        glGenBuffers(2, shapes->buffers);
    }
    upload_list(shapes, TRIANGLES, vertex, shapes->vertices, shapes->vertex_count,
                sizeof(mesh_vertex));
    upload_list(shapes, EDGES, end, shapes->ends, shapes->end_count, sizeof(edge_end));
}

void mesh_draw(const mesh *shapes, render_stats *stats)
{
    glBindVertexArray(shapes->arrays[TRIANGLES]);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)shapes->vertex_count);
    stats->draw_calls++;
    stats->triangles += shapes->vertex_count / 3;
}

void mesh_draw_edges(const mesh *shapes, render_stats *stats)
{
    glBindVertexArray(shapes->arrays[EDGES]);
    glDrawArrays(GL_LINES, 0, (GLsizei)shapes->end_count);
    stats->draw_calls++;
}

void mesh_free(mesh *shapes)
{
    glDeleteVertexArrays(2, shapes->arrays);
    glDeleteBuffers(2, shapes->buffers);
    free(shapes->vertices);
    free(shapes->ends);
    *shapes = (mesh){0};
}

vt_vec3 face_normal(const vt_vec3 corners[3])
{
    return v3_normalize(v3_cross(v3_sub(corners[1], corners[0]), v3_sub(corners[2], corners[0])));
}
