#include "world/queries/runs.h"

#include "world/land/land.h"
#include "world/land/record.h"
#include "world/land/virgin.h"

enum { BRICKS_AHEAD = 4 };

typedef struct Reading {
    const talus_world *world;
    RunReader *read;
    void *context;
    Codec codec;
    Virgin *virgin; /* whose `tables` are NULL until it is needed */
} Reading;

/* In these three, `box` lies in one chunk, and `rows` is its side at the lowest x. */
static Box rows_of(Box box) {
    box.high.at[X] = box.low.at[X];
    return box;
}

static void read_active(const Reading *reading, const Slot *slot, Box box) {
    const Grid *grid = &reading->world->grid;
    const Coat *coat = tl_coat_of(slot);
    Brick fill;
    Run run = {.length = tl_box_side(box, X),
               .brick = slot->chunk ? NULL : tl_slot_brick(grid, slot, 0, &fill),
               .is_still_air = !slot->chunk && slot->fill == TALUS_EMPTY};
    const Box rows = rows_of(box);
    FOR_EACH_POINT(first, rows) {
        int brick = tl_brick_at(grid, first);
        /* The next rows are the next bricks, each on other cache lines than the last. */
        for (int half = 0; slot->chunk && brick + BRICKS_AHEAD < CHUNK_BRICKS && half < 2; half++) {
            __builtin_prefetch(slot->chunk->bricks[brick + BRICKS_AHEAD].words[half][PLANE_MATTER]);
        }
        run.first = first;
        run.brick = slot->chunk ? tl_brick(grid, slot, brick) : run.brick;
        run.breeze = tl_breeze_of(grid, slot, brick);
        run.paints = coat ? coat->cells[brick] : NULL;
        reading->read(reading->context, &run);
    }
}

static talus_status read_changed(Reading *reading, Record *record, Box box, talus_error *error) {
    const talus_world *world = reading->world;
    talus_status status = tl_record_unpack(&reading->codec, world->pack, record, error);
    if (status != TALUS_OK) {
        return status;
    }
    const Plain *plain = reading->codec.plain;
    const Box rows = rows_of(box);
    FOR_EACH_POINT(first, rows) {
        int index = tl_brick_at(&world->grid, first);
        Brick brick;
        tl_plain_brick(plain, world->tables, tl_frame(world), index, &brick);
        Run run = {first,
                   tl_box_side(box, X),
                   &brick,
                   &plain->wind[tl_wind_row(&world->grid, index)],
                   reading->codec.is_painted ? plain->paint[index] : NULL,
                   false};
        reading->read(reading->context, &run);
    }
    return TALUS_OK;
}

static void read_virgin(const Reading *reading, Box box) {
    const talus_world *world = reading->world;
    if (!reading->virgin->tables) {
        tl_virgin_begin(reading->virgin, world, world->tables, tl_frame(world));
    }
    uint8_t cells[CHUNK_CELLS];
    const Point *low = &box.low;
    const int length = tl_box_side(box, X);
    Sampling sampling = {{low->at[X], low->at[Y], low->at[Z]},
                         {length, tl_box_side(box, Y), tl_box_side(box, Z)},
                         {1, 1, 1}};
    tl_terrain_fill(world->land->terrain, world->seed, &sampling, cells);
    const uint8_t *row = cells;
    const Box rows = rows_of(box);
    Brick brick = {0};
    FOR_EACH_POINT(first, rows) {
        tl_virgin_run(reading->virgin, row, first, length, &brick);
        reading->read(reading->context, &(Run){.first = first, .length = length, .brick = &brick});
        row += length;
    }
}

talus_status tl_read_runs(const talus_world *world, Box box, RunReader *read, void *context,
                          talus_error *error) {
    const Grid *grid = &world->grid;
    Virgin virgin;
    virgin.tables = NULL;
    Reading reading = {world, read, context, .virgin = &virgin};
    talus_status status = TALUS_OK;
    const Box chunks = tl_box_shrunk(box, grid->shift);
    FOR_EACH_POINT(chunk, chunks) {
        Box part = tl_box_within(box, tl_box_swollen((Box){chunk, chunk}, grid->shift));
        Point point;
        const Slot *slot = tl_grid_find(grid, part.low, &point);
        Record *record =
            slot ? NULL : tl_archive_find(world->land->archive, tl_address_of(grid, part.low));
        if (slot) {
            read_active(&reading, slot, part);
        } else if (!record) {
            read_virgin(&reading, part);
        } else if (status == TALUS_OK) {
            status = read_changed(&reading, record, part, error);
        }
    }
    tl_codec_end(&reading.codec);
    return status;
}
