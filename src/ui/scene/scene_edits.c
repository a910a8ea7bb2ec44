/* The changes that the Scene tab makes to rails, sequences and zones. */
#include "ui/scene/scene_editor.h"

#include "math/vector.h"

#include <string.h>

#define KEPT_AIM_DISTANCE 1500.0f /* cm to the look point that stands for a point's present aim */
#define NEW_RAIL_EASE 1.0f        /* s */
#define NEW_RAIL_SECONDS 4.0f     /* from its first point to its second */
#define NEW_ZONE_SIZE 600.0f      /* cm */

const void *section_values(const editor *e, const vt_table *table, const char *section)
{
    vt_section found = vt_settings_find(e->settings, section);
    return found.table == table ? found.values : NULL;
}

const char *own_name(const char *section)
{
    const char *dot = strrchr(section, '.');
    return dot ? dot + 1 : section;
}

void commit_section(editor *e, const vt_table *table, const char *section, const void *values)
{
    const void *present = section_values(e, table, section);
    for (const vt_setting *row = table->rows; row < table->rows + table->row_count; row++) {
        char text[VT_VALUE_SIZE];
        vt_setting_format(row, values, text, sizeof text);
        if (present ? !vt_setting_equal(row, values, present)
                    : strcmp(text, row->default_text) != 0)
            editor_set(e, gui_format("%s.%s", section, row->key).text, text);
    }
}

/* The first of PREFIX1, PREFIX2 and so on that no section has. A name must also be free under
 * `other_prefix`. */
static gui_text unused_section(const editor *e, const char *prefix, const char *other_prefix)
{
    for (int number = 1;; number++) {
        gui_text name = gui_format("%s%d", prefix, number);
        if (!vt_settings_values(e->settings, name.text) &&
            !vt_settings_values(e->settings, gui_format("%s%d", other_prefix, number).text))
            return name;
    }
}

/* ---- Rails ---- */

static vt_rail_input subject_input(const editor *e)
{
    vt_rail_input input = vt_rail_input_defaults();
    const camera_output *output = game_player(e->frame->sim, e->player).output;
    input.subject.position = output->has_subject ? output->subject : output->pivot;
    return input;
}

vt_rail *scene_lay_rail(scene_editor *self, const editor *e, const char *section)
{
    const vt_rail_settings *settings = section_values(e, &vt_rail_table, section);
    if (!self->laid)
        self->laid = vt_rail_create();
    if (!settings || vt_rail_load(self->laid, e->settings, own_name(section), NULL) != VT_OK)
        return NULL;
    if (settings->travel != VT_RAIL_BY_TIME) {
        vt_rail_settings timed = *settings;
        timed.travel = VT_RAIL_BY_TIME;
        if (timed.look == VT_RAIL_LOOK_AUTO && timed.look_points.count == 0)
            timed.look = VT_RAIL_LOOK_SUBJECT;
        vt_rail_configure(self->laid, &timed, NULL, 0, NULL);
    }
    vt_rail_input input = subject_input(e);
    vt_rail_restart(self->laid, &input);
    return self->laid;
}

vt_rail *scene_scrub_rail(scene_editor *self, const editor *e)
{
    vt_rail *rail = scene_lay_rail(self, e, self->rail.text);
    vt_rail_input input = subject_input(e);
    vt_rail_update(rail, &input, self->time);
    return rail;
}

void scene_choose_point(scene_editor *self, const char *rail, int point)
{
    self->rail = gui_format("%s", rail);
    self->point = point;
    self->playing = self->scrubbed = false;
}

static vt_vec3 whole_cm(vt_vec3 point)
{
    return (vt_vec3){roundf(point.x), roundf(point.y), roundf(point.z)};
}

/* Copies the chosen rail's settings, with a lens for each point and, unless it faces the subject or
 * ahead by choice, an aim. The picture at each point stays as it was. */
