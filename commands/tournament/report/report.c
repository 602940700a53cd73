#include "commands/tournament/report/report.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/numbers.h"

static int by_p_value(const void *left, const void *right) {
    const Paired *a = left;
    const Paired *b = right;
    const int order = (a->p_value > b->p_value) - (a->p_value < b->p_value);
    const int by_ours = (int)a->our_entrant - (int)b->our_entrant;
    return order != 0     ? order
           : by_ours != 0 ? by_ours
                          : (int)a->their_entrant - (int)b->their_entrant;
}

/* The better of each pair is named first, as the standings have it. */
static bool compare_pairs(Chapter *chapter) {
    const Standings *standings = &chapter->standings;
    chapter->pairs =
        calloc((size_t)standings->count * (standings->count - 1) / 2, sizeof *chapter->pairs);
    if (!chapter->pairs) {
        return false;
    }
    for (uint32_t ours = 0; ours < standings->count; ours++) {
        for (uint32_t theirs = ours + 1; theirs < standings->count; theirs++) {
            Paired *pair = &chapter->pairs[chapter->pair_count];
            if (!paired_compute(pair, &chapter->results, standings->rows[ours].entrant,
                                standings->rows[theirs].entrant, NULL)) {
                return false;
            }
            chapter->pair_count += paired_is_testable(pair);
        }
    }
    Paired *pairs = chapter->pairs;
    qsort(pairs, chapter->pair_count, sizeof *pairs, by_p_value);
    for (uint32_t i = 0; i < chapter->pair_count; i++) {
        pairs[i].p_value = statistics_correct(pairs[i].p_value, i > 0 ? pairs[i - 1].p_value : 0,
                                              chapter->pair_count - i);
    }
    return true;
}

static bool is_decided(const Report *report) {
    return report->sprt && report->sprt->verdict != SPRT_UNDECIDED;
}

Json report_recorded_bounds(const Merge *merge) {
    const Text *line = &merge->archive.sections[merge->archive.section_count - 1].header.line;
    return json_member((Json){JSON_OBJECT, line->data, line->length}, "sprt");
}

/* Counts the games on the boards from `first` up to `end`. */
static uint32_t count_games(const Results *results, uint32_t first, uint32_t end) {
    const uint32_t games = results->roster->layout.seeds * results->roster->layout.entrants;
    uint32_t count = 0;
    for (uint32_t game = first * games; game < end * games; game++) {
        count += results_game(results, game) != NULL;
    }
    return count;
}

/* A sequential test is given more boards than it should need, so those that it did not reach are
 * not missing. Nor is the rest of a board that another job had begun when the test decided. */
static uint32_t count_boards(const Report *report) {
    const Merge *merge = report->merge;
    const Layout *layout = &merge->roster.layout;
    if (!is_decided(report) && report_recorded_bounds(merge).kind != JSON_STRING) {
        return layout->boards;
    }
    const uint32_t least = is_decided(report) ? layout->seeds * layout->entrants : 1;
    for (uint32_t boards = layout->boards; boards > 0; boards--) {
        for (uint32_t i = 0; i < merge->budget_count; i++) {
            if (count_games(&merge->results[i], boards - 1, boards) >= least) {
                return boards;
            }
        }
    }
    return layout->boards;
}

static bool compute_chapter(const Report *report, const Results *results, Chapter *chapter) {
    const Layout *layout = &report->roster.layout;
    const uint32_t entrants = layout->entrants;
    const Scores *table = scores_last(report->tables);
    chapter->results = *results;
    chapter->results.roster = &report->roster;
    chapter->sprt = report->sprt;
    chapter->missing =
        is_decided(report) ? 0 : layout_games(layout) - count_games(results, 0, layout->boards);
    chapter->means = calloc(entrants, sizeof *chapter->means);
    chapter->faults = calloc(entrants, sizeof *chapter->faults);
    if (!chapter->means || !chapter->faults ||
        !standings_compute(&chapter->standings, &chapter->results)) {
        return false;
    }
    if ((table || entrants == 2) &&
        !paired_compute(&chapter->paired, &chapter->results, 0, 1, table)) {
        return false;
    }
    chapter->is_paired = chapter->paired.gains.count > 0;
    return entrants < 3 || compare_pairs(chapter);
}

static void compute_means(Report *report) {
    const Layout *layout = &report->roster.layout;
    for (uint32_t round = 0; round < layout_rounds(layout); round++) {
        bool is_common = true;
        for (uint32_t i = 0; is_common && i < report->chapter_count; i++) {
            is_common = results_round_is_whole(&report->chapters[i].results, round);
        }
        report->common_rounds += is_common;
        for (uint32_t i = 0; is_common && i < report->tables->count; i++) {
            const double score = report->tables->tables[i].scores[round / layout->seeds];
            report->table_means[i] += (score - report->table_means[i]) / report->common_rounds;
        }
        for (uint32_t i = 0; is_common && i < report->chapter_count; i++) {
            const Chapter *chapter = &report->chapters[i];
            for (uint32_t entrant = 0; entrant < layout->entrants; entrant++) {
                const Played *played =
                    results_game(&chapter->results, round * layout->entrants + entrant);
                chapter->means[entrant] +=
                    ((double)played->record.figure - chapter->means[entrant]) /
                    report->common_rounds;
                chapter->faults[entrant] += played->record.verdict != VERDICT_OK;
            }
        }
    }
}

