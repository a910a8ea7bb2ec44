/* The demo's hero walks his route once, through the whole pipeline with avoid and lock-on. The
 * frames and the answers to the sweeps are kept, so that the walk can be timed with no world behind
 * it. */
#ifndef VANTAGE_BENCH_HERO_WALK_H
#define VANTAGE_BENCH_HERO_WALK_H

#include <vantage/pipeline.h>

enum {
    WALK_FRAMES = 2400 /* at 60 Hz */
};

typedef struct hero_walk hero_walk;

/* Ends the program with the reason, unless `good`. */
void require(bool good, const vt_error *error);

/* The default settings with a built-in preset or map over them. */
vt_settings *shipped_settings(const char *file);

hero_walk *hero_walk_create(void);
void hero_walk_destroy(hero_walk *walk);

/* Call it before the first frame. The frames must then be played in order. */
void hero_walk_rewind(hero_walk *walk);
vt_view hero_walk_play(hero_walk *walk, int frame);

double hero_walk_sweeps_a_frame(const hero_walk *walk);

#endif
