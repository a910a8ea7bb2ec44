/* A rail: fly past a statue with a pause, and hand each view to an engine that has Y up. */
#include <vantage/convert.h>
#include <vantage/rail.h>

#include <stdio.h>

int main(void)
{
    vt_rail_settings settings = vt_rail_settings_defaults();
    settings.points = (vt_rail_points){3, {{-900, -300, 500}, {0, -600, 200}, {900, -300, 500}}};
    settings.look_points = (vt_rail_points){1, {{0, 0, 150}}};
    settings.ease_time = 0.5f;
    vt_rail_stop stop = {.point = 2, .wait = 1, .title = "The statue"};

    vt_rail *rail = vt_rail_create();
    vt_error error;
    if (vt_rail_configure(rail, &settings, &stop, 1, &error) != VT_OK) {
        fprintf(stderr, "%s\n", error.message);
        vt_rail_destroy(rail);
        return 1;
    }

    vt_rail_input input = vt_rail_input_defaults();
    while (!vt_rail_get_report(rail).finished) {
        vt_rail_update(rail, &input, 0.5f);

        vt_rail_report report = vt_rail_get_report(rail);
        vt_view view = vt_rail_view(rail);
        vt_vec3 eye = vt_view_out(VT_Y_UP_RIGHT_HANDED, &view).position;
        printf("%.1f s  eye %5.2f %5.2f %5.2f m  %s\n", (double)report.time, (double)eye.x,
               (double)eye.y, (double)eye.z, report.waiting ? report.title : "");
    }
    vt_rail_destroy(rail);
    return 0;
}
