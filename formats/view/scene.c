#include "formats/view/scene.h"

#include <stdlib.h>

#include "base/numbers.h"

/* A cell's look is its color, or one of these. */
enum { LOOK_PLAIN = 0, LOOK_MARKED = FIELD_MAX_COLORS + 1, LOOK_CURSOR };

bool scene_init(Scene *scene, const Board *board, bool color) {
    const Field *field = &board->field;
    *scene = (Scene){.color = color, .window = {0, 0, field->width, field->height}};
    palette_init(&scene->palette, board);
    scene->marked = calloc(field_index(field, field->width, 0), 1);
    return scene->marked != NULL && field_clone(&scene->field, field) &&
           flood_init(&scene->flood, field);
}

void scene_free(Scene *scene) {
    free(scene->marked);
    flood_free(&scene->flood);
    field_free(&scene->field);
    *scene = (Scene){0};
}

void scene_unmark(Scene *scene) {
    while (scene->marked_count > 0) {
        scene->marked[scene->flood.cells[--scene->marked_count]] = 0;
    }
}

uint32_t scene_mark(Scene *scene, Move move, uint32_t min_group) {
    scene_unmark(scene);
    const uint32_t size = field_group(&scene->field, &scene->flood, move);
    while (size >= min_group && scene->marked_count < size) {
        scene->marked[scene->flood.cells[scene->marked_count++]] = 1;
    }
    return scene->marked_count;
}

void scene_remove_marked(Scene *scene, Closing closing) {
    if (scene->marked_count > 0) {
        field_remove(&scene->field, &scene->flood, scene->marked_count, closing);
    }
    scene_unmark(scene);
}

/* The digits of the highest coordinate on a side of this length. */
static uint32_t digits_for(uint32_t side) {
    uint32_t digits = 1;
    for (uint32_t limit = 10; limit < side; limit *= 10) {
        digits++;
    }
    return digits;
}

static uint32_t gutter(const Scene *scene) {
    return digits_for(scene->field.height) + 1;
}

static uint32_t cell_characters(const Scene *scene) {
    return scene->palette.name_length + 1;
}

static uint32_t cells_in(uint32_t room, uint32_t axis, uint32_t cell, uint32_t side) {
    return room < axis + cell ? 1 : MIN((room - axis) / cell, side);
}

void scene_fit(Scene *scene, uint32_t characters, uint32_t lines) {
    const Field *field = &scene->field;
    Window *window = &scene->window;
    window->columns = cells_in(characters, gutter(scene), cell_characters(scene), field->width);
    window->rows = cells_in(lines, digits_for(field->width), 1, field->height);
    window->x = MIN(window->x, field->width - window->columns);
    window->y = MIN(window->y, field->height - window->rows);
}

static uint32_t scroll(uint32_t first, uint32_t count, uint32_t wanted) {
    return wanted >= first + count ? wanted + 1 - count : MIN(first, wanted);
}

void scene_reveal(Scene *scene, Move cell) {
    Window *window = &scene->window;
    window->x = scroll(window->x, window->columns, cell.x);
    window->y = scroll(window->y, window->rows, cell.y);
}

uint32_t scene_characters(const Scene *scene) {
    return gutter(scene) + scene->window.columns * cell_characters(scene);
}

uint32_t scene_lines(const Scene *scene) {
    return scene->window.rows + digits_for(scene->field.width);
}

static void add_look(Text *text, const Scene *scene, uint32_t look) {
    if (look == LOOK_PLAIN) {
        text_add(text, "\033[0m");
    } else if (look == LOOK_MARKED) {
        text_add(text, "\033[0;1;38;5;16;48;5;231m");
    } else if (look == LOOK_CURSOR) {
        text_add(text, "\033[0;1;38;5;231;48;5;16m");
    } else {
        palette_add_escape(text, &scene->palette, (uint8_t)look);
    }
}

static void add_cells(Text *text, const Scene *scene, uint32_t y) {
    uint32_t last_look = LOOK_PLAIN;
    for (uint32_t x = scene->window.x; x < scene->window.x + scene->window.columns; x++) {
        const uint8_t color = field_at(&scene->field, x, y);
        const bool marked = scene->marked[field_index(&scene->field, x, y)];
        const bool cursor = scene->has_cursor && scene->cursor.x == x && scene->cursor.y == y;
        const uint32_t look = cursor ? LOOK_CURSOR : marked ? LOOK_MARKED : color;
        if (scene->color && look != last_look) {
            add_look(text, scene, look);
            last_look = look;
        }
        const char *name = scene->palette.names[color];
        if (scene->palette.name_length > 1 && name[1] == '\0') {
            text_add_char(text, ' ');
        }
        text_add(text, name);
        text_add(text, cursor ? "<" : marked ? "*" : " ");
    }
    if (last_look != LOOK_PLAIN) {
        add_look(text, scene, LOOK_PLAIN);
    }
}

/* A column's number reads downward, as a cell has room for only one digit. */
static void add_column_digits(Text *text, const Scene *scene, uint32_t axis_line) {
    uint32_t place = 1;
    for (uint32_t line = axis_line + 1; line < digits_for(scene->field.width); line++) {
        place *= 10;
    }
    for (uint32_t x = scene->window.x; x < scene->window.x + scene->window.columns; x++) {
        const int digit = x < place && place > 1 ? ' ' : (int)('0' + x / place % 10);
        text_printf(text, "%*c ", (int)scene->palette.name_length, digit);
    }
}

void scene_add_line(Text *text, const Scene *scene, uint32_t line) {
    const Window *window = &scene->window;
    if (line < window->rows) {
        const uint32_t y = window->y + window->rows - 1 - line;
        text_printf(text, "%*u ", (int)gutter(scene) - 1, y);
        add_cells(text, scene, y);
    } else {
        text_printf(text, "%*s", (int)gutter(scene), "");
        add_column_digits(text, scene, line - window->rows);
    }
}

bool scene_cell_at(const Scene *scene, uint32_t character, uint32_t line, Move *cell) {
    const Window *window = &scene->window;
    if (character < gutter(scene) || character >= scene_characters(scene) || line >= window->rows) {
        return false;
    }
    cell->x = (uint16_t)(window->x + (character - gutter(scene)) / cell_characters(scene));
    cell->y = (uint16_t)(window->y + window->rows - 1 - line);
    return true;
}
