#include "fixture.h"

TEST(a_mesh_file_says_what_it_needs)
{
    vt_error error;
    assert_null(map_load(scratch_file("a.obj", "v 0 0 0\n").text, &error));
    assert_contains(error.message, "a.obj: a mesh needs assimp");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mesh_file_says_what_it_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
