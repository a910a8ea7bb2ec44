/* The renderer's only reading of a game: each player becomes a sight. */
#include "render/renderer.h"

#include "render/player_view.h"

void renderer_draw_player(renderer *painter, const game *played, int player, vt_viewport area)
{
    player_report report = game_player(played, player);
    player_view seen = {.world = game_get_report(played).world,
                        .view = report.output->view,
                        .scenery = report.scenery,
                        .selected = report.selected,
                        .selected_count = report.selected_count};
    renderer_draw_sight(painter, &seen, area);
}

void renderer_draw_game(renderer *painter, const game *played)
{
    int count = game_get_report(played).player_count;
    for (int player = 0; player < count; player++)
        renderer_draw_player(painter, played, player, game_player(played, player).viewport);
}
