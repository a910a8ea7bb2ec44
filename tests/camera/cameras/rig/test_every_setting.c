/* Changing any one setting moves the view of one busy scene by over 0.5 cm or 0.1 degrees. */
#include "fixture.h"

#include <stdio.h>
#include <string.h>

enum {
    FRAMES = 420
};

static const char scene_rigs[] =
    "target = 35 55\nauto_shoulder = on\nlag = on\nfollow_speed = 4\nlag_follow_speed = 2\nreach = "
    "260\n"
    "[rig.default.shift.turning]\namount = 12 0\nmode = turn\n"
    "[rig.default.shift.it]\namount = 20 20\nblend_time = 0.2\n"
    "[rig.default.shift.look_away]\namount = 9 0\n[rig.other]\ndistance = 900\n[region.yard]\nsize "
    "= 300 300\n";

/* Settings that act only beside others, or only at certain values. */
static const struct {
    const char *key, *value, *beside;
} special[] = {
    {"lag_tolerance", "40", ""},
    {"inherits", "other", ""},
    {"look_ahead_threshold", "300", "[rig.default.shift.speed]\namount = 9 0"},
    {"ortho_width", "900", "projection = orthographic"},
    {"recentre_delay", "0", "recentre = fixed"},
    {"recentre_rate", "5", "recentre = travel"},
    {"recentre_limit", "10", "recentre = travel"},
    {"look_threshold", "300", "recentre = fixed"},
    {"fixed_yaw", "20", "recentre = fixed"},
    {"fixed_pitch", "20", "recentre = fixed"},
    {"stick_curve", "1 0.5", ""},
    {"pitch_ease", "60", ""},
    {"region", "yard", ""},
    {"region_holds", "view", "region = yard"},
    {"min_height", "400", "region = yard"},
    {"max_height", "0", "region = yard"},
    {"sign", "negative", ""},
};

static void act(fixture *s, int frame)
{
    s->input.stick = frame >= 300 ? (vt_vec2){1, frame < 340 ? 1.0f : -1.0f} : (vt_vec2){0};
    s->input.mouse = frame == 300 ? (vt_vec2){40, 300} : (vt_vec2){0};
    if (frame == 60 || frame == 100)
        glide(s, frame == 60 ? 550.0f : -900.0f, 100, 0);
    if (frame == 200)
        glide(s, 0, 0, 0);
    vt_rig_set_driver(s->camera, "it", frame > 120 && frame < 180 ? 0.9f : 0);
    s->input.footing.airborne = frame > 220 && frame <= 240;
    if (frame == 220 || frame == 240)
        glide(s, 0, 0, frame == 220 ? 200.0f : 0);
    s->input.footing.platform =
        (vt_subject){s->input.subject.position, (float)frame, .id = frame / 10 == 26};
    if (frame == 20)
        s->box_count = 0;
    if (frame == 380 || frame == 390)
        switch_rig(s, frame == 380 ? "other" : "default");
}

/* Without a key, the scene as it is. */
static void record_views(const char *key, const char *value, const char *beside,
                         vt_view views[FRAMES])
{
    char text[1024];
    snprintf(text, sizeof text, "%s[rig.default]\n%s", scene_rigs, beside);
    fixture s = fixture_open(text);
    if (key)
        set(&s, key, value);
    add_box(&s, (vt_vec3){100, -200, 0}, (vt_vec3){200, 200, 400});
    add_box(&s, (vt_vec3){-500, -400, 0}, (vt_vec3){500, -300, 400});
    for (int frame = 0; frame < FRAMES; frame++) {
        act(&s, frame);
        run(&s, s.frame_time);
        views[frame] = vt_rig_view(s.camera);
    }
    fixture_close(&s);
}

static void assert_it_matters(const char *section, const vt_setting *row, const char *value)
{
    char key[VT_KEY_SIZE];
    snprintf(key, sizeof key, "%s.%s", section, row->key);
    vt_view before[FRAMES];
    vt_view after[FRAMES];
    const char *beside = "";
    for (size_t i = 0; i < sizeof special / sizeof *special; i++) {
        if (strcmp(special[i].key, row->key) == 0) {
            value = special[i].value;
            beside = special[i].beside;
        }
    }
    record_views(NULL, NULL, beside, before);
    record_views(key, value, beside, after);
    for (int i = 0; i < FRAMES; i++)
        if (v3_distance(before[i].position, after[i].position) > 0.5f ||
            fabsf(before[i].yaw - after[i].yaw) > 0.1f)
            return;
    fail_msg("%s = %s changes nothing", key, value);
}

static bool is_on(const vt_setting *row)
{
    char line[VT_KEY_SIZE];
    snprintf(line, sizeof line, "\n%s = on", row->key);
    return strstr(scene_rigs, line) || strcmp(row->default_text, "on") == 0;
}

static const char *other_value(const vt_setting *row)
{
    switch (row->type) {
    case VT_SETTING_FLAG:
        return is_on(row) ? "off" : "on";
    case VT_SETTING_CHOICE:
        return row->choices[row->choices == vt_channel_names ? 0 : 1];
    case VT_SETTING_VEC2:
        return "3 3";
    case VT_SETTING_POINTS2:
        return "0.5 0.1";
    case VT_SETTING_TEXT:
        return "another";
    default:
        return "1.5";
    }
}

/* Occlusion does not move the view. */
TEST(each_rig_setting_matters)
{
    for (size_t i = 0; i < vt_rig_table.row_count; i++)
        if (strcmp(vt_rig_table.rows[i].key, "occlusion") != 0)
            assert_it_matters("rig.default", &vt_rig_table.rows[i],
                              other_value(&vt_rig_table.rows[i]));
}

TEST(each_shift_setting_matters)
{
    for (size_t i = 0; i < vt_shift_table.row_count; i++) {
        const vt_setting *row = &vt_shift_table.rows[i];
        assert_it_matters(row->type == VT_SETTING_FLAG ? "rig.default.shift.look_away"
                                                       : "rig.default.shift.it",
                          row, other_value(row));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rig_setting_matters),
        cmocka_unit_test(each_shift_setting_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
