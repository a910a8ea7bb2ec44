#include "world/map_reader.h"

#include "math/vector.h"
#include "text/file.h"
#include "text/hash.h"
#include "world/convex.h"
#include "world/outline.h"

#include <stdlib.h>
#include <string.h>

static bool index_ground(const map_reader *reader)
{
    map *level = reader->level;
    if (!bvh_reserve(&level->ground_index, level->ground.triangle_count))
        return map_out_of_memory(reader);
    for (size_t i = 0; i < level->ground.triangle_count; i++) {
        const vt_vec3 *corners = level->ground.mesh[i].corners;
        vt_bounds *bounds = &level->ground_index.items[i].bounds;
        *bounds = (vt_bounds){corners[0], corners[0]};
        for (size_t corner = 1; corner < 3; corner++)
            *bounds = bounds_union(*bounds, (vt_bounds){corners[corner], corners[corner]});
    }
    bvh_build(&level->ground_index, level->ground.triangle_count);
    return true;
}

static uint64_t hash_of(const map *level, const map_source *source)
{
    uint64_t hash = hash_bytes(HASH_START, level->text, strlen(level->text));
    hash = hash_bytes(hash, level->heightmap.bytes, level->heightmap.size);
    for (size_t i = 0; i < level->mesh_file_count; i++)
        hash = hash_bytes(hash, &level->mesh_files[i].hash, sizeof hash);
    for (const given_mesh *given = source->meshes;
         given && given < source->meshes + source->mesh_count; given++)
        hash = hash_bytes(hash, given->triangles, given->count * sizeof(mesh_triangle));
    return hash;
}

map *map_read(const map_source *source, vt_error *error)
{
    map *level = calloc(1, sizeof *level);
    if (!level) {
        vt_error_set(error, "%s: out of memory", source->name);
        return NULL;
    }
    map_reader work = {level, source, error};
    level->document = vt_preset_parse(source->bytes, source->size, source->name, error);
    if (level->document)
        level->text = vt_text_decode(source->bytes, source->size, source->name, error);
    bool good = level->text && map_check_sections(&work) && map_read_meshes(&work) &&
                map_read_ground(&work) && map_read_objects(&work) && map_read_markers(&work) &&
                index_ground(&work);
    name_index_free(&work.names);
    if (!good) {
        map_destroy(level);
        return NULL;
    }
    level->hash = hash_of(level, source);
    return level;
}

map *map_parse(const void *bytes, size_t size, const char *name, map_file_reader *reader,
               void *context, vt_error *error)
{
    return map_read(&(map_source){bytes, size, name, reader, context}, error);
}

bool map_bytes_copy(map_bytes *file, const void *bytes, size_t size, vt_error *error)
{
    *file = (map_bytes){malloc(size), size};
    if (!file->bytes)
        return vt_fail(error, "out of memory");
    memcpy(file->bytes, bytes, size);
    return true;
}

bool map_read_beside(void *context, const char *name, map_bytes *file, vt_error *error)
{
    char *path = vt_path_beside(*(const char **)context, name);
    if (!path)
        return vt_fail(error, "out of memory");
    bool is_picture = vt_text_is(vt_path_ending(name), ".png");
    file->bytes = vt_file_read(path, is_picture ? MAP_MAX_IMAGE_BYTES : MAP_MAX_MESH_BYTES,
                               &file->size, error);
    free(path);
    return file->bytes != NULL;
}

static bool write_map_for_mesh(vt_buffer *text, const char *path, vt_error *error)
{
    char title[VT_NAME_SIZE];
    vt_text_copy(title, sizeof title, vt_path_name(path));
    vt_buffer_add(text, "[map]\ntitle = ");
    vt_buffer_add_value(text, title);
    vt_buffer_add(text, "\n[mesh.level]\nfile = ");
    vt_buffer_add_value(text, vt_path_name(path));
    vt_buffer_add(text, "\n[body.hero]\nkind = hero\nweight = 1\n"
                        "[topdown]\ntracking = follow\nterrain_follow = on\n"
                        "[boundary]\nshape = none\n"
                        "[avoid]\nenabled = on\n");
    return !text->failed || vt_fail(error, "%s: out of memory", path);
}

map *map_load(const char *path, vt_error *error)
{
    vt_buffer text = {0};
    bool is_mesh = map_is_mesh_file(path);
    bool read = is_mesh ? write_map_for_mesh(&text, path, error)
                        : vt_file_read_start(&text, path, VT_MAX_PRESET_BYTES + 1, error);
    map_source source = {text.text,       text.length, path,
                         map_read_beside, &path,       .is_generated = is_mesh};
    map *level = read ? map_read(&source, error) : NULL;
    vt_buffer_free(&text);
    return level;
}

void map_destroy(map *level)
{
    if (!level)
        return;
    for (size_t i = 0; i < level->road_count; i++)
        free(level->roads[i].points);
    for (size_t i = 0; i < level->mesh_count; i++)
        triangle_mesh_destroy(level->solids[i].mesh);
    for (size_t i = 0; i < level->mesh_file_count; i++)
        free(level->mesh_files[i].copy.bytes);
    vt_buffer_free(&level->warnings);
    free(level->car_route.points);
    free(level->hero_route.points);
    free(level->bodies);
    free(level->solids);
    bvh_free(&level->solid_index);
    bvh_free(&level->ground_index);
    terrain_free(&level->ground);
    free(level->heightmap.bytes);
    free(level->text);
    vt_preset_destroy(level->document);
    free(level);
}

bool map_keep_only_scenery(map *level, vt_error *error)
{
    vt_preset *empty = vt_preset_create(vt_preset_name(level->document));
    if (!empty)
        return vt_fail(error, "out of memory");
    vt_preset_destroy(level->document);
    level->document = empty;
    level->showcase_rules = false;
    level->body_count = level->sign_count = 0;
    return true;
}

bool map_owns_section(const char *section)
{
    return map_table_for(section) != NULL;
}

bool map_is_map_document(const vt_preset *document)
{
    for (size_t i = 0; i < vt_preset_count(document); i++) {
        vt_preset_entry entry = vt_preset_at(document, i);
        const vt_table *table = map_table_for(entry.section);
        if (table == &map_table || (table && entry.is_header && !table->yields))
            return true;
    }
    return false;
}

bool map_contains(const map *level, vt_vec2 point)
{
    return outline_contains(&level->edge, point);
}

const solid *map_solid_around(const map *level, const map_body *start)
{
    const vt_vec3 above_any_step = {0.0f, 0.0f, 60.0f};
    vt_vec3 knee = v3_add(start->position, above_any_step);
    bvh_walk walk = bvh_along(&level->solid_index, knee, knee, (vt_vec3){0});
    for (size_t i = 0; bvh_next(&walk, 1.0f, &i);) {
        const solid *near = &level->solids[i];
        vt_hit hit;
        if ((near->channels & CHANNEL_BIT(VT_CHANNEL_PAWN)) &&
            sweep_form(&near->form, &(vt_sweep){.from = knee, .to = knee}, &hit) &&
            hit.started_inside)
            return near;
    }
    return NULL;
}
