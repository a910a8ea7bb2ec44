/* A mono buffer and the few voices that the sounds are made of. Voices add to what is there, and
 * wrap round the end, so that a long track loops without a seam. */
#ifndef VANTAGE_SYNTH_TRACK_H
#define VANTAGE_SYNTH_TRACK_H

#include <vantage/error.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TRACK_RATE = 22050 /* samples a second */
};

typedef struct track {
    double *samples;
    size_t count;
} track;

/* When a voice sounds, in seconds: it swells for `attack`, then dies away to nothing. */
typedef struct envelope {
    double start, attack, length;
    double decay; /* 1/s */
    double gain;
} envelope;

/* A sine that glides between two frequencies, Hz. */
void track_add_tone(track *sound, envelope shape, double from, double to);

/* A struck bar: the note and two overtones that die sooner. */
void track_add_chime(track *sound, envelope shape, double frequency);

/* Noise, dulled above a frequency that glides between two values, Hz. */
void track_add_noise(track *sound, envelope shape, double from, double to, uint32_t seed);

/* Writes a 16-bit WAV file whose loudest sample is `peak`, 0 to 1. */
bool track_write(const track *sound, double peak, const char *path, vt_error *error);

#endif
