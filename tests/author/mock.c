#include "author/mock.h"

#include <netinet/in.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmocka.h>

enum { HEAD_BYTES = 4096 };

static char *model_answer(const Reply *reply, const char *head) {
    json_t *answer =
        strstr(head, "/v1/messages")
            ? json_pack("{s[{ss ss}{ss ss}] ss s{si si}}", "content", "type", "thinking",
                        "thinking", FENCED("draft()\n"), "type", "text", "text", reply->says,
                        "stop_reason", reply->stop ? reply->stop : "end_turn", "usage",
                        "input_tokens", 100, "output_tokens", 10)
            : json_pack("{s[{s{ss sn} ss}] s{si si}}", "choices", "message", "content", reply->says,
                        "refusal", "finish_reason", reply->stop ? reply->stop : "stop", "usage",
                        "prompt_tokens", 100, "completion_tokens", 10);
    char *text = json_dumps(answer, 0);
    json_decref(answer);
    return text;
}

static void send_reply(int client, const Reply *reply, const char *head) {
    char *body = reply->says ? model_answer(reply, head) : strdup(reply->body ? reply->body : "");
    for (char *at = body; !reply->says && *at; at++) {
        *at = (char)(*at == '\'' ? '"' : *at);
    }
    char start[HEAD_BYTES];
    snprintf(start, sizeof start, "HTTP/1.1 %d Mock\r\nContent-Length: %zu\r\n%s\r\n\r\n",
             reply->says ? 200 : reply->status, strlen(body),
             reply->header ? reply->header : "Connection: close");
    send(client, start, strlen(start), MSG_NOSIGNAL);
    send(client, body, strlen(body), MSG_NOSIGNAL);
    free(body);
}

static void serve(Mock *mock, int client) {
    char head[HEAD_BYTES] = "";
    size_t size = 0;
    while (!strstr(head, "\r\n\r\n") && size + 1 < sizeof head &&
           recv(client, head + size, 1, 0) == 1) {
        size++;
    }
    const char *length = strstr(head, "Content-Length:");
    size = length ? strtoul(length + strlen("Content-Length:"), NULL, 10) : 0;
    char *body = calloc(size + 1, 1);
    if (size > 0) {
        recv(client, body, size, MSG_WAITALL);
    }
    mock->heads[mock->count] = strdup(head);
    mock->bodies[mock->count] = body;
    mock->count++;
    const Reply *reply = mock->replies;
    mock->replies += reply->says || reply->status;
    if (reply->status == MOCK_SILENCE) {
        recv(client, head, 1, 0); /* until the client gives up */
    } else if (reply->says || reply->status > 0) {
        send_reply(client, reply, head);
    }
}

static void *listen_to_all(void *context) {
    Mock *mock = context;
    for (int client;
         mock->count < MOCK_MOST_REQUESTS && (client = accept(mock->listener, NULL, NULL)) >= 0;) {
        serve(mock, client);
        close(client);
    }
    return NULL;
}

void mock_start(Mock *mock, const Reply *replies) {
    *mock = (Mock){.replies = replies, .listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    assert_int_equal(bind(mock->listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(mock->listener, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(listen(mock->listener, MOCK_MOST_REQUESTS), 0);
    snprintf(mock->url, sizeof mock->url, "http://127.0.0.1:%d/v1", ntohs(address.sin_port));
    assert_int_equal(pthread_create(&mock->thread, NULL, listen_to_all, mock), 0);
}

void mock_stop(Mock *mock) {
    shutdown(mock->listener, SHUT_RDWR);
    pthread_join(mock->thread, NULL);
}

void mock_release(Mock *mock) {
    close(mock->listener);
    for (int i = 0; i < mock->count; i++) {
        free(mock->heads[i]);
        free(mock->bodies[i]);
    }
}

void forget_providers(void) {
    static const char *const variables[] = {
        "OPENAI_API_KEY",     "OPENAI_BASE_URL", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL",
        "OPENROUTER_API_KEY", "OLLAMA_API_KEY",  "LM_API_TOKEN",      "TALUS_API_KEY"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        unsetenv(variables[i]);
    }
}
