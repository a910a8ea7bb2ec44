// The program of each CMake project here. It prints the library's version if the camera works.
#include <vantage/vantage.h>

#include <cstdio>
#include <limits>

int main()
{
    vt_pipeline_desc desc;
    vt_frame frame;
    vt_result result;
    vt_pipeline_desc_init(&desc, sizeof desc);
    vt_frame_init(&frame, sizeof frame);
    vt_result_init(&result, sizeof result);
    vt_pipeline *camera = vt_pipeline_create(&desc, nullptr);

    frame.dt = 0.02f;
    bool works = vt_pipeline_set(camera, "rig.default.distance", "321", nullptr) == VT_OK &&
                 vt_pipeline_update(camera, &frame, &result) == VT_OK && result.arm > 320 &&
                 result.arm < 322;

    // A library compiled with -ffast-math would let this through.
    frame.subject.heading = std::numeric_limits<float>::quiet_NaN();
    works = works && vt_pipeline_update(camera, &frame, &result) == VT_INVALID_SUBJECT;

    vt_pipeline_destroy(camera);
    std::puts(works ? vt_version() : "the camera does not work");
    return works ? 0 : 1;
}
