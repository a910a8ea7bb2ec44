#include <vantage/feel.h>

#include "camera/core/checks.h"
#include "camera/core/probe.h"
#include "camera/core/sized.h"
#include "math/vector.h"
#include "text/memory.h"

/* Derivatives are taken over steps of at least 1/30 s: shorter ones would measure the rounding of
 * positions, and would make the figures depend on the frame rate. */
static const double min_step = 1.0 / 30 - 1e-6;

static const double min_stop_step = 1.0 / 120 - 1e-6;
static const float settled_distance = 1.0f;  /* cm from where the eye comes to rest */
static const float resting_distance = 0.02f; /* cm that a resting eye moves in `resting_time` */
static const double resting_speed = 2;       /* cm/s; a slower subject has stopped */
static const double resting_time = 0.5;

/* Pops are judged a 60 Hz frame at a time, so that a faster screen does not find smaller ones. */
static const double pop_frame = 1.0 / 60;
static const float pop_speed = 1200.0f;    /* cm/s */
static const float pop_arm_rate = 2.0f;    /* arm lengths a second, for a distant camera */
static const float pop_turn_rate = 180.0f; /* degrees a second */
static const double flick_rate = 360;      /* degrees a second; a faster turn is a jump */

static const float eye_radius = 5.0f;        /* cm */
static const float crowded_distance = 80.0f; /* cm */
static const float on_spot_distance = 2.0f;  /* percent of the screen */

/* Flicker: s within which a return counts, and for which a shot between two cuts must last. */
static const double return_time = 0.5;
static const double shortest_shot = 0.09;

enum {
    STENCIL = 4,           /* positions that give a third derivative */
    MAX_STOP_PLACES = 2400 /* 20 seconds or more */
};

/* What one figure has gathered. */
typedef struct tally {
    double seconds; /* in which it was measured */
    double sum;     /* seconds of a fault, or squares times seconds */
    size_t count;
    double worst, worst_time;
    bool in_spell;
    double spell_start;
} tally;

typedef struct place {
    float age; /* s since the stop began */
    vt_vec3 eye;
} place;

/* The eye's path since the subject stopped. */
typedef struct stop {
    double start;
    size_t count;      /* 0 while there is no stop */
    vt_vec3 direction; /* in which the eye was going */
    place still_since;
    place places[MAX_STOP_PLACES];
} stop;

struct vt_feel {
    vt_allocator allocator;
    tally tallies[VT_FEEL_FIGURE_COUNT]; /* an RMS figure reads its peak's */

    bool started, moving;
    vt_feel_sample previous; /* its pointers are never followed */
    vt_vec3 previous_step;
    vt_feel_sample pop_start; /* of the step in progress */
    float gain_rate;          /* in the step before: cm/s by which the eye outran the free view */
    vt_vec2 swing_rate;       /* and degrees a second by which it turned away */
    vt_feel_sample stencil[STENCIL]; /* newest first */
    size_t stencil_count;
    stop stop;
    uint64_t earlier_choice; /* before the previous sample's; or 0 */
    double chosen_at;
    bool chosen_by_cut;
};

vt_feel *vt_feel_create(const vt_allocator *allocator)
{
    vt_feel *meter = vt_allocate(allocator, sizeof *meter);
    if (meter && allocator)
        meter->allocator = *allocator;
    return meter;
}

void vt_feel_destroy(vt_feel *meter)
{
    if (!meter)
        return;
    vt_allocator allocator = meter->allocator;
    vt_free(&allocator, meter);
}

void vt_feel_reset(vt_feel *meter)
{
    if (meter)
        memset(meter->tallies, 0, sizeof *meter - offsetof(vt_feel, tallies));
}

static vt_feel_sample sample_defaults(void)
{
    return (vt_feel_sample){.size = sizeof(vt_feel_sample),
                            .view = vt_view_defaults(),
                            .viewport = vt_viewport_defaults(),
                            .free_view = vt_view_defaults()};
}

void vt_feel_sample_init(vt_feel_sample *sample, size_t size)
{
    vt_feel_sample defaults = sample_defaults();
    vt_init_sized(sample, size, &defaults);
}

static void keep_worst(tally *figure, double value, double time)
{
    if (value > figure->worst) {
        figure->worst = value;
        figure->worst_time = time;
    }
}

/* Counts the time from `start` to `end`, in which a fault held or did not. Returns `holds`. */
static bool add_spell_time(tally *fault, bool holds, double start, double end)
{
    if (holds && !fault->in_spell) {
        fault->count++;
        fault->spell_start = start;
    }
    fault->in_spell = holds;
    fault->seconds += end - start;
    fault->sum += holds ? end - start : 0;
    return holds;
}

