/* Listens to the mixer's real output, which SDL's disk driver writes to a file. */
#include "audio/audio.h"

#include "assets.h"
#include "game/playing.h"
#include "text/file.h"

#include <SDL.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    RATE = 22050,
    WAV_HEADER_SIZE = 44,
    IN_FLIGHT = 4096 /* frames that may be mixed and not yet in the file */
};

typedef struct stereo {
    int16_t left, right;
} stereo;

typedef struct recording {
    stereo *frames;
    size_t count;
    size_t start; /* of the ambience */
} recording;

typedef struct levels {
    double left, right;
} levels;

static size_t length_of(const char *sound)
{
    return (asset_find(sound)->size - WAV_HEADER_SIZE) / 2;
}

static double sample_of(const char *sound, size_t index)
{
    const asset *file = asset_find(sound);
    size_t at = WAV_HEADER_SIZE + 2 * (index % length_of(sound));
    return (signed char)file->bytes[at + 1] * 256 + (unsigned char)file->bytes[at];
}

/* The root of the summed squares. */
static double size_of(const char *sound)
{
    double sum = 0.0;
    for (size_t i = 0; i < length_of(sound); i++)
        sum += pow(sample_of(sound, i), 2.0);
    return sqrt(sum);
}

static audio *start_mixer(void)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch("mix.raw").text, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    SDL_LogSetAllPriority(SDL_NUM_LOG_PRIORITIES);
    audio *mixer = audio_open(NULL);
    assert_non_null(mixer);
    return mixer;
}

static size_t frames_written(void)
{
    struct stat status;
    assert_int_equal(stat(scratch("mix.raw").text, &status), 0);
    return (size_t)status.st_size / sizeof(stereo);
}

/* Returns where the file then ends. */
static size_t let_play(size_t frames)
{
    size_t end = frames_written() + frames + IN_FLIGHT;
    while (frames_written() < end)
        SDL_Delay(1);
    return frames_written();
}

static recording stop_mixer(audio *mixer)
{
    audio_close(mixer);
    size_t size = 0;
    recording mix = {.frames =
                         (void *)vt_file_read(scratch("mix.raw").text, 1U << 30, &size, NULL)};
    assert_non_null(mix.frames);
    mix.count = size / sizeof(stereo);
    while (mix.start < mix.count && mix.frames[mix.start].left == 0)
        mix.start++;
    while (mix.count > mix.start && mix.frames[mix.count - 1].left == 0)
        mix.count--; /* the device runs on for a moment after the sounds are freed */
    return mix;
}

/* What a stretch holds once `ambience` times the ambience is taken away. */
static levels measure(const recording *mix, size_t from, size_t to, double ambience)
{
    levels sum = {0};
    for (size_t i = from > mix->start ? from : mix->start; i < to; i++) {
        double background = ambience * sample_of("ambience.wav", i - mix->start);
        sum.left += pow(mix->frames[i].left - background, 2.0);
        sum.right += pow(mix->frames[i].right - background, 2.0);
    }
    return (levels){sqrt(sum.left), sqrt(sum.right)};
}

static levels footstep_at(vt_vec3 place)
{
    audio *mixer = start_mixer();
    audio_play_placed(mixer, AUDIO_FOOTSTEP,
                      hearing_gains(&(vt_view){.fov = 60}, (vt_vec3){0}, place));
    let_play(RATE / 2);
    recording mix = stop_mixer(mixer);
    levels heard = measure(&mix, 0, mix.count, 1.0);
    free(mix.frames);
    return heard;
}

/* What is heard, over the ambience, of the first frame that has a cue or a world event. */
static levels next_noise(playing *at)
{
    size_t events = 0;
    game_report report = {0};
    for (int frame = 0; !report.cues && events == 0; frame++) {
        assert_true(frame < 2 * at->fps);
        step(at);
        report = game_get_report(at->game);
        world_events(report.world, &events);
    }
    audio *mixer = start_mixer();
    audio_update(mixer, at->game);
    let_play(RATE / 2);
    recording mix = stop_mixer(mixer);
    levels heard = measure(&mix, 0, mix.count, 1.0);
    free(mix.frames);
    return heard;
}

/* The eye is 10 m south of the origin, facing north, and the walkers set off side by side. */
static levels walkers_at(float x, int count)
{
    playing *at = start("flat", "view 0 0 0 -30 1150");
    for (int i = 0; i < count; i++)
        send(at, "spawn unit u%d %g %d; order u%d %g 5000", i, (double)x, 200 * i, i, (double)x);
    step(at); /* past the sound of the order */
    levels heard = next_noise(at);
    finish(at);
    return heard;
}

TEST(the_ambience_is_audible_and_loops_without_a_gap)
{
    audio *mixer = start_mixer();
    let_play(length_of("ambience.wav") + RATE);
    recording mix = stop_mixer(mixer);
    assert_near(measure(&mix, 0, mix.count, 1.0).left, 0.0, 0.0);
    for (size_t at = mix.start; at + RATE < mix.count; at += RATE)
        assert_true(measure(&mix, at, at + RATE, 0.0).right / sqrt(RATE) > 0.03 * INT16_MAX);
    free(mix.frames);
}

