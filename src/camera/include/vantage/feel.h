/* Feel figures: numbers for how a camera moves, and for its faults. A meter takes one sample a
 * frame and may be read at any time. Its memory is fixed, and only creating it allocates.
 *
 *     void measure_frame(vt_feel *meter, const vt_pipeline *pipeline)
 *     {
 *         vt_feel_sample sample;
 *         vt_feel_sample_init(&sample, sizeof sample);
 *         vt_feel_sample_pipeline(&sample, pipeline);
 *         vt_feel_add(meter, &sample, NULL);
 *     }
 *
 *     bool has_popped(const vt_feel *meter)
 *     {
 *         vt_feel_reading pops = {sizeof pops};
 *         return vt_feel_read(meter, VT_FEEL_POPS, &pops) == VT_OK && pops.count > 0;
 *     }
 *
 * Samples and figures are in the library's own axes and unit (types.h), whatever the pipeline's, so
 * that a limit means the same in every program. For a camera of your own, fill the sample yourself.
 * Each struct starts with its size; set that before the call where there is no init function. */
#ifndef VANTAGE_FEEL_H
#define VANTAGE_FEEL_H

#include <vantage/pipeline.h>

VT_BEGIN_DECLS

typedef enum vt_feel_figure {
    /* Jumps a minute that collision causes: the eye, seen from its anchor, outruns the free view's
     * by 12 m/s, or the view turns away from the free view at 180 degrees a second. In a blend,
     * only a change of that size from one step to the next counts. */
    VT_FEEL_POPS,

    /* Percent of the time. */
    VT_FEEL_INSIDE,     /* the eye is within 5 cm of a solid, or has just passed through one */
    VT_FEEL_HIDDEN,     /* a solid that is not seen through stands before the subject */
    VT_FEEL_CROWDED,    /* the subject is within 80 cm, or the picture is under 80 cm high there */
    VT_FEEL_OFF_SCREEN, /* the subject is out of the picture */
    VT_FEEL_OFF_SPOT,   /* it is over 2 percent of the screen from its spot */

    /* The worst of all stops. A stop is when the player lets go and the subject rests. */
    VT_FEEL_SETTLE_TIME, /* s until the eye stays within 1 cm of where it comes to rest */
    VT_FEEL_OVERSHOOT,   /* cm by which it passes that place */

    /* Over steps of at least 1/30 s. */
    VT_FEEL_PEAK_TURN_RATE,    /* degrees a second, yaw and pitch together */
    VT_FEEL_PEAK_ACCELERATION, /* cm/s^2, of the eye */
    VT_FEEL_RMS_ACCELERATION,
    VT_FEEL_PEAK_JERK, /* cm/s^3 */
    VT_FEEL_RMS_JERK,

    /* Times a minute that the camera or rig goes back to one that it left under 0.5 s before, or
     * is cut to and away from within 0.09 s. */
    VT_FEEL_FLICKER,

    VT_FEEL_FIGURE_COUNT
} vt_feel_figure;

typedef struct vt_feel vt_feel;

/* The camera at the end of one frame. */
typedef struct vt_feel_sample {
    size_t size;
    double time; /* s from any start */
    vt_view view;
    vt_viewport viewport;
    bool cut;      /* the view jumped on purpose since the last sample, which is not motion */
    bool blending; /* between two cameras: only pops, inside and crowded count */
    bool left_out; /* nothing counts, as for a camera that is not being judged */
    bool driven;   /* the player asks the camera or its subject to move */

    bool has_subject, has_spot;
    vt_vec3 subject;
    vt_vec2 spot; /* percent: where the subject belongs in the picture */

    bool has_free_view; /* without it there are no pops to count */
    vt_view free_view;  /* the view as it would be with no collision */
    vt_vec3 anchor;     /* the point towards which collision pulls the eye */

    /* For inside and hidden, which take up to three sweeps a sample; or NULL. */
    const vt_scene *scene;
    vt_id subject_id;                    /* the sweeps ignore it */
    const vt_occluding_solid *occluders; /* faded or not drawn, so they hide nothing */
    size_t occluder_count;

    uint64_t choice; /* for flicker: any number that stands for the camera and rig in use; or 0 */
} vt_feel_sample;

/* What one sample showed, for plots and for finding where a fault happens. */
typedef struct vt_feel_moment {
    size_t size;
    unsigned faults; /* 1 << figure for each that holds now: up to VT_FEEL_OFF_SPOT, and flicker */
    bool has_motion; /* the sample ends a step; the rest are NaN otherwise, and just after a cut */
    float speed, acceleration, turn_rate;
    float spot_distance; /* percent of the screen */
} vt_feel_moment;

typedef struct vt_feel_reading {
    size_t size;
    double value; /* NaN if the samples gave nothing to measure */
    size_t count; /* of pops, of flickers, of spells of a fault, of stops, or of steps */
    /* The worst of those, and the time at which it began: the most cm that a pop gained in a step
     * (0 if all were turns), the seconds of the longest spell, 0.5 s less the quickest flicker's
     * time, and otherwise the largest value. */
    double worst, worst_time;
} vt_feel_reading;

/* The allocator may be NULL. Returns NULL when out of memory. */
VT_API vt_feel *vt_feel_create(const vt_allocator *allocator);

/* Accepts NULL. */
VT_API void vt_feel_destroy(vt_feel *meter);

/* Forgets every sample. */
VT_API void vt_feel_reset(vt_feel *meter);

/* The default view and viewport, and nothing else. Pass `sizeof sample` as the size. */
VT_API void vt_feel_sample_init(vt_feel_sample *sample, size_t size);

/* Fills the sample from the pipeline's latest frame. It points into the pipeline, so add it before
 * the next change. The pipeline cannot see a player pushing against a wall: set `driven` for that.
 */
VT_API vt_status vt_feel_sample_pipeline(vt_feel_sample *sample, const vt_pipeline *pipeline);

/* `moment` may be NULL. A sample at the last one's time is passed over. An earlier one, or one with
 * a number that is not finite, gives VT_INVALID_ARGUMENT and changes nothing. */
VT_API vt_status vt_feel_add(vt_feel *meter, const vt_feel_sample *sample, vt_feel_moment *moment);

/* The figure over all samples so far. A stop that is in progress counts as if it ended now. */
VT_API vt_status vt_feel_read(const vt_feel *meter, vt_feel_figure figure,
                              vt_feel_reading *reading);

/* The figure's name in limits and JSON, such as "peak_jerk"; "unknown" for any other number. */
VT_API const char *vt_feel_figure_name(vt_feel_figure figure);

VT_END_DECLS
#endif
