#include "render/overlay.h"

#include "math/vector.h"
#include "render/atlas.h"

#include <stdlib.h>

enum {
    MAX_VERTICES = 6 * 4096
};

/* Pixels. Below this, a change of program costs a software renderer more than it saves. */
static const float large_area = 8000.0f;

typedef enum overlay_pass {
    PASS_SHAPES,
    PASS_FILL, /* for large areas that are wholly covered: it reads no texture and finds no edge */
    PASS_COUNT
} overlay_pass;

/* Everything is a rounded box, shaded by distance, or a glyph. In drawable pixels. */
typedef struct overlay_shape {
    vt_vec2 half_size; /* negative for a glyph */
    float radius, border;
    ui_color color;
} overlay_shape;

typedef struct overlay_vertex {
    vt_vec2 position;
    vt_vec2 local; /* from the box's middle along its own axes, or in the atlas */
    overlay_shape shape;
} overlay_vertex;

/* Where a shape's own coordinates lie on the screen. */
typedef struct shape_axes {
    vt_vec2 origin, along;
} shape_axes;

struct overlay {
    font *face;
    atlas *glyphs;
    render_stats *stats;
    GLuint programs[PASS_COUNT], array, buffer;
    const gpu_target *target; /* while drawing */
    overlay_pass pass;        /* of the waiting vertices */
    float scale;
    overlay_vertex vertices[MAX_VERTICES];
    size_t count;
};

overlay *overlay_create(font *face, render_stats *stats, vt_error *error)
{
    overlay *hud = calloc(1, sizeof *hud);
    if (hud)
        hud->glyphs = atlas_create(face);
    if (!hud || !hud->glyphs)
        vt_error_set(error, "out of memory");
    else
        hud->programs[PASS_SHAPES] = gpu_program("overlay", "", error);
    if (hud && hud->programs[PASS_SHAPES])
        hud->programs[PASS_FILL] = gpu_program("overlay", "#define FILL\n", error);
    if (!hud || !hud->programs[PASS_FILL]) {
        overlay_destroy(hud);
        return NULL;
    }
    hud->face = face;
    hud->stats = stats;

    static const vertex_field fields[] = {
        {4, GL_FLOAT, offsetof(overlay_vertex, position)},
        {4, GL_FLOAT, offsetof(overlay_vertex, shape.half_size)},
        {4, GL_UNSIGNED_BYTE, offsetof(overlay_vertex, shape.color)},
    };
    glGenVertexArrays(1, &hud->array);
    glGenBuffers(1, &hud->buffer);
    glBindVertexArray(hud->array);
    glBindBuffer(GL_ARRAY_BUFFER, hud->buffer);
    gpu_layout(fields, VT_COUNT_OF(fields), sizeof(overlay_vertex));

    return hud;
}

void overlay_destroy(overlay *hud)
{
    if (!hud)
        return;
    for (size_t i = 0; i < PASS_COUNT; i++)
        glDeleteProgram(hud->programs[i]);
    glDeleteVertexArrays(1, &hud->array);
    glDeleteBuffers(1, &hud->buffer);
    atlas_destroy(hud->glyphs);
    free(hud);
}

static void flush(overlay *hud)
{
    if (hud->count == 0)
        return;
    glUseProgram(hud->programs[hud->pass]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(hud->count * sizeof *hud->vertices), hud->vertices,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)hud->count);
    hud->stats->draw_calls++;
    hud->stats->triangles += hud->count / 3;
    hud->count = 0;
}

static overlay_vertex *take_vertices(overlay *hud, overlay_pass pass, size_t count)
{
    if (pass != hud->pass || hud->count + count > MAX_VERTICES)
        flush(hud);
    hud->pass = pass;
    hud->count += count;
    return &hud->vertices[hud->count - count];
}

