/* Films a subject's path with a preset saved by the showcase, and prints the camera as CSV.
 *
 *     follow_path PRESET chase|rig < path
 *
 * Each line of the path is a frame's end: t, x y z, heading, and the velocity's x y z. */
#include <vantage/vantage.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct cameras {
    vt_chase *chase;
    vt_rig *rig;
    bool use_rig;
} cameras;

static bool configure(const cameras *all, const char *preset, vt_error *error)
{
    vt_settings *settings = vt_settings_create();
    bool ok =
        vt_settings_load(settings, preset, error) == VT_OK &&
        vt_chase_configure(all->chase, vt_settings_values(settings, "chase"), error) == VT_OK &&
        vt_rig_refresh(all->rig, settings, error) == VT_OK;
    vt_settings_destroy(settings);
    return ok;
}

static bool read_frame(double *time, vt_subject *subject)
{
    char line[512];
    if (!fgets(line, sizeof line, stdin))
        return false;
    float *fields[] = {&subject->position.x, &subject->position.y, &subject->position.z,
                       &subject->heading,    &subject->velocity.x, &subject->velocity.y,
                       &subject->velocity.z};
    char *rest = line;
    *time = strtod(rest, &rest);
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        *fields[i] = strtof(rest, &rest);
    return true;
}

/* A frame of no length is the opening shot. */
static vt_view film(const cameras *all, vt_subject subject, float dt)
{
    if (all->use_rig) {
        vt_rig_input input = vt_rig_input_defaults();
        input.subject = subject;
        if (dt > 0)
            vt_rig_update(all->rig, &input, NULL, dt);
        else
            vt_rig_snap(all->rig, &input, NULL);
        return vt_rig_view(all->rig);
    }
    vt_chase_input input = vt_chase_input_defaults();
    input.subject = subject;
    if (dt > 0)
        vt_chase_update(all->chase, &input, NULL, dt);
    else
        vt_chase_snap(all->chase, &subject, NULL);
    return vt_chase_view(all->chase);
}

static void print_trace(const cameras *all)
{
    vt_subject subject = vt_subject_defaults();
    double time = 0;
    double before = 0;
    puts("t,x,y,z,yaw,pitch,fov");
    while (read_frame(&time, &subject)) {
        vt_view view = film(all, subject, (float)(time - before));
        printf("%.6f,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f\n", time, (double)view.position.x,
               (double)view.position.y, (double)view.position.z, (double)view.yaw,
               (double)view.pitch, (double)view.fov);
        before = time;
    }
}

int main(int argc, char **argv)
{
    if (argc != 3 || (strcmp(argv[2], "chase") != 0 && strcmp(argv[2], "rig") != 0)) {
        fputs("usage: follow_path PRESET chase|rig < path\n", stderr);
        return 2;
    }
    cameras all = {vt_chase_create(), vt_rig_create(), strcmp(argv[2], "rig") == 0};
    vt_error error;
    bool ok = configure(&all, argv[1], &error);
    if (ok)
        print_trace(&all);
    else
        fprintf(stderr, "%s\n", error.message);
    vt_rig_destroy(all.rig);
    vt_chase_destroy(all.chase);
    return ok ? 0 : 2;
}
