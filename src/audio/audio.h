/* The game's sound, through SDL2_mixer. Open it once, and call audio_update after each frame.
 * Every function accepts NULL and then does nothing, so a caller prints audio_open's error once and
 * plays on. */
#ifndef VANTAGE_AUDIO_AUDIO_H
#define VANTAGE_AUDIO_AUDIO_H

#include "audio/hearing.h"

#include <vantage/error.h>

#include <stdbool.h>

struct game;

typedef enum audio_sound {
    AUDIO_AMBIENCE,
    AUDIO_FOOTSTEP,
    AUDIO_TOGGLE_ON,
    AUDIO_TOGGLE_OFF,
    AUDIO_HINT_IN,
    AUDIO_HINT_OUT,
    AUDIO_SELECT,
    AUDIO_ORDER,
    AUDIO_SOUND_COUNT
} audio_sound;

typedef struct audio audio;

/* Opens the device and starts the ambience. NULL, with a one-line reason, if there is no device or
 * the game was built without its sounds. */
audio *audio_open(vt_error *error);
void audio_close(audio *mixer);

/* Plays the cues and footsteps of the latest frame; footsteps are placed by the nearest view. */
void audio_update(audio *mixer, const struct game *sim);

/* Plays one sound, centred. */
void audio_play(audio *mixer, audio_sound sound);

/* Plays one sound at these gains, unless too many placed sounds are playing already. */
void audio_play_placed(audio *mixer, audio_sound sound, ear_gains gains);

/* Silences everything, or restores it. Cheap enough to call every frame. */
void audio_set_muted(audio *mixer, bool muted);

#endif
