#include "commands/dispatch.h"
#include "tests/support.h"

static const Option own_rows[] = {
    {"jobs", OPTION_INTEGER, "N", "jobs", "2", .low = 1, .high = 8, .letter = 'j'},
    {"bot", OPTION_TEXT, "B", .help = "a bot", .repeats = true},
    {"time", OPTION_DURATION, "T", .help = "time", .low = 1000000},
    {"quiet", OPTION_FLAG, .help = "quiet", .letter = 'q'},
    {0},
};

static const Option shared_rows[] = {
    {"jobs", OPTION_FLAG, .help = "hidden by the command's own row"},
    {"color", OPTION_CHOICE, "C", "color", "green",
     .choices = (const char *const[]){"red", "green", NULL}},
    {0},
};

static const Command sample = {
    .name = "sample",
    .usage = "[A] [B]",
    .groups = (const OptionGroup *const[]){&(const OptionGroup){"Own", own_rows},
                                           &(const OptionGroup){"Shared", shared_rows}, NULL},
    .max_operands = 2,
};

static Error error;
static Arguments arguments;

/* Splits the line at spaces. The words stay valid until the next call. */
static bool parse(const char *line) {
    static char copy[200];
    char *words[20];
    int count = 0;
    options_free(&arguments);
    memcpy(copy, line, strlen(line) + 1);
    for (char *word = strtok(copy, " "); word != NULL; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    arguments.command = &sample;
    return options_parse(&arguments, count, words, &error);
}

static void assert_refused(const char *line, const char *message) {
    ck_assert(!parse(line));
    ck_assert_str_eq(error.message, message);
}

START_TEST(defaults_hold_until_given) {
    ck_assert(parse(""));
    ck_assert_int_eq(options_number(&arguments, "jobs"), 2);
    ck_assert_int_eq(options_number(&arguments, "color"), 1);
    ck_assert(!options_given(&arguments, "jobs") && !options_given(&arguments, "absent"));
    ck_assert_ptr_null(options_text(&arguments, "bot"));
    ck_assert_ptr_eq(options_row(&sample, 4), &shared_rows[1]);
}
END_TEST

START_TEST(values_come_in_every_usual_way) {
    ck_assert(parse("--jobs 3 - --bot=a=b -qj4 --bot -x --time=1.5 -- --jobs"));
    ck_assert_int_eq(options_number(&arguments, "jobs"), 4);
    ck_assert_int_eq(options_number(&arguments, "quiet"), 1);
    ck_assert_int_eq(options_number(&arguments, "time"), 1500000000);
    ck_assert_str_eq(options_nth(&arguments, "bot", 0), "a=b");
    ck_assert_str_eq(options_nth(&arguments, "bot", 1), "-x");
    ck_assert_ptr_null(options_nth(&arguments, "bot", 2));
    ck_assert_str_eq(options_operand(&arguments, 0), "-");
    ck_assert_str_eq(options_operand(&arguments, 1), "--jobs");
}
END_TEST

START_TEST(mistakes_are_named) {
    assert_refused("--josb=3", "unknown option --josb; did you mean --jobs?");
    assert_refused("--timeout 3", "unknown option --timeout; did you mean --time?");
    assert_refused("-z", "unknown option -z; `samebot sample --help` lists the options");
    assert_refused("--jobs", "--jobs needs a value: --jobs N");
    assert_refused("--bot --quiet", "--bot needs a value: --bot B");
    assert_refused("--jobs 9", "--jobs: '9' is not a whole number from 1 to 8");
    assert_refused("--time 0", "--time: '0' is too small: the least is 1ms");
    assert_refused("--quiet=yes", "--quiet takes no value");
    assert_refused("--color gren", "--color: 'gren' is not red or green; did you mean green?");
    assert_refused("a b c", "unexpected argument 'c'; usage: samebot sample [A] [B]");
}
END_TEST

static void assert_row_is_sound(const Command *command, const Option *option) {
    int64_t number = 0;
    ck_assert_msg(option->help != NULL && (option->value == NULL) == (option->kind == OPTION_FLAG),
                  "%s --%s", command->name, option->name);
    ck_assert_msg(option->fallback == NULL ||
                      options_read_value(option, option->fallback, &number, &error),
                  "%s --%s: %s", command->name, option->name, error.message);
}

START_TEST(every_real_row_is_sound) {
    for (const Command *const *command = command_table; *command != NULL; command++) {
        ck_assert_msg((*command)->examples != NULL, "%s has no example", (*command)->name);
        ck_assert_msg((*command)->description != NULL, "%s has no description", (*command)->name);
        for (size_t i = 0; options_row(*command, i) != NULL; i++) {
            assert_row_is_sound(*command, options_row(*command, i));
        }
    }
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF("options", defaults_hold_until_given, values_come_in_every_usual_way,
                    mistakes_are_named, every_real_row_is_sound);
}
