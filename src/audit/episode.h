/* One bot's stretch of play. It depends only on its setup, so it can run on any thread, and be
 * played again for a capture. */
#ifndef VANTAGE_AUDIT_EPISODE_H
#define VANTAGE_AUDIT_EPISODE_H

#include "audit/bot.h"
#include "audit/findings.h"
#include "capture/feel_limits.h"
#include "runner/command_log.h"

enum {
    EPISODE_FRAMES = 30 * BOT_FPS
};

#define FRAME_TICKS (GAME_TICKS_PER_SECOND / BOT_FPS)

typedef struct episode_setup {
    const game *start; /* with its controls off */
    const area_list *areas;
    uint64_t seed;
    size_t index;
    int frames;          /* at most EPISODE_FRAMES */
    bot_choices choices; /* to play it again; else empty */
} episode_setup;

/* Zero it before its first use. */
typedef struct episode {
    bool failed; /* out of memory */
    int frames, frames_in_sight;
    run_figures figures;
    command_log log;
    bot_choices choices;
    fault *faults;
    size_t fault_count, fault_capacity;
    size_t visited[EPISODE_FRAMES]; /* the index of each area that the bot entered, in turn */
    size_t visit_count;
} episode;

/* Replaces what `result` held. */
void episode_play(const episode_setup *setup, episode *result);
void episode_free(episode *result);

/* Adds the game's latest frame to the meter, and returns its vt_feel_moment.faults. */
unsigned measure_faults(vt_feel *meter, const game *sim);

#endif
