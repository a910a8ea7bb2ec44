/* The director: blend from a street-level view to one from above, with a knock on the way. */
#include <vantage/director.h>
#include <vantage/shake.h>

#include <stdio.h>

static void add_camera(vt_director *director, const char *id, vt_view view)
{
    vt_mode mode = vt_mode_defaults(id);
    vt_director_set_mode(director, &mode);
    vt_director_feed(director, id, &view); /* a camera that moves is fed every frame */
}

static void play(vt_director *director, vt_shake *shake)
{
    add_camera(director, "street", (vt_view){.position = {0, 0, 200}, .fov = 60});
    add_camera(director, "above", (vt_view){.position = {0, 0, 1200}, .pitch = -60, .fov = 45});
    vt_director_activate(director, "street");
    vt_director_cut(director);

    vt_director_activate(director, "above");
    vt_shake_add_impulse(shake, (vt_vec3){0, 300, 0}, 1);
    for (int frame = 1; frame <= 42; frame++) {
        vt_director_update(director, vt_viewport_defaults(), 1.0f / 60);
        vt_shake_update(shake, 1.0f / 60);

        vt_view aim = vt_director_view(director);
        vt_view drawn = vt_shake_apply(shake, &aim, vt_director_get_report(director).shake_scale);
        if (frame % 6 == 0)
            printf("%.1f s  height %4.0f cm  pitch %5.1f  roll %5.2f\n", frame / 60.0,
                   (double)drawn.position.z, (double)drawn.pitch, (double)drawn.roll);
    }
}

int main(void)
{
    vt_director *director = vt_director_create();
    vt_shake *shake = vt_shake_create();
    bool made = director && shake;
    if (made)
        play(director, shake);
    vt_shake_destroy(shake);
    vt_director_destroy(director);
    return made ? 0 : 1;
}
