#include "audit/findings.h"

#include "math/vector.h"

#include <stdlib.h>

#define SAME_PLACE 600.0f  /* cm along the ground */
#define SAME_STOREY 250.0f /* cm */
#define LARGE_LEAP 100.0f  /* cm; it doubles a pop's severity */
#define LONG_SPELL 3.0f    /* s; a longer one is no worse, since the bot chose to stay */

const fault_kind fault_kinds[FAULT_KIND_COUNT] = {
    {VT_FEEL_INSIDE, "The eye is inside a solid", 10, 1},
    {VT_FEEL_POPS, "The eye pops", 4, 1},
    {VT_FEEL_FLICKER, "The rig flickers", 4, 1},
    {VT_FEEL_HIDDEN, "The subject is hidden", 3, BOT_FPS / 4},
    {VT_FEEL_OFF_SCREEN, "The subject is lost", 3, BOT_FPS / 4},
    {VT_FEEL_CROWDED, "The subject is crowded", 1, BOT_FPS / 2},
};

float fault_severity(const fault *spell)
{
    const fault_kind *kind = &fault_kinds[spell->kind];
    float extent = kind->figure == VT_FEEL_POPS
                       ? spell->leap / LARGE_LEAP
                       : fminf((float)spell->frame_count / BOT_FPS, LONG_SPELL);
    return kind->weight * (1 + extent);
}

static void join(finding *into, const finding *other)
{
    into->score += other->score;
    for (size_t kind = 0; kind < FAULT_KIND_COUNT; kind++)
        into->counts[kind] += other->counts[kind];
    if (fault_severity(&other->worst) > fault_severity(&into->worst)) {
        into->worst = other->worst;
        into->choices = other->choices;
    }
}

static bool append(finding_list *list, const finding *added)
{
    finding *items = vt_grow(list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    list->items = items;
    items[list->count++] = *added;
    return true;
}

bool findings_add(finding_list *by_area, const fault *spell, const bot_choices *choices)
{
    finding single = {area_key(spell->feet), (double)fault_severity(spell), .worst = *spell,
                      .choices = *choices};
    single.counts[spell->kind] = 1;
    for (size_t i = 0; i < by_area->count; i++) {
        if (by_area->items[i].area == single.area) {
            join(&by_area->items[i], &single);
            return true;
        }
    }
    return append(by_area, &single);
}

static int descending(double a, double b, const finding *one, const finding *other)
{
    if (a != b)
        return a > b ? -1 : 1;
    return (one->area > other->area) - (one->area < other->area);
}

static int by_worst_fault(const void *one, const void *other)
{
    const finding *a = one;
    const finding *b = other;
    return descending((double)fault_severity(&a->worst), (double)fault_severity(&b->worst), a, b);
}

static int by_score(const void *one, const void *other)
{
    const finding *a = one;
    const finding *b = other;
    return descending(a->score, b->score, a, b);
}

static bool is_same_place(vt_vec3 a, vt_vec3 b)
{
    return v2_distance(v3_planar(a), v3_planar(b)) < SAME_PLACE && fabsf(a.z - b.z) < SAME_STOREY;
}

bool findings_rank(const finding_list *by_area, finding_list *ranked)
{
    for (size_t i = 0; i < by_area->count; i++)
        if (!append(ranked, &by_area->items[i]))
            return false;
    if (ranked->count == 0)
        return true;
    /* The worst faults go first, so that each is the middle of its place and stays so. */
    finding *items = ranked->items;
    qsort(items, ranked->count, sizeof *items, by_worst_fault);
    size_t kept = 0;
    for (size_t i = 0; i < ranked->count; i++) {
        size_t near = 0;
        while (near < kept && !is_same_place(items[near].worst.feet, items[i].worst.feet))
            near++;
        if (near < kept)
            join(&items[near], &items[i]);
        else
            items[kept++] = items[i];
    }
    ranked->count = kept;
    qsort(items, kept, sizeof *items, by_score);
    return true;
}

void findings_free(finding_list *list)
{
    free(list->items);
    *list = (finding_list){0};
}

void finding_describe(const finding *place, vt_buffer *out)
{
    vt_vec3 at = place->worst.feet;
    vt_buffer_printf(out, "%s at %ld %ld %ld", fault_kinds[place->worst.kind].title, lroundf(at.x),
                     lroundf(at.y), lroundf(at.z));
    const char *joint = ":";
    for (size_t kind = 0; kind < FAULT_KIND_COUNT; kind++) {
        if (place->counts[kind] == 0)
            continue;
        vt_buffer_printf(out, "%s %s %zu", joint, vt_feel_figure_name(fault_kinds[kind].figure),
                         place->counts[kind]);
        joint = ",";
    }
}
