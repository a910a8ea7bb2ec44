#include "app/video.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum {
    MAX_GIF_FPS = 50 /* delays are hundredths of a second, and browsers play one as ten */
};

/* Writes the filters that ffmpeg runs the frames through, for a file with this ending. */
static void write_filters(char *filters, size_t size, const char *ending, int fps)
{
    /* Unless told otherwise ffmpeg converts by BT.601, which only formats without tags expect. */
    static const char *const tagged[] = {".mp4", ".m4v", ".mov", ".mkv", ".webm", ".ts", NULL};
    static const char bt709[] = "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd,"
                                "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709,";
    if (vt_text_is(ending, ".gif")) {
        /* Every Nth frame keeps motion even. Each has its own palette: one for the whole video
         * would hold every frame in memory. */
        snprintf(filters, size,
                 "framestep=%d,split[a][b];[a]palettegen=stats_mode=single[p];"
                 "[b][p]paletteuse=new=1:dither=bayer",
                 (fps + MAX_GIF_FPS - 1) / MAX_GIF_FPS);
    } else {
        /* Common players need 4:2:0 colour, which needs even sides. */
        snprintf(filters, size, "pad=ceil(iw/2)*2:ceil(ih/2)*2,%sformat=yuv420p",
                 vt_span_choice(vt_span_of(ending), tagged) >= 0 ? bt709 : "");
    }
}

exit_status video_open(video *self, const char *path, int width, int height, int fps,
                       vt_error *error)
{
    *self = (video){.path = path};
    const char *ending = vt_path_ending(path);
    vt_file_kind kind = vt_os_file_info(path).kind;
    bool ok = (strlen(ending) > 1 ||
               vt_fail(error, "%s: --video needs an ending such as .mp4, .webm or .gif", path)) &&
              (kind == VT_FILE_MISSING || kind == VT_FILE_REGULAR ||
               vt_fail(error, "%s: --video writes only to an ordinary file", path)) &&
              picture_create(&self->canvas, width, height, error) &&
              vt_output_open(&self->claim, path, error);
    if (!ok)
        return STATUS_BAD_INPUT;

    /* "file:" keeps ffmpeg from reading the path as a flag or an address. */
    char output[sizeof "file:" + sizeof self->temporary_path];
    char size[32];
    char rate[16];
    char filters[256];
    snprintf(self->temporary_path, sizeof self->temporary_path, "%s%s", self->claim.temporary_path,
             ending);
    snprintf(output, sizeof output, "file:%s", self->temporary_path);
    snprintf(size, sizeof size, "%dx%d", width, height);
    snprintf(rate, sizeof rate, "%d", fps);
    write_filters(filters, sizeof filters, ending, fps);
    const char *const words[] = {
        "ffmpeg",        "-nostdin", "-loglevel",   "error", "-y",         "-f", "rawvideo",
        "-pixel_format", "rgb24",    "-video_size", size,    "-framerate", rate, "-i",
        "pipe:0",        "-vf",      filters,       output,  NULL};
    if (os_process_start(&self->encoder, words))
        return STATUS_FINE;
    if (errno == ENOENT)
        vt_error_set(error,
                     "--video needs ffmpeg, which is not on the PATH: install it (on Debian, "
                     "'apt install ffmpeg'), or use --shots for still pictures");
    else
        vt_error_set(error, "cannot start ffmpeg: %s", strerror(errno));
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
    return fwrite(frame->pixels, 1, size, self->encoder.input) == size ||
           encoder_failed(self, error);
}

bool video_finish(video *self, vt_error *error)
{
    return (os_process_finish(&self->encoder) || encoder_failed(self, error)) &&
           (vt_os_replace(self->temporary_path, self->path) ||
            vt_fail(error, "%s: cannot write it: %s", self->path, strerror(errno)));
}

void video_close(video *self)
{
    os_process_kill(&self->encoder);
    if (self->temporary_path[0])
        vt_os_remove(self->temporary_path);
    vt_output_discard(&self->claim);
    picture_free(&self->canvas);
}
