#include "render/gpu.h"

#include "assets.h"
#include "render/palette.h"
#include "text/text.h"

#include <math.h>
#include <stdio.h>

static bool attach_stage(GLuint program, GLenum stage, const char *defines, const char *source,
                         vt_error *error)
{
    /* Constants rather than uniforms, which a software renderer fetches anew for each pixel. */
    char colors[96];
    snprintf(colors, sizeof colors, "#define SHADE %d\n#define HAZE %d\n#define ROAD %d\n",
             COLOR_SHADE, COLOR_HAZE, COLOR_ROAD);
    const char *parts[] = {GPU_SHADER_PREAMBLE,
                           stage == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
                           colors,
                           defines,
                           asset_find("common.glsl")->bytes,
                           "#line 1\n",
                           source};
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, VT_COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);

    GLint compiled = 0;
    char log[VT_ERROR_SIZE] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glDeleteShader(shader);
    return compiled || vt_fail(error, "%s", log);
}

GLuint gpu_program(const char *name, const char *defines, vt_error *error)
{
    char file[64];
    snprintf(file, sizeof file, "%s.glsl", name);
    const char *source = asset_find(file)->bytes;
    GLuint program = glCreateProgram();
    GLint linked = 0;
    if (attach_stage(program, GL_VERTEX_SHADER, defines, source, error) &&
        attach_stage(program, GL_FRAGMENT_SHADER, defines, source, error)) {
        char log[VT_ERROR_SIZE] = "";
        glLinkProgram(program);
        glGetProgramiv(program, GL_LINK_STATUS, &linked);
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        if (!linked)
            vt_error_set(error, "%s", log);
    }
    if (!linked) {
        vt_error_locate(error, file, 0);
        glDeleteProgram(program);
        return 0;
    }

    static const char *const samplers[UNIT_COUNT] = {"glyphs", "ground_plan", "sun_depths",
                                                     "picture"};
    glUseProgram(program);
    for (GLint unit = 0; unit < UNIT_COUNT; unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), unit);

    return program;
}

void gpu_bind(texture_unit unit, GLuint texture)
{
    glActiveTexture(GL_TEXTURE0 + (GLenum)unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}

GLuint gpu_texture(texture_unit unit, GLenum format, int width, int height)
{
    bool depth = format == GL_DEPTH_COMPONENT16;
    GLenum channels = format == GL_R8 ? GL_RED : GL_RGBA;
    if (format == GL_BGRA) {
        channels = GPU_IS_ES ? GL_RGBA : GL_BGRA;
        format = GL_RGBA; /* with no size given, the driver takes the order of the channels */
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    gpu_bind(unit, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, (GLint)format, width, height, 0,
                 depth ? GL_DEPTH_COMPONENT : channels,
                 depth ? GL_UNSIGNED_SHORT : GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (depth)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return texture;
}

void gpu_layout(const vertex_field *fields, size_t count, size_t stride)
{
    for (GLuint i = 0; i < count; i++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer. */
        const void *offset = (const void *)fields[i].offset;
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, fields[i].size, fields[i].type, fields[i].type != GL_FLOAT,
                              (GLsizei)stride, offset);
    }
}

static GLuint attach_renderbuffer(const gpu_target *target, GLenum attachment, GLenum format,
                                  int samples)
{
    GLuint buffer = 0;
    glGenRenderbuffers(1, &buffer);
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, target->width,
                                     target->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    return buffer;
}

bool gpu_target_make(gpu_target *target, gpu_target_kind kind, int width, int height,
                     vt_error *error)
{
    if (target->framebuffer && target->width == width && target->height == height) {
        gpu_target_use(target);
        return true;
    }
    GLint limit = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &limit);
    gpu_target_free(target);
    if (width < 1 || height < 1 || width > limit || height > limit)
        return vt_fail(error, "cannot draw %d by %d pixels: this device takes 1 to %d each way",
                       width, height, limit);

    *target = (gpu_target){.width = width, .height = height};
    glGenFramebuffers(1, &target->framebuffer);
    gpu_target_use(target);
    bool depth_only = kind.format == GL_DEPTH_COMPONENT16;
    if (kind.samples > 0) {
        target->renderbuffers[0] =
            attach_renderbuffer(target, GL_COLOR_ATTACHMENT0, kind.format, kind.samples);
    } else {
        target->texture = gpu_texture(kind.unit, kind.format, width, height);
        glFramebufferTexture2D(GL_FRAMEBUFFER,
                               depth_only ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                               GL_TEXTURE_2D, target->texture, 0);
    }
    if (kind.with_depth)
        target->renderbuffers[1] = attach_renderbuffer(target, GL_DEPTH_STENCIL_ATTACHMENT,
                                                       GL_DEPTH24_STENCIL8, kind.samples);
    if (depth_only) {
        glDrawBuffers(1, &(GLenum){GL_NONE});
        glReadBuffer(GL_NONE);
    }

    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE)
        return true;
    gpu_target_free(target);
    glGetError(); /* the driver's own report of this would fail the next picture that is read */
    return vt_fail(error, "the graphics device has no room for %d by %d pixels", width, height);
}

void gpu_target_use(const gpu_target *target)
{
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glViewport(0, 0, target->width, target->height);
    glDisable(GL_SCISSOR_TEST);
}

pixel_rect gpu_target_pixels(const gpu_target *target, vt_viewport area, float scale)
{
    const float edges[] = {area.x, area.y, area.x + fmaxf(area.width, 0),
                           area.y + fmaxf(area.height, 0)};
    int pixels[4];
    for (int i = 0; i < 4; i++) {
        float limit = (float)(i % 2 ? target->height : target->width);
        pixels[i] = (int)lroundf(fminf(fmaxf(edges[i] * scale, 0.0f), limit));
    }
    return (pixel_rect){pixels[0], target->height - pixels[3], pixels[2] - pixels[0],
                        pixels[3] - pixels[1]};
}

void gpu_target_copy(const gpu_target *to, pixel_rect place, const gpu_target *from,
                     pixel_rect rect)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from->framebuffer);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to->framebuffer);
    glBlitFramebuffer(rect.x, rect.y, rect.x + rect.width, rect.y + rect.height, place.x, place.y,
                      place.x + place.width, place.y + place.height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, to->framebuffer);
}

void gpu_target_free(gpu_target *target)
{
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->texture);
    glDeleteRenderbuffers(2, target->renderbuffers);
    *target = (gpu_target){0};
}
