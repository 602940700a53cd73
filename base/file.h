/* Whole files in and out, with every failure named. The path "-" is standard input or output. */
#ifndef SAMEBOT_BASE_FILE_H
#define SAMEBOT_BASE_FILE_H

#include "base/text.h"

bool file_is_standard(const char *path); /* whether it is NULL or "-" */
const char *file_name(const char *path); /* what messages call this input */

/* A descriptor to read from, or -1. Give it back to file_close. */
int file_open(const char *path, Error *error);
int file_open_at_once(const char *path, Error *error); /* without waiting for a FIFO's writer */
void file_close(int descriptor);

/* Waits for some bytes, through signals and on a non-blocking descriptor. 0 bytes is the end. */
bool file_read_some(int descriptor, const char *name, void *buffer, size_t room, size_t *length,
                    Error *error);

/* Appends a file to `text`, and refuses one of more than `limit` bytes. */
bool file_read(const char *path, size_t limit, Text *text, Error *error);

/* Writes every byte, through signals, short writes and on a non-blocking descriptor. */
bool file_write_all(int descriptor, const char *name, const void *bytes, size_t length,
                    Error *error);

/* These print to standard output. Like all that write a Text, they fail if it lost an addition. */
bool file_print(const Text *text, Error *error);
bool file_print_and_free(Text *text, Error *error);
bool file_printf(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Writes in place, and does not wait for the disk. */
bool file_write(const char *path, const Text *text, Error *error);

/* Whether the file, or else its folder, may be written. If not, the error begins with `option`. */
bool file_check_writable(const char *option, const char *path, Error *error);

/* Appends a name as one step of a path, with `/` and `%` escaped. */
void file_add_name(Text *path, const char *name);
bool file_make_folder(const char *path, Error *error); /* succeeds if it exists */

/* Replaces a file atomically. Devices and pipes are written in place. */
bool file_replace(const char *path, const Text *text, Error *error);

#endif
