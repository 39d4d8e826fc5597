/* content/import/powder-toy.yaml, read for one version of The Powder Toy and one world's pack. */
#ifndef TALUS_IMPORT_POWDER_TOY_MAPPING_H
#define TALUS_IMPORT_POWDER_TOY_MAPPING_H

#include "base/arena.h"
#include "base/embedded.h"

#include <talus/talus.h>

enum { BUILT_IN_IDS = 512, WALL_IDS = 256 };

/* For an element whose ctype names its origin. */
typedef struct OriginRule {
    bool given;
    talus_material idle; /* stands in where the origin is of no use; or TALUS_NO_MATERIAL */
    int64_t least_life;  /* below this it is switched off */
} OriginRule;

typedef struct ElementRule ElementRule;
struct ElementRule {
    const char *name;
    talus_material material; /* or TALUS_NO_MATERIAL */
    bool is_near;            /* that is only the nearest in behaviour */
    bool is_state;           /* of the element that its ctype names */
    const char *renamed_to;  /* may be NULL */
    const char *reread_as;   /* may be NULL; holds where life and tmp are at least these */
    int64_t least_life, least_tmp;
    OriginRule origin;
    ElementRule *next;
};

typedef struct WallRule {
    const char *name; /* NULL where the id means no wall */
    talus_material material;
    bool is_near;
    uint8_t usual_id; /* the same for a wall's old and new ids */
} WallRule;

typedef struct Mapping {
    ElementRule *rules;
    bool palette_is_complete;
    const char *built_in_names[BUILT_IN_IDS]; /* NULL where this version has no such id */
    WallRule walls[WALL_IDS];
} Mapping;

/* `version` comes from tl_ops_version. The mapping lives in the arena. NULL on failure. */
const Mapping *tl_mapping_read(Arena *arena, const EmbeddedFile *file, int32_t version,
                               const talus_world *world, talus_error *error);

/* NULL if the mapping says nothing about this element. */
const ElementRule *tl_mapping_find(const Mapping *mapping, const char *name);

#endif
