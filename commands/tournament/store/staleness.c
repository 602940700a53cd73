#include "commands/tournament/store/staleness.h"

#include <string.h>

/* An entrant of the tournament, as a header has it. */
typedef struct {
    const Header *plan;
    uint32_t index;
    Entrant *entrant;
} Candidate;

/* Whether the entry would pass for the candidate, if nobody looked at the programs. */
static bool passes_for(const Candidate *candidate, const Header *header, uint32_t index) {
    const Header *plan = candidate->plan;
    bool passes =
        strcmp(header_entrant(header, index), header_entrant(plan, candidate->index)) == 0;
    for (EntrantPart part = 0; part < PART_SAMEBOT; part++) {
        passes &= strcmp(header_part(header, index, part),
                         header_part(plan, candidate->index, part)) == 0;
    }
    return passes;
}

static void check_entry(const Candidate *candidate, const Header *header, uint32_t index,
                        Text *notes) {
    Entrant *entrant = candidate->entrant;
    Programs earlier;
    header_programs(header, index, &earlier);
    const ProgramFile *changed = programs_find_change(&entrant->programs, &earlier);
    const bool has_new_samebot =
        strcmp(header_part(header, index, PART_SAMEBOT),
               header_part(candidate->plan, candidate->index, PART_SAMEBOT)) != 0;
    if (!entrant->is_replayed && (has_new_samebot || changed != NULL)) {
        entrant->is_replayed = true;
        text_printf(notes,
                    "%s has changed, so %s plays its games again; the old ones stay in the file, "
                    "but count no more\n",
                    has_new_samebot ? "samebot" : changed->name, entrant->name.data);
    }
}

/* The latest sections come first, since they know best which files the bot writes. */
static void check_candidate(const Archive *archive, const Candidate *candidate, Text *notes) {
    for (uint32_t number = archive->section_count; number-- > 0;) {
        const Section *section = &archive->sections[number];
        for (uint32_t index = 0; index < section->header.layout.entrants; index++) {
            if (passes_for(candidate, &section->header, index)) {
                Programs earlier;
                header_programs(&section->header, index, &earlier);
                programs_inherit_outputs(&candidate->entrant->programs, &earlier);
                if (section_counts(section, index)) {
                    check_entry(candidate, &section->header, index, notes);
                }
            }
        }
    }
}

bool staleness_check(const Archive *archive, Tournament *tournament, Text *notes, Error *error) {
    Archive planned = {0};
    bool checked = archive_expect(&planned, tournament, error);
    for (uint32_t i = 0; checked && i < tournament->layout.entrants; i++) {
        Entrant *entrant = &tournament->entrants[i];
        checked = programs_find(entrant->command.data, &entrant->programs, error);
        check_candidate(archive, &(Candidate){&planned.sections[0].header, i, entrant}, notes);
    }
    archive_free(&planned);
    return checked && text_check(notes, error);
}
