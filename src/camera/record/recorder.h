/* What the pipeline tells its recorder. Each function takes a NULL recorder, and then does nothing.
 */
#ifndef VANTAGE_RECORD_RECORDER_H
#define VANTAGE_RECORD_RECORDER_H

#include "camera/pipeline/pass.h"
#include "camera/record/entry.h"

typedef struct vt_recorder vt_recorder;

/* Round a call that may change a camera: see "camera/record/parts.h". The second takes the call's
 * entry. A call that changes none needs only vt_record_call. */
void vt_record_before(vt_recorder *recorder);
void vt_record_after(vt_recorder *recorder, vt_entry_kind kind, const void *entry);
void vt_record_call(vt_recorder *recorder, vt_entry_kind kind, const void *entry);

/* vt_record_after for a vt_named_entry. */
void vt_record_named(vt_recorder *recorder, vt_entry_kind kind, const char *name, int requester);
void vt_record_driver(vt_recorder *recorder, const char *name, float value);

/* vt_record_after for vt_configure. */
void vt_record_settings(vt_recorder *recorder, const char *key);

/* Round a call that brings a frame, once vt_pass_begin has accepted it. */
void vt_record_begin_frame(vt_recorder *recorder, const vt_pass *pass);
void vt_record_end_frame(vt_recorder *recorder, vt_entry_kind kind);

/* Moves the parts' events to the pipeline's own queue, and notes them for the trace. */
void vt_record_events(vt_recorder *recorder);

/* The pipeline has been copied over, which no entry can say. */
void vt_record_overwrite(vt_recorder *recorder);

/* Ends any recording. */
void vt_recorder_destroy(vt_recorder *recorder);

#endif
