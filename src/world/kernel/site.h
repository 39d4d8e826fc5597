/* What every kernel shares: walking a job's strips a vector at a time, and moving planes between
 * bricks and lanes. Everything here is inlined with the block's shape as a constant. */
#ifndef TALUS_WORLD_KERNEL_SITE_H
#define TALUS_WORLD_KERNEL_SITE_H

#include "rules/vector.h"
#include "world/stepping/strip.h"

#include <string.h>

#define KERNEL_PASTE(name, set) tl_##name##_##set
#define KERNEL_EXPAND(name, set) KERNEL_PASTE(name, set)
/* Declares and begins this instruction set's version of a job. */
#define KERNEL(name)                                                                               \
    talus_job KERNEL_EXPAND(name, INSTRUCTION_SET);                                                \
    void KERNEL_EXPAND(name, INSTRUCTION_SET)(void *context, int32_t index)

/* LANES blocks that lie side by side. */
typedef struct Site {
    const Strip *strip;
    const Tables *tables;
    int first;      /* the first block's lane in the strip */
    int parity;     /* of x, for blocks one cell wide */
    bool straddles; /* the blocks run from an odd x to the even one after it */
} Site;

/* Unlike memcpy, a store through this cannot seem to change a pointer. */
#if LANES == 1
typedef int16_t Unaligned;
#else
typedef lane Unaligned __attribute__((aligned(sizeof(int16_t))));
#endif

RULE lane load_lanes(const int16_t *words) {
    return *(const Unaligned *)words;
}

RULE void store_lanes(int16_t *words, lane value) {
    *(Unaligned *)words = (Unaligned)value;
}

#if LANES == 1
RULE lane load_straddling(const int16_t *words, const int16_t *last) {
    (void)words;
    return *last;
}

RULE void store_straddling(const int16_t *words, int16_t *last, lane value) {
    (void)words;
    *last = (int16_t)value;
}
#endif

RULE int16_t *site_words(Site site, int corner, int plane) {
    int parity = site.parity ^ site.straddles ^ (corner & ALONG_X);
    return site.strip->here[corner >> 1]->words[parity][plane] + site.first;
}

RULE lane site_load(Site site, int corner, int plane) {
    const int16_t *words = site_words(site, corner, plane);
    if (!site.straddles || !(corner & ALONG_X)) {
        return load_lanes(words);
    }
    if (LANES < BRICK_LANES && site.first + LANES < BRICK_LANES) {
        return load_lanes(words + 1);
    }
    return load_straddling(words, site.strip->next[corner >> 1]->words[0][plane]);
}

RULE void site_store(Site site, int corner, int plane, lane value) {
    int16_t *words = site_words(site, corner, plane);
    if (!site.straddles || !(corner & ALONG_X)) {
        store_lanes(words, value);
    } else if (LANES < BRICK_LANES && site.first + LANES < BRICK_LANES) {
        store_lanes(words + 1, value);
    } else {
        store_straddling(words, site.strip->next[corner >> 1]->words[0][plane], value);
    }
}

RULE lane site_x(Site site) {
    static const int16_t evens[BRICK_LANES] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20,
                                               22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 42,
                                               44, 46, 48, 50, 52, 54, 56, 58, 60, 62};
    int first_x = site.strip->origin.at[X] + (site.parity | site.straddles);
    return wrap(load_lanes(evens + site.first) + each(first_x));
}

RULE int site_at(Site site, int axis) {
    return site.strip->origin.at[axis];
}

RULE lane site_centre_x(const Terms *terms, Site site) {
    int16_t offsets[LANES];
    for (int i = 0; i < LANES; i++) {
        int32_t x = site_at(site, X) + (site.parity | site.straddles) + 2 * (site.first + i);
        offsets[i] = (int16_t)tl_block_offset(terms, X, x);
    }
    return load_lanes(offsets);
}

RULE Vector site_wind(Site site) {
    const Breeze *breeze = site.strip->breeze;
    if (!breeze) {
        return vector_of(each(0), each(0), each(0));
    }
    int16_t speeds[AXES][LANES];
    for (int axis = 0; axis < AXES; axis++) {
        for (int i = 0; i < LANES; i++) {
            speeds[axis][i] = (int16_t)(breeze->words[axis][(site.first + i) / 2] / WIND_PER_SPEED);
        }
    }
    return vector_of(load_lanes(speeds[X]), load_lanes(speeds[Y]), load_lanes(speeds[Z]));
}

/* A table's row for each lane's material: word i of every row, for each i. */
typedef struct Rows {
    lane words[ROW_WORDS];
} Rows;

