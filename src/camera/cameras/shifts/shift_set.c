#include "camera/cameras/shifts/shift_set.h"

#include "camera/core/checks.h"
#include "text/text.h"

#include <float.h>
#include <string.h>

bool vt_shifts_gather(vt_named_shift shifts[VT_MAX_SHIFTS], size_t *count,
                      const vt_settings *settings, const vt_table *table, const char *owner)
{
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (section.table != table || !vt_is_within_section(section.name, owner))
            continue;
        const char *name = strrchr(section.name, '.') + 1;
        size_t index = 0;
        while (index < *count && strcmp(shifts[index].name, name) != 0)
            index++;
        if (index < *count)
            continue;
        if (index == VT_MAX_SHIFTS)
            return false;
        vt_text_copy(shifts[index].name, sizeof shifts[index].name, name);
        shifts[index].settings = *(const vt_shift_settings *)section.values;
        ++*count;
    }
    return true;
}

/* The motion that a shift takes over from the running one of its name, if there is one. */
static vt_pacing kept_pacing(const vt_shift_set *set, const vt_named_shift *was,
                             const vt_named_shift *shift)
{
    for (const vt_live_shift *live = set->live; live < set->live + set->count; live++)
        if (strcmp(was[live->index].name, shift->name) == 0)
            return vt_pacing_after_edit(live->pacing, &was[live->index].settings, &shift->settings);
    return vt_pacing_of(&shift->settings);
}

/* A shift that takes its time needs a reading that holds through the frame. */
static bool is_basic(const vt_shift_settings *shift, const vt_pacing_law *law)
{
    unsigned drivers = VT_DRIVER_BIT(VT_DRIVER_CROUCH) | VT_DRIVER_BIT(VT_DRIVER_AIM) |
                       VT_DRIVER_BIT(VT_DRIVER_GAMEPLAY);
    if (!law->is_paced)
        drivers |=
            VT_LOOK_DRIVERS | VT_DRIVER_BIT(VT_DRIVER_LOOK_AWAY) | VT_DRIVER_BIT(VT_DRIVER_SPEED);
    return (drivers & VT_DRIVER_BIT(shift->driver)) && !law->moves_view && shift->slack == 0.0f;
}

/* In a double step the correction takes the spot and the dead zone to move evenly. They do not if a
 * shift changes sides or follows a sweep at once, or has slack that follows a moving reading. */
static bool takes_double_steps(const vt_shift_settings *shift, const vt_pacing_law *law)
{
    unsigned driver = VT_DRIVER_BIT(shift->driver);
    bool changes_sides = shift->driver == VT_DRIVER_TURNING || shift->driver == VT_DRIVER_LOOK_AWAY;
    if (changes_sides && !(law->is_paced && shift->ease_direction))
        return false;
    if ((driver & VT_SWEPT_DRIVERS) && !law->is_paced)
        return false;
    /* Look-away is only interpolated half-way, and a pursuit round a corner magnifies that error.
     */
    if (shift->driver == VT_DRIVER_LOOK_AWAY && shift->amount.x != 0.0f && shift->amount.y != 0.0f)
        return false;
    return shift->slack == 0.0f || (driver & VT_HELD_DRIVERS);
}

void vt_shift_set_configure(vt_shift_set *set, const vt_named_shift *was,
                            const vt_named_shift *shifts, size_t count)
{
    vt_shift_set fresh = {.is_basic = true,
                          .takes_double_steps = true,
                          .is_fresh = set->is_fresh,
                          .travel = set->travel};
    for (size_t i = 0; i < count; i++) {
        const vt_shift_settings *shift = &shifts[i].settings;
        if (!vt_shift_can_act(shift))
            continue;
        vt_pacing pacing = kept_pacing(set, was, &shifts[i]);
        unsigned driver = VT_DRIVER_BIT(shift->driver);
        fresh.live[fresh.count++] =
            (vt_live_shift){i, shift->driver, .idle_at = FLT_MAX, .pacing = pacing};
        fresh.watched |= driver;
        fresh.moves_view |= pacing.law.moves_view;
        fresh.is_basic &= is_basic(shift, &pacing.law);
        fresh.takes_double_steps &= takes_double_steps(shift, &pacing.law);
    }
    *set = fresh;
}

void vt_shift_set_read_numbers(vt_shift_set *set, const vt_named_shift *shifts,
                               const vt_numbers *numbers)
{
    for (vt_live_shift *live = set->live; live < set->live + set->count; live++) {
        const vt_named_shift *shift = &shifts[live->index];
        if (shift->settings.driver != VT_DRIVER_GAMEPLAY)
            continue;
        live->idle_at = FLT_MAX;
        live->number =
            vt_numbers_get(numbers, shift->settings.name[0] ? shift->settings.name : shift->name);
    }
}

/* Speed's direction: against the travel as it appears on screen. */
static inline vt_vec2 against_travel(const vt_shift_set *set, const vt_basis *basis)
{
    return (vt_vec2){-v2_dot(set->travel, v3_planar(basis->right)),
                     v2_dot(set->travel, v3_planar(basis->up))};
}

