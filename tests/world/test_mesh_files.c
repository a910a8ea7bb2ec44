#include "mesh_maker.h"

#include "text/file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* From 0 0 0 to 4 2 6 in the file. */
#define SLOPE_OBJ "v 0 0 0\nv 4 0 0\nv 0 2 6\nf 1 2 3\n"

#define SLOPE_FBX(up_axis, unit)                                                                   \
    "FBXHeaderExtension: {\nFBXVersion: 7400\n}\n"                                                 \
    "GlobalSettings: {\nProperties70: {\nP: \"UpAxis\", \"int\", \"Integer\", \"\"," up_axis "\n"  \
    "P: \"UnitScaleFactor\", \"double\", \"Number\", \"\"," unit "\n}\n}\n"                        \
    "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\n"                                        \
    "Vertices: *9 {\na: 0,0,0,40,0,0,0,20,60\n}\nPolygonVertexIndex: *3 {\na: 0,1,-3\n}\n}\n"      \
    "Model: 2, \"Model::Slope\", \"Mesh\" {\nVersion: 232\n}\n}\n"                                 \
    "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n}\n"

static map *level;
static vt_error error;

static int close_level(void **state)
{
    (void)state;
    map_destroy(level);
    level = NULL;
    return 0;
}

static map *try_path(scratch_path path)
{
    close_level(NULL);
    level = map_load(path.text, &error);
    return level;
}

/* The section's header is on line 2, and `file` on line 3. */
static map *try_section(const char *file, const char *keys)
{
    char *text = vt_text_printf("[map]\n[mesh.m]\nfile = %s\n%s", file, keys);
    scratch_path path = scratch_file("map.ini", text);
    free(text);
    return try_path(path);
}

static void load(const char *file, const char *keys)
{
    if (!try_section(file, keys))
        fail_msg("%s", error.message);
}

#define assert_bounds(bounds, x0, y0, z0, x1, y1, z1)                                              \
    (assert_vec3_near((bounds).min, x0, y0, z0, 0.01),                                             \
     assert_vec3_near((bounds).max, x1, y1, z1, 0.01))

TEST(the_keys_scale_turn_and_place_a_mesh)
{
    scratch_file("a.obj", SLOPE_OBJ);
    load("a.obj", "");
    assert_bounds(level->mesh_bounds, 0, -600, 0, 400, 0, 200);
    assert_string_equal(level->solids[0].name, "m");
    assert_string_equal(vt_buffer_text(&level->warnings), "");
    load("a.obj", "up = z\nscale = 200");
    assert_bounds(level->mesh_bounds, 0, 0, 0, 800, 400, 1200);
    load("a.obj", "heading = 90\nat = 1000 2000, 0 0\nz = 50\nchannels = camera");
    assert_bounds(level->solids[0].bounds, 400, 1600, 50, 1000, 2000, 250);
    assert_bounds(level->solids[1].bounds, -600, -400, 50, 0, 0, 250);
    assert_string_equal(level->solids[1].name, "m_2");
    assert_int_equal(level->solids[1].channels, CHANNEL_BIT(VT_CHANNEL_CAMERA));
}

TEST(a_mesh_file_alone_is_a_map_with_a_hero_on_its_floor)
{
    mesh_maker mesh = {0};
    make_box(&mesh, (vt_vec3){7000, 0, 250}, (vt_vec3){9000, 2000, 300}, 4);
    const scratch_path files[] = {save_obj(&mesh, "my deck; #1.OBJ"), save_glb(&mesh, "deck.glb")};
    free(mesh.triangles);
    for (size_t i = 0; i < VT_COUNT_OF(files); i++) {
        assert_non_null(try_path(files[i]));
        assert_int_equal(level->triangle_count, 6 * 4 * 4 * 2);
        assert_int_equal(level->bodies[0].kind, BODY_HERO);
        assert_vec3_near(level->bodies[0].position, 8000, 1000, 300, 30);
        assert_true(map_contains(level, (vt_vec2){9000, 2000}));
    }
}

