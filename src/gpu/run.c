/* All of a link's calls to OpenGL. They run on the driver's thread, and allocate nothing. */
#include "gpu/link.h"
#include "world/stepping/strip.h"

#include <epoxy/gl.h>
#include <string.h>

enum {
    LEAST_BUFFER = 1024, /* bytes; a shader's buffers must exist even if it reads none of one */
    LEAST_CHANGES = 1 << 12,
    MOST_CHANGES = 1 << 19,
    ALIGNMENT = 16,
};

_Static_assert(sizeof(Terms) % ALIGNMENT == 0, "std140 would pad it");
_Static_assert(sizeof(Test) == 16 && sizeof(Lot) == 16 && sizeof(Boost) == 12 &&
                   sizeof(RowSet) == 256 && sizeof(Breeze) == 128 && WIND_PER_SPEED == 64,
               "the shaders read these by the word");

static size_t aligned(size_t size) {
    return (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

/* Its contents are lost if it grows. It is left bound to GL_SHADER_STORAGE_BUFFER. */
static void make_room(Link *link, int buffer, size_t size) {
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, link->buffers[buffer]);
    if (size > link->buffer_sizes[buffer]) {
        size_t doubled = 2 * link->buffer_sizes[buffer];
        bool doubles = doubled > size && doubled <= (size_t)link->gpu->context.largest_buffer;
        link->buffer_sizes[buffer] = doubles ? doubled : size;
        glBufferData(GL_SHADER_STORAGE_BUFFER, (GLsizeiptr)link->buffer_sizes[buffer], NULL,
                     buffer >= BUFFER_SURVEYS ? GL_DYNAMIC_READ
                     : buffer <= BUFFER_MARKS ? GL_DYNAMIC_COPY
                                              : GL_DYNAMIC_DRAW);
    }
}

static void put(Link *link, int buffer, const void *bytes, size_t size) {
    make_room(link, buffer, size);
    if (size > 0) {
        glBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, (GLsizeiptr)size, bytes);
    }
}

/* A map that fails leaves an error for the driver's thread to report. */
static void get(GLuint buffer, void *bytes, size_t size) {
    glBindBuffer(GL_COPY_READ_BUFFER, buffer);
    void *mapped =
        size ? glMapBufferRange(GL_COPY_READ_BUFFER, 0, (GLsizeiptr)size, GL_MAP_READ_BIT) : NULL;
    if (mapped) {
        memcpy(bytes, mapped, size);
        glUnmapBuffer(GL_COPY_READ_BUFFER);
    }
}

talus_status tl_link_open(void *context, talus_error *error) {
    (void)error;
    Link *link = context;
    size_t bricks = link->world->grid.slot_count * CHUNK_BRICKS;
    glGenBuffers(BUFFERS, link->buffers);
    glGenBuffers(1, &link->orders);
    glGenBuffers(1, &link->errand);
    glBindBuffer(GL_COPY_WRITE_BUFFER, link->errand);
    glBufferData(GL_COPY_WRITE_BUFFER, CHUNK_CELLS * sizeof(Words), NULL, GL_STREAM_READ);
    for (int buffer = 0; buffer < BUFFERS; buffer++) {
        make_room(link, buffer, LEAST_BUFFER);
    }
    make_room(link, BUFFER_CELLS, bricks * BRICK_WIDTH * sizeof(Words));
    size_t size = bricks * sizeof(int32_t);
    make_room(link, BUFFER_MARKS, size);
    void *marks = glMapBufferRange(GL_SHADER_STORAGE_BUFFER, 0, (GLsizeiptr)size, GL_MAP_WRITE_BIT);
    if (marks) {
        memset(marks, 0, size);
        glUnmapBuffer(GL_SHADER_STORAGE_BUFFER);
    }
    link->change_room = LEAST_CHANGES;
    return TALUS_OK;
}

talus_status tl_link_compile(void *context, talus_error *error) {
    Link *link = context;
    return tl_programs_compile(&link->gpu->programs, link->world->grid.dimensions, error);
}

talus_status tl_link_close(void *context, talus_error *error) {
    (void)error;
    Link *link = context;
    glDeleteBuffers(BUFFERS, link->buffers);
    glDeleteBuffers(1, &link->orders);
    glDeleteBuffers(1, &link->errand);
    return TALUS_OK;
}

