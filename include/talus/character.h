/* Characters: people who walk, swim and fly in a world, carry tools, and die of it. A character is
 * an upright box that feels the cells; the cells do not feel it, unless they are in flight. Its
 * input is commands, so it is saved, rewound, replayed and shared like all else. Its speeds and
 * reach are in proportion to its height. docs/characters.md has the figures.
 *
 * In each command `value` is the character's number. None can wait or repeat.
 *
 *     TALUS_CHARACTER_ENTER  Puts its feet at `from`, or the nearest place with room, where it
 *                            also comes back after a death. `amount` is its height in cells, and
 *                            `material` is what its gun fires; 0 is the usual for each.
 *     TALUS_CHARACTER_STEER  Sets `move`, `aim`, `buttons` and `tool`, which hold until the next.
 *                            A button that is let go before a frame has ended still counts once.
 *     TALUS_CHARACTER_LEAVE  Takes it out of the world, and spills its load. It keeps its scores,
 *                            except with TALUS_DRAW_AFRESH.
 *     TALUS_CHARACTER_AFFECT For a game's own rules. Adds `velocity` to its own, and `amount`, from
 *                            -1 to 1, to its health. A loss comes in the next frame, and has its
 *                            `cause`. It does nothing to one that is not alive.
 *
 * `move` is the way that it wants to go, in the world's axes, and is cut to a length of 1. Its y
 * counts only in liquid or without gravity. `aim` may have any length; zeros leave it as it is.
 *
 * What characters do is told by the events of talus/game.h. */
#ifndef TALUS_CHARACTER_H
#define TALUS_CHARACTER_H

#include <talus/talus.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TALUS_MAX_CHARACTERS 64 /* they are numbered from 0 */
#define TALUS_NO_CHARACTER (-1)
#define TALUS_MIN_CHARACTER_HEIGHT 4
#define TALUS_MAX_CHARACTER_HEIGHT 24
#define TALUS_CHARACTER_HEIGHT_2D 12
#define TALUS_CHARACTER_HEIGHT_3D 6

enum {
    TALUS_BUTTON_JUMP = 1 << 0, /* held, it swims up, or in the air works the jetpack */
    TALUS_BUTTON_DIVE = 1 << 1,
    TALUS_BUTTON_SPRINT = 1 << 2,
    TALUS_BUTTON_USE = 1 << 3,
    TALUS_BUTTON_OTHER = 1 << 4, /* the tool's second use */
};

/* What a tool takes comes back out with its material, heat, life and paint. */
typedef enum talus_tool {
    TALUS_TOOL_NONE,
    TALUS_TOOL_SHOVEL,  /* digs powder, and breaks static matter, slowly if it is hard; dumps */
    TALUS_TOOL_BUCKET,  /* scoops liquid; pours */
    TALUS_TOOL_AXE,     /* breaks soft static matter at one blow, and wounds */
    TALUS_TOOL_GUN,     /* fires a cell; loads itself with powder */
    TALUS_TOOL_PHYSGUN, /* holds loose matter or a body in the air; flings it */
} talus_tool;

#define TALUS_TOOLS 6

typedef enum talus_cause {
    TALUS_CAUSE_NONE,
    TALUS_CAUSE_HEAT,
    TALUS_CAUSE_COLD,
    TALUS_CAUSE_POISON, /* a material's `hurts` */
    TALUS_CAUSE_DROWNING,
    TALUS_CAUSE_BURIAL,
    TALUS_CAUSE_IMPACT, /* with a wall or a ceiling; a fall does no harm */
    TALUS_CAUSE_BLAST,
    TALUS_CAUSE_MISSILE, /* a cell in flight */
    TALUS_CAUSE_BLOW,    /* of an axe, or from a game that gives no cause */
    TALUS_CAUSE_VOID,    /* it left by an open edge */
} talus_cause;

/* For the killer, in a TALUS_EVENT_DEATH. */
enum {
    TALUS_MEDAL_DOUBLE_KILL = 1 << 0, /* each within four seconds of the last */
    TALUS_MEDAL_TRIPLE_KILL = 1 << 1,
    TALUS_MEDAL_SPREE = 1 << 2,   /* five in one life */
    TALUS_MEDAL_RAMPAGE = 1 << 3, /* ten */
    TALUS_MEDAL_SPREE_ENDED = 1 << 4,
    TALUS_MEDAL_OWN_GOAL = 1 << 5,
    TALUS_MEDAL_CHAIN_REACTION = 1 << 6, /* a shot or a blow set something off */
    TALUS_MEDAL_SPLATTER = 1 << 7,
    TALUS_MEDAL_BURIED_ALIVE = 1 << 8,
    TALUS_MEDAL_FLOODED = 1 << 9,
};

enum {
    TALUS_CHARACTER_PRESENT = 1 << 0, /* it has entered and not left, alive or dead */
    TALUS_CHARACTER_ALIVE = 1 << 1,
    TALUS_CHARACTER_STANDING = 1 << 2,
    TALUS_CHARACTER_SWIMMING = 1 << 3,
    TALUS_CHARACTER_UNDER = 1 << 4, /* its head is in liquid */
    TALUS_CHARACTER_BURIED = 1 << 5,
    TALUS_CHARACTER_JETTING = 1 << 6,
    TALUS_CHARACTER_HOLDING = 1 << 7, /* its physgun is on */
};

typedef struct talus_character_info {
    uint32_t struct_size;
    uint32_t flags;     /* TALUS_CHARACTER_ bits */
    double position[3]; /* between its feet; the cell (0, 0) reaches from 0 to 1 */
    double eye[3];      /* from which it aims */
    double beam[3];     /* where its physgun holds things */
    float velocity[3];
    float aim[3]; /* of length 1 */
    float height, width;
    float health, breath, fuel; /* 0 to 1 */
    talus_tool tool;
    float swing; /* 1 as the tool is used, falling to 0 when it is ready again */
    uint32_t kills, deaths, streak;

    /* Of its last death. */
    talus_cause cause;
    talus_material cause_material; /* or TALUS_NO_MATERIAL */
    int32_t killer;                /* which may be itself, or TALUS_NO_CHARACTER */
    float seconds_to_respawn;
} talus_character_info;

/* Fails if no character has that number. */
TALUS_API talus_status talus_world_character(const talus_world *world, int32_t number,
                                             talus_character_info *info, talus_error *error);

typedef struct talus_cargo_info {
    uint32_t struct_size;
    uint32_t cells, capacity;
    talus_material material; /* of the next to come out, or TALUS_EMPTY */
    float temperature;       /* likewise */
    int64_t energy;          /* that putting it all down would add to talus_world_energy */
} talus_cargo_info;

/* What one of its tools holds. A gun begins each life with 120 rounds, which count here too. */
TALUS_API talus_status talus_character_cargo(const talus_world *world, int32_t number,
                                             talus_tool tool, talus_cargo_info *info,
                                             talus_error *error);

/* A word or two of English, such as "shovel", "drowned" or "Double Kill"; NULL if there is no such
 * one. A medal is one bit. */
TALUS_API const char *talus_tool_name(talus_tool tool);
TALUS_API const char *talus_cause_name(talus_cause cause);
TALUS_API const char *talus_medal_name(uint32_t medal);

#ifdef __cplusplus
}
#endif

#endif
