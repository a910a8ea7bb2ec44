/* The recorder as a game sees it. tests/runner/test_external_*.c play what it writes. */
#include "camera/pipeline/driven.h"
#include "text/file.h"

typedef struct written {
    vt_buffer capture, trace, level;
    size_t room; /* bytes that the callback still takes */
} written;

static bool keep_bytes(void *context, const char *path, const void *bytes, size_t size)
{
    written *out = context;
    const char *ending = vt_path_ending(path);
    if (size > out->room)
        return false;
    out->room -= size;
    vt_buffer_add_span(strcmp(ending, ".vcap") == 0  ? &out->capture
                       : strcmp(ending, ".csv") == 0 ? &out->trace
                                                     : &out->level,
                       (vt_span){bytes, size});
    return true;
}

static vt_record_desc desc_into(written *out)
{
    *out = (written){.room = SIZE_MAX};
    return (vt_record_desc){sizeof(vt_record_desc), "save/slot.vcap", keep_bytes, out};
}

static void forget(written *out)
{
    vt_buffer_free(&out->capture);
    vt_buffer_free(&out->trace);
    vt_buffer_free(&out->level);
}

static size_t count_of(const vt_buffer *text, const char *part)
{
    size_t count = 0;
    for (const char *at = vt_buffer_text(text); (at = strstr(at, part)) != NULL; at++)
        count++;
    return count;
}

TEST(a_callback_takes_the_capture_the_trace_and_the_triangles)
{
    vt_pipeline_desc metres = default_desc();
    metres.axes = VT_Y_UP_LEFT_HANDED;
    driven test = open_with(metres, "[chase]\nfov = 70\n");
    written out;
    vt_record_desc desc = desc_into(&out);
    desc.corners = (const vt_vec3[]){{0, 0, 0}, {0, 0, 2}, {1, 0, 0}};
    desc.triangle_count = 1;
    desc.triangle_ids = &(const vt_id){7};
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_OK);
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_REFUSED);
    test.frame.dt = 0.02f;
    test.frame.subject.position = (vt_vec3){1, 2, 3};
    run(&test, 1.02f);
    assert_int_equal(vt_pipeline_end_recording(test.pipeline, NULL), VT_OK);
    assert_int_equal(vt_pipeline_end_recording(test.pipeline, NULL), VT_NOT_FOUND);

    assert_contains(out.capture.text, "vantage 2\nrecording external\nlevel ");
    assert_contains(out.capture.text, " slot.level.obj\n0 set chase.fov 70\n");
    assert_contains(out.capture.text, "subject.position 100 300 200");
    assert_contains(out.capture.text, "\n1.000000 frame\n1.000000 end\n");
    assert_int_equal(count_of(&out.trace, "\n"), 1 + 51);
    assert_string_equal(out.level.text, "o 7\nv 0 0 0\nv 0 0 -2\nv 1 0 0\nf -1 -2 -3\n");
    forget(&out);
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_failed_write_is_reported_at_the_end_and_the_camera_runs_on)
{
    driven test = open_with(default_desc(), "");
    written out;
    vt_record_desc desc = desc_into(&out);
    out.room = 5000;
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_OK);
    run(&test, 2);
    vt_error error;
    assert_int_equal(vt_pipeline_end_recording(test.pipeline, &error), VT_IO_ERROR);
    assert_contains(error.message, "cannot write it: the callback failed");
    forget(&out);
    vt_pipeline_destroy(test.pipeline);
}

