/* The play modes, and the HUD controls of each. */
#include "game/play_modes.h"

#include "game/feature_rules.h"

#include <string.h>

static const feature_rule movement = {
    "Movement",
    FROM_TOPDOWN,
    "movement",
    {{"immediate", "Immediate",
      "The camera moves at full speed the moment you press a key, and stops dead when you let go."},
     {"smooth", "Smooth",
      "The camera speeds up and slows down over a short run, which takes the jolt out of each "
      "start and stop."},
     {"inertial", "Inertial",
      "The camera speeds up smoothly and coasts on after you let go. Press the opposite way to "
      "brake."}}};

static const feature_rule projection = {
    "Projection",
    FROM_PROJECTION,
    "projection",
    {{"perspective", "Perspective", "Far things look smaller. Zooming moves the camera closer."},
     {"orthographic", "Orthographic",
      "Things keep their size at any distance, as on a plan. Zooming changes the width of the "
      "view."}}};

static const feature_rule boundary = {
    "Boundary",
    FROM_SETTING,
    "boundary.shape",
    {{"circle", "Circle",
      "The camera stays inside the dotted circle, and slows as it nears the edge."},
     {"rectangle", "Rectangle",
      "The camera stays inside the dotted rectangle. Push against a side and it slides along it."},
     {"polygon", "Polygon",
      "The camera stays inside a polygon with a notch. Travel and following find their way round "
      "it."},
     {"region", "Spline region",
      "The camera stays inside a region of the level, which a game can move or reshape as it "
      "runs."},
     {"none", "None", "Nothing holds the camera in. You can pan past the edge of the arena."}}};

static const feature_rule terrain_follow = {
    "Terrain",
    FROM_TOPDOWN,
    "terrain_follow",
    {{"off", "Off",
      "The camera keeps its height, so the plateaus come up close and the hollow falls away."},
     {"on", "On",
      "The camera rises and falls with the ground. Pan from the hollow onto a plateau to feel "
      "it."}}};

static const feature_rule topdown_collision = {
    "Collision",
    FROM_TOPDOWN,
    "collision",
    {{"off", "Off", "The camera passes through walls and pillars."},
     {"on", "On",
      "With Walls on Avoid, a wall in the way fades or the camera rises over it. On Snap, it pulls "
      "the camera in. Try it by the tall wall."}}};

static const feature_rule occlusion = {
    "Occlusion",
    FROM_SETTING,
    "occlusion.mode",
    {{"hide", "Hide",
      "Roofs and trees that cover the middle of the view disappear. A large roof stays, because "
      "most of it is not in the way."},
     {"notify", "Fade",
      "The camera only reports what is in the way, and the game chooses what to do. This one fades "
      "it."},
     {"off", "Off", "Roofs and trees stay solid, whatever is beneath them."}}};

static const feature_rule sound = {
    "Sound",
    FROM_SOUND,
    NULL,
    {{"on", "On", "Footsteps pan and fade with their place in the view."},
     {"off", "Off", "Everything is silent until you turn it back on."}}};

static const feature_rule follow_delay = {
    "Delay",
    FROM_SETTING,
    "chase.follow_delay",
    {{"1.5", "1.5 s",
      "Look aside and let go: the camera waits a second and a half before it swings back."},
     {"4", "4 s", "The camera leaves you four seconds to enjoy the view before it swings back."},
     {"0.2", "0.2 s", "The camera swings back almost as soon as you stop looking."}}};

static const feature_rule follow_rate = {
    "Follow",
    FROM_SETTING,
    "chase.max_follow_rate",
    {{"4", "Normal",
      "At speed the camera swings round behind the car's travel within about half a second."},
     {"10", "Tight",
      "At speed the camera stays close behind the car's travel, even through the slalom."},
     {"1.5", "Loose",
      "The camera trails wide through corners and shows you the side of the car."}}};

