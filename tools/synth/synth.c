/* Makes the game's eight sounds: `synth FOLDER`. All are in D major, so that they agree. */
#include "track.h"

#include "text/diagnostic.h"
#include "text/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Hz, for a note counted in semitones from the D above middle C. */
static double note(int semitones)
{
    return 293.665 * pow(2.0, semitones / 12.0);
}

/* Four slow chords that melt into each other, each voice doubled slightly out of tune. */
static void add_pad(track *sound)
{
    static const int chords[][4] = {
        {-12, -5, 4, 7}, {-15, -3, 4, 7}, {-7, -3, 0, 4}, {-5, 2, 7, 9}};
    for (size_t chord = 0; chord < VT_COUNT_OF(chords); chord++) {
        for (size_t voice = 0; voice < VT_COUNT_OF(chords[0]); voice++) {
            double pitch = note(chords[chord][voice]);
            envelope shape = {4.0 * (double)chord, 2.8, 7.2, 0.0, 0.16};
            track_add_tone(sound, shape, pitch, pitch);
            shape.gain = 0.05;
            track_add_tone(sound, shape, pitch * 1.004, pitch * 1.004);
            shape.gain = 0.03;
            track_add_tone(sound, shape, pitch * 2.0, pitch * 2.0);
        }
    }
}

static void add_wind(track *sound)
{
    for (uint32_t gust = 0; gust < 5; gust++) {
        envelope shape = {3.2 * gust, 3.0, 7.5, 0.0, gust % 2 ? 0.16 : 0.22};
        track_add_noise(sound, shape, 350.0 + 90.0 * gust, 900.0 - 70.0 * gust, gust + 1);
    }
}

static void add_birds(track *sound)
{
    static const struct {
        double start, from, to;
        int chirps;
    } calls[] = {
        {1.3, 2900, 3700, 3}, {5.9, 3600, 2700, 2}, {9.4, 2600, 3300, 4}, {13.7, 3900, 3100, 2}};
    for (size_t i = 0; i < VT_COUNT_OF(calls); i++) {
        for (int chirp = 0; chirp < calls[i].chirps; chirp++) {
            envelope shape = {calls[i].start + 0.15 * chirp, 0.025, 0.1, 0.0, 0.05};
            track_add_tone(sound, shape, calls[i].from, calls[i].to);
        }
    }
}

/* A sparse tune, each note with two echoes. */
static void add_bells(track *sound)
{
    static const struct {
        double start;
        int pitch;
    } tune[] = {{2.5, 16}, {3.25, 19}, {6.5, 21}, {7.25, 16}, {10.5, 12}, {11.25, 16}, {14.5, 14}};
    for (size_t i = 0; i < VT_COUNT_OF(tune); i++) {
        for (int echo = 0; echo < 3; echo++) {
            envelope shape = {tune[i].start + 0.375 * echo, 0.012, 2.5, 2.2,
                              0.16 * pow(0.35, echo)};
            track_add_chime(sound, shape, note(tune[i].pitch));
        }
    }
}

static void ambience(track *sound)
{
    add_pad(sound);
    add_wind(sound);
    add_birds(sound);
    add_bells(sound);
}

/* The heel's thud, then the grass under the sole. */
static void footstep(track *sound)
{
    track_add_tone(sound, (envelope){0.0, 0.004, 0.09, 35.0, 0.8}, 170.0, 70.0);
    track_add_noise(sound, (envelope){0.0, 0.004, 0.08, 40.0, 1.6}, 1500.0, 600.0, 11);
    track_add_noise(sound, (envelope){0.035, 0.012, 0.1, 30.0, 0.7}, 3200.0, 1500.0, 12);
}

static void add_two_notes(track *sound, int first, int second)
{
    track_add_chime(sound, (envelope){0.0, 0.003, 0.16, 22.0, 0.8}, note(first));
    track_add_chime(sound, (envelope){0.07, 0.003, 0.22, 16.0, 1.0}, note(second));
}

static void toggle_on(track *sound)
{
    add_two_notes(sound, 12, 19);
}

static void toggle_off(track *sound)
{
    add_two_notes(sound, 12, 7);
}

static void hint_in(track *sound)
{
    track_add_noise(sound, (envelope){0.0, 0.16, 0.32, 6.0, 1.0}, 500.0, 3000.0, 21);
    track_add_chime(sound, (envelope){0.15, 0.02, 0.24, 12.0, 0.2}, note(24));
}

static void hint_out(track *sound)
{
    track_add_noise(sound, (envelope){0.0, 0.06, 0.32, 6.0, 1.0}, 2600.0, 400.0, 22);
}

static void select_blip(track *sound)
{
    track_add_tone(sound, (envelope){0.0, 0.003, 0.05, 20.0, 0.6}, note(12), note(19));
    track_add_chime(sound, (envelope){0.03, 0.003, 0.13, 26.0, 1.0}, note(21));
}

static void order(track *sound)
{
    static const int rising[] = {7, 12, 16};
    for (size_t i = 0; i < VT_COUNT_OF(rising); i++)
        track_add_chime(sound, (envelope){0.055 * (double)i, 0.003, 0.22, 15.0, 1.0},
                        note(rising[i]));
}

typedef struct recipe {
    const char *name;
    void (*compose)(track *sound);
    double seconds, peak;
} recipe;

static const recipe recipes[] = {
    {"ambience", ambience, 16.0, 0.2},   {"footstep", footstep, 0.14, 0.7},
    {"toggle_on", toggle_on, 0.3, 0.3},  {"toggle_off", toggle_off, 0.3, 0.3},
    {"hint_in", hint_in, 0.4, 0.16},     {"hint_out", hint_out, 0.33, 0.13},
    {"select", select_blip, 0.17, 0.27}, {"order", order, 0.34, 0.3},
};

static bool make_sound(const recipe *wanted, const char *folder, vt_error *error)
{
    char path[4096];
    if (snprintf(path, sizeof path, "%s/%s.wav", folder, wanted->name) >= (int)sizeof path)
        return vt_fail(error, "the folder's name is too long");
    track sound = {.count = (size_t)lround(wanted->seconds * TRACK_RATE)};
    sound.samples = calloc(sound.count, sizeof *sound.samples);
    if (!sound.samples)
        return vt_fail(error, "out of memory");
    wanted->compose(&sound);
    bool written = track_write(&sound, wanted->peak, path, error);
    free(sound.samples);
    return written;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: synth FOLDER\n", stderr);
        return 2;
    }
    for (size_t i = 0; i < VT_COUNT_OF(recipes); i++) {
        vt_error error;
        if (!make_sound(&recipes[i], argv[1], &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
    }
    return 0;
}
