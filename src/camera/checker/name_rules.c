/* The checker's rule that every name refers to something. */
#include "camera/checker/inspection.h"

#include "camera/pipeline/library_types.h"
#include "camera/settings/declared.h"
#include "camera/settings/references.h"

#include <vantage/vantage.h>

#include <stdio.h>
#include <string.h>

/* The names that a reference could have held. */
typedef struct candidates {
    vt_suggestion nearest;
    bool has_it;
    char list[VT_ERROR_SIZE / 4]; /* as many of them as fit */
} candidates;

static void offer(candidates *known, const char *name)
{
    known->has_it |= vt_text_is(name, known->nearest.wrong);
    vt_suggestion_offer(&known->nearest, name);
    size_t used = strlen(known->list);
    if (used + strlen(name) + sizeof ", " <= sizeof known->list)
        snprintf(known->list + used, sizeof known->list - used, "%s%s", used ? ", " : "", name);
}

static void offer_words(candidates *known, const char *list)
{
    vt_span rest = vt_span_of(list);
    for (vt_span word; vt_next_word(&rest, &word);) {
        char name[VT_NAME_SIZE];
        vt_span_copy(name, sizeof name, word);
        offer(known, name);
    }
}

static void offer_sections(candidates *known, const vt_settings *settings, vt_name_kind kind)
{
    for (size_t i = 0; i < vt_settings_count(settings); i++) {
        vt_section section = vt_settings_at(settings, i);
        if (vt_table_gives_names(section.table, kind))
            offer(known, vt_own_name(section.name));
    }
}

static void flag_name(vt_inspection *job, const vt_reference *reference, const vt_error *words)
{
    job->missing = reference->name;
    vt_flag(job, reference->key ? reference->key : job->section, NULL, "%s", words->message);
    job->missing = "";
}

/* Without its level, a set may lack what only a level has. A level's own sections have no excuse.
 */
static bool level_may_have_it(const vt_inspection *job, const vt_table *holder)
{
    return !(job->scope && job->scope->has_level) && !vt_is_level_table(holder);
}

static void check_section_name(vt_inspection *job, const vt_table *holder,
                               const vt_reference *reference)
{
    const vt_table *wanted = NULL;
    for (size_t i = 0; (wanted = vt_settings_table_at(job->settings, i)); i++)
        if (vt_table_gives_names(wanted, reference->kind))
            break;
    if (!wanted || (vt_is_level_table(wanted) && level_may_have_it(job, holder)))
        return;
    candidates known = {{reference->name}};
    offer_sections(&known, job->settings, reference->kind);
    vt_error words;
    vt_error_set(&words, " needs a section [%.*s%s]", (int)strcspn(wanted->section, "*"),
                 wanted->section, reference->name);
    vt_suggestion_append(&known.nearest, &words);
    if (!known.nearest.best[0] && known.list[0])
        vt_error_append(&words, "; the choices are: %s", known.list);
    flag_name(job, reference, &words);
}

/* Why a name that means something elsewhere is wrong here; NULL if it means nothing. */
static const char *mix_up(const vt_settings *settings, vt_reference reference)
{
    if (vt_text_is(reference.name, "car"))
        return "did you mean 'chase'?";
    reference.kind = VT_NAME_OF_CAMERA;
    const vt_table *table = vt_referenced_section(settings, &reference).table;
    if (table == &vt_sequence_table)
        return "that is a sequence, which only a zone or a rule can name";
    if (table)
        return "did you mean 'rail'? In a blend, every rail has that name";
    reference.kind = VT_NAME_OF_RIG;
    if (vt_referenced_section(settings, &reference).table)
        return "did you mean 'hero'? That is the camera of every rig";
    return NULL;
}

static void check_camera_name(vt_inspection *job, const vt_reference *reference, bool may_be_absent)
{
    candidates known = {{reference->name}};
    bool is_mode = reference->kind == VT_NAME_OF_MODE;
    for (const vt_component_type *const *type = vt_library_types; *type; type++)
        if ((*type)->order == VT_ORDER_CAMERA && (is_mode || !((*type)->flags & VT_SCRIPTED)))
            offer(&known, (*type)->name);
    if (is_mode)
        offer(&known, VT_ANY_MODE);
    offer_sections(&known, job->settings, reference->kind);
    offer_words(&known, vt_declared(job->settings)->cameras);
    for (const char *const *name = job->scope->cameras; name && *name; name++)
        offer(&known, *name);
    const char *hint = mix_up(job->settings, *reference);
    if (known.has_it || (may_be_absent && !hint && !known.nearest.best[0]))
        return;

    vt_error words;
    vt_error_set(&words, "%s there is no camera '%s'", is_mode ? " never acts, as" : ":",
                 reference->name);
    if (hint)
        vt_error_append(&words, "; %s", hint);
    else if (known.nearest.best[0])
        vt_suggestion_append(&known.nearest, &words);
    else
        vt_error_append(&words, "; the choices are: %s. List your own in declare.cameras",
                        known.list);
    flag_name(job, reference, &words);
}

/* A program may set a driver of any name, so only a slip of the finger is reported, or a known name
 * with another ending, such as "aiming". */
static void check_driver_name(vt_inspection *job, const vt_reference *reference)
{
    static const char *const endings[] = {"", "ing", "ed"};
    bool in_rule = strcmp(reference->key, "when") == 0;
    size_t length = strlen(reference->name);
    for (size_t i = 0; i < VT_COUNT_OF(endings); i++) {
        size_t tail = strlen(endings[i]);
        if (length <= tail || !vt_text_is(reference->name + length - tail, endings[i]))
            continue;
        char stem[VT_NAME_SIZE];
        vt_span_copy(stem, sizeof stem, (vt_span){reference->name, length - tail});
        candidates known = {{stem}};
        for (const char *const *name = vt_driver_names; *name; name++)
            offer(&known, *name);
        if (in_rule)
            offer(&known, "lock");
        offer_words(&known, vt_declared(job->settings)->drivers);
        if (known.has_it && tail == 0)
            return;
        if (!known.nearest.best[0] || known.nearest.distance > (tail == 0 ? 1 + length / 10 : 0))
            continue;
        vt_error words;
        vt_error_set(&words, " reads '%s', which is 0 unless your game sets it", reference->name);
        vt_suggestion_append(&known.nearest, &words);
        vt_error_append(&words, " If not, list it in declare.drivers");
        flag_name(job, reference, &words);
        return;
    }
}

void vt_check_names(vt_inspection *job, vt_section section)
{
    vt_references held;
    vt_references_of(&held, section);
    /* A rule for a zone of some level may well raise a rail of that level. */
    bool is_for_level = false;
    for (size_t i = 0; i < held.count; i++) {
        const vt_reference *reference = &held.items[i];
        if (vt_referenced_section(job->settings, reference).table)
            continue;
        is_for_level |= reference->kind == VT_NAME_OF_ZONE && level_may_have_it(job, section.table);
        if (reference->kind < VT_NAME_OF_CAMERA)
            check_section_name(job, section.table, reference);
        else if (job->scope && reference->kind == VT_NAME_OF_DRIVER)
            check_driver_name(job, reference);
        else if (job->scope)
            check_camera_name(job, reference, is_for_level);
    }
}
