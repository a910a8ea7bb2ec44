#include "render/canvases.h"

static void free_canvas(view_canvas *canvas)
{
    gpu_target_free(&canvas->scene);
    gpu_target_free(&canvas->picture);
}

/* The one of this size, or else an empty one, or else the last. */
static view_canvas *choose_canvas(canvases *self, int width, int height)
{
    view_canvas *spare = &self->items[MAX_CANVASES - 1];
    for (view_canvas *each = self->items; each < self->items + MAX_CANVASES; each++) {
        if (each->scene.width == width && each->scene.height == height)
            return each;
        if (!each->scene.framebuffer)
            spare = each;
    }
    return spare;
}

const view_canvas *canvases_get(canvases *self, int width, int height, vt_error *error)
{
    GLenum format = self->samples > 0 ? GL_RGBA8 : GL_BGRA; /* the second is a window's order */
    gpu_target_kind scene = {UNIT_PICTURE, format, self->samples, .with_depth = true};
    gpu_target_kind picture = {UNIT_PICTURE, format};
    view_canvas *canvas = choose_canvas(self, width, height);
    canvas->in_use = gpu_target_make(&canvas->picture, picture, width, height, error) &&
                     gpu_target_make(&canvas->scene, scene, width, height, error);
    return canvas->in_use ? canvas : NULL;
}

void canvases_free_unused(canvases *self)
{
    for (view_canvas *each = self->items; each < self->items + MAX_CANVASES; each++) {
        if (!each->in_use)
            free_canvas(each);
        each->in_use = false;
    }
}

void canvases_free(canvases *self)
{
    for (size_t i = 0; i < MAX_CANVASES; i++)
        free_canvas(&self->items[i]);
}
