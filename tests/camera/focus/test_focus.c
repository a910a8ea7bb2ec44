/* The shared-focus value, its bytes, the board and the server's policy. */
#include "support/support.h"

#include <vantage/focus.h>

#include <math.h>
#include <string.h>

enum {
    TARGET = 5,
    WALL = 6,
    STRANGER = 7
};

static const vt_focus sample = {.location = {1, -2, 0},
                                .subject = TARGET,
                                .tracking = VT_TRACKING_FOLLOW,
                                .has_zoom = true,
                                .zoom = 1024,
                                .revision = 0x01020304};

static const uint8_t sample_bytes[VT_FOCUS_BYTES] = {1,    1,    1, 0, 0, 0, 0x80, 0x3F, 0, 0, 0,
                                                     0xC0, 0,    0, 0, 0, 5, 0,    0,    0, 0, 0,
                                                     0x80, 0x44, 0, 0, 0, 0, 4,    3,    2, 1};

static bool target_bounds(void *context, vt_id id, vt_bounds *bounds)
{
    (void)context;
    *bounds = (vt_bounds){{100, 200, 0}, {300, 400, 180}};
    return id == TARGET;
}

static vt_focus_subject classify(void *context, vt_id subject)
{
    (void)context;
    if (subject == TARGET)
        return VT_FOCUS_SUBJECT_ALLOWED;
    return subject == WALL ? VT_FOCUS_SUBJECT_FORBIDDEN : VT_FOCUS_SUBJECT_UNKNOWN;
}

static vt_focus_verdict first_attempt(vt_focus *request)
{
    vt_focus_policy policy = vt_focus_policy_defaults();
    policy.classify = classify;
    return vt_focus_admit(&policy, &(vt_focus_sender){0}, 0, request);
}

TEST(capture_rounds_the_pivot_and_takes_both_zooms)
{
    vt_topdown *camera = vt_topdown_create();
    vt_topdown_focus_point(camera, (vt_vec2){10.4f, -20.6f}, 0);
    vt_topdown_set_tracking(camera, VT_TRACKING_FOLLOW);
    vt_focus focus = vt_focus_capture(camera, TARGET);
    assert_vec3_near(focus.location, 10, -21, 0, 0);
    assert_int_equal(focus.subject, TARGET);
    assert_int_equal(focus.tracking, VT_TRACKING_FOLLOW);
    assert_true(focus.has_zoom && focus.has_ortho_width);
    assert_near(focus.zoom, 2000, 0);
    assert_near(focus.ortho_width, 3000, 0);
    vt_topdown_destroy(camera);
}

TEST(apply_goes_to_the_subject_or_else_the_location)
{
    vt_topdown *camera = vt_topdown_create();
    vt_scene scene = {.bounds = target_bounds};
    assert_int_equal(vt_focus_apply(&sample, camera, &scene, 0), VT_OK);
    vt_view_state arrived = vt_topdown_capture(camera);
    assert_vec3_near(arrived.pivot, 200, 300, 0, 0);
    assert_near(arrived.zoom, 1024, 0);
    assert_near(arrived.ortho_width, 3000, 0);
    assert_int_equal(arrived.tracking, VT_TRACKING_FOLLOW);

    vt_focus lost = sample;
    lost.subject = STRANGER;
    vt_focus_apply(&lost, camera, &scene, 0);
    assert_vec3_near(vt_topdown_capture(camera).pivot, 1, -2, 0, 0);
    vt_focus_apply(&sample, camera, NULL, VT_AUTO);
    assert_true(vt_topdown_get_report(camera).travelling);
    vt_topdown_destroy(camera);
}

TEST(the_bytes_are_the_documented_ones)
{
    uint8_t bytes[VT_FOCUS_BYTES];
    vt_focus focus = sample;
    focus.location = (vt_vec3){1.2f, -1.7f, -0.1f};
    assert_int_equal(vt_focus_encode(&focus, bytes), VT_OK);
    assert_memory_equal(bytes, sample_bytes, sizeof bytes);
    focus = vt_focus_defaults();
    assert_int_equal(vt_focus_decode(sample_bytes, sizeof sample_bytes, &focus), VT_OK);
    assert_int_equal(vt_focus_encode(&focus, bytes), VT_OK);
    assert_memory_equal(bytes, sample_bytes, sizeof bytes);
}

TEST(bad_bytes_are_refused_and_change_nothing)
{
    /* A version, a flag, a mode, the spare byte, an infinite X and a negative zoom. */
    static const uint8_t damage[][2] = {{0, 2}, {1, 5}, {2, 3}, {3, 1}, {7, 0x7F}, {23, 0xC4}};
    vt_focus focus = vt_focus_defaults();
    for (size_t i = 0; i < sizeof damage / sizeof *damage; i++) {
        uint8_t bytes[VT_FOCUS_BYTES];
        memcpy(bytes, sample_bytes, sizeof bytes);
        bytes[damage[i][0]] = damage[i][1];
        assert_int_equal(vt_focus_decode(bytes, sizeof bytes, &focus), VT_BAD_FILE);
    }
    for (size_t size = 0; size < VT_FOCUS_BYTES; size++)
        assert_int_equal(vt_focus_decode(sample_bytes, size, &focus), VT_BAD_FILE);
    assert_int_equal(focus.subject, VT_NO_ID);
}

