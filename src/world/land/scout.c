#include "world/land/scout.h"

#include "world/land/land.h"

#include <string.h>

typedef enum Progress { PLOT_WAITING, PLOT_MAKING, PLOT_READY } Progress;

typedef struct Plot {
    Point sector;
    Progress progress; /* under the lock */
    Sheaf *sheaf;      /* whose records it has fetched, or is to; or NULL */
    bool is_fetched;
    bool is_busy;      /* the thread has it, so it may not be dropped */
    struct Plot *next; /* among the spares */
    uint8_t cells[];
} Plot;

struct Scout {
    Allocator allocator;
    const Terrain *terrain;
    uint64_t seed;
    int dimensions;

    /* In order of sector. Only the world's own thread changes the list, under the lock. */
    Plot **plots;
    size_t count, capacity;
    Plot **late; /* in tl_scout_require */
    size_t late_capacity;
    Plot *spares;

    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t news;
    bool has_thread, stops;
};

static void make(const Scout *scout, Plot *plot) {
    talus_region cells = tl_region_of_box(tl_sector_cells(plot->sector, scout->dimensions));
    Sampling sampling = {.stride = {1, 1, 1}};
    memcpy(sampling.origin, cells.origin, sizeof sampling.origin);
    memcpy(sampling.count, cells.size, sizeof sampling.count);
    tl_terrain_fill(scout->terrain, scout->seed, &sampling, plot->cells);
}

static Plot *next_chore(const Scout *scout) {
    for (size_t i = 0; i < scout->count; i++) {
        Plot *plot = scout->plots[i];
        if (plot->progress == PLOT_WAITING || (plot->sheaf && !plot->is_fetched)) {
            return plot;
        }
    }
    return NULL;
}

/* A record that cannot be fetched now fails when it is needed, where that can be reported. */
static void do_chore(Scout *scout, Plot *plot) {
    bool makes = plot->progress == PLOT_WAITING;
    Sheaf *sheaf = plot->sheaf ? tl_sheaf_share(plot->sheaf) : NULL;
    plot->progress = makes ? PLOT_MAKING : plot->progress;
    plot->is_fetched = plot->is_busy = true;
    pthread_mutex_unlock(&scout->lock);
    if (makes) {
        make(scout, plot);
    }
    for (int part = 0; sheaf && part < sheaf->part_count; part++) {
        if (sheaf->records[part]) {
            tl_record_recall(sheaf->records[part], false, NULL);
        }
    }
    tl_sheaf_drop(sheaf);
    pthread_mutex_lock(&scout->lock);
    plot->progress = makes ? PLOT_READY : plot->progress;
    plot->is_busy = false;
    pthread_cond_broadcast(&scout->news);
}

static void *work(void *context) {
    Scout *scout = context;
    pthread_mutex_lock(&scout->lock);
    while (!scout->stops) {
        Plot *plot = next_chore(scout);
        if (plot) {
            do_chore(scout, plot);
        } else {
            pthread_cond_wait(&scout->news, &scout->lock);
        }
    }
    pthread_mutex_unlock(&scout->lock);
    return NULL;
}

Scout *tl_scout_create(const Allocator *allocator, const Terrain *terrain, uint64_t seed,
                       bool has_thread) {
    Scout *scout = tl_allocate(allocator, 1, sizeof *scout);
    if (!scout) {
        return NULL;
    }
    *scout =
        (Scout){*allocator, terrain, seed, .dimensions = tl_terrain_facts(terrain)->dimensions};
    pthread_mutex_init(&scout->lock, NULL);
    pthread_cond_init(&scout->news, NULL);
    scout->has_thread = has_thread && pthread_create(&scout->thread, NULL, work, scout) == 0;
    if (scout->has_thread != has_thread) {
        tl_scout_destroy(scout);
        return NULL;
    }
    return scout;
}

static void give_sheaf(Plot *plot, Sheaf *sheaf) {
    if (plot->sheaf == sheaf) {
        return;
    }
    for (int part = 0; plot->sheaf && part < plot->sheaf->part_count; part++) {
        if (plot->sheaf->records[part]) {
            tl_record_release(plot->sheaf->records[part], false);
        }
    }
    tl_sheaf_drop(plot->sheaf);
    plot->sheaf = sheaf ? tl_sheaf_share(sheaf) : NULL;
    plot->is_fetched = false;
}

static void free_spares(Scout *scout) {
    while (scout->spares) {
        Plot *plot = scout->spares;
        scout->spares = plot->next;
        tl_release(&scout->allocator, plot);
    }
}

void tl_scout_destroy(Scout *scout) {
    if (!scout) {
        return;
    }
    if (scout->has_thread) {
        pthread_mutex_lock(&scout->lock);
        scout->stops = true;
        pthread_cond_broadcast(&scout->news);
        pthread_mutex_unlock(&scout->lock);
        pthread_join(scout->thread, NULL);
    }
    Allocator allocator = scout->allocator;
    for (size_t i = 0; i < scout->count; i++) {
        tl_sheaf_drop(scout->plots[i]->sheaf);
        tl_release(&allocator, scout->plots[i]);
    }
    pthread_mutex_destroy(&scout->lock);
    pthread_cond_destroy(&scout->news);
    tl_release(&allocator, (void *)scout->plots);
    tl_release(&allocator, (void *)scout->late);
    tl_release(&allocator, scout);
}

