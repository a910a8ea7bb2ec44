#include "desktop.h"

TEST(a_click_on_a_finding_takes_the_hero_there)
{
    scratch_path map_file =
        scratch_file("yard.ini", "[map]\n[body.hero]\nkind = hero\nat = 900 0\n");
    scratch_file("plain.vcap", "vantage 2\n1 end\n");
    scratch_file("finding-001.vcap", "vantage 2\nlimit pops 0\nmark 0.5 -200 100 0\n1 end\n");
    open_window("--map", map_file.text, "--findings", scratch(".").text);
    assert_int_equal(session.findings.paths.count, 1);
    click_widget("p1/finding/1");
    AWAIT(player_one().mode == MODE_HERO);
    assert_vec3_near(body_named("hero")->pose.position, -200, 100, 0, 0.1);
    close_window();
}

int main(void)
{
    const struct CMUnitTest tests[] = {window_test(a_click_on_a_finding_takes_the_hero_there)};
    return run_window_tests(tests);
}
