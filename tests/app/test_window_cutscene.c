#include "desktop.h"

#include "math/vector.h"

enum {
    SHOTS = 3
};

static vt_vec3 free_eye(void)
{
    return ui_state_of(session.ui).free_picture.view.position;
}

static void open_scene_tab(void)
{
    click_widget("p1/tune");
    click_widget("panel/tab/Scene");
}

static void fly_on(void)
{
    point_at((vt_vec2){150, 200});
    xdo("click", "4");
    drag((vt_vec2){150, 200}, (vt_vec2){190, 190});
}

TEST(three_shots_are_made_with_the_mouse_saved_and_played_after_a_restart)
{
    open_window("play", "--map", "flat", "--mode", "topdown");
    open_scene_tab();
    vt_vec3 starts[SHOTS];
    vt_vec3 ends[SHOTS];
    for (int i = 0; i < SHOTS; i++) {
        fly_on();
        starts[i] = free_eye();
        click_widget("panel/scene/New shot from this view");
        fly_on();
        ends[i] = free_eye();
        assert_true(v3_distance(starts[i], ends[i]) > 50);
        click_widget("panel/scene/rail/Add point from this view");
    }
    click_widget("panel/scene/Save...");
    click_widget("panel/presets/save");
    close_window();

    open_window("play", "--map", "flat", "--mode", "topdown", "--preset", "my_camera");
    vt_vec3 own_eye = player_one().output->view.position;
    open_scene_tab();
    click_widget("panel/scene/Sequence/cutscene_1");
    click_widget("panel/scene/play sequence");
    for (int i = 0; i < SHOTS; i++) {
        AWAIT(v3_distance(player_one().output->view.position, starts[i]) < 20);
        AWAIT(v3_distance(player_one().output->view.position, ends[i]) < 20);
    }
    AWAIT(!player_one().sequence);
    pass_time(1.1);
    assert_true(v3_distance(player_one().output->view.position, own_eye) < 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        window_test(three_shots_are_made_with_the_mouse_saved_and_played_after_a_restart),
    };
    return run_window_tests(tests);
}
