/* Talus: a falling-sand engine for 2D and 3D.
 *
 * Make a world, change it with commands, step it, and read it:
 *
 *     talus_world_create   talus_world_submit   talus_world_step   talus_world_read
 *
 * Units. Lengths are cells; y points up and (0, 0, 0) is the bottom left. A 2D world has depth 1.
 * Temperatures are degrees Celsius, speeds are cells per second, pressures are bar above the open
 * air, and 240 steps are one second.
 *
 * Determinism. The same world and commands give the same bits on every back end, thread count and
 * processor, with sleep on or off.
 *
 * Structs that begin with `struct_size` may grow. Set it to their sizeof and zero the rest: zero
 * is every field's default.
 *
 * Errors. A call that can fail returns NULL or a status, and fills `error` unless that is NULL.
 * The library has no global state, never prints and never exits.
 *
 * Threads. Calls that take a const world may run together; any other call needs the world to
 * itself. Different worlds are independent. A step never changes packs, so materials, packs,
 * warnings and tunables may be found and described while another thread steps. */
#ifndef TALUS_TALUS_H
#define TALUS_TALUS_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define TALUS_API __attribute__((visibility("default")))
#elif defined(TALUS_BUILDING_DLL)
#define TALUS_API __declspec(dllexport)
#else
#define TALUS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define TALUS_VERSION "0.1.0"
#define TALUS_STEPS_PER_SECOND 240
#define TALUS_STEPS_PER_FRAME 4

/* Limits. Anything beyond them is refused before memory is allocated. */
#define TALUS_MAX_SIDE 65536         /* cells along one axis */
#define TALUS_MAX_CELLS 4294967296LL /* cells in a world, in whole chunks: 64x64, or 64x8x8 */
#define TALUS_MAX_REACH 536870912    /* cells from the origin of a world without edges */
#define TALUS_MAX_MATERIALS 1024     /* in a pack, not counting `empty` */
#define TALUS_MAX_THREADS 256
#define TALUS_MIN_TEMPERATURE (-273.15f)
#define TALUS_MAX_TEMPERATURE 3800.0f
#define TALUS_MAX_SPEED 3600.0f /* along each axis */
#define TALUS_MAX_WIND 180.0f
#define TALUS_MAX_PRESSURE 1000.0f

/* The TALUS_VERSION of the library that is linked. */
TALUS_API const char *talus_version(void);

/* ---- Errors ---------------------------------------------------------------------------------- */

typedef enum talus_status {
    TALUS_OK,
    TALUS_ERROR_ARGUMENT,    /* the caller passed a value that makes no sense */
    TALUS_ERROR_MEMORY,      /* an allocation failed, or a thread did not start */
    TALUS_ERROR_FILE,        /* a file could not be read or written */
    TALUS_ERROR_CONTENT,     /* a scene or pack has a mistake in it */
    TALUS_ERROR_LIMIT,       /* input is past a stated limit */
    TALUS_ERROR_DAMAGED,     /* a binary file is cut short or corrupt */
    TALUS_ERROR_UNSUPPORTED, /* a newer file, or a back end that this machine lacks */
    TALUS_ERROR_CANCELLED,   /* the host's `progress` asked to stop */
} talus_status;

typedef struct talus_error {
    talus_status status;
    char
        message[1020]; /* UTF-8, ready to show: "FILE:LINE:COLUMN: what is wrong; how to mend it" */
} talus_error;

/* ---- Making a world -------------------------------------------------------------------------- */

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
    const char
        *pack_text; /* a pack's YAML or JSON in memory; `pack` then only names it in errors */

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

/* Accepts NULL. */
TALUS_API void talus_world_destroy(talus_world *world);

/* The name of a built-in scene, or NULL past the last. */
TALUS_API const char *talus_scene_name(int32_t index);

/* ---- Materials ------------------------------------------------------------------------------- */

