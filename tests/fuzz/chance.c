#include "fuzz/chance.h"

#include "game/report.h"
#include "input/grammar.h"
#include "support/support.h"
#include "text/number.h"

#include <math.h>
#include <string.h>

/* For things that play makes: few, so that later commands find them again. */
static const char *const spare_names[] = {"car", "hero", "alpha", "beta", "two words", "=sum"};
static const char *const section_names[] = {"alpha", "beta", "aim", "chase", "meadow", "tour"};

size_t chance_index(uint64_t *seed, size_t count)
{
    return (size_t)random_between(seed, 0, (float)count) % count;
}

unsigned chance_between(uint64_t *seed, unsigned first, unsigned last)
{
    return first + (unsigned)chance_index(seed, last - first + 1);
}

bool chance_one_in(uint64_t *seed, size_t count)
{
    return chance_index(seed, count) == 0;
}

#define ANY_OF(seed, array) (array)[chance_index(seed, VT_COUNT_OF(array))]

static const char *any_listed(uint64_t *seed, const char *const *names)
{
    size_t count = 1;
    while (names[count])
        count++;
    return names[chance_index(seed, count)];
}

/* The name of one of the table's sections, in full; NULL if it has none. */
static const char *any_section(uint64_t *seed, const vt_settings *settings, const vt_table *table)
{
    const char *chosen = NULL;
    size_t seen = 0;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table == table && chance_one_in(seed, ++seen))
            chosen = section.name;
    }
    return chosen;
}

/* What a section under "PREFIX.*" is called. */
static const char *any_name_under(uint64_t *seed, const game *sim, const char *example)
{
    const vt_settings *settings = game_player(sim, 0).settings;
    const char *section = any_section(seed, settings, vt_settings_table_for(settings, example));
    return section ? strchr(section, '.') + 1 : "topdown";
}

static const char *any_name(uint64_t *seed, command_kind kind, const game *sim)
{
    const world *place = game_get_report(sim).world;
    const map *level = world_map(place);
    size_t count = 0;
    const body *bodies = world_bodies(place, &count);
    switch (kind) {
    case COMMAND_RIG:
        return any_name_under(seed, sim, "rig.a");
    case COMMAND_RAIL:
        return any_name_under(seed, sim, "rail.a");
    case COMMAND_SEQUENCE:
        return any_name_under(seed, sim, "sequence.a");
    case COMMAND_CAMERA:
        return any_name_under(seed, sim, "topdown.a");
    case COMMAND_SIGN:
        return level->signs[chance_index(seed, level->sign_count)].name;
    case COMMAND_BOOKMARK:
    case COMMAND_DRIVER:
    case COMMAND_SHIFT_PUSH:
    case COMMAND_SHIFT_CLEAR:
        return ANY_OF(seed, section_names);
    default:
        return count == 0 || chance_one_in(seed, 2) ? ANY_OF(seed, spare_names)
                                                    : bodies[chance_index(seed, count)].name;
    }
}

/* Mostly of a size that play gives; now and then tiny, or as large as the command allows. */
static float any_number(uint64_t *seed, const slot *number)
{
    static const float usual[] = {1, 4, 90, 700, 700, 4000};
    static const float rare[] = {0, 1, -1, 1e-30f, 0.001f, 90, -90, 180, 3600, 65535, 1e7f, -1e7f};
    for (;;) {
        float reach = ANY_OF(seed, usual);
        float value =
            chance_one_in(seed, 16) ? ANY_OF(seed, rare) : random_between(seed, -reach, reach);
        if (slot_check_number(number, value, NULL))
            return value;
        if (slot_check_number(number, roundf(value), NULL))
            return roundf(value);
    }
}

static void add_number(vt_buffer *line, float value)
{
    vt_buffer_printf(line, " %s", vt_format_float(value).text);
}

static vt_span any_alternative(uint64_t *seed, const slot *choice)
{
    size_t count = 1;
    while (slot_alternative(choice, (int)count).length > 0)
        count++;
    return slot_alternative(choice, (int)chance_index(seed, count));
}

static const char *any_key(uint64_t *seed)
{
    static const char *const common[] = {"W", "A", "S", "D", "Q", "E", "Space", "LeftShift"};
    const char *name = chance_one_in(seed, 2) ? ANY_OF(seed, common) : NULL;
    while (!name)
        name = input_name(1 + (int)chance_index(seed, KEY_COUNT - 1));
    return name;
}

