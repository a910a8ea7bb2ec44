/* A rail carries the eye along a smooth curve through points: at an even speed, pausing at stops,
 * or keeping to the point nearest a subject.
 *
 *     vt_status start_tour(vt_rail *rail, const vt_settings *settings, vt_error *error)
 *     {
 *         return vt_rail_load(rail, settings, "tour", error); // [rail.tour] and its stops
 *     }
 *
 *     vt_view each_frame(vt_rail *rail, float dt)
 *     {
 *         vt_rail_input input = vt_rail_input_defaults();
 *         vt_rail_update(rail, &input, dt);
 *         return vt_rail_view(rail);
 *     }
 *
 * A NULL rail gives VT_INVALID_ARGUMENT, or a default value from the functions that only read. */
#ifndef VANTAGE_RAIL_H
#define VANTAGE_RAIL_H

#include <vantage/settings.h>
#include <vantage/view.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_RAIL_POINTS = 64,
    VT_MAX_RAIL_STOPS = 32,
    VT_CAPTION_SIZE = 320 /* bytes in a stop's caption, with its terminator */
};

typedef enum vt_rail_travel {
    VT_RAIL_BY_TIME,
    VT_RAIL_BY_NEAREST /* keeps to the point nearest the subject, and never pauses */
} vt_rail_travel;

typedef enum vt_rail_look {
    VT_RAIL_LOOK_AUTO,  /* the look points if any; else the subject, or ahead if it runs by time */
    VT_RAIL_LOOK_AHEAD, /* along the rail */
    VT_RAIL_LOOK_SUBJECT
} vt_rail_look;

typedef struct vt_rail_points {
    int count;
    vt_vec3 items[VT_MAX_RAIL_POINTS]; /* cm */
} vt_rail_points;

typedef struct vt_rail_lenses {
    int count;
    vt_vec2 items[VT_MAX_RAIL_POINTS]; /* degrees: x is the vertical field of view, y the roll */
} vt_rail_lenses;

/* A section [rail.NAME]. */
typedef struct vt_rail_settings {
    vt_rail_points points; /* at least 1 cm from their neighbours; a single one is a fixed camera */
    bool closed;           /* the last point joins the first, and travel goes round for ever */

    vt_rail_travel travel;
    float speed;        /* cm/s by time; by nearest, on its way round to another stretch */
    float duration;     /* s for the whole rail in place of `speed`, pauses aside; or VT_AUTO */
    float ease_time;    /* s taken to reach that speed from a stop or an end, and to lose it */
    float lead;         /* cm along the rail from the nearest point; negative trails it */
    float follow_speed; /* 1/s at which the eye closes on that place; 0 is at once */

    vt_rail_look look;
    vt_rail_points look_points; /* none, one for the whole rail, or one for each point */
    float pivot_height;         /* cm above the subject's feet that the rail looks at */
    float fov;                  /* vertical, degrees */
    vt_rail_lenses lenses;      /* in place of `fov`: none, one, or one for each point */
    /* cm that the picture spans from top to bottom at what it faces. Above 0 the lens widens and
     * narrows to keep that so, which is a dolly zoom. */
    float frame_height;
} vt_rail_settings;

/* A section [rail.NAME.stop.STOP]. */
typedef struct vt_rail_stop {
    int point;  /* which of the rail's points, counted from 1 */
    float wait; /* s spent there */
    char title[VT_NAME_SIZE];
    char caption[VT_CAPTION_SIZE];
} vt_rail_stop;

typedef struct vt_rail_input {
    vt_subject subject; /* matters only by nearest, or while looking at it */
} vt_rail_input;

typedef struct vt_rail_report {
    float distance, length; /* cm along the rail, and in all */
    float time, total_time; /* s into the journey or lap, and in all; 0 by nearest */
    int point;              /* the last one reached, counted from 0 */
    int stop;               /* the last one reached, counted from 0 along the rail; -1 before any */
    int stop_count;
    bool waiting;      /* it is pausing at that stop */
    bool finished;     /* an open rail has been travelled to its end; a fixed camera never is */
    const char *title; /* that stop's, or empty. Both last until the rail is next configured */
    const char *caption;
    vt_vec3 look_at; /* cm */
} vt_rail_report;

typedef struct vt_rail vt_rail;

VT_API extern const vt_table vt_rail_table;
VT_API extern const vt_table vt_rail_stop_table;
VT_API vt_rail_settings vt_rail_settings_defaults(void);
VT_API vt_rail_stop vt_rail_stop_defaults(void);
VT_API vt_rail_input vt_rail_input_defaults(void);

/* Whether vt_rail_configure would take these, and if not, why. */
VT_API vt_status vt_rail_validate(const vt_rail_settings *settings, const vt_rail_stop *stops,
                                  size_t stop_count, vt_error *error);

/* With the default settings, at its start. NULL when out of memory. */
VT_API vt_rail *vt_rail_create(void);

/* Makes `to` run on exactly as `from` would. */
VT_API vt_status vt_rail_copy(vt_rail *to, const vt_rail *from);

/* Accepts NULL. */
VT_API void vt_rail_destroy(vt_rail *rail);

/* Adds `offset` to every world position, as types.h describes. The settings' points stay in the
 * level's first coordinates. */
VT_API vt_status vt_rail_shift_origin(vt_rail *rail, vt_vec3 offset);

/* Lays the rail, keeping the share of the journey that is done. The stops may come in any order, or
 * be NULL with a count of 0. VT_INVALID_SETTINGS and VT_FULL say why and change nothing. */
VT_API vt_status vt_rail_configure(vt_rail *rail, const vt_rail_settings *settings,
                                   const vt_rail_stop *stops, size_t stop_count, vt_error *error);

/* The same from [rail.NAME] and its stops. VT_NOT_FOUND if there is no such rail. */
VT_API vt_status vt_rail_load(vt_rail *rail, const vt_settings *settings, const char *name,
                              vt_error *error);

/* Moves on by `dt` seconds, by the rules in types.h. */
VT_API vt_status vt_rail_update(vt_rail *rail, const vt_rail_input *input, float dt);

/* Goes at once to the start, which on a closed rail with stops is the first of them, or by nearest
 * to the subject's place. It fails as an update does. */
VT_API vt_status vt_rail_restart(vt_rail *rail, const vt_rail_input *input);

/* Goes at once to the start of a stop's pause, counted from 0. VT_NOT_FOUND if there is no such
 * stop; VT_REFUSED by nearest. */
VT_API vt_status vt_rail_skip_to(vt_rail *rail, int stop);

VT_API vt_view vt_rail_view(const vt_rail *rail);
VT_API vt_rail_report vt_rail_get_report(const vt_rail *rail);

/* The place this many cm along the rail, for drawing it. A closed rail wraps and an open one ends.
 * A distance that is not finite gives the start. */
VT_API vt_vec3 vt_rail_position_at(const vt_rail *rail, float distance);

/* The view from one of the points, counted from 0, with the subject where it was last. The default
 * view if there is no such point. */
VT_API vt_view vt_rail_view_from(const vt_rail *rail, int point);

VT_END_DECLS
#endif
