#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "commands/play/controls.h"
#include "commands/play/screen.h"
#include "tests/support_search.h"

/* The best game takes the 2s first, so that the 1s join: 1 + 9 + 1 = 11. */
#define SMALL "1213/1213"

static int64_t frozen_time(void *context) {
    (void)context;
    return 0;
}

static void begin(Session *session, const char *rows) {
    Field field = support_field(rows);
    Board board = {0};
    Error error;
    board_adopt(&board, &field);
    *session = (Session){.strategy = "random", .rival.time = CLOCK_SECOND};
    session->rival.settings = support_settings("random", 2000);
    session->rival.settings.clock.read = frozen_time;
    ck_assert(match_init(&session->match, &board, &rules_preset("contest")->rules, false, &error));
}

static void type(Session *session, const char *bytes) {
    Key key;
    for (size_t used = 0; (used = keys_decode(bytes, strlen(bytes), false, &key)) > 0;) {
        controls_key(session, key);
        bytes += used;
    }
}

static void settle(Session *session) {
    do {
        controls_tick(session);
        if (session->rival.solver != NULL) {
            solver_wait(session->rival.solver, CLOCK_NEVER);
        }
    } while (session->wish != WISH_NONE || session->rival.solver != NULL);
}

static void assert_shows(Session *session, TerminalSize size, const char *words) {
    Text text = {0};
    screen_draw(&text, session, size);
    ck_assert_msg(strstr(text.data, words) != NULL, "no '%s' in '%s'", words, text.data);
    text_free(&text);
}

static const TerminalSize usual = {80, 24};

START_TEST(moves_can_be_undone_redone_and_restarted) {
    Session session;
    begin(&session, SMALL);
    type(&session, "l ");
    assert_shows(&session, usual, "You 1 ");
    assert_shows(&session, usual, "(1,0) takes 4 for +9");
    type(&session, "\r");
    assert_shows(&session, usual, "You 10 ");
    type(&session, "uuu");
    ck_assert(field_equal(&session.match.scene.field, &session.match.board.field));
    type(&session, "yyy");
    ck_assert_int_eq(session.match.score, 10);
    type(&session, "rh y");
    ck_assert_uint_eq(session.match.played, 1);
    type(&session, "q");
    ck_assert(session.done);
    session_free(&session);
}
END_TEST

START_TEST(a_click_takes_the_group_under_it_and_nothing_else) {
    Session session;
    begin(&session, "123/124");
    type(&session, "\033[<0;1;2M\033[<0;5;1M\033[<0;5;4M\033[<0;9;2M\033[<0;7;2M");
    assert_shows(&session, usual, "A move needs a group of 2 or more");
    ck_assert_uint_eq(session.match.played, 0);
    type(&session, "\033[<35;5;2M");
    assert_shows(&session, usual, "1 A B<C ");
    assert_shows(&session, usual, "0 A B*D ");
    type(&session, "\033[<0;6;3M");
    assert_shows(&session, usual, "0 A D<. ");
    type(&session, "\033[<2;1;1M");
    ck_assert_uint_eq(session.match.played, 0);
    session_free(&session);
}
END_TEST

START_TEST(the_penalty_counts_once_the_game_is_over) {
    Session session;
    begin(&session, "23/32/11");
    type(&session, " ");
    assert_shows(&session, usual, "You -1 ");
    assert_shows(&session, usual, "No move left: -2.");
    type(&session, "u");
    assert_shows(&session, usual, "You 0 ");
    session_free(&session);
}
END_TEST

START_TEST(hints_and_auto_play_follow_the_bot_from_any_position) {
    Session session;
    begin(&session, SMALL);
    settle(&session);
    assert_shows(&session, usual, "Bot 11 (random)");
    type(&session, " ?");
    settle(&session);
    assert_shows(&session, usual, "on the way to 4");
    type(&session, "ra");
    settle(&session);
    assert_shows(&session, usual, "Cleared: +0. The bot wins.");
    assert_shows(&session, usual, "Bot 11 ");
    session_free(&session);
}
END_TEST

START_TEST(a_new_board_can_have_any_shape) {
    Session session;
    begin(&session, SMALL);
    type(&session, "n\025"
                   "9 2000 3\r");
    assert_shows(&session, usual, "9 2000 3_");
    ck_assert_uint_eq(session.match.board.field.width, 4);
    type(&session, "\025"
                   "120x90x30 7\r");
    ck_assert_uint_eq(session.match.board.field.blocks, 10800);
    ck_assert_uint_eq(session.match.board.field.colors, 30);
    assert_shows(&session, usual, "from seed 7");
    type(&session, "LLLLLLKKKKKK");
    assert_shows(&session, usual, "(119,89)");
    assert_shows(&session, usual, "89 ");
    assert_shows(&session, (TerminalSize){1, 1}, "Y");
    assert_shows(&session, (TerminalSize){9, 7}, "<");
    session_free(&session);
}
END_TEST

START_TEST(the_strategy_can_be_changed) {
    Session session;
    begin(&session, SMALL);
    type(&session, "bx\r");
    assert_shows(&session, usual, "unknown strategy 'randomx'");
    type(&session, "\025single-best:lowest-score\r");
    settle(&session);
    assert_shows(&session, usual, "Bot 4 (single-best:lowest-score)");
    type(&session, "b\t");
    ck_assert_str_eq(session.reply, strategy_table[1]->name);
    type(&session, "\033");
    ck_assert_ptr_null(session.prompt);
    session_free(&session);
}
END_TEST

static void assert_holds(const char *path, const char *expected) {
    Text text = {0};
    Error error;
    ck_assert(file_read(path, 100, &text, &error));
    ck_assert_str_eq(text_string(&text), expected);
    text_free(&text);
}

START_TEST(saving_asks_before_it_replaces_another_game) {
    char folder[] = "/tmp/samebot-XXXXXX";
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
    Session session;
    begin(&session, SMALL);
    type(&session, "s\rl s\r");
    assert_holds("game.board", "[[1,2,1,3],[1,2,1,3]]\n");
    assert_holds("game.moves", "[(1,0)]\n");
    session_free(&session);
    begin(&session, "11");
    type(&session, "s\r");
    assert_shows(&session, usual, "game.board exists");
    assert_holds("game.moves", "[(1,0)]\n");
    type(&session, "\r");
    assert_holds("game.moves", "[]\n");
    type(&session, "s/no\r");
    ck_assert_ptr_nonnull(session.prompt);
    session_free(&session);
    ck_assert(unlink("game.board") == 0 && unlink("game.moves") == 0 && rmdir(folder) == 0);
}
END_TEST

Suite *test_suite(void) {
    return SUITE_OF(
        "session", moves_can_be_undone_redone_and_restarted,
        a_click_takes_the_group_under_it_and_nothing_else, the_penalty_counts_once_the_game_is_over,
        hints_and_auto_play_follow_the_bot_from_any_position, a_new_board_can_have_any_shape,
        the_strategy_can_be_changed, saving_asks_before_it_replaces_another_game);
}