static void add_slot(uint64_t *seed, const slot *next, const char *name, vt_buffer *line)
{
    vt_buffer_add(line, " ");
    switch (next->kind) {
    case SLOT_WORD:
    case SLOT_SWITCH:
    case SLOT_CHOICE:
        vt_buffer_add_span(line, any_alternative(seed, next));
        break;
    case SLOT_NAME:
    case SLOT_TEXT:
        vt_buffer_add_word(line, name);
        break;
    case SLOT_KEY:
        vt_buffer_add_word(line, any_key(seed));
        break;
    case SLOT_PAD_BUTTON:
        vt_buffer_add(line, any_listed(seed, pad_button_names));
        break;
    case SLOT_FLAGS:
        vt_buffer_add(line, any_listed(seed, slot_flag_names(next)));
        break;
    case SLOT_NUMBER:
        add_number(line, any_number(seed, next));
        break;
    case SLOT_NUMBERS:
        for (size_t left = 1 + chance_index(seed, COMMAND_MAX_NUMBERS); left > 0; left--)
            add_number(line, chance_one_in(seed, 2) ? 0 : any_number(seed, next));
        break;
    }
}

void chance_command(uint64_t *seed, command_kind kind, const game *sim, vt_buffer *line)
{
    if (kind == COMMAND_CROWD) { /* thousands would only make the run slow */
        vt_buffer_printf(line, "crowd %zu", chance_index(seed, 4));
        return;
    }
    const char *name = any_name(seed, kind, sim);
    vt_span usage = vt_span_of(command_usage(kind));
    for (slot next; slot_next(&usage, &next) && !(next.optional && chance_one_in(seed, 3));)
        add_slot(seed, &next, name, line);
}

static float any_in_range(uint64_t *seed, const vt_setting *row)
{
    bool has_slider = row->slider_min != row->slider_max;
    switch (chance_index(seed, 8)) {
    case 0:
        return row->min;
    case 1:
        return row->max;
    case 2: /* zero, or nearly, is where divisions go wrong */
        return fminf(fmaxf(chance_one_in(seed, 2) ? 0 : 1e-30f, row->min), row->max);
    case 3:
        return random_between(seed, row->min, row->max);
    default:
        return has_slider ? random_between(seed, row->slider_min, row->slider_max)
                          : random_between(seed, row->min, row->max);
    }
}

static void add_numbers(uint64_t *seed, const vt_setting *row, size_t count, vt_buffer *line)
{
    for (size_t i = 0; i < count; i++)
        add_number(line, any_in_range(seed, row));
}

/* A text with rules of its own, such as a binding, borrows the default of another such row. */
static const char *any_text(uint64_t *seed, const vt_table *table, const vt_setting *row)
{
    const vt_setting *other = &table->rows[chance_index(seed, table->row_count)];
    if (!row->accepts)
        return ANY_OF(seed, section_names);
    return other->accepts == row->accepts ? other->default_text : row->default_text;
}

static void add_value(uint64_t *seed, const vt_table *table, const vt_setting *row, vt_buffer *line)
{
    switch (row->type) {
    case VT_SETTING_FLAG:
        vt_buffer_add(line, chance_one_in(seed, 2) ? "on" : "off");
        break;
    case VT_SETTING_INTEGER:
        vt_buffer_printf(line, "%d", (int)any_in_range(seed, row));
        break;
    case VT_SETTING_NUMBER:
        if (row->optional && chance_one_in(seed, 4))
            vt_buffer_add(line, "auto");
        else
            add_numbers(seed, row, 1, line);
        break;
    case VT_SETTING_CHOICE:
        vt_buffer_add(line, any_listed(seed, row->choices));
        break;
    case VT_SETTING_VEC2:
    case VT_SETTING_VEC3:
        add_numbers(seed, row, row->size / sizeof(float), line);
        break;
    case VT_SETTING_POINTS2:
    case VT_SETTING_POINTS3:
        add_numbers(seed, row,
                    (1 + chance_index(seed, 5)) * (row->type == VT_SETTING_POINTS2 ? 2 : 3), line);
        break;
    case VT_SETTING_TEXT:
        vt_buffer_add_value(line, any_text(seed, table, row));
        break;
    }
}

static void add_new_section(uint64_t *seed, const vt_table *table, vt_buffer *line)
{
    for (const char *at = table->section; *at; at++)
        vt_buffer_add_span(line,
                           *at == '*' ? vt_span_of(ANY_OF(seed, section_names)) : (vt_span){at, 1});
}

void chance_setting(uint64_t *seed, const vt_settings *settings, const vt_table *table,
                    const vt_setting *row, vt_buffer *line)
{
    const char *section = any_section(seed, settings, table);
    vt_buffer_add(line, "set ");
    if (section && !chance_one_in(seed, 8))
        vt_buffer_add(line, section);
    else
        add_new_section(seed, table, line);
    vt_buffer_printf(line, ".%s ", row->key);
    add_value(seed, table, row, line);
}
