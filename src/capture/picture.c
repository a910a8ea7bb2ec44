#include "capture/picture.h"

#include "image/png.h"
#include "text/file.h"

#include <math.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 256 * 1024 * 1024,
    SHADE_TOLERANCE = 12, /* of 255, on one channel of one pixel */
    TINT_TOLERANCE = 3,   /* of 255, on a channel's mean */
    MEAN_SIDE = 5,        /* pixels */
    PATCH_SIDE = 6,       /* pixels; drivers disagree along lines, never on whole squares */
    PATCH_PIXELS = 24     /* of a square's 36 */
};

bool picture_create(picture *image, int width, int height, vt_error *error)
{
    if (width < 1 || height < 1 || width > PICTURE_MAX_SIDE || height > PICTURE_MAX_SIDE ||
        width * height > PICTURE_MAX_PIXELS)
        return vt_fail(error,
                       "a picture of %d by %d is beyond the limit of %d a side and %d pixels",
                       width, height, PICTURE_MAX_SIDE, PICTURE_MAX_PIXELS);
    uint8_t *pixels = calloc((size_t)width * (size_t)height, PICTURE_CHANNELS);
    if (!pixels)
        return vt_fail(error, "out of memory for a picture of %d by %d", width, height);
    free(image->pixels);
    image->pixels = pixels;
    image->width = width;
    image->height = height;
    return true;
}

void picture_free(picture *image)
{
    free(image->pixels);
    *image = (picture){0};
}

size_t picture_bytes(const picture *image)
{
    return (size_t)image->width * (size_t)image->height * PICTURE_CHANNELS;
}

bool picture_load(picture *image, const char *path, vt_error *error)
{
    size_t size = 0;
    char *bytes = vt_file_read(path, MAX_FILE_BYTES, &size, error);
    if (!bytes)
        return false;
    picture loaded = {0};
    loaded.pixels = image_decode_png((vt_span){bytes, size}, IMAGE_RGB_8,
                                     (image_limits){PICTURE_MAX_SIDE, PICTURE_MAX_PIXELS},
                                     &loaded.width, &loaded.height, error);
    free(bytes);
    if (!loaded.pixels)
        return vt_fail_at(error, path, 0);
    picture_free(image);
    *image = loaded;
    return true;
}

static void add_bytes(void *png, void *bytes, int size)
{
    vt_buffer_add_span(png, (vt_span){bytes, (size_t)size});
}

void picture_encode(const picture *image, vt_buffer *png)
{
    if (!stbi_write_png_to_func(add_bytes, png, image->width, image->height, PICTURE_CHANNELS,
                                image->pixels, 0))
        png->failed = true;
}

bool picture_save(const picture *image, const char *path, vt_error *error)
{
    vt_buffer png = {0};
    picture_encode(image, &png);
    bool saved = png.failed ? vt_fail(error, "%s: out of memory", path)
                            : vt_file_write(path, png.text, png.length, error);
    vt_buffer_free(&png);
    return saved;
}

static int clamp_index(int index, int count)
{
    if (index < 0)
        return 0;
    return index < count ? index : count - 1;
}

static uint8_t *pixel_at(const picture *image, int x, int y)
{
    size_t row = (size_t)clamp_index(y, image->height) * (size_t)image->width;
    return image->pixels + (row + (size_t)clamp_index(x, image->width)) * PICTURE_CHANNELS;
}

/* Whether the colour could be a mix of the nine pixels round (x, y), as a smoothed edge is. */
static bool found_near(const picture *image, int x, int y, const uint8_t *colour)
{
    for (int channel = 0; channel < PICTURE_CHANNELS; channel++) {
        bool darker_found = false;
        bool lighter_found = false;
        for (int i = 0; i < 9; i++) {
            int gap = pixel_at(image, x + i % 3 - 1, y + i / 3 - 1)[channel] - colour[channel];
            darker_found = darker_found || gap <= SHADE_TOLERANCE;
            lighter_found = lighter_found || gap >= -SHADE_TOLERANCE;
        }
        if (!darker_found || !lighter_found)
            return false;
    }
    return true;
}

