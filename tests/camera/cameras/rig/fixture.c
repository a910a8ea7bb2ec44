#include "fixture.h"

#include "support/obstacles.h"

#include <stdio.h>

fixture fixture_open(const char *rig_text)
{
    char text[8192];
    snprintf(text, sizeof text, "[rig.default]\n%s", rig_text);
    fixture s = {settings_from(text), vt_rig_create(), vt_rig_input_defaults(), 1.0f / 60.0f};
    assert_int_equal(vt_rig_refresh(s.camera, s.settings, NULL), VT_OK);
    update(&s, 0.0f);
    return s;
}

void fixture_close(fixture *s)
{
    vt_rig_destroy(s->camera);
    vt_settings_destroy(s->settings);
}

static size_t sweep_fixture(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity)
{
    fixture *s = context;
    s->sweeps++;
    sweep_answer answer = {sweep, hits, capacity};
    if (s->has_ground)
        offer_half_space(&answer, VT_GROUND_ID, (vt_vec3){0},
                         (vt_vec3){-s->gradient.x, -s->gradient.y, 1});
    for (size_t i = 0; i < s->box_count && sweep->channel != VT_CHANNEL_TERRAIN; i++)
        offer_box(&answer, (vt_id)(101 + i), s->boxes[i]);
    return answer.count;
}

vt_scene fixture_scene(fixture *s)
{
    return (vt_scene){.context = s, .sweep = sweep_fixture};
}

void add_box(fixture *s, vt_vec3 min, vt_vec3 max)
{
    assert_true(s->box_count < MAX_BOXES);
    s->boxes[s->box_count++] = (vt_bounds){min, max};
}

void set(fixture *s, const char *key, const char *value)
{
    vt_error error = {0};
    if (vt_settings_set(s->settings, key, value, &error) != VT_OK ||
        vt_rig_refresh(s->camera, s->settings, &error) != VT_OK)
        fail_msg("%s", error.message);
}

void switch_rig(fixture *s, const char *name)
{
    vt_rig_setup setup;
    assert_int_equal(vt_rig_setup_gather(&setup, s->settings, name, NULL), VT_OK);
    assert_int_equal(vt_rig_switch(s->camera, &setup, NULL), VT_OK);
}

void push(fixture *s, const char *source, vt_shift_push shift)
{
    assert_int_equal(vt_rig_push_shift(s->camera, source, &shift), VT_OK);
}

void settle(fixture *s)
{
    vt_scene scene = fixture_scene(s);
    assert_int_equal(vt_rig_settle(s->camera, &s->input, &scene), VT_OK);
    s->input.subject.teleported = false;
}

void face(fixture *s, float yaw, float pitch)
{
    assert_int_equal(vt_rig_set_look(s->camera, yaw, pitch), VT_OK);
    settle(s);
}

void glide(fixture *s, float x, float y, float z)
{
    s->input.subject.velocity = (vt_vec3){x, y, z};
}

void teleport(fixture *s, float x, float y, float z)
{
    s->input.subject.position = (vt_vec3){x, y, z};
    s->input.subject.velocity = (vt_vec3){0};
    s->input.subject.teleported = true;
}

void update(fixture *s, float dt)
{
    vt_scene scene = fixture_scene(s);
    assert_int_equal(vt_rig_update(s->camera, &s->input, &scene, dt), VT_OK);
    s->input.look = s->input.mouse = (vt_vec2){0};
    s->input.subject.teleported = false;
}

void run(fixture *s, float seconds)
{
    vt_vec3 start = s->input.subject.position;
    int frames = (int)fmaxf(roundf(seconds / s->frame_time), 1.0f);
    float dt = seconds / (float)frames;
    for (int frame = 1; frame <= frames; frame++) {
        s->input.subject.position =
            v3_add_scaled(start, s->input.subject.velocity, dt * (float)frame);
        update(s, dt);
    }
}

vt_rig_report report(const fixture *s)
{
    return vt_rig_get_report(s->camera);
}

vt_vec2 screen_of(const fixture *s, vt_vec3 point)
{
    vt_view view = vt_rig_view(s->camera);
    vt_vec2 percent = {0};
    assert_true(vt_view_project(&view, s->input.viewport, point, &percent));
    return percent;
}

vt_vec2 on_screen(const fixture *s)
{
    return screen_of(s, report(s).subject);
}

float depth(const fixture *s)
{
    vt_view view = vt_rig_view(s->camera);
    return v3_dot(v3_sub(report(s).subject, view.position), vt_view_basis(&view).forward);
}

bool chance(uint64_t *seed, float share)
{
    return random_between(seed, 0, 1) < share;
}

size_t random_below(uint64_t *seed, size_t count)
{
    return (size_t)random_between(seed, 0, (float)count - 0.01f);
}

vt_vec3 random_vector(uint64_t *seed, float size)
{
    vt_vec3 v;
    v.x = random_between(seed, -size, size);
    v.y = random_between(seed, -size, size);
    v.z = random_between(seed, -size, size);
    return v;
}
