#include "app/video.h"

#include "text/file.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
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

static const char *ending_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    return dot && !strchr(dot, '/') ? dot : "";
}

/* Returns 0 or an errno. No shell is involved, and "file:" keeps ffmpeg from reading the path as a
 * flag or an address. */
static int spawn_encoder(video *film, int fps, int input)
{
    vt_buffer words = {0};
    bool is_gif = vt_text_is(ending_of(film->path), ".gif");
    vt_buffer_printf(&words,
                     "ffmpeg -nostdin -loglevel error -y -f rawvideo -pixel_format rgb24 "
                     "-video_size %dx%d -framerate %d -i pipe:0 -vf %s file:",
                     film->canvas.width, film->canvas.height, fps,
                     is_gif ? gif_filter : film_filter);
    size_t flags_length = words.length;
    vt_buffer_add(&words, vt_buffer_text(&film->temporary_path));
    if (words.failed) {
        vt_buffer_free(&words);
        return ENOMEM;
    }
    char *arguments[24] = {words.text};
    size_t count = 1;
    for (size_t i = 0; i < flags_length; i++) {
        if (words.text[i] == ' ') {
            words.text[i] = '\0';
            arguments[count++] = words.text + i + 1;
        }
    }
    posix_spawn_file_actions_t files;
    int cause = posix_spawn_file_actions_init(&files);
    if (cause == 0) {
        posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
        cause = posix_spawnp(&film->encoder, "ffmpeg", &files, NULL, arguments, environ);
        posix_spawn_file_actions_destroy(&files);
    }
    vt_buffer_free(&words);
    return cause;
}

static int start_encoder(video *film, int fps)
{
    int ends[2];
    if (pipe(ends) != 0)
        return errno;
    /* If ffmpeg held the writing end too, it would wait for ever for the film to finish. */
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    int cause = spawn_encoder(film, fps, ends[0]);
    close(ends[0]);
    film->pipe = ends[1];
    if (cause != 0) {
        close(ends[1]);
        film->encoder = 0;
    }
    return cause;
}

static bool check_destination(const char *path, vt_error *error)
{
    struct stat status;
    if (strlen(ending_of(path)) < 2)
        return vt_fail(error, "%s: --video needs an ending such as .mp4, .webm or .gif", path);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return vt_fail(error, "%s: --video writes only to an ordinary file", path);
    vt_output trial;
    bool writable = vt_output_open(&trial, path, error);
    if (writable)
        vt_output_discard(&trial);
    return writable;
}

exit_status video_open(video *film, const char *path, int width, int height, int fps,
                       vt_error *error)
{
    *film = (video){.path = path};
    if (!check_destination(path, error) || !picture_create(&film->canvas, width, height, error))
        return STATUS_BAD_INPUT;
    vt_buffer_printf(&film->temporary_path, "%s.%ld.tmp%s", path, (long)getpid(), ending_of(path));
    int cause = start_encoder(film, fps);
    if (cause == 0)
        return STATUS_FINE;
    video_discard(film);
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

static bool encoder_failed(const video *film, vt_error *error)
{
    return vt_fail(error, "%s: ffmpeg could not write it; .mp4, .webm and .gif usually work",
                   film->path);
}

bool video_add(video *film, const picture *frame, vt_error *error)
{
    if (frame->width != film->canvas.width || frame->height != film->canvas.height) {
        fit_in(&film->canvas, frame);
        frame = &film->canvas;
    }
    size_t size = picture_bytes(frame);
    for (size_t done = 0; done < size;) {
        ssize_t written = write(film->pipe, frame->pixels + done, size - done);
        if (written < 0 && errno != EINTR)
            return encoder_failed(film, error);
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

/* Whether it ended well. */
static bool await_encoder(video *film)
{
    close(film->pipe);
    int status = 0;
    pid_t ended;
    do
        ended = waitpid(film->encoder, &status, 0);
    while (ended < 0 && errno == EINTR);
    film->encoder = 0;
    return ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool video_finish(video *film, vt_error *error)
{
    bool finished = await_encoder(film) || encoder_failed(film, error);
    if (finished && rename(vt_buffer_text(&film->temporary_path), film->path) != 0)
        finished = vt_fail(error, "%s: cannot write it: %s", film->path, strerror(errno));
    video_discard(film);
    return finished;
}

void video_discard(video *film)
{
    if (film->encoder > 0) {
        kill(film->encoder, SIGKILL);
        await_encoder(film);
    }
    if (film->temporary_path.text)
        remove(film->temporary_path.text);
    vt_buffer_free(&film->temporary_path);
    picture_free(&film->canvas);
}
