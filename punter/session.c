#include "punter/session.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/file.h"
#include "base/platform.h"
#include "base/quantity.h"
#include "punter/frame.h"

enum { SESSION_PATIENCE_SECONDS = 10 }; /* the official life of an offline process */

typedef struct {
    Player *player;
    int input, output;
    Inbox inbox;
    int64_t first_byte_at; /* of the last message */
} Session;

static bool send_message(const Session *session, const Text *message, Error *error) {
    Text framed = {0};
    frame_add(&framed, message);
    const bool sent =
        text_check(&framed, error) &&
        file_write_all(session->output, "to the server", framed.data, framed.length, error);
    text_free(&framed);
    return sent;
}

/* Waits for more bytes. `length` becomes 0 at their end. */
static bool read_more(Session *session, size_t *length, Error *error) {
    char chunk[1 << 16];
    if (!file_read_some(session->input, "the server", chunk, sizeof chunk, length, error)) {
        return false;
    }
    text_append(&session->inbox.bytes, chunk, *length);
#ifdef TCP_QUICKACK
    /* Under Nagle's algorithm the server holds back what it writes next, be it the rest of a
     * request or a timeout, until we acknowledge these bytes. Linux would wait 40 ms with that. */
    if (!session->player->is_offline) {
        setsockopt(session->input, IPPROTO_TCP, TCP_QUICKACK, &(int){1}, sizeof(int));
    }
#endif
    return true;
}

/* Online, the other punters can take any time before a message begins. */
static bool receive(Session *session, Json *message, Error *error) {
    const Text *bytes = &session->inbox.bytes;
    FrameStatus status = FRAME_MORE;
    session->first_byte_at = clock_system();
    while ((status = frame_take(&session->inbox, message, error)) == FRAME_MORE) {
        const bool has_begun = text_string(bytes)[strspn(text_string(bytes), " \t\r\n")] != '\0';
        size_t length = 0;
        if ((has_begun || session->player->is_offline) &&
            !platform_await(session->input, TO_READ, SESSION_PATIENCE_SECONDS * 1000)) {
            return error_set(error, "the server has been silent for %d s%s",
                             SESSION_PATIENCE_SECONDS, has_begun ? " within a message" : "");
        }
        if (!read_more(session, &length, error)) {
            return false;
        }
        if (length == 0) {
            return error_set(error, "the server's messages end %s",
                             has_begun ? "within one" : "too soon");
        }
        session->first_byte_at = has_begun ? session->first_byte_at : clock_system();
    }
    return status == FRAME_WHOLE;
}

/* Whether the inbox shows that the server has given up on the last message's answer. */
static bool is_too_late(const Session *session, bool is_request) {
    return is_request && !session->player->is_offline && frame_next_has(&session->inbox, "timeout");
}

/* A move that is known to be late is not sent, since the server would play it a turn later, when
 * its river may be gone. */
static bool answer(Session *session, Json message, Text *reply, Error *error) {
    Player *player = session->player;
    const bool is_request = json_member(message, "move").kind != JSON_ABSENT;
    const int64_t began =
        session->first_byte_at - (is_too_late(session, is_request) ? player->time : 0);
    size_t length = 0;
    text_clear(reply);
    if (!player_answer(player, message, began, reply, error)) {
        return false;
    }
    if (reply->length == 0) {
        return true;
    }
    if (!player->is_offline && platform_await(session->input, TO_READ, 0) &&
        !read_more(session, &length, error)) {
        return false;
    }
    if (is_too_late(session, is_request)) {
        player_withdraw(player);
        return true;
    }
    return send_message(session, reply, error);
}

static bool converse(Session *session, Error *error) {
    Player *player = session->player;
    Text reply = {0};
    Json message = {0};
    text_printf(&reply, "{\"me\":\"samebot-%s\"}", player->style->name);
    bool ok = send_message(session, &reply, error) && receive(session, &message, error) &&
              (json_member(message, "you").kind != JSON_ABSENT ||
               error_set(error, "the handshake's answer has no \"you\""));
    for (bool is_first = true; ok && !player->has_stopped && (is_first || !player->is_offline);
         is_first = false) {
        ok = receive(session, &message, error) && answer(session, message, &reply, error);
    }
    text_free(&reply);
    text_free(&session->inbox.bytes);
    return ok;
}

bool session_play_offline(Player *player, Error *error) {
    player->is_offline = true;
    return converse(&(Session){player, STDIN_FILENO, .output = STDOUT_FILENO}, error);
}

/* A socket, or -1. */
static int dial(const char *address, Error *error) {
    const char *colon = strrchr(address, ':');
    int64_t port = 0;
    if (!colon || colon == address || !quantity_integer(colon + 1, 1, UINT16_MAX, &port, error)) {
        error_set(error, "--online takes HOST:PORT, not '%.100s'", address);
        return -1;
    }
    char host[256];
    const int bracket = *address == '[' && colon[-1] == ']';
    snprintf(host, sizeof host, "%.*s", (int)(colon - address) - 2 * bracket, address + bracket);
    struct addrinfo *found = NULL;
    const int fault =
        getaddrinfo(host, colon + 1, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
    if (fault != 0) {
        error_fail(error, "cannot find %.100s: %s", host, gai_strerror(fault));
        return -1;
    }
    int line = -1;
    for (const struct addrinfo *way = found; way && line < 0; way = way->ai_next) {
        line = socket(way->ai_family, way->ai_socktype, way->ai_protocol);
        if (line < 0 || connect(line, way->ai_addr, way->ai_addrlen) != 0) {
            error_fail(error, "cannot connect to %.100s: %s", address, strerror(errno));
            file_close(line);
            line = -1;
        }
    }
    freeaddrinfo(found);
    return line;
}

bool session_play_online(Player *player, const char *address, Error *error) {
    const int line = dial(address, error);
    if (line < 0) {
        return false;
    }
    setsockopt(line, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    const bool played = converse(&(Session){player, line, .output = line}, error);
    close(line);
    return played;
}
