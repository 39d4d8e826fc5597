/* The rounds: ask, build, and say what was wrong, until the lint is clean. */
#include "author/author.h"

#include "author/line.h"
#include "author/prompt.h"
#include "author/secret.h"
#include "base/memory.h"
#include "image/base64.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PICTURE_SIDE = 512 }; /* pixels */

/* A program, and the first of its trials that went wrong, or else its first. */
typedef struct Attempt {
    char *program;
    Construction *construction; /* NULL if it failed */
    talus_error failure;
    BlueprintInfo info;
    Order order;
} Attempt;

struct Author {
    Commission commission; /* without its texts */
    Line line;
    Talk talk;
    Attempt best;
    Work work;
    char task[64]; /* what the model is being asked to do */
    pthread_mutex_t lock;
    AuthorProgress progress; /* under the lock */
};

static void announce(Author *author, const char *text) {
    AuthorProgress progress = {.round = author->work.rounds + 1,
                               .rounds = author->commission.rounds};
    snprintf(progress.text, sizeof progress.text, "%s", text);
    pthread_mutex_lock(&author->lock);
    author->progress = progress;
    pthread_mutex_unlock(&author->lock);
    if (author->commission.hear) {
        author->commission.hear(author->commission.context, &progress);
    }
}

static void hear_line(void *context, const char *delay) {
    Author *author = context;
    announce(author, delay ? delay : author->task);
}

AuthorProgress author_progress(Author *author) {
    pthread_mutex_lock(&author->lock);
    AuthorProgress progress = author->progress;
    pthread_mutex_unlock(&author->lock);
    return progress;
}

void author_cancel(Author *author) {
    author->line.is_cancelled = true;
}

/* Takes the text, and accepts NULL as a want of memory. */
static bool add_turn(Talk *talk, char *text, talus_error *error) {
    talk->turns[talk->turn_count++] = text;
    if (!text) {
        tl_fail_memory(error);
    }
    return text != NULL;
}

static bool prepare(Author *author, const Commission *commission, talus_error *error) {
    if (commission->rounds < 0 || commission->rounds > AUTHOR_MOST_ROUNDS) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "the rounds must be from 1 to %d", AUTHOR_MOST_ROUNDS);
        return false;
    }
    char *wish = prompt_wish(&commission->wish, error);
    if (!wish || !add_turn(&author->talk, wish, error) ||
        !line_prepare(&author->line, commission, error)) {
        return false;
    }
    author->talk.brief = prompt_brief(commission->wish.catalogue);
    author->talk.caption = author_file(commission->wish.is_3d ? "pictures-3d" : "pictures-2d");
    if (!author->talk.brief) {
        tl_fail_memory(error);
    }
    return author->talk.brief != NULL;
}

Author *author_create(const Commission *commission, talus_error *error) {
    Author *author = calloc(1, sizeof *author);
    if (!author || pthread_mutex_init(&author->lock, NULL) != 0) {
        free(author);
        tl_fail_memory(error);
        return NULL;
    }
    author->commission = (Commission){
        .wish = {.catalogue = commission->wish.catalogue, .is_3d = commission->wish.is_3d},
        .rounds = commission->rounds ? commission->rounds : AUTHOR_USUAL_ROUNDS,
        .hear = commission->hear,
        .context = commission->context};
    author->progress.rounds = author->commission.rounds;
    author->line.tell = hear_line;
    author->line.context = author;
    snprintf(author->task, sizeof author->task, "Writing");
    if (!prepare(author, commission, error)) {
        author_destroy(author);
        return NULL;
    }
    return author;
}

static void release_attempt(Attempt *attempt) {
    construction_destroy(attempt->construction);
    free(attempt->program);
}

void author_destroy(Author *author) {
    if (author) {
        wipe(author->line.key, sizeof author->line.key);
        release_attempt(&author->best);
        talk_release(&author->talk);
        pthread_mutex_destroy(&author->lock);
        free(author);
    }
}

/* Fewer is better. */
static int32_t demerits(const Attempt *attempt) {
    return !attempt->program        ? INT32_MAX
           : !attempt->construction ? INT32_MAX - 1
                                    : construction_describe(attempt->construction).problem_count;
}

