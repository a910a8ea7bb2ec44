#include "ui/hud/hud.h"

#include "math/vector.h"
#include "ui/labels.h"

#include <stdlib.h>

#define PING_SECONDS 6.0f
#define SIGN_HEIGHT 24.0f
#define SIGN_STALK 10.0f
#define SIGN_FADE 10.0f       /* points over which it fades near a card or an edge */
#define SIGN_RANGE 2200.0f    /* cm from an eye on the ground within which it shows */
#define SIGN_NEAREST 300.0f   /* cm */
#define SIGN_INSET 10.0f      /* cm behind a surface at which it still shows */
#define PING_EDGE_ROOM 130.0f /* keeps an off-screen ping clear of the cards */

enum {
    MAX_SHOWN_SIGNS = 256
};

bool ping_point(const hud_view *view, vt_vec3 *point)
{
    const sharing *shared = view->frame->report.sharing;
    if (!shared->has_latest || shared->latest_age >= PING_SECONDS)
        return false;
    const body *subject = world_body(view->world, shared->latest.subject);
    *point = subject ? subject->pose.position : shared->latest.location;
    return true;
}

void paint_ping(const hud_view *view, vt_vec2 center, float radius)
{
    float age = view->frame->report.sharing->latest_age;
    for (int ring = 0; ring < 2; ring++) {
        float spread = fmodf(age + 0.5f * (float)ring, 1);
        paint_ring(view->g, center, radius * glm_lerp(0.2f, 1, spread), 2,
                   faded(COLOR_COOL, 1 - spread));
    }
    paint_disc(view->g, center, radius / 8 + 1, COLOR_COOL);
}

/* A ping that is out of view is drawn at the nearest side, with an arrow. */
static void ping(const hud_view *view, vt_vec3 point)
{
    gui *g = view->g;
    ui_rect room = rect_inset(view->area, fminf(2 * PING_EDGE_ROOM, view->area.width / 3),
                              PING_EDGE_ROOM + 40);
    vt_vec2 place = {rect_center(room).x, rect_bottom(view->area) + 1};
    hud_project(view, point, &place);
    if (!rect_contains(view->area, place)) {
        vt_vec2 edge = {glm_clamp(place.x, room.x, rect_right(room)),
                        glm_clamp(place.y, room.y, rect_bottom(room))};
        paint_arrow(g, edge, v2_add(edge, v2_limit(v2_sub(place, edge), 44)), 2.5f, COLOR_COOL);
        place = edge;
    }
    paint_ping(view, place, 34);

    gui_text key = action_label(view->frame->host, &view->player, ACTION_GO_TO_SHARED);
    gui_text label = *key.text ? gui_format("Shared focus: %s goes there", key.text)
                               : gui_format("Shared focus");
    paint_tag(g, (vt_vec2){place.x, place.y - 58}, tinted(TEXT_BODY, COLOR_COOL), label.text);
}

void world_markers(const hud_view *view)
{
    gui *g = view->g;
    const player_report *player = &view->player;
    if (player->boxing) {
        ui_rect box = rect_scaled(rect_between(player->box_start, player->box_end), 1 / g->scale);
        paint_fill(g, box, 2, faded(COLOR_ACCENT, 0.14f));
        paint_outline(g, box, 2, 1.5f, COLOR_ACCENT);
    }
    if (player->aiming || (view->camera == MODE_TOPDOWN && player->devices->using_pad)) {
        vt_vec2 center = rect_center(view->picture);
        paint_cross(g, center, 5, 11, 4, COLOR_SHADE);
        paint_cross(g, center, 5, 11, 2, COLOR_TEXT);
    }

    /* The lock's marker closes in as the lock takes hold. Its target may just have been removed. */
    const vt_softlock_result *lock = player->lock;
    vt_vec2 target;
    if (world_body(view->world, player->locked) &&
        hud_project(view, lock->target_position, &target)) {
        float radius = glm_lerp(40, 23, ease_in_out(lock->alpha));
        paint_ring(g, target, radius + 1, 4, faded(COLOR_SHADE, lock->alpha));
        paint_ring(g, target, radius, 2,
                   faded(lock->state.held ? COLOR_ACCENT : COLOR_TEXT, lock->alpha));
        paint_cross(g, target, radius - 4, radius + 6, 5, faded(COLOR_SHADE, lock->alpha));
        paint_cross(g, target, radius - 4, radius + 6, 3, faded(COLOR_BAD, lock->alpha));
    }

    vt_vec3 shared;
    if (ping_point(view, &shared))
        ping(view, shared);
}

typedef struct placed_sign {
    const map_sign *sign;
    vt_vec2 foot;
    float distance; /* from the eye, cm */
    bool is_finding;
} placed_sign;

