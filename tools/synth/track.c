#include "track.h"

#include "text/diagnostic.h"
#include "text/file.h"

#include <math.h>
#include <stdlib.h>

enum {
    WAV_HEADER_SIZE = 44
};

static size_t samples_in(double seconds)
{
    return (size_t)lround(seconds * TRACK_RATE);
}

static double smooth(double t)
{
    return t * t * (3.0 - 2.0 * t);
}

/* Zero at both ends, so that no voice clicks. */
static double level(const envelope *shape, double time)
{
    if (time < shape->attack)
        return shape->gain * smooth(time / shape->attack);
    double since = time - shape->attack;
    double release = 1.0 - smooth(since / (shape->length - shape->attack));
    return shape->gain * exp(-shape->decay * since) * release;
}

static void add_sample(track *sound, const envelope *shape, size_t index, double value)
{
    size_t place = (samples_in(shape->start) + index) % sound->count;
    sound->samples[place] += value * level(shape, (double)index / TRACK_RATE);
}

/* Radians a sample, part-way along a glide that is even in pitch. */
static double glide_step(double from, double to, size_t index, size_t count)
{
    return 2.0 * M_PI * from * pow(to / from, (double)index / (double)count) / TRACK_RATE;
}

void track_add_tone(track *sound, envelope shape, double from, double to)
{
    size_t count = samples_in(shape.length);
    double phase = 0.0;
    for (size_t i = 0; i < count; i++) {
        add_sample(sound, &shape, i, sin(phase));
        phase += glide_step(from, to, i, count);
    }
}

void track_add_chime(track *sound, envelope shape, double frequency)
{
    static const double overtones[] = {1.0, 2.0, 4.0};
    for (size_t i = 0; i < sizeof overtones / sizeof *overtones; i++) {
        track_add_tone(sound, shape, frequency * overtones[i], frequency * overtones[i]);
        shape.gain *= 0.3;
        shape.decay *= 2.2;
    }
}

static double white_noise(uint32_t *state)
{
    *state = *state * 1664525U + 1013904223U;
    return (double)*state / 2147483648.0 - 1.0;
}

void track_add_noise(track *sound, envelope shape, double from, double to, uint32_t seed)
{
    size_t count = samples_in(shape.length);
    double once = 0.0;
    double twice = 0.0;
    double rumble = 0.0;
    for (size_t i = 0; i < count; i++) {
        double share = 1.0 - exp(-glide_step(from, to, i, count));
        once += (white_noise(&seed) - once) * share;
        twice += (once - twice) * share;
        rumble += (twice - rumble) * share * 0.2;
        add_sample(sound, &shape, i, (twice - rumble) / sqrt(share));
    }
}

/* Little-endian, whatever the machine. */
static unsigned char *put_number(unsigned char *at, uint32_t value, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        *at++ = (unsigned char)(value >> (8 * i));
    return at;
}

static unsigned char *put_tag(unsigned char *at, const char *tag)
{
    while (*tag)
        *at++ = (unsigned char)*tag++;
    return at;
}

static unsigned char *put_header(unsigned char *at, uint32_t data_size)
{
    at = put_number(put_tag(at, "RIFF"), WAV_HEADER_SIZE - 8 + data_size, 4);
    at = put_number(put_tag(at, "WAVEfmt "), 16, 4);
    at = put_number(at, 1, 2); /* PCM */
    at = put_number(at, 1, 2); /* channels */
    at = put_number(at, TRACK_RATE, 4);
    at = put_number(at, TRACK_RATE * 2, 4); /* bytes a second */
    at = put_number(at, 2, 2);              /* bytes a sample */
    at = put_number(at, 16, 2);             /* bits a sample */
    return put_number(put_tag(at, "data"), data_size, 4);
}

bool track_write(const track *sound, double peak, const char *path, vt_error *error)
{
    size_t size = WAV_HEADER_SIZE + sound->count * 2;
    unsigned char *bytes = malloc(size);
    if (!bytes)
        return vt_fail(error, "out of memory");

    double loudest = 1e-9;
    for (size_t i = 0; i < sound->count; i++)
        loudest = fmax(loudest, fabs(sound->samples[i]));
    unsigned char *at = put_header(bytes, (uint32_t)sound->count * 2);
    for (size_t i = 0; i < sound->count; i++)
        at = put_number(at, (uint32_t)lround(sound->samples[i] / loudest * peak * INT16_MAX), 2);

    bool written = vt_file_write(path, bytes, size, error);
    free(bytes);
    return written;
}
