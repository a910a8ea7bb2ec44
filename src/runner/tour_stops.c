#include "runner/tour_stops.h"

#include "text/text.h"

const tour_stop tour_stops[TOUR_STOP_COUNT] = {
    {"drift",
     {"Stays where it was", "Swings behind the car"},
     "Build up speed, and drift with the handbrake. Look round, let go, and the view swings back.",
     {{"chase.max_follow_rate", {"0", "3.5"}},
      {"chase.min_follow_rate", {"0", "1"}},
      {"chase.follow_delay"},
      {"chase.shift.drift.roll", {"0", "9"}},
      {"chase.shift.drift.fov", {"0", "8"}}}},
    {"walls",
     {"Snaps at walls", "Avoids walls"},
     "Run past the columns, through the hall and up the tower. Then turn it off, and do it again.",
     {{"avoid.enabled", {"off", "on"}},
      {"avoid.look_ahead"},
      {"avoid.thin_size"},
      {"avoid.hold"},
      {"avoid.max_swing"}},
     TOUR_DISTANCE_PLOT},
    {"squad",
     {"Left where it is", "Frames the squad"},
     "Select one of the five, and send them far from the others.",
     {{"topdown.tracking", {"manual", "auto_frame"}},
      {"topdown.fit_margin"},
      {"topdown.fit_speed"},
      {"topdown.follow_speed"}},
     TOUR_GUIDES},
    {"dolly",
     {"One lens", "Keeps his size"},
     "Walk up the path to the keep: its reveal opens with a dolly zoom.",
     {{"rail.dolly.frame_height", {"0", "400"}},
      {"rail.dolly.duration"},
      {"rail.dolly.ease_time"}}},
    {"roofs",
     {"Roofs in the way", "Roofs hide"},
     "Send the three under a shelter, and then under the market's roof, which is too large to "
     "hide.",
     {{"occlusion.mode", {"off", "hide"}},
      {"occlusion.sample_radius"},
      {"occlusion.min_blocking"},
      {"occlusion.min_overlap"}}},
    {"speed",
     {"One fixed shot", "Feels the speed"},
     "Go flat out, brake hard, and take a bend.",
     {{"chase.shift.speed.fov", {"0", "40"}},
      {"chase.shift.speed.distance", {"0", "-350"}},
      {"chase.shift.speed.height", {"0", "-25"}},
      {"chase.shift.braking.pitch", {"0", "-12"}},
      {"chase.shift.bend.roll", {"0", "9"}}}},
    {"lock",
     {"Looks straight on", "Leans to the target"},
     "Walk among the dummies and look round. The view leans, and is still yours.",
     {{"softlock.enabled", {"off", "on"}},
      {"softlock.strength", {"0.35", "0.75"}},
      {"softlock.max_yaw", {"12", "18"}},
      {"softlock.blend_speed"}}},
    {"framing",
     {"Aims at the middle", "Composes the shot"},
     "Run across the view, climb the ramp and jump off the ledge.",
     {{"rig.explore.max_shift", {"0", "25"}},
      {"rig.explore.target"},
      {"rig.explore.dead_zone", {"0 0", "4 5"}},
      {"rig.explore.shift.speed.amount", {"0 0", "24 0"}},
      {"rig.explore.shift.falling.amount"}},
     TOUR_GUIDES},
    {"cutscene",
     {"Just walks in", "Reveals the keep"},
     "Moving skips the cutscene. After the tour, make your own in the tuning panel's Scene tab.",
     {{"zone.keep_path.enabled", {"off", "on"}},
      {"sequence.keep.blend_out"},
      {"sequence.keep.shot.gate.blend_time"},
      {"sequence.keep.shot.walls.blend_time"},
      {"sequence.keep.shot.tower.blend_time"}}},
};

size_t tour_setting_count(const tour_stop *stop)
{
    size_t count = 0;
    while (count < TOUR_MAX_SETTINGS && stop->settings[count].key)
        count++;
    return count;
}

bool tour_stop_find(const char *name, size_t *index, vt_error *error)
{
    for (*index = 0; *index < TOUR_STOP_COUNT; ++*index)
        if (vt_text_is(tour_stops[*index].name, name))
            return true;
    vt_error_set(error, "the tour has no stop called '%.*s'; it has",
                 VT_SPAN_ARG(vt_span_of(name)));
    for (size_t i = 0; i < TOUR_STOP_COUNT; i++)
        vt_error_append(error, "%s %s", i > 0 ? "," : "", tour_stops[i].name);
    return false;
}
