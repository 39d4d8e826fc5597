/* Reading stickers, and where they go. Repeats, and stickers within stickers, are written out as
 * they are read. */
#include "terrain/stickers.h"
#include "terrain/strata.h"

#include <string.h>

enum {
    MOST_STICKERS = 128,
    MOST_PARTS_IN_ALL = 16384,
    MOST_SCATTERS = 128,
    MOST_LANDMARKS = 64,
    MOST_WORK = 16384, /* tests of a part against a cell, for each column of the land */
    POSING_WORK = 16,  /* as many as it takes to pose a part, */
    SURVEY_WORK = 4,   /* and to try a place, when that is shared among a few hundred columns */
};

typedef struct Assembly {
    Part parts[STICKER_MOST_PARTS];
    int count;
} Assembly;

/* The shapes come first, in the order of PartShape. */
static const char *const part_keys[] = {"box",    "ball",  "line",    "cone",     "sticker",
                                        "repeat", "at",    "turn",    "mirror",   "radius",
                                        "taper",  "rough", "speckle", "material", NULL};
static const char *const keys_by_shape[][7] = {
    [PART_BOX] = {"box", "material", "taper", "speckle", "repeat", NULL},
    [PART_BALL] = {"ball", "material", "radius", "rough", "speckle", "repeat", NULL},
    [PART_LINE] = {"line", "material", "radius", "speckle", "repeat", NULL},
    [PART_CONE] = {"cone", "material", "radius", "speckle", "repeat", NULL},
    [PART_SHAPES] = {"sticker", "at", "turn", "mirror", "repeat", NULL},
};
static const int required_by_shape[] = {2, 3, 3, 3, 1};

static int32_t most_reach(const Reading *reading) {
    return reading->facts->dimensions == 2 ? STICKER_REACH_2D : STICKER_REACH_3D;
}

static bool read_point(Reading *reading, const Node *node, int32_t one, int32_t point[3]) {
    return tl_reading_numbers(reading, node, (Range){-most_reach(reading), most_reach(reading)},
                              one, reading->facts->dimensions, point);
}

static bool find_sticker(Reading *reading, const Node *map, const Sticker **sticker) {
    int index = 0;
    if (!tl_reading_name(reading, tl_node_get(map, "sticker"), "stickers", reading->stickers->count,
                         &index)) {
        return false;
    }
    *sticker = &reading->stickers->items[index];
    return true;
}

static bool read_turn(Reading *reading, const Node *map, Pose *pose) {
    pose->size = FIXED_ONE;
    return tl_reading_number(reading, tl_node_get(map, "turn"),
                             (Range){0, reading->facts->dimensions == 3 ? 3 : 0}, 1,
                             &pose->quarter_turns) &&
           tl_node_switch(tl_node_get(map, "mirror"), &pose->is_mirrored, reading->error);
}

/* ---- Parts ----------------------------------------------------------------------------------- */

static bool read_ends(Reading *reading, const Node *node, int32_t one, Part *part) {
    return tl_reading_count(reading, node, NODE_LIST, 2, 2) &&
           read_point(reading, node->first, one, part->from) &&
           read_point(reading, node->first->next, one, part->to);
}

static bool read_box(Reading *reading, const Node *node, Part *part) {
    int32_t taper[2] = {0};
    if (!read_ends(reading, tl_node_get(node, "box"), 1, part) ||
        !tl_reading_spread(reading, tl_node_get(node, "taper"), (Range){0, 16}, PART_UNIT,
                           reading->facts->dimensions - 1, taper)) {
        return false;
    }
    part->taper[0] = taper[0];
    part->taper[2] = taper[1];
    for (int axis = 0; axis < 3; axis++) {
        int32_t low = tl_min(part->from[axis], part->to[axis]);
        int32_t high = tl_max(part->from[axis], part->to[axis]);
        part->from[axis] = low * PART_UNIT - PART_UNIT / 2;
        part->to[axis] = high * PART_UNIT + PART_UNIT / 2;
    }
    return true;
}

