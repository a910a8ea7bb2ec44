#include "camera/settings/declared.h"

#include "text/text.h"

#include <string.h>

#define LIST(field) VT_TEXT(vt_declare_settings, field), ""

static const vt_setting rows[] = {
    {LIST(sections), .help = "Your own game's sections, which then pass without a warning."},
    {LIST(cameras), .help = "Your own game's cameras, which blends, zones and rules may name."},
    {LIST(drivers), .help = "Your own game's drivers, so that none is taken for a misspelling."},
};

const vt_table vt_declare_table = {"declare", "Your game's own names",
                                   VT_ROWS(vt_declare_settings, rows), .yields = true};

const vt_declare_settings *vt_declared(const vt_settings *settings)
{
    static const vt_declare_settings nothing;
    vt_section section = vt_settings_find(settings, vt_declare_table.section);
    return section.table == &vt_declare_table ? section.values : &nothing;
}

bool vt_is_declared_section(const vt_settings *settings, const char *section)
{
    vt_span rest = vt_span_of(vt_declared(settings)->sections);
    for (vt_span word; vt_next_word(&rest, &word);) {
        char start[VT_KEY_SIZE];
        vt_span_copy(start, sizeof start, vt_span_prefix(vt_span_of(section), word.length));
        if (vt_span_is(word, start) && (!section[word.length] || section[word.length] == '.'))
            return true;
    }
    return false;
}
