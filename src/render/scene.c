#include "render/scene.h"

#include "render/canvases.h"
#include "render/landscape.h"
#include "render/stretch.h"
#include "render/sunlight.h"
#include "render/visibility.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    PROGRAM_GROUND,
    PROGRAM_SOLID,
    PROGRAM_MESH,
    PROGRAM_PLAIN,
    PROGRAM_DOT,
    PROGRAM_EDGE,
    PROGRAM_COUNT
};

enum {
    MESH_SKY,
    MESH_SURROUNDINGS, /* these two last as long as the map */
    MESH_LAND,
    MESH_SUNLESS, /* the rest are built for each picture */
    MESH_SOLIDS,
    MESH_SHADOWS,
    MESH_HALOS,
    MESH_BODIES,
    MESH_DOTS, /* and these have no edges to smooth */
    MESH_FADED_SUBJECT,
    MESH_FADED,
    MESH_COUNT
};

/* Below this a view would save little, and be hard to read. */
static const float fewest_rows = 180.0f;

struct scene_pass {
    quality_profile profile;
    render_stats *stats;
    GLuint programs[PROGRAM_COUNT];
    mesh meshes[MESH_COUNT];
    stretch enlarger;
    level_meshes level_meshes;
    sunlight sun;
    visibility shown;
    canvases canvases;
    int width, height; /* of the frame, once a canvas of that size could be made */
    uint64_t map_hash;
    float sea_level;
    plants grass;
};

scene_pass *scene_pass_create(quality_profile profile, render_stats *stats, vt_error *error)
{
    scene_pass *self = calloc(1, sizeof *self);
    if (!self) {
        vt_error_set(error, "out of memory");
        return NULL;
    }
    self->profile = profile;
    self->stats = stats;
    self->canvases.samples = profile.samples;
    static const char *const names[PROGRAM_COUNT] = {"ground", "solid", "solid",
                                                     "plain",  "dot",   "edge"};
    size_t built = 0;
    for (; built < PROGRAM_COUNT; built++) {
        char defines[64];
        snprintf(defines, sizeof defines, "%s%s",
                 profile.soft_shadows ? "#define SOFT_SHADOWS\n" : "",
                 built == PROGRAM_MESH ? "#define LEVEL_MESH\n" : "");
        self->programs[built] = gpu_program(names[built], defines, error);
        if (!self->programs[built])
            break;
    }
    if (built < PROGRAM_COUNT || !sunlight_init(&self->sun, &profile, error) ||
        !stretch_init(&self->enlarger, error)) {
        scene_pass_destroy(self);
        return NULL;
    }
    landscape_add_sky(&self->meshes[MESH_SKY]);
    mesh_upload(&self->meshes[MESH_SKY]);
    return self;
}

