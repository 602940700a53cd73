#include "commands/load.h"

#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "options/setup.h"

void load_say_waiting(const Arguments *arguments, const char *path, const char *what) {
    if (file_is_standard(path) && isatty(STDIN_FILENO)) {
        command_note(arguments,
                     "waiting for %s on standard input (Ctrl-D ends it; see samebot --help)", what);
    }
}

void load_say_notes(const Arguments *arguments, const char *name, const char *notes) {
    for (const char *line = notes; *line != '\0'; line += strspn(line, "\n")) {
        const size_t length = strcspn(line, "\n");
        command_note(arguments, "%s%s%.*s", name != NULL ? name : "", name != NULL ? ": " : "",
                     (int)length, line);
        line += length;
    }
}

void load_say_rest(const Arguments *arguments, const Reader *reader) {
    Text notes = {0};
    reader_add_notes(reader, !options_given(arguments, "board"), &notes);
    load_say_notes(arguments, NULL, text_string(&notes));
    text_free(&notes);
}

bool load_board(const Arguments *arguments, const char *path, Board *board, Error *error) {
    const ReaderOptions options = setup_reader(arguments);
    Reader *reader = reader_new(file_name(path), &options);
    *board = (Board){0};
    if (reader == NULL) {
        return error_no_memory(error);
    }
    load_say_waiting(arguments, path, "a board");
    const bool ok = reader_load(reader, path, error) && reader_take(reader, board);
    if (ok) {
        load_say_notes(arguments, NULL, board->note);
        load_say_rest(arguments, reader);
    }
    reader_free(reader);
    return ok;
}
