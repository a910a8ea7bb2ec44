/* The part of the platform layer that the library links, for Windows. */
#include "platform/windows_common.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <string.h>
#include <wchar.h>

/* Without all three, an open file could not be read, replaced or removed. */
#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

#define DEVICE_PREFIX L"\\\\.\\"
#define DRIVE_PREFIX L"\\\\?\\"
#define NETWORK_PREFIX L"\\\\?\\UNC"

static int errno_for(DWORD cause)
{
    switch (cause) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
    case ERROR_BAD_PATHNAME:
    case ERROR_INVALID_DRIVE:
    case ERROR_NOT_READY:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_NOT_ENOUGH_MEMORY:
    case ERROR_OUTOFMEMORY:
        return ENOMEM;
    case ERROR_TOO_MANY_OPEN_FILES:
        return EMFILE;
    case ERROR_BAD_EXE_FORMAT:
        return ENOEXEC;
    default:
        return EIO;
    }
}

bool vt_windows_fail(void)
{
    errno = errno_for(GetLastError());
    return false;
}

static bool starts_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

bool vt_windows_path_of(vt_windows_path *wide, const char *path)
{
    wchar_t given[VT_PATH_SIZE];
    wchar_t full[VT_PATH_SIZE - sizeof NETWORK_PREFIX];
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, ARRAYSIZE(given)))
        return vt_windows_fail();
    DWORD length = GetFullPathNameW(given, ARRAYSIZE(full), full, NULL);
    if (length == 0 || length >= ARRAYSIZE(full)) {
        errno = length == 0 ? ENOENT : ENAMETOOLONG;
        return false;
    }

    const wchar_t *prefix = DRIVE_PREFIX;
    const wchar_t *rest = full;
    if (starts_with(full, DEVICE_PREFIX) || starts_with(full, DRIVE_PREFIX)) {
        prefix = L"";
    } else if (starts_with(full, L"\\\\")) {
        prefix = NETWORK_PREFIX;
        rest++;
    }
    memcpy(wide->text, prefix, wcslen(prefix) * sizeof *prefix);
    memcpy(wide->text + wcslen(prefix), rest, (wcslen(rest) + 1) * sizeof *rest);
    return true;
}

FILE *vt_windows_stream(HANDLE file, const char *mode)
{
    int descriptor = _open_osfhandle((intptr_t)file, _O_NOINHERIT | (*mode == 'a' ? _O_APPEND : 0));
    FILE *stream = descriptor >= 0 ? _fdopen(descriptor, mode) : NULL;
    if (descriptor < 0)
        CloseHandle(file);
    else if (!stream)
        _close(descriptor);
    return stream;
}

/* NULL on failure. */
static HANDLE open_handle(const vt_windows_path *path, DWORD access, DWORD sharing, DWORD creation,
                          DWORD flags)
{
    HANDLE file = CreateFileW(path->text, access, sharing, NULL, creation, flags, NULL);
    if (file != INVALID_HANDLE_VALUE) /* NOLINT(performance-no-int-to-ptr) */
        return file;
    vt_windows_fail();
    return NULL;
}

/* Opens a file or a folder that exists. */
static HANDLE open_existing(const vt_windows_path *path, DWORD access)
{
    return open_handle(path, access, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32U | low;
}

vt_file_info vt_os_file_info(const char *path)
{
    vt_file_info info = {VT_FILE_MISSING};
    vt_windows_path wide;
    if (!vt_windows_path_of(&wide, path))
        return info;
    if (starts_with(wide.text, DEVICE_PREFIX)) /* not opened, which would use up a pipe */
        return (vt_file_info){VT_FILE_DEVICE};
    HANDLE file = open_existing(&wide, FILE_READ_ATTRIBUTES);
    if (!file)
        return info;
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileInformationByHandle(file, &about) || vt_windows_fail()) {
        FILETIME written = about.ftLastWriteTime; /* in units of 100 ns */
        info = (vt_file_info){
            about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? VT_FILE_FOLDER : VT_FILE_REGULAR,
            (int64_t)join_halves(about.nFileSizeHigh, about.nFileSizeLow),
            join_halves(written.dwHighDateTime, written.dwLowDateTime) * 100,
            about.dwVolumeSerialNumber, join_halves(about.nFileIndexHigh, about.nFileIndexLow)};
    }
    CloseHandle(file);
    return info;
}

bool vt_os_is_writable(const char *path)
{
    vt_windows_path wide;
    if (!vt_windows_path_of(&wide, path))
        return false;
    /* A folder's read-only mark means nothing, and its FILE_WRITE_DATA is the right to add a file.
     */
    DWORD marks = GetFileAttributesW(wide.text);
    if ((marks & FILE_ATTRIBUTE_READONLY) && !(marks & FILE_ATTRIBUTE_DIRECTORY)) {
        errno = EACCES;
        return false;
    }
    HANDLE file = open_existing(&wide, FILE_WRITE_DATA);
    return file && CloseHandle(file);
}

