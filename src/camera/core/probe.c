#include "camera/core/probe.h"

#include "math/vector.h"

size_t vt_keep_usable_hits(vt_hit hits[VT_MAX_HITS], size_t reported)
{
    size_t kept = 0;
    for (size_t i = 0; i < reported && i < VT_MAX_HITS; i++) {
        if (!isfinite(hits[i].fraction) || !v3_is_finite(hits[i].normal))
            continue;
        hits[kept] = hits[i];
        hits[kept].fraction = glm_clamp_zo(hits[kept].fraction);
        kept++;
    }
    return kept;
}
