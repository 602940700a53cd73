#include "base/shell.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/ascii.h"
#include "base/file_identity.h"
#include "base/numbers.h"

enum { MAX_NESTING = 32, MAX_INNER_COMMANDS = 4 };

/* The quotes and $( that are open at some point of a command, innermost last. */
typedef struct {
    char closers[MAX_NESTING];
    size_t depth;
    bool escaped;
} Quoting;

static bool is_plain(const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789_-+./:,@%";
    return *word && word[strspn(word, plain)] == '\0';
}

void shell_add_word(Text *text, const char *word) {
    if (is_plain(word)) {
        text_add(text, word);
        return;
    }
    text_add_char(text, '\'');
    for (; *word; word++) {
        if (*word == '\'') {
            text_add(text, "'\\''");
        } else {
            text_add_char(text, *word);
        }
    }
    text_add_char(text, '\'');
}

static bool stands_at(const char *command, const char *at, const char *name) {
    return strncmp(at, name, strlen(name)) == 0 && (at == command || at[-1] != '$');
}

bool shell_uses(const char *command, const char *name) {
    for (const char *at = command; *at; at++) {
        if (stands_at(command, at, name)) {
            return true;
        }
    }
    return false;
}

static int innermost(const Quoting *quoting) {
    return quoting->depth > 0 ? quoting->closers[quoting->depth - 1] : 0;
}

static void open_quote(Quoting *quoting, char closer) {
    if (quoting->depth < MAX_NESTING) {
        quoting->closers[quoting->depth++] = closer;
    }
}

static void follow(Quoting *quoting, char character, bool after_dollar) {
    const int inside = innermost(quoting);
    if (quoting->escaped) {
        quoting->escaped = false;
    } else if (character == inside) {
        quoting->depth--;
    } else if (inside == '\'') {
        return;
    } else if (character == '\\') {
        quoting->escaped = true;
    } else if (character == '(' && (after_dollar || inside != '"')) {
        open_quote(quoting, ')');
    } else if (character == '`' || character == '"' || (character == '\'' && inside != '"')) {
        open_quote(quoting, character);
    }
}

/* A value that needs its own quotes closes the user's quotes first, and reopens them after. */
static void add_value(Text *text, const Placeholder *placeholder, int inside) {
    if (placeholder->is_quoted || is_plain(placeholder->value)) {
        text_add(text, placeholder->value);
        return;
    }
    const bool in_quotes = inside == '\'' || inside == '"';
    if (in_quotes) {
        text_add_char(text, (char)inside);
    }
    shell_add_word(text, placeholder->value);
    if (in_quotes) {
        text_add_char(text, (char)inside);
    }
}

void shell_expand(const char *command, const Placeholder *placeholders, size_t count, Text *text) {
    Quoting quoting = {0};
    for (const char *at = command; *at;) {
        size_t which = 0;
        while (which < count && !stands_at(command, at, placeholders[which].name)) {
            which++;
        }
        if (which < count && !quoting.escaped) {
            add_value(text, &placeholders[which], innermost(&quoting));
            at += strlen(placeholders[which].name);
        } else {
            follow(&quoting, *at, at > command && at[-1] == '$');
            text_add_char(text, *at++);
        }
    }
}

typedef struct {
    ShellVisitor *visit;
    void *context;
    Error *error;
    char folder[FILE_PATH_BYTES]; /* of the last `cd`; empty before one */
} FileWalk;

static const char word_ends[] = " \t\n;|&<>()`";

/* The length of the variable's name that the text begins with, or 0. */
static size_t name_length(const char *text) {
    size_t length = 0;
    while (ascii_is_letter(text[length]) || text[length] == '_' ||
           (length > 0 && ascii_is_digit(text[length]))) {
        length++;
    }
    return length;
}

/* Appends the value of the $NAME or ${NAME} at `at`, or else the `$`. Returns what follows. */
static const char *read_variable(const char *at, Text *word) {
    const size_t braces = at[1] == '{';
    const char *start = at + 1 + braces;
    const size_t length = name_length(start);
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)length, start);
    const char *value = length > 0 && (!braces || start[length] == '}') ? getenv(name) : NULL;
    text_add(word, value ? value : "$");
    return value ? start + length + braces : at + 1;
}

/* Appends the word at `at` as a program would get it. Returns what follows. */
static const char *read_word(const char *at, Text *word) {
    char quote = '\0';
    if (at[0] == '~' && (at[1] == '/' || strchr(word_ends, at[1]))) {
        read_variable("$HOME", word);
        at++;
    }
    while (*at && (quote || !ascii_is_one_of(*at, word_ends))) {
        if (quote ? *at == quote : ascii_is_one_of(*at, "'\"")) {
            quote = (char)(quote ? '\0' : *at);
            at++;
        } else if (*at == '$' && quote != '\'') {
            at = read_variable(at, word);
        } else if (*at == '\\' && quote != '\'' && at[1] &&
                   (!quote || ascii_is_one_of(at[1], "$`\"\\\n"))) {
            text_append(word, at + 1, at[1] != '\n');
            at += 2;
        } else {
            text_add_char(word, *at++);
        }
    }
    return at;
}

