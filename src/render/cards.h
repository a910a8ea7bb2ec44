/* A card is a large rectangle of a draw list with what is drawn on it, such as the HUD's list of
 * keys. One that has stopped changing is kept as a picture, which a software renderer draws several
 * times faster than its boxes and letters. */
#ifndef VANTAGE_RENDER_CARDS_H
#define VANTAGE_RENDER_CARDS_H

#include "render/font.h"
#include "render/gpu.h"
#include "ui/draw_list.h"

enum {
    MAX_CARDS = 48
};

typedef struct card {
    uint64_t hash;      /* of its commands, the clip, and the frame's size and scale */
    size_t first, end;  /* its commands in this frame's list */
    int frames;         /* in a row in which it has been the same; 0 for an empty slot */
    bool found;         /* in this frame */
    gpu_target picture; /* once it is kept: top row first, with premultiplied alpha */
    pixel_rect place;   /* of that, in the frame */
} card;

/* Zeroed, it is empty. */
typedef struct cards {
    card items[MAX_CARDS];
} cards;

/* The card that starts at a command, if there is one and it has stopped changing. Else NULL. */
card *cards_find_steady(cards *self, const draw_list *list, size_t first, ui_rect clip,
                        const gpu_target *frame, float scale);

/* A rectangle that holds all that the card draws, in the list's pixels. */
vt_viewport card_extent(const card *self, const draw_list *list, font *face);

/* Forgets those that were not found since the last call. */
void cards_end_frame(cards *self);

void cards_free(cards *self);

#endif
