#include "runner/styles.h"

#include "text/text.h"

const menu_map menu_maps[MENU_MAP_COUNT] = {
    {"demo", "Island"}, {"cliffs", "Cliffs", .is_special = true}, {"hills", "Hills"}};

const camera_style camera_styles[STYLE_COUNT] = {
    {"action_adventure", "Action adventure", "Over the shoulder, with a hard lock", MODE_HERO,
     "demo", .start = "respawn hero -2250 -500 240 0",
     .hint =
         "Sprint, jump, and look up and down. Near the dummies, E locks on and Z and X switch."},
    {"street_racer", "Street racer", "Low, fast and into the drift", MODE_CHASE, "demo",
     .start = "respawn car",
     .hint =
         "Build up speed, brake hard, and drift with Space. The lens and the lean follow each."},
    {"isometric_arpg", "Isometric ARPG", "One angle, and no roofs in the way", MODE_HERO, "demo",
     .start = "respawn hero 0 -3200 0 45",
     .hint = "The camera keeps its angle and leads the way. Walk under a roof, and it hides."},
    {"side_scroller", "Side-scroller", "Jumps and lifts, on the cliffs", MODE_HERO, "cliffs",
     .needs_map = true, .start = "respawn hero",
     .hint = "Run to the lighthouse, and hold Space to jump higher. The camera stays level through "
             "each jump, and rides the orange decks with you."},
    {"fixed_cameras", "Fixed cameras", "Survival-horror cuts, in the keep", MODE_HERO, "demo",
     .needs_map = true, .start = "respawn hero -100 4800 4 0",
     .hint = "Walk into the keep. A direction that you hold keeps its meaning through a cut, until "
             "you let go."},
};

const char *style_map(const camera_style *style, const char *map_name, const world *present)
{
    bool suits = !style->needs_map && world_first_body(present, play_modes[style->mode].body);
    for (size_t i = 0; i < MENU_MAP_COUNT; i++)
        suits = suits && !(menu_maps[i].is_special && vt_text_is(menu_maps[i].name, map_name));
    return suits ? map_name : style->map;
}
