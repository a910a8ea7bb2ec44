#include "render/context.h"

#include "render/gl.h"
#include "text/diagnostic.h"

bool render_context_open(render_context *context, const char *title, int width, int height,
                         Uint32 flags, vt_error *error)
{
    *context = (render_context){0};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return vt_fail(error, "cannot start video: %s", SDL_GetError());

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, GPU_IS_ES ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        GPU_IS_ES ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* scenes are drawn elsewhere and copied in */

    context->window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                       height, flags | SDL_WINDOW_OPENGL);
    if (context->window)
        context->gl = SDL_GL_CreateContext(context->window);

    if (context->gl)
        return true;

    vt_error_set(error, "cannot start " GPU_API_NAME ": %s", SDL_GetError());
    if (context->window)
        SDL_DestroyWindow(context->window);
    context->window = NULL;
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return false;
}

/* The offscreen driver needs EGL; where there is none, a hidden window on the display serves. */
bool render_context_open_headless(render_context *context, vt_error *error)
{
    /* Otherwise SDL turns Ctrl+C into an event that a headless run never reads. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    /* Only an override beats SDL_VIDEODRIVER, which may name a driver with no OpenGL here. */
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    bool opened = render_context_open(context, "Vantage", 16, 16, SDL_WINDOW_HIDDEN, error);
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return opened || render_context_open(context, "Vantage", 16, 16, SDL_WINDOW_HIDDEN, NULL);
}

void render_context_close(render_context *context)
{
    if (!context->gl)
        return;
    SDL_GL_DeleteContext(context->gl);
    SDL_DestroyWindow(context->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    *context = (render_context){0};
}
