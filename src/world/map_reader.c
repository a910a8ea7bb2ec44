#include "world/map_reader.h"

#include "math/vector.h"
#include "world/outline.h"

#include <string.h>

enum {
    MAX_SECTION_NAME = VT_NAME_SIZE - 5 /* leaves room for a copy's "_128" and the terminator */
};

static vt_preset_entry entry_at(const map_reader *reader, size_t index)
{
    return vt_preset_at(reader->level->document, index);
}

static vt_span kind_of(const char *title)
{
    return (vt_span){title, strcspn(title, ".")};
}

const vt_table *map_table_for(const char *title)
{
    static const vt_table *const tables[] = {&map_table,   &plateau_table, &mesh_table,
                                             &solid_table, &wall_table,    &body_table,
                                             &sign_table,  &road_table,    &route_table};
    vt_span kind = kind_of(title);
    for (size_t i = 0; i < VT_COUNT_OF(tables); i++)
        if (strncmp(tables[i]->section, title, kind.length) == 0 &&
            kind_of(tables[i]->section).length == kind.length)
            return tables[i];
    return NULL;
}

bool map_has_key(const map_reader *reader, const map_part *part, const char *key)
{
    for (size_t i = part->first; i < part->end; i++)
        if (entry_at(reader, i).key && strcmp(entry_at(reader, i).key, key) == 0)
            return true;
    return false;
}

/* Release 1.0 left [mesh.*] to its users, so one that does not name a file is still theirs. */
static bool is_users_own(const map_reader *reader, const map_part *part)
{
    return reader->source->skips_mesh_sections || !part->name[0] || strchr(part->name, '.') ||
           !map_has_key(reader, part, "file");
}

static bool next_of_any_kind(const map_reader *reader, map_part *part)
{
    size_t count = vt_preset_count(reader->level->document);
    size_t first = part->end;
    while (first < count && !entry_at(reader, first).is_header && !entry_at(reader, first).key)
        first++;
    if (first == count)
        return false;
    const char *title = entry_at(reader, first).section;
    size_t end = first + 1;
    for (; end < count; end++) {
        vt_preset_entry entry = entry_at(reader, end);
        if (entry.is_header || (entry.key && strcmp(entry.section, title) != 0))
            break;
    }
    const char *dot = strchr(title, '.');
    *part = (map_part){map_table_for(title), title, dot ? dot + 1 : "", first, end};
    if (part->table == &mesh_table && is_users_own(reader, part))
        part->table = NULL;
    return true;
}

bool map_next_section(const map_reader *reader, const vt_table *table, map_part *part)
{
    while (next_of_any_kind(reader, part))
        if (part->table == table)
            return true;
    return false;
}

static void locate_key(const map_reader *reader, const map_part *part, const char *key,
                       vt_error *error)
{
    if (reader->source->is_generated)
        return;
    int line = entry_at(reader, part->first).line;
    for (size_t i = part->first; key && i < part->end; i++) {
        vt_preset_entry entry = entry_at(reader, i);
        if (entry.key && strcmp(entry.key, key) == 0)
            line = entry.line;
    }
    if (key)
        vt_error_prepend(error, "%s.%s: ", part->title, key);
    vt_error_locate(error, reader->source->name, line);
}

void map_locate_key(const map_reader *reader, const map_part *part, const char *key)
{
    locate_key(reader, part, key, reader->error);
}

void map_warn(const map_reader *reader, const map_part *part, const char *key, vt_error *warning)
{
    locate_key(reader, part, key, warning);
    vt_buffer_printf(&reader->level->warnings, "%s\n", warning->message);
}

bool map_out_of_memory(const map_reader *reader)
{
    vt_error_set(reader->error, "out of memory");
    return vt_fail_at(reader->error, reader->source->name, 0);
}

