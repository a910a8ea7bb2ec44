#include "loopback.h"

#include <string.h>

enum {
    MAX_ROUNDS = 60000 /* of about a millisecond each */
};

static vt_focus_subject classify(void *context, vt_id subject)
{
    (void)context;
    if (subject == TARGET_ID)
        return VT_FOCUS_SUBJECT_ALLOWED;
    return subject == WALL_ID ? VT_FOCUS_SUBJECT_FORBIDDEN : VT_FOCUS_SUBJECT_UNKNOWN;
}

static void keep_line(void *log, const char *line)
{
    vt_buffer_printf(log, "%s\n", line);
}

void loopback_serve(loopback *net, const char *code)
{
    net_server_setup setup = {net->address, code, vt_focus_policy_defaults(), keep_line, &net->log};
    setup.policy.classify = classify;
    net->server = net_server_open(&setup, NULL);
    assert_non_null(net->server);
    net->address = net_server_address(net->server);
}

void loopback_start(loopback *net, const char *code)
{
    *net = (loopback){0};
    assert_true(net_address_parse(NULL, 0, &net->address, NULL));
    loopback_serve(net, code);
}

void loopback_stop(loopback *net)
{
    for (size_t i = 0; i < net->client_count; i++)
        net_client_close(net->clients[i]);
    link_close(net->raw_host);
    net_server_close(net->server);
    vt_buffer_free(&net->log);
}

static void poll_raw(loopback *net)
{
    ENetEvent event;
    while (net->raw_host && enet_host_service(net->raw_host, &event, 0) > 0) {
        if (event.type == ENET_EVENT_TYPE_DISCONNECT)
            net->raw_farewell = event.data;
        net->raw_packets += event.packet != NULL;
        enet_packet_destroy(event.packet);
    }
}

void loopback_pump(loopback *net)
{
    assert_true(net->rounds++ < MAX_ROUNDS);
    for (size_t i = 0; i < net->client_count; i++)
        if (net->clients[i])
            net_client_poll(net->clients[i], net->now);
    poll_raw(net);
    if (net->server) {
        net_server_wait(net->server, 1);
        net_server_poll(net->server, net->now);
    }
}

net_client *loopback_call(loopback *net, const char *code)
{
    net_client *client = net_client_open(net->address, code, NULL);
    assert_non_null(client);
    net->clients[net->client_count++] = client;
    PUMP_UNTIL(net, net_client_report(client).state != NET_CONNECTING);
    return client;
}

net_client *loopback_join(loopback *net, const char *code)
{
    net_client *client = loopback_call(net, code);
    assert_int_equal(net_client_report(client).state, NET_JOINED);
    loopback_await_log(net, "joined");
    return client;
}

vt_focus loopback_await_focus(loopback *net, net_client *client)
{
    vt_focus focus;
    PUMP_UNTIL(net, net_client_take_focus(client, &focus));
    return focus;
}

void loopback_await_log(loopback *net, const char *text)
{
    PUMP_UNTIL(net, strstr(vt_buffer_text(&net->log), text));
    vt_buffer_clear(&net->log);
}

void raw_call(loopback *net, uint32_t protocol)
{
    ENetAddress address = {net->address.host, net->address.port};
    assert_int_equal(enet_initialize(), 0);
    net->raw_host = enet_host_create(NULL, 1, 1, 0, 0);
    assert_non_null(net->raw_host);
    net->raw_peer = enet_host_connect(net->raw_host, &address, 1, protocol);
    assert_non_null(net->raw_peer);
    PUMP_UNTIL(net, net->raw_peer->state != ENET_PEER_STATE_CONNECTING);
}

void raw_join(loopback *net)
{
    raw_call(net, WIRE_PROTOCOL);
    link_send(net->raw_peer, &(wire_message){WIRE_HELLO});
    loopback_await_log(net, "joined");
}

void raw_send(loopback *net, const void *bytes, size_t size)
{
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE);
    assert_int_equal(enet_peer_send(net->raw_peer, 0, packet), 0);
    enet_host_flush(net->raw_host);
}
