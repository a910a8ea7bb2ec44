/* Draws small worlds and looks at the pixels where the geometry says that things must be. */
#include "canvas.h"

#include "assets.h"
#include "render/player_view.h"

#include <string.h>

static const vt_view from_above = {.position = {0, 0, 3000}, .pitch = -90, .ortho_width = 1920};
static const vt_view from_south = {.position = {0, -500, 150}, .pitch = -5, .fov = 50};

static map *level;
static world *sim;
static scenery extras;
static vt_id selected;
static vt_id subject;
static float subject_alpha;
static canvas picture, other;

static int open_world(void **state)
{
    (void)state;
    const asset *file = asset_find("flat.ini");
    level = map_parse(file->bytes, file->size, file->name, NULL, NULL, NULL);
    sim = level ? world_create(level, 1) : NULL;
    extras = (scenery){0};
    selected = subject = VT_NO_ID;
    canvas_use_quality(RENDER_QUALITY_LOW);
    return sim ? 0 : -1;
}

static int close_world(void **state)
{
    (void)state;
    world_destroy(sim);
    map_destroy(level);
    return 0;
}

static void use_map(const char *text)
{
    vt_error error;
    close_world(NULL);
    level = map_parse(text, strlen(text), "test", NULL, NULL, &error);
    if (!level)
        fail_msg("%s", error.message);
    sim = world_create(level, 1);
}

static render_stats draw(vt_view view, canvas *result)
{
    renderer *painter = canvas_begin(1.0f);
    player_view seen = {sim,
                        view,
                        &extras,
                        &selected,
                        selected != VT_NO_ID,
                        .near_depth = fmaxf(0.01f * view.position.z, 6),
                        subject,
                        subject_alpha};
    renderer_draw_view(painter, &seen, WHOLE_CANVAS);
    canvas_read(result);
    return renderer_stats(painter);
}

static rgb color_at(const canvas *drawn, vt_view view, vt_vec3 point)
{
    vt_vec2 pixel = {-1, -1};
    vt_view_project_pixel(&view, WHOLE_CANVAS, point, &pixel);
    assert_true(pixel.x >= 0 && pixel.x < CANVAS_WIDTH && pixel.y >= 0 && pixel.y < CANVAS_HEIGHT);
    return drawn->pixels[(int)pixel.y][(int)pixel.x];
}

static int change_at(vt_view view, vt_vec3 point)
{
    return color_gap(color_at(&picture, view, point), color_at(&other, view, point));
}

static vt_id add_box(const char *name, vt_vec3 base, vt_vec3 size)
{
    vt_id id = world_box(sim, name, base, size, DEFAULT_CHANNELS, NULL);
    assert_int_not_equal(id, VT_NO_ID);
    return id;
}

static vt_vec3 shadow_of(vt_vec3 point)
{
    return v3_add_scaled(point, TO_SUN, -point.z / TO_SUN.z);
}

static bool is_grass(rgb color)
{
    return color.green > color.red + 20 && color.green > color.blue + 20;
}

TEST(sky_lies_above_the_horizon_and_grass_below)
{
    draw(from_south, &picture);
    rgb sky = picture.pixels[0][0];
    assert_true(sky.blue > sky.green && sky.green > sky.red);
    assert_true(is_grass(picture.pixels[CANVAS_HEIGHT - 1][0]));
}

TEST(distant_ground_fades_into_haze)
{
    vt_view view = {.position = {0, 0, 1000}, .fov = 50};
    draw(view, &picture);
    rgb near = color_at(&picture, view, (vt_vec3){100, 2500, 0});
    rgb far = color_at(&picture, view, (vt_vec3){100, 60000, 0});
    assert_true(far.blue > near.blue + 60);
}

