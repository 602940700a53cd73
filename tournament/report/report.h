/* A tournament's results as text, CSV or a page. */
#ifndef SAMEBOT_TOURNAMENT_REPORT_REPORT_H
#define SAMEBOT_TOURNAMENT_REPORT_REPORT_H

#include "tournament/report/paired.h"
#include "tournament/report/standings.h"

typedef struct {
    const Results *results;
    Standings standings;
    bool is_paired;
    Paired paired;
} Report;

/* The report points into `results` and `scores`. */
void report_init(Report *report, const Results *results, const Scores *scores);

/* "3 entrants, 20 boards, standard rules, 2 s a game", with no newline. */
void report_add_title(const Report *report, Text *text);

/* Lists of boards, faults and missing games stop at `most_rows`. */
void report_add_text(const Report *report, uint32_t most_rows, bool names_missing, Text *text);

void report_add_csv(const Report *report, Text *text); /* a row for each game */
bool report_add_html(const Report *report, Text *text, Error *error);

#endif
