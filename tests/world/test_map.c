#include "fixture.h"

#include "text/file.h"

#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#define EIGHT_POINTS "0 0 1 0 2 0 3 0 4 0 5 0 6 0 7 0 "

static void assert_refused(const char *text, const char *message)
{
    vt_error error = {0};
    assert_null(map_parse(text, strlen(text), "bad.ini", NULL, NULL, &error));
    assert_contains(error.message, message);
}

TEST(a_bare_map_is_level_ground_with_its_rim_for_an_edge)
{
    map *level = parse_map("[map]\nheight = 50\n");
    assert_vec3_near(level->ground.bounds.min, -5000, -5000, 50, 0);
    assert_vec3_near(level->ground.bounds.max, 5000, 5000, 50, 0);
    assert_true(map_contains(level, (vt_vec2){4999, -4999}));
    assert_false(map_contains(level, (vt_vec2){5001, 0}));
    map_destroy(level);
}

TEST(plateaus_rise_in_order_with_straight_or_smooth_slopes)
{
    map *level =
        parse_map("[map]\n"
                  "[plateau.top]\npoints = -1000 -1000, 1000 -1000, 1000 1000, -1000 1000\n"
                  "height = 400\nslope_width = 400\n"
                  "[plateau.pit]\npoints = 0 0\nheight = 0\nslope_width = 400\nslope = smooth\n");
    assert_near(terrain_height(&level->ground, (vt_vec2){800, 800}), 400, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){1150, 30}), 250, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){1400, 0}), 0, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){0, 0}), 0, 0.01);
    /* A quarter of the way out, smoothstep leaves 3/16 - 2/64 of the earlier height. */
    assert_near(terrain_height(&level->ground, (vt_vec2){100, 0}), 62.5, 0.01);
    map_destroy(level);
}

TEST(solids_stand_on_the_ground_and_copies_are_numbered)
{
    map *level =
        parse_map("[map]\nheight = 100\n"
                  "[body.Ann]\nkind = HERO\nat = 10 20\n"
                  "[solid.post]\nat = 0 0, 500 0\nz = 30\nsize = 200 100 50\nheading = 90\n"
                  "[solid.cloud]\non_ground = off\nz = 30\nchannels = terrain, camera\n");
    assert_int_equal(level->solid_count, 3);
    assert_string_equal(level->solids[1].name, "post_2");
    assert_int_equal(level->solids[1].id, 2);
    assert_vec3_near(level->solids[1].bounds.min, 450, -100, 130, 0.001);
    assert_vec3_near(level->solids[1].bounds.max, 550, 100, 180, 0.001);
    assert_int_equal(level->solids[1].channels, DEFAULT_CHANNELS);
    assert_near(level->solids[2].form.base.z, 30, 0);
    assert_int_equal(level->solids[2].channels,
                     CHANNEL_BIT(VT_CHANNEL_TERRAIN) | CHANNEL_BIT(VT_CHANNEL_CAMERA));
    assert_string_equal(level->bodies[0].name, "ann");
    assert_int_equal(level->bodies[0].kind, BODY_HERO);
    assert_vec3_near(level->bodies[0].position, 10, 20, 100, 0);
    map_destroy(level);
}

TEST(a_wall_closes_its_corners)
{
    map *level = parse_map("[map]\n[wall.w]\npoints = 0 0, 0 1000, 1000 1000\nthickness = 40\n");
    assert_int_equal(level->solid_count, 2);
    assert_vec3_near(level->solids[0].bounds.min, -20, 0, 0, 0.01);
    assert_vec3_near(level->solids[0].bounds.max, 20, 1020, 200, 0.01);
    assert_vec3_near(level->solids[1].bounds.min, -20, 980, 0, 0.01);
    map_destroy(level);
}