TEST(each_node_of_a_gltf_file_is_a_solid_with_its_transform_and_colour)
{
    const float corners[] = {0, 0, 0, 0, 0, 6, 4, 0, 0};
    assert_true(vt_folder_create(scratch("art").text, NULL));
    assert_true(vt_file_write(scratch("art/the data.bin").text, corners, sizeof corners, NULL));
    scratch_file(
        "art/a.gltf",
        "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{\"nodes\":[0,2]}],\"nodes\":["
        "{\"name\":\"Group\",\"translation\":[0,3,0],\"children\":[1]},"
        "{\"name\":\"Roof, east\",\"mesh\":0,\"translation\":[10,0,0]},"
        "{\"name\":\"Mirrored\",\"mesh\":0,\"scale\":[-1,1,1]}],"
        "\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0},\"material\":0}]}],"
        "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,0.2159,0,1]}}],"
        "\"buffers\":[{\"byteLength\":36,\"uri\":\"the%20data.bin\"}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":36}],"
        "\"accessors\":[{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}]}");
    load("art\\a.gltf", "");
    assert_int_equal(level->solid_count, 2);
    assert_string_equal(level->solids[0].name, "m.Roof__east");
    assert_bounds(level->solids[0].bounds, 1000, -600, 300, 1400, 0, 300);
    assert_bounds(level->solids[1].bounds, -400, -600, 0, 0, 0, 0);
    assert_true(triangle_normal(level->solids[1].mesh->triangles[0].corners).z > 0);
    assert_int_equal(level->solids[0].mesh->triangles[0].color, 0xFF8000); /* as sRGB */
    assert_int_equal(level->mesh_file_count, 2);
    assert_string_equal(level->mesh_files[1].name, "art/the data.bin");

    assert_int_equal(unlink(scratch("art/the data.bin").text), 0);
    assert_null(try_section("art/a.gltf", ""));
    assert_contains(error.message, "data.bin: cannot open it");
}

TEST(an_obj_file_has_objects_polygons_and_materials_however_it_was_saved)
{
    scratch_file("a.mtl", "\xEF\xBB\xBFnewmtl red\r\nKd 1 0 0\r\n");
    scratch_file("a.obj",
                 "\xEF\xBB\xBFmtllib a.mtl\r\no Floor\r\nv 0 0 0\r\n  v 4 0 0 # east\r\n"
                 "v\t4 0 4\r\nv 0 0 4,5\r\nvn 0 1 0\r\nl 1 2\r\nf 4//1 3//1 \\\r\n 2//1 1//1\r\n"
                 "o Wall\r\nusemtl red\r\nv 0 3e0 0\r\nf 1 2 -1\r\nf 1 1 2");
    load("a.obj", "");
    assert_int_equal(level->solid_count, 2);
    assert_string_equal(level->solids[1].name, "m.Wall");
    assert_int_equal(level->triangle_count, 3);
    assert_bounds(level->mesh_bounds, 0, -450, 0, 400, 0, 300);
    assert_int_equal(level->solids[1].mesh->triangles[0].color, 0xFF0000);

    uint64_t hash = level->hash;
    assert_int_equal(unlink(scratch("a.mtl").text), 0);
    load("a.obj", "");
    assert_int_equal(level->solids[1].mesh->triangles[0].color, MESH_NO_COLOR);
    assert_int_not_equal(level->hash, hash);
}

TEST(an_fbx_file_gives_its_own_unit_and_axis_unless_the_map_does)
{
    scratch_file("a.fbx", SLOPE_FBX("2", "10"));
    load("a.fbx", "");
    assert_bounds(level->mesh_bounds, 0, 0, 0, 400, 200, 600);
    load("a.fbx", "scale = 20\nup = y");
    assert_bounds(level->mesh_bounds, 0, -1200, 0, 800, 0, 400);
    scratch_file("a.fbx", SLOPE_FBX("1", "1")); /* a level of 60 cm */
    load("a.fbx", "");
    assert_bounds(level->mesh_bounds, 0, -6000, 0, 4000, 0, 2000);
}

TEST(a_scale_that_is_wrong_by_a_hundred_is_named)
{
    scratch_file("a.obj", SLOPE_OBJ);
    load("a.obj", "scale = 1");
    assert_contains(level->warnings.text, "map.ini:4: mesh.m.scale: a.obj is 0.06 m across, which "
                                          "looks 100 times too small; try scale = 100");
    load("a.obj", "scale = 10000");
    assert_contains(level->warnings.text, "600.00 m across, which looks 100 times too large");
    assert_null(try_section("a.obj", "scale = 1000000"));
    assert_contains(error.message, "from the origin; it looks 100 times too large");

    /* Neither a prop nor wide land is suspect. */
    load("a.obj", "scale = 10\n[solid.house]");
    assert_null(level->warnings.text);
    mesh_maker land = {0};
    make_hills(&land, 60, 2000);
    assert_non_null(try_path(save_glb(&land, "land.glb")));
    assert_null(level->warnings.text);
    free(land.triangles);
}

