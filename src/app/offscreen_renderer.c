#include "app/offscreen_renderer.h"

#include "game/report.h"

void offscreen_renderer_close(offscreen_renderer *self)
{
    ui_destroy(self->hud);
    font_destroy(self->face);
    renderer_destroy(self->renderer);
    render_context_close(&self->context);
}

/* NULL on failure. */
static const draw_list *lay_out_hud(offscreen_renderer *self, const ui_model *model,
                                    vt_error *error)
{
    if (!self->face)
        self->face = font_create(error);
    if (self->face && !self->hud)
        self->hud = ui_create(&(ui_host){self->face, font_measure});
    if (self->hud)
        return ui_draw(self->hud, model);
    vt_error_set(error, "cannot draw the HUD: out of memory");
    return NULL;
}

static bool open_renderer(offscreen_renderer *self, vt_error *error)
{
    if (!self->renderer &&
        (SDL_GL_GetCurrentContext() || render_context_open_headless(&self->context, error)))
        self->renderer = renderer_create(
            self->quality == RENDER_QUALITY_AUTO ? RENDER_QUALITY_MEDIUM : self->quality, error);
    return self->renderer != NULL;
}

bool offscreen_renderer_draw(void *context, const game *sim, bool with_hud, picture *out,
                             vt_error *error)
{
    offscreen_renderer *self = context;
    game_report report = game_get_report(sim);
    if (!open_renderer(self, error) || !picture_create(out, report.width, report.height, error) ||
        !renderer_begin_offscreen(self->renderer, report.width, report.height, 1, error))
        return false;
    renderer_draw_game(self->renderer, sim);
    if (with_hud) {
        ui_model plain = {(float)report.width, (float)report.height,
                          (double)report.ticks / GAME_TICKS_PER_SECOND, sim};
        const draw_list *hud = lay_out_hud(self, &plain, error);
        if (!hud)
            return false;
        renderer_draw_list(self->renderer, hud);
    }
    return renderer_read_pixels(self->renderer, out->pixels, error);
}

bool offscreen_renderer_draw_tour(offscreen_renderer *self, const guided_tour *guide, picture *out,
                                  vt_error *error)
{
    ui_model model = ui_model_of_tour(&(ui_model){(float)out->width, (float)out->height}, guide);
    const draw_list *hud = lay_out_hud(self, &model, error);
    if (!hud || !open_renderer(self, error) ||
        !renderer_begin_offscreen(self->renderer, out->width, out->height, 1, error))
        return false;
    ui_state state = ui_state_of(self->hud);
    for (tour_side side = 0; side < TOUR_SIDE_COUNT; side++) {
        ui_rect area = side == TOUR_ON ? state.new_picture : state.old_picture;
        renderer_draw_player(self->renderer, tour_game(guide, side), 0,
                             (vt_viewport){area.x, area.y, area.width, area.height});
    }
    renderer_draw_list(self->renderer, hud);
    return renderer_read_pixels(self->renderer, out->pixels, error);
}
