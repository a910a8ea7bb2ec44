#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *vt_grow_with(const vt_allocator *allocator, void *items, size_t *capacity, size_t count,
                   size_t item_size)
{
    if (items && count <= *capacity)
        return items;
    if (item_size == 0 || count > SIZE_MAX / 2 / item_size)
        return NULL;
    size_t wanted = count + count / 2 + 4;
    void *grown = vt_reallocate(allocator, items, wanted * item_size);
    if (grown)
        *capacity = wanted;
    return grown;
}

void *vt_grow(void *items, size_t *capacity, size_t count, size_t item_size)
{
    return vt_grow_with(NULL, items, capacity, count, item_size);
}

static bool make_room(vt_buffer *buffer, size_t extra)
{
    if (buffer->failed)
        return false;
    if (extra < buffer->capacity - buffer->length)
        return true;
    char *text = vt_grow_with(buffer->allocator, buffer->text, &buffer->capacity,
                              buffer->length + extra + 1, 1);
    if (text)
        buffer->text = text;
    buffer->failed = !text;
    return text != NULL;
}

void vt_buffer_add_span(vt_buffer *buffer, vt_span span)
{
    if (!make_room(buffer, span.length))
        return;
    if (span.length > 0)
        memcpy(buffer->text + buffer->length, span.start, span.length);
    buffer->length += span.length;
    buffer->text[buffer->length] = '\0';
}

void vt_buffer_add_char(vt_buffer *buffer, char letter)
{
    vt_buffer_add_span(buffer, (vt_span){&letter, 1});
}

void vt_buffer_add(vt_buffer *buffer, const char *text)
{
    vt_buffer_add_span(buffer, vt_span_of(text));
}

void vt_buffer_printf(vt_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        buffer->failed = true;
    if (length < 0 || !make_room(buffer, (size_t)length))
        return;

    va_start(arguments, format);
    vsnprintf(buffer->text + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

static void add_quoted(vt_buffer *buffer, const char *text)
{
    vt_buffer_add(buffer, "\"");
    for (; *text; text++)
        vt_buffer_add_span(buffer, *text == '"' ? vt_span_of("\"\"") : (vt_span){text, 1});
    vt_buffer_add(buffer, "\"");
}

void vt_buffer_add_word(vt_buffer *buffer, const char *text)
{
    if (!text[0] || strpbrk(text, " \t\v\f,#;\"'") || strstr(text, VT_NO_BREAK_SPACE))
        add_quoted(buffer, text);
    else
        vt_buffer_add(buffer, text);
}

void vt_buffer_add_value(vt_buffer *buffer, const char *text)
{
    vt_span span = vt_span_of(text);
    if (!text[0] || strpbrk(text, "#;\"'") || strstr(text, VT_NO_BREAK_SPACE) ||
        vt_span_trim(span).length != span.length)
        add_quoted(buffer, text);
    else
        vt_buffer_add_span(buffer, span);
}

const char *vt_buffer_text(const vt_buffer *buffer)
{
    return buffer->text ? buffer->text : "";
}

void vt_buffer_clear(vt_buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
    if (buffer->text)
        buffer->text[0] = '\0';
}

void vt_buffer_free(vt_buffer *buffer)
{
    vt_free(buffer->allocator, buffer->text);
    *buffer = (vt_buffer){.allocator = buffer->allocator};
}
