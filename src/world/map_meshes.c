/* The section [mesh.NAME], which makes a solid of each node of a mesh file. */
#include "world/map_reader.h"

#include "math/vector.h"
#include "text/file.h"
#include "text/hash.h"
#include "text/number.h"
#include "world/mesh_import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Sizes, in cm, beyond which the scale is probably wrong by a factor of 100. */
#define SMALLEST_PROP 10.0f
#define SMALLEST_LEVEL 300.0f
#define LARGE_LEVEL 50000.0f /* is suspect only if its triangles are large too */
#define LARGE_LONGEST_SIDE 5000.0f
#define LARGE_MEAN_SIDE 200.0f

typedef enum up_axis {
    UP_Y,
    UP_Z
} up_axis;

static const char *const up_names[] = {"y", "z", NULL};

typedef struct mesh_section {
    char file[MAP_TEXT_SIZE];
    float scale;
    up_axis up;
    map_points at;
    float z, heading;
    char channels[VT_NAME_SIZE];
} mesh_section;

static const vt_setting mesh_rows[] = {
    {VT_TEXT(mesh_section, file), "", .help = "A glTF, GLB, OBJ or FBX file, relative to the map."},
    {VT_NUMBER(mesh_section, scale), "100", VT_RANGE(1e-4f, 1e6f), .unit = "cm",
     .help = "The length of one of the file's units."},
    {VT_CHOICE(mesh_section, up), "y", .choices = up_names, .help = "The file's upward axis."},
    {VT_POINTS2(mesh_section, at), "0 0", PLACE,
     .help = "Where the file's origin goes. Each further point makes a copy."},
    {VT_NUMBER(mesh_section, z), "0", HEIGHT, .help = "The height of the file's origin."},
    {VT_NUMBER(mesh_section, heading), "0", ANGLE, .help = "Turns it about the file's origin."},
    {VT_TEXT(mesh_section, channels), "terrain camera visibility pawn",
     .accepts = map_accepts_channels, .help = "The sweeps that see it."},
};
const vt_table mesh_table = {"mesh.*", "Mesh", VT_ROWS(mesh_section, mesh_rows), .yields = true};

bool map_is_mesh_file(const char *path)
{
    static const char *const endings[] = {".gltf", ".glb", ".obj", ".fbx", NULL};
    return vt_span_choice(vt_span_of(vt_path_ending(path)), endings) >= 0;
}

/* ---- The files ---- */

/* Fetches a file for the importer, and lists it in the map with its hash and perhaps a copy. */
static bool fetch_and_list(void *context, const char *name, map_bytes *file, vt_error *error)
{
    map_reader *reader = context;
    map *level = reader->level;
    if (!reader->source->fetch(reader->source->context, name, file, error))
        return false;
    static const char pointer[] = "version https://git-lfs.";
    if (file->size >= strlen(pointer) && memcmp(file->bytes, pointer, strlen(pointer)) == 0) {
        free(file->bytes);
        return vt_fail(error, "%s: it is a Git LFS pointer; fetch the file with 'git lfs pull'",
                       name);
    }
    for (size_t i = 0; i < level->mesh_file_count; i++)
        if (strcmp(level->mesh_files[i].name, name) == 0)
            return true;
    mesh_file listed = {.hash = hash_bytes(HASH_START, file->bytes, file->size)};
    vt_text_copy(listed.name, sizeof listed.name, name);
    reader->mesh_bytes += file->size;
    bool good = level->mesh_file_count < MAP_MAX_MESH_FILES ||
                vt_fail(error, "a map's meshes have at most %d files", MAP_MAX_MESH_FILES);
    if (good && file->size > 0 && reader->mesh_bytes <= MAP_MAX_COPIED_MESH_BYTES)
        good = map_bytes_copy(&listed.copy, file->bytes, file->size, error);
    if (good)
        level->mesh_files[level->mesh_file_count++] = listed;
    else
        free(file->bytes);
    return good;
}

/* ---- The scale ---- */

/* In the file's own units. */
typedef struct mesh_measure {
    float extent;                  /* the longest side of its bounds */
    float longest_side, mean_side; /* of a triangle */
    bool is_finite;
} mesh_measure;

static mesh_measure measure(const imported_mesh *mesh)
{
    mesh_measure found = {.is_finite = true};
    vt_bounds bounds = triangle_bounds(mesh->nodes[0].triangles, 1);
    double total = 0.0;
    for (const imported_node *node = mesh->nodes; node < mesh->nodes + mesh->node_count; node++) {
        bounds = bounds_union(bounds, triangle_bounds(node->triangles, node->count));
        for (size_t i = 0; i < 3 * node->count; i++) {
            const vt_vec3 *corners = node->triangles[i / 3].corners;
            float side = v3_distance(corners[i % 3], corners[(i + 1) % 3]);
            found.longest_side = glm_max(found.longest_side, side);
            total += (double)side;
        }
    }
    found.extent = glm_vec3_max(v3_to_glm(v3_sub(bounds.max, bounds.min)).raw);
    found.mean_side = (float)(total / (3.0 * (double)mesh->triangle_count));
    found.is_finite = isfinite(total);
    return found;
}

