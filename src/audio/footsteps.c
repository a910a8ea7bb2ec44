#include "audio/audio.h"

void audio_update(audio *mixer, const struct game *game)
{
    (void)mixer, (void)game;
}
