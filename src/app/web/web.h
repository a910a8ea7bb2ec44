/* The game in a web page. page/game.js is the other side of the functions marked WEB_EXPORT. Those
 * that return text give the cause of a failure, or else "". It lasts until the next call. */
#ifndef VANTAGE_APP_WEB_WEB_H
#define VANTAGE_APP_WEB_WEB_H

#include "app/app.h"
#include "platform/web.h"

/* A page runs one session, which lasts until the page is closed. */
extern app web_session;
extern const app_page web_page;

/* ---- opening.c ---- */

/* Makes the folders of the user's files, and copies the built-in files to /shipped. Returns the
 * user's folder. The working folder, "files" within it, holds maps and captures. */
WEB_EXPORT const char *web_prepare_folders(void);

/* Starts the session, or changes its game, as `vantage` would with these words, one to a line. */
WEB_EXPORT const char *web_open(const char *words);

/* Opens the guided tour at a stop, or with "" at its first. */
WEB_EXPORT const char *web_start_tour(const char *stop);

/* Whether an .ini file is a map, and so no preset. */
WEB_EXPORT bool web_is_map(const char *path);

/* Checks a preset, copies it to the user's presets without replacing any, and loads it. */
WEB_EXPORT const char *web_add_preset(const char *path);

/* The name of the quality that suits a graphics device. */
WEB_EXPORT const char *web_quality_for(const char *device_name);

/* ---- link.c ---- */

/* The map, the mode and then the tuning as a preset, each starting on a line of its own. The map's
 * line is empty unless it is built in. "" when out of memory. */
WEB_EXPORT const char *web_link_contents(void);

/* ---- page.c ---- */

/* Runs and draws one frame. Returns the bits below. */
WEB_EXPORT unsigned web_frame(double seconds);

enum {
    WEB_WANTS_MOUSE = 1,
    WEB_WANTS_TEXT = 2,
    WEB_WANTS_STICKS = 4, /* a body is being steered, and nothing covers the picture */
    WEB_IS_RECORDING = 8
};

/* Whether the browser has given the mouse. False also answers a request that it has refused. */
WEB_EXPORT void web_set_mouse_captured(bool captured);

WEB_EXPORT void web_type(const char *text);

/* The controls that the page shows on a touch screen, which act as a gamepad's. */
WEB_EXPORT void web_push_stick(bool looks, float right, float forward);
WEB_EXPORT void web_press_action(bool down);

/* The middle of a widget as "X Y", by the names of ui_find; "" if it does not show. For tests. */
WEB_EXPORT const char *web_find_widget(const char *name);

#endif