static const feature_rule chase_arm = {
    "Distance",
    FROM_SETTING,
    "chase.arm",
    {{"720", "Normal", "The whole car is in view, with the road ahead above it."},
     {"1100", "Far", "From farther back you see more of the next corner, and feel the speed less."},
     {"560", "Near", "Close behind the car, the ground rushes past."}}};

static const feature_rule shake = {
    "Shake",
    FROM_SETTING,
    "director.shake_scale",
    {{"1", "Normal", "Hit something, and the picture shakes like this. Your aim never moves."},
     {"2.5", "Strong", "Each knock shakes the picture two and a half times as hard."},
     {"0", "Off", "Nothing shakes the picture, which some players need."}},
    DEMONSTRATE_KNOCK};

static const feature_rule chase_collision = {
    "Collision",
    FROM_SETTING,
    "chase.collision",
    {{"on", "On",
      "Walls and the ground pull the camera in, so it never loses sight of the car. Look up to try "
      "it."},
     {"off", "Off",
      "The camera keeps its distance, and passes through whatever is behind the car."}}};

static const feature_rule autopilot = {"Autopilot",
                                       FROM_AUTOPILOT,
                                       NULL,
                                       {{"off", "Off", "You have the controls."},
                                        {"on", "On",
                                         "The game steers round a loop, which leaves your hands "
                                         "free for tuning. Move to take over."}}};

static const feature_rule rig = {"Rig",
                                 FROM_RIG_NAME,
                                 NULL,
                                 {{"", "",
                                   "A rig is one whole framing: distance, lens, spot and shifts. "
                                   "The camera blends from one to the next."}}};

static const feature_rule free_drift = {
    "Free drift",
    FROM_RIG,
    "dead_zone",
    {{"4 5", "Normal",
      "The hero may drift within the green box before the camera corrects for it."},
     {"16 20", "Wide",
      "Sprint from side to side: the hero crosses the whole green box before the camera corrects, "
      "as if it were hand-held."},
     {"0 0", "None",
      "The camera corrects for every drift, and holds the hero close to the cross."}},
    DEMONSTRATE_FRAMING};

static const feature_rule follow_lag = {
    "Follow lag",
    FROM_RIG,
    "lag",
    {{"on", "On",
      "Sprint, and the hero pulls away from the camera. It catches up when the run is over."},
     {"off", "Off", "The camera follows a sprint as closely as a walk."}}};

static const feature_rule soft_lock = {"Soft lock",
                                       FROM_SETTING,
                                       "softlock.enabled",
                                       {{"off", "Off", "The view points only where you turn it."},
                                        {"on", "On",
                                         "The view leans towards the best target near the middle "
                                         "of the screen. Try it on the training dummies."}}};

static const feature_rule shoulder = {
    "Shoulder",
    FROM_SHOULDER,
    NULL,
    {{"usual", "Usual", "The hero stands on the side of the screen that the rig asks for."},
     {"swapped", "Swapped", "The framing is mirrored, to see round the other side of the hero."}}};

static const feature_rule walls = {
    "Walls",
    FROM_SETTING,
    "avoid.enabled",
    {{"off", "Snap",
      "The camera jumps in the moment that anything comes between it and its subject, as in most "
      "games. Pass a pole to feel it."},
     {"on", "Avoid",
      "The camera sees a wall coming and glides in ahead of it. Thin things fade instead, and so "
      "does a subject who is too close."}}};

static const feature_rule topdown_camera = {
    "Camera",
    FROM_CAMERA,
    NULL,
    {{"", "",
      "Each top-down camera has its own angle, lens and handling, and the view blends from one to "
      "the next. A section [topdown.NAME] adds one."}}};

static const feature_rule pushed_shift = {
    "Push shift",
    FROM_SHIFT,
    "player",
    {{"off", "Off", "Nothing is pushed, so the hero is where his rig wants him."},
     {"on", "On",
      "A pushed shift moves the hero across the screen, whatever the rig, until it is cleared. A "
      "game does this for a reveal, a menu or a lean."}}};

