#include "render/overlay.h"

#include "math/vector.h"
#include "render/atlas.h"
#include "render/cards.h"
#include "render/stretch.h"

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
    atlas glyphs;
    render_stats *stats;
    GLuint programs[PASS_COUNT], array, buffer;
    cards kept;
    stretch copier;
    const gpu_target *target; /* the frame, while drawing */
    const card *filling;      /* whose picture is drawn into in place of the frame; or NULL */
    ui_rect clip;
    overlay_pass pass; /* of the waiting vertices */
    float scale;
    overlay_vertex vertices[MAX_VERTICES];
    size_t count;
};

overlay *overlay_create(render_stats *stats, vt_error *error)
{
    overlay *self = calloc(1, sizeof *self);
    if (!self) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    if (!(self->glyphs.face = font_create(error)) ||
        !(self->programs[PASS_SHAPES] = gpu_program("overlay", "", error)) ||
        !(self->programs[PASS_FILL] = gpu_program("overlay", "#define FILL\n", error)) ||
        !stretch_init(&self->copier, error)) {
        overlay_destroy(self);
        return NULL;
    }
    self->glyphs.texture = gpu_texture(UNIT_GLYPHS, GL_R8, ATLAS_SIZE, ATLAS_SIZE);
    self->stats = stats;

    static const vertex_field fields[] = {
        {4, GL_FLOAT, offsetof(overlay_vertex, position)},
        {4, GL_FLOAT, offsetof(overlay_vertex, shape.half_size)},
        {4, GL_UNSIGNED_BYTE, offsetof(overlay_vertex, shape.color)},
    };
    glGenVertexArrays(1, &self->array);
    glGenBuffers(1, &self->buffer);
    glBindVertexArray(self->array);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
    gpu_layout(fields, VT_COUNT_OF(fields), sizeof(overlay_vertex));
    return self;
}

void overlay_destroy(overlay *self)
{
    if (!self)
        return;
    for (size_t i = 0; i < PASS_COUNT; i++)
        glDeleteProgram(self->programs[i]);
    glDeleteVertexArrays(1, &self->array);
    glDeleteBuffers(1, &self->buffer);
    glDeleteTextures(1, &self->glyphs.texture);
    cards_free(&self->kept);
    stretch_free(&self->copier);
    font_destroy(self->glyphs.face);
    free(self);
}

static void flush(overlay *self)
{
    if (self->count == 0)
        return;
    glUseProgram(self->programs[self->pass]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(self->count * sizeof *self->vertices),
                 self->vertices, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)self->count);
    self->stats->draw_calls++;
    self->stats->triangles += self->count / 3;
    self->count = 0;
}

static overlay_vertex *take_vertices(overlay *self, overlay_pass pass, size_t count)
{
    if (pass != self->pass || self->count + count > MAX_VERTICES)
        flush(self);
    self->pass = pass;
    self->count += count;
    return &self->vertices[self->count - count];
}

/* Covers the part of a shape between two corners given in its own coordinates. */
static void add_patch(overlay *self, overlay_pass pass, overlay_shape shape, shape_axes axes,
                      vt_vec2 low, vt_vec2 high)
{
    const vt_vec2 corners[] = {low, {high.x, low.y}, high, low, high, {low.x, high.y}};
    vt_vec2 across = {-axes.along.y, axes.along.x};
    overlay_vertex *vertices = take_vertices(self, pass, VT_COUNT_OF(corners));
    for (size_t i = 0; i < VT_COUNT_OF(corners); i++) {
        vt_vec2 position = v2_add_scaled(axes.origin, axes.along, corners[i].x);
        position = v2_add_scaled(position, across, corners[i].y);
        vertices[i] = (overlay_vertex){position, corners[i], shape};
    }
}

/* A software renderer pays for every pixel, so an outline leaves its middle out and a large box has
 * it plainly filled. */
static void add_box(overlay *self, overlay_shape shape, shape_axes axes)
{
    vt_vec2 outer = {shape.half_size.x + 1.0f, shape.half_size.y + 1.0f};
    float band = fmaxf(shape.radius, shape.border) + 2.0f;
    vt_vec2 inner = {outer.x - band, outer.y - band};
    bool filled = shape.border <= 0.0f;
    if (inner.x <= 0.0f || inner.y <= 0.0f || (filled && 4.0f * inner.x * inner.y < large_area)) {
        add_patch(self, PASS_SHAPES, shape, axes, v2_scale(outer, -1.0f), outer);
        return;
    }
    if (filled)
        add_patch(self, PASS_FILL, shape, axes, v2_scale(inner, -1.0f), inner);
    add_patch(self, PASS_SHAPES, shape, axes, v2_scale(outer, -1.0f), (vt_vec2){inner.x, -inner.y});
    add_patch(self, PASS_SHAPES, shape, axes, (vt_vec2){inner.x, -outer.y},
              (vt_vec2){outer.x, inner.y});
    add_patch(self, PASS_SHAPES, shape, axes, (vt_vec2){-inner.x, inner.y}, outer);
    add_patch(self, PASS_SHAPES, shape, axes, (vt_vec2){-outer.x, -inner.y},
              (vt_vec2){-inner.x, outer.y});
}

