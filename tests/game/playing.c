#include "playing.h"

#include "assets.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static command_storage storage;

playing *open_map(const char *map_name, int players)
{
    char file[VT_NAME_SIZE];
    vt_error error;
    snprintf(file, sizeof file, "%s.ini", map_name);
    const asset *source = asset_find(file);
    map *level = map_parse(source->bytes, source->size, file, NULL, NULL, &error);
    vt_settings *settings = level ? game_settings_beneath(level) : NULL;
    if (!level || vt_settings_apply(settings, level->document, &error) != VT_OK)
        fail_msg("%s", error.message);

    game_setup setup = {level, 1, 1280, 720, players, {settings, settings}};
    playing *at = test_malloc(sizeof *at);
    *at = (playing){level, game_create(&setup, &error), 60};
    assert_non_null(at->game);
    vt_settings_destroy(settings);
    return at;
}

void settle(playing *at, const char *stage)
{
    vt_error error;
    send(at, "%s", stage);
    if (!game_settle(at->game, &error))
        fail_msg("%s", error.message);
}

playing *start(const char *map_name, const char *stage)
{
    playing *at = open_map(map_name, 1);
    settle(at, stage);
    return at;
}

void finish(playing *at)
{
    game_destroy(at->game);
    map_destroy(at->level);
    test_free(at);
}

static bool apply(playing *at, vt_span line, vt_error *error)
{
    command cmd;
    return command_parse(line, &cmd, &storage, error) && game_apply(at->game, &cmd, error);
}

void send(playing *at, const char *lines, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, lines);
    vsnprintf(text, sizeof text, lines, arguments);
    va_end(arguments);
    for (const char *rest = text; *rest; rest += *rest == ';') {
        vt_span line = {rest, strcspn(rest, ";")};
        vt_error error;
        if (!apply(at, line, &error))
            fail_msg("%.*s: %s", VT_SPAN_ARG(line), error.message);
        rest += line.length;
    }
}

void assert_refused(playing *at, const char *line, const char *cause)
{
    vt_error error;
    assert_false(apply(at, vt_span_of(line), &error));
    assert_contains(error.message, cause);
}

void tap(playing *at, const char *key)
{
    send(at, "key %s down; key %s up", key, key);
}

void step(playing *at)
{
    game_advance(at->game, GAME_TICKS_PER_SECOND / at->fps);
}

void run(playing *at, double seconds)
{
    for (long frames = lround(seconds * at->fps); frames > 0; frames--)
        step(at);
}

player_report first(const playing *at)
{
    return game_player(at->game, 0);
}

vt_view view(const playing *at)
{
    return first(at).output->view;
}

vt_vec3 pivot(const playing *at)
{
    return first(at).output->pivot;
}

bool raised(const playing *at, vt_event_kind kind, const char *name)
{
    player_report who = first(at);
    for (size_t i = 0; i < who.event_count; i++)
        if (who.events[i].kind == kind && (!name || strcmp(who.events[i].name, name) == 0))
            return true;
    return false;
}

const body *body_named(const playing *at, const char *name)
{
    const world *scene = game_get_report(at->game).world;
    const body *found = world_body(scene, world_find(scene, name));
    assert_non_null(found);
    return found;
}

vt_vec2 pixel_of(const playing *at, int player, vt_vec3 point)
{
    player_report who = game_player(at->game, player);
    vt_vec2 pixel = {0};
    assert_true(vt_view_project_pixel(&who.output->view, who.viewport, point, &pixel));
    return pixel;
}
