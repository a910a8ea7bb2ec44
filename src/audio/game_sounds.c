/* Turns a game's latest frame into sounds. */
#include "audio/audio.h"

#include "game/report.h"
#include "math/vector.h"

static void play_cues(audio *mixer, unsigned cues)
{
    static const struct {
        sound_cue cue;
        audio_sound sound;
    } sounds[] = {{CUE_TOGGLE_ON, AUDIO_TOGGLE_ON}, {CUE_TOGGLE_OFF, AUDIO_TOGGLE_OFF},
                  {CUE_HINT_IN, AUDIO_HINT_IN},     {CUE_HINT_OUT, AUDIO_HINT_OUT},
                  {CUE_SELECT, AUDIO_SELECT},       {CUE_ORDER, AUDIO_ORDER}};
    for (size_t i = 0; i < VT_COUNT_OF(sounds); i++)
        if (cues & sounds[i].cue)
            audio_play(mixer, sounds[i].sound);
}

/* The gains for the player who hears the source loudest. */
static ear_gains gains_at(const game *sim, int player_count, vt_vec3 source)
{
    ear_gains best = {0};
    for (int player = 0; player < player_count; player++) {
        const camera_output *camera = game_player(sim, player).output;
        ear_gains gains = hearing_gains(&camera->view, camera->pivot, source);
        if (hearing_loudness(gains) > hearing_loudness(best))
            best = gains;
    }
    return best;
}

/* Plays only each frame's loudest footstep, so that a crowd is no louder than one walker. */
static void play_footsteps(audio *mixer, const game *sim, const game_report *report)
{
    size_t count = 0;
    const world_event *events = world_events(report->world, &count);
    ear_gains loudest = {0};
    for (size_t i = 0; i < count; i++) {
        if (events[i].kind == WORLD_IMPACT)
            continue;
        float force = glm_lerp(0.6f, 1.0f, ramp(events[i].strength, 100.0f, 600.0f));
        ear_gains gains = gains_at(sim, report->player_count, events[i].position);
        gains = (ear_gains){gains.left * force, gains.right * force};
        if (hearing_loudness(gains) > hearing_loudness(loudest))
            loudest = gains;
    }
    audio_play_placed(mixer, AUDIO_FOOTSTEP, loudest);
}

void audio_update(audio *mixer, const game *sim)
{
    if (!mixer)
        return;
    game_report report = game_get_report(sim);
    play_cues(mixer, report.cues);
    play_footsteps(mixer, sim, &report);
}
