/* What a run prints: each improvement of a stream, and the winner. */
#include <inttypes.h>
#include <stdio.h>

#include "base/numbers.h"
#include "commands/exhibit.h"
#include "commands/load.h"
#include "commands/solve/run.h"
#include "library/setup/setup.h"

enum {
    MOVE_TEXT_BYTES = 12, /* "(1023,1023)," */
    OTHER_TEXT_BYTES = 2048,
    TATHAM_BLOCK_BYTES = 24,
    STREAM_NANOSECONDS_PER_BYTE = 500, /* 2 MB a second */
};

/* A strategy's first game usually comes within this, and then the fallback is never shown. */
#define STREAM_FIRST_WAIT (10 * CLOCK_MILLISECOND)
#define STREAM_LONGEST_GAP (5 * CLOCK_SECOND)

#define PAGE_TIME (20 * CLOCK_MILLISECOND) /* for the disk to take a page */

/* The estimate allows for a reader on a busy CPU, and for a longer game than the best so far. */
int64_t run_printing_time(const Run *run, uint32_t moves_so_far) {
    const int64_t blocks = run->board.field.blocks;
    const int64_t moves = MAX(moves_so_far, blocks / 4);
    int64_t nanoseconds = moves * 100;
    if (run->format == MOVES_LETTERS) {
        nanoseconds += moves * blocks * 6; /* a scan of the board for each move */
    } else if (run->format == MOVES_TATHAM) {
        nanoseconds += blocks * 250;
    }
    if (options_given(run->arguments, "html")) {
        nanoseconds += PAGE_TIME + blocks * 100;
    }
    return run->streams ? nanoseconds * 3 / 2 : nanoseconds;
}

size_t run_printing_bytes(const Run *run) {
    const size_t given = ((size_t)run->prefix.capacity + run->resume.capacity) * sizeof(Move);
    const size_t blocks = run->board.field.blocks;
    return given + (run->format == MOVES_TATHAM ? blocks * TATHAM_BLOCK_BYTES : 0);
}

/* Claims the address space before the workers can take the last of it. A failure is tried again
 * when there is something to print. */
void run_reserve_answer(Run *run) {
    const uint32_t most_moves = run->board.field.blocks / run->task.rules.min_group;
    game_reserve(&run->answer.game, most_moves + 1);
    text_reserve(&run->output.line, (size_t)most_moves * MOVE_TEXT_BYTES + OTHER_TEXT_BYTES);
}

static bool is_cut(const Run *run) {
    return run->settings.work > 0 &&
           (run->solver == NULL || run->is_interrupted || solver_is_cut(run->solver));
}

void run_say_rest(Run *run, bool is_last_chance) {
    if (!run->has_said_rest && (is_last_chance || run->input.descriptor < 0) &&
        console_has_room()) {
        if (*run->board.summary != '\0') {
            console_say(&run->console, "%s", run->board.summary);
            run->owes_score |= run->answer.version > 0;
        }
        Text notes = {0};
        reader_add_notes(run->input.reader, !options_given(run->arguments, "board"), &notes);
        if (notes.length > 0) {
            console_erase(&run->console);
            load_say_notes(run->arguments, NULL, notes.data);
            run->owes_score |= run->answer.version > 0;
        }
        text_free(&notes);
        run->has_said_rest = true;
    }
}

static bool begin_line(Run *run, Error *error) {
    const Answer *answer = &run->answer;
    const Solution solution = {.game = &answer->game,
                               .outcome = answer->outcome,
                               .optimal = answer->proven,
                               .strategy = answer->strategy,
                               .seconds = run_seconds_at(run, clock_system()),
                               .found = run_seconds_at(run, answer->found_at),
                               .bound = run_bound(run),
                               .preset = setup_preset(run->arguments, &run->board),
                               .goal = &run->task.goal,
                               .prefix = run->prefix.count,
                               .is_cut = is_cut(run)};
    Text *line = output_next_line(&run->output);
    console_erase(&run->console);
    run->owes_score = true;
    if (moves_write(run->format, &run->board, &run->task.rules, &solution, line, error) &&
        text_check(line, error)) {
        return true;
    }
    output_next_line(&run->output);
    return false;
}

/* A weak strategy's game replaces the fallback in the solver, but a stream only ever goes up. */
static bool is_news(const Run *run, Progress best) {
    const Answer *printed = &run->answer;
    if (run->task.goal.clearing_only && best.outcome.left > 0) {
        return false;
    }
    return printed->version == 0 || (best.finished && !printed->finished) ||
           outcome_compare(run->task.goal.objective, best.outcome, printed->outcome) > 0;
}

/* A stream only goes up, so a provisional game in it could hide the search's own, by an accident of
 * timing. That must not happen to a repeatable run, nor to a strategy that was chosen by name,
 * unless that one has no deadline and so expects to be killed. */
static bool may_stream_provisional(const Run *run, int64_t elapsed) {
    return elapsed >= STREAM_FIRST_WAIT && run->settings.work == 0 &&
           (run->settings.strategy == &auto_strategy ||
            schedule_deadline(&run->schedule) == CLOCK_NEVER);
}

