/* The makings of a test's sweep callback. It offers each of its obstacles in any order:
 *
 *     sweep_answer answer = {sweep, hits, capacity};
 *     offer_half_space(&answer, VT_GROUND_ID, origin, up);
 *     offer_box(&answer, id, bounds);
 *     return answer.count;
 *
 * A sphere meets a box as if its corners were square, which is exact against a face. */
#ifndef VANTAGE_TESTS_OBSTACLES_H
#define VANTAGE_TESTS_OBSTACLES_H

#include <vantage/scene.h>

/* The nearest hits so far, in order, leaving out what the sweep ignores. */
typedef struct sweep_answer {
    const vt_sweep *sweep;
    vt_hit *hits;
    size_t capacity, count;
} sweep_answer;

/* Everything behind the plane through `point`; `normal` may have any length. */
void offer_half_space(sweep_answer *answer, vt_id id, vt_vec3 point, vt_vec3 normal);

void offer_box(sweep_answer *answer, vt_id id, vt_bounds bounds);

#endif
