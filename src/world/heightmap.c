#include "world/map_reader.h"

#include "math/vector.h"

#include <stb_image.h>
#include <string.h>

bool heightmap_decode(heightmap *picture, map_bytes file, vt_error *error)
{
    if (file.size > MAP_MAX_IMAGE_BYTES)
        return vt_fail(error, "the file is larger than %d bytes", MAP_MAX_IMAGE_BYTES);
    /* Checked here so that none of stb_image's other decoders ever sees the file. */
    static const unsigned char signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    if (file.size <= sizeof signature || memcmp(file.bytes, signature, sizeof signature) != 0)
        return vt_fail(error, "the file is not a PNG picture");
    int size = (int)file.size;
    if (stbi_info_from_memory(file.bytes, size, &picture->width, &picture->height, NULL)) {
        if (picture->width > MAP_MAX_IMAGE_SIDE || picture->height > MAP_MAX_IMAGE_SIDE)
            return vt_fail(error, "the picture is %d by %d pixels; the most is %d a side",
                           picture->width, picture->height, MAP_MAX_IMAGE_SIDE);
        picture->pixels =
            stbi_load_16_from_memory(file.bytes, size, &picture->width, &picture->height, NULL, 1);
    }
    return picture->pixels || vt_fail(error, "the PNG file is damaged or cut short");
}

void heightmap_free(heightmap *picture)
{
    stbi_image_free(picture->pixels);
    picture->pixels = NULL;
}

static float sample_row(const heightmap *picture, int row, float x)
{
    const uint16_t *pixels = &picture->pixels[(size_t)row * (size_t)picture->width];
    return glm_lerp(pixels[(int)floorf(x)], pixels[(int)ceilf(x)], x - floorf(x));
}

float heightmap_sample(const heightmap *picture, vt_vec2 place)
{
    float x = glm_clamp_zo(place.x) * (float)(picture->width - 1);
    float y = glm_clamp_zo(1.0f - place.y) * (float)(picture->height - 1);
    float above = sample_row(picture, (int)floorf(y), x);
    float below = sample_row(picture, (int)ceilf(y), x);
    return glm_lerp(above, below, y - floorf(y)) / (float)UINT16_MAX;
}
