/* Two players' seeded random play on the demo map (docs/reliability.md):
 *
 *     soak SECONDS SEED [--verbose]
 *
 * It aborts unless the game is valid after every frame and every recording replays exactly. */
#include "fuzz/chance.h"
#include "fuzz/invariants.h"
#include "fuzz/target.h"
#include "game/report.h"
#include "runner/check.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PLAYERS = 2,
    RESET_SECONDS =
        20 /* random settings pile up for this long, so that play is not always absurd */
};

typedef struct soak {
    runner *session;
    uint64_t seed;
    bool verbose;
    vt_buffer line;
    size_t table, row; /* the next setting to change */
    double seconds;    /* of live play */
    size_t frames, recordings, reviews, rounds_of_settings;
    size_t accepted[COMMAND_KIND_COUNT];
} soak;

static void start_line(soak *self)
{
    static const char *const players[] = {"", "p1 ", "p2 "};
    vt_buffer_clear(&self->line);
    vt_buffer_add(&self->line, players[chance_index(&self->seed, VT_COUNT_OF(players))]);
}

static void apply(soak *self, const command *cmd)
{
    if (self->verbose) {
        vt_buffer line = {0};
        command_format(cmd, &line);
        fprintf(stderr, "%.3f %s\n", self->seconds, vt_buffer_text(&line));
        vt_buffer_free(&line);
    }
    vt_error error = {0};
    if (!runner_apply(self->session, cmd, &error))
        require(error.message[0], command_usage(cmd->kind));
    else if (!runner_report(self->session).has_timeline)
        self->accepted[cmd->kind]++;
}

static void apply_text(soak *self, const char *line)
{
    vt_error error = {0};
    command cmd;
    command_storage storage;
    require(command_parse(vt_span_of(line), &cmd, &storage, &error), error.message);
    apply(self, &cmd);
}

static void give_command(soak *self, command_kind kind)
{
    start_line(self);
    chance_command(&self->seed, kind, runner_game(self->session), &self->line);
    apply_text(self, vt_buffer_text(&self->line));
}

/* In turn rather than by chance, so that none is missed. */
static void change_next_setting(soak *self)
{
    const vt_settings *settings = runner_settings(self->session, 0);
    const vt_table *table = vt_settings_table_at(settings, self->table);
    start_line(self);
    chance_setting(&self->seed, settings, table, &table->rows[self->row], &self->line);
    if (++self->row == table->row_count) {
        self->row = 0;
        self->table = vt_settings_table_at(settings, self->table + 1) ? self->table + 1 : 0;
        self->rounds_of_settings += self->table == 0;
    }
    apply_text(self, vt_buffer_text(&self->line));
}

static void restore_setting(void *context, const char *key, const char *before, const char *after)
{
    (void)before;
    command cmd = command_named(COMMAND_SET, key);
    cmd.text = after;
    apply(context, &cmd);
}

static void restore_settings(soak *self)
{
    for (int player = 0; player < PLAYERS; player++) {
        vt_settings *now = vt_settings_clone(runner_settings(self->session, player));
        vt_settings_diff(now, runner_base_settings(self->session), restore_setting, self);
        vt_settings_destroy(now);
    }
}

/* Brings back the map's settings, and a car and a hero that can be played. */
static void reset_play(soak *self)
{
    static const char *const lines[] = {"spawn car car 0 0", "spawn hero hero 500 0",
                                        "respawn car",       "respawn hero",
                                        "window 1280 720",   "window focus"};
    restore_settings(self);
    for (size_t i = 0; i < VT_COUNT_OF(lines); i++)
        apply_text(self, lines[i]);
}

static void require_exact_replay(const char *path)
{
    verdict found = {0};
    check_script(path, &(check_setup){.tolerances = {0}}, &found);
    require(found.kind == VERDICT_PASSED, vt_buffer_text(&found.reasons));
    verdict_free(&found);
}

/* A recording rightly refuses to start from settings that contradict each other. */
static bool has_contradictions(const soak *self)
{
    const game *sim = runner_game(self->session);
    return game_player(sim, 0).problem[0] || game_player(sim, 1).problem[0];
}

