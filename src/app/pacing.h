/* When to show each frame, and at what resolution to draw the scene so that it is ready by then.
 * Nothing here reads a clock. Times are in seconds. */
#ifndef VANTAGE_APP_PACING_H
#define VANTAGE_APP_PACING_H

/* When to show a frame that is ready at `now`, given when the one before it was due and how long
 * the screen shows each. A late frame is due at once, and the next ones do not hurry to catch up.
 */
double pacing_next_due(double last_due, double now, double screen_period);

enum {
    FULL_RESOLUTION = 100, /* percent of the window's width and height */
    GOVERNOR_FRAMES = 30
};

/* Chooses the highest resolution that holds 60 frames a second. It falls within a few frames of an
 * overload, and rises only after seconds in which the higher one would have been on time. */
typedef struct resolution_governor {
    int percent;
    double work[GOVERNOR_FRAMES]; /* of the frames since the last change or the last review */
    int frames;                   /* how many of those */
    int calm_reviews;             /* in a row, with time to spare for a higher resolution */
    double calm_work;             /* the busiest of those reviews */
    int patience;                 /* the calm reviews that a rise needs */
    int reviews_since_rise;       /* or -1 if it has fallen since */
} resolution_governor;

resolution_governor governor_start(void);

/* Takes how long a frame took to update and draw, and the window's height in drawable pixels. Gives
 * the percentage for the next frame. */
int governor_update(resolution_governor *self, double work, int height);

#endif