TEST(signs_and_roads_are_read)
{
    map *level = parse_map("[map]\nheight = 10\n"
                           "[sign.wall]\nat = 5 6\nset = topdown.socket_offset 0 0 50\n"
                           "[road.lane]\npoints = 0 0, 0 1000, 1000 1000\n");
    assert_string_equal(level->signs[0].label, "wall");
    assert_vec3_near(level->signs[0].position, 5, 6, 310, 0);
    assert_vec3_near(level->signs[0].go_to, 5, 6, 10, 0);
    assert_string_equal(level->signs[0].set_key, "topdown.socket_offset");
    assert_string_equal(level->signs[0].set_value, "0 0 50");
    const map_road *road = &level->roads[0];
    assert_vec3_near(road->points[0], 0, 0, 10, 0);
    assert_vec3_near(road->points[road->point_count - 1], 1000, 1000, 10, 0);
    for (size_t i = 0; i < road->point_count; i++)
        assert_true(v2_distance(v3_planar(road->points[i]), (vt_vec2){0, 1000}) > 170);
    map_destroy(level);
}

TEST(other_sections_are_left_as_the_maps_settings)
{
    map *level = parse_map("[car]\ntop_speed = 900\n[map]\n");
    assert_string_equal(vt_preset_find(level->document, "car", "top_speed").value, "900");
    assert_false(map_owns_section("car"));
    assert_false(map_owns_section("region.x"));
    assert_true(map_owns_section("solid.x"));
    map_destroy(level);
}

TEST(errors_name_the_file_line_and_cause)
{
    static const char *const cases[][2] = {
        {"[topdown]\n", "bad.ini:1: this is not a map"},
        {"[map]\nsize = 10\n", "bad.ini:2: map.size: "},
        {"[map]\nhieght = 1\n", "bad.ini:2: [map] has no key 'hieght'; did you mean 'height'?"},
        {"[map]\nheight = nan\n", "bad.ini:2: map.height: "},
        {"[map]\n\ncell = 1\n", "bad.ini:3: map.cell: a side has at most 512 cells"},
        {"[map]\nedge = 0 0, 10 10, 20 20\n", "bad.ini:2: map.edge: it takes three or more"},
        {"[map]\nedge = 0 0, 900 0, 0 500, 300 500\n",
         "bad.ini:2: map.edge: the sides that start at points 2 and 4 cross"},
        {"[map]\nedge = 0 0, 9000 0, 0 10\n", "bad.ini:2: map.edge: point 2 is off the ground"},
        {"[map]\nheightmap = a.png\n", "bad.ini:2: map.heightmap: there is no folder"},
        {"[map.x]\n", "bad.ini:1: [map] takes no name"},
        {"[map]\n[solid]\n", "bad.ini:2: this section takes one name, as in [solid.NAME]"},
        {"[map]\n[solid.a]\n[solid.A]\n", "bad.ini:3: [solid.a] is already on line 2"},
        {"[map]\n[solid.a]\n[body.a]\n", "bad.ini:3: another solid or body is named 'a'"},
        {"[map]\n[solid.a]\nshape = cube\n", "bad.ini:3: solid.a.shape: "},
        {"[map]\n[solid.a]\nchannels = pawn sky\n", "'sky' is not a channel"},
        {"[map]\n[solid.a]\nat =\n", "bad.ini:3: solid.a.at: it takes at least one point"},
        {"[map]\n[plateau.a]\n", "bad.ini:2: plateau.a.points: it takes at least one point"},
        {"[map]\n[wall.a]\npoints = 1 1, 1 1\n", "bad.ini:3: wall.a.points: point 1 is the same"},
        {"[map]\n[road.a]\npoints = 1 1\n", "bad.ini:3: road.a.points: it takes at least 2"},
        {"[map]\n[body.a]\nat = 6000 0\n", "bad.ini:3: body.a.at: point 1 is outside"},
        {"[map]\n[body.a]\nhome = 1 1, 2 2\n", "bad.ini:3: body.a.home: it takes one point"},
        {"[map]\n[sign.a]\nset = topdown.fov\n",
         "bad.ini:3: sign.a.set: it takes a key and a value"},
        {"[map]\n[sign.a]\nmode = hero\ngo_to = 0 9000\n",
         "bad.ini:4: sign.a.go_to: the point is outside"},
        {"[map]\n[route.bus]\n", "bad.ini:2: a route is [route.car] or [route.hero]"},
    };
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
}

