#include "author/dialect.h"

#include "author/letter.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Anthropic wants a limit, and wants streaming for one that could take over ten minutes. The other
 * protocol's servers disagree on its name, so each is left to its own. */
enum { MOST_TOKENS = 16000 };

void talk_drop_pictures(Talk *talk) {
    for (int i = 0; i < TALK_PICTURES; i++) {
        free(talk->pictures[i]);
        talk->pictures[i] = NULL;
    }
}

void talk_release(Talk *talk) {
    talk_drop_pictures(talk);
    for (int32_t i = 0; i < talk->turn_count; i++) {
        free(talk->turns[i]);
    }
    free(talk->brief);
}

void dialect_headers(Protocol protocol, const char *key, Headers *headers) {
    *headers = (Headers){.lines = {"Content-Type: application/json"}};
    int count = 1;
    if (protocol == PROTOCOL_ANTHROPIC) {
        headers->lines[count++] = "anthropic-version: 2023-06-01";
    }
    if (key[0]) {
        snprintf(headers->key_line, sizeof headers->key_line, "%s %s",
                 protocol == PROTOCOL_ANTHROPIC ? "x-api-key:" : "Authorization: Bearer", key);
        headers->lines[count] = headers->key_line;
    }
}

static json_t *json_picture(Protocol protocol, const char *png) {
    return protocol == PROTOCOL_ANTHROPIC
               ? json_pack("{ss s{ss ss ss}}", "type", "image", "source", "type", "base64",
                           "media_type", "image/png", "data", png)
               : json_pack("{ss s{ss+}}", "type", "image_url", "image_url", "url",
                           "data:image/png;base64,", png);
}

/* A plain string where it can be, because servers of text-only models may take nothing else. */
static json_t *json_content(Protocol protocol, const Talk *talk, int32_t turn) {
    if (turn + 1 < talk->turn_count || !talk->pictures[0]) {
        return json_string(talk->turns[turn]);
    }
    return json_pack("[oo{ss ss++}]", json_picture(protocol, talk->pictures[0]),
                     json_picture(protocol, talk->pictures[1]), "type", "text", "text",
                     talk->turns[turn], "\n", talk->caption);
}

char *dialect_request(const Provider *provider, const Talk *talk) {
    bool is_anthropic = provider->protocol == PROTOCOL_ANTHROPIC;
    json_t *messages = is_anthropic
                           ? json_array()
                           : json_pack("[{ss ss}]", "role", "system", "content", talk->brief);
    int failed = 0;
    for (int32_t turn = 0; turn < talk->turn_count; turn++) {
        failed |= json_array_append_new(
            messages, json_pack("{ss so}", "role", turn % 2 ? "assistant" : "user", "content",
                                json_content(provider->protocol, talk, turn)));
    }
    json_t *request =
        is_anthropic
            ? json_pack("{ss si ss so}", "model", provider->model, "max_tokens", MOST_TOKENS,
                        "system", talk->brief, "messages", messages)
            : json_pack("{ss sb so}", "model", provider->model, "stream", 0, "messages", messages);
    char *body = failed ? NULL : json_dumps(request, JSON_COMPACT);
    json_decref(request);
    return body;
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static uint64_t tokens_at(const json_t *reply, const char *key) {
    json_int_t count = json_integer_value(json_object_get(json_object_get(reply, "usage"), key));
    return count > 0 && count < INT32_MAX ? (uint64_t)count : 0;
}

/* Content is a string, or blocks among which a model's thinking is left out. */
static char *join_text(const json_t *content) {
    Letter letter;
    if (!letter_begin(&letter)) {
        return NULL;
    }
    fputs(json_is_string(content) ? json_string_value(content) : "", letter.out);
    for (size_t i = 0; i < json_array_size(content); i++) {
        const json_t *block = json_array_get(content, i);
        fputs(strcmp(text_at(block, "type"), "text") == 0 ? text_at(block, "text") : "",
              letter.out);
    }
    return letter_end(&letter);
}

static Ending ending_of(const char *reason) {
    static const struct {
        const char *reason;
        Ending ending;
    } endings[] = {{"length", ENDING_CUT_SHORT},
                   {"max_tokens", ENDING_CUT_SHORT},
                   {"model_context_window_exceeded", ENDING_CUT_SHORT},
                   {"content_filter", ENDING_REFUSED},
                   {"refusal", ENDING_REFUSED}};
    for (size_t i = 0; i < TL_COUNT(endings); i++) {
        if (strcmp(reason, endings[i].reason) == 0) {
            return endings[i].ending;
        }
    }
    return ENDING_WHOLE;
}

static const json_t *first_choice(const json_t *reply) {
    return json_array_get(json_object_get(reply, "choices"), 0);
}

bool dialect_answer(Protocol protocol, const json_t *reply, Answer *answer) {
    const json_t *content = json_object_get(reply, "content");
    const json_t *message = json_object_get(first_choice(reply), "message");
    *answer = (Answer){0};
    if (protocol == PROTOCOL_ANTHROPIC && json_is_array(content)) {
        *answer = (Answer){join_text(content), ending_of(text_at(reply, "stop_reason")),
                           tokens_at(reply, "input_tokens"), tokens_at(reply, "output_tokens")};
    } else if (protocol == PROTOCOL_OPENAI && json_is_object(message)) {
        bool refuses = text_at(message, "refusal")[0];
        *answer = (Answer){
            join_text(json_object_get(message, refuses ? "refusal" : "content")),
            refuses ? ENDING_REFUSED : ending_of(text_at(first_choice(reply), "finish_reason")),
            tokens_at(reply, "prompt_tokens"), tokens_at(reply, "completion_tokens")};
    }
    return answer->text != NULL;
}

/* These come as a 429, like a rate limit, but no waiting mends them. */
static bool is_about_money(const json_t *error) {
    static const char *const signs[] = {"insufficient_quota", "credit_balance", "spend_limit",
                                        "usage_limit", "billing"};
    const char *codes[] = {text_at(error, "type"), text_at(error, "code"),
                           text_at(json_object_get(error, "details"), "error_code")};
    for (size_t code = 0; code < TL_COUNT(codes); code++) {
        for (size_t sign = 0; sign < TL_COUNT(signs); sign++) {
            if (strstr(codes[code], signs[sign])) {
                return true;
            }
        }
    }
    return false;
}

Complaint dialect_complaint(const json_t *reply) {
    const json_t *error = json_object_get(reply, "error");
    if (!error || json_is_null(error)) {
        error = json_object_get(first_choice(reply), "error");
    }
    if (!json_is_object(error)) {
        return (Complaint){.text = json_string_value(error)};
    }
    json_int_t code = json_integer_value(json_object_get(error, "code"));
    return (Complaint){text_at(error, "message"), code >= 400 && code < 600 ? (int)code : 0,
                       is_about_money(error)};
}
