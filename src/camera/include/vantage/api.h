/* Linkage and version macros that every public header uses. */
#ifndef VANTAGE_API_H
#define VANTAGE_API_H

#define VT_VERSION_MAJOR 1
#define VT_VERSION_MINOR 1
#define VT_VERSION_PATCH 0

/* On Windows, define VT_USING_SHARED to use the DLL, and nothing to use the static library. */
#if defined(_WIN32) && defined(VT_BUILDING_SHARED)
#define VT_API __declspec(dllexport)
#elif defined(_WIN32) && defined(VT_USING_SHARED)
#define VT_API __declspec(dllimport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define VT_API __attribute__((visibility("default")))
#else
#define VT_API
#endif

/* clang-format off */
#ifdef __cplusplus
#define VT_BEGIN_DECLS extern "C" {
#define VT_END_DECLS }
#else
#define VT_BEGIN_DECLS
#define VT_END_DECLS
#endif
/* clang-format on */

VT_BEGIN_DECLS

/* The version of the linked library, as "MAJOR.MINOR.PATCH". */
VT_API const char *vt_version(void);

VT_END_DECLS
#endif
