#include "ui/tour/tour_screen.h"

#include "math/vector.h"
#include "ui/hud/hud.h"
#include "ui/labels.h"
#include "ui/stack/stack.h"

#define TEXT_STOP_TITLE ((text_style){24, true, COLOR_ACCENT, ALIGN_LEFT})
#define TEXT_CAPTION ((text_style){19, false, COLOR_TEXT, ALIGN_LEFT})

#define PROGRESS_HEIGHT 18.0f
#define CAPTION_HEIGHT 60.0f
#define BUTTON_HEIGHT 34.0f
#define SIDE_MARGIN 20.0f
#define DIVIDER 4.0f
#define LABEL_HEIGHT 36.0f
#define PLOT_HEIGHT 80.0f
#define NARROWEST_LABEL 62.0f /* so that Pause and Play are equally wide */
#define ROOM_FOR_KEYS 680.0f  /* a narrower line of buttons leaves their keys out */
#define WIDEST_PICTURE (16.0f / 9)
#define FADE_SECONDS 0.2f
#define RESTART_SECONDS 2.0 /* later in a stop than this, going back goes to its own start */

/* Unlike the game's bindings these are fixed. A visitor who has the controls needs most keys for
 * play, so fewer act then. */
static const struct {
    const char *name;
    const char *watching[2], *playing[2]; /* a key and a gamepad button; or NULL */
} actions[TOUR_ACTION_COUNT] = {
    [TOUR_ACTION_PREVIOUS] = {"previous", {"Left", "PadLeftShoulder"}},
    [TOUR_ACTION_PAUSE] = {"pause", {"Space", "PadA"}},
    [TOUR_ACTION_NEXT] = {"next", {"Right", "PadRightShoulder"}},
    [TOUR_ACTION_CONTROLS] = {"controls", {"Return", "PadX"}, {"Return", "PadStart"}},
    [TOUR_ACTION_FEATURE] = {"feature", .playing = {"O", "PadUp"}},
    [TOUR_ACTION_SETTINGS] = {"settings", {"F2", "PadY"}, {"F2", "PadDown"}},
    [TOUR_ACTION_LEAVE] = {"leave", {"Escape", "PadB"}},
};

static const char *input_for(const guided_tour *guide, tour_action which, bool for_pad)
{
    return guide->played ? actions[which].playing[for_pad] : actions[which].watching[for_pad];
}

bool tour_action_of(const guided_tour *guide, const char *input, tour_action *result)
{
    for (*result = 0; *result < TOUR_ACTION_COUNT; ++*result) {
        for (int for_pad = 0; for_pad < 2; for_pad++) {
            const char *own = input_for(guide, *result, for_pad);
            if (own && vt_text_is(own, input))
                return true;
        }
    }
    return false;
}

tour_request tour_request_for(const guided_tour *guide, tour_action wanted)
{
    bool restarts = guide->stop == 0 || runner_report(guide->replay).time > RESTART_SECONDS;
    switch (wanted) {
    case TOUR_ACTION_PREVIOUS:
        return (tour_request){TOUR_GO_TO, restarts ? guide->stop : guide->stop - 1};
    case TOUR_ACTION_NEXT:
        return (tour_request){TOUR_GO_TO, guide->stop + 1};
    case TOUR_ACTION_PAUSE:
        return (tour_request){TOUR_TOGGLE_PAUSE};
    case TOUR_ACTION_CONTROLS:
        return (tour_request){TOUR_TOGGLE_CONTROLS};
    case TOUR_ACTION_FEATURE:
        return (tour_request){TOUR_TOGGLE_FEATURE};
    default:
        return (tour_request){TOUR_LEAVE};
    }
}

/* ---- The bar ---- */

/* A film has nobody to press a button. */
static bool is_filmed(const ui_frame *frame)
{
    return !frame->host->request;
}

ui_rect tour_place_bar(const ui_frame *frame, ui_rect *room)
{
    float height = PADDING;
    if (!frame->model->tour->played)
        height += PROGRESS_HEIGHT + CAPTION_HEIGHT - PADDING;
    if (!is_filmed(frame))
        height += BUTTON_HEIGHT + PADDING;
    return cut_bottom(room, height);
}

