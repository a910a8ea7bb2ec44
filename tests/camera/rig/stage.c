#include "stage.h"

#include <stdio.h>
#include <string.h>

vt_settings *settings_from(const char *preset_text)
{
    vt_error error = {0};
    vt_settings *settings = vt_settings_create();
    vt_preset *preset = vt_preset_parse(preset_text, strlen(preset_text), "test.ini", &error);
    if (!preset || vt_settings_apply(settings, preset, &error) != VT_OK)
        fail_msg("%s", error.message);
    vt_preset_destroy(preset);
    return settings;
}

stage stage_open(const char *rig_text)
{
    char text[8192];
    snprintf(text, sizeof text, "[rig.default]\n%s", rig_text);
    stage s = {settings_from(text), vt_rig_create(), vt_rig_input_defaults(), 1.0f / 60.0f};
    assert_int_equal(vt_rig_refresh(s.camera, s.settings, NULL), VT_OK);
    film(&s, 0.0f);
    return s;
}

void stage_close(stage *s)
{
    vt_rig_destroy(s->camera);
    vt_settings_destroy(s->settings);
}

/* The part of a sweep that lies behind every plane so far. */
typedef struct clip {
    vt_hit hit;
    float exit;
} clip;

static void clip_by(clip *c, const vt_sweep *sweep, vt_vec3 normal, vt_vec3 on_plane)
{
    float from = v3_dot(normal, v3_sub(sweep->from, on_plane)) - sweep->radius;
    float to = v3_dot(normal, v3_sub(sweep->to, on_plane)) - sweep->radius;
    if (from >= 0.0f && to >= 0.0f) {
        c->exit = -1.0f;
    } else if (from >= 0.0f && from / (from - to) >= c->hit.fraction) {
        c->hit = (vt_hit){c->hit.id, from / (from - to), normal};
    } else if (to >= 0.0f) {
        c->exit = fminf(c->exit, from / (from - to));
    }
}

/* Solid 0 is the ground. A sphere meets a box as if its corners were square. */
static bool sweep_solid(const stage *s, size_t index, const vt_sweep *sweep, vt_hit *hit)
{
    clip c = {{index == 0 ? VT_GROUND_ID : (vt_id)(100 + index), .started_inside = true}, 1.0f};
    if (index == 0) {
        clip_by(&c, sweep, v3_normalize((vt_vec3){-s->gradient.x, -s->gradient.y, 1}),
                (vt_vec3){0});
    } else {
        static const vt_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        for (size_t i = 0; i < 3; i++) {
            clip_by(&c, sweep, axes[i], s->boxes[index - 1].max);
            clip_by(&c, sweep, v3_scale(axes[i], -1.0f), s->boxes[index - 1].min);
        }
    }
    *hit = c.hit;
    return c.hit.fraction <= c.exit;
}

static size_t sweep_stage(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    stage *s = context;
    s->sweeps++;
    size_t count = 0;
    size_t last = sweep->channel == VT_CHANNEL_TERRAIN ? 0 : s->box_count;
    for (size_t i = s->has_ground ? 0 : 1; i <= last && count < capacity; i++) {
        vt_hit hit;
        if (!sweep_solid(s, i, sweep, &hit) ||
            (sweep->ignore_count > 0 && sweep->ignore[0] == hit.id))
            continue;
        size_t place = count++;
        for (; place > 0 && hits[place - 1].fraction > hit.fraction; place--)
            hits[place] = hits[place - 1];
        hits[place] = hit;
    }
    return count;
}

vt_scene stage_scene(stage *s)
{
    return (vt_scene){.context = s, .sweep = sweep_stage};
}

void add_box(stage *s, vt_vec3 min, vt_vec3 max)
{
    assert_true(s->box_count < MAX_BOXES);
    s->boxes[s->box_count++] = (vt_bounds){min, max};
}

void set(stage *s, const char *key, const char *value)
{
    vt_error error = {0};
    if (vt_settings_set(s->settings, key, value, &error) != VT_OK ||
        vt_rig_refresh(s->camera, s->settings, &error) != VT_OK)
        fail_msg("%s", error.message);
}

void switch_rig(stage *s, const char *name)
{
    vt_rig_setup setup;
    assert_int_equal(vt_rig_setup_gather(&setup, s->settings, name, NULL), VT_OK);
    assert_int_equal(vt_rig_switch(s->camera, &setup, NULL), VT_OK);
}

void settle(stage *s)
{
    vt_scene scene = stage_scene(s);
    assert_int_equal(vt_rig_settle(s->camera, &s->input, &scene), VT_OK);
    s->input.subject.teleported = false;
}

void face(stage *s, float yaw, float pitch)
{
    assert_int_equal(vt_rig_set_look(s->camera, yaw, pitch), VT_OK);
    settle(s);
}

void glide(stage *s, float x, float y, float z)
{
    s->input.subject.velocity = (vt_vec3){x, y, z};
}

void teleport(stage *s, float x, float y, float z)
{
    s->input.subject.position = (vt_vec3){x, y, z};
    s->input.subject.velocity = (vt_vec3){0};
    s->input.subject.teleported = true;
}

void film(stage *s, float dt)
{
    vt_scene scene = stage_scene(s);
    assert_int_equal(vt_rig_update(s->camera, &s->input, &scene, dt), VT_OK);
    s->input.look = s->input.mouse = (vt_vec2){0};
    s->input.subject.teleported = false;
}

void run(stage *s, float seconds)
{
    vt_vec3 start = s->input.subject.position;
    int frames = (int)fmaxf(roundf(seconds / s->frame_time), 1.0f);
    float dt = seconds / (float)frames;
    for (int frame = 1; frame <= frames; frame++) {
        s->input.subject.position =
            v3_add_scaled(start, s->input.subject.velocity, dt * (float)frame);
        film(s, dt);
    }
}

vt_rig_report report(const stage *s)
{
    return vt_rig_get_report(s->camera);
}

vt_vec2 screen_of(const stage *s, vt_vec3 point)
{
    vt_view view = vt_rig_view(s->camera);
    vt_vec2 percent = {0};
    assert_true(vt_view_project(&view, s->input.viewport, point, &percent));
    return percent;
}

vt_vec2 on_screen(const stage *s)
{
    return screen_of(s, report(s).subject);
}

float depth(const stage *s)
{
    vt_view view = vt_rig_view(s->camera);
    return v3_dot(v3_sub(report(s).subject, view.position), vt_view_basis(&view).forward);
}
