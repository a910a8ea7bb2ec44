#include "runner/recorder.h"

#include "capture/script.h"
#include "game/report.h"
#include "runner/opening.h"

#include <stdio.h>
#include <stdlib.h>

bool recorder_is_open(const recorder *self)
{
    return self->capture.path != NULL;
}

static bool close_files(recorder *self, vt_error *error)
{
    bool closed = journal_close(&self->capture, error);
    closed = journal_close(&self->trace, closed ? error : NULL) && closed;
    vt_buffer_free(&self->entry);
    vt_buffer_free(&self->rows);
    row_texts_free(&self->texts);
    return closed;
}

bool recorder_open(recorder *self, const char *path, const vt_buffer *opening, const game *scene,
                   vt_error *error)
{
    *self = (recorder){0};
    char *trace_path = script_reference_path(path, NULL);
    trace_add_header(&self->rows);
    observe_csv(scene, &self->texts, &self->rows);
    bool opened = (trace_path || vt_fail(error, "%s: out of memory", path)) &&
                  journal_open(&self->capture, path, opening, error) &&
                  journal_open(&self->trace, trace_path, &self->rows, error);
    free(trace_path);
    if (!opened)
        close_files(self, NULL);
    return opened;
}

/* Adds the entry to the capture, ending in this line. */
static bool finish_entry(recorder *self, int64_t time, const char *line, vt_error *error)
{
    opening_add_lines(&self->entry, time, vt_span_of(line));
    return journal_add(&self->capture, &self->entry, error);
}

bool recorder_add_frame(recorder *self, vt_span commands, const game *scene, vt_error *error)
{
    int64_t end = game_get_report(scene).ticks;
    if (end > SCRIPT_MAX_SECONDS * SCRIPT_TICKS_PER_SECOND)
        return vt_fail(error, "%s: a recording lasts at most %d hours", self->capture.path,
                       SCRIPT_MAX_SECONDS / 3600);
    /* The rows are made first, so that the two writes follow each other at once. */
    vt_buffer_clear(&self->rows);
    observe_csv(scene, &self->texts, &self->rows);
    vt_buffer_clear(&self->entry);
    opening_add_lines(&self->entry, self->now, commands);
    int64_t size = self->capture.size;
    if (!finish_entry(self, end, "frame", error))
        return false;
    if (!journal_add(&self->trace, &self->rows, error)) {
        journal_rewind(&self->capture, size);
        return false;
    }
    self->now = end;
    return true;
}

bool recorder_add_shot(recorder *self, const painter *artist, const game *scene, vt_error *error)
{
    char name[32];
    char line[48];
    snprintf(name, sizeof name, "shot%d", self->shot_count + 1);
    snprintf(line, sizeof line, "shot %s", name);
    char *path = script_reference_path(self->capture.path, name);
    picture image = {0};
    vt_buffer_clear(&self->entry);
    bool added = (path || vt_fail(error, "out of memory")) &&
                 artist->draw(artist->context, scene, false, &image, error) &&
                 picture_save(&image, path, error) && finish_entry(self, self->now, line, error);
    self->shot_count += added;
    picture_free(&image);
    free(path);
    return added;
}

bool recorder_close(recorder *self, vt_error *error)
{
    if (!recorder_is_open(self))
        return true;
    vt_buffer_clear(&self->entry);
    bool ended = finish_entry(self, self->now, "end", error);
    return close_files(self, ended ? error : NULL) && ended;
}