TEST(a_bad_desc_is_refused_and_leaves_the_old_recording)
{
    driven test = open_with(default_desc(), "");
    scratch_path old = scratch_file("old.vcap", "precious");
    scratch_path broken = scratch_file("broken.ini", "[chase]\nfov = wide\n");
    const vt_vec3 corners[3] = {{0, NAN, 0}};
    const struct {
        vt_record_desc desc;
        vt_status status;
        const char *cause;
    } cases[] = {
        {{0}, VT_INVALID_ARGUMENT, "vt_record_desc_init"},
        {{sizeof(vt_record_desc)}, VT_INVALID_ARGUMENT, "path is missing"},
        {{sizeof(vt_record_desc), "no/such/folder.vcap"}, VT_IO_ERROR, "folder.vcap: cannot write"},
        {{sizeof(vt_record_desc), old.text, .level = "gone.glb"}, VT_BAD_FILE, "gone.glb: cannot"},
        {{sizeof(vt_record_desc), old.text, .preset = broken.text}, VT_INVALID_SETTINGS, "ini:2"},
        {{sizeof(vt_record_desc), old.text, .corners = corners, .triangle_count = 1},
         VT_INVALID_ARGUMENT,
         "triangle 0"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        vt_error error;
        assert_int_equal(vt_pipeline_record(test.pipeline, &cases[i].desc, &error),
                         cases[i].status);
        assert_contains(error.message, cases[i].cause);
        assert_int_equal(vt_os_file_info(old.text).size, strlen("precious"));
    }
    assert_int_equal(vt_pipeline_keep_recent(test.pipeline, NAN, VT_RECENT_BYTES, NULL),
                     VT_INVALID_ARGUMENT);
    assert_int_equal(vt_pipeline_keep_recent(test.pipeline, 30, 100, NULL), VT_INVALID_ARGUMENT);
    assert_int_equal(vt_pipeline_save_recent(test.pipeline, &cases[2].desc, NULL), VT_NOT_FOUND);
    vt_pipeline_destroy(test.pipeline);
}

typedef struct heap {
    long calls, blocks;
    long refused; /* the call that fails; 0 for none */
} heap;

static void *count_calls(void *context, void *memory, size_t size)
{
    heap *self = context;
    self->calls++;
    if (size == 0) {
        self->blocks--;
        free(memory);
        return NULL;
    }
    if (self->calls == self->refused)
        return NULL;
    self->blocks += !memory;
    return realloc(memory, size);
}

static driven open_on(heap *memory)
{
    vt_pipeline_desc desc = default_desc();
    desc.allocator = (vt_allocator){.reallocate = count_calls, .context = memory};
    return open_with(desc, "[softlock]\nenabled = on\n");
}

TEST(an_update_allocates_nothing_while_it_is_recorded_and_kept)
{
    heap memory = {0};
    driven test = open_on(&memory);
    scratch_path path = scratch("quiet.vcap");
    vt_record_desc desc = {sizeof desc, path.text};
    assert_int_equal(vt_pipeline_keep_recent(test.pipeline, 1, 65536, NULL), VT_OK);
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_OK);
    assert_int_equal(vt_pipeline_set(test.pipeline, "chase.fov", "50", NULL), VT_OK);
    static vt_softlock_candidate crowd[2000]; /* more in a frame than either buffer holds */
    test.frame.targets = crowd;
    long before = memory.calls;
    for (size_t i = 0; i < 300; i++) {
        crowd[i] = (vt_softlock_candidate){(vt_id)i + 1, {0, 500, 100}, .eligible = true};
        test.frame.target_count = i % 100 == 50 ? VT_COUNT_OF(crowd) : 2;
        vt_pipeline_record_box(test.pipeline, &(vt_record_box){1, {0, 0, (float)i}, {1, 1, 1}});
        step(&test);
    }
    assert_int_equal(memory.calls, before);
    vt_pipeline_destroy(test.pipeline);
    assert_int_equal(memory.blocks, 0);
}

TEST(running_out_of_memory_at_any_point_leaks_nothing)
{
    for (long refused = 1;; refused++) {
        heap memory = {0};
        driven test = open_on(&memory);
        step(&test);
        written out;
        vt_record_desc desc = desc_into(&out);
        memory.refused = memory.calls + refused;
        vt_status kept = vt_pipeline_keep_recent(test.pipeline, 1, 65536, NULL);
        vt_status started = vt_pipeline_record(test.pipeline, &desc, NULL);
        bool failed = memory.calls >= memory.refused;
        assert_true(kept == VT_OK || kept == VT_OUT_OF_MEMORY);
        assert_true(started == VT_OK || started == VT_OUT_OF_MEMORY);
        step(&test);
        vt_pipeline_destroy(test.pipeline);
        forget(&out);
        assert_int_equal(memory.blocks, 0);
        if (!failed)
            break;
    }
}

TEST(keeping_does_not_change_the_picture_or_take_the_events)
{
    driven tests[2];
    size_t events[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        driven *test = &tests[i];
        *test = open_with(default_desc(), "");
        test->frame.subject.velocity.x = 300;
        test->frame.look.stick.x = 0.4f;
        run(test, 1);
        vt_pipeline_request(test->pipeline, VT_PLAYER, "chase", NULL);
        run(test, 0.1f);
        assert_int_equal(vt_pipeline_keep_recent(test->pipeline, i ? 30 : 0, 1 << 20, NULL), VT_OK);
        vt_pipeline_request(test->pipeline, VT_PLAYER, "hero", NULL);
        run(test, 0.2f);
        for (vt_event event; vt_pipeline_poll_event(test->pipeline, &event);)
            events[i]++;
        vt_pipeline_destroy(test->pipeline);
    }
    assert_memory_equal(&tests[0].result.view, &tests[1].result.view, sizeof(vt_view));
    assert_int_equal(events[0], 4);
    assert_int_equal(events[1], 4);
}