static void assert_limited(const char *kind, const char *keys, int limit, const char *message)
{
    vt_buffer text = {0};
    vt_buffer_add(&text, "[map]\n");
    for (int i = 0; i < limit; i++)
        vt_buffer_printf(&text, "[%s.n%d]\n%s", kind, i, keys);
    map_destroy(parse_map(text.text));
    vt_buffer_printf(&text, "[%s.extra]\n%s", kind, keys);
    assert_refused(text.text, message);
    vt_buffer_free(&text);
}

TEST(each_limit_can_be_reached_but_not_passed)
{
    assert_limited("plateau", "points = 0 0\n", 64, "at most 64 plateaus");
    assert_limited("plateau", "points = " EIGHT_POINTS EIGHT_POINTS EIGHT_POINTS EIGHT_POINTS "\n",
                   32, "at most 1024 points");
    assert_limited("sign", "", 256, "at most 256 signs");
    assert_limited("road", "points = 0 0, 9 9\n", 64, "at most 64 roads");
    assert_limited("solid", "", 50000, "at most 50000 solids");
    assert_limited("body", "", 20000, "at most 20000 bodies");
}

TEST(the_hash_follows_the_text_but_not_its_encoding)
{
    map *plain = parse_map("[map]\nheight = 1\n");
    map *windows = parse_map("\xEF\xBB\xBF[map]\r\nheight = 1\r\n");
    map *other = parse_map("[map]\nheight = 2\n");
    assert_true(plain->hash == windows->hash);
    assert_true(plain->hash != other->hash);
    map_destroy(other);
    map_destroy(windows);
    map_destroy(plain);
}

static map *load_with_picture(vt_error *error)
{
    const char *text =
        "[map]\nsize = 1000 1000\nheightmap = land.png\nheightmap_range = -100 410\n";
    return map_load(scratch_file("land.ini", text).text, error);
}

TEST(a_heightmap_beside_the_map_has_north_at_the_top)
{
    static const unsigned char pixels[] = {255, 100, 0, 0};
    assert_true(stbi_write_png(scratch("land.png").text, 2, 2, 1, pixels, 2));
    map *level = load_with_picture(NULL);
    assert_non_null(level);
    assert_near(terrain_height(&level->ground, (vt_vec2){-500, 500}), 410, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){500, 500}), 100, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){0, -500}), -100, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){-500, 0}), 155, 0.01);
    assert_string_equal(level->heightmap_name, "land.png");
    map_destroy(level);
}

static void assert_picture_refused(const char *message)
{
    vt_error error = {0};
    assert_null(load_with_picture(&error));
    assert_contains(error.message, "land.ini:3: map.heightmap: ");
    assert_contains(error.message, message);
}

TEST(bad_pictures_are_refused_at_the_line_that_names_them)
{
    static const unsigned char row[MAP_MAX_IMAGE_SIDE + 1] = {0};
    scratch_path path = scratch_file("land.png", "GIF89a, and more");
    assert_picture_refused("not a PNG");
    assert_true(stbi_write_png(path.text, sizeof row, 1, 1, row, sizeof row));
    assert_picture_refused("4098 by 1 pixels");

    assert_true(stbi_write_png(path.text, 64, 64, 1, row, 64));
    size_t size = 0;
    char *bytes = vt_file_read(path.text, 1 << 20, &size, NULL);
    assert_true(vt_file_write(path.text, bytes, size / 2, NULL));
    free(bytes);
    assert_picture_refused("damaged or cut short");
    assert_int_equal(remove(path.text), 0);
    assert_picture_refused("land.png");
}

TEST(a_faceted_slope_is_flat_across_each_corner)
{
    map *level = parse_map("[map]\n[plateau.top]\npoints = 0 0, -1000 0, -1000 -1000, 0 -1000\n"
                           "height = 400\nslope_width = 400\nslope = faceted\n");
    assert_near(terrain_height(&level->ground, (vt_vec2){130, -500}), 270, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){130, 50}), 220, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){170, 210}), 20, 0.01);
    assert_near(terrain_height(&level->ground, (vt_vec2){170, 240}), 0, 0.01);
    map_destroy(level);
}