/* A material of one world, valid for as long as that world is. They count up from TALUS_EMPTY. */
typedef int32_t talus_material;
#define TALUS_EMPTY 0
#define TALUS_NO_MATERIAL (-1)

typedef enum talus_movement {
    TALUS_STATIC,
    TALUS_POWDER,
    TALUS_LIQUID,
    TALUS_GAS,
    TALUS_RAY,
} talus_movement;

/* The strings belong to the world, and last until its materials change or it is destroyed. */
typedef struct talus_material_info {
    uint32_t struct_size;
    talus_movement movement;
    const char *slug; /* its key in the pack, in lower case */
    const char *name;
    const char *description;
    uint8_t rgba[4];
    float emissive;    /* 0 to 1 */
    float density;     /* kg/m³ */
    float temperature; /* of a new cell */
    uint32_t hidden;   /* not 0 if a palette should leave it out */
    const char *group; /* for a palette; may be empty */
    float hardness;    /* of static matter; 0 if nothing breaks it */
    float viscosity;   /* of a liquid, 0 to 1 */
} talus_material_info;

/* Finds a material by slug, in any letter case, or returns TALUS_NO_MATERIAL. */
TALUS_API talus_material talus_material_find(const talus_world *world, const char *slug);

TALUS_API talus_status talus_material_describe(const talus_world *world, talus_material material,
                                               talus_material_info *info, talus_error *error);

/* ---- Looks ----------------------------------------------------------------------------------- */

typedef enum talus_surface {
    TALUS_SURFACE_CRISP,  /* cubes */
    TALUS_SURFACE_SMOOTH, /* one skin over its cells */
    TALUS_SURFACE_VOLUME, /* a haze with no skin */
} talus_surface;

typedef enum talus_texture {
    TALUS_TEXTURE_PLAIN,
    TALUS_TEXTURE_GRAINY,
    TALUS_TEXTURE_CRAGGY,
    TALUS_TEXTURE_LAYERED,
    TALUS_TEXTURE_FIBROUS,
    TALUS_TEXTURE_LEAFY,
    TALUS_TEXTURE_MASONRY,
    TALUS_TEXTURE_BRUSHED,
    TALUS_TEXTURE_FACETED,
    TALUS_TEXTURE_CRUSTED,
} talus_texture;

/* How cells are to be drawn, from the pack's keys of the same names. Each material is also the
 * look of that number; its variants and origins have further ones. */
typedef struct talus_look_info {
    uint32_t struct_size;
    talus_material material;
    talus_movement movement;
    talus_surface surface;
    talus_texture texture;
    uint8_t rgba[4];
    uint8_t cap[4];                               /* the colour of its top; alpha 0 is none */
    float emissive, grain, gloss, metallic, haze; /* 0 to 1 */
    float refraction;                             /* its index */
    float density;                                /* kg/m³ */
    float lifetime;                               /* seconds; 0 is for ever */
} talus_look_info;

/* Looks count up from 0 to talus_world_info.look_count, and last until `pack_revision` grows. */
TALUS_API talus_status talus_look_describe(const talus_world *world, int32_t look,
                                           talus_look_info *info, talus_error *error);

/* ---- Packs and tunables ---------------------------------------------------------------------- */

/* Puts a built-in pack or a file on top of the world's packs, or reads one again that is among
 * them. Materials keep their numbers, and cells their materials and temperatures. It fails, and
 * changes nothing, if the pack has a mistake or would take away a material that the world still
 * uses. */
TALUS_API talus_status talus_world_add_pack(talus_world *world, const char *pack,
                                            talus_error *error);

/* Takes one off, by its name or path, on the same terms. */
TALUS_API talus_status talus_world_remove_pack(talus_world *world, const char *pack,
                                               talus_error *error);

/* The next three give strings that last until the world's packs or tunables change. */

/* One of the world's packs, base first: its path if it was read from a file, and else its name.
 * NULL past the last. */
TALUS_API const char *talus_world_pack(const talus_world *world, int32_t index);

