#include "render/quality.h"

#include "text/text.h"

#include <epoxy/gl.h>
#include <string.h>

static const char *const names[] = {"auto", "low", "medium", "high", NULL};

bool render_quality_parse(const char *text, render_quality *quality, vt_error *error)
{
    int choice = vt_span_choice(vt_span_of(text), names);
    if (choice < 0) {
        vt_error_set(error, "quality takes low, medium, high or auto, not '%.*s'",
                     VT_SPAN_ARG(vt_span_of(text)));
        vt_error_suggest(error, text, names);
        return false;
    }
    *quality = (render_quality)choice;
    return true;
}

const char *render_quality_name(render_quality quality)
{
    return names[quality];
}

static bool is_software(const char *device_name)
{
    static const char *const signs[] = {"llvmpipe", "softpipe",     "SwiftShader",
                                        "Software", "Basic Render", "SWR"};
    for (size_t i = 0; i < VT_COUNT_OF(signs); i++)
        if (strstr(device_name, signs[i]))
            return true;
    return false;
}

render_quality render_quality_for_device(const char *device_name)
{
    return is_software(device_name) ? RENDER_QUALITY_LOW : RENDER_QUALITY_HIGH;
}

quality_profile quality_profile_for(render_quality quality)
{
    static const quality_profile profiles[] = {
        [RENDER_QUALITY_LOW] = {.detail_pixels = 26.0f},
        [RENDER_QUALITY_MEDIUM] = {.samples = 4, .detail_pixels = 16.0f},
        [RENDER_QUALITY_HIGH] = {.samples = 4, .body_shadow_size = 2048, .detail_pixels = 8.0f},
    };
    const char *device_name = (const char *)glGetString(GL_RENDERER);
    if (quality == RENDER_QUALITY_AUTO)
        quality = render_quality_for_device(device_name);
    quality_profile profile = profiles[quality];
    profile.level = quality;
    profile.software = is_software(device_name);
    return profile;
}
