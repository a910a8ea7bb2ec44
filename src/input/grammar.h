/* The commands' syntax. A command's usage line is its grammar: parsing, writing and checking all
 * walk the same slots, and an error can quote it. Private to this part. */
#ifndef VANTAGE_INPUT_GRAMMAR_H
#define VANTAGE_INPUT_GRAMMAR_H

#include "input/command.h"

typedef enum slot_kind {
    SLOT_WORD,   /* itself; an optional one sets `on` */
    SLOT_SWITCH, /* one of two words; the first sets `on` */
    SLOT_CHOICE,
    SLOT_NAME,
    SLOT_TEXT, /* the rest of the line */
    SLOT_KEY,
    SLOT_PAD_BUTTON,
    SLOT_FLAGS, /* any of a list of words, each a bit of `code` */
    SLOT_NUMBER,
    SLOT_NUMBERS
} slot_kind;

typedef struct slot {
    slot_kind kind;
    vt_span text; /* without its brackets */
    bool optional;
} slot;

/* Takes the next slot off the front of a usage line. False at the end. */
bool slot_next(vt_span *usage, slot *next);

/* A choice's or switch's word at `index`; empty past the last. */
vt_span slot_alternative(const slot *choice, int index);

/* The words of a SLOT_FLAGS, ending in NULL. */
const char *const *slot_flag_names(const slot *flags);

/* Fails, saying what the slot takes, on a number outside its range. */
bool slot_check_number(const slot *number, float value, vt_error *error);

/* The nearest number within the slot's range. */
float slot_clamp_number(const slot *number, float value);

#endif
