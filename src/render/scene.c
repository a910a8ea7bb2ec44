#include "render/scene.h"

#include "render/landscape.h"
#include "render/sunlight.h"

#include <stdlib.h>

enum {
    PROGRAM_GROUND,
    PROGRAM_SOLID,
    PROGRAM_PLAIN,
    PROGRAM_DOT,
    PROGRAM_EDGE,
    PROGRAM_COUNT
};

enum {
    MESH_SKY,
    MESH_SURROUNDINGS, /* these two last as long as the map */
    MESH_LAND,
    MESH_SOLIDS, /* the rest are built for each picture */
    MESH_SHADOWS,
    MESH_HALOS,
    MESH_BODIES,
    MESH_DOTS, /* and these have no edges to smooth */
    MESH_FADED,
    MESH_COUNT
};

struct scene_painter {
    quality_profile profile;
    render_stats *stats;
    GLuint programs[PROGRAM_COUNT];
    mesh meshes[MESH_COUNT];
    sunlight sun;
    gpu_target canvas;  /* its alpha is how much a shadow would still darken each pixel */
    gpu_target picture; /* a copy to read: for smoothing edges, or with its samples merged */
    uint64_t map_hash;
    float sea_level;
    plants meadow;
};

scene_painter *scene_painter_create(quality_profile profile, render_stats *stats, vt_error *error)
{
    scene_painter *painter = calloc(1, sizeof *painter);
    if (!painter) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    painter->profile = profile;
    painter->stats = stats;
    static const char *const names[PROGRAM_COUNT] = {"ground", "solid", "plain", "dot", "edge"};
    const char *defines = profile.soft_shadows ? "#define SOFT_SHADOWS\n" : "";
    size_t built = 0;
    while (built < PROGRAM_COUNT &&
           (painter->programs[built] = gpu_program(names[built], defines, error)))
        built++;
    if (built < PROGRAM_COUNT || !sunlight_init(&painter->sun, &profile, error)) {
        scene_painter_destroy(painter);
        return NULL;
    }
    landscape_add_sky(&painter->meshes[MESH_SKY]);
    mesh_upload(&painter->meshes[MESH_SKY]);
    return painter;
}

