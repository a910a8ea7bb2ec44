#include "audio/audio.h"

#include "assets.h"
#include "text/diagnostic.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

enum {
    SAMPLE_RATE = 22050, /* the sounds' own: resampling each would put a click in the loop */
    BUFFER_SAMPLES = 512,
    BROWSER_BUFFER_SAMPLES = 2048 /* a browser mixes only between frames */
};

/* Each kind has its own channels, so that a marching crowd never drowns the interface. */
enum {
    AMBIENCE_CHANNEL,
    FIRST_CENTRED_CHANNEL,
    FIRST_PLACED_CHANNEL = FIRST_CENTRED_CHANNEL + 5,
    CHANNEL_COUNT = FIRST_PLACED_CHANNEL + 8
};

static const float faintest = 0.02f; /* a quieter sound is not worth a channel */

struct audio {
    Mix_Chunk *sounds[AUDIO_SOUND_COUNT];
    bool muted;
};

static bool load_sounds(audio *mixer, vt_error *error)
{
    static const char *const files[AUDIO_SOUND_COUNT] = {
        [AUDIO_AMBIENCE] = "ambience.wav",   [AUDIO_FOOTSTEP] = "footstep.wav",
        [AUDIO_TOGGLE_ON] = "toggle_on.wav", [AUDIO_TOGGLE_OFF] = "toggle_off.wav",
        [AUDIO_HINT_IN] = "hint_in.wav",     [AUDIO_HINT_OUT] = "hint_out.wav",
        [AUDIO_SELECT] = "select.wav",       [AUDIO_ORDER] = "order.wav",
    };
    for (size_t i = 0; i < AUDIO_SOUND_COUNT; i++) {
        const asset *file = asset_find(files[i]);
        if (!file)
            return vt_fail(error, "no sound: the game was built without its sounds");
        mixer->sounds[i] = Mix_LoadWAV_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1);
        if (!mixer->sounds[i])
            return vt_fail(error, "no sound: cannot read %s (%s)", files[i], Mix_GetError());
    }
    return true;
}

typedef void alsa_reporter(const char *file, int line, const char *function, int code,
                           const char *format, ...);

static void say_nothing(const char *file, int line, const char *function, int code,
                        const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

/* With no sound card, ALSA prints a screenful of its own before SDL reports the one cause. Returns
 * the library, to be unloaded once the device is open; NULL where there is none. */
static void *silence_alsa(void)
{
    void *library = SDL_LoadObject("libasound.so.2");
    void *symbol = library ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : NULL;
    int (*set_reporter)(alsa_reporter *) = NULL;
    SDL_memcpy(&set_reporter, &symbol, sizeof symbol);
    if (set_reporter)
        set_reporter(say_nothing);
    return library;
}

audio *audio_open(vt_error *error)
{
    audio *mixer = calloc(1, sizeof *mixer);
    if (!mixer) {
        vt_error_set(error, "no sound: out of memory");
        return NULL;
    }
    void *alsa = silence_alsa();
    int samples =
        SDL_strcmp(SDL_GetPlatform(), "Emscripten") == 0 ? BROWSER_BUFFER_SAMPLES : BUFFER_SAMPLES;
    bool ok = (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0 ||
               vt_fail(error, "no sound: cannot start audio (%s)", SDL_GetError())) &&
              (Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 2, samples, NULL, 0) == 0 ||
               vt_fail(error, "no sound: cannot open an audio device (%s)", Mix_GetError()));
    SDL_UnloadObject(alsa);
    if (!ok || !load_sounds(mixer, error)) {
        audio_close(mixer);
        return NULL;
    }
    Mix_AllocateChannels(CHANNEL_COUNT);
    Mix_PlayChannel(AMBIENCE_CHANNEL, mixer->sounds[AUDIO_AMBIENCE], -1);
    return mixer;
}

void audio_close(audio *mixer)
{
    if (!mixer)
        return;
    for (size_t i = 0; i < AUDIO_SOUND_COUNT; i++)
        Mix_FreeChunk(mixer->sounds[i]);
    Mix_CloseAudio();
    if (SDL_WasInit(
            SDL_INIT_AUDIO)) /* quitting also releases SDL's events, which the window uses */
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(mixer);
}

/* -1 when all are busy. */
static int idle_channel(int first, int end)
{
    for (int channel = first; channel < end; channel++)
        if (!Mix_Playing(channel))
            return channel;
    return -1;
}

void audio_play(audio *mixer, audio_sound sound)
{
    if (!mixer || mixer->muted)
        return;
    int channel = idle_channel(FIRST_CENTRED_CHANNEL, FIRST_PLACED_CHANNEL);
    Mix_PlayChannel(channel < 0 ? FIRST_CENTRED_CHANNEL : channel, mixer->sounds[sound], 0);
}

static Uint8 gain_byte(float gain)
{
    return (Uint8)(SDL_clamp(gain, 0.0f, 1.0f) * 255.0f);
}

void audio_play_placed(audio *mixer, audio_sound sound, ear_gains gains)
{
    if (!mixer || mixer->muted || !(hearing_loudness(gains) > faintest))
        return;
    int channel = idle_channel(FIRST_PLACED_CHANNEL, CHANNEL_COUNT);
    if (channel < 0)
        return;
    /* Pan before playing, or the first samples are centred. The panning ends with the sound. */
    Mix_SetPanning(channel, gain_byte(gains.left), gain_byte(gains.right));
    Mix_PlayChannel(channel, mixer->sounds[sound], 0);
}

void audio_set_muted(audio *mixer, bool muted)
{
    if (!mixer || mixer->muted == muted)
        return;
    mixer->muted = muted;
    Mix_Volume(-1, muted ? 0 : MIX_MAX_VOLUME);
}
