#include "render/renderer.h"

#include "render/overlay.h"
#include "render/scene.h"

#include <stdlib.h>

struct renderer {
    quality_profile profile;
    render_stats stats;
    font *face;
    overlay *hud;
    scene_painter *scene;
    gpu_target window, offscreen;
    const gpu_target *frame; /* one of those two; NULL when the frame could not be made */
    float scale;
    int slide;  /* pixels */
    bool blank; /* nothing has been drawn in the frame yet */
};

renderer *renderer_create(render_quality quality, vt_error *error)
{
    renderer *painter = calloc(1, sizeof *painter);
    if (!painter) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    painter->profile = quality_profile_for(quality);
    painter->face = font_create(error);
    if (painter->face)
        painter->hud = overlay_create(painter->face, &painter->stats, error);
    if (painter->hud)
        painter->scene = scene_painter_create(painter->profile, &painter->stats, error);
    if (painter->scene)
        return painter;
    renderer_destroy(painter);
    return NULL;
}

void renderer_destroy(renderer *painter)
{
    if (!painter)
        return;
    gpu_target_free(&painter->offscreen);
    scene_painter_destroy(painter->scene);
    overlay_destroy(painter->hud);
    font_destroy(painter->face);
    free(painter);
}

render_quality renderer_quality(const renderer *painter)
{
    return painter->profile.level;
}

static bool start_frame(renderer *painter, const gpu_target *frame, float scale, vt_error *error)
{
    if (frame->width < 1 || frame->height < 1 || !(scale > 0.0f))
        return vt_fail(error, "cannot draw a frame with no size");
    if (!scene_painter_resize(painter->scene, frame->width, frame->height, error))
        return false;
    painter->frame = frame;
    painter->scale = scale;
    painter->stats = (render_stats){0};
    painter->slide = 0;
    painter->blank = true;
    return true;
}

/* Clearing is put off, as a software renderer pays for it and one view usually covers it all. */
static void clear_if_blank(renderer *painter)
{
    if (!painter->blank)
        return;
    painter->blank = false;
    gpu_target_use(painter->frame);
    glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);
}

bool renderer_begin(renderer *painter, int width, int height, float scale, vt_error *error)
{
    painter->frame = NULL;
    painter->window = (gpu_target){.width = width, .height = height};
    return start_frame(painter, &painter->window, scale, error);
}

bool renderer_begin_offscreen(renderer *painter, int width, int height, float scale,
                              vt_error *error)
{
    painter->frame = NULL;
    return gpu_target_make(&painter->offscreen, (gpu_target_kind){UNIT_PICTURE, GL_BGRA}, width,
                           height, error) &&
           start_frame(painter, &painter->offscreen, scale, error);
}

static int to_pixels(const renderer *painter, float length, int limit)
{
    return (int)lroundf(fminf(fmaxf(length * painter->scale, 0.0f), (float)limit));
}

/* Edges are rounded, not sizes, so that neighbouring viewports neither overlap nor leave a gap. */
static pixel_rect pixels_of(const renderer *painter, vt_viewport area)
{
    const gpu_target *frame = painter->frame;
    int left = to_pixels(painter, area.x, frame->width);
    int right = to_pixels(painter, area.x + area.width, frame->width);
    int top = to_pixels(painter, area.y, frame->height);
    int bottom = to_pixels(painter, area.y + area.height, frame->height);
    return (pixel_rect){left, frame->height - bottom, right - left, bottom - top};
}

void renderer_slide(renderer *painter, float distance)
{
    if (painter->frame)
        painter->slide = to_pixels(painter, distance, painter->frame->width);
}

void renderer_draw_sight(renderer *painter, const struct player_view *seen, vt_viewport area)
{
    if (!painter->frame || !vt_view_is_valid(&seen->view))
        return;
    pixel_rect frame = pixels_of(painter, vt_view_frame(&seen->view, area));
    if (frame.width == painter->frame->width && frame.height == painter->frame->height)
        painter->blank = false;
    clear_if_blank(painter);
    frame.x -= painter->slide;
    if (frame.width > 0 && frame.height > 0)
        scene_painter_draw(painter->scene, seen, painter->frame, frame);
}

void renderer_draw_player(renderer *painter, const game *played, int player, vt_viewport area)
{
    player_report report = game_player(played, player);
    player_view seen = {.world = game_get_report(played).world,
                        .view = report.output->view,
                        .scenery = report.scenery,
                        .selected = report.selected,
                        .selected_count = report.selected_count};
    renderer_draw_sight(painter, &seen, area);
}

void renderer_draw_game(renderer *painter, const game *played)
{
    int count = game_get_report(played).player_count;
    for (int player = 0; player < count; player++)
        renderer_draw_player(painter, played, player, game_player(played, player).viewport);
}

void renderer_draw_list(renderer *painter, const struct draw_list *list)
{
    if (!painter->frame)
        return;
    clear_if_blank(painter);
    overlay_draw(painter->hud, list, painter->frame, painter->scale);
}

bool renderer_read_pixels(renderer *painter, unsigned char *rgb, vt_error *error)
{
    const gpu_target *frame = painter->frame;
    if (!frame)
        return vt_fail(error, "no frame has been drawn");
    unsigned char *rgba = malloc((size_t)frame->width * (size_t)frame->height * 4);
    if (!rgba)
        return vt_fail(error, "out of memory");
    clear_if_blank(painter);
    gpu_target_use(frame);
    glReadPixels(0, 0, frame->width, frame->height, GL_RGBA, GL_UNSIGNED_BYTE, rgba);

    /* OpenGL gives RGBA, bottom row first. */
    size_t width = (size_t)frame->width;
    size_t height = (size_t)frame->height;
    for (size_t y = 0; y < height; y++) {
        const unsigned char *from = rgba + (height - 1 - y) * width * 4;
        for (size_t x = 0; x < width; x++, from += 4) {
            *rgb++ = from[0];
            *rgb++ = from[1];
            *rgb++ = from[2];
        }
    }

    free(rgba);
    GLenum fault = glGetError();
    return fault == GL_NO_ERROR || vt_fail(error, "OpenGL failed with error 0x%04X", fault);
}

render_stats renderer_stats(const renderer *painter)
{
    return painter->stats;
}
