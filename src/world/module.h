/* Modules keep state of their own beside the cells. The core knows one only by these calls, and
 * hashes, saves and rewinds its state as the bytes that it writes. */
#ifndef TALUS_WORLD_MODULE_H
#define TALUS_WORLD_MODULE_H

#include "base/fields.h"
#include "base/memory.h"

#include <talus/talus.h>

typedef enum ModuleId {
    MODULE_CUTS,
    MODULE_BODIES,
    MODULE_GRAINS,
    MODULE_CHARACTERS,
    MODULES
} ModuleId;

typedef struct Box Box;
typedef struct Cell Cell;
typedef struct Grid Grid;
typedef struct Selection Selection;

/* A world's state for a module is NULL until the module makes it. Only the first three calls are
 * required. */
typedef struct Module {
    /* All that a later frame depends on. A state that is as good as none writes nothing. */
    void (*write)(const void *state, Sink *sink);

    /* Makes a state from such bytes, which may come from anyone. It reads no cell. Bytes that make
     * no sense are TALUS_ERROR_DAMAGED. If it fails, the caller destroys what it has made. */
    talus_status (*read)(const talus_world *world, Fields *fields, void **state);

    void (*destroy)(const Allocator *allocator, void *state);

    /* Runs a checked command of its own. Nobody is there to refuse one that has waited. */
    talus_status (*run)(const Selection *selection, bool has_waited, talus_error *error);

    /* Ends a frame. If it runs out of memory, it is called again. */
    talus_status (*advance)(talus_world *world, talus_error *error);

    /* After all that is in a selection has been erased. */
    void (*erase)(const Selection *selection);

    /* Before and after a streamed world's grid is laid out anew. The first finds all the memory, or
     * returns false. In the second, what lay in `old` shifts with its land, or if that has frozen,
     * is put by until it is active again. */
    bool (*prepare_move)(talus_world *world, const Grid *next);
    void (*move)(talus_world *world, const Grid *old);

    /* Marks the materials that it needs the world's pack to keep. */
    void (*note_used)(const void *state, bool *used);

    /* The id of the body that has a cell, or 0. */
    uint32_t (*owner_at)(const talus_world *world, int32_t x, int32_t y, int32_t z);

    /* Whether anything of its own is in a box of the grid. With `flyer`, the box is the one cell
     * that this is about to strike, and the module learns of the blow either way: if it answers
     * true it has taken that, and slowed the flyer. This makes at most one event. */
    bool (*stops)(talus_world *world, const Box *cells, Cell *flyer);
} Module;

/* NULL for one that the library was built without: see src/modules.c. */
extern const Module *const tl_modules[MODULES];

/* Fails for such a one. */
talus_status tl_module_require(ModuleId module, talus_error *error);

/* The module whose command this is, or MODULES. */
ModuleId tl_module_of(talus_command_kind kind);

/* Each of these asks every module that has the call. */
void tl_modules_destroy(const Allocator *allocator, void *states[MODULES]);
void tl_modules_erase(const Selection *selection);
bool tl_modules_prepare_move(talus_world *world, const Grid *next);
void tl_modules_move(talus_world *world, const Grid *old);
void tl_modules_note_used(const talus_world *world, bool *used);

/* Does nothing if the library was built without it. */
talus_status tl_module_advance(talus_world *world, ModuleId module, talus_error *error);

/* How many bytes a module writes, and their hash, which is 0 if there are none. */
size_t tl_module_size(const talus_world *world, ModuleId module);
uint64_t tl_module_hash(const talus_world *world, ModuleId module);

/* `bytes` has room for tl_module_size of them. */
void tl_module_copy(const talus_world *world, ModuleId module, void *bytes);

enum { MOST_MODULE_BYTES = 1 << 30 };

/* Makes a state from those bytes, as a zstd frame. On failure it stays NULL. */
talus_status tl_module_unpack(const talus_world *world, ModuleId module, const void *packed,
                              size_t size, void **state, talus_error *error);

#endif
