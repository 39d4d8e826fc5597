/* Making, opening and stepping a world. talus.h includes this, and states the conventions. */
#ifndef TALUS_WORLD_H
#define TALUS_WORLD_H

#include <talus/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct talus_world talus_world;

typedef enum talus_gravity {
    TALUS_GRAVITY_DOWN,
    TALUS_GRAVITY_OFF,
    TALUS_GRAVITY_RADIAL, /* towards the world's centre */
} talus_gravity;

typedef enum talus_air {
    TALUS_AIR_ON,
    TALUS_AIR_PRESSURE_OFF, /* pressure stays at zero */
    TALUS_AIR_VELOCITY_OFF, /* no wind or rising air, and pressure throws nothing */
    TALUS_AIR_OFF,          /* both */
    TALUS_AIR_FROZEN,       /* pressure and wind stay as they are */
} talus_air;

typedef enum talus_ambient_heat {
    TALUS_AMBIENT_HEAT_ON,
    TALUS_AMBIENT_HEAT_OFF, /* air stays at 20 °C and trades no heat with matter */
} talus_ambient_heat;

typedef enum talus_edges {
    TALUS_EDGES_SOLID, /* and insulating */
    TALUS_EDGES_VOID,  /* what leaves is gone */
    TALUS_EDGES_LOOP,  /* what leaves returns on the far side; every side must be even */
} talus_edges;

typedef enum talus_mode {
    TALUS_MODE_GRAVITY,      /* a talus_gravity */
    TALUS_MODE_AIR,          /* a talus_air */
    TALUS_MODE_AMBIENT_HEAT, /* a talus_ambient_heat */
    TALUS_MODE_EDGES,        /* a talus_edges */
} talus_mode;

/* What a new, empty world is. */
typedef struct talus_world_desc {
    uint32_t struct_size;
    int32_t size[3]; /* a depth of 0 or 1 makes a 2D world */
    uint64_t seed;
    const char *pack; /* a built-in pack's name or a file's path; NULL is "standard" */
    /* A pack's YAML or JSON in memory; `pack` then only names it in errors. */
    const char *pack_text;

    /* The same for a terrain, which makes a world without edges: see talus/land.h. `size` is then
     * the part that starts active. */
    const char *terrain, *terrain_text;
} talus_world_desc;

typedef enum talus_backend {
    TALUS_BACKEND_AUTO, /* the fastest that this machine has */
    TALUS_BACKEND_SCALAR,
    TALUS_BACKEND_SIMD, /* the widest vectors that this processor has */
    TALUS_BACKEND_SSE2,
    TALUS_BACKEND_AVX2,
    TALUS_BACKEND_AVX512,
    TALUS_BACKEND_NEON,
    TALUS_BACKEND_GPU, /* needs `gpu` below; a world too large, or painted, runs on the CPU */
} talus_backend;

typedef struct talus_gpu talus_gpu;

enum {
    TALUS_OPTION_NO_SLEEP = 1 << 0, /* step every cell, even where nothing can change */
    TALUS_OPTION_SEED = 1 << 1,     /* use `seed` in place of the world's own */
    TALUS_OPTION_TIMING = 1 << 2,   /* time each part of a step, for talus_world_timing */
    TALUS_OPTION_EVENTS = 1 << 3,   /* keep what happens, for talus_world_event in talus/game.h */
};

typedef void talus_job(void *job_context, int32_t index);

/* How a world runs. Except for `seed` and `packs`, nothing here changes a result. */
typedef struct talus_options {
    uint32_t struct_size;
    uint32_t flags; /* TALUS_OPTION_ bits */
    talus_backend backend;
    int32_t threads; /* the caller's included; 0 is one for each processor */
    uint64_t seed;
    uint64_t memory_limit; /* bytes that cells may take; 0 is 4 GiB */

    /* The host's own task system, in place of the library's threads. It must call
     * job(job_context, i) once for each i in [0, count), in any order and on any threads, and
     * return when all are done. */
    void (*run_jobs)(void *context, talus_job *job, void *job_context, int32_t count);
    void *jobs_context;

    /* The host's own allocator: both functions or neither. They are called only on the thread that
     * called the library. `alignment` is a power of two, at most 64. While a file is read or
     * written, libyaml and zstd still use malloc, and so do Box2D when its work grows, and a
     * streamed world for its changed land and its store. */
    void *(*allocate)(void *context, size_t size, size_t alignment);
    void (*release)(void *context, void *memory);
    void *memory_context;

    /* Packs to put on top of the world's own, as talus_world_add_pack does, before a scene is
     * drawn. Like `seed`, these do change the result. */
    const char *const *packs;
    int32_t pack_count;

    /* From talus/gpu.h; it must outlast the world. With TALUS_BACKEND_AUTO, the world moves to it
     * whenever it is real hardware and measures faster. */
    talus_gpu *gpu;

    /* Hears what share of a scene or save has been read, from 0 to 1, on the thread that opens it.
     * It returns 0 to go on; anything else fails the call with TALUS_ERROR_CANCELLED. */
    int (*progress)(void *context, float share);
    void *progress_context;
} talus_options;

/* `options` may be NULL in all three. */
TALUS_API talus_world *talus_world_create(const talus_world_desc *desc,
                                          const talus_options *options, talus_error *error);

/* Opens a built-in scene by name, a share code, or by path a scene, a save, a store (see
 * talus/land.h) or a file that holds a code. Files are told apart by content. */
TALUS_API talus_world *talus_world_open(const char *source, const talus_options *options,
                                        talus_error *error);

/* Opens any of those but a store from memory. `name` stands for it in errors, and a scene's pack is
 * looked for beside it. */
TALUS_API talus_world *talus_world_load(const void *bytes, size_t size, const char *name,
                                        const talus_options *options, talus_error *error);

/* Advances the world. It fails only for want of memory, at `memory_limit`, or if land that it needs
 * cannot be read from a store; and perhaps partway through a step. Stepping again goes on exactly
 * where it stopped. The world may be read and saved meanwhile, but such a save takes that step from
 * its beginning. On a GPU it also fails, for good, if the GPU does; and after TALUS_ERROR_MEMORY,
 * reads may mix two steps and a save is refused. */
TALUS_API talus_status talus_world_step(talus_world *world, uint64_t steps, talus_error *error);

/* Accepts NULL. */
TALUS_API void talus_world_destroy(talus_world *world);

/* The name of a built-in scene, or NULL past the last. */
TALUS_API const char *talus_scene_name(int32_t index);

#ifdef __cplusplus
}
#endif

#endif
