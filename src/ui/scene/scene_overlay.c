/* Rails, regions and zones drawn over the free camera's picture, with handles to drag them by. */
#include "ui/scene/scene_editor.h"

#include "math/vector.h"

#define HANDLE_SIZE 22.0f
#define THIN_LINE 1.5f
#define THICK_LINE 3.0f
#define INSET_WIDTH 320.0f
#define CONE_SHARE 0.07f       /* of its distance from the eye: a view cone's length */
#define FARTHEST_DRAG 50000.0f /* cm from the eye */
#define TALLEST_ZONE 300.0f    /* cm drawn of a zone that has no ceiling in sight */
#define LONGEST_FRAME 0.25     /* s that flying and playing count of one */

enum {
    CHORDS_A_POINT = 12
};

/* One pass over the scene. */
typedef struct overlay {
    scene_editor *self;
    editor *e;
    gui *g;
    hud_view view;
    bool over_handle;
} overlay;

typedef enum handle_event {
    HANDLE_IDLE,
    HANDLE_PICKED,
    HANDLE_MOVED
} handle_event;

static vt_viewport viewport_of(ui_rect area)
{
    return (vt_viewport){area.x, area.y, area.width, area.height};
}

/* Where the line of sight through `pointer` meets a plane; false if that is behind or far off. */
static bool meet_plane(const overlay *o, vt_vec2 pointer, vt_vec3 on_plane, vt_vec3 normal,
                       vt_vec3 *point)
{
    vt_ray ray = vt_view_ray(&o->self->camera.view, o->view.player.viewport, pointer);
    float distance = v3_dot(v3_sub(on_plane, ray.origin), normal) / v3_dot(ray.direction, normal);
    *point = v3_add_scaled(ray.origin, ray.direction, distance);
    return distance > 0 && distance < FARTHEST_DRAG;
}

/* A dot in the world. Dragging moves `place` by whole cm, within the plane of this normal. */
static handle_event handle(overlay *o, const char *name, vt_vec3 *place, vt_vec3 normal,
                           ui_color color)
{
    vt_vec2 at;
    if (!hud_project(&o->view, *place, &at))
        return HANDLE_IDLE;
    gui_response response =
        gui_claim(o->g, name, rect_around(at, HANDLE_SIZE, HANDLE_SIZE), GUI_SURFACE);
    float radius = response.hovered || response.held ? 7.5f : 5.5f;
    paint_disc(o->g, at, radius + 2, COLOR_SHEET);
    paint_disc(o->g, at, radius, color);
    o->over_handle |= response.hovered;

    handle_grip *grip = &o->self->grip;
    if (response.pressed) {
        *grip = (handle_grip){*place, o->g->pointer};
        return HANDLE_PICKED;
    }
    vt_vec3 from;
    vt_vec3 to;
    if (!response.dragged || !meet_plane(o, grip->pointer, grip->place, normal, &from) ||
        !meet_plane(o, o->g->pointer, grip->place, normal, &to))
        return HANDLE_IDLE;
    vt_vec3 moved = v3_sub(to, from);
    *place = v3_add(grip->place, (vt_vec3){roundf(moved.x), roundf(moved.y), roundf(moved.z)});
    return HANDLE_MOVED;
}

static void label(const overlay *o, vt_vec3 place, ui_color color, const char *text)
{
    vt_vec2 at;
    if (hud_project(&o->view, place, &at))
        paint_tag(o->g, (vt_vec2){at.x, at.y - HANDLE_SIZE}, tinted(TEXT_SMALL, color), text);
}

/* ---- Rails ---- */

static float picture_aspect(const editor *e)
{
    vt_viewport shape = game_player(e->frame->sim, e->player).viewport;
    return fmaxf(shape.width, 1) / fmaxf(shape.height, 1);
}