TEST(a_box_is_drawn_exactly_where_it_is_at_every_quality)
{
    const vt_view views[] = {from_above, {.position = {0, 0, 1600}, .pitch = -90, .fov = 50}};
    add_box("box", (vt_vec3){200, 100, 0}, (vt_vec3){400, 200, 10});
    for (render_quality quality = RENDER_QUALITY_LOW; quality <= RENDER_QUALITY_HIGH; quality++) {
        canvas_use_quality(quality);
        for (size_t i = 0; i < VT_COUNT_OF(views); i++) {
            draw(views[i], &picture);
            assert_false(is_grass(color_at(&picture, views[i], (vt_vec3){10, 10, 10})));
            assert_false(is_grass(color_at(&picture, views[i], (vt_vec3){390, 190, 10})));
            assert_true(is_grass(color_at(&picture, views[i], (vt_vec3){-10, 10, 0})));
            assert_true(is_grass(color_at(&picture, views[i], (vt_vec3){10, -10, 0})));
        }
    }
}

TEST(solids_and_bodies_cast_shadows_away_from_the_sun)
{
    draw(from_above, &other);
    add_box("roof", (vt_vec3){-600, -200, 500}, (vt_vec3){200, 200, 10});
    world_spawn(sim, BODY_UNIT, "unit", (vt_vec2){400, 0}, NULL);
    draw(from_above, &picture);
    const vt_vec3 shaded[] = {shadow_of((vt_vec3){-600, -200, 505}),
                              shadow_of((vt_vec3){400, 0, 115})};
    for (size_t i = 0; i < VT_COUNT_OF(shaded); i++)
        assert_true(brightness(color_at(&picture, from_above, shaded[i])) <
                    0.85f * brightness(color_at(&other, from_above, shaded[i])));
    assert_in_range(change_at(from_above, (vt_vec3){300, -60, 0}), 0, 8);
}

TEST(a_shadow_within_a_shadow_is_no_darker)
{
    add_box("roof", v3_scale(TO_SUN, 1500.0f), (vt_vec3){600, 600, 10});
    draw(from_above, &other);
    world_spawn(sim, BODY_UNIT, "unit", (vt_vec2){0, 0}, NULL);
    draw(from_above, &picture);
    assert_in_range(change_at(from_above, shadow_of((vt_vec3){0, 0, 115})), 0, 1);
}

TEST(a_sunlit_top_has_no_speckles_of_its_own_shadow)
{
    add_box("slab", (vt_vec3){0}, (vt_vec3){2400, 2400, 30});
    draw((vt_view){.position = {0, 0, 3000}, .pitch = -90, .ortho_width = 960}, &picture);
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < CANVAS_WIDTH; x++)
            assert_in_range(color_gap(picture.pixels[y][x], picture.pixels[0][0]), 0, 1);
}

TEST(a_slanted_edge_is_smooth_at_every_quality)
{
    vt_view view = from_above;
    view.yaw = 10.0f;
    add_box("slab", (vt_vec3){0, 2000, 0}, (vt_vec3){4000, 4000, 1});
    for (render_quality quality = RENDER_QUALITY_LOW; quality <= RENDER_QUALITY_HIGH; quality++) {
        canvas_use_quality(quality);
        draw(view, &picture);
        int stone = picture.pixels[0][0].blue;
        int grass = picture.pixels[CANVAS_HEIGHT - 1][0].blue;
        int blended = 0;
        for (int y = 0; y < CANVAS_HEIGHT; y++)
            for (int x = 0; x < CANVAS_WIDTH; x++)
                blended += picture.pixels[y][x].blue > grass + 20 &&
                           picture.pixels[y][x].blue < stone - 20;
        assert_in_range(blended, CANVAS_WIDTH / 3, 2 * CANVAS_WIDTH);
    }
}

TEST(a_hidden_roof_is_gone_and_a_faded_one_shows_through)
{
    const vt_vec3 middle = {100, 100, 310};
    vt_id roof = add_box("roof", (vt_vec3){100, 100, 300}, (vt_vec3){200, 200, 10});
    draw(from_above, &picture);
    rgb solid_roof = color_at(&picture, from_above, middle);
    extras.faded_count = 1;
    extras.faded[0] = (faded_solid){roof, .occluding = true, .hidden = true, .fade = 1.0f};
    draw(from_above, &picture);
    rgb ground = color_at(&picture, from_above, middle);
    extras.faded[0].hidden = false;
    draw(from_above, &picture);
    assert_true(is_grass(ground));
    assert_in_range(color_at(&picture, from_above, middle).blue, ground.blue + 10,
                    solid_roof.blue - 40);
}

