#include "app/flags.h"

#include "game/play_modes.h"
#include "runner/parallel.h"

#include <stdint.h>
#include <string.h>

const verb_spec verb_specs[VERB_COUNT] = {
    [VERB_PLAY] = {"play", "", 0, 0, "Play in a window", "--mode chase --preset sedan"},
    [VERB_TOUR] = {"tour", "[STOP]", 0, 1, "Open the game on the guided tour, or film the tour",
                   "drift --video drift.mp4"},
    [VERB_RUN] = {"run", "SCRIPT", 1, 1, "Play a script with no window, as fast as possible",
                  "walk.vcap --trace - --set topdown.speed=900"},
    [VERB_REPLAY] = {"replay", "SCRIPT", 1, 1, "Watch a script, scrub it and tune against it",
                     "walk.vcap"},
    [VERB_CHECK] = {"check", "PATH...", 1, SIZE_MAX,
                    "Compare scripts, or folders of them, with their references",
                    "captures --report report"},
    [VERB_DIFF] = {"diff", "A.csv B.csv", 2, 2, "Compare a trace, B, with its reference, A",
                   "reference.csv today.csv --report report"},
    [VERB_COMPARE] = {"compare", "SCRIPT A.ini B.ini", 3, 3,
                      "Film one script with two tunings and compare how they feel",
                      "lap.vcap old.ini new.ini --report report"},
    [VERB_AUDIT] = {"audit", "", 0, 0, "Have bots play a level, and find the camera's faults",
                    "--map keep.glb --minutes 60 --report report"},
    [VERB_FIT] = {"fit", "SCRIPT...", 1, SIZE_MAX,
                  "Find settings for a wanted feel, and write them as a preset",
                  "lap.vcap --vary chase.arm --limit rms_jerk=3500 --out calm.ini"},
    [VERB_LINT] = {"lint", "FILE...", 1, SIZE_MAX, "Check presets, maps and scripts",
                   "mine.ini walk.vcap"},
    [VERB_SETTINGS] = {"settings", "", 0, 0, "Print the settings in force as a commented preset",
                       "--map demo > mine.ini"},
    [VERB_SERVE] = {"serve", "", 0, 0, "Run a dedicated shared-focus server",
                    "--port 7777 --code otter"},
};

enum {
    PLAY = 1U << VERB_PLAY,
    TOUR = 1U << VERB_TOUR,
    RUN = 1U << VERB_RUN,
    REPLAY = 1U << VERB_REPLAY,
    CHECK = 1U << VERB_CHECK,
    DIFF = 1U << VERB_DIFF,
    COMPARE = 1U << VERB_COMPARE,
    AUDIT = 1U << VERB_AUDIT,
    FIT = 1U << VERB_FIT,
    LINT = 1U << VERB_LINT,
    SETTINGS = 1U << VERB_SETTINGS,
    SERVE = 1U << VERB_SERVE,
    DRAWING = PLAY | RUN | REPLAY | CHECK | AUDIT,
    TUNED = DRAWING | COMPARE | FIT | SETTINGS | LINT,
    EVERYWHERE = (1U << VERB_COUNT) - 1
};

#define FIELD(kind, field) kind, offsetof(options, field)