static Point sector_at(const void *scout, size_t index) {
    return ((const Scout *)scout)->plots[index]->sector;
}

static size_t index_of(const Scout *scout, Point sector) {
    return tl_sector_search(scout, scout->count, sector_at, sector);
}

const uint8_t *tl_scout_plot(const Scout *scout, Point sector) {
    return scout->plots[index_of(scout, sector)]->cells;
}

/* Finds or adds it; NULL if memory ran out. */
static Plot *plot_for(Scout *scout, Point sector) {
    size_t index = index_of(scout, sector);
    if (index < scout->count && tl_same_point(scout->plots[index]->sector, sector)) {
        return scout->plots[index];
    }
    if (!tl_reserve(&scout->allocator, (void *)&scout->plots, &scout->capacity, scout->count + 1,
                    sizeof(Plot *))) {
        return NULL;
    }
    size_t cells = (size_t)tl_sector_chunks(scout->dimensions) * CHUNK_CELLS;
    Plot *plot =
        scout->spares ? scout->spares : tl_allocate(&scout->allocator, 1, sizeof *plot + cells);
    if (plot) {
        scout->spares = plot->next;
        *plot = (Plot){.sector = sector};
        memmove((void *)&scout->plots[index + 1], (void *)&scout->plots[index],
                (scout->count++ - index) * sizeof(Plot *));
        scout->plots[index] = plot;
    }
    return plot;
}

static void make_late(void *context, int32_t index) {
    const Scout *scout = context;
    make(scout, scout->late[index]);
}

static bool add_held(Scout *scout, const Foci *foci) {
    for (const Focus *focus = foci->items; focus < foci->items + foci->count; focus++) {
        FOR_EACH_POINT(sector, focus->sectors) {
            if (!plot_for(scout, sector)) {
                return false;
            }
        }
    }
    return tl_reserve(&scout->allocator, (void *)&scout->late, &scout->late_capacity, scout->count,
                      sizeof(Plot *));
}

bool tl_scout_require(Scout *scout, const talus_world *world, const Foci *foci, uint64_t *stalls) {
    pthread_mutex_lock(&scout->lock);
    bool has_memory = add_held(scout, foci);
    size_t late_count = 0;
    for (size_t i = 0; has_memory && i < scout->count; i++) {
        Plot *plot = scout->plots[i];
        if (plot->progress != PLOT_READY && tl_foci_holder(foci, plot->sector, 0) >= 0) {
            *stalls += tl_foci_holder(&world->land->foci, plot->sector, 1) >= 0;
            if (plot->progress == PLOT_WAITING) {
                plot->progress = PLOT_MAKING;
                scout->late[late_count++] = plot;
            }
        }
    }
    pthread_mutex_unlock(&scout->lock);
    tl_run_jobs(world, make_late, scout, late_count);
    pthread_mutex_lock(&scout->lock);
    for (size_t i = 0; i < late_count; i++) {
        scout->late[i]->progress = PLOT_READY;
    }
    for (size_t i = 0; has_memory && i < scout->count; i++) {
        const Plot *plot = scout->plots[i];
        while (plot->progress != PLOT_READY && tl_foci_holder(foci, plot->sector, 0) >= 0) {
            pthread_cond_wait(&scout->news, &scout->lock);
        }
    }
    pthread_mutex_unlock(&scout->lock);
    return has_memory;
}

static void drop_far(Scout *scout, const Foci *foci) {
    size_t kept = 0;
    for (size_t i = 0; i < scout->count; i++) {
        Plot *plot = scout->plots[i];
        if (plot->is_busy || tl_foci_holder(foci, plot->sector, scout->has_thread) >= 0) {
            scout->plots[kept++] = plot;
        } else {
            give_sheaf(plot, NULL);
            plot->next = scout->spares;
            scout->spares = plot;
        }
    }
    scout->count = kept;
}

void tl_scout_look_ahead(Scout *scout, const Foci *foci, Box bounds, const Archive *archive) {
    pthread_mutex_lock(&scout->lock);
    drop_far(scout, foci);
    const Box all = tl_box_shrunk(bounds, tl_sector_shift(scout->dimensions));
    for (int index = 0; scout->has_thread && index < foci->count; index++) {
        const Box near = tl_box_within(tl_box_grown(foci->items[index].sectors, 1), all);
        FOR_EACH_POINT(sector, near) {
            Plot *plot = plot_for(scout, sector);
            if (plot) {
                give_sheaf(plot, tl_foci_holder(foci, sector, 0) < 0
                                     ? tl_archive_sheaf(archive, sector)
                                     : NULL);
            }
        }
    }
    free_spares(scout);
    pthread_cond_broadcast(&scout->news);
    pthread_mutex_unlock(&scout->lock);
}
