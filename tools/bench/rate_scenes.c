#include "rate_scenes.h"

#include <stddef.h>

#define HERO "0 spawn hero hero 0 0; 0 mode hero;"
#define CAR "0 spawn car car 0 0; 0 mode chase;"
#define RIG "0 set rig.default."
#define SHIFT RIG "shift."

#define ZIGZAG(name)                                                                               \
    "0 glide " name " 0 600 0; 2 glide " name " 600 0 0; 4 glide " name " 0 0 0;"                  \
    "5 glide " name " -400 300 0 40; 9 glide " name " 0 0 0;"

const rate_scene rate_scenes[] = {
    {"Top-down, following", true, 6,
     "0 spawn unit unit 0 0; 0 track unit 1; 0 set topdown.tracking follow;" ZIGZAG("unit")},
    {"Chase, round bends", true, 0,
     CAR "0 glide car 0 1350 0 50; 4 glide car 900 0 0 -30; 8 glide car 0 -300 0;"},
    {"Chase, driven by keys, with looks", false, 0,
     CAR "0 key W down; 1 key D down; 2 key D up; 2 look 60 -20; 4 stick right -0.5 0;"
         "4.5 stick right 0 0; 6 key A down; 7 key A up; 7 key W up; 7 key S down;"},
    {"Rig, following", true, 12, HERO RIG "recovery 0;" ZIGZAG("hero")},
    {"Rig, with shifts and lag", false, 0,
     HERO RIG
     "target 38 55;" RIG "lag on;" RIG "follow_speed 6;" RIG "reach 400;" SHIFT
     "look_down.amount 0 -15;" SHIFT "turning.amount -6 0;" SHIFT "speed.amount 8 0;" SHIFT
     "speed.blend_time 0.5;" SHIFT "speed.ease_direction on;"
     "0 set rig.near.distance 250; 0 set rig.near.fov 45;"
     "0 glide hero 0 700 0 20; 1 stick right 0.6 -0.3; 2 stick right 0 0; 3 shoulder;"
     "4 glide hero 0 0 0; 5 shift push lean 8 -4 0.5 turn; 6 glide hero 550 0 0; 7 rig near;"
     "8 shift clear lean 0.5; 9 glide hero 100 0 0;"},
    {"Rig, through a zone", false, 0,
     HERO "0 set rig.indoors.distance 200; 0 set region.door.position 0 1000 0;"
          "0 set region.door.size 400 777; 0 set zone.door.rig indoors;"
          "0 set zone.door.exit_delay 0.31; 0 glide hero 0 430 0; 5 glide hero 0 -370 0;"},
    {"Rig, run by keys while turning", false, 0,
     HERO "0 key W down; 1 stick right 1 0; 4 stick right -0.5 0; 6 stick right 0 0; 7 mouse 200 0;"
          "9 key W up;"},
    {"Lock-on, with a framing subject", false, 0,
     HERO "0 set softlock.enabled on;" RIG "reach 400;" SHIFT "framing_subject.amount 60 0;" SHIFT
          "framing_subject.max_speed 25;" SHIFT "framing_subject.ease_direction on;" SHIFT
          "lock_distance.amount 0 8;" SHIFT "lock_distance.blend_time 0.8;"
          "0 spawn target first 500 2100; 0 spawn target second -700 3300; 0 glide second 40 0 0;"
          "0 glide hero 0 430 0;"},
    {"Blends between the three cameras", false, 0,
     "0 spawn car car 600 0; 0 spawn hero hero 0 0; 0 glide car 0 900 0 25; 0 glide hero 300 0 0;"
     "1 mode chase; 3 mode hero; 3.5 mode topdown; 4 mode chase; 6 mode hero; 8 mode topdown;"},
    {"A rail, with shake", false, 0,
     HERO "0 set rail.flyby.points -900 -300 500, 0 -600 200, 900 -300 500, 900 900 300;"
          "0 set rail.flyby.look subject; 0 set rail.flyby.ease_time 0.5; 0 glide hero 0 100 0;"
          "0 set rail.flyby.duration 5; 0 set shake.noise 0.2; 1 rail flyby; 3 shake 0 0 0 1;"},
    {NULL},
};