TEST(the_ambience_ends_where_it_begins)
{
    size_t length = length_of("ambience.wav");
    double largest_step = 0.0;
    for (size_t i = 1; i < RATE / 50; i++)
        largest_step = fmax(largest_step,
                            fabs(sample_of("ambience.wav", i) - sample_of("ambience.wav", i - 1)));
    assert_near(sample_of("ambience.wav", length - 1), sample_of("ambience.wav", 0), largest_step);
}

TEST(each_sound_plays_whole_in_both_ears)
{
    static const char *const files[] = {
        NULL,          "footstep.wav", "toggle_on.wav", "toggle_off.wav",
        "hint_in.wav", "hint_out.wav", "select.wav",    "order.wav"};
    for (audio_sound sound = AUDIO_FOOTSTEP; sound < AUDIO_SOUND_COUNT; sound++) {
        audio *mixer = start_mixer();
        audio_play(mixer, sound);
        let_play(RATE / 2);
        recording mix = stop_mixer(mixer);
        levels heard = measure(&mix, 0, mix.count, 1.0);
        assert_true(size_of(files[sound]) > INT16_MAX);
        assert_near(heard.left / size_of(files[sound]), 1.0, 0.02);
        assert_near(heard.right / size_of(files[sound]), 1.0, 0.02);
        free(mix.frames);
    }
}

TEST(a_footstep_pans_to_its_side)
{
    levels on_the_right = footstep_at((vt_vec3){400, 300, 0});
    levels on_the_left = footstep_at((vt_vec3){-400, 300, 0});
    assert_true(on_the_right.right > 4.0 * on_the_right.left);
    assert_true(on_the_left.left > 4.0 * on_the_left.right);
}

TEST(a_footstep_fades_with_distance)
{
    double near = footstep_at((vt_vec3){0, 1000, 0}).left;
    assert_near(footstep_at((vt_vec3){0, 2000, 0}).left / near, 0.5, 0.02);
    assert_near(footstep_at((vt_vec3){0, 20000, 0}).left, 0.0, 0.0);
}

TEST(a_game_plays_a_walkers_step_on_its_side)
{
    levels on_the_right = walkers_at(1000, 1);
    levels on_the_left = walkers_at(-1000, 1);
    assert_true(on_the_right.right > 2.0 * on_the_right.left);
    assert_true(on_the_left.left > 2.0 * on_the_left.right);
}

TEST(a_file_of_walkers_is_no_louder_than_the_nearest)
{
    assert_true(walkers_at(0, 6).left < 1.02 * walkers_at(0, 1).left);
}

TEST(a_game_plays_the_sounds_of_a_selection_and_an_order)
{
    playing *at = start("flat", "spawn unit scout 0 0");
    vt_vec2 place = pixel_of(at, 0, (vt_vec3){0, 0, 90});
    send(at, "pointer %g %g; button left down; button left up", (double)place.x, (double)place.y);
    assert_near(next_noise(at).left / size_of("select.wav"), 1.0, 0.02);
    send(at, "pointer 900 300; button right down; button right up");
    assert_near(next_noise(at).left / size_of("order.wav"), 1.0, 0.02);
    finish(at);
}

TEST(mute_silences_everything_and_unmute_restores_it)
{
    audio *mixer = start_mixer();
    let_play(0);
    audio_play(mixer, AUDIO_ORDER);
    audio_set_muted(mixer, true);
    size_t muted = let_play(0);
    audio_play(mixer, AUDIO_SELECT);
    audio_play_placed(mixer, AUDIO_FOOTSTEP, (ear_gains){1.0f, 1.0f});
    size_t unmuted = let_play(RATE);
    audio_set_muted(mixer, false);
    size_t restored = let_play(0);
    let_play(RATE);

    recording mix = stop_mixer(mixer);
    assert_near(measure(&mix, muted, unmuted, 0.0).left, 0.0, 0.0);
    assert_near(measure(&mix, muted, unmuted, 0.0).right, 0.0, 0.0);
    assert_near(measure(&mix, restored, mix.count, 1.0).left, 0.0, 0.0);
    free(mix.frames);
}

TEST(with_no_device_there_is_one_line_and_every_call_is_harmless)
{
    vt_error error = {0};
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", scratch("no/such/folder").text, 1);
    audio *mixer = audio_open(&error);
    assert_null(mixer);
    assert_contains(error.message, "no sound: ");
    assert_null(strchr(error.message, '\n'));
    audio_play(mixer, AUDIO_SELECT);
    audio_play_placed(mixer, AUDIO_FOOTSTEP, (ear_gains){1.0f, 1.0f});
    audio_update(mixer, NULL);
    audio_set_muted(mixer, true);
    audio_close(mixer);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ambience_is_audible_and_loops_without_a_gap),
        cmocka_unit_test(the_ambience_ends_where_it_begins),
        cmocka_unit_test(each_sound_plays_whole_in_both_ears),
        cmocka_unit_test(a_footstep_pans_to_its_side),
        cmocka_unit_test(a_footstep_fades_with_distance),
        cmocka_unit_test(a_game_plays_a_walkers_step_on_its_side),
        cmocka_unit_test(a_file_of_walkers_is_no_louder_than_the_nearest),
        cmocka_unit_test(a_game_plays_the_sounds_of_a_selection_and_an_order),
        cmocka_unit_test(mute_silences_everything_and_unmute_restores_it),
        cmocka_unit_test(with_no_device_there_is_one_line_and_every_call_is_harmless),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
