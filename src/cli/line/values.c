#include "cli/line/values.h"

#include "base/error.h"
#include "text/number.h"
#include "text/words.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

static const uint64_t MOST_SECONDS = 1000000000000;

typedef struct BackendName {
    const char *name;
    talus_backend backend;
} BackendName;

static const BackendName backend_names[] = {
    {"auto", TALUS_BACKEND_AUTO}, {"scalar", TALUS_BACKEND_SCALAR},
    {"simd", TALUS_BACKEND_SIMD}, {"sse2", TALUS_BACKEND_SSE2},
    {"avx2", TALUS_BACKEND_AVX2}, {"avx512", TALUS_BACKEND_AVX512},
    {"neon", TALUS_BACKEND_NEON}, {"gpu", TALUS_BACKEND_GPU},
    {NULL, TALUS_BACKEND_AUTO},
};

static bool read_whole_number(const char *text, uint64_t least, uint64_t most, uint64_t *number,
                              talus_error *problem) {
    if (!tl_parse_unsigned(text, number) || *number < least || *number > most) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT,
                "takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", least, most,
                text);
        return false;
    }
    return true;
}

bool read_between(const char *text, int32_t least, int32_t most, int32_t *field,
                  talus_error *problem) {
    uint64_t number = 0;
    if (!read_whole_number(text, (uint64_t)least, (uint64_t)most, &number, problem)) {
        return false;
    }
    *field = (int32_t)number;
    return true;
}

bool read_port(const char *text, void *field, talus_error *problem) {
    return read_between(text, 0, UINT16_MAX, field, problem);
}

bool read_switch(const char *text, void *field, talus_error *problem) {
    (void)text;
    (void)problem;
    *(bool *)field = true;
    return true;
}

bool read_text(const char *text, void *field, talus_error *problem) {
    const char **stored = field;
    if (*stored) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT, "is given twice: '%s' and '%s'", *stored, text);
        return false;
    }
    *stored = text;
    return true;
}

bool read_pack(const char *text, void *field, talus_error *problem) {
    PackNames *packs = field;
    if (packs->count == PACK_MAX_SOURCES) {
        tl_fail(problem, TALUS_ERROR_LIMIT, "is given too often; the limit is %d packs",
                PACK_MAX_SOURCES);
        return false;
    }
    packs->names[packs->count++] = text;
    return true;
}

bool read_steps(const char *text, void *field, talus_error *problem) {
    Count *steps = field;
    steps->given = true;
    return read_whole_number(text, 0, MOST_SECONDS * TALUS_STEPS_PER_SECOND, &steps->value,
                             problem);
}

bool read_seconds(const char *text, void *field, talus_error *problem) {
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (end == text || *end || !isfinite(seconds) || seconds < 0 ||
        seconds > (double)MOST_SECONDS) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT,
                "takes a number from 0 to %" PRIu64 ", such as 2.5, not '%s'", MOST_SECONDS, text);
        return false;
    }
    *(Count *)field = (Count){true, (uint64_t)llround(seconds * TALUS_STEPS_PER_SECOND)};
    return true;
}

static bool read_side(const char **text, int32_t *side) {
    char *end = NULL;
    bool is_number = isdigit((unsigned char)**text);
    long pixels = strtol(*text, &end, 10);
    *text = end;
    *side = (int32_t)pixels;
    return is_number && pixels >= SMALLEST_PICTURE_SIDE && pixels <= LARGEST_PICTURE_SIDE;
}

bool read_size(const char *text, void *field, talus_error *problem) {
    int32_t *size = field;
    const char *rest = text;
    if (!read_side(&rest, &size[0]) || tl_lower(*rest++) != 'x' || !read_side(&rest, &size[1]) ||
        *rest) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT,
                "takes a width and a height from %d to %d, such as 1280x720, not '%s'",
                SMALLEST_PICTURE_SIDE, LARGEST_PICTURE_SIDE, text);
        return false;
    }
    return true;
}

bool read_threads(const char *text, void *field, talus_error *problem) {
    return read_between(text, 0, TALUS_MAX_THREADS, field, problem);
}

bool read_backend(const char *text, void *field, talus_error *problem) {
    Suggestion guess = {.typed = text};
    for (const BackendName *row = backend_names; row->name; row++) {
        if (strcasecmp(text, row->name) == 0) {
            *(talus_backend *)field = row->backend;
            return true;
        }
        tl_suggestion_add(&guess, row->name);
    }
    if (guess.nearest) {
        tl_fail(problem, TALUS_ERROR_ARGUMENT, "has no '%s'; did you mean '%s'?", text,
                guess.nearest);
    } else {
        tl_fail(problem, TALUS_ERROR_ARGUMENT,
                "takes auto, scalar, simd, gpu, sse2, avx2, avx512 or neon, not '%s'", text);
    }
    return false;
}

void list_backends(EntryTaker *take, void *context) {
    for (const BackendName *row = backend_names; row->name; row++) {
        take(context, row->name, NULL);
    }
}

bool read_seed(const char *text, void *field, talus_error *problem) {
    talus_options *options = field;
    options->flags |= TALUS_OPTION_SEED;
    return read_whole_number(text, 0, UINT64_MAX, &options->seed, problem);
}

bool read_no_sleep(const char *text, void *field, talus_error *problem) {
    (void)text;
    (void)problem;
    ((talus_options *)field)->flags |= TALUS_OPTION_NO_SLEEP;
    return true;
}