/* The factor by which the scale seems to need multiplying: 100, 0.01 or 1. */
static float scale_correction(mesh_measure size, float scale, bool is_whole_level)
{
    if (scale * size.extent < (is_whole_level ? SMALLEST_LEVEL : SMALLEST_PROP))
        return 100.0f;
    bool coarse =
        scale * size.longest_side > LARGE_LONGEST_SIDE && scale * size.mean_side > LARGE_MEAN_SIDE;
    return coarse && scale * size.extent > LARGE_LEVEL ? 0.01f : 1.0f;
}

/* A small mesh is a prop, not a level, if the map has ground, solids or meshes besides. */
static bool is_whole_level(const map_reader *reader)
{
    size_t count = 0;
    const vt_table *const scenery[] = {&mesh_table, &solid_table, &wall_table, &plateau_table};
    for (size_t i = 0; i < VT_COUNT_OF(scenery); i++)
        for (map_part part = {0}; count < 2 && map_next_section(reader, scenery[i], &part);)
            count++;
    return count == 1 && !vt_preset_find(reader->level->document, "map", "heightmap").value;
}

static void suggest_scale(const map_reader *reader, float scale, vt_error *message)
{
    vt_error_append(message, "%s scale = %s",
                    reader->source->is_generated ? "name it in a map's [mesh.NAME], with" : "try",
                    vt_format_float(scale).text);
}

/* Applies an FBX file's own unit where the section gives none, and warns of a doubtful scale. */
static void settle_scale(const map_reader *reader, const map_part *part, mesh_section *values,
                         mesh_measure size, float file_unit)
{
    bool alone = is_whole_level(reader);
    /* A unit that makes it tiny is not believed: converters write metres and call them cm. */
    if (!map_has_key(reader, part, "scale") && file_unit > 0.0f &&
        scale_correction(size, file_unit, alone) <= 1.0f)
        values->scale = file_unit;
    float correction = scale_correction(size, values->scale, alone);
    if (correction == 1.0f)
        return;
    vt_error warning;
    vt_error_set(&warning, "%s is %s m across, which looks 100 times too %s; ", values->file,
                 vt_format_fixed((double)(values->scale * size.extent) / 100.0, 2).text,
                 correction > 1.0f ? "small" : "large");
    suggest_scale(reader, values->scale * correction, &warning);
    map_warn(reader, part, "scale", &warning);
}

/* ---- The solids ---- */

/* NAME for a file's only node, and otherwise NAME.NODE, with what would split a word replaced. */
static void name_node(const map_reader *reader, const map_part *part, const imported_mesh *mesh,
                      size_t index, char name[VT_NAME_SIZE])
{
    const char *node = mesh->node_count > 1 ? mesh->nodes[index].name : "";
    char whole[3 * VT_NAME_SIZE];
    snprintf(whole, sizeof whole, "%s%s%s", part->name, node[0] ? "." : "", node);
    for (char *letter = whole; *letter; letter++)
        if ((unsigned char)*letter <= ' ' || strchr(",;#\"'|", *letter))
            *letter = '_';
    vt_text_copy(name, VT_NAME_SIZE, whole);
    /* Counting from its own place in the map finds a free name at once, however many share it. */
    for (size_t number = reader->level->solid_count + 1; map_has_name(reader, name); number++) {
        vt_span stem = vt_span_prefix(vt_span_of(whole), VT_NAME_SIZE - 8);
        snprintf(name, VT_NAME_SIZE, "%.*s_%u", (int)stem.length, stem.start,
                 (unsigned)number % 1000000U);
    }
}

static void place_triangles(const mesh_section *values, int copy, mesh_triangle *triangles,
                            size_t count)
{
    vt_vec2 north = v2_scale(heading_direction(values->heading), values->scale);
    for (size_t i = 0; i < 3 * count; i++) {
        vt_vec3 *corner = &triangles[i / 3].corners[i % 3];
        vt_vec3 own = values->up == UP_Y ? (vt_vec3){corner->x, -corner->z, corner->y} : *corner;
        vt_vec2 offset = v2_add_scaled(v2_scale(north, own.y), v2_right(north), own.x);
        *corner =
            v2_at_height(v2_add(values->at.items[copy], offset), values->z + values->scale * own.z);
    }
}