TEST(a_recording_that_starts_mid_game_keeps_the_look_and_the_camera)
{
    driven test = open_with(default_desc(), "");
    test.frame.look.degrees = (vt_vec2){70, -15};
    step(&test);
    test.frame.look.degrees = (vt_vec2){0};
    vt_pipeline_shift_origin(test.pipeline, &(vt_vec3){5000, 0, 0});
    test.frame.subject.position.x += 5000;
    vt_rig_swap_shoulder(vt_pipeline_rig(test.pipeline));
    run(&test, 5);
    vt_view before = test.result.view;
    written out;
    vt_record_desc desc = desc_into(&out);
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_OK);
    step(&test);
    assert_near(test.result.view.yaw, before.yaw, 0.01);
    assert_near(test.result.view.pitch, before.pitch, 0.01);
    assert_near(distance_between(test.result.view.position, before.position), 0, 1);
    vt_pipeline_destroy(test.pipeline);
    forget(&out);
}

TEST(a_recording_neither_restarts_a_sequence_nor_plays_it_again)
{
    driven test =
        open_with(default_desc(), "[rule.intro]\nwhen = aim\nmode = intro\n"
                                  "[sequence.intro]\nonce = on\n"
                                  "[sequence.intro.shot.a]\ncamera = chase\nhold = 1\n"
                                  "[sequence.intro.shot.b]\ncamera = topdown\nhold = 1\n");
    test.frame.aiming = true;
    run(&test, 1.5f);
    written out;
    vt_record_desc desc = desc_into(&out);
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_OK);
    run(&test, 0.4f);
    assert_string_equal(test.result.camera, "topdown");
    run(&test, 0.2f);
    assert_string_equal(test.result.camera, "hero");
    assert_int_equal(vt_pipeline_end_recording(test.pipeline, NULL), VT_OK);
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_OK);
    run(&test, 0.5f);
    assert_string_equal(test.result.camera, "hero");
    vt_pipeline_destroy(test.pipeline);
    forget(&out);
}

TEST(the_buffer_gives_the_latest_seconds_or_as_many_as_fit)
{
    const size_t sizes[] = {VT_RECENT_BYTES, 1U << 18U};
    for (size_t i = 0; i < VT_COUNT_OF(sizes); i++) {
        driven test = open_with(default_desc(), "");
        test.frame.dt = 1.0f / 64;
        assert_int_equal(vt_pipeline_keep_recent(test.pipeline, 30, sizes[i], NULL), VT_OK);
        written out;
        vt_record_desc desc = desc_into(&out);
        assert_int_equal(vt_pipeline_save_recent(test.pipeline, &desc, NULL), VT_NOT_FOUND);
        run(&test, 100);
        assert_int_equal(vt_pipeline_save_recent(test.pipeline, &desc, NULL), VT_OK);
        size_t frames = count_of(&out.capture, " frame\n");
        if (i == 0)
            assert_int_equal(frames, 30 * 64);
        else
            assert_in_range(frames, 64, 5 * 64); /* a frame takes about a kilobyte */
        assert_int_equal(count_of(&out.trace, "\n"), frames + 2);
        forget(&out);
        vt_pipeline_destroy(test.pipeline);
    }
}

TEST(copying_over_a_recorded_pipeline_ends_the_recording_whole)
{
    driven test = open_with(default_desc(), "");
    driven saved = open_with(default_desc(), "");
    written out;
    vt_record_desc desc = desc_into(&out);
    assert_int_equal(vt_pipeline_record(test.pipeline, &desc, NULL), VT_OK);
    run(&test, 0.5f);
    assert_int_equal(vt_pipeline_copy(saved.pipeline, test.pipeline), VT_OK);
    run(&saved, 3);
    assert_int_equal(vt_pipeline_copy(test.pipeline, saved.pipeline), VT_OK);
    run(&test, 0.5f);
    vt_error error;
    assert_int_equal(vt_pipeline_end_recording(test.pipeline, &error), VT_REFUSED);
    assert_contains(error.message, "copied over");
    assert_int_equal(count_of(&out.capture, " call update"), 30);
    assert_int_equal(count_of(&out.capture, " end\n"), 1);
    forget(&out);
    vt_pipeline_destroy(test.pipeline);
    vt_pipeline_destroy(saved.pipeline);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_callback_takes_the_capture_the_trace_and_the_triangles),
        cmocka_unit_test(a_failed_write_is_reported_at_the_end_and_the_camera_runs_on),
        cmocka_unit_test(a_bad_desc_is_refused_and_leaves_the_old_recording),
        cmocka_unit_test(an_update_allocates_nothing_while_it_is_recorded_and_kept),
        cmocka_unit_test(running_out_of_memory_at_any_point_leaks_nothing),
        cmocka_unit_test(keeping_does_not_change_the_picture_or_take_the_events),
        cmocka_unit_test(a_recording_that_starts_mid_game_keeps_the_look_and_the_camera),
        cmocka_unit_test(a_recording_neither_restarts_a_sequence_nor_plays_it_again),
        cmocka_unit_test(the_buffer_gives_the_latest_seconds_or_as_many_as_fit),
        cmocka_unit_test(copying_over_a_recorded_pipeline_ends_the_recording_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
