/* A director with three fixed cameras, "a", "b" and "c", at X 0, 1000 and 3000. It starts on "a".
 */
#ifndef VANTAGE_TESTS_DIRECTOR_FIXTURE_H
#define VANTAGE_TESTS_DIRECTOR_FIXTURE_H

#include "camera/library/common.h"

static inline void feed_at(vt_director *director, const char *id, float x)
{
    assert_ok(vt_director_feed(director, id, &(vt_view){.position.x = x, .fov = 60}));
}

static inline void put(vt_director *director, vt_mode mode)
{
    assert_ok(vt_director_set_mode(director, &mode));
}

/* Its blends are linear and take a second, so X tells how far they have got. */
static inline vt_director *three_modes(void)
{
    vt_director *director = vt_director_create();
    vt_director_settings settings = {.blend_time = 1, .blend_curve = VT_BLEND_LINEAR};
    assert_ok(vt_director_configure(director, &settings, NULL));
    put(director, vt_mode_defaults("a"));
    put(director, vt_mode_defaults("b"));
    put(director, vt_mode_defaults("c"));
    feed_at(director, "a", 0);
    feed_at(director, "b", 1000);
    feed_at(director, "c", 3000);
    assert_ok(vt_director_activate(director, "a"));
    assert_ok(vt_director_cut(director));
    return director;
}

static inline vt_view view_after(vt_director *director, float dt)
{
    assert_ok(vt_director_update(director, vt_viewport_defaults(), dt));
    return vt_director_view(director);
}

static inline float x_after(vt_director *director, float dt)
{
    return view_after(director, dt).position.x;
}

#endif
