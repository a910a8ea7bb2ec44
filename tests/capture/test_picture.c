#include "capture/base64.h"
#include "capture/picture.h"
#include "support/support.h"

#include <string.h>

static void fill(picture *image, int left, int top, int side, uint8_t shade)
{
    for (int y = top; y < top + side; y++)
        memset(image->pixels + (size_t)(y * image->width + left) * PICTURE_CHANNELS, shade,
               (size_t)side * PICTURE_CHANNELS);
}

/* A light square on a grey ground. */
static picture sim(int left, uint8_t ground)
{
    picture image = {0};
    assert_true(picture_create(&image, 400, 300, NULL));
    memset(image.pixels, ground, picture_bytes(&image));
    fill(&image, left, 100, 80, 220);
    return image;
}

static picture_difference against_plain_scene(picture actual, double share)
{
    picture reference = sim(100, 80);
    picture_difference found = picture_compare(&reference, &actual, share, NULL);
    picture_free(&reference);
    picture_free(&actual);
    return found;
}

TEST(what_drivers_disagree_on_matches)
{
    assert_true(against_plain_scene(sim(101, 80), PICTURE_USUAL_SHARE).matches);
    assert_true(against_plain_scene(sim(100, 82), PICTURE_USUAL_SHARE).matches);
}

TEST(a_line_thinner_than_a_pixel_may_come_and_go)
{
    picture lined = sim(100, 80);
    memset(lined.pixels + (size_t)20 * 400 * PICTURE_CHANNELS, 130, (size_t)400 * PICTURE_CHANNELS);
    assert_near(against_plain_scene(lined, PICTURE_USUAL_SHARE).changed_share, 0, 0);
}

TEST(a_moved_thing_differs_unless_that_much_is_allowed)
{
    picture_difference found = against_plain_scene(sim(110, 80), PICTURE_USUAL_SHARE);
    assert_false(found.matches);
    assert_near(found.changed_share, 100.0 * 2 * 10 * 80 / (400 * 300), 0.05);
    assert_true(against_plain_scene(sim(110, 80), 2).matches);
}

TEST(a_small_new_thing_or_a_tint_differs)
{
    picture spotted = sim(100, 80);
    fill(&spotted, 301, 31, 12, 200);
    picture_difference found = against_plain_scene(spotted, PICTURE_USUAL_SHARE);
    assert_true(found.changed_share < PICTURE_USUAL_SHARE && !found.matches);
    assert_false(against_plain_scene(sim(100, 88), PICTURE_USUAL_SHARE).matches);
}

TEST(another_size_never_matches)
{
    picture small = {0};
    assert_true(picture_create(&small, 40, 30, NULL));
    assert_false(against_plain_scene(small, 100).matches);
}

TEST(a_saved_picture_loads_exactly_and_other_files_are_refused)
{
    picture saved = sim(7, 33);
    picture loaded = {0};
    vt_error error;
    assert_true(picture_save(&saved, scratch("a.png").text, NULL));
    assert_true(picture_load(&loaded, scratch("a.png").text, NULL));
    assert_memory_equal(saved.pixels, loaded.pixels, picture_bytes(&saved));
    assert_false(
        picture_load(&loaded, scratch_file("b.png", "version https://git-lfs").text, &error));
    assert_contains(error.message, "b.png: this is not a PNG");
    assert_false(picture_create(&loaded, 16384, 16384, &error));
    picture_free(&saved);
    picture_free(&loaded);
}

TEST(base64_follows_its_standard)
{
    static const char *const pairs[][2] = {{"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}};
    vt_buffer out = {0};
    for (size_t i = 0; i < VT_COUNT_OF(pairs); i++) {
        base64_encode(&out, vt_span_of(pairs[i][0]));
        assert_string_equal(out.text, pairs[i][1]);
        vt_buffer_clear(&out);
        assert_true(base64_decode(&out, vt_span_of(pairs[i][1])));
        assert_string_equal(out.text, pairs[i][0]);
        vt_buffer_clear(&out);
    }
    assert_false(base64_decode(&out, vt_span_of("Zm9")));
    assert_false(base64_decode(&out, vt_span_of("Z!9v")));
    vt_buffer_free(&out);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_drivers_disagree_on_matches),
        cmocka_unit_test(a_line_thinner_than_a_pixel_may_come_and_go),
        cmocka_unit_test(a_moved_thing_differs_unless_that_much_is_allowed),
        cmocka_unit_test(a_small_new_thing_or_a_tint_differs),
        cmocka_unit_test(another_size_never_matches),
        cmocka_unit_test(a_saved_picture_loads_exactly_and_other_files_are_refused),
        cmocka_unit_test(base64_follows_its_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
