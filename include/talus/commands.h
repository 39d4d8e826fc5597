/* Changing a world. talus.h includes this, and states the conventions. */
#ifndef TALUS_COMMANDS_H
#define TALUS_COMMANDS_H

#include <talus/materials.h>

#ifdef __cplusplus
extern "C" {
#endif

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
    int32_t cause;    /* a talus_cause */
} talus_command;

/* The only way to change a world's cells. A command that fails changes nothing, unless it spans
 * foci that do not touch, and runs out of memory after it has done the first. */
TALUS_API talus_status talus_world_submit(talus_world *world, const talus_command *command,
                                          talus_error *error);

/* The same, for a command that comes with bytes: TALUS_PASTE, whose payload is a stamp, or
 * TALUS_SIGN, whose payload is one line of UTF-8 with no NUL. Other kinds have none. Every command
 * passes through this call, so a command and its payload are all there is to record or send. The
 * payload is copied if the command waits. */
TALUS_API talus_status talus_world_submit_with(talus_world *world, const talus_command *command,
                                               const void *payload, size_t payload_size,
                                               talus_error *error);

#ifdef __cplusplus
}
#endif

#endif
