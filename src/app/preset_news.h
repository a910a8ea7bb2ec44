/* What to tell a player who has loaded a preset, which may be for a camera that is out of sight. */
#ifndef VANTAGE_APP_PRESET_NEWS_H
#define VANTAGE_APP_PRESET_NEWS_H

#include "game/report.h"

/* Adds a sentence that names the cameras whose settings differ, and says if none is `playing`. */
void preset_news_add(vt_buffer *news, const vt_settings *before, const vt_settings *after,
                     play_mode playing);

#endif