static void put_tables(Link *link) {
    const Tables *tables = link->world->tables;
    const Census *census = &tables->census;
    const struct {
        const void *bytes;
        size_t size;
    } parts[WORDS_TABLES] = {
        [TABLE_THERMAL] = {tables->thermal, sizeof tables->thermal},
        [TABLE_SURVEY] = {tables->survey, sizeof tables->survey},
        [TABLE_SHOCK] = {tables->shock, sizeof tables->shock},
        [WORDS_SETS] = {tables->sets, (size_t)census->sets * sizeof(RowSet)},
        [WORDS_TESTS] = {tables->tests, (size_t)census->tests * sizeof(Test)},
        [WORDS_LOTS] = {tables->lots, (size_t)census->lots * sizeof(Lot)},
        [WORDS_BOOSTS] = {tables->boosts, (size_t)census->boosts * sizeof(Boost)},
        [WORDS_VARIANTS] = {tables->variants, (size_t)census->variants * sizeof(Slice)},
    };
    int32_t starts[WORDS_TABLES];
    size_t end = aligned(sizeof starts);
    for (int part = 0; part < WORDS_TABLES; part++) {
        starts[part] = (int32_t)(end / ALIGNMENT);
        end += aligned(parts[part].size);
    }
    make_room(link, BUFFER_WORDS, end);
    put(link, BUFFER_WORDS, starts, sizeof starts);
    for (int part = 0; part < WORDS_TABLES; part++) {
        glBufferSubData(GL_SHADER_STORAGE_BUFFER, (GLintptr)starts[part] * ALIGNMENT,
                        (GLsizeiptr)parts[part].size, parts[part].bytes);
    }
    put(link, BUFFER_KINDS, tables->kinds, sizeof tables->kinds);
    put(link, BUFFER_RULES, tables->rules, (size_t)census->rules * sizeof(Rule));
    link->tables_revision = link->world->tables_revision;
}

/* Other worlds share the context, so nothing stays bound from one task to the next. */
static void bind_all(const Link *link) {
    for (GLuint buffer = 0; buffer < BUFFERS; buffer++) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, buffer, link->buffers[buffer]);
    }
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, link->orders);
    glBindBuffer(GL_DISPATCH_INDIRECT_BUFFER, link->buffers[BUFFER_LISTS]);
}

static void put_batch(Link *link) {
    if (!link->has_cells || link->tables_revision != link->world->tables_revision) {
        put_tables(link);
    }
    Lists empty = {0};
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        empty.passes[pass] = (List){.columns = GROUP_COLUMNS, .layers = 1};
    }
    size_t slots = link->work.count;
    make_room(link, BUFFER_LISTS, sizeof empty + slots * MOST_STRIPS * sizeof(Row));
    put(link, BUFFER_LISTS, &empty, sizeof empty);
    put(link, BUFFER_WORK, link->work.items, slots * sizeof(Work));
    put(link, BUFFER_WIND, link->wind.items, link->wind.count * sizeof(Breeze));
    put(link, BUFFER_PATCHES, link->patches.items, link->patches.count * sizeof(Patch));
    put(link, BUFFER_PARCEL, link->parcel.items, link->parcel.count * sizeof(Words));
    make_room(link, BUFFER_SURVEYS, slots * CHUNK_BRICKS * sizeof(SurveyReport));
    make_room(link, BUFFER_CHANGES, (size_t)link->change_room * sizeof(Change));
    make_room(link, BUFFER_BRICKS, (size_t)link->brick_room * sizeof(BrickReport));
    bind_all(link);
}

/* A kernel's groups are those of its list; any other shader has one for each of `count`. */
static talus_status dispatch(Link *link, int shader, Order order, talus_error *error) {
    if (order.count == 0) {
        return TALUS_OK;
    }
    talus_status status = tl_program_use(&link->gpu->programs, shader, link->world->grid.dimensions,
                                         shader < KERNELS ? order.terms.shape : 0, error);
    if (status != TALUS_OK) {
        return status;
    }
    unsigned char block[sizeof order + ALIGNMENT] = {0};
    memcpy(block, &order, sizeof order);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, block, GL_STREAM_DRAW);
    if (shader < KERNELS && order.count == NEVER) {
        glDispatchComputeIndirect((GLintptr)order.list * (GLintptr)sizeof(List));
    } else {
        glDispatchCompute(GROUP_COLUMNS, (GLuint)(order.count - 1) / GROUP_COLUMNS + 1, 1);
    }
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_COMMAND_BARRIER_BIT |
                    GL_BUFFER_UPDATE_BARRIER_BIT);
    return TALUS_OK;
}

static talus_status run_recorded(Link *link, Recorded recorded, talus_error *error) {
    Order order = recorded.order;
    if (recorded.shader == SHADER_WRITE) {
        return dispatch(link, SHADER_WRITE, order, error);
    }
    order.count = (int32_t)link->work.count;
    talus_status status =
        recorded.shader == KERNEL_REACT ? TALUS_OK : dispatch(link, SHADER_PLAN, order, error);
    order.count = NEVER;
    order.room = link->change_room;
    return status == TALUS_OK ? dispatch(link, recorded.shader, order, error) : status;
}

