#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/shell.h"
#include "tests/support.h"

/* Lists a program as `!path`, an operand as `path` and an output as `>path`. */
static bool list_file(const char *path, ShellRole role, void *list, Error *error) {
    (void)error;
    text_printf(list, "%s%s,", (const char *[]){"!", "", ">"}[role], path);
    return true;
}

static bool refuse_file(const char *path, ShellRole role, void *visits, Error *error) {
    (void)role;
    ++*(uint32_t *)visits;
    return error_set(error, "%s", path);
}

START_TEST(the_files_of_a_command_are_found) {
    static const char *const files[] = {"bot", "book", "my bot", "it's", "bin/tool", "bin/book"};
    static const char *const rows[][2] = {
        {"", ""},
        {"./bot book missing bin /dev/null {board}", "!./bot,book,"},
        {"tool tool", "!bin/tool,"},
        {"x;tool|tool&&tool\ntool", "!bin/tool,!bin/tool,!bin/tool,!bin/tool,"},
        {"x 'my bot' \"my bot\" my\\ bot m'y 'bot it\\'s", "my bot,my bot,my bot,my bot,it's,"},
        {"x --book=book --book='my bot'", "book,my bot,bot,"},
        {"A=book exec nice -n 5 tool", "book,!bin/tool,"},
        {"<book 2>&1 tool >>bot book", "book,!bin/tool,>bot,book,"},
        {"sh -c 'tool \"my bot\"'; sh -c tool", "!bin/tool,my bot,!bin/tool,"},
        {"x \"$(cat book)\" `tool`", "book,!bin/tool,"},
        {"~/tool $HOME/book \"${HOME}\"/book $UNSET/book", "!bin/tool,bin/book,bin/book,"},
        {"cd bin && ./tool", "!bin/./tool,"},
        {"x \\\n book # bot", "book,"},
        {"x $LOOP ${ $ 'book", "book,"},
        {"x book\\", ""},
    };
    char folder[] = "/tmp/samebot-test-XXXXXX";
    Error error;
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0 && mkdir("bin", 0700) == 0);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        ck_assert_int_eq(close(creat(files[i], 0700)), 0);
    }
    ck_assert(setenv("PATH", "missing:bin", 1) == 0 && setenv("HOME", "bin", 1) == 0 &&
              setenv("LOOP", "$LOOP $LOOP", 1) == 0 && unsetenv("UNSET") == 0);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Text list = {0};
        ck_assert(shell_visit_files(rows[i][0], list_file, &list, &error));
        ck_assert_str_eq(text_string(&list), rows[i][1]);
        text_free(&list);
    }
    uint32_t visits = 0;
    ck_assert(!shell_visit_files("x book bot", refuse_file, &visits, &error) && visits == 1);
    ck_assert_str_eq(error.message, "book");
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        ck_assert_int_eq(remove(files[i]), 0);
    }
    ck_assert(rmdir("bin") == 0 && chdir("/") == 0 && rmdir(folder) == 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("shell", the_files_of_a_command_are_found);
}
