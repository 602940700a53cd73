#include "commands/tournament/store/merge.h"

#include <stdlib.h>
#include <string.h>

#include "commands/tournament/store/identity.h"

#define NONE UINT32_MAX

/* The section of the tournament that is about to be played, or NULL if there are only files. */
static const Section *expected(const Archive *archive) {
    const Section *last = &archive->sections[archive->section_count - 1];
    return last->source == NULL ? last : NULL;
}

static bool is_wanted(const Archive *archive, const Section *section) {
    return !expected(archive) || section->source == NULL;
}

/* Finds the entrants or the boards, gives those that are wanted their index in the roster, and
 * sets `count` to how many they are. */
static bool enroll(Identities *found, const Archive *archive, IdentityKind kind, uint32_t *count,
                   Error *error) {
    if (!identities_find(found, archive, kind, error)) {
        return false;
    }
    const Section *plan = expected(archive);
    *count = found->count;
    for (uint32_t i = 0; i < found->count; i++) {
        found->identities[i].roster_index = plan ? NONE : i;
    }
    if (plan) {
        *count =
            kind == IDENTITY_OF_BOARDS ? plan->header.layout.boards : plan->header.layout.entrants;
        for (uint32_t i = 0; i < *count; i++) {
            identities_at(found, archive->section_count - 1, i)->roster_index = i;
        }
    }
    return true;
}

