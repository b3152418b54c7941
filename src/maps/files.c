#include "maps/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32
#include <windows.h>
#endif

static bool count_file(map_loader *loader, const char *path, uint64_t size)
{
    map_place place = {path, 0};
    if (size > MAP_MAX_FILE_BYTES - loader->bytes_read) {
        return FAIL(loader, EW_ERROR_FULL, place, "past the limit of %d MiB for a map and the files that it names",
                    MAP_MAX_FILE_BYTES >> 20);
    }
    loader->bytes_read += (size_t)size;
    return true;
}

static uint32_t utf16_unit(const unsigned char *bytes, bool big_endian)
{
    return big_endian ? (uint32_t)bytes[0] << 8 | bytes[1] : (uint32_t)bytes[1] << 8 | bytes[0];
}

static char *put_utf8(char *out, uint32_t code)
{
    static const unsigned char leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[tail] | code >> 6 * tail);
    while (tail-- > 0) {
        *out++ = (char)(0x80 | (code >> 6 * tail & 0x3f));
    }
    return out;
}

/* Notepad and PowerShell save text as UTF-16. */
static bool convert_utf16(map_loader *loader, map_file *file)
{
    const unsigned char *bytes = (const unsigned char *)file->text;
    bool big_endian = bytes[0] == 0xfe;
    char *text = ew_loader_allocate(loader, file->size / 2, 3);
    if (!text) {
        return false;
    }
    char *out = text;
    for (size_t at = 2; at + 2 <= file->size; at += 2) {
        uint32_t code = utf16_unit(bytes + at, big_endian);
        if ((code & 0xfc00) == 0xd800 && at + 4 <= file->size) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (utf16_unit(bytes + at, big_endian) & 0x3ff));
        }
        out = put_utf8(out, code);
    }
    *file = (map_file){file->path, text, (size_t)(out - text)};
    return true;
}

/* The bytes in the character that starts here, or 0 if it is not UTF-8. */
static size_t utf8_length(const unsigned char *at)
{
    if (*at < 0xc2 || *at > 0xf4) {
        return *at < 0x80;
    }
    size_t length = 2U + (*at >= 0xe0) + (*at >= 0xf0);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            return 0;
        }
    }
    return length;
}

bool ew_file_repair_utf8(map_loader *loader, map_file *file)
{
    const unsigned char *bytes = (const unsigned char *)file->text;
    size_t strays = 0;
    for (size_t at = 0; at < file->size;) {
        size_t length = utf8_length(bytes + at);
        strays += length == 0;
        at += length + (length == 0);
    }
    if (strays == 0) {
        return true;
    }
    char *text = ew_loader_allocate(loader, file->size + strays + 1, 1);
    if (!text) {
        return false;
    }
    char *out = text;
    for (size_t at = 0; at < file->size;) {
        size_t length = utf8_length(bytes + at);
        out = length > 0 ? (char *)memcpy(out, bytes + at, length) + length : put_utf8(out, bytes[at]);
        at += length + (length == 0);
    }
    *file = (map_file){file->path, text, file->size + strays};
    return true;
}

static bool take_text(map_loader *loader, const char *path, const char *text, size_t size, map_file *file)
{
    *file = (map_file){path, text, size};
    if (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0) {
        return convert_utf16(loader, file);
    }
    if (strncmp(text, "\xef\xbb\xbf", 3) == 0) {
        *file = (map_file){path, text + 3, size - 3};
    }
    return true;
}

bool ew_file_from_memory(map_loader *loader, const char *path, const void *data, size_t size, map_file *file)
{
    const char *text = count_file(loader, path, size) ? ew_loader_copy(loader, data, size) : NULL;
    return text && take_text(loader, path, text, size, file);
}

static bool read_from_user(map_loader *loader, const char *path, map_file *file)
{
    const ew_map_reader *reader = &loader->def->reader;
    const void *data = NULL;
    size_t size = 0;
    if (!reader->read(reader->user, path, &data, &size)) {
        return FAIL(loader, EW_ERROR_IO, (map_place){path, 0}, "the reader has no such file");
    }
    bool read = ew_file_from_memory(loader, path, data, size, file);
    if (reader->release) {
        reader->release(reader->user, data);
    }
    return read;
}

