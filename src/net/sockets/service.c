/* The thread that runs libwebsockets. Its calls may call back, so none is made under the lock,
 * except those that only set a flag or write. */
#include "net/sockets/exchange.h"

#include <stdlib.h>
#include <string.h>

enum { RECEIVING_BYTES = 16 << 10, CLOSING_SECONDS = 3, LONGEST_PATH = 256 };

/* So that proxies keep a quiet line open, and a dead one is noticed. */
const lws_retry_bo_t EXCHANGE_KEEPING_ALIVE = {.secs_since_valid_ping = 20,
                                               .secs_since_valid_hangup = 50};

static void dial(Exchange *exchange, Socket *socket) {
    const Url *url = &exchange->url;
    const Line line = socket->line;
    const struct lws_client_connect_info info = {
        .context = exchange->context,
        .address = url->host,
        .host = url->host,
        .port = url->port,
        .path = url->path,
        .ssl_connection = url->is_secure ? LCCSCF_USE_SSL : 0,
        .alpn = "http/1.1",
        .protocol = EXCHANGE_PROTOCOLS[0].name,
        .opaque_user_data = socket,
        .retry_and_idle_policy = &EXCHANGE_KEEPING_ALIVE,
    };
    pthread_mutex_unlock(&exchange->lock);
    struct lws *connection = lws_client_connect_via_info(&info);
    pthread_mutex_lock(&exchange->lock);
    /* A failure may have been reported already, and the socket freed. */
    socket = socket_of(exchange, line);
    if (socket && connection) {
        socket->connection = connection;
    } else if (socket) {
        socket_remove(exchange, socket, "there is no such host, or nothing listens there");
    }
}

static void see_to(Exchange *exchange, Socket *socket) {
    socket->has_news = false;
    if (!socket->connection) {
        dial(exchange, socket);
    } else if (socket->is_abandoned || (socket->is_closing && !socket->is_open)) {
        lws_set_timeout(socket->connection, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    } else if (socket->is_open) {
        if (socket->is_closing) {
            lws_set_timeout(socket->connection, PENDING_TIMEOUT_USER_OK, CLOSING_SECONDS);
        }
        if (socket_may_resume(exchange, socket)) {
            socket->is_held = false;
            lws_rx_flow_control(socket->connection, 1);
        }
        lws_callback_on_writable(socket->connection);
    }
}

void *exchange_serve(void *context) {
    Exchange *exchange = context;
    pthread_mutex_lock(&exchange->lock);
    while (!exchange->is_ending) {
        Socket *socket = exchange->sockets;
        while (socket && !socket->has_news) {
            socket = socket->next;
        }
        if (socket) {
            see_to(exchange, socket);
            continue;
        }
        pthread_mutex_unlock(&exchange->lock);
        lws_service(exchange->context, 0);
        pthread_mutex_lock(&exchange->lock);
    }
    pthread_mutex_unlock(&exchange->lock);
    return NULL;
}

/* As each of these three, it gives false to close the connection. */
static bool begin(Exchange *exchange, struct lws *connection, Socket *socket) {
    char path[LONGEST_PATH] = "";
    if (!socket && !exchange_is_crowded(exchange)) {
        socket = socket_add(exchange);
        lws_set_opaque_user_data(connection, socket);
        lws_hdr_copy(connection, path, sizeof path, WSI_TOKEN_GET_URI);
    }
    if (socket) {
        socket->connection = connection;
        socket->is_open = true;
        lws_callback_on_writable(connection);
    }
    return socket && exchange_post(exchange, LINE_OPENED, socket->line, path, strlen(path));
}

static bool receive(Exchange *exchange, Socket *socket, const void *bytes, size_t size) {
    Pile *message = &socket->arriving;
    put_bytes(message, bytes, socket->is_closing ? 0 : size);
    if (message->is_over || !lws_frame_is_binary(socket->connection)) {
        return false;
    }
    if (socket->is_closing || !lws_is_final_fragment(socket->connection)) {
        return true;
    }
    const bool is_posted =
        exchange_post(exchange, LINE_MESSAGE, socket->line, message->bytes, message->size);
    socket->unread += message->size + LETTER_WEIGHT;
    message->size = 0;
    if ((socket->unread > MOST_UNREAD || exchange_is_crowded(exchange)) && !socket->is_held) {
        socket->is_held = true;
        lws_rx_flow_control(socket->connection, 0);
    }
    return is_posted;
}

static bool transmit(Socket *socket) {
    while (socket->outgoing.first && !lws_send_pipe_choked(socket->connection)) {
        Letter *letter = queue_take(&socket->outgoing);
        const int written =
            lws_write(socket->connection, letter_bytes(letter), letter->size, LWS_WRITE_BINARY);
        socket->unsent -= letter->size + LETTER_WEIGHT;
        free(letter);
        if (written < 0) {
            return false;
        }
    }
    if (socket->outgoing.first) {
        lws_callback_on_writable(socket->connection);
    } else if (socket->is_closing) {
        lws_close_reason(socket->connection, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return false;
    }
    return true;
}

static const char *explain(const char *cause) {
    if (!cause || strstr(cause, "conn fail") || strstr(cause, "Unable to connect")) {
        return "nothing answers at that address";
    }
    if (strstr(cause, "server's cert") || strstr(cause, "tls") || strstr(cause, "SSL")) {
        return "its certificate is not trusted, or it does not speak TLS";
    }
    return strncmp(cause, "HS:", strlen("HS:")) == 0
               ? "what answers there is not Talus, or is a proxy with no game behind it"
               : cause;
}

static int hear(struct lws *connection, enum lws_callback_reasons reason, void *user, void *bytes,
                size_t size) {
    if (reason == LWS_CALLBACK_HTTP) {
        lws_return_http_status(connection, HTTP_STATUS_OK,
                               "This is a Talus server. Join it with its invite.");
        return -1;
    }
    const bool opens =
        reason == LWS_CALLBACK_ESTABLISHED || reason == LWS_CALLBACK_CLIENT_ESTABLISHED;
    const bool receives = reason == LWS_CALLBACK_RECEIVE || reason == LWS_CALLBACK_CLIENT_RECEIVE;
    const bool may_write =
        reason == LWS_CALLBACK_SERVER_WRITEABLE || reason == LWS_CALLBACK_CLIENT_WRITEABLE;
    const bool fails = reason == LWS_CALLBACK_CLIENT_CONNECTION_ERROR;
    if (!opens && !receives && !may_write && !fails && reason != LWS_CALLBACK_WSI_DESTROY) {
        return lws_callback_http_dummy(connection, reason, user, bytes, size);
    }
    Exchange *exchange = lws_context_user(lws_get_context(connection));
    Socket *socket = lws_get_opaque_user_data(connection);
    bool goes_on = true;
    pthread_mutex_lock(&exchange->lock);
    if (opens) {
        goes_on = begin(exchange, connection, socket);
    } else if (socket && (receives || may_write)) {
        goes_on = receives ? receive(exchange, socket, bytes, size) : transmit(socket);
    } else if (socket) {
        lws_set_opaque_user_data(connection, NULL);
        socket_remove(exchange, socket, fails ? explain(bytes) : "the connection was closed");
    }
    pthread_mutex_unlock(&exchange->lock);
    return goes_on ? 0 : -1;
}

const struct lws_protocols EXCHANGE_PROTOCOLS[] = {
    {.name = "talus",
     .callback = hear,
     .rx_buffer_size = RECEIVING_BYTES,
     .tx_packet_size = LARGEST_RELAYED},
    {0},
};
