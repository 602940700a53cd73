#include "base/shell.h"

#include <string.h>

enum { MAX_NESTING = 32 };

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

/* A value that needs quotes of its own steps out of the user's for its length. */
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