static bool read_solid(Reading *reading, const Node *node, Part *part) {
    const Node *shape = tl_node_get(node, part_keys[part->shape]);
    const Node *radius = tl_node_get(node, "radius");
    int32_t speckle = FIXED_ONE;
    if (!tl_reading_material(reading, tl_node_get(node, "material"), &part->material) ||
        !tl_reading_share(reading, tl_node_get(node, "speckle"), &speckle)) {
        return false;
    }
    part->speckle = (int16_t)speckle;
    if (part->shape == PART_BOX) {
        return read_box(reading, node, part);
    }
    if (part->shape != PART_BALL) {
        return read_ends(reading, shape, PART_UNIT, part) &&
               tl_reading_spread(reading, radius, (Range){0, 64}, PART_UNIT, 2, part->radius);
    }
    part->radius[2] = PART_UNIT;
    return read_point(reading, shape, PART_UNIT, part->from) &&
           read_point(reading, shape, PART_UNIT, part->to) &&
           tl_reading_spread(reading, radius, (Range){0.5, 64}, PART_UNIT,
                             reading->facts->dimensions, part->radius) &&
           tl_reading_number(reading, tl_node_get(node, "rough"), (Range){0, 16}, PART_UNIT,
                             &part->rough);
}

static bool add_parts(Reading *reading, const Node *node, const Sticker *source, const Pose *pose,
                      Assembly *assembly) {
    if (assembly->count + source->part_count > STICKER_MOST_PARTS) {
        return tl_node_fail(node, reading->error,
                            "a sticker may have at most %d parts, with its repeats",
                            STICKER_MOST_PARTS);
    }
    for (int i = 0; i < source->part_count; i++) {
        Part part = tl_part_posed(&source->parts[i], pose, reading->facts->dimensions);
        for (int axis = 0; axis < 3; axis++) {
            if (tl_max(-part.low[axis], part.high[axis]) > most_reach(reading)) {
                return tl_node_fail(node, reading->error,
                                    "this reaches more than %d cells from the sticker's anchor",
                                    most_reach(reading));
            }
        }
        assembly->parts[assembly->count++] = part;
    }
    return true;
}

static bool read_repeat(Reading *reading, const Node *node, int32_t *count, int32_t step[3]) {
    static const char *const keys[] = {"count", "step", NULL};
    return !node || (tl_reading_map(reading, node, keys, 2) &&
                     tl_reading_number(reading, tl_node_get(node, "count"),
                                       (Range){1, STICKER_MOST_PARTS}, 1, count) &&
                     read_point(reading, tl_node_get(node, "step"), 1, step));
}

static bool read_part(Reading *reading, const Node *node, Assembly *assembly) {
    int shape = 0;
    int32_t count = 1;
    int32_t step[3] = {0};
    Pose pose = {0};
    if (!tl_reading_map(reading, node, part_keys, 0) ||
        !tl_reading_one_of(reading, node, part_keys, PART_SHAPES + 1, &shape) ||
        !tl_reading_map(reading, node, keys_by_shape[shape], required_by_shape[shape]) ||
        !read_repeat(reading, tl_node_get(node, "repeat"), &count, step) ||
        !read_point(reading, tl_node_get(node, "at"), 1, pose.at) ||
        !read_turn(reading, node, &pose)) {
        return false;
    }
    Part part = {.shape = (uint8_t)shape};
    const Sticker *source = &(Sticker){.parts = &part, .part_count = 1};
    if (shape == PART_SHAPES ? !find_sticker(reading, node, &source)
                             : !read_solid(reading, node, &part)) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        if (!add_parts(reading, node, source, &pose, assembly)) {
            return false;
        }
        for (int axis = 0; axis < 3; axis++) {
            pose.at[axis] += step[axis];
        }
    }
    return true;
}

/* ---- Stickers -------------------------------------------------------------------------------- */

static bool read_covers(Reading *reading, const Node *node, Sticker *sticker) {
    if (!node) {
        sticker->covers[MATERIAL_AIR] = true;
        return true;
    }
    if (node->kind == NODE_TEXT && tl_name_compare(node->text, "all") == 0) {
        memset(sticker->covers, true, sizeof sticker->covers);
        return true;
    }
    if (!tl_node_expect(node, NODE_LIST, "`all` or a list of materials", reading->error) ||
        !tl_reading_count(reading, node, NODE_LIST, 1, MATERIAL_NONE)) {
        return false;
    }
    for (const Node *entry = node->first; entry; entry = entry->next) {
        uint8_t material = 0;
        if (!tl_reading_material(reading, entry, &material)) {
            return false;
        }
        sticker->covers[material] = true;
    }
    return true;
}

