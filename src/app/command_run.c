/* `vantage run`: plays a script with no window, and writes its trace, figures, shots or video. */
#include "app/commands.h"
#include "app/offscreen_renderer.h"
#include "app/video.h"
#include "game/report.h"

#include <errno.h>
#include <string.h>

typedef struct outputs {
    const options *opts;
    exit_status failure; /* what the latest error means */

    FILE *trace, *figures; /* each NULL if it is not wanted */
    vt_output trace_file, figures_file;
    vt_buffer rows;

    offscreen_renderer offscreen;
    picture frame;
    video movie;
    int64_t next_video_time;
} outputs;

static bool write_row(void *context, const trace_row *row, vt_error *error)
{
    outputs *out = context;
    vt_trace_add_row(&out->rows, row);
    bool written = !out->rows.failed && fputs(out->rows.text, out->trace) >= 0;
    vt_buffer_clear(&out->rows);
    return written ||
           vt_fail(error, "%s: cannot write it: %s",
                   out->trace == stdout ? "standard output" : out->opts->trace, strerror(errno));
}

static bool draw(outputs *out, const game *sim, vt_error *error)
{
    bool with_hud = !out->opts->no_hud && !game_get_report(sim).is_external; /* it is this game's */
    if (offscreen_renderer_draw(&out->offscreen, sim, with_hud, &out->frame, error))
        return true;
    out->failure = STATUS_UNAVAILABLE;
    return false;
}

static bool write_shot(void *context, const playback *run, const char *name, vt_error *error)
{
    outputs *out = context;
    vt_buffer path = {0};
    vt_buffer_printf(&path, "%s/%s.png", out->opts->shots, name);
    bool written =
        draw(out, run->sim, error) && picture_save(&out->frame, vt_buffer_text(&path), error);
    vt_buffer_free(&path);
    return written;
}

/* A video has even frames and a recording has not, so a picture may be used twice or not at all.
 * The picture at the script's very end is left out, or the video would be a frame too long. */
static bool video_frame_is_due(const outputs *out, const playback *run)
{
    int64_t time = out->next_video_time;
    return time <= run->now + SCRIPT_TIME_SLACK &&
           (time == 0 || time + SCRIPT_TIME_SLACK < run->source->end);
}

static bool write_video_frames(void *context, const playback *run, vt_error *error)
{
    outputs *out = context;
    if (video_frame_is_due(out, run) && !draw(out, run->sim, error))
        return false;
    for (; video_frame_is_due(out, run);
         out->next_video_time = script_next_frame_end(out->next_video_time, run->fps))
        if (!video_add(&out->movie, &out->frame, error))
            return false;
    return true;
}

/* Opens the file that a flag names, if it was given; "-" is standard output. */
static bool open_text(const outputs *out, const char *path, vt_output *file, FILE **stream,
                      vt_error *error)
{
    if (!path || strcmp(path, "-") == 0) {
        *stream = path ? stdout : NULL;
        return true;
    }
    vt_file_info target = vt_os_file_info(path);
    vt_file_info source = vt_os_file_info(out->opts->files.items[0]);
    if (target.kind == VT_FILE_REGULAR && target.volume == source.volume && target.id == source.id)
        return vt_fail(error, "%s: the output would replace the script itself", path);
    if (!vt_output_open(file, path, error))
        return false;
    *stream = file->stream;
    return true;
}

static bool write_figures(outputs *out, const run_figures *figures, vt_error *error)
{
    vt_buffer json = {0};
    run_figures_add_json(figures, "", &json);
    bool ok = !json.failed || vt_fail(error, "out of memory");
    fputs(vt_buffer_text(&json), out->figures);
    vt_buffer_free(&json);
    return ok && (out->figures == stdout || vt_output_commit(&out->figures_file, error));
}

static bool open_video(outputs *out, const playback *run, vt_error *error)
{
    game_report report = game_get_report(run->sim);
    exit_status status =
        video_open(&out->movie, out->opts->video, report.width, report.height, run->fps, error);
    if (status != STATUS_FINE)
        out->failure = status;
    return status == STATUS_FINE;
}

exit_status vantage_run(const options *opts)
{
    playback_setup setup = {.path = opts->files.items[0],
                            .overrides = tuning_of(opts),
                            .fps = opts->fps,
                            .keep_listed_frames = opts->video != NULL};
    vt_error error;
    playback *run = playback_open(&setup, &error);
    if (!run)
        return fail_with(STATUS_BAD_INPUT, &error);
    fputs(vt_buffer_text(&run->notices), stderr);

    outputs out = {.opts = opts, .failure = STATUS_BAD_INPUT, .offscreen = {opts->quality}};
    progress_line progress;
    script_callbacks callbacks = {.on_frame = opts->video ? write_video_frames : NULL,
                                  .on_row = opts->trace ? write_row : NULL,
                                  .on_shot = opts->shots ? write_shot : NULL,
                                  .context = &out,
                                  .progress = progress_begin(&progress),
                                  .tolerances = trace_usual_tolerances(),
                                  .limits = opts->limits,
                                  .wants_figures = opts->figures != NULL};
    script_result result = {0};
    vt_trace_add_header(&out.rows);
    bool ok = open_text(&out, opts->trace, &out.trace_file, &out.trace, &error) &&
              open_text(&out, opts->figures, &out.figures_file, &out.figures, &error) &&
              (!opts->video || open_video(&out, run, &error)) &&
              (!opts->shots || vt_folder_create(opts->shots, &error)) &&
              script_run(run, &callbacks, &result, &error) &&
              (!opts->video || video_finish(&out.movie, &error)) &&
              (!out.trace_file.stream || vt_output_commit(&out.trace_file, &error)) &&
              (!out.figures || write_figures(&out, &result.figures, &error));
    vt_output_discard(&out.trace_file);
    vt_output_discard(&out.figures_file);
    vt_buffer_free(&out.rows);
    video_close(&out.movie);
    picture_free(&out.frame);
    offscreen_renderer_close(&out.offscreen);
    progress_erase(&progress);

    fputs(vt_buffer_text(&result.warnings), stderr);
    if (result.drift.length > 0)
        fprintf(stderr, "%s: %s", setup.path, result.drift.text);
    if (opts->shots && !(run->source->kinds & SCRIPT_SHOT))
        fprintf(stderr, "%s: there is no 'shot' line, so no picture is written\n", setup.path);
    fputs(vt_buffer_text(&result.failure_messages), stderr);
    exit_status status = result.failures > 0 ? STATUS_DIFFERS : STATUS_FINE;
    script_result_free(&result);
    playback_close(run);
    return ok ? status : fail_with(out.failure, &error);
}