const flag_spec flag_specs[] = {
    {"--map", "MAP", FIELD(FLAG_TEXT, map), PLAY | AUDIT | SETTINGS | LINT | SERVE,
     "A shipped map, such as demo or flat, a map file, or a mesh file"},
    {"--mode", "MODE", FIELD(FLAG_MODE, mode), PLAY | AUDIT, "Start in"},
    {"--findings", "DIR", FIELD(FLAG_TEXT, findings), PLAY,
     "Show an audit's findings as markers to click"},
    {"--minutes", "N", FIELD(FLAG_NUMBER, minutes), AUDIT, "How long the bots play in all (10)", 0,
     100000},
    {"--seed", "N", FIELD(FLAG_INTEGER, seed), AUDIT, "Another number gives other play (1)", 0,
     INT32_MAX},
    {"--jobs", "N", FIELD(FLAG_INTEGER, jobs), AUDIT | FIT,
     "Threads to use, in place of one for each core", 1, PARALLEL_MAX_JOBS},
    {"--size", "WxH", FIELD(FLAG_SIZE, size), PLAY | TOUR | REPLAY,
     "The window's size, such as 1280x720", 64, 16384},
    {"--fullscreen", NULL, FIELD(FLAG_SWITCH, fullscreen), PLAY | TOUR | REPLAY, "Fill the screen"},
    {"--resolution", "PERCENT", FIELD(FLAG_INTEGER, resolution), PLAY | TOUR | REPLAY,
     "Fix the scene's resolution; 100 never lowers it under load", 25, 100},
    {"--players", "N", FIELD(FLAG_INTEGER, players), PLAY,
     "2 splits the screen between two players", 1, 2},
    {"--record", "FILE", FIELD(FLAG_TEXT, record), PLAY,
     "Record from the start to a capture, with its reference beside it"},
    {"--overwrite", NULL, FIELD(FLAG_SWITCH, overwrite), PLAY,
     "Let --record replace a capture without asking"},
    {"--host", NULL, FIELD(FLAG_SWITCH, host), PLAY, "Serve shared focus while playing"},
    {"--join", "HOST[:PORT]", FIELD(FLAG_TEXT, join), PLAY, "Share focus through that server"},
    {"--bind", "ADDRESS", FIELD(FLAG_TEXT, bind), PLAY | SERVE,
     "Listen there instead of on loopback; 0.0.0.0 is every network"},
    {"--port", "N", FIELD(FLAG_INTEGER, port), PLAY | SERVE,
     "The server's UDP port; 0 takes any free one", 0, 65535},
    {"--code", "WORD", FIELD(FLAG_TEXT, code), PLAY | SERVE, "A word that joining needs"},
    {"--trace", "FILE", FIELD(FLAG_TEXT, trace), RUN,
     "Write a CSV row for each frame; - is standard output"},
    {"--fps", "N", FIELD(FLAG_INTEGER, fps), TOUR | RUN | COMPARE | FIT,
     "Frames a second, in place of the script's or the film's", 1, 1000},
    {"--shots", "DIR", FIELD(FLAG_TEXT, shots), RUN, "Write the script's shots to this folder"},
    {"--no-hud", NULL, FIELD(FLAG_SWITCH, no_hud), RUN, "Leave the HUD out of shots and video"},
    {"--video", "FILE", FIELD(FLAG_TEXT, video), TOUR | RUN, "Film the run, through ffmpeg"},
    {"--figures", "FILE", FIELD(FLAG_TEXT, figures), RUN | AUDIT,
     "Write the feel figures as JSON; - is standard output"},
    {"--limit", "FIGURE=MAX", FIELD(FLAG_LIMIT, limits), RUN | CHECK | AUDIT | FIT,
     "Fail if a feel figure is above this; repeatable"},
    {"--out", "FILE", FIELD(FLAG_TEXT, out), FIT, "The preset to write"},
    {"--vary", "KEY[=LOW:HIGH]", FIELD(FLAG_LIST, varied), FIT,
     "A setting that may change, within its slider or this range; repeatable"},
    {"--minimise", "FIGURE", FIELD(FLAG_TEXT, minimise), FIT,
     "Make this feel figure as low as the limits allow"},
    {"--match", "TRACE", FIELD(FLAG_LIST, matched), FIT,
     "Follow another camera's path, from a CSV log; one for each script"},
    {"--axes", "ENGINE", FIELD(FLAG_TEXT, axes), FIT,
     "That log's axes and units: unity, unreal, godot or vantage"},
    {"--match-start", "SECONDS", FIELD(FLAG_NUMBER, match_start), FIT,
     "That log's time at the script's start (0)", -INT32_MAX, INT32_MAX},
    {"--update", NULL, FIELD(FLAG_SWITCH, update), CHECK,
     "Accept the changes, and write the references afresh"},
    {"--as-recorded", NULL, FIELD(FLAG_SWITCH, as_recorded), CHECK,
     "Play a recording's own copy of its map, and of a preset that is gone"},
    {"--report", "DIR", FIELD(FLAG_TEXT, report), CHECK | DIFF | COMPARE | AUDIT | FIT,
     "Write an HTML report to this folder"},
    {"--junit", "FILE", FIELD(FLAG_TEXT, junit), CHECK | DIFF | AUDIT,
     "Write the results as JUnit XML"},
    {"--tolerance", "CM", FIELD(FLAG_NUMBER, tolerances.length), CHECK | DIFF,
     "How far a length may differ (0.1)", 0, 1000000},
    {"--angle-tolerance", "DEGREES", FIELD(FLAG_NUMBER, tolerances.angle), CHECK | DIFF,
     "How far an angle may differ (0.01)", 0, 360},
    {"--picture-tolerance", "PERCENT", FIELD(FLAG_NUMBER, picture_tolerance), CHECK,
     "The share of a picture that may differ", 0, 100},
    {"--no-pictures", NULL, FIELD(FLAG_SWITCH, no_pictures), CHECK | AUDIT,
     "Leave pictures out, so that no OpenGL is needed"},
    {"--json", NULL, FIELD(FLAG_SWITCH, json), SETTINGS, "Print a JSON array instead"},
    {"--markdown", NULL, FIELD(FLAG_SWITCH, markdown), SETTINGS,
     "Print the settings reference instead"},
    {"--preset", "FILE", FIELD(FLAG_LIST, presets), TUNED | TOUR,
     "Apply a preset file, or a shipped preset by name; repeatable"},
    {"--set", "KEY=VALUE", FIELD(FLAG_LIST, assignments), TUNED | TOUR,
     "Change one setting, after any preset; repeatable"},
    {"--quality", "LEVEL", FIELD(FLAG_QUALITY, quality), DRAWING | TOUR,
     "Draw at low, medium or high quality; auto chooses"},
    {"--help", NULL, FIELD(FLAG_SWITCH, help), EVERYWHERE, "Print this help"},
    {"--version", NULL, FIELD(FLAG_SWITCH, version), EVERYWHERE, "Print the version"},
    {NULL},
};

