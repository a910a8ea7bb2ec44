/* Turns a finding into a short recording. Cameras settle as a recording starts, so a fault that has
 * built up slowly may not come back. Each is therefore played as it is written, with a longer and
 * longer run-up; the last is the whole episode, which is exact. */
#include "audit/audit.h"

#include "capture/script.h"
#include "runner/parallel.h"
#include "text/file.h"

#include <stdlib.h>

enum {
    SHOWN_FRAMES = BOT_FPS / 2, /* into a long spell at which a replay opens */
    SLACK_FRAMES = BOT_FPS / 4, /* by which the fault may come later in the capture */
    TAIL_FRAMES = BOT_FPS       /* after that moment */
};

static const int run_ups[] = {2 * BOT_FPS, 4 * BOT_FPS, 8 * BOT_FPS, EPISODE_FRAMES};

typedef struct capture_job {
    audit *run;
    vt_error *errors; /* one for each capture; empty if it was written */
    vt_error *error;
} capture_job;

/* Frames of the episode. */
typedef struct clip {
    const command_log *log;
    const fault *spell;
    int first, bad, end;
} clip;

static void apply_lines(game *sim, vt_span lines)
{
    for (vt_span line; vt_next_line(&lines, &line);)
        command_log_apply(NULL, sim, line, NULL);
}

/* Plays the clip in `sim`, which is at its first frame, and writes it if `writer` is not NULL.
 * Returns the frame in which the fault shows, 0 if it does not, or -1 on an error. */
static int play_clip(const clip *part, game *sim, recorder *writer, game **bad_moment,
                     vt_error *error)
{
    vt_feel *meter = vt_feel_create(NULL);
    if (!meter) {
        vt_error_set(error, "out of memory");
        return -1;
    }
    unsigned wanted = 1U << fault_kinds[part->spell->kind].figure;
    vt_buffer lines = {0};
    int found = 0;
    measure_faults(meter, sim);
    for (int frame = part->first; frame < part->end && found >= 0;) {
        vt_buffer_clear(&lines);
        if (frame > part->first && game_at_checkpoint(sim))
            game_describe_bodies(sim, command_line_sink(&lines));
        vt_buffer_add_span(&lines, command_log_lines_at(part->log, (size_t)frame++));
        vt_span text = vt_span_of(vt_buffer_text(&lines));
        apply_lines(sim, text);
        game_advance(sim, FRAME_TICKS);
        bool shows = measure_faults(meter, sim) & wanted;
        if (shows && !found && frame >= part->bad && frame <= part->bad + SLACK_FRAMES) {
            found = frame;
            if (bad_moment)
                *bad_moment = game_clone(sim);
        }
        if (writer && !recorder_add_frame(writer, text, sim, error))
            found = -1;
    }
    vt_buffer_free(&lines);
    vt_feel_destroy(meter);
    return found;
}

/* The game at the clip's first frame; NULL when out of memory. */
static game *game_before(const audit *run, const clip *part)
{
    game *sim = game_clone(part->first > 0 ? run->start : run->play->sim);
    for (int frame = 0; sim && frame < part->first; frame++) {
        apply_lines(sim, command_log_lines_at(part->log, (size_t)frame));
        game_advance(sim, FRAME_TICKS);
    }
    return sim;
}

/* `before` is the game at the clip's first frame, and the fault shows in the frame `bad`. */
static bool write_clip(const audit *run, const clip *part, const game *before, int bad,
                       finding_capture *capture, vt_error *error)
{
    script_header header = {
        .mark = {true, (bad - part->first) * FRAME_TICKS, true, part->spell->feet}};
    header.limits.of[fault_kinds[part->spell->kind].figure].given = true;
    capture->seconds = (double)(part->end - part->first) / BOT_FPS;
    capture->bad_time = (double)(bad - part->first) / BOT_FPS;

    vt_buffer preamble = {0};
    recorder writer = {0};
    game *sim = audit_begin_recording(run, before, capture->path, &header, &preamble, error);
    bool ok = sim && recorder_open(&writer, capture->path, &preamble, sim, error) &&
              play_clip(part, sim, &writer, &capture->bad_moment, error) >= 0;
    ok = recorder_close(&writer, ok ? error : NULL) && ok;
    game_destroy(sim);
    vt_buffer_free(&preamble);
    return ok;
}

