#include "commands/solve/inlet.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/signals.h"

enum { CHUNK_BYTES = 1 << 15, FLOOD_BYTES = 4096, LATE_READS = 4 };

#define PAUSE (READER_PAUSE_MILLISECONDS * CLOCK_MILLISECOND)
#define LONGEST_GAP_IN_FLOOD (100 * CLOCK_MILLISECOND)

bool inlet_open(Inlet *inlet, const char *path, const ReaderOptions *options, Error *error) {
    *inlet = (Inlet){.name = file_name(path), .descriptor = STDIN_FILENO, .has_paused = true};
    if (!file_is_standard(path)) {
        /* Otherwise opening a FIFO would wait for its writer with no deadline. */
        inlet->descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
        if (inlet->descriptor < 0) {
            return error_set(error, "cannot open %s: %s", path, strerror(errno));
        }
    }
    inlet->reader = reader_new(inlet->name, options);
    return inlet->reader != NULL || error_no_memory(error);
}

void inlet_close(Inlet *inlet) {
    reader_free(inlet->reader);
    file_close(inlet->descriptor);
    *inlet = (Inlet){.descriptor = -1};
}

static bool is_ready(const Inlet *inlet, int milliseconds) {
    struct pollfd input = {.fd = inlet->descriptor, .events = POLLIN};
    return inlet->descriptor >= 0 && poll(&input, 1, milliseconds) > 0;
}

static void read_chunk(Inlet *inlet, Error *error) {
    char chunk[CHUNK_BYTES];
    const ssize_t length = read(inlet->descriptor, chunk, sizeof chunk);
    if (length > 0) {
        inlet->read_at = clock_system();
        inlet->is_in_flood = length >= FLOOD_BYTES;
        inlet->has_paused = false;
        inlet->status = reader_feed(inlet->reader, chunk, (size_t)length, error);
    } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
        /* An input that breaks once the board is whole has only ended. */
        if (length < 0 && inlet->status == READER_MORE) {
            error_set(error, "cannot read %s: %s", inlet->name, strerror(errno));
            inlet->status = READER_ERROR;
        } else {
            inlet->status = reader_finish(inlet->reader, error);
        }
        file_close(inlet->descriptor);
        inlet->descriptor = -1;
        inlet->has_paused = true;
    }
}

static void notice_silence(Inlet *inlet, Error *error) {
    if (!inlet->has_paused && clock_system() - inlet->read_at >= PAUSE) {
        inlet->has_paused = true;
        inlet->status = reader_pause(inlet->reader, error);
    }
}

static void update_line(const Inlet *inlet, Schedule *schedule) {
    if (!reader_deadline(inlet->reader, &schedule->line)) {
        schedule->line = SCHEDULE_UNSET;
    }
}

/* The board arrives when the last wait for it ends. The time that it then takes to come through
 * the pipe and be parsed is ours, as the sender's clock may be running by then. */
static bool wait_for_bytes(Inlet *inlet, Schedule *schedule, Error *error) {
    for (;;) {
        const int64_t end = schedule_input_end(schedule, reader_has_begun(inlet->reader));
        const int64_t left = end - clock_system();
        if (signals_stop_requested()) {
            return error_fail(error, "stopped by a signal before a whole board had come");
        }
        if (left <= 0) {
            inlet->status = reader_pause(inlet->reader, error);
            return inlet->status != READER_MORE || reader_give_up(inlet->reader, error);
        }
        if (is_ready(inlet, (int)(MIN(left, PAUSE) / CLOCK_MILLISECOND) + 1)) {
            const int64_t now = clock_system();
            if (!inlet->is_in_flood || now - inlet->read_at > LONGEST_GAP_IN_FLOOD) {
                schedule->arrival = now;
            }
            return true;
        }
        notice_silence(inlet, error);
        if (inlet->status != READER_MORE) {
            return true;
        }
        update_line(inlet, schedule);
    }
}

bool inlet_read_board(Inlet *inlet, Schedule *schedule, Board *board, Error *error) {
    schedule->arrival = schedule->started;
    while (inlet->status == READER_MORE) {
        if (is_ready(inlet, 0)) {
            read_chunk(inlet, error);
        } else {
            update_line(inlet, schedule);
            if (!wait_for_bytes(inlet, schedule, error)) {
                return false;
            }
        }
    }
    if (inlet->status == READER_ERROR) {
        return false;
    }
    reader_take(inlet->reader, board);
    return inlet_read_late(inlet, schedule, error);
}

bool inlet_read_late(Inlet *inlet, Schedule *schedule, Error *error) {
    int reads = 0;
    for (; reads < LATE_READS && inlet->status == READER_DONE && is_ready(inlet, 0); reads++) {
        read_chunk(inlet, error);
    }
    if (reads == 0) {
        notice_silence(inlet, error);
    }
    if (inlet->status == READER_ERROR) {
        return false;
    }
    update_line(inlet, schedule);
    return true;
}
