#include "render/deep/columns.h"

#include <string.h>

enum { ROLE_NONE, ROLE_LIQUID, ROLE_GROWTH, ROLE_GROUND };

enum {
    DEEPEST_TURF = 2, /* cells of growth that count as the ground that they lie on */
    FLANK_DEPTH = 6,
};

static const float NO_CROWN_REACH = -2.5f;
static const float USUAL_CROWN_HEIGHT = 10; /* over the ground */

static uint8_t role_of(const Looks *looks, int32_t look) {
    const vec4s classes = looks->rows[LOOK_CLASSES][look];
    const int texture = (int)classes.y;
    if (looks->kinds[look] <= KIND_VOLUME) {
        return ROLE_NONE;
    }
    if ((int)classes.z == MOVES_LIQUID && looks->rows[LOOK_COLOR][look].w < 1) {
        return ROLE_LIQUID;
    }
    return texture == TEXTURE_LEAFY || texture == TEXTURE_FIBROUS ? ROLE_GROWTH : ROLE_GROUND;
}

/* A material's first look stands for it. */
void roles_assign(Roles *roles, const Looks *looks) {
    memset(roles, 0, sizeof *roles);
    for (int32_t look = looks->count - 1; look > 0; look--) {
        if (looks->materials[look] <= TALUS_MAX_MATERIALS) {
            roles->looks[looks->materials[look]] = (uint16_t)look;
            roles->roles[looks->materials[look]] = role_of(looks, look);
        }
    }
}

typedef struct Column {
    const Roles *roles;
    const uint16_t *materials;
    int32_t height;
} Column;

static uint16_t material_at(Column column, int32_t y) {
    bool is_inside = y >= 0 && y < column.height;
    return is_inside
               ? (uint16_t)tl_min(column.materials[(ptrdiff_t)y * PATCH_SIDE], TALUS_MAX_MATERIALS)
               : 0;
}

static int role_at(Column column, int32_t y) {
    return column.roles->roles[material_at(column, y)];
}

static float look_at(Column column, int32_t y) {
    return column.roles->looks[material_at(column, y)];
}

static void read_column(Column column, Heights *heights, Coats *coats) {
    int32_t top = column.height;
    while (top > 0 && role_at(column, top - 1) == ROLE_NONE) {
        top--;
    }
    int32_t ground = top;
    while (ground > 0 && role_at(column, ground - 1) != ROLE_GROUND) {
        ground--;
    }
    for (int turf = 0; turf < DEEPEST_TURF && role_at(column, ground) == ROLE_GROWTH; turf++) {
        ground++;
    }
    int32_t flank = tl_max(0, ground - FLANK_DEPTH);
    while (flank < ground - 1 && role_at(column, flank) < ROLE_GROWTH) {
        flank++;
    }
    *heights = (Heights){.ground = (float)ground, .crown_reach = NO_CROWN_REACH};
    *coats = (Coats){.ground = look_at(column, ground - 1), .flank = look_at(column, flank)};
    for (int32_t y = ground, lowest = top; y < top; y++) {
        if (role_at(column, y) == ROLE_LIQUID) {
            heights->liquid = (float)(y + 1);
            coats->liquid = look_at(column, y);
        } else if (role_at(column, y) == ROLE_GROWTH) {
            lowest = tl_min(lowest, y);
            heights->crown = (float)(lowest + y + 1) / 2;
            heights->crown_reach = (float)(y + 1 - lowest) / 2;
            coats->crown = look_at(column, y);
        }
    }
}

/* Gives a column what it lacks, from the patch as it was read. `wettest` stands in for any wet
 * neighbour that lies in another patch. */
static void fill_in(Patch *patch, const Patch *read, int32_t column, int32_t wettest) {
    int32_t wet = wettest;
    int32_t crowned = column;
    for (int32_t turn = 0; turn < 9; turn++) {
        int32_t x = tl_clamp(column % PATCH_SIDE + turn % 3 - 1, 0, PATCH_SIDE - 1);
        int32_t z = tl_clamp(column / PATCH_SIDE + turn / 3 - 1, 0, PATCH_SIDE - 1);
        int32_t near = z * PATCH_SIDE + x;
        wet = read->heights[near].liquid > 0 ? near : wet;
        crowned =
            read->heights[near].crown_reach > read->heights[crowned].crown_reach ? near : crowned;
    }
    Heights *heights = &patch->heights[column];
    if (heights->liquid == 0) {
        heights->liquid = fminf(read->heights[wet].liquid, heights->ground - 0.25f);
        patch->coats[column].liquid = read->coats[wet].liquid;
    }
    if (heights->crown_reach < 0) {
        heights->crown =
            crowned != column ? read->heights[crowned].crown : heights->ground + USUAL_CROWN_HEIGHT;
        patch->coats[column].crown = read->coats[crowned].crown;
    }
}

void patch_make(Patch *patch, const Roles *roles, const uint16_t *materials, int32_t height) {
    Patch read;
    int32_t wettest = 0;
    for (int32_t column = 0; column < PATCH_COLUMNS; column++) {
        const uint16_t *first = &materials[(ptrdiff_t)(column / PATCH_SIDE) * PATCH_SIDE * height +
                                           column % PATCH_SIDE];
        const Heights *heights = read.heights;
        read_column((Column){roles, first, height}, &read.heights[column], &read.coats[column]);
        if (heights[column].liquid - heights[column].ground >
            heights[wettest].liquid - heights[wettest].ground) {
            wettest = column;
        }
    }
    *patch = read;
    for (int32_t column = 0; column < PATCH_COLUMNS; column++) {
        fill_in(patch, &read, column, wettest);
    }
}
