#include "camera/modifiers/avoid/fades.h"

#include "text/text.h"

static const float subject_radius = 25.0f; /* cm either side of the line of sight */
static const float fade_lead = 0.3f;       /* s before it passes that a thin solid starts to fade */

static void list_solid(vt_component_output *output, vt_id id)
{
    size_t i = 0;
    while (i < output->occluder_count && output->occluders[i].id != id)
        i++;
    if (i == VT_MAX_OCCLUDERS)
        return;
    if (i == output->occluder_count)
        output->occluders[output->occluder_count++] = (vt_occluding_solid){id};
    output->occluders[i].avoided = true;
}

void vt_fade_solids(vt_component_output *output, const vt_boom *boom, const vt_space *space,
                    vt_vec3 from, bool every_size)
{
    /* The sphere stops short of what is behind the eye. */
    float radius = every_size ? 0.0f : subject_radius;
    vt_vec3 line = v3_sub(output->view.position, from);
    line = v3_limit(line, glm_max(v3_length(line) - radius, 0.0f));

    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_space_sweep(space, from, v3_add(from, line), radius, hits);
    for (size_t i = 0; i < count; i++) {
        vt_bounds bounds;
        bool is_between =
            !hits[i].started_inside || (radius > 0.0f && v3_dot(hits[i].normal, line) < 0.0f);
        if (is_between && hits[i].id != VT_GROUND_ID &&
            (every_size || vt_space_is_thin(space, hits[i].id, &bounds)))
            list_solid(output, hits[i].id);
    }

    const vt_forecast *forecast = &boom->forecast;
    for (size_t i = 0; i < VT_AVOID_MOMENTS && forecast->predictions[i].time < fade_lead; i++)
        if (forecast->thin[i] != VT_NO_ID)
            list_solid(output, forecast->thin[i]);
}

void vt_fade_before_subject(vt_component_output *output, const vt_boom *boom, const vt_space *space,
                            vt_vec3 feet)
{
    static const float heights[] = {100.0f, 130.0f, 160.0f}; /* cm */
    for (size_t i = 0; i < VT_COUNT_OF(heights); i++)
        vt_fade_solids(output, boom, space, v3_raised(feet, heights[i]), true);
}

float vt_subject_alpha(const vt_avoid_settings *settings, const vt_boom *boom, vt_vec3 eye)
{
    const vt_ideal_arm *ideal = &boom->ideal;
    vt_vec3 feet = v3_raised(ideal->subject, -ideal->height);
    float distance = v3_distance_to_segment(eye, feet, boom->root);
    if (distance >= vt_subject_scale(ideal) * settings->fade_start)
        return 1.0f;
    float unavoided =
        v3_distance_to_segment(v3_add(ideal->subject, ideal->arm), feet, ideal->subject);
    float scale =
        glm_min(vt_subject_scale(ideal), 0.95f * unavoided / glm_max(settings->fade_start, 1.0f));
    return ease_in_out(ramp(distance, scale * glm_min(settings->fade_end, settings->fade_start),
                            scale * settings->fade_start));
}
