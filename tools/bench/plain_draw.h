/* The drawing benchmarks' baseline: a clear, then one depth-tested quad of vertex colours. */
#ifndef VANTAGE_BENCH_PLAIN_DRAW_H
#define VANTAGE_BENCH_PLAIN_DRAW_H

#include "render/mesh.h"

typedef struct plain_draw {
    GLuint program;
    mesh quad;
    gpu_target target;
} plain_draw;

/* Needs a current context. Close it whatever the result. */
bool plain_draw_open(plain_draw *self, int width, int height, vt_error *error);
void plain_draw_close(plain_draw *self);

void plain_draw_run(const plain_draw *self);

#endif
