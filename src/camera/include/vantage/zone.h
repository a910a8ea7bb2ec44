/* Zones: regions that ask for a mode or a rig while a subject is inside them.
 *
 *     // After vt_zones_load. Returns the rig that a zone asks for, or an empty name.
 *     const char *each_frame(vt_zones *zones, vt_director *director, vt_subject hero, float dt)
 *     {
 *         vt_zones_update(zones, &hero, dt);
 *         vt_zones_direct(zones, director);
 *         return vt_zones_get_report(zones).rig;
 *     }
 *
 * NULL zones give VT_INVALID_ARGUMENT, or a default value from the functions that only read. Names
 * match in any ASCII letter case. */
#ifndef VANTAGE_ZONE_H
#define VANTAGE_ZONE_H

#include <vantage/boundary.h>
#include <vantage/director.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_ZONES = 64
};

/* A section [zone.NAME]. */
typedef struct vt_zone_settings {
    bool enabled;
    char region[VT_NAME_SIZE];    /* the region's name; empty is the zone's own */
    float min_height, max_height; /* cm: the subject's feet, measured from the region's Z */
    float exit_margin;            /* cm beyond the region, on any side, before the subject is out */
    float exit_delay;             /* s that it must stay out */

    char mode[VT_NAME_SIZE]; /* the director's mode to raise; or empty */
    char rig[VT_NAME_SIZE];  /* the rig to ask for; or empty */
    int priority;            /* where zones overlap the highest wins; among equals, the latest */
} vt_zone_settings;

/* The texts in both reports are never NULL, and last until the zones are next changed. */
typedef struct vt_zones_report {
    size_t zone_count;
    const char *zone; /* the winning zone that holds the subject; empty if none does */
    const char *mode; /* from the best of those that name a mode; or empty */
    const char *rig;  /* from the best of those that name a rig; or empty */
    bool changed;     /* the last update entered or left a zone */
    float changed_at; /* s into that update at which it last did; else 0 */
} vt_zones_report;

typedef struct vt_zone_report {
    const char *name;
    const vt_zone_settings *settings;
    const vt_boundary *area; /* for drawing it; its shape is none if the region was unusable */
    bool inside;
} vt_zone_report;

typedef struct vt_zones vt_zones;

VT_API extern const vt_table vt_zone_table;
VT_API vt_zone_settings vt_zone_settings_defaults(void);

/* An empty set. NULL when out of memory. */
VT_API vt_zones *vt_zones_create(void);

/* Makes `to` run on exactly as `from` would. */
VT_API vt_status vt_zones_copy(vt_zones *to, const vt_zones *from);

/* Accepts NULL. */
VT_API void vt_zones_destroy(vt_zones *zones);

/* Adds `offset` to every world position, as types.h describes. Regions stay in the level's first
 * coordinates. */
VT_API vt_status vt_zones_shift_origin(vt_zones *zones, vt_vec3 offset);

/* Adds a zone, or changes the one of this name without an event; call it again when the region
 * moves. A region that is NULL or unusable gives VT_INVALID_SETTINGS with the reason, and a zone
 * that holds nothing. A setting out of range, a bad name and VT_FULL change nothing. */
VT_API vt_status vt_zones_set(vt_zones *zones, const char *name, const vt_zone_settings *settings,
                              const vt_region *region, vt_error *error);

/* A subject inside it leaves at once. VT_NOT_FOUND if no zone has the name. */
VT_API vt_status vt_zones_remove(vt_zones *zones, const char *name);

/* Makes the set that of the [zone.NAME] sections. One that fails does not stop the others: the
 * status and the error are the first failure's. */
VT_API vt_status vt_zones_load(vt_zones *zones, const vt_settings *settings, vt_error *error);

/* Moves on by `dt` seconds, by the rules in types.h. A NULL subject is in no zone. */
VT_API vt_status vt_zones_update(vt_zones *zones, const vt_subject *subject, float dt);

/* The same with no time passing and no margin or delay: for the first view or a snap. */
VT_API vt_status vt_zones_settle(vt_zones *zones, const vt_subject *subject);

/* Activates the mode that the zones now ask for, and deactivates the one that it activated before.
 * A mode that was already active is left so. VT_NOT_FOUND, once, if the director lacks the mode. */
VT_API vt_status vt_zones_direct(vt_zones *zones, vt_director *director);

VT_API vt_zones_report vt_zones_get_report(const vt_zones *zones);

/* The zones in the order that they were added; false past the end. */
VT_API bool vt_zones_at(const vt_zones *zones, size_t index, vt_zone_report *report);

/* Takes the oldest VT_EVENT_ZONE_ENTERED or VT_EVENT_ZONE_LEFT; false if none is left. */
VT_API bool vt_zones_poll_event(vt_zones *zones, vt_event *event);

VT_END_DECLS
#endif
