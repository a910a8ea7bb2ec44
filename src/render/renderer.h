/* Draws games and draw lists with the current OpenGL context, in a window or off screen.
 *
 *     renderer_begin(painter, drawable_width, drawable_height, scale);
 *     renderer_draw_game(painter, game);
 *     renderer_draw_list(painter, list);
 *
 * A picture depends only on the game's state, never on the frames drawn before it. Rectangles are
 * in window pixels, Y down, like the pointer. */
#ifndef VANTAGE_RENDER_RENDERER_H
#define VANTAGE_RENDER_RENDERER_H

#include <vantage/view.h>

struct draw_list;
struct game;
struct player_view;

typedef enum render_quality {
    RENDER_QUALITY_AUTO, /* low on a software renderer, else high */
    RENDER_QUALITY_LOW,
    RENDER_QUALITY_MEDIUM,
    RENDER_QUALITY_HIGH
} render_quality;

/* The cost of the frame since renderer_begin. */
typedef struct render_stats {
    int draw_calls;
    size_t triangles;
} render_stats;

typedef struct renderer renderer;

/* Reads "auto", "low", "medium" or "high". */
bool render_quality_parse(const char *text, render_quality *quality, vt_error *error);
const char *render_quality_name(render_quality quality);

/* What RENDER_QUALITY_AUTO means on the device that GL_RENDERER names. */
render_quality render_quality_for_device(const char *device_name);

/* Needs a current context from render/context.h, which must outlive the renderer. */
renderer *renderer_create(render_quality quality, vt_error *error);
void renderer_destroy(renderer *self);

/* The quality in use; never RENDER_QUALITY_AUTO. */
render_quality renderer_quality(const renderer *self);

/* Whether the processor does the drawing, with no GPU. */
bool renderer_is_software(const renderer *self);

/* Starts a frame for the window. The size is the drawable's, and `scale` is drawable pixels per
 * window pixel. False if a frame of that size cannot be made; drawing then does nothing. */
bool renderer_begin(renderer *self, int width, int height, float scale, vt_error *error);

/* The same, for a picture of any size that is never shown. */
bool renderer_begin_offscreen(renderer *self, int width, int height, float scale, vt_error *error);

/* Moves this frame's views to the left, unchanged. The caller must cover the strip that is left. */
void renderer_slide(renderer *self, float distance);

/* Draws this frame's views at a share of their width and height, above 0 and up to 1, and enlarges
 * them. Each keeps at least 180 rows. Nothing in them moves, and draw lists stay sharp. */
void renderer_set_resolution(renderer *self, float share);

/* Every player's view, each in that player's own viewport. */
void renderer_draw_game(renderer *self, const struct game *sim);

/* One player's view in any rectangle, such as one side of a comparison. Players count from 0. */
void renderer_draw_player(renderer *self, const struct game *sim, int player, vt_viewport area);

/* Any view of a world, with no game: see "render/player_view.h". */
void renderer_draw_view(renderer *self, const struct player_view *seen, vt_viewport area);

void renderer_draw_list(renderer *self, const struct draw_list *list);

/* Waits until the device has drawn the frame so far. */
void renderer_finish(const renderer *self);

/* Copies the frame so far into `rgb`: width * height * 3 bytes, top row first. In a window, call it
 * before the swap. */
bool renderer_read_pixels(renderer *self, unsigned char *rgb, vt_error *error);

render_stats renderer_stats(const renderer *self);

#endif
