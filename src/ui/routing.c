/* Decides, for each device command, whether it is the interface's or the game's. Whoever gets a
 * press gets all that follows up to its release, so a drag keeps its owner. */
#include "ui/interface.h"

#include "game/feature.h"
#include "math/vector.h"

#define STICK_FIRST_REPEAT 0.4 /* seconds */
#define STICK_REPEAT 0.12
#define JOINING_PUSH 0.3f /* of a stick's travel */

typedef struct event {
    ui *self;
    const ui_model *model;
    const command *cmd;
    int player;
} event;

static void run_pass(ui *self, const ui_model *model, gui_input input)
{
    input.moved = self->input.moved;
    for (int player = 0; player < GAME_MAX_PLAYERS; player++)
        input.shift |= devices_level(&self->input.held[player], INPUT_SHIFT) > 0;
    self->input.moved = false;
    ui_pass(self, model, input);
}

static player_report report_for(const event *e)
{
    bool playing = e->player < game_get_report(e->model->game).player_count;
    return game_player(e->model->game, playing ? e->player : 0);
}

/* A field that is being typed in keeps its text when the user turns to something else. */
static void finish_typing(ui *self, const ui_model *model)
{
    if (!self->g.editing)
        return;
    if (self->g.edit.composed[0])
        run_pass(self, model, (gui_input){.text = self->g.edit.composed});
    run_pass(self, model, (gui_input){.key = GUI_KEY_LEAVE});
    self->g.editing = 0;
}

/* ---- The pointer ---- */

static bool holds_button(const routing *input, bool by_interface)
{
    for (int player = 0; player < GAME_MAX_PLAYERS; player++)
        for (int i = INPUT_MOUSE_BUTTON; i < INPUT_MOUSE_BUTTON + MOUSE_BUTTON_COUNT; i++)
            if (input->held[player].levels[i] > 0 && input->taken[player][i] == by_interface)
                return true;
    return false;
}

static const gui_widget *widget_under_pointer(const ui *self)
{
    return self->g.has_pointer ? gui_widget_at(&self->g, self->g.pointer) : NULL;
}

static bool has_pointer(const ui *self)
{
    const gui_widget *under = widget_under_pointer(self);
    return holds_button(&self->input, true) || (under && under->role != GUI_MARKER);
}

static void place_pointer(ui *self, float x, float y)
{
    self->g.pointer = v2_scale((vt_vec2){x, y}, 1 / self->g.scale);
    self->g.has_pointer = true;
    self->input.moved = true;
}

static void tell_game_of_pointer(ui *self, bool over_hud)
{
    self->input.pointer.kind = over_hud ? COMMAND_POINTER_HUD : COMMAND_POINTER;
    self->input.game_told_hud = over_hud;
    outbox_forward(&self->out, &self->input.pointer);
}

/* Tells the game when a widget has appeared or gone under a still pointer. */
static void correct_game_pointer(ui *self)
{
    if (self->g.has_pointer && !self->input.has_finger &&
        has_pointer(self) != self->input.game_told_hud)
        tell_game_of_pointer(self, !self->input.game_told_hud);
}

static bool take_pointer(const event *e)
{
    ui *self = e->self;
    /* The open panel frees the mouse, so a drag then turns the car's or the hero's camera. */
    const float *from = self->input.pointer.numbers;
    const float *to = e->cmd->numbers;
    if (self->panel.open && holds_button(&self->input, false) && report_for(e).devices->cursor_free)
        outbox_forward(&self->out, &(command){COMMAND_MOUSE, e->cmd->player,
                                              .numbers = {to[0] - from[0], to[1] - from[1]}});

    self->input.pointer = *e->cmd;
    place_pointer(self, to[0], to[1]);
    self->g.has_pointer = !e->model->mouse_captured && !holds_button(&self->input, false);
    self->input.game_told_hud = has_pointer(self);
    if (self->input.game_told_hud)
        tell_game_of_pointer(self, true);
    return self->input.game_told_hud;
}

static void press_widget(const event *e)
{
    const gui_widget *under = widget_under_pointer(e->self);
    if (!under || under->id != e->self->g.editing)
        finish_typing(e->self, e->model);
    run_pass(e->self, e->model, (gui_input){.pressed = true});
}

