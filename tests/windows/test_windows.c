/* The platform layer and paths on Windows. It needs a drive D: and a share \\studio\share, both
 * empty, and a working folder on another drive. */
#include "platform/windows_common.h"
#include "support/support.h"
#include "text/file.h"

#include <errno.h>

/* In no single code page, and with a character that takes two UTF-16 units. */
#define FOLDER "D:\\Zoë 日本 \xF0\x9F\x8E\xA5"

static void write_text(const char *path, const char *text)
{
    vt_error error;
    if (!vt_folder_create_for(path, &error) || !vt_file_write(path, text, strlen(text), &error))
        fail_msg("%s", error.message);
}

static void assert_holds(const char *path, const char *expected)
{
    char *bytes = vt_file_read(path, 10000, NULL, NULL);
    assert_non_null(bytes);
    assert_string_equal(bytes, expected);
    free(bytes);
}

static void collect_name(void *names, const char *name)
{
    vt_buffer_printf(names, "[%s]", name);
}

static void assert_lists(const char *folder, const char *expected)
{
    vt_buffer names = {0};
    assert_true(os_list_folder(folder, collect_name, &names));
    assert_string_equal(vt_buffer_text(&names), expected);
    vt_buffer_free(&names);
}

/* Numbers every word of these letters, shortest first, from the empty word at 0. */
static void spell(char *word, size_t number, const char *letters)
{
    for (; number > 0; number = (number - 1) / strlen(letters))
        *word++ = letters[(number - 1) % strlen(letters)];
    *word = '\0';
}

TEST(a_path_has_a_root_and_a_name)
{
    static const char *const cases[][3] = {{"C:\\a/b\\c.ini", "C:\\", "c.ini"},
                                           {"c:c.ini", "c:", "c.ini"},
                                           {"\\a", "\\", "a"},
                                           {"a\\", "", ""},
                                           {"\\\\studio\\share", "\\\\studio\\share", ""},
                                           {"//studio/share/a", "//studio/share/", "a"},
                                           {"\\\\?\\C:\\a", "\\\\?\\C:\\", "a"},
                                           {"", "", ""}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        assert_int_equal(vt_path_root_length(cases[i][0]), strlen(cases[i][1]));
        assert_string_equal(vt_path_name(cases[i][0]), cases[i][2]);
    }
    assert_string_equal(vt_path_ending("a.b\\c"), "");
}

TEST(every_short_path_splits_as_the_system_splits_it)
{
    char working[MAX_PATH];
    DWORD working_length = GetCurrentDirectoryA(sizeof working, working);
    char path[16] = "";
    for (size_t number = 1; strlen(path) <= 7; number++) {
        spell(path, number, "D:\\/x");
        const char *name = vt_path_name(path);
        size_t root = vt_path_root_length(path);
        assert_in_range(name - path, root, strlen(path));
        assert_null(strpbrk(name, "\\/"));
        if (!vt_path_is_allowed(path, NULL))
            continue;
        char full[MAX_PATH];
        char *system_name = NULL;
        assert_true(GetFullPathNameA(path, sizeof full, full, &system_name));
        bool is_relative = strncmp(full, working, working_length) == 0;
        if (is_relative != (root == 0) || (name[0] && strcmp(name, system_name) != 0))
            fail_msg("%s is %s", path, full);
    }
}

TEST(a_relative_path_starts_beside_its_file)
{
    static const char *const cases[][3] = {{"C:\\a\\b.vcap", "maps\\c.ini", "C:\\a\\maps/c.ini"},
                                           {"C:b.vcap", "c.ini", "C:c.ini"},
                                           {"a\\b.vcap", "D:\\c.ini", "D:/c.ini"},
                                           {"a\\b.vcap", "\\\\s\\t\\c.ini", "//s/t/c.ini"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        char *path = vt_path_beside(cases[i][0], cases[i][1]);
        assert_string_equal(path, cases[i][2]);
        free(path);
    }
}

TEST(a_file_is_named_from_another_by_a_relative_path_only_on_the_same_drive)
{
    write_text("D:\\from\\presets\\a.ini", "");
    write_text("D:\\from\\captures\\a.vcap", "");
    static const char *const cases[][2] = {{"d:\\FROM\\captures\\a.vcap", "../presets/a.ini"},
                                           {"D:\\a.vcap", "from/presets/a.ini"},
                                           {"a.vcap", "D:/from/presets/a.ini"}};
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        vt_buffer path = {0};
        assert_true(vt_buffer_add_path_from(&path, cases[i][0], "D:\\from\\presets\\a.ini"));
        assert_string_equal(path.text, cases[i][1]);
        vt_buffer_free(&path);
    }
}

TEST(a_file_is_saved_twice_under_the_name_that_the_system_knows)
{
    write_text(FOLDER "\\é.ini", "first\n");
    write_text(FOLDER "/é.ini", "second\r\n\x1A\n");
    assert_holds(FOLDER "\\é.ini", "second\r\n\x1A\n");
    assert_lists(FOLDER, "[é.ini]");
    assert_int_not_equal(GetFileAttributesW(L"D:\\Zo\u00EB \u65E5\u672C \U0001F3A5\\\u00E9.ini"),
                         INVALID_FILE_ATTRIBUTES);
}

