#include "app/finding_markers.h"

#include "capture/feel.h"
#include "capture/script_header.h"
#include "game/report.h"
#include "math/vector.h"

#include <stdio.h>

#define MARKER_HEIGHT 120.0f /* cm over the floor */

static bool add_marker(finding_markers *self, const char *path, vt_error *error)
{
    line_reader *lines = lines_open(path, INT64_MAX, error);
    script_header header = {0};
    bool ok = lines && script_header_read(&header, lines, &(line_position){0}, error);
    if (ok && header.mark.has_place) {
        vt_feel_figure figure = 0;
        while (figure < VT_FEEL_FIGURE_COUNT && !header.limits.of[figure].given)
            figure++;
        size_t rank = self->paths.count + 1;
        map_sign *sign = &self->signs[rank - 1];
        sign->go_to = header.mark.place;
        sign->position = v3_raised(sign->go_to, MARKER_HEIGHT);
        snprintf(sign->name, sizeof sign->name, "%zu", rank);
        snprintf(sign->label, sizeof sign->label, "%zu. %s", rank,
                 figure < VT_FEEL_FIGURE_COUNT ? feel_figure_labels[figure].name : "Mark");
        ok = path_list_add(&self->paths, path, error);
    }
    script_header_free(&header);
    lines_close(lines);
    return ok;
}

bool finding_markers_load(finding_markers *self, const char *folder, vt_error *error)
{
    path_list scripts = {0};
    bool ok = path_list_add_scripts(&scripts, folder, error);
    self->signs = ok ? calloc(scripts.count, sizeof *self->signs) : NULL;
    ok = ok && (self->signs || vt_fail(error, "out of memory"));
    for (size_t i = 0; ok && i < scripts.count; i++)
        ok = add_marker(self, scripts.paths[i], error);
    path_list_free(&scripts);
    return ok && (self->paths.count > 0 ||
                  vt_fail(error,
                          "%s: no capture here marks a place; 'vantage audit --report' "
                          "writes such captures",
                          folder));
}

void finding_markers_free(finding_markers *self)
{
    path_list_free(&self->paths);
    free(self->signs);
}

const char *finding_markers_visit(const finding_markers *self, const ui_request *request,
                                  const game *sim, command_sink sink)
{
    size_t index = 0;
    while (index + 1 < self->paths.count && strcmp(self->signs[index].name, request->text) != 0)
        index++;
    vt_vec3 at = self->signs[index].go_to;
    const world *scene = game_get_report(sim).world;
    const body *visitor = world_body(scene, game_player(sim, request->player).followed);
    if (!visitor)
        visitor = world_first_body(scene, BODY_HERO);
    if (!visitor)
        visitor = world_first_body(scene, BODY_CAR);
    if (visitor) {
        command mode = {COMMAND_MODE, request->player + 1,
                        visitor->kind == BODY_CAR ? MODE_CHASE : MODE_HERO};
        command move = {COMMAND_RESPAWN, .count = 4,
                        .numbers = {at.x, at.y, at.z, visitor->pose.heading}};
        vt_text_copy(move.name, sizeof move.name, visitor->name);
        sink.take(sink.context, &move);
        sink.take(sink.context, &mode);
    }
    return self->paths.paths[index];
}
