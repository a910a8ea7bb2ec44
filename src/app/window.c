#include "app/window.h"

#include "text/text.h"

enum {
    USUAL_REFRESH_RATE = 60
};

static bool find_display(vt_error *error)
{
    /* With no runtime folder libwayland prints an error before it fails, unless its socket has a
     * full path. */
    if (!SDL_getenv("XDG_RUNTIME_DIR"))
        SDL_setenv("WAYLAND_DISPLAY", "/nonexistent", 0);
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER"); /* a list: SDL tries no others */
    if (chosen && chosen[0])
        return started || vt_fail(error, "no display: SDL_VIDEODRIVER is '%.*s': %s",
                                  VT_SPAN_ARG(vt_span_of(chosen)), SDL_GetError());
    /* With no display SDL silently falls back to a driver that shows nothing. */
    static const char *const invisible[] = {"offscreen", "dummy", "evdev", NULL};
    if (started && vt_span_choice(vt_span_of(SDL_GetCurrentVideoDriver()), invisible) < 0)
        return true;
    return vt_fail(error, "no display: a window needs a desktop session (DISPLAY or "
                          "WAYLAND_DISPLAY); 'vantage run SCRIPT' plays without one");
}

/* The usual size, or two thirds of a large screen, and never more than the screen has room for. */
static size_option suitable_size(void)
{
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return (size_option){USUAL_WIDTH, USUAL_HEIGHT};
    int height = SDL_max(USUAL_HEIGHT, room.h * 2 / 3);
    return (size_option){SDL_min(height * USUAL_WIDTH / USUAL_HEIGHT, room.w),
                         SDL_min(height, room.h)};
}

bool window_open(window *self, size_option size, bool full_screen, vt_error *error)
{
    *self = (window){0};
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    if (!find_display(error))
        return false;
    if (size.width == 0)
        size = suitable_size();
    Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (full_screen)
        flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    if (!render_context_open(&self->context, "Vantage", size.width, size.height, flags, error))
        return false;
    if (SDL_GL_SetSwapInterval(-1) != 0) /* a late frame tears rather than waits, where it can */
        SDL_GL_SetSwapInterval(1);
    SDL_StopTextInput();
    return true;
}

void window_close(window *self)
{
    render_context_close(&self->context);
    SDL_Quit();
}

window_size window_measure(const window *self)
{
    window_size size = {0};
    SDL_GetWindowSize(self->context.window, &size.width, &size.height);
    SDL_GL_GetDrawableSize(self->context.window, &size.pixel_width, &size.pixel_height);
    size.scale = size.width > 0 ? (float)size.pixel_width / (float)size.width : 1.0f;
    return size;
}

bool window_is_visible(const window *self)
{
    return !(SDL_GetWindowFlags(self->context.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

double window_frame_period(const window *self)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(self->context.window), &mode);
    return 1.0 / SDL_max(mode.refresh_rate, USUAL_REFRESH_RATE);
}

void window_toggle_full_screen(window *self)
{
    bool is_full = SDL_GetWindowFlags(self->context.window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(self->context.window, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_capture_mouse(window *self, bool capture)
{
    if (capture != self->mouse_captured && SDL_SetRelativeMouseMode(capture) == 0)
        self->mouse_captured = capture;
}

void window_accept_text(window *self, uint64_t field, SDL_Rect area)
{
    bool is_new_field = field != self->text_field;
    if (is_new_field)
        SDL_StopTextInput(); /* drops what was being composed for the old one */
    if (field && (is_new_field || !SDL_RectEquals(&area, &self->text_area)))
        SDL_SetTextInputRect(&area);
    if (field && is_new_field)
        SDL_StartTextInput();
    self->text_field = field;
    self->text_area = area;
}