TEST(an_ornament_hides_and_fades_with_the_wall_that_it_touches_and_no_other)
{
    use_map("[map]\n[solid.wall]\nat = -300 0, 300 0\nsize = 40 400 300\n"
            "[solid.lamp]\nat = -230 0, 370 0\nz = 200\nornament = on\n");
    extras.faded_count = 1;
    extras.faded[0] = (faded_solid){world_find(sim, "wall"), .hidden = true, .fade = 1.0f};
    draw(from_above, &picture);
    assert_true(is_grass(color_at(&picture, from_above, (vt_vec3){-230, 0, 300})));
    assert_false(is_grass(color_at(&picture, from_above, (vt_vec3){370, 0, 300})));

    const vt_vec3 lamp = {-230, 0, 300};
    rgb ground = color_at(&picture, from_above, lamp);
    extras.faded[0].hidden = false;
    draw(from_above, &other);
    rgb faded = color_at(&other, from_above, lamp);
    extras.faded_count = 0;
    draw(from_above, &picture);
    assert_in_range(faded.blue, ground.blue + 20, color_at(&picture, from_above, lamp).blue - 20);
    assert_int_equal(change_at(from_above, (vt_vec3){370, 0, 300}), 0);
}

TEST(no_grass_grows_through_paving)
{
    use_map("[map]\nsize = 2000 2000\n[solid.floor]\nmaterial = paving\nsize = 2000 2000 4\n");
    draw(from_above, &picture);
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < CANVAS_WIDTH; x++)
            assert_false(is_grass(picture.pixels[y][x]));
}

TEST(a_moving_solid_casts_a_shadow_where_the_sun_puts_it)
{
    const vt_vec3 deck = {0, 0, 500};
    const vt_vec3 shaded = v3_add_scaled(deck, TO_SUN, -deck.z / TO_SUN.z);
    use_map("[map]\n");
    draw(from_above, &other);
    use_map("[map]\n[solid.lift]\nz = 500\nsize = 200 200 20\ntravel = 0 0 100\n");
    draw(from_above, &picture);
    assert_true(color_at(&picture, from_above, shaded).green <
                color_at(&other, from_above, shaded).green - 20);
}

TEST(a_fading_subject_is_mixed_once_with_what_lies_behind)
{
    const vt_vec3 chest = {0, 0, 120};
    add_box("wall", (vt_vec3){0, 300, 0}, (vt_vec3){140, 20, 140});
    draw(from_south, &picture);
    rgb behind = color_at(&picture, from_south, chest);
    subject = world_spawn(sim, BODY_HERO, "hero", (vt_vec2){0, 0}, NULL);
    rgb shown[3];
    for (int i = 0; i < 3; i++) {
        subject_alpha = 0.5f * (float)i;
        draw(from_south, &picture);
        shown[i] = color_at(&picture, from_south, chest);
    }
    assert_true(color_gap(shown[2], behind) > 30);
    assert_true(color_gap(shown[0], behind) <= 3);
    assert_near(shown[1].blue, (behind.blue + shown[2].blue) / 2.0, 3);
}

/* A red triangle that lies on the ground, and a blue one, wound the other way, 3 m up. */
static void use_meshes(void)
{
    static const mesh_triangle triangles[] = {
        {{{-800, -400, 0}, {-200, -400, 0}, {-800, 200, 0}}, 0xFF0000},
        {{{0, -400, 300}, {0, 0, 300}, {400, -400, 300}}, 0x0000FF}};
    const given_mesh meshes[] = {{"floor", &triangles[0], 1}, {"roof", &triangles[1], 1}};
    close_world(NULL);
    level = map_read(&(map_source){"[map]", 5, "test", .meshes = meshes, .mesh_count = 2}, NULL);
    sim = world_create(level, 1);
}

static const vt_vec3 on_roof = {50, -350, 300};

TEST(a_mesh_shows_its_colour_on_either_side_and_casts_a_shadow)
{
    const vt_view views[] = {from_above, {.position = {0, -1500, 900}, .pitch = -35, .fov = 60}};
    use_meshes();
    for (size_t i = 0; i < VT_COUNT_OF(views); i++) {
        draw(views[i], &picture);
        for (int x = -780; x < -300; x += 10)
            assert_true(color_at(&picture, views[i], (vt_vec3){(float)x, -350, 0}).red > 220);
        assert_true(color_at(&picture, views[i], on_roof).blue > 220);
    }
    draw(from_above, &picture);
    assert_true(world_remove(sim, 2, NULL));
    draw(from_above, &other);
    assert_true(is_grass(color_at(&other, from_above, on_roof)));
    assert_true(change_at(from_above, shadow_of((vt_vec3){150, -250, 300})) > 25);
}