static bool read_sticker(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"parts", "over", NULL};
    Sticker *sticker = item;
    if (!tl_reading_map(reading, node, keys, 1) ||
        !tl_reading_count(reading, tl_node_get(node, "parts"), NODE_LIST, 1, STICKER_MOST_PARTS) ||
        !read_covers(reading, tl_node_get(node, "over"), sticker)) {
        return false;
    }
    Assembly assembly = {0};
    for (const Node *entry = tl_node_get(node, "parts")->first; entry; entry = entry->next) {
        if (!read_part(reading, entry, &assembly)) {
            return false;
        }
    }
    reading->parts += assembly.count;
    if (reading->parts > MOST_PARTS_IN_ALL) {
        return tl_node_fail(node, reading->error, "the stickers may have at most %d parts in all",
                            MOST_PARTS_IN_ALL);
    }
    sticker->parts = tl_reading_allocate(reading, (size_t)assembly.count, sizeof(Part));
    for (int i = 0; sticker->parts && i < assembly.count; i++) {
        const Part *part = &assembly.parts[i];
        sticker->parts[sticker->part_count++] = *part;
        for (int axis = 0; axis < 3; axis++) {
            sticker->low[axis] = tl_min(sticker->low[axis], part->low[axis]);
            sticker->high[axis] = tl_max(sticker->high[axis], part->high[axis]);
        }
    }
    return sticker->parts != NULL;
}

bool tl_stickers_read(Reading *reading, const Node *node) {
    Listing listing = {NODE_MAP, 0, MOST_STICKERS, sizeof(Sticker), read_sticker};
    return tl_reading_each(reading, node, listing, (void *)&reading->stickers->items,
                           &reading->stickers->count);
}

/* ---- Where they go --------------------------------------------------------------------------- */

/* Counts against the limit on work one such sticker in each `area` of land. */
static bool charge(Reading *reading, const Node *node, const Sticker *sticker, int32_t size,
                   int64_t area) {
    int64_t width = sticker->high[0] - sticker->low[0] + 1;
    int64_t depth = sticker->high[2] - sticker->low[2] + 1;
    int64_t work = width * depth * (sticker->part_count + sticker->high[1] - sticker->low[1]);
    work += POSING_WORK * sticker->part_count;
    for (const Part *part = sticker->parts; part < sticker->parts + sticker->part_count; part++) {
        work += (int64_t)(part->high[0] - part->low[0] + 1) * (part->high[1] - part->low[1] + 1) *
                (part->high[2] - part->low[2] + 1);
    }
    for (int axis = 0; axis < reading->facts->dimensions; axis++) {
        work = work * tl_max(size, FIXED_ONE) / FIXED_ONE;
    }
    reading->sticker_work += work / area + 1;
    return reading->sticker_work <= MOST_WORK ||
           tl_node_fail(node, reading->error,
                        "with this, the stickers would take too long to put down; use fewer or "
                        "smaller parts, or a wider `spacing`");
}

/* The cells that a length may come to at a size, allowing for rounding. */
static int32_t grown(int32_t length, int32_t size) {
    return (length + 1) * tl_max(size, FIXED_ONE) / FIXED_ONE + 1;
}

static bool measure_scatter(Reading *reading, const Node *node, Scatter *scatter) {
    const Sticker *sticker = scatter->sticker;
    int32_t size = scatter->size[1];
    int32_t widest = tl_max(tl_max(-sticker->low[0], sticker->high[0]),
                            tl_max(-sticker->low[2], sticker->high[2]));
    int32_t farthest = tl_max(widest, tl_max(-sticker->low[1], sticker->high[1]));
    if (farthest * size > most_reach(reading) * FIXED_ONE) {
        return tl_node_fail(node, reading->error,
                            "at this `size` the sticker reaches more than %d cells from its anchor",
                            most_reach(reading));
    }
    scatter->reach = grown(widest, size);
    scatter->low = -grown(-sticker->low[1], size);
    scatter->high = grown(sticker->high[1], size);
    if (scatter->reach > 8 * tl_min(scatter->spacing[0], scatter->spacing[1])) {
        return tl_node_fail(node, reading->error,
                            "this sticker is so wide that it needs a `spacing` of at least %d",
                            (scatter->reach + 7) / 8);
    }
    if (++reading->scatters > MOST_SCATTERS) {
        return tl_node_fail(node, reading->error, "a terrain may scatter at most %d things",
                            MOST_SCATTERS);
    }
    bool is_flat = reading->facts->dimensions == 2;
    if (!is_flat) {
        reading->sticker_work += SURVEY_WORK * (2 * scatter->reach / scatter->spacing[0] + 2) *
                                 (2 * scatter->reach / scatter->spacing[1] + 2);
    }
    return charge(reading, node, sticker, size,
                  (int64_t)scatter->spacing[0] * (is_flat ? 1 : scatter->spacing[1]));
}

