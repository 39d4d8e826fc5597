/* Statuses 408, 409, 429 and from 500 up, lost connections and time-outs are tried again, after the
 * wait that the server names or else a doubling one, as both providers advise. */
#define _GNU_SOURCE /* strcasestr */
#include "author/line.h"

#include "author/secret.h"
#include "base/clock.h"
#include "text/encoding.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_TRIES = 4, MOST_TIME_OUTS = 2, QUOTED_BYTES = 400 };

static const double USUAL_PATIENCE = 600, MOST_PATIENCE = 86400; /* seconds */
static const double FIRST_WAIT = 1, LONGEST_WAIT = 120;          /* seconds */

typedef enum Verdict { VERDICT_ANSWERED, VERDICT_FAILED, VERDICT_AGAIN, VERDICT_BLIND } Verdict;

bool line_prepare(Line *line, const Commission *commission, talus_error *error) {
    Provider *provider = &line->provider;
    *provider = commission->provider;
    const char *given = commission->provider.model;
    Span model = tl_trim((Span){given, strnlen(given, sizeof provider->model - 1)});
    snprintf(provider->model, sizeof provider->model, "%.*s", (int)model.size, model.start);
    line->patience =
        commission->patience > 0 ? fmin(commission->patience, MOST_PATIENCE) : USUAL_PATIENCE;
    if (!address_read(provider, &line->address, error) ||
        !key_take(provider, commission->key, line->key, error)) {
        return false;
    }
    if (model.size == 0 || !tl_is_one_line(model.start, model.size)) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "no model is named; name one that %s has",
                line->address.host);
        return false;
    }
    if (line->key[0] && !line->address.is_secure && !line->address.is_loopback) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "the key would travel to %s unencrypted; use https, or give no key and unset %s",
                line->address.host, provider->key_variable);
        return false;
    }
    return true;
}

bool line_is_cancelled(const Line *line, talus_error *error) {
    bool is_cancelled = line->is_cancelled;
    if (is_cancelled) {
        tl_fail(error, TALUS_ERROR_CANCELLED, "cancelled");
    }
    return is_cancelled;
}

/* A server's words, as one short line that cannot steer a terminal. The key is hidden before the
 * line is cut, which could leave too little of it to be known. */
static talus_status fail_quoting(const Line *line, const char *what, const char *words,
                                 talus_error *error) {
    char quote[QUOTED_BYTES + AUTHOR_KEY_BYTES];
    words = words ? words : "";
    tl_plain_line(quote, sizeof quote, words, strlen(words));
    key_hide(line->key, quote);
    tl_plain_line(quote, QUOTED_BYTES, quote, strlen(quote));
    return tl_fail(error, TALUS_ERROR_FILE, "%s %s%s%s", line->address.host, what,
                   quote[0] ? ": " : "", quote);
}

static const char *meaning_of(int status, bool is_about_money) {
    if (is_about_money || status == 402) {
        return "says that the account is out of credit or past its limit";
    }
    switch (status) {
    case 401:
        return "wants a valid key";
    case 403:
        return "does not allow this";
    case 404:
        return "has no such model, or the URL is wrong";
    case 413:
        return "finds the request too large";
    case 429:
        return "is being asked too often";
    case 503:
    case 529:
        return "is overloaded";
    default:
        return status < 400   ? "redirects elsewhere, where the key is not sent; give that URL"
               : status < 500 ? "rejected the request"
                              : "failed";
    }
}

/* Servers have no common way to say so. Some call it a bad request, and some their own failure. */
static bool may_refuse_pictures(int status, const char *text) {
    return status == 400 || status == 404 || status == 413 || status == 415 || status == 422 ||
           (status >= 500 && text && (strcasestr(text, "image") || strcasestr(text, "vision")));
}

static Verdict judge_complaint(const Line *line, const Talk *talk, int status, Complaint complaint,
                               talus_error *error) {
    Phrase what;
    snprintf(what.text, sizeof what.text, "%s (HTTP %d)",
             meaning_of(status, complaint.is_about_money), status);
    fail_quoting(line, what.text, complaint.text, error);
    if (complaint.is_about_money) {
        return VERDICT_FAILED;
    }
    if (talk->pictures[0] && may_refuse_pictures(status, complaint.text)) {
        return VERDICT_BLIND;
    }
    return status == 408 || status == 409 || status == 429 || status >= 500 ? VERDICT_AGAIN
                                                                            : VERDICT_FAILED;
}