/* The change of yaw and pitch from one view to another. */
static vt_vec2 turn_between(const vt_view *from, const vt_view *to)
{
    return (vt_vec2){wrap_degrees(to->yaw - from->yaw), to->pitch - from->pitch};
}

/* ---- Motion ---- */

static bool is_judged(const vt_feel_sample *sample)
{
    return !sample->blending && !sample->left_out;
}

/* The size of the eye's derivative of this order, from divided differences, which allow for uneven
 * steps. NaN until there are enough positions. */
static float derivative(const vt_feel *meter, size_t order)
{
    if (meter->stencil_count <= order)
        return NAN;
    const vt_feel_sample *at = meter->stencil;
    vt_vec3 differences[STENCIL];
    for (size_t i = 0; i <= order; i++)
        differences[i] = at[i].view.position;
    for (size_t level = 1; level <= order; level++) {
        for (size_t i = 0; i + level <= order; i++) {
            double factor = (double)level / (at[i].time - at[i + level].time);
            differences[i] = v3_scale(v3_sub(differences[i], differences[i + 1]), (float)factor);
        }
    }
    return v3_length(differences[0]);
}

static void add_magnitude(tally *figure, float value, double time, double seconds)
{
    if (isnan(value))
        return;
    keep_worst(figure, (double)value, time);
    figure->count++;
    figure->sum += (double)value * (double)value * seconds;
    figure->seconds += seconds;
}

static void measure_motion(vt_feel *meter, const vt_feel_sample *sample, vt_feel_moment *moment)
{
    vt_feel_sample *at = meter->stencil;
    if (sample->cut)
        meter->stencil_count = 0;
    double step = sample->time - at[0].time;
    if (meter->stencil_count > 0 && step < min_step)
        return;
    if (!is_judged(sample))
        meter->stencil_count = 0;
    memmove(at + 1, at, (STENCIL - 1) * sizeof *at);
    at[0] = *sample;
    meter->stencil_count += meter->stencil_count < STENCIL;

    moment->has_motion = true;
    moment->speed = derivative(meter, 1);
    moment->acceleration = derivative(meter, 2);
    if (meter->stencil_count > 1)
        moment->turn_rate = v2_length(turn_between(&at[1].view, &at[0].view)) / (float)step;
    add_magnitude(&meter->tallies[VT_FEEL_PEAK_TURN_RATE], moment->turn_rate, sample->time, step);
    add_magnitude(&meter->tallies[VT_FEEL_PEAK_ACCELERATION], moment->acceleration, sample->time,
                  step);
    add_magnitude(&meter->tallies[VT_FEEL_PEAK_JERK], derivative(meter, 3), sample->time, step);
}

/* ---- Stops ---- */

/* Adds the stop to the tally of VT_FEEL_SETTLE_TIME or of VT_FEEL_OVERSHOOT. */
static void add_stop(const stop *ended, vt_feel_figure figure, tally *stops)
{
    if (ended->count < 2)
        return;
    stops->count++;
    vt_vec3 rest = ended->places[ended->count - 1].eye;
    for (size_t i = 0; i + 1 < ended->count; i++) {
        vt_vec3 gap = v3_sub(ended->places[i].eye, rest);
        if (figure == VT_FEEL_OVERSHOOT)
            keep_worst(stops, (double)v3_dot(gap, ended->direction), ended->start);
        else if (v3_length(gap) > settled_distance)
            keep_worst(stops, (double)ended->places[i + 1].age, ended->start);
    }
}

static void end_stop(vt_feel *meter)
{
    add_stop(&meter->stop, VT_FEEL_SETTLE_TIME, &meter->tallies[VT_FEEL_SETTLE_TIME]);
    add_stop(&meter->stop, VT_FEEL_OVERSHOOT, &meter->tallies[VT_FEEL_OVERSHOOT]);
    meter->stop.count = 0;
}

static bool subject_moves(const vt_feel_sample *before, const vt_feel_sample *after)
{
    return before->has_subject && after->has_subject && !after->cut &&
           (double)v3_distance(before->subject, after->subject) >
               resting_speed * (after->time - before->time);
}

