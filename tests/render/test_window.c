/* A window's picture is drawn upside down and copied over, unlike one off screen. */
#include "canvas.h"

#include "game/playing.h"
#include "render/context.h"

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

static void draw_both_ways(render_quality quality, vt_viewport area, float slide)
{
    playing *at = start("demo", "mode chase");
    renderer *painter = renderer_create(quality, NULL);
    assert_true(renderer_begin_offscreen(painter, CANVAS_WIDTH, CANVAS_HEIGHT, 1, NULL));
    renderer_draw_player(painter, at->game, 0, area);
    assert_true(renderer_read_pixels(painter, (unsigned char *)off_screen.pixels, NULL));

    assert_true(renderer_begin(painter, CANVAS_WIDTH, CANVAS_HEIGHT, 1, NULL));
    renderer_slide(painter, slide);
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
    draw_both_ways(RENDER_QUALITY_LOW, WHOLE_CANVAS, 0);
    assert_alike_after_sliding(0);
    draw_both_ways(RENDER_QUALITY_MEDIUM, WHOLE_CANVAS, 0);
    assert_alike_after_sliding(0);
}

TEST(a_view_in_part_of_a_window_keeps_its_place)
{
    draw_both_ways(RENDER_QUALITY_LOW, (vt_viewport){200, 20, 240, 135}, 0);
    assert_alike_after_sliding(0);
}

TEST(a_slide_moves_the_picture_and_does_not_squeeze_it)
{
    draw_both_ways(RENDER_QUALITY_LOW, WHOLE_CANVAS, 90);
    assert_alike_after_sliding(90);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_shows_what_an_off_screen_picture_does),
        cmocka_unit_test(a_view_in_part_of_a_window_keeps_its_place),
        cmocka_unit_test(a_slide_moves_the_picture_and_does_not_squeeze_it),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