/* Returns the speed. */
static inline float read_lead(vt_shift_set *set, const vt_shift_input *input)
{
    float speed = v2_length(input->lead);
    if (fabsf(input->ahead.x) + fabsf(input->ahead.y) > 0.0f)
        set->travel = input->ahead;
    else if (speed > VT_LEAST_LEAD)
        set->travel = v2_scale(input->lead, 1.0f / speed);
    return speed;
}

/* Whether a shift that is off has no cause to start in this step. Speed's side turns with the view
 * even so, and a double step may hide a peak of the turning rate. */
static inline bool stays_off(const vt_live_shift *live, const vt_shift_settings *shift, float value,
                             const vt_shift_input *input)
{
    return live->pacing.has_arrived && live->pacing.strength == 0.0f &&
           vt_reading_size(shift, value) < shift->start && live->driver != VT_DRIVER_SPEED &&
           !(input->half_way && live->driver == VT_DRIVER_TURNING);
}

static inline void step_shift(const vt_shift_set *set, vt_live_shift *live,
                              const vt_shift_settings *shift, float value,
                              const vt_shift_input *input)
{
    vt_pacing *pacing = &live->pacing;
    vt_reading reading = {value};
    if (pacing->law.has_direction)
        reading.direction = live->driver == VT_DRIVER_SPEED
                                ? against_travel(set, input->basis)
                                : input->readings->away_from_framing[shift->mode];
    vt_pacing_goal goal = vt_pacing_goal_of(pacing, shift, &reading);
    if (!pacing->law.is_paced || set->is_fresh) {
        vt_pacing_arrive(pacing, &goal);
        return;
    }

    /* A mouse makes the turning rate rise and fall within a double step. */
    float flipped_at = live->driver == VT_DRIVER_SPEED ? input->flipped_at : 0.0f;
    bool is_even = flipped_at == 0.0f && !(input->half_way && live->driver == VT_DRIVER_TURNING);
    if (is_even && vt_pacing_keeps_up(pacing, &goal, input->dt))
        vt_pacing_arrive(pacing, &goal);
    else if (input->half_way && !(is_even && vt_pacing_goal_stands(pacing, shift, &goal)))
        vt_pacing_pursue_twice(pacing, shift,
                               vt_read_half_way(input->half_way, live->driver, pacing->goal.reading,
                                                value, set->travel),
                               &goal, input->dt);
    else
        vt_pacing_pursue(pacing, shift, &goal, flipped_at, input->dt);
}

bool vt_shift_set_step(vt_shift_set *set, const vt_named_shift *shifts, const vt_shift_input *input,
                       vt_shift_sum *spot, vt_view_shift *view)
{
    bool shifts_view = false;
    float *values = input->readings->values;
    if (set->watched & VT_DRIVER_BIT(VT_DRIVER_SPEED))
        values[VT_DRIVER_SPEED] = read_lead(set, input);
    for (vt_live_shift *live = set->live, *end = live + set->count; live < end; live++) {
        if (values[live->driver] == live->idle_at)
            continue;
        const vt_pacing *pacing = &live->pacing;
        float value = live->driver == VT_DRIVER_GAMEPLAY ? live->number : values[live->driver];
        bool is_at_rest = vt_pacing_is_at_rest(pacing, value);
        if (is_at_rest && !(pacing->strength > 0.0f)) {
            live->idle_at = values[live->driver];
            continue;
        }
        live->idle_at = FLT_MAX;
        const vt_shift_settings *shift = &shifts[live->index].settings;
        if (stays_off(live, shift, value, input)) {
            live->pacing.goal.reading = value;
            continue;
        }
        if (!is_at_rest)
            step_shift(set, live, shift, value, input);
        vt_shift_sum_add(spot, shift->mode, pacing->offset, shift->slack * pacing->strength);
        if (pacing->law.moves_view) {
            vt_view_shift part = vt_pacing_view(pacing, shift);
            vt_view_shift_mix(view, &part, 1.0f);
            shifts_view = true;
        }
    }
    set->is_fresh = false;
    return shifts_view;
}

size_t vt_shift_set_report(const vt_shift_set *set, const vt_named_shift *shifts, const char *owner,
                           float weight, vt_shift_report *reports, size_t capacity)
{
    size_t count = 0;
    for (; count < set->count && count < capacity; count++) {
        const vt_named_shift *shift = &shifts[set->live[count].index];
        const vt_pacing *pacing = &set->live[count].pacing;
        reports[count] = (vt_shift_report){.name = shift->name,
                                           .rig = owner,
                                           .driver = shift->settings.driver,
                                           .mode = shift->settings.mode,
                                           .reading = pacing->goal.reading,
                                           .strength = pacing->strength,
                                           .offset = v2_scale(pacing->offset, weight)};
        vt_view_shift view = vt_pacing_view(pacing, &shift->settings);
        vt_view_shift_mix(&reports[count].view, &view, weight);
    }
    return count;
}
