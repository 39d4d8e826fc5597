/* Setting up libwebsockets, to listen or to dial. It gives no reasons for its failures, so what can
 * be tried beforehand is. */
#include "net/sockets/exchange.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CONNECTIONS = 900, FEW_CONNECTIONS = 16, HANDSHAKE_SECONDS = 10 };

static bool is_readable(const char *path, talus_error *error) {
    if (path && access(path, R_OK) != 0) {
        tl_fail(error, TALUS_ERROR_FILE, "%.500s: cannot read it: %s", path, strerror(errno));
        return false;
    }
    return true;
}

static void be_quiet(void) {
    lws_set_log_level(0, NULL);
}

static struct lws_context_creation_info describe(Exchange *exchange, bool is_secure) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, be_quiet);
    return (struct lws_context_creation_info){
        .user = exchange,
        .protocols = EXCHANGE_PROTOCOLS,
        .options = is_secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
        .alpn = "http/1.1",
        .timeout_secs = HANDSHAKE_SECONDS,
        .retry_and_idle_policy = &EXCHANGE_KEEPING_ALIVE,
        .gid = -1,
        .uid = -1,
    };
}

static Lines *start(Exchange *exchange, bool is_ready, talus_error *error) {
    if (is_ready && pthread_create(&exchange->thread, NULL, exchange_serve, exchange) == 0) {
        return &exchange->lines;
    }
    if (is_ready) {
        tl_fail(error, TALUS_ERROR_MEMORY, "the network's thread did not start");
    }
    exchange_release(exchange);
    return NULL;
}

Lines *lines_to(const char *url, const char *trusted, talus_error *error) {
    Url parts;
    Exchange *exchange = url_read(url, &parts, error) && is_readable(trusted, error)
                             ? exchange_create(true, error)
                             : NULL;
    if (!exchange) {
        return NULL;
    }
    exchange->url = parts;
    struct lws_context_creation_info info = describe(exchange, parts.is_secure);
    info.port = CONTEXT_PORT_NO_LISTEN;
    info.fd_limit_per_thread = FEW_CONNECTIONS;
    info.client_ssl_ca_filepath = trusted;
    info.http_proxy_address = url_is_loopback(&parts) ? "" : NULL; /* NULL follows $http_proxy */
    exchange->context = lws_create_context(&info);
    if (!exchange->context) {
        tl_fail(error, TALUS_ERROR_UNSUPPORTED, "the network could not be set up");
    }
    return start(exchange, exchange->context != NULL, error);
}

static bool can_listen(const char *address, int32_t port, talus_error *error) {
    char service[sizeof "-2147483648"];
    snprintf(service, sizeof service, "%d", port);
    const struct addrinfo hints = {.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV,
                                   .ai_socktype = SOCK_STREAM};
    struct addrinfo *found = NULL;
    if (getaddrinfo(address, service, &hints, &found) != 0) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "'%.100s' is not an address in numbers, such as 127.0.0.1, or 0.0.0.0 for all",
                address);
        return false;
    }
    const int probe = socket(found->ai_family, SOCK_STREAM, 0);
    const bool is_free = probe >= 0 &&
                         setsockopt(probe, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
                         bind(probe, found->ai_addr, found->ai_addrlen) == 0;
    if (!is_free) {
        tl_fail(error, TALUS_ERROR_FILE, "cannot listen at %.100s, port %d: %s", address, port,
                strerror(errno));
    }
    if (probe >= 0) {
        close(probe);
    }
    freeaddrinfo(found);
    return is_free;
}

/* This machine's first address on a network, or else loopback. */
static void name_machine(Url *url) {
    struct ifaddrs *all = NULL;
    const struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL;
    while (each && !(each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
                     (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)) {
        each = each->ifa_next;
    }
    if (!each || getnameinfo(each->ifa_addr, sizeof(struct sockaddr_in), url->host,
                             sizeof url->host, NULL, 0, NI_NUMERICHOST) != 0) {
        snprintf(url->host, sizeof url->host, "127.0.0.1");
    }
    freeifaddrs(all);
}

static bool listen_at(Exchange *exchange, const char *address, const Listening *listening) {
    const bool is_any = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    Url url = {.is_secure = listening->certificate != NULL, .path = "/"};
    struct lws_context_creation_info info = describe(exchange, url.is_secure);
    info.options |= LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                    (strchr(address, ':') ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6);
    info.iface = is_any ? NULL : address;
    info.port = listening->port;
    info.fd_limit_per_thread = MOST_CONNECTIONS;
    info.ssl_cert_filepath = listening->certificate;
    info.ssl_private_key_filepath = listening->key;
    exchange->context = lws_create_context(&info);
    struct lws_vhost *vhost = exchange->context ? lws_create_vhost(exchange->context, &info) : NULL;
    if (!vhost) {
        return false;
    }
    url.port = lws_get_vhost_listen_port(vhost);
    snprintf(url.host, sizeof url.host, "%s", address);
    if (is_any) {
        name_machine(&url);
    }
    char text[URL_BYTES];
    url_write(&url, "", text);
    return exchange_post(exchange, LINE_READY, 0, text, strlen(text));
}

Lines *lines_listen(const Listening *listening, talus_error *error) {
    const char *address = listening->address ? listening->address : "127.0.0.1";
    if (!listening->certificate != !listening->key) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "TLS needs both a certificate and its key");
        return NULL;
    }
    const bool may = is_readable(listening->certificate, error) &&
                     is_readable(listening->key, error) &&
                     can_listen(address, listening->port, error);
    Exchange *exchange = may ? exchange_create(false, error) : NULL;
    if (!exchange) {
        return NULL;
    }
    const bool is_listening = listen_at(exchange, address, listening);
    if (!is_listening) {
        tl_fail(error, TALUS_ERROR_FILE, "cannot listen at %.100s%s", address,
                listening->key
                    ? "; the certificate and the key must be PEM files that belong together"
                    : "");
    }
    return start(exchange, is_listening, error);
}
