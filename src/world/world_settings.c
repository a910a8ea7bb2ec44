#include "world/world_settings.h"

#define SIZE(slider_max) VT_RANGE(20, 2000), VT_SLIDER(20, slider_max), .unit = "cm"
#define FOOT_SPEED(slider_max) VT_RANGE(0, 3000), VT_SLIDER(0, slider_max), .unit = "cm/s"
#define ACCELERATION(slider_max) VT_RANGE(0, 1e5f), VT_SLIDER(0, slider_max), .unit = "cm/s^2"
#define TURN_RATE VT_RANGE(1, 1e4f), VT_SLIDER(90, 1440), .unit = "degrees/s"
#define SLOPE VT_RANGE(0, 85), .unit = "degrees"
#define WAIT VT_RANGE(0, 3600), VT_SLIDER(0, 20), .unit = "s"

static const vt_setting unit_rows[] = {
    {VT_NUMBER(unit_settings, width), "80", SIZE(200), .group = "Size",
     .help = "How wide units and training dummies are."},
    {VT_NUMBER(unit_settings, height), "180", SIZE(400),
     .help = "How tall units and training dummies are."},
    {VT_NUMBER(unit_settings, speed), "170", FOOT_SPEED(800), .group = "Walking",
     .help = "How fast a roaming unit walks."},
    {VT_NUMBER(unit_settings, order_speed), "420", FOOT_SPEED(1200),
     .help = "How fast a unit runs to where it is sent."},
    {VT_NUMBER(unit_settings, acceleration), "1600", ACCELERATION(5000),
     .help = "How sharply a unit starts and stops."},
    {VT_NUMBER(unit_settings, turn_rate), "540", TURN_RATE,
     .help = "How fast a unit turns to face its way."},
    {VT_NUMBER(unit_settings, max_slope), "50", SLOPE,
     .help = "The steepest ground that a unit can climb."},
    {VT_FLAG(unit_settings, find_paths), "on",
     .help = "A unit that is sent somewhere goes round solids; off, it runs straight at them."},
    {VT_NUMBER(unit_settings, min_wait), "1", WAIT, .group = "Waiting",
     .help = "The shortest pause between two walks."},
    {VT_NUMBER(unit_settings, max_wait), "4", WAIT, .help = "The longest pause between two walks."},
    {VT_NUMBER(unit_settings, order_wait), "6", WAIT,
     .help = "How long a unit stays where it was sent before it roams again."},
};

static const vt_setting car_rows[] = {
    {VT_NUMBER(car_settings, length), "400", SIZE(800), .group = "Size",
     .help = "From nose to tail; a longer car turns wider."},
    {VT_NUMBER(car_settings, width), "180", SIZE(400), .help = "From side to side."},
    {VT_NUMBER(car_settings, height), "140", SIZE(400), .help = "From the road to the roof."},
    {VT_NUMBER(car_settings, top_speed), "2000", VT_RANGE(0, 6000), VT_SLIDER(500, 4000),
     .unit = "cm/s", .group = "Engine and brakes", .help = "The most that full throttle gives."},
    {VT_NUMBER(car_settings, reverse_speed), "700", VT_RANGE(0, 6000), VT_SLIDER(100, 1500),
     .unit = "cm/s", .help = "The most that it reaches backwards."},
    {VT_NUMBER(car_settings, acceleration), "1100", ACCELERATION(3000),
     .help = "The engine's pull from rest; it fades as the speed rises."},
    {VT_NUMBER(car_settings, braking), "2400", ACCELERATION(6000),
     .help = "How hard the brakes slow it."},
    {VT_NUMBER(car_settings, drag), "300", ACCELERATION(1500),
     .help = "How quickly it slows with no throttle."},
    {VT_NUMBER(car_settings, steer_angle), "34", VT_RANGE(1, 60), .unit = "degrees",
     .group = "Handling", .help = "Full lock at low speed; at high speed the grip limits it."},
    {VT_NUMBER(car_settings, steer_time), "0.16", VT_RANGE(0, 5), VT_SLIDER(0, 1), .unit = "s",
     .help = "How long the wheels take to reach full lock."},
    {VT_NUMBER(car_settings, grip), "2400", ACCELERATION(6000),
     .help = "How hard it can corner without sliding."},
    {VT_NUMBER(car_settings, handbrake_grip), "800", ACCELERATION(3000),
     .help = "The grip left under the handbrake; less slides further."},
    {VT_NUMBER(car_settings, handbrake_drag), "450", ACCELERATION(3000),
     .help = "How hard the handbrake slows it."},
    {VT_NUMBER(car_settings, bounce), "0.25", VT_RANGE(0, 1),
     .help = "The share of its speed with which it comes back off a wall."},
    {VT_NUMBER(car_settings, max_slope), "45", SLOPE,
     .help = "The steepest ground that it can climb."},
};

