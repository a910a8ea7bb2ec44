/* The table of recorded fields, and their text. */
#include "camera/record/entry.h"
#include "support/support.h"

#include <math.h>

typedef struct byte_range {
    size_t offset, size;
} byte_range;

#define RANGE(type, member)                                                                        \
    {                                                                                              \
        offsetof(type, member), sizeof(((type *)0)->member)                                        \
    }

/* NOLINTBEGIN(bugprone-sizeof-expression): the pointers themselves are meant */
/* What other entries, or a text beside it, stand for. */
static const byte_range in_frame[] = {
    RANGE(vt_frame, size),          RANGE(vt_frame, camera_subjects),
    RANGE(vt_frame, pan.touches),   RANGE(vt_frame, camera_subject_count),
    RANGE(vt_frame, trackers),      RANGE(vt_frame, pan.touch_count),
    RANGE(vt_frame, targets),       RANGE(vt_frame, target_count),
    RANGE(vt_frame, target_driver), RANGE(vt_frame, target_values)};
static const byte_range in_subject[] = {RANGE(vt_camera_subject, camera)};
static const byte_range in_tracker[] = {RANGE(vt_tracker, camera)};
/* NOLINTEND(bugprone-sizeof-expression) */

/* `members` has a nonzero byte wherever the kind's struct has a member. */
static size_t first_unlisted_byte(const vt_entry_table *table, void *members,
                                  const byte_range *others, size_t other_count)
{
    char *bytes = members;
    for (size_t i = 0; i < table->field_count; i++)
        memset(bytes + table->fields[i].offset, 0, table->fields[i].size);
    for (size_t i = 0; i < other_count; i++)
        memset(bytes + others[i].offset, 0, others[i].size);
    size_t offset = 0;
    while (offset < table->size && bytes[offset] == 0)
        offset++;
    return offset;
}

#if defined(__GNUC__) && !defined(__clang__)
#define mark_members(object) (memset(object, 1, sizeof *(object)), __builtin_clear_padding(object))
#else
#define mark_members(object) (memset(object, 0, sizeof *(object)), skip())
#endif