TEST(a_bad_file_is_refused_with_its_cause)
{
    static const char *const cases[][3] = {
        {"gone.glb", NULL, "gone.glb: cannot open it"},
        {"a.blend", "x", "'a.blend' does not end in .gltf, .glb, .obj or .fbx"},
        {"a.glb", "", "a.glb: the file is empty"},
        {"a.obj", "", "a.obj: the file is empty"},
        {"a.obj", "v 0 0 0\n", "a.obj: it has no triangles"},
        {"a.gltf", "{\"asset\":{\"version\":\"2.0\"},\"scene\":0,\"scenes\":[{}]}",
         "it has no triangles"},
        {"a.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "none of its triangles has any area"},
        {"a.obj", SLOPE_OBJ "f 1 2 9\n", "a.obj:5: a face names vertex 9, and there are 3"},
        {"a.obj", SLOPE_OBJ "f 1 2 -4\n", "a.obj:5: '-4' is not the number of a vertex"},
        {"a.obj", SLOPE_OBJ "f 1 2", "a.obj:5: a face takes three or more vertices"},
        {"a.obj", "\nv 1 2\n" SLOPE_OBJ, "a.obj:2: a vertex takes three numbers"},
        {"a.obj", "v 1 2 nan\n" SLOPE_OBJ, "a.obj:1: 'nan' is not a number"},
        {"a.obj", "v 1 2 1e99\n" SLOPE_OBJ, "a corner's position is not a finite number"},
        {"a.fbx", "These words are no mesh at all.", "a.fbx: the file is damaged"},
        {"a.glb", "version https://git-lfs.github.com/spec/v1\n", "a.glb: it is a Git LFS pointer"},
    };
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        if (cases[i][1])
            scratch_file(cases[i][0], cases[i][1]);
        assert_null(try_section(cases[i][0], ""));
        assert_contains(error.message, "map.ini:3: mesh.m.file: ");
        assert_contains(error.message, cases[i][2]);
    }
    assert_int_equal(truncate(scratch("a.glb").text, MAP_MAX_MESH_BYTES + 1), 0);
    assert_null(try_path(scratch("a.glb")));
    assert_contains(error.message, "a.glb: the file is larger than the limit");
}

TEST(a_glb_file_that_is_cut_short_anywhere_is_refused)
{
    mesh_maker mesh = {0};
    make_floor(&mesh, 0);
    scratch_path path = save_glb(&mesh, "cut.glb");
    free(mesh.triangles);
    for (int64_t size = vt_os_file_info(path.text).size - 1; size > 0; size -= 7) {
        assert_int_equal(truncate(path.text, size), 0);
        assert_null(try_path(path));
        assert_contains(error.message, "cut.glb: the file is damaged, cut short");
    }
}

TEST(mesh_sections_of_a_users_own_only_warn)
{
    level = parse_map(
        "[map]\n[mesh]\nfile = x\n[mesh.a]\nscale = big\n[mesh.a]\n[mesh.a.lod]\nfile = y\n");
    assert_int_equal(level->solid_count, 0);
    assert_contains(level->warnings.text, "test.ini:4: [mesh.a] is ignored");
    vt_preset *own = vt_preset_parse("[mesh.a]\n", strlen("[mesh.a]\n"), "own.ini", NULL);
    assert_true(own && !map_is_map_document(own));
    vt_preset_destroy(own);
    scratch_file("a.obj", SLOPE_OBJ);
    load("a.obj", "scael = 3");
    assert_contains(level->warnings.text, "map.ini:4: [mesh.m] has no key 'scael'; did you mean");
    assert_null(try_section("a.obj", "up = x"));
    assert_contains(error.message, "map.ini:4: mesh.m.up: ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(the_keys_scale_turn_and_place_a_mesh, close_level),
        cmocka_unit_test_teardown(a_mesh_file_alone_is_a_map_with_a_hero_on_its_floor, close_level),
        cmocka_unit_test_teardown(each_node_of_a_gltf_file_is_a_solid_with_its_transform_and_colour,
                                  close_level),
        cmocka_unit_test_teardown(
            an_obj_file_has_objects_polygons_and_materials_however_it_was_saved, close_level),
        cmocka_unit_test_teardown(an_fbx_file_gives_its_own_unit_and_axis_unless_the_map_does,
                                  close_level),
        cmocka_unit_test_teardown(a_scale_that_is_wrong_by_a_hundred_is_named, close_level),
        cmocka_unit_test_teardown(a_bad_file_is_refused_with_its_cause, close_level),
        cmocka_unit_test_teardown(a_glb_file_that_is_cut_short_anywhere_is_refused, close_level),
        cmocka_unit_test_teardown(mesh_sections_of_a_users_own_only_warn, close_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
