/* stb_image decodes the file, once the checks that it lacks have passed: it unpacks any amount of
 * data, and takes the colour of an index past the palette from uninitialised memory. */
#include "image/png.h"

#include <inttypes.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHUNK_OVERHEAD = 12, /* bytes: length, type and checksum */
    HEADER_LENGTH = 13,
    HEADER_DEPTH = 8, /* offsets in the header */
    HEADER_COLOUR_TYPE = 9,
    COLOUR_TYPE_GREY = 0,
    COLOUR_TYPE_PALETTE = 3,
    SPARE_BYTES = 64 * 1024 /* some encoders leave data after the last row */
};

static const char signature[] = "\x89PNG\r\n\x1A\n";
static const char damaged[] = "the PNG file is damaged or cut short";

/* What the checks need of a file's chunks. */
typedef struct chunk_summary {
    const uint8_t *header;       /* the contents of IHDR */
    const uint8_t *transparency; /* the type of the tRNS chunk; or NULL */
    uint32_t width, height, palette_size;
    bool raw_deflate; /* Apple's variant, marked by CgBI, has no zlib header */
    vt_buffer data;   /* every IDAT, joined */
} chunk_summary;

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

static bool read_chunks(vt_span file, chunk_summary *png, vt_error *error)
{
    size_t at = strlen(signature);
    if (file.length < at || memcmp(file.start, signature, at) != 0)
        return vt_fail(error, "this is not a PNG picture");
    /* The last chunk's checksum may be missing, as stb_image allows. */
    while (at + 8 <= file.length) {
        const uint8_t *type = (const uint8_t *)file.start + at + 4;
        const uint8_t *contents = type + 4;
        uint32_t length = big_endian(type - 4);
        if (memcmp(type, "IEND", 4) == 0 && png->header)
            return !png->data.failed || vt_fail(error, "out of memory");
        if (length > file.length - at - 8)
            break;
        if (memcmp(type, "IHDR", 4) == 0 && length == HEADER_LENGTH && !png->header) {
            png->header = contents;
            png->width = big_endian(contents);
            png->height = big_endian(contents + 4);
        } else if (memcmp(type, "IDAT", 4) == 0) {
            vt_buffer_add_span(&png->data, (vt_span){(const char *)contents, length});
        } else if (memcmp(type, "PLTE", 4) == 0) {
            png->palette_size = length / 3;
        } else if (memcmp(type, "tRNS", 4) == 0) {
            png->transparency = type;
        } else if (memcmp(type, "CgBI", 4) == 0) {
            png->raw_deflate = true;
        }
        at += CHUNK_OVERHEAD + length;
    }
    vt_error_set(error, damaged);
    return false;
}

static bool check_size(const chunk_summary *png, image_limits limits, vt_error *error)
{
    bool too_long = png->width > (uint32_t)limits.side || png->height > (uint32_t)limits.side;
    if (!too_long && (int64_t)png->width * png->height <= limits.pixels)
        return true;
    return vt_fail(error, "the picture is %" PRIu32 " by %" PRIu32 " pixels; the most is %d %s",
                   png->width, png->height, too_long ? limits.side : limits.pixels,
                   too_long ? "a side" : "in all");
}

/* Unpacks the data into as much room as the header's size can need, and no more. */
static bool check_data(vt_span file, const chunk_summary *png, vt_error *error)
{
    if (!stbi_info_from_memory((const stbi_uc *)file.start, (int)file.length, NULL, NULL, NULL))
        return vt_fail(error, damaged);
    static const size_t channels[] = {[0] = 1, [2] = 3, [3] = 1, [4] = 2, [6] = 4};
    size_t pixel_bits = channels[png->header[HEADER_COLOUR_TYPE]] * png->header[HEADER_DEPTH];
    /* A row has a filter byte and a part-filled byte, and interlacing nearly doubles the rows. */
    size_t room = (png->width * pixel_bits / 8 + 5) * png->height + SPARE_BYTES;
    char *rows = malloc(room);
    if (!rows)
        return vt_fail(error, "out of memory");
    int length = (png->raw_deflate ? stbi_zlib_decode_noheader_buffer : stbi_zlib_decode_buffer)(
        rows, (int)room, vt_buffer_text(&png->data), (int)png->data.length);
    free(rows);
    return length >= 0 ||
           vt_fail(error,
                   "the PNG file is damaged: its data is corrupt, or too large for the %" PRIu32
                   " by %" PRIu32 " pixels that it declares",
                   png->width, png->height);
}

/* Decodes a copy that is marked as grey, so that its levels are the palette's indices. */
static bool check_palette(vt_span file, const chunk_summary *png, vt_error *error)
{
    uint32_t top_index = (1U << png->header[HEADER_DEPTH]) - 1;
    if (png->header[HEADER_COLOUR_TYPE] != COLOUR_TYPE_PALETTE || png->palette_size > top_index)
        return true;
    const uint8_t *start = (const uint8_t *)file.start;
    uint8_t *copy = malloc(file.length);
    if (!copy)
        return vt_fail(error, "out of memory");
    memcpy(copy, start, file.length);
    copy[png->header + HEADER_COLOUR_TYPE - start] = COLOUR_TYPE_GREY;
    if (png->transparency)
        copy[png->transparency - start] = 'x'; /* an unknown chunk, which is skipped */

    int width = 0;
    int height = 0;
    uint8_t *levels = stbi_load_from_memory(copy, (int)file.length, &width, &height, NULL, 1);
    bool ok = levels || vt_fail(error, damaged);
    for (int i = 0; levels && ok && i < width * height; i++) {
        uint32_t index = levels[i] * top_index / UINT8_MAX;
        ok = index < png->palette_size ||
             vt_fail(error,
                     "the PNG file is damaged: pixel %d, %d has colour index %" PRIu32
                     ", but its palette ends at %" PRIu32,
                     i % width, i / width, index, png->palette_size - 1);
    }
    free(levels);
    free(copy);
    return ok;
}

void *image_decode_png(vt_span file, image_format format, image_limits limits, int *width,
                       int *height, vt_error *error)
{
    chunk_summary png = {0};
    bool is_whole = read_chunks(file, &png, error); /* too large a size is the first thing to say */
    bool ok = check_size(&png, limits, error) && is_whole && check_data(file, &png, error) &&
              check_palette(file, &png, error);
    vt_buffer_free(&png.data);
    if (!ok)
        return NULL;

    const stbi_uc *bytes = (const stbi_uc *)file.start;
    void *pixels = NULL;
    if (format == IMAGE_GREY_16)
        pixels = stbi_load_16_from_memory(bytes, (int)file.length, width, height, NULL, 1);
    else
        pixels = stbi_load_from_memory(bytes, (int)file.length, width, height, NULL, 3);
    if (!pixels)
        vt_error_set(error, damaged);
    return pixels;
}
