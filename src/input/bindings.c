#include "input/binding_tables.h"

#include <math.h>
#include <string.h>

typedef struct binding_list {
    size_t count;
    binding items[MAX_ACTION_BINDINGS];
} binding_list;

/* [-][MODIFIER+]INPUT, where the input itself may be "-" or end in "+". */
static bool parse_binding(vt_span word, binding *parsed, vt_error *error)
{
    int input = INPUT_NONE;
    int held = INPUT_NONE;
    bool negative = word.length > 1 && word.start[0] == '-';
    if (negative)
        word = (vt_span){word.start + 1, word.length - 1};
    const char *plus = memchr(word.start, '+', word.length - 1);
    if (plus) {
        vt_span modifier = {word.start, (size_t)(plus - word.start)};
        if (!input_parse(modifier, &held, error))
            return false;
        if (input_is_motion(held))
            return vt_fail(error, "%.*s cannot be held, so it is no modifier",
                           VT_SPAN_ARG(modifier));
        word = (vt_span){plus + 1, word.length - modifier.length - 1};
    }
    bool known = input_parse(word, &input, error);
    *parsed = (binding){.input = (int16_t)input, .modifier = (int16_t)held, .negative = negative};
    return known;
}

static bool parse_list(const char *text, binding_list *list, vt_error *error)
{
    vt_span rest = vt_span_of(text);
    list->count = 0;
    for (vt_span word; vt_next_word(&rest, &word); list->count++) {
        if (list->count == MAX_ACTION_BINDINGS)
            return vt_fail(error, "an action takes at most %d inputs", MAX_ACTION_BINDINGS);
        if (!parse_binding(word, &list->items[list->count], error))
            return false;
    }
    return true;
}

bool bindings_accept(const char *text, vt_error *error)
{
    binding_list list;
    return parse_list(text, &list, error);
}

vt_status bindings_register(vt_settings *settings)
{
    vt_status status = VT_OK;
    for (size_t i = 0; i < CONTEXT_COUNT && status == VT_OK; i++)
        status = vt_settings_register(settings, &binding_tables[i]);
    return status;
}

void bindings_gather(binding_set *set, const vt_settings *settings)
{
    set->count = 0;
    for (binding_context context = 0; context < CONTEXT_COUNT; context++) {
        const vt_table *table = &binding_tables[context];
        const context_settings *values = vt_settings_values(settings, table->section);
        set->priorities[context] = values->priority;
        for (size_t row = 1; row < table->row_count; row++) {
            action which = action_of_row(&table->rows[row]);
            binding_list list;
            parse_list(values->inputs[which], &list, NULL);
            for (size_t i = 0; i < list.count && set->count < MAX_BINDINGS; i++) {
                list.items[i].context = (uint8_t)context;
                list.items[i].action = (uint8_t)which;
                set->items[set->count++] = list.items[i];
            }
        }
    }
}

const char *bindings_label(binding_context context, action which)
{
    const vt_table *table = &binding_tables[context];
    for (size_t row = 1; row < table->row_count; row++)
        if (action_of_row(&table->rows[row]) == which)
            return table->rows[row].label;
    return NULL;
}

static bool is_offered(const binding *candidate, unsigned contexts, const devices *held)
{
    return (contexts & CONTEXT_BIT(candidate->context)) &&
           (candidate->modifier == INPUT_NONE || devices_level(held, candidate->modifier) != 0);
}

/* Priority first, and then a modifier. */
static int rank_of(const binding_set *set, const binding *candidate)
{
    return 2 * set->priorities[candidate->context] + (candidate->modifier != INPUT_NONE);
}

static bool wins(const binding_set *set, const binding *candidate, unsigned contexts,
                 const devices *held)
{
    if (!is_offered(candidate, contexts, held))
        return false;
    for (const binding *rival = set->items; rival < set->items + set->count; rival++)
        if (rival->input == candidate->input && is_offered(rival, contexts, held) &&
            rank_of(set, rival) > rank_of(set, candidate))
            return false;
    return true;
}

action_values bindings_fire(const binding_set *set, unsigned contexts, const devices *held,
                            input_change change)
{
    action_values values = {{0}};
    for (const binding *each = set->items; each < set->items + set->count; each++)
        if (each->input == change.input && wins(set, each, contexts, held))
            values.of[each->action] += each->negative ? -change.amount : change.amount;
    return values;
}

action_values bindings_levels(const binding_set *set, unsigned contexts, const devices *held)
{
    action_values values = {{0}};
    for (const binding *each = set->items; each < set->items + set->count; each++) {
        float level = devices_level(held, each->input);
        if (level != 0 && wins(set, each, contexts, held))
            values.of[each->action] += each->negative ? -level : level;
    }
    for (size_t i = 0; i < ACTION_COUNT; i++)
        values.of[i] = fmaxf(-1, fminf(values.of[i], 1));
    return values;
}
