#include "image/png.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

/* Exported by stb_image_write, whose header does not declare it. */
unsigned char *stbi_zlib_compress(unsigned char *data, int length, int *packed_length, int quality);

enum {
    GREY = 0,
    PALETTE = 3,
    RGBA = 6
};

/* A file to make. Its palette's colour N has the grey level 10 N. */
typedef struct sample {
    uint32_t width, height;
    char depth, colour_type;
    uint8_t *rows; /* each starts with its filter byte; NULL is all zeros */
    size_t size;
    int palette_size;
    bool transparent, interlaced, apple;
} sample;

static void add_number(vt_buffer *file, size_t number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        vt_buffer_add_char(file, (char)(number >> shift));
}

static void add_chunk(vt_buffer *file, const char *type, const void *contents, size_t length)
{
    add_number(file, length);
    vt_buffer_add(file, type);
    vt_buffer_add_span(file, (vt_span){contents, length});
    add_number(file, 0); /* the checksum, which nothing reads */
}

static vt_buffer file_of(sample png)
{
    vt_buffer file = {0};
    vt_buffer_add(&file, "\x89PNG\r\n\x1A\n");
    if (png.apple)
        add_chunk(&file, "CgBI", "", 0);
    vt_buffer header = {0};
    add_number(&header, png.width);
    add_number(&header, png.height);
    const char rest[] = {png.depth, png.colour_type, 0, 0, (char)png.interlaced};
    vt_buffer_add_span(&header, (vt_span){rest, sizeof rest});
    add_chunk(&file, "IHDR", header.text, header.length);
    vt_buffer_free(&header);

    uint8_t palette[256][3];
    for (int i = 0; i < png.palette_size; i++)
        memset(palette[i], 10 * i, 3);
    if (png.palette_size > 0)
        add_chunk(&file, "PLTE", palette, 3 * (size_t)png.palette_size);
    if (png.transparent)
        add_chunk(&file, "tRNS", "\x80", 1);

    uint8_t *zeros = calloc(png.size, 1);
    int length = 0;
    uint8_t *packed = stbi_zlib_compress(png.rows ? png.rows : zeros, (int)png.size, &length, 5);
    for (int i = png.apple ? 2 : 0; i < length; i += 7) /* in many chunks */
        add_chunk(&file, "IDAT", packed + i, length - i < 7 ? (size_t)(length - i) : 7);
    add_chunk(&file, "IEND", "", 0);
    free(packed);
    free(zeros);
    return file;
}

static vt_error refusal;

static uint8_t *decode_bytes(vt_span file, image_format format)
{
    int width = 0;
    int height = 0;
    refusal = (vt_error){0};
    return image_decode_png(file, format, (image_limits){40000, 100000}, &width, &height, &refusal);
}

static uint8_t *decode(sample png, image_format format)
{
    vt_buffer file = file_of(png);
    uint8_t *pixels = decode_bytes((vt_span){file.text, file.length}, format);
    vt_buffer_free(&file);
    return pixels;
}

static void assert_first_level(sample png, int level)
{
    uint8_t *pixels = decode(png, IMAGE_RGB_8);
    assert_string_equal(refusal.message, "");
    assert_int_equal(pixels[0], level);
    free(pixels);
}

static void assert_refused(sample png, const char *cause)
{
    assert_null(decode(png, IMAGE_RGB_8));
    assert_contains(refusal.message, cause);
    assert_null(decode(png, IMAGE_GREY_16));
    assert_contains(refusal.message, cause);
}

TEST(the_last_colour_of_a_palette_is_read_and_the_next_is_refused)
{
    for (int depth = 1; depth <= 8; depth *= 2) {
        for (int variant = 0; variant < 4; variant++) {
            int colours = depth == 1 ? 1 : 3;
            uint8_t row[] = {0, (uint8_t)((colours - 1) << (8 - depth))};
            sample png = {1, 1, (char)depth, PALETTE, row, sizeof row, colours};
            png.transparent = variant & 1;
            png.interlaced = variant & 2;
            assert_first_level(png, 10 * (colours - 1));
            row[1] = (uint8_t)(colours << (8 - depth));
            assert_refused(png, depth == 1 ? "index 1, but its palette ends at 0"
                                           : "index 3, but its palette ends at 2");
        }
    }
    uint8_t rows[] = {0, 0, 1, 0, 0, 1, 0, 200, 1};
    assert_refused((sample){2, 3, 8, PALETTE, rows, sizeof rows, 2},
                   "pixel 0, 2 has colour index 200");
}

TEST(the_unused_bits_of_a_row_are_no_index)
{
    uint8_t row[] = {0, 0x1F};
    assert_first_level((sample){1, 1, 4, PALETTE, row, sizeof row, 2}, 10);
}

TEST(data_far_beyond_the_declared_size_is_refused)
{
    sample png = {8, 8, 8, GREY, .size = 1 << 20};
    assert_refused(png, "too large for the 8 by 8 pixels");
    png.apple = true;
    assert_refused(png, "too large for the 8 by 8 pixels");
}

TEST(every_honest_layout_has_room_to_unpack)
{
    assert_first_level((sample){8, 8, 8, GREY, .size = 9UL * 8 + 1000},
                       0); /* with trailing zeros */
    assert_first_level((sample){8, 8, 8, GREY, .size = 9UL * 8, .apple = true}, 0);
    assert_first_level((sample){300, 300, 16, RGBA, .size = (1 + 300UL * 8) * 300}, 0);
    /* Two columns interlace into one and a half times the rows, each of two bytes. */
    assert_first_level((sample){2, 40000, 1, GREY, .size = 2UL * 60000, .interlaced = true}, 0);
}

TEST(a_size_past_a_limit_is_refused_from_the_header)
{
    assert_refused((sample){40001, 1, 8, GREY, .size = 1},
                   "40001 by 1 pixels; the most is 40000 a");
    assert_refused((sample){1, UINT32_MAX, 8, GREY, .size = 1}, "1 by 4294967295 pixels");
    assert_refused((sample){1000, 101, 8, GREY, .size = 1}, "the most is 100000 in all");
}

TEST(a_file_cut_anywhere_is_refused_and_a_changed_byte_gives_pixels_or_a_cause)
{
    uint8_t rows[] = {0, 0x12, 0, 0x21};
    vt_buffer file = file_of((sample){2, 2, 4, PALETTE, rows, sizeof rows, 3, true});
    for (size_t at = 0; at < file.length - 4; at++) {
        assert_null(decode_bytes((vt_span){file.text, at}, IMAGE_RGB_8));
        assert_contains(refusal.message, at < 8 ? "not a PNG" : "cut short");
        for (int bit = 0; bit < 8; bit++) {
            file.text[at] = (char)(file.text[at] ^ 1 << bit);
            uint8_t *pixels = decode_bytes((vt_span){file.text, file.length}, IMAGE_GREY_16);
            assert_true((pixels != NULL) == (refusal.message[0] == '\0'));
            free(pixels);
            file.text[at] = (char)(file.text[at] ^ 1 << bit);
        }
    }
    vt_buffer_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_colour_of_a_palette_is_read_and_the_next_is_refused),
        cmocka_unit_test(the_unused_bits_of_a_row_are_no_index),
        cmocka_unit_test(data_far_beyond_the_declared_size_is_refused),
        cmocka_unit_test(every_honest_layout_has_room_to_unpack),
        cmocka_unit_test(a_size_past_a_limit_is_refused_from_the_header),
        cmocka_unit_test(a_file_cut_anywhere_is_refused_and_a_changed_byte_gives_pixels_or_a_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
