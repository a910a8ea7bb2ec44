#include "net/wire.h"

#include "text/text.h"

#include <string.h>

_Static_assert(1 + VT_FOCUS_BYTES <= WIRE_MAX_BYTES, "a focus must fit in a message");

size_t wire_encode(const wire_message *message, uint8_t bytes[WIRE_MAX_BYTES])
{
    size_t code_length = strlen(message->code);
    bytes[0] = (uint8_t)message->kind;
    switch (message->kind) {
    case WIRE_HELLO:
        memcpy(bytes + 1, message->code, code_length);
        return 1 + code_length;
    case WIRE_ROSTER:
        bytes[1] = message->joined;
        return 2;
    case WIRE_SHARE:
    case WIRE_FOCUS:
        return vt_focus_encode(&message->focus, bytes + 1) == VT_OK ? 1 + VT_FOCUS_BYTES : 0;
    }
    return 0;
}

bool wire_decode(const uint8_t *bytes, size_t size, wire_message *message)
{
    *message = (wire_message){.kind = size > 0 ? (wire_kind)bytes[0] : 0};
    switch (message->kind) {
    case WIRE_HELLO:
        if (size > WIRE_MAX_BYTES || memchr(bytes, 0, size))
            return false;
        memcpy(message->code, bytes + 1, size - 1);
        return true;
    case WIRE_ROSTER:
        message->joined = size == 2 ? bytes[1] : 0;
        return message->joined > 0;
    case WIRE_SHARE:
    case WIRE_FOCUS:
        return vt_focus_decode(bytes + 1, size - 1, &message->focus) == VT_OK;
    }
    return false;
}

bool wire_set_code(wire_message *message, const char *code, vt_error *error)
{
    memset(message->code, 0, sizeof message->code);
    if (code && !vt_text_copy(message->code, sizeof message->code, code))
        return vt_fail(error, "the code is longer than %d bytes", WIRE_MAX_CODE);
    return true;
}
