#include "commands/play/controls.h"

#include <inttypes.h>

#include "base/numbers.h"
#include "commands/play/prompts.h"

enum { WHEEL_ROWS = 3 };

static void play_marked(Session *session) {
    Match *match = &session->match;
    const Scene *scene = &match->scene;
    /* Any cell of the advised group counts as the advised move, so the advice goes on holding. */
    Move cell;
    if (!rival_advice(&session->rival, match, &cell) ||
        !scene->marked[field_index(&scene->field, cell.x, cell.y)]) {
        cell = scene->cursor;
    }
    if (!match_play(match, cell) && !match->over) {
        error_set(&session->notice, "A move needs a group of %u or more", match->rules.min_group);
    }
}

static bool move_cursor(Match *match, int code) {
    const int64_t x = match->scene.cursor.x;
    const int64_t y = match->scene.cursor.y;
    const Window window = match->scene.window;
    const struct {
        int code, other_code;
        int64_t x, y;
    } steps[] = {
        {KEY_LEFT, 'h', x - 1, y},
        {KEY_RIGHT, 'l', x + 1, y},
        {KEY_UP, 'k', x, y + 1},
        {KEY_DOWN, 'j', x, y - 1},
        {KEY_HOME, 'H', x - window.columns, y},
        {KEY_END, 'L', x + window.columns, y},
        {KEY_PAGE_UP, 'K', x, y + window.rows},
        {KEY_PAGE_DOWN, 'J', x, y - window.rows},
        {KEY_WHEEL_UP, KEY_WHEEL_UP, x, (int64_t)window.y + window.rows - 1 + WHEEL_ROWS},
        {KEY_WHEEL_DOWN, KEY_WHEEL_DOWN, x, (int64_t)window.y - WHEEL_ROWS},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (code == steps[i].code || code == steps[i].other_code) {
            match_point(match, steps[i].x, steps[i].y);
            return true;
        }
    }
    return false;
}

static bool point_at_mouse(Match *match, Key key) {
    Move cell;
    if (!scene_cell_at(&match->scene, key.character, key.line - SESSION_BOARD_LINE, &cell)) {
        return false;
    }
    match_point(match, cell.x, cell.y);
    return true;
}

static void obey(Session *session, Key key, Wish last_wish) {
    Match *match = &session->match;
    switch (key.code) {
    case KEY_CLICK:
        if (point_at_mouse(match, key)) {
            play_marked(session);
        }
        break;
    case KEY_ENTER:
    case ' ':
        play_marked(session);
        break;
    case KEY_RIGHT_CLICK:
    case KEY_BACKSPACE:
    case 'u':
        match_go(match, match->played - (match->played > 0));
        break;
    case 'y':
        match_go(match, match->played + 1);
        break;
    case 'r':
        match_go(match, 0);
        break;
    case '?':
        session->wish = WISH_HINT;
        break;
    case 'a':
        session->wish = last_wish == WISH_AUTO_PLAY ? WISH_NONE : WISH_AUTO_PLAY;
        session->next_move = CLOCK_NEVER;
        break;
    case 'n':
        prompts_ask_board(session);
        break;
    case 'b':
        prompts_ask_strategy(session);
        break;
    case 's':
        prompts_ask_name(session);
        break;
    case 'q':
    case 'D' - '@':
        session->done = true;
        break;
    default:
        break;
    }
}

void controls_key(Session *session, Key key) {
    if (key.code == KEY_UNKNOWN) {
        return;
    }
    if (key.code == KEY_HOVER) {
        if (session->prompt == NULL && session->wish != WISH_AUTO_PLAY) {
            point_at_mouse(&session->match, key);
        }
        return;
    }
    const Wish last_wish = session->wish;
    session->notice.message[0] = '\0';
    session->wish = WISH_NONE;
    if (session->prompt != NULL) {
        prompts_key(session, key.code);
    } else if (!move_cursor(&session->match, key.code)) {
        obey(session, key, last_wish);
    }
}

/* Auto-play shows each group for a moment before it takes it. */
static void follow_advice(Session *session, Move move) {
    Match *match = &session->match;
    const int64_t now = clock_now(&session->rival.settings.clock);
    match_point(match, move.x, move.y);
    if (session->wish == WISH_HINT) {
        session->wish = WISH_NONE;
        error_set(&session->notice, "Hint: (%d,%d), on the way to %" PRId64, move.x, move.y,
                  session->rival.advice.outcome.score);
    } else if (session->next_move == CLOCK_NEVER) {
        session->next_move = now + session->delay;
    } else if (now >= session->next_move) {
        match_play(match, move);
        session->next_move = CLOCK_NEVER;
    }
}

void controls_tick(Session *session) {
    Move move;
    if (session->match.over) {
        session->wish = WISH_NONE;
    }
    const bool wishing = session->wish != WISH_NONE;
    if (!rival_poll(&session->rival, &session->match, wishing, &session->notice)) {
        session->wish = WISH_NONE;
    } else if (wishing && rival_advice(&session->rival, &session->match, &move)) {
        follow_advice(session, move);
    }
}
