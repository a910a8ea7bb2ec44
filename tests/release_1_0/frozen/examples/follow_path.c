/* Films a subject's path with a preset saved by the showcase, and prints the camera as CSV.
 *
 *     follow_path PRESET chase|rig|topdown < path
 *
 * Each line of the path is a frame's end: t, x y z, heading, and the velocity's x y z. */
#include <vantage/vantage.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct cameras {
    vt_chase *chase;
    vt_rig *rig;
    vt_topdown *topdown;
    vt_trackers *trackers;
} cameras;

/* A frame of no length is the opening shot. */
typedef vt_view film_fn(const cameras *all, vt_subject subject, float dt);

static bool configure(const cameras *all, const char *preset, vt_error *error)
{
    vt_settings *settings = vt_settings_create();
    bool ok =
        vt_settings_load(settings, preset, error) == VT_OK &&
        vt_chase_configure(all->chase, vt_settings_values(settings, "chase"), error) == VT_OK &&
        vt_rig_refresh(all->rig, settings, error) == VT_OK &&
        vt_topdown_configure(all->topdown, vt_settings_values(settings, "topdown"), error) == VT_OK;
    if (ok) {
        const vt_boundary_settings *boundary = vt_settings_values(settings, "boundary");
        const vt_region *region = vt_region_find(settings, boundary->region);
        ok = vt_topdown_configure_boundary(all->topdown, boundary, region, error) == VT_OK;
    }
    vt_settings_destroy(settings);
    return ok;
}

static vt_view film_chase(const cameras *all, vt_subject subject, float dt)
{
    vt_chase_input input = vt_chase_input_defaults();
    input.subject = subject;
    if (dt > 0)
        vt_chase_update(all->chase, &input, NULL, dt);
    else
        vt_chase_snap(all->chase, &subject, NULL);
    return vt_chase_view(all->chase);
}

static vt_view film_rig(const cameras *all, vt_subject subject, float dt)
{
    vt_rig_input input = vt_rig_input_defaults();
    input.subject = subject;
    if (dt > 0)
        vt_rig_update(all->rig, &input, NULL, dt);
    else
        vt_rig_snap(all->rig, &input, NULL);
    return vt_rig_view(all->rig);
}

/* It follows the subject if the preset's `tracking` says so. */
static vt_view film_topdown(const cameras *all, vt_subject subject, float dt)
{
    vt_vec3 feet = subject.position;
    vt_tracker figure = vt_tracker_defaults();
    figure.id = 1;
    figure.bounds = (vt_bounds){{feet.x - 40, feet.y - 40, feet.z}, /* a person, in cm */
                                {feet.x + 40, feet.y + 40, feet.z + 180}};
    figure.velocity = subject.velocity;
    vt_trackers_set(all->trackers, &figure);

    vt_topdown_input input = vt_topdown_input_defaults();
    input.trackers = all->trackers;
    if (dt > 0)
        vt_topdown_update(all->topdown, &input, NULL, dt);
    else
        vt_topdown_snap(all->topdown, &input, NULL);
    return vt_topdown_view(all->topdown);
}

static film_fn *camera_named(const char *name)
{
    if (strcmp(name, "chase") == 0)
        return film_chase;
    if (strcmp(name, "rig") == 0)
        return film_rig;
    return strcmp(name, "topdown") == 0 ? film_topdown : NULL;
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

static void print_trace(const cameras *all, film_fn *film)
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
    film_fn *film = argc == 3 ? camera_named(argv[2]) : NULL;
    if (!film) {
        fputs("usage: follow_path PRESET chase|rig|topdown < path\n", stderr);
        return 2;
    }
    cameras all = {vt_chase_create(), vt_rig_create(), vt_topdown_create(), vt_trackers_create()};
    vt_error error;
    bool ok = configure(&all, argv[1], &error);
    if (ok)
        print_trace(&all, film);
    else
        fprintf(stderr, "%s\n", error.message);
    vt_trackers_destroy(all.trackers);
    vt_topdown_destroy(all.topdown);
    vt_rig_destroy(all.rig);
    vt_chase_destroy(all.chase);
    return ok ? 0 : 2;
}
