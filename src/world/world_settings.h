/* The sizes, speeds and handling of bodies: the sections [unit], [car] and [hero]. */
#ifndef VANTAGE_WORLD_WORLD_SETTINGS_H
#define VANTAGE_WORLD_WORLD_SETTINGS_H

#include <vantage/settings.h>

/* Each field's unit and effect are in its table row. */
typedef struct unit_settings {
    float width, height;
    float speed, order_speed, acceleration, turn_rate, max_slope;
    float min_wait, max_wait, order_wait;
    bool find_paths;
} unit_settings;

typedef struct car_settings {
    float length, width, height;
    float top_speed, reverse_speed, acceleration, braking, drag;
    float steer_angle, steer_time, grip, handbrake_grip, handbrake_drag;
    float bounce, max_slope;
} car_settings;

typedef struct hero_settings {
    float width, height, crouch_height;
    float walk_speed, sprint_speed, crouch_speed, aim_speed, acceleration, turn_rate;
    float jump_height, gravity, air_control, step_height, max_slope;
    float air_braking, jump_cut;
} hero_settings;

typedef struct world_settings {
    unit_settings unit;
    car_settings car;
    hero_settings hero;
} world_settings;

extern const vt_table unit_table, car_table, hero_table;

world_settings world_settings_defaults(void);

/* Adds the three tables to a set. */
vt_status world_settings_register(vt_settings *settings);

/* The values in a set that has those tables. */
world_settings world_settings_from(const vt_settings *settings);

#endif