/* Covers the part of a shape between two corners given in its own coordinates. */
static void add_patch(overlay *hud, overlay_pass pass, overlay_shape shape, shape_axes axes,
                      vt_vec2 low, vt_vec2 high)
{
    const vt_vec2 corners[] = {low, {high.x, low.y}, high, low, high, {low.x, high.y}};
    vt_vec2 across = {-axes.along.y, axes.along.x};
    overlay_vertex *vertices = take_vertices(hud, pass, VT_COUNT_OF(corners));
    for (size_t i = 0; i < VT_COUNT_OF(corners); i++) {
        vt_vec2 position = v2_add_scaled(axes.origin, axes.along, corners[i].x);
        position = v2_add_scaled(position, across, corners[i].y);
        vertices[i] = (overlay_vertex){position, corners[i], shape};
    }
}

/* A software renderer pays for every pixel, so an outline leaves its middle out and a large box has
 * it plainly filled. */
static void add_box(overlay *hud, overlay_shape shape, shape_axes axes)
{
    vt_vec2 outer = {shape.half_size.x + 1.0f, shape.half_size.y + 1.0f};
    float band = fmaxf(shape.radius, shape.border) + 2.0f;
    vt_vec2 inner = {outer.x - band, outer.y - band};
    bool filled = shape.border <= 0.0f;
    if (inner.x <= 0.0f || inner.y <= 0.0f || (filled && 4.0f * inner.x * inner.y < large_area)) {
        add_patch(hud, PASS_SHAPES, shape, axes, v2_scale(outer, -1.0f), outer);
        return;
    }
    if (filled)
        add_patch(hud, PASS_FILL, shape, axes, v2_scale(inner, -1.0f), inner);
    add_patch(hud, PASS_SHAPES, shape, axes, v2_scale(outer, -1.0f), (vt_vec2){inner.x, -inner.y});
    add_patch(hud, PASS_SHAPES, shape, axes, (vt_vec2){inner.x, -outer.y},
              (vt_vec2){outer.x, inner.y});
    add_patch(hud, PASS_SHAPES, shape, axes, (vt_vec2){-inner.x, inner.y}, outer);
    add_patch(hud, PASS_SHAPES, shape, axes, (vt_vec2){-outer.x, -inner.y},
              (vt_vec2){-inner.x, outer.y});
}

static void add_rect(overlay *hud, const draw_command *command)
{
    ui_rect bounds = command->rect.bounds;
    vt_vec2 half = v2_scale((vt_vec2){bounds.width, bounds.height}, 0.5f * hud->scale);
    if (!(half.x > 0.0f && half.y > 0.0f))
        return;
    float radius = glm_clamp(command->rect.radius * hud->scale, 0.0f, fminf(half.x, half.y));
    vt_vec2 middle = v2_add_scaled(half, (vt_vec2){bounds.x, bounds.y}, hud->scale);
    add_box(hud, (overlay_shape){half, radius, command->rect.border * hud->scale, command->color},
            (shape_axes){middle, {1.0f, 0.0f}});
}

static void add_line(overlay *hud, const draw_command *command)
{
    vt_vec2 from = v2_scale(command->line.from, hud->scale);
    vt_vec2 to = v2_scale(command->line.to, hud->scale);
    float length = v2_distance(from, to);
    float radius = 0.5f * command->line.width * hud->scale;
    if (!(radius > 0.0f) || !isfinite(length))
        return;
    vt_vec2 along = length > 1e-3f ? v2_scale(v2_sub(to, from), 1.0f / length) : (vt_vec2){1, 0};
    add_box(hud, (overlay_shape){{0.5f * length + radius, radius}, radius, 0.0f, command->color},
            (shape_axes){v2_lerp(from, to, 0.5f), along});
}

/* Every corner is the middle of a box, so the whole triangle is covered. */
static void add_triangle(overlay *hud, const draw_command *command)
{
    const vt_vec2 *corners = command->triangle;
    float area = 0.5f * glm_pow2(hud->scale) *
                 fabsf(v2_cross(v2_sub(corners[1], corners[0]), v2_sub(corners[2], corners[0])));
    overlay_vertex *vertices = take_vertices(hud, area < large_area ? PASS_SHAPES : PASS_FILL, 3);
    for (size_t i = 0; i < 3; i++)
        vertices[i] = (overlay_vertex){.position = v2_scale(corners[i], hud->scale),
                                       .shape = {{1.0f, 1.0f}, .color = command->color}};
}

