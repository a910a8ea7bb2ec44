/* The scene callbacks of the WebAssembly module. A function pointer there must be the module's own,
 * so the module imports two functions from index.js and hands out their addresses. */
#include <vantage/pipeline.h>

#ifdef __wasm__
#define IMPORTED(name) __attribute__((import_module("scene"), import_name(name)))
#else
#define IMPORTED(name)
#endif

IMPORTED("sweep")
size_t vt_javascript_sweep(void *context, const vt_sweep *sweep, vt_hit *hits, size_t capacity);

IMPORTED("bounds")
bool vt_javascript_bounds(void *context, vt_id id, vt_bounds *bounds);

void vt_use_javascript_scene(vt_pipeline_desc *desc);

void vt_use_javascript_scene(vt_pipeline_desc *desc)
{
    desc->scene = (vt_scene){NULL, vt_javascript_sweep, vt_javascript_bounds};
}