TEST(a_mesh_hides_fades_and_moves_by_itself)
{
    use_meshes();
    extras.faded_count = 1;
    extras.faded[0] = (faded_solid){2, .occluding = true, .hidden = true, .fade = 1.0f};
    draw(from_above, &picture);
    rgb ground = color_at(&picture, from_above, on_roof);
    assert_true(is_grass(ground));
    assert_true(color_at(&picture, from_above, (vt_vec3){-700, -350, 0}).red > 220);
    extras.faded[0].hidden = false;
    draw(from_above, &picture);
    assert_in_range(color_at(&picture, from_above, on_roof).blue, ground.blue + 20, 200);

    extras.faded_count = 0;
    assert_true(world_place(sim, 2, (vt_vec3){500, 200, 300}, 180, NULL));
    draw(from_above, &picture);
    assert_true(is_grass(color_at(&picture, from_above, on_roof)));
    assert_true(color_at(&picture, from_above, (vt_vec3){650, 350, 300}).blue > 220);
}

TEST(selection_shows_on_the_unit_and_not_on_the_ground)
{
    vt_id unit = world_spawn(sim, BODY_UNIT, "unit", (vt_vec2){0, 0}, NULL);
    draw(from_south, &other);
    selected = unit;
    draw(from_south, &picture);
    assert_true(change_at(from_south, (vt_vec3){0, -20, 100}) > 40);
    for (int heading = 90; heading <= 270; heading += 30) {
        vt_vec2 beside = v2_scale(heading_direction((float)heading), 50.0f);
        assert_int_equal(change_at(from_south, v2_at_height(beside, 0.0f)), 0);
    }
}

/* Between two moments of a glide, seen by a view that keeps up with it. */
static int changes_while_gliding(body_kind kind, vt_viewport area)
{
    vt_view beside = {.position = {-500, 0, 90}, .yaw = 90, .ortho_width = 480};
    vt_id id = world_spawn(sim, kind, "mover", (vt_vec2){0, 0}, NULL);
    assert_true(world_glide(sim, id, (vt_vec3){0, 300, 0}, 0.0f, NULL));
    for (int moment = 0; moment < 2; moment++) {
        world_advance(sim, WORLD_TICKS_PER_SECOND / 10);
        beside.position.y = world_body(sim, id)->pose.position.y;
        draw(beside, moment ? &picture : &other);
    }
    world_remove(sim, id, NULL);
    return count_changes(&picture, &other, area);
}

TEST(legs_step_and_wheels_turn)
{
    const vt_viewport knee_high = {0, 165, CANVAS_WIDTH, 50};
    assert_true(changes_while_gliding(BODY_UNIT, knee_high) > 100);
    assert_true(changes_while_gliding(BODY_CAR, knee_high) > 100);
    assert_in_range(changes_while_gliding(BODY_TARGET, knee_high), 0, 10);
}

TEST(the_outline_is_a_dot_at_each_point)
{
    draw(from_above, &other);
    for (size_t i = 0; i < OUTLINE_POINTS; i++)
        extras.outline[i] = (vt_vec2){150.0f * (float)i, 100.0f};
    draw(from_above, &picture);
    assert_int_equal(count_changes(&picture, &other, WHOLE_CANVAS), 0);
    extras.outline_visibility = 1.0f;
    draw(from_above, &picture);
    assert_true(brightness(color_at(&picture, from_above, (vt_vec3){300, 100, 0})) > 230.0f);
    assert_int_equal(change_at(from_above, (vt_vec3){375, 100, 0}), 0);
}

