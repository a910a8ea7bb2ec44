/* The checker's rules for rails and sequences. */
#include "camera/checker/inspection.h"

#include "camera/cameras/rail/state.h"
#include "camera/core/probe.h"
#include "camera/pipeline/library_types.h"
#include "camera/settings/references.h"
#include "math/vector.h"

#include <vantage/sequence.h>

/* Follows the curve in straight steps, and reports the first that meets a solid or the ground. */
static void check_clearance(vt_inspection *job, const vt_rail *rail)
{
    const vt_rail_curve *curve = &rail->spline.curve;
    int points = rail->settings.points.count;
    int steps = points > 1 ? curve->count * VT_SPLINE_MARKS : 1;
    for (int step = 0; step < steps; step++) {
        vt_sweep ray = {vt_rail_curve_point(curve, (float)step / VT_SPLINE_MARKS),
                        vt_rail_curve_point(curve, (float)(step + 1) / VT_SPLINE_MARKS),
                        .channel = VT_CHANNEL_CAMERA};
        vt_hit hits[VT_MAX_HITS];
        if (vt_probe_all(job->scope->scene, &ray, hits) == 0)
            continue;
        int point = step / VT_SPLINE_MARKS + 1;
        vt_vec3 place = v3_lerp(ray.from, ray.to, hits[0].fraction);
        if (step == 0 && hits[0].started_inside)
            vt_flag(job, "points", NULL, ": number 1 is inside a solid");
        else
            vt_flag(job, "points", NULL,
                    ": the rail passes through a solid between numbers %d and %d, at %ld %ld %ld",
                    point, point % points + 1, lroundf(place.x), lroundf(place.y),
                    lroundf(place.z));
        return;
    }
}

void vt_check_rail(vt_inspection *job)
{
    const vt_rail_settings *s = job->values;
    vt_rail *rail = vt_rail_create();
    vt_error error;
    if (rail && vt_rail_load(rail, job->settings, vt_own_name(job->section), &error) != VT_OK) {
        vt_flag(job, "points", NULL, " cannot be laid as a rail: %s", error.message);
    } else if (rail) {
        if (s->frame_height > 0.0f && !vt_rail_has_target(rail))
            vt_flag(job, "frame_height", "look", " has no effect, since the rail looks ahead");
        if (job->scope && job->scope->scene)
            check_clearance(job, rail);
    }
    vt_rail_destroy(rail);
    if (s->points.count == 1 && s->duration != VT_AUTO)
        vt_flag(job, "duration", "points", " does not end a rail of one point; a stop's wait does");
}

void vt_check_sequence(vt_inspection *job)
{
    vt_reference namesake = {VT_NAME_OF_CAMERA};
    vt_text_copy(namesake.name, sizeof namesake.name, vt_own_name(job->section));
    bool is_taken = vt_referenced_section(job->settings, &namesake).table != &vt_sequence_table;
    for (const vt_component_type *const *type = vt_library_types; *type; type++)
        is_taken |= (*type)->order == VT_ORDER_CAMERA && !((*type)->flags & VT_SCRIPTED) &&
                    vt_text_is((*type)->name, namesake.name);
    vt_section shots[VT_MAX_SHOTS];
    if (is_taken)
        vt_flag(job, job->section, NULL, " never plays, as a camera or a rail has its name");
    else if (vt_sequence_shots(job->settings, namesake.name, shots) == 0)
        vt_flag(job, job->section, NULL, " has no shots; add a section [%s.shot.NAME]",
                job->section);
}

void vt_check_shot(vt_inspection *job)
{
    const vt_shot_settings *s = job->values;
    if (!s->camera[0])
        vt_flag(job, "camera", NULL, " is empty, so the shot is passed over");
    if (s->hold != VT_AUTO && s->blend_curve != VT_BLEND_CUT)
        vt_check_order(job, "blend_time", s->blend_time, "hold", s->hold);
}