/* Maps hold their paths as UTF-8, which fopen on Windows does not take. */
static FILE *open_utf8(const char *path)
{
#ifdef _WIN32
    wchar_t wide[4096];
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide, sizeof wide / sizeof *wide)) {
        return _wfopen(wide, L"rb");
    }
#endif
    return fopen(path, "rb");
}

/* `expected` is only a hint, since a pipe has no size. */
static bool read_stream(map_loader *loader, const char *path, FILE *stream, size_t expected, map_file *file)
{
    char *text = NULL;
    size_t size = 0;
    for (size_t room = expected + 1;; room *= 2) {
        char *larger = ew_loader_allocate(loader, room + 1, 1);
        if (!larger) {
            return false;
        }
        text = size > 0 ? memcpy(larger, text, size) : larger;
        size_t got = fread(text + size, 1, room - size, stream);
        if (ferror(stream)) {
            return FAIL(loader, EW_ERROR_IO, (map_place){path, 0}, "%s", strerror(errno));
        }
        if (!count_file(loader, path, got)) {
            return false;
        }
        size += got;
        if (size < room) {
            return take_text(loader, path, text, size, file);
        }
    }
}

static bool read_from_disk(map_loader *loader, const char *path, map_file *file)
{
    struct stat status;
    uint64_t expected = 0;
    if (stat(path, &status) == 0) {
        /* The user may hand over a pipe, but a map must not make the load wait on one. */
        if (!S_ISREG(status.st_mode) && loader->files_read > 1) {
            return FAIL(loader, EW_ERROR_IO, (map_place){path, 0}, "not an ordinary file");
        }
        expected = (uint64_t)status.st_size;
    }
    if (expected > MAP_MAX_FILE_BYTES) {
        return count_file(loader, path, expected);
    }
    FILE *stream = open_utf8(path);
    if (!stream) {
        return FAIL(loader, EW_ERROR_IO, (map_place){path, 0}, "%s", strerror(errno));
    }
    bool read = read_stream(loader, path, stream, (size_t)expected, file);
    (void)fclose(stream);
    return read;
}

bool ew_file_read(map_loader *loader, const char *path, map_file *file)
{
    if (++loader->files_read > MAP_MAX_FILES) {
        return FAIL(loader, EW_ERROR_FULL, whole_map(loader), "it names more than the limit of %d files",
                    MAP_MAX_FILES);
    }
    return loader->def->reader.read ? read_from_user(loader, path, file) : read_from_disk(loader, path, file);
}

bool ew_file_read_if_there(map_loader *loader, const char *path, map_file *file, const char **missing)
{
    if (has_failed(loader)) {
        return false;
    }
    bool read = ew_file_read(loader, path, file);
    if (loader->error.code == EW_ERROR_IO) {
        loader->error.code = EW_OK;
        *missing = ew_loader_copy(loader, loader->error.message, strlen(loader->error.message));
    }
    return read;
}

static bool is_separator(char c) { return c == '/' || c == '\\'; }

/* Works out "." and ".." in place, as Tiled does, and makes every separator a forward slash. */
static void tidy_path(char *path)
{
    char *root = path;
    while (is_separator(*root)) {
        *root++ = '/';
    }
    char *out = root;
    int depth = 0; /* the folders written that a ".." may take back */
    for (const char *part = root; *part;) {
        size_t length = strcspn(part, "/\\");
        bool is_last = part[length] == '\0';
        bool is_up = length == 2 && part[0] == '.' && part[1] == '.';
        if (is_up && depth > 0) {
            depth--;
            do {
                out--;
            } while (out > root && out[-1] != '/');
        } else if (length > 1 || (length == 1 && part[0] != '.')) {
            depth += !is_up;
            memmove(out, part, length);
            out += length;
            if (!is_last) {
                *out++ = '/';
            }
        }
        part += length + !is_last;
    }
    *out = '\0';
}

const char *ew_file_resolve(map_loader *loader, const char *from, const char *name)
{
    bool is_absolute = is_separator(name[0]) || (name[0] && name[1] == ':');
    size_t folder = is_absolute ? 0 : strlen(from);
    while (folder > 0 && !is_separator(from[folder - 1])) {
        folder--;
    }
    size_t size = strlen(name) + 1;
    char *path = ew_loader_allocate(loader, folder + size, 1);
    if (path) {
        (void)snprintf(path, folder + size, "%.*s%s", (int)folder, from, name);
        tidy_path(path);
    }
    return path;
}
