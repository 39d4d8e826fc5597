#include "world/module.h"

#include "base/unpack.h"
#include "world/commands/selection.h"

#include <string.h>
#include <zstd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static const char *const names[MODULES] = {"cuts", "bodies", "grains", "characters"};

talus_status tl_module_require(ModuleId module, talus_error *error) {
    return tl_modules[module]
               ? TALUS_OK
               : tl_fail(error, TALUS_ERROR_UNSUPPORTED,
                         "this needs %s, and the library was built without them", names[module]);
}

ModuleId tl_module_of(talus_command_kind kind) {
    return kind >= TALUS_BODY_MAKE && kind <= TALUS_BODY_DROP                ? MODULE_BODIES
           : kind == TALUS_GRAINS_POUR || kind == TALUS_GRAINS_BOX           ? MODULE_GRAINS
           : kind >= TALUS_CHARACTER_ENTER && kind <= TALUS_CHARACTER_AFFECT ? MODULE_CHARACTERS
                                                                             : MODULES;
}

void tl_modules_destroy(const Allocator *allocator, void *states[MODULES]) {
    for (int module = 0; module < MODULES; module++) {
        if (states[module]) {
            tl_modules[module]->destroy(allocator, states[module]);
            states[module] = NULL;
        }
    }
}

void tl_modules_erase(const Selection *selection) {
    for (int module = 0; module < MODULES; module++) {
        if (selection->world->states[module] && tl_modules[module]->erase) {
            tl_modules[module]->erase(selection);
        }
    }
}

bool tl_modules_prepare_move(talus_world *world, const Grid *next) {
    bool is_ready = true;
    for (int module = 0; module < MODULES && is_ready; module++) {
        if (world->states[module] && tl_modules[module]->prepare_move) {
            is_ready = tl_modules[module]->prepare_move(world, next);
        }
    }
    return is_ready;
}

void tl_modules_move(talus_world *world, const Grid *old) {
    for (int module = 0; module < MODULES; module++) {
        if (world->states[module] && tl_modules[module]->move) {
            tl_modules[module]->move(world, old);
        }
    }
}

void tl_modules_note_used(const talus_world *world, bool *used) {
    for (int module = 0; module < MODULES; module++) {
        if (world->states[module] && tl_modules[module]->note_used) {
            tl_modules[module]->note_used(world->states[module], used);
        }
    }
}

talus_status tl_module_advance(talus_world *world, ModuleId module, talus_error *error) {
    return tl_modules[module] ? tl_modules[module]->advance(world, error) : TALUS_OK;
}

typedef struct Receiver {
    Sink sink; /* first */
    size_t size;
    unsigned char *bytes; /* or NULL */
    XXH3_state_t *hash;   /* or NULL */
} Receiver;

static void receive(Sink *sink, const void *bytes, size_t size) {
    Receiver *receiver = (Receiver *)sink;
    if (receiver->bytes) {
        memcpy(receiver->bytes + receiver->size, bytes, size);
    }
    if (receiver->hash) {
        XXH3_64bits_update(receiver->hash, bytes, size);
    }
    receiver->size += size;
}

static size_t write_state(const talus_world *world, ModuleId module, Receiver receiver) {
    receiver.sink.take = receive;
    if (world->states[module]) {
        tl_modules[module]->write(world->states[module], &receiver.sink);
    }
    return receiver.size;
}

size_t tl_module_size(const talus_world *world, ModuleId module) {
    return write_state(world, module, (Receiver){0});
}

void tl_module_copy(const talus_world *world, ModuleId module, void *bytes) {
    write_state(world, module, (Receiver){.bytes = bytes});
}

uint64_t tl_module_hash(const talus_world *world, ModuleId module) {
    XXH3_state_t hash = {0};
    XXH3_64bits_reset_withSeed(&hash, module);
    return write_state(world, module, (Receiver){.hash = &hash}) ? XXH3_64bits_digest(&hash) : 0;
}

static talus_status unpack(const talus_world *world, ModuleId module, const void *packed,
                           size_t packed_size, void **state) {
    unsigned long long size = ZSTD_getFrameContentSize(packed, packed_size);
    if (size == 0 || size > MOST_MODULE_BYTES) {
        return TALUS_ERROR_DAMAGED;
    }
    unsigned char *bytes = tl_allocate(&world->allocator, 1, (size_t)size);
    if (!bytes) {
        return TALUS_ERROR_MEMORY;
    }
    talus_status status = tl_unpack(bytes, (size_t)size, packed, packed_size);
    if (status == TALUS_OK) {
        status = tl_modules[module]->read(world, &(Fields){bytes, (size_t)size, false}, state);
    }
    tl_release(&world->allocator, bytes);
    return status;
}

talus_status tl_module_unpack(const talus_world *world, ModuleId module, const void *packed,
                              size_t size, void **state, talus_error *error) {
    if (tl_module_require(module, error) != TALUS_OK) {
        return TALUS_ERROR_UNSUPPORTED;
    }
    talus_status status = unpack(world, module, packed, size, state);
    if (status == TALUS_OK) {
        return status;
    }
    if (*state) {
        tl_modules[module]->destroy(&world->allocator, *state);
        *state = NULL;
    }
    return status == TALUS_ERROR_MEMORY
               ? tl_fail_memory(error)
               : tl_fail(error, status, "its %s make no sense", names[module]);
}
