/* How the library says no. A call that fails leaves its object in the last good state. */
#ifndef VANTAGE_ERROR_H
#define VANTAGE_ERROR_H

#include <vantage/api.h>

VT_BEGIN_DECLS

typedef enum vt_status {
    VT_OK,
    VT_INVALID_ARGUMENT, /* a null pointer, or a number that is not finite or not in range */
    VT_INVALID_SETTINGS, /* a setting is outside its table's range, or contradicts another */
    VT_INVALID_SUBJECT,  /* the subject's position, heading or velocity is not usable */
    VT_NOT_FOUND,        /* nothing has that name or id */
    VT_FULL,             /* a documented limit was reached */
    VT_OUT_OF_MEMORY,
    VT_BAD_FILE, /* text or bytes that cannot be understood */
    VT_IO_ERROR, /* a file could not be read or written */
    VT_REFUSED   /* well formed, but against a rule, such as a stale revision */
} vt_status;

enum {
    VT_ERROR_SIZE = 1024
};

/* The reason for a failure, in words for the user. Every function that takes one accepts NULL. */
typedef struct vt_error {
    int line;                    /* counted from 1; 0 when no line of a file is at fault */
    char message[VT_ERROR_SIZE]; /* UTF-8: "FILE:LINE: cause", "FILE: cause" or the bare cause */
} vt_error;

/* A short phrase for a status, never NULL. */
VT_API const char *vt_status_text(vt_status status);

VT_END_DECLS
#endif
