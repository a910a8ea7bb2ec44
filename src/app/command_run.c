/* `vantage run`: plays a script with no window, and writes its trace, its shots or a film of it. */
#include "app/headless.h"
#include "app/paths.h"
#include "app/studio.h"
#include "app/video.h"
#include "game/report.h"
#include "text/file.h"

#include <errno.h>
#include <string.h>

typedef struct outputs {
    const options *asked;
    exit_status failure; /* what the latest error means */

    FILE *trace; /* NULL if none is wanted */
    vt_output trace_file;
    vt_buffer rows;

    studio *studio;
    picture frame;
    video film;
    int64_t next_film_time;
} outputs;

static bool write_row(void *context, const trace_row *row, vt_error *error)
{
    outputs *out = context;
    trace_add_row(&out->rows, row);
    bool written = !out->rows.failed && fputs(out->rows.text, out->trace) >= 0;
    vt_buffer_clear(&out->rows);
    return written ||
           vt_fail(error, "%s: cannot write it: %s",
                   out->trace == stdout ? "standard output" : out->asked->trace, strerror(errno));
}

static bool draw(outputs *out, const game *scene, vt_error *error)
{
    painter artist = studio_painter(out->studio);
    if (artist.draw(artist.context, scene, !out->asked->no_hud, &out->frame, error))
        return true;
    out->failure = STATUS_UNAVAILABLE;
    return false;
}

static bool write_shot(void *context, const playback *run, const char *name, vt_error *error)
{
    outputs *out = context;
    vt_buffer path = {0};
    vt_buffer_printf(&path, "%s/%s.png", out->asked->shots, name);
    bool written =
        draw(out, run->scene, error) && picture_save(&out->frame, vt_buffer_text(&path), error);
    vt_buffer_free(&path);
    return written;
}

/* A film has even frames and a recording has not, so a picture may be used twice or not at all.
 * The one at the script's very end would make the film a frame too long. */
static bool film_frame_is_due(const outputs *out, const playback *run)
{
    int64_t time = out->next_film_time;
    return time <= run->now + SCRIPT_TIME_SLACK &&
           (time == 0 || time + SCRIPT_TIME_SLACK < run->source->end);
}

static bool write_film_frames(void *context, const playback *run, vt_error *error)
{
    outputs *out = context;
    if (film_frame_is_due(out, run) && !draw(out, run->scene, error))
        return false;
    for (; film_frame_is_due(out, run);
         out->next_film_time = script_next_frame_end(out->next_film_time, run->fps))
        if (!video_add(&out->film, &out->frame, error))
            return false;
    return true;
}

static bool open_trace(outputs *out, const char *path, vt_error *error)
{
    trace_add_header(&out->rows);
    if (strcmp(path, "-") == 0) {
        out->trace = stdout;
        return true;
    }
    if (is_same_file(path, out->asked->files.items[0]))
        return vt_fail(error, "%s: the trace would replace the script itself", path);
    if (!vt_output_open(&out->trace_file, path, error))
        return false;
    out->trace = out->trace_file.stream;
    return true;
}

static bool open_film(outputs *out, const playback *run, vt_error *error)
{
    game_report report = game_get_report(run->scene);
    exit_status status =
        video_open(&out->film, out->asked->video, report.width, report.height, run->fps, error);
    if (status != STATUS_FINE)
        out->failure = status;
    return status == STATUS_FINE;
}

static bool open_outputs(outputs *out, const playback *run, vt_error *error)
{
    const options *asked = out->asked;
    out->studio = studio_create(asked->quality);
    return (out->studio || vt_fail(error, "out of memory")) &&
           (!asked->trace || open_trace(out, asked->trace, error)) &&
           (!asked->video || open_film(out, run, error)) &&
           (!asked->shots || vt_folder_create(asked->shots, error));
}

static bool finish_outputs(outputs *out, vt_error *error)
{
    return (!out->asked->video || video_finish(&out->film, error)) &&
           (!out->trace_file.stream || vt_output_commit(&out->trace_file, error));
}

static void close_outputs(outputs *out)
{
    vt_output_discard(&out->trace_file);
    vt_buffer_free(&out->rows);
    video_discard(&out->film);
    picture_free(&out->frame);
    studio_destroy(out->studio);
}

static void print_remarks(const options *asked, const playback *run, screening_result *result)
{
    vt_buffer drift = {0};
    screening_describe_drift(result, &drift);
    fputs(vt_buffer_text(&result->warnings), stderr);
    if (drift.length > 0)
        fprintf(stderr, "%s: %s", run->source->name, drift.text);
    bool has_shots = run->source->kinds & SCRIPT_SHOT;
    if (asked->shots && !has_shots)
        fprintf(stderr, "%s: there is no 'shot' line, so no picture is written\n",
                run->source->name);
    fputs(vt_buffer_text(&result->complaints), stderr);
    vt_buffer_free(&drift);
}

static exit_status perform(const options *asked, playback *run)
{
    outputs out = {.asked = asked, .failure = STATUS_BAD_INPUT};
    progress_line progress;
    audience watching = {.see_frame = asked->video ? write_film_frames : NULL,
                         .see_row = asked->trace ? write_row : NULL,
                         .see_shot = asked->shots ? write_shot : NULL,
                         .context = &out,
                         .progress = headless_begin(&progress),
                         .tolerances = trace_usual_tolerances()};
    screening_result result = {0};
    vt_error error;
    bool played = open_outputs(&out, run, &error) &&
                  screening_run(run, &watching, &result, &error) && finish_outputs(&out, &error);
    close_outputs(&out);
    progress_erase(&progress);
    print_remarks(asked, run, &result);
    exit_status status = result.failures > 0 ? STATUS_DIFFERS : STATUS_FINE;
    screening_result_free(&result);
    return played ? status : fail_with(out.failure, &error);
}

exit_status vantage_run(const options *asked)
{
    playback_setup setup = {.path = asked->files.items[0],
                            .overrides = tuning_of(asked),
                            .fps = asked->fps,
                            .keep_listed_frames = asked->video != NULL};
    vt_error error;
    playback *run = playback_open(&setup, &error);
    if (!run)
        return fail_with(STATUS_BAD_INPUT, &error);
    fputs(vt_buffer_text(&run->notices), stderr);
    exit_status status = perform(asked, run);
    playback_close(run);
    return headless_end(status);
}