/* It keeps its size on screen. A peak marks the top of the picture. */
static void draw_cone(const overlay *o, vt_view view, ui_color color)
{
    vt_basis axes = vt_view_basis(&view);
    float length = CONE_SHARE * v3_distance(view.position, o->self->camera.view.position);
    float half = length * sinf(glm_rad(view.fov / 2));
    vt_vec3 middle =
        v3_add_scaled(view.position, axes.forward, length * cosf(glm_rad(view.fov / 2)));
    vt_vec3 corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = v3_add_scaled(v3_add_scaled(middle, axes.up, i < 2 ? half : -half), axes.right,
                                   (i == 1 || i == 2 ? half : -half) * picture_aspect(o->e));
    for (int i = 0; i < 4; i++) {
        hud_world_line(&o->view, view.position, corners[i], THIN_LINE, color);
        hud_world_line(&o->view, corners[i], corners[(i + 1) % 4], THIN_LINE, color);
    }
    for (int i = 0; i < 2; i++)
        hud_world_line(&o->view, corners[i], v3_add_scaled(middle, axes.up, 1.6f * half), THIN_LINE,
                       color);
}

/* The chosen rail is red where it passes through a solid. */
static void draw_spline(const overlay *o, const vt_rail *rail, int point_count, bool chosen)
{
    vt_scene scene = world_scene(o->view.world);
    int chords = CHORDS_A_POINT * point_count;
    float step = vt_rail_get_report(rail).length / (float)chords;
    vt_sweep chord = {.to = vt_rail_position_at(rail, 0), .channel = VT_CHANNEL_CAMERA};
    for (int i = 1; i <= chords && step > 0; i++) {
        chord.from = chord.to;
        chord.to = vt_rail_position_at(rail, step * (float)i);
        ui_color color = chosen ? COLOR_ACCENT : COLOR_TEXT;
        if (chosen && scene.sweep(scene.context, &chord, &(vt_hit){0}, 1) > 0)
            color = COLOR_BAD;
        hud_world_line(&o->view, chord.from, chord.to, chosen ? THICK_LINE : THIN_LINE, color);
    }
}

static void show_rail(overlay *o, vt_section section)
{
    scene_editor *self = o->self;
    vt_rail_settings draft = *(const vt_rail_settings *)section.values;
    bool chosen = vt_text_is(section.name, self->rail.text);
    const vt_rail *rail = scene_lay_rail(self, o->e, section.name);
    if (rail)
        draw_spline(o, rail, draft.points.count, chosen);
    for (int i = 0; rail && chosen && i < draft.points.count; i++)
        draw_cone(o, vt_rail_view_from(rail, i), i == self->point ? COLOR_COOL : COLOR_ACCENT);

    vt_vec3 facing = vt_view_basis(&self->camera.view).forward;
    size_t outer = gui_enter(o->g, section.name);
    bool moved = false;
    int aim = draft.look_points.count == 1 ? 0 : self->point;
    if (chosen && draft.look == VT_RAIL_LOOK_AUTO && aim < draft.look_points.count &&
        self->point < draft.points.count) {
        vt_vec3 *target = &draft.look_points.items[aim];
        hud_world_line(&o->view, draft.points.items[self->point], *target, THIN_LINE, COLOR_GOOD);
        label(o, *target, COLOR_GOOD, "aim");
        moved = handle(o, "aim", target, facing, COLOR_GOOD) == HANDLE_MOVED;
    }
    for (int i = 0; i < draft.points.count; i++) {
        ui_color color = i == self->point ? COLOR_COOL : COLOR_ACCENT;
        if (chosen || i == 0)
            label(o, draft.points.items[i], chosen ? color : COLOR_TEXT,
                  i == 0 ? own_name(section.name) : gui_format("%d", i + 1).text);
        handle_event event = handle(o, gui_format("point %d", i + 1).text, &draft.points.items[i],
                                    facing, chosen ? color : COLOR_MUTED);
        if (event == HANDLE_PICKED)
            scene_choose_point(self, section.name, i);
        moved |= event == HANDLE_MOVED;
    }
    gui_leave(o->g, outer);
    if (moved)
        commit_section(o->e, section.table, section.name, &draft);
}