bool flag_suits(const flag_spec *flag, verb which)
{
    return (flag->verbs & (1U << which)) != 0;
}

static void print_entry(FILE *stream, const char *name, const char *operands, const char *help)
{
    int padding = 28 - (int)strlen(name);
    fprintf(stream, "\n  %s %-*s%s", name, padding, operands ? operands : "", help);
}

void print_help(FILE *stream, const options *opts)
{
    const verb_spec *spec = &verb_specs[opts->verb];
    if (opts->verb_given) {
        fprintf(stream, "%s.\n\nUsage: vantage %s [FLAGS]%s%s\n", spec->summary, spec->name,
                spec->max_files > 0 ? " " : "", spec->operands);
    } else {
        fputs(
            "Vantage: play with game cameras, tune them live, and check them against captures.\n\n"
            "Usage: vantage [COMMAND] [FLAGS]\n\nCommands:",
            stream);
        for (const verb_spec *each = verb_specs; each < verb_specs + VERB_COUNT; each++)
            print_entry(stream, each->name, each->operands, each->summary);
        fputs(
            "\n\nWith no command it plays. `vantage COMMAND --help` lists that command's flags.\n",
            stream);
    }

    fprintf(stream, "\nFlags of %s:", spec->name);
    for (const flag_spec *flag = flag_specs; flag->name; flag++) {
        if (!flag_suits(flag, opts->verb))
            continue;
        print_entry(stream, flag->name, flag->value, flag->help);
        int first_mode = opts->verb == VERB_AUDIT ? MODE_CHASE : MODE_TOPDOWN;
        for (int mode = first_mode; flag->kind == FLAG_MODE && mode < MODE_RAIL; mode++) {
            const char *joint = mode + 1 < MODE_RAIL ? "," : " or";
            fprintf(stream, "%s %s", mode > first_mode ? joint : "", play_modes[mode].name);
        }
    }

    fprintf(stream, "\n\nExample: vantage %s %s\n", spec->name, spec->example);
    fputs("\nExit status: 0 fine, 1 a comparison or a limit failed or lint warned,\n"
          "2 bad usage or input, 3 the machine lacks something.\n",
          stream);
}
