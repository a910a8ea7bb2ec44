#include "camera/director/director_state.h"

#include "camera/core/checks.h"
#include "camera/core/object.h"
#include "camera/core/origin.h"
#include "text/text.h"

/* The count if no mode has the id. */
static size_t index_of(const vt_director *director, const char *id)
{
    size_t i = 0;
    while (i < director->count && !vt_text_is(director->entries[i].mode.id, id))
        i++;
    return i;
}

static vt_status find(vt_director *director, const char *id, vt_mode_entry **found)
{
    if (!director || !id)
        return VT_INVALID_ARGUMENT;
    size_t index = index_of(director, id);
    *found = &director->entries[index];
    return index < director->count ? VT_OK : VT_NOT_FOUND;
}

static bool outranks(const vt_mode_entry *one, const vt_mode_entry *other)
{
    if (one->mode.active != other->mode.active)
        return one->mode.active;
    if (one->mode.priority != other->mode.priority)
        return one->mode.priority > other->mode.priority;
    return one->raised_at > other->raised_at;
}

/* By insertion, which is stable and, unlike qsort, never allocates. */
static void sort_stack(vt_director *director)
{
    vt_mode_entry *entries = director->entries;
    for (size_t i = 1; i < director->count; i++) {
        for (size_t j = i; j > 0 && outranks(&entries[j], &entries[j - 1]); j--) {
            vt_mode_entry lower = entries[j - 1];
            entries[j - 1] = entries[j];
            entries[j] = lower;
        }
    }
}

static void set_active(vt_director *director, vt_mode_entry *item, bool active)
{
    if (item->mode.active == active)
        return;
    item->mode.active = active;
    vt_event_push(&director->events, active ? VT_EVENT_MODE_ACTIVATED : VT_EVENT_MODE_DEACTIVATED,
                  VT_NO_ID, item->mode.id);
}

static void raise_mode(vt_director *director, vt_mode_entry *item)
{
    for (size_t i = 0; item->mode.exclusive && i < director->count; i++) {
        vt_mode_entry *other = &director->entries[i];
        if (other != item && other->mode.exclusive && vt_text_is(other->mode.type, item->mode.type))
            set_active(director, other, false);
    }
    item->raised_at = ++director->tick;
    set_active(director, item, true);
}

static const vt_mode_entry *top_mode(const vt_director *director)
{
    for (size_t i = 0; i < director->count && director->entries[i].mode.active; i++)
        if (director->entries[i].has_view)
            return &director->entries[i];
    return NULL;
}

static bool is_top_layer(const vt_director *director, const vt_mode_entry *item)
{
    const vt_blend_stack *stack = &director->stack;
    return stack->count > 0 && stack->layers[stack->count - 1].source == item->key;
}

static float or_else(float time, float fallback)
{
    return time == VT_AUTO ? fallback : time;
}

/* The time is the one asked for, else the pair's, else the activated mode's or the departing one's,
 * whichever caused the change, else the other's, else the director's. */
static vt_blend_settings blend_to(const vt_director *director, const vt_mode_entry *next)
{
    const vt_mode *last = &director->blend_target;
    bool rose = next->raised_at > director->blend_began_at;
    float own_time = rose ? or_else(next->mode.blend_in, last->blend_out)
                          : or_else(last->blend_out, next->mode.blend_in);
    vt_blend_settings blend = vt_pair_blends_find(&director->pairs, last->id, next->mode.id);
    if (director->has_asked_blend) {
        const vt_blend_settings *asked = &director->asked_blend;
        blend.blend_time = or_else(asked->blend_time, blend.blend_time);
        if (asked->blend_curve != VT_BLEND_AUTO)
            blend.blend_curve = asked->blend_curve;
    }
    blend.blend_time = or_else(blend.blend_time, or_else(own_time, director->settings.blend_time));
    if (blend.blend_curve == VT_BLEND_AUTO)
        blend.blend_curve = director->settings.blend_curve;
    if (blend.blend_path == VT_PATH_AUTO)
        blend.blend_path = director->settings.blend_path;
    return blend;
}

static void start_blend(vt_director *director, const vt_mode_entry *next, vt_blend_settings blend,
                        vt_viewport viewport)
{
    vt_blend_stack_push(&director->stack, next->key, &next->picture, blend, viewport);
    director->blend_target = next->mode;
    director->blend_began_at = director->tick;
}

/* A layer keeps a subject that its mode has lost, or an arc round them would jump. */
static void refresh_layer(vt_blend_layer *layer, const vt_picture *picture)
{
    if (picture->has_subject)
        layer->picture = *picture;
    else
        layer->picture.view = picture->view;
}

static void show(vt_director *director, vt_viewport viewport, float dt)
{
    for (size_t i = 0; i < director->stack.count; i++) {
        vt_blend_layer *layer = &director->stack.layers[i];
        for (size_t j = 0; j < director->count; j++)
            if (director->entries[j].key == layer->source)
                refresh_layer(layer, &director->entries[j].picture);
    }
    vt_blend_stack_advance(&director->stack, viewport, dt);
    if (director->stack.count > 0)
        director->view = vt_blend_stack_view(&director->stack, viewport, &director->setback);
}

