/* The panel's Scene tab: a free camera, and rails, sequences and regions edited where they are. It
 * changes settings as the other tabs do, so undo, saving and the checker need nothing from it. */
#ifndef VANTAGE_UI_SCENE_SCENE_EDITOR_H
#define VANTAGE_UI_SCENE_SCENE_EDITOR_H

#include "ui/hud/view.h"
#include "ui/panel/editor.h"

/* Zeroed, it has yet to take the player's view. */
typedef struct free_camera {
    bool placed;
    vt_view view;
    vt_vec2 pointer; /* as of the last pass */
    bool sliding;    /* the right or the middle button is dragging it */
} free_camera;

/* What the user is doing to the free camera in one pass. */
typedef struct flight_input {
    const devices *held;
    float dt;
    bool pointed_at; /* the pointer is over the scene */
    bool turning;    /* and is dragging it with the left button */
    vt_ray ray;      /* under the pointer */
} flight_input;

/* Where a drag of a handle began. */
typedef struct handle_grip {
    vt_vec3 place;
    vt_vec2 pointer;
} handle_grip;

/* Zeroed, nothing is chosen. */
typedef struct scene_editor {
    free_camera camera;
    double clock; /* as of the last pass */

    /* What is chosen, by the full name of its section; or empty. */
    gui_text sequence, shot, rail, region;
    int point;          /* of that rail, from 0 */
    bool lists_cameras; /* to make a shot of */
    bool playing;       /* the inset runs along the rail */
    bool scrubbed;      /* it shows the rail at `time`, rather than the chosen point */
    float time;         /* s */
    bool over_handle;   /* the pointer was, in the last pass */
    handle_grip grip;
    vt_rail *laid; /* the rail that was last asked for; for the owner to destroy */

    ui_picture picture, inset; /* of the latest pass, in points */
} scene_editor;

/* free_camera.c */

/* Takes a view, with a perspective lens and no roll. */
void free_camera_place(free_camera *camera, const vt_view *view);
void free_camera_fly(free_camera *camera, const editor *e, const flight_input *input);
bool free_camera_uses_key(int input);

/* What is in the middle of its picture; or else a place some way ahead. */
vt_vec3 free_camera_target(const free_camera *camera, const editor *e);

/* scene_edits.c */

/* The section's struct, if it exists and is of this table; else NULL. */
const void *section_values(const editor *e, const vt_table *table, const char *section);

/* The last part of a section's name. */
const char *own_name(const char *section);

/* Sets each key of a section in which `values` differ, making the section if need be. */
void commit_section(editor *e, const vt_table *table, const char *section, const void *values);

/* Lays a section's rail, at its start and running by time. NULL if it cannot be laid. The rail
 * lasts until the next call. */
vt_rail *scene_lay_rail(scene_editor *self, const editor *e, const char *section);

/* The same for the chosen rail, but `time` s along. */
vt_rail *scene_scrub_rail(scene_editor *self, const editor *e);

void scene_choose_point(scene_editor *self, const char *rail, int point);

/* Each of these takes the free camera's place, aim, lens and roll. A point is added after the
 * chosen one. A shot is of a new rail, in the chosen sequence or else a new one. */
void scene_add_rail(scene_editor *self, editor *e);
void scene_add_point(scene_editor *self, editor *e);
void scene_set_point(scene_editor *self, editor *e);
void scene_add_shot_from_view(scene_editor *self, editor *e);

void scene_remove_point(scene_editor *self, editor *e);
void scene_add_sequence(scene_editor *self, editor *e);
void scene_add_shot(scene_editor *self, editor *e, const char *camera);

/* Swaps a shot of the chosen sequence with the one before it. */
void scene_move_shot_up(const scene_editor *self, editor *e, size_t index);

/* Makes a region where the free camera looks, with a zone that raises the chosen sequence. */
void scene_add_zone(scene_editor *self, editor *e);

/* scene_overlay.c */

/* The first zone that covers a region's section, and its own section's name; or NULL. */
const vt_zone_settings *zone_over(const editor *e, const char *region, const char **section);

/* Flies the free camera, and draws what can be picked and dragged over its picture in `area`. */
void scene_overlay(scene_editor *self, editor *e, ui_rect area, const devices *held);

/* scene_page.c */

void scene_page(scene_editor *self, editor *e, ui_rect *column);

#endif
