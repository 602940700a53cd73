#include "base/file_identity.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (size_t)(slash - path) + 1 : 0;
}

static void take_status(const struct stat *status, FileIdentity *identity) {
    identity->kind = S_ISREG(status->st_mode)   ? FILE_REGULAR
                     : S_ISDIR(status->st_mode) ? FILE_FOLDER
                                                : FILE_STREAM;
    identity->device = status->st_dev;
    identity->inode = status->st_ino;
}

/* Not realpath, which fails at a link whose target is missing. */
static bool follow_links(char path[FILE_PATH_BYTES]) {
    for (int links = 0; links < MOST_LINKS; links++) {
        char target[FILE_PATH_BYTES] = {0};
        const ssize_t length = readlink(path, target, sizeof target - 1);
        const size_t kept = target[0] == '/' ? 0 : folder_length(path);
        if (length <= 0 || kept + (size_t)length >= FILE_PATH_BYTES) {
            return length <= 0;
        }
        memcpy(path + kept, target, (size_t)length + 1);
    }
    return false;
}

void file_identify(const char *path, FileIdentity *identity) {
    struct stat status;
    char folder[FILE_PATH_BYTES + 1];
    size_t length = strlen(path);
    *identity = (FileIdentity){.kind = FILE_UNREACHABLE};
    if (stat(path, &status) == 0) {
        take_status(&status, identity);
        return;
    }
    if (errno != ENOENT || length >= FILE_PATH_BYTES) {
        return;
    }
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    memcpy(identity->path, path, length);
    if (follow_links(identity->path)) {
        snprintf(folder, sizeof folder, "%.*s.", (int)folder_length(identity->path),
                 identity->path);
        if (stat(folder, &status) == 0) {
            take_status(&status, identity);
            identity->kind = FILE_MISSING;
        }
    }
}

void file_identify_input(const char *path, FileIdentity *identity) {
    struct stat status;
    *identity = (FileIdentity){.kind = FILE_UNREACHABLE};
    if (path != NULL && strcmp(path, "-") != 0) {
        file_identify(path, identity);
    } else if (fstat(STDIN_FILENO, &status) == 0) {
        take_status(&status, identity);
    }
}

bool file_is_same(const FileIdentity *a, const FileIdentity *b) {
    return a->kind == b->kind && a->kind != FILE_UNREACHABLE && a->kind != FILE_STREAM &&
           a->device == b->device && a->inode == b->inode &&
           strcmp(a->path + folder_length(a->path), b->path + folder_length(b->path)) == 0;
}