typedef struct button_line {
    const ui_frame *frame;
    ui_rect rest;
    bool for_pad, shows_keys;
} button_line;

/* A button with its key, cut off one end of the line. */
static void action_button(button_line *line, ui_rect (*cut)(ui_rect *, float), tour_action which,
                          const char *label, button_look look)
{
    const ui_frame *frame = line->frame;
    const guided_tour *guide = frame->model->tour;
    gui *g = frame->g;
    const char *input = line->shows_keys ? input_for(guide, which, line->for_pad) : NULL;
    int code = INPUT_NONE;
    if (input)
        input_parse(vt_span_of(input), &code, NULL);
    gui_text key = input_label(frame->host, code);
    float key_width = input ? fmaxf(text_width(g, TEXT_SMALL, key.text) + 10, 20) + GAP : 0;
    ui_rect bounds =
        cut(&line->rest, fmaxf(gui_button_width(g, label), NARROWEST_LABEL) + key_width + 2);
    cut(&line->rest, GAP);

    bool clicked = gui_button_face(g, actions[which].name, bounds, look).clicked;
    if (clicked && which == TOUR_ACTION_SETTINGS)
        request_action(frame, ACTION_PANEL, 0);
    else if (clicked)
        outbox_tour(frame->out, tour_request_for(guide, which));

    ui_color ink = look == BUTTON_CHOSEN ? COLOR_ON_ACCENT : COLOR_TEXT;
    ui_rect inside = rect_inset(bounds, 8, 7);
    if (input) {
        ui_rect cap = cut_right(&inside, key_width - GAP);
        paint_fill(g, cap, 4, faded(ink, 0.16f));
        paint_text(g, cap, aligned(tinted(TEXT_SMALL, ink), ALIGN_CENTER), key.text);
        cut_right(&inside, GAP);
    }
    paint_text(g, inside, aligned(tinted(TEXT_STRONG, ink), ALIGN_CENTER), label);
}

/* A segment for each stop. A click on one goes there. */
static void progress(const ui_frame *frame, ui_rect line)
{
    const guided_tour *guide = frame->model->tour;
    runner_status status = runner_report(guide->replay);
    gui *g = frame->g;
    for (size_t stop = 0; stop < TOUR_STOP_COUNT; stop++) {
        ui_rect bounds = rect_column(line, (int)stop, TOUR_STOP_COUNT, 0);
        gui_response response =
            gui_claim(g, gui_format("stop/%s", tour_stops[stop].name).text, bounds, GUI_SURFACE);
        gui_tooltip(g, tour_stops[stop].labels[TOUR_ON]);
        if (response.clicked)
            outbox_tour(frame->out, (tour_request){TOUR_GO_TO, stop});
        ui_rect track =
            rect_around(rect_center(bounds), bounds.width - 4, response.hovered ? 8 : 4);
        paint_fill(g, track, 2, stop < guide->stop ? faded(COLOR_ACCENT, 0.45f) : COLOR_HOVER);
        track.width *= (float)(status.time / status.end);
        if (stop == guide->stop)
            paint_fill(g, track, 2, COLOR_ACCENT);
    }
}

static void caption(const ui_frame *frame, ui_rect bounds)
{
    gui *g = frame->g;
    const tour_caption *said = tour_caption_now(frame->model->tour);
    paint_text(g, cut_left(&bounds, text_width(g, TEXT_STOP_TITLE, said->title) + SIDE_MARGIN),
               TEXT_STOP_TITLE, said->title);
    text_style style = TEXT_CAPTION;
    if (paragraph_height(g, bounds.width, style, said->text) > bounds.height)
        style = paragraph_height(g, bounds.width, TEXT_LARGE, said->text) > bounds.height
                    ? TEXT_BODY
                    : TEXT_LARGE;
    cut_top(&bounds, (bounds.height - paragraph_height(g, bounds.width, style, said->text)) / 2);
    paint_paragraph(g, &bounds, style, said->text);
}

