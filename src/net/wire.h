/* The messages between a server and its clients, as bytes. Each is one reliable ENet packet whose
 * first byte is its kind; docs/several-players.md has the layouts. */
#ifndef VANTAGE_NET_WIRE_H
#define VANTAGE_NET_WIRE_H

#include <vantage/focus.h>

enum {
    WIRE_PROTOCOL = 0x56544701, /* "VTG" and a version, sent as the data of ENet's connect */
    WIRE_MAX_CODE = 63,         /* bytes */
    WIRE_MAX_BYTES = 1 + WIRE_MAX_CODE
};

typedef enum wire_kind {
    WIRE_HELLO = 1, /* to the server, first: the code */
    WIRE_SHARE,     /* to the server: a focus */
    WIRE_ROSTER,    /* to a client, first and on each change: how many have joined */
    WIRE_FOCUS      /* to a client: the latest focus */
} wire_kind;

/* Why a server ended a connection, sent as the data of ENet's disconnect. */
typedef enum wire_disconnect_reason {
    WIRE_NO_REASON, /* what a timeout gives too */
    WIRE_WRONG_CODE,
    WIRE_WRONG_PROTOCOL,
    WIRE_SERVER_FULL,
    WIRE_SERVER_CLOSED
} wire_disconnect_reason;

/* Only the field that goes with the kind has a meaning. */
typedef struct wire_message {
    wire_kind kind;
    char code[WIRE_MAX_CODE + 1]; /* padded with zeros */
    vt_focus focus;
    uint8_t joined;
} wire_message;

/* Returns the number of bytes; 0 if the focus is not valid. */
size_t wire_encode(const wire_message *message, uint8_t bytes[WIRE_MAX_BYTES]);

/* False for an unknown kind, a wrong size or a focus that is not valid. The kind is set whatever
 * the result, to 0 for an empty packet. */
bool wire_decode(const uint8_t *bytes, size_t size, wire_message *message);

/* Fills a message's code. NULL is the empty code; one that is too long is an error. */
bool wire_set_code(wire_message *message, const char *code, vt_error *error);

#endif