static void add_rect(overlay *self, const draw_command *command)
{
    ui_rect bounds = command->rect.bounds;
    vt_vec2 half = v2_scale((vt_vec2){bounds.width, bounds.height}, 0.5f * self->scale);
    if (!(half.x > 0.0f && half.y > 0.0f))
        return;
    float radius = glm_clamp(command->rect.radius * self->scale, 0.0f, fminf(half.x, half.y));
    vt_vec2 middle = v2_add_scaled(half, (vt_vec2){bounds.x, bounds.y}, self->scale);
    add_box(self, (overlay_shape){half, radius, command->rect.border * self->scale, command->color},
            (shape_axes){middle, {1.0f, 0.0f}});
}

static void add_line(overlay *self, const draw_command *command)
{
    vt_vec2 from = v2_scale(command->line.from, self->scale);
    vt_vec2 to = v2_scale(command->line.to, self->scale);
    float length = v2_distance(from, to);
    float radius = 0.5f * command->line.width * self->scale;
    if (!(radius > 0.0f) || !isfinite(length))
        return;
    vt_vec2 along = length > 1e-3f ? v2_scale(v2_sub(to, from), 1.0f / length) : (vt_vec2){1, 0};
    add_box(self, (overlay_shape){{0.5f * length + radius, radius}, radius, 0.0f, command->color},
            (shape_axes){v2_lerp(from, to, 0.5f), along});
}

/* Every corner is the middle of a box, so the whole triangle is covered. */
static void add_triangle(overlay *self, const draw_command *command)
{
    const vt_vec2 *corners = command->triangle;
    float area = 0.5f * glm_pow2(self->scale) *
                 fabsf(v2_cross(v2_sub(corners[1], corners[0]), v2_sub(corners[2], corners[0])));
    /* An empty one follows, since llvmpipe looks for rectangles only in each six vertices. */
    overlay_vertex *vertices = take_vertices(self, area < large_area ? PASS_SHAPES : PASS_FILL, 6);
    for (size_t i = 0; i < 6; i++)
        vertices[i] = (overlay_vertex){.position = v2_scale(corners[i < 3 ? i : 0], self->scale),
                                       .shape = {{1.0f, 1.0f}, .color = command->color}};
}

static void add_glyph(overlay *self, glyph_shape shape, vt_vec2 origin, ui_color color)
{
    const atlas_glyph *glyph = atlas_find(&self->glyphs, shape);
    if (!glyph) {
        flush(self);
        atlas_clear(&self->glyphs);
        glyph = atlas_find(&self->glyphs, shape);
    }
    if (!glyph || glyph->box.height == 0)
        return;
    vt_vec2 low = {(float)glyph->x, (float)glyph->y};
    vt_vec2 high = v2_add(low, (vt_vec2){(float)glyph->box.width, (float)glyph->box.height});
    vt_vec2 corner = v2_add(origin, (vt_vec2){(float)glyph->box.left, (float)glyph->box.top});
    add_patch(self, PASS_SHAPES, (overlay_shape){{-1.0f, -1.0f}, .color = color},
              (shape_axes){v2_sub(corner, low), {1.0f, 0.0f}}, low, high);
}

/* The baseline sits on a whole pixel, for sharpness; glyphs on quarters, for even spacing. */
static void add_text(overlay *self, const draw_command *command, vt_span text)
{
    ui_font style = {command->text.font.size * self->scale, command->text.font.bold};
    vt_vec2 origin = v2_scale(command->text.origin, self->scale);
    if (!(style.size >= 1.0f && style.size <= ATLAS_MAX_FONT_SIZE) || !v2_is_finite(origin))
        return;
    font_pen pen = {.rest = text};
    while (font_next(self->glyphs.face, style, &pen)) {
        float x = roundf(origin.x) + roundf(pen.x * 4.0f) / 4.0f;
        if (x > (float)self->target->width)
            break;
        add_glyph(self, (glyph_shape){pen.character, style, x - floorf(x)},
                  (vt_vec2){floorf(x), roundf(origin.y)}, command->color);
    }
}