TEST(a_file_that_is_being_read_is_replaced_and_its_reader_keeps_the_old_text)
{
    FILE *readers[2];
    write_text("D:\\open\\a.ini", "0");
    readers[0] = vt_os_open("D:\\open\\a.ini", "rb");
    write_text("D:\\open\\a.ini", "1");
    readers[1] = vt_os_open("D:\\open\\a.ini", "rb");
    write_text("D:\\open\\a.ini", "2");
    assert_holds("D:\\open\\a.ini", "2");
    for (int i = 0; i < 2; i++) {
        assert_int_equal(getc(readers[i]), '0' + i);
        fclose(readers[i]);
    }
    assert_lists("D:\\open\\", "[a.ini]");
}

TEST(a_file_that_is_locked_or_read_only_stays_as_it_was)
{
    write_text("D:\\locked\\a.ini", "old");
    vt_error error;
    HANDLE lock = CreateFileW(L"D:\\locked\\a.ini", GENERIC_READ,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    assert_false(vt_file_write("D:\\locked\\a.ini", "new", 3, &error));
    assert_non_null(strstr(error.message, strerror(EBUSY)));
    CloseHandle(lock);

    SetFileAttributesW(L"D:\\locked\\a.ini", FILE_ATTRIBUTE_READONLY);
    assert_false(vt_file_write("D:\\locked\\a.ini", "new", 3, &error));
    assert_non_null(strstr(error.message, strerror(EACCES)));
    assert_holds("D:\\locked\\a.ini", "old");
    assert_lists("D:\\locked", "[a.ini]");
}

TEST(creating_takes_over_a_file_that_was_left_but_not_one_that_is_held)
{
    write_text("D:\\left", "a longer, older text");
    FILE *stream = vt_os_create("D:\\left", "");
    fputs("new", stream);
    assert_true(vt_os_sync(stream));
    assert_null(vt_os_create("D:\\left", ""));
    assert_int_equal(errno, EEXIST);
    fclose(stream);
    assert_holds("D:\\left", "new");
}

TEST(an_appended_file_grows_from_where_it_was_cut_and_a_written_one_starts_empty)
{
    write_text("D:\\log", "keep, drop");
    FILE *stream = vt_os_open("D:\\log", "ab");
    assert_true(os_truncate(stream, 4));
    fputs("!", stream);
    assert_true(vt_os_sync(stream));
    assert_holds("D:\\log", "keep!");
    fclose(stream);
    fclose(vt_os_open("D:\\log", "wb"));
    assert_holds("D:\\log", "");
}

TEST(a_file_is_known_by_any_path_to_it)
{
    write_text("D:\\known\\one", "12345");
    write_text("D:\\known\\two", "12345");
    vt_file_info one = vt_os_file_info("D:\\known\\one");
    assert_int_equal(one.size, 5);
    assert_true(one.id == vt_os_file_info("d:/KNOWN/../known/One").id);
    assert_true(one.id != vt_os_file_info("D:\\known\\two").id);
    assert_int_equal(vt_os_file_info("D:\\").kind, VT_FILE_FOLDER);
    assert_int_equal(vt_os_file_info("NUL").kind, VT_FILE_DEVICE);
    assert_true(vt_file_write("NUL", "x", 1, NULL));
    assert_int_equal(vt_os_file_info("D:\\absent\\one").kind, VT_FILE_MISSING);
    assert_int_equal(errno, ENOENT);
    assert_null(vt_os_open("D:\\known", "rb"));
    assert_int_equal(errno, EISDIR);
    assert_true(vt_os_is_writable("D:\\known"));
}

TEST(a_path_may_be_long_or_on_a_share)
{
    char name[201] = "";
    memset(name, 'n', sizeof name - 1);
    char *path = vt_text_printf("D:\\%s\\%s/%s.ini", name, name, name);
    const char *const paths[] = {path, "\\\\studio\\share\\a b\\c.ini", "//studio/share/d.ini"};
    for (size_t i = 0; i < VT_COUNT_OF(paths); i++) {
        write_text(paths[i], "first");
        write_text(paths[i], "second");
        assert_holds(paths[i], "second");
    }
    free(path);
}

TEST(a_forbidden_character_is_named)
{
    vt_error error;
    assert_false(vt_file_write("D:\\near:far.ini", "x", 1, &error));
    assert_non_null(strstr(error.message, "no ':'"));
    assert_false(vt_file_exists("D:\\near"));
    assert_false(vt_folder_create("D:\\why?\\not", &error));
    assert_non_null(strstr(error.message, "no '?'"));
}

static const char *own_path;

/* What this program does as a child: writes its other arguments, and then its input, to a file. */
static int copy_to_file(os_arguments arguments)
{
    FILE *file = vt_os_open(arguments.words[1], "wb");
    if (!file)
        return 1;
    for (int i = 2; i < arguments.count; i++)
        fprintf(file, "[%s]", arguments.words[i]);
    for (int byte; (byte = getchar()) != EOF;)
        putc(byte, file);
    return fclose(file);
}

TEST(a_child_gets_its_input_and_its_arguments_as_they_are)
{
    os_process child;
    assert_true(os_process_start(&child, (const char *[]){own_path, "D:\\child é", "", "a \"b\"",
                                                          "c\\\\", "\\\"", "%PATH% & *", NULL}));
    fputs("frames", child.input);
    assert_true(os_process_finish(&child));
    assert_holds("D:\\child é", "[][a \"b\"][c\\\\][\\\"][%PATH% & *]frames");
}

TEST(every_short_word_of_quotes_backslashes_and_spaces_reaches_a_child)
{
    enum {
        COUNT = 1 + 4 + 16 + 64 + 256
    };
    char words[COUNT][5];
    const char *arguments[COUNT + 3] = {own_path, "D:\\words"};
    vt_buffer expected = {0};
    for (size_t i = 0; i < COUNT; i++) {
        spell(words[i], i, "a\"\\ ");
        arguments[i + 2] = words[i];
        vt_buffer_printf(&expected, "[%s]", words[i]);
    }
    os_process child;
    assert_true(os_process_start(&child, arguments) && os_process_finish(&child));
    assert_holds("D:\\words", expected.text);
    vt_buffer_free(&expected);
}

TEST(a_child_may_be_missing_fail_or_be_killed)
{
    os_process child;
    assert_false(os_process_start(&child, (const char *[]){"no-such-program", NULL}));
    assert_int_equal(errno, ENOENT);
    assert_true(os_process_start(&child, (const char *[]){own_path, "D:\\absent\\file", NULL}));
    assert_false(os_process_finish(&child));
    assert_true(os_process_start(&child, (const char *[]){own_path, "NUL", NULL}));
    os_process_kill(&child);
    assert_null(child.input);
}

TEST(a_word_stays_one_word_in_a_shell)
{
    vt_buffer line = {0};
    os_add_shell_word(&line, "C:\\a/b.vcap");
    os_add_shell_word(&line, "a & b\\");
    os_add_shell_word(&line, "it's \xE2\x80\x99$HOME");
    assert_string_equal(vt_buffer_text(&line),
                        " C:\\a/b.vcap \"a & b\\\\\" 'it''s \xE2\x80\x99\xE2\x80\x99$HOME'");
    vt_buffer_free(&line);
}

/* Only at full precision does the sum differ from 1. */
static void add_small_part(void *differs)
{
    volatile long double one = 1;
    volatile long double small_part = 0x1p-60L;
    *(bool *)differs = one + small_part != one;
}

TEST(a_thread_computes_as_precisely_as_the_main_one)
{
    bool differs[2] = {false, false};
    add_small_part(&differs[0]);
    os_thread_join(os_thread_start(add_small_part, &differs[1]));
    assert_true(differs[0] && differs[1]);
}

TEST(the_cores_are_those_that_the_program_may_use)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    assert_int_equal(os_core_count(), system.dwNumberOfProcessors);
    assert_true(SetProcessAffinityMask(GetCurrentProcess(), 1));
    assert_int_equal(os_core_count(), 1);
}