static void measure_stops(vt_feel *meter, const vt_feel_sample *sample)
{
    bool was_moving = meter->moving;
    meter->moving =
        is_judged(sample) && (sample->driven || subject_moves(&meter->previous, sample));
    if (meter->moving || sample->cut || !is_judged(sample)) {
        end_stop(meter);
        return;
    }
    stop *current = &meter->stop;
    if (was_moving) {
        current->start = meter->previous.time;
        current->places[0] = current->still_since = (place){0, meter->previous.view.position};
        current->count = 1;
        current->direction = v3_normalize(meter->previous_step);
    }
    if (current->count == 0)
        return;

    place here = {(float)(sample->time - current->start), sample->view.position};
    if ((double)(here.age - current->places[current->count - 1].age) >= min_stop_step)
        current->places[current->count++] = here;
    if (v3_distance(here.eye, current->still_since.eye) > resting_distance)
        current->still_since = here;
    /* A stop is over once the eye rests, so that looking round later is not taken for settling. */
    if ((double)(here.age - current->still_since.age) >= resting_time ||
        current->count == MAX_STOP_PLACES)
        end_stop(meter);
}

/* ---- Faults ---- */

/* After a cut or a flick of the mouse, the eye has not travelled from its old place. */
static bool has_jumped(const vt_feel_sample *before, const vt_feel_sample *after)
{
    bool free = before->has_free_view && after->has_free_view;
    vt_vec2 turn = free ? turn_between(&before->free_view, &after->free_view)
                        : turn_between(&before->view, &after->view);
    return after->cut ||
           (double)v2_length(turn) > flick_rate * fmax(after->time - before->time, pop_frame);
}

/* Whether the sample ends a step in which the camera popped. Steps in a row are one pop. */
static bool measure_pop(vt_feel *meter, const vt_feel_sample *sample)
{
    tally *pops = &meter->tallies[VT_FEEL_POPS];
    vt_feel_sample before = meter->pop_start;
    double seconds = sample->time - before.time;
    /* Live frames vary a little, and one that is slightly short still makes a step. */
    if (!sample->cut && seconds < 0.8 * pop_frame)
        return false;
    meter->pop_start = *sample;
    if (sample->left_out || !sample->has_free_view || !before.has_free_view)
        return pops->in_spell = false;

    vt_vec3 carried = v3_sub(sample->anchor, before.anchor);
    float gained =
        v3_distance(sample->view.position, v3_add(before.view.position, carried)) -
        v3_distance(sample->free_view.position, v3_add(before.free_view.position, carried));
    vt_vec2 turn = v2_sub(turn_between(&before.view, &sample->view),
                          turn_between(&before.free_view, &sample->free_view));
    turn.x = wrap_degrees(turn.x);
    bool jumped = has_jumped(&before, sample);

    /* A blend that goes round a solid is fast all along, so there only a sudden change counts. */
    float expected = sample->blending ? (float)seconds : 0;
    float sudden_gain = fminf(gained, gained - meter->gain_rate * expected);
    float sudden_turn =
        fminf(v2_length(turn), v2_length(v2_add_scaled(turn, meter->swing_rate, -expected)));
    /* A blend may turn as fast as a flick, and the eye's motion goes on through it. */
    bool restarts = sample->blending ? sample->cut : jumped;
    meter->gain_rate = restarts ? 0 : gained / (float)seconds;
    meter->swing_rate = v2_scale(turn, restarts ? 0 : 1 / (float)seconds);

    float arm = v3_distance(sample->free_view.position, sample->anchor);
    float step = (float)fmax(seconds, pop_frame);
    bool leaps = sudden_gain > fmaxf(pop_speed, pop_arm_rate * arm) * step;
    bool pops_now = !jumped && (leaps || sudden_turn > pop_turn_rate * step);
    if (add_spell_time(pops, pops_now, before.time, sample->time) && leaps)
        keep_worst(pops, (double)gained, sample->time);
    else if (pops_now && pops->worst == 0)
        pops->worst_time = sample->time;
    return pops_now;
}

static size_t sweep_past_subject(const vt_feel_sample *sample, vt_sweep sweep,
                                 vt_hit hits[VT_MAX_HITS])
{
    const vt_subject subject = {.id = sample->subject_id};
    sweep = vt_sweep_past(sweep, &subject);
    return vt_probe_all(sample->scene, &sweep, hits);
}

