#include "world/solid.h"

#include "math/vector.h"

/* A part of a tree; each number is a share of the whole tree's size. */
static solid_form tree_piece(const solid_form *tree, solid_shape shape, solid_material material,
                             float width, float bottom, float top)
{
    vt_vec3 size = {tree->size.x * width, tree->size.x * width, tree->size.z * (top - bottom)};
    vt_vec3 base = {tree->base.x, tree->base.y, tree->base.z + tree->size.z * bottom};
    return (solid_form){shape, material, base, size, tree->heading};
}

/* Brackets take the lower half of an arch, at 45 degrees or steeper so as to leave a third open. */
static void arch_pieces(const solid_form *arch, solid_form pieces[MAX_SOLID_PIECES])
{
    float rise = 0.5f * arch->size.z;
    float run = fminf(rise, arch->size.x / 3.0f);
    pieces[0] = *arch;
    pieces[0].shape = SHAPE_BOX;
    pieces[0].base.z += rise;
    pieces[0].size.z -= rise;
    for (size_t i = 1; i <= 2; i++) {
        float outward = arch->heading + (i == 1 ? 90.0f : -90.0f);
        vt_vec2 middle = v2_add_scaled(v3_planar(arch->base), heading_direction(outward),
                                       0.5f * (arch->size.x - run));
        pieces[i] = (solid_form){SHAPE_BRACKET,
                                 arch->material,
                                 v2_at_height(middle, arch->base.z),
                                 {arch->size.y, run, rise},
                                 outward};
    }
}

size_t solid_pieces(const solid_form *form, solid_form pieces[MAX_SOLID_PIECES])
{
    if (form->shape == SHAPE_MESH)
        return 0;
    if (form->shape == SHAPE_ARCH) {
        arch_pieces(form, pieces);
        return 3;
    }
    if (form->shape != SHAPE_TREE) {
        pieces[0] = *form;
        return 1;
    }
    pieces[0] = tree_piece(form, SHAPE_CYLINDER, MATERIAL_WOOD, 0.13f, 0.0f, 0.38f);
    pieces[1] = tree_piece(form, SHAPE_CONE, form->material, 1.0f, 0.38f, 0.82f);
    pieces[2] = tree_piece(form, SHAPE_CONE, form->material, 0.72f, 0.6f, 1.0f);
    return 3;
}

bool solid_is_round(const solid_form *form)
{
    return form->shape == SHAPE_CYLINDER || form->shape == SHAPE_CONE || form->shape == SHAPE_TREE;
}

vt_bounds solid_bounds(const solid_form *form)
{
    vt_vec2 half = v2_scale(v3_planar(form->size), 0.5f);
    if (!solid_is_round(form)) {
        vt_vec2 ahead = heading_direction(form->heading);
        half = (vt_vec2){fabsf(ahead.y) * half.x + fabsf(ahead.x) * half.y,
                         fabsf(ahead.x) * half.x + fabsf(ahead.y) * half.y};
    }
    vt_vec2 middle = v3_planar(form->base);
    return (vt_bounds){v2_at_height(v2_sub(middle, half), form->base.z),
                       v2_at_height(v2_add(middle, half), form->base.z + form->size.z)};
}

void solid_corners(const solid_form *form, vt_vec2 corners[4])
{
    static const vt_vec2 shares[] = {{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.5f, 0.5f}, {-0.5f, 0.5f}};
    vt_vec2 ahead = heading_direction(form->heading);
    vt_vec2 right = v2_right(ahead);
    for (size_t i = 0; i < 4; i++) {
        vt_vec2 beside = v2_add_scaled(v3_planar(form->base), right, shares[i].x * form->size.x);
        corners[i] = v2_add_scaled(beside, ahead, shares[i].y * form->size.y);
    }
}

float piece_footing(const solid_form *piece, vt_vec2 point, float max_steepness)
{
    float top = piece->base.z + piece->size.z;
    float rise = 0.0f; /* for each cm across its top */
    if (piece->shape == SHAPE_WEDGE)
        rise = piece->size.z / piece->size.y;
    else if (piece->shape == SHAPE_ROOF || piece->shape == SHAPE_CONE)
        rise = 2.0f * piece->size.z / piece->size.x;
    if (rise == 0.0f || rise > max_steepness)
        return top;
    vt_vec2 offset = v2_sub(point, v3_planar(piece->base));
    vt_vec2 ahead = heading_direction(piece->heading);
    float from_peak = v2_length(offset);
    if (piece->shape == SHAPE_WEDGE)
        from_peak = 0.5f * piece->size.y - v2_dot(offset, ahead);
    else if (piece->shape == SHAPE_ROOF)
        from_peak = fabsf(v2_cross(offset, ahead));
    return glm_clamp(top - from_peak * rise, piece->base.z, top);
}

void index_solids(bvh *tree, const solid *solids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        tree->items[i].bounds = solids[i].moving ? (vt_bounds){0} : solids[i].bounds;
    bvh_build(tree, count);
}