/* A line thinner than a pixel is drawn whole, faintly or not at all, depending on the driver's
 * multisampling. It hardly moves the mean of the pixels round it. */
static bool surroundings_changed(const picture *reference, const picture *actual, int x, int y)
{
    int sums[PICTURE_CHANNELS] = {0};
    for (int i = 0; i < MEAN_SIDE * MEAN_SIDE; i++) {
        int column = x + i % MEAN_SIDE - MEAN_SIDE / 2;
        int row = y + i / MEAN_SIDE - MEAN_SIDE / 2;
        for (int channel = 0; channel < PICTURE_CHANNELS; channel++)
            sums[channel] +=
                pixel_at(actual, column, row)[channel] - pixel_at(reference, column, row)[channel];
    }
    for (int channel = 0; channel < PICTURE_CHANNELS; channel++)
        if (abs(sums[channel]) > SHADE_TOLERANCE * MEAN_SIDE * MEAN_SIDE)
            return true;
    return false;
}

static bool pixel_changed(const picture *reference, const picture *actual, int x, int y)
{
    const uint8_t *before = pixel_at(reference, x, y);
    const uint8_t *after = pixel_at(actual, x, y);
    if (memcmp(before, after, PICTURE_CHANNELS) == 0)
        return false;
    return (!found_near(reference, x, y, after) || !found_near(actual, x, y, before)) &&
           surroundings_changed(reference, actual, x, y);
}

/* Counts the changed pixels in one patch, and draws it in `marked`: those red, the rest pale. */
static int compare_square(const picture *reference, const picture *actual, int left, int top,
                          picture *marked)
{
    static const uint8_t red[PICTURE_CHANNELS] = {230, 30, 60};
    int count = 0;
    for (int y = top; y < top + PATCH_SIDE && y < actual->height; y++) {
        for (int x = left; x < left + PATCH_SIDE && x < actual->width; x++) {
            bool changed = pixel_changed(reference, actual, x, y);
            const uint8_t *old = pixel_at(reference, x, y);
            count += changed;
            if (marked && changed)
                memcpy(pixel_at(marked, x, y), red, sizeof red);
            else if (marked)
                memset(pixel_at(marked, x, y), 170 + (old[0] + old[1] + old[2]) / 9, sizeof red);
        }
    }
    return count;
}

static double tint_between(const picture *reference, const picture *actual)
{
    int64_t sums[PICTURE_CHANNELS] = {0};
    size_t size = picture_bytes(actual);
    for (size_t i = 0; i < size; i++)
        sums[i % PICTURE_CHANNELS] += actual->pixels[i] - reference->pixels[i];
    double largest = 0;
    for (int channel = 0; channel < PICTURE_CHANNELS; channel++)
        largest = fmax(largest, fabs((double)sums[channel]));
    return largest / (actual->width * actual->height);
}

picture_difference picture_compare(const picture *reference, const picture *actual,
                                   double allowed_share, picture *marked)
{
    picture_difference found = {0};
    found.same_size = reference->width == actual->width && reference->height == actual->height;
    if (!found.same_size)
        return found;
    int changed = 0;
    for (int top = 0; top < actual->height; top += PATCH_SIDE) {
        for (int left = 0; left < actual->width; left += PATCH_SIDE) {
            int count = compare_square(reference, actual, left, top, marked);
            found.has_patch = found.has_patch || count >= PATCH_PIXELS;
            changed += count;
        }
    }
    found.changed_share = 100.0 * changed / (actual->width * actual->height);
    found.tint = tint_between(reference, actual);
    /* A tolerance above the usual one also turns off the checks for patches and tints. */
    bool strict = allowed_share <= PICTURE_USUAL_SHARE;
    found.matches = found.changed_share <= allowed_share &&
                    !(strict && (found.has_patch || found.tint > TINT_TOLERANCE));
    return found;
}
