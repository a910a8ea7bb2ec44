/* A window with the OpenGL context that the renderer needs, made current on this thread. */
#ifndef VANTAGE_RENDER_CONTEXT_H
#define VANTAGE_RENDER_CONTEXT_H

#include <vantage/error.h>

#include <SDL.h>
#include <stdbool.h>

typedef struct render_context {
    SDL_Window *window;
    SDL_GLContext gl;
} render_context;

/* Starts SDL's video and opens a window; `flags` are added to SDL_WINDOW_OPENGL. */
bool render_context_open(render_context *context, const char *title, int width, int height,
                         Uint32 flags, vt_error *error);

/* Shows nothing and needs no display: draw with renderer_begin_offscreen. */
bool render_context_open_headless(render_context *context, vt_error *error);

/* Safe on a zeroed context and on one that failed to open. */
void render_context_close(render_context *context);

#endif
