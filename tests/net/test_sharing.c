#include "loopback.h"

#include <math.h>
#include <string.h>

static vt_focus focus_at(float x, float y)
{
    vt_focus focus = vt_focus_defaults();
    focus.location = (vt_vec3){x, y, 0};
    return focus;
}

/* Shares once the sender's wait is over, and expects a line in the server's log. */
static void share_later(loopback *net, net_client *client, vt_focus focus, const char *outcome)
{
    net->now += 1;
    assert_true(net_client_share(client, &focus));
    loopback_await_log(net, outcome);
}

TEST(a_focus_reaches_the_other_client_and_a_late_joiner)
{
    loopback net;
    loopback_start(&net, NULL);
    net_client *ann = loopback_join(&net, NULL);
    net_client *bob = loopback_join(&net, NULL);
    PUMP_UNTIL(&net, net_client_report(ann).others == 1);

    share_later(&net, ann, focus_at(120, -340), "shared");
    assert_vec3_near(loopback_await_focus(&net, bob).location, 120, -340, 0, 0);
    share_later(&net, bob, focus_at(5, 6), "shared");
    vt_focus late = loopback_await_focus(&net, loopback_join(&net, NULL));
    assert_vec3_near(late.location, 5, 6, 0, 0);
    assert_int_equal(late.revision, 2);

    net_client_close(bob);
    net.clients[1] = NULL;
    loopback_await_log(&net, "left");
    PUMP_UNTIL(&net, net_client_report(net.clients[2]).others == 1);
    loopback_stop(&net);
}

TEST(each_client_gets_one_attempt_in_half_a_second)
{
    loopback net;
    loopback_start(&net, NULL);
    net_client *ann = loopback_join(&net, NULL);
    net_client *bob = loopback_join(&net, NULL);
    vt_focus focus = focus_at(1, 2);
    share_later(&net, ann, focus, "shared");

    net.now += 0.49;
    net_client_share(ann, &focus);
    loopback_await_log(&net, vt_focus_verdict_text(VT_FOCUS_TOO_SOON));
    net_client_share(bob, &focus);
    loopback_await_log(&net, "shared");
    net.now += 0.02;
    net_client_share(ann, &focus);
    loopback_await_log(&net, "shared");
    loopback_stop(&net);
}

TEST(numbers_beyond_the_limits_are_refused)
{
    const char *too_far = vt_focus_verdict_text(VT_FOCUS_OUT_OF_RANGE);
    loopback net;
    loopback_start(&net, NULL);
    net_client *ann = loopback_join(&net, NULL);
    share_later(&net, ann, focus_at(1000001, 0), too_far);
    share_later(&net, ann, focus_at(0, -1000001), too_far);

    vt_focus focus = focus_at(1000000, -1000000);
    focus.has_zoom = focus.has_ortho_width = true;
    focus.zoom = 100001;
    focus.ortho_width = 100000;
    share_later(&net, ann, focus, too_far);
    focus.zoom = 100000;
    focus.ortho_width = 100001;
    share_later(&net, ann, focus, too_far);
    focus.ortho_width = 100000;
    share_later(&net, ann, focus, "shared");
    assert_int_equal(loopback_await_focus(&net, ann).revision, 1);
    loopback_stop(&net);
}

TEST(a_zoom_that_is_not_finite_is_refused)
{
    loopback net;
    loopback_start(&net, NULL);
    raw_join(&net);
    wire_message share = {WIRE_SHARE, .focus = focus_at(0, 0)};
    share.focus.has_zoom = true;
    share.focus.zoom = 1.5f; /* 3FC00000, which becomes a NaN as 7FC00000 */
    uint8_t bytes[WIRE_MAX_BYTES];
    size_t size = wire_encode(&share, bytes);
    uint8_t *top_byte = memchr(bytes, 0x3F, size);
    assert_non_null(top_byte);
    *top_byte = 0x7F;
    raw_send(&net, bytes, size);
    loopback_await_log(&net, vt_focus_verdict_text(VT_FOCUS_INVALID));
    loopback_stop(&net);
}