/* The options may take away some of what a caption describes. */
static void comfort_note(const ui_frame *frame, ui_rect bounds)
{
    const char *note = "Your comfort options are on";
    const vt_comfort_settings *comfort =
        vt_settings_values(game_player(frame->sim, 0).settings, "comfort");
    if ((comfort->motion < 1 || comfort->max_turn_rate > 0) &&
        text_width(frame->g, TEXT_BODY, note) <= bounds.width)
        paint_text(frame->g, bounds, aligned(TEXT_BODY, ALIGN_CENTER), note);
}

void tour_bar(const ui_frame *frame, ui_rect bounds, bool for_pad, bool panel_open)
{
    const guided_tour *guide = frame->model->tour;
    gui *g = frame->g;
    size_t outer = gui_enter(g, "tour");
    gui_claim(g, "bar", bounds, GUI_CARD);
    paint_fill(g, bounds, 0, COLOR_BACKDROP);
    bounds = rect_inset(bounds, SIDE_MARGIN, 0);
    if (!guide->played) {
        progress(frame, cut_top(&bounds, PROGRESS_HEIGHT));
        caption(frame, cut_top(&bounds, CAPTION_HEIGHT - GAP));
    }
    if (is_filmed(frame)) {
        gui_leave(g, outer);
        return;
    }

    cut_bottom(&bounds, PADDING);
    button_line line = {frame, cut_bottom(&bounds, BUTTON_HEIGHT), for_pad,
                        bounds.width >= ROOM_FOR_KEYS};
    action_button(&line, cut_right, TOUR_ACTION_LEAVE, "Leave", BUTTON_PLAIN);
    if (!panel_open)
        action_button(&line, cut_right, TOUR_ACTION_SETTINGS, "These settings", BUTTON_PLAIN);
    if (guide->played) {
        action_button(&line, cut_right, TOUR_ACTION_CONTROLS, "Back to the tour", BUTTON_CHOSEN);
        bool on = guide->played_side == TOUR_ON;
        action_button(&line, cut_left, TOUR_ACTION_FEATURE, on ? "Turn it off" : "Turn it on",
                      BUTTON_PLAIN);
        cut_left(&line.rest, GAP);
        paint_text(g, line.rest, tinted(TEXT_TITLE, on ? COLOR_AFTER : COLOR_BEFORE),
                   gui_format("%s: %s", on ? "On" : "Off",
                              tour_stops[guide->stop].labels[guide->played_side])
                       .text);
    } else {
        action_button(&line, cut_right, TOUR_ACTION_CONTROLS, "Take the controls", BUTTON_CHOSEN);
        action_button(&line, cut_left, TOUR_ACTION_PREVIOUS, "Back", BUTTON_PLAIN);
        action_button(&line, cut_left, TOUR_ACTION_PAUSE, guide->paused ? "Play" : "Pause",
                      BUTTON_PLAIN);
        action_button(&line, cut_left, TOUR_ACTION_NEXT, "Skip", BUTTON_PLAIN);
        comfort_note(frame, line.rest);
    }
    gui_leave(g, outer);
}

/* ---- The pictures ---- */

static float aspect_of_script(const ui_frame *frame)
{
    return (float)frame->report.width / (float)frame->report.height;
}

static void label_side(gui *g, ui_rect area, tour_side side, const char *label)
{
    const char *word = side == TOUR_ON ? "ON" : "OFF";
    const text_style word_style = aligned(tinted(TEXT_TITLE, COLOR_ON_ACCENT), ALIGN_CENTER);
    float word_width = text_width(g, word_style, word) + 2 * PADDING;
    float width = fminf(word_width + text_width(g, TEXT_TITLE, label) + 2 * PADDING + 2,
                        area.width - 2 * MARGIN);
    ui_rect bounds = {rect_center(area).x - width / 2, area.y + MARGIN, width, LABEL_HEIGHT};
    paint_fill(g, bounds, CARD_RADIUS, COLOR_CARD);
    ui_rect badge = cut_left(&bounds, word_width);
    paint_fill(g, badge, CARD_RADIUS, side == TOUR_ON ? COLOR_AFTER : COLOR_BEFORE);
    paint_text(g, badge, word_style, word);
    paint_text(g, bounds, aligned(TEXT_TITLE, ALIGN_CENTER), label);
}

