/* Changing any one setting changes the views of a run that uses every feature. */
#include "fixture.h"

#include "text/text.h"

#include <stdio.h>
#include <string.h>

typedef struct trial {
    const char *change; /* "key=value" */
    const char *needs;  /* settings under which it has an effect */
} trial;

#define ORTHO "projection=orthographic"
#define SEEING "occlusion.mode=hide; occlusion.min_overlap=0"
#define REGION "boundary.shape=region; boundary.region=a; region.a.points=0 0 900 0 0 900"

static const trial trials[] = {
    {"topdown.projection=orthographic", ""},
    {"topdown.fov=70", ""},
    {"topdown.aspect=1", ""},
    {"topdown.socket_offset=0 50 0", ""},
    {"topdown.position_lag=5", ""},
    {"topdown.yaw=10", ""},
    {"topdown.pitch=-60", ""},
    {"topdown.min_pitch=-70", ""},
    {"topdown.max_pitch=-30", ""},
    {"topdown.yaw_sensitivity=0.5", ""},
    {"topdown.pitch_sensitivity=0.5", ""},
    {"topdown.yaw_rate=45", ""},
    {"topdown.pitch_rate=30", ""},
    {"topdown.zoom=1000", ""},
    {"topdown.min_zoom=600", ""},
    {"topdown.max_zoom=5000", ""},
    {"topdown.ortho_width=2000", ORTHO},
    {"topdown.min_ortho_width=900", ORTHO},
    {"topdown.max_ortho_width=9000", ORTHO},
    {"topdown.zoom_step=1.3", ""},
    {"topdown.zoom_rate=4", ""},
    {"topdown.zoom_smoothing=5", ""},
    {"topdown.zoom_tilt=10", ""},
    {"topdown.yaw_mode=rate", ""},
    {"topdown.pitch_mode=rate", ""},
    {"topdown.zoom_mode=rate", ""},
    {"topdown.movement=smooth", ""},
    {"topdown.speed=900", ""},
    {"topdown.acceleration=3000", "movement=smooth"},
    {"topdown.deceleration=3000", "movement=smooth"},
    {"topdown.inertia_deceleration=600", "movement=inertial"},
    {"topdown.speed_follows_zoom=on", ""},
    {"topdown.vertical_speed=300", ""},
    {"topdown.min_height=-100", ""},
    {"topdown.max_height=50", ""},
    {"topdown.edge_scroll=on", ""},
    {"topdown.edge_size=2", "edge_scroll=on"},
    {"topdown.edge_delay=0.1", "edge_scroll=on"},
    {"topdown.edge_needs_cursor=off", "edge_scroll=on"},
    {"topdown.drag_pan=on", ""},
    {"topdown.drag_button=left", "drag_pan=on"},
    {"topdown.touch=off", ""},
    {"topdown.zoom_to_pointer=on", ""},
    {"topdown.zoom_anchor_strength=0.5", "zoom_to_pointer=on"},
    {"topdown.zoom_anchor_channel=pawn", "zoom_to_pointer=on; zoom_tilt=30"},
    {"topdown.terrain_follow=on", ""},
    {"topdown.terrain_offset=50", "terrain_follow=on"},
    {"topdown.terrain_radius=200", "terrain_follow=on"},
    {"topdown.terrain_smoothing=3", "terrain_follow=on"},
    {"topdown.terrain_channel=pawn", "terrain_follow=on"},
    {"topdown.collision=on", ""},
    {"topdown.probe_radius=50", "collision=on"},
    {"topdown.probe_channel=terrain", "collision=on"},
    {"topdown.collision_recovery=2", "collision=on"},
    {"topdown.collision_min_arm=1900", "collision=on"},
    {"topdown.tracking=follow", ""},
    {"topdown.zoom_to_fit=on", ""},
    {"topdown.follow_speed=2", "tracking=follow"},
    {"topdown.fit_speed=2", "tracking=auto_frame"},
    {"topdown.fit_margin=400", "tracking=auto_frame"},
    {"topdown.ortho_fit_margin=900", "tracking=auto_frame;" ORTHO},
    {"topdown.travel_time=2", ""},
    {"topdown.input_cancels_travel=off", ""},
    {"boundary.shape=none", "boundary.radius=300"},
    {"boundary.center=200 0", "boundary.radius=300"},
    {"boundary.radius=300", ""},
    {"boundary.size=300 300", "boundary.shape=rectangle"},
    {"boundary.points=0 0 90 0 0 90", "boundary.points=0 0 900 0 0 900; boundary.shape=polygon"},
    {"boundary.region=b", REGION "; region.b.size=50 50"},
    {"boundary.soft_width=200", "boundary.radius=300"},
    {"boundary.soft_min_scale=0.6", "boundary.radius=300; boundary.soft_width=200"},
    {"boundary.holds=view", "boundary.radius=2000"},
    {"region.a.shape=spline", REGION},
    {"region.a.position=400 0 0", REGION},
    {"region.a.rotation=45", REGION},
    {"region.a.scale=0.2 0.2", REGION},
    {"region.a.size=100 100", REGION},
    {"region.a.points=0 0 90 0 0 90", REGION "; region.a.shape=spline"},
    {"occlusion.mode=notify", SEEING},
    {"occlusion.channel=terrain", SEEING},
    {"occlusion.interval=0.4", SEEING},
    {"occlusion.sample_radius=3000", SEEING},
    {"occlusion.probe_radius=300", SEEING},
    {"occlusion.min_blocking=0.2", SEEING "; occlusion.sample_radius=3000"},
    {"occlusion.min_overlap=0.9", SEEING},
    {"occlusion.enter_delay=0", SEEING},
    {"occlusion.exit_delay=0", SEEING},
};

