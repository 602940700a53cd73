/* Reads boards, and `deadline T` lines around them, from bytes that come in pieces of any size. */
#ifndef SAMEBOT_FORMATS_BOARD_READER_H
#define SAMEBOT_FORMATS_BOARD_READER_H

#include "formats/board/board.h"

enum { READER_MAX_BYTES = 16 << 20, READER_PAUSE_MILLISECONDS = 20 };

typedef struct Reader Reader;

/* `name` begins each error and must outlive the reader. NULL options detect everything. */
Reader *reader_new(const char *name, const ReaderOptions *options); /* NULL without memory */
void reader_free(Reader *reader);                                   /* safe on NULL */

/* Takes the next bytes, in time proportional to their number. */
ReaderStatus reader_feed(Reader *reader, const void *bytes, size_t length, Error *error);

/* A last line with no newline may be whole (`deadline 2`) or not (`deadline 20`). Call this when
 * no byte has come for READER_PAUSE_MILLISECONDS, and the line is taken to be whole. */
ReaderStatus reader_pause(Reader *reader, Error *error);

/* The input has ended. Never READER_MORE. */
ReaderStatus reader_finish(Reader *reader, Error *error);

bool reader_has_begun(const Reader *reader);  /* some of the board itself has come */
bool reader_is_starved(const Reader *reader); /* much has come, and few cells among it */

/* Time ran out at READER_MORE: says what was still missing. Returns false. */
bool reader_give_up(const Reader *reader, Error *error);

/* Hands over the next wanted board that is whole; false if there is none. */
bool reader_take(Reader *reader, Board *board);

uint32_t reader_count(const Reader *reader); /* the whole boards so far, wanted or not */

/* Appends notes on the input as a whole, a line each. Each board carries its own notes. */
void reader_add_notes(const Reader *reader, bool tells_count, Text *notes);

/* The earliest deadline line so far, as quantity_duration gives it; false if there was none. Ask
 * again after each feed or pause: the value can also rise, if a paused line goes on. */
bool reader_deadline(const Reader *reader, int64_t *nanoseconds);

/* Reads the wanted board from an input that is all in memory. */
bool reader_parse(const char *name, const void *bytes, size_t length, const ReaderOptions *options,
                  Board *board, Error *error);

/* Feeds it a file, or standard input for NULL or "-". Unless all boards are wanted, a pipe is read
 * only while it has bytes to give, once the board is whole. */
bool reader_load(Reader *reader, const char *path, Error *error);

#endif
