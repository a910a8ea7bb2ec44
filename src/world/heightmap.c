#include "world/map_reader.h"

#include "image/png.h"
#include "math/vector.h"

#include <stdlib.h>

bool heightmap_decode(heightmap *picture, map_bytes file, vt_error *error)
{
    if (file.size > MAP_MAX_IMAGE_BYTES)
        return vt_fail(error, "the file is larger than %d bytes", MAP_MAX_IMAGE_BYTES);
    image_limits limits = {MAP_MAX_IMAGE_SIDE, MAP_MAX_IMAGE_SIDE * MAP_MAX_IMAGE_SIDE};
    picture->pixels =
        image_decode_png((vt_span){(const char *)file.bytes, file.size}, IMAGE_GREY_16, limits,
                         &picture->width, &picture->height, error);
    return picture->pixels != NULL;
}

void heightmap_free(heightmap *picture)
{
    free(picture->pixels);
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
