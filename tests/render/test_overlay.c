#include "canvas.h"

#include "render/font.h"

#include <math.h>
#include <string.h>

static const ui_color white = {255, 255, 255, 255};
static canvas picture, other;

static void draw(draw_list *list, float scale, canvas *result)
{
    renderer_draw_list(canvas_begin(scale), list);
    canvas_read(result);
    draw_list_free(list);
}

static void add_rect(draw_list *list, ui_rect bounds, float radius, float border, ui_color color)
{
    draw_list_add(list, (draw_command){DRAW_RECT, color, .rect = {bounds, radius, border}});
}

/* In pixels' worth of white. */
static float ink(void)
{
    float sum = 0.0f;
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < CANVAS_WIDTH; x++)
            sum += brightness(picture.pixels[y][x]) / 255.0f;
    return sum;
}

TEST(a_rectangle_covers_exactly_its_pixels_at_any_density)
{
    for (int scale = 1; scale <= 3; scale++) {
        draw_list list = {0};
        add_rect(&list, (ui_rect){10, 20, 30, 40}, 0, 0, white);
        draw(&list, (float)scale, &picture);
        assert_near(ink(), 30 * 40 * scale * scale, 0.5);
        assert_int_equal(picture.pixels[20 * (size_t)scale][10 * (size_t)scale].red, 255);
        assert_int_equal(picture.pixels[20 * scale - 1][10 * (size_t)scale].red, 0);
    }
}

TEST(discs_rings_lines_and_triangles_have_their_true_areas)
{
    const struct {
        draw_command command;
        double area;
    } shapes[] = {
        {{DRAW_RECT, white, .rect = {{10, 10, 100, 100}, 50, 0}}, M_PI * 2500},
        {{DRAW_RECT, white, .rect = {{10, 10, 100, 100}, 50, 10}}, M_PI * (2500 - 1600)},
        {{DRAW_RECT, white, .rect = {{10, 10, 100, 60}, 0, 2}}, 100 * 60 - 96 * 56},
        {{DRAW_LINE, white, .line = {{20, 20}, {140, 110}, 6}}, 150 * 6 + M_PI * 9},
        {{DRAW_TRIANGLE, white, .triangle = {{10, 10}, {10, 111}, {210, 10}}}, 101 * 100},
    };
    for (size_t i = 0; i < VT_COUNT_OF(shapes); i++) {
        draw_list list = {0};
        draw_list_add(&list, shapes[i].command);
        draw(&list, 1.0f, &picture);
        assert_near(ink(), shapes[i].area, 0.01 * shapes[i].area);
    }
}

TEST(a_large_translucent_box_has_no_seam_round_its_middle)
{
    draw_list list = {0};
    add_rect(&list, (ui_rect){20.3f, 10.6f, 400, 240}, 12, 0, (ui_color){255, 255, 255, 100});
    draw(&list, 1.0f, &picture);
    for (int y = 16; y < 246; y++)
        for (int x = 26; x < 415; x++)
            assert_int_equal(picture.pixels[y][x].red, 100);
    assert_near(ink(), (400 * 240 - (4 - M_PI) * 12 * 12) * 100 / 255, 20);
}

TEST(later_commands_blend_over_earlier_ones_within_the_clip)
{
    draw_list list = {0};
    add_rect(&list, (ui_rect){0, 0, 100, 100}, 0, 0, (ui_color){255, 0, 0, 255});
    draw_list_add(&list, (draw_command){DRAW_CLIP, .clip = {0, 0, 50, 100}});
    add_rect(&list, (ui_rect){0, 0, 100, 100}, 0, 0, (ui_color){0, 0, 255, 128});
    draw(&list, 2.0f, &picture);
    assert_in_range(color_gap(picture.pixels[50][99], (rgb){127, 0, 128}), 0, 1);
    assert_int_equal(color_gap(picture.pixels[50][100], (rgb){255, 0, 0}), 0);
}

static void add_text(draw_list *list, vt_vec2 origin, float size, const char *text)
{
    draw_list_add_text(list, origin, (ui_font){.size = size}, white, vt_span_of(text));
}

TEST(text_on_a_dense_display_is_as_sharp_as_large_text)
{
    draw_list list = {0};
    add_text(&list, (vt_vec2){10, 30}, 14, "Vantage 0123");
    draw(&list, 3.0f, &picture);
    add_text(&list, (vt_vec2){30, 90}, 42, "Vantage 0123");
    draw(&list, 1.0f, &other);
    assert_true(ink() > 500.0f);
    assert_memory_equal(&picture, &other, sizeof picture);
}

TEST(text_survives_a_second_renderer_in_the_context)
{
    draw_list list = {0};
    add_text(&list, (vt_vec2){30, 90}, 42, "Vantage");
    draw(&list, 1.0f, &picture);
    renderer *second = renderer_create(RENDER_QUALITY_LOW, NULL);
    assert_non_null(second);
    renderer_destroy(second);
    add_text(&list, (vt_vec2){30, 90}, 42, "Vantage");
    draw(&list, 1.0f, &other);
    assert_true(ink() > 500.0f);
    assert_memory_equal(&picture, &other, sizeof picture);
}