/* The order in which they claim room: findings, worst first, and then signs, nearest first. */
static int by_precedence(const void *first, const void *second)
{
    const placed_sign *a = first;
    const placed_sign *b = second;
    if (a->is_finding != b->is_finding)
        return a->is_finding ? -1 : 1;
    if (!a->is_finding && a->distance != b->distance)
        return a->distance < b->distance ? -1 : 1;
    return a->sign < b->sign ? -1 : 1;
}

/* Whether the picture, at this place, shows something nearer than the sign. */
static bool is_covered(const hud_view *view, const map_sign *sign, vt_vec2 place)
{
    const vt_view *eye = &view->player.output->view;
    vt_ray ray = vt_view_ray(eye, view->player.viewport, v2_scale(place, view->g->scale));
    vt_vec3 forward = vt_view_basis(eye).forward;
    float length =
        v3_dot(v3_sub(sign->position, ray.origin), forward) / v3_dot(ray.direction, forward);
    vt_sweep sight = {ray.origin, v3_add_scaled(ray.origin, ray.direction, length - SIGN_INSET),
                      .channel = VT_CHANNEL_CAMERA};
    if (game_sight_is_blocked(view->frame->sim, view->index, sight))
        return true;
    sight.channel = VT_CHANNEL_VISIBILITY;
    return game_sight_is_blocked(view->frame->sim, view->index, sight);
}

static void exhibit_sign(const hud_view *view, const placed_sign *placed)
{
    gui *g = view->g;
    const map_sign *sign = placed->sign;
    vt_vec2 top = {placed->foot.x, placed->foot.y - SIGN_STALK};
    ui_rect bounds = rect_around((vt_vec2){top.x, top.y - SIGN_HEIGHT / 2},
                                 gui_button_width(g, sign->label) + 4, SIGN_HEIGHT);
    ui_rect area = view->area;
    float inside = fminf(fminf(bounds.x - area.x, rect_right(area) - rect_right(bounds)),
                         fminf(bounds.y - area.y, rect_bottom(area) - rect_bottom(bounds)));
    g->opacity = ramp(fminf(inside, gui_clearance(g, bounds)), 0, SIGN_FADE);
    bool from_ground = play_modes[view->player.mode].follows_body;
    if (from_ground)
        g->opacity *= ramp(SIGN_RANGE - placed->distance, 0, SIGN_RANGE / 5) *
                      ramp(placed->distance, SIGN_NEAREST, 2 * SIGN_NEAREST);
    /* From above, a finding shows through its roof. */
    bool may_be_covered = from_ground || !placed->is_finding;
    if (g->opacity < 0.1f || (may_be_covered && is_covered(view, sign, placed->foot)))
        return;
    /* From the ground, a label must not reach over the edge of a nearer wall either. */
    if (from_ground && (is_covered(view, sign, rect_at(bounds, 0, 0)) ||
                        is_covered(view, sign, rect_at(bounds, 1, 0))))
        return;

    gui_response response =
        gui_claim(g, gui_format("%s/%s", placed->is_finding ? "finding" : "sign", sign->name).text,
                  bounds, GUI_MARKER);
    if (response.clicked && placed->is_finding)
        outbox_request(view->frame->out, (ui_request){UI_VISIT_FINDING, view->index, sign->name});
    else if (response.clicked)
        hud_send(view, command_named(COMMAND_SIGN, sign->name));
    ui_color rest = placed->is_finding ? COLOR_BAD : COLOR_CARD;
    ui_color face = response.hovered ? COLOR_ACCENT : rest;
    paint_line(g, top, placed->foot, 1.5f, face);
    paint_disc(g, placed->foot, 2.5f, COLOR_ACCENT);
    paint_fill(g, bounds, SIGN_HEIGHT / 2, face);
    paint_text(g, bounds,
               aligned(tinted(TEXT_BODY, response.hovered || placed->is_finding ? COLOR_ON_ACCENT
                                                                                : COLOR_TEXT),
                       ALIGN_CENTER),
               sign->label);
}

void exhibit_signs(const hud_view *view)
{
    const map *level = world_map(view->world);
    placed_sign signs[MAX_SHOWN_SIGNS];
    size_t count = 0;
    const ui_model *model = view->frame->model;
    size_t total = level->sign_count + model->finding_count;
    for (size_t i = 0; i < total && count < MAX_SHOWN_SIGNS; i++) {
        bool is_finding = i >= level->sign_count;
        const map_sign *sign =
            is_finding ? &model->findings[i - level->sign_count] : &level->signs[i];
        placed_sign placed = {
            sign, .distance = v3_distance(sign->position, view->player.output->view.position),
            .is_finding = is_finding};
        if (hud_project(view, sign->position, &placed.foot) &&
            rect_contains(view->area, placed.foot))
            signs[count++] = placed;
    }
    qsort(signs, count, sizeof *signs, by_precedence);
    for (size_t i = 0; i < count; i++)
        exhibit_sign(view, &signs[i]);
    view->g->opacity = 1;
}
