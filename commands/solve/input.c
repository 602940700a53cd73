#include "commands/solve/input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/numbers.h"
#include "base/platform.h"
#include "base/signals.h"

enum { CHUNK_BYTES = 1 << 15, FLOOD_BYTES = 4096, LATE_READS = 4 };

#define PAUSE (READER_PAUSE_MILLISECONDS * CLOCK_MILLISECOND)
#define LONGEST_GAP_IN_FLOOD (100 * CLOCK_MILLISECOND)

bool input_open(Input *input, const char *path, const ReaderOptions *options, Error *error) {
    *input = (Input){
        .name = file_name(path), .descriptor = file_open_at_once(path, error), .has_paused = true};
    if (input->descriptor < 0) {
        return false;
    }
    input->reader = reader_new(input->name, options);
    return input->reader != NULL || error_no_memory(error);
}

static bool is_ready(const Input *input, int milliseconds) {
    return input->descriptor >= 0 && platform_await(input->descriptor, TO_READ, milliseconds);
}

static void read_chunk(Input *input, Error *error) {
    char chunk[CHUNK_BYTES];
    const ssize_t length = read(input->descriptor, chunk, sizeof chunk);
    if (length > 0) {
        input->read_at = clock_system();
        input->is_in_flood = length >= FLOOD_BYTES;
        input->has_paused = false;
        input->status = reader_feed(input->reader, chunk, (size_t)length, error);
    } else if (length == 0 || (errno != EINTR && errno != EAGAIN)) {
        /* An input that breaks once the board is whole has only ended. */
        if (length < 0 && input->status == READER_MORE) {
            error_set(error, "cannot read %s: %s", input->name, strerror(errno));
            input->status = READER_ERROR;
        } else {
            input->status = reader_finish(input->reader, error);
        }
        file_close(input->descriptor);
        input->descriptor = -1;
        input->has_paused = true;
    }
}

static void notice_silence(Input *input, Error *error) {
    if (!input->has_paused && clock_system() - input->read_at >= PAUSE) {
        input->has_paused = true;
        input->status = reader_pause(input->reader, error);
    }
}

static void update_line(const Input *input, Schedule *schedule) {
    if (!reader_deadline(input->reader, &schedule->line)) {
        schedule->line = SCHEDULE_UNSET;
    }
}

static int64_t time_left(const Input *input, const Schedule *schedule) {
    const int64_t end = schedule_input_end(schedule, reader_has_begun(input->reader));
    return (input->is_typed ? CLOCK_NEVER : end) - clock_system();
}

static bool give_up(Input *input, Error *error) {
    input->status = reader_pause(input->reader, error);
    return input->status != READER_MORE || reader_give_up(input->reader, error);
}

/* The board arrives when the last wait for it ends. The time that it then takes to come through
 * the pipe and be parsed is ours, as the sender's clock may be running by then. */
static bool wait_for_bytes(Input *input, Schedule *schedule, Error *error) {
    for (;;) {
        const int64_t left = time_left(input, schedule);
        if (signals_stop_requested()) {
            return error_fail(error, "stopped by a signal before a whole board had come");
        }
        if (left <= 0) {
            return give_up(input, error);
        }
        if (is_ready(input, (int)(MIN(left, PAUSE) / CLOCK_MILLISECOND) + 1)) {
            const int64_t now = clock_system();
            if (!input->is_in_flood || now - input->read_at > LONGEST_GAP_IN_FLOOD) {
                schedule->arrival = now;
            }
            return true;
        }
        notice_silence(input, error);
        if (input->status != READER_MORE) {
            return true;
        }
        update_line(input, schedule);
    }
}

bool input_read_board(Input *input, Schedule *schedule, Board *board, Error *error) {
    schedule->arrival = schedule->started;
    input->is_typed = isatty(input->descriptor);
    while (input->status == READER_MORE) {
        /* Past the deadline, reading goes on only while the bytes are mostly cells. */
        update_line(input, schedule);
        if (is_ready(input, 0) &&
            (!reader_is_starved(input->reader) || time_left(input, schedule) > 0)) {
            read_chunk(input, error);
        } else if (!wait_for_bytes(input, schedule, error)) {
            return false;
        }
    }
    if (input->status == READER_ERROR) {
        return false;
    }
    reader_take(input->reader, board);
    if (input->is_typed) {
        schedule_restart(schedule, clock_system());
    }
    return input_read_late(input, schedule, error);
}

bool input_read_late(Input *input, Schedule *schedule, Error *error) {
    int reads = 0;
    for (; reads < LATE_READS && input->status == READER_DONE && is_ready(input, 0); reads++) {
        read_chunk(input, error);
    }
    if (reads == 0) {
        notice_silence(input, error);
    }
    if (input->status == READER_ERROR) {
        return false;
    }
    update_line(input, schedule);
    return true;
}