/* A player will use every variant, and other seeds and sizes than the first. */
static void try_out(const Author *author, Attempt *attempt) {
    static const int32_t sizes[] = {CONSTRUCTION_USUAL_SIZE, 3, 8};
    const Wish *wish = &author->commission.wish;
    const Blueprint blueprint = {"program.lua", attempt->program, strlen(attempt->program)};
    attempt->order = (Order){.seed = 1, .size = sizes[0]};
    if (!blueprint_describe(&blueprint, &attempt->info, &attempt->failure)) {
        return;
    }
    size_t variants = (size_t)attempt->info.variant_count;
    for (size_t trial = 0; trial < variants || trial < TL_COUNT(sizes); trial++) {
        Order order = {.seed = trial + 1,
                       .size = sizes[trial % TL_COUNT(sizes)],
                       .variant = variants > 0 ? attempt->info.variants[trial % variants] : NULL,
                       .is_3d = wish->is_3d};
        Construction *built =
            construction_build(wish->catalogue, &blueprint, &order, &attempt->failure);
        bool is_clean = built && construction_describe(built).problem_count == 0;
        if (trial == 0 || !is_clean) {
            construction_destroy(attempt->construction);
            attempt->construction = built;
            attempt->order = order;
        } else {
            construction_destroy(built);
        }
        if (!is_clean || author->line.is_cancelled) {
            return;
        }
    }
}

/* The words are enough if the pictures cannot be drawn. */
static void show(Author *author, const Construction *construction) {
    static const Portrait portraits[TALK_PICTURES] = {PORTRAIT_WHOLE, PORTRAIT_CUT};
    for (int i = 0; i < TALK_PICTURES; i++) {
        size_t size = 0;
        void *png =
            author->line.is_blind || author->line.is_cancelled
                ? NULL
                : construction_portrait(construction, portraits[i], PICTURE_SIDE, &size, NULL);
        author->talk.pictures[i] = png ? encode_base64(png, size) : NULL;
        free(png);
        if (!author->talk.pictures[i]) {
            talk_drop_pictures(&author->talk);
            return;
        }
    }
}

static char *criticise(Author *author, const Attempt *attempt, Ending ending) {
    if (!attempt->program) {
        snprintf(author->task, sizeof author->task, "Writing again");
        return strdup(author_file(ending == ENDING_CUT_SHORT ? "cut-short" : "no-program"));
    }
    if (!attempt->construction) {
        snprintf(author->task, sizeof author->task, "Mending an error");
        return prompt_failure(&attempt->order, &attempt->failure);
    }
    int32_t problems = demerits(attempt);
    snprintf(author->task, sizeof author->task, "Mending %d problem%s", problems,
             problems == 1 ? "" : "s");
    show(author, attempt->construction);
    return prompt_lint(&attempt->order, attempt->construction);
}

/* Half a program may well run, so one that was cut short is not tried. */
static void examine(Author *author, const Answer *answer, Attempt *attempt) {
    if (answer->ending == ENDING_CUT_SHORT) {
        tl_fail(&attempt->failure, TALUS_ERROR_LIMIT, "its answer was cut off for its length");
        return;
    }
    attempt->program = author_extract(answer->text, strlen(answer->text), NULL);
    if (!attempt->program) {
        tl_fail(&attempt->failure, TALUS_ERROR_CONTENT, "its answer held no code");
        return;
    }
    announce(author, "Building");
    try_out(author, attempt);
}

static bool is_finished(const Author *author) {
    return demerits(&author->best) == 0 || author->work.rounds == author->commission.rounds;
}

static bool play_round(Author *author, talus_error *error) {
    Talk *talk = &author->talk;
    Answer answer;
    if (!line_ask(&author->line, talk, &answer, error)) {
        return false;
    }
    talk_drop_pictures(talk);
    Attempt attempt = {0};
    examine(author, &answer, &attempt);
    author->work.rounds++;
    author->work.tokens_in += answer.tokens_in;
    author->work.tokens_out += answer.tokens_out;
    bool is_last = demerits(&attempt) == 0 || is_finished(author);
    /* A provider rejects a blank turn. */
    bool is_blank = tl_trim((Span){answer.text, strlen(answer.text)}).size == 0;
    bool goes_well = is_last || (add_turn(talk, strdup(is_blank ? "..." : answer.text), error) &&
                                 add_turn(talk, criticise(author, &attempt, answer.ending), error));
    free(answer.text);
    if (demerits(&attempt) <= demerits(&author->best)) {
        release_attempt(&author->best);
        author->best = attempt;
    } else {
        release_attempt(&attempt);
    }
    return goes_well && !line_is_cancelled(&author->line, error);
}

bool author_run(Author *author, talus_error *error) {
    talus_error cause;
    while (!is_finished(author)) {
        if (!play_round(author, &cause)) {
            tl_fail(error, cause.status, "%s", cause.message);
            return false;
        }
    }
    if (!author->best.construction) {
        int32_t rounds = author->work.rounds;
        tl_fail(error, TALUS_ERROR_CONTENT, "the model wrote nothing that builds in %d round%s: %s",
                rounds, rounds == 1 ? "" : "s", author->best.failure.message);
    }
    return author->best.construction != NULL;
}

Work author_work(const Author *author) {
    Work work = author->work;
    work.program = author->best.program;
    work.construction = author->best.construction;
    work.order = author->best.order;
    /* The attempt has been moved since its order was made. */
    work.order.variant = work.order.variant && work.construction
                             ? construction_describe(work.construction).variant
                             : NULL;
    return work;
}
