/* A made-up player. It moves its body by world-space commands, as a recording does, and turns the
 * view by the stick and the mouse. It prefers areas by walls, and those with the fewest visits. */
#ifndef VANTAGE_AUDIT_BOT_H
#define VANTAGE_AUDIT_BOT_H

#include "audit/areas.h"
#include "game/report.h"

enum {
    BOT_FPS = 60,
    BOT_MAX_CHOICES = 48
};

typedef enum bot_task {
    TASK_START,
    TASK_TRAVEL,
    TASK_REST,
    TASK_BACK_UP
} bot_task;

typedef enum look_style {
    LOOK_NOT,
    LOOK_AHEAD,  /* keeps the view on the way that the body goes */
    LOOK_AROUND, /* turns steadily */
    LOOK_AT      /* turns to one heading, then holds still */
} look_style;

typedef struct bot_look {
    look_style style;
    bool by_mouse;
    int frames_left;
    float yaw, pitch; /* degrees: where it wants the view */
    float pace;       /* of the turn: -1 to 1 */
    vt_vec2 stick;    /* as last sent */
} bot_look;

/* The areas that a bot chose, in turn. They are all that the visits decide, so a bot that is given
 * them plays the same again. It makes any further choices without regard to visits. */
typedef struct bot_choices {
    uint32_t areas[BOT_MAX_CHOICES];
    size_t count;
} bot_choices;

/* Fill in the first five fields and zero the rest. */
typedef struct bot {
    const area_list *areas;
    walk_search *search;
    uint64_t stream; /* of random numbers */
    command_sink sink;
    bot_choices choices; /* empty, or those of an earlier run */

    uint64_t draws;
    size_t choices_made;
    bot_task task;
    int frames_left;    /* of the task */
    int postures;       /* POSTURE_ bits that it holds; in a car, sprint is full throttle */
    int posture_frames; /* until it chooses others */
    int aim_frames;     /* before it may raise or lower its aim again */
    int jump_frames;    /* for which it still holds jump, or the handbrake */
    int stuck_frames;   /* since it last got somewhere */
    int strayed_frames; /* spent where no path leads */
    vt_vec3 last_gain;  /* where it last got somewhere */
    const area *goal;
    walk_path path;
    size_t target; /* the step that it is heading for */
    float course;  /* the heading in which it last moved, degrees */
    command last_order;
    bot_look look;
} bot;

/* Sends the commands for the coming frame. The first puts the body somewhere in the level. */
void bot_act(bot *self, const game *sim);

/* ---- Shared by the bot's files ---- */

float bot_random(bot *self, float low, float high);
size_t bot_pick(bot *self, size_t count); /* an index below `count` */
bool bot_chance(bot *self, float chance);

/* To the nearest 1/`steps`, so that a capture's lines are short; never -0. */
float bot_round(float value, float steps);

/* A random duration from `low` to `high` seconds, in frames. */
int bot_frames(bot *self, float low, float high);

void bot_look_act(bot *self, const vt_view *view);
void bot_look_at(bot *self, float yaw);

#endif
