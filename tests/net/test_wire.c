#include "net/address.h"
#include "net/wire.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

TEST(a_share_holds_a_focus_and_nothing_else)
{
    wire_message share = {WIRE_SHARE, .focus = vt_focus_defaults()};
    uint8_t bytes[WIRE_MAX_BYTES];
    uint8_t focus[VT_FOCUS_BYTES];
    assert_int_equal(wire_encode(&share, bytes), 1 + VT_FOCUS_BYTES);
    assert_int_equal(vt_focus_encode(&share.focus, focus), VT_OK);
    assert_int_equal(bytes[0], 2);
    assert_memory_equal(bytes + 1, focus, sizeof focus);
}

TEST(the_longest_code_fits_and_a_longer_one_is_an_error)
{
    char code[WIRE_MAX_CODE + 2] = "";
    wire_message hello = {WIRE_HELLO};
    wire_message back;
    uint8_t bytes[WIRE_MAX_BYTES];
    memset(code, 'a', WIRE_MAX_CODE);
    assert_true(wire_set_code(&hello, code, NULL));
    assert_true(wire_decode(bytes, wire_encode(&hello, bytes), &back));
    assert_string_equal(back.code, code);
    code[WIRE_MAX_CODE] = 'a';
    assert_false(wire_set_code(&hello, code, NULL));
}

TEST(whatever_decodes_encodes_to_the_same_size)
{
    uint64_t random = 1;
    for (int round = 0; round < 20000; round++) {
        size_t size = (size_t)random_between(&random, 1, 2 * WIRE_MAX_BYTES);
        uint8_t *bytes = malloc(size); /* exactly, so that a sanitizer sees any over-read */
        assert_non_null(bytes);
        for (size_t i = 0; i < size; i++)
            bytes[i] = (uint8_t)random_between(&random, 0, i == 0 ? 6 : 255);
        wire_message message;
        uint8_t again[WIRE_MAX_BYTES];
        if (wire_decode(bytes, size, &message))
            assert_int_equal(wire_encode(&message, again), size);
        free(bytes);
    }
}

static void check_address(const char *text, int port, const char *expected)
{
    net_address address;
    assert_true(net_address_parse(text, port, &address, NULL));
    assert_string_equal(net_address_format(address).text, expected);
}

TEST(the_default_address_is_loopback)
{
    check_address(NULL, -1, "127.0.0.1:7777");
    check_address(NULL, 81, "127.0.0.1:81");
    check_address("127.0.0.2", -1, "127.0.0.2:7777");
    check_address("127.0.0.1:9000", 81, "127.0.0.1:9000");
}

TEST(a_bad_address_says_what_is_wrong)
{
    net_address address;
    vt_error error;
    assert_false(net_address_parse("127.0.0.1:70000", -1, &address, &error));
    assert_contains(error.message, "'70000' is not a port");
    assert_false(net_address_parse("::1", -1, &address, &error));
    assert_contains(error.message, "IPv6");
    assert_false(net_address_parse(":80", -1, &address, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_share_holds_a_focus_and_nothing_else),
        cmocka_unit_test(the_longest_code_fits_and_a_longer_one_is_an_error),
        cmocka_unit_test(whatever_decodes_encodes_to_the_same_size),
        cmocka_unit_test(the_default_address_is_loopback),
        cmocka_unit_test(a_bad_address_says_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
