/* Films a path with a preset, and prints the view as CSV. Each line of input is one of:
 *
 *     T X Y Z HEADING VX VY VZ     a frame: the time, and the subject's feet, heading and velocity
 *     aim 0|1                      whether the subject is aiming from now on
 *     target X Y Z                 one more thing to lock on to
 *     shake X Y Z STRENGTH         a knock
 *     camera NAME                  the player's camera from now on
 *
 * Usage: follow_path PRESET CAMERA < path */
#include <vantage/pipeline.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_TARGETS = 16
};

/* Whether the line is `word` and then `count` numbers. */
static bool read_line(const char *line, const char *word, double *numbers, int count)
{
    if (strncmp(line, word, strlen(word)) != 0)
        return false;
    line += strlen(word);
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(line, &end);
        if (end == line)
            return false;
        line = end;
    }
    return true;
}

static vt_vec3 vector_of(const double *numbers)
{
    return (vt_vec3){(float)numbers[0], (float)numbers[1], (float)numbers[2]};
}

static bool film(vt_pipeline *pipeline, vt_error *error)
{
    vt_softlock_candidate targets[MAX_TARGETS];
    vt_frame frame;
    vt_result result;
    vt_frame_init(&frame, sizeof frame);
    vt_result_init(&result, sizeof result);
    frame.targets = targets;

    puts("t,x,y,z,yaw,pitch,roll,fov");
    double time = 0;
    double n[8];
    for (char line[256]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\r\n")] = '\0';
        if (read_line(line, "", n, 8)) {
            frame.dt = (float)(n[0] - time);
            frame.subject = (vt_subject){vector_of(&n[1]), (float)n[4], vector_of(&n[5])};
            time = n[0];
            vt_pipeline_update(pipeline, &frame, &result);
            vt_view view = result.view;
            printf("%.6f,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f\n", time, (double)view.position.x,
                   (double)view.position.y, (double)view.position.z, (double)view.yaw,
                   (double)view.pitch, (double)view.roll, (double)view.fov);
        } else if (read_line(line, "aim", n, 1)) {
            frame.aiming = n[0] != 0;
        } else if (read_line(line, "target", n, 3) && frame.target_count < MAX_TARGETS) {
            vt_softlock_candidate *target = &targets[frame.target_count++];
            *target = vt_softlock_candidate_defaults();
            target->id = (vt_id)frame.target_count;
            target->position = vector_of(n);
        } else if (read_line(line, "shake", n, 4)) {
            vt_vec3 place = vector_of(n);
            vt_pipeline_shake(pipeline, &place, (float)n[3], 0);
        } else if (!read_line(line, "camera ", n, 0)) {
            snprintf(error->message, sizeof error->message, "cannot use the line '%s'", line);
            return false;
        } else if (vt_pipeline_request(pipeline, VT_PLAYER, line + 7, error) != VT_OK) {
            return false;
        }
    }
    return true;
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: follow_path PRESET hero|chase|topdown < path\n", stderr);
        return 2;
    }
    vt_error error;
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.camera = argv[2];
    vt_pipeline *pipeline = vt_pipeline_create(&desc, &error);
    bool done =
        pipeline && vt_pipeline_load(pipeline, argv[1], &error) == VT_OK && film(pipeline, &error);
    if (!done)
        fprintf(stderr, "%s\n", error.message);
    vt_pipeline_destroy(pipeline);
    return done ? 0 : 1;
}