/* An orthographic picture is the same from anywhere along its line of sight. */
static bool is_inside(const vt_feel_sample *before, const vt_feel_sample *sample)
{
    if (sample->view.ortho_width > 0)
        return false;
    vt_vec3 eye = sample->view.position;
    vt_hit hits[VT_MAX_HITS];
    if (sweep_past_subject(sample, (vt_sweep){eye, eye, eye_radius, VT_CHANNEL_CAMERA}, hits) > 0)
        return true;
    if (has_jumped(before, sample) || v3_equal(before->view.position, eye))
        return false;
    vt_sweep path = {before->view.position, eye, .channel = VT_CHANNEL_CAMERA};
    size_t count = sweep_past_subject(sample, path, hits);
    for (size_t i = 0; i < count; i++)
        if (!hits[i].started_inside)
            return true;
    return false;
}

static bool is_hidden(const vt_feel_sample *sample)
{
    vt_sweep sight = {sample->view.position, sample->subject, .channel = VT_CHANNEL_VISIBILITY};
    vt_hit hits[VT_MAX_HITS];
    size_t count = sweep_past_subject(sample, sight, hits);
    for (size_t i = 0; i < count; i++) {
        bool seen_through = false;
        for (size_t j = 0; j < sample->occluder_count; j++)
            seen_through |= sample->occluders[j].id == hits[i].id;
        if (!seen_through)
            return true;
    }
    return false;
}

static bool is_crowded(const vt_feel_sample *sample)
{
    const vt_view *view = &sample->view;
    if (view->ortho_width > 0) {
        vt_viewport frame = vt_view_frame(view, sample->viewport);
        return view->ortho_width * frame.height < crowded_distance * frame.width;
    }
    float distance = v3_distance(view->position, sample->subject);
    return distance * fminf(1.0f, 2.0f * tanf(glm_rad(view->fov / 2))) < crowded_distance;
}

/* One sample's shares of time. A figure that the sample cannot measure ends its spell. */
static unsigned measure_faults(vt_feel *meter, const vt_feel_sample *sample, float *spot_distance)
{
    bool has_scene = sample->scene && sample->scene->sweep;
    bool frames = sample->has_subject && is_judged(sample);
    vt_vec2 screen = {0};
    bool in_front =
        frames && vt_view_project(&sample->view, sample->viewport, sample->subject, &screen);
    *spot_distance = in_front && sample->has_spot ? v2_distance(screen, sample->spot) : NAN;

    const bool measured[] = {[VT_FEEL_INSIDE] = has_scene && !sample->left_out,
                             [VT_FEEL_HIDDEN] = has_scene && frames,
                             [VT_FEEL_CROWDED] = sample->has_subject && !sample->left_out,
                             [VT_FEEL_OFF_SCREEN] = frames,
                             [VT_FEEL_OFF_SPOT] = frames && sample->has_spot};
    const bool holds[] = {
        [VT_FEEL_INSIDE] = measured[VT_FEEL_INSIDE] && is_inside(&meter->previous, sample),
        [VT_FEEL_HIDDEN] = measured[VT_FEEL_HIDDEN] && is_hidden(sample),
        [VT_FEEL_CROWDED] = measured[VT_FEEL_CROWDED] && is_crowded(sample),
        [VT_FEEL_OFF_SCREEN] = !in_front || fabsf(screen.x - 50) > 50 || fabsf(screen.y - 50) > 50,
        [VT_FEEL_OFF_SPOT] = !(*spot_distance <= on_spot_distance)};

    unsigned faults = 0;
    for (vt_feel_figure figure = VT_FEEL_INSIDE; figure <= VT_FEEL_OFF_SPOT; figure++) {
        tally *fault = &meter->tallies[figure];
        if (!measured[figure]) {
            fault->in_spell = false;
        } else if (add_spell_time(fault, holds[figure], meter->previous.time, sample->time)) {
            keep_worst(fault, sample->time - fault->spell_start, fault->spell_start);
            faults |= 1U << figure;
        }
    }
    return faults;
}

/* Whether the sample ends a choice too soon. */
static bool measure_flicker(vt_feel *meter, const vt_feel_sample *sample)
{
    const vt_feel_sample *before = &meter->previous;
    if (sample->choice == 0 || sample->left_out) {
        meter->earlier_choice = 0;
        return false;
    }
    tally *flickers = &meter->tallies[VT_FEEL_FLICKER];
    flickers->seconds += sample->time - before->time;
    if (sample->choice == before->choice)
        return false;
    double held = sample->time - meter->chosen_at;
    bool flickers_now = (sample->choice == meter->earlier_choice && held < return_time - 1e-6) ||
                        (meter->chosen_by_cut && sample->cut && held < shortest_shot);
    if (flickers_now) {
        flickers->count++;
        keep_worst(flickers, return_time - held, sample->time);
    }
    meter->earlier_choice = before->choice;
    meter->chosen_at = sample->time;
    meter->chosen_by_cut = sample->cut;
    return flickers_now;
}

