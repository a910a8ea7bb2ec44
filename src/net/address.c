#include "net/address.h"

#include "text/number.h"

#include <enet/enet.h>
#include <stdio.h>
#include <string.h>

enum {
    LOOPBACK = 0x7f000001,
    HOST_NAME_SIZE = 256
};

static bool look_up(vt_span name, uint32_t *host, vt_error *error)
{
    char terminated[HOST_NAME_SIZE];
    ENetAddress found = {0};
    if (name.length == 0 || !vt_span_copy(terminated, sizeof terminated, name) ||
        enet_address_set_host(&found, terminated) != 0)
        return vt_fail(error, "cannot find the host '%.*s'", VT_SPAN_ARG(name));
    *host = found.host;
    return true;
}

bool net_address_parse(const char *text, int port, net_address *address, vt_error *error)
{
    int64_t number = port < 0 ? NET_DEFAULT_PORT : port;
    const char *colon = text ? strchr(text, ':') : NULL;
    if (colon && strchr(colon + 1, ':'))
        return vt_fail(error, "IPv6 is not supported: give an IPv4 address or a name");
    if (colon && !vt_parse_integer(vt_span_of(colon + 1), 0, UINT16_MAX, &number, NULL))
        return vt_fail(error, "'%.*s' is not a port from 0 to 65535",
                       VT_SPAN_ARG(vt_span_of(colon + 1)));
    *address = (net_address){ENET_HOST_TO_NET_32(LOOPBACK), (uint16_t)number};
    return !text || look_up((vt_span){text, strcspn(text, ":")}, &address->host, error);
}

net_address_text net_address_format(net_address address)
{
    net_address_text result;
    uint8_t part[4];
    memcpy(part, &address.host, sizeof part);
    snprintf(result.text, sizeof result.text, "%u.%u.%u.%u:%u", part[0], part[1], part[2], part[3],
             address.port);
    return result;
}

net_address net_address_from_here(net_address listening)
{
    if (listening.host == ENET_HOST_ANY)
        listening.host = ENET_HOST_TO_NET_32(LOOPBACK);
    return listening;
}
