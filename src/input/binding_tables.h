/* The [bind.*] sections as setting tables. Private to this part. */
#ifndef VANTAGE_INPUT_BINDING_TABLES_H
#define VANTAGE_INPUT_BINDING_TABLES_H

#include "input/bindings.h"

enum {
    BINDING_TEXT_SIZE = 160
};

/* Every context has this struct, and rows for the actions that it offers. */
typedef struct context_settings {
    int priority;
    char inputs[ACTION_COUNT][BINDING_TEXT_SIZE];
} context_settings;

/* Each table's first row is its priority. */
extern const vt_table binding_tables[CONTEXT_COUNT];

action action_of_row(const vt_setting *row);

/* Whether the text is a list of bindings; fails with the bare cause. */
bool bindings_accept(const char *text, vt_error *error);

#endif