void scene_pass_destroy(scene_pass *self)
{
    if (!self)
        return;
    for (size_t i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(self->programs[i]);
    for (size_t i = 0; i < MESH_COUNT; i++)
        mesh_free(&self->meshes[i]);
    stretch_free(&self->enlarger);
    level_meshes_free(&self->level_meshes);
    visibility_free(&self->shown);
    sunlight_free(&self->sun);
    canvases_free(&self->canvases);
    free(self);
}

bool scene_pass_start_frame(scene_pass *self, int width, int height, vt_error *error)
{
    canvases_free_unused(&self->canvases);
    bool is_new_size = width != self->width || height != self->height;
    if (is_new_size && !canvases_get(&self->canvases, width, height, error))
        return false;
    self->width = width;
    self->height = height;
    return true;
}

static void build_map_meshes(scene_pass *self, const map *level)
{
    self->map_hash = level->hash;
    level_meshes_build(&self->level_meshes, level, self->profile.samples == 0);
    plants_place(&self->grass, level);
    self->sea_level = landscape_sea_level(level);
    for (size_t i = MESH_SURROUNDINGS; i <= MESH_LAND; i++)
        mesh_clear(&self->meshes[i]);
    landscape_add_shallows(&self->meshes[MESH_SURROUNDINGS], level);
    landscape_add_surroundings(&self->meshes[MESH_SURROUNDINGS], level);
    landscape_add_land(&self->meshes[MESH_LAND], level);
    for (size_t i = MESH_SURROUNDINGS; i <= MESH_LAND; i++)
        mesh_upload(&self->meshes[i]);
}

static builder fresh_builder(scene_pass *self, size_t which, const render_camera *camera)
{
    mesh_clear(&self->meshes[which]);
    return (builder){
        .shapes = &self->meshes[which], .camera = camera, .edges = self->profile.samples == 0};
}

/* Then solids are small. The shadows that fall on them are a few pixels, and a tenth of a frame's
 * cost, so the lowest quality leaves them out. */
static bool is_from_high_up(const scene_pass *self, const render_camera *camera)
{
    float pixel = camera->pixel * (camera->orthographic ? 1.0f : camera->altitude);
    return !self->profile.soft_shadows && pixel >= 4.0f;
}

static void build_solids(scene_pass *self, const player_view *seen, const render_camera *camera)
{
    const map *level = world_map(seen->world);
    builder out = fresh_builder(self, MESH_SOLIDS, camera);
    mesh *sunless = fresh_builder(self, MESH_SUNLESS, camera).shapes;
    out.sunless = is_from_high_up(self, camera) ? NULL : sunless;
    visibility_find(&self->shown, seen, camera);
    for (size_t i = 0; i < self->shown.count; i++)
        player_view_add_solid(self->shown.solids[i].prop, &out, self->profile.detail);
    level_meshes_add_edges(&self->level_meshes, seen, &out);
    plants_add(&self->grass, &level->ground, &out, self->profile.detail);
    for (size_t i = 0; i < level->road_count; i++)
        markings_add_road_dashes(&out, &level->ground, &level->roads[i]);
    mesh_upload(sunless);
    mesh_upload(out.shapes);
}

static void build_decals_and_bodies(scene_pass *self, const player_view *seen,
                                    const render_camera *camera)
{
    builder out = fresh_builder(self, MESH_DOTS, camera);
    markings_add_dots(&out, &world_map(seen->world)->ground, self->sea_level,
                      seen->scenery->outline, OUTLINE_POINTS, seen->scenery->outline_visibility);

    out = fresh_builder(self, MESH_BODIES, camera);
    out.shadows = fresh_builder(self, MESH_SHADOWS, camera).shapes;
    out.halos = fresh_builder(self, MESH_HALOS, camera).shapes;
    player_view_add_moving_shadows(seen, &out);
    player_view_add_bodies(seen, &self->shown, &out,
                           fresh_builder(self, MESH_FADED_SUBJECT, camera).shapes,
                           self->profile.detail);
    for (size_t i = MESH_SHADOWS; i <= MESH_FADED_SUBJECT; i++)
        mesh_upload(&self->meshes[i]);
}

/* Sets a software renderer's threads to work, while this one goes on to build more. Each call costs
 * another pass over the picture's memory, so more of them would be slower. */
static void start_drawing(const scene_pass *self)
{
    if (self->profile.software)
        glFlush();
}

static void use_program(const scene_pass *self, size_t which, const render_camera *camera)
{
    camera_use(camera, self->programs[which]);
    sunlight_use(&self->sun, self->programs[which]);
}

static void draw_mesh(const scene_pass *self, size_t which)
{
    mesh_draw(&self->meshes[which], self->stats);
}

static void use_mesh_program(const scene_pass *self, const render_camera *camera, float whiteness)
{
    use_program(self, PROGRAM_MESH, camera);
    glUniform1f(glGetUniformLocation(self->programs[PROGRAM_MESH], "whiteness"), whiteness);
}

/* Depth goes in first, so that a mesh's many layers do not add up to an opaque one. */
static void draw_faded_mesh(const scene_pass *self, vt_id id, const render_camera *camera)
{
    glDepthMask(GL_TRUE);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    level_meshes_draw_one(&self->level_meshes, id, camera, self->stats);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_FALSE);
    level_meshes_draw_one(&self->level_meshes, id, camera, self->stats);
}

static void draw_solids(scene_pass *self, const player_view *seen, const render_camera *camera)
{
    build_solids(self, seen, camera);
    use_mesh_program(self, camera, 0.0f);
    level_meshes_draw(&self->level_meshes, seen, camera, self->stats);
    use_program(self, PROGRAM_PLAIN, camera);
    draw_mesh(self, MESH_SUNLESS);
    use_program(self, is_from_high_up(self, camera) ? PROGRAM_PLAIN : PROGRAM_SOLID, camera);
    draw_mesh(self, MESH_SOLIDS);
}

