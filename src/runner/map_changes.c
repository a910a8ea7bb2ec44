#include "runner/map_changes.h"

#include "runner/tuning.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_LISTED_CHANGES = 50
};

/* A map's own headers and keys, in order of name. Each section has one header, before its keys. */
typedef struct entry_list {
    vt_preset_entry *items;
    size_t count;
} entry_list;

typedef struct change_list {
    vt_buffer *lines;
    size_t count;
} change_list;

static bool is_body_section(const char *section)
{
    return strncmp(section, "body.", strlen("body.")) == 0;
}

static int compare_names(const vt_preset_entry *a, const vt_preset_entry *b)
{
    int order = strcmp(a->section, b->section);
    return order ? order : strcmp(a->key ? a->key : "", b->key ? b->key : "");
}

static int compare_entries(const void *first, const void *second)
{
    const vt_preset_entry *a = first;
    const vt_preset_entry *b = second;
    int order = compare_names(a, b);
    return order ? order : a->line - b->line;
}

/* Of several lines that set one key, it keeps the last. `items` is NULL when out of memory. */
static entry_list list_entries(const map *level)
{
    size_t lines = vt_preset_count(level->document);
    entry_list list = {calloc(2 * lines + 1, sizeof *list.items)};
    size_t count = 0;
    for (size_t i = 0; list.items && i < lines; i++) {
        vt_preset_entry entry = vt_preset_at(level->document, i);
        if (!(entry.key || entry.is_header) || !map_owns_section(entry.section))
            continue;
        list.items[count++] = (vt_preset_entry){entry.section};
        list.items[count++] = entry;
    }
    if (count > 0)
        qsort(list.items, count, sizeof *list.items, compare_entries);
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || compare_names(&list.items[i], &list.items[i + 1]) != 0)
            list.items[list.count++] = list.items[i];
    return list;
}

/* Either entry may be NULL, for one that its map lacks. */
static void add_change(change_list *list, const vt_preset_entry *old, const vt_preset_entry *new)
{
    const vt_preset_entry *either = old ? old : new;
    if (list->count++ >= MAX_LISTED_CHANGES)
        return;
    vt_buffer_add(list->lines, either->section);
    if (!either->key) {
        vt_buffer_add(list->lines, old ? ": removed\n" : ": added\n");
        return;
    }
    vt_buffer_add(list->lines, ".");
    tuning_list_change(list->lines, either->key, old ? old->value : "", new ? new->value : "");
}

static void compare_lists(entry_list before, entry_list after, change_list *level,
                          change_list *bodies)
{
    const char *whole = ""; /* a section that was added or removed, so its keys go unlisted */
    for (size_t i = 0, j = 0; i < before.count || j < after.count;) {
        int order = i == before.count ? 1 : -1;
        if (i < before.count && j < after.count)
            order = compare_names(&before.items[i], &after.items[j]);
        const vt_preset_entry *old = order <= 0 ? &before.items[i++] : NULL;
        const vt_preset_entry *new = order >= 0 ? &after.items[j++] : NULL;
        const vt_preset_entry *either = old ? old : new;
        bool same = old && new && (!old->key || strcmp(old->value, new->value) == 0);
        if (same || strcmp(either->section, whole) == 0)
            continue;
        if (!either->key)
            whole = either->section;
        add_change(is_body_section(either->section) ? bodies : level, old, new);
    }
}

bool map_list_changes(const map *before, const map *after, vt_buffer *level, vt_buffer *bodies)
{
    const map_bytes *old = &before->heightmap;
    const map_bytes *new = &after->heightmap;
    if (old->bytes && new->bytes &&
        (old->size != new->size || memcmp(old->bytes, new->bytes, old->size) != 0))
        vt_buffer_printf(level, "the heightmap %s\n", after->heightmap_name);
    for (size_t i = 0; i < before->mesh_file_count; i++)
        for (size_t j = 0; j < after->mesh_file_count; j++)
            if (before->mesh_files[i].hash != after->mesh_files[j].hash &&
                strcmp(before->mesh_files[i].name, after->mesh_files[j].name) == 0)
                vt_buffer_printf(level, "the mesh %s\n", after->mesh_files[j].name);

    entry_list first = list_entries(before);
    entry_list second = list_entries(after);
    change_list lists[] = {{level}, {bodies}};
    bool ok = first.items && second.items;
    if (ok)
        compare_lists(first, second, &lists[0], &lists[1]);
    for (size_t i = 0; i < VT_COUNT_OF(lists); i++)
        if (lists[i].count > MAX_LISTED_CHANGES)
            vt_buffer_printf(lists[i].lines, "and %zu more\n", lists[i].count - MAX_LISTED_CHANGES);
    free(first.items);
    free(second.items);
    return ok && !level->failed && !bodies->failed;
}

void map_add_text_with_bodies(const map *level, const map *other, vt_buffer *text)
{
    vt_span rest = vt_span_of(level->text);
    vt_span line;
    for (size_t i = 0; vt_next_line(&rest, &line); i++)
        if (!is_body_section(vt_preset_at(level->document, i).section))
            vt_buffer_printf(text, "%.*s\n", (int)line.length, line.start);

    const char *section = "";
    for (size_t i = 0; i < vt_preset_count(other->document); i++) {
        vt_preset_entry entry = vt_preset_at(other->document, i);
        if (!is_body_section(entry.section))
            continue;
        if (strcmp(entry.section, section) != 0)
            vt_buffer_printf(text, "[%s]\n", entry.section);
        section = entry.section;
        if (entry.key) {
            vt_buffer_printf(text, "%s = ", entry.key);
            vt_buffer_add_value(text, entry.value);
            vt_buffer_add(text, "\n");
        }
    }
}