TEST(subjects_are_kept_dropped_or_refused_and_revisions_are_the_servers)
{
    loopback net;
    loopback_start(&net, NULL);
    net_client *ann = loopback_join(&net, NULL);
    vt_focus focus = focus_at(10, 20);
    focus.revision = 4000;
    focus.subject = TARGET_ID;
    share_later(&net, ann, focus, "shared");
    vt_focus back = loopback_await_focus(&net, ann);
    assert_int_equal(back.subject, TARGET_ID);
    assert_int_equal(back.revision, 1);

    focus.subject = WALL_ID;
    share_later(&net, ann, focus, vt_focus_verdict_text(VT_FOCUS_BAD_SUBJECT));
    focus.subject = 999;
    share_later(&net, ann, focus, "shared");
    back = loopback_await_focus(&net, ann);
    assert_int_equal(back.subject, VT_NO_ID);
    assert_vec3_near(back.location, 10, 20, 0, 0);
    assert_int_equal(back.revision, 2);
    loopback_stop(&net);
}

TEST(a_wrong_or_missing_code_is_refused)
{
    loopback net;
    loopback_start(&net, "otter");
    const char *const wrong[] = {"otte", "otters", "Otter", NULL};
    for (size_t i = 0; i < VT_COUNT_OF(wrong); i++) {
        net_report report = net_client_report(loopback_call(&net, wrong[i]));
        assert_int_equal(report.state, NET_REFUSED);
        assert_contains(report.reason, "code");
    }
    assert_int_equal(net_client_report(loopback_join(&net, "otter")).others, 0);
    loopback_stop(&net);
}

TEST(a_caller_without_the_code_hears_nothing_and_is_dropped)
{
    loopback net;
    loopback_start(&net, "otter");
    net_client *ann = loopback_join(&net, "otter");
    raw_call(&net, WIRE_PROTOCOL);
    link_send(net.raw_peer, &(wire_message){WIRE_SHARE, .focus = focus_at(9, 9)});
    loopback_await_log(&net, "dropped");
    share_later(&net, ann, focus_at(1, 1), "shared");
    assert_int_equal(loopback_await_focus(&net, ann).revision, 1);

    net.now += 11;
    PUMP_UNTIL(&net, net.raw_peer->state == ENET_PEER_STATE_DISCONNECTED);
    assert_int_equal(net.raw_packets, 0);
    loopback_stop(&net);
}

TEST(another_protocol_version_is_told_so)
{
    loopback net;
    loopback_start(&net, NULL);
    raw_call(&net, WIRE_PROTOCOL + 1);
    PUMP_UNTIL(&net, net.raw_peer->state == ENET_PEER_STATE_DISCONNECTED);
    assert_int_equal(net.raw_farewell, WIRE_WRONG_PROTOCOL);
    loopback_stop(&net);
}

TEST(cut_oversized_and_unknown_messages_harm_nobody)
{
    static uint8_t bytes[100000];
    loopback net;
    loopback_start(&net, NULL);
    net_client *ann = loopback_join(&net, NULL);
    net_client *bob = loopback_join(&net, NULL);
    raw_join(&net);

    size_t whole = wire_encode(&(wire_message){WIRE_SHARE, .focus = focus_at(9, 9)}, bytes);
    const size_t sizes[] = {1, whole - 1, whole + 1, 3000};
    for (size_t i = 0; i < VT_COUNT_OF(sizes); i++) {
        net.now += 1;
        raw_send(&net, bytes, sizes[i]);
        loopback_await_log(&net, "refused");
    }
    const uint8_t kinds[] = {0, WIRE_HELLO, WIRE_ROSTER, WIRE_FOCUS, 200};
    for (size_t i = 0; i < VT_COUNT_OF(kinds); i++) {
        bytes[0] = kinds[i];
        raw_send(&net, bytes, kinds[i] ? whole : 0);
        loopback_await_log(&net, "dropped");
    }
    raw_send(&net, bytes, sizeof bytes);

    share_later(&net, ann, focus_at(1, 2), "shared");
    vt_focus focus = loopback_await_focus(&net, bob);
    assert_vec3_near(focus.location, 1, 2, 0, 0);
    assert_int_equal(focus.revision, 1);
    loopback_stop(&net);
}

