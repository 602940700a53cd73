/* Which file a path leads to, however it is spelled, and whether or not the file exists yet. */
#ifndef SAMEBOT_BASE_FILE_IDENTITY_H
#define SAMEBOT_BASE_FILE_IDENTITY_H

#include <stdbool.h>
#include <sys/types.h>

enum { FILE_PATH_BYTES = 4096 };

typedef struct {
    enum { FILE_UNREACHABLE, FILE_MISSING, FILE_REGULAR, FILE_FOLDER, FILE_STREAM } kind;
    dev_t device; /* these two are its folder's while it is missing */
    ino_t inode;
    char path[FILE_PATH_BYTES]; /* while it is missing: where it would be made, past any links */
} FileIdentity;

void file_identify(const char *path, FileIdentity *identity);
void file_identify_input(const char *path, FileIdentity *identity); /* NULL or "-" is stdin */

/* Never true of devices and pipes, which writing does not replace. */
bool file_is_same(const FileIdentity *a, const FileIdentity *b);

#endif
