#include "render/quality.h"

#include "render/gl.h"
#include "text/text.h"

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

render_quality render_quality_for_device(const char *device_name)
{
    static const char *const software[] = {"llvmpipe", "softpipe",     "SwiftShader",
                                           "Software", "Basic Render", "SWR"};
    for (size_t i = 0; i < VT_COUNT_OF(software); i++)
        if (strstr(device_name, software[i]))
            return RENDER_QUALITY_LOW;
    return RENDER_QUALITY_HIGH;
}

static int within_limit(int wanted, GLenum limit_name)
{
    GLint limit = 0;
    glGetIntegerv(limit_name, &limit);
    return wanted < limit ? wanted : limit;
}

quality_profile quality_profile_for(render_quality quality)
{
    static const quality_profile profiles[] = {
        [RENDER_QUALITY_LOW] = {RENDER_QUALITY_LOW, 0, 2048, 1024, false, 1.0f},
        [RENDER_QUALITY_MEDIUM] = {RENDER_QUALITY_MEDIUM, 4, 3072, 2048, true, 1.5f},
        [RENDER_QUALITY_HIGH] = {RENDER_QUALITY_HIGH, 8, 4096, 3072, true, 3.0f},
    };
    render_quality suitable = render_quality_for_device((const char *)glGetString(GL_RENDERER));
    quality_profile profile = profiles[quality == RENDER_QUALITY_AUTO ? suitable : quality];
    profile.software = suitable == RENDER_QUALITY_LOW;
    profile.samples = within_limit(profile.samples, GL_MAX_SAMPLES);
    profile.shadow_size = within_limit(profile.shadow_size, GL_MAX_TEXTURE_SIZE);
    profile.plan_size = within_limit(profile.plan_size, GL_MAX_TEXTURE_SIZE);
    return profile;
}
