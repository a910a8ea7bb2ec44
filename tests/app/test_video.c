/* What ffmpeg makes of the frames that it is given, read back with ffmpeg and ffprobe. */
#include "app/video.h"
#include "process.h"

#include <stdlib.h>

/* Writes one second of a plain colour: this much red, and a green that changes with each frame. */
static void film(const char *path, int fps, uint8_t red)
{
    video movie;
    picture frame = {0};
    assert_true(picture_create(&frame, 32, 16, NULL));
    assert_int_equal(video_open(&movie, path, frame.width, frame.height, fps, NULL), STATUS_FINE);
    for (int i = 0; i < fps; i++) {
        for (size_t at = 0; at < picture_bytes(&frame); at += PICTURE_CHANNELS) {
            frame.pixels[at] = red;
            frame.pixels[at + 1] = (uint8_t)i;
        }
        assert_true(video_add(&movie, &frame, NULL));
    }
    assert_true(video_finish(&movie, NULL));
    video_close(&movie);
    picture_free(&frame);
}

TEST(a_gif_has_no_delay_under_20_ms_and_keeps_its_length)
{
    const int rates[][2] = {{24, 24}, {50, 50}, {60, 30}, {144, 48}}; /* given, and written */
    for (size_t i = 0; i < VT_COUNT_OF(rates); i++) {
        film("film.gif", rates[i][0], 0);
        const char *delays = /* in hundredths of a second, a line each */
            process_run(WORDS("ffprobe", "-v", "error", "-min_delay", "0", "-show_entries",
                              "packet=duration", "-of", "csv=p=0", "film.gif"))
                .output;
        int frames = 0;
        long total = 0;
        for (char *end = NULL; *delays; delays = end + 1, frames++) {
            long delay = strtol(delays, &end, 10);
            assert_true(delay >= 2);
            total += delay;
        }
        assert_int_equal(frames, rates[i][1]);
        assert_near((double)total, 100, 1);
    }
}

TEST(a_video_is_converted_and_tagged_as_bt_709)
{
    const char *const paths[] = {"film.mp4", "film.webm"};
    for (size_t i = 0; i < VT_COUNT_OF(paths); i++) {
        film(paths[i], 1, 255);
        outcome tags = process_run(
            WORDS("ffprobe", "-v", "error", "-of", "csv=p=0", "-show_entries",
                  "stream=color_range,color_space,color_transfer,color_primaries", paths[i]));
        assert_contains(tags.output, "tv,bt709,bt709,bt709");

        /* Red has 0.2126 of the brightness in BT.709, and 0.299 in BT.601. */
        outcome planes =
            process_run(WORDS("ffmpeg", "-v", "error", "-i", paths[i], "-f", "rawvideo", "-"));
        assert_near((uint8_t)planes.output[0], 16 + 219 * 0.2126, 1.5);
    }
}

TEST(a_stop_of_the_tour_is_filmed_at_the_given_size_and_rate)
{
    outcome refused = run_vantage("tour", "dolly_zoom", "--video", "tour.mp4");
    assert_int_equal(refused.status, STATUS_BAD_INPUT);
    assert_contains(refused.errors, "no stop called 'dolly_zoom'; it has drift, walls");

    assert_int_equal(run_vantage("tour", "dolly", "--video", "tour.mp4", "--size", "320x180",
                                 "--fps", "1", "--quality", "low")
                         .status,
                     STATUS_FINE);
    outcome probed =
        process_run(WORDS("ffprobe", "-v", "error", "-show_entries",
                          "stream=width,height,nb_frames", "-of", "csv=p=0", "tour.mp4"));
    assert_string_equal(probed.output, "320,180,7\n"); /* the stop lasts 6.8 s */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gif_has_no_delay_under_20_ms_and_keeps_its_length),
        cmocka_unit_test(a_video_is_converted_and_tagged_as_bt_709),
        cmocka_unit_test(a_stop_of_the_tour_is_filmed_at_the_given_size_and_rate),
    };
    return cmocka_run_group_tests(tests, isolate_from_user, NULL);
}