static bool take_button_press(const event *e, bool primary)
{
    ui *self = e->self;
    if (e->model->mouse_captured || holds_button(&self->input, false))
        return false;
    correct_game_pointer(self);
    bool taken = has_pointer(self) || (primary && widget_under_pointer(self));
    if (taken && primary) {
        press_widget(e);
    } else if (!taken) {
        finish_typing(self, e->model);
        self->g.focus = 0;
    }
    return taken;
}

static bool take_button(const event *e)
{
    bool primary = e->cmd->code == MOUSE_LEFT;
    bool *taken = &e->self->input.taken[e->player][INPUT_MOUSE_BUTTON + e->cmd->code];
    if (e->cmd->on)
        *taken = take_button_press(e, primary);
    else if (*taken && primary)
        run_pass(e->self, e->model, (gui_input){.released = true});
    return *taken;
}

static bool take_wheel(const event *e)
{
    correct_game_pointer(e->self);
    if (!has_pointer(e->self))
        return menu_is_open(&e->self->menu);
    run_pass(e->self, e->model, (gui_input){.wheel = e->cmd->numbers[0]});
    return true;
}

static bool take_touch(const event *e)
{
    ui *self = e->self;
    const float *numbers = e->cmd->numbers;
    vt_vec2 point = v2_scale((vt_vec2){numbers[1], numbers[2]}, 1 / self->g.scale);
    if (e->cmd->code == TOUCH_DOWN && !self->input.has_finger && gui_widget_at(&self->g, point)) {
        self->input.has_finger = true;
        self->input.finger = (int)numbers[0];
    }
    if (!self->input.has_finger || self->input.finger != (int)numbers[0])
        return menu_is_open(&self->menu) && e->cmd->code == TOUCH_DOWN;

    place_pointer(self, numbers[1], numbers[2]);
    if (e->cmd->code == TOUCH_DOWN) {
        press_widget(e);
    } else if (e->cmd->code == TOUCH_UP) {
        run_pass(self, e->model, (gui_input){.released = true});
        self->input.has_finger = self->g.has_pointer = false;
    }
    return true;
}

/* ---- Keys and gamepad buttons ---- */

/* The first action from `first` on that the press is bound to; ACTION_COUNT for none. */
static action bound_action(const event *e, int input, action first)
{
    player_report report = report_for(e);
    action_values fired = bindings_fire(report.bindings, report.contexts,
                                        &e->self->input.held[e->player], (input_change){input, 1});
    int which = (int)first;
    while (which < ACTION_COUNT && fired.of[which] == 0)
        which++;
    return (action)which;
}

/* The paused game gets no keys, so the menu itself acts on those of the controls. */
static void step_control_in_menu(const event *e, int input)
{
    const menu *shown = &e->self->menu;
    size_t slot = (size_t)bound_action(e, input, ACTION_CONTROL_1) - ACTION_CONTROL_1;
    if (shown->page == MENU_MAIN && slot < FEATURE_COUNT && !e->self->has_timeline)
        outbox_command(&e->self->out, shown->player,
                       game_feature(e->model->game, shown->player, slot).next);
}

static void key_to_field(const event *e, gui_key key)
{
    text_edit *edit = &e->self->g.edit;
    if (edit->composed[0]) { /* the keys are the input method's, though some systems send them too
                              */
        if (key == GUI_KEY_CANCEL)
            text_edit_compose(edit, "", 0);
        return;
    }
    if ((key == GUI_KEY_COPY || key == GUI_KEY_CUT) && edit->caret != edit->anchor) {
        char text[sizeof edit->text];
        vt_span_copy(text, sizeof text, text_edit_selection(edit));
        outbox_request(&e->self->out, (ui_request){UI_COPY_TEXT, .text = text});
    }
    if (key == GUI_KEY_PASTE)
        outbox_ask(&e->self->out, UI_PASTE_TEXT);
    else if (key != GUI_KEY_NONE)
        run_pass(e->self, e->model, (gui_input){.key = key});
}

static bool key_is_arrow(gui_key key)
{
    return key >= GUI_KEY_LEFT && key <= GUI_KEY_DOWN;
}

/* With the panel open the game plays on, so the panel takes only what it must: its chords, the
 * d-pad, and once those have put the focus on a widget, the keys that work it. An offer
 * takes the arrow keys too, since it must be answered. */
static bool panel_wants(const ui *self, int input, gui_key key)
{
    if (self->panel.open && (key == GUI_KEY_UNDO || key == GUI_KEY_REDO || key == GUI_KEY_FIND))
        return true;
    if (self->g.focus && (key_is_arrow(key) || key == GUI_KEY_ACCEPT || key == GUI_KEY_CANCEL))
        return true;
    return key_is_arrow(key) && (self->has_offer || (self->panel.open && input_is_pad(input)));
}

