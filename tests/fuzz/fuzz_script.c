/* A script is refused, or its first frames play and leave the game valid. */
#include "fuzz/invariants.h"
#include "fuzz/target.h"
#include "game/report.h"
#include "runner/observe.h"
#include "runner/playback.h"

#include <string.h>

enum {
    MAX_FRAMES = 12,
    MAX_BODIES_PLAYED = 100 /* a larger crowd is only slower */
};

static bool names_another_folder(const script_file *file)
{
    return file->name && strpbrk(file->name, "/\\");
}

/* A made-up path must not reach the machine's files. A script with no map would load the demo,
 * which is slow, and which the soak covers. */
static bool is_worth_playing(const script_header *header)
{
    for (size_t i = 0; i < header->preset_count; i++)
        if (names_another_folder(&header->presets[i]))
            return false;
    if (header->is_external)
        return !names_another_folder(&header->level);
    return header->map.name && !names_another_folder(&header->map);
}

static bool is_quick(const playback *run)
{
    size_t bodies = 0;
    world_bodies(game_get_report(run->sim).world, &bodies);
    return bodies <= MAX_BODIES_PLAYED && run->now <= 3 * SCRIPT_TICKS_PER_SECOND;
}

static void play(const char *path)
{
    vt_error error = {0};
    row_texts texts = {0};
    vt_buffer csv = {0};
    playback *run = playback_open(&(playback_setup){.path = path}, &error);
    read_result result = run ? READ_ITEM : READ_ERROR;
    for (int frame = 0; result == READ_ITEM && frame < MAX_FRAMES && is_quick(run); frame++) {
        require_valid_game(run->sim);
        observe_csv(run->sim, &texts, &csv);
        result = playback_step(run, &error);
    }
    require(result != READ_ERROR || error.message[0], "a refusal has a reason");
    playback_close(run);
    vt_buffer_free(&csv);
    row_texts_free(&texts);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    vt_error error = {0};
    scratch_path path = input_as_file("input.vcap", bytes, size);
    script *source = script_load(path.text, &error);
    if (!source)
        require_good_refusal(&error, path.text);
    else if (is_worth_playing(&source->header))
        play(path.text);
    script_close(source);
    return 0;
}
