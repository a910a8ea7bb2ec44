#include "runner/observe.h"

#include "capture/script_time.h"
#include "game/report.h"

_Static_assert((int)TRACE_MAX_PLAYERS == (int)GAME_MAX_PLAYERS, "a row for every player");

void row_texts_free(row_texts *texts)
{
    vt_buffer_free(&texts->hidden);
    vt_buffer_free(&texts->selected);
    vt_buffer_free(&texts->events);
}

static void put(trace_row *row, trace_column column, float number)
{
    row->cells[column].number = (double)number;
}

static void put_vec2(trace_row *row, trace_column first, vt_vec2 value)
{
    put(row, first, value.x);
    put(row, first + 1, value.y);
}

static void put_vec3(trace_row *row, trace_column first, vt_vec3 value)
{
    put_vec2(row, first, (vt_vec2){value.x, value.y});
    put(row, first + 2, value.z);
}

static void put_shot(trace_row *row, const camera_output *filmed)
{
    row->cells[TRACE_MODE].text = play_mode_names[filmed->mode];
    row->cells[TRACE_PHASE].text = filmed->phase;
    put_vec3(row, TRACE_X, filmed->view.position);
    put(row, TRACE_YAW, filmed->view.yaw);
    put(row, TRACE_PITCH, filmed->view.pitch);
    put(row, TRACE_ROLL, filmed->view.roll);
    put(row, TRACE_FOV, filmed->view.fov);
    put(row, TRACE_ORTHO_WIDTH, filmed->view.ortho_width);
    put_vec3(row, TRACE_PIVOT_X, filmed->pivot);
    if (filmed->has_arm)
        put_vec2(row, TRACE_ZOOM, (vt_vec2){filmed->zoom, filmed->arm});
    if (filmed->has_subject)
        put_vec3(row, TRACE_SUBJECT_X, filmed->subject);
    if (filmed->has_screen)
        put_vec2(row, TRACE_SCREEN_X, filmed->screen);
    if (filmed->has_spot)
        put_vec2(row, TRACE_SPOT_X, filmed->spot);
}

static void put_lock(trace_row *row, const world *scene, const vt_softlock_result *lock)
{
    const char *target = world_name(scene, lock->target);
    row->cells[TRACE_LOCK].text = target ? target : "";
    put(row, TRACE_LOCK_ALPHA, lock->alpha);
    put_vec2(row, TRACE_BIAS_YAW, lock->bias);
}

static void join(vt_buffer *list, const char *name)
{
    if (!name)
        return;
    if (list->length > 0)
        vt_buffer_add(list, "|");
    vt_buffer_add(list, name);
}

static void list_names(row_texts *texts, const world *scene, const player_report *player)
{
    vt_buffer_clear(&texts->hidden);
    vt_buffer_clear(&texts->selected);
    vt_buffer_clear(&texts->events);
    for (size_t i = 0; i < player->scenery->faded_count; i++)
        if (player->scenery->faded[i].hidden)
            join(&texts->hidden, world_name(scene, player->scenery->faded[i].id));
    for (size_t i = 0; i < player->selected_count; i++)
        join(&texts->selected, world_name(scene, player->selected[i]));
    for (size_t i = 0; i < player->event_count; i++) {
        join(&texts->events, vt_event_name(player->events[i].kind));
        if (player->events[i].name[0])
            vt_buffer_printf(&texts->events, ":%s", player->events[i].name);
    }
}

trace_row observe_row(const game *scene, int player, row_texts *texts)
{
    game_report report = game_get_report(scene);
    player_report seen = game_player(scene, player);
    trace_row row = trace_empty_row();
    row.cells[TRACE_T].number = script_seconds(report.ticks);
    row.cells[TRACE_PLAYER].number = player + 1;
    put_shot(&row, seen.output);
    put_lock(&row, report.world, seen.lock);
    list_names(texts, report.world, &seen);
    row.cells[TRACE_HIDDEN].text = vt_buffer_text(&texts->hidden);
    row.cells[TRACE_SELECTED].text = vt_buffer_text(&texts->selected);
    row.cells[TRACE_EVENTS].text = vt_buffer_text(&texts->events);
    return row;
}

void observe_csv(const game *scene, row_texts *texts, vt_buffer *csv)
{
    int count = game_get_report(scene).player_count;
    for (int player = 0; player < count; player++) {
        trace_row row = observe_row(scene, player, texts);
        trace_add_row(csv, &row);
    }
}

void observe_feel(const game *scene, int player, unsigned cameras, feel_meter *meter)
{
    player_report seen = game_player(scene, player);
    const camera_output *filmed = seen.output;
    bool judged = cameras == 0 || (cameras & MODE_BIT(filmed->mode));
    feel_add(meter, &(feel_sample){
                        .time = script_seconds(game_get_report(scene).ticks),
                        .eye = filmed->view.position,
                        .yaw = filmed->view.yaw,
                        .pitch = filmed->view.pitch,
                        .cut = filmed->cut,
                        .left_out = !judged || vt_director_get_report(seen.director).blending,
                        .driven = filmed->moving,
                        .has_subject = filmed->has_subject,
                        .subject = filmed->subject,
                        .in_front = filmed->has_screen,
                        .hidden = filmed->has_subject && game_subject_is_hidden(scene, player),
                        .screen = filmed->screen,
                        .has_spot = filmed->has_spot,
                        .spot = filmed->spot,
                    });
}
