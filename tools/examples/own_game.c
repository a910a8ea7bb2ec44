/* A small game with its own level, physics and hero, and Vantage for its camera. It has Y up,
 * metres and 50 physics steps a second, and plays by itself with no window.
 *
 *     own_game --record DIR    leaves a recording in DIR, for `vantage check DIR`
 *
 * Everything about the camera is in the last part but one. */
#include <vantage/record.h>

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define STEP 0.02f          /* s of physics */
#define FRAME (1.0f / 60)   /* s between pictures */
#define DEGREES 57.2957795f /* in a radian */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static vt_vec3 plus(vt_vec3 a, vt_vec3 b, float times)
{
    vt_vec3 sum = {a.x + b.x * times, a.y + b.y * times, a.z + b.z * times};
    return sum;
}

static vt_vec3 minus(vt_vec3 a, vt_vec3 b)
{
    return plus(a, b, -1);
}

static vt_vec3 cross(vt_vec3 a, vt_vec3 b)
{
    vt_vec3 across = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    return across;
}

static float dot(vt_vec3 a, vt_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static float clamped(float value, float low, float high)
{
    return fminf(fmaxf(value, low), high);
}

/* ---- The level: a yard, a passage that turns left, and a lift up to a deck ---- */

/* A block's id is its place here, from 1. The lift's block is the last. */
static const vt_bounds blocks[] = {
    {{-16, -1, -20}, {8, 0, 8}},              /* the ground */
    {{-8, 0, -4}, {-1.5f, 3.5f, -3.5f}},      /* the yard's wall, left of the gate */
    {{1.5f, 0, -4}, {8, 3.5f, -3.5f}},        /* and right of it */
    {{-1.5f, 2.6f, -4}, {1.5f, 3.5f, -3.5f}}, /* the lintel */
    {{1.5f, 0, -14}, {2, 3.5f, -4}},          /* the passage */
    {{-8, 0, -10.5f}, {-1.5f, 3.5f, -4}},     /* the house that it goes round */
    {{-8, 0, -14}, {1.5f, 3.5f, -13.5f}},     /* its far wall */
    {{-16, 0, -16}, {-11.5f, 3, -4}},         /* the deck */
    {{2.5f, 0, 0}, {3.3f, 4, 0.8f}},          /* a pillar */
    {{-11.5f, -0.3f, -13.5f}, {-8.5f, 0, -10.5f}},
};

enum {
    BLOCK_COUNT = COUNT_OF(blocks),
    LIFT_ID = BLOCK_COUNT,
    HERO_ID = 100,
    BLOCK_TRIANGLES = 12,
    TRIANGLE_COUNT = BLOCK_TRIANGLES * BLOCK_COUNT,
    FIXED_TRIANGLES = TRIANGLE_COUNT - BLOCK_TRIANGLES
};

typedef struct game {
    vt_vec3 corners[3 * TRIANGLE_COUNT];
    vt_id ids[TRIANGLE_COUNT];
    vt_vec3 lift; /* the middle of its block */
    bool riding;
    vt_vec3 hero;
    float heading;     /* degrees, anticlockwise from -Z */
    float fall;        /* m/s */
    size_t leg;        /* of the route */
    float unsimulated; /* s since the last step */
} game;

static void put_block(game *self, vt_id id, vt_bounds block)
{
    /* In a corner's number, the bits 1, 2 and 4 choose the far side along X, Y and Z. */
    static const unsigned char faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                              {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    static const unsigned char halves[6] = {0, 1, 2, 0, 2, 3};
    size_t first = (size_t)(id - 1) * BLOCK_TRIANGLES;
    for (size_t i = 0; i < 3 * (size_t)BLOCK_TRIANGLES; i++) {
        unsigned bits = faces[i / 6][halves[i % 6]];
        vt_vec3 corner = {bits & 1U ? block.max.x : block.min.x,
                          bits & 2U ? block.max.y : block.min.y,
                          bits & 4U ? block.max.z : block.min.z};
        self->corners[3 * first + i] = corner;
        self->ids[first + i / 3] = id;
    }
}

/* ---- Physics ---- */

static vt_vec3 nearest_on_triangle(const vt_vec3 *corners, vt_vec3 point)
{
    vt_vec3 normal = cross(minus(corners[1], corners[0]), minus(corners[2], corners[0]));
    vt_vec3 nearest =
        plus(point, normal, dot(minus(corners[0], point), normal) / dot(normal, normal));
    float least = INFINITY;
    for (size_t i = 0; i < 3; i++) {
        vt_vec3 edge = minus(corners[(i + 1) % 3], corners[i]);
        vt_vec3 offset = minus(point, corners[i]);
        vt_vec3 on_edge =
            plus(corners[i], edge, clamped(dot(offset, edge) / dot(edge, edge), 0, 1));
        float squared = dot(minus(point, on_edge), minus(point, on_edge));
        if (dot(cross(edge, offset), normal) < 0 && squared < least) {
            least = squared;
            nearest = on_edge;
        }
    }
    return nearest;
}

/* Newton's method on the distance, which is convex along the path, so it never steps past a hit. */
static bool sweep_triangle(const vt_vec3 *corners, const vt_sweep *ball, vt_hit *hit)
{
    const float skin = 1e-4f;
    const vt_vec3 none = {0, 0, 0};
    vt_vec3 path = minus(ball->to, ball->from);
    hit->fraction = 0;
    for (int round = 0; round < 32 && hit->fraction <= 1; round++) {
        vt_vec3 centre = plus(ball->from, path, hit->fraction);
        vt_vec3 away = minus(centre, nearest_on_triangle(corners, centre));
        float gap = fmaxf(sqrtf(dot(away, away)), 1e-9f);
        hit->normal = plus(none, away, 1 / gap);
        hit->started_inside = round == 0 && gap < ball->radius;
        float closing = -dot(hit->normal, path);
        if (closing <= 0 || gap <= ball->radius + 2 * skin)
            return closing > 0 || hit->started_inside;
        hit->fraction += (gap - ball->radius - skin) / closing;
    }
    return false;
}

/* The nearest hit on each block, nearest first. */
static size_t sweep(void *context, const vt_sweep *ball, vt_hit *hits, size_t capacity)
{
    const game *self = context;
    size_t count = 0;
    for (size_t first = 0; first < TRIANGLE_COUNT; first += BLOCK_TRIANGLES) {
        vt_hit best = {self->ids[first], INFINITY, {0, 1, 0}, false};
        bool ignored = false;
        for (size_t i = 0; i < ball->ignore_count; i++)
            ignored |= ball->ignore[i] == best.id;
        for (size_t i = first; !ignored && i < first + BLOCK_TRIANGLES; i++) {
            vt_hit hit = best;
            if (sweep_triangle(&self->corners[3 * i], ball, &hit) && hit.fraction < best.fraction)
                best = hit;
        }
        if (best.fraction > 1)
            continue;
        size_t place = count < capacity ? count++ : capacity;
        for (; place > 0 && hits[place - 1].fraction > best.fraction; place--)
            if (place < capacity)
                hits[place] = hits[place - 1];
        if (place < capacity)
            hits[place] = best;
    }
    return count;
}

static const vt_vec3 route[] = {{-3, 0, 3},    {0, 0, -1},    {0, 0, -12},
                                {-10, 0, -12}, {-14, 3, -12}, {-14, 3, -6}};

static void place_lift(game *self, float height)
{
    const vt_vec3 up = {0, 1, 0};
    vt_bounds block = blocks[LIFT_ID - 1];
    block.min = plus(block.min, up, height);
    block.max = plus(block.max, up, height);
    self->lift = plus(block.min, minus(block.max, block.min), 0.5f);
    put_block(self, LIFT_ID, block);
}

/* The hero walks the route, and waits on the lift while the next point is above them. */
static void step_physics(game *self)
{
    const float pace = 3.2f; /* m/s */
    const float lift_speed = 1.2f;
    const float turn_rate = 300; /* degrees a second */
    const float knee = 0.5f;     /* m: the highest step */
    vt_vec3 way = minus(route[self->leg], self->hero);
    if (way.y > 0.01f) {
        place_lift(self, fminf(self->hero.y + lift_speed * STEP, route[self->leg].y));
    } else if (hypotf(way.x, way.z) < 0.4f) {
        self->leg++;
    } else {
        float turn = remainderf(atan2f(-way.x, -way.z) * DEGREES - self->heading, 360);
        self->heading += clamped(turn, -turn_rate * STEP, turn_rate * STEP);
        self->hero.x -= sinf(self->heading / DEGREES) * pace * STEP;
        self->hero.z -= cosf(self->heading / DEGREES) * pace * STEP;
    }

    self->fall += 9.8f * STEP;
    vt_sweep down = {self->hero, self->hero, 0, VT_CHANNEL_PAWN, NULL, 0};
    down.from.y += knee;
    down.to.y -= self->fall * STEP;
    vt_hit floor = {VT_NO_ID, 1, {0, 1, 0}, false};
    if (sweep(self, &down, &floor, 1) > 0)
        self->fall = 0;
    self->hero.y = down.from.y + (down.to.y - down.from.y) * floor.fraction;
    self->riding = floor.id == LIFT_ID;
}

/* ---- The camera ---- */

static vt_pipeline *open_camera(game *self, const char *preset, const char *capture,
                                vt_error *error)
{
    vt_pipeline_desc desc;
    vt_pipeline_desc_init(&desc, sizeof desc);
    desc.axes = VT_Y_UP_RIGHT_HANDED;
    desc.scene = (vt_scene){self, sweep, NULL};
    vt_record_desc record = {sizeof record, capture, .corners = self->corners,
                             .triangle_count = FIXED_TRIANGLES, .triangle_ids = self->ids};
    vt_pipeline *camera = vt_pipeline_create(&desc, error);
    if (camera && vt_pipeline_load(camera, preset, error) == VT_OK &&
        vt_pipeline_record(camera, &record, error) == VT_OK)
        return camera;
    vt_pipeline_destroy(camera);
    return NULL;
}

static void update_camera(vt_pipeline *camera, const game *self, float stick, vt_result *result)
{
    vt_vec3 lift_size = minus(blocks[LIFT_ID - 1].max, blocks[LIFT_ID - 1].min);
    vt_pipeline_record_box(camera, &(vt_record_box){LIFT_ID, self->lift, lift_size, 0});
    vt_frame frame;
    vt_frame_init(&frame, sizeof frame);
    frame.dt = FRAME;
    frame.step_time = STEP;
    frame.step_age = self->unsimulated;
    frame.has_velocity = false;
    frame.subject = (vt_subject){self->hero, self->heading, .id = HERO_ID};
    frame.footing.platform = (vt_subject){self->lift, .id = self->riding ? LIFT_ID : VT_NO_ID};
    frame.look.stick.x = stick;
    vt_pipeline_update(camera, &frame, result); /* draw with result->pose */
}

/* ---- The program ---- */

static const char first_preset[] = "# The camera of own_game.\n"
                                   "\n"
                                   "[rig.default]\n"
                                   "distance = 380\n"
                                   "fov = 60\n"
                                   "\n"
                                   "[avoid]\n"
                                   "enabled = on\n";

/* A preset that is there already has been tuned, and stays. */
static void write_first_preset(const char *path)
{
    FILE *file = fopen(path, "wx");
    if (!file)
        return;
    fputs(first_preset, file);
    fclose(file);
}

/* The player turns the view after the hero, and looks round on the lift. */
static float stick_at(const game *self, const vt_result *seen)
{
    if (self->riding && self->hero.y > 0.5f && self->hero.y < 2.5f)
        return 0.5f;
    return clamped(remainderf(seen->steer_yaw - self->heading, 360) / 120, -0.5f, 0.5f);
}

int main(int argc, char **argv)
{
    char preset[4096];
    char capture[4096];
    if (argc != 3 || strcmp(argv[1], "--record") != 0 || strlen(argv[2]) > sizeof preset - 16) {
        fputs("usage: own_game --record DIR\n", stderr);
        return 2;
    }
    mkdir(argv[2], 0777); /* if that fails, so does the first file */
    snprintf(preset, sizeof preset, "%s/feel.ini", argv[2]);
    snprintf(capture, sizeof capture, "%s/walk.vcap", argv[2]);
    write_first_preset(preset);

    static game self = {.hero = {-3, 0, 6}};
    for (vt_id id = 1; id < LIFT_ID; id++)
        put_block(&self, id, blocks[id - 1]);
    place_lift(&self, 0.005f);

    vt_error error;
    vt_result seen;
    vt_result_init(&seen, sizeof seen);
    vt_pipeline *camera = open_camera(&self, preset, capture, &error);
    int frames = 0;
    for (; camera && self.leg < COUNT_OF(route); frames++) {
        self.unsimulated += FRAME;
        if (self.unsimulated >= STEP) { /* a frame is shorter than a step */
            self.unsimulated -= STEP;
            step_physics(&self);
        }
        update_camera(camera, &self, stick_at(&self, &seen), &seen);
    }
    bool recorded = camera && vt_pipeline_end_recording(camera, &error) == VT_OK;
    vt_pipeline_destroy(camera);
    if (recorded)
        printf("recorded %d frames in %s\n", frames, capture);
    else
        fprintf(stderr, "%s\n", error.message);
    return recorded ? 0 : 2;
}
