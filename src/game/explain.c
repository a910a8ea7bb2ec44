#include "game/explain.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const float letters_a_second = 15; /* that a player reads while they play */

typedef struct explanation_text {
    const char *title, *text;
} explanation_text;

void explain(game *sim, player_state *player, const char *title, const char *text)
{
    explanation *shown = &player->explanation;
    if (!sim->now.started)
        return;
    shown->replaced = shown->text[0] != '\0';
    shown->duration = EXPLANATION_SECONDS;
    shown->age = 0;
    shown->demonstration = DEMONSTRATE_NOTHING;
    vt_text_copy(shown->title, sizeof shown->title, title);
    vt_text_copy(shown->text, sizeof shown->text, text);
    sim->now.coming_cues |= CUE_HINT_IN;
}

void explain_at_length(game *sim, player_state *player, const char *title, const char *text)
{
    explain(sim, player, title, text);
    player->explanation.duration =
        fmaxf(EXPLANATION_SECONDS, (float)strlen(text) / letters_a_second);
}

void explain_mode(game *sim, player_state *player)
{
    explain(sim, player, play_modes[player->mode].title, play_modes[player->mode].introduction);
}

void explain_tracking(game *sim, player_state *player, vt_tracking tracking)
{
    static const explanation_text texts[] = {
        [VT_TRACKING_MANUAL] = {"Tracking: Manual", "The camera goes where you move it."},
        [VT_TRACKING_FOLLOW] = {"Tracking: Follow",
                                "The camera follows the middle of the tracked squad. You can still "
                                "turn and zoom."},
        [VT_TRACKING_AUTO_FRAME] = {"Tracking: Auto frame",
                                    "The camera follows the tracked squad, and zooms to keep every "
                                    "one of them in the picture."},
    };
    explain(sim, player, texts[tracking].title, texts[tracking].text);
}

void explain_weight(game *sim, player_state *player, float weight)
{
    char title[VT_NAME_SIZE];
    snprintf(title, sizeof title, "Tracked, with weight %g", (double)weight);
    if (player->selected_count == 0)
        explain(sim, player, "Nothing selected", "Click a unit or drag a box, then track it.");
    else if (weight == 0)
        explain(sim, player, "Not tracked", "The camera neither follows nor frames the selection.");
    else if (vt_topdown_capture(player_topdown(player)).tracking == VT_TRACKING_MANUAL)
        explain(sim, player, title,
                "The camera ignores this while tracking is Manual. Press the key for Tracking.");
    else
        explain(sim, player, title,
                "The camera follows the middle of the tracked units. A heavier one draws that "
                "middle toward itself.");
}

void explain_update(game *sim, player_state *player, float dt)
{
    explanation *shown = &player->explanation;
    if (!shown->text[0])
        return;
    shown->age += dt;
    if (shown->age < shown->duration)
        return;
    shown->age = shown->duration;
    shown->text[0] = '\0';
    shown->demonstration = DEMONSTRATE_NOTHING;
    sim->now.coming_cues |= CUE_HINT_OUT;
}