TEST(text_ends_where_it_was_measured_to)
{
    const char *text = "AVA, \xC3\xA9t\xC3\xA9 H";
    font *face = font_create(NULL);
    float width = font_measure(face, (ui_font){.size = 30}, text, strlen(text));
    font_destroy(face);
    draw_list list = {0};
    add_text(&list, (vt_vec2){0, 50}, 30, text);
    draw(&list, 1.0f, &picture);
    int last = CANVAS_WIDTH - 1;
    while (last > 0 && picture.pixels[45][last].red < 128)
        last--;
    assert_near(last, width - 3.0f, 3.0);
}

TEST(bytes_that_are_not_utf8_count_as_one_character_each)
{
    font *face = font_create(NULL);
    font_pen pen = {.rest = vt_span_of("\xFF"
                                       "a\xE2\x82")};
    const uint32_t expected[] = {0xFFFD, 'a', 0xFFFD, 0xFFFD};
    for (size_t i = 0; i < VT_COUNT_OF(expected); i++) {
        assert_true(font_next(face, (ui_font){.size = 10}, &pen));
        assert_int_equal(pen.character, expected[i]);
    }
    assert_false(font_next(face, (ui_font){.size = 10}, &pen));
    font_destroy(face);
}

TEST(text_survives_the_atlas_filling_up_in_the_same_frame)
{
    draw_list list = {0};
    add_text(&list, (vt_vec2){10, 30}, 20, "before");
    add_text(&list, (vt_vec2){10, 60}, 21, "after");
    draw(&list, 1.0f, &other);

    add_text(&list, (vt_vec2){10, 30}, 20, "before");
    for (int size = 300; size < 400; size++)
        add_text(&list, (vt_vec2){0, -200}, (float)size, "WM");
    add_text(&list, (vt_vec2){10, 60}, 21, "after");
    draw(&list, 1.0f, &picture);
    assert_memory_equal(&picture, &other, sizeof picture);
}

TEST(shapes_with_no_size_or_no_place_draw_nothing)
{
    draw_list list = {0};
    add_rect(&list, (ui_rect){10, 10, -5, 20}, 0, 0, white);
    add_rect(&list, (ui_rect){10, 10, NAN, 20}, 0, 0, white);
    draw_list_add(&list, (draw_command){DRAW_LINE, white, .line = {{0, 0}, {INFINITY, 5}, 2}});
    add_text(&list, (vt_vec2){NAN, 30}, 14, "lost");
    add_text(&list, (vt_vec2){10, 30}, 0, "tiny");
    draw(&list, 1.0f, &picture);
    assert_near(ink(), 0.0, 0.0);
}

TEST(a_frame_that_is_too_large_is_refused_and_the_next_one_works)
{
    vt_error error;
    renderer *painter = canvas_begin(1.0f);
    assert_false(renderer_begin_offscreen(painter, 1000000, 10, 1.0f, &error));
    assert_contains(error.message, "1000000 by 10");
    renderer_draw_list(painter, &(draw_list){0});
    assert_false(renderer_read_pixels(painter, (unsigned char *)picture.pixels, NULL));
    draw(&(draw_list){0}, 1.0f, &picture);
    assert_near(ink(), 0.0, 0.0);
}

TEST(quality_is_read_by_name_and_chosen_by_device)
{
    vt_error error;
    render_quality quality = RENDER_QUALITY_AUTO;
    assert_true(render_quality_parse("Medium", &quality, &error));
    assert_string_equal(render_quality_name(quality), "medium");
    assert_false(render_quality_parse("hihg", &quality, &error));
    assert_contains(error.message, "did you mean 'high'");
    assert_int_equal(render_quality_for_device("llvmpipe (LLVM 15.0.6)"), RENDER_QUALITY_LOW);
    assert_int_equal(render_quality_for_device("AMD Radeon RX 6600"), RENDER_QUALITY_HIGH);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_covers_exactly_its_pixels_at_any_density),
        cmocka_unit_test(discs_rings_lines_and_triangles_have_their_true_areas),
        cmocka_unit_test(a_large_translucent_box_has_no_seam_round_its_middle),
        cmocka_unit_test(later_commands_blend_over_earlier_ones_within_the_clip),
        cmocka_unit_test(text_on_a_dense_display_is_as_sharp_as_large_text),
        cmocka_unit_test(text_survives_a_second_renderer_in_the_context),
        cmocka_unit_test(text_ends_where_it_was_measured_to),
        cmocka_unit_test(bytes_that_are_not_utf8_count_as_one_character_each),
        cmocka_unit_test(text_survives_the_atlas_filling_up_in_the_same_frame),
        cmocka_unit_test(shapes_with_no_size_or_no_place_draw_nothing),
        cmocka_unit_test(a_frame_that_is_too_large_is_refused_and_the_next_one_works),
        cmocka_unit_test(quality_is_read_by_name_and_chosen_by_device),
    };
    return cmocka_run_group_tests(tests, canvas_set_up, canvas_tear_down);
}
