/* What the Windows files of the platform layer share. It is linked into the library. */
#ifndef VANTAGE_PLATFORM_WINDOWS_COMMON_H
#define VANTAGE_PLATFORM_WINDOWS_COMMON_H

#include "platform/platform.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* A path as the system's wide functions take it: absolute, and free of the 260-character limit. */
typedef struct vt_windows_path {
    wchar_t text[VT_PATH_SIZE];
} vt_windows_path;

bool vt_windows_path_of(vt_windows_path *wide, const char *path);

/* Sets errno from GetLastError, and returns false. */
bool vt_windows_fail(void);

/* A binary stream that owns the handle. If there is none to give, the handle is closed. */
FILE *vt_windows_stream(HANDLE file, const char *mode);

#endif