talus_status tl_link_run(void *context, talus_error *error) {
    Link *link = context;
    put_batch(link);
    Order uploads = {.first = (int32_t)link->first_upload,
                     .count = (int32_t)(link->patches.count - link->first_upload)};
    link->gpu->traffic.bricks_written += link->patches.count;
    talus_status status = dispatch(link, SHADER_WRITE, uploads, error);
    if (link->work.count == 0) {
        return status;
    }
    Order slots = {.count = (int32_t)link->work.count, .room = link->brick_room};
    status = status == TALUS_OK ? dispatch(link, SHADER_BEGIN, slots, error) : status;
    for (int i = 0; i < link->recorded_count && status == TALUS_OK; i++) {
        status = run_recorded(link, link->recorded[i], error);
    }
    status = status == TALUS_OK ? dispatch(link, SHADER_GATHER, slots, error) : status;
    get(link->buffers[BUFFER_LISTS], &link->lists, sizeof link->lists);
    get(link->buffers[BUFFER_WORK], link->work.items, link->work.count * sizeof(Work));
    link->gpu->traffic.read_backs++;
    return status;
}

/* Trials change nothing, so when there was no room for their changes they are held again, over as
 * many bricks at a time as cannot overflow. */
static talus_status find_changes_again(Link *link, talus_error *error) {
    size_t wanted = (size_t)link->lists.changes;
    link->change_room = (int32_t)(2 * wanted < MOST_CHANGES ? 2 * wanted : MOST_CHANGES);
    make_room(link, BUFFER_CHANGES, (size_t)link->change_room * sizeof(Change));
    bind_all(link);
    Order order = link->recorded[link->recorded_count - 1].order;
    order.room = link->change_room;
    order.count =
        wanted <= MOST_CHANGES ? (int32_t)link->surveys.count : MOST_CHANGES / BRICK_WIDTH;
    talus_status status = TALUS_OK;
    for (size_t found = 0; (size_t)order.first < link->surveys.count && status == TALUS_OK;) {
        Lists lists = link->lists;
        lists.changes = 0;
        put(link, BUFFER_LISTS, &lists, sizeof lists);
        status = dispatch(link, KERNEL_REACT, order, error);
        get(link->buffers[BUFFER_LISTS], &lists, sizeof lists);
        if ((size_t)lists.changes > wanted - found) {
            return tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                           "%s gave two answers to one question; use another back end",
                           link->gpu->context.name);
        }
        get(link->buffers[BUFFER_CHANGES], link->world->changes + found,
            (size_t)lists.changes * sizeof(Change));
        found += (size_t)lists.changes;
        order.first += order.count;
        link->gpu->traffic.read_backs++;
    }
    return status;
}

talus_status tl_link_collect(void *context, talus_error *error) {
    Link *link = context;
    get(link->buffers[BUFFER_SURVEYS], link->surveys.items,
        link->surveys.count * sizeof(SurveyReport));
    get(link->buffers[BUFFER_BRICKS], link->bricks.items, link->bricks.count * sizeof(BrickReport));
    link->gpu->traffic.bricks_read += link->bricks.count;
    if (link->lists.changes > link->change_room) {
        return find_changes_again(link, error);
    }
    get(link->buffers[BUFFER_CHANGES], link->world->changes,
        (size_t)link->lists.changes * sizeof(Change));
    return TALUS_OK;
}

/* Through a small buffer, because a driver may move one that is mapped out of the GPU's memory. */
talus_status tl_link_read_slot(void *context, talus_error *error) {
    (void)error;
    const Miss *miss = context;
    const GLsizeiptr brick_bytes = BRICK_WIDTH * sizeof(Words);
    uint64_t stale = miss->slot->chunk->stale;
    int first = __builtin_ctzll(stale);
    GLsizeiptr size = (CHUNK_BRICKS - __builtin_clzll(stale) - first) * brick_bytes;
    glBindBuffer(GL_COPY_READ_BUFFER, miss->link->buffers[BUFFER_CELLS]);
    glBindBuffer(GL_COPY_WRITE_BUFFER, miss->link->errand);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER,
                        tl_brick_number(miss->link, miss->slot, first) * brick_bytes, 0, size);
    const Words *cells = glMapBufferRange(GL_COPY_WRITE_BUFFER, 0, size, GL_MAP_READ_BIT);
    if (cells) {
        FOR_EACH_BIT(brick, stale) {
            tl_take_brick(miss->slot, brick, cells + (ptrdiff_t)(brick - first) * BRICK_WIDTH);
        }
        glUnmapBuffer(GL_COPY_WRITE_BUFFER);
    }
    miss->link->gpu->traffic.misses++;
    miss->link->gpu->traffic.bricks_read += (uint64_t)__builtin_popcountll(stale);
    return TALUS_OK;
}
