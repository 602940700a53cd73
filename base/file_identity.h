/* Which file a path leads to, however it is spelled, and whether or not the file exists yet. */
#ifndef SAMEBOT_BASE_FILE_IDENTITY_H
#define SAMEBOT_BASE_FILE_IDENTITY_H

#include <stdbool.h>
#include <sys/types.h>

enum { FILE_PATH_BYTES = 4096 };

typedef struct {
    enum { FILE_UNREACHABLE, FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_STREAM } kind;
    dev_t device; /* for a missing file, these two are its folder's */
    ino_t inode;
    char path[FILE_PATH_BYTES]; /* where a missing file would be made, with links followed */
} FileIdentity;

void file_identify(const char *path, FileIdentity *identity);
void file_identify_input(const char *path, FileIdentity *identity); /* NULL or "-" is stdin */

/* This is false for devices and pipes, since writing does not replace them. */
bool file_is_same(const FileIdentity *a, const FileIdentity *b);

#endif
