#include "game/selection.h"

#include "game/controls.h"
#include "math/vector.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#define PICK_MARGIN 6.0f     /* pixels beyond a unit's outline that still count as on it */
#define RAY_LENGTH 400000.0f /* cm */

/* Where the id is, or belongs, in the list. */
static size_t place_of(const player_state *player, vt_id unit)
{
    size_t low = 0;
    size_t high = player->selected_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (player->own.selected[middle] < unit)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool selection_has(const player_state *player, vt_id unit)
{
    size_t place = place_of(player, unit);
    return place < player->selected_count && player->own.selected[place] == unit;
}

bool selection_add(player_state *player, vt_id unit)
{
    if (selection_has(player, unit))
        return true;
    size_t place = place_of(player, unit);
    vt_id *ids = vt_grow(player->own.selected, &player->own.selected_capacity,
                         player->selected_count + 1, sizeof *ids);
    if (!ids)
        return false;
    player->own.selected = ids;
    memmove(ids + place + 1, ids + place, (player->selected_count++ - place) * sizeof *ids);
    ids[place] = unit;
    return true;
}

void selection_remove(player_state *player, vt_id unit)
{
    if (!selection_has(player, unit))
        return;
    size_t place = place_of(player, unit);
    vt_id *ids = player->own.selected;
    memmove(ids + place, ids + place + 1, (--player->selected_count - place) * sizeof *ids);
}

bool selection_bounds(const game *sim, const player_state *player, vt_bounds *bounds)
{
    for (size_t i = 0; i < player->selected_count; i++) {
        vt_bounds own = body_bounds(world_body(sim->world, player->own.selected[i]));
        *bounds = i == 0 ? own : bounds_union(*bounds, own);
    }
    return player->selected_count > 0;
}

typedef struct screen_box {
    vt_vec2 min, max;
} screen_box;

static screen_box box_with(screen_box box, vt_vec2 point)
{
    return (screen_box){{fminf(box.min.x, point.x), fminf(box.min.y, point.y)},
                        {fmaxf(box.max.x, point.x), fmaxf(box.max.y, point.y)}};
}

static bool box_holds(screen_box box, vt_vec2 point, float margin)
{
    return point.x >= box.min.x - margin && point.x <= box.max.x + margin &&
           point.y >= box.min.y - margin && point.y <= box.max.y + margin;
}

static bool project(const game *sim, const player_state *player, vt_vec3 point, vt_vec2 *pixel)
{
    return vt_view_project_pixel(&player->output.view, viewport_of(sim, player), point, pixel);
}

static bool covers(const game *sim, const player_state *player, vt_bounds bounds, vt_vec2 position)
{
    screen_box box = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    for (unsigned corner = 0; corner < 8; corner++) {
        vt_vec2 pixel;
        if (!project(sim, player, bounds_corner(bounds, corner), &pixel))
            return false;
        box = box_with(box, pixel);
    }
    return box_holds(box, position, PICK_MARGIN);
}

/* Of the units drawn there, the one whose middle is nearest. */
static const body *unit_at(const game *sim, const player_state *player, vt_vec2 position)
{
    size_t count = 0;
    const body *bodies = world_bodies(sim->world, &count);
    const body *best = NULL;
    float least = FLT_MAX;
    for (size_t i = 0; i < count; i++) {
        vt_bounds bounds = body_bounds(&bodies[i]);
        vt_vec2 middle;
        if (bodies[i].kind != BODY_UNIT || !project(sim, player, bounds_center(bounds), &middle))
            continue;
        float distance = v2_distance(middle, position);
        if (distance < least && covers(sim, player, bounds, position)) {
            least = distance;
            best = &bodies[i];
        }
    }
    return best;
}

static void begin_selecting(game *sim, const player_state *player, bool adding)
{
    if (!adding && player->selected_count > 0)
        controls_issue(sim, player, (command){COMMAND_DESELECT});
}

void selection_click(game *sim, const player_state *player, vt_vec2 position, bool adding)
{
    const body *unit = unit_at(sim, player, position);
    begin_selecting(sim, player, adding);
    if (unit)
        controls_issue(sim, player, command_named(COMMAND_SELECT, unit->name));
}

void selection_box(game *sim, const player_state *player, vt_vec2 corner, vt_vec2 other,
                   bool adding)
{
    screen_box box = box_with((screen_box){corner, corner}, other);
    vt_viewport area = viewport_of(sim, player);
    screen_box visible = {{area.x, area.y}, {area.x + area.width, area.y + area.height}};
    size_t count = 0;
    const body *bodies = world_bodies(sim->world, &count);
    begin_selecting(sim, player, adding);
    for (size_t i = 0; i < count; i++) {
        vt_vec2 middle;
        if (bodies[i].kind == BODY_UNIT &&
            project(sim, player, bounds_center(body_bounds(&bodies[i])), &middle) &&
            box_holds(box, middle, 0) && box_holds(visible, middle, 0))
            controls_issue(sim, player, command_named(COMMAND_SELECT, bodies[i].name));
    }
}

/* Off the ground, it is where the ray meets the pivot's level, or else far along it: the world then
 * pulls the order back to the last ground. */
static vt_vec2 ground_at(const game *sim, const player_state *player, vt_vec2 position)
{
    vt_ray ray = vt_view_ray(&player->output.view, viewport_of(sim, player), position);
    if (player->output.view.ortho_width > 0) /* its rays can start under the ground */
        ray.origin = v3_add_scaled(ray.origin, ray.direction, -RAY_LENGTH / 8);
    vt_sweep sweep = {ray.origin, v3_add_scaled(ray.origin, ray.direction, RAY_LENGTH),
                      .channel = VT_CHANNEL_TERRAIN};
    vt_scene scene = world_scene(sim->world);
    vt_hit hit;
    float length = RAY_LENGTH;
    if (scene.sweep(scene.context, &sweep, &hit, 1) > 0)
        length *= hit.fraction;
    else if (ray.direction.z < 0)
        length = glm_clamp((player->output.pivot.z - ray.origin.z) / ray.direction.z, 0, length);
    return v3_planar(v3_add_scaled(ray.origin, ray.direction, length));
}

void selection_send(game *sim, const player_state *player, vt_vec2 position)
{
    size_t count = player->selected_count;
    vt_vec2 *goals = count > 0 ? malloc(count * sizeof *goals) : NULL;
    if (!goals)
        return;
    world_spread_order(sim->world, player->own.selected, count, ground_at(sim, player, position),
                       goals);
    for (size_t i = 0; i < count; i++) {
        command cmd = command_named(COMMAND_ORDER, world_name(sim->world, player->own.selected[i]));
        cmd.numbers[0] = roundf(goals[i].x) + 0.0f; /* never -0 */
        cmd.numbers[1] = roundf(goals[i].y) + 0.0f;
        controls_issue(sim, player, cmd);
    }
    free(goals);
}

void selection_tap(game *sim, const player_state *player, vt_vec2 position)
{
    if (unit_at(sim, player, position))
        selection_click(sim, player, position, false);
    else
        selection_send(sim, player, position);
}