/* The camera leaves these to whoever activates it. */
static const char *const hosts_keys[] = {"active_at_start", "player", "blend_in", "blend_out",
                                         NULL};

enum {
    SCENES = 8,
    FRAMES_A_SCENE = 15
};

static void set_input(fixture *s, int scene, float progress)
{
    vt_topdown_input *input = &s->input;
    *input = vt_topdown_input_defaults();
    input->trackers = s->trackers;
    if (scene == 0) {
        input->yaw = input->pitch = input->zoom = 0.3f;
        point_at(s, 200, 100);
    } else if (scene == 1 || scene == 2) {
        float way = scene == 1 ? 1 : -1;
        input->right = input->yaw_rate = input->pitch_rate = input->zoom_rate = way;
        input->vertical = -way;
        input->zoom = progress > 0.5f ? 5 * way : 0;
        input->look.y = progress > 0.5f ? 10 * way : 0;
    } else if (scene == 3) {
        point_at(s, 5, 300);
        input->pointer.cursor_visible = progress < 0.5f;
    } else if (scene == 4) {
        point_at(s, 500 + 50 * progress, 300);
        input->pointer.buttons[VT_POINTER_MIDDLE] = true;
    } else if (scene == 5) {
        input->touches[input->touch_count++] = (vt_touch){1, {900 + 50 * progress, 300}};
    } else if (scene == 6 && progress == 0) {
        vt_topdown_focus_point(s->camera, (vt_vec2){2500, 0}, VT_AUTO);
    } else if (scene == 7) {
        input->forward = 1;
    }
}

/* A sum over the run that any visible difference changes. */
static double view_sum(const char *needs, const char *change)
{
    fixture *s = fixture_create();
    s->ground_height = -60;
    s->ground_slope = 0.1f;
    add_box(s, 9, (vt_vec3){0, -300, 400}, (vt_vec3){700, 700, 20}, ALL_BUT_TERRAIN);
    track(s, 1, (vt_vec2){200, 100}, 1, (vt_vec2){300, 0});
    set(s, needs);
    set(s, change);
    double sum = 0;
    for (int i = 0; i < SCENES * FRAMES_A_SCENE; i++) {
        set_input(s, i / FRAMES_A_SCENE, (float)(i % FRAMES_A_SCENE) / FRAMES_A_SCENE);
        frame(s, 1 / 30.0f);
        vt_view now = view(s);
        sum += (double)(now.position.x + 2 * now.position.y + 3 * now.position.z + now.fov +
                        now.aspect + now.ortho_width);
        sum += vt_topdown_hides(s->camera, 9) ? 10 + i : 0;
    }
    fixture_destroy(s);
    return sum;
}

static const trial *trial_of(const char *section, const char *key)
{
    char start[VT_KEY_SIZE];
    int length = snprintf(start, sizeof start, "%s.%s=", section, key);
    for (size_t i = 0; i < VT_COUNT_OF(trials); i++)
        if (strncmp(trials[i].change, start, (size_t)length) == 0)
            return &trials[i];
    return NULL;
}

static void check_table(const vt_table *table, const char *section)
{
    for (size_t i = 0; i < table->row_count; i++) {
        const char *key = table->rows[i].key;
        const trial *found = trial_of(section, key);
        if (!found && vt_span_choice(vt_span_of(key), hosts_keys) < 0)
            fail_msg("%s.%s has no trial", section, key);
        if (found && fabs(view_sum(found->needs, found->change) - view_sum(found->needs, "")) < 1)
            fail_msg("%s changes nothing", found->change);
    }
}

TEST(every_setting_changes_the_picture)
{
    check_table(&vt_topdown_table, "topdown");
    check_table(&vt_boundary_table, "boundary");
    check_table(&vt_region_table, "region.a");
    check_table(&vt_occlusion_table, "occlusion");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_changes_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
