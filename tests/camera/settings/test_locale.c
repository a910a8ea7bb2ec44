#include "support/support.h"

#include <vantage/chase.h>
#include <vantage/settings.h>

#include <locale.h>
#include <stdlib.h>
#include <string.h>

TEST(a_german_host_reads_and_writes_the_same_bytes)
{
    const char *text = "[chase]\nfollow_delay = 2.25\nsocket_offset = 0.5 -1.5 60\n";
    assert_non_null(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
    assert_string_equal(localeconv()->decimal_point, ",");

    vt_settings *settings = vt_settings_create();
    vt_preset *read = vt_preset_parse(text, strlen(text), "read.ini", NULL);
    assert_int_equal(vt_settings_apply(settings, read, NULL), VT_OK);
    const vt_chase_settings *chase = vt_settings_values(settings, "chase");
    assert_near(chase->follow_delay, 2.25, 0);

    vt_preset *written = vt_preset_create("written.ini");
    assert_int_equal(vt_settings_store(settings, NULL, written, NULL), VT_OK);
    char *bytes = vt_preset_text(written);
    assert_contains(bytes, "follow_delay = 2.25\n");
    assert_contains(bytes, "socket_offset = 0.5 -1.5 60\n");

    free(bytes);
    vt_preset_destroy(written);
    vt_preset_destroy(read);
    vt_settings_destroy(settings);
    setlocale(LC_NUMERIC, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_german_host_reads_and_writes_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