TEST(the_server_numbers_revisions_and_a_client_drops_stale_ones)
{
    vt_focus_board *server = vt_focus_board_create();
    vt_focus_board *client = vt_focus_board_create();
    vt_focus first;
    vt_focus second;
    assert_false(vt_focus_board_latest(server, &first));
    vt_focus_board_publish(server, &sample);
    assert_true(vt_focus_board_latest(server, &first));
    vt_focus_board_publish(server, &sample);
    assert_true(vt_focus_board_latest(server, &second));
    assert_int_equal(first.revision, 1);
    assert_int_equal(second.revision, 2);

    assert_int_equal(vt_focus_board_receive(client, &second), VT_OK);
    assert_int_equal(vt_focus_board_receive(client, &second), VT_REFUSED);
    assert_int_equal(vt_focus_board_receive(client, &first), VT_REFUSED);
    vt_event event;
    assert_true(vt_focus_board_poll_event(client, &event));
    assert_int_equal(event.kind, VT_EVENT_FOCUS_CHANGED);
    assert_int_equal(event.id, TARGET);
    assert_false(vt_focus_board_poll_event(client, &event));
    vt_focus_board_clear(client);
    assert_int_equal(vt_focus_board_receive(client, &first), VT_OK);
    vt_focus_board_destroy(client);
    vt_focus_board_destroy(server);
}

TEST(a_request_waits_for_the_transport_and_is_taken_once)
{
    vt_focus_board *board = vt_focus_board_create();
    vt_focus_board *copy = vt_focus_board_create();
    vt_focus focus = vt_focus_defaults();
    vt_focus_board_request(board, &focus);
    vt_focus_board_request(board, &sample);
    focus.location.x = NAN;
    assert_int_equal(vt_focus_board_request(board, &focus), VT_INVALID_ARGUMENT);
    vt_focus_board_copy(copy, board);
    assert_true(vt_focus_board_take_request(copy, &focus));
    assert_int_equal(focus.subject, TARGET);
    assert_false(vt_focus_board_take_request(copy, &focus));
    assert_false(vt_focus_board_latest(copy, &focus));
    vt_focus_board_destroy(copy);
    vt_focus_board_destroy(board);
}

TEST(each_client_gets_one_attempt_in_half_a_second_refused_or_not)
{
    vt_focus_policy policy = vt_focus_policy_defaults();
    vt_focus_sender sender = {0};
    vt_focus_sender other = {0};
    vt_focus focus = sample;
    assert_int_equal(vt_focus_admit(&policy, &sender, 0.1, NULL), VT_FOCUS_INVALID);
    assert_int_equal(vt_focus_admit(&policy, &sender, 0.59, &focus), VT_FOCUS_TOO_SOON);
    assert_int_equal(vt_focus_admit(&policy, &other, 0.59, &focus), VT_FOCUS_ACCEPTED);
    assert_int_equal(vt_focus_admit(&policy, &sender, 0.6, &focus), VT_FOCUS_ACCEPTED);
    assert_int_equal(focus.revision, 0);
}

TEST(the_policy_bounds_every_number)
{
    vt_focus edge = {{1e6f, -1e6f, 1e6f}, .has_zoom = true, .has_ortho_width = true, 1e5f, 1e5f};
    assert_int_equal(first_attempt(&edge), VT_FOCUS_ACCEPTED);
    float *const numbers[] = {&edge.location.x, &edge.location.y, &edge.location.z, &edge.zoom,
                              &edge.ortho_width};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        float limit = *numbers[i];
        *numbers[i] = limit + copysignf(1, limit);
        assert_int_equal(first_attempt(&edge), VT_FOCUS_OUT_OF_RANGE);
        *numbers[i] = NAN;
        assert_int_equal(first_attempt(&edge), VT_FOCUS_INVALID);
        *numbers[i] = limit;
    }
}

TEST(the_policy_keeps_targets_drops_strangers_and_refuses_the_rest)
{
    vt_focus focus = sample;
    assert_int_equal(first_attempt(&focus), VT_FOCUS_ACCEPTED);
    assert_int_equal(focus.subject, TARGET);
    focus.subject = STRANGER;
    assert_int_equal(first_attempt(&focus), VT_FOCUS_ACCEPTED);
    assert_int_equal(focus.subject, VT_NO_ID);
    assert_vec3_near(focus.location, 1, -2, 0, 0);
    focus.subject = WALL;
    assert_int_equal(first_attempt(&focus), VT_FOCUS_BAD_SUBJECT);
    assert_contains(vt_focus_verdict_text(VT_FOCUS_BAD_SUBJECT), "subject");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(capture_rounds_the_pivot_and_takes_both_zooms),
        cmocka_unit_test(apply_goes_to_the_subject_or_else_the_location),
        cmocka_unit_test(the_bytes_are_the_documented_ones),
        cmocka_unit_test(bad_bytes_are_refused_and_change_nothing),
        cmocka_unit_test(the_server_numbers_revisions_and_a_client_drops_stale_ones),
        cmocka_unit_test(a_request_waits_for_the_transport_and_is_taken_once),
        cmocka_unit_test(each_client_gets_one_attempt_in_half_a_second_refused_or_not),
        cmocka_unit_test(the_policy_bounds_every_number),
        cmocka_unit_test(the_policy_keeps_targets_drops_strangers_and_refuses_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
