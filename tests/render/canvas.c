#include "canvas.h"

#include "render/context.h"

#include <stdlib.h>

static render_context context;
static renderer *painter;

int canvas_set_up(void **state)
{
    (void)state;
    vt_error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1); /* as CI often has it; this driver has no OpenGL */
    if (render_context_open_headless(&context, &error))
        painter = renderer_create(RENDER_QUALITY_LOW, &error);
    if (!painter)
        print_error("%s\n", error.message);
    return painter ? 0 : -1;
}

int canvas_tear_down(void **state)
{
    (void)state;
    renderer_destroy(painter);
    render_context_close(&context);
    SDL_Quit();
    return 0;
}

void canvas_use_quality(render_quality quality)
{
    if (renderer_quality(painter) == quality)
        return;
    renderer_destroy(painter);
    painter = renderer_create(quality, NULL);
    assert_non_null(painter);
}

renderer *canvas_begin(float scale)
{
    assert_true(renderer_begin_offscreen(painter, CANVAS_WIDTH, CANVAS_HEIGHT, scale, NULL));
    return painter;
}

void canvas_read(canvas *picture)
{
    vt_error error;
    if (!renderer_read_pixels(painter, (unsigned char *)picture->pixels, &error))
        fail_msg("%s", error.message);
}

float brightness(rgb color)
{
    return (float)(color.red + color.green + color.blue) / 3.0f;
}

int color_gap(rgb a, rgb b)
{
    return SDL_max(abs(a.red - b.red), SDL_max(abs(a.green - b.green), abs(a.blue - b.blue)));
}

int count_changes(const canvas *a, const canvas *b, vt_viewport area)
{
    int count = 0;
    for (int y = (int)area.y; y < (int)(area.y + area.height); y++)
        for (int x = (int)area.x; x < (int)(area.x + area.width); x++)
            count += color_gap(a->pixels[y][x], b->pixels[y][x]) > 8;
    return count;
}
