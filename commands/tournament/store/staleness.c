#include "commands/tournament/store/staleness.h"

#include "base/numbers.h"

/* `planned` is the entrant as the tournament's own header has it. The latest sections come first,
 * since they know best which files the bot writes. */
static void check_entrant(const Archive *archive, const HeaderEntrant *planned, Entrant *entrant,
                          Text *notes) {
    for (uint32_t number = archive->section_count; number-- > 0;) {
        const Section *section = &archive->sections[number];
        const uint32_t index = header_find_entrant(&section->header, planned->name);
        if (index == section->header.layout.entrants) {
            continue;
        }
        const HeaderEntrant *earlier = &section->header.entrants[index];
        const EntrantPart difference = header_first_difference(planned, earlier);
        entrant->generation = MAX(entrant->generation, earlier->generation);
        if (difference < PART_SAMEBOT) {
            continue; /* Other settings are refused later, unless --replay was given. */
        }
        programs_inherit_outputs(&entrant->programs, &earlier->programs);
        const ProgramFile *changed = programs_find_change(&entrant->programs, &earlier->programs);
        if (section_counts(section, index) && !entrant->is_replayed &&
            (difference == PART_SAMEBOT || changed != NULL)) {
            entrant->is_replayed = true;
            text_printf(notes,
                        "%s has changed, so %s plays its games again; the old ones stay in the "
                        "file, but count no more\n",
                        difference == PART_SAMEBOT ? "samebot" : changed->name, planned->name);
        }
    }
    entrant->generation += entrant->is_replayed;
}

bool staleness_check(const Archive *archive, Tournament *tournament, Text *notes, Error *error) {
    Archive planned = {0};
    bool checked = archive_expect(&planned, tournament, error);
    for (uint32_t i = 0; checked && i < tournament->layout.entrants; i++) {
        Entrant *entrant = &tournament->entrants[i];
        checked = programs_find(entrant->command.data, &entrant->programs, error);
        check_entrant(archive, &planned.sections[0].header.entrants[i], entrant, notes);
    }
    archive_free(&planned);
    return checked && text_check(notes, error);
}
