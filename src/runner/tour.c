#include "runner/tour.h"

#include "assets.h"
#include "game/report.h"
#include "runner/playback.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    /* A replay shows whole frames, so it needs short ones to move evenly on any screen. */
    REPLAY_FPS = 240,
    MAX_ASSIGNMENTS = TOUR_MAX_SETTINGS + COMFORT_KEY_COUNT
};

void tour_close(guided_tour *self)
{
    game_destroy(self->played);
    runner_destroy(self->replay);
    playback_close(self->map_owner); /* last, since those two use its map */
    *self = (guided_tour){0};
}

static bool read_captions(guided_tour *self, const asset *file, vt_error *error)
{
    script *source = script_open(lines_from_text(file->bytes, file->name, error), error);
    if (!source)
        return false;
    script_cursor cursor = script_cursor_for(source, SCRIPT_COMMAND);
    script_line line;
    while (self->caption_count < TOUR_MAX_CAPTIONS &&
           script_next(source, &cursor, source->end, &line, NULL) == READ_ITEM) {
        command cmd;
        command_storage storage;
        if (!command_parse(line.text, &cmd, &storage, NULL) || cmd.kind != COMMAND_SAY)
            continue;
        tour_caption *caption = &self->captions[self->caption_count++];
        caption->time = script_seconds(line.time);
        vt_text_copy(caption->title, sizeof caption->title, cmd.name);
        vt_text_copy(caption->text, sizeof caption->text, cmd.text);
    }
    script_close(source);
    return true;
}

/* The "KEY=VALUE" settings that a stop's script starts with. */
typedef struct assignments {
    char texts[MAX_ASSIGNMENTS][2 * VT_KEY_SIZE];
    const char *items[MAX_ASSIGNMENTS];
    size_t count;
} assignments;

static void assign(assignments *list, const char *key, const char *value)
{
    snprintf(list->texts[list->count], sizeof *list->texts, "%s=%s", key, value);
    list->items[list->count] = list->texts[list->count];
    list->count++;
}

/* Plays the script with the stop's settings off, and starts a comparison that has them on. Both
 * sides have the visitor's comfort options. */
static bool open_replay(guided_tour *self, const asset *file, vt_error *error)
{
    const tour_stop *stop = &tour_stops[self->stop];
    const tour_setting *end = stop->settings + tour_setting_count(stop);
    assignments start = {0};
    for (const tour_setting *each = stop->settings; each < end; each++)
        if (each->values[TOUR_OFF])
            assign(&start, each->key, each->values[TOUR_OFF]);
    for (size_t i = 0; self->own && i < COMFORT_KEY_COUNT; i++) {
        char value[VT_KEY_SIZE];
        vt_settings_get(runner_settings(self->own, 0), comfort_keys[i], value, sizeof value);
        assign(&start, comfort_keys[i], value);
    }
    playback_setup setup = {
        file->name, {.sets = start.items, .set_count = start.count}, REPLAY_FPS};
    setup.text = file->bytes;
    if (!self->map_owner)
        self->map_owner = playback_open(&setup, error);
    setup.like = self->map_owner;
    self->replay = self->map_owner ? runner_open_side_by_side(setup, error) : NULL;
    bool ok = self->replay != NULL;
    for (const tour_setting *each = stop->settings; ok && each < end; each++) {
        command cmd = tuning_set_command(0, each->key, each->values[TOUR_ON]);
        ok = !cmd.text || runner_apply(self->replay, &cmd, error);
    }
    return ok && runner_advance(self->replay, 0, error);
}

static bool go_to(guided_tour *self, runner *own, size_t stop, vt_error *error)
{
    char name[VT_KEY_SIZE];
    snprintf(name, sizeof name, "%s.vcap", tour_stops[stop].name);
    const asset *file = asset_find(name);
    guided_tour next = {own, .map_owner = self->map_owner, .stop = stop, .just_opened = true};
    bool ok = read_captions(&next, file, error) && open_replay(&next, file, error);
    /* The keys that are held now will be released where live play does not hear of it. */
    if (ok && own && !tour_is_open(self))
        ok = runner_apply(own, &(command){COMMAND_BLUR}, error) &&
             runner_apply(own, &(command){COMMAND_REFOCUS}, error);
    guided_tour *dropped = ok ? self : &next;
    if (self->map_owner)
        dropped->map_owner = NULL; /* the other still uses it */
    tour_close(dropped);
    if (ok)
        *self = next;
    return ok;
}

static bool is_muted(const runner *own)
{
    return game_get_report(runner_game(own)).muted;
}

static void carry_option(void *played, const char *key, const char *before, const char *after)
{
    static const char *const sections[] = {"bind", "input", "comfort", NULL};
    (void)before;
    command cmd = tuning_set_command(0, key, after);
    if (vt_span_choice((vt_span){key, strcspn(key, ".")}, sections) >= 0)
        game_apply(played, &cmd, NULL);
}

/* Ends whatever the script has left in charge of the bodies and the view. */
static void stop_script(game *played)
{
    static const command endings[] = {
        {COMMAND_BLUR}, {COMMAND_REFOCUS}, {COMMAND_AUTOPILOT}, {COMMAND_MOVE}, {COMMAND_RAIL_END}};
    for (size_t i = 0; i < VT_COUNT_OF(endings); i++)
        game_apply(played, &endings[i], NULL);
    game_enable_controls(played, true);
}

