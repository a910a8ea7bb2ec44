#include "camera/cameras/topdown/intent.h"

#include "camera/cameras/topdown/ranges.h"
#include "math/vector.h"

/* More than any device reports in a frame, and little enough that no product overflows. */
static const float largest_input = 1e6f;

vt_topdown_input vt_topdown_input_defaults(void)
{
    return (vt_topdown_input){
        .pointer.cursor_visible = true, .viewport = vt_viewport_defaults(), .owns_unnamed = true};
}

bool vt_viewport_is_usable(vt_viewport viewport)
{
    return fabsf(viewport.x) <= largest_input && fabsf(viewport.y) <= largest_input &&
           fabsf(viewport.width) <= largest_input && fabsf(viewport.height) <= largest_input;
}

bool vt_input_is_valid(const vt_topdown_input *input)
{
    if (!input || input->touch_count > VT_MAX_TOUCHES)
        return false;
    for (size_t i = 0; i < input->touch_count; i++)
        if (!v2_is_finite(input->touches[i].position))
            return false;
    return v3_is_finite((vt_vec3){input->forward, input->right, input->vertical}) &&
           v3_is_finite((vt_vec3){input->yaw, input->pitch, input->zoom}) &&
           v3_is_finite((vt_vec3){input->yaw_rate, input->pitch_rate, input->zoom_rate}) &&
           v2_is_finite(input->move) && v2_is_finite(input->look) &&
           v2_is_finite(input->pointer.position) && vt_viewport_is_usable(input->viewport);
}

static float within(float value, float limit)
{
    return glm_clamp(value, -limit, limit);
}

static float impulse_of(float action, vt_value_mode mode)
{
    return mode == VT_VALUE_DELTA ? within(action, largest_input) : 0.0f;
}

static float held_share(float action, vt_value_mode mode, float rate_action)
{
    return (mode == VT_VALUE_RATE ? within(action, largest_input) : 0.0f) +
           within(rate_action, 1.0f);
}

static bool pointer_is_here(const vt_topdown_input *input)
{
    return input->pointer.inside && viewport_holds(input->viewport, input->pointer.position);
}

static void drag(vt_intent *intent, vt_vec2 from, vt_vec2 to)
{
    intent->dragging = true;
    intent->drag_from = from;
    intent->drag_to = to;
}

static void read_pointer(vt_gestures *gestures, const vt_topdown_settings *settings,
                         const vt_topdown_input *input, vt_intent *intent)
{
    const vt_pointer *pointer = &input->pointer;
    bool down = pointer->grab || (settings->drag_pan && pointer->buttons[settings->drag_button]);
    bool grabs = down && !gestures->button_down && !pointer->over_hud;
    gestures->dragging = down && pointer_is_here(input) && (gestures->dragging || grabs);
    if (gestures->dragging)
        drag(intent, grabs ? pointer->position : gestures->pointer, pointer->position);
    gestures->button_down = down;
    gestures->pointer = pointer->position;

    intent->has_zoom_pixel = pointer_is_here(input) && !pointer->over_hud;
    intent->zoom_pixel = pointer->position;
}

static float edge_side(float offset, float extent, float band)
{
    return (extent - offset <= band ? 1.0f : 0.0f) - (offset < band ? 1.0f : 0.0f);
}

static void read_edge(vt_gestures *gestures, const vt_topdown_settings *settings,
                      const vt_topdown_input *input, float dt, vt_intent *intent)
{
    const vt_pointer *pointer = &input->pointer;
    const vt_viewport *viewport = &input->viewport;
    bool may_scroll = settings->edge_scroll && !intent->dragging && pointer_is_here(input) &&
                      !pointer->over_hud &&
                      (pointer->cursor_visible || !settings->edge_needs_cursor);
    vt_vec2 direction = {
        edge_side(pointer->position.x - viewport->x, viewport->width, settings->edge_size),
        -edge_side(pointer->position.y - viewport->y, viewport->height, settings->edge_size)};
    if (!may_scroll || v2_is_zero(direction)) {
        gestures->edge_dwell = 0.0f;
        return;
    }
    intent->edge_move = v2_normalize(direction);
    intent->edge_start = fmaxf(settings->edge_delay - gestures->edge_dwell, 0.0f);
    gestures->edge_dwell = fminf(gestures->edge_dwell + dt, settings->edge_delay);
}

