/* A sequence is a cutscene: a list of shots, each a camera with a hold and a blend. The pipeline
 * plays it when a requester, a zone or a rule asks for it by name, as for a camera.
 *
 *     [sequence.intro.shot.wide]
 *     camera = flyby
 *
 *     [sequence.intro.shot.close]
 *     camera = aim
 *     hold = 2
 *     blend_time = 1
 *
 * One sequence plays at a time, over every other camera. It only watches: the player's input and
 * steering stay with their own camera, which gets the view back at the end. */
#ifndef VANTAGE_SEQUENCE_H
#define VANTAGE_SEQUENCE_H

#include <vantage/director.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_SHOTS = 32 /* in one sequence */
};

/* A section [sequence.NAME]. */
typedef struct vt_sequence_settings {
    bool loop;
    bool skippable;  /* by vt_pipeline_skip */
    bool once;       /* zones and rules raise it only the first time, unless it loops */
    float blend_out; /* s taken to hand the view back, or VT_AUTO for the director's */
} vt_sequence_settings;

/* A section [sequence.NAME.shot.SHOT]. */
typedef struct vt_shot_settings {
    char camera[VT_NAME_SIZE]; /* a rail or a camera; failing those, a rig */
    /* s from the start of its blend to the next shot. VT_AUTO is until its rail ends, or 3 s for a
     * camera that has no end. */
    float hold;
    float blend_time; /* s from the picture before; 0 cuts, and VT_AUTO is the director's */
    vt_blend_curve blend_curve;
    int order; /* the lowest plays first, and among equals the one that was made first */
} vt_shot_settings;

/* Both yield their sections to a table of yours. */
VT_API extern const vt_table vt_sequence_table;
VT_API extern const vt_table vt_shot_table;

/* The section [sequence.NAME]; NULL if there is none. It lasts as a vt_section does. */
VT_API const vt_sequence_settings *vt_sequence_find(const vt_settings *settings, const char *name);

/* Writes the sections of its shots in the order that they play, and returns how many. */
VT_API size_t vt_sequence_shots(const vt_settings *settings, const char *name,
                                vt_section shots[VT_MAX_SHOTS]);

VT_END_DECLS
#endif
