/* The reachable floor from above, north up, coloured by the faults on it. */
#ifndef VANTAGE_AUDIT_HEAT_MAP_H
#define VANTAGE_AUDIT_HEAT_MAP_H

#include "audit/findings.h"
#include "capture/picture.h"

typedef struct heat_map {
    picture image;
    vt_vec2 north_west; /* the middle of its first pixel, cm */
    float pixel;        /* cm */
} heat_map;

/* The caller frees the image, whatever the result. */
bool heat_map_draw(heat_map *plan, const area_list *areas, const finding_list *by_area,
                   vt_error *error);

/* In pixels from the top left corner. */
vt_vec2 heat_map_place(const heat_map *plan, vt_vec3 point);

#endif
