#include "runner/observe.h"

#include "camera/record/shown.h"
#include "capture/script_time.h"
#include "game/report.h"

_Static_assert((int)TRACE_MAX_PLAYERS == (int)GAME_MAX_PLAYERS, "a row for every player");
_Static_assert((int)VT_MAX_SHOWN_EVENTS == (int)MAX_FRAME_EVENTS, "the same events in both rows");

void row_texts_free(row_texts *texts)
{
    vt_buffer_free(&texts->hidden);
    vt_buffer_free(&texts->selected);
    vt_buffer_free(&texts->events);
}

static void join(vt_buffer *list, const char *name)
{
    if (!name)
        return;
    if (list->length > 0)
        vt_buffer_add(list, "|");
    vt_buffer_add(list, name);
}

/* As the library wrote it for the game, so by ids. */
static trace_row external_row(const game *sim, row_texts *texts)
{
    player_report state = game_player(sim, 0);
    vt_shown shown;
    vt_shown_read(&shown, state.pipeline);
    shown.time = script_seconds(game_get_report(sim).ticks);
    shown.event_count = state.event_count;
    memcpy(shown.events, state.events, state.event_count * sizeof *state.events);
    trace_row row = vt_shown_row(&shown, &texts->events);
    row.cells[TRACE_MODE].text = shown.type[0] ? play_modes[state.output->mode].name : "";
    return row;
}

trace_row observe_row(const game *sim, int player, row_texts *texts)
{
    game_report report = game_get_report(sim);
    if (report.is_external)
        return external_row(sim, texts);
    player_report state = game_player(sim, player);
    const camera_output *camera = state.output;
    trace_row row = vt_trace_empty_row();
    row.cells[TRACE_T].number = script_seconds(report.ticks);
    row.cells[TRACE_PLAYER].number = player + 1;
    row.cells[TRACE_MODE].text = play_modes[camera->mode].name;
    row.cells[TRACE_PHASE].text = camera->phase;
    trace_put_vec3(&row, TRACE_X, camera->view.position);
    trace_put(&row, TRACE_YAW, camera->view.yaw);
    trace_put(&row, TRACE_PITCH, camera->view.pitch);
    trace_put(&row, TRACE_ROLL, camera->view.roll);
    trace_put(&row, TRACE_FOV, camera->view.fov);
    trace_put(&row, TRACE_ORTHO_WIDTH, camera->view.ortho_width);
    trace_put_vec3(&row, TRACE_PIVOT_X, camera->pivot);
    if (camera->has_arm)
        trace_put_vec2(&row, TRACE_ZOOM, (vt_vec2){camera->zoom, camera->arm});
    if (camera->has_subject) {
        trace_put_vec3(&row, TRACE_SUBJECT_X, camera->subject);
        trace_put(&row, TRACE_SUBJECT_ALPHA, camera->subject_alpha);
    }
    if (camera->has_screen)
        trace_put_vec2(&row, TRACE_SCREEN_X, camera->screen);
    if (camera->has_spot)
        trace_put_vec2(&row, TRACE_SPOT_X, camera->spot);

    const char *target = world_name(report.world, state.lock->target);
    row.cells[TRACE_LOCK].text = target ? target : "";
    trace_put(&row, TRACE_LOCK_ALPHA, state.lock->alpha);
    trace_put_vec2(&row, TRACE_BIAS_YAW, state.lock->bias);

    vt_buffer_clear(&texts->hidden);
    vt_buffer_clear(&texts->selected);
    vt_buffer_clear(&texts->events);
    for (size_t i = 0; i < state.scenery->faded_count; i++)
        if (state.scenery->faded[i].hidden || state.scenery->faded[i].avoided)
            join(&texts->hidden, world_name(report.world, state.scenery->faded[i].id));
    for (size_t i = 0; i < state.selected_count; i++)
        join(&texts->selected, world_name(report.world, state.selected[i]));
    for (size_t i = 0; i < state.event_count; i++) {
        join(&texts->events, vt_event_name(state.events[i].kind));
        if (state.events[i].name[0])
            vt_buffer_printf(&texts->events, ":%s", state.events[i].name);
    }
    row.cells[TRACE_HIDDEN].text = vt_buffer_text(&texts->hidden);
    row.cells[TRACE_SELECTED].text = vt_buffer_text(&texts->selected);
    row.cells[TRACE_EVENTS].text = vt_buffer_text(&texts->events);
    return row;
}

void observe_csv(const game *sim, row_texts *texts, vt_buffer *csv)
{
    int count = game_get_report(sim).player_count;
    for (int player = 0; player < count; player++) {
        trace_row row = observe_row(sim, player, texts);
        vt_trace_add_row(csv, &row);
    }
}

vt_feel_sample observe_feel(const game *sim, int player, unsigned cameras)
{
    player_report state = game_player(sim, player);
    vt_feel_sample sample = {sizeof sample};
    vt_feel_sample_pipeline(&sample, state.pipeline);
    sample.time = script_seconds(game_get_report(sim).ticks);
    sample.cut = state.output->cut;
    sample.driven = state.output->moving;
    sample.left_out = cameras != 0 && !(cameras & MODE_BIT(state.output->mode));
    return sample;
}
