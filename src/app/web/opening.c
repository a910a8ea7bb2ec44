/* Opening what the page has been given: maps, captures and presets. */
#include "app/web/web.h"

#include "assets.h"

#include <stdlib.h>
#include <string.h>

/* A replay is played through as it opens, and the page stands still meanwhile. */
enum {
    MAX_REPLAY_MINUTES = 20,
    MAX_REPLAY_FRAMES = 300000
};

enum {
    MAX_WORDS = 16
};

static vt_error failure;

static const char *outcome(bool succeeded)
{
    return succeeded ? "" : failure.message;
}

const char *web_prepare_folders(void)
{
    static preset_catalog catalog;
    preset_catalog_open(&catalog);
    char path[VT_PATH_SIZE];
    snprintf(path, sizeof path, "%sfiles", catalog.home);
    vt_folder_create(path, NULL);
    vt_folder_create(catalog.presets, NULL);

    static const char *const endings[] = {".ini", ".png", ".vcap", NULL};
    vt_folder_create("/shipped", NULL);
    for (const asset *file = asset_list; file->name; file++) {
        snprintf(path, sizeof path, "/shipped/%s", file->name);
        if (vt_span_choice(vt_span_of(vt_path_ending(path)), endings) >= 0)
            vt_file_write(path, file->bytes, file->size, NULL);
    }
    return catalog.home;
}

static bool check_replay_length(const char *path, vt_error *error)
{
    script *source = script_load(path, error);
    if (!source)
        return false;
    double seconds = (double)source->end / SCRIPT_TICKS_PER_SECOND;
    double frames = seconds * source->header.fps;
    script_close(source);
    return (seconds <= MAX_REPLAY_MINUTES * 60 && frames <= MAX_REPLAY_FRAMES) ||
           vt_fail(error,
                   "%s: a browser replays at most %d minutes and %d frames; the desktop game has "
                   "no such limit",
                   path, MAX_REPLAY_MINUTES, MAX_REPLAY_FRAMES);
}

static bool open_options(const options *opts, vt_error *error)
{
    if (opts->verb == VERB_REPLAY && !check_replay_length(opts->files.items[0], error))
        return false;
    if (web_session.page)
        return app_change_game(&web_session, opts, error);
    if (app_open(&web_session, opts, error) != STATUS_FINE) {
        app_close(&web_session);
        return false;
    }
    web_session.page = &web_page;
    web_session.files.host.hides_paths = true;
    return true;
}

const char *web_open(const char *words)
{
    char *copy = vt_span_clone(vt_span_of(words));
    if (!copy)
        return "out of memory";
    const char *argv[MAX_WORDS] = {"vantage"};
    int argc = 1;
    for (char *word = strtok(copy, "\n"); word && argc < MAX_WORDS; word = strtok(NULL, "\n"))
        argv[argc++] = word;
    options opts;
    bool opened = options_parse(&opts, argc, argv, &failure) && open_options(&opts, &failure);
    options_free(&opts);
    if (!opened)
        free(copy);
    return outcome(opened); /* NOLINT(clang-analyzer-unix.Malloc): the session keeps the words */
}

const char *web_start_tour(const char *stop)
{
    tour_request start = {TOUR_GO_TO};
    return outcome((!stop[0] || tour_stop_find(stop, &start.stop, &failure)) &&
                   tour_handle(&web_session.tour, web_session.runner, start, &failure));
}

bool web_is_map(const char *path)
{
    vt_preset *document = vt_preset_load(path, NULL);
    bool is_map = map_is_map_document(document);
    vt_preset_destroy(document);
    return is_map;
}

const char *web_add_preset(const char *path)
{
    user_files *files = &web_session.files;
    vt_buffer warnings = {0};
    vt_settings *trial = tuning_copy(runner_base_settings(web_session.runner), &failure);
    bool is_sound = trial && tuning_apply(trial, &(tuning){&path, 1}, &warnings, &failure);
    char *place =
        is_sound ? preset_catalog_destination(&files->catalog, vt_path_name(path), &failure) : NULL;
    char *copy = place ? preset_copy_beside(place, path, &failure) : NULL;
    const char *result = outcome(copy != NULL);
    if (copy) {
        char *title = preset_catalog_title(&files->catalog, copy);
        int player = ui_state_of(web_session.ui).tuned_player;
        tour_close(&web_session.tour);
        preset_catalog_refresh(&files->catalog, false);
        user_files_handle(files, &(ui_request){UI_LOAD_PRESET, player, title});
        if (warnings.length > 0)
            web_tell_page("warn", warnings.text);
        free(title);
    }
    free(copy);
    free(place);
    vt_settings_destroy(trial);
    vt_buffer_free(&warnings);
    return result;
}

const char *web_quality_for(const char *device_name)
{
    return render_quality_name(render_quality_for_device(device_name));
}
