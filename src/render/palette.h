/* Every colour in the scene, and the light that falls on them. Colours are mixed as sRGB. */
#ifndef VANTAGE_RENDER_PALETTE_H
#define VANTAGE_RENDER_PALETTE_H

#include <vantage/types.h>

/* 0xRRGGBB. */
enum {
    COLOR_SHADE = 0x0C3C84, /* shadows mix towards it, so that they are cool rather than grey */
    COLOR_HAZE = 0xDCEEF6,
    COLOR_SKY = 0x8CC6F2,
    COLOR_ZENITH = 0x4A94E4,
    COLOR_SEA = 0x35A4D6,
    COLOR_SHALLOWS = 0x8FE6DC,
    COLOR_SAND = 0xF6E7BC,
    COLOR_LOW_GRASS = 0x7CC468,
    COLOR_HIGH_GRASS = 0xBADB78,
    COLOR_LOW_ROCK = 0xD9AE84,
    COLOR_HIGH_ROCK = 0xEAD0A4,
    COLOR_ROAD = 0x7C8696,
    COLOR_STONE = 0xE6E0D0,
    COLOR_PLASTER = 0xFDF5E4,
    COLOR_BRICK = 0xEE9C78,
    COLOR_PALE_BRICK = 0xF8B592,
    COLOR_WOOD = 0xD2A068,
    COLOR_TILE = 0xEC7A58,
    COLOR_SLATE = 0x6A86AC,
    COLOR_PAVING = 0xE2BE92,
    COLOR_PALE_PAVING = 0xEECFA4,
    COLOR_SANDSTONE = 0xF6E0B8,
    COLOR_LAMP = 0xFFE070,
    COLOR_CLOTH = 0xD8485C,
    COLOR_LEAF = 0x45A868,
    COLOR_YOUNG_LEAF = 0x74C05C,
    COLOR_ORANGE = 0xFF8A3A,
    COLOR_RED = 0xF0503F,
    COLOR_BLUE = 0x3880EE,
    COLOR_GOLD = 0xFFCB30,
    COLOR_SKIN = 0xFBD0AA,
    COLOR_HAIR = 0x8A5636,
    COLOR_NAVY = 0x384E7C,
    COLOR_INK = 0x262C3C,
    COLOR_WHITE = 0xFFFFFF
};

/* Unit length: afternoon, from the south-west. */
#define TO_SUN ((vt_vec3){-0.47f, -0.47f, 0.7471f})

/* How far a full shadow mixes a colour towards COLOR_SHADE. */
#define SHADOW_STRENGTH 0.36f

/* A colour as a vertex holds it. */
typedef struct vertex_color {
    uint8_t red, green, blue;
    uint8_t sunlit; /* how much further towards COLOR_SHADE a shadow would take it */
} vertex_color;

/* The light on one flat face. */
typedef struct lighting {
    vt_vec3 tint; /* multiplies its colour */
    float sunlit;
} lighting;

/* Red, green and blue, 0 to 1. */
vt_vec3 color_of(uint32_t hex);

lighting lighting_for(vt_vec3 normal);
/* With this share of the light taken away, as at the foot of a wall. */
lighting lighting_dimmed(lighting light, float share);

/* As lighting_for, with warm lamplight in place of this share of the sun, sky and shadows. */
lighting lighting_glowing(vt_vec3 normal, float glow);

vertex_color lit_color(vt_vec3 color, lighting light);

/* A colour that neither sun nor shadow changes. */
vertex_color unlit_color(vt_vec3 color);

#endif
