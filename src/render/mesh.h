/* Coloured triangles in world space, with the edges that are worth smoothing. Fill one, upload it
 * and draw it; clear it to fill it again. Zeroed, it is empty. Out of memory, it drops what it
 * cannot hold. */
#ifndef VANTAGE_RENDER_MESH_H
#define VANTAGE_RENDER_MESH_H

#include "render/gpu.h"
#include "render/palette.h"
#include "render/renderer.h"

typedef struct mesh_vertex {
    vt_vec3 position;
    vertex_color color;
} mesh_vertex;

/* Each end of an edge knows the other, so that the shader can work out the whole line. */
typedef struct edge_end {
    vt_vec3 position, other;
} edge_end;

typedef struct mesh {
    mesh_vertex *vertices; /* three for each triangle */
    size_t vertex_count, vertex_capacity;
    edge_end *ends; /* two for each edge */
    size_t end_count, end_capacity;
    GLuint arrays[2], buffers[2]; /* for those two lists, once uploaded */
} mesh;

/* Convex, and counter-clockwise seen from the front. Repeated corners are skipped. */
void mesh_add_polygon(mesh *shapes, const mesh_vertex *corners, size_t count);

/* The same, with an edge along each side. */
void mesh_add_outlined(mesh *shapes, const mesh_vertex *corners, size_t count);

/* Toward the side from which the corners run anticlockwise. */
vt_vec3 face_normal(const vt_vec3 corners[3]);

void mesh_add_edge(mesh *shapes, vt_vec3 from, vt_vec3 to);

void mesh_clear(mesh *shapes);
void mesh_upload(mesh *shapes);

/* Each is one draw call, with the program in use. */
void mesh_draw(const mesh *shapes, render_stats *stats);
void mesh_draw_edges(const mesh *shapes, render_stats *stats);

void mesh_free(mesh *shapes);

#endif
