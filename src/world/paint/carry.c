#include "world/paint/carry.h"

#include "world/paint/coat.h"

enum { TAG_SHIFT = HEAT_FINE_BITS, UNTAGGED = 0 /* on what has come in from outside the world */ };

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

typedef struct Arrival {
    uint8_t row, x;
    Paint paint;
} Arrival;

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

/* The paint of the cell that had this tag, in the block that holds x. */
static Paint paint_from(const Span *span, int tag, int x) {
    if (tag == UNTAGGED) {
        return 0;
    }
    int row = (tag - 1) / 2;
    if (tag != tag_of(row, x)) {
        x += x % 2 == span->straddles ? 1 : -1;
    }
    const Run *run = x < span->width ? &span->here[row] : &span->next[row];
    return run->coat->cells[run->index][x < span->width ? x : 0];
}

/* Wipes the tags that flip_tags left in a row, lists the cells that had one, and returns the end of
 * the list. */
static Arrival *list_arrivals(const Span *span, int row, Arrival *end) {
    for (int x = span->straddles; x < BRICK_WIDTH && span->here[row].brick; x++) {
        int16_t *word = &span->here[row].brick->words[x % 2][PLANE_HEAT_FINE][x / 2];
        if (*word >> TAG_SHIFT && x < span->width) {
            Paint paint = paint_from(span, *word >> TAG_SHIFT ^ tag_of(row, x), x);
            *end++ = (Arrival){(uint8_t)row, (uint8_t)x, paint};
        }
        *word &= HEAT_FINE_MASK;
    }
    Brick *next = span->next[row].brick;
    int16_t *word = next ? &next->words[0][PLANE_HEAT_FINE][0] : NULL;
    if (word && *word >> TAG_SHIFT) {
        Paint paint = paint_from(span, *word >> TAG_SHIFT ^ tag_of(row, span->width), span->width);
        *end++ = (Arrival){(uint8_t)row, (uint8_t)span->width, paint};
        *word &= HEAT_FINE_MASK;
    }
    return end;
}

void tl_carry_follow(const Pass *pass, const Job *job, const Strip *strip) {
    Span span = span_of(pass, job, strip);
    Arrival arrivals[STRIP_ROWS * BRICK_WIDTH];
    Arrival *end = arrivals;
    for (int row = 0; row < STRIP_ROWS; row++) {
        end = flip_tags(&span, row) ? list_arrivals(&span, row, end) : end;
    }
    for (const Arrival *arrival = arrivals; arrival < end; arrival++) {
        bool is_here = arrival->x < span.width;
        const Run *run = is_here ? &span.here[arrival->row] : &span.next[arrival->row];
        tl_coat_put(run->coat, run->index, is_here ? arrival->x : 0, arrival->paint);
    }
}
