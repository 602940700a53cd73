#include "punter/match/overwrite.h"

#include <stdio.h>
#include <unistd.h>

#include "base/file.h"
#include "base/file_identity.h"
#include "base/shell.h"

typedef struct {
    const char *path;
    FileIdentity identity;
} Page;

static bool refuse(const Page *page, const char *what, const char *path, Error *error) {
    return error_set(error, "--html %.200s would overwrite %s%.200s", page->path, what, path);
}

static bool check_players_file(const char *path, ShellRole role, void *context, Error *error) {
    const Page *page = context;
    FileIdentity file;
    (void)role;
    file_identify(path, &file);
    return !file_is_same(&file, &page->identity) ||
           refuse(page, "a file that a player uses, ", path, error);
}

/* A player's script may run a program that no command names. Some file systems call every file
 * executable, so an earlier page does not count. */
static bool is_program(const Page *page) {
    if (page->identity.kind != FILE_REGULAR || access(page->path, X_OK) != 0) {
        return false;
    }
    FILE *file = fopen(page->path, "rb");
    if (!file) {
        return true;
    }
    const int first = getc(file);
    fclose(file);
    return first != '<' && first != EOF;
}

bool match_check_page(const Match *match, const char *map_path, const char *page_path,
                      Error *error) {
    if (file_is_standard(page_path)) {
        return true;
    }
    Page page = {.path = page_path};
    FileIdentity map;
    file_identify(page_path, &page.identity);
    file_identify_input(map_path, &map);
    if (page.identity.kind == FILE_FOLDER || file_is_same(&page.identity, &map)) {
        return refuse(&page, page.identity.kind == FILE_FOLDER ? "a folder" : "the map", "", error);
    }
    for (uint32_t punter = 0; punter < match->position.punters; punter++) {
        if (!shell_visit_files(text_string(&match->seats[punter].script), check_players_file, &page,
                               error)) {
            return false;
        }
    }
    return is_program(&page) ? refuse(&page, "a program", "", error)
                             : file_check_writable("html", page_path, error);
}
