/* Another engine's camera log is refused, or gives a finite gap at each of its moments. */
#include "capture/target_path.h"
#include "fuzz/target.h"

#include <math.h>

enum {
    SECONDS = 2
};

static void require_finite_gaps(const target_path *target)
{
    static float gaps[TARGET_MAX_SAMPLES * TARGET_CELLS];
    gap_meter meter = {target, gaps};
    for (int second = 0; second <= SECONDS; second++)
        gap_meter_add(&meter, second, &(vt_view){.fov = 60}, false);
    require(target->count > 0 && meter.filled == target->count, "every sample is measured");
    for (size_t i = 0; i < target->count * TARGET_CELLS; i++)
        require(isfinite(gaps[i]), "a gap is finite");
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static target_path target;
    vt_error error = {0};
    vt_buffer notes = {0};
    scratch_path path = input_as_file("input.csv", bytes, size);
    target_setup setup = {path.text, (vt_axes)(size % (VT_LIBRARY_AXES + 1)), 0, SECONDS, 16.0 / 9};
    if (target_path_load(&target, &setup, &notes, &error))
        require_finite_gaps(&target);
    else
        require_good_refusal(&error, path.text);
    vt_buffer_free(&notes);
    return 0;
}
