/* The rules and the goal as a JSON object, as answers, results files and best games record them. */
#ifndef SAMEBOT_FORMATS_TEXT_RULES_JSON_H
#define SAMEBOT_FORMATS_TEXT_RULES_JSON_H

#include "base/json.h"
#include "game/game.h"

typedef struct RecordedRules {
    const Preset *preset; /* the preset that the rules started from, or NULL */
    Rules rules;
    Goal goal;
} RecordedRules;

/* The default goal is left out. */
void rules_json_add(Text *text, const RecordedRules *recorded);
void rules_json_add_scoring(Text *text, const Rules *rules); /* with no preset and no goal */

bool rules_json_parse(Json object, RecordedRules *recorded, Error *error);

/* A value that is absent stands for the score. */
bool rules_json_parse_objective(Json value, Objective *objective, Error *error);

#endif