const play_mode_info play_modes[] = {
    [MODE_TOPDOWN] =
        {
            .name = "topdown",
            .label = "Top-down",
            .topic = "the top-down camera",
            .contexts = CONTEXT_BIT(CONTEXT_TOPDOWN) | CONTEXT_BIT(CONTEXT_UNITS) |
                        CONTEXT_BIT(CONTEXT_VIEWS),
            .extra_contexts = CONTEXT_BIT(CONTEXT_TOUCHPAD),
            .look_x = ACTION_YAW,
            .look_y = ACTION_PITCH,
            .stick_x = ACTION_YAW_RATE,
            .stick_y = ACTION_PITCH_RATE,
            .sections = {"topdown", "boundary", "occlusion", "bookmark"},
            .title = "Top-down camera",
            .introduction = "Pan, turn and zoom over the arena. Select units and send them, or "
                            "click a sign to visit its exhibit.",
            .help = "A strategy camera over the arena. Select units and send them, click a sign to "
                    "visit its exhibit, and try the seven controls at the foot of the screen.",
            .features = {&movement, &projection, &boundary, &terrain_follow, &topdown_collision,
                         &occlusion, &sound, &walls, &topdown_camera},
        },
    [MODE_CHASE] =
        {
            .name = "chase",
            .label = "Car",
            .topic = "the car's camera",
            .follows_body = true,
            .body = BODY_CAR,
            .contexts = CONTEXT_BIT(CONTEXT_CAR),
            .extra_contexts = CONTEXT_BIT(CONTEXT_ARROWS),
            .look_x = ACTION_LOOK_X,
            .look_y = ACTION_LOOK_Y,
            .stick_x = ACTION_LOOK_RATE_X,
            .stick_y = ACTION_LOOK_RATE_Y,
            .sections = {"chase"},
            .title = "Chase camera",
            .introduction = "Look around freely as you drive. Stop looking, and after a moment the "
                            "camera swings back behind the car: the faster you go, the sooner.",
            .help = "A chase camera. Look around while you drive, then let go: after a pause it "
                    "swings back behind the car, sooner the faster you go.",
            .features = {&follow_delay, &follow_rate, &chase_arm, &shake, &chase_collision,
                         &autopilot, &sound, &walls, &soft_lock},
        },
    [MODE_HERO] =
        {
            .name = "hero",
            .label = "Hero",
            .topic = "the hero's camera",
            .follows_body = true,
            .body = BODY_HERO,
            .contexts = CONTEXT_BIT(CONTEXT_HERO),
            .extra_contexts = CONTEXT_BIT(CONTEXT_ARROWS),
            .look_x = ACTION_LOOK_X,
            .look_y = ACTION_LOOK_Y,
            .stick_x = ACTION_LOOK_RATE_X,
            .stick_y = ACTION_LOOK_RATE_Y,
            .sections = {"rig"},
            .title = "Composition camera",
            .introduction = "The hero keeps to a spot on the screen, and the spot moves as you "
                            "sprint, crouch, aim and squeeze past walls.",
            .help =
                "A camera that composes the shot. It holds the hero on a spot of the screen, and "
                "moves that spot as you sprint, crouch, aim, fall or squeeze through a gap.",
            .features = {&rig, &free_drift, &follow_lag, &soft_lock, &shoulder, &autopilot, &sound,
                         &walls, &pushed_shift},
        },
    [MODE_RAIL] = {.name = "rail", .label = "Rail"},
};

int play_mode_find(const char *name)
{
    for (play_mode mode = 0; mode <= MODE_RAIL; mode++)
        if (vt_text_is(play_modes[mode].name, name))
            return (int)mode;
    return -1;
}

unsigned game_camera_of_key(const char *key)
{
    for (play_mode mode = 0; mode < MODE_RAIL; mode++)
        if (vt_span_choice((vt_span){key, strcspn(key, ".")}, play_modes[mode].sections) >= 0)
            return MODE_BIT(mode);
    return 0;
}
