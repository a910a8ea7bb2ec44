#include "platform/platform.h"
#include "support/support.h"
#include "text/file.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void assert_holds(const char *path, const char *expected)
{
    char *bytes = vt_file_read(path, 100, NULL, NULL);
    assert_non_null(bytes);
    assert_string_equal(bytes, expected);
    free(bytes);
}

TEST(a_file_is_known_by_any_path_to_it)
{
    vt_file_info file = vt_os_file_info(scratch_file("file", "12345").text);
    vt_file_info other = vt_os_file_info(scratch_file("other", "12345").text);
    assert_int_equal(symlink("file", scratch("link").text), 0);
    vt_file_info linked = vt_os_file_info(scratch("link").text);
    assert_int_equal(linked.kind, VT_FILE_REGULAR);
    assert_int_equal(linked.size, 5);
    assert_true(linked.id == file.id && linked.id != other.id);
    assert_true(os_is_link(scratch("link").text));
    assert_false(os_is_link(scratch("file").text));

    assert_int_equal(vt_os_file_info(scratch("").text).kind, VT_FILE_FOLDER);
    assert_int_equal(vt_os_file_info("/dev/null").kind, VT_FILE_DEVICE);
    assert_int_equal(vt_os_file_info(scratch("absent").text).kind, VT_FILE_MISSING);
    assert_int_equal(errno, ENOENT);
}

TEST(creating_takes_over_a_file_that_was_left_but_not_one_that_is_held_or_a_link)
{
    scratch_path path = scratch_file("left", "a longer, older text");
    FILE *stream = vt_os_create(path.text, "");
    fputs("new", stream);
    assert_true(vt_os_sync(stream));
    assert_null(vt_os_create(path.text, ""));
    assert_int_equal(errno, EEXIST);
    fclose(stream);
    assert_int_equal(symlink(path.text, scratch("pointer").text), 0);
    assert_null(vt_os_create(scratch("pointer").text, ""));
    assert_int_equal(errno, EEXIST);
    assert_holds(path.text, "new");
}

TEST(an_appended_file_grows_from_where_it_was_cut)
{
    scratch_path path = scratch_file("log", "keep, drop");
    FILE *stream = vt_os_open(path.text, "ab");
    assert_true(os_truncate(stream, 4));
    fputs("!", stream);
    assert_true(vt_os_sync(stream));
    assert_holds(path.text, "keep!");
    fclose(stream);
}

static void collect_name(void *names, const char *name)
{
    vt_buffer_add(names, name);
}

TEST(folders_are_made_with_their_parents_and_listed)
{
    assert_true(vt_folder_create(scratch("a/b/.c").text, NULL));
    assert_true(vt_folder_create(scratch("a/b/").text, NULL));
    vt_buffer names = {0};
    assert_true(os_list_folder(scratch("a/b").text, collect_name, &names));
    assert_string_equal(vt_buffer_text(&names), ".c");
    assert_false(os_list_folder(scratch("a/z").text, collect_name, &names));
    vt_buffer_free(&names);

    vt_error error;
    assert_false(vt_folder_create(scratch_file("plain", "").text, &error));
    assert_contains(error.message, strerror(ENOTDIR));
}

TEST(a_word_stays_one_word_in_a_shell)
{
    vt_buffer line = {0};
    os_add_shell_word(&line, "a/b.vcap");
    os_add_shell_word(&line, "it's $HOME");
    assert_string_equal(vt_buffer_text(&line), " a/b.vcap 'it'\\''s $HOME'");
    vt_buffer_free(&line);
}

TEST(a_child_gets_its_input_and_its_arguments_as_they_are)
{
    scratch_path copy = scratch("$HOME; *");
    os_process child;
    assert_true(os_process_start(&child, (const char *[]){"cp", "/dev/stdin", copy.text, NULL}));
    fputs("frames", child.input);
    assert_true(os_process_finish(&child));
    assert_holds(copy.text, "frames");
}

TEST(a_child_that_is_missing_fails_or_is_killed_leaves_nothing_running)
{
    os_process child;
    assert_false(os_process_start(&child, (const char *[]){"no-such-program", NULL}));
    assert_int_equal(errno, ENOENT);
    assert_true(os_process_start(&child, (const char *[]){"false", NULL}));
    assert_false(os_process_finish(&child));

    assert_true(os_process_start(&child, (const char *[]){"sleep", "1000", NULL}));
    pid_t id = (pid_t)child.id;
    os_process_kill(&child);
    assert_int_equal(kill(id, 0), -1);
}

TEST(a_request_to_terminate_is_only_noted)
{
    os_catch_interrupts();
    assert_false(os_interrupted());
    raise(SIGTERM);
    assert_true(os_interrupted());
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_is_known_by_any_path_to_it),
        cmocka_unit_test(
            creating_takes_over_a_file_that_was_left_but_not_one_that_is_held_or_a_link),
        cmocka_unit_test(an_appended_file_grows_from_where_it_was_cut),
        cmocka_unit_test(folders_are_made_with_their_parents_and_listed),
        cmocka_unit_test(a_word_stays_one_word_in_a_shell),
        cmocka_unit_test(a_child_gets_its_input_and_its_arguments_as_they_are),
        cmocka_unit_test(a_child_that_is_missing_fails_or_is_killed_leaves_nothing_running),
        cmocka_unit_test(a_request_to_terminate_is_only_noted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
