/* Runs rounds, whose seeds follow one another, and watches the heap between them. */
#define _XOPEN_SOURCE 700
#include "base/clock.h"
#include "soak/soak.h"
#include "support/scratch.h"

#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: talus_soak SECONDS [SEED]         run for so long\n"
    "       talus_soak --rounds COUNT [SEED]  run so many rounds; a single one says all it does\n";

enum {
    ROUNDS_PER_VISIT = 4,
    LONG_RUN = 100,     /* rounds, in which everything must have been accepted */
    HUNG_SECONDS = 300, /* in one round */
    MINUTE = 60,
    KIBIBYTE = 1024,

    /* What the C library keeps for threads that have ended, and it and SQLite set up at first use.
     */
    MOST_RESIDUE = 32 * KIBIBYTE,
};

/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
__attribute__((weak)) void __sanitizer_set_death_callback(void (*callback)(void));

static char how_to_repeat[128];
static bool is_tracing;

static void say_how_to_repeat(void) {
    (void)!write(STDERR_FILENO, how_to_repeat, strlen(how_to_repeat));
}

static void die_of(int signal_number) {
    say_how_to_repeat();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

static void prepare_for_faults(void) {
    atexit(say_how_to_repeat); /* for the assertions of the tests' helpers */
    signal(SIGALRM, die_of);
    signal(SIGABRT, die_of);
    if (__sanitizer_set_death_callback) {
        __sanitizer_set_death_callback(say_how_to_repeat);
    } else {
        signal(SIGSEGV, die_of);
        signal(SIGFPE, die_of);
    }
}

static void repeat_with(uint64_t rounds, uint64_t seed) {
    snprintf(how_to_repeat, sizeof how_to_repeat,
             "to repeat this: talus_soak --rounds %" PRIu64 " %" PRIu64 "\n", rounds, seed);
}

void fault(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("fault: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    say_how_to_repeat();
    leave_scratch_folder(NULL);
    _exit(EXIT_FAILURE); /* with no list of all that is still allocated */
}

void trace(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (is_tracing) {
        vprintf(format, arguments);
        printf("\n");
    }
    va_end(arguments);
}

typedef struct Run {
    uint64_t first_seed;
    uint64_t most_seconds, most_rounds;
    uint64_t rounds;
    int64_t residue; /* bytes of the heap that the rounds have left behind, in all */
} Run;

static bool read_number(const char *text, uint64_t *number) {
    char *end = NULL;
    *number = strtoull(text, &end, 10);
    return *text >= '0' && *text <= '9' && *end == '\0';
}

static bool read_arguments(int count, char **words, Run *run) {
    *run = (Run){.first_seed = 1, .most_seconds = UINT64_MAX, .most_rounds = UINT64_MAX};
    const bool counts_rounds = count > 1 && strcmp(words[1], "--rounds") == 0;
    const int first = counts_rounds ? 2 : 1;
    return count > first && count <= first + 2 &&
           read_number(words[first], counts_rounds ? &run->most_rounds : &run->most_seconds) &&
           (count == first + 1 || read_number(words[first + 1], &run->first_seed));
}

static void run_next_round(Run *run) {
    const uint64_t seed = run->first_seed + run->rounds++;
    alarm(HUNG_SECONDS);
    repeat_with(1, seed);
    const size_t before = heap_bytes();
    run_round(seed);
    if (heap_bytes() > before && heap_has_leaks()) {
        fault("the round leaked");
    }
    run->residue += (int64_t)heap_bytes() - (int64_t)before;

    repeat_with(run->rounds, run->first_seed);
    if (run->residue > MOST_RESIDUE) {
        fault("the rounds have left %" PRId64 " bytes on the heap", run->residue);
    }
    if (run->rounds % ROUNDS_PER_VISIT == 0) {
        visit_veteran(seed);
    }
}

static void print_memory(const Run *run, double seconds) {
    printf("%5.0f s %7" PRIu64 " rounds; the veterans hold %zu KiB", seconds, run->rounds,
           veterans_bytes() / KIBIBYTE);
    if (heap_bytes() > 0) {
        printf("; the rounds have left %" PRId64 " bytes on the heap", run->residue);
    }
    printf("\n");
}

int main(int count, char **words) {
    Run run;
    if (!read_arguments(count, words, &run)) {
        fputs(USAGE, stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("from seed %" PRIu64 "\n", run.first_seed);
    is_tracing = run.most_rounds == 1;
    prepare_for_faults();
    REQUIRE(enter_scratch_folder(NULL) == 0);
    write_packs();

    const double start = tl_seconds_now();
    for (int minutes = 1; run.rounds < run.most_rounds;) {
        run_next_round(&run);
        const double seconds = tl_seconds_now() - start;
        if (seconds >= (double)run.most_seconds) {
            break;
        }
        if (seconds >= minutes * MINUTE) {
            print_memory(&run, seconds);
            minutes++;
        }
    }
    print_memory(&run, tl_seconds_now() - start);
    retire_veterans();
    print_tally();
    if (run.rounds >= LONG_RUN && never_accepted()) {
        fault("%s was never accepted", never_accepted());
    }
    how_to_repeat[0] = '\0';
    return leave_scratch_folder(NULL);
}