static void draw_landscape(const scene_pass *self, const map *level, const render_camera *camera)
{
    use_program(self, PROGRAM_GROUND, camera);
    glEnable(GL_CULL_FACE);
    /* The land gives way to a mesh's floor that lies exactly on it. */
    if (level->mesh_count > 0)
        glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0.5f, 4.0f);
    draw_mesh(self, MESH_LAND);
    glDisable(GL_POLYGON_OFFSET_FILL);
    use_program(self, PROGRAM_PLAIN, camera);
    draw_mesh(self, MESH_SURROUNDINGS);
    glDisable(GL_CULL_FACE);
    if (camera->orthographic)
        return;
    render_camera far = camera_at_infinity(*camera);
    use_program(self, PROGRAM_PLAIN, &far);
    glDepthMask(GL_FALSE);
    draw_mesh(self, MESH_SKY);
    glDepthMask(GL_TRUE);
}

/* Solids come first, so that what they cover is never shaded. From high up they cover little, and
 * it saves more to shade the landscape while they are being built. */
static void draw_opaque(scene_pass *self, const player_view *seen, const render_camera *camera)
{
    const map *level = world_map(seen->world);
    bool solids_first = !camera->hurried || !is_from_high_up(self, camera) || level->mesh_count > 0;
    if (solids_first)
        draw_solids(self, seen, camera);
    draw_landscape(self, level, camera);
    start_drawing(self);
    if (!solids_first)
        draw_solids(self, seen, camera);
}

/* First what lies on the ground, drawn a little nearer so as to clear the ground's depth. */
static void draw_decals_and_bodies(const scene_pass *self, const render_camera *camera)
{
    render_camera nearer = *camera;
    nearer.pull = 5.0f;
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    use_program(self, PROGRAM_DOT, &nearer);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    draw_mesh(self, MESH_DOTS);

    /* A shadow uses up the canvas's alpha, so shadows that overlap get no darker. */
    use_program(self, PROGRAM_PLAIN, &nearer);
    glBlendFuncSeparate(GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA, GL_ZERO, GL_ZERO);
    draw_mesh(self, MESH_SHADOWS);
    glDisable(GL_BLEND);
    draw_mesh(self, MESH_HALOS);
    glDepthMask(GL_TRUE);
    use_program(self, PROGRAM_SOLID, camera);
    draw_mesh(self, MESH_BODIES);
}

/* Depth goes in first, so that only the nearest surface shows and no limb is seen through another.
 */