/* A conflict between its packs, or a tunable that is out of range. NULL past the last. */
TALUS_API const char *talus_world_warning(const talus_world *world, int32_t index);

typedef struct talus_tunable_info {
    uint32_t struct_size;
    const char *name, *group, *description;
    double value, initial;
    double least, most, step; /* for a slider; any value within ±1e9 may be set */
} talus_tunable_info;

/* Tunables count up from 0. Fails past the last. */
TALUS_API talus_status talus_tunable_describe(const talus_world *world, int32_t tunable,
                                              talus_tunable_info *info, talus_error *error);

/* By name, in any letter case; -1 if there is none. */
TALUS_API int32_t talus_tunable_find(const talus_world *world, const char *name);

/* ---- Changing a world ------------------------------------------------------------------------ */

typedef enum talus_command_kind {
    TALUS_DRAW,     /* replaces the cells of a shape */
    TALUS_SET_MODE, /* sets `mode` to `value` */
    TALUS_CANCEL,   /* drops every waiting command that was submitted before it */
    TALUS_TUNE,     /* sets the tunable number `value` to `amount`; it cannot wait or repeat */

    /* These two act on the matter in a shape, or with TALUS_DRAW_ONLY_EMPTY on its air. Pressure
     * belongs to both. */
    TALUS_SET, /* gives `property` a value */
    TALUS_ADD, /* adds to `property`, which must be temperature, velocity or pressure */

    /* Forces, which add speed: in full to air and gases, and less to denser matter. The shape's
     * centre is `from` in a ball or a flood, and else halfway to `to`. */
    TALUS_BLOW,    /* `velocity` */
    TALUS_SWIRL,   /* `amount` cells/s round the centre: anticlockwise about z, or in 3D about y */
    TALUS_ATTRACT, /* `amount` cells/s towards the centre, to all loose matter alike and no air */

    TALUS_MIX,   /* shuffles powders with powders, liquids with liquids and gases with gases */
    TALUS_PASTE, /* puts down a clip: see talus/edit.h */
    TALUS_PAINT, /* colours the matter in a shape, as `paint_mode` says */

    /* Pins its payload, a text, to the cell `from`, in place of any sign there. With no payload it
     * takes down the signs in the box from `from` to `to`. It cannot wait or repeat. */
    TALUS_SIGN,

    /* talus/game.h describes these, */
    TALUS_DIG,
    TALUS_EXPLODE,

    /* talus/bodies.h these, */
    TALUS_BODY_MAKE,
    TALUS_BODY_UNMAKE,
    TALUS_BODY_PUSH,
    TALUS_BODY_DRIVE,
    TALUS_BODY_PIN,
    TALUS_BODY_HINGE,
    TALUS_BODY_FREE,
    TALUS_BODY_GRAB,
    TALUS_BODY_DRAG,
    TALUS_BODY_DROP,

    /* talus/grains.h these, */
    TALUS_GRAINS_POUR,
    TALUS_GRAINS_BOX,

    /* talus/land.h these, */
    TALUS_FOCUS,
    TALUS_UNFOCUS,

    /* and talus/character.h these. */
    TALUS_CHARACTER_ENTER,
    TALUS_CHARACTER_STEER,
    TALUS_CHARACTER_LEAVE,
    TALUS_CHARACTER_AFFECT,
} talus_command_kind;

/* What TALUS_SET and TALUS_ADD change. The value is in the command's field of the same name, or
 * else in `amount`. Cells that cannot have it are left alone. */
typedef enum talus_property {
    TALUS_PROPERTY_MATERIAL, /* temperature, velocity, pressure and paint stay */
    TALUS_PROPERTY_ORIGIN,
    TALUS_PROPERTY_TEMPERATURE,
    TALUS_PROPERTY_LIFE, /* seconds left of a lifetime or of fuel, up to a new cell's */
    TALUS_PROPERTY_VELOCITY,
    TALUS_PROPERTY_PRESSURE,
} talus_property;