static void key_to_widgets(const event *e, gui_key key)
{
    ui *self = e->self;
    if (key == GUI_KEY_CANCEL && menu_is_open(&self->menu))
        menu_back(&self->menu);
    if (key == GUI_KEY_CANCEL)
        self->g.focus = 0;
    else if (key != GUI_KEY_NONE)
        run_pass(self, e->model, (gui_input){.key = key});
}

static bool take_timeline_key(const event *e, int input, bool repeat)
{
    timeline_action wanted;
    runner_status status = model_status(e->model);
    if (!status.has_timeline || !key_timeline_action(&e->self->host, input, &wanted))
        return false;
    if (!repeat || wanted == TIMELINE_BACK || wanted == TIMELINE_FORWARD)
        timeline_act(&e->self->out, &status, wanted);
    return true;
}

/* Leaving closes the panel first. Moving takes the controls, and then acts as usual. */
static bool take_tour_key(const event *e, int input, bool repeat)
{
    ui *self = e->self;
    const guided_tour *guide = e->model->tour;
    tour_action wanted;
    if (key_tour_action(&self->host, guide, input, &wanted)) {
        if (repeat)
            return true;
        if (wanted == TOUR_ACTION_SETTINGS || (wanted == TOUR_ACTION_LEAVE && self->panel.open))
            ui_perform(self, e->model, ACTION_PANEL, 0);
        else
            outbox_tour(&self->out, tour_request_for(guide, wanted));
        return true;
    }
    action bound = bound_action(e, input, ACTION_FORWARD);
    if (!guide->played && !repeat && (bound == ACTION_FORWARD || bound == ACTION_RIGHT))
        outbox_tour(&self->out, (tour_request){TOUR_TOGGLE_CONTROLS});
    if (!guide->played && !repeat && bound == ACTION_MUTE)
        outbox_tour(&self->out, (tour_request){TOUR_TOGGLE_MUTE});
    return false;
}

/* Function keys and gamepad buttons type nothing, so they keep their bindings in a field. */
static bool is_function_key(int input)
{
    const char *name = input_name(input);
    return input_is_pad(input) || (name && name[0] == 'F' && name[1] >= '1' && name[1] <= '9');
}

static bool take_press(const event *e, int input, bool repeat)
{
    ui *self = e->self;
    gui_key key = key_meaning(&self->host, &self->input.held[e->player], input);
    action bound = bound_action(e, input, ACTION_HELP);
    if (self->g.editing && !(bound != ACTION_COUNT && is_function_key(input))) {
        key_to_field(e, key);
    } else if (menu_is_open(&self->menu) && key == GUI_KEY_NONE && bound == ACTION_COUNT) {
        if (!repeat)
            step_control_in_menu(e, input);
    } else if ((menu_is_open(&self->menu) && key != GUI_KEY_NONE) ||
               panel_wants(self, input, key)) {
        if (!repeat || (key != GUI_KEY_CANCEL && key != GUI_KEY_ACCEPT))
            key_to_widgets(e, key);
    } else if (e->model->tour && !self->g.editing && !menu_is_open(&self->menu) &&
               take_tour_key(e, input, repeat)) {
        return true;
    } else if (bound != ACTION_COUNT) {
        finish_typing(self, e->model);
        if (!repeat)
            ui_perform(self, e->model, bound, e->player);
    } else {
        bool flies = !rect_is_empty(self->panel.scene.picture.area) && free_camera_uses_key(input);
        return flies || take_timeline_key(e, input, repeat);
    }
    return true;
}

static bool take_key(const event *e, int input)
{
    bool *taken = &e->self->input.taken[e->player][input];
    if (!e->cmd->on)
        return *taken;
    /* A repeat means nothing to the game, and would only swell a recording. */
    if (e->self->input.held[e->player].levels[input] > 0) {
        take_press(e, input, true);
        return true;
    }
    *taken = take_press(e, input, false);
    return *taken;
}

/* ---- Entry points ---- */

