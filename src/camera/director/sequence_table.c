/* The settings of sequences and their shots, and finding them in a set. */
#include <vantage/sequence.h>

#include "camera/core/checks.h"
#include "camera/director/director_state.h"

#include <stdio.h>

static const vt_setting sequence_rows[] = {
    {VT_FLAG(vt_sequence_settings, loop), "off", .help = "Starts again after the last shot."},
    {VT_FLAG(vt_sequence_settings, skippable), "on", .help = "The player may end it early."},
    {VT_FLAG(vt_sequence_settings, once), "off",
     .help = "Zones and rules raise it only the first time, unless it loops."},
    {VT_NUMBER(vt_sequence_settings, blend_out), "1", VT_RANGE(0, VT_MAX_BLEND_TIME),
     VT_SLIDER(0, 5), .unit = "s", .optional = true,
     .help = "How long the player's camera takes to get the view back; auto is the director's."},
};

static const vt_setting shot_rows[] = {
    {VT_TEXT(vt_shot_settings, camera), "", .help = "The rail, camera or rig that films it."},
    {VT_NUMBER(vt_shot_settings, hold), "auto", VT_RANGE(0.05f, 3600), VT_SLIDER(0.5f, 15),
     .unit = "s", .optional = true,
     .help = "How long it lasts, blend included; auto is to its rail's end, or else 3 s."},
    {VT_NUMBER(vt_shot_settings, blend_time), "0", VT_RANGE(0, VT_MAX_BLEND_TIME), VT_SLIDER(0, 5),
     .unit = "s", .optional = true,
     .help = "How long it takes to gain the view; 0 cuts, and auto is the director's time."},
    {VT_CHOICE(vt_shot_settings, blend_curve), "auto", .choices = vt_pair_curve_names,
     .help = "Which ends of that blend are gentle; auto is the director's curve."},
    {VT_INTEGER(vt_shot_settings, order), "0", VT_RANGE(-1e6f, 1e6f), VT_SLIDER(0, VT_MAX_SHOTS),
     .help = "The lowest plays first; equals play in the order that they are written."},
};

const vt_table vt_sequence_table = {"sequence.*", "Sequence",
                                    VT_ROWS(vt_sequence_settings, sequence_rows), .yields = true};
const vt_table vt_shot_table = {"sequence.*.shot.*", "Shot", VT_ROWS(vt_shot_settings, shot_rows),
                                .yields = true};

static vt_section find_section(const vt_settings *settings, const char *name)
{
    char wanted[VT_KEY_SIZE];
    snprintf(wanted, sizeof wanted, "sequence.%s", name ? name : "");
    vt_section section = vt_settings_find(settings, wanted);
    return section.table == &vt_sequence_table ? section : (vt_section){0};
}

const vt_sequence_settings *vt_sequence_find(const vt_settings *settings, const char *name)
{
    return find_section(settings, name).values;
}

static int order_of(vt_section shot)
{
    return ((const vt_shot_settings *)shot.values)->order;
}

/* By insertion, which is stable and, unlike qsort, never allocates. */
size_t vt_sequence_shots(const vt_settings *settings, const char *name,
                         vt_section shots[VT_MAX_SHOTS])
{
    vt_section sequence = find_section(settings, name);
    if (!sequence.table || !shots)
        return 0;
    size_t count = 0;
    for (size_t i = 0; i < vt_settings_count(settings) && count < VT_MAX_SHOTS; i++) {
        vt_section shot = vt_settings_at(settings, i);
        if (shot.table != &vt_shot_table || !vt_is_within_section(shot.name, sequence.name))
            continue;
        size_t place = count++;
        for (; place > 0 && order_of(shots[place - 1]) > order_of(shot); place--)
            shots[place] = shots[place - 1];
        shots[place] = shot;
    }
    return count;
}
