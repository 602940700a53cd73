/* Loading a command's board, and what is said on the way. */
#ifndef SAMEBOT_COMMANDS_LOAD_H
#define SAMEBOT_COMMANDS_LOAD_H

#include "commands/command.h"
#include "formats/reader.h"

/* Loads a file, or standard input for NULL or "-", and prints the reader's note. On a terminal it
 * first says what it is waiting for. */
bool load_board(const Arguments *arguments, const char *path, Board *board, Error *error);

/* Those messages, for a command that feeds a Reader itself. */
void load_say_waiting(const Arguments *arguments, const char *path, const char *what);
void load_say_notes(const Arguments *arguments, const char *name, const char *notes); /* or NULL */
void load_say_rest(const Arguments *arguments, const Reader *reader);

#endif
