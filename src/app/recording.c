/* Starting and stopping a recording, and what the user must be asked about one. */
#include "app/app.h"

#include <stdlib.h>
#include <string.h>

bool app_may_record_to(const char *path, vt_error *error)
{
    char *trace = script_reference_path(path, NULL);
    const char *taken = NULL;
    if (vt_os_file_info(path).kind == VT_FILE_REGULAR)
        taken = path;
    else if (trace && vt_os_file_info(trace).kind == VT_FILE_REGULAR)
        taken = trace;

    char answer[16] = "";
    if (taken && os_is_terminal(stdin) && os_is_terminal(stderr)) {
        fprintf(stderr, "%s exists. Record over it? [y/N] ", taken);
        if (!fgets(answer, sizeof answer, stdin))
            answer[0] = '\0';
    }
    bool allowed = !taken || vt_lower(answer[0]) == 'y' ||
                   vt_fail(error, "%s exists; choose another name, or give --overwrite", taken);
    free(trace);
    return allowed;
}

static bool is_in_folder(const char *path, const char *folder)
{
    char file[VT_PATH_SIZE];
    char parent[VT_PATH_SIZE];
    return folder && vt_os_real_path(path, file) && vt_os_real_path(folder, parent) &&
           strncmp(file, parent, strlen(parent)) == 0 && file[strlen(parent)] == '/';
}

bool app_start_recording(app *self, const char *path, vt_error *error)
{
    const path_list *presets = &self->files.players[0].presets.sources;
    if (!vt_folder_create_for(path, error) ||
        !runner_start_recording(self->runner, path, presets, error))
        return false;

    const char *home = self->files.catalog.home;
    path_list_free(&self->private_presets);
    for (size_t i = 0; i < presets->count; i++) {
        if (!is_in_folder(presets->paths[i], home) || is_in_folder(path, home))
            continue;
        path_list_add(&self->private_presets, presets->paths[i], NULL);
        fprintf(stderr,
                "warning: %s uses the preset %s from your own folder, which other machines lack, "
                "so its check is broken there; the window offers to save it beside the capture\n",
                path, presets->paths[i]);
    }
    return true;
}

void app_stop_recording(app *self)
{
    vt_error error;
    if (runner_stop_recording(self->runner, &error)) {
        app_deliver_file(self, "Recorded", runner_report(self->runner).recording_path);
        return;
    }
    app_show_error(self, error.message);
    self->failed = true;
}

void app_answer_preset_offer(app *self, bool save)
{
    const path_list *presets = &self->private_presets;
    for (size_t i = 0; save && i < presets->count; i++) {
        vt_error error;
        const char *from = presets->paths[i];
        char *to = preset_copy_beside(runner_report(self->runner).recording_path, from, &error);
        if (to && runner_move_recorded_preset(self->runner, from, to, &error)) {
            user_files_move_preset(&self->files, from, to);
            app_announce_file(self, "The capture and the game now use", to);
        } else {
            app_show_error(self, error.message);
        }
        free(to);
    }
    path_list_free(&self->private_presets);
}