static void draw_faded_subject(const scene_pass *self, float alpha, const render_camera *camera)
{
    if (self->meshes[MESH_FADED_SUBJECT].vertex_count == 0 || alpha <= 0.0f)
        return;
    use_program(self, PROGRAM_SOLID, camera);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_mesh(self, MESH_FADED_SUBJECT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    glBlendColor(0.0f, 0.0f, 0.0f, alpha);
    draw_mesh(self, MESH_FADED_SUBJECT);
    glDisable(GL_BLEND);
}

static void draw_faded_solid(scene_pass *self, const solid *prop, const faded_solid *faded,
                             const render_camera *camera)
{
    float opacity = player_view_opacity(faded);
    if (opacity <= 0.0f || opacity >= 1.0f)
        return;
    builder out = fresh_builder(self, MESH_FADED, camera);
    out.whiteness = 0.7f * faded->fade; /* a thin red over green would be mud */
    glBlendColor(0.0f, 0.0f, 0.0f, opacity);
    if (prop->mesh) {
        use_mesh_program(self, camera, 0.3f * out.whiteness);
        draw_faded_mesh(self, prop->id, camera);
        return;
    }
    player_view_add_solid(prop, &out, self->profile.detail);
    mesh_upload(out.shapes);
    use_program(self, PROGRAM_SOLID, camera);
    draw_mesh(self, MESH_FADED);
}

static void draw_faded_solids(scene_pass *self, const player_view *seen,
                              const render_camera *camera)
{
    const scenery *extras = seen->scenery;
    if (extras->faded_count == 0)
        return;
    glEnable(GL_BLEND);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    glDepthMask(GL_FALSE);
    for (size_t i = 0; i < extras->faded_count; i++) {
        const solid *prop = world_solid(seen->world, extras->faded[i].id);
        if (prop && !prop->ornament)
            draw_faded_solid(self, prop, &extras->faded[i], camera);
    }
    size_t count = 0;
    const solid *solids = world_solids(seen->world, &count);
    for (size_t i = 0; i < count; i++) {
        const faded_solid *faded = player_view_ornament_fade(seen, &solids[i]);
        if (faded)
            draw_faded_solid(self, &solids[i], faded, camera);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

static void use_edge_program(const scene_pass *self, render_camera camera, pixel_rect frame)
{
    camera.pull = 7.0f;
    use_program(self, PROGRAM_EDGE, &camera);
    glUniform2f(glGetUniformLocation(self->programs[PROGRAM_EDGE], "frame"), (float)frame.width,
                (float)frame.height);
}

/* Multisampling would double a software renderer's work. This touches only the edges' pixels. */
static void smooth_edges(const scene_pass *self, const render_camera *camera,
                         const view_canvas *canvas)
{
    pixel_rect frame = {0, 0, canvas->scene.width, canvas->scene.height};
    gpu_target_use(&canvas->scene);
    gpu_bind(UNIT_PICTURE, canvas->picture.texture);
    glDepthMask(GL_FALSE);
    if (!camera->orthographic) {
        use_edge_program(self, camera_at_infinity(*camera), frame);
        mesh_draw_edges(&self->meshes[MESH_SKY], self->stats);
    }
    use_edge_program(self, *camera, frame);
    for (size_t i = MESH_SURROUNDINGS; i <= MESH_BODIES; i++)
        mesh_draw_edges(&self->meshes[i], self->stats);
    glDepthMask(GL_TRUE);
}

void scene_pass_draw(scene_pass *self, const player_view *seen, const gpu_target *target,
                     pixel_rect place, float resolution)
{
    resolution = fminf(fmaxf(resolution, fewest_rows / (float)place.height), 1.0f);
    pixel_rect frame = {0, 0, (int)ceilf(resolution * (float)place.width - 0.01f),
                        (int)ceilf(resolution * (float)place.height - 0.01f)};
    const view_canvas *canvas = canvases_get(&self->canvases, frame.width, frame.height, NULL);
    if (!canvas)
        return;

    /* Sizes in pixels go by the place, so that shapes and shadows do not change with the
     * resolution. */
    const map *level = world_map(seen->world);
    vt_vec3 eye = seen->view.position;
    render_camera camera = camera_for(&seen->view, place, seen->near_depth,
                                      eye.z - terrain_height(&level->ground, v3_planar(eye)));
    camera.coarseness = 1.0f / resolution;
    camera.hurried = target->framebuffer == 0 && self->profile.level == RENDER_QUALITY_LOW;
    if (self->map_hash != level->hash)
        build_map_meshes(self, level);
    level_meshes_update(&self->level_meshes, seen->world);
    sunlight_update(&self->sun, seen->world, &self->meshes[MESH_LAND], &self->level_meshes,
                    self->programs[PROGRAM_PLAIN]);

    /* A window keeps its top row first. Given rows in that order, a software renderer copies them
     * instead of shading each pixel again. */
    if (target->framebuffer == 0) {
        camera = camera_upside_down(camera);
        place = (pixel_rect){place.x, place.y + place.height, place.width, -place.height};
        glFrontFace(GL_CW);
    }

    vt_vec3 haze = color_of(COLOR_HAZE);
    gpu_target_use(&canvas->scene);
    glClearColor(haze.x, haze.y, haze.z, 0.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);

    draw_opaque(self, seen, &camera);
    build_decals_and_bodies(self, seen, &camera);
    draw_decals_and_bodies(self, &camera);
    draw_faded_subject(self, seen->subject_alpha, &camera);
    draw_faded_solids(self, seen, &camera);
    glFrontFace(GL_CCW);

    /* Samples merge only into a target of the canvas's own format, which a window may lack. */
    gpu_target_copy(&canvas->picture, frame, &canvas->scene, frame);
    bool multisampled = self->profile.samples > 0;
    if (!multisampled)
        smooth_edges(self, &camera, canvas);
    const gpu_target *finished = multisampled ? &canvas->picture : &canvas->scene;
    if (frame.width == place.width && frame.height == abs(place.height))
        gpu_target_copy(target, place, finished, frame);
    else
        stretch_draw(&self->enlarger, target, place, finished, self->stats);
    start_drawing(self);
}