typedef enum talus_shape {
    TALUS_BOX,    /* `from` and `to` are opposite corners, both included */
    TALUS_BALL,   /* every cell within `radius` of `from` */
    TALUS_LINE,   /* that ball swept from `from` to `to`; even at radius 0 it holds water */
    TALUS_CONE,   /* flat ends: a disc of `radius` at `from`, and one of `end_radius` at `to` */
    TALUS_SQUARE, /* a square or cube that reaches `radius` from its centre, swept like a line */

    /* The cells of the material at `from` that are joined to it by their faces. Air rises no higher
     * than `from` or `to`, whichever is higher. More than TALUS_MAX_FLOOD cells is
     * TALUS_ERROR_LIMIT; a command that has waited then does nothing. */
    TALUS_FLOOD,
} talus_shape;

enum {
    TALUS_DRAW_TEMPERATURE = 1 << 0, /* use `temperature` in place of the material's own */
    TALUS_DRAW_ONLY_EMPTY = 1 << 1,  /* leave matter alone, as a brush does */
    TALUS_DRAW_ONLY_OVER = 1 << 2,   /* replace only the material `over` */
    TALUS_DRAW_ONLY_MATTER = 1 << 3, /* leave air alone */
    TALUS_DRAW_WITH_AIR = 1 << 4,    /* paste a clip's air too */
    TALUS_DRAW_SETTLING = 1 << 5,    /* poured grains turn into cells where they come to rest */
    TALUS_DRAW_AFRESH = 1 << 6,      /* TALUS_BODY_MAKE draws the cells that it takes */
    TALUS_DRAW_ONLY_BODIES = 1 << 7, /* a joint is to another body, and never to the world */
};

/* Paint moves and changes with its matter, and never alters the physics. The four modes that nudge
 * do so by `amount` of `color`, from 0 to 1, where 0 stands for 0.01. They keep the paint's alpha,
 * and on bare matter they start from its own colour. */
typedef enum talus_paint_mode {
    TALUS_PAINT_SET,
    TALUS_PAINT_CLEAR,
    TALUS_PAINT_ADD,
    TALUS_PAINT_SUBTRACT,
    TALUS_PAINT_MULTIPLY, /* by 1 plus the nudge, which lightens */
    TALUS_PAINT_DIVIDE,
    TALUS_PAINT_SMUDGE, /* takes the mean of each cell and the matter round it, in linear light */
} talus_paint_mode;

enum { TALUS_MAX_ROUGH = 256, TALUS_MAX_TOP = 64, TALUS_MAX_FLOOD = 262144 }; /* cells */

/* Plain data with no pointers, so it can be stored or sent. */
typedef struct talus_command {
    uint32_t struct_size;
    talus_command_kind kind;

    /* When: just before step `at`, or now if that has come. With `every`, again each so many steps
     * while the step is below `until` (0: for ever). Waiting commands are kept in saves. */
    uint64_t at, every, until;

    /* Where. What lies outside the world is ignored. */
    talus_shape shape;
    int32_t from[3], to[3];
    float radius;

    /* Each cell rolls a number in [0, 1) from the seed, the step, its place and `pattern`, and is
     * drawn if that falls in [share_start, share_start + share). A share of 0 draws every cell.
     * For a mixture, give commands one pattern and ranges that follow one another. This, `top` and
     * the TALUS_DRAW_ONLY_ flags narrow every kind of command that changes cells. */
    float share, share_start;
    uint32_t pattern;

    /* What. */
    uint32_t flags; /* TALUS_DRAW_ bits */
    talus_material material;
    float temperature;
    float velocity[3];     /* drawing TALUS_EMPTY sets the wind, at up to TALUS_MAX_WIND */
    talus_material origin; /* what it will set as, copies or remembers; TALUS_EMPTY is nothing */

    talus_mode mode;
    int32_t value;
    double amount;

    /* More of where. */
    float end_radius;
    /* Moves the surface in and out by up to so many cells, at most TALUS_MAX_ROUGH. The bumps come
     * from the seed and the place alone, so shapes that are equally rough fit one another. */
    float rough;
    talus_material over;
    /* Unless 0, replaces only matter that is among the top so many cells, at most TALUS_MAX_TOP,
     * of ground that lies under empty cells and slopes by 45° or less. It cannot erase. */
    int32_t top;

    talus_property property;
    talus_paint_mode paint_mode;
    uint8_t color[4]; /* sRGB, and an alpha that says how well it covers */

    /* For talus/bodies.h. */
    uint32_t body;
    float spin; /* radians a second, anticlockwise */

    /* For talus/grains.h. */
    uint32_t count;
    float grain_radius[2]; /* the least and the most */
    float mass_spread;

    /* For talus/character.h. */
    float move[3], aim[3];
    uint32_t buttons; /* TALUS_BUTTON_ bits */
    int32_t tool;     /* a talus_tool */
} talus_command;

