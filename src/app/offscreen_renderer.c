#include "app/offscreen_renderer.h"

#include "game/report.h"
#include "render/context.h"
#include "render/font.h"
#include "ui/ui.h"

#include <stdlib.h>

struct offscreen_renderer {
    render_quality quality;
    render_context context; /* zeroed while it borrows the window's */
    renderer *renderer;
    font *face;
    ui *hud;
};

offscreen_renderer *offscreen_renderer_create(render_quality quality)
{
    offscreen_renderer *self = calloc(1, sizeof *self);
    if (self)
        self->quality = quality == RENDER_QUALITY_AUTO ? RENDER_QUALITY_MEDIUM : quality;
    return self;
}

void offscreen_renderer_destroy(offscreen_renderer *self)
{
    if (!self)
        return;
    if (self->hud)
        ui_destroy(self->hud);
    font_destroy(self->face);
    renderer_destroy(self->renderer);
    render_context_close(&self->context);
    free(self);
}

static bool prepare_renderer(offscreen_renderer *self, vt_error *error)
{
    if (self->renderer)
        return true;
    if (!SDL_GL_GetCurrentContext() && !render_context_open_headless(&self->context, error))
        return false;
    self->renderer = renderer_create(self->quality, error);
    return self->renderer != NULL;
}

static bool draw_hud(offscreen_renderer *self, const game *sim, vt_error *error)
{
    if (!self->face)
        self->face = font_create(error);
    if (self->face && !self->hud)
        self->hud = ui_create(&(ui_host){self->face, font_measure});
    if (!self->hud)
        return vt_fail(error, "cannot draw the HUD: out of memory");
    game_report report = game_get_report(sim);
    ui_scene plain = {(float)report.width, (float)report.height,
                      (double)report.ticks / GAME_TICKS_PER_SECOND, sim};
    renderer_draw_list(self->renderer, ui_draw(self->hud, &plain));
    return true;
}

static bool paint(void *context, const game *sim, bool with_hud, picture *out, vt_error *error)
{
    offscreen_renderer *self = context;
    game_report report = game_get_report(sim);
    if (!prepare_renderer(self, error) ||
        !picture_create(out, report.width, report.height, error) ||
        !renderer_begin_offscreen(self->renderer, report.width, report.height, 1, error))
        return false;
    renderer_draw_game(self->renderer, sim);
    return (!with_hud || draw_hud(self, sim, error)) &&
           renderer_read_pixels(self->renderer, out->pixels, error);
}

screenshot_source offscreen_renderer_source(offscreen_renderer *self)
{
    return (screenshot_source){paint, self};
}
