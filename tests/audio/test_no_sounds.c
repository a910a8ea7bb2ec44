/* A build with -Dsounds=false, whose list of assets has no sounds in it. */
#include "audio/audio.h"

#include "assets.h"
#include "support/support.h"

#include <SDL.h>
#include <string.h>

/* The linker takes this in place of the game's own. */
const asset *asset_find(const char *name)
{
    (void)name;
    return NULL;
}

TEST(it_says_so_in_one_line_and_gives_the_device_back)
{
    vt_error error = {0};
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_null(audio_open(&error));
    assert_contains(error.message, "no sound: the game was built without its sounds");
    assert_null(strchr(error.message, '\n'));
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_says_so_in_one_line_and_gives_the_device_back),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
