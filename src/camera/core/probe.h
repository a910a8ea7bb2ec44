/* Sweeps through the caller's callback, with its answers checked so that no NaN gets in. */
#ifndef VANTAGE_CORE_PROBE_H
#define VANTAGE_CORE_PROBE_H

#include <vantage/scene.h>

enum {
    VT_MAX_HITS = 16 /* solids that one sweep is asked for */
};

/* Returns the number of hits: none if the scene or its callback is NULL. */
size_t vt_probe_all(const vt_scene *scene, const vt_sweep *sweep, vt_hit hits[VT_MAX_HITS]);

/* The nearest solid that the sweep did not start inside. */
bool vt_probe_first(const vt_scene *scene, const vt_sweep *sweep, vt_hit *hit);

#endif