vt_status vt_director_update(vt_director *director, vt_viewport viewport, float dt)
{
    if (!director || !vt_is_duration(dt) ||
        !vt_is_moderate((vt_vec3){viewport.width, viewport.height, 0.0f}))
        return VT_INVALID_ARGUMENT;
    if (dt == 0.0f && director->stack.count > 0)
        return VT_OK;
    const vt_mode_entry *top = top_mode(director);
    if (!top)
        vt_blend_stack_hold(&director->stack);
    else if (!is_top_layer(director, top))
        start_blend(director, top, blend_to(director, top), viewport);
    director->has_asked_blend = false;
    show(director, viewport, vt_limit_duration(dt));
    return VT_OK;
}

vt_status vt_director_cut(vt_director *director)
{
    if (!director)
        return VT_INVALID_ARGUMENT;
    const vt_mode_entry *top = top_mode(director);
    if (!top) {
        vt_blend_stack_hold(&director->stack);
        return VT_OK;
    }
    vt_viewport any_shape = vt_viewport_defaults(); /* a single view is not mixed */
    start_blend(director, top, (vt_blend_settings){.blend_curve = VT_BLEND_CUT}, any_shape);
    show(director, any_shape, 0.0f);
    return VT_OK;
}

static bool is_blend_time(float time)
{
    return time == VT_AUTO || (time >= 0.0f && time <= (float)VT_MAX_BLEND_TIME);
}

vt_status vt_director_set_mode(vt_director *director, const vt_mode *mode)
{
    if (!director || !mode || !vt_is_name(mode->id) ||
        !memchr(mode->type, '\0', sizeof mode->type) || !is_blend_time(mode->blend_in) ||
        !is_blend_time(mode->blend_out))
        return VT_INVALID_ARGUMENT;
    size_t index = index_of(director, mode->id);
    if (index == VT_MAX_MODES)
        return VT_FULL;
    if (index == director->count)
        director->entries[director->count++] = (vt_mode_entry){.key = ++director->tick};

    vt_mode_entry *item = &director->entries[index];
    bool was_active = item->mode.active;
    item->mode = *mode;
    item->mode.active = was_active;
    if (mode->active && !was_active)
        raise_mode(director, item);
    else
        set_active(director, item, mode->active);
    if (vt_text_is(director->blend_target.id, mode->id))
        director->blend_target = *mode;
    sort_stack(director);
    return VT_OK;
}

/* The layers that the mode fed keep their last view from now on. */
static void freeze_layers(vt_director *director, const vt_mode_entry *item)
{
    for (size_t i = 0; i < director->stack.count; i++)
        if (director->stack.layers[i].source == item->key)
            director->stack.layers[i].source = VT_HELD_SOURCE;
}

vt_status vt_director_restart_mode(vt_director *director, const char *id)
{
    vt_mode_entry *item = NULL;
    vt_status status = find(director, id, &item);
    if (status == VT_OK)
        freeze_layers(director, item);
    return status;
}

vt_status vt_director_remove_mode(vt_director *director, const char *id)
{
    vt_mode_entry *item = NULL;
    vt_status status = find(director, id, &item);
    if (status != VT_OK)
        return status;
    set_active(director, item, false);
    freeze_layers(director, item);
    const vt_mode_entry *last = &director->entries[--director->count];
    memmove(item, item + 1, (size_t)(last - item) * sizeof *item);
    return VT_OK;
}

vt_status vt_director_activate(vt_director *director, const char *id)
{
    vt_mode_entry *item = NULL;
    vt_status status = find(director, id, &item);
    if (status == VT_OK) {
        raise_mode(director, item);
        sort_stack(director);
    }
    return status;
}

vt_status vt_director_deactivate(vt_director *director, const char *id)
{
    vt_mode_entry *item = NULL;
    vt_status status = find(director, id, &item);
    if (status == VT_OK) {
        set_active(director, item, false);
        sort_stack(director);
    }
    return status;
}

static void set_view(vt_mode_entry *item, const vt_view *view)
{
    item->picture.view = *view;
    item->has_view = true;
}

static void set_subject(vt_mode_entry *item, const vt_vec3 *point)
{
    item->picture.has_subject = point != NULL;
    item->picture.subject = point ? *point : (vt_vec3){0};
}

vt_status vt_director_feed(vt_director *director, const char *id, const vt_view *view)
{
    vt_mode_entry *item = NULL;
    vt_status status = vt_is_moderate_view(view) ? find(director, id, &item) : VT_INVALID_ARGUMENT;
    if (status == VT_OK)
        set_view(item, view);
    return status;
}

