/* A network message is refused, or survives being sent on; a focus in it leaves a camera with a
 * view that can be drawn. No socket is opened. */
#include "fuzz/target.h"
#include "net/wire.h"

#include <string.h>

static void require_sent_on_unchanged(const wire_message *message)
{
    uint8_t first[WIRE_MAX_BYTES];
    uint8_t second[WIRE_MAX_BYTES];
    wire_message received;
    size_t size = wire_encode(message, first);
    require(size > 0 && wire_decode(first, size, &received), "it reads back");
    require(wire_encode(&received, second) == size && memcmp(first, second, size) == 0,
            "it is written the same again");
}

static void follow(const vt_focus *focus)
{
    vt_topdown *camera = vt_topdown_create();
    require(camera, "out of memory");
    require(vt_focus_apply(focus, camera, NULL, 0) == VT_OK, "a decoded focus is valid");
    vt_view view = vt_topdown_view(camera);
    require(vt_view_is_valid(&view), "the view can be drawn");
    vt_topdown_destroy(camera);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    wire_message message;
    if (!wire_decode(bytes, size, &message))
        return 0;
    require_sent_on_unchanged(&message);
    if (message.kind == WIRE_SHARE) {
        vt_focus_policy policy = vt_focus_policy_defaults();
        if (vt_focus_admit(&policy, &(vt_focus_sender){0}, 0, &message.focus) == VT_FOCUS_ACCEPTED)
            require(vt_focus_is_valid(&message.focus), "an admitted focus is valid");
    } else if (message.kind == WIRE_FOCUS) {
        follow(&message.focus);
    }
    return 0;
}
