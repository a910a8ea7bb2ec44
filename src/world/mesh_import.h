/* Reads the triangles of a glTF, GLB, OBJ or FBX file. The build chooses the source file that does
 * it: one that uses assimp, or one that says that assimp is needed. */
#ifndef VANTAGE_WORLD_MESH_IMPORT_H
#define VANTAGE_WORLD_MESH_IMPORT_H

#include "world/map.h"

/* In the file's own axes and units, with every node's transform applied. */
typedef struct imported_node {
    char name[VT_NAME_SIZE];  /* empty if it has none */
    mesh_triangle *triangles; /* from malloc */
    size_t count;             /* above 0 */
} imported_node;

typedef struct imported_mesh {
    imported_node *nodes;
    size_t node_count, node_capacity, triangle_count;
    float unit; /* cm, if the file says; else 0 */
    bool z_up;  /* the file says so */
} imported_mesh;

/* Fills a zeroed `mesh`; free it whatever the result. `fetch` is asked for the file and for those
 * that it names, such as an OBJ's materials. Fails with "NAME: cause". */
bool mesh_import(imported_mesh *mesh, const char *name, map_file_reader *fetch, void *context,
                 vt_error *error);

#endif
