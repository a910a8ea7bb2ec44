/* What the runner's tests and its benchmark share: a made-up player, and traces as text. */
#ifndef VANTAGE_TESTS_RUNNER_SUPPORT_H
#define VANTAGE_TESTS_RUNNER_SUPPORT_H

#include "game/report.h"
#include "runner/check.h"
#include "support/support.h"

/* Shows the reason when a call that was given `&error` fails. */
#define assert_works(call) assert_true((call) || (print_error("%s\n", error.message), false))

/* Draws stripes whose place follows the first player's view, with no OpenGL. */
extern const screenshot_source stripe_source;

runner *open_live(const char *map_name, int players, tuning overrides);
runner *open_replay(const char *path);

/* Applies each line, as a script would give it after the time. */
void tell(runner *session, const char *lines);
void ask(runner *session, runner_request_kind kind, double value);

/* Lets time pass in frames of 1/50 s. */
void wait_for(runner *session, double seconds);

/* Plays as a restless person would, in uneven frames: keys, mouse, clicks and every mode. */
void play_randomly(runner *session, uint64_t *seed, double seconds);

/* These return text for the caller to free. */
char *read_text(const char *path);
char *trace_of(const char *path, tuning overrides);
char *rows_of(const game *sim);

void assert_same_text(char *actual, char *expected); /* frees both */

/* Whether every body stands at exactly the same place in both. */
bool same_bodies(const game *one, const game *other);

check_setup usual_check(void);

#endif
