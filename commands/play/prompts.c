#include "commands/play/prompts.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/quantity.h"
#include "base/utf8.h"
#include "game/generate.h"
#include "library/setup/setup.h"
#include "search/strategy.h"

static bool replace_board(Session *session, const int64_t shape[3], uint64_t seed, Error *error) {
    Field field;
    if (!generate_field(&field, (uint32_t)shape[0], (uint32_t)shape[1], (uint32_t)shape[2], seed)) {
        return error_no_memory(error);
    }
    Board board = {0};
    Match match;
    board_adopt(&board, &field);
    const Rules *rules = &session->match.rules;
    if (!rules_check(rules, &board.field, error) ||
        !match_init(&match, &board, rules, session->match.scene.color, error)) {
        board_free(&board);
        return false;
    }
    session_free(session);
    session->match = match;
    session->seed = seed;
    session->saved_as[0] = '\0';
    error_set(&session->notice, "A new board, from seed %" PRIu64, seed);
    return true;
}

static bool answer_board(Session *session, const char *reply, Error *error) {
    static const int64_t limits[] = {FIELD_MAX_SIDE, FIELD_MAX_SIDE, FIELD_MAX_COLORS};
    char words[SESSION_LINE_BYTES];
    char *rest = NULL;
    int64_t shape[3];
    snprintf(words, sizeof words, "%s", reply);
    for (size_t i = 0; i < 3; i++) {
        const char *word = strtok_r(i == 0 ? words : NULL, " x,", &rest);
        if (word == NULL) {
            return error_set(error, "Give width, height and colors, such as 15 15 5");
        }
        if (!quantity_integer(word, 1, limits[i], &shape[i], error)) {
            return false;
        }
    }
    const char *word = strtok_r(NULL, " ,", &rest);
    uint64_t seed = session->seed + 1;
    return (word == NULL || quantity_unsigned(word, &seed, error)) &&
           replace_board(session, shape, seed, error);
}

static bool answer_strategy(Session *session, const char *reply, Error *error) {
    Settings settings = session->rival.settings;
    if (!strategy_parse(reply, &settings, error)) {
        return false;
    }
    session->rival.settings = settings;
    rival_reset(&session->rival);
    snprintf(session->strategy, sizeof session->strategy, "%s", reply);
    return true;
}

static bool answer_name(Session *session, const char *reply, Error *error) {
    if (reply[0] == '\0') {
        return error_set(error, "Give a name, or press Esc");
    }
    const bool replace = session->refusals > 0 || strcmp(reply, session->saved_as) == 0;
    if (!match_save(&session->match, reply, replace, error)) {
        return false;
    }
    snprintf(session->saved_as, sizeof session->saved_as, "%s", reply);
    error_set(&session->notice, "Saved %s.board and %s.moves", reply, reply);
    return true;
}

static void set_reply(Session *session, const char *reply) {
    snprintf(session->reply, sizeof session->reply, "%s", reply);
}

static void ask(Session *session, const Prompt *prompt, const char *reply) {
    session->prompt = prompt;
    session->refusals = session->suggestions = 0;
    set_reply(session, reply);
}

void prompts_ask_board(Session *session) {
    static const Prompt prompt = {"Width height colors [seed]", NULL, answer_board};
    const Field *field = &session->match.board.field;
    char reply[SESSION_LINE_BYTES];
    snprintf(reply, sizeof reply, "%u %u %u", field->width, field->height, field->colors);
    ask(session, &prompt, reply);
}

void prompts_ask_strategy(Session *session) {
    static const Prompt prompt = {"Strategy (Tab for more)", setup_strategy_name, answer_strategy};
    ask(session, &prompt, session->strategy);
}

void prompts_ask_name(Session *session) {
    static const Prompt prompt = {"Save as", NULL, answer_name};
    ask(session, &prompt, session->saved_as[0] != '\0' ? session->saved_as : "game");
}

static void suggest(Session *session) {
    if (session->prompt->suggestion(++session->suggestions) == NULL) {
        session->suggestions = 0;
    }
    set_reply(session, session->prompt->suggestion(session->suggestions));
}

static void edit(Session *session, int code) {
    char *reply = session->reply;
    size_t length = strlen(reply);
    if (code == KEY_BACKSPACE) {
        /* All the bytes of a UTF-8 character go together. */
        while (length > 0 && utf8_continues(reply[--length])) {
        }
    } else if (code == 'U' - '@') {
        length = 0;
    } else if (code >= ' ' && code < KEY_UNKNOWN && length + 1 < sizeof session->reply) {
        reply[length++] = (char)code;
    }
    reply[length] = '\0';
}

void prompts_key(Session *session, int code) {
    if (code == KEY_ESCAPE ||
        (code == KEY_ENTER && session->prompt->answer(session, session->reply, &session->notice))) {
        session->prompt = NULL;
    } else if (code == '\t' && session->prompt->suggestion != NULL) {
        suggest(session);
    } else {
        edit(session, code);
    }
    session->refusals = code == KEY_ENTER ? session->refusals + 1 : 0;
}
