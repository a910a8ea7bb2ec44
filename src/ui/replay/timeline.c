#include "ui/replay/replay.h"

#include "math/vector.h"
#include "text/file.h"
#include "text/number.h"

#define TRACK_HEIGHT 22.0f
#define BUTTON_WIDTH 30.0f
#define SLOWEST (1.0 / 16)
#define FASTEST 16.0
#define NEW_LOOP_SECONDS 3.0
#define SHORTEST_LOOP 0.1 /* seconds */

static runner_request loop_between(double from, double to)
{
    return (runner_request){RUNNER_SET_LOOP, from, to};
}

static runner_request request_for(const runner_status *status, timeline_action wanted)
{
    double now = status->time;
    bool ends_later = status->looping && status->loop_end > now;
    bool began_earlier = status->looping && status->loop_start < now;
    double from = fmax(fmin(now, status->end - NEW_LOOP_SECONDS), status->start);
    switch (wanted) {
    case TIMELINE_PLAY_OR_PAUSE:
        break;
    case TIMELINE_BACK:
    case TIMELINE_FORWARD:
        return (runner_request){RUNNER_STEP, wanted == TIMELINE_BACK ? -1 : 1};
    case TIMELINE_TO_START:
        return (runner_request){RUNNER_SEEK, status->start};
    case TIMELINE_TO_END:
        return (runner_request){RUNNER_SEEK, status->end};
    case TIMELINE_SLOWER:
        return (runner_request){RUNNER_SET_SPEED, fmax(status->speed / 2, SLOWEST)};
    case TIMELINE_FASTER:
        return (runner_request){RUNNER_SET_SPEED, fmin(status->speed * 2, FASTEST)};
    case TIMELINE_LOOP_FROM_HERE:
        return loop_between(now, ends_later ? status->loop_end : status->end);
    case TIMELINE_LOOP_TO_HERE:
        return loop_between(began_earlier ? status->loop_start : status->start, now);
    case TIMELINE_TOGGLE_LOOP:
        return loop_between(from,
                            status->looping ? from : fmin(from + NEW_LOOP_SECONDS, status->end));
    }
    return (runner_request){RUNNER_TOGGLE_PAUSE};
}

void timeline_act(outbox *out, const runner_status *status, timeline_action wanted)
{
    outbox_steer(out, request_for(status, wanted));
}

static float place_of(ui_rect track, const runner_status *status, double time)
{
    double length = status->end - status->start;
    return track.x + track.width * (float)(length > 0 ? (time - status->start) / length : 0);
}

static double time_at(ui_rect track, const runner_status *status, float x)
{
    return status->start +
           (status->end - status->start) * (double)ramp(x, track.x, rect_right(track));
}

static bool loop_handle(gui *g, const char *name, vt_vec2 center)
{
    gui_response response = gui_claim(g, name, rect_around(center, 10, TRACK_HEIGHT), GUI_SURFACE);
    paint_fill(g, rect_around(center, response.hovered || response.held ? 6 : 4, 18), 2,
               COLOR_COOL);
    return response.dragged && !response.pressed;
}

static void scrub_track(const ui_frame *frame, ui_rect bounds, const runner_status *status)
{
    gui *g = frame->g;
    ui_rect track = rect_around(rect_center(bounds), bounds.width - 12, 5);
    gui_response response = gui_claim(g, "track", bounds, GUI_SURFACE);
    /* Playing on under a held pointer would fight it. */
    if (response.pressed && !status->paused)
        timeline_act(frame->out, status, TIMELINE_PLAY_OR_PAUSE);
    if (response.dragged)
        outbox_steer(frame->out,
                     (runner_request){RUNNER_SEEK, time_at(track, status, g->pointer.x)});

    vt_vec2 head = {place_of(track, status, status->time), rect_center(track).y};
    paint_fill(g, track, 2.5f, COLOR_HOVER);
    paint_fill(g, (ui_rect){track.x, track.y, head.x - track.x, track.height}, 2.5f, COLOR_ACCENT);
    if (status->looping) {
        vt_vec2 from = {place_of(track, status, status->loop_start), rect_center(track).y};
        vt_vec2 to = {place_of(track, status, status->loop_end), from.y};
        double time = time_at(track, status, g->pointer.x);
        paint_fill(g, rect_inset(rect_between(from, to), 0, -7), 0, faded(COLOR_COOL, 0.25f));
        if (loop_handle(g, "loop start", from))
            outbox_steer(frame->out, loop_between(fmin(time, status->loop_end - SHORTEST_LOOP),
                                                  status->loop_end));
        if (loop_handle(g, "loop end", to))
            outbox_steer(frame->out, loop_between(status->loop_start,
                                                  fmax(time, status->loop_start + SHORTEST_LOOP)));
    }
    paint_disc(g, head, response.hovered || response.held ? 7 : 6, COLOR_TEXT);
}