static bool take(const event *e)
{
    switch (e->cmd->kind) {
    case COMMAND_KEY:
        return take_key(e, e->cmd->code);
    case COMMAND_PAD:
        return take_key(e, INPUT_PAD_BUTTON + e->cmd->code);
    case COMMAND_BUTTON:
        return take_button(e);
    case COMMAND_POINTER:
        return take_pointer(e);
    case COMMAND_WHEEL:
        return take_wheel(e);
    case COMMAND_TOUCH:
        return take_touch(e);
    case COMMAND_MOUSE:
        return menu_is_open(&e->self->menu) || holds_button(&e->self->input, true);
    case COMMAND_POINTER_OUT:
        e->self->g.has_pointer = false;
        return false;
    case COMMAND_BLUR: /* a drag ends where it is, with no click */
        e->self->g.has_pointer = e->self->input.moved = e->self->input.has_finger = false;
        if (e->self->g.held)
            run_pass(e->self, e->model, (gui_input){.released = true});
        for (int player = 0; player < GAME_MAX_PLAYERS; player++)
            devices_release(&e->self->input.held[player]);
        return false;
    default: /* sticks pass even under a menu, so that the game resumes with them as they are */
        return false;
    }
}

/* Whether input shows that its player has joined: a moving pointer or a resting stick does not. */
static bool is_deliberate(const command *cmd, dead_zones zones)
{
    if (cmd->kind == COMMAND_STICK)
        return fmaxf(fabsf(cmd->numbers[0]), fabsf(cmd->numbers[1])) >
               fmaxf(JOINING_PUSH, zones.stick_dead_zone);
    return cmd->kind == COMMAND_KEY || cmd->kind == COMMAND_PAD || cmd->kind == COMMAND_BUTTON ||
           cmd->kind == COMMAND_TOUCH;
}

bool ui_input(ui *self, const ui_model *model, const command *cmd)
{
    bool taken = false;
    if (command_is_device(cmd) && command_check(cmd, NULL)) {
        const event e = {self, model, cmd, command_player_index(cmd)};
        if (cmd->kind == COMMAND_PAD || cmd->kind == COMMAND_KEY)
            self->input.held[e.player].using_pad = cmd->kind == COMMAND_PAD;
        dead_zones zones = self->input.held[e.player].zones = report_for(&e).devices->zones;
        self->input.joined[e.player] |= is_deliberate(cmd, zones);
        taken = take(&e);
        devices_apply(&self->input.held[e.player], cmd);
    }
    if (!taken)
        outbox_forward(&self->out, cmd);
    outbox_deliver(&self->out, &self->host);
    return taken;
}

void ui_type(ui *self, const ui_model *model, const char *text)
{
    if (self->g.editing)
        run_pass(self, model, (gui_input){.text = text});
    outbox_deliver(&self->out, &self->host);
}

void ui_compose(ui *self, const char *text, int caret)
{
    if (self->g.editing)
        text_edit_compose(&self->g.edit, text, caret);
}

/* A pushed stick works a menu as a held arrow key does. */
static void follow_stick(ui *self, const ui_model *model)
{
    routing *input = &self->input;
    gui_key key =
        menu_is_open(&self->menu) ? stick_meaning(&input->held[self->menu.player]) : GUI_KEY_NONE;
    bool fresh = key != input->stick_key;
    input->stick_key = key;
    if (key == GUI_KEY_NONE || (!fresh && model->clock < input->stick_due))
        return;
    input->stick_due = model->clock + (fresh ? STICK_FIRST_REPEAT : STICK_REPEAT);
    run_pass(self, model, (gui_input){.key = key});
}

/* The knock is the interface's own command, so a recording keeps it, and a script that changes the
 * same setting gets none. An explanation's age is 0 until the game next advances. */
static void demonstrate_knocks(ui *self, const ui_model *model)
{
    bool advances = !menu_is_open(&self->menu) && !self->has_timeline && !self->watching;
    for (int i = 0; advances && i < game_get_report(model->game).player_count; i++) {
        player_report player = game_player(model->game, i);
        vt_vec3 eye = player.output->view.position;
        if (player.explanation->demonstration == DEMONSTRATE_KNOCK && player.explanation->age == 0)
            outbox_command(&self->out, i,
                           (command){COMMAND_SHAKE, .numbers = {eye.x, eye.y, eye.z, 1}});
    }
}

void ui_update(ui *self, const ui_model *model)
{
    if (model->mouse_captured && !self->input.has_finger)
        self->g.has_pointer = false;
    if (self->input.moved && self->g.held)
        run_pass(self, model, (gui_input){0});
    self->input.moved = false;
    follow_stick(self, model);
    if (has_pointer(self))
        correct_game_pointer(self);
    demonstrate_knocks(self, model);
    outbox_deliver(&self->out, &self->host);
}