bool report_compute(Report *report, Error *error) {
    const Merge *merge = report->merge;
    if (report->sprt) {
        assert(merge->budget_count == 1);
        paired_test(merge->results, scores_last(report->tables), report->sprt);
    }
    report->roster = merge->roster;
    report->roster.layout.boards = count_boards(report);
    report->chapters = calloc(merge->budget_count, sizeof *report->chapters);
    bool has_room = report->chapters != NULL;
    report->chapter_count = has_room ? merge->budget_count : 0;
    for (uint32_t i = 0; has_room && i < report->chapter_count; i++) {
        has_room = compute_chapter(report, &merge->results[i], &report->chapters[i]);
    }
    if (has_room) {
        compute_means(report);
    }
    return has_room || error_no_memory(error);
}

void report_free(Report *report) {
    for (uint32_t i = 0; i < report->chapter_count; i++) {
        free(report->chapters[i].standings.rows);
        free(report->chapters[i].pairs);
        free(report->chapters[i].means);
        free(report->chapters[i].faults);
    }
    free(report->chapters);
}

static const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

void report_add_title(const Results *results, Text *text) {
    const Roster *roster = results->roster;
    const Layout *layout = &roster->layout;
    text_printf(text, "%" PRIu32 " entrant%s, %" PRIu32 " board%s, ", layout->entrants,
                plural(layout->entrants), layout->boards, plural(layout->boards));
    if (layout->seeds > 1) {
        text_printf(text, "%" PRIu32 " seeds, ", layout->seeds);
    }
    text_printf(text, "%s rules, ", roster->rules);
    if (roster->goal.objective != OBJECTIVE_SCORE) {
        text_printf(text, "fewest %s, ", record_figure_names[roster->goal.objective]);
    }
    if (roster->goal.max_moves != GOAL_NO_MOVE_LIMIT) {
        text_printf(text, "at most %" PRIu32 " move%s, ", roster->goal.max_moves,
                    plural(roster->goal.max_moves));
    }
    text_add(text, roster->goal.clearing_only ? "clearing only, " : "");
    if (roster->has_whole_games) {
        record_add_budget(text, results->budget, roster->heeds_work);
        text_add(text, roster->has_turns ? " a game or " : " a game");
    }
    text_add(text, roster->has_turns ? "turn by turn" : "");
}

void report_add_budget(const Report *report, const Results *results, Text *text) {
    bool needs_time = !results->roster->heeds_work;
    for (uint32_t i = 0; i < report->chapter_count; i++) {
        const Results *other = &report->chapters[i].results;
        needs_time |= other != results && other->budget.work == results->budget.work;
    }
    record_add_budget(text, results->budget, !needs_time);
}

void report_add_leader(const Chapter *chapter, Text *text) {
    const Standings *standings = &chapter->standings;
    const StandingsRow *first = standings->rows;
    if (standings->count < 3 || first->wins == 0) {
        return;
    }
    uint32_t tested = 0;
    uint32_t doubtful = 0;
    const char *rival = NULL;
    for (const Paired *pair = chapter->pairs; pair < chapter->pairs + chapter->pair_count; pair++) {
        tested += pair->our_entrant == first->entrant;
        if (pair->our_entrant == first->entrant && !paired_is_better(pair)) {
            doubtful++;
            rival = pair->theirs;
        }
    }
    const bool is_best = tested > 0 && doubtful == 0;
    text_printf(text, "%s %s, with %" PRIu32 " of %" PRIu32 " round%s won.",
                chapter->results.roster->entrants[first->entrant],
                is_best                        ? "is best"
                : first[1].wins == first->wins ? "shares the lead"
                                               : "leads",
                first->wins, standings->rounds, plural(standings->rounds));
    if (is_best) {
        text_add(text, " It is significantly better than every other entrant that answered.");
    } else if (doubtful == 1) {
        text_printf(text, " It is not significantly better than %s.", rival);
    } else if (doubtful > 1) {
        text_printf(text, " It is not significantly better than %" PRIu32 " of the others.",
                    doubtful);
    }
    text_add_char(text, '\n');
}

void report_add_pairs(const Chapter *chapter, uint32_t most_rows, Text *text) {
    if (chapter->pair_count > 0) {
        text_printf(text, "Each pair, with p corrected for %" PRIu32 " pair%s:\n",
                    chapter->pair_count, plural(chapter->pair_count));
    }
    for (uint32_t i = 0; i < MIN(chapter->pair_count, most_rows); i++) {
        paired_add_line(&chapter->pairs[i], text);
    }
    table_add_rest(text, chapter->pair_count, most_rows);
}

void report_add_verdict(const Chapter *chapter, Text *text) {
    if (chapter->is_paired) {
        paired_describe(&chapter->paired, chapter->results.roster, chapter->sprt, text);
    }
}
