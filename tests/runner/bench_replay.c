/* Times recording, opening, seeking and retuning on the demo map. Given a path, it only records
 * five minutes there, for tools/check-compilers. */
#include "runner_support.h"
#include "text/file.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

/* Processor time, so that other work on the machine counts for less. */
static double milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

/* From Linux itself, because getrusage starts at the size of the program that ran this one. */
static double peak_megabytes(void)
{
    char *status = vt_text_load("/proc/self/status", 65536, NULL);
    const char *line = status ? strstr(status, "VmHWM:") : NULL;
    double kilobytes = line ? strtod(line + strlen("VmHWM:"), NULL) : (double)NAN;
    free(status);
    return kilobytes / 1024;
}

static void record(const char *path, int minutes)
{
    uint64_t seed = 1;
    runner *session = open_live("demo", 1, (tuning){0});
    assert_true(runner_start_recording(session, path, NULL, NULL));
    double start = milliseconds();
    play_randomly(session, &seed, 60);
    double early = peak_megabytes();
    play_randomly(session, &seed, 60.0 * (minutes - 1));
    printf(
        "record %2d minutes: %.2f ms a second; memory %.1f MB after one minute, %.1f MB after all",
        minutes, (milliseconds() - start) / (60 * minutes), early, peak_megabytes());
    runner_destroy(session);
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    printf("; file %.2f MB\n", (double)status.st_size / 1e6);
}

static void run(const char *path)
{
    double start = milliseconds();
    assert_true(playback_verify(&(playback_setup){path}, NULL, NULL));
    printf("run the hour: %.0f times real time; memory %.1f MB\n",
           3600e3 / (milliseconds() - start), peak_megabytes());
}

static void seek_about(const char *path)
{
    double start = milliseconds();
    runner *session = open_replay(path);
    printf("open ten minutes: %.0f ms; memory %.1f MB\n", milliseconds() - start, peak_megabytes());
    uint64_t seed = 2;
    double total = 0;
    double worst = 0;
    for (int i = 0; i < 100; i++) {
        start = milliseconds();
        ask(session, RUNNER_SEEK, (double)random_between(&seed, 0, 600));
        total += milliseconds() - start;
        worst = fmax(worst, milliseconds() - start);
    }
    printf("seek in it: %.1f ms on average, %.1f ms at worst\n", total / 100, worst);
    runner_destroy(session);
}

static void trial_replay_recent_play(void)
{
    uint64_t seed = 3;
    runner *session = open_live("demo", 1, (tuning){0});
    play_randomly(session, &seed, 40);
    ask(session, RUNNER_TOGGLE_REVIEW, 0);
    ask(session, RUNNER_STEP, 900);
    double start = milliseconds();
    tell(session, "set rig.explore.distance 300");
    double first = milliseconds() - start;
    double total = 0;
    double best = HUGE_VAL;
    for (int i = 0; i < 40; i++) {
        start = milliseconds();
        tell(session, i % 2 ? "set rig.explore.distance 500" : "set rig.explore.distance 600");
        wait_for(session, 0.02);
        total += milliseconds() - start;
        best = fmin(best, milliseconds() - start);
    }
    printf("retune 30 seconds: %.0f ms on average, %.0f ms at best; %.0f ms for the first change, "
           "which replays both sides\n",
           total / 40, best, first);
    runner_destroy(session);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        record(argv[1], 5);
        return 0;
    }
    record(scratch("hour.vcap").text, 60);
    run(scratch("hour.vcap").text);
    record(scratch("ten.vcap").text, 10);
    seek_about(scratch("ten.vcap").text);
    trial_replay_recent_play();
    return 0;
}
