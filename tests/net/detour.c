#include "net/detour.h"

#include <stdlib.h>
#include <string.h>

enum { IN, OUT };

struct Delayed {
    Delayed *next;
    double time;
    LineEvent event;
    unsigned char bytes[];
};

static void delay(Detour *detour, int way, LineEvent event) {
    Delayed *delayed = calloc(1, sizeof *delayed + event.size + 1);
    if (!delayed) {
        abort();
    }
    delayed->time = *detour->clock + detour->delay;
    delayed->event = event;
    delayed->event.bytes =
        memcpy(delayed->bytes, event.size ? (const void *)event.bytes : "", event.size);
    Delayed **end = &detour->queues[way];
    while (*end) {
        end = &(*end)->next;
    }
    *end = delayed;
    detour->bytes[way] += event.size;
    detour->counts[way]++;
}

static Delayed *take_due(Detour *detour, int way) {
    Delayed *first = detour->queues[way];
    if (!first || first->time > *detour->clock || detour->is_dead) {
        return NULL;
    }
    detour->queues[way] = first->next;
    return first;
}

static void pass_out(Detour *detour) {
    for (Delayed *due; (due = take_due(detour, OUT)) != NULL; free(due)) {
        if (due->event.kind == LINE_CLOSED) {
            detour->real->calls->close(detour->real, due->event.line);
        } else {
            detour->real->calls->send(detour->real, due->event.line, due->bytes, due->event.size);
        }
    }
}

static bool next(Lines *lines, double seconds, LineEvent *event) {
    Detour *detour = (Detour *)lines;
    pass_out(detour);
    while (detour->real->calls->next(detour->real, seconds, event)) {
        delay(detour, IN, *event);
    }
    free(detour->taken);
    detour->taken = take_due(detour, IN);
    *event = detour->taken ? detour->taken->event : *event;
    return detour->taken != NULL;
}

static void send_to(Lines *lines, Line line, const void *bytes, size_t size) {
    delay((Detour *)lines, OUT, (LineEvent){LINE_MESSAGE, line, bytes, size});
    pass_out((Detour *)lines);
}

static void close_line(Lines *lines, Line line) {
    delay((Detour *)lines, OUT, (LineEvent){LINE_CLOSED, line, NULL, 0});
    pass_out((Detour *)lines);
}

static Line dial(Lines *lines) {
    Detour *detour = (Detour *)lines;
    return detour->line = detour->real->calls->dial(detour->real);
}

static void destroy(Lines *lines) {
    Detour *detour = (Detour *)lines;
    for (int way = IN; way <= OUT; way++) {
        for (Delayed *first; (first = detour->queues[way]) != NULL; free(first)) {
            detour->queues[way] = first->next;
        }
    }
    lines_destroy(detour->real);
    free(detour->taken);
    free(detour);
}

Detour *detour_create(Lines *real, const double *clock) {
    static const LinesCalls CALLS = {next, send_to, close_line, dial, destroy};
    Detour *detour = malloc(sizeof *detour);
    if (!detour) {
        abort();
    }
    *detour = (Detour){.lines = {&CALLS}, .real = real, .clock = clock};
    return detour;
}

void detour_send(Detour *detour, const void *bytes, size_t size) {
    send_to(&detour->lines, detour->line, bytes, size);
}

void detour_deliver(Detour *detour, const void *bytes, size_t size) {
    delay(detour, IN, (LineEvent){LINE_MESSAGE, detour->line, bytes, size});
}

void detour_cut(Detour *detour) {
    detour->real->calls->close(detour->real, detour->line);
}