TEST(a_dot_is_a_disc_of_17_cm)
{
    vt_view close = {
        .position = {0, 0, 3000}, .pitch = -90, .ortho_width = 120}; /* 4 pixels a cm */
    draw(close, &other);
    for (size_t i = 0; i < OUTLINE_POINTS; i++)
        extras.outline[i] = (vt_vec2){1000.0f * (float)i, 0.0f};
    extras.outline_visibility = 1.0f;
    draw(close, &picture);
    assert_near(count_changes(&picture, &other, WHOLE_CANVAS), M_PI * 68 * 68, 2 * M_PI * 68);
}

TEST(the_ground_is_coloured_by_height_slope_and_road)
{
    use_map("[map]\nsize = 6000 6000\ncell = 100\n"
            "[plateau.hill]\npoints = 400 -900, 2000 -900, 2000 900, 400 900\n"
            "height = 500\nslope_width = 300\n"
            "[road.lane]\npoints = -700 -2000, -700 2000\nwidth = 300\n");
    draw(from_above, &picture);
    rgb low = color_at(&picture, from_above, (vt_vec3){-300, 100, 0});
    rgb high = color_at(&picture, from_above, (vt_vec3){900, 100, 0});
    assert_true(is_grass(low) && is_grass(high) && high.red > low.red + 20);
    assert_false(is_grass(color_at(&picture, from_above, (vt_vec3){250, 100, 0})));
    assert_false(is_grass(color_at(&picture, from_above, (vt_vec3){-560, 100, 0})));
    assert_true(is_grass(color_at(&picture, from_above, (vt_vec3){-540, 100, 0})));
}

TEST(a_fixed_aspect_leaves_black_bars)
{
    vt_view square = from_above;
    square.aspect = 1.0f;
    draw(square, &picture);
    int bar = (CANVAS_WIDTH - CANVAS_HEIGHT) / 2;
    assert_near(brightness(picture.pixels[100][bar - 1]), 0.0, 0.0);
    assert_near(brightness(picture.pixels[100][CANVAS_WIDTH - bar]), 0.0, 0.0);
    assert_true(is_grass(picture.pixels[100][bar]));
    assert_true(is_grass(picture.pixels[100][CANVAS_WIDTH - bar - 1]));
}

TEST(an_orthographic_view_never_clips_the_ground)
{
    draw((vt_view){.position = {0, 0, 100}, .pitch = -15, .ortho_width = 12000}, &picture);
    assert_true(is_grass(picture.pixels[0][0]));
    assert_true(is_grass(picture.pixels[CANVAS_HEIGHT - 1][0]));
}

TEST(draw_calls_do_not_grow_with_the_crowd)
{
    vt_view wide = {.position = {0, -4000, 6000}, .pitch = -55, .fov = 50};
    assert_true(world_crowd(sim, 10, NULL));
    render_stats few = draw(wide, &picture);
    assert_true(world_crowd(sim, 2000, NULL));
    render_stats many = draw(wide, &picture);
    assert_int_equal(many.draw_calls, few.draw_calls);
    assert_true(many.triangles > few.triangles + 2000);
}

/* From the south, it hides up to 300 cm high and 450 cm to either side at y = 1000. */
static vt_id add_screen(void)
{
    return add_box("screen", (vt_vec3){0, 10, 0}, (vt_vec3){300, 20, 200});
}

TEST(what_a_wall_hides_is_not_drawn_until_the_wall_fades)
{
    vt_id screen = add_screen();
    size_t alone = draw(from_south, &other).triangles;
    add_box("behind", (vt_vec3){0, 1050, 0}, (vt_vec3){100, 100, 290});
    world_spawn(sim, BODY_UNIT, "unit", (vt_vec2){0, 900}, NULL);
    assert_int_equal(draw(from_south, &picture).triangles, alone);

    extras.faded_count = 1;
    extras.faded[0] = (faded_solid){screen, .occluding = true, .fade = 1.0f};
    draw(from_south, &picture);
    assert_true(world_place(sim, world_find(sim, "behind"), (vt_vec3){0, -3000, 0}, 0, NULL));
    draw(from_south, &other);
    assert_true(change_at(from_south, (vt_vec3){30, 1000, 270}) > 10);
}

