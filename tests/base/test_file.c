#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "tests/support.h"

static Error error;

START_TEST(a_text_grows_and_remembers_failure) {
    Text text = {0};
    ck_assert_str_eq(text_string(&text), "");
    text_printf(&text, "%0300d", 7);
    text_add_integer(&text, INT64_MIN);
    ck_assert_str_eq(text.data + 298, "07-9223372036854775808");
    ck_assert(!text_reserve(&text, SIZE_MAX));
    text_add(&text, "lost");
    ck_assert_uint_eq(text.length, 320);
    ck_assert(!text_check(&text, &error) && error.is_failure);
    ck_assert(!file_print(&text, &error));
    text_free(&text);
}
END_TEST

START_TEST(replacing_keeps_links_and_modes_and_leaves_nothing_behind) {
    char folder[] = "/tmp/samebot-test-XXXXXX";
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
    Text text = {0};
    Text read = {0};
    struct stat status;
    text_add(&text, "old");
    ck_assert(file_replace("file", &text, &error));
    ck_assert(chmod("file", 0640) == 0 && symlink("file", "link") == 0);
    text_add(&text, "er");
    ck_assert(file_replace("link", &text, &error));
    ck_assert(file_read("file", 5, &read, &error));
    ck_assert_str_eq(read.data, "older");
    ck_assert(stat("file", &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert(!file_read("file", 4, &read, &error));
    ck_assert_str_eq(error.message, "file is larger than the limit of 4 bytes");
    ck_assert(!file_replace("missing/file", &text, &error) && error.is_failure);
    ck_assert(!file_read("missing", 5, &read, &error) && !error.is_failure);
    ck_assert(remove("file") == 0 && remove("link") == 0 && chdir("/") == 0 && rmdir(folder) == 0);
    text_free(&text);
    text_free(&read);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("file", a_text_grows_and_remembers_failure,
                    replacing_keeps_links_and_modes_and_leaves_nothing_behind);
}