/* The only way to change a world's cells. A command that fails changes nothing. */
TALUS_API talus_status talus_world_submit(talus_world *world, const talus_command *command,
                                          talus_error *error);

/* The same, for a command that comes with bytes: TALUS_PASTE, whose payload is a stamp, or
 * TALUS_SIGN, whose payload is one line of UTF-8 with no NUL. Other kinds have none. Every command
 * passes through this call, so a command and its payload are all there is to record or send. The
 * payload is copied if the command waits. */
TALUS_API talus_status talus_world_submit_with(talus_world *world, const talus_command *command,
                                               const void *payload, size_t payload_size,
                                               talus_error *error);

/* Advances the world. It fails only for want of memory or at `memory_limit`, perhaps partway
 * through a step. Stepping again goes on exactly where it stopped. The world may be read and saved
 * meanwhile, but such a save takes that step from its beginning. On a GPU it also fails, for good,
 * if the GPU does; and after TALUS_ERROR_MEMORY, reads may mix two steps and a save is refused. */
TALUS_API talus_status talus_world_step(talus_world *world, uint64_t steps, talus_error *error);

/* ---- Reading a world ------------------------------------------------------------------------- */

typedef struct talus_region {
    int32_t origin[3]; /* the lowest corner */
    int32_t size[3];
} talus_region;

typedef struct talus_world_info {
    uint32_t struct_size;
    int32_t size[3];
    uint64_t seed;
    uint64_t step;          /* steps since the world began */
    uint64_t revision;      /* grows whenever cells may have changed: see talus_world_changes */
    uint64_t cell_bytes;    /* memory that holds cells */
    const char *backend;    /* "scalar", "simd-avx2", "gpu"... */
    int32_t threads;        /* 0 on the host's task system */
    int32_t material_count; /* TALUS_EMPTY included */
    float awake;            /* the share of cells stepped in the last frame, 0 to 1 */
    int32_t look_count;     /* at most TALUS_TEXEL_LOOKS */
    uint64_t pack_revision; /* grows whenever materials or looks may have changed */
    uint32_t painted;       /* 0 only if no cell has paint; it may outlast the paint a little */
    uint32_t
        is_streamed;     /* not 0 if it has no edges; `size` is then the part that started active */
    talus_region bounds; /* all the cells that can be read */
} talus_world_info;

/* Cheap enough for every frame. */
TALUS_API void talus_world_describe(const talus_world *world, talus_world_info *info);

/* The name of a part of a step, such as "motion", or NULL past the last. `seconds` receives the
 * wall time that it has taken in all, which is 0 without TALUS_OPTION_TIMING. */
TALUS_API const char *talus_world_timing(const talus_world *world, int32_t index, double *seconds);

/* The value of a mode, or -1 if there is no such mode. */
TALUS_API int32_t talus_world_mode(const talus_world *world, talus_mode mode);

