/* The default protocol: the board and the deadline in, move lists out, and the last one counts. */
#include "base/clock.h"
#include "base/numbers.h"
#include "formats/moves.h"
#include "formats/writer.h"
#include "tournament/bout.h"

/* Twice the longest move as JSON with spaces, and room for any words around the list. */
enum { LINE_BYTES_A_BLOCK = 24, LINE_BYTES_BESIDES = 16384 };

static void judge_silence(Bout *bout, const Answer *answer) {
    const bool ended = bout->process.exited;
    bout->record.verdict = VERDICT_LATE;
    if (answer->line.length > 0 || answer->overlong) {
        error_set(&bout->detail, "its last line has no newline");
    } else if (ended && answer->saw_line) {
        bout->record.verdict = VERDICT_UNREADABLE;
        error_set(&bout->detail, "no line matches the answer pattern");
    } else {
        error_set(&bout->detail, ended ? "it ended with no answer" : "no answer by the deadline");
    }
}

static bool judge_answer(Bout *bout, const Answer *answer, Error *error) {
    Record *record = &bout->record;
    if (answer->too_long) {
        record->verdict = VERDICT_UNREADABLE;
        error_set(&bout->detail, "its last line is longer than any game on this board");
        return true;
    }
    const MovesVerdict verdict =
        moves_read(text_string(&answer->text), answer->text.length, &bout->board.board.field,
                   &bout->board.rules, &bout->game, &record->outcome, &bout->detail);
    if (verdict == MOVES_UNREADABLE) {
        record->verdict = VERDICT_UNREADABLE;
        bout->game.count = 0;
        return !bout->detail.is_failure || error_no_memory(error);
    }
    record->verdict = verdict == MOVES_LEGAL ? VERDICT_OK : VERDICT_ILLEGAL;
    record->answer_time = answer->time;
    return true;
}

static bool judge(Bout *bout, const Answer *answer, Error *error) {
    if (!text_check(&answer->line, error) || !text_check(&answer->text, error)) {
        return false;
    }
    if (!answer->found) {
        judge_silence(bout, answer);
    } else if (!judge_answer(bout, answer, error)) {
        return false;
    }
    /* A usage message or a blank line from a command that then fails is no answer. */
    const bool blank = answer->text.length == 0 && !answer->has_pattern;
    const bool answered = answer->found && !blank && bout->record.verdict != VERDICT_UNREADABLE;
    if (!answered && process_failed(&bout->process)) {
        bout->record.verdict = VERDICT_CRASHED;
        process_describe_exit(&bout->process, &bout->detail);
    }
    return true;
}

static void listen_to(Bout *bout, const Text *input, Answer *answer) {
    Process *process = &bout->process;
    const int64_t time = bout->lineup->time;
    ProcessEvent event = PROCESS_OUTPUT;
    process_send(process, input->data, input->length, true);
    while ((event = process_next(process, process->started + time)) == PROCESS_OUTPUT) {
        const int64_t elapsed = clock_system() - process->started;
        answer_feed(answer, process->chunk, process->chunk_length, MIN(elapsed, time));
    }
    bout->abandoned = event == PROCESS_ABANDONED;
    bout->record.usage = process_stop(process);
}

static bool write_input(const Bout *bout, Text *input, Error *error) {
    if (!board_write(&bout->board.board, &bout->board.rules, BOARD_CONTEST, input, error)) {
        return false;
    }
    text_add(input, "deadline ");
    record_add_seconds(input, bout->lineup->time);
    text_add_char(input, '\n');
    return text_check(input, error);
}

bool bout_play_list(Bout *bout, Error *error) {
    const size_t limit =
        (size_t)bout->board.board.field.blocks * LINE_BYTES_A_BLOCK + LINE_BYTES_BESIDES;
    Answer answer;
    Text input = {0};
    bool played = answer_init(&answer, bout->entrant->answer, limit, error) &&
                  write_input(bout, &input, error) &&
                  process_start(&bout->process, bout->command.data, bout->lifeline, error);
    if (played) {
        listen_to(bout, &input, &answer);
        played = bout->abandoned || judge(bout, &answer, error);
    }
    answer_free(&answer);
    text_free(&input);
    return played;
}
