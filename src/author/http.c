/* The POST, with libcurl. */
#include "author/http.h"

#include "author/secret.h"

#include <curl/curl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

enum { CONNECT_SECONDS = 20, GLANCE_MILLISECONDS = 20, HEADER_BYTES = 128 };

static size_t take_body(char *bytes, size_t one, size_t count, void *context) {
    HttpReply *reply = context;
    size_t size = one * count;
    char *body = size <= AUTHOR_REPLY_BYTES - reply->size
                     ? realloc(reply->body, reply->size + size + 1)
                     : NULL;
    if (!body) {
        return 0;
    }
    memcpy(body + reply->size, bytes, size);
    reply->size += size;
    body[reply->size] = '\0';
    reply->body = body;
    return size;
}

/* NULL if the line is another header's. */
static const char *value_of(const char *line, const char *name) {
    size_t size = strlen(name);
    return strncasecmp(line, name, size) == 0 && line[size] == ':'
               ? line + size + 1 + strspn(line + size + 1, " \t")
               : NULL;
}

/* Retry-After holds seconds or a date. */
static double seconds_until(const char *value) {
    if (value[0] >= '0' && value[0] <= '9') {
        return strtod(value, NULL);
    }
    time_t date = curl_getdate(value, NULL);
    return date < 0 ? -1 : difftime(date, time(NULL));
}

static size_t take_header(char *bytes, size_t one, size_t count, void *context) {
    HttpReply *reply = context;
    size_t size = one * count;
    char line[HEADER_BYTES];
    snprintf(line, sizeof line, "%.*s", (int)(size < sizeof line ? size : sizeof line), bytes);
    const char *milliseconds = value_of(line, "retry-after-ms");
    const char *after = value_of(line, "retry-after");
    const char *should = value_of(line, "x-should-retry");
    if (milliseconds) {
        reply->retry_seconds = strtod(milliseconds, NULL) / 1000;
    } else if (after && reply->retry_seconds < 0) {
        reply->retry_seconds = seconds_until(after);
    } else if (should) {
        reply->forbids_retry = strncasecmp(should, "false", strlen("false")) == 0;
    }
    return size;
}

static void set_up(CURL *easy, const HttpRequest *request, HttpReply *reply) {
    curl_easy_setopt(easy, CURLOPT_URL, request->address->url);
    curl_easy_setopt(easy, CURLOPT_POSTFIELDS, request->body);
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "talus/" TALUS_VERSION);
    curl_easy_setopt(easy, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_CONNECTTIMEOUT, (long)CONNECT_SECONDS);
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)(request->seconds * 1000) + 1);
    /* The line is silent while a model thinks, and routers drop silent lines. */
    curl_easy_setopt(easy, CURLOPT_TCP_KEEPALIVE, 1L);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, take_body);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, reply);
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, take_header);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, reply);
    if (request->address->is_loopback) {
        curl_easy_setopt(easy, CURLOPT_PROXY, ""); /* which would see the key in the clear */
    }
#if LIBCURL_VERSION_NUM >= 0x075700
    /* A cancel does not wait for a name's look-up. */
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L);
#endif
}

static CURLcode perform(CURL *easy, const atomic_bool *is_cancelled) {
    CURLM *multi = curl_multi_init();
    CURLcode code = CURLE_OUT_OF_MEMORY;
    if (multi && curl_multi_add_handle(multi, easy) == CURLM_OK) {
        int running = 1;
        while (!*is_cancelled && curl_multi_perform(multi, &running) == CURLM_OK && running) {
            curl_multi_poll(multi, NULL, 0, GLANCE_MILLISECONDS, NULL);
        }
        const CURLMsg *message = curl_multi_info_read(multi, &running);
        code = message ? message->data.result : CURLE_ABORTED_BY_CALLBACK;
        curl_multi_remove_handle(multi, easy);
    }
    curl_multi_cleanup(multi);
    return code;
}

static HttpOutcome outcome_of(CURLcode code, bool was_sent, double seconds) {
    switch (code) {
    case CURLE_OK:
        return HTTP_ANSWERED;
    case CURLE_ABORTED_BY_CALLBACK:
        return HTTP_CANCELLED;
    case CURLE_WRITE_ERROR:
        return HTTP_TOO_LARGE;
    case CURLE_OPERATION_TIMEDOUT:
        return was_sent || seconds <= CONNECT_SECONDS ? HTTP_TIMED_OUT : HTTP_UNREACHABLE;
    default:
        return was_sent ? HTTP_BROKEN : HTTP_UNREACHABLE;
    }
}

static void start_library(void) {
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

HttpReply http_post(const HttpRequest *request) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_library);
    HttpReply reply = {.retry_seconds = -1};
    /* Small servers do not all answer an Expect. */
    struct curl_slist *headers = curl_slist_append(NULL, "Expect:");
    bool is_ready = headers != NULL;
    for (const char *const *header = request->headers; is_ready && *header; header++) {
        is_ready = curl_slist_append(headers, *header) != NULL;
    }
    CURL *easy = is_ready ? curl_easy_init() : NULL;
    CURLcode code = CURLE_OUT_OF_MEMORY;
    long status = 0;
    long sent = 0;
    if (easy) {
        set_up(easy, request, &reply);
        curl_easy_setopt(easy, CURLOPT_HTTPHEADER, headers);
        code = perform(easy, request->is_cancelled);
        curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &status);
        curl_easy_getinfo(easy, CURLINFO_REQUEST_SIZE, &sent);
        curl_easy_cleanup(easy);
    }
    for (const struct curl_slist *header = headers; header; header = header->next) {
        wipe(header->data, strlen(header->data));
    }
    curl_slist_free_all(headers);
    reply.status = (int)status;
    reply.outcome = outcome_of(code, sent > 0, request->seconds);
    reply.cause = curl_easy_strerror(code);
    return reply;
}
