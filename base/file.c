#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file_identity.h"
#include "base/platform.h"

enum { FILE_CHUNK = 1 << 16, FILE_NEW_MODE = 0666, FILE_MODE_BITS = 0777, FILE_NAME_TRIES = 100 };

bool file_is_standard(const char *path) {
    return path == NULL || strcmp(path, "-") == 0;
}

const char *file_name(const char *path) {
    return file_is_standard(path) ? "standard input" : path;
}

static int file_open_with(const char *path, int flags, Error *error) {
    if (file_is_standard(path)) {
        return STDIN_FILENO;
    }
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | flags);
    if (descriptor < 0) {
        error_set(error, "cannot open %s: %s", path, strerror(errno));
    }
    return descriptor;
}

int file_open(const char *path, Error *error) {
    return file_open_with(path, 0, error);
}

int file_open_at_once(const char *path, Error *error) {
    return file_open_with(path, O_NONBLOCK, error);
}

void file_close(int descriptor) {
    if (descriptor > STDIN_FILENO) {
        close(descriptor);
    }
}

/* After a failed call: true if it is worth repeating, once the descriptor is ready. */
static bool file_can_retry(int descriptor, Direction direction) {
    if (errno == EAGAIN) {
        return platform_await(descriptor, direction, -1) || errno == EINTR;
    }
    return errno == EINTR;
}

bool file_read_some(int descriptor, const char *name, void *buffer, size_t room, size_t *length,
                    Error *error) {
    for (;;) {
        const ssize_t got = read(descriptor, buffer, room);
        if (got >= 0) {
            *length = (size_t)got;
            return true;
        }
        if (!file_can_retry(descriptor, TO_READ)) {
            return error_set(error, "cannot read %s: %s", name, strerror(errno));
        }
    }
}

static bool file_read_rest(int descriptor, const char *name, size_t limit, Text *text,
                           Error *error) {
    for (size_t total = 0, got = 0; total <= limit; total += got) {
        if (!text_reserve(text, FILE_CHUNK)) {
            return error_no_memory(error);
        }
        if (!file_read_some(descriptor, name, text->data + text->length, FILE_CHUNK, &got, error)) {
            return false;
        }
        if (got == 0) {
            return true;
        }
        text->length += got;
        text->data[text->length] = '\0';
    }
    const bool in_mib = limit >= (1U << 20);
    return error_set(error, "%s is larger than the limit of %zu %s", name,
                     in_mib ? limit >> 20 : limit, in_mib ? "MiB" : "bytes");
}

bool file_read(const char *path, size_t limit, Text *text, Error *error) {
    const int descriptor = file_open(path, error);
    if (descriptor < 0) {
        return false;
    }
    const bool ok = file_read_rest(descriptor, file_name(path), limit, text, error);
    file_close(descriptor);
    return ok;
}

static bool file_cannot_write(const char *name, Error *error) {
    return error_fail(error, "cannot write %s: %s", name, strerror(errno));
}

bool file_write_all(int descriptor, const char *name, const void *bytes, size_t length,
                    Error *error) {
    for (size_t done = 0; done < length;) {
        const ssize_t wrote = write(descriptor, (const char *)bytes + done, length - done);
        if (wrote >= 0) {
            done += (size_t)wrote;
        } else if (!file_can_retry(descriptor, TO_WRITE)) {
            return file_cannot_write(name, error);
        }
    }
    return true;
}

bool file_print(const Text *text, Error *error) {
    return text_check(text, error) &&
           file_write_all(STDOUT_FILENO, "to standard output", text->data, text->length, error);
}

bool file_print_and_free(Text *text, Error *error) {
    const bool ok = file_print(text, error);
    text_free(text);
    return ok;
}

bool file_printf(Error *error, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_vprintf(&text, format, arguments);
    va_end(arguments);
    return file_print_and_free(&text, error);
}

static bool file_write_and_close(int descriptor, const char *path, const Text *text, bool sync,
                                 Error *error) {
    if (descriptor < 0) {
        return file_cannot_write(path, error);
    }
    bool ok = file_write_all(descriptor, path, text->data, text->length, error);
    if (ok && sync && fsync(descriptor) != 0 && errno != EINVAL) {
        ok = file_cannot_write(path, error);
    }
    if (close(descriptor) != 0 && ok) {
        ok = file_cannot_write(path, error);
    }
    return ok;
}

/* Not mkstemp: its files are private, and the umask cannot be read safely beside other threads. */
static int file_create_beside(const char *path, Text *name) {
    int descriptor = -1;
    errno = EEXIST;
    for (int attempt = 0; attempt < FILE_NAME_TRIES && descriptor < 0 && errno == EEXIST;
         attempt++) {
        text_clear(name);
        text_printf(name, "%s.%ld-%d.tmp", path, (long)getpid(), attempt);
        if (name->failed) {
            errno = ENOMEM;
            return -1;
        }
        descriptor = open(name->data, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_NEW_MODE);
    }
    return descriptor;
}

static bool file_swap_in(const char *path, const struct stat *old, const Text *text, Error *error) {
    Text temporary = {0};
    const int descriptor = file_create_beside(path, &temporary);
    if (descriptor >= 0 && old != NULL) {
        fchmod(descriptor, old->st_mode & FILE_MODE_BITS);
    }
    const bool ok = file_write_and_close(descriptor, path, text, true, error) &&
                    (rename(text_string(&temporary), path) == 0 || file_cannot_write(path, error));
    if (!ok && descriptor >= 0) {
        unlink(text_string(&temporary));
    }
    text_free(&temporary);
    return ok;
}

bool file_replace(const char *path, const Text *text, Error *error) {
    if (file_is_standard(path)) {
        return file_print(text, error);
    }
    if (!text_check(text, error)) {
        return false;
    }
    struct stat old;
    if (stat(path, &old) != 0) {
        FileIdentity missing;
        file_identify(path, &missing);
        const bool is_plain = missing.kind != FILE_MISSING || path[strlen(path) - 1] == '/';
        return file_swap_in(is_plain ? path : missing.path, NULL, text, error);
    }
    if (!S_ISREG(old.st_mode)) {
        return file_write_and_close(open(path, O_WRONLY | O_CLOEXEC), path, text, false, error);
    }
    /* A symbolic link stays one, and a read-only file stays as it is. */
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    const bool ok =
        target != NULL ? file_swap_in(target, &old, text, error) : file_cannot_write(path, error);
    free(target);
    return ok;
}

bool file_write(const char *path, const Text *text, Error *error) {
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    return text_check(text, error) &&
           file_write_and_close(open(path, flags, FILE_NEW_MODE), path, text, false, error);
}

void file_add_name(Text *path, const char *name) {
    for (; *name != '\0'; name++) {
        if (*name == '/' || *name == '%') {
            text_printf(path, "%%%02X", (unsigned)*name);
        } else {
            text_add_char(path, *name);
        }
    }
}

bool file_make_folder(const char *path, Error *error) {
    return mkdir(path, 0777) == 0 || errno == EEXIST ||
           error_fail(error, "cannot make the folder %s: %s", path, strerror(errno));
}

bool file_check_writable(const char *option, const char *path, Error *error) {
    if (file_is_standard(path)) {
        return true;
    }
    Text copy = {0};
    text_add(&copy, path);
    const bool writable =
        text_check(&copy, error) &&
        (access(access(path, F_OK) == 0 ? path : dirname(copy.data), W_OK) == 0 ||
         error_set(error, "--%s: cannot write %s: %s", option, path, strerror(errno)));
    text_free(&copy);
    return writable;
}
