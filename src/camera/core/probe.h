/* Sweeps through the caller's callback, with its answers checked so that no NaN gets in. */
#ifndef VANTAGE_CORE_PROBE_H
#define VANTAGE_CORE_PROBE_H

#include <vantage/scene.h>

enum {
    VT_MAX_HITS = 16 /* solids that one sweep is asked for */
};

/* Drops the reported hits that are not finite, and returns how many are left. */
size_t vt_keep_usable_hits(vt_hit hits[VT_MAX_HITS], size_t reported);

/* Returns the number of hits: none if the scene or its callback is NULL. */
static inline size_t vt_probe_all(const vt_scene *scene, const vt_sweep *sweep,
                                  vt_hit hits[VT_MAX_HITS])
{
    if (!scene || !scene->sweep)
        return 0;
    size_t reported = scene->sweep(scene->context, sweep, hits, VT_MAX_HITS);
    return reported > 0 ? vt_keep_usable_hits(hits, reported) : 0;
}

/* The sweep with the subject's own body ignored. It points into the subject. */
static inline vt_sweep vt_sweep_past(vt_sweep sweep, const vt_subject *subject)
{
    sweep.ignore_count = subject->id != VT_NO_ID;
    sweep.ignore = sweep.ignore_count ? &subject->id : NULL;
    return sweep;
}

/* The nearest solid that the sweep did not start inside. A miss leaves `hit` alone. */
static inline bool vt_probe_first(const vt_scene *scene, const vt_sweep *sweep, vt_hit *hit)
{
    vt_hit hits[VT_MAX_HITS];
    size_t count = vt_probe_all(scene, sweep, hits);
    for (size_t i = 0; i < count; i++) {
        if (!hits[i].started_inside) {
            *hit = hits[i];
            return true;
        }
    }
    return false;
}

#endif
