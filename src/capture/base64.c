#include "capture/base64.h"

#include <stdint.h>
#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(vt_buffer *text, vt_span bytes)
{
    for (size_t at = 0; at < bytes.length; at += 3) {
        size_t count = bytes.length - at < 3 ? bytes.length - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)(unsigned char)bytes.start[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[(bits >> (18 - 6 * i)) & 63];
        vt_buffer_add(text, group);
    }
}

bool base64_decode(vt_buffer *bytes, vt_span text)
{
    if (text.length % 4 != 0)
        return false;
    for (const char *group = text.start; group < text.start + text.length; group += 4) {
        size_t count = 4;
        while (count > 2 && group[count - 1] == '=')
            count--;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            const char *digit = memchr(digits, group[i], sizeof digits - 1);
            if (!digit)
                return false;
            bits |= (uint32_t)(digit - digits) << (18 - 6 * i);
        }
        const unsigned char decoded[] = {(bits >> 16) & 255, (bits >> 8) & 255, bits & 255};
        vt_buffer_add_span(bytes, (vt_span){(const char *)decoded, count - 1});
    }
    return true;
}
