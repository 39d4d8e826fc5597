#include "world/paint/carry.h"

#include "world/paint/coat.h"

#include <string.h>

/* What has come in from outside the world has the tag 0. */
enum { TAG_SHIFT = HEAT_FINE_BITS, TAGS = 1 + 2 * STRIP_ROWS };

/* A brick and its paint. `brick` is NULL outside the world, and in a row that the blocks lack. */
typedef struct Run {
    Brick *brick;
    Coat *coat;
    int index;
} Run;

/* The cells that a strip's blocks own; other jobs may be stepping the rest. Where the blocks
 * straddle, that is all but the first cell of `here`, and the first of `next`, which counts as
 * x = `width`. */
typedef struct Span {
    Run here[STRIP_ROWS], next[STRIP_ROWS];
    bool straddles;
    int width;
} Span;

/* A span's paint from before the step, after a row of none. */
typedef struct Before {
    Paint cells[1 + STRIP_ROWS][BRICK_WIDTH + 1];
} Before;

talus_status tl_carry_plan(Pass *pass, talus_error *error) {
    for (Job *job = pass->jobs; job < pass->jobs + pass->job_count; job++) {
        for (int corner = 0; corner < CORNERS; corner++) {
            job->carries_paint |= job->reach[corner] && tl_painted_bricks(job->reach[corner]->coat);
        }
        for (int corner = 0; corner < CORNERS && job->carries_paint; corner++) {
            Chunk *chunk = job->reach[corner];
            talus_status status = chunk ? tl_coat_load(&pass->world->grid, chunk, error) : TALUS_OK;
            if (status != TALUS_OK) {
                return status;
            }
        }
    }
    return TALUS_OK;
}

static Run run_of(const Job *job, Brick *brick) {
    for (int corner = 0; corner < CORNERS; corner++) {
        const Chunk *chunk = job->reach[corner];
        uintptr_t offset = chunk ? (uintptr_t)brick - (uintptr_t)chunk->bricks : UINTPTR_MAX;
        if (offset < sizeof chunk->bricks) {
            return (Run){brick, chunk->coat, (int)(offset / sizeof(Brick))};
        }
    }
    return (Run){0};
}

static Span span_of(const Pass *pass, const Job *job, const Strip *strip) {
    Span span = {.straddles = pass->terms.shape & pass->terms.shifted & ALONG_X,
                 .width = strip->origin.at[X] < 0 ? BRICK_WIDTH : job->slot->extent[X]};
    for (int row = 0; row < STRIP_ROWS; row++) {
        if (!(row << 1 & ~pass->terms.shape)) {
            span.here[row] = run_of(job, strip->here[row]);
            span.next[row] = span.straddles ? run_of(job, strip->next[row]) : (Run){0};
        }
    }
    return span;
}

static int tag_of(int row, int x) {
    return 1 + 2 * row + x % 2;
}

static bool has_paint(const Span *span) {
    bool any = false;
    for (int row = 0; row < STRIP_ROWS; row++) {
        const Run *next = &span->next[row];
        any |= tl_painted_bricks(span->here[row].coat) >> span->here[row].index & 1;
        any |= next->brick && next->coat->cells[next->index][0];
    }
    return any;
}

/* Tags a row, or takes the tags off those of its cells that have not moved. True if any is left. */
static bool flip_tags(const Span *span, int row) {
    int16_t any = 0;
    if (span->next[row].brick) {
        int16_t *word = &span->next[row].brick->words[0][PLANE_HEAT_FINE][0];
        *word = (int16_t)(*word ^ tag_of(row, span->width) << TAG_SHIFT);
        any = *word;
    }
    for (int parity = 0; parity < 2 && span->here[row].brick; parity++) {
        int16_t *words = span->here[row].brick->words[parity][PLANE_HEAT_FINE];
        for (int i = span->straddles && parity == 0; i < BRICK_LANES; i++) {
            words[i] = (int16_t)(words[i] ^ tag_of(row, parity) << TAG_SHIFT);
            any = (int16_t)(any | words[i]);
        }
    }
    return any >> TAG_SHIFT != 0;
}

bool tl_carry_tag(const Pass *pass, const Job *job, const Strip *strip) {
    Span span = span_of(pass, job, strip);
    bool painted = has_paint(&span);
    for (int row = 0; row < STRIP_ROWS && painted; row++) {
        flip_tags(&span, row);
    }
    return painted;
}

static void copy_row(const Span *span, int row, Paint cells[BRICK_WIDTH + 1]) {
    const Run *here = &span->here[row];
    const Run *next = &span->next[row];
    if (here->brick) {
        cells[0] = span->straddles ? 0 : here->coat->cells[here->index][0];
        memcpy(cells + 1, here->coat->cells[here->index] + 1, (BRICK_WIDTH - 1) * sizeof *cells);
    }
    if (next->brick) {
        cells[span->width] = next->coat->cells[next->index][0];
    }
}

/* For the cells of one row and parity, by what flip_tags has left of their tags: where in Before,
 * counted from their own x, their paint is. */
static void find_sources(const Span *span, int row, int parity, int sources[2 * TAGS]) {
    const int own = tag_of(row, parity);
    const int across = parity == span->straddles ? 1 : -1;
    sources[own] = 0;
    for (int from = 0; from < STRIP_ROWS; from++) {
        sources[own ^ tag_of(from, parity)] = (1 + from) * (BRICK_WIDTH + 1);
        sources[own ^ tag_of(from, !parity)] = (1 + from) * (BRICK_WIDTH + 1) + across;
    }
}

/* Which cells moved cannot be foreseen, so all are repainted, without a branch. */
static void follow_row(const Span *span, int row, const Before *before) {
    const Paint *old = (const Paint *)before;
    const Run here = span->here[row];
    const Run next = span->next[row];
    Paint any = 0;
    for (int parity = 0; parity < 2; parity++) {
        int sources[2 * TAGS];
        find_sources(span, row, parity, sources);
        if (next.brick && parity == span->width % 2) {
            int16_t *word = &next.brick->words[0][PLANE_HEAT_FINE][0];
            tl_coat_put(next.coat, next.index, 0, old[sources[*word >> TAG_SHIFT] + span->width]);
            *word &= HEAT_FINE_MASK;
        }
        if (!here.brick) {
            continue;
        }
        int16_t *words = here.brick->words[parity][PLANE_HEAT_FINE];
        Paint *cells = here.coat->cells[here.index];
        const int first = span->straddles && parity == 0;
        for (int i = first, end = (span->width + 1 - parity) / 2; i < end; i++) {
            Paint paint = old[sources[words[i] >> TAG_SHIFT] + 2 * i + parity];
            cells[2 * i + parity] = paint;
            any |= paint;
        }
        for (int i = first; i < BRICK_LANES; i++) {
            words[i] &= HEAT_FINE_MASK;
        }
    }
    if (any) {
        tl_coat_mark(here.coat, here.index);
    }
}

void tl_carry_follow(const Pass *pass, const Job *job, const Strip *strip) {
    Span span = span_of(pass, job, strip);
    uint64_t moved = 0;
    for (int row = 0; row < STRIP_ROWS; row++) {
        moved |= (uint64_t)flip_tags(&span, row) << row;
    }
    if (!moved) {
        return;
    }
    /* Whatever left a row was replaced, so only these can have been come from. */
    Before before;
    memset(before.cells[0], 0, sizeof before.cells[0]);
    FOR_EACH_BIT(row, moved) {
        copy_row(&span, row, before.cells[1 + row]);
    }
    FOR_EACH_BIT(row, moved) {
        follow_row(&span, row, &before);
    }
}
