/* Shared focus: "look here", sent between players. The library has no socket; carry the bytes
 * however you like.
 *
 * 1. A client calls vt_focus_capture and vt_focus_board_request. Its transport sends what
 *    vt_focus_board_take_request gives, encoded.
 * 2. The server decodes it, calls vt_focus_admit and vt_focus_board_publish, and sends the latest
 *    focus to everyone.
 * 3. Each client decodes that, calls vt_focus_board_receive, and vt_focus_apply if the player asks.
 *
 * A function that returns a status gives VT_INVALID_ARGUMENT for a null pointer or an invalid
 * focus, and a failure changes nothing. */
#ifndef VANTAGE_FOCUS_H
#define VANTAGE_FOCUS_H

#include <vantage/topdown.h>

VT_BEGIN_DECLS

enum {
    VT_FOCUS_BYTES = 32, /* in an encoded focus */
    VT_FOCUS_VERSION = 1 /* of the encoding */
};

typedef struct vt_focus {
    vt_vec3 location; /* rounded to whole cm; used when the subject is missing */
    vt_id subject;    /* or VT_NO_ID */
    vt_tracking tracking;
    bool has_zoom, has_ortho_width; /* without one, the receiver keeps its own */
    float zoom, ortho_width;        /* cm, above 0 when present */
    uint32_t revision;              /* the server's, from 1; 0 until published */
} vt_focus;

/* The origin, in manual tracking, with nothing optional. */
VT_API vt_focus vt_focus_defaults(void);

/* Whether its numbers are finite, any zoom and width above 0, and its tracking mode known. */
VT_API bool vt_focus_is_valid(const vt_focus *focus);

/* The camera's pivot, tracking mode, zoom and width. `subject` may be VT_NO_ID. */
VT_API vt_focus vt_focus_capture(const vt_topdown *camera, vt_id subject);

/* Travels there as vt_topdown_travel does, keeping the camera's own rotation, height and
 * projection. The subject is found through the scene's `bounds`; `scene` may be NULL. */
VT_API vt_status vt_focus_apply(const vt_focus *focus, vt_topdown *camera, const vt_scene *scene,
                                float seconds);

/* The same bytes on every machine. */
VT_API vt_status vt_focus_encode(const vt_focus *focus, uint8_t bytes[VT_FOCUS_BYTES]);

/* VT_BAD_FILE for any other size, an unknown version or flag, or a focus that is not valid. */
VT_API vt_status vt_focus_decode(const uint8_t *bytes, size_t size, vt_focus *focus);

/* The latest focus that one machine knows, and its request waiting to be sent. */
typedef struct vt_focus_board vt_focus_board;

/* An empty board. NULL when out of memory. */
VT_API vt_focus_board *vt_focus_board_create(void);
VT_API vt_status vt_focus_board_copy(vt_focus_board *to, const vt_focus_board *from);

/* Accepts NULL. */
VT_API void vt_focus_board_destroy(vt_focus_board *board);

/* Forgets everything, for a new server whose revisions start again. Accepts NULL. */
VT_API void vt_focus_board_clear(vt_focus_board *board);

/* Leaves a request for the transport, in place of any that it has not taken. */
VT_API vt_status vt_focus_board_request(vt_focus_board *board, const vt_focus *focus);

/* False when none is waiting. */
VT_API bool vt_focus_board_take_request(vt_focus_board *board, vt_focus *focus);

/* On the server: makes it the latest, under the next revision whatever its own. VT_FULL once
 * revisions run out. */
VT_API vt_status vt_focus_board_publish(vt_focus_board *board, const vt_focus *focus);

/* On a client: makes it the latest. VT_REFUSED unless its revision is above the latest's. */
VT_API vt_status vt_focus_board_receive(vt_focus_board *board, const vt_focus *focus);

/* False while nothing has been published or received. */
VT_API bool vt_focus_board_latest(const vt_focus_board *board, vt_focus *focus);

/* Takes the oldest VT_EVENT_FOCUS_CHANGED; false when there is none. */
VT_API bool vt_focus_board_poll_event(vt_focus_board *board, vt_event *event);

/* What a server knows of a requested subject. */
typedef enum vt_focus_subject {
    VT_FOCUS_SUBJECT_ALLOWED,
    VT_FOCUS_SUBJECT_UNKNOWN,  /* the subject is dropped and the location kept */
    VT_FOCUS_SUBJECT_FORBIDDEN /* the request is refused */
} vt_focus_subject;

typedef struct vt_focus_policy {
    double min_interval;  /* s between one client's attempts */
    float max_coordinate; /* cm, either way */
    float max_zoom;       /* cm, for the width too */
    void *context;
    vt_focus_subject (*classify)(void *context, vt_id subject); /* NULL knows no subject */
} vt_focus_policy;

/* What the policy remembers of one client. Zeroed, it is a new client. */
typedef struct vt_focus_sender {
    double next_attempt; /* the time from which it may try again, s */
} vt_focus_sender;

typedef enum vt_focus_verdict {
    VT_FOCUS_ACCEPTED,
    VT_FOCUS_TOO_SOON,
    VT_FOCUS_INVALID,      /* not valid as vt_focus_is_valid has it, or a null argument */
    VT_FOCUS_OUT_OF_RANGE, /* a coordinate, the zoom or the width */
    VT_FOCUS_BAD_SUBJECT
} vt_focus_verdict;

/* 0.5 s, 1,000,000 cm and 100,000 cm. */
VT_API vt_focus_policy vt_focus_policy_defaults(void);

/* Judges a request made at `now`: seconds from 0 on, on a clock that never runs back. Any attempt
 * that is not too soon starts the sender's wait, refused or not; pass a NULL request for one that
 * did not decode. An accepted request loses its revision and any unknown subject. */
VT_API vt_focus_verdict vt_focus_admit(const vt_focus_policy *policy, vt_focus_sender *sender,
                                       double now, vt_focus *request);

/* A short phrase for a log, never NULL. */
VT_API const char *vt_focus_verdict_text(vt_focus_verdict verdict);

VT_END_DECLS
#endif
