#include "camera/director/rules.h"

#include "camera/core/checks.h"
#include "math/vector.h"
#include "text/memory.h"
#include "text/text.h"

#include <vantage/shift.h>

/* s. Float frame times that add up to a delay may fall this short of it. */
static const double time_slack = 1e-6;

static bool accepts(const vt_condition *condition, float reading)
{
    unsigned side = reading < condition->number ? VT_BELOW : VT_ABOVE;
    return (condition->accepts & (reading == condition->number ? VT_EQUAL : side)) != 0;
}

static bool changes_within_frame(const vt_condition *condition)
{
    return condition->kind == VT_WHEN_DRIVER && condition->driver != VT_DRIVER_AIM &&
           condition->driver != VT_DRIVER_CROUCH;
}

/* Also sets `reads_moving`. A driver that changes within a frame is read even after another
 * condition fails, since it is measured only once it is asked for. Speed is always measured. */
static inline bool conditions_hold(vt_rule *rule, const vt_rule_reader *reader, float seconds)
{
    bool steady_hold = rule->settings.enabled;
    bool moving_hold = true;
    rule->reads_moving = false;
    for (const vt_condition *each = rule->when.items; each < rule->when.items + rule->when.count;
         each++) {
        if (!changes_within_frame(each)) {
            steady_hold =
                steady_hold && accepts(each, reader->read(reader->context, each, seconds));
        } else if (steady_hold || each->driver != VT_DRIVER_SPEED) {
            moving_hold &= accepts(each, reader->read(reader->context, each, seconds));
            rule->reads_moving = true;
        }
    }
    return steady_hold && moving_hold;
}

/* Sight is steadied only from the moment that the conditions hold, so a zone's camera is not late.
 */
static inline bool is_met(vt_rule *rule, const vt_rule_reader *reader, float seconds)
{
    bool met = conditions_hold(rule, reader, seconds);
    bool was_watching = rule->watching;
    rule->watching = met && rule->settings.needs_sight && rule->settings.mode[0];
    if (rule->watching && !was_watching)
        rule->in_sight = rule->sees =
            reader->look(reader->context, &rule->settings) == VT_SIGHT_CLEAR;
    return rule->watching ? rule->in_sight : met;
}

void vt_rules_watch(vt_rules *rules, const vt_rule_reader *reader, double clock)
{
    bool chosen_lost_sight = false;
    for (size_t i = 0; i < rules->count; i++) {
        vt_rule *rule = &rules->items[i];
        if (!rule->watching)
            continue;
        vt_sight sight = reader->look(reader->context, &rule->settings);
        bool sees = sight == VT_SIGHT_CLEAR;
        if (sees != rule->sees)
            rule->sees_at = clock;
        rule->sees = sees;
        double steady_for = clock - fmax(rule->sees_at, rules->chosen_at);
        bool is_urgent = sight == VT_SIGHT_AT_EDGE && rule->settings.sight_margin > 0.0f;
        bool counts = is_urgent || steady_for >= (double)rule->settings.sight_time - time_slack;
        if (sees == rule->in_sight || !counts)
            continue;
        rule->in_sight = sees;
        chosen_lost_sight |= rule->chosen && !sees;
    }
    /* The view then goes straight to a camera that sees the subject now. */
    for (size_t i = 0; chosen_lost_sight && i < rules->count; i++)
        rules->items[i].in_sight = rules->items[i].sees;
}

void vt_rules_set_chosen(vt_rules *rules, const vt_rule *chosen, double clock)
{
    for (size_t i = 0; i < rules->count; i++) {
        vt_rule *rule = &rules->items[i];
        if (rule->chosen != (rule == chosen))
            rules->chosen_at = clock;
        rule->chosen = rule == chosen;
    }
}

/* When a rule whose `holds` lags behind its `met` catches up. */
static double timer_end(const vt_rule *rule)
{
    return rule->met ? rule->met_at + (double)rule->settings.delay
                     : rule->began_at + (double)rule->settings.min_time;
}

void vt_rules_advance(vt_rules *rules, const vt_rule_reader *reader, double clock, float seconds)
{
    double now = clock + (double)seconds;
    for (size_t i = 0; i < rules->count; i++) {
        vt_rule *rule = &rules->items[i];
        bool met = is_met(rule, reader, seconds);
        if (met && !rule->met)
            rule->met_at = now;
        rule->met = met;
        if (met == rule->holds || timer_end(rule) > now + time_slack)
            continue;
        rule->began_at = timer_end(rule);
        rule->holds = met;
    }
}

