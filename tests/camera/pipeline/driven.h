/* A pipeline with a frame that tests change and run. */
#ifndef VANTAGE_TESTS_DRIVEN_H
#define VANTAGE_TESTS_DRIVEN_H

#include "support/support.h"

#include <vantage/vantage.h>

#include <math.h>
#include <string.h>

typedef struct driven {
    vt_pipeline *pipeline;
    vt_frame frame; /* of 1/60 s at first */
    vt_result result;
} driven;

static inline vt_status load_text(driven *test, const char *text, vt_error *error)
{
    vt_preset *preset = vt_preset_parse(text, strlen(text), "test.ini", error);
    assert_non_null(preset);
    vt_status status =
        vt_pipeline_load_presets(test->pipeline, &(const vt_preset *){preset}, 1, error);
    vt_preset_destroy(preset);
    return status;
}

static inline vt_pipeline_desc default_desc(void)
{
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    return desc;
}

static inline driven open_with(vt_pipeline_desc desc, const char *preset)
{
    vt_error error;
    driven test = {vt_pipeline_create(&desc, &error)};
    if (!test.pipeline || load_text(&test, preset, &error) != VT_OK)
        fail_msg("%s", error.message);
    vt_frame_init(&test.frame, sizeof test.frame);
    vt_result_init(&test.result, sizeof test.result);
    test.frame.dt = 1.0f / 60;
    return test;
}

/* The subject moves at its velocity. */
static inline void step(driven *test)
{
    vt_subject *subject = &test->frame.subject;
    subject->position.x += subject->velocity.x * test->frame.dt;
    subject->position.y += subject->velocity.y * test->frame.dt;
    subject->position.z += subject->velocity.z * test->frame.dt;
    assert_int_equal(vt_pipeline_update(test->pipeline, &test->frame, &test->result), VT_OK);
}

static inline void run(driven *test, float seconds)
{
    for (long frames = lroundf(seconds / test->frame.dt); frames > 0; frames--)
        step(test);
}

static inline vt_pipeline_report report_of(const driven *test)
{
    vt_pipeline_report report = {sizeof report};
    assert_int_equal(vt_pipeline_get_report(test->pipeline, &report), VT_OK);
    return report;
}

static inline float distance_between(vt_vec3 a, vt_vec3 b)
{
    return hypotf(hypotf(a.x - b.x, a.y - b.y), a.z - b.z);
}

#endif
