/* A PNG file is refused, or gives all of its pixels within the limits, and the same ones twice. */
#include "fuzz/target.h"
#include "image/png.h"

#include <stdlib.h>
#include <string.h>

static const image_limits limits = {512, 64 * 1024};

static void decode_twice(vt_span file, image_format format, size_t pixel_bytes)
{
    vt_error error = {0};
    int width = 0;
    int height = 0;
    void *first = image_decode_png(file, format, limits, &width, &height, &error);
    if (!first) {
        require_good_cause(&error);
        return;
    }
    require(width > 0 && height > 0 && width <= limits.side && height <= limits.side &&
                width * height <= limits.pixels,
            "its size is within the limits");
    void *second = image_decode_png(file, format, limits, &width, &height, &error);
    require(second && memcmp(first, second, (size_t)width * (size_t)height * pixel_bytes) == 0,
            "it gives the same pixels again");
    free(second);
    free(first);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    vt_span file = {(const char *)bytes, size};
    decode_twice(file, IMAGE_RGB_8, 3);
    decode_twice(file, IMAGE_GREY_16, sizeof(uint16_t));
    return 0;
}
