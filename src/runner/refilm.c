#include "runner/refilm.h"

#include "capture/script_time.h"
#include "game/report.h"
#include "runner/observe.h"

#include <stdlib.h>

enum {
    KEYFRAME_HALVINGS = 2 /* one in four seconds: copies cost more here than seeks do */
};

static const int64_t span_ticks = RUNNER_REVIEW_SECONDS * GAME_TICKS_PER_SECOND;

/* A review starts at a keyframe, so it is a little longer than a span. */
static const int64_t longest_span_ticks = (RUNNER_REVIEW_SECONDS + 2) * GAME_TICKS_PER_SECOND;

struct refilm {
    const reel *old_side;
    reel new_side;
    keyframes marks;
    pins held;
    feel_meter *meter;
    size_t first, last; /* the frames of the measured span */
    bool has_old_figures, has_new_figures;
    runner_comparison figures;
};

refilm *refilm_create(const reel *old_side, vt_error *error)
{
    refilm *self = calloc(1, sizeof *self);
    if (self) {
        self->old_side = old_side;
        self->new_side = (reel){old_side->footage, &self->marks, &self->held,
                                game_clone(old_side->scene), old_side->frame};
        self->meter = feel_create();
        if (self->new_side.scene && self->meter)
            return self;
    }
    refilm_destroy(self);
    vt_error_set(error, "out of memory");
    return NULL;
}

void refilm_destroy(refilm *self)
{
    if (!self)
        return;
    reel_free(&self->new_side);
    keyframes_free(&self->marks);
    pins_free(&self->held);
    feel_destroy(self->meter);
    free(self);
}

static unsigned cameras_pinned(const pins *held)
{
    unsigned cameras = 0;
    for (size_t i = 0; i < held->count; i++)
        cameras |= game_camera_of_key(held->items[i].key);
    return cameras;
}

bool refilm_set(refilm *self, const command *cmd, vt_error *error)
{
    if (!game_apply(self->new_side.scene, cmd, error))
        return false;
    bool pinned = pins_add(&self->held, cmd, self->old_side->scene, self->new_side.scene, error);
    keyframes_free(&self->marks);
    self->has_new_figures = false;
    unsigned cameras = cameras_pinned(&self->held);
    if (self->figures.player != command_player_index(cmd) || self->figures.cameras != cameras)
        self->has_old_figures = false;
    self->figures.cameras = cameras;
    self->figures.player = command_player_index(cmd);
    self->figures.changes = self->held.items;
    self->figures.change_count = self->held.count;
    return pinned;
}

/* Mostly ahead of the present, so that playing on does not soon need another. */
static void choose_span(refilm *self)
{
    const take *footage = self->old_side->footage;
    int64_t end = take_time_at(footage, take_last(footage));
    int64_t start = take_time_at(footage, self->old_side->frame) - span_ticks / 3;
    if (start > end - span_ticks)
        start = end - span_ticks;
    bool whole = end - footage->start <= longest_span_ticks;
    self->first = whole ? footage->first : take_frame_at(footage, start);
    if (start < footage->start)
        start = footage->start;
    self->last = whole ? take_last(footage) : take_frame_at(footage, start + span_ticks);
    self->figures.start = script_seconds(take_time_at(footage, self->first));
    self->figures.end = script_seconds(take_time_at(footage, self->last));
    self->has_old_figures = false;
    self->has_new_figures = false;
}

static bool measure(refilm *self, keyframes *marks, const pins *held, feel_result *result,
                    vt_error *error)
{
    reel film = {self->old_side->footage, marks, held};
    bool filmed = true;
    for (size_t frame = self->first; filmed && frame <= self->last; frame++) {
        filmed = reel_seek(&film, frame, error);
        if (filmed)
            observe_feel(film.scene, self->figures.player, self->figures.cameras, self->meter);
    }
    feel_finish(self->meter, result);
    reel_free(&film);
    return filmed;
}

/* Whether the new side's keyframes reach the span, so that it plays on with no jump. */
static bool reaches_span(const refilm *self)
{
    const keyframes *marks = &self->marks;
    if (marks->count == 0 || marks->items[0].frame > self->first)
        return false;
    const take *footage = self->old_side->footage;
    size_t nearest = keyframes_before(marks, self->first)->frame;
    return take_time_at(footage, self->first) - take_time_at(footage, nearest) <= span_ticks;
}

static bool branch_off(refilm *self, vt_error *error)
{
    const keyframe *origin = keyframes_before(self->old_side->marks, self->first);
    game *scene = game_clone(origin->scene);
    if (!scene)
        return vt_fail(error, "out of memory");
    pins_apply(&self->held, scene);
    /* At time 0 the change is part of the stage, so the camera does not ease into it. */
    if (origin->frame == 0)
        game_settle(scene, NULL);
    keyframes_free(&self->marks);
    self->marks.halvings = KEYFRAME_HALVINGS;
    self->marks.items[self->marks.count++] = (keyframe){origin->frame, origin->second, scene};
    self->new_side.frame = SIZE_MAX; /* so that its next seek starts from a keyframe */
    return true;
}

bool refilm_follow(refilm *self, vt_error *error)
{
    size_t frame = self->old_side->frame;
    if (!self->has_old_figures || frame < self->first || frame > self->last)
        choose_span(self);
    if (!self->has_old_figures &&
        !measure(self, self->old_side->marks, NULL, &self->figures.before, error))
        return false;
    self->has_old_figures = true;
    if (!self->has_new_figures &&
        !((reaches_span(self) || branch_off(self, error)) &&
          measure(self, &self->marks, &self->held, &self->figures.after, error)))
        return false;
    self->has_new_figures = true;
    return reel_seek(&self->new_side, frame, error);
}

const game *refilm_game(const refilm *self)
{
    return self->new_side.scene;
}

const runner_comparison *refilm_figures(const refilm *self)
{
    return &self->figures;
}
