/* A board as a terminal shows it: a position with one group marked, drawn line by line. */
#ifndef SAMEBOT_FORMATS_VIEW_SCENE_H
#define SAMEBOT_FORMATS_VIEW_SCENE_H

#include "formats/view/palette.h"

/* The cells that are on show; x and y are those of the bottom left one. */
typedef struct {
    uint32_t x, y, columns, rows;
} Window;

typedef struct {
    Field field;
    Flood flood;
    uint8_t *marked; /* by field_index */
    uint32_t marked_count;
    Palette palette;
    bool color; /* escapes may be used */
    Window window;
    bool has_cursor;
    Move cursor;
} Scene;

/* Shows all of the board. False when memory runs out; call scene_free either way. */
bool scene_init(Scene *scene, const Board *board, bool color);
void scene_free(Scene *scene);

/* Marks the group at `move` in place of the last one, if it is large enough. Returns its size. */
uint32_t scene_mark(Scene *scene, Move move, uint32_t min_group);
void scene_unmark(Scene *scene);
void scene_remove_marked(Scene *scene, Closing closing);

/* Sizes the window so that the picture, axes included, fits in so many characters and lines. It
 * keeps at least one cell. */
void scene_fit(Scene *scene, uint32_t characters, uint32_t lines);
void scene_reveal(Scene *scene, Move cell); /* scrolls just far enough */

uint32_t scene_characters(const Scene *scene);
uint32_t scene_lines(const Scene *scene);

/* Appends one line of the picture, from 0 at the top: scene_characters wide, with no newline. */
void scene_add_line(Text *text, const Scene *scene, uint32_t line);

/* The cell that a character of the picture belongs to; false on the axes or outside. */
bool scene_cell_at(const Scene *scene, uint32_t character, uint32_t line, Move *cell);

#endif
