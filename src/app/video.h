/* A film made by piping pictures to ffmpeg, which picks the format from the file's ending. The file
 * appears only once it is whole. SIGPIPE must be ignored, so that a dead ffmpeg is an error. */
#ifndef VANTAGE_APP_VIDEO_H
#define VANTAGE_APP_VIDEO_H

#include "app/commands.h"
#include "capture/picture.h"

#include <sys/types.h>

/* Zeroed, it is closed. */
typedef struct video {
    const char *path;
    char *temporary_path;
    pid_t encoder;
    int pipe;
    picture canvas; /* of the film's size */
} video;

/* STATUS_UNAVAILABLE if there is no ffmpeg. `path` must outlive the film. */
exit_status video_open(video *self, const char *path, int width, int height, int fps,
                       vt_error *error);

/* A picture of another size is fitted in, with bars. */
bool video_add(video *self, const picture *frame, vt_error *error);

/* Each closes it. Discarding is safe on a closed one. */
bool video_finish(video *self, vt_error *error);
void video_discard(video *self);

#endif
