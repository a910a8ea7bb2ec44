/* Pictures in memory, as PNG, and compared in a way that forgives what GL drivers disagree on:
 * edges that fall a pixel aside, and slightly different shading. */
#ifndef VANTAGE_CAPTURE_PICTURE_H
#define VANTAGE_CAPTURE_PICTURE_H

#include "text/text.h"

enum {
    PICTURE_CHANNELS = 3,
    PICTURE_MAX_SIDE = 16384,
    PICTURE_MAX_PIXELS = 8192 * 4608
};

/* Percent of the pixels that may change unless the user says otherwise. */
#define PICTURE_USUAL_SHARE 0.3

/* Zeroed, it is empty. */
typedef struct picture {
    int width, height;
    uint8_t *pixels; /* RGB, top row first, with no padding */
} picture;

typedef struct picture_difference {
    bool matches;
    bool same_size;       /* when false, nothing below was measured */
    double changed_share; /* percent of the pixels */
    double tint;          /* the largest change in a channel's mean, 0 to 255 */
    bool has_patch;       /* some small square has changed as a whole */
} picture_difference;

/* Makes `image`, which is empty or holds an earlier picture, a black one of this size. */
bool picture_create(picture *image, int width, int height, vt_error *error);
void picture_free(picture *image);

size_t picture_bytes(const picture *image);

bool picture_load(picture *image, const char *path, vt_error *error);

/* Replaces the file in one step. */
bool picture_save(const picture *image, const char *path, vt_error *error);

/* Adds the bytes of a PNG file. */
void picture_encode(const picture *image, vt_buffer *png);

/* `allowed_share` is the percentage of scattered pixels that may change. `marked`, if not NULL, is
 * a picture of the same size that receives a pale copy with the changed pixels in red. */
picture_difference picture_compare(const picture *reference, const picture *actual,
                                   double allowed_share, picture *marked);

#endif
