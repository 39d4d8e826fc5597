/* A site of one block, held in registers: what rules/blocks/block.h asks for. */
#include "rules/row.h"
#include "rules/vector.h"

layout(std430, binding = BUFFER_WORDS) readonly buffer Words {
    ivec4 words[];
};
layout(std430, binding = BUFFER_WIND) readonly buffer Wind {
    int wind[];
};

struct Site {
    ivec3 origin;
    int wind;
};

struct Rows {
    lane words[ROW_WORDS];
};

ivec4 block[CORNERS];

/* In fours of words. */
int table_start(int table) {
    return words[table >> 2][table & 3];
}

Rows look_up(Site site, int table, lane material) {
    ivec4 row = words[table_start(table) + material];
    return Rows(int[ROW_WORDS](word_of(row, 0), word_of(row, 1), word_of(row, 2), word_of(row, 3),
                               word_of(row, 4), word_of(row, 5), word_of(row, 6), word_of(row, 7)));
}

lane site_load(Site site, int corner, int plane) {
    return word_of(block[corner], plane);
}

void site_store(Site site, int corner, int plane, lane value) {
    int pair = block[corner][plane >> 1];
    block[corner][plane >> 1] =
        (plane & 1) == 0 ? (pair & ~0xffff) | (value & 0xffff) : (pair & 0xffff) | value << 16;
}

lane site_x(Site site) {
    return wrap(site.origin.x);
}

int site_at(Site site, int axis) {
    return site.origin[axis];
}

lane site_centre_x(Terms terms, Site site) {
    return tl_block_offset(terms, X, site.origin.x);
}

/* A Breeze is four words for each of 16 nodes, two to an int. A speed is a 64th of one. */
lane wind_along(Site site, int axis) {
    int node = (site.origin.x & LAST_X) >> 2;
    int word = bitfieldExtract(wind[site.wind * 32 + axis * 8 + (node >> 1)], (node & 1) * 16, 16);
    return towards(word, magnitude(word) >> 6);
}

Vector site_wind(Site site) {
    if (site.wind < 0) {
        return vector_of(0, 0, 0);
    }
    return vector_of(wind_along(site, X), wind_along(site, Y), wind_along(site, Z));
}

ivec4 cell_outside(Site site) {
    if (!order.terms.leaks) {
        return ivec4(MATERIAL_BORDER, 0, 0, 0);
    }
    int heat = order.terms.air_heat;
    return ivec4(look_up(site, TABLE_SHOCK, MATERIAL_AIR).words[SHOCK_TRAITS] << 16,
                 heat >> HEAT_FINE_BITS | (heat & HEAT_FINE_MASK) << 16, 0, 0);
}
