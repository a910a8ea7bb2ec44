#include "world/map_reader.h"

#include "math/vector.h"
#include "text/file.h"
#include "text/hash.h"
#include "world/convex.h"
#include "world/outline.h"

#include <stdlib.h>
#include <string.h>

static bool build_indexes(const map_reader *reader)
{
    map *level = reader->level;
    if (!bvh_reserve(&level->ground_index, level->ground.triangle_count) ||
        !bvh_reserve(&level->solid_index, level->solid_count))
        return map_out_of_memory(reader);
    for (size_t i = 0; i < level->ground.triangle_count; i++) {
        const vt_vec3 *corners = level->ground.mesh[i].corners;
        vt_bounds *bounds = &level->ground_index.items[i].bounds;
        *bounds = (vt_bounds){corners[0], corners[0]};
        for (size_t corner = 1; corner < 3; corner++)
            *bounds = bounds_union(*bounds, (vt_bounds){corners[corner], corners[corner]});
    }
    bvh_build(&level->ground_index, level->ground.triangle_count);
    index_solids(&level->solid_index, level->solids, level->solid_count);
    return true;
}

map *map_parse(const void *bytes, size_t size, const char *name, map_file_reader *reader,
               void *context, vt_error *error)
{
    map *level = calloc(1, sizeof *level);
    if (!level) {
        vt_error_set(error, "%s: out of memory", name);
        return NULL;
    }
    map_reader work = {level, name, reader, context, error};
    level->document = vt_preset_parse(bytes, size, name, error);
    level->text = level->document ? vt_text_decode(bytes, size, name, error) : NULL;
    bool good = level->text && map_check_sections(&work) && map_read_ground(&work) &&
                map_read_objects(&work) && map_read_markers(&work) && build_indexes(&work);
    name_index_free(&work.names);
    if (!good) {
        map_destroy(level);
        return NULL;
    }
    level->hash = hash_bytes(hash_bytes(HASH_START, level->text, strlen(level->text)),
                             level->heightmap.bytes, level->heightmap.size);
    return level;
}

bool map_bytes_copy(map_bytes *file, const void *bytes, size_t size, vt_error *error)
{
    *file = (map_bytes){malloc(size), size};
    if (!file->bytes)
        return vt_fail(error, "out of memory");
    memcpy(file->bytes, bytes, size);
    return true;
}

/* `context` points to the map's path. */
static bool read_beside(void *context, const char *name, map_bytes *file, vt_error *error)
{
    char *path = vt_path_beside(*(const char **)context, name);
    if (!path)
        return vt_fail(error, "out of memory");
    file->bytes = vt_file_read(path, MAP_MAX_IMAGE_BYTES, &file->size, error);
    free(path);
    return file->bytes != NULL;
}

map *map_load(const char *path, vt_error *error)
{
    vt_buffer bytes = {0};
    bool read = vt_file_read_start(&bytes, path, VT_MAX_PRESET_BYTES + 1, error);
    map *level = read ? map_parse(bytes.text, bytes.length, path, read_beside, &path, error) : NULL;
    vt_buffer_free(&bytes);
    return level;
}

void map_destroy(map *level)
{
    if (!level)
        return;
    for (size_t i = 0; i < level->road_count; i++)
        free(level->roads[i].points);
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

bool map_owns_section(const char *section)
{
    return map_table_for(section) != NULL;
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
