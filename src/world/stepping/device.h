/* A world whose cells are on a GPU. The core knows one only by these calls; src/gpu has the rest.
 *
 * Passes are recorded, and run as one *batch* when the world is *settled*: at the end of a frame,
 * or sooner if something needs the results. The processor keeps its chunks as a copy, whose bricks
 * go out of date and are fetched when they are touched: see tl_brick. */
#ifndef TALUS_WORLD_STEPPING_DEVICE_H
#define TALUS_WORLD_STEPPING_DEVICE_H

#include "world/grid.h"
#include "world/stepping/backend.h"

typedef struct DeviceCalls {
    /* KERNEL_REACT, the last of a frame, finds the changes in the bricks that were surveyed. */
    void (*record)(Device *device, Kernel kernel, const Terms *terms);

    /* Records a drawing, as so many patches. False if it must be drawn on the processor. */
    bool (*begin_drawing)(Device *device, size_t patch_count);
    void (*patch)(Device *device, const Slot *slot, int brick, Brick *from, uint64_t cells,
                  bool only_air);

    /* Runs the batch, and leaves the world as the processor's passes would have. If memory runs
     * out, it can be called again. Once the GPU has failed, it always fails. */
    talus_status (*settle)(Device *device, talus_error *error);

    /* Makes a brick ready. Several threads may call it at once. */
    void (*fetch)(Device *device, const Slot *slot, int brick);

    /* Fails if the GPU has, so that what was read from the world may be out of date. */
    talus_status (*check)(Device *device, talus_error *error);

    void (*detach)(Device *device);
} DeviceCalls;

struct Device {
    const DeviceCalls *calls;
    bool is_behind; /* something recorded has not been settled */
};

/* What a talus_gpu begins with. */
typedef struct Accelerator {
    /* Fails with TALUS_ERROR_LIMIT for a world that is too large. */
    talus_status (*attach)(talus_gpu *gpu, talus_world *world, bool needs_hardware,
                           talus_error *error);
} Accelerator;

/* These three do nothing in a world with no device. */
talus_status tl_device_settle(talus_world *world, talus_error *error);
talus_status tl_device_check(const talus_world *world, talus_error *error);
/* Brings every cell back to the processor first. The world must be settled. */
talus_status tl_device_leave(talus_world *world, talus_error *error);

/* Takes up the options' GPU, at once if that is the back end, or else for a race. */
talus_status tl_device_choose(talus_world *world, const talus_options *options, talus_error *error);

/* After each frame of a world that races, moves it to or from the GPU. */
talus_status tl_device_race(talus_world *world, double seconds, talus_error *error);

#endif
