#include "render/models.h"

#include "text/hash.h"

static const uint32_t material_colors[MATERIAL_COUNT] = {
    [MATERIAL_STONE] = COLOR_STONE,         [MATERIAL_PLASTER] = COLOR_PLASTER,
    [MATERIAL_BRICK] = COLOR_BRICK,         [MATERIAL_WOOD] = COLOR_WOOD,
    [MATERIAL_TILE] = COLOR_TILE,           [MATERIAL_SLATE] = COLOR_SLATE,
    [MATERIAL_LEAF] = COLOR_LEAF,           [MATERIAL_ACCENT] = COLOR_ORANGE,
    [MATERIAL_PAVING] = COLOR_PAVING,       [MATERIAL_CLOTH] = COLOR_CLOTH,
    [MATERIAL_SANDSTONE] = COLOR_SANDSTONE, [MATERIAL_LAMP] = COLOR_LAMP,
};

/* The materials of interiors glow a little, or a room would be all one cold shadow. */
static const float material_glows[MATERIAL_COUNT] = {[MATERIAL_PAVING] = 0.35f,
                                                     [MATERIAL_SANDSTONE] = 0.3f,
                                                     [MATERIAL_CLOTH] = 0.5f,
                                                     [MATERIAL_LAMP] = 1.0f};

static const float plinth_height = 45.0f; /* cm */
static const float coping_height = 22.0f;
static const float near_floor = 2500.0f;

static block block_of(const solid_form *piece)
{
    block shape = {.size = piece->size, .top = v3_planar(piece->size)};
    if (piece->shape == SHAPE_CYLINDER || piece->shape == SHAPE_CONE) {
        bool rough = piece->material == MATERIAL_LEAF || piece->size.x < 70.0f;
        shape.outline = rough ? OUTLINE_OCTAGON : OUTLINE_ROUND;
    }
    if (piece->shape == SHAPE_CONE || piece->shape == SHAPE_ROOF)
        shape.top.x = 0.0f;
    if (piece->shape == SHAPE_CONE || piece->shape == SHAPE_WEDGE)
        shape.top.y = 0.0f;
    if (piece->shape == SHAPE_WEDGE)
        shape.lean = 0.5f * piece->size.y;
    if (piece->shape == SHAPE_BRACKET) {
        shape.size.y = 0.0f;
        shape.base.y = 0.5f * piece->size.y;
        shape.lean = -shape.base.y;
    }
    return shape;
}

/* A band's top, as a share of the whole height, and how it is painted. */
typedef struct band {
    float end;
    uint32_t color;
    float foot_shade;
} band;

static void add_bands(const builder *out, const placement *place, block whole, const band *bands,
                      size_t count, model_detail detail)
{
    for (size_t i = 0; i < count; i++) {
        block part = block_slice(whole, i > 0 ? bands[i - 1].end : 0.0f, bands[i].end);
        part.color = bands[i].color;
        part.open_top = i + 1 < count;
        part.soft_base = i > 0 && bands[i - 1].color == part.color && detail < DETAIL_FULL;
        build_block(out, place, &part, bands[i].foot_shade);
    }
}

/* Rows of tiles, or planks. */
static void add_rows(const builder *out, const placement *place, block whole, model_detail detail)
{
    band rows[8];
    size_t count = (size_t)glm_clamp(roundf(whole.size.z / 30.0f), 1.0f, 8.0f);
    for (size_t i = 0; i < count; i++)
        rows[i] = (band){(float)(i + 1) / (float)count, whole.color, 0.09f};
    add_bands(out, place, whole, rows, count, detail);
}

/* A pattern whose parts are under two pixels across costs many triangles and only sparkles. */
static bool is_too_fine(const builder *out, vt_vec3 point, float width)
{
    const render_camera *camera = out->camera;
    return camera && camera->hurried && width < 2.0f * camera_drawn_pixel_at(camera, point);
}

/* One side of a brick, in the plane at `depth` along the placement. */
static void add_brick_face(const builder *out, const placement *place, const block *brick,
                           float depth)
{
    float side = copysignf(1.0f, depth);
    lighting light = lighting_glowing(v3_scale(place->forward, side), out->glow);
    vertex_color color = lit_color(color_of(brick->color), light);
    mesh_vertex corners[4];
    for (int i = 0; i < 4; i++) {
        vt_vec3 corner = {brick->base.x + side * brick->size.x * (i == 1 || i == 2 ? -0.5f : 0.5f),
                          depth, brick->base.z + (i >= 2 ? brick->size.z : 0.0f)};
        corners[i] = (mesh_vertex){placement_point(place, corner), color};
    }
    mesh_add_polygon(builder_mesh_for(out, light), corners, 4);
}

