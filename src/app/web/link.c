/* What a link to the present tuning holds. page/link.js puts it into an address. */
#include "app/web/web.h"

#include <stdlib.h>

const char *web_link_contents(void)
{
    static char *contents;
    const runner *play = web_session.runner;
    const char *map_name = web_session.files.map_name;
    int player = ui_state_of(web_session.ui).tuned_player;

    /* Where the link can name the map, the changes to its settings are enough, and far shorter. */
    bool names_map = runner_report(play).live && tuning_is_shipped_map(map_name);
    const vt_settings *base = runner_base_settings(play);
    const vt_settings *current = runner_settings(play, player);
    vt_preset *preset = vt_preset_create("link");
    if (preset && names_map)
        preset_add_changes(preset, base, current);
    bool stored =
        preset && (names_map || vt_settings_store_feel(current, base, preset, NULL) == VT_OK);
    const char *rig = user_files_rig_to_name(&web_session.files, player);
    stored = stored && (!rig || vt_preset_set(preset, "director", "start_rig", rig) == VT_OK);
    char *text = stored ? vt_preset_text(preset) : NULL;

    const game *sim = runner_live_game(play) ? runner_live_game(play) : runner_game(play);
    play_mode mode = game_player(sim, player).mode;
    free(contents);
    contents = text ? vt_text_printf("%s\n%s\n%s", names_map ? map_name : "",
                                     mode == MODE_RAIL ? "" : play_modes[mode].name, text)
                    : NULL;
    free(text);
    vt_preset_destroy(preset);
    return contents ? contents : "";
}