static bool read_scatter(Reading *reading, const Node *node, void *item) {
    static const char *const keys[2][12] = {
        {"sticker", "spacing", "chance", "size", "patches", "turned", "on", NULL},
        {"sticker", "spacing", "chance", "size", "patches", "turned", "offset", "jitter", "level",
         "where", NULL}};
    static const char *const footings[] = {"floor", "flat", "ceiling", "pool", NULL};
    Scatter *scatter = item;
    *scatter = (Scatter){.salt = tl_reading_salt(reading),
                         .chance = FIXED_ONE,
                         .size = {FIXED_ONE, FIXED_ONE},
                         .is_turned = true,
                         .jitter = FIXED_ONE,
                         .level = -1};
    int axes = reading->facts->dimensions - 1;
    int32_t patches = 0;
    int footing = 0;
    if (!tl_reading_map(reading, node, keys[axes - 1], 2) ||
        !find_sticker(reading, node, &scatter->sticker) ||
        !tl_reading_spread(reading, tl_node_get(node, "spacing"), (Range){4, 65536}, 1, axes,
                           scatter->spacing) ||
        !tl_reading_share(reading, tl_node_get(node, "chance"), &scatter->chance) ||
        !tl_reading_span(reading, tl_node_get(node, "size"), (Range){0.25, 4}, FIXED_ONE,
                         scatter->size) ||
        !tl_reading_number(reading, tl_node_get(node, "patches"), (Range){2, 4096}, 1, &patches) ||
        !tl_node_switch(tl_node_get(node, "turned"), &scatter->is_turned, reading->error) ||
        !tl_node_choice(tl_node_get(node, "on"), footings, &footing, reading->error) ||
        !tl_reading_numbers(reading, tl_node_get(node, "offset"), (Range){-65536, 65536}, 1, 2,
                            scatter->offset) ||
        !tl_reading_share(reading, tl_node_get(node, "jitter"), &scatter->jitter) ||
        !tl_reading_number(reading, tl_node_get(node, "level"), (Range){0, BLOCK_TALLEST}, 1,
                           &scatter->level) ||
        !tl_strata_read_where(reading, node, &scatter->where)) {
        return false;
    }
    scatter->spacing[1] = scatter->spacing[axes - 1];
    scatter->patch_pitch = patches ? tl_pitch(patches) : 0;
    scatter->footing = (Footing)footing;
    return measure_scatter(reading, node, scatter);
}

bool tl_scatters_read(Reading *reading, const Node *node, Scatters *scatters) {
    Listing listing = {NODE_LIST, 0, 16, sizeof(Scatter), read_scatter};
    return tl_reading_each(reading, node, listing, (void *)&scatters->items, &scatters->count);
}

static bool read_landmark(Reading *reading, const Node *node, void *item) {
    static const char *const keys[] = {"sticker", "at", "turn", "mirror", NULL};
    Landmark *landmark = item;
    int dimensions = reading->facts->dimensions;
    return tl_reading_map(reading, node, keys, 2) &&
           find_sticker(reading, node, &landmark->sticker) &&
           tl_reading_numbers(reading, tl_node_get(node, "at"),
                              (Range){-TALUS_MAX_REACH, TALUS_MAX_REACH}, 1, dimensions,
                              landmark->pose.at) &&
           read_turn(reading, node, &landmark->pose) &&
           charge(reading, node, landmark->sticker, FIXED_ONE,
                  dimensions == 2 ? BLOCK_SIDE : BLOCK_SIDE * BLOCK_SIDE);
}

bool tl_landmarks_read(Reading *reading, const Node *node, Landmark **landmarks, int *count) {
    Listing listing = {NODE_LIST, 0, MOST_LANDMARKS, sizeof(Landmark), read_landmark};
    return tl_reading_each(reading, node, listing, (void *)landmarks, count);
}