/* The chosen rail's picture, at the bottom right. */
static void show_inset(overlay *o, ui_rect area, float dt)
{
    scene_editor *self = o->self;
    if (self->playing)
        self->time += dt;
    const vt_rail *rail = scene_scrub_rail(self, o->e);
    if (!rail)
        return;
    vt_rail_report report = vt_rail_get_report(rail);
    self->time = report.time;
    self->playing = self->playing && !report.finished && report.total_time > 0;
    vt_view view = self->scrubbed ? vt_rail_view(rail) : vt_rail_view_from(rail, self->point);
    if (self->scrubbed)
        draw_cone(o, view, COLOR_TEXT);

    float width = fminf(INSET_WIDTH, area.width / 2);
    ui_rect room = rect_inset(area, MARGIN, MARGIN);
    ui_rect strip = cut_bottom(&room, width / picture_aspect(o->e) + ROW_HEIGHT + GAP);
    ui_rect card = cut_right(&strip, width + 2 * GAP);
    gui_card(o->g, "inset", card, COLOR_SHEET);
    card = rect_inset(card, GAP, 0);
    paint_text(o->g, cut_top(&card, ROW_HEIGHT), TEXT_HEADING,
               self->scrubbed
                   ? gui_format("%s at %.1f s", own_name(self->rail.text), (double)self->time).text
                   : gui_format("%s, point %d", own_name(self->rail.text), self->point + 1).text);
    cut_bottom(&card, GAP);
    self->inset = (ui_picture){card, view};
}

/* ---- Regions and zones ---- */

static vt_vec2 region_to_world(const vt_region *region, vt_vec2 local)
{
    vt_vec2 y_axis = heading_direction(region->rotation);
    local = v2_multiply(local, region->scale);
    return v2_add_scaled(v2_add_scaled(v3_planar(region->position), v2_right(y_axis), local.x),
                         y_axis, local.y);
}

static vt_vec2 world_to_region(const vt_region *region, vt_vec3 point)
{
    vt_vec2 y_axis = heading_direction(region->rotation);
    vt_vec2 offset = v3_planar(v3_sub(point, region->position));
    return (vt_vec2){roundf(v2_dot(offset, v2_right(y_axis)) / region->scale.x),
                     roundf(v2_dot(offset, y_axis) / region->scale.y)};
}

static int corner_count(const vt_region *region)
{
    return region->shape == VT_REGION_BOX ? 4 : region->points.count;
}

static vt_vec3 corner_of(const vt_region *region, int index)
{
    vt_vec2 sides = {index == 1 || index == 2 ? 0.5f : -0.5f, index < 2 ? 0.5f : -0.5f};
    vt_vec2 local = region->shape == VT_REGION_BOX ? v2_multiply(region->size, sides)
                                                   : region->points.items[index];
    return v2_at_height(region_to_world(region, local), region->position.z);
}

/* A box grows about its middle. */
static void move_corner(vt_region *region, int index, vt_vec3 to)
{
    vt_vec2 local = world_to_region(region, to);
    if (region->shape == VT_REGION_BOX)
        region->size = (vt_vec2){fmaxf(2 * fabsf(local.x), 1), fmaxf(2 * fabsf(local.y), 1)};
    else
        region->points.items[index] = local;
}

const vt_zone_settings *zone_over(const editor *e, const char *region, const char **section)
{
    for (size_t i = 0; i < vt_settings_count(e->settings); i++) {
        vt_section each = vt_settings_at(e->settings, i);
        const vt_zone_settings *zone = each.values;
        if (each.table == &vt_zone_table &&
            vt_text_is(zone->region[0] ? zone->region : own_name(each.name), own_name(region))) {
            *section = each.name;
            return zone;
        }
    }
    return NULL;
}