TEST(a_full_server_says_so)
{
    loopback net;
    loopback_start(&net, NULL);
    for (int i = 0; i < NET_MAX_CLIENTS; i++)
        loopback_join(&net, NULL);
    assert_contains(net_client_report(loopback_call(&net, NULL)).reason, "full");
    loopback_stop(&net);
}

TEST(a_lost_server_is_reported_and_joined_again_with_fresh_revisions)
{
    loopback net;
    loopback_start(&net, NULL);
    net_client *ann = loopback_join(&net, NULL);
    share_later(&net, ann, focus_at(1, 1), "shared");
    loopback_await_focus(&net, ann);

    net_server_close(net.server);
    loopback_serve(&net, NULL);
    PUMP_UNTIL(&net, net_client_report(ann).state == NET_LOST);
    vt_focus focus = focus_at(2, 2);
    assert_false(net_client_share(ann, &focus));

    net.now += 3;
    PUMP_UNTIL(&net, net_client_report(ann).state == NET_JOINED);
    share_later(&net, ann, focus, "shared");
    assert_vec3_near(loopback_await_focus(&net, ann).location, 2, 2, 0, 0);
    loopback_stop(&net);
}

static void send_revision(ENetPeer *peer, uint32_t revision)
{
    wire_message message = {WIRE_FOCUS, .focus = focus_at((float)revision, 0)};
    message.focus.revision = revision;
    link_send(peer, &message);
}

TEST(a_client_drops_stale_revisions)
{
    loopback net = {0};
    assert_true(net_address_parse(NULL, 0, &net.address, NULL));
    net.raw_host = link_open(&net.address, 1);
    assert_non_null(net.raw_host);
    net.address.port = net.raw_host->address.port;
    net_client *ann = net.clients[net.client_count++] = net_client_open(net.address, NULL, NULL);
    while (net.raw_packets == 0)
        loopback_pump(&net);

    ENetPeer *peer = &net.raw_host->peers[0];
    link_send(peer, &(wire_message){WIRE_ROSTER, .joined = 1});
    send_revision(peer, 5);
    assert_int_equal(loopback_await_focus(&net, ann).revision, 5);
    send_revision(peer, 5);
    send_revision(peer, 4);
    link_send(peer, &(wire_message){WIRE_ROSTER, .joined = 2});
    PUMP_UNTIL(&net, net_client_report(ann).others == 1);
    vt_focus focus;
    assert_false(net_client_take_focus(ann, &focus));
    loopback_stop(&net);
}

TEST(a_port_in_use_is_a_clear_error)
{
    loopback net;
    vt_error error;
    loopback_start(&net, NULL);
    assert_null(net_server_open(&(net_server_setup){net.address}, &error));
    assert_contains(error.message, net_address_format(net.address).text);
    assert_contains(error.message, "in use");
    loopback_stop(&net);
}

TEST(an_unanswered_call_is_reported_after_five_seconds_and_made_again)
{
    loopback net;
    loopback_start(&net, NULL);
    net_client *ann = net.clients[net.client_count++] = net_client_open(net.address, NULL, NULL);
    net_client_poll(ann, 0); /* the server is not polled, so it says nothing */
    net_client_poll(ann, 4.9);
    assert_int_equal(net_client_report(ann).state, NET_CONNECTING);
    net_client_poll(ann, 5);
    assert_int_equal(net_client_report(ann).state, NET_LOST);
    assert_contains(net_client_report(ann).reason, "does not answer");

    net_server_close(net.server);
    loopback_serve(&net, NULL);
    net.now = 7;
    PUMP_UNTIL(&net, net_client_report(ann).state == NET_JOINED);
    assert_int_equal(net_client_report(ann).others, 0);
    loopback_stop(&net);
}

