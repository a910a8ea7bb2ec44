/* Records what a pipeline is given and what it shows, for `vantage run`, `replay`, `compare` and
 * `check`.
 *
 *     bool start_recording(vt_pipeline *pipeline, vt_error *error)
 *     {
 *         vt_record_desc desc;
 *         vt_record_desc_init(&desc, sizeof desc);
 *         desc.path = "captures/walk.vcap"; // and captures/walk.csv
 *         desc.level = "levels/docks.glb";
 *         return vt_pipeline_record(pipeline, &desc, error) == VT_OK;
 *     }
 *
 * A capture holds every call that changes the pipeline, and the scene's answer to every sweep, so
 * it replays exactly. Other settings make other sweeps, which the level answers.
 *
 * The tools do not have your own cameras and modifiers. A capture names them, and plays without
 * them; its trace is what the game showed, with them. Recording allocates nothing in an update. */
#ifndef VANTAGE_RECORD_H
#define VANTAGE_RECORD_H

#include <vantage/pipeline.h>

VT_BEGIN_DECLS

enum {
    VT_MAX_RECORD_BOXES = 256,
    VT_RECENT_BYTES = 16 * 1024 * 1024 /* holds 30 s of 120 frames a second, with 50 sweeps each */
};

typedef struct vt_record_desc {
    size_t size;
    /* The capture's file, in a folder that exists. The capture names other files from there. */
    const char *path;
    /* Takes the bytes in place of files; or NULL. `path` is that of the file that they continue:
     * the capture, its trace, or its triangles. Return false on a failure, which ends the writing.
     */
    bool (*write)(void *context, const char *path, const void *bytes, size_t size);
    void *context;

    /* The preset file whose edits `check` looks for. NULL names those that the pipeline loaded. */
    const char *preset;

    /* The level, if any, in one of two ways. Either a file: glTF, GLB, OBJ or FBX in metres with Y
     * up and north along -Z, or else a map that scales and turns one. */
    const char *level;
    /* Or triangles in your axes, three corners each, which are written beside the capture. */
    const vt_vec3 *corners;
    size_t triangle_count;
    const vt_id *triangle_ids; /* the solid that each belongs to, in runs; or NULL for one solid */
} vt_record_desc;

/* A solid that is not in the level because it moves, such as a lift or a door. In your axes. */
typedef struct vt_record_box {
    vt_id id; /* as your sweeps report it */
    vt_vec3 center;
    vt_vec3 size; /* along your axes, at a heading of 0; a size of 0 takes it away */
    float heading;
} vt_record_box;

/* No path, preset or level. Pass `sizeof desc` as the size. */
VT_API void vt_record_desc_init(vt_record_desc *desc, size_t size);

/* Starts a recording. So that a replay starts from the same state, the library's cameras settle
 * where they are: a blend, a lag or a shake in progress ends, and what is kept of the recent past
 * is dropped. The files are written ten times a second, and play up to there after a crash.
 * VT_REFUSED if one is running. */
VT_API vt_status vt_pipeline_record(vt_pipeline *pipeline, const vt_record_desc *desc,
                                    vt_error *error);

/* Ends it, as destroying the pipeline also does, and reports why it stopped early if it did: a
 * failed write (VT_IO_ERROR), 24 hours or 4 GB (VT_FULL), or vt_pipeline_copy into this pipeline
 * (VT_REFUSED). VT_NOT_FOUND if none is running. */
VT_API vt_status vt_pipeline_end_recording(vt_pipeline *pipeline, vt_error *error);

/* Keeps the latest `seconds`, up to 3600, in a buffer of `bytes`, at least 65536; or as much of
 * them as fits. It does not disturb the cameras. 0 seconds stops that. */
VT_API vt_status vt_pipeline_keep_recent(vt_pipeline *pipeline, float seconds, size_t bytes,
                                         vt_error *error);

/* Writes what is kept as a recording, and goes on keeping. Unless that reaches back to the first
 * update, the replay's cameras start up to ten seconds earlier, unseen, to get where the game's
 * were. VT_NOT_FOUND if no frame is kept. */
VT_API vt_status vt_pipeline_save_recent(vt_pipeline *pipeline, const vt_record_desc *desc,
                                         vt_error *error);

/* Says where a moving solid is. Call it before each update: it does nothing unless the pipeline is
 * being recorded or kept. VT_FULL beyond VT_MAX_RECORD_BOXES at one time. */
VT_API vt_status vt_pipeline_record_box(vt_pipeline *pipeline, const vt_record_box *box);

VT_END_DECLS
#endif
