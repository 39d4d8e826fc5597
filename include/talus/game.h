/* What a game's own physics and characters need of a world: to feel it, to take from it, and to
 * hear what happens in it. For a collider that the game moves, see TALUS_BODY_DRIVE in
 * talus/bodies.h. The cell (0, 0, 0) reaches from 0 to 1 along each axis. */
#ifndef TALUS_GAME_H
#define TALUS_GAME_H

#include <talus/character.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Feeling --------------------------------------------------------------------------------- */

/* Sorts of matter. Where a call takes a set of them, 0 stands for the first three. */
enum {
    TALUS_SORT_TERRAIN = 1 << 0, /* static matter that is no body's */
    TALUS_SORT_BODY = 1 << 1,
    TALUS_SORT_POWDER = 1 << 2,
    TALUS_SORT_LIQUID = 1 << 3,
    TALUS_SORT_GAS = 1 << 4, /* other than air, and rays */
};

typedef struct talus_ray {
    uint32_t struct_size;
    uint32_t sorts;        /* that stop it */
    double from[3], to[3]; /* either may be outside the world; 2D ignores z */
    uint32_t spared_body;  /* an id that does not stop it, or 0 */
} talus_ray;

typedef struct talus_hit {
    uint32_t struct_size;
    uint32_t sort; /* 0 if nothing was hit, and then so is all the rest */
    int32_t cell[3];
    int32_t normal[3]; /* of the face that it entered by; zeros if it began in the cell */
    double position[3];
    double share; /* of the way from `from` to `to` */
    talus_material material;
    uint32_t body; /* an id, or 0 */
} talus_hit;

/* Finds the first cell along a line. It cannot slip between two that share only a corner. */
TALUS_API talus_status talus_world_cast(const talus_world *world, const talus_ray *ray,
                                        talus_hit *hit, talus_error *error);

#define TALUS_MAX_OVERLAP_BODIES 16

typedef struct talus_overlap {
    uint32_t struct_size;
    uint32_t sorts;                              /* that are there */
    uint64_t terrain, body, powder, liquid, gas; /* cells */
    float liquid_density;                        /* the mean, or 0 */
    uint32_t body_count;
    uint32_t bodies[TALUS_MAX_OVERLAP_BODIES]; /* the ids of the first that were found */
} talus_overlap;

/* Says what is in a command's shape, which may not be a flood. Its other fields are ignored. */
TALUS_API talus_status talus_world_overlap(const talus_world *world, const talus_command *shape,
                                           talus_overlap *overlap, talus_error *error);

#define TALUS_MAX_OUTLINE_SIDE 1024

/* Receives one closed loop: x and y for each of `count` corners. They last for that call. */
typedef void talus_loop_visitor(void *context, const int32_t *corners, int32_t count);

/* Outlines the matter of some sorts in a region that is one cell deep. Matter is on a loop's left,
 * so holes run clockwise. Stairs become slopes, which stray by less than a cell; loops never cross,
 * and those of regions that touch meet. talus_world_changes says which regions to outline again. */
TALUS_API talus_status talus_world_outline(const talus_world *world, const talus_region *region,
                                           uint32_t sorts, talus_loop_visitor *visit, void *context,
                                           talus_error *error);

/* ---- Taking ---------------------------------------------------------------------------------- */

/* Submits one of these two commands, which may not wait, and counts what it removed by material, as
 * talus_world_count does. talus_world_submit takes them too.
 *
 *     TALUS_DIG      Removes the powders and liquids in the shape, and the static matter whose
 *                    `hardness` is at most `amount`. What has no `debris` is never removed.
 *     TALUS_EXPLODE  Removes the powders in the shape, and the static matter that `amount` bar can
 *                    break. It fills the hole with `material`, and gives the shape that pressure,
 *                    which breaks and throws what lies around. */
TALUS_API talus_status talus_world_dig(talus_world *world, const talus_command *command,
                                       uint64_t *counts, size_t capacity, talus_error *error);

/* ---- Hearing --------------------------------------------------------------------------------- */

#define TALUS_MAX_EVENTS 4096 /* of each kind, in one call of talus_world_step */

typedef enum talus_event_kind {
    TALUS_EVENT_REACTION, /* a pack's rule fired */
    TALUS_EVENT_PHASE,    /* a cell melted, set, boiled or condensed */
    TALUS_EVENT_BURN,     /* a burning cell flared */
    TALUS_EVENT_EXPLOSION,
    TALUS_EVENT_BREAK,   /* pressure broke a cell */
    TALUS_EVENT_CONTACT, /* a body hit another, terrain or powder, at 24 cells/s or more */
    TALUS_EVENT_IMPACT,  /* a cell in flight hit its partner */

    /* About `amount` cells of a powder or a liquid are landing on its partner, round there. It is
     * a sample, given each frame while that goes on, and not by a world on a GPU. */
    TALUS_EVENT_POUR,

    /* These are of `characters[0]`, and `was[0]` is the material that it met. */
    TALUS_EVENT_STEP, /* a footfall, or with a `speed` a landing */
    TALUS_EVENT_JUMP,
    TALUS_EVENT_SPLASH,
    TALUS_EVENT_TOOL,   /* `tool` took or broke `amount` cells, which may be 0; or fired one */
    TALUS_EVENT_DUMP,   /* its second use let out or flung so many */
    TALUS_EVENT_RELOAD, /* the gun took so many */
    TALUS_EVENT_HURT,   /* by `amount` of its health, of `cause` */
    TALUS_EVENT_DEATH,  /* likewise; `characters[1]` killed it with `tool`, and earned `medals` */
    TALUS_EVENT_SPAWN,
} talus_event_kind;

typedef struct talus_event {
    uint32_t struct_size;
    talus_event_kind kind;
    uint64_t step;
    int32_t cell[3];
    /* Of the cell and its partner, before and after; TALUS_NO_MATERIAL where there is none. A
     * contact gives only `was[0]`, which most of its first body is made of. */
    talus_material was[2], became[2];
    uint32_t bodies[2]; /* of a contact: ids, the second 0 for terrain or powder */
    float speed;        /* at which they met */
    float amount;
    int32_t characters[2]; /* numbers, or TALUS_NO_CHARACTER */
    talus_tool tool;
    talus_cause cause;
    uint32_t medals;
} talus_event;

/* What happened in the last call of talus_world_step, in an order that every machine shares. Events
 * count up from 0. It fails past the last, and there are none without TALUS_OPTION_EVENTS. */
TALUS_API talus_status talus_world_event(const talus_world *world, int32_t index,
                                         talus_event *event, talus_error *error);

/* Or, with no option, `listen` hears each event at the end of its frame, on the thread that steps.
 * It may read the world. A rewind is silent. NULL ends that. */
typedef void talus_listener(void *context, const talus_event *event);
TALUS_API void talus_world_listen(talus_world *world, talus_listener *listen, void *context);

#ifdef __cplusplus
}
#endif

#endif