TEST(whatever_shows_past_a_wall_is_drawn)
{
    add_screen();
    draw(from_south, &other);
    add_box("over", (vt_vec3){0, 1050, 0}, (vt_vec3){100, 100, 320});
    add_box("beside", (vt_vec3){420, 1050, 0}, (vt_vec3){100, 100, 100});
    add_box("before", (vt_vec3){0, -5, 100}, (vt_vec3){20, 10, 20});
    draw(from_south, &picture);
    assert_true(change_at(from_south, (vt_vec3){0, 1000, 311}) > 10);
    assert_true(change_at(from_south, (vt_vec3){461, 1000, 50}) > 10);
    assert_true(count_changes(&picture, &other, (vt_viewport){230, 120, 20, 30}) > 0);
}

TEST(a_wall_that_the_near_plane_cuts_hides_nothing)
{
    const vt_view close = {.position = {0, -3, 150}, .fov = 50};
    add_screen();
    draw(close, &other);
    add_box("behind", (vt_vec3){0, 1050, 0}, (vt_vec3){100, 100, 290});
    draw(close, &picture);
    assert_true(change_at(close, (vt_vec3){0, 1000, 250}) > 10);
}

TEST(a_picture_does_not_depend_on_those_before_it)
{
    vt_id box = add_box("box", (vt_vec3){0}, (vt_vec3){100, 100, 200});
    draw(from_south, &other);
    assert_true(world_place(sim, box, (vt_vec3){150, 0, 0}, 30.0f, NULL));
    draw(from_south, &picture);
    assert_true(count_changes(&picture, &other, WHOLE_CANVAS) > 1000);
    assert_true(world_place(sim, box, (vt_vec3){0}, 0.0f, NULL));
    draw(from_south, &picture);
    assert_memory_equal(&picture, &other, sizeof picture);
}

TEST(a_second_renderer_in_the_context_changes_nothing)
{
    add_box("box", (vt_vec3){0}, (vt_vec3){100, 100, 200});
    draw(from_south, &other);
    renderer *second = renderer_create(RENDER_QUALITY_MEDIUM, NULL);
    assert_non_null(second);
    renderer_destroy(second);
    draw(from_south, &picture);
    assert_memory_equal(&picture, &other, sizeof picture);
}

#define world_test(name) cmocka_unit_test_setup_teardown(name, open_world, close_world)

int main(void)
{
    const struct CMUnitTest tests[] = {
        world_test(sky_lies_above_the_horizon_and_grass_below),
        world_test(distant_ground_fades_into_haze),
        world_test(a_box_is_drawn_exactly_where_it_is_at_every_quality),
        world_test(solids_and_bodies_cast_shadows_away_from_the_sun),
        world_test(a_shadow_within_a_shadow_is_no_darker),
        world_test(a_sunlit_top_has_no_speckles_of_its_own_shadow),
        world_test(a_slanted_edge_is_smooth_at_every_quality),
        world_test(an_ornament_hides_and_fades_with_the_wall_that_it_touches_and_no_other),
        world_test(no_grass_grows_through_paving),
        world_test(a_moving_solid_casts_a_shadow_where_the_sun_puts_it),
        world_test(a_hidden_roof_is_gone_and_a_faded_one_shows_through),
        world_test(a_fading_subject_is_mixed_once_with_what_lies_behind),
        world_test(a_mesh_shows_its_colour_on_either_side_and_casts_a_shadow),
        world_test(a_mesh_hides_fades_and_moves_by_itself),
        world_test(selection_shows_on_the_unit_and_not_on_the_ground),
        world_test(legs_step_and_wheels_turn),
        world_test(the_outline_is_a_dot_at_each_point),
        world_test(a_dot_is_a_disc_of_17_cm),
        world_test(the_ground_is_coloured_by_height_slope_and_road),
        world_test(a_fixed_aspect_leaves_black_bars),
        world_test(an_orthographic_view_never_clips_the_ground),
        world_test(draw_calls_do_not_grow_with_the_crowd),
        world_test(what_a_wall_hides_is_not_drawn_until_the_wall_fades),
        world_test(whatever_shows_past_a_wall_is_drawn),
        world_test(a_wall_that_the_near_plane_cuts_hides_nothing),
        world_test(a_picture_does_not_depend_on_those_before_it),
        world_test(a_second_renderer_in_the_context_changes_nothing),
    };
    return cmocka_run_group_tests(tests, canvas_set_up, canvas_tear_down);
}