/* A relative name is taken from the folder, unless that is empty. False if the path is too long. */
static bool join(char path[FILE_PATH_BYTES], const char *folder, size_t length, const char *name) {
    const int used = *name == '/' ? 0 : (int)length;
    return snprintf(path, FILE_PATH_BYTES, "%.*s%s%s", used, folder, used > 0 ? "/" : "", name) <
           FILE_PATH_BYTES;
}

static bool is_regular(const char *path) {
    FileIdentity identity;
    file_identify(path, &identity);
    return identity.kind == FILE_REGULAR;
}

static bool find_program(const char *name, char path[FILE_PATH_BYTES]) {
    for (const char *folder = getenv("PATH"); folder;) {
        const size_t length = strcspn(folder, ":");
        if (join(path, folder, length, name) && is_regular(path) && access(path, X_OK) == 0) {
            return true;
        }
        folder = folder[length] ? folder + length + 1 : NULL;
    }
    return false;
}

/* The starting folder still counts after a `cd`, which may have been in a subshell. */
static bool visit_name(const FileWalk *walk, const char *name, ShellRole role) {
    char path[FILE_PATH_BYTES];
    const bool is_in_path = role == SHELL_PROGRAM && !strchr(name, '/') && find_program(name, path);
    if ((is_in_path && !walk->visit(path, role, walk->context, walk->error)) ||
        (is_regular(name) && !walk->visit(name, role, walk->context, walk->error))) {
        return false;
    }
    const bool is_in_folder = *walk->folder && *name != '/' &&
                              join(path, walk->folder, strlen(walk->folder), name) &&
                              is_regular(path);
    return !is_in_folder || walk->visit(path, role, walk->context, walk->error);
}

/* Whether the program is still to come after this word, as after each of `A=1 nice -n 5`. */
static bool precedes_program(const char *word) {
    static const char *const launchers[] = {
        "!",       "{",    "if",  "then", "elif",  "else", "while",   "until",   "do",    "eval",
        "command", "exec", "env", "nice", "nohup", "time", "timeout", "taskset", "stdbuf"};
    for (size_t i = 0; i < COUNT_OF(launchers); i++) {
        if (strcmp(word, launchers[i]) == 0) {
            return true;
        }
    }
    return *word == '-' || ascii_is_digit(*word) || word[name_length(word)] == '=';
}

static bool walk_words(FileWalk *walk, const char *command, ShellRole role, uint32_t depth);

/* A word that was quoted and is no file may be a command for another shell. */
static bool visit_word(FileWalk *walk, const char *word, ShellRole role, bool is_as_written,
                       uint32_t depth) {
    const char *equals = strchr(word, '=');
    const bool may_be_command = !is_as_written && depth < MAX_INNER_COMMANDS &&
                                (strpbrk(word, word_ends) || strpbrk(word, "'\"$~")) &&
                                !is_regular(word);
    return visit_name(walk, word, role) &&
           (!equals || visit_name(walk, equals + 1, SHELL_OPERAND)) &&
           (!may_be_command || walk_words(walk, word, role, depth + 1));
}

static void enter_folder(FileWalk *walk, const char *name) {
    char path[FILE_PATH_BYTES];
    if (join(path, walk->folder, strlen(walk->folder), name)) {
        memcpy(walk->folder, path, strlen(path) + 1);
    }
}

/* `role` is that of the first word. */
static bool walk_words(FileWalk *walk, const char *command, ShellRole role, uint32_t depth) {
    Text text = {0};
    char redirection = '\0'; /* the `<` or `>` that awaits its word */
    bool follows_cd = false;
    bool ok = true;
    for (const char *at = command; ok && *at;) {
        if (*at == '#') {
            at += strcspn(at, "\n");
            continue;
        }
        if (ascii_is_one_of(*at, word_ends)) {
            if (*at == '<' || *at == '>') {
                redirection = *at;
            } else if (!redirection && *at != ' ' && *at != '\t') {
                role = SHELL_PROGRAM;
            }
            at++;
            continue;
        }
        const char *start = at;
        text_clear(&text);
        at = read_word(start, &text);
        const char *word = text_string(&text);
        const ShellRole own = !redirection         ? role
                              : redirection == '>' ? SHELL_OUTPUT
                                                   : SHELL_OPERAND;
        const bool is_as_written =
            text.length == (size_t)(at - start) && memcmp(word, start, text.length) == 0;
        ok = text_check(&text, walk->error) && visit_word(walk, word, own, is_as_written, depth);
        if (follows_cd) {
            enter_folder(walk, word);
        }
        follows_cd = own == SHELL_PROGRAM && strcmp(word, "cd") == 0;
        if (!redirection) {
            role = strcmp(word, "-c") == 0 || (role == SHELL_PROGRAM && precedes_program(word))
                       ? SHELL_PROGRAM
                       : SHELL_OPERAND;
        }
        redirection = '\0';
    }
    text_free(&text);
    return ok;
}

bool shell_visit_files(const char *command, ShellVisitor *visit, void *context, Error *error) {
    return walk_words(&(FileWalk){visit, context, .error = error}, command, SHELL_PROGRAM, 0);
}
