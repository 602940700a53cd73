#include "commands/tournament/store/programs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "base/shell.h"

enum { PROGRAMS_CHUNK = 1 << 16 };

static uint32_t index_of(const Programs *programs, const char *name) {
    uint32_t index = 0;
    while (index < programs->count && strcmp(programs->files[index].name, name) != 0) {
        index++;
    }
    return index;
}

static const ProgramFile *file_named(const Programs *programs, const char *name) {
    const uint32_t index = index_of(programs, name);
    return index < programs->count ? &programs->files[index] : NULL;
}

static ProgramFile *entry_for(Programs *programs, const char *name, size_t length) {
    ProgramFile added = {0};
    snprintf(added.name, sizeof added.name, "%.*s", (int)length, name);
    const uint32_t index = MIN(index_of(programs, added.name), PROGRAMS_MAX_FILES - 1);
    if (index == programs->count) {
        programs->files[programs->count++] = added;
    }
    return &programs->files[index];
}

bool programs_is_script(const ProgramFile *file) {
    static const char *const endings[] = {".sh\"",   ".py\"", ".js\"",  ".mjs\"", ".ts\"",
                                          ".rb\"",   ".pl\"", ".lua\"", ".php\"", ".awk\"",
                                          ".bash\"", ".jl\"", ".R\"",   ".java\""};
    const char *ending = strrchr(file->name, '.');
    bool is_script = false;
    for (size_t i = 0; ending != NULL && i < COUNT_OF(endings); i++) {
        is_script |= strcmp(ending, endings[i]) == 0;
    }
    return is_script;
}

/* A program that may be run but not read counts as empty. */
static uint64_t digest_of(const char *path) {
    char chunk[PROGRAMS_CHUNK];
    Error unused;
    uint64_t digest = 1;
    size_t length = 0;
    const int descriptor = file_open(path, &unused);
    while (descriptor >= 0 &&
           file_read_some(descriptor, path, chunk, sizeof chunk, &length, &unused) && length > 0) {
        digest = rng_absorb(digest, chunk, length);
    }
    file_close(descriptor);
    return digest;
}

static bool add_file(const char *path, ShellRole role, void *programs, Error *error) {
    if (role == SHELL_OUTPUT || file_is_standard(path)) {
        return true;
    }
    const char *slash = strrchr(path, '/');
    const char *base = slash != NULL ? slash + 1 : path;
    Text name = {0};
    /* A name that is too long keeps its ending. */
    do {
        text_clear(&name);
        json_add_string(&name, base++);
    } while (name.length >= PROGRAMS_NAME_BYTES);
    const bool is_named = text_check(&name, error);
    if (is_named) {
        ProgramFile *file = entry_for(programs, name.data, name.length);
        file->digest = rng_mix(file->digest) + digest_of(path);
        file->is_code |=
            role == SHELL_PROGRAM || access(path, X_OK) == 0 || programs_is_script(file);
    }
    text_free(&name);
    return is_named;
}

bool programs_find(const char *command, Programs *programs, Error *error) {
    *programs = (Programs){.is_known = true};
    return shell_visit_files(command, add_file, programs, error);
}

bool programs_mark_outputs(const char *command, Programs *programs, Error *error) {
    Programs now;
    if (!programs_find(command, &now, error)) {
        return false;
    }
    for (const ProgramFile *file = now.files; file < now.files + now.count; file++) {
        const ProgramFile *before = file_named(programs, file->name);
        if (before == NULL ||
            (!before->is_output && !file->is_code && file->digest != before->digest)) {
            entry_for(programs, file->name, strlen(file->name))->is_output = true;
        }
    }
    return true;
}

void programs_inherit_outputs(Programs *programs, const Programs *earlier) {
    for (const ProgramFile *file = earlier->files; file < earlier->files + earlier->count; file++) {
        if (file->is_output) {
            entry_for(programs, file->name, strlen(file->name))->is_output = true;
        }
    }
}

const ProgramFile *programs_find_change(const Programs *programs, const Programs *earlier) {
    for (const ProgramFile *file = programs->files;
         earlier->is_known && file < programs->files + programs->count; file++) {
        const ProgramFile *before = file_named(earlier, file->name);
        const bool differs =
            before == NULL ? file->is_code : !before->is_output && before->digest != file->digest;
        if (differs && !file->is_output) {
            return file;
        }
    }
    return NULL;
}

void programs_add_json(Text *text, const Programs *programs) {
    text_add_char(text, '{');
    for (const ProgramFile *file = programs->files; file < programs->files + programs->count;
         file++) {
        text_printf(text, "%s%s:", file > programs->files ? "," : "", file->name);
        if (file->is_output) {
            text_add(text, "null");
        } else {
            text_printf(text, "\"%016" PRIx64 "\"", file->digest);
        }
    }
    text_add_char(text, '}');
}

void programs_parse(Json object, Programs *programs) {
    *programs = (Programs){.is_known = object.kind == JSON_OBJECT};
    for (Json item = {0}; programs->is_known && json_next(object, &item);) {
        ProgramFile *file = entry_for(programs, item.text, item.length);
        json_next(object, &item);
        file->is_output = item.kind != JSON_STRING;
        file->digest = file->is_output ? 0 : strtoull(item.text + 1, NULL, 16);
    }
}