static ENetSocket open_socket(const char *host, ENetAddress *address)
{
    ENetSocket made = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    *address = (ENetAddress){0};
    assert_int_equal(enet_address_set_host_ip(address, host), 0);
    assert_int_equal(enet_socket_bind(made, address), 0);
    assert_int_equal(enet_socket_get_address(made, address), 0);
    assert_int_equal(enet_socket_set_option(made, ENET_SOCKOPT_NONBLOCK, 1), 0);
    return made;
}

/* Stands in for a server on every network while staying on loopback: it is called at 127.0.1.1,
 * passes packets to and from the real server, and answers from 127.0.0.1. */
typedef struct relay {
    ENetSocket called, answering;
    ENetAddress server, client;
    bool changes_id; /* of the call, so that the answer is to another */
    int answers;
} relay;

static const relay *relay_packets(relay *self)
{
    const ENetSocket sockets[] = {self->called, self->answering};
    for (size_t i = 0; i < VT_COUNT_OF(sockets); i++) {
        uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
        ENetAddress from;
        int length = enet_socket_receive(sockets[i], &from, &(ENetBuffer){bytes, sizeof bytes}, 1);
        if (length <= 0)
            continue;
        bool is_answer = from.port == self->server.port;
        if (!is_answer)
            self->client = from;
        if (!is_answer && self->changes_id)
            bytes[sizeof(ENetProtocolHeader) + offsetof(ENetProtocolConnect, connectID)] ^= 1;
        self->answers += is_answer;
        enet_socket_send(self->answering, is_answer ? &self->client : &self->server,
                         &(ENetBuffer){bytes, (size_t)length}, 1);
    }
    return self;
}

TEST(an_answer_from_another_address_is_followed_only_if_it_fits_the_call)
{
    for (int stranger = 0; stranger < 2; stranger++) {
        loopback net;
        loopback_start(&net, NULL);
        ENetAddress called;
        ENetAddress answering;
        relay between = {open_socket("127.0.1.1", &called),
                         open_socket("127.0.0.1", &answering),
                         {net.address.host, net.address.port},
                         .changes_id = stranger};
        net_client *ann = net_client_open((net_address){called.host, called.port}, NULL, NULL);
        net.clients[net.client_count++] = ann;
        if (stranger) {
            PUMP_UNTIL(&net, relay_packets(&between)->answers == 2); /* the first, and its resend */
            assert_int_equal(net_client_report(ann).state, NET_CONNECTING);
        } else {
            PUMP_UNTIL(&net, relay_packets(&between) && net_client_report(ann).state == NET_JOINED);
            vt_focus focus = focus_at(7, 8);
            assert_true(net_client_share(ann, &focus));
            PUMP_UNTIL(&net, relay_packets(&between) && net_client_take_focus(ann, &focus));
            assert_vec3_near(focus.location, 7, 8, 0, 0);
        }
        enet_socket_destroy(between.called);
        enet_socket_destroy(between.answering);
        loopback_stop(&net);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_focus_reaches_the_other_client_and_a_late_joiner),
        cmocka_unit_test(each_client_gets_one_attempt_in_half_a_second),
        cmocka_unit_test(numbers_beyond_the_limits_are_refused),
        cmocka_unit_test(a_zoom_that_is_not_finite_is_refused),
        cmocka_unit_test(subjects_are_kept_dropped_or_refused_and_revisions_are_the_servers),
        cmocka_unit_test(a_wrong_or_missing_code_is_refused),
        cmocka_unit_test(a_caller_without_the_code_hears_nothing_and_is_dropped),
        cmocka_unit_test(another_protocol_version_is_told_so),
        cmocka_unit_test(cut_oversized_and_unknown_messages_harm_nobody),
        cmocka_unit_test(a_full_server_says_so),
        cmocka_unit_test(a_lost_server_is_reported_and_joined_again_with_fresh_revisions),
        cmocka_unit_test(a_client_drops_stale_revisions),
        cmocka_unit_test(a_port_in_use_is_a_clear_error),
        cmocka_unit_test(an_unanswered_call_is_reported_after_five_seconds_and_made_again),
        cmocka_unit_test(an_answer_from_another_address_is_followed_only_if_it_fits_the_call),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