static bool draft_rail(scene_editor *self, const editor *e, vt_rail_settings *draft)
{
    const vt_rail *rail = scene_lay_rail(self, e, self->rail.text);
    if (!rail)
        return false;
    const vt_rail_settings *old = section_values(e, &vt_rail_table, self->rail.text);
    *draft = *old;
    int count = draft->lenses.count = old->points.count;
    bool aims = old->look_points.count > 0 ||
                (old->look == VT_RAIL_LOOK_AUTO && old->travel == VT_RAIL_BY_TIME);
    draft->look_points.count = aims ? count : 0;
    for (int i = 0; i < count; i++) {
        if (old->lenses.count < count)
            draft->lenses.items[i] =
                old->lenses.count ? old->lenses.items[0] : (vt_vec2){old->fov, 0};
        vt_view view = vt_rail_view_from(rail, i);
        if (old->look_points.count == 1)
            draft->look_points.items[i] = old->look_points.items[0];
        else if (old->look_points.count == 0)
            draft->look_points.items[i] = whole_cm(
                v3_add_scaled(view.position, vt_view_basis(&view).forward, KEPT_AIM_DISTANCE));
    }
    return true;
}

static void take_view(const scene_editor *self, const editor *e, vt_rail_settings *draft, int point)
{
    const vt_view *view = &self->camera.view;
    draft->points.items[point] = whole_cm(view->position);
    draft->look_points.items[point] = whole_cm(free_camera_target(&self->camera, e));
    draft->lenses.items[point] = (vt_vec2){view->fov, view->roll};
}

static void copy_point(vt_rail_settings *draft, int to, int from)
{
    draft->points.items[to] = draft->points.items[from];
    draft->look_points.items[to] = draft->look_points.items[from];
    draft->lenses.items[to] = draft->lenses.items[from];
}

static void set_point_count(vt_rail_settings *draft, int count)
{
    draft->points.count = draft->lenses.count = count;
    draft->look_points.count = draft->look_points.count > 0 ? count : 0;
}

/* A stop keeps to its point when those from `first` on, counted from 0, move along by `shift`. */
static void renumber_stops(const scene_editor *self, editor *e, int first, int shift)
{
    section_set stops = section_set_of(e->settings, &vt_rail_stop_table, self->rail.text);
    for (size_t i = 0; i < vt_settings_count(e->settings); i++) {
        vt_section section = vt_settings_at(e->settings, i);
        const vt_rail_stop *stop = section.values;
        if (name_in_set(&stops, section) && stop->point - 1 >= first)
            editor_set(e, gui_format("%s.point", section.name).text,
                       gui_format("%d", stop->point + shift).text);
    }
}

void scene_add_rail(scene_editor *self, editor *e)
{
    vt_rail_settings draft = vt_rail_settings_defaults();
    draft.ease_time = NEW_RAIL_EASE;
    draft.look_points.count = draft.lenses.count = 1;
    take_view(self, e, &draft, 0);
    scene_choose_point(self, unused_section(e, "rail.rail_", "sequence.rail_").text, 0);
    commit_section(e, &vt_rail_table, self->rail.text, &draft);
}

void scene_add_point(scene_editor *self, editor *e)
{
    vt_rail_settings draft;
    if (!draft_rail(self, e, &draft) || draft.points.count == VT_MAX_RAIL_POINTS)
        return;
    int point = self->point + 1;
    for (int i = draft.points.count; i > point; i--)
        copy_point(&draft, i, i - 1);
    set_point_count(&draft, draft.points.count + 1);
    take_view(self, e, &draft, point);
    /* One speed cannot suit both a step and a flight over the map. */
    if (draft.points.count == 2 && draft.speed == vt_rail_settings_defaults().speed)
        draft.speed = ceilf(v3_distance(draft.points.items[0], draft.points.items[1]) /
                            (NEW_RAIL_SECONDS - NEW_RAIL_EASE));
    if (vt_rail_validate(&draft, NULL, 0, NULL) != VT_OK)
        return;
    commit_section(e, &vt_rail_table, self->rail.text, &draft);
    renumber_stops(self, e, point, 1);
    scene_choose_point(self, self->rail.text, point);
}