void vt_rules_settle(vt_rules *rules, const vt_rule_reader *reader, double clock)
{
    for (size_t i = 0; i < rules->count; i++) {
        vt_rule *rule = &rules->items[i];
        rule->watching = false;
        bool met = is_met(rule, reader, 0.0f);
        if (met && !rule->holds)
            rule->began_at = clock;
        rule->met = rule->holds = met;
    }
}

/* The instant just after a reading crosses the condition's number; infinity if it does not. */
static float crossing(const vt_condition *condition, const vt_rule_reader *reader, float dt)
{
    float start = reader->read(reader->context, condition, 0.0f);
    float end = reader->read(reader->context, condition, dt);
    if (accepts(condition, start) == accepts(condition, end))
        return INFINITY;
    return dt * fminf((condition->number - start) / (end - start) + 1e-3f, 1.0f);
}

bool vt_rules_next_change(const vt_rules *rules, const vt_rule_reader *reader, double clock,
                          float dt, float *seconds)
{
    float first = INFINITY;
    for (size_t i = 0; i < rules->count; i++) {
        const vt_rule *rule = &rules->items[i];
        if (rule->met != rule->holds)
            first = glm_min(first, (float)(timer_end(rule) - clock));
        for (size_t j = 0; rule->reads_moving && j < rule->when.count; j++)
            if (changes_within_frame(&rule->when.items[j]))
                first = glm_min(first, crossing(&rule->when.items[j], reader, dt));
    }
    if (first <= dt)
        *seconds = first;
    return first <= dt;
}

bool vt_rules_are_idle(const vt_rules *rules)
{
    for (size_t i = 0; i < rules->count; i++) {
        const vt_rule *rule = &rules->items[i];
        if (rule->met != rule->holds || rule->reads_moving || rule->watching)
            return false;
    }
    return true;
}

bool vt_rule_outranks(const vt_rule *rule, const vt_rule *other)
{
    if (!other)
        return true;
    if (rule->settings.priority != other->settings.priority)
        return rule->settings.priority > other->settings.priority;
    if (rule->settings.needs_sight && other->settings.needs_sight) /* a good shot stays */
        return rule->began_at <= other->began_at;
    return rule->began_at >= other->began_at;
}

vt_status vt_rules_load(vt_rules *rules, const vt_settings *settings, const vt_allocator *allocator,
                        vt_error *error)
{
    vt_section sections[VT_MAX_RULES];
    size_t count = 0;
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != &vt_rule_table)
            continue;
        if (count == VT_MAX_RULES) {
            vt_error_set(error, "[%s]: there are more than %d rules", section.name, VT_MAX_RULES);
            return VT_FULL;
        }
        sections[count++] = section;
    }
    vt_rule *items = vt_allocate(allocator, count * sizeof *items);
    if (!items)
        return vt_out_of_memory(error);
    for (size_t i = 0; i < count; i++) {
        const char *name = strchr(sections[i].name, '.') + 1;
        for (size_t old = 0; old < rules->count; old++)
            if (vt_text_is(rules->items[old].name, name))
                items[i] = rules->items[old];
        vt_text_copy(items[i].name, sizeof items[i].name, name);
        items[i].settings = *(const vt_rule_settings *)sections[i].values;
        vt_conditions_parse(&items[i].when, items[i].settings.when,
                            NULL); /* the table checked it */
    }
    vt_free(allocator, rules->items);
    *rules = (vt_rules){count, items, rules->chosen_at};
    return VT_OK;
}

vt_status vt_rules_copy(vt_rules *to, const vt_rules *from, const vt_allocator *allocator)
{
    if (from->count > to->count) {
        vt_rule *items = vt_reallocate(allocator, to->items, from->count * sizeof *items);
        if (!items)
            return VT_OUT_OF_MEMORY;
        to->items = items;
    }
    to->count = from->count;
    to->chosen_at = from->chosen_at;
    for (size_t i = 0; i < from->count; i++)
        to->items[i] = from->items[i];
    return VT_OK;
}
