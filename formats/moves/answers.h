/* A text that holds answers among other lines, such as a file or a bot's output. The last one
 * counts. */
#ifndef SAMEBOT_FORMATS_MOVES_ANSWERS_H
#define SAMEBOT_FORMATS_MOVES_ANSWERS_H

#include "formats/moves/moves.h"
#include "formats/text/rules_json.h"

/* The end of such a text, decoded. A long `--stream` log is far larger than any one answer. */
typedef struct {
    Text text;
    uint32_t dropped_lines;
} Answers;

/* Appends to the text, of which at least the last `kept` bytes remain. */
void answers_append(Answers *answers, const char *characters, size_t count, size_t kept);

/* Reads a file, or standard input for NULL or "-". It fails if the input has not ended when the
 * system's clock reads `until`, which may be CLOCK_NEVER. The caller frees the text in any case. */
bool answers_load(Answers *answers, const char *path, int64_t until, Error *error);

/* Whether a line is only words, such as "done" or "Took 3 s". Any word could be a few moves in the
 * `letters` format, so it counts as an answer only if it finishes the game or takes most of the
 * blocks. */
bool answers_is_remark(const char *line, size_t length, const Field *field, const Rules *rules);

/* Reads the last answer as moves_read does, and may change the text. Remarks are passed over, but
 * capital letters are read as moves if the text has no other answer. */
MovesVerdict answers_read_last(Answers *answers, const Field *field, const Rules *rules, Game *game,
                               Outcome *outcome, Error *error);

/* Sets `is_recorded` to whether the last answer records its rules. */
bool answers_read_rules(const Answers *answers, RecordedRules *recorded, bool *is_recorded,
                        Error *error);

#endif