/* Lines grow sparser as the run goes on: a kill loses little, and a pipe that is read only at
 * the end does not fill up with early games. */
static void stream_next_line(Run *run) {
    const int64_t now = clock_system();
    const int64_t elapsed = now - run->schedule.arrival;
    const Progress best = solver_progress(run->solver);
    const bool is_due = now >= run->next_line_at || (best.finished && !run->answer.finished);
    if (!is_due || !is_news(run, best) ||
        (best.provisional && !may_stream_provisional(run, elapsed)) ||
        !solver_answer(run->solver, &run->answer)) {
        return;
    }
    Error ignored;
    if (!begin_line(run, &ignored)) {
        /* Out of memory: the search goes on, and the winner is tried again. */
        run->answer.version = 0;
        run->owes_score = false;
    }
    run->next_line_at = now + MIN(elapsed / 16, STREAM_LONGEST_GAP) +
                        (int64_t)run->output.line.length * STREAM_NANOSECONDS_PER_BYTE;
}

bool run_stream(Run *run, int64_t until, Error *error) {
    if (run->streams && !output_is_busy(&run->output)) {
        stream_next_line(run);
    }
    if (!output_push(&run->output, until, error)) {
        return false;
    }
    /* A harness that kills the bot still finds the score on the last line. */
    if (!output_is_busy(&run->output)) {
        run_say_score(run);
    }
    return true;
}

/* The game of no moves, which needs no memory. */
static bool answer_without_search(Run *run, Error *error) {
    const Field *field = &run->board.field;
    const Rules *rules = &run->task.rules;
    run->answer.outcome =
        (Outcome){rules_ending(rules, field->counts, field->colors), field->blocks, 0};
    run->answer.strategy = "none";
    run->answer.found_at = clock_system();
    return begin_line(run, error);
}

static bool refuse_uncleared(const Run *run, Error *error) {
    const uint32_t limit = run->task.goal.max_moves;
    char within[40] = "";
    if (limit != GOAL_NO_MOVE_LIMIT) {
        snprintf(within, sizeof within, " within %" PRIu32 " move%s", limit, limit == 1 ? "" : "s");
    }
    return error_fail(error, "no game that %sclears the board%s %s",
                      run->prefix.count > 0 ? "begins with --prefix and " : "", within,
                      run->answer.proven ? "exists" : "was found; one may exist");
}

static bool begin_winner(Run *run, Error *error) {
    if (run->solver == NULL) {
        return answer_without_search(run, error);
    }
    /* Only JSON can say that the game it has just printed is optimal. */
    const Progress best = solver_progress(run->solver);
    const bool has_new_proof = best.proven && !run->answer.proven && run->format == MOVES_JSON;
    if (run->answer.version > 0 && !is_news(run, best) && !has_new_proof) {
        run->answer.proven = best.proven;
        return true;
    }
    if (!solver_answer(run->solver, &run->answer)) {
        return error_no_memory(error);
    }
    if (!run->answer.admitted) {
        return refuse_uncleared(run, error);
    }
    return begin_line(run, error);
}

/* The walk-through takes the place of the answer's line. The page comes last, so that the answer is
 * not lost if it cannot be written. */
static bool present_winner(Run *run, bool is_patient, Error *error) {
    const char *page = options_text(run->arguments, "html");
    const ReplayGame game = {.name = "samebot", .game = run->answer.game};
    const Exhibit exhibit = {options_operand(run->arguments, 0), &run->board, &run->task.rules,
                             &game, 1};
    bool is_printed = false;
    if (options_given(run->arguments, "steps")) {
        const FramesStyle style = exhibit_style(true);
        is_printed = exhibit_print(&exhibit, &style, error);
    } else {
        is_printed = output_flush(&run->output, is_patient, error);
    }
    return is_printed && (page == NULL || exhibit_write_page(&exhibit, page, error));
}

bool run_print_winner(Run *run, Error *error) {
    const bool is_patient = schedule_deadline(&run->schedule) == CLOCK_NEVER;
    if (run->solver != NULL) {
        solver_stop(run->solver);
    }
    run_say_rest(run, true);
    if (is_cut(run)) {
        console_say(&run->console,
                    "samebot: note: %s cut --work short, so this answer is not repeatable",
                    run->is_interrupted ? "a signal" : "the clock");
    }
    if (run->solver == NULL || solver_lacks_memory(run->solver)) {
        console_say(&run->console, "samebot: note: there was too little memory to search this "
                                   "board, so the answer is a poor one; raise --memory");
    }
    const bool printed = output_flush(&run->output, is_patient, error) &&
                         begin_winner(run, error) && present_winner(run, is_patient, error);
    if (run->solver != NULL && options_given(run->arguments, "verbose")) {
        console_summarize(&run->console, run->solver);
    }
    if (printed) {
        run_say_summary(run);
    }
    console_erase(&run->console);
    return printed;
}
