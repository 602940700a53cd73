#include "search/anneal/survey.h"

#include <string.h>

static const Piece *piece_to_the_right(const Script *script, const Piece *piece, uint32_t *column) {
    const Link link = piece->links[SIDE_RIGHT];
    *column = link.column;
    return link.joins ? script_piece(script, link) : NULL;
}

static void gathered_note(Gathered *gathered, Link starts[BAND_GATHERED], Link start, uint8_t color,
                          uint32_t size) {
    if (size > gathered->sizes[0] && color != gathered->colors[0]) {
        gathered->colors[1] = gathered->colors[0];
        gathered->sizes[1] = gathered->sizes[0];
        starts[1] = starts[0];
    }
    const uint32_t rank = size <= gathered->sizes[0] && color != gathered->colors[0];
    if (size > gathered->sizes[rank]) {
        gathered->colors[rank] = color;
        gathered->sizes[rank] = size;
        starts[rank] = start;
    }
}

/* Shares each move's value out among its columns, and finds the largest groups. */
static void survey_moves(Survey *survey, const Script *script, const BandValues *values,
                         int32_t price, Link starts[BAND_GATHERED]) {
    const int32_t removed = script->width > 1 ? values->blocks_left[1] - values->blocks_left[2] : 0;
    for (Link at = {1, 0, false}; at.column <= script->width; at.column++) {
        const Piece *piece = NULL;
        for (at.played = 0; (piece = script_next(script, at)) != NULL; at.played++) {
            survey->seams[at.column].rest += removed * (int32_t)piece->size;
            if (piece->links[SIDE_LEFT].joins) {
                continue;
            }
            const uint32_t size = script_size_toward(script, piece, SIDE_RIGHT);
            const int32_t each = values->group[size] / (int32_t)size;
            survey->seams[at.column].rest -= price;
            gathered_note(&survey->gathered, starts, at, piece->color, size);
            for (uint32_t x = at.column; piece != NULL;
                 piece = piece_to_the_right(script, piece, &x)) {
                survey->seams[x].rest += each * (int32_t)piece->size;
            }
        }
    }
}

void survey_take(Survey *survey, const Script *script, const BandValues *values, int32_t price) {
    Seam *seams = survey->seams;
    Gathered *gathered = &survey->gathered;
    Link starts[BAND_GATHERED] = {{0}};
    const Piece *firsts[FIELD_MAX_SIDE + 2];
    *survey = (Survey){script->value, price, .width = script->prefix_count > 0 ? 0 : script->width,
                       .seams = seams};
    memset(seams, 0, (script->width + 1) * sizeof *seams);
    survey_moves(survey, script, values, price, starts);
    for (uint32_t i = 0; i < BAND_GATHERED && gathered->colors[i] != 0; i++) {
        const int32_t each = values->group[gathered->sizes[i]] / (int32_t)gathered->sizes[i];
        uint32_t x = starts[i].column;
        gathered->ends[i][SIDE_LEFT] = (uint16_t)x;
        for (const Piece *piece = script_piece(script, starts[i]); piece != NULL;
             piece = piece_to_the_right(script, piece, &x)) {
            seams[x].rest -= each * (int32_t)piece->size;
            seams[x].gathered[i] = piece->size;
            gathered->is_second_earlier |= i > 0 && seams[x].gathered[0] > 0 && piece < firsts[x];
            firsts[x] = piece;
            gathered->ends[i][SIDE_RIGHT] = (uint16_t)x;
        }
    }
    for (Seam *seam = seams + 1; seam <= seams + script->width; seam++) {
        seam->rest += seam[-1].rest;
        for (uint32_t i = 0; i < BAND_GATHERED; i++) {
            seam->gathered[i] += seam[-1].gathered[i];
        }
    }
}

void survey_copy(Survey *survey, const Survey *source) {
    Seam *seams = memcpy(survey->seams, source->seams, (source->width + 1) * sizeof *seams);
    *survey = *source;
    survey->seams = seams;
}

int32_t survey_cross(const Survey *left, const Survey *right, uint32_t seam,
                     const BandValues *values) {
    const Seam *before = &left->seams[seam];
    const Seam *after = &right->seams[seam];
    const Seam *end = &right->seams[right->width];
    const bool is_one_plan = left->gathered.colors[1] == right->gathered.colors[1] &&
                             left->gathered.is_second_earlier == right->gathered.is_second_earlier;
    int32_t value = before->rest + end->rest - after->rest;
    for (uint32_t i = 0; i < BAND_GATHERED; i++) {
        const uint32_t on_left = before->gathered[i];
        const uint32_t on_right = end->gathered[i] - after->gathered[i];
        const bool joins = i == 0 || (is_one_plan && on_left > before[-1].gathered[i] &&
                                      after[1].gathered[i] > after->gathered[i]);
        value += joins ? values->group[on_left + on_right]
                       : values->group[on_left] + values->group[on_right];
    }
    return value;
}
