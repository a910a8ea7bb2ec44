/* The tables of commands and flags, from which both the parser and --help work. */
#ifndef VANTAGE_APP_FLAGS_H
#define VANTAGE_APP_FLAGS_H

#include "app/options.h"

#include <stdio.h>

typedef struct verb_spec {
    const char *name;
    const char *operands; /* as the usage line shows them */
    size_t min_files, max_files;
    const char *summary;
    const char *example;
} verb_spec;

/* Each names the type of its field in `options`. */
typedef enum flag_kind {
    FLAG_SWITCH,  /* bool */
    FLAG_TEXT,    /* const char * */
    FLAG_MODE,    /* const char * */
    FLAG_LIST,    /* word_list */
    FLAG_INTEGER, /* int */
    FLAG_NUMBER,  /* double */
    FLAG_SIZE,    /* size_option */
    FLAG_LIMIT,   /* feel_limits */
    FLAG_QUALITY  /* render_quality */
} flag_kind;

typedef struct flag_spec {
    const char *name;  /* with its dashes; NULL ends the table */
    const char *value; /* what --help calls its value; NULL for a switch */
    flag_kind kind;
    size_t offset;
    unsigned verbs; /* a bit for each verb that takes it */
    const char *help;
    int min, max;
} flag_spec;

extern const verb_spec verb_specs[VERB_COUNT];
extern const flag_spec flag_specs[];

bool flag_suits(const flag_spec *flag, verb which);

/* The command's own help; or, if none was named, the list of commands and then that of `play`. */
void print_help(FILE *stream, const options *opts);

#endif
