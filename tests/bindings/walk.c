/* Films walk.txt through the C API, for the trace that every binding and machine must match.
 * Usage: walk PRESET < walk.txt
 *
 * Walk.cs and walk.js are the same program. All three work in doubles, so that they give the
 * library the same floats. */
#include <vantage/pipeline.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_ITEMS = 16,
    MAX_NUMBERS = 7,
    RATE = 60
};

typedef struct box {
    vt_id id;
    double min[3], max[3];
} box;

typedef struct world {
    box boxes[MAX_ITEMS];
    size_t box_count;
    vt_softlock_candidate targets[MAX_ITEMS];
    double x, z;
    int frames;
} world;

static vt_vec3 vector_of(const double *numbers)
{
    return (vt_vec3){(float)numbers[0], (float)numbers[1], (float)numbers[2]};
}

/* A ray against the box grown by the radius. */
static bool sweep_box(const box *solid, const vt_sweep *ball, vt_hit *hit)
{
    const double from[] = {(double)ball->from.x, (double)ball->from.y, (double)ball->from.z};
    const double to[] = {(double)ball->to.x, (double)ball->to.y, (double)ball->to.z};
    double enter = -HUGE_VAL;
    double leave = HUGE_VAL;
    double normal[3] = {0, 1, 0};
    for (int axis = 0; axis < 3; axis++) {
        double low = solid->min[axis] - (double)ball->radius - from[axis];
        double high = solid->max[axis] + (double)ball->radius - from[axis];
        double path = to[axis] - from[axis];
        if (path == 0) {
            if (low >= 0 || high <= 0)
                return false;
            continue;
        }
        leave = fmin(leave, (path > 0 ? high : low) / path);
        if ((path > 0 ? low : high) / path > enter) {
            enter = (path > 0 ? low : high) / path;
            memset(normal, 0, sizeof normal);
            normal[axis] = path > 0 ? -1 : 1;
        }
    }
    *hit = (vt_hit){solid->id, (float)fmax(enter, 0), vector_of(normal), enter < 0};
    return enter <= 1 && enter < leave && leave > 0;
}

static size_t sweep(void *context, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    const world *self = context;
    vt_hit found[MAX_ITEMS];
    size_t count = 0;
    for (size_t i = 0; i < self->box_count; i++) {
        vt_hit hit;
        bool ignored = false;
        for (size_t j = 0; j < ball->ignore_count; j++)
            ignored |= ball->ignore[j] == self->boxes[i].id;
        if (ignored || !sweep_box(&self->boxes[i], ball, &hit))
            continue;
        size_t place = count++;
        for (; place > 0 && found[place - 1].fraction > hit.fraction; place--)
            found[place] = found[place - 1];
        found[place] = hit;
    }
    count = count < capacity ? count : capacity;
    memcpy(hits, found, count * sizeof *hits);
    return count;
}

static bool bounds(void *context, vt_id id, vt_bounds *found)
{
    const world *self = context;
    for (const box *solid = self->boxes; solid < self->boxes + self->box_count; solid++) {
        if (solid->id == id) {
            *found = (vt_bounds){vector_of(solid->min), vector_of(solid->max)};
            return true;
        }
    }
    return false;
}

/* Lengths are in centimetres, as `vantage diff` takes them. */
static void print_row(vt_pipeline *camera, const vt_result *result, int frames)
{
    const vt_view *view = &result->view;
    printf("%.6f,%s,", (double)frames / RATE, result->camera);
    const float lengths[] = {view->position.x, view->position.y, view->position.z, result->zoom,
                             result->arm};
    const float others[] = {view->yaw, view->pitch, view->roll, view->fov, result->subject_alpha};
    for (size_t i = 0; i < 5; i++)
        printf("%.4f,", (double)lengths[i] * 100);
    for (size_t i = 0; i < 5; i++)
        printf("%.4f,", (double)others[i]);
    printf("id%u,", (unsigned)result->target);
    for (size_t i = 0; i < result->occluder_count; i++)
        printf("%sid%u", i > 0 ? "|" : "", (unsigned)result->occluders[i].id);
    printf(",");
    const char *separator = "";
    for (vt_event event; vt_pipeline_poll_event(camera, &event); separator = "|")
        printf("%s%s:%s", separator, vt_event_name(event.kind), event.name);
    printf("\n");
}

static bool go(vt_pipeline *camera, world *self, vt_frame *frame, const double *n)
{
    vt_result result;
    vt_result_init(&result, sizeof result);
    frame->subject.velocity = (vt_vec3){(float)n[1], 0, (float)n[2]};
    frame->subject.heading = (float)n[3];
    frame->look.stick.x = (float)n[4];
    frame->aiming = n[5] != 0;
    for (int i = 0; i < (int)n[0]; i++) {
        self->x += n[1] / RATE;
        self->z += n[2] / RATE;
        frame->subject.position = (vt_vec3){(float)self->x, 0, (float)self->z};
        if (vt_pipeline_update(camera, frame, &result) != VT_OK)
            return false;
        print_row(camera, &result, ++self->frames);
    }
    return true;
}

static bool act(vt_pipeline *camera, world *self, vt_frame *frame, char *line)
{
    const char *word = strtok(line, " \n");
    if (!word || word[0] == '#')
        return true;
    if (strcmp(word, "camera") == 0)
        return vt_pipeline_request(camera, VT_PLAYER, strtok(NULL, " \n"), NULL) == VT_OK;

    double n[MAX_NUMBERS] = {0};
    const char *number = NULL;
    for (size_t i = 0; i < MAX_NUMBERS && (number = strtok(NULL, " \n")); i++)
        n[i] = strtod(number, NULL);
    if (strcmp(word, "box") == 0 && self->box_count < MAX_ITEMS) {
        self->boxes[self->box_count++] = (box){(vt_id)n[0], {n[1], n[2], n[3]}, {n[4], n[5], n[6]}};
        return true;
    }
    if (strcmp(word, "target") == 0 && frame->target_count < MAX_ITEMS) {
        vt_softlock_candidate *target = &self->targets[frame->target_count++];
        *target = vt_softlock_candidate_defaults();
        target->id = (vt_id)n[0];
        target->position = vector_of(&n[1]);
        return true;
    }
    if (strcmp(word, "shake") == 0)
        return vt_pipeline_shake(camera, &frame->subject.position, (float)n[0], 0) == VT_OK;
    return strcmp(word, "go") == 0 && go(camera, self, frame, n);
}

int main(int argc, char **argv)
{
    static world self;
    vt_error error = {0, "usage: walk PRESET < walk.txt"};
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.axes = VT_Y_UP_RIGHT_HANDED;
    desc.scene = (vt_scene){&self, sweep, bounds};
    vt_pipeline *camera = vt_pipeline_create(&desc, NULL);
    bool ok = argc == 2 && vt_pipeline_load(camera, argv[1], &error) == VT_OK;
    if (!ok)
        fprintf(stderr, "%s\n", error.message);

    vt_frame frame;
    vt_frame_init(&frame, sizeof frame);
    frame.dt = 1.0f / RATE;
    frame.targets = self.targets;
    puts("t,mode,x,y,z,zoom,arm,yaw,pitch,roll,fov,subject_alpha,lock,hidden,events");
    for (char line[256]; ok && fgets(line, sizeof line, stdin);) {
        ok = act(camera, &self, &frame, line);
        if (!ok)
            fprintf(stderr, "walk: a '%s' line failed\n", line);
    }
    vt_pipeline_destroy(camera);
    return ok ? 0 : 1;
}
