/* Measures the mix while the demo map plays. The game advances once for each buffer that the mixer
 * puts out, so the figures do not depend on the machine's speed. */
#include "audio/audio.h"

#include "game/playing.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

enum {
    RATE = 22050,
    SECONDS = 10,
    AMBIENCE_CHANNEL = 0
};

typedef struct meter {
    playing *at;
    audio *mixer;
    const char *each_second; /* a command; or NULL */
    SDL_sem *done;
    const Mix_Chunk *ambience;     /* NULL until it has been started afresh */
    size_t samples;                /* of both ears */
    double ambience_sum, rest_sum; /* of squares, with full scale as 1 */
    double loudest_rest;           /* the greatest mean square of one buffer */
    double peak;
} meter;

/* dB. The first and the last are of full scale, and the others are over the ambience. */
typedef struct levels {
    double ambience, rest, loudest_rest, peak;
} levels;

static void measure_buffer(meter *self, const int16_t *mix, size_t count)
{
    const int16_t *loop = (const void *)self->ambience->abuf;
    double rest_sum = 0;
    for (size_t i = 0; i < count; i++) {
        double background = loop[self->samples++ % (self->ambience->alen / sizeof *loop)] / 32768.0;
        double heard = mix[i] / 32768.0;
        self->ambience_sum += background * background;
        rest_sum += (heard - background) * (heard - background);
        self->peak = fmax(self->peak, fabs(heard));
    }
    self->rest_sum += rest_sum;
    self->loudest_rest = fmax(self->loudest_rest, rest_sum / (double)count);
}

/* Runs on the mixer's thread, between one buffer and the next. */
static void after_mixing(void *context, Uint8 *bytes, int size)
{
    meter *self = context;
    size_t count = (size_t)size / sizeof(int16_t);
    size_t second = self->samples / (2 * (size_t)RATE);
    if (second == SECONDS)
        return;
    if (self->ambience) {
        measure_buffer(self, (const void *)bytes, count);
    } else {
        self->ambience = Mix_GetChunk(AMBIENCE_CHANNEL);
        Mix_PlayChannel(AMBIENCE_CHANNEL, Mix_GetChunk(AMBIENCE_CHANNEL), -1);
    }
    size_t now = self->samples / (2 * (size_t)RATE);
    if (now == SECONDS) {
        SDL_SemPost(self->done);
        return;
    }
    if (now > second && self->each_second)
        send(self->at, "%s", self->each_second);
    game_advance(self->at->game, GAME_TICKS_PER_SECOND / RATE * (int64_t)count / 2);
    audio_update(self->mixer, self->at->game);
}

static levels listen_to(const char *scene, const char *stage, const char *each_second)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch("levels.raw").text, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    meter self = {start("demo", stage), audio_open(NULL), each_second, SDL_CreateSemaphore(0)};
    assert_non_null(self.mixer);
    Mix_SetPostMix(after_mixing, &self);
    SDL_SemWait(self.done);
    Mix_SetPostMix(NULL, NULL);
    audio_close(self.mixer);
    SDL_DestroySemaphore(self.done);
    finish(self.at);

    double ambience = self.ambience_sum / (double)self.samples;
    levels heard = {10 * log10(ambience), 10 * log10(self.rest_sum / self.ambience_sum),
                    10 * log10(self.loudest_rest / ambience), 20 * log10(self.peak)};
    print_message("%-22s ambience %.1f dBFS; the rest %+.1f dB, at most %+.1f; peak %.1f dBFS\n",
                  scene, heard.ambience, heard.rest, heard.loudest_rest, heard.peak);
    assert_true(heard.peak < -0.1); /* nothing clips */
    return heard;
}

/* A step stands out at twice the ambience's power, and on the whole steps do not drown it. */
static void assert_footsteps_are_heard(levels heard)
{
    assert_true(heard.loudest_rest > 3);
    assert_true(heard.rest > -12 && heard.rest < 6);
}

TEST(footsteps_are_heard_in_every_view_of_walkers)
{
    assert_footsteps_are_heard(listen_to("The opening view", "", NULL));
    assert_footsteps_are_heard(listen_to("Zoomed right out", "view 0 0 0 -41 11000", NULL));
    assert_footsteps_are_heard(listen_to("The overhead camera", "camera overhead", NULL));
    assert_footsteps_are_heard(listen_to("Close on the squad", "view 0 0 0 -50 2400", NULL));
    assert_footsteps_are_heard(listen_to("The hero's course", "mode hero; autopilot on", NULL));
}

TEST(the_controls_stand_out_from_a_crowd_and_nothing_clips)
{
    levels crowd = listen_to("A crowd of 200", "crowd 200; view 0 0 0 -50 2400", NULL);
    levels busy = listen_to("With four cues", "crowd 200; view 0 0 0 -50 2400",
                            "key 1 down; key 1 up; select squad; order squad 0 0");
    assert_footsteps_are_heard(crowd);
    assert_true(busy.loudest_rest > crowd.loudest_rest + 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(footsteps_are_heard_in_every_view_of_walkers),
        cmocka_unit_test(the_controls_stand_out_from_a_crowd_and_nothing_clips),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
