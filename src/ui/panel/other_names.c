#include "ui/panel/other_names.h"

#include "assets.h"

#include <string.h>

/* Takes the text before the next mark, and the mark, off the front of `rest`. */
static vt_span take_until(vt_span *rest, char mark)
{
    const char *found = memchr(rest->start, mark, rest->length);
    vt_span taken = {rest->start, found ? (size_t)(found - rest->start) : rest->length};
    size_t used = taken.length + (found ? 1 : 0);
    *rest = (vt_span){rest->start + used, rest->length - used};
    return taken;
}

static bool has_word_starting(vt_span text, const char *start)
{
    for (vt_span word; vt_next_word(&text, &word);)
        if (vt_span_is(vt_span_prefix(word, strlen(start)), start))
            return true;
    return false;
}

void named_keys_find(named_keys *keys, vt_span word)
{
    char start[VT_NAME_SIZE];
    keys->count = 0;
    if (word.length < 2 || !vt_span_copy(start, sizeof start, word))
        return;
    vt_span page = vt_span_of(asset_find("names.md")->bytes);
    for (vt_span line; vt_next_line(&page, &line);) {
        bool is_row = take_until(&line, '|').length == 0;
        if (!is_row || !has_word_starting(take_until(&line, '|'), start))
            continue;
        /* Our keys are the row's code spans, each without any " = value". */
        for (take_until(&line, '`'); line.length > 0 && keys->count < MAX_NAMED_KEYS;
             take_until(&line, '`')) {
            vt_span code = take_until(&line, '`');
            keys->items[keys->count++] = take_until(&code, ' ');
        }
    }
}

/* Whether the parts of `written` are the last parts of a full key. NAME stands for any one. */
static bool ends_with_parts(vt_span key, vt_span written)
{
    for (; key.length > 0; take_until(&key, '.')) {
        vt_span left = key;
        vt_span wanted = written;
        bool same = true;
        while (same && left.length > 0 && wanted.length > 0) {
            vt_span part = take_until(&left, '.');
            vt_span wanted_part = take_until(&wanted, '.');
            same = (part.length == wanted_part.length &&
                    memcmp(part.start, wanted_part.start, part.length) == 0) ||
                   strncmp(wanted_part.start, "NAME", strlen("NAME")) == 0;
        }
        if (same && left.length == 0 && wanted.length == 0)
            return true;
    }
    return false;
}

bool named_keys_hold(const named_keys *keys, setting_ref setting)
{
    gui_text key = setting_key(setting);
    size_t first_word = strcspn(key.text, ".");
    for (size_t i = 0; i < keys->count; i++) {
        const char *written = keys->items[i].start;
        if (written[0] == '[' ? strcspn(written + 1, ".]") == first_word &&
                                    strncmp(written + 1, key.text, first_word) == 0
                              : ends_with_parts(vt_span_of(key.text), keys->items[i]))
            return true;
    }
    return false;
}