static const vt_setting hero_rows[] = {
    {VT_NUMBER(hero_settings, width), "70", SIZE(200), .group = "Size",
     .help = "The narrowest gap that the hero fits through."},
    {VT_NUMBER(hero_settings, height), "180", SIZE(400), .help = "The hero's standing height."},
    {VT_NUMBER(hero_settings, crouch_height), "120", SIZE(400),
     .help = "The lowest ceiling that the hero can crouch under."},
    {VT_NUMBER(hero_settings, walk_speed), "350", FOOT_SPEED(800), .group = "Moving",
     .help = "The ordinary pace."},
    {VT_NUMBER(hero_settings, sprint_speed), "750", FOOT_SPEED(1500),
     .help = "The pace while sprinting."},
    {VT_NUMBER(hero_settings, crouch_speed), "180", FOOT_SPEED(600),
     .help = "The pace while crouching."},
    {VT_NUMBER(hero_settings, aim_speed), "220", FOOT_SPEED(600), .help = "The pace while aiming."},
    {VT_NUMBER(hero_settings, acceleration), "2600", ACCELERATION(8000),
     .help = "How sharply the hero starts, stops and changes course."},
    {VT_NUMBER(hero_settings, turn_rate), "720", TURN_RATE,
     .help = "How fast the hero turns to face the way ahead."},
    {VT_NUMBER(hero_settings, jump_height), "120", VT_RANGE(0, 5000), VT_SLIDER(0, 400),
     .unit = "cm", .group = "Jumping and climbing", .help = "How high a jump lifts the feet."},
    {VT_NUMBER(hero_settings, gravity), "1800", VT_RANGE(10, 1e5f), VT_SLIDER(300, 5000),
     .unit = "cm/s^2", .help = "More makes jumps and falls quicker."},
    {VT_NUMBER(hero_settings, air_control), "0.35", VT_RANGE(0, 1),
     .help = "The share of the acceleration that is left in the air."},
    {VT_NUMBER(hero_settings, air_braking), "0", ACCELERATION(8000),
     .help = "How sharply the hero stops in the air with no move input; 0 keeps a jump's course."},
    {VT_NUMBER(hero_settings, jump_cut), "0", ACCELERATION(10000),
     .help = "Extra gravity while rising with the button let go, so that a tap makes a low jump."},
    {VT_NUMBER(hero_settings, step_height), "35", VT_RANGE(1, 500), VT_SLIDER(1, 100), .unit = "cm",
     .help = "The tallest solid that the hero walks onto without a jump."},
    {VT_NUMBER(hero_settings, max_slope), "50", SLOPE,
     .help = "The steepest ground that the hero can climb."},
};

const vt_table unit_table = {"unit", "Units", VT_ROWS(unit_settings, unit_rows)};
const vt_table car_table = {"car", "Car", VT_ROWS(car_settings, car_rows)};
const vt_table hero_table = {"hero", "Hero", VT_ROWS(hero_settings, hero_rows)};

world_settings world_settings_defaults(void)
{
    world_settings settings;
    vt_table_defaults(&unit_table, NULL, &settings.unit);
    vt_table_defaults(&car_table, NULL, &settings.car);
    vt_table_defaults(&hero_table, NULL, &settings.hero);
    return settings;
}

vt_status world_settings_register(vt_settings *settings)
{
    vt_status status = vt_settings_register(settings, &unit_table);
    if (status == VT_OK)
        status = vt_settings_register(settings, &car_table);
    return status == VT_OK ? vt_settings_register(settings, &hero_table) : status;
}

world_settings world_settings_from(const vt_settings *settings)
{
    const unit_settings *unit = vt_settings_values(settings, unit_table.section);
    const car_settings *car = vt_settings_values(settings, car_table.section);
    const hero_settings *hero = vt_settings_values(settings, hero_table.section);
    return unit && car && hero ? (world_settings){*unit, *car, *hero} : world_settings_defaults();
}
