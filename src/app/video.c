#include "app/video.h"

#include "app/paths.h"
#include "text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* The common players want 4:2:0 colour, and that wants even sides. */
static const char film_filter[] = "pad=ceil(iw/2)*2:ceil(ih/2)*2,format=yuv420p";

/* A palette for each frame: one for the whole film would hold every frame in memory. */
static const char gif_filter[] =
    "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer";

/* Returns 0 or an errno. What it prints goes to standard error. */
static int spawn(pid_t *child, const char *const *words, int input)
{
    char *const *arguments = NULL;
    memcpy(&arguments, &words, sizeof words); /* they are left alone, whatever the type says */
    posix_spawn_file_actions_t files;
    int cause = posix_spawn_file_actions_init(&files);
    if (cause != 0)
        return cause;
    cause = posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
    if (cause == 0)
        cause = posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
    if (cause == 0)
        cause = posix_spawnp(child, words[0], &files, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

/* No shell is involved, and "file:" keeps ffmpeg from reading the path as a flag or an address. */
static int spawn_encoder(video *self, int fps, int input)
{
    char size[32];
    char rate[16];
    snprintf(size, sizeof size, "%dx%d", self->canvas.width, self->canvas.height);
    snprintf(rate, sizeof rate, "%d", fps);
    const char *filter = vt_text_is(path_ending(self->path), ".gif") ? gif_filter : film_filter;
    char *output = text_printf("file:%s", self->temporary_path);
    const char *const words[] = {
        "ffmpeg",        "-nostdin", "-loglevel",   "error", "-y",         "-f", "rawvideo",
        "-pixel_format", "rgb24",    "-video_size", size,    "-framerate", rate, "-i",
        "pipe:0",        "-vf",      filter,        output,  NULL};
    int cause = output ? spawn(&self->encoder, words, input) : ENOMEM;
    free(output);
    return cause;
}

static int start_encoder(video *self, int fps)
{
    int ends[2];
    if (pipe(ends) != 0)
        return errno;
    /* If ffmpeg held the writing end too, it would wait for ever for the film to finish. */
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    int cause = spawn_encoder(self, fps, ends[0]);
    close(ends[0]);
    self->pipe = ends[1];
    if (cause != 0) {
        close(ends[1]);
        self->encoder = 0;
    }
    return cause;
}

static bool check_destination(const char *path, vt_error *error)
{
    struct stat status;
    if (strlen(path_ending(path)) < 2)
        return vt_fail(error, "%s: --video needs an ending such as .mp4, .webm or .gif", path);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return vt_fail(error, "%s: --video writes only to an ordinary file", path);
    vt_output trial;
    bool writable = vt_output_open(&trial, path, error);
    if (writable)
        vt_output_discard(&trial);
    return writable;
}

exit_status video_open(video *self, const char *path, int width, int height, int fps,
                       vt_error *error)
{
    *self = (video){.path = path};
    if (!check_destination(path, error) || !picture_create(&self->canvas, width, height, error))
        return STATUS_BAD_INPUT;
    self->temporary_path = text_printf("%s.%ld.tmp%s", path, (long)getpid(), path_ending(path));
    int cause = self->temporary_path ? start_encoder(self, fps) : ENOMEM;
    if (cause == 0)
        return STATUS_FINE;
    video_discard(self);
    if (cause == ENOENT)
        vt_error_set(error,
                     "--video needs ffmpeg, which is not on the PATH: install it (on Debian, "
                     "'apt install ffmpeg'), or use --shots for still pictures");
    else
        vt_error_set(error, "cannot start ffmpeg: %s", strerror(cause));
    return STATUS_UNAVAILABLE;
}

static void fit_in(picture *canvas, const picture *frame)
{
    double scale =
        fmax((double)frame->width / canvas->width, (double)frame->height / canvas->height);
    memset(canvas->pixels, 0, picture_bytes(canvas));
    uint8_t *to = canvas->pixels;
    for (int y = 0; y < canvas->height; y++) {
        double row = frame->height / 2.0 + (y + 0.5 - canvas->height / 2.0) * scale;
        for (int x = 0; x < canvas->width; x++, to += PICTURE_CHANNELS) {
            double column = frame->width / 2.0 + (x + 0.5 - canvas->width / 2.0) * scale;
            if (row < 0 || row >= frame->height || column < 0 || column >= frame->width)
                continue;
            size_t index = (size_t)row * (size_t)frame->width + (size_t)column;
            memcpy(to, frame->pixels + index * PICTURE_CHANNELS, PICTURE_CHANNELS);
        }
    }
}

static bool encoder_failed(const video *self, vt_error *error)
{
    return vt_fail(error, "%s: ffmpeg could not write it; .mp4, .webm and .gif usually work",
                   self->path);
}

bool video_add(video *self, const picture *frame, vt_error *error)
{
    if (frame->width != self->canvas.width || frame->height != self->canvas.height) {
        fit_in(&self->canvas, frame);
        frame = &self->canvas;
    }
    size_t size = picture_bytes(frame);
    for (size_t done = 0; done < size;) {
        ssize_t written = write(self->pipe, frame->pixels + done, size - done);
        if (written < 0 && errno != EINTR)
            return encoder_failed(self, error);
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

/* Whether it ended well. */
static bool await_encoder(video *self)
{
    close(self->pipe);
    int status = 0;
    pid_t ended;
    do
        ended = waitpid(self->encoder, &status, 0);
    while (ended < 0 && errno == EINTR);
    self->encoder = 0;
    return ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool video_finish(video *self, vt_error *error)
{
    bool finished = await_encoder(self) || encoder_failed(self, error);
    if (finished && rename(self->temporary_path, self->path) != 0)
        finished = vt_fail(error, "%s: cannot write it: %s", self->path, strerror(errno));
    video_discard(self);
    return finished;
}

void video_discard(video *self)
{
    if (self->encoder > 0) {
        kill(self->encoder, SIGKILL);
        await_encoder(self);
    }
    if (self->temporary_path)
        remove(self->temporary_path);
    free(self->temporary_path);
    self->temporary_path = NULL;
    picture_free(&self->canvas);
}