/* ---- Adding and reading ---- */

static bool is_usable(const vt_feel_sample *sample)
{
    return isfinite(sample->time) && vt_is_moderate_view(&sample->view) &&
           (!sample->has_subject || vt_is_moderate(sample->subject)) &&
           (!sample->has_spot || isfinite(sample->spot.x + sample->spot.y)) &&
           (!sample->has_free_view ||
            (vt_is_moderate_view(&sample->free_view) && vt_is_moderate(sample->anchor))) &&
           (sample->occluders || sample->occluder_count == 0);
}

vt_status vt_feel_add(vt_feel *meter, const vt_feel_sample *sample, vt_feel_moment *moment)
{
    if (!meter || !sample || sample->size <= sizeof sample->size)
        return VT_INVALID_ARGUMENT;
    vt_feel_sample now = sample_defaults();
    vt_copy_sized(&now, sample);
    const vt_feel_sample *before = &meter->previous;
    if (!is_usable(&now) || (meter->started && now.time < before->time))
        return VT_INVALID_ARGUMENT;

    vt_feel_moment found = {sizeof found, .speed = NAN, .acceleration = NAN, .turn_rate = NAN,
                            .spot_distance = NAN};
    if (!meter->started || now.time > before->time) {
        now.cut |= now.blending != before->blending || now.left_out != before->left_out;
        measure_motion(meter, &now, &found);
        if (meter->started) {
            measure_stops(meter, &now);
            found.faults = measure_faults(meter, &now, &found.spot_distance) |
                           (measure_pop(meter, &now) ? 1U << VT_FEEL_POPS : 0) |
                           (measure_flicker(meter, &now) ? 1U << VT_FEEL_FLICKER : 0);
            meter->previous_step = v3_sub(now.view.position, before->view.position);
        } else {
            meter->pop_start = now;
        }
        meter->previous = now;
        meter->started = true;
    }
    if (moment)
        vt_copy_sized(moment, &found);
    return VT_OK;
}

vt_status vt_feel_read(const vt_feel *meter, vt_feel_figure figure, vt_feel_reading *reading)
{
    if (!meter || (unsigned)figure >= VT_FEEL_FIGURE_COUNT || !reading ||
        reading->size <= sizeof reading->size)
        return VT_INVALID_ARGUMENT;
    bool is_rms = figure == VT_FEEL_RMS_ACCELERATION || figure == VT_FEEL_RMS_JERK;
    tally found = meter->tallies[figure - is_rms];
    if (figure == VT_FEEL_SETTLE_TIME || figure == VT_FEEL_OVERSHOOT)
        add_stop(&meter->stop, figure, &found);

    double value = found.worst;
    if (found.seconds == 0 && found.count == 0)
        value = (double)NAN;
    else if (figure == VT_FEEL_POPS || figure == VT_FEEL_FLICKER)
        value = 60 * (double)found.count / found.seconds;
    else if (figure <= VT_FEEL_OFF_SPOT)
        value = 100 * found.sum / found.seconds;
    else if (is_rms)
        value = sqrt(found.sum / found.seconds);
    vt_copy_sized(reading, &(vt_feel_reading){sizeof *reading, value, found.count, found.worst,
                                              found.worst_time});
    return VT_OK;
}

const char *vt_feel_figure_name(vt_feel_figure figure)
{
    static const char *const names[VT_FEEL_FIGURE_COUNT] = {
        [VT_FEEL_POPS] = "pops",
        [VT_FEEL_INSIDE] = "inside",
        [VT_FEEL_HIDDEN] = "hidden",
        [VT_FEEL_CROWDED] = "crowded",
        [VT_FEEL_OFF_SCREEN] = "off_screen",
        [VT_FEEL_OFF_SPOT] = "off_spot",
        [VT_FEEL_SETTLE_TIME] = "settle_time",
        [VT_FEEL_OVERSHOOT] = "overshoot",
        [VT_FEEL_PEAK_TURN_RATE] = "peak_turn_rate",
        [VT_FEEL_PEAK_ACCELERATION] = "peak_acceleration",
        [VT_FEEL_RMS_ACCELERATION] = "rms_acceleration",
        [VT_FEEL_PEAK_JERK] = "peak_jerk",
        [VT_FEEL_RMS_JERK] = "rms_jerk",
        [VT_FEEL_FLICKER] = "flicker",
    };
    return (unsigned)figure < VT_FEEL_FIGURE_COUNT ? names[figure] : "unknown";
}
