/* One world's tie to the GPU: the Device of world/stepping/device.h. Settling it has three parts, a
 * file each: `prepare` works out what goes up, `run` has the GPU do the batch, and `absorb` tells
 * the world what came back. */
#ifndef TALUS_GPU_LINK_H
#define TALUS_GPU_LINK_H

#include "gpu/driver.h"
#include "gpu/wire.h"
#include "world/world.h"

/* A cell as the GPU holds it. */
typedef struct Words {
    int16_t planes[PLANES];
} Words;

typedef struct BrickReport {
    int32_t numbers[4]; /* its number, four times over */
    Words cells[BRICK_WIDTH];
} BrickReport;

/* A Kernel, or SHADER_WRITE for a drawing. */
typedef struct Recorded {
    int shader;
    Order order;
} Recorded;

#define GROWING(type)                                                                              \
    struct {                                                                                       \
        type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

/* Makes room in one for so many more. */
#define MAKE_ROOM(link, array, more)                                                               \
    tl_reserve(&(link)->world->allocator, &(array).items, &(array).capacity,                       \
               (array).count + (more), sizeof *(array).items)

enum { MOST_DRAWINGS = 64 }; /* in a batch */

/* How far settling has got. */
typedef enum Progress { RECORDING, RAN, COLLECTED } Progress;

typedef struct Link {
    Device device;
    talus_gpu *gpu;
    talus_world *world;
    pthread_mutex_t fetching;
    talus_error failure;      /* of the GPU, for good */
    bool has_cells;           /* the whole world has gone up */
    uint64_t tables_revision; /* of those on the GPU */
    unsigned buffers[BUFFERS], orders, errand;
    size_t buffer_sizes[BUFFERS];

    /* The batch. */
    Progress progress;
    Recorded recorded[MOST_PASSES + MOST_DRAWINGS];
    int recorded_count, pass_count;
    bool ends_frame;
    Slot **slots; /* those of the work, with room for all */
    GROWING(Work) work;
    GROWING(Breeze) wind;
    GROWING(Patch) patches;
    GROWING(Words) parcel;
    size_t first_upload; /* the patches from here on are the processor's bricks, and go first */
    int32_t brick_room, change_room;

    /* What came back, besides the work's marks and the world's changes. */
    Lists lists;
    GROWING(SurveyReport) surveys;
    GROWING(BrickReport) bricks;
} Link;

talus_status tl_link_attach(talus_gpu *gpu, talus_world *world, bool needs_hardware,
                            talus_error *error);

/* In the largest world that the GPU can hold. */
size_t tl_most_slots(const talus_gpu *gpu);

static inline int32_t tl_brick_number(const Link *link, const Slot *slot, int brick) {
    return (int32_t)(slot - link->world->grid.slots) * CHUNK_BRICKS + brick;
}

/* prepare.c. The first needs room for a patch and a brick's cells. */
void tl_link_patch(Link *link, const Slot *slot, int brick, Brick *from, uint64_t cells,
                   bool only_air);
/* False if memory ran out, and then nothing has changed. */
bool tl_link_prepare(Link *link);

/* run.c: tasks for the driver, whose context is the Link. */
Task tl_link_open, tl_link_compile, tl_link_close;
Task tl_link_run;     /* as far as `lists` and the marks */
Task tl_link_collect; /* the rest, once there is room for what `lists` tells of */

/* Reads a slot's stale bricks. */
typedef struct Miss {
    Link *link;
    const Slot *slot;
} Miss;
Task tl_link_read_slot;

/* absorb.c. It changes nothing if it fails. */
talus_status tl_link_absorb(Link *link, talus_error *error);
void tl_take_brick(const Slot *slot, int brick, const Words *cells);

#endif