int main(int argc, char **argv)
{
    os_arguments arguments = os_start_program(argc, argv);
    if (arguments.count > 1)
        return copy_to_file(arguments);
    own_path = arguments.words[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_has_a_root_and_a_name),
        cmocka_unit_test(every_short_path_splits_as_the_system_splits_it),
        cmocka_unit_test(a_relative_path_starts_beside_its_file),
        cmocka_unit_test(a_file_is_named_from_another_by_a_relative_path_only_on_the_same_drive),
        cmocka_unit_test(a_file_is_saved_twice_under_the_name_that_the_system_knows),
        cmocka_unit_test(a_file_that_is_being_read_is_replaced_and_its_reader_keeps_the_old_text),
        cmocka_unit_test(a_file_that_is_locked_or_read_only_stays_as_it_was),
        cmocka_unit_test(creating_takes_over_a_file_that_was_left_but_not_one_that_is_held),
        cmocka_unit_test(
            an_appended_file_grows_from_where_it_was_cut_and_a_written_one_starts_empty),
        cmocka_unit_test(a_file_is_known_by_any_path_to_it),
        cmocka_unit_test(a_path_may_be_long_or_on_a_share),
        cmocka_unit_test(a_forbidden_character_is_named),
        cmocka_unit_test(a_child_gets_its_input_and_its_arguments_as_they_are),
        cmocka_unit_test(every_short_word_of_quotes_backslashes_and_spaces_reaches_a_child),
        cmocka_unit_test(a_child_may_be_missing_fail_or_be_killed),
        cmocka_unit_test(a_word_stays_one_word_in_a_shell),
        cmocka_unit_test(a_thread_computes_as_precisely_as_the_main_one),
        cmocka_unit_test(the_cores_are_those_that_the_program_may_use),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
