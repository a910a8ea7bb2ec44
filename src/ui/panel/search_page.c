#include "ui/panel/pages.h"

#include "ui/panel/other_names.h"

#include <string.h>

enum {
    MAX_RESULTS = 60,
    MAX_WORDS = 8 /* of a search; any more are passed over */
};

typedef enum match {
    MATCH_WHOLE_KEY,
    MATCH_NAME,       /* every word is in the key, the label or the table's title */
    MATCH_OTHER_NAME, /* some are only in what another camera calls it */
    MATCH_HELP,       /* some are only in the help */
    MATCH_NONE
} match;

static bool holds(const char *text, vt_span word)
{
    size_t length = text ? strlen(text) : 0;
    for (size_t i = 0; i + word.length <= length; i++) {
        size_t same = 0;
        while (same < word.length && vt_lower(text[i + same]) == vt_lower(word.start[same]))
            same++;
        if (same == word.length)
            return true;
    }
    return false;
}

typedef struct query {
    vt_span text;
    size_t count;
    vt_span words[MAX_WORDS];
    named_keys named[MAX_WORDS];
} query;

static match match_of(setting_ref setting, const query *wanted)
{
    const vt_setting *row = setting.row;
    gui_text key = setting_key(setting);
    if (vt_span_is(wanted->text, key.text) || vt_span_is(wanted->text, row->key))
        return MATCH_WHOLE_KEY;
    match result = MATCH_NAME;
    for (size_t i = 0; i < wanted->count; i++) {
        vt_span word = wanted->words[i];
        if (holds(key.text, word) || holds(row->label, word) ||
            holds(setting.section.table->title, word))
            continue;
        if (named_keys_hold(&wanted->named[i], setting))
            result = result == MATCH_HELP ? MATCH_HELP : MATCH_OTHER_NAME;
        else if (holds(row->help, word))
            result = MATCH_HELP;
        else
            return MATCH_NONE;
    }
    return result;
}

typedef struct results {
    setting_ref best[MATCH_NONE][MAX_RESULTS];
    size_t count[MATCH_NONE]; /* may exceed MAX_RESULTS */
} results;

/* Whether `section` is the page's own, or lies within it. */
static bool is_on_page(const editor *e, vt_section section)
{
    size_t length = strlen(e->section);
    return strncmp(section.name, e->section, length) == 0 &&
           (section.name[length] == '\0' || section.name[length] == '.');
}

static void search_sections(const editor *e, const query *wanted, results *found, bool on_page)
{
    for (size_t i = 0; i < vt_settings_count(e->settings); i++) {
        vt_section section = vt_settings_at(e->settings, i);
        if (is_on_page(e, section) != on_page || !editor_offers(e, section.table))
            continue;
        for (size_t row = 0; row < section.table->row_count; row++) {
            setting_ref setting = {section, &section.table->rows[row]};
            match rank = match_of(setting, wanted);
            if (rank != MATCH_NONE && found->count[rank]++ < MAX_RESULTS)
                found->best[rank][found->count[rank] - 1] = setting;
        }
    }
}

void search_page(editor *e, ui_rect *column)
{
    gui *g = e->frame->g;
    query wanted = {vt_span_trim(vt_span_of(e->search))};
    for (vt_span rest = wanted.text;
         wanted.count < MAX_WORDS && vt_next_word(&rest, &wanted.words[wanted.count]);
         wanted.count++)
        named_keys_find(&wanted.named[wanted.count], wanted.words[wanted.count]);

    results found = {0};
    /* Within each rank, the page that the user was on comes first. */
    search_sections(e, &wanted, &found, true);
    search_sections(e, &wanted, &found, false);
    size_t shown = 0;
    size_t total = 0;
    const void *last_section = NULL;
    for (int rank = 0; rank < MATCH_NONE; rank++) {
        total += found.count[rank];
        for (size_t i = 0; i < found.count[rank] && shown < MAX_RESULTS; i++, shown++) {
            setting_ref setting = found.best[rank][i];
            if (setting.section.values != last_section)
                gui_heading(g, column, setting.section.name);
            last_section = setting.section.values;
            gui_text reason;
            if (setting_acts(setting, &reason))
                setting_row(e, column, setting);
            else
                gui_callout(g, column, COLOR_MUTED,
                            gui_format("%s %s.", setting.row->key, reason.text).text);
        }
    }
    if (total == 0)
        gui_callout(g, column, COLOR_MUTED, "No setting has all of those words.");
    else if (total > shown)
        gui_callout(g, column, COLOR_MUTED,
                    gui_format("%zu more match. Add a word to narrow it.", total - shown).text);
}
