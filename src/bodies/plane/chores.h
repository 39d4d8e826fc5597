/* Work for the world's threads that needs memory of its own. Jobs may not allocate, so the chores
 * are dealt among a few *lanes*, each with a workspace for the greediest. */
#ifndef TALUS_BODIES_PLANE_CHORES_H
#define TALUS_BODIES_PLANE_CHORES_H

#include "geometry/bitmap.h"
#include "world/world.h"

typedef void ChoreFunction(void *subject, Workspace space, size_t bytes);

typedef struct Chore {
    ChoreFunction *run;
    void *subject;
} Chore;

/* All zeros to begin with. */
typedef struct Chores {
    Chore *items;
    size_t count, capacity;
    size_t lane_bytes;
    unsigned char *memory;
    size_t memory_size;
    bool lacks_memory;
} Chores;

void tl_chores_add(const Allocator *allocator, Chores *chores, Chore chore, size_t bytes);

/* Does them all, or none if memory ran out here or in adding them. The list is then empty. */
bool tl_chores_do(const talus_world *world, Chores *chores);

void tl_chores_destroy(const Allocator *allocator, Chores *chores);

#endif
