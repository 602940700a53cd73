#include "tournament/report/paired.h"

#include <inttypes.h>

#include "tournament/report/standings.h"

bool paired_board(const Paired *paired, const Results *results, uint32_t board, long double *ours,
                  long double *theirs) {
    *theirs = paired->table ? paired->table[board] : 0;
    return standings_board_mean(results, board, 0, ours) &&
           (paired->table || standings_board_mean(results, board, 1, theirs));
}

/* Positive if we won the round that begins with this game. A fault loses to any legal answer. */
static int judge_round(const Paired *paired, const Results *results, uint32_t game) {
    const Record *ours = &results_game(results, game)->record;
    if (!paired->table) {
        return (int)standings_rank(results, game + 1) - (int)standings_rank(results, game);
    }
    const long double theirs = paired->table[layout_board(&results->header.layout, game)];
    const long double score = (long double)ours->outcome.score;
    return ours->verdict == VERDICT_OK ? (score > theirs) - (score < theirs) : -1;
}

bool paired_compute(Paired *paired, const Results *results, const Scores *scores) {
    const Header *header = &results->header;
    const Layout *layout = &header->layout;
    *paired = (Paired){.ours = header_entrant(header, 0), .table = scores->scores};
    if (!paired->table && layout->entrants != 2) {
        return false;
    }
    paired->theirs = paired->table ? text_string(&scores->name) : header_entrant(header, 1);
    for (uint32_t round = 0; round < layout_rounds(layout); round++) {
        if (results_round_is_whole(results, round)) {
            const int lead = judge_round(paired, results, round * layout->entrants);
            paired->wins += lead > 0;
            paired->ties += lead == 0;
            paired->losses += lead < 0;
        }
    }
    for (uint32_t board = 0; board < layout->boards; board++) {
        long double ours = 0;
        long double theirs = 0;
        if (paired_board(paired, results, board, &ours, &theirs)) {
            statistics_add(&paired->our_scores, (double)ours);
            statistics_add(&paired->their_scores, (double)theirs);
            statistics_add(&paired->differences, (double)(ours - theirs));
        }
    }
    paired->has_interval = statistics_interval(&paired->differences, &paired->interval);
    return paired->differences.count > 0;
}

bool paired_is_worse(const Paired *paired) {
    return (paired->has_interval && paired->interval.high < 0) || paired->wins + paired->ties == 0;
}

static void add_count(Text *text, uint32_t count, const char *one, const char *many) {
    text_printf(text, "%" PRIu32 " %s", count, count == 1 ? one : many);
}

static void add_conclusion(const Paired *paired, Text *text) {
    const Interval *interval = &paired->interval;
    if (interval->low > 0 || interval->high < 0) {
        text_printf(text, "%s is significantly %s than %s", paired->ours,
                    interval->low > 0 ? "better" : "worse", paired->theirs);
    } else {
        text_add(text, "The difference is not significant");
    }
    if (interval->p_value < 0.001) {
        text_add(text, " (p < 0.001).\n");
    } else {
        text_printf(text, " (p = %.3f).\n", interval->p_value);
    }
}

void paired_describe(const Paired *paired, Text *text) {
    const double difference = paired->differences.mean;
    const double theirs = paired->their_scores.mean;
    text_printf(text, "%s against %s: ", paired->ours, paired->theirs);
    add_count(text, paired->wins, "win, ", "wins, ");
    add_count(text, paired->ties, "tie, ", "ties, ");
    add_count(text, paired->losses, "loss.\n", "losses.\n");
    text_printf(text, "Mean score %.1f against %.1f over ", paired->our_scores.mean, theirs);
    add_count(text, paired->differences.count, "board.\n", "boards.\n");
    text_printf(text, "Mean difference %+.1f", difference);
    if (theirs > 0) {
        text_printf(text, " (%+.2f%%)", 100 * difference / theirs);
    }
    if (!paired->has_interval) {
        text_add(text, ".\nOne board cannot show whether that is significant.\n");
        return;
    }
    text_printf(text, ", 95%% interval %+.1f to %+.1f.\n", paired->interval.low,
                paired->interval.high);
    add_conclusion(paired, text);
}
