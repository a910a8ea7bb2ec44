/* The shared-focus value: taking it from a camera, giving it to one, and its bytes.
 *
 *     0 version    1 flags    2 tracking    3 zero
 *     4 x, y, z    16 subject    20 zoom, width    28 revision
 *
 * Each field from byte 4 on is 32 bits, least significant byte first; numbers are IEEE 754. */
#include <vantage/focus.h>

#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

#include <string.h>

enum {
    HAS_ZOOM = 1,
    HAS_WIDTH = 2
};

vt_focus vt_focus_defaults(void)
{
    return (vt_focus){.subject = VT_NO_ID, .tracking = VT_TRACKING_MANUAL};
}

static bool is_valid_length(bool present, float length)
{
    return isfinite(length) && (!present || length > 0.0f);
}

bool vt_focus_is_valid(const vt_focus *focus)
{
    return focus && v3_is_finite(focus->location) &&
           (unsigned)focus->tracking <= VT_TRACKING_AUTO_FRAME &&
           is_valid_length(focus->has_zoom, focus->zoom) &&
           is_valid_length(focus->has_ortho_width, focus->ortho_width);
}

/* Adding zero turns -0 into 0, so that one place has one encoding. */
static vt_vec3 rounded(vt_vec3 location)
{
    return (vt_vec3){roundf(location.x) + 0.0f, roundf(location.y) + 0.0f,
                     roundf(location.z) + 0.0f};
}

vt_focus vt_focus_capture(const vt_topdown *camera, vt_id subject)
{
    if (!camera)
        return vt_focus_defaults();
    vt_topdown_report report = vt_topdown_get_report(camera);
    return (vt_focus){.location = rounded(report.pivot),
                      .subject = subject,
                      .tracking = report.tracking,
                      .has_zoom = true,
                      .has_ortho_width = true,
                      .zoom = report.zoom,
                      .ortho_width = report.ortho_width};
}

vt_status vt_focus_apply(const vt_focus *focus, vt_topdown *camera, const vt_scene *scene,
                         float seconds)
{
    if (!camera || !vt_focus_is_valid(focus))
        return VT_INVALID_ARGUMENT;
    vt_bounds bounds;
    bool found = focus->subject != VT_NO_ID && vt_scene_bounds(scene, focus->subject, &bounds);
    vt_vec3 place = found ? bounds_center(bounds) : focus->location;
    vt_view_state state = vt_topdown_capture(camera);
    state.pivot = v2_at_height(v3_planar(place), state.pivot.z);
    state.tracking = focus->tracking;
    if (focus->has_zoom)
        state.zoom = focus->zoom;
    if (focus->has_ortho_width)
        state.ortho_width = focus->ortho_width;
    return vt_topdown_travel(camera, &state, seconds);
}

static void put_word(uint8_t *bytes, uint32_t word)
{
    for (unsigned i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(word >> (8 * i));
}

static uint32_t get_word(const uint8_t *bytes)
{
    uint32_t word = 0;
    for (unsigned i = 0; i < 4; i++)
        word |= (uint32_t)bytes[i] << (8 * i);
    return word;
}

static void put_number(uint8_t *bytes, float number)
{
    uint32_t word = 0;
    memcpy(&word, &number, sizeof word);
    put_word(bytes, word);
}

static float get_number(const uint8_t *bytes)
{
    uint32_t word = get_word(bytes);
    float number = 0.0f;
    memcpy(&number, &word, sizeof number);
    return number;
}

vt_status vt_focus_encode(const vt_focus *focus, uint8_t bytes[VT_FOCUS_BYTES])
{
    if (!bytes || !vt_focus_is_valid(focus))
        return VT_INVALID_ARGUMENT;
    vt_vec3 location = rounded(focus->location);
    bytes[0] = VT_FOCUS_VERSION;
    bytes[1] =
        (uint8_t)((focus->has_zoom ? HAS_ZOOM : 0) | (focus->has_ortho_width ? HAS_WIDTH : 0));
    bytes[2] = (uint8_t)focus->tracking;
    bytes[3] = 0;
    put_number(bytes + 4, location.x);
    put_number(bytes + 8, location.y);
    put_number(bytes + 12, location.z);
    put_word(bytes + 16, focus->subject);
    put_number(bytes + 20, focus->has_zoom ? focus->zoom : 0.0f);
    put_number(bytes + 24, focus->has_ortho_width ? focus->ortho_width : 0.0f);
    put_word(bytes + 28, focus->revision);
    return VT_OK;
}

vt_status vt_focus_decode(const uint8_t *bytes, size_t size, vt_focus *focus)
{
    if (!bytes || !focus)
        return VT_INVALID_ARGUMENT;
    if (size != VT_FOCUS_BYTES || bytes[0] != VT_FOCUS_VERSION ||
        bytes[1] > (HAS_ZOOM | HAS_WIDTH) || bytes[3] != 0)
        return VT_BAD_FILE;
    vt_vec3 location = {get_number(bytes + 4), get_number(bytes + 8), get_number(bytes + 12)};
    vt_focus read = {.location = rounded(location),
                     .subject = get_word(bytes + 16),
                     .tracking = (vt_tracking)bytes[2],
                     .has_zoom = (bytes[1] & HAS_ZOOM) != 0,
                     .has_ortho_width = (bytes[1] & HAS_WIDTH) != 0,
                     .zoom = get_number(bytes + 20),
                     .ortho_width = get_number(bytes + 24),
                     .revision = get_word(bytes + 28)};
    if (!vt_focus_is_valid(&read))
        return VT_BAD_FILE;
    *focus = read;
    return VT_OK;
}
