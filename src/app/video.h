/* A video made by piping pictures to ffmpeg, which picks the format from the file's ending. The
 * file appears only once it is whole. Call os_start_program first, so that a dead ffmpeg is
 * an error. */
#ifndef VANTAGE_APP_VIDEO_H
#define VANTAGE_APP_VIDEO_H

#include "app/commands.h"
#include "capture/picture.h"

typedef struct video {
    const char *path;
    vt_output claim; /* never committed; while it is open, no other run takes `temporary_path` */
    char temporary_path[VT_PATH_SIZE + 64];
    os_process encoder;
    picture canvas; /* of the video's size */
} video;

/* STATUS_UNAVAILABLE if there is no ffmpeg. `path` must outlive the video. */
exit_status video_open(video *self, const char *path, int width, int height, int fps,
                       vt_error *error);

/* A picture of another size is fitted in, with bars. */
bool video_add(video *self, const picture *frame, vt_error *error);

/* Waits for ffmpeg, and moves the file into place. */
bool video_finish(video *self, vt_error *error);

/* Removes an unfinished file. Call it whatever happened before, or on a zeroed video. */
void video_close(video *self);

#endif