/* A few bricks in another tone tell a wall's size, and show a camera's motion along it. Each runs
 * right through, and sticks out a little from both faces. From afar only the face that is turned
 * to the camera is drawn. */
static void add_bricks(builder out, placement place, block wall, model_detail detail)
{
    static const vt_vec2 brick = {64.0f, 26.0f};
    if (is_too_fine(&out, place.origin, brick.y))
        return;
    if (wall.size.x < wall.size.y) {
        place = placement_turned(place, 90.0f);
        wall.size = (vt_vec3){wall.size.y, wall.size.x, wall.size.z};
    }
    float fitting_rows = (wall.size.z - plinth_height - coping_height) / (2.0f * brick.y);
    unsigned rows = (unsigned)fminf(fitting_rows, 12.0f);
    unsigned bays = (unsigned)fminf(wall.size.x / 420.0f + 0.5f, 6.0f);
    uint32_t tone = wall.color == COLOR_STONE ? COLOR_PLASTER : COLOR_STONE;
    if (wall.color == COLOR_SANDSTONE)
        tone = COLOR_PALE_PAVING;
    if (wall.color == COLOR_BRICK)
        tone = COLOR_PALE_BRICK;
    vt_vec2 plan = {brick.x, wall.size.y + 2.0f};
    block one = {.size = v2_at_height(plan, brick.y), .top = plan, .color = tone};
    bool flat = detail < DETAIL_FULL && out.whiteness == 0.0f;
    float depth = camera_faces(out.camera, place.origin, place.forward) ? plan.y : -plan.y;
    out.edges &= detail == DETAIL_FULL;
    for (unsigned row = 0; row < rows; row++) {
        for (unsigned bay = 0; bay < bays; bay++) {
            float along = (float)bay + glm_lerp(0.17f, 0.83f, random_at(bay, row));
            one.base.x = wall.size.x * (along / (float)bays - 0.5f);
            one.base.z = plinth_height + brick.y * (0.5f + 2.0f * (float)row);
            if (flat)
                add_brick_face(&out, &place, &one, 0.5f * depth);
            else
                build_block(&out, &place, &one, 0.0f);
        }
    }
}

/* Goes by the nearest that a square can be, as it is foreshortened there. */
static bool are_flagstones_too_fine(const builder *out, const placement *place, vt_vec3 floor,
                                    float side)
{
    vt_vec3 top = placement_point(place, (vt_vec3){0, 0, floor.z});
    vt_vec3 to_eye = v3_sub(out->camera->eye, top);
    float distance = v3_length(to_eye) - 0.5f * v3_length(floor);
    if (out->camera->orthographic || distance <= fabsf(to_eye.z))
        return false;
    vt_vec3 nearest = v3_add_scaled(out->camera->eye, out->camera->basis.forward, distance);
    return is_too_fine(out, nearest, side * to_eye.z / distance);
}

/* Every other square of the top is paler, which shows a floor's distance and a camera's motion. */
static void add_flagstones(builder out, const placement *place, block floor)
{
    static const float side = 160.0f; /* cm, roughly */
    static const float most = 20.0f;  /* along each edge */
    int columns = (int)glm_clamp(roundf(floor.size.x / side), 1.0f, most);
    int rows = (int)glm_clamp(roundf(floor.size.y / side), 1.0f, most);
    vt_vec2 size = {floor.size.x / (float)columns, floor.size.y / (float)rows};
    if (are_flagstones_too_fine(&out, place, floor.size, fmaxf(size.x, size.y)))
        return;
    vertex_color pale =
        lit_color(color_of(COLOR_PALE_PAVING), lighting_glowing((vt_vec3){0, 0, 1}, out.glow));
    for (int row = 0; row < rows; row++) {
        for (int column = row % 2; column < columns; column += 2) {
            mesh_vertex corners[4];
            for (int i = 0; i < 4; i++) {
                vt_vec3 corner = {
                    size.x * (float)(column + (i == 1 || i == 2)) - 0.5f * floor.size.x,
                    size.y * (float)(row + (i >= 2)) - 0.5f * floor.size.y, floor.size.z + 0.5f};
                corners[i] = (mesh_vertex){placement_point(place, corner), pale};
            }
            mesh_add_polygon(out.shapes, corners, 4);
        }
    }
}

