/* Reads the small files in which Linux describes a process and the machine. */
#include "base/platform/system.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

uint64_t system_read_field(const char *path, int index, uint64_t otherwise) {
    char text[512] = "";
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return otherwise;
    }
    const bool was_read = read(file, text, sizeof text - 1) > 0;
    close(file);
    const char *name_end = strrchr(text, ')');
    const char *field = name_end != NULL ? name_end + 1 : text;
    for (field += strspn(field, " "); index > 0; index--) {
        field += strcspn(field, " ");
        field += strspn(field, " ");
    }
    return was_read && *field >= '0' && *field <= '9' ? strtoull(field, NULL, 10) : otherwise;
}