void scene_painter_destroy(scene_painter *painter)
{
    if (!painter)
        return;
    for (size_t i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(painter->programs[i]);
    for (size_t i = 0; i < MESH_COUNT; i++)
        mesh_free(&painter->meshes[i]);
    sunlight_free(&painter->sun);
    gpu_target_free(&painter->canvas);
    gpu_target_free(&painter->picture);
    free(painter);
}

bool scene_painter_resize(scene_painter *painter, int width, int height, vt_error *error)
{
    int samples = painter->profile.samples;
    GLenum format = samples > 0 ? GL_RGBA8 : GL_BGRA; /* the second is a window's byte order */
    gpu_target_kind canvas = {UNIT_PICTURE, format, samples, .with_depth = true};
    return gpu_target_make(&painter->canvas, canvas, width, height, error) &&
           gpu_target_make(&painter->picture, (gpu_target_kind){UNIT_PICTURE, format}, width,
                           height, error);
}

static void adopt_map(scene_painter *painter, const map *level)
{
    if (painter->map_hash == level->hash)
        return;
    painter->map_hash = level->hash;
    plants_sow(&painter->meadow, level);
    painter->sea_level = landscape_sea_level(level);
    for (size_t i = MESH_SURROUNDINGS; i <= MESH_LAND; i++)
        mesh_clear(&painter->meshes[i]);
    landscape_add_shallows(&painter->meshes[MESH_SURROUNDINGS], level);
    landscape_add_surroundings(&painter->meshes[MESH_SURROUNDINGS], level);
    landscape_add_land(&painter->meshes[MESH_LAND], level);
    for (size_t i = MESH_SURROUNDINGS; i <= MESH_LAND; i++)
        mesh_upload(&painter->meshes[i]);
}

static brush fresh_brush(scene_painter *painter, size_t which, const lens *optics)
{
    mesh_clear(&painter->meshes[which]);
    return (brush){.shapes = &painter->meshes[which],
                   .optics = optics,
                   .edges = painter->profile.samples == 0};
}

static void build_meshes(scene_painter *painter, const player_view *seen, const lens *optics)
{
    const map *level = world_map(seen->world);
    brush pen = fresh_brush(painter, MESH_SOLIDS, optics);
    player_view_add_solids(seen, &pen, painter->profile.detail);
    plants_add(&painter->meadow, &level->ground, &pen, painter->profile.detail);
    for (size_t i = 0; i < level->road_count; i++)
        markings_add_road_dashes(&pen, &level->ground, &level->roads[i]);

    pen = fresh_brush(painter, MESH_DOTS, optics);
    markings_add_dots(&pen, &level->ground, painter->sea_level, seen->scenery->outline,
                      OUTLINE_POINTS, seen->scenery->outline_visibility);

    pen = fresh_brush(painter, MESH_BODIES, optics);
    pen.shadows = fresh_brush(painter, MESH_SHADOWS, optics).shapes;
    pen.halos = fresh_brush(painter, MESH_HALOS, optics).shapes;
    player_view_add_bodies(seen, &pen, painter->profile.detail);
    for (size_t i = MESH_SOLIDS; i <= MESH_DOTS; i++)
        mesh_upload(&painter->meshes[i]);
}

static void use_program(const scene_painter *painter, size_t which, const lens *optics)
{
    lens_use(optics, painter->programs[which]);
    sunlight_use(&painter->sun, painter->programs[which]);
}

static void draw_mesh(const scene_painter *painter, size_t which)
{
    mesh_draw(&painter->meshes[which], painter->stats);
}

/* From high up, the shadows that fall on solids are a few pixels, and a tenth of a frame's cost. */
static bool shades_solids(const scene_painter *painter, const lens *optics)
{
    float pixel = optics->pixel * (optics->orthographic ? 1.0f : optics->altitude);
    return painter->profile.soft_shadows || pixel < 4.0f;
}

/* Nearest kinds first, so that what they cover is never shaded. */
static void draw_opaque(const scene_painter *painter, const lens *optics)
{
    use_program(painter, shades_solids(painter, optics) ? PROGRAM_SOLID : PROGRAM_PLAIN, optics);
    draw_mesh(painter, MESH_SOLIDS);

    use_program(painter, PROGRAM_GROUND, optics);
    glEnable(GL_CULL_FACE);
    draw_mesh(painter, MESH_LAND);
    use_program(painter, PROGRAM_PLAIN, optics);
    draw_mesh(painter, MESH_SURROUNDINGS);
    glDisable(GL_CULL_FACE);
    if (optics->orthographic)
        return;
    lens far = lens_at_infinity(*optics);
    use_program(painter, PROGRAM_PLAIN, &far);
    glDepthMask(GL_FALSE);
    draw_mesh(painter, MESH_SKY);
    glDepthMask(GL_TRUE);
}

/* First what lies on the ground, drawn a little nearer so as to clear the ground's depth. */
static void draw_decals_and_bodies(const scene_painter *painter, const lens *optics)
{
    lens nearer = *optics;
    nearer.pull = 5.0f;
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    use_program(painter, PROGRAM_DOT, &nearer);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_mesh(painter, MESH_DOTS);

    /* A shadow uses up the canvas's alpha, so shadows that overlap get no darker. */
    use_program(painter, PROGRAM_PLAIN, &nearer);
    glBlendFuncSeparate(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_ZERO, GL_ZERO);
    draw_mesh(painter, MESH_SHADOWS);
    glDisable(GL_BLEND);
    draw_mesh(painter, MESH_HALOS);
    glDepthMask(GL_TRUE);
    use_program(painter, PROGRAM_SOLID, optics);
    draw_mesh(painter, MESH_BODIES);
}

static void draw_faded(scene_painter *painter, const player_view *seen, const lens *optics)
{
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    glDepthMask(GL_FALSE);
    for (size_t i = 0; i < seen->scenery->faded_count; i++) {
        const solid *prop = world_solid(seen->world, seen->scenery->faded[i].id);
        float opacity = player_view_opacity(&seen->scenery->faded[i]);
        if (!prop || opacity <= 0.0f || opacity >= 1.0f)
            continue;
        brush pen = fresh_brush(painter, MESH_FADED, optics);
        pen.pallor = 0.7f * seen->scenery->faded[i].fade; /* a thin red over green would be mud */
        player_view_add_solid(prop, &pen, painter->profile.detail);
        mesh_upload(pen.shapes);
        use_program(painter, PROGRAM_SOLID, optics);
        glBlendColor(0.0f, 0.0f, 0.0f, opacity);
        draw_mesh(painter, MESH_FADED);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

static void use_edge_program(const scene_painter *painter, lens optics, pixel_rect frame)
{
    optics.pull = 7.0f;
    use_program(painter, PROGRAM_EDGE, &optics);
    glUniform2f(glGetUniformLocation(painter->programs[PROGRAM_EDGE], "frame"), (float)frame.width,
                (float)frame.height);
}

/* Multisampling would double a software renderer's work. This touches only the edges' pixels. */
static void smooth_edges(const scene_painter *painter, const lens *optics, pixel_rect frame)
{
    glBindFramebuffer(GL_FRAMEBUFFER, painter->canvas.framebuffer);
    gpu_bind(UNIT_PICTURE, painter->picture.texture);
    glDepthMask(GL_FALSE);
    if (!optics->orthographic) {
        use_edge_program(painter, lens_at_infinity(*optics), frame);
        mesh_draw_edges(&painter->meshes[MESH_SKY], painter->stats);
    }
    use_edge_program(painter, *optics, frame);
    for (size_t i = MESH_SURROUNDINGS; i <= MESH_BODIES; i++)
        mesh_draw_edges(&painter->meshes[i], painter->stats);
    glDepthMask(GL_TRUE);
}

void scene_painter_draw(scene_painter *painter, const player_view *seen, const gpu_target *target,
                        pixel_rect place)
{
    const map *level = world_map(seen->world);
    vt_vec3 eye = seen->view.position;
    pixel_rect frame = {0, 0, place.width, place.height};
    lens optics =
        lens_for(&seen->view, frame, eye.z - terrain_height(&level->ground, v3_planar(eye)));
    adopt_map(painter, level);
    sunlight_update(&painter->sun, seen->world, &painter->meshes[MESH_LAND],
                    painter->programs[PROGRAM_PLAIN]);
    build_meshes(painter, seen, &optics);

    /* A window keeps its top row first. Given rows in that order, a software renderer copies them
     * instead of shading each pixel again. */
    if (target->framebuffer == 0) {
        optics = lens_upside_down(optics);
        place = (pixel_rect){place.x, place.y + place.height, place.width, -place.height};
        glFrontFace(GL_CW);
    }

    vt_vec3 haze = color_of(COLOR_HAZE);
    gpu_target_use(&painter->canvas);
    glClearColor(haze.x, haze.y, haze.z, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glViewport(frame.x, frame.y, frame.width, frame.height);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);

    draw_opaque(painter, &optics);

    draw_decals_and_bodies(painter, &optics);
    draw_faded(painter, seen, &optics);
    glFrontFace(GL_CCW);

    /* Samples can be merged only into a target of the canvas's own format, which a window may lack.
     */
    gpu_target_copy(&painter->picture, frame, &painter->canvas, frame);
    bool multisampled = painter->profile.samples > 0;
    if (!multisampled)
        smooth_edges(painter, &optics, frame);
    gpu_target_copy(target, place, multisampled ? &painter->picture : &painter->canvas, frame);
}
