/* The fields of each kind of entry. A field is called what its member is, so renaming a member
 * changes the format. tests/camera/record fails if a member of a struct is left out. */
#include "camera/record/entry.h"

#include <string.h>

#define MEMBER(type, member) (((type *)0)->member)

/* An enum is one of the two 32-bit types. */
#define TYPE_OF(value)                                                                             \
    _Generic((value), float: VT_ENTRY_FLOATS, vt_vec2: VT_ENTRY_FLOATS, vt_vec3: VT_ENTRY_FLOATS,  \
             vt_bounds: VT_ENTRY_FLOATS, vt_viewport: VT_ENTRY_FLOATS, double: VT_ENTRY_DOUBLE,    \
             bool: VT_ENTRY_FLAG, uint32_t: VT_ENTRY_UINT32, int: VT_ENTRY_INT,                    \
             int64_t: VT_ENTRY_INT64, char *: VT_ENTRY_TEXT)

/* clang-format off */
#define FIELD_AS(kind, type, member)                                                               \
    {#member, kind, offsetof(type, member), sizeof MEMBER(type, member)}
#define FIELD(type, member) FIELD_AS(TYPE_OF(MEMBER(type, member)), type, member)

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are members' names */
#define SUBJECT(type, at)                                                                          \
    FIELD(type, at.position), FIELD(type, at.heading), FIELD(type, at.velocity),                   \
    FIELD(type, at.teleported), FIELD(type, at.id)
#define FOOTING(type, at)                                                                          \
    FIELD(type, at.airborne), SUBJECT(type, at.platform), FIELD(type, at.turn_rate)
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

static const vt_entry_field frame[] = {
    FIELD(vt_frame, dt),
    FIELD(vt_frame, look_dt),
    FIELD(vt_frame, viewport),
    FIELD(vt_frame, cut),
    FIELD(vt_frame, has_subject),
    SUBJECT(vt_frame, subject),
    FOOTING(vt_frame, footing),
    FIELD(vt_frame, crouching),
    FIELD(vt_frame, aiming),
    FIELD(vt_frame, has_velocity),
    FIELD(vt_frame, step_time),
    FIELD(vt_frame, step_age),
    FIELD(vt_frame, look.degrees),
    FIELD(vt_frame, look.rate),
    FIELD(vt_frame, look.mouse),
    FIELD(vt_frame, look.stick),
    FIELD(vt_frame, look.behind),
    FIELD(vt_frame, pan.right),
    FIELD(vt_frame, pan.forward),
    FIELD(vt_frame, pan.up),
    FIELD(vt_frame, pan.zoom),
    FIELD(vt_frame, pan.zoom_rate),
    FIELD(vt_frame, pan.pointer.position),
    FIELD(vt_frame, pan.pointer.inside),
    FIELD(vt_frame, pan.pointer.cursor_visible),
    FIELD(vt_frame, pan.pointer.over_hud),
    FIELD(vt_frame, pan.pointer.buttons[0]),
    FIELD(vt_frame, pan.pointer.buttons[1]),
    FIELD(vt_frame, pan.pointer.buttons[2]),
    FIELD(vt_frame, pan.pointer.grab),
    FIELD(vt_frame, move),
    FIELD(vt_frame_entry, has_trackers),
    FIELD(vt_frame_entry, target_driver),
};

static const vt_entry_field subject[] = {
    FIELD(vt_subject_entry, camera),
    FIELD(vt_camera_subject, has_subject),
    SUBJECT(vt_camera_subject, subject),
    FOOTING(vt_camera_subject, footing),
};

static const vt_entry_field target[] = {
    FIELD(vt_softlock_candidate, id),         FIELD(vt_softlock_candidate, position),
    FIELD(vt_softlock_candidate, velocity),   FIELD(vt_softlock_candidate, priority),
    FIELD(vt_softlock_candidate, eligible),   FIELD(vt_softlock_candidate, in_sight),
    FIELD(vt_softlock_candidate, teleported), FIELD(vt_target_entry, value),
};

static const vt_entry_field tracker[] = {
    FIELD(vt_tracker, id),           FIELD(vt_tracker, bounds),  FIELD(vt_tracker, velocity),
    FIELD(vt_tracker, weight),       FIELD(vt_tracker, enabled), FIELD(vt_tracker, teleported),
    FIELD(vt_tracker_entry, camera),
};

static const vt_entry_field touch[] = {FIELD(vt_touch, id), FIELD(vt_touch, position)};

/* A sweep's ends only tell it from the others. */
static const vt_entry_field sweep[] = {
    FIELD_AS(VT_ENTRY_ROUGH_FLOATS, vt_sweep_entry, from),
    FIELD_AS(VT_ENTRY_ROUGH_FLOATS, vt_sweep_entry, to),
    FIELD_AS(VT_ENTRY_ROUGH_FLOATS, vt_sweep_entry, radius),
    FIELD(vt_sweep_entry, channel),
};

static const vt_entry_field hit[] = {FIELD(vt_hit, id), FIELD(vt_hit, fraction),
                                     FIELD(vt_hit, normal), FIELD(vt_hit, started_inside)};
static const vt_entry_field bounds[] = {FIELD(vt_bounds_entry, id), FIELD(vt_bounds_entry, found),
                                        FIELD(vt_bounds_entry, bounds)};
static const vt_entry_field begin[] = {FIELD(vt_begin_entry, blind),
                                       FIELD(vt_begin_entry, lead_in)};
static const vt_entry_field box[] = {FIELD(vt_record_box, id), FIELD(vt_record_box, center),
                                     FIELD(vt_record_box, size), FIELD(vt_record_box, heading)};
static const vt_entry_field setting[] = {FIELD(vt_setting_entry, key),
                                         FIELD(vt_setting_entry, value)};
static const vt_entry_field configure[] = {FIELD(vt_configure_entry, all),
                                           FIELD(vt_configure_entry, key)};
static const vt_entry_field named[] = {FIELD(vt_named_entry, name),
                                       FIELD(vt_named_entry, requester),
                                       FIELD(vt_named_entry, value), FIELD(vt_named_entry, angles)};
static const vt_entry_field lock[] = {
    FIELD(vt_softlock_request, hold), FIELD(vt_softlock_request, target),
    FIELD(vt_softlock_request, steps), FIELD(vt_softlock_request, release)};
static const vt_entry_field shake[] = {
    FIELD(vt_shake_entry, position), FIELD(vt_shake_entry, strength), FIELD(vt_shake_entry, delay)};
static const vt_entry_field sequence[] = {
    FIELD(vt_sequence_entry, name), FIELD(vt_sequence_entry, requester),
    FIELD(vt_sequence_entry, shot), FIELD(vt_sequence_entry, time),
    FIELD(vt_sequence_entry, raised)};
static const vt_entry_field origin[] = {FIELD(vt_origin_entry, offset)};
static const vt_entry_field clock[] = {FIELD(vt_clock_entry, time),
                                       FIELD(vt_clock_entry, impulses)};

static const vt_entry_field push[] = {
    FIELD(vt_push_entry, source), FIELD(vt_shift_push, amount), FIELD(vt_shift_push, blend_time),
    FIELD(vt_shift_push, mode),   FIELD(vt_shift_push, slack),  FIELD(vt_shift_push, duration),
};

static const vt_entry_field view[] = {
    FIELD(vt_view_entry, camera),      FIELD(vt_view_state, pivot),
    FIELD(vt_view_state, yaw),         FIELD(vt_view_state, pitch),
    FIELD(vt_view_state, zoom),        FIELD(vt_view_state, ortho_width),
    FIELD(vt_view_state, projection),  FIELD(vt_view_state, tracking),
    FIELD(vt_view_entry, seconds),     FIELD(vt_view_entry, zoom_goal),
    FIELD(vt_view_entry, until_query),
};

#define FIELDS(type, fields) sizeof(type), fields, VT_COUNT_OF(fields)

const vt_entry_table vt_entry_tables[VT_ENTRY_KIND_COUNT] = {
    [VT_ENTRY_BEGIN] = {"begin", FIELDS(vt_begin_entry, begin)},
    [VT_ENTRY_OWN] = {"own", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_BOX] = {"box", FIELDS(vt_record_box, box)},
    [VT_ENTRY_SETTING] = {"setting", FIELDS(vt_setting_entry, setting)},
    [VT_ENTRY_CONFIGURE] = {"configure", FIELDS(vt_configure_entry, configure)},
    [VT_ENTRY_EASE] = {"ease"},
    [VT_ENTRY_REQUEST] = {"request", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_RELEASE] = {"release", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_SKIP] = {"skip"},
    [VT_ENTRY_START_RIG] = {"start_rig", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_DRIVER] = {"driver", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_LOCK] = {"lock", FIELDS(vt_softlock_request, lock)},
    [VT_ENTRY_SHAKE] = {"shake", FIELDS(vt_shake_entry, shake)},
    [VT_ENTRY_ORIGIN] = {"shift_origin", FIELDS(vt_origin_entry, origin)},
    [VT_ENTRY_PLAYED] = {"played", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_SEQUENCE] = {"sequence", FIELDS(vt_sequence_entry, sequence)},
    [VT_ENTRY_LOOK] = {"look", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_SHOULDER] = {"swap_shoulder"},
    [VT_ENTRY_PUSH] = {"push_shift", FIELDS(vt_push_entry, push)},
    [VT_ENTRY_CLEAR_PUSH] = {"clear_shift", FIELDS(vt_push_entry, push)},
    [VT_ENTRY_VIEW] = {"view", FIELDS(vt_view_entry, view)},
    [VT_ENTRY_CORRECT_VIEW] = {"correct_view", FIELDS(vt_view_entry, view)},
    [VT_ENTRY_VIEW_KIND] = {"view_kind", FIELDS(vt_view_entry, view)},
    [VT_ENTRY_TRAVEL] = {"travel", FIELDS(vt_view_entry, view)},
    [VT_ENTRY_CANCEL_TRAVEL] = {"cancel_travel", FIELDS(vt_view_entry, view)},
    [VT_ENTRY_RAIL_TIME] = {"rail", FIELDS(vt_clock_entry, clock)},
    [VT_ENTRY_TIMER] = {"timer", FIELDS(vt_named_entry, named)},
    [VT_ENTRY_NOISE] = {"noise", FIELDS(vt_clock_entry, clock)},
    [VT_ENTRY_SUBJECT] = {"subject", FIELDS(vt_subject_entry, subject)},
    [VT_ENTRY_TARGET] = {"target", FIELDS(vt_target_entry, target)},
    [VT_ENTRY_TOUCH] = {"touch", FIELDS(vt_touch, touch)},
    [VT_ENTRY_TRACKER] = {"tracker", FIELDS(vt_tracker_entry, tracker)},
    [VT_ENTRY_SWEEP] = {"sweep", FIELDS(vt_sweep_entry, sweep)},
    [VT_ENTRY_HIT] = {"hit", FIELDS(vt_hit, hit)},
    [VT_ENTRY_BOUNDS] = {"bounds", FIELDS(vt_bounds_entry, bounds)},
    [VT_ENTRY_UPDATE] = {"update", FIELDS(vt_frame_entry, frame)},
    [VT_ENTRY_OPEN] = {"open", FIELDS(vt_frame_entry, frame)},
    [VT_ENTRY_SNAP] = {"snap", FIELDS(vt_frame_entry, frame)},
    [VT_ENTRY_RESTART] = {"restart", FIELDS(vt_frame_entry, frame)},
    [VT_ENTRY_NUDGE] = {"nudge", FIELDS(vt_frame_entry, frame)},
};

size_t vt_entry_size(vt_entry_kind kind, const void *entry)
{
    if (kind == VT_ENTRY_SETTING)
        return offsetof(vt_setting_entry, value) +
               strlen(((const vt_setting_entry *)entry)->value) + 1;
    if (kind == VT_ENTRY_SHOWN)
        return offsetof(vt_shown, events) +
               ((const vt_shown *)entry)->event_count * sizeof(vt_event);
    return vt_entry_tables[kind].size;
}
