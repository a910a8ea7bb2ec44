/* Settings and presets take all of their memory from their allocator. The linker sends the
 * library's calls to malloc, calloc and realloc through the wrappers here. */
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static size_t direct_calls;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    direct_calls++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    direct_calls++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    direct_calls++;
    return __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

typedef struct counter {
    size_t calls;
    size_t failing_call; /* counted from 1; 0 for none */
    int live_blocks;
} counter;

static void *counted(void *context, void *memory, size_t size)
{
    counter *count = context;
    if (size == 0) {
        count->live_blocks--;
        free(memory);
        return NULL;
    }
    if (++count->calls == count->failing_call)
        return NULL;
    count->live_blocks += memory == NULL;
    return __real_realloc(memory, size);
}

/* It creates sections, and has one in an old format that must be rewritten. */
static const char preset_text[] = "[chase]\narm = 900 # long\n"
                                  "[rig.old]\nversion = 1\nmax_slide = 70\n";

/* Whether every step succeeded. A step may fail only for want of memory. */
static bool use_every_function(counter *count, const char *path)
{
    const vt_allocator allocator = {count, counted};
    vt_settings *settings = vt_settings_create_with(&allocator);
    vt_preset *loaded = vt_preset_load_with(&allocator, path, NULL);
    vt_preset *parsed = vt_preset_parse_with(&allocator, "[a]\n", 4, "a.ini", NULL);
    vt_settings *clone = vt_settings_clone(settings);
    vt_preset *edited = vt_preset_clone(loaded);

    vt_status status = clone && edited && parsed ? VT_OK : VT_OUT_OF_MEMORY;
    if (status == VT_OK) {
        status = vt_settings_load(clone, path, NULL);
        assert_int_equal(vt_settings_diff(settings, clone, NULL, NULL) > 0, status == VT_OK);
    }
    if (status == VT_OK)
        status = vt_settings_set(clone, "bookmark.home.zoom", "500", NULL);
    if (status == VT_OK)
        status = vt_settings_copy(settings, clone);
    if (status == VT_OK)
        status = vt_settings_store(settings, NULL, edited, NULL);
    if (status == VT_OK) {
        assert_string_equal(vt_preset_find(edited, "rig.old", "reach").value, "70");
        status = vt_preset_save(edited, scratch("saved.ini").text, NULL);
    }
    assert_true(status == VT_OK || status == VT_OUT_OF_MEMORY);

    vt_preset_destroy(edited);
    vt_preset_destroy(parsed);
    vt_preset_destroy(loaded);
    vt_settings_destroy(clone);
    vt_settings_destroy(settings);
    assert_int_equal(count->live_blocks, 0);
    return status == VT_OK;
}

TEST(nothing_is_allocated_elsewhere_and_each_failure_is_reported)
{
    scratch_path path = scratch_file("my.ini", preset_text);
    counter whole = {0};
    direct_calls = 0;
    assert_true(use_every_function(&whole, path.text));
    assert_true(whole.calls > 0);
    for (size_t call = 1; call <= whole.calls; call++)
        assert_false(use_every_function(&(counter){.failing_call = call}, path.text));
    assert_int_equal(direct_calls, 0);
}

TEST(a_set_keeps_its_own_allocator_whatever_it_is_filled_from)
{
    counter count = {0};
    vt_settings *own = vt_settings_create_with(&(vt_allocator){&count, counted});
    direct_calls = 0;
    vt_settings *plain = settings_from(preset_text);
    vt_preset *preset = vt_preset_parse(preset_text, strlen(preset_text), "my.ini", NULL);
    assert_true(direct_calls > 0);

    direct_calls = 0;
    assert_int_equal(vt_settings_copy(own, plain), VT_OK);
    assert_int_equal(vt_settings_apply(own, preset, NULL), VT_OK);
    assert_int_equal(direct_calls, 0);
    vt_settings_destroy(own);
    assert_int_equal(count.live_blocks, 0);
    vt_settings_destroy(plain);
    vt_preset_destroy(preset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_allocated_elsewhere_and_each_failure_is_reported),
        cmocka_unit_test(a_set_keeps_its_own_allocator_whatever_it_is_filled_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
