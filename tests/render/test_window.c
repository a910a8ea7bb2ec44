/* A window's picture is drawn upside down and copied over, unlike one off screen. */
#include "canvas.h"

#include "game/playing.h"
#include "render/context.h"
#include "ui/draw_list.h"

static render_context context;
static canvas off_screen, on_screen;

static bool open_hidden_window(void)
{
    return render_context_open(&context, "", CANVAS_WIDTH, CANVAS_HEIGHT, SDL_WINDOW_HIDDEN, NULL);
}

static int open_window(void **state)
{
    (void)state;
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    bool opened = open_hidden_window();
    SDL_SetHint(SDL_HINT_VIDEODRIVER, NULL);
    return opened || open_hidden_window() ? 0 : -1;
}

static int close_window(void **state)
{
    (void)state;
    render_context_close(&context);
    SDL_Quit();
    return 0;
}

static void draw_both_ways(render_quality quality, vt_viewport area, float slide, float resolution)
{
    playing *at = start("demo", "mode chase");
    renderer *painter = renderer_create(quality, NULL);
    assert_true(renderer_begin_offscreen(painter, CANVAS_WIDTH, CANVAS_HEIGHT, 1, NULL));
    renderer_draw_player(painter, at->game, 0, area);
    assert_true(renderer_read_pixels(painter, (unsigned char *)off_screen.pixels, NULL));

    assert_true(renderer_begin(painter, CANVAS_WIDTH, CANVAS_HEIGHT, 1, NULL));
    renderer_slide(painter, slide);
    renderer_set_resolution(painter, resolution);
    renderer_draw_player(painter, at->game, 0, area);
    assert_true(renderer_read_pixels(painter, (unsigned char *)on_screen.pixels, NULL));
    renderer_destroy(painter);
    finish(at);
}

/* Samples lie differently in a pixel that is upside down, so edges may differ a little. */
static void assert_alike_after_sliding(int slide)
{
    int changes = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = slide; x < CANVAS_WIDTH; x++)
            changes += color_gap(off_screen.pixels[y][x], on_screen.pixels[y][x - slide]) > 32;
    assert_in_range(changes, 0, CANVAS_WIDTH * CANVAS_HEIGHT / 200);
}

TEST(a_window_shows_what_an_off_screen_picture_does)
{
    draw_both_ways(RENDER_QUALITY_LOW, WHOLE_CANVAS, 0, 1);
    assert_alike_after_sliding(0);
    draw_both_ways(RENDER_QUALITY_MEDIUM, WHOLE_CANVAS, 0, 1);
    assert_alike_after_sliding(0);
}

TEST(a_view_in_part_of_a_window_keeps_its_place)
{
    draw_both_ways(RENDER_QUALITY_LOW, (vt_viewport){200, 20, 240, 135}, 0, 1);
    assert_alike_after_sliding(0);
}

TEST(a_slide_moves_the_picture_and_does_not_squeeze_it)
{
    draw_both_ways(RENDER_QUALITY_LOW, WHOLE_CANVAS, 90, 1);
    assert_alike_after_sliding(90);
}

static int count_misfits(int right, int down)
{
    int sum = 0;
    for (int y = 2; y < CANVAS_HEIGHT - 2; y++)
        for (int x = 42; x < CANVAS_WIDTH - 2; x++)
            sum += color_gap(off_screen.pixels[y][x], on_screen.pixels[y + down][x - 40 + right]);
    return sum;
}

TEST(a_view_at_a_lower_resolution_is_softer_and_in_the_same_place)
{
    for (render_quality quality = RENDER_QUALITY_LOW; quality <= RENDER_QUALITY_MEDIUM; quality++) {
        vt_viewport area = {100, 10, 361, 255};
        draw_both_ways(quality, area, 40, 1);
        int sharp = count_misfits(0, 0);
        draw_both_ways(quality, area, 40, 0.75f);
        int soft = count_misfits(0, 0);
        assert_in_range(soft, sharp + 1, 4 * (int)(area.width * area.height));
        for (int step = -1; step <= 1; step += 2) {
            assert_true(soft < count_misfits(step, 0));
            assert_true(soft < count_misfits(0, step));
        }
    }
}

/* A see-through card that hangs over the frame's edge, with a clip that outlasts it and text that
 * runs off it, between two shapes that overlap it. */
static size_t draw_card(renderer *painter, const char *words, float scale, canvas *picture)
{
    const ui_color red = {250, 20, 20, 255};
    const ui_color white = {255, 255, 255, 200};
    draw_list list = {0};
    draw_list_add(&list, (draw_command){DRAW_LINE, red, .line = {{0, 0}, {200, 150}, 9}});
    draw_list_add(
        &list, (draw_command){DRAW_RECT, {20, 90, 200, 150}, .rect = {{-10, 30.5f, 130, 90}, 8}});
    draw_list_add_text(&list, (vt_vec2){60, 36}, (ui_font){20}, white, vt_span_of(words));
    draw_list_add(&list, (draw_command){DRAW_CLIP, .clip = {10, 70, 200, 30}});
    draw_list_add_text(&list, (vt_vec2){2, 106}, (ui_font){20}, white, vt_span_of(words));
    draw_list_add(&list, (draw_command){DRAW_LINE, red, .line = {{250, 20}, {20, 140}, 5}});
    assert_true(renderer_begin(painter, CANVAS_WIDTH, CANVAS_HEIGHT, scale, NULL));
    renderer_draw_list(painter, &list);
    assert_true(renderer_read_pixels(painter, (unsigned char *)picture->pixels, NULL));
    draw_list_free(&list);
    return renderer_stats(painter).triangles;
}

TEST(a_card_that_is_kept_looks_the_same_and_changes_at_once)
{
    static const struct {
        const char *words;
        float scale;
    } steps[] = {{"\u00C5ngstr\u00F6m, jig", 1}, {"Another text", 1}, {"Another text", 1.5f}};
    renderer *painter = renderer_create(RENDER_QUALITY_AUTO, NULL);
    bool software = renderer_quality(painter) == RENDER_QUALITY_LOW;
    for (size_t i = 0; i < VT_COUNT_OF(steps); i++) {
        renderer *fresh = renderer_create(RENDER_QUALITY_LOW, NULL);
        size_t in_full = draw_card(fresh, steps[i].words, steps[i].scale, &off_screen);
        renderer_destroy(fresh);
        size_t triangles = 0;
        for (int frame = 0; frame < 15; frame++) {
            triangles = draw_card(painter, steps[i].words, steps[i].scale, &on_screen);
            for (int y = 0; y < CANVAS_HEIGHT; y++)
                for (int x = 0; x < CANVAS_WIDTH; x++)
                    assert_true(color_gap(off_screen.pixels[y][x], on_screen.pixels[y][x]) <= 3);
        }
        assert_int_equal(triangles < in_full, software);
    }
    renderer_destroy(painter);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_shows_what_an_off_screen_picture_does),
        cmocka_unit_test(a_view_in_part_of_a_window_keeps_its_place),
        cmocka_unit_test(a_slide_moves_the_picture_and_does_not_squeeze_it),
        cmocka_unit_test(a_view_at_a_lower_resolution_is_softer_and_in_the_same_place),
        cmocka_unit_test(a_card_that_is_kept_looks_the_same_and_changes_at_once),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