static void add_glyph(overlay *hud, glyph_shape shape, vt_vec2 origin, ui_color color)
{
    const atlas_glyph *glyph = atlas_find(hud->glyphs, shape);
    if (!glyph) {
        flush(hud);
        atlas_clear(hud->glyphs);
        glyph = atlas_find(hud->glyphs, shape);
    }
    if (!glyph || glyph->box.height == 0)
        return;
    vt_vec2 low = {(float)glyph->x, (float)glyph->y};
    vt_vec2 high = v2_add(low, (vt_vec2){(float)glyph->box.width, (float)glyph->box.height});
    vt_vec2 corner = v2_add(origin, (vt_vec2){(float)glyph->box.left, (float)glyph->box.top});
    add_patch(hud, PASS_SHAPES, (overlay_shape){{-1.0f, -1.0f}, .color = color},
              (shape_axes){v2_sub(corner, low), {1.0f, 0.0f}}, low, high);
}

/* The baseline sits on a whole pixel, for sharpness; glyphs on quarters, for even spacing. */
static void add_text(overlay *hud, const draw_command *command, vt_span text)
{
    ui_font style = {command->text.font.size * hud->scale, command->text.font.bold};
    vt_vec2 origin = v2_scale(command->text.origin, hud->scale);
    if (!(style.size >= 1.0f && style.size <= ATLAS_MAX_FONT_SIZE) || !v2_is_finite(origin))
        return;
    font_pen pen = {.rest = text};
    while (font_next(hud->face, style, &pen)) {
        float x = roundf(origin.x) + roundf(pen.x * 4.0f) / 4.0f;
        if (x > (float)hud->target->width)
            break;
        add_glyph(hud, (glyph_shape){pen.character, style, x - floorf(x)},
                  (vt_vec2){floorf(x), roundf(origin.y)}, command->color);
    }
}

static int pixel_within(const overlay *hud, float value, int limit)
{
    return (int)lroundf(fminf(fmaxf(value * hud->scale, 0.0f), (float)limit));
}

static void set_clip(overlay *hud, ui_rect clip)
{
    int left = pixel_within(hud, clip.x, hud->target->width);
    int right = pixel_within(hud, clip.x + fmaxf(clip.width, 0.0f), hud->target->width);
    int top = pixel_within(hud, clip.y, hud->target->height);
    int bottom = pixel_within(hud, clip.y + fmaxf(clip.height, 0.0f), hud->target->height);
    flush(hud);
    glEnable(GL_SCISSOR_TEST);
    glScissor(left, hud->target->height - bottom, right > left ? right - left : 0,
              bottom > top ? bottom - top : 0);
}

void overlay_draw(overlay *hud, const draw_list *list, const gpu_target *target, float scale)
{
    hud->target = target;
    hud->scale = scale;
    gpu_target_use(target);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    for (size_t i = 0; i < PASS_COUNT; i++) {
        glUseProgram(hud->programs[i]);
        glUniform2f(glGetUniformLocation(hud->programs[i], "target_size"), (float)target->width,
                    (float)target->height);
    }
    glBindVertexArray(hud->array);
    glBindBuffer(GL_ARRAY_BUFFER, hud->buffer);
    atlas_bind(hud->glyphs);

    for (size_t i = 0; i < list->count; i++) {
        const draw_command *command = &list->commands[i];
        switch (command->kind) {
        case DRAW_CLIP:
            set_clip(hud, command->clip);
            break;
        case DRAW_RECT:
            add_rect(hud, command);
            break;
        case DRAW_LINE:
            add_line(hud, command);
            break;
        case DRAW_TRIANGLE:
            add_triangle(hud, command);
            break;
        case DRAW_TEXT:
            add_text(hud, command, draw_list_text(list, command));
            break;
        }
    }
    flush(hud);
    glDisable(GL_BLEND);
}