static int seed_order(const void *left, const void *right) {
    const int64_t a = *(const int64_t *)left;
    const int64_t b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

/* Lists all sections' seeds in order. Each turn adds the rest of the lowest range that has more. */
static bool list_seeds(const Archive *archive, Roster *roster, Error *error) {
    uint32_t *count = &roster->layout.seeds;
    for (int64_t done = -1;;) {
        int64_t first = INT64_MAX;
        int64_t last = -1;
        for (uint32_t i = 0; i < archive->section_count; i++) {
            const Header *header = &archive->sections[i].header;
            const int64_t end = header->first_seed + (header->layout.seeds - 1);
            if (is_wanted(archive, &archive->sections[i]) && end > done &&
                header->first_seed <= first) {
                first = header->first_seed;
                last = end;
            }
        }
        if (last < 0) {
            return true;
        }
        first = first > done ? first : done + 1;
        const uint32_t added = (uint32_t)(last - first + 1);
        if ((uint64_t)roster->layout.boards * (*count + added) >
            INT32_MAX / roster->layout.entrants) {
            return error_set(error, "these entrants, boards and seeds make more than %d games",
                             INT32_MAX);
        }
        int64_t *seeds = realloc(roster->seeds, (*count + added) * sizeof *seeds);
        if (!seeds) {
            return error_no_memory(error);
        }
        roster->seeds = seeds;
        for (uint32_t i = 0; i < added; i++) {
            seeds[(*count)++] = first + i;
        }
        done = last;
    }
}

/* Budgets are ordered by their work first, since under --work the time is only a guard. */
static int budget_order(const void *left, const void *right) {
    const Budget *a = &((const Results *)left)->budget;
    const Budget *b = &((const Results *)right)->budget;
    const int64_t works[] = {a->work > 0 ? a->work : INT64_MAX, b->work > 0 ? b->work : INT64_MAX};
    return works[0] != works[1] ? seed_order(&works[0], &works[1]) : seed_order(&a->time, &b->time);
}

const Results *merge_results(const Merge *merge, Budget budget) {
    for (const Results *results = merge->results; results < merge->results + merge->budget_count;
         results++) {
        if (results->budget.time == budget.time && results->budget.work == budget.work) {
            return results;
        }
    }
    return NULL;
}

static bool list_budgets(Merge *merge, Error *error) {
    const Archive *archive = &merge->archive;
    merge->results = calloc(archive->section_count, sizeof *merge->results);
    if (!merge->results) {
        return error_no_memory(error);
    }
    for (uint32_t i = 0; i < archive->section_count; i++) {
        const Budget budget = archive->sections[i].header.budget;
        if (is_wanted(archive, &archive->sections[i]) && !merge_results(merge, budget)) {
            merge->results[merge->budget_count++] =
                (Results){archive, &merge->roster, .budget = budget};
        }
    }
    qsort(merge->results, merge->budget_count, sizeof *merge->results, budget_order);
    return true;
}

static bool allocate(Merge *merge, Error *error) {
    Roster *roster = &merge->roster;
    roster->entrants = calloc(roster->layout.entrants, sizeof *roster->entrants);
    roster->boards = calloc(roster->layout.boards, sizeof *roster->boards);
    roster->stored = malloc(roster->layout.boards * sizeof *roster->stored);
    bool has_room = roster->entrants && roster->boards && roster->stored;
    for (uint32_t i = 0; has_room && i < merge->budget_count; i++) {
        merge->results[i].games = calloc(layout_games(&roster->layout), sizeof(uint32_t));
        has_room = merge->results[i].games != NULL;
    }
    if (has_room) {
        memset(roster->stored, 0xFF, roster->layout.boards * sizeof *roster->stored);
    }
    return has_room || error_no_memory(error);
}

/* The names in a later section replace those in earlier ones. */
static void fill_roster(Merge *merge, const Identities *entrants, const Identities *boards,
                        uint32_t number) {
    Roster *roster = &merge->roster;
    const Section *section = &merge->archive.sections[number];
    const Header *header = &section->header;
    for (uint32_t i = 0; i < header->layout.entrants; i++) {
        const uint32_t index = identities_at(entrants, number, i)->roster_index;
        const char *name = header->entrants[i].name;
        if (index == NONE) {
            continue;
        }
        if (roster->entrants[index] && strcmp(roster->entrants[index], name) != 0) {
            text_printf(&merge->notes, "%s has the command of %s, so it takes over those games\n",
                        name, roster->entrants[index]);
        }
        roster->entrants[index] = name;
        roster->heeds_work &= header->entrants[i].takes_options;
        const bool takes_turns = *header->entrants[i].parts[PART_TURNS] != '\0';
        roster->has_turns |= takes_turns;
        roster->has_whole_games |= !takes_turns;
    }
    for (uint32_t i = 0; i < header->layout.boards; i++) {
        const uint32_t index = identities_at(boards, number, i)->roster_index;
        if (index != NONE) {
            roster->boards[index] = header->boards[i].name;
            roster->stored[index] =
                section->stored[i] != BOARD_STORE_NONE ? section->stored[i] : roster->stored[index];
        }
    }
    const bool was_mixed = roster->rules && strcmp(roster->rules, "mixed") == 0 && section->source;
    if (!roster->rules || section->has_rules) {
        roster->rules = was_mixed ? roster->rules : header->rules;
        roster->goal = header->goal;
    }
}

/* A script is the same on every machine, but a program that was built from one source is not. */
static bool check_programs(Merge *merge, const Identities *entrants, uint32_t number,
                           Error *error) {
    const Section *section = &merge->archive.sections[number];
    for (uint32_t i = 0; i < section->header.layout.entrants; i++) {
        const Identity *first = identities_at(entrants, number, i);
        const Section *other = &merge->archive.sections[first->section];
        const ProgramFile *file = programs_find_change(
            &section->header.entrants[i].programs, &other->header.entrants[first->index].programs);
        if (!file || !section_counts(section, i) || expected(&merge->archive)) {
            continue;
        }
        Error line;
        error_set(&line, "%.60s ran another %s in %.80s than in %.80s", first->name, file->name,
                  section->source, other->source);
        if (programs_is_script(file)) {
            return error_set(error, "other settings: %s", line.message);
        }
        if (strstr(text_string(&merge->notes), line.message) == NULL) {
            text_printf(&merge->notes,
                        "%s; the games are merged, as those of two builds of one bot\n",
                        line.message);
        }
    }
    return true;
}

static void enter_game(Merge *merge, const Identities *entrants, const Identities *boards,
                       uint32_t index) {
    const Played *played = &merge->archive.played[index];
    const Section *section = &merge->archive.sections[played->section];
    const Layout *layout = &merge->roster.layout;
    const Layout *own = &section->header.layout;
    const uint32_t game = played->record.game;
    const uint32_t entrant =
        identities_at(entrants, played->section, layout_entrant(own, game))->roster_index;
    const uint32_t board =
        identities_at(boards, played->section, layout_board(own, game))->roster_index;
    const Results *results = merge_results(merge, section->header.budget);
    const int64_t wanted = section->header.first_seed + layout_seed(own, game);
    const int64_t *seed =
        bsearch(&wanted, merge->roster.seeds, layout->seeds, sizeof wanted, seed_order);
    if ((section->replayed >> layout_entrant(own, game) & 1) != 0) {
        merge->replayed++;
    } else if (entrant == NONE || board == NONE || !results || !seed) {
        merge->others++;
    } else {
        const uint32_t round = board * layout->seeds + (uint32_t)(seed - merge->roster.seeds);
        const Played *rival = results_game(results, round * layout->entrants + entrant);
        merge->repeats += rival && rival->record.attempt == played->record.attempt;
        if (!rival || rival->record.attempt < played->record.attempt) {
            results->games[round * layout->entrants + entrant] = index + 1;
        }
    }
}

bool merge_sections(Merge *merge, Error *error) {
    const Archive *archive = &merge->archive;
    Layout *layout = &merge->roster.layout;
    Identities entrants = {0};
    Identities boards = {0};
    bool merged = identity_check_rules(archive, error) &&
                  enroll(&entrants, archive, IDENTITY_OF_ENTRANTS, &layout->entrants, error) &&
                  enroll(&boards, archive, IDENTITY_OF_BOARDS, &layout->boards, error) &&
                  list_seeds(archive, &merge->roster, error) && list_budgets(merge, error) &&
                  allocate(merge, error);
    merge->roster.heeds_work = true;
    for (uint32_t i = 0; merged && i < archive->section_count; i++) {
        fill_roster(merge, &entrants, &boards, i);
        merged = check_programs(merge, &entrants, i, error);
    }
    for (uint32_t i = 0; merged && i < archive->count; i++) {
        enter_game(merge, &entrants, &boards, i);
    }
    identities_free(&entrants);
    identities_free(&boards);
    return merged && text_check(&merge->notes, error);
}

void merge_free(Merge *merge) {
    archive_free(&merge->archive);
    free(merge->roster.entrants);
    free(merge->roster.boards);
    free(merge->roster.stored);
    free(merge->roster.seeds);
    for (uint32_t i = 0; i < merge->budget_count; i++) {
        free(merge->results[i].games);
    }
    free(merge->results);
    text_free(&merge->notes);
    *merge = (Merge){0};
}