static bool is_wall(const solid_form *piece)
{
    bool masonry = piece->material == MATERIAL_STONE || piece->material == MATERIAL_PLASTER ||
                   piece->material == MATERIAL_BRICK || piece->material == MATERIAL_SANDSTONE;
    bool upright = piece->shape == SHAPE_BOX || piece->shape == SHAPE_CYLINDER;
    return masonry && upright && piece->size.z >= 150.0f;
}

static bool is_planked(const solid_form *piece)
{
    return piece->material == MATERIAL_WOOD && fminf(piece->size.x, piece->size.y) > 60.0f &&
           (piece->shape == SHAPE_BOX || piece->shape == SHAPE_WEDGE);
}

static void add_piece(const builder *out, const solid_form *piece, vt_id id, model_detail detail)
{
    placement place = placement_at(piece->base, piece->heading);
    block shape = block_of(piece);
    /* Every third tree is lighter, so that a wood does not look copied. */
    bool young = piece->material == MATERIAL_LEAF && id % 3 == 0;
    shape.color = young ? COLOR_YOUNG_LEAF : material_colors[piece->material];
    if (shape.outline == OUTLINE_ROUND && out->camera &&
        shape.size.x < 30.0f * camera_pixel_at(out->camera, piece->base))
        shape.outline = OUTLINE_OCTAGON;
    if (detail == DETAIL_FAR) {
        build_block(out, &place, &shape, 0.0f);
    } else if (is_wall(piece)) {
        uint32_t trim = shape.color == COLOR_PLASTER ? COLOR_STONE : COLOR_PLASTER;
        const band bands[] = {{plinth_height / shape.size.z, COLOR_STONE, 0.16f},
                              {1.0f - coping_height / shape.size.z, shape.color, 0.06f},
                              {1.0f, trim, 0.0f}};
        add_bands(out, &place, shape, bands, VT_COUNT_OF(bands), DETAIL_FULL);
        if (piece->shape == SHAPE_BOX && out->whiteness < 0.2f) /* a faded wall shows their sides */
            add_bricks(*out, place, shape, detail);
    } else if (piece->shape == SHAPE_BOX && piece->material == MATERIAL_PAVING) {
        /* Drawn first, they spare the pixels under them. Far off they must be last, to show. */
        bool near = v3_distance(out->camera->eye, piece->base) < near_floor &&
                    !out->camera->orthographic && out->whiteness == 0.0f;
        if (near)
            add_flagstones(*out, &place, shape);
        build_block(out, &place, &shape, 0.14f);
        if (!near)
            add_flagstones(*out, &place, shape);
    } else if (piece->material == MATERIAL_LAMP &&
               !is_too_fine(out, piece->base, 0.3f * shape.size.z)) {
        const band bands[] = {{0.12f, COLOR_HAIR}, {0.8f, shape.color, 0.1f}, {1.0f, COLOR_HAIR}};
        add_bands(out, &place, shape, bands, VT_COUNT_OF(bands), DETAIL_FULL);
    } else if (piece->shape == SHAPE_ROOF || is_planked(piece)) {
        add_rows(out, &place, shape, detail);
    } else if (piece->shape == SHAPE_CONE && piece->material == MATERIAL_ACCENT) {
        const band bands[] = {/* a traffic cone */
                              {0.36f, shape.color, 0.08f},
                              {0.6f, COLOR_WHITE, 0.0f},
                              {1.0f, shape.color, 0.0f}};
        add_bands(out, &place, shape, bands, VT_COUNT_OF(bands), DETAIL_FULL);
    } else {
        build_block(out, &place, &shape, 0.14f);
    }
}

void model_solid(const builder *out, const solid *prop, model_detail detail)
{
    solid_form pieces[MAX_SOLID_PIECES];
    size_t count = solid_pieces(&prop->form, pieces);
    builder own = *out;
    own.glow = material_glows[prop->form.material];
    for (size_t i = 0; i < count; i++)
        add_piece(&own, &pieces[i], prop->id, detail);
}

block model_solid_base(const solid *prop, placement *place)
{
    solid_form pieces[MAX_SOLID_PIECES];
    solid_pieces(&prop->form, pieces);
    *place = placement_at(pieces[0].base, pieces[0].heading);
    return block_of(&pieces[0]);
}