static void toggle_recording(soak *self)
{
    vt_error error = {0};
    scratch_path path = scratch("soak.vcap");
    if (runner_report(self->session).recording) {
        require(runner_stop_recording(self->session, &error), error.message);
        require_exact_replay(path.text);
        self->recordings++;
    } else {
        if (has_contradictions(self))
            restore_settings(self);
        require(runner_start_recording(self->session, path.text, NULL, &error), error.message);
    }
}

static void ask(soak *self, runner_request_kind kind)
{
    runner_status status = runner_report(self->session);
    float low = kind == RUNNER_STEP ? -20 : (float)status.start - 2;
    float high = kind == RUNNER_STEP ? 20 : (float)status.end + 2;
    runner_request request = {kind, (double)random_between(&self->seed, low, high),
                              (double)random_between(&self->seed, low, high)};
    if (kind == RUNNER_SET_SPEED)
        request.value = (double)random_between(&self->seed, 0, 4);
    vt_error error = {0};
    require(runner_handle(self->session, request, &error) || error.message[0], "a reason");
}

static double any_frame_time(uint64_t *seed)
{
    static const double odd[] = {0, 1e-7, 1e-5, 0.001, 0.1, 0.25, 5};
    return chance_one_in(seed, 50) ? odd[chance_index(seed, VT_COUNT_OF(odd))]
                                   : (double)random_between(seed, 1 / 240.0f, 1 / 30.0f);
}

static void advance(soak *self)
{
    vt_error error = {0};
    require(runner_advance(self->session, any_frame_time(&self->seed), &error), error.message);
    require_valid_game(runner_game(self->session));
    if (runner_new_game(self->session))
        require_valid_game(runner_new_game(self->session));
    self->frames++;
}

static void review(soak *self)
{
    ask(self, RUNNER_TOGGLE_REVIEW);
    for (int frame = 0; frame < 60; frame++) {
        if (chance_one_in(&self->seed, 8))
            ask(self, chance_between(&self->seed, RUNNER_TOGGLE_PAUSE, RUNNER_END_COMPARISON));
        if (chance_one_in(&self->seed, 40))
            change_next_setting(self);
        advance(self);
    }
    ask(self, RUNNER_TOGGLE_REVIEW);
    self->reviews++;
}

static void play_frame(soak *self)
{
    uint64_t *seed = &self->seed;
    if (chance_one_in(seed, 2))
        give_command(self, chance_between(seed, COMMAND_KEY, COMMAND_WINDOW));
    if (chance_one_in(seed, 8))
        give_command(self, chance_between(seed, COMMAND_MODE, COMMAND_STATE));
    if (chance_one_in(seed, 6))
        change_next_setting(self);
    if (chance_one_in(seed, runner_report(self->session).recording ? 400 : 1200))
        toggle_recording(self);
    if (chance_one_in(seed, 3000))
        review(self);

    double before = runner_report(self->session).time;
    advance(self);
    self->seconds += runner_report(self->session).time - before;
}

static void summarise(const soak *self)
{
    size_t commands = 0;
    for (command_kind kind = 0; kind <= COMMAND_STATE; kind++) {
        commands += self->accepted[kind];
        if (self->accepted[kind] == 0)
            printf("never accepted: %s\n", command_usage(kind));
    }
    printf("%.0f s of play, %zu frames, %zu commands, %zu rounds of every setting, "
           "%zu recordings replayed exactly, %zu reviews\n",
           self->seconds, self->frames, commands, self->rounds_of_settings, self->recordings,
           self->reviews);
}

int main(int count, char **arguments)
{
    require(count >= 3, "usage: soak SECONDS SEED [--verbose]");
    double seconds = strtod(arguments[1], NULL);
    soak self = {.seed = strtoull(arguments[2], NULL, 10), .verbose = count > 3};
    live_setup setup = {.width = 1280, .height = 720, .players = PLAYERS};
    setup.seed = (uint32_t)self.seed;
    vt_error error = {0};
    self.session = runner_open_live(&setup, &error);
    require(self.session, error.message);

    for (int resets = 0; self.seconds < seconds;) {
        play_frame(&self);
        if (self.seconds >= (resets + 1) * RESET_SECONDS) {
            reset_play(&self);
            resets++;
        }
    }
    if (runner_report(self.session).recording)
        toggle_recording(&self);
    summarise(&self);
    runner_destroy(self.session);
    vt_buffer_free(&self.line);
    return 0;
}
