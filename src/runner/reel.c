#include "runner/reel.h"

#include "game/report.h"

/* Playing passes a keyframe by a frame or two, and a few frames are cheaper run than copied. */
enum {
    CHEAP_FRAMES = 8
};

static void apply_line(vt_span line, const pins *held, game *scene)
{
    command cmd;
    command_storage storage;
    if (command_parse(line, &cmd, &storage, NULL) && !(held && pins_overrule(held, &cmd)))
        game_apply(scene, &cmd, NULL);
}

/* Keys and signs change settings too, so watching `set` lines is not enough. */
static void hold_pins(const pins *held, game *scene, uint64_t *revision)
{
    if (!held || game_get_report(scene).settings_revision == *revision)
        return;
    pins_restore(held, scene);
    *revision = game_get_report(scene).settings_revision;
}

void reel_play_frame(const take *footage, size_t frame, const pins *held, game *scene)
{
    uint64_t revision = game_get_report(scene).settings_revision;
    vt_span rest = take_commands_at(footage, frame);
    for (vt_span line; vt_next_line(&rest, &line);)
        apply_line(line, held, scene);
    hold_pins(held, scene, &revision);
    game_advance(scene, take_time_at(footage, frame + 1) - take_time_at(footage, frame));
    hold_pins(held, scene, &revision);
}

/* A fresh copy, so that running out of memory leaves the present game whole. */
static bool restore(reel *film, const keyframe *mark, vt_error *error)
{
    game *copy = game_clone(mark->scene);
    if (!copy)
        return vt_fail(error, "out of memory");
    game_enable_controls(copy, false);
    game_destroy(film->scene);
    film->scene = copy;
    film->frame = mark->frame;
    return true;
}

bool reel_seek(reel *film, size_t frame, vt_error *error)
{
    const keyframe *mark = keyframes_before(film->marks, frame);
    bool plays_on = film->scene && film->frame <= frame &&
                    film->frame + CHEAP_FRAMES >= mark->frame &&
                    film->frame >= film->footage->first;
    if (!plays_on && !restore(film, mark, error))
        return false;
    while (film->frame < frame) {
        reel_play_frame(film->footage, film->frame++, film->held, film->scene);
        if (!keyframes_offer(film->marks, film->frame, film->scene, error))
            return false;
    }
    return true;
}

void reel_free(reel *film)
{
    game_destroy(film->scene);
    film->scene = NULL;
}