/* A region is an outline. One that a zone covers has walls, up to the zone's ceiling. */
static void show_region(overlay *o, vt_section section)
{
    static const vt_vec3 up = {0, 0, 1};
    vt_region draft = *(const vt_region *)section.values;
    const char *zone_section = NULL;
    const vt_zone_settings *zone = zone_over(o->e, section.name, &zone_section);
    bool chosen = vt_text_is(section.name, o->self->region.text);
    ui_color color = zone ? COLOR_GOOD : COLOR_COOL;
    float width = chosen ? THICK_LINE : THIN_LINE;
    int count = corner_count(&draft);
    for (int i = 0; i < count; i++) {
        vt_vec3 from = corner_of(&draft, i);
        vt_vec3 to = corner_of(&draft, (i + 1) % count);
        hud_world_line(&o->view, from, to, width, color);
        if (!zone)
            continue;
        float top = zone->max_height < FARTHEST_DRAG ? zone->max_height : TALLEST_ZONE;
        hud_world_line(&o->view, from, v3_raised(from, top), THIN_LINE, color);
        hud_world_line(&o->view, v3_raised(from, top), v3_raised(to, top), THIN_LINE, color);
    }
    label(o, draft.position, color, zone ? zone_section : section.name);

    size_t outer = gui_enter(o->g, section.name);
    handle_event event = handle(o, "middle", &draft.position, up, color);
    if (event == HANDLE_PICKED)
        o->self->region = gui_format("%s", section.name);
    bool moved = event == HANDLE_MOVED;
    for (int i = 0; chosen && i < count; i++) {
        vt_vec3 corner = corner_of(&draft, i);
        if (handle(o, gui_format("corner %d", i + 1).text, &corner, up, COLOR_TEXT) ==
            HANDLE_MOVED) {
            move_corner(&draft, i, corner);
            moved = true;
        }
    }
    gui_leave(o->g, outer);
    if (moved && vt_table_validate(section.table, &draft, NULL) == VT_OK)
        commit_section(o->e, section.table, section.name, &draft);
}

void scene_overlay(scene_editor *self, editor *e, ui_rect area, const devices *held)
{
    gui *g = e->frame->g;
    float dt = (float)fmin(g->clock - self->clock, LONGEST_FRAME);
    self->clock = g->clock;
    overlay o = {self, e, g, hud_view_of(e->frame, e->player, area)};
    if (!self->camera.placed)
        free_camera_place(&self->camera, &o.view.player.output->view);
    const vt_rail_settings *rail = section_values(e, &vt_rail_table, self->rail.text);
    if (rail && self->point >= rail->points.count) /* an undo has taken it */
        self->point = 0;

    size_t outer = gui_enter(g, "scene");
    ui_rect clip = gui_push_clip(g, area);
    gui_response surface = gui_claim(g, "picture", area, GUI_SURFACE);
    free_camera_fly(
        &self->camera, e,
        &(flight_input){held, dt, surface.hovered || self->over_handle,
                        surface.held && !surface.pressed,
                        vt_view_ray(&self->camera.view, viewport_of(area), g->pointer)});
    self->picture = (ui_picture){area, self->camera.view};
    o.view.player.output = &(camera_output){.view = self->camera.view};
    o.view.player.viewport = viewport_of(area);
    o.view.picture = area;

    paint_cross(g, rect_center(area), 4, 10, 1.5f, COLOR_TEXT);
    for (size_t i = 0; i < vt_settings_count(e->settings); i++)
        if (vt_settings_at(e->settings, i).table == &vt_region_table)
            show_region(&o, vt_settings_at(e->settings, i));
    for (size_t i = 0; i < vt_settings_count(e->settings); i++)
        if (vt_settings_at(e->settings, i).table == &vt_rail_table)
            show_rail(&o, vt_settings_at(e->settings, i));
    self->over_handle = o.over_handle;
    show_inset(&o, area, dt);
    paint_tag(
        g, (vt_vec2){rect_center(area).x, area.y + 2 * MARGIN}, TEXT_BODY,
        "Drag to look   Right drag to slide   Wheel or WASD, Q, E to fly   Drag a dot to move it");
    gui_restore_clip(g, clip);
    gui_leave(g, outer);
}