/* As play_clip. It writes the capture if the fault shows. */
static int try_clip(const audit *run, const clip *part, finding_capture *capture, vt_error *error)
{
    vt_buffer preamble = {0};
    game *before = game_before(run, part);
    if (!before)
        vt_error_set(error, "out of memory");
    game *sim =
        before ? audit_begin_recording(run, before, capture->path, NULL, &preamble, error) : NULL;
    int bad = sim ? play_clip(part, sim, NULL, NULL, error) : -1;
    if (bad > 0 && !write_clip(run, part, before, bad, capture, error))
        bad = -1;
    game_destroy(sim);
    game_destroy(before);
    vt_buffer_free(&preamble);
    return bad;
}

static void write_capture(void *context, size_t index)
{
    const capture_job *job = context;
    const audit *run = job->run;
    const finding *place = &run->findings.items[index];
    finding_capture *capture = &job->run->captures[index];
    vt_error *error = &job->errors[index];

    const fault *spell = &place->worst;
    int into_spell = spell->frame_count / 2 < SHOWN_FRAMES ? spell->frame_count / 2 : SHOWN_FRAMES;
    episode again = {0};
    clip part = {&again.log, spell, .bad = spell->first_frame + into_spell};
    part.end = part.bad + TAIL_FRAMES < EPISODE_FRAMES ? part.bad + TAIL_FRAMES : EPISODE_FRAMES;
    episode_play(&(episode_setup){run->start, &run->areas, run->setup.seed, spell->episode,
                                  part.end, place->choices},
                 &again);
    int bad = 0;
    for (size_t i = 0; !again.failed && bad == 0 && i < VT_COUNT_OF(run_ups); i++) {
        /* A recording starts on a whole second, where the bodies' state is exact. */
        int lead = spell->first_frame - run_ups[i];
        part.first = lead > 0 ? lead / BOT_FPS * BOT_FPS : 0;
        bad = try_clip(run, &part, capture, error);
    }
    if (bad == 0)
        vt_error_set(error, "%s: %s", capture->path,
                     again.failed ? "out of memory" : "the fault did not recur in the same play");
    episode_free(&again);
}

static bool show_captures(void *context, size_t done)
{
    const capture_job *job = context;
    return audit_progress(job->run, "Writing captures",
                          (double)done / (double)job->run->capture_count, job->error);
}

char *audit_capture_path(const char *folder, size_t rank)
{
    return vt_text_printf("%s%sfinding-%03zu.vcap", folder,
                          vt_path_has_folder(folder) && !vt_path_name(folder)[0] ? "" : "/", rank);
}

static void remove_capture(const char *folder, size_t rank)
{
    char *path = audit_capture_path(folder, rank);
    char *reference = path ? script_reference_path(path, NULL) : NULL;
    if (reference && vt_os_remove(path))
        vt_os_remove(reference);
    free(reference);
    free(path);
}

bool audit_write_captures(audit *run, const char *folder, vt_error *error)
{
    size_t count =
        run->findings.count < AUDIT_MAX_CAPTURES ? run->findings.count : AUDIT_MAX_CAPTURES;
    capture_job job = {run, calloc(count + 1, sizeof(vt_error)), error};
    bool ok = job.errors != NULL;
    for (; ok && run->capture_count < count; run->capture_count++) {
        run->captures[run->capture_count].path = audit_capture_path(folder, run->capture_count + 1);
        ok = run->captures[run->capture_count].path != NULL;
    }
    ok = (ok || vt_fail(error, "out of memory")) && vt_folder_create(folder, error) &&
         parallel_run(&(parallel_job){count, run->setup.jobs, write_capture, show_captures, &job});
    for (size_t i = 0; ok && i < count; i++)
        ok = !job.errors[i].message[0] || vt_fail(error, "%s", job.errors[i].message);
    for (size_t rank = count + 1; ok && rank <= AUDIT_MAX_CAPTURES; rank++)
        remove_capture(folder, rank);
    free(job.errors);
    return ok;
}
