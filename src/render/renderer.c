#include "render/renderer.h"

#include "render/overlay.h"
#include "render/scene.h"

#include <stdlib.h>

struct renderer {
    quality_profile profile;
    render_stats stats;

    overlay *overlay;
    scene_pass *scene;
    gpu_target window, offscreen;
    const gpu_target *frame; /* one of those two; NULL when the frame could not be made */
    float scale;
    float resolution;
    int slide;  /* pixels */
    bool blank; /* nothing has been drawn in the frame yet */
};

renderer *renderer_create(render_quality quality, vt_error *error)
{
    renderer *self = calloc(1, sizeof *self);
    if (!self) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    self->profile = quality_profile_for(quality);
    self->overlay = overlay_create(&self->stats, error);
    if (self->overlay)
        self->scene = scene_pass_create(self->profile, &self->stats, error);
    if (self->scene)
        return self;
    renderer_destroy(self);
    return NULL;
}

void renderer_destroy(renderer *self)
{
    if (!self)
        return;
    gpu_target_free(&self->offscreen);
    scene_pass_destroy(self->scene);
    overlay_destroy(self->overlay);

    free(self);
}

render_quality renderer_quality(const renderer *self)
{
    return self->profile.level;
}

bool renderer_is_software(const renderer *self)
{
    return self->profile.software;
}

static bool start_frame(renderer *self, const gpu_target *frame, float scale, vt_error *error)
{
    if (frame->width < 1 || frame->height < 1 || !(scale > 0.0f))
        return vt_fail(error, "cannot draw a frame with no size");
    if (!scene_pass_start_frame(self->scene, frame->width, frame->height, error))
        return false;
    self->frame = frame;
    self->scale = scale;
    self->stats = (render_stats){0};
    self->slide = 0;
    self->resolution = 1.0f;
    self->blank = true;
    return true;
}

/* Clearing is put off, as a software renderer pays for it and one view usually covers it all. */
static void clear_if_blank(renderer *self)
{
    if (!self->blank)
        return;
    self->blank = false;
    gpu_target_use(self->frame);
    glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);
}

bool renderer_begin(renderer *self, int width, int height, float scale, vt_error *error)
{
    self->frame = NULL;
    self->window = (gpu_target){.width = width, .height = height};
    return start_frame(self, &self->window, scale, error);
}

bool renderer_begin_offscreen(renderer *self, int width, int height, float scale, vt_error *error)
{
    self->frame = NULL;
    return gpu_target_make(&self->offscreen, (gpu_target_kind){UNIT_PICTURE, GL_BGRA}, width,
                           height, error) &&
           start_frame(self, &self->offscreen, scale, error);
}

void renderer_slide(renderer *self, float distance)
{
    self->slide = (int)lroundf(distance * self->scale);
}

void renderer_set_resolution(renderer *self, float share)
{
    self->resolution = share;
}

void renderer_finish(const renderer *self)
{
    if (self->frame)
        glFinish();
}

void renderer_draw_view(renderer *self, const struct player_view *seen, vt_viewport area)
{
    if (!self->frame || !vt_view_is_valid(&seen->view))
        return;
    pixel_rect frame =
        gpu_target_pixels(self->frame, vt_view_frame(&seen->view, area), self->scale);
    if (frame.width == self->frame->width && frame.height == self->frame->height)
        self->blank = false;
    clear_if_blank(self);
    frame.x -= self->slide;
    if (frame.width > 0 && frame.height > 0)
        scene_pass_draw(self->scene, seen, self->frame, frame, self->resolution);
}

void renderer_draw_player(renderer *self, const game *sim, int player, vt_viewport area)
{
    player_report report = game_player(sim, player);
    player_view seen = {.world = game_get_report(sim).world,
                        .view = report.output->view,
                        .scenery = report.scenery,
                        .selected = report.selected,
                        .selected_count = report.selected_count,
                        .near_depth = report.output->near_depth,
                        .subject = report.followed,
                        .subject_alpha = report.output->subject_alpha};
    renderer_draw_view(self, &seen, area);
}

void renderer_draw_game(renderer *self, const game *sim)
{
    int count = game_get_report(sim).player_count;
    for (int player = 0; player < count; player++)
        renderer_draw_player(self, sim, player, game_player(sim, player).viewport);
}

void renderer_draw_list(renderer *self, const struct draw_list *list)
{
    if (!self->frame)
        return;
    clear_if_blank(self);
    overlay_draw(self->overlay, list, self->frame, self->scale,
                 self->profile.software && self->frame == &self->window);
}

bool renderer_read_pixels(renderer *self, unsigned char *rgb, vt_error *error)
{
    const gpu_target *frame = self->frame;
    if (!frame)
        return vt_fail(error, "no frame has been drawn");
    unsigned char *rgba = malloc((size_t)frame->width * (size_t)frame->height * 4);
    if (!rgba)
        return vt_fail(error, "out of memory");
    clear_if_blank(self);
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

render_stats renderer_stats(const renderer *self)
{
    return self->stats;
}