/* The last copy takes the nodes' own triangles, so that a large mesh is held only once. */
static bool add_copy(map_reader *reader, const map_part *part, const mesh_section *values,
                     imported_mesh *mesh, int copy)
{
    unsigned channels = 0;
    bool good = map_parse_channels(values->channels, &channels, reader->error);
    for (size_t i = 0; good && i < mesh->node_count; i++) {
        imported_node *node = &mesh->nodes[i];
        map_bytes own = {node->triangles};
        if (copy + 1 == values->at.count)
            node->triangles = NULL;
        else if (!map_bytes_copy(&own, node->triangles, node->count * sizeof(mesh_triangle),
                                 reader->error))
            return false;
        place_triangles(values, copy, own.bytes, node->count);
        char name[VT_NAME_SIZE];
        name_node(reader, part, mesh, i, name);
        good = map_append_mesh(reader, name, own.bytes, node->count, channels);
    }
    return good;
}

/* Fails with the bare cause. */
static bool add_file(map_reader *reader, const map_part *part, mesh_section *values,
                     imported_mesh *mesh)
{
    const char *file = values->file;
    if (!map_is_mesh_file(file))
        return vt_fail(reader->error, "'%s' does not end in .gltf, .glb, .obj or .fbx", file);
    if (!reader->source->fetch)
        return vt_fail(reader->error, "there is no folder to find '%s' in", file);
    if (!mesh_import(mesh, file, fetch_and_list, reader, reader->error))
        return false;
    if (mesh->triangle_count == 0)
        return vt_fail(reader->error, "%s: it has no triangles", file);
    mesh_measure size = measure(mesh);
    if (!size.is_finite)
        return vt_fail(reader->error, "%s: a corner's position is not a finite number", file);
    settle_scale(reader, part, values, size, mesh->unit);
    if (mesh->z_up && !map_has_key(reader, part, "up"))
        values->up = UP_Z;

    size_t solids_before = reader->level->solid_count;
    for (int copy = 0; copy < values->at.count; copy++) {
        if (add_copy(reader, part, values, mesh, copy))
            continue;
        vt_error_prepend(reader->error, "%s: ", file);
        if (scale_correction(size, values->scale, false) < 1.0f) {
            vt_error_append(reader->error, "; it looks 100 times too large; ");
            suggest_scale(reader, values->scale / 100.0f, reader->error);
        }
        return false;
    }
    return reader->level->solid_count > solids_before ||
           vt_fail(reader->error, "%s: none of its triangles has any area", file);
}

static bool read_mesh(map_reader *reader, const map_part *part)
{
    mesh_section values;
    if (!map_read_section(reader, part, &values))
        return false;
    if (values.at.count == 0)
        return map_refuse_key(reader, part, "at", "it takes at least one point");
    for (char *slash; (slash = strchr(values.file, '\\'));)
        *slash = '/';
    imported_mesh mesh = {0};
    bool good = add_file(reader, part, &values, &mesh);
    for (size_t i = 0; i < mesh.node_count; i++)
        free(mesh.nodes[i].triangles);
    free(mesh.nodes);
    if (!good)
        map_locate_key(reader, part, "file");
    return good;
}

static bool add_given(map_reader *reader, const given_mesh *given)
{
    if (!given->name[0] || strlen(given->name) >= VT_NAME_SIZE || map_has_name(reader, given->name))
        return vt_fail(reader->error, "it needs a name of its own, 1 to %d bytes long",
                       VT_NAME_SIZE - 1);
    size_t solids_before = reader->level->solid_count;
    map_bytes own;
    if (given->count > 0 &&
        (!map_bytes_copy(&own, given->triangles, given->count * sizeof(mesh_triangle),
                         reader->error) ||
         !map_append_mesh(reader, given->name, own.bytes, given->count, given->channels)))
        return false;
    return reader->level->solid_count > solids_before ||
           vt_fail(reader->error, "it has no triangle with any area");
}

bool map_read_meshes(map_reader *reader)
{
    const map_source *source = reader->source;
    for (size_t i = 0; i < source->mesh_count; i++) {
        if (add_given(reader, &source->meshes[i]))
            continue;
        vt_error_prepend(reader->error, "mesh '%s': ", source->meshes[i].name);
        return vt_fail_at(reader->error, source->name, 0);
    }
    bool good = map_read_each(reader, &mesh_table, read_mesh);
    /* All are copied or none, since a glTF file and its buffer must match. */
    map *level = reader->level;
    for (size_t i = 0; reader->mesh_bytes > MAP_MAX_COPIED_MESH_BYTES && i < level->mesh_file_count;
         i++) {
        free(level->mesh_files[i].copy.bytes);
        level->mesh_files[i].copy = (map_bytes){0};
    }
    return good;
}