#define assert_listed(kind, type, others, other_count)                                             \
    do {                                                                                           \
        type members;                                                                              \
        mark_members(&members);                                                                    \
        assert_int_equal(vt_entry_tables[kind].size, sizeof members);                              \
        size_t at = first_unlisted_byte(&vt_entry_tables[kind], &members, others, other_count);    \
        if (at < sizeof members)                                                                   \
            fail_msg("entry_table.c has no row for byte %zu of " #type, at);                       \
    } while (0)

TEST(every_member_of_a_frame_is_recorded)
{
    assert_listed(VT_ENTRY_UPDATE, vt_frame_entry, in_frame, VT_COUNT_OF(in_frame));
    assert_listed(VT_ENTRY_SUBJECT, vt_subject_entry, in_subject, VT_COUNT_OF(in_subject));
    assert_listed(VT_ENTRY_TRACKER, vt_tracker_entry, in_tracker, VT_COUNT_OF(in_tracker));
    assert_listed(VT_ENTRY_TARGET, vt_target_entry, NULL, 0);
    assert_listed(VT_ENTRY_TOUCH, vt_touch, NULL, 0);
}

TEST(every_member_of_a_call_or_an_answer_is_recorded)
{
    assert_listed(VT_ENTRY_HIT, vt_hit, NULL, 0);
    assert_listed(VT_ENTRY_BOX, vt_record_box, NULL, 0);
    assert_listed(VT_ENTRY_LOCK, vt_softlock_request, NULL, 0);
    assert_listed(VT_ENTRY_PUSH, vt_push_entry, NULL, 0);
    assert_listed(VT_ENTRY_VIEW, vt_view_entry, NULL, 0);
}

TEST(a_flag_left_out_of_the_table_is_noticed)
{
    vt_entry_table shorter = vt_entry_tables[VT_ENTRY_HIT];
    shorter.field_count--;
    vt_hit members;
    mark_members(&members);
    assert_int_equal(first_unlisted_byte(&shorter, &members, NULL, 0),
                     offsetof(vt_hit, started_inside));
}

static void fill_randomly(const vt_entry_field *field, void *value, uint64_t *seed)
{
    static const float odd[] = {-0.0f, INFINITY, -INFINITY, NAN, 1e-40f, 3e38f};
    static const char *const texts[] = {"a", "two words", "\"q\" # ; , 'x", "=1", "h\xC3\xA9ro"};
    for (size_t i = 0; field->type == VT_ENTRY_FLOATS && i < field->size / sizeof(float); i++) {
        size_t pick = (size_t)random_between(seed, 0, 24);
        ((float *)value)[i] = pick < VT_COUNT_OF(odd) ? odd[pick]
                                                      : random_between(seed, -1, 1) *
                                                            powf(10, random_between(seed, -8, 9));
    }
    if (field->type == VT_ENTRY_ROUGH_FLOATS)
        *(float *)value = roundf(random_between(seed, -1e4f, 1e4f)) + 0.5f;
    else if (field->type == VT_ENTRY_DOUBLE)
        *(double *)value = (double)random_between(seed, 1, 1e6f) / 63;
    else if (field->type == VT_ENTRY_FLAG)
        *(bool *)value = random_between(seed, 0, 1) < 0.5f;
    else if (field->type == VT_ENTRY_INT64)
        *(int64_t *)value = (int64_t)random_between(seed, -1e15f, 1e15f);
    else if (field->type == VT_ENTRY_TEXT)
        vt_text_copy(value, field->size, texts[(size_t)random_between(seed, 0, 4.99f)]);
    else if (field->type != VT_ENTRY_FLOATS)
        *(int32_t *)value = (int32_t)random_between(seed, -2e9f, 2e9f);
}

TEST(every_entry_reads_back_bit_for_bit)
{
    uint64_t seed = 1;
    static vt_entry written;
    static vt_entry read;
    for (int round = 0; round < 100 * VT_ENTRY_SHOWN; round++) {
        vt_entry_kind kind = (vt_entry_kind)(round % VT_ENTRY_SHOWN);
        const vt_entry_table *table = &vt_entry_tables[kind];
        memset(&written, 0, sizeof written);
        for (size_t i = 0; i < table->field_count; i++)
            fill_randomly(&table->fields[i], (char *)&written + table->fields[i].offset, &seed);
        vt_buffer line = {0};
        vt_entry_format(kind, &written, &line);
        vt_entry_kind read_kind;
        vt_error error;
        if (!vt_entry_parse(vt_strip_comment(vt_span_of(line.text)), &read_kind, &read, &error))
            fail_msg("%s: %s", line.text, error.message);
        assert_int_equal(read_kind, kind);
        assert_memory_equal(&read, &written, table->size);
        vt_buffer_free(&line);
    }
}

TEST(a_line_has_the_fields_that_are_not_zero_and_stays_one_line)
{
    vt_buffer line = {0};
    vt_entry_format(VT_ENTRY_SHAKE, &(vt_shake_entry){{100, -40, 0}, 0.5f}, &line);
    assert_string_equal(line.text, "shake position 100 -40 0 strength 0.5");
    vt_buffer_clear(&line);
    vt_entry_format(VT_ENTRY_DRIVER, &(vt_named_entry){"a\nb"}, &line);
    assert_string_equal(line.text, "driver name a?b");
    vt_buffer_free(&line);
}

TEST(a_bad_line_names_its_cause)
{
    static const char *const cases[][2] = {
        {"updat dt 1", "did you mean 'update'"},
        {"update hovering", "call update has no field 'hovering'; a newer library"},
        {"update subject.position 1 2", "subject.position: a value is missing"},
        {"hit id -1", "is not from 0"},
        {"shake strength much", "'much' is not a finite number"},
        {"", "there is no call"}};
    static vt_entry entry;
    for (size_t i = 0; i < VT_COUNT_OF(cases); i++) {
        vt_entry_kind kind;
        vt_error error;
        assert_false(vt_entry_parse(vt_span_of(cases[i][0]), &kind, &entry, &error));
        assert_contains(error.message, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_member_of_a_frame_is_recorded),
        cmocka_unit_test(every_member_of_a_call_or_an_answer_is_recorded),
        cmocka_unit_test(a_flag_left_out_of_the_table_is_noticed),
        cmocka_unit_test(every_entry_reads_back_bit_for_bit),
        cmocka_unit_test(a_line_has_the_fields_that_are_not_zero_and_stays_one_line),
        cmocka_unit_test(a_bad_line_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
