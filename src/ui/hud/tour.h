/* The guided tour's captions, and the buttons that step through it. */
#ifndef VANTAGE_UI_HUD_TOUR_H
#define VANTAGE_UI_HUD_TOUR_H

#include "ui/hud/view.h"

bool tour_exists(const player_report *player);
bool tour_is_running(const player_report *player);
void tour_card(const hud_view *view, bool with_buttons);

#endif
