#include "app/offscreen_renderer.h"

#include "game/report.h"

void offscreen_renderer_close(offscreen_renderer *self)
{
    ui_destroy(self->hud);
    font_destroy(self->face);
    renderer_destroy(self->renderer);
    render_context_close(&self->context);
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
    ui_model plain = {(float)report.width, (float)report.height,
                      (double)report.ticks / GAME_TICKS_PER_SECOND, sim};
    renderer_draw_list(self->renderer, ui_draw(self->hud, &plain));
    return true;
}

bool offscreen_renderer_draw(void *context, const game *sim, bool with_hud, picture *out,
                             vt_error *error)
{
    offscreen_renderer *self = context;
    if (!self->renderer &&
        (SDL_GL_GetCurrentContext() || render_context_open_headless(&self->context, error)))
        self->renderer = renderer_create(
            self->quality == RENDER_QUALITY_AUTO ? RENDER_QUALITY_MEDIUM : self->quality, error);
    game_report report = game_get_report(sim);
    if (!self->renderer || !picture_create(out, report.width, report.height, error) ||
        !renderer_begin_offscreen(self->renderer, report.width, report.height, 1, error))
        return false;
    renderer_draw_game(self->renderer, sim);
    return (!with_hud || draw_hud(self, sim, error)) &&
           renderer_read_pixels(self->renderer, out->pixels, error);
}
