/* Every module of the library, wired together as a game would, with all of its features on. */
#ifndef VANTAGE_TESTS_EVERY_CAMERA_H
#define VANTAGE_TESTS_EVERY_CAMERA_H

#include "camera/library/common.h"

/* It makes no cmocka call, which would not be safe on a second thread. */
typedef struct every_camera {
    uint64_t seed;
    int frame;
    int failures;  /* calls that did not give VT_OK */
    int events;    /* raised so far */
    double digest; /* of every view so far */

    vt_settings *settings;
    vt_subject subject;
    wall solid;
    vt_trackers *trackers;
    vt_topdown *topdown;
    vt_chase *chase;
    vt_rig *rig;
    vt_rail *rail;
    vt_softlock_state lock;
    vt_zones *zones;
    vt_director *director;
    vt_shake *shake;
} every_camera;

every_camera every_camera_start(uint64_t seed);

/* Seeded play, with blends, travel, rig changes, teleports and knocks. */
void every_camera_play(every_camera *game, int frame_count);

void every_camera_finish(every_camera *game);

#endif