bool vt_os_real_path(const char *path, char resolved[VT_PATH_SIZE])
{
    vt_windows_path wide;
    if (!vt_windows_path_of(&wide, path) || starts_with(wide.text, DEVICE_PREFIX))
        return false;
    HANDLE file = open_existing(&wide, FILE_READ_ATTRIBUTES);
    if (!file)
        return false;
    DWORD length = GetFinalPathNameByHandleW(file, wide.text, ARRAYSIZE(wide.text), 0);
    errno = length == 0 ? errno_for(GetLastError()) : ENAMETOOLONG;
    CloseHandle(file);
    if (length == 0 || length >= ARRAYSIZE(wide.text))
        return false;

    wchar_t *plain = wide.text + wcslen(DRIVE_PREFIX);
    if (starts_with(wide.text, NETWORK_PREFIX)) {
        plain = wide.text + wcslen(NETWORK_PREFIX) - 1;
        *plain = L'\\';
    }
    for (wchar_t *slash = plain; (slash = wcschr(slash, L'\\')) != NULL;)
        *slash = L'/';
    return WideCharToMultiByte(CP_UTF8, 0, plain, -1, resolved, VT_PATH_SIZE, NULL, NULL) ||
           vt_windows_fail();
}

FILE *vt_os_open(const char *path, const char *mode)
{
    vt_windows_path wide;
    if (!vt_windows_path_of(&wide, path))
        return NULL;
    /* CREATE_ALWAYS would refuse a hidden file, and a device. */
    bool reads = *mode == 'r';
    bool must_exist = reads || starts_with(wide.text, DEVICE_PREFIX);
    HANDLE file = open_handle(&wide, reads ? GENERIC_READ : GENERIC_WRITE, SHARE_ALL,
                              must_exist ? OPEN_EXISTING : OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL);
    if (!file) {
        int cause = errno;
        errno = vt_os_file_info(path).kind == VT_FILE_FOLDER ? EISDIR : cause;
        return NULL;
    }
    if (*mode != 'w' || must_exist || SetEndOfFile(file) || vt_windows_fail())
        return vt_windows_stream(file, mode);
    CloseHandle(file);
    return NULL;
}

FILE *vt_os_create(const char *path, const char *model)
{
    (void)model; /* a new file takes its permissions from its folder */
    vt_windows_path wide;
    if (!vt_windows_path_of(&wide, path))
        return NULL;
    /* Leaving out FILE_SHARE_WRITE holds the file. The system lets go when the process ends. */
    HANDLE file =
        open_handle(&wide, GENERIC_WRITE | FILE_READ_ATTRIBUTES,
                    FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!file) {
        if (errno == EBUSY || GetFileAttributesW(wide.text) != INVALID_FILE_ATTRIBUTES)
            errno = EEXIST;
        return NULL;
    }
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileInformationByHandle(file, &about) && about.nNumberOfLinks <= 1 &&
        !(about.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) && SetEndOfFile(file))
        return vt_windows_stream(file, "wb");
    CloseHandle(file);
    errno = EEXIST;
    return NULL;
}

bool vt_os_sync(FILE *stream)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    HANDLE file = (HANDLE)_get_osfhandle(_fileno(stream));
    return fflush(stream) == 0 &&
           (GetFileType(file) != FILE_TYPE_DISK || FlushFileBuffers(file) || vt_windows_fail());
}

static bool move(const char *from, const char *to)
{
    vt_windows_path wide_from;
    vt_windows_path wide_to;
    return vt_windows_path_of(&wide_from, from) && vt_windows_path_of(&wide_to, to) &&
           (MoveFileExW(wide_from.text, wide_to.text, MOVEFILE_REPLACE_EXISTING) ||
            vt_windows_fail());
}

bool vt_os_replace(const char *from, const char *to)
{
    if (move(from, to))
        return true;
    int cause = errno;
    vt_file_info old = vt_os_file_info(to);
    errno = cause;
    if (old.kind != VT_FILE_REGULAR || (cause != EACCES && cause != EBUSY))
        return false;

    /* Windows will not replace a file that is open, but will rename it. The id keeps its new name
     * apart from those of earlier files that are still open. */
    char aside[VT_PATH_SIZE + 32];
    snprintf(aside, sizeof aside, "%s.%" PRIx64 ".old", to, old.id);
    if (!move(to, aside))
        return false;
    if (move(from, to)) {
        vt_os_remove(aside);
        return true;
    }
    cause = errno;
    move(aside, to);
    errno = cause;
    return false;
}

bool vt_os_remove(const char *path)
{
    vt_windows_path wide;
    return vt_windows_path_of(&wide, path) && (DeleteFileW(wide.text) || vt_windows_fail());
}
