#include "commands/play/screen.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "formats/moves/moves.h"

enum { LINE_BYTES = 1024, STATUS_LINES = 1, FOOTER_LINES = 2, SMALLEST_BOARD_LINES = 5 };

typedef struct {
    Text *text;
    TerminalSize size;
    uint32_t line;
} Pen;

static bool begin_line(Pen *pen) {
    if (pen->line >= pen->size.lines) {
        return false;
    }
    text_printf(pen->text, "\033[%u;1H", ++pen->line);
    return true;
}

/* Erasing last avoids flicker. After a full line it would take the last character. */
static void end_line(const Pen *pen, uint32_t characters) {
    text_add(pen->text, characters < pen->size.characters ? "\033[K" : "");
}

/* Words may come from a file's name, so control characters are masked. */
static void add_words(Pen *pen, const char *words) {
    if (!begin_line(pen)) {
        return;
    }
    uint32_t characters = 0;
    for (; *words != '\0'; words++) {
        characters += !utf8_continues(*words);
        if (characters <= pen->size.characters) {
            text_append(pen->text, (uint8_t)*words < ' ' ? "?" : words, 1);
        }
    }
    end_line(pen, characters);
}

static void add_scores(Pen *pen, const Session *session) {
    const Match *match = &session->match;
    const Rival *rival = &session->rival;
    char you[MOVES_WORDS_BYTES];
    char bot[MOVES_WORDS_BYTES] = "?";
    char line[LINE_BYTES];
    if (rival->scored) {
        moves_tell_score(&match->rules, rival->score, bot);
    }
    snprintf(line, sizeof line, "You %s   Bot %s%s (%s)   Moves %u   Left %u",
             moves_tell_score(&match->rules, match->score, you), bot, rival->tried ? "" : "...",
             session->strategy, match->played, match->scene.field.blocks);
    add_words(pen, line);
}

static const char *verdict(const Session *session) {
    const int64_t score = session->match.score;
    const Rival *rival = &session->rival;
    if (!rival->tried || !rival->scored) {
        return "";
    }
    return score > rival->score   ? " You beat the bot."
           : score < rival->score ? " The bot wins."
                                  : " A tie.";
}

static void describe(const Session *session, char line[LINE_BYTES]) {
    const Match *match = &session->match;
    const Scene *scene = &match->scene;
    const Field *field = &scene->field;
    const bool counts_clicks = rules_count_clicks(&match->rules);
    if (session->wish != WISH_NONE) {
        const char *doing = session->rival.solver != NULL ? "Thinking" : "Auto-play";
        snprintf(line, LINE_BYTES, "%s; any key stops it", doing);
    } else if (match->over && counts_clicks) {
        snprintf(line, LINE_BYTES, "Cleared.%s", verdict(session));
    } else if (match->over) {
        snprintf(line, LINE_BYTES, "%s: %+" PRId64 ".%s",
                 field->blocks == 0 ? "Cleared" : "No move left",
                 rules_ending(&match->rules, field->counts, field->colors), verdict(session));
    } else if (scene->marked_count > 0 && counts_clicks) {
        snprintf(line, LINE_BYTES, "(%d,%d) takes %u", scene->cursor.x, scene->cursor.y,
                 scene->marked_count);
    } else if (scene->marked_count > 0) {
        snprintf(line, LINE_BYTES, "(%d,%d) takes %u for %+" PRId64, scene->cursor.x,
                 scene->cursor.y, scene->marked_count,
                 rules_group(&match->rules, scene->marked_count));
    } else {
        snprintf(line, LINE_BYTES, "(%d,%d)", scene->cursor.x, scene->cursor.y);
    }
}

static void add_status(Pen *pen, const Session *session) {
    const char *notice = session->notice.message;
    char line[LINE_BYTES];
    if (session->prompt != NULL) {
        snprintf(line, sizeof line, "%s: %s_", session->prompt->question, session->reply);
        /* Of a long reply, the end is what is being typed. */
        add_words(pen, line + strlen(line) - MIN(strlen(line), pen->size.characters));
        add_words(pen, notice[0] != '\0' ? notice : "Enter accepts  Esc cancels  Ctrl-U clears");
        return;
    }
    describe(session, line);
    add_words(pen, notice[0] != '\0' ? notice : line);
    add_words(pen, "q quit  click/space take  arrows move  u undo  y redo");
    add_words(pen, "? hint  a auto  b bot  r restart  n new board  s save");
}

void screen_draw(Text *text, Session *session, TerminalSize size) {
    Pen pen = {text, size, 0};
    Scene *scene = &session->match.scene;
    /* On a very low screen the list of keys gives way to the board. */
    uint32_t room = size.lines - MIN(size.lines, (uint32_t)SESSION_BOARD_LINE + STATUS_LINES);
    room -= room >= SMALLEST_BOARD_LINES + FOOTER_LINES ? FOOTER_LINES : 0;
    scene_fit(scene, size.characters, room);
    scene_reveal(scene, scene->cursor);

    add_scores(&pen, session);
    for (uint32_t line = 0; line < scene_lines(scene) && begin_line(&pen); line++) {
        scene_add_line(text, scene, line);
        end_line(&pen, scene_characters(scene));
    }
    add_status(&pen, session);
    if (begin_line(&pen)) {
        text_add(text, "\033[J");
    }
}
