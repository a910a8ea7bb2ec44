#include "support/obstacles.h"

#include "math/vector.h"

/* The part of a sweep that lies behind every face so far: from the hit to `exit`. */
typedef struct stretch {
    vt_hit hit;
    float exit;
} stretch;

static stretch whole_sweep(vt_id id)
{
    return (stretch){{.id = id, .started_inside = true}, 1.0f};
}

static void clip(stretch *inside, const vt_sweep *sweep, vt_vec3 point, vt_vec3 normal)
{
    float from = v3_dot(normal, v3_sub(sweep->from, point)) - sweep->radius;
    float to = v3_dot(normal, v3_sub(sweep->to, point)) - sweep->radius;
    if (inside->hit.started_inside)
        inside->hit.normal = normal;
    if (from >= 0.0f && to >= 0.0f)
        inside->exit = -1.0f;
    else if (from >= 0.0f && from / (from - to) >= inside->hit.fraction)
        inside->hit = (vt_hit){inside->hit.id, from / (from - to), normal};
    else if (to >= 0.0f)
        inside->exit = fminf(inside->exit, from / (from - to));
}

static bool is_ignored(const vt_sweep *sweep, vt_id id)
{
    for (size_t i = 0; i < sweep->ignore_count; i++)
        if (sweep->ignore[i] == id)
            return true;
    return false;
}

/* The hit takes its place, and pushes the further ones along; the last may fall off the end. */
static void offer(sweep_answer *answer, stretch inside)
{
    if (inside.hit.fraction > inside.exit || is_ignored(answer->sweep, inside.hit.id))
        return;
    vt_hit carried = inside.hit;
    for (size_t i = 0; i < answer->count; i++) {
        if (answer->hits[i].fraction > inside.hit.fraction) {
            vt_hit further = answer->hits[i];
            answer->hits[i] = carried;
            carried = further;
        }
    }
    if (answer->count < answer->capacity)
        answer->hits[answer->count++] = carried;
}

void offer_half_space(sweep_answer *answer, vt_id id, vt_vec3 point, vt_vec3 normal)
{
    stretch inside = whole_sweep(id);
    clip(&inside, answer->sweep, point, v3_normalize(normal));
    offer(answer, inside);
}

/* The top comes last, so that it gives the normal of a sweep that starts inside. */
void offer_box(sweep_answer *answer, vt_id id, vt_bounds bounds)
{
    static const vt_vec3 axes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    stretch inside = whole_sweep(id);
    for (size_t i = 0; i < 3; i++) {
        clip(&inside, answer->sweep, bounds.min, v3_scale(axes[i], -1.0f));
        clip(&inside, answer->sweep, bounds.max, axes[i]);
    }
    offer(answer, inside);
}
