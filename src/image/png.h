/* The one reader of PNG files. A file cannot make it use much more memory than the size in its
 * header needs, and always gives the same pixels. */
#ifndef VANTAGE_IMAGE_PNG_H
#define VANTAGE_IMAGE_PNG_H

#include "text/text.h"

typedef enum image_format {
    IMAGE_RGB_8,  /* three uint8_t a pixel */
    IMAGE_GREY_16 /* one uint16_t a pixel: the brightness */
} image_format;

typedef struct image_limits {
    int side, pixels;
} image_limits;

/* Gives the pixels, top row first and without alpha, for the caller to free; or NULL, with the bare
 * cause. `file` is under 2 GB, and `limits.pixels` at most 2^27. */
void *image_decode_png(vt_span file, image_format format, image_limits limits, int *width,
                       int *height, vt_error *error);

#endif
