/* The stops of the guided tour. Each is a script in assets/tour, which gives the action and the
 * captions, and the settings that differ between its two sides. */
#ifndef VANTAGE_RUNNER_TOUR_STOPS_H
#define VANTAGE_RUNNER_TOUR_STOPS_H

#include <vantage/error.h>

#include <stdbool.h>
#include <stddef.h>

typedef enum tour_side {
    TOUR_OFF,
    TOUR_ON,
    TOUR_SIDE_COUNT
} tour_side;

enum {
    TOUR_STOP_COUNT = 9,
    TOUR_MAX_SETTINGS = 8 /* of one stop */
};

/* What is drawn over a stop's pictures, to make its effect plain. */
typedef enum tour_overlay {
    TOUR_NO_OVERLAY,
    TOUR_GUIDES,       /* what the On side is framing, as the camera stack draws it */
    TOUR_DISTANCE_PLOT /* the length of each side's arm, over time */
} tour_overlay;

typedef struct tour_setting {
    const char *key;
    const char *values[TOUR_SIDE_COUNT]; /* a key with none is only offered for tuning */
} tour_setting;

typedef struct tour_stop {
    const char *name; /* of its script, without ".vcap" */
    const char *labels[TOUR_SIDE_COUNT];
    const char *hint; /* what to try, for a visitor who takes the controls */
    tour_setting settings[TOUR_MAX_SETTINGS]; /* up to the first with no key */
    tour_overlay overlay;
} tour_stop;

extern const tour_stop tour_stops[TOUR_STOP_COUNT];

size_t tour_setting_count(const tour_stop *stop);

bool tour_stop_find(const char *name, size_t *index, vt_error *error);

#endif