static bool check_name(const map_reader *reader, const map_part *part)
{
    if (part->table == &map_table)
        return !part->name[0] || map_refuse_key(reader, part, NULL, "[map] takes no name");
    if (!part->name[0] || strchr(part->name, '.'))
        return map_refuse_key(reader, part, NULL, "this section takes one name, as in [%.*s.NAME]",
                              VT_SPAN_ARG(kind_of(part->title)));
    return strlen(part->name) <= MAX_SECTION_NAME ||
           map_refuse_key(reader, part, NULL, "a name is at most %d bytes long", MAX_SECTION_NAME);
}

/* In the index of titles, an id is one more than the header's place in the document. */
static const char *title_of(const void *reader, vt_id id)
{
    return entry_at(reader, id - 1).section;
}

bool map_check_sections(const map_reader *reader)
{
    name_index titles = {0};
    bool good = true;
    for (map_part part = {0}; good && next_of_any_kind(reader, &part);) {
        if (!part.table && map_table_for(part.title) && !reader->source->skips_mesh_sections) {
            vt_error warning;
            vt_error_set(&warning, "[%s] is ignored; a mesh is [mesh.NAME], with a file",
                         part.title);
            map_warn(reader, &part, NULL, &warning);
        }
        if (!part.table)
            continue;
        vt_id earlier = name_index_find(&titles, part.title, title_of, reader);
        if (earlier != VT_NO_ID)
            good = map_refuse_key(reader, &part, NULL, "[%s] is already on line %d", part.title,
                                  entry_at(reader, earlier - 1).line);
        else
            good = check_name(reader, &part) &&
                   (name_index_add(&titles, part.title, (vt_id)part.first + 1) ||
                    map_out_of_memory(reader));
    }
    name_index_free(&titles);
    return good;
}

static bool read_entry(const vt_table *table, vt_preset_entry entry, void *values, vt_error *error)
{
    const vt_setting *row = vt_table_find(table, entry.key);
    if (row && vt_setting_parse(row, entry.value, values, error) == VT_OK)
        return true;
    if (row) {
        vt_error_prepend(error, "%s.", entry.section);
        return false;
    }
    vt_suggestion suggestion = {.wrong = entry.key};
    for (size_t i = 0; i < table->row_count; i++)
        vt_suggestion_offer(&suggestion, table->rows[i].key);
    vt_error_set(error, "[%s] has no key '%s'", entry.section, entry.key);
    vt_suggestion_append(&suggestion, error);
    for (size_t i = 0; !suggestion.best[0] && i < table->row_count; i++)
        vt_error_append(error, "%s%s", i == 0 ? "; it takes " : ", ", table->rows[i].key);
    return false;
}

bool map_read_section(const map_reader *reader, const map_part *part, void *values)
{
    vt_table_defaults(part->table, NULL, values);
    for (size_t i = part->first; i < part->end; i++) {
        vt_preset_entry entry = entry_at(reader, i);
        vt_error fault;
        if (!entry.key || read_entry(part->table, entry, values, &fault))
            continue;
        if (!part->table->yields || vt_table_find(part->table, entry.key)) {
            vt_error_set(reader->error, "%s", fault.message);
            return vt_fail_at(reader->error, reader->source->name, entry.line);
        }
        vt_error_locate(&fault, reader->source->name, entry.line);
        vt_buffer_printf(&reader->level->warnings, "%s\n", fault.message);
    }
    return true;
}

bool map_read_each(map_reader *reader, const vt_table *table,
                   bool (*read)(map_reader *, const map_part *))
{
    for (map_part part = {0}; map_next_section(reader, table, &part);)
        if (!read(reader, &part))
            return false;
    return true;
}

bool map_check_line(const map_reader *reader, const map_part *part, const map_points *line,
                    bool closed)
{
    int least = closed ? 3 : 2;
    if (line->count < least)
        return map_refuse_key(reader, part, "points", "it takes at least %d points", least);
    for (int i = 0; i < line->count - (closed ? 0 : 1); i++)
        if (v2_distance(line->items[i], outline_next(line, i)) < 1.0f)
            return map_refuse_key(reader, part, "points", "point %d is the same as the next",
                                  i + 1);
    return true;
}