void scene_set_point(scene_editor *self, editor *e)
{
    vt_rail_settings draft;
    if (!draft_rail(self, e, &draft))
        return;
    take_view(self, e, &draft, self->point);
    if (vt_rail_validate(&draft, NULL, 0, NULL) == VT_OK)
        commit_section(e, &vt_rail_table, self->rail.text, &draft);
    scene_choose_point(self, self->rail.text, self->point);
}

void scene_remove_point(scene_editor *self, editor *e)
{
    vt_rail_settings draft;
    if (!draft_rail(self, e, &draft) || draft.points.count < 2)
        return;
    for (int i = self->point; i + 1 < draft.points.count; i++)
        copy_point(&draft, i, i + 1);
    set_point_count(&draft, draft.points.count - 1);
    /* A stop at the point itself goes to the one before, if there is one. */
    int before = self->point > 0 ? self->point - 1 : 0;
    renumber_stops(self, e, before + 1, -1);
    commit_section(e, &vt_rail_table, self->rail.text, &draft);
    scene_choose_point(self, self->rail.text, before);
}

/* ---- Sequences and zones ---- */

void scene_add_sequence(scene_editor *self, editor *e)
{
    self->sequence = unused_section(e, "sequence.cutscene_", "rail.cutscene_");
    self->shot = self->rail = (gui_text){""};
    editor_set(e, gui_format("%s.removed", self->sequence.text).text, "off");
}

static void add_shot(scene_editor *self, editor *e, const char *camera)
{
    vt_section shots[VT_MAX_SHOTS];
    size_t count = vt_sequence_shots(e->settings, own_name(self->sequence.text), shots);
    vt_shot_settings shot;
    vt_table_defaults(&vt_shot_table, NULL, &shot);
    vt_text_copy(shot.camera, sizeof shot.camera, camera);
    shot.order = count > 0 ? ((const vt_shot_settings *)shots[count - 1].values)->order + 1 : 1;
    gui_text prefix = gui_format("%s.shot.", self->sequence.text);
    self->shot = unused_section(e, prefix.text, prefix.text);
    commit_section(e, &vt_shot_table, self->shot.text, &shot);
}

static void ensure_sequence(scene_editor *self, editor *e)
{
    if (!section_values(e, &vt_sequence_table, self->sequence.text))
        scene_add_sequence(self, e);
}

void scene_add_shot(scene_editor *self, editor *e, const char *camera)
{
    ensure_sequence(self, e);
    add_shot(self, e, camera);
}

void scene_add_shot_from_view(scene_editor *self, editor *e)
{
    ensure_sequence(self, e);
    scene_add_rail(self, e);
    add_shot(self, e, own_name(self->rail.text));
}

void scene_move_shot_up(const scene_editor *self, editor *e, size_t index)
{
    vt_section shots[VT_MAX_SHOTS];
    size_t count = vt_sequence_shots(e->settings, own_name(self->sequence.text), shots);
    for (size_t i = 0; i < count; i++) {
        vt_shot_settings shot = *(const vt_shot_settings *)shots[i].values;
        shot.order = (int)i + 1 + (i + 1 == index) - (i == index);
        commit_section(e, &vt_shot_table, shots[i].name, &shot);
    }
}

void scene_add_zone(scene_editor *self, editor *e)
{
    vt_region region = vt_region_defaults();
    region.position = whole_cm(free_camera_target(&self->camera, e));
    region.size = (vt_vec2){NEW_ZONE_SIZE, NEW_ZONE_SIZE};
    self->region = unused_section(e, "region.zone_", "zone.zone_");
    commit_section(e, &vt_region_table, self->region.text, &region);
    bool raises = section_values(e, &vt_sequence_table, self->sequence.text) != NULL;
    editor_set(e, gui_format("zone.%s.mode", own_name(self->region.text)).text,
               raises ? own_name(self->sequence.text) : "");
}