/* Going back in time drops the later samples. */
static void sample_arms(tour_plot *plot, const guided_tour *guide)
{
    runner_status status = runner_report(guide->replay);
    size_t count = (size_t)(status.time / status.end * TOUR_PLOT_POINTS);
    for (tour_side side = 0; side < TOUR_SIDE_COUNT; side++)
        for (size_t i = plot->count; i < count; i++)
            plot->arms[side][i] = game_player(tour_game(guide, side), 0).output->arm;
    plot->count = count;
}

static void distance_plot(gui *g, ui_rect area, const tour_plot *plot, tour_side side)
{
    float values[TOUR_PLOT_POINTS];
    for (size_t i = 0; i < TOUR_PLOT_POINTS; i++)
        values[i] = i < plot->count ? plot->arms[side][i] : (float)NAN;
    area = rect_inset(area, MARGIN, MARGIN);
    ui_rect line = cut_bottom(&area, PLOT_HEIGHT);
    ui_rect bounds = cut_right(&line, line.width / 2);
    paint_fill(g, bounds, CARD_RADIUS, COLOR_CARD);
    /* A plot draws all but its last series wide. */
    const plot_series bold[] = {
        {values, TOUR_PLOT_POINTS, side == TOUR_ON ? COLOR_AFTER : COLOR_BEFORE}, {0}};
    gui_plot(g, rect_inset(bounds, 4, 2), "Distance to the hero", "cm", bold, VT_COUNT_OF(bold));
}

static void dress_picture(const ui_frame *frame, const tour_plot *plot, ui_rect area,
                          tour_side side)
{
    const guided_tour *guide = frame->model->tour;
    gui *g = frame->g;
    ui_rect clip = gui_push_clip(g, area);
    ui_frame own = *frame;
    own.sim = tour_game(guide, side);
    own.report = game_get_report(own.sim);
    hud_view view = hud_view_of(&own, 0, area);
    view.area = area;
    view.picture = rect_fit(area, aspect_of_script(frame)); /* a wider area shows more each side */
    world_markers(&view);
    if (side == TOUR_ON && tour_stops[guide->stop].overlay == TOUR_GUIDES)
        stack_guides(&view);
    if (tour_stops[guide->stop].overlay == TOUR_DISTANCE_PLOT)
        distance_plot(g, area, plot, side);

    runner_status status = runner_report(guide->replay);
    float edge = (float)fmin(status.time, status.end - status.time);
    if (edge < FADE_SECONDS && !guide->paused && !is_filmed(frame))
        paint_fill(g, area, 0, faded(COLOR_BACKDROP, 1 - edge / FADE_SECONDS));
    label_side(g, area, side, tour_stops[guide->stop].labels[side]);
    gui_restore_clip(g, clip);
}

picture_pair tour_pictures(const ui_frame *frame, tour_plot *plot, ui_rect room)
{
    /* A picture may be wider than the script's, but a narrower one could lose what it frames. */
    float width = (room.width - DIVIDER) / 2;
    float height = fminf(room.height, width / aspect_of_script(frame));
    width = fminf(width, height * WIDEST_PICTURE);
    ui_rect band = rect_around(rect_center(room), 2 * width + DIVIDER, height);
    picture_pair pictures = {rect_column(band, 0, 2, DIVIDER), rect_column(band, 1, 2, DIVIDER)};
    paint_around_pictures(frame->g, room, pictures);
    sample_arms(plot, frame->model->tour);
    dress_picture(frame, plot, pictures.before, TOUR_OFF);
    dress_picture(frame, plot, pictures.after, TOUR_ON);
    return pictures;
}