typedef struct talus_cell {
    uint32_t struct_size;
    talus_material material;
    float temperature;
    float velocity[3]; /* where it is empty, the wind's */
    float pressure;
    talus_material origin; /* as in talus_command */
    uint8_t paint[4];      /* as TALUS_FIELD_PAINT */
    float life;            /* as TALUS_PROPERTY_LIFE; 0 if it has neither */
} talus_cell;

/* Fails for a place outside the world. */
TALUS_API talus_status talus_world_cell(const talus_world *world, int32_t x, int32_t y, int32_t z,
                                        talus_cell *cell, talus_error *error);

typedef enum talus_rule_kind {
    TALUS_RULE_REACTION,
    TALUS_RULE_VARIANT,
    TALUS_RULE_BUILT_IN, /* lifetime, explosion, breaking, a phase change or burning */
} talus_rule_kind;

/* One thing that a cell may do. The texts are UTF-8 English, cut short if need be. */
typedef struct talus_explanation {
    uint32_t struct_size;
    talus_rule_kind kind;
    uint32_t can_fire;   /* not 0 if only chance stands in its way; of a variant, if it applies */
    char name[80];       /* its name in the pack, or else its key or number */
    char sentence[1024]; /* what it does */
    char reason[320];    /* "Needs 2 touching Fire; there is 1." If it can fire, any detail */
} talus_explanation;

/* Says whether a cell's rule can fire as the world now is, and if not, why. Rules count up from 0:
 * the reactions in the pack's order, then the variants, then the built-in changes. Fails past the
 * last, and for a place outside the world. */
TALUS_API talus_status talus_world_explain(const talus_world *world, int32_t x, int32_t y,
                                           int32_t z, int32_t rule, talus_explanation *explanation,
                                           talus_error *error);

#define TALUS_TEXEL_LOOKS 2048
#define TALUS_TEXEL_SHADES 32
#define TALUS_TEXEL_LIVES 16
#define TALUS_TEXEL_IN_BODY (-128)

/* All that a renderer needs of a cell, ready to upload as four 16-bit integers. */
typedef struct talus_texel {
    /* look + shade * TALUS_TEXEL_LOOKS. The shade is random, from 1 up, and moves with the cell. */
    uint16_t look_and_shade;
    /* kelvin * TALUS_TEXEL_LIVES + life. Life falls from 15 to 0 as a lifetime or fuel runs out. A
     * cell that only grows older does not count as changed, so read again those with a lifetime. */
    uint16_t heat_and_life;
    int8_t velocity[3]; /* 128 is a cell a step; anything faster reads as 127 */
    /* n stands for (2^(|n| / 9) - 1) / 16 bar, with the sign of n. Static matter has none, and a
     * body's has TALUS_TEXEL_IN_BODY. */
    int8_t pressure;
} talus_texel;

typedef enum talus_field {
    TALUS_FIELD_RGBA,        /* 4 bytes: sRGB and straight alpha, which is 0 only where empty */
    TALUS_FIELD_MATERIAL,    /* a uint16_t */
    TALUS_FIELD_TEMPERATURE, /* a float */
    TALUS_FIELD_PRESSURE,    /* a float */
    TALUS_FIELD_TEXEL,       /* a talus_texel, all zeros where empty */
    TALUS_FIELD_TEXEL_AIR,   /* the same, with the air's temperature, wind and pressure too */
    TALUS_FIELD_PAINT,       /* 4 bytes: sRGB and straight alpha, all zeros where there is none */
} talus_field;

/* Copies one field of a region, which must lie inside the world (NULL: the box of its `size`). x
 * varies fastest, then y, then z. `out` receives the region's origin, and rows follow at
 * `row_bytes` (0: packed). For a picture with its top row first, pass the last row and a negative
 * stride. */
TALUS_API talus_status talus_world_read(const talus_world *world, const talus_region *region,
                                        talus_field field, void *out, ptrdiff_t row_bytes,
                                        talus_error *error);

/* Lists regions that cover every cell whose fields changed after the revision `since` (0: the
 * whole world). Returns how many there are, which may be more than `capacity`. In a world
 * without edges they may be anywhere and of any size, so clip them to what you show. */