static bool take_controls(guided_tour *self, vt_error *error)
{
    const game *shown = tour_game(self, TOUR_ON);
    game *played = game_clone(shown);
    if (!played)
        return vt_fail(error, "out of memory");
    stop_script(played);
    if (self->own) {
        vt_settings_diff(game_player(shown, 0).settings, runner_settings(self->own, 0),
                         carry_option, played);
        game_apply(played, &(command){COMMAND_MUTE, .on = is_muted(self->own)}, NULL);
    }
    command hint = command_named(COMMAND_SAY, "Your turn");
    hint.text = tour_stops[self->stop].hint;
    game_apply(played, &hint, NULL);
    self->played = played;
    self->played_side = TOUR_ON;
    return true;
}

/* On is the stop as it was last watched, with any edits made then. */
static bool toggle_feature(guided_tour *self, vt_error *error)
{
    const tour_stop *stop = &tour_stops[self->stop];
    const vt_settings *watched = runner_settings(self->replay, 0);
    self->played_side = self->played_side == TOUR_ON ? TOUR_OFF : TOUR_ON;
    for (size_t i = 0; i < tour_setting_count(stop); i++) {
        const tour_setting *each = &stop->settings[i];
        char on[VT_VALUE_SIZE];
        vt_settings_get(watched, each->key, on, sizeof on);
        command cmd = tuning_set_command(
            0, each->key, self->played_side == TOUR_ON ? on : each->values[TOUR_OFF]);
        if (each->values[TOUR_OFF] && !game_apply(self->played, &cmd, error))
            return false;
    }
    return true;
}

bool tour_handle(guided_tour *self, runner *own, tour_request request, vt_error *error)
{
    if (request.kind != TOUR_GO_TO && !tour_is_open(self))
        return true; /* two requests were made in one frame, and the first has left */
    switch (request.kind) {
    case TOUR_GO_TO:
        if (request.stop < TOUR_STOP_COUNT)
            return go_to(self, own, request.stop, error);
        tour_close(self);
        command farewell = command_named(COMMAND_SAY, "Over to you");
        farewell.text = "Click a sign to visit its exhibit, or pick the car or the hero. Tune "
                        "opens every setting.";
        return !own || runner_apply(own, &farewell, error);
    case TOUR_LEAVE:
        tour_close(self);
        break;
    case TOUR_TOGGLE_PAUSE:
        self->paused = !self->paused;
        break;
    case TOUR_TOGGLE_CONTROLS:
        if (!self->played)
            return take_controls(self, error);
        game_destroy(self->played);
        self->played = NULL;
        self->paused = false;
        break;
    case TOUR_TOGGLE_FEATURE:
        return !self->played || toggle_feature(self, error);
    case TOUR_TOGGLE_MUTE:
        return !own || runner_apply(own, &(command){COMMAND_MUTE, .on = !is_muted(own)}, error);
    }
    return true;
}

bool tour_apply(guided_tour *self, const command *cmd, vt_error *error)
{
    command shared = *cmd;
    shared.player = 0; /* in split screen, either player's devices act */
    if (!self->played)
        return runner_apply(self->replay, &shared, error);
    if (!game_apply(self->played, &shared, error))
        return false;
    return !self->own || game_get_report(self->played).muted == is_muted(self->own) ||
           tour_handle(self, self->own, (tour_request){TOUR_TOGGLE_MUTE}, error);
}

bool tour_advance(guided_tour *self, double seconds, bool repeats, tour_listener listener,
                  vt_error *error)
{
    runner_status status = runner_report(self->replay);
    if (!self->played && !self->paused && status.time >= status.end) {
        /* The timeline has paused at its end, and plays again from its start. */
        if (repeats)
            return runner_handle(self->replay, (runner_request){RUNNER_TOGGLE_PAUSE}, error);
        return tour_handle(self, self->own, (tour_request){TOUR_GO_TO, self->stop + 1}, error);
    }
    bool waits = self->just_opened || (self->paused && !self->played);
    self->just_opened = false;
    seconds = waits ? 0 : fmin(seconds, RUNNER_LONGEST_FRAME);

    /* A replay goes a frame at a time, so that the listener misses none. Even with no time to pass,
     * it refilms any edit. */
    int steps = self->played ? 1 : 1 + (int)(seconds * REPLAY_FPS);
    for (int i = 0; i < steps; i++) {
        int64_t before = game_get_report(tour_game(self, TOUR_ON)).ticks;
        if (self->played)
            game_advance(self->played, script_ticks(seconds));
        else if (!runner_advance(self->replay, seconds / steps, error))
            return false;
        const game *sim = tour_game(self, TOUR_ON);
        if (listener.hear && game_get_report(sim).ticks != before)
            listener.hear(listener.context, sim);
    }
    return true;
}

const game *tour_game(const guided_tour *self, tour_side side)
{
    if (self->played)
        return self->played;
    return side == TOUR_ON ? runner_new_game(self->replay) : runner_game(self->replay);
}

const tour_caption *tour_caption_now(const guided_tour *self)
{
    double now = runner_report(self->replay).time;
    size_t index = 0;
    while (index + 1 < self->caption_count && self->captions[index + 1].time <= now)
        index++;
    return &self->captions[index];
}