#if LANES > 1
RULE Rows gather_rows(const TableRow *table, lane material) {
    /* Volatile, because it is quicker to read each back than to pick it out of a register. */
    volatile union {
        lane all;
        uint16_t each[LANES];
    } offsets = {material * each(sizeof *table)};
    lane rows[ROW_WORDS];
    UNROLLED for (int i = 0; i < ROW_WORDS; i++) {
        const int16_t *pieces[LANES / 8];
        UNROLLED for (int piece = 0; piece < LANES / 8; piece++) {
            pieces[piece] = (const int16_t *)((const char *)table + offsets.each[piece * 8 + i]);
        }
        rows[i] = join_rows(pieces);
    }
    lane pairs[ROW_WORDS];
    lane fours[ROW_WORDS];
    Rows result;
    UNROLLED for (int i = 0; i < 4; i++) {
        pairs[i] = ZIP_LOW(16, rows[2 * i], rows[2 * i + 1]);
        pairs[i + 4] = ZIP_HIGH(16, rows[2 * i], rows[2 * i + 1]);
    }
    UNROLLED for (int i = 0; i < 4; i++) {
        int to = i % 2 + i / 2 * 4;
        fours[to] = ZIP_LOW(32, pairs[2 * i], pairs[2 * i + 1]);
        fours[to + 2] = ZIP_HIGH(32, pairs[2 * i], pairs[2 * i + 1]);
    }
    UNROLLED for (int i = 0; i < 4; i++) {
        result.words[2 * i] = ZIP_LOW(64, fours[2 * i], fours[2 * i + 1]);
        result.words[2 * i + 1] = ZIP_HIGH(64, fours[2 * i], fours[2 * i + 1]);
    }
    return result;
}
#endif

RULE Rows look_up(Site site, int which, lane material) {
    const TableRow *table = which == TABLE_THERMAL  ? site.tables->thermal
                            : which == TABLE_SURVEY ? site.tables->survey
                                                    : site.tables->shock;
    int16_t materials[LANES];
    store_lanes(materials, material);
#if LANES > 1
    if (somewhere(differs(material, each(materials[0])))) {
        return gather_rows(table, material);
    }
#endif
    Rows rows;
    UNROLLED for (int i = 0; i < ROW_WORDS; i++) {
        rows.words[i] = each(table[materials[0]].words[i]);
    }
    return rows;
}

/* Steps a site's blocks, and says which of them are stirred. */
typedef mask SiteRule(const Terms *terms, Site site);

/* A bit for each plane that a rule reads wherever it is applied, and for each that it goes on to
 * where there is something to do. */
typedef struct Planes {
    unsigned always, when_busy;
} Planes;

/* A kernel hops between planes and rows in a way that the processor does not foresee. It asks for
 * the next strip in two halves, as it cannot wait for so many lines at once. */
RULE void prefetch_half(const Strip *strip, int parity, bool straddles, int shape,
                        unsigned planes) {
    UNROLLED for (int row = 0; row < STRIP_ROWS; row++) {
        UNROLLED for (int plane = 0; plane < PLANES; plane++) {
            if (!(row << 1 & ~shape) && planes >> plane & 1) {
                __builtin_prefetch(strip->here[row]->words[parity][plane], 1);
                if (straddles && parity) {
                    __builtin_prefetch(strip->next[row]->words[0][plane], 1);
                }
            }
        }
    }
}

/* Bit i of the result says that the strip's block i is stirred. */
RULE uint32_t walk_strip(const Pass *pass, const Strip *strip, SiteRule *rule, int shape,
                         Planes planes, bool busy, bool straddles) {
    const bool wide = shape & ALONG_X;
    const int blocks = (wide ? 1 : 2) * BRICK_LANES;
    uint32_t stirred = 0;
    /* Only the last block of the strip to the left of the world has a cell in it. */
    int start = straddles && strip->origin.at[X] < 0 ? BRICK_LANES - LANES : 0;
    for (int at = start; at < blocks; at += LANES) {
        if (at % (blocks / 2) == 0) {
            prefetch_half(strip + 1, at != 0, straddles, shape, planes.always);
            if (busy) {
                prefetch_half(strip + 1, at != 0, straddles, shape, planes.when_busy);
            }
        }
        Site site = {strip, pass->world->tables, at % BRICK_LANES, wide ? 0 : at / BRICK_LANES,
                     straddles};
        stirred |= mask_bits(rule(&pass->terms, site)) << site.first;
    }
    return stirred;
}

/* Applies a rule to a job's blocks. `shape` is the pass's. */
RULE void walk(const Pass *pass, Job *job, SiteRule *rule, int shape, Planes planes) {
    const bool wide = shape & ALONG_X;
    uint32_t stirred = 1;
    Strips strips;
    tl_strips_list(pass, job, &strips);
    Stir stir = {0};
    for (const Strip *strip = strips.items; strip < strips.items + strips.count; strip++) {
        if (strips.dressed) {
            tl_strip_dress(pass, job, strip, &strips);
        }
        stirred = wide && (pass->terms.shifted & ALONG_X)
                      ? walk_strip(pass, strip, rule, shape, planes, stirred, true)
                      : walk_strip(pass, strip, rule, shape, planes, stirred, false);
        if (strips.dressed) {
            tl_strip_undress(pass, job, strip, &strips);
        }
        bool inside = strip->origin.at[X] >= 0;
        stir.bricks |= (uint64_t)(stirred != 0) << strip->brick;
        stir.first_cell |= (uint64_t)(stirred & 1) << strip->brick;
        stir.last_cell |= (uint64_t)(inside & stirred >> (BRICK_LANES - 1)) << strip->brick;
    }
    job->stir = stir;
}

#endif