static Verdict judge_body(const Line *line, const Talk *talk, const HttpReply *reply,
                          Answer *answer, talus_error *error) {
    json_t *json = reply->body ? json_loadb(reply->body, reply->size, 0, NULL) : NULL;
    Complaint complaint = dialect_complaint(json);
    Verdict verdict = VERDICT_FAILED;
    if (reply->status >= 300) {
        verdict = judge_complaint(line, talk, reply->status, complaint, error);
    } else if (complaint.text) {
        verdict = judge_complaint(line, talk, complaint.status ? complaint.status : 400, complaint,
                                  error);
    } else if (!dialect_answer(line->provider.protocol, json, answer)) {
        fail_quoting(line, "sent something that is no model's answer; check the URL and provider",
                     NULL, error);
    } else if (answer->ending == ENDING_REFUSED) {
        fail_quoting(line, "says that the model declined to write this", answer->text, error);
        free(answer->text);
    } else {
        key_strike(line->key, answer->text);
        verdict = VERDICT_ANSWERED;
    }
    json_decref(json);
    return verdict;
}

static Verdict judge(const Line *line, const Talk *talk, const HttpReply *reply, Answer *answer,
                     talus_error *error) {
    const char *host = line->address.host;
    switch (reply->outcome) {
    case HTTP_ANSWERED:
        return judge_body(line, talk, reply, answer, error);
    case HTTP_BROKEN:
        tl_fail(error, TALUS_ERROR_FILE, "%s dropped the connection: %s", host, reply->cause);
        return VERDICT_AGAIN;
    case HTTP_TIMED_OUT:
        tl_fail(error, TALUS_ERROR_LIMIT, "%s gave no answer in %g s", host, line->patience);
        return VERDICT_AGAIN;
    case HTTP_TOO_LARGE:
        tl_fail(error, TALUS_ERROR_LIMIT, "%s sent more than the limit of %d MiB", host,
                AUTHOR_REPLY_BYTES >> 20);
        return VERDICT_FAILED;
    default:
        if (!line_is_cancelled(line, error)) {
            tl_fail(error, TALUS_ERROR_FILE, "%s cannot be reached: %s; check the URL, and %s",
                    host, reply->cause,
                    line->address.is_loopback ? "that the server is running" : "the network");
        }
        return VERDICT_FAILED;
    }
}

static HttpReply post(const Line *line, const char *body) {
    Headers headers;
    dialect_headers(line->provider.protocol, line->key, &headers);
    HttpReply reply = http_post(
        &(HttpRequest){&line->address, headers.lines, body, line->patience, &line->is_cancelled});
    wipe(&headers, sizeof headers);
    return reply;
}

/* False if it is not worth the wait, or was cancelled. */
static bool wait_to_retry(const Line *line, const HttpReply *reply, int tries, talus_error *error) {
    /* So that clients do not come back together. */
    double jitter = fmod(tl_seconds_now() * 1000, 1) / 4;
    double seconds = reply->retry_seconds >= 0 ? reply->retry_seconds
                                               : ldexp(FIRST_WAIT, tries - 1) * (1 - jitter);
    if (seconds > LONGEST_WAIT) {
        size_t used = strlen(error->message);
        snprintf(error->message + used, sizeof error->message - used, "; try again in %g minutes",
                 ceil(seconds / 60));
        return false;
    }
    Phrase delay;
    snprintf(delay.text, sizeof delay.text, "%s; trying again in %.0f s",
             reply->outcome != HTTP_ANSWERED ? "No answer"
             : reply->status == 429          ? "Asked too often"
                                             : "The server is busy",
             ceil(seconds));
    line->tell(line->context, delay.text);
    double end = tl_seconds_now() + seconds;
    while (!line->is_cancelled && tl_seconds_now() < end) {
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    return !line_is_cancelled(line, error);
}

bool line_ask(Line *line, Talk *talk, Answer *answer, talus_error *error) {
    for (int tries = 0, time_outs = 0;;) {
        line->tell(line->context, NULL);
        char *body = dialect_request(&line->provider, talk);
        if (!body) {
            tl_fail_memory(error);
            return false;
        }
        HttpReply reply = post(line, body);
        Verdict verdict = judge(line, talk, &reply, answer, error);
        free(reply.body);
        free(body);
        time_outs += reply.outcome == HTTP_TIMED_OUT;
        if (verdict == VERDICT_BLIND) {
            line->is_blind = true;
            talk_drop_pictures(talk);
        } else if (verdict != VERDICT_AGAIN || reply.forbids_retry || ++tries == MOST_TRIES ||
                   time_outs == MOST_TIME_OUTS || !wait_to_retry(line, &reply, tries, error)) {
            return verdict == VERDICT_ANSWERED;
        }
    }
}