static void assert_picture_gives(double share_of_white, double tolerance)
{
    map *level = load_with_picture(NULL);
    assert_non_null(level);
    assert_near(terrain_height(&level->ground, (vt_vec2){0}), -100 + 510 * share_of_white,
                tolerance);
    map_destroy(level);
}

TEST(a_heightmap_keeps_sixteen_bits_and_takes_a_colour_by_its_brightness)
{
    /* One 16-bit grey pixel of 0x1280, which stb_image_write cannot make. */
    static const unsigned char deep[] = {
        0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A, 0x00, 0x00, 0x00, 0x0D, 0x49, 0x48,
        0x44, 0x52, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x01, 0x10, 0x00, 0x00, 0x00,
        0x00, 0x6A, 0xEE, 0x47, 0x16, 0x00, 0x00, 0x00, 0x0B, 0x49, 0x44, 0x41, 0x54, 0x78,
        0x9C, 0x63, 0x10, 0x6A, 0x00, 0x00, 0x00, 0xA7, 0x00, 0x93, 0x70, 0xFD, 0xF3, 0x69,
        0x00, 0x00, 0x00, 0x00, 0x49, 0x45, 0x4E, 0x44, 0xAE, 0x42, 0x60, 0x82};
    assert_true(vt_file_write(scratch("land.png").text, deep, sizeof deep, NULL));
    assert_picture_gives(0x1280 / 65535.0, 0.001);

    static const unsigned char clear_green[] = {0, 255, 0, 0};
    assert_true(stbi_write_png(scratch("land.png").text, 1, 1, 4, clear_green, 0));
    assert_picture_gives(0.587, 2); /* green's share in Rec. 601, to one level of 255 */
}

TEST(repeats_step_and_turn_round_each_point)
{
    map *level = parse_map("[map]\n[solid.stair]\nat = 0 0, 1000 0\nradius = 200\nheading = 90\n"
                           "repeat = 3\nstep = 0 10 25\nturn = 90\n"
                           "[wall.upper]\npoints = 0 0, 100 0\nz = 300\nheight = 50\n");
    assert_int_equal(level->solid_count, 7);
    assert_vec3_near(level->solids[0].form.base, 200, 0, 0, 0.01);
    assert_vec3_near(level->solids[1].form.base, 0, -190, 25, 0.01);
    assert_vec3_near(level->solids[5].form.base, 800, 20, 50, 0.01);
    assert_near(level->solids[5].form.heading, -90, 0.01);
    assert_string_equal(level->solids[5].name, "stair_6");
    assert_near(level->solids[6].bounds.min.z, 300, 0);
    assert_near(level->solids[6].bounds.max.z, 350, 0);
    map_destroy(level);
    assert_refused("[map]\n[solid.a]\nrepeat = 0\n", "bad.ini:3:");
    assert_refused("[map]\n[solid.a]\nrepeat = 200\nstep = 10000 0 0\n", "copy 102 is more than");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bare_map_is_level_ground_with_its_rim_for_an_edge),
        cmocka_unit_test(plateaus_rise_in_order_with_straight_or_smooth_slopes),
        cmocka_unit_test(solids_stand_on_the_ground_and_copies_are_numbered),
        cmocka_unit_test(a_wall_closes_its_corners),
        cmocka_unit_test(signs_and_roads_are_read),
        cmocka_unit_test(other_sections_are_left_as_the_maps_settings),
        cmocka_unit_test(errors_name_the_file_line_and_cause),
        cmocka_unit_test(each_limit_can_be_reached_but_not_passed),
        cmocka_unit_test(the_hash_follows_the_text_but_not_its_encoding),
        cmocka_unit_test(a_heightmap_beside_the_map_has_north_at_the_top),
        cmocka_unit_test(bad_pictures_are_refused_at_the_line_that_names_them),
        cmocka_unit_test(a_faceted_slope_is_flat_across_each_corner),
        cmocka_unit_test(a_heightmap_keeps_sixteen_bits_and_takes_a_colour_by_its_brightness),
        cmocka_unit_test(repeats_step_and_turn_round_each_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
