#include "punter/match/exchange.h"

#include "base/clock.h"
#include "base/process.h"

#define EXCHANGE_HANDSHAKE_TIME (10 * CLOCK_SECOND)

static ExchangeStatus await_message(Exchange *exchange, Process *process, bool is_handshake,
                                    int64_t deadline, Error *fault) {
    FrameStatus status = FRAME_MORE;
    while ((status = frame_take(&exchange->inbox, &exchange->reply, fault)) == FRAME_MORE) {
        const ProcessEvent event = process_next(process, deadline);
        if (event == PROCESS_TIMEOUT) {
            error_set(fault, "no answer in time");
            return EXCHANGE_LATE;
        }
        if (event == PROCESS_ABANDONED) {
            error_fail(fault, "the match was stopped");
            return EXCHANGE_FAILED;
        }
        if (event == PROCESS_EXITED) {
            Error ending;
            process_describe_exit(process, &ending);
            error_set(fault, "it ended with no answer: %s", ending.message);
            return is_handshake && process_failed(process) ? EXCHANGE_UNSTARTED : EXCHANGE_BROKEN;
        }
        text_append(&exchange->inbox.bytes, process->chunk, process->chunk_length);
    }
    return status == FRAME_WHOLE ? EXCHANGE_ANSWERED
           : fault->is_failure   ? EXCHANGE_FAILED
                                 : EXCHANGE_BROKEN;
}

/* The official server ends each message with a newline, and counts it. */
static void add_line(Text *out, const char *before, const char *text, size_t length,
                     const char *after) {
    Text line = {0};
    text_add(&line, before);
    text_append(&line, text, length);
    text_printf(&line, "%s\n", after);
    frame_add(out, &line);
    text_free(&line);
}

ExchangeStatus exchange_run(Exchange *exchange, const char *command, const Text *message,
                            int64_t limit, Error *fault) {
    Process process;
    Text out = {0};
    text_clear(&exchange->inbox.bytes);
    *exchange = (Exchange){exchange->lifeline, .inbox.bytes = exchange->inbox.bytes};
    if (!text_check(message, fault) ||
        !process_start(&process, command, exchange->lifeline, false, fault)) {
        return EXCHANGE_FAILED;
    }
    ExchangeStatus status =
        await_message(exchange, &process, true, process.started + EXCHANGE_HANDSHAKE_TIME, fault);
    const Json name = status == EXCHANGE_ANSWERED ? json_member(exchange->reply, "me") : (Json){0};
    if (status == EXCHANGE_ANSWERED && name.kind == JSON_ABSENT) {
        error_set(fault, "its handshake has no \"me\"");
        status = EXCHANGE_BROKEN;
    }
    if (status == EXCHANGE_ANSWERED) {
        add_line(&out, "{\"you\":", name.text, name.length, "}");
        add_line(&out, "", message->data, message->length, "");
        const int64_t began = clock_system();
        process_send(&process, out.data, out.length, false);
        status = text_check(&out, fault)
                     ? await_message(exchange, &process, false, began + limit, fault)
                     : EXCHANGE_FAILED;
        exchange->took = clock_system() - began;
    }
    process_stop(&process);
    text_free(&out);
    return status;
}