vt_status vt_director_feed_subject(vt_director *director, const char *id, const vt_vec3 *point)
{
    vt_mode_entry *item = NULL;
    vt_status status =
        !point || vt_is_moderate(*point) ? find(director, id, &item) : VT_INVALID_ARGUMENT;
    if (status == VT_OK)
        set_subject(item, point);
    return status;
}

void vt_director_feed_picture(vt_director *director, uint64_t key, const vt_view *view,
                              const vt_vec3 *subject)
{
    for (vt_mode_entry *item = director->entries; item < director->entries + director->count;
         item++) {
        if (item->key != key)
            continue;
        if (vt_is_moderate_view(view))
            set_view(item, view);
        if (!subject || vt_is_moderate(*subject))
            set_subject(item, subject);
        return;
    }
}

static const vt_mode_entry *entry_named(const vt_director *director, const char *id)
{
    if (!director || !id)
        return NULL;
    size_t index = index_of(director, id);
    return index < director->count ? &director->entries[index] : NULL;
}

uint64_t vt_director_key(const vt_director *director, const char *id)
{
    const vt_mode_entry *item = entry_named(director, id);
    return item ? item->key : 0;
}

bool vt_director_is_active(const vt_director *director, const char *id)
{
    const vt_mode_entry *item = entry_named(director, id);
    return item && item->mode.active;
}

bool vt_director_is_live(const vt_director *director, const char *id)
{
    const vt_mode_entry *item = entry_named(director, id);
    return item && (item->mode.active || vt_blend_stack_shows(&director->stack, item->key));
}

vt_view vt_director_view(const vt_director *director)
{
    return director ? director->view : vt_view_defaults();
}

vt_director_report vt_director_get_report(const vt_director *director)
{
    vt_director_report report = {.blend_progress = 1.0f};
    if (!director)
        return report;
    const vt_blend_stack *stack = &director->stack;
    if (director->count > 0 && director->entries[0].mode.active)
        memcpy(report.current, director->entries[0].mode.id, sizeof report.current);
    report.mode_count = director->count;
    report.blending = stack->count > 1;
    if (report.blending) {
        const vt_blend_layer *top = &stack->layers[stack->count - 1];
        report.blend_progress = (float)(top->elapsed / top->duration);
    }
    report.held_weight = vt_blend_stack_weight(stack, VT_HELD_SOURCE);
    report.shake_scale = director->settings.shake_scale;
    report.setback = director->setback;
    return report;
}

bool vt_director_mode_at(const vt_director *director, size_t index, vt_mode_report *report)
{
    if (!director || !report || index >= director->count)
        return false;
    const vt_mode_entry *item = &director->entries[index];
    *report = (vt_mode_report){item->mode, vt_blend_stack_weight(&director->stack, item->key)};
    return true;
}

bool vt_director_poll_event(vt_director *director, vt_event *event)
{
    return director && event && vt_event_pop(&director->events, event);
}

vt_mode vt_mode_defaults(const char *id)
{
    vt_mode mode = {.blend_in = VT_AUTO, .blend_out = VT_AUTO};
    if (vt_is_name(id))
        vt_text_copy(mode.id, sizeof mode.id, id);
    return mode;
}

void vt_director_init(vt_director *director)
{
    director->settings = vt_director_settings_defaults();
    director->view = vt_view_defaults();
}

VT_DEFINE_CREATE_COPY_DESTROY(vt_director)

static void move_picture(vt_picture *picture, vt_vec3 offset)
{
    v3_move(&picture->view.position, offset);
    v3_move(&picture->subject, offset);
}

vt_status vt_director_shift_origin(vt_director *director, vt_vec3 offset)
{
    if (!director || !vt_is_origin_shift(offset))
        return VT_INVALID_ARGUMENT;
    for (size_t i = 0; i < director->count; i++)
        move_picture(&director->entries[i].picture, offset);
    for (size_t i = 0; i < director->stack.count; i++)
        move_picture(&director->stack.layers[i].picture, offset);
    move_picture(&director->stack.mixed, offset);
    v3_move(&director->view.position, offset);
    return VT_OK;
}

vt_status vt_director_configure(vt_director *director, const vt_director_settings *settings,
                                vt_error *error)
{
    if (!director)
        return vt_missing("director", error);
    vt_status status = vt_table_validate(&vt_director_table, settings, error);
    if (status == VT_OK)
        director->settings = *settings;
    return status;
}

vt_status vt_director_set_blend(vt_director *director, const char *from, const char *to,
                                const vt_blend_settings *settings, vt_error *error)
{
    if (!director)
        return vt_missing("director", error);
    return vt_pair_blends_set(&director->pairs, from, to, settings, error);
}

vt_status vt_director_load(vt_director *director, const vt_settings *settings, vt_error *error)
{
    vt_pair_blends pairs = {0};
    vt_status status = vt_pair_blends_gather(&pairs, settings, error);
    if (status == VT_OK)
        status = vt_director_configure(director, vt_settings_values(settings, "director"), error);
    if (status == VT_OK)
        director->pairs = pairs;
    return status;
}
