#include "mesh_maker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_quad(mesh_maker *mesh, const vt_vec3 corners[4])
{
    mesh->triangles =
        vt_grow(mesh->triangles, &mesh->capacity, mesh->count + 2, sizeof(mesh_triangle));
    assert_non_null(mesh->triangles);
    for (size_t i = 1; i <= 2; i++)
        mesh->triangles[mesh->count++] =
            (mesh_triangle){{corners[0], corners[i], corners[i + 1]}, MESH_NO_COLOR};
}

/* A cell's corners, anticlockwise. */
static const vt_vec2 cell_corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

static vt_vec2 grid_corner(int cell, int side, size_t corner)
{
    div_t place = div(cell, side);
    return v2_add((vt_vec2){(float)place.rem, (float)place.quot}, cell_corners[corner]);
}

void make_sheet(mesh_maker *mesh, vt_vec3 corner, vt_vec3 across, vt_vec3 along, int cuts)
{
    for (int cell = 0; cell < cuts * cuts; cell++) {
        vt_vec3 corners[4];
        for (size_t i = 0; i < 4; i++) {
            vt_vec2 at = grid_corner(cell, cuts, i);
            corners[i] = v3_add_scaled(v3_add_scaled(corner, across, at.x / (float)cuts), along,
                                       at.y / (float)cuts);
        }
        add_quad(mesh, corners);
    }
}

void make_floor(mesh_maker *mesh, float height)
{
    make_sheet(mesh, (vt_vec3){-5000, -5000, height}, (vt_vec3){10000, 0, 0},
               (vt_vec3){0, 10000, 0}, 1);
}

void make_box(mesh_maker *mesh, vt_vec3 min, vt_vec3 max, int cuts)
{
    const vt_vec3 sides[] = {{max.x - min.x, 0, 0}, {0, max.y - min.y, 0}, {0, 0, max.z - min.z}};
    for (size_t i = 0; i < 3; i++) {
        make_sheet(mesh, v3_add(min, sides[i]), sides[(i + 1) % 3], sides[(i + 2) % 3], cuts);
        make_sheet(mesh, min, sides[(i + 2) % 3], sides[(i + 1) % 3], cuts);
    }
}

void make_hills(mesh_maker *mesh, int side, float cell)
{
    vt_vec2 middle = {0.5f * (float)side, 0.5f * (float)side};
    for (int index = 0; index < side * side; index++) {
        vt_vec3 corners[4];
        for (size_t i = 0; i < 4; i++) {
            vt_vec2 at = v2_scale(v2_sub(grid_corner(index, side, i), middle), cell);
            corners[i] = v2_at_height(at, 200 + 100 * sinf(at.x / 300) * cosf(at.y / 400));
        }
        add_quad(mesh, corners);
    }
}

fixture open_mesh(mesh_maker *mesh, const char *map_text)
{
    given_mesh given = {"mesh", mesh->triangles, mesh->count,
                        DEFAULT_CHANNELS | CHANNEL_BIT(VT_CHANNEL_TERRAIN)};
    map_source source = {map_text, strlen(map_text), "test.ini", .meshes = &given, .mesh_count = 1};
    vt_error error;
    map *level = map_read(&source, &error);
    if (!level)
        fail_msg("%s", error.message);
    free(mesh->triangles);
    *mesh = (mesh_maker){0};
    return (fixture){level, world_create(level, 1)};
}

static vt_vec3 with_y_up(vt_vec3 v, float scale)
{
    return v3_scale((vt_vec3){v.x, v.z, -v.y}, scale);
}

scratch_path save_obj(const mesh_maker *mesh, const char *name)
{
    scratch_path path = scratch(name);
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    for (size_t i = 0; i < mesh->count; i++) {
        const vt_vec3 *corners = mesh->triangles[i].corners;
        for (size_t corner = 0; corner < 3; corner++) {
            vt_vec3 at = with_y_up(corners[corner], 0.01f);
            fprintf(file, "v %g %g %g\nvt 0 %zu\n", (double)at.x, (double)at.y, (double)at.z,
                    corner);
        }
        vt_vec3 normal = with_y_up(v3_normalize(triangle_normal(corners)), 1);
        fprintf(file, "vn %.3f %.3f %.3f\nf -3/-3/-1 -2/-2/-1 -1/-1/-1\n", (double)normal.x,
                (double)normal.y, (double)normal.z);
    }
    assert_int_equal(fclose(file), 0);
    return path;
}

scratch_path save_glb(const mesh_maker *mesh, const char *name)
{
    size_t count = 3 * mesh->count;
    size_t bytes = count * sizeof(float[8]);
    vt_buffer json = {0};
    vt_buffer_printf(
        &json,
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0]}],"
        "\"nodes\":[{\"mesh\":0}],\"meshes\":[{\"primitives\":[{\"attributes\":"
        "{\"POSITION\":0,\"NORMAL\":1,\"TEXCOORD_0\":2}}]}],\"buffers\":[{\"byteLength\":%zu}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":%zu,\"byteStride\":32}],\"accessors\":[",
        bytes, bytes);
    for (int i = 0; i < 3; i++)
        vt_buffer_printf(&json,
                         "{\"bufferView\":0,\"byteOffset\":%d,\"componentType\":5126,"
                         "\"count\":%zu,\"type\":\"VEC%d\"}%s",
                         12 * i, count, i < 2 ? 3 : 2, i < 2 ? "," : "]}");
    while (json.length % 4 != 0)
        vt_buffer_add(&json, " ");

    scratch_path path = scratch(name);
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    const uint32_t header[] = {0x46546C67, 2, (uint32_t)(28 + json.length + bytes),
                               (uint32_t)json.length, 0x4E4F534A};
    const uint32_t data_header[] = {(uint32_t)bytes, 0x004E4942};
    fwrite(header, sizeof header, 1, file);
    fputs(json.text, file);
    fwrite(data_header, sizeof data_header, 1, file);
    for (size_t i = 0; i < count; i++) {
        const vt_vec3 *corners = mesh->triangles[i / 3].corners;
        vt_vec3 at = with_y_up(corners[i % 3], 0.01f);
        vt_vec3 normal = with_y_up(v3_normalize(triangle_normal(corners)), 1);
        const float vertex[8] = {at.x, at.y, at.z, normal.x, normal.y, normal.z};
        fwrite(vertex, sizeof vertex, 1, file);
    }
    assert_int_equal(fclose(file), 0);
    vt_buffer_free(&json);
    return path;
}
