#include "commands/tournament/run/answer.h"
#include "tests/support.h"

enum { LIMIT = 20 };

/* Feeds a byte at each tick, so that `time` is the place of the answer's newline. */
static AnswerFilter answer_to(const char *pattern, const char *output) {
    AnswerFilter answer;
    Error error;
    ck_assert(answer_init(&answer, pattern, LIMIT, &error));
    for (size_t i = 0; output[i]; i++) {
        answer_feed(&answer, output + i, 1, (int64_t)i);
    }
    return answer;
}

static void assert_picks(const char *pattern, const char *output, const char *expected) {
    AnswerFilter answer = answer_to(pattern, output);
    ck_assert(!answer.too_long);
    ck_assert_pstr_eq(answer.found ? text_string(&answer.text) : NULL, expected);
    answer_free(&answer);
}

START_TEST(the_last_complete_line_that_is_not_blank_counts) {
    assert_picks(NULL, "[1]\n[2]\r\n \n[3", "[2]");
    assert_picks(NULL, "[1]\ndone\nTook 3 s\n", "[1]");
    assert_picks(NULL, "[1]", NULL);
    assert_picks(NULL, "\n", "");
}
END_TEST

START_TEST(a_pattern_gives_its_first_group_or_its_match) {
    assert_picks("is (.*)", "it is A\nit is B\ndone\n", "B");
    assert_picks("[A-Z]+", "say ABC now\n", "ABC");
    assert_picks("moves:( .+)?", "moves:\n", "");
    assert_picks("\\d+[\\d,]*", "add 12,3\n", "12,3");
    assert_picks("\\\\d", "5 \\d\n", "\\d");
    assert_picks("x", "none\n", NULL);
}
END_TEST

START_TEST(a_repeated_answer_keeps_its_first_time) {
    AnswerFilter answer = answer_to(NULL, "[A]\n[B]\n[B]\nOK\n");
    ck_assert_int_eq(answer.time, 7);
    answer_free(&answer);
}
END_TEST

START_TEST(an_endless_line_takes_no_memory_and_spoils_only_itself) {
    AnswerFilter answer = answer_to(NULL, "[A]\n");
    for (int i = 0; i < 100000; i++) {
        answer_feed(&answer, "0123456789", 10, 0);
    }
    ck_assert_uint_le(answer.line.length, LIMIT);
    ck_assert(!answer.too_long);
    answer_feed(&answer, "\n", 1, 0);
    ck_assert(answer.too_long);
    answer_feed(&answer, "[A]\n", 4, 0);
    ck_assert(!answer.too_long);
    answer_free(&answer);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("answer", the_last_complete_line_that_is_not_blank_counts,
                    a_pattern_gives_its_first_group_or_its_match,
                    a_repeated_answer_keeps_its_first_time,
                    an_endless_line_takes_no_memory_and_spoils_only_itself);
}