typedef struct stroke {
    vt_finger_role role;
    vt_vec2 from, to;
} stroke;

/* The touch's motion since the last frame: none if it has only just landed. */
static stroke stroke_of(const vt_gestures *gestures, vt_viewport viewport, vt_touch touch)
{
    for (size_t i = 0; i < gestures->finger_count; i++) {
        const vt_finger *finger = &gestures->fingers[i];
        if (finger->touch.id == touch.id)
            return (stroke){finger->role, finger->touch.position, touch.position};
    }
    bool on_left = touch.position.x < viewport.x + viewport.width / 2.0f;
    vt_finger_role role = on_left ? VT_FINGER_DRAGS : VT_FINGER_ROTATES;
    return (stroke){viewport_holds(viewport, touch.position) ? role : VT_FINGER_IGNORED,
                    touch.position, touch.position};
}

static void read_touches(vt_gestures *gestures, const vt_topdown_settings *settings,
                         const vt_topdown_input *input, vt_intent *intent)
{
    /* Every finger is remembered, but only the first two in this player's viewport act. */
    const vt_gestures before = *gestures;
    stroke strokes[2];
    size_t count = 0;
    for (size_t i = 0; i < input->touch_count; i++) {
        stroke moved = stroke_of(&before, input->viewport, input->touches[i]);
        gestures->fingers[i] = (vt_finger){input->touches[i], moved.role};
        if (count < 2 && moved.role != VT_FINGER_IGNORED &&
            viewport_holds(input->viewport, moved.from) &&
            viewport_holds(input->viewport, moved.to))
            strokes[count++] = moved;
    }
    gestures->finger_count = input->touch_count;
    if (!settings->touch || count == 0)
        return;

    /* Fingers replace a pointer drag, which may be the mouse that the system made of them. */
    intent->dragging = false;
    if (count == 2) {
        intent->magnify += logf(fmaxf(v2_distance(strokes[0].to, strokes[1].to), 1.0f) /
                                fmaxf(v2_distance(strokes[0].from, strokes[1].from), 1.0f));
        intent->has_zoom_pixel = true;
        intent->zoom_pixel = v2_lerp(strokes[0].to, strokes[1].to, 0.5f);
    } else if (strokes[0].role == VT_FINGER_DRAGS) {
        drag(intent, strokes[0].from, strokes[0].to);
    } else {
        vt_vec2 moved = v2_sub(strokes[0].to, strokes[0].from);
        intent->look.x += moved.x * settings->yaw_sensitivity;
        intent->look.y -= moved.y * settings->pitch_sensitivity;
    }
}

vt_intent vt_read_intent(vt_gestures *gestures, const vt_topdown_settings *settings,
                         const vt_topdown_input *input, float dt)
{
    float notch = logf(settings->zoom_step);
    vt_intent intent = {
        .look = {impulse_of(input->yaw, settings->yaw_mode) * settings->yaw_sensitivity +
                     within(input->look.x, largest_input),
                 impulse_of(input->pitch, settings->pitch_mode) * settings->pitch_sensitivity +
                     within(input->look.y, largest_input)},
        .magnify = impulse_of(input->zoom, settings->zoom_mode) * notch,
        .cycle_tracking = input->cycle_tracking,
        .move = {within(input->right + input->move.x, largest_input),
                 within(input->forward + input->move.y, largest_input)},
        .vertical = within(input->vertical, 1.0f),
        .turn_rate = {held_share(input->yaw, settings->yaw_mode, input->yaw_rate) *
                          settings->yaw_rate,
                      held_share(input->pitch, settings->pitch_mode, input->pitch_rate) *
                          settings->pitch_rate},
        .magnify_rate = held_share(input->zoom, settings->zoom_mode, input->zoom_rate) *
                        settings->zoom_rate * notch,
    };
    read_pointer(gestures, settings, input, &intent);
    read_touches(gestures, settings, input, &intent);
    read_edge(gestures, settings, input, dt, &intent);
    return intent;
}

bool vt_intent_steers(const vt_intent *intent)
{
    bool drags = intent->dragging && !v2_is_zero(v2_sub(intent->drag_to, intent->drag_from));
    return drags || !v2_is_zero(intent->move) || intent->vertical != 0.0f ||
           !v2_is_zero(intent->look) || !v2_is_zero(intent->turn_rate) || intent->magnify != 0.0f ||
           intent->magnify_rate != 0.0f;
}
