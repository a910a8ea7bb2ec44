/* `vantage tour`: the game, opened on the guided tour; or the tour as a film. */
#include "app/commands.h"
#include "app/offscreen_renderer.h"
#include "app/video.h"

enum {
    FILM_FPS = 30
};

/* The whole tour, or the one stop that is named. */
static exit_status film(const options *opts, size_t first, vt_error *error)
{
    size_t last = opts->files.count > 0 ? first : TOUR_STOP_COUNT - 1;
    size_option size = opts->size.width > 0 ? opts->size : (size_option){USUAL_WIDTH, USUAL_HEIGHT};
    int fps = opts->fps > 0 ? opts->fps : FILM_FPS;
    offscreen_renderer offscreen = {opts->quality};
    picture frame = {0};
    guided_tour guide = {0};
    progress_line progress;
    progress_begin(&progress);
    video movie;
    exit_status status = video_open(&movie, opts->video, size.width, size.height, fps, error);
    bool ok = status == STATUS_FINE && picture_create(&frame, size.width, size.height, error);

    for (size_t stop = first; ok && stop <= last; stop++) {
        ok = tour_handle(&guide, NULL, (tour_request){TOUR_GO_TO, stop}, error);
        double length = ok ? runner_report(guide.replay).end : 0;
        for (int count = 0; ok && count < length * fps; count++) {
            double time = (double)count / fps;
            ok = runner_handle(guide.replay, (runner_request){RUNNER_SEEK, time}, error) &&
                 progress_show(&progress, tour_stops[stop].name, time / length, error);
            if (ok && !offscreen_renderer_draw_tour(&offscreen, &guide, &frame, error))
                status = STATUS_UNAVAILABLE;
            ok = ok && status == STATUS_FINE && video_add(&movie, &frame, error);
        }
    }
    ok = ok && video_finish(&movie, error);

    progress_erase(&progress);
    video_close(&movie);
    tour_close(&guide);
    picture_free(&frame);
    offscreen_renderer_close(&offscreen);
    return ok || status != STATUS_FINE ? status : STATUS_BAD_INPUT;
}

exit_status vantage_tour(const options *opts)
{
    vt_error error;
    size_t first = 0;
    if (opts->files.count > 0 && !tour_stop_find(opts->files.items[0], &first, &error))
        return fail_with(STATUS_BAD_INPUT, &error);
    if (!opts->video)
        return vantage_play(opts);
    exit_status status = film(opts, first, &error);
    return status == STATUS_FINE ? status : fail_with(status, &error);
}