static void use_clip(overlay *self, ui_rect clip)
{
    pixel_rect box = gpu_target_pixels(
        self->target, (vt_viewport){clip.x, clip.y, clip.width, clip.height}, self->scale);
    if (self->filling) {
        pixel_rect place = self->filling->place;
        box.x -= place.x;
        box.y = place.y + place.height - (box.y + box.height);
    }
    self->clip = clip;
    glEnable(GL_SCISSOR_TEST);
    glScissor(box.x, box.y, box.width, box.height);
}

/* Gets ready to draw commands into a card's picture, or with NULL into the frame. */
static void draw_into(overlay *self, const card *filling)
{
    const gpu_target *target = filling ? &filling->picture : self->target;
    vt_vec2 factor = {2.0f / (float)target->width, 2.0f / (float)target->height};
    vt_vec2 offset = {-1.0f, 1.0f};
    if (filling) {
        int top = self->target->height - filling->place.y - filling->place.height;
        offset =
            (vt_vec2){-1.0f - factor.x * (float)filling->place.x, -1.0f - factor.y * (float)top};
    }
    self->filling = filling;
    gpu_target_use(target);
    use_clip(self, self->clip);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, filling ? GL_ONE : GL_ZERO,
                        filling ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
    for (size_t i = 0; i < PASS_COUNT; i++) {
        glUseProgram(self->programs[i]);
        glUniform4f(glGetUniformLocation(self->programs[i], "to_clip"), factor.x,
                    filling ? factor.y : -factor.y, offset.x, offset.y);
    }
    glBindVertexArray(self->array);
    glBindBuffer(GL_ARRAY_BUFFER, self->buffer);
}

static void add_command(overlay *self, const draw_list *list, const draw_command *command)
{
    switch (command->kind) {
    case DRAW_CLIP:
        flush(self);
        use_clip(self, command->clip);
        break;
    case DRAW_RECT:
        add_rect(self, command);
        break;
    case DRAW_LINE:
        add_line(self, command);
        break;
    case DRAW_TRIANGLE:
        add_triangle(self, command);
        break;
    case DRAW_TEXT:
        add_text(self, command, draw_list_text(list, command));
        break;
    }
}

/* Makes the card's picture, unless none of it is in the frame or the device has no room. */
static void keep_card(overlay *self, card *steady, const draw_list *list)
{
    vt_viewport extent = card_extent(steady, list, self->glyphs.face);
    float rim = 2.0f / self->scale; /* for smoothed edges */
    steady->place =
        gpu_target_pixels(self->target,
                          (vt_viewport){extent.x - rim, extent.y - rim, extent.width + 2 * rim,
                                        extent.height + 2 * rim},
                          self->scale);
    flush(self);
    if (gpu_target_make(&steady->picture, (gpu_target_kind){UNIT_PICTURE, GL_BGRA},
                        steady->place.width, steady->place.height, NULL)) {
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        draw_into(self, steady);
        for (size_t i = steady->first; i < steady->end; i++)
            add_command(self, list, &list->commands[i]);
        flush(self);
    }
    draw_into(self, NULL);
}

static void draw_kept_card(overlay *self, const card *kept, const draw_list *list)
{
    pixel_rect place = kept->place;
    flush(self);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    stretch_draw(&self->copier, self->target,
                 (pixel_rect){place.x, place.y + place.height, place.width, -place.height},
                 &kept->picture, self->stats);
    for (size_t i = kept->first; i < kept->end; i++)
        if (list->commands[i].kind == DRAW_CLIP)
            self->clip = list->commands[i].clip;
    draw_into(self, NULL);
}

void overlay_draw(overlay *self, const draw_list *list, const gpu_target *target, float scale,
                  bool keep_cards)
{
    self->target = target;
    self->scale = scale;
    self->clip = (ui_rect){0, 0, (float)target->width / scale, (float)target->height / scale};
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    gpu_bind(UNIT_GLYPHS, self->glyphs.texture);
    draw_into(self, NULL);

    bool may_keep = true; /* one a frame, so that no frame is much slower than the rest */
    for (size_t i = 0; i < list->count;) {
        card *steady =
            keep_cards ? cards_find_steady(&self->kept, list, i, self->clip, target, scale) : NULL;
        if (steady && !steady->picture.texture && may_keep) {
            keep_card(self, steady, list);
            may_keep = !steady->picture.texture;
        }
        if (steady && steady->picture.texture) {
            draw_kept_card(self, steady, list);
            i = steady->end;
        } else {
            add_command(self, list, &list->commands[i++]);
        }
    }
    flush(self);
    cards_end_frame(&self->kept);
    glDisable(GL_BLEND);
}