TALUS_API size_t talus_world_changes(const talus_world *world, uint64_t since,
                                     talus_region *regions, size_t capacity);

/* Lists the regions that the last frame stepped, and returns how many there are, likewise. Each is
 * a run of bricks, which are 64 cells along x. */
TALUS_API size_t talus_world_awake(const talus_world *world, talus_region *regions,
                                   size_t capacity);

#define TALUS_MAX_SIGNS 256
#define TALUS_SIGN_BYTES 128 /* with the NUL */

/* A label on a place. Signs are saved, undone and rewound, but are no part of the hash. */
typedef struct talus_sign {
    uint32_t struct_size;
    int32_t at[3];
    char text[TALUS_SIGN_BYTES];
} talus_sign;

/* Signs count up from 0, the oldest first. Fails past the last. */
TALUS_API talus_status talus_world_sign(const talus_world *world, int32_t index, talus_sign *sign,
                                        talus_error *error);

/* Counts cells by material, for the first `capacity` materials. */
TALUS_API void talus_world_count(const talus_world *world, uint64_t *counts, size_t capacity);

/* All the heat in the world, latent heat included, in the engine's own integer unit. */
TALUS_API int64_t talus_world_energy(const talus_world *world);

/* A hash of the cells, their paint, the wind, the step, the seed, the modes, the tunables, the
 * bodies, the grains and the foci. Of the cells, only what changed since the last call is read
 * again. */
TALUS_API uint64_t talus_world_hash(talus_world *world);

/* ---- Saving a world -------------------------------------------------------------------------- */

/* A save resumes bit for bit, and carries its own materials. An old file at `path` stays whole
 * until the new one is safely on disk. */
TALUS_API talus_status talus_world_save(const talus_world *world, const char *path,
                                        talus_error *error);

/* Hands the same bytes to `write` in pieces. It returns 0 to go on; anything else fails the call.
 */
TALUS_API talus_status talus_world_write(const talus_world *world,
                                         int (*write)(void *context, const void *bytes,
                                                      size_t size),
                                         void *context, talus_error *error);

#define TALUS_MAX_NOTE_BYTES 4194304 /* of all the notes of a save, with their names */

/* What a host keeps beside a world, such as a thumbnail or a camera. Opening ignores it. */
typedef struct talus_note {
    const char *name;
    const void *bytes;
    size_t size;
} talus_note;

/* talus_world_save, with notes. */
TALUS_API talus_status talus_world_save_with(const talus_world *world, const char *path,
                                             const talus_note *notes, int32_t note_count,
                                             talus_error *error);

typedef struct talus_save_info {
    uint32_t struct_size;
    int32_t size[3];
    uint64_t step;
} talus_save_info;

/* Reads only the head of a save, so damage further on goes unseen. `visit` gets each note, which
 * lasts for that call. It and `info` may be NULL. Memory comes from malloc. */
TALUS_API talus_status talus_save_peek(const char *path, talus_save_info *info,
                                       void (*visit)(void *context, const talus_note *note),
                                       void *context, talus_error *error);

/* ---- Share codes ----------------------------------------------------------------------------- */

#define TALUS_SHARE_PREFIX "talus1."
#define TALUS_SHARE_BYTES 100001 /* the longest code, with its NUL */

/* Fills `code`, which has TALUS_SHARE_BYTES, with URL-safe text that opens as this very world. It
 * carries the packs that are not built in. A world that needs more is TALUS_ERROR_LIMIT. */
TALUS_API talus_status talus_world_share(const talus_world *world, char *code, talus_error *error);

/* The same for whatever talus_world_open takes. A scene's code holds its recipe in place of its
 * cells, and so is short for a world of any size. */
TALUS_API talus_status talus_source_share(const char *source, const talus_options *options,
                                          char *code, talus_error *error);

#ifdef __cplusplus
}
#endif

#endif