static void action_button(const ui_frame *frame, ui_rect bounds, const char *name, gui_icon icon,
                          timeline_action wanted)
{
    static const char *const tips[] = {
        [TIMELINE_PLAY_OR_PAUSE] = "Play or pause (Space)",
        [TIMELINE_BACK] = "Back a frame (Left)",
        [TIMELINE_FORWARD] = "Forward a frame (Right)",
        [TIMELINE_SLOWER] = "Slower (Down)",
        [TIMELINE_FASTER] = "Faster (Up)",
    };
    button_look look = wanted == TIMELINE_PLAY_OR_PAUSE ? BUTTON_CHOSEN : BUTTON_QUIET;
    if (gui_icon_button(frame->g, name, icon, rect_inset(bounds, 1, 0), look))
        timeline_act(frame->out, &frame->status, wanted);
    gui_tooltip(frame->g, tips[wanted]);
}

static void transport(const ui_frame *frame, ui_rect *line, const runner_status *status)
{
    gui *g = frame->g;
    action_button(frame, cut_left(line, BUTTON_WIDTH), "back", ICON_STEP_BACK, TIMELINE_BACK);
    action_button(frame, cut_left(line, BUTTON_WIDTH + 8), "play",
                  status->paused ? ICON_PLAY : ICON_PAUSE, TIMELINE_PLAY_OR_PAUSE);
    action_button(frame, cut_left(line, BUTTON_WIDTH), "forward", ICON_STEP_FORWARD,
                  TIMELINE_FORWARD);
    paint_text(g, cut_left(line, 52), aligned(TEXT_STRONG, ALIGN_RIGHT),
               clock_text(status->time - status->start, true).text);
    paint_text(g, cut_left(line, 60), tinted(TEXT_BODY, COLOR_MUTED),
               gui_format(" / %s", clock_text(status->end - status->start, true).text).text);

    gui_text speed = status->speed < 1 ? gui_format("1/%ld\xC3\x97", lround(1 / status->speed))
                                       : gui_format("%ld\xC3\x97", lround(status->speed));
    action_button(frame, cut_left(line, 24), "slower", ICON_MINUS, TIMELINE_SLOWER);
    paint_text(g, cut_left(line, 38), aligned(TEXT_BODY, ALIGN_CENTER), speed.text);
    action_button(frame, cut_left(line, 24), "faster", ICON_PLUS, TIMELINE_FASTER);
    cut_left(line, GAP);
    if (gui_labelled_button(g, "loop", "Loop", cut_left(line, 52),
                            status->looping ? BUTTON_CHOSEN : BUTTON_PLAIN))
        timeline_act(frame->out, status, TIMELINE_TOGGLE_LOOP);
    gui_tooltip(g, "Repeat a range (L). Drag its ends, or set them with I and O.");
}

void timeline_bar(const ui_frame *frame, ui_rect room, bool offers_panel)
{
    gui *g = frame->g;
    const runner_status *status = &frame->status;
    gui_begin_group(g, "timeline");
    ui_rect bounds = rect_inset(room, MARGIN, 0);
    cut_bottom(&bounds, MARGIN);
    ui_rect inside = rect_inset(gui_card(g, "bar", bounds, COLOR_CARD), 0, -3);
    scrub_track(frame, cut_top(&inside, TRACK_HEIGHT), status);
    ui_rect line = cut_bottom(&inside, ROW_HEIGHT + 2);
    transport(frame, &line, status);

    /* In live play the HUD's card has these two buttons. */
    if (gui_icon_button(g, "menu", ICON_MENU, cut_right(&line, BUTTON_WIDTH), BUTTON_PLAIN))
        request_action(frame, ACTION_MENU, 0);
    cut_right(&line, GAP);
    if (offers_panel) {
        if (gui_button(g, "Tune", cut_right(&line, gui_button_width(g, "Tune")), BUTTON_PLAIN))
            request_action(frame, ACTION_PANEL, 0);
        gui_tooltip(g, "Change a setting to see this filmed both ways");
        cut_right(&line, GAP);
    }

    if (status->live &&
        gui_labelled_button(g, "live", "Back to live",
                            cut_right(&line, gui_button_width(g, "Back to live")), BUTTON_PLAIN))
        outbox_steer(frame->out, (runner_request){RUNNER_TOGGLE_REVIEW});
    gui_text title = gui_format("%s", status->title ? vt_path_name(status->title) : "");
    if (status->drift >= 0.1)
        title = gui_format("%s (bodies drifted %s cm)", title.text,
                           vt_format_fixed(status->drift, 1).text);
    if (line.width > 100)
        paint_text(g, rect_inset(line, PADDING, 0), aligned(TEXT_SMALL, ALIGN_RIGHT), title.text);
    gui_end_group(g);
}
