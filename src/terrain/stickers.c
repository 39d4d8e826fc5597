/* Putting a sticker into a block, a column at a time. */
#include "terrain/stickers.h"

#include <string.h>

/* One column of a sticker. Places are in cells from its anchor. */
typedef struct Skewer {
    const Block *block;
    int32_t x, z, anchor_y;
    uint32_t hash;
    uint8_t *cells; /* by the block's samples */
} Skewer;

/* ---- Posing ---------------------------------------------------------------------------------- */

static int32_t scaled(int32_t length, const Pose *pose) {
    return length * pose->size / FIXED_ONE;
}

static void pose_point(int32_t point[3], const Pose *pose) {
    point[0] = pose->is_mirrored ? -point[0] : point[0];
    for (int turn = 0; turn < pose->quarter_turns; turn++) {
        int32_t x = point[0];
        point[0] = point[2];
        point[2] = -x;
    }
    for (int axis = 0; axis < 3; axis++) {
        point[axis] = scaled(point[axis], pose) + pose->at[axis] * PART_UNIT;
    }
}

static void swap_level_axes(int32_t values[3]) {
    int32_t x = values[0];
    values[0] = values[2];
    values[2] = x;
}

static int32_t margin_of(const Part *part, int axis) {
    switch (part->shape) {
    case PART_BOX:
        return 0;
    case PART_BALL:
        return part->radius[axis] + (axis == 1 ? part->rough : 0);
    default: {
        bool is_along = part->from[(axis + 1) % 3] == part->to[(axis + 1) % 3] &&
                        part->from[(axis + 2) % 3] == part->to[(axis + 2) % 3];
        return part->shape == PART_CONE && is_along ? 0 : tl_max(part->radius[0], part->radius[1]);
    }
    }
}

Part tl_part_posed(const Part *part, const Pose *pose, int dimensions) {
    Part posed = *part;
    pose_point(posed.from, pose);
    pose_point(posed.to, pose);
    if (pose->quarter_turns % 2) {
        swap_level_axes(posed.taper);
        if (part->shape == PART_BALL) {
            swap_level_axes(posed.radius);
        }
    }
    for (int axis = 0; axis < 3; axis++) {
        /* What is a cell thick stays so, however small the sticker. */
        posed.radius[axis] =
            tl_max(scaled(posed.radius[axis], pose), tl_min(posed.radius[axis], PART_UNIT * 5 / 8));
    }
    for (int axis = 0; axis < 3; axis++) {
        int32_t margin = margin_of(&posed, axis);
        int32_t low = tl_min(posed.from[axis], posed.to[axis]) - margin;
        int32_t high = tl_max(posed.from[axis], posed.to[axis]) + margin;
        posed.low[axis] = axis < dimensions ? -tl_divide_down(-low, PART_UNIT) : 0;
        posed.high[axis] = axis < dimensions ? tl_divide_down(high, PART_UNIT) : 0;
        posed.high[axis] = tl_max(posed.high[axis], posed.low[axis]);
    }
    return posed;
}

bool tl_scatter_roll(const Scatter *scatter, uint32_t seed, int32_t u, int32_t v, int dimensions,
                     Pose *pose) {
    uint32_t salt = seed ^ scatter->salt;
    uint32_t hash = tl_mix_place(salt, u, v);
    if (!tl_rolls_under(hash, scatter->chance) ||
        (scatter->patch_pitch && tl_gradient_at(salt, scatter->patch_pitch, 1, u, v) < 0)) {
        return false;
    }
    pose->size = tl_blend(scatter->size[0], scatter->size[1], (int32_t)(hash % FIXED_ONE));
    hash >>= FIXED_BITS;
    pose->is_mirrored = scatter->is_turned && (hash & 1);
    pose->quarter_turns = scatter->is_turned && dimensions == 3 ? (int32_t)(hash >> 1 & 3) : 0;
    return true;
}

/* ---- Parts ----------------------------------------------------------------------------------- */

static int32_t box_top(const Part *part, const Skewer *skewer) {
    int32_t top = part->high[1];
    for (int axis = 0; axis < 3; axis += 2) {
        int32_t place = axis == 0 ? skewer->x : skewer->z;
        if (part->taper[axis]) {
            int32_t inside = tl_min(place - part->low[axis], part->high[axis] - place);
            top = tl_min(top, part->low[1] + ((inside + 1) * PART_UNIT - 1) / part->taper[axis]);
        }
    }
    return top;
}

/* Leaves `low` above `high` where the column misses the ball. */
static void ball_ends(const Part *part, const Skewer *skewer, int32_t *low, int32_t *high) {
    int64_t across = (skewer->x * PART_UNIT - part->from[0]) * FIXED_ONE / part->radius[0];
    int64_t deep = (skewer->z * PART_UNIT - part->from[2]) * FIXED_ONE / part->radius[2];
    int64_t left = (int64_t)FIXED_ONE * FIXED_ONE - across * across - deep * deep;
    if (left < 0) {
        *low = *high + 1;
        return;
    }
    int32_t half = (int32_t)tl_whole_root(left) * part->radius[1] >> FIXED_BITS;
    int32_t under = ((int32_t)(skewer->hash & 255) - 128) * part->rough / 128;
    int32_t over = ((int32_t)(skewer->hash >> 8 & 255) - 128) * part->rough / 128;
    *low = tl_max(*low, -tl_divide_down(half + under - part->from[1], PART_UNIT));
    *high = tl_min(*high, tl_divide_down(part->from[1] + half + over, PART_UNIT));
}

static bool is_in_rod(const Part *part, int32_t x, int32_t y, int32_t z) {
    int64_t offset[3] = {x * PART_UNIT - part->from[0], y * PART_UNIT - part->from[1],
                         z * PART_UNIT - part->from[2]};
    int64_t along = 0;
    int64_t whole = 0;
    for (int axis = 0; axis < 3; axis++) {
        int64_t span = part->to[axis] - part->from[axis];
        along += offset[axis] * span;
        whole += span * span;
    }
    if (part->shape == PART_CONE && (along < 0 || along > whole)) {
        return false;
    }
    int32_t share = along <= 0       ? 0
                    : along >= whole ? FIXED_ONE
                                     : (int32_t)(along * FIXED_ONE / whole);
    int64_t squared = 0;
    for (int axis = 0; axis < 3; axis++) {
        int64_t apart = offset[axis] - (part->to[axis] - part->from[axis]) * share / FIXED_ONE;
        squared += apart * apart;
    }
    int64_t radius = tl_blend(part->radius[0], part->radius[1], share);
    return squared <= radius * radius;
}

/* Returns the samples that it may have written. */
static Stretch paint_part(const Part *part, const Skewer *skewer) {
    int32_t low = part->low[1];
    int32_t high = part->shape == PART_BOX ? box_top(part, skewer) : part->high[1];
    if (part->shape == PART_BALL) {
        ball_ends(part, skewer, &low, &high);
    }
    Stretch stretch =
        tl_block_stretch(skewer->block, 1, skewer->anchor_y + low, skewer->anchor_y + high);
    for (int32_t i = stretch.first; i < stretch.end; i++) {
        int32_t y = tl_block_place(skewer->block, 1, i) - skewer->anchor_y;
        if ((part->shape < PART_LINE || is_in_rod(part, skewer->x, y, skewer->z)) &&
            (part->speckle == FIXED_ONE ||
             tl_rolls_under(tl_mix(skewer->hash + part->material, (uint32_t)y), part->speckle))) {
            skewer->cells[i] = part->material;
        }
    }
    return stretch;
}

/* ---- Stickers -------------------------------------------------------------------------------- */

/* Takes and leaves the skewer's cells as MATERIAL_NONE. */
static void put_column(const Sticker *sticker, const Part *parts, int count, const Skewer *skewer,
                       uint8_t *column) {
    Stretch all = {INT32_MAX, 0};
    for (const Part *part = parts; part < parts + count; part++) {
        if (skewer->x >= part->low[0] && skewer->x <= part->high[0] && skewer->z >= part->low[2] &&
            skewer->z <= part->high[2]) {
            Stretch stretch = paint_part(part, skewer);
            all = (Stretch){tl_min(all.first, stretch.first), tl_max(all.end, stretch.end)};
        }
    }
    for (int32_t i = all.first; i < all.end; i++) {
        uint8_t *cell = column + (size_t)i * skewer->block->row_bytes;
        if (skewer->cells[i] != MATERIAL_NONE && sticker->covers[*cell]) {
            *cell = skewer->cells[i];
        }
        skewer->cells[i] = MATERIAL_NONE;
    }
}

/* Poses the parts that reach a sample, and finds the samples that they reach. */
static int gather_parts(const Sticker *sticker, const Pose *pose, int dimensions,
                        const Block *block, Part *parts, Stretch reached[3]) {
    Pose about_anchor = {{0}, pose->size, pose->quarter_turns, pose->is_mirrored};
    int count = 0;
    for (int i = 0; i < sticker->part_count; i++) {
        Part part = tl_part_posed(&sticker->parts[i], &about_anchor, dimensions);
        Stretch own[3];
        bool is_reached = true;
        for (int axis = 0; axis < 3; axis++) {
            own[axis] = tl_block_stretch(block, axis, pose->at[axis] + part.low[axis],
                                         pose->at[axis] + part.high[axis]);
            is_reached = is_reached && own[axis].first < own[axis].end;
        }
        if (!is_reached) {
            continue;
        }
        for (int axis = 0; axis < 3; axis++) {
            reached[axis].first = tl_min(reached[axis].first, own[axis].first);
            reached[axis].end = tl_max(reached[axis].end, own[axis].end);
        }
        parts[count++] = part;
    }
    return count;
}

void tl_sticker_put(const Sticker *sticker, const Pose *pose, int dimensions, const Block *block) {
    Part parts[STICKER_MOST_PARTS];
    uint8_t cells[BLOCK_TALLEST];
    Stretch reached[3] = {{INT32_MAX, 0}, {INT32_MAX, 0}, {INT32_MAX, 0}};
    int count = gather_parts(sticker, pose, dimensions, block, parts, reached);
    memset(cells, MATERIAL_NONE, (size_t)block->count[1]);
    for (int32_t deep = reached[2].first; deep < reached[2].end; deep++) {
        for (int32_t across = reached[0].first; across < reached[0].end; across++) {
            int32_t x = tl_block_place(block, 0, across);
            int32_t z = tl_block_place(block, 2, deep);
            Skewer skewer = {block,
                             x - pose->at[0],
                             z - pose->at[2],
                             pose->at[1],
                             tl_mix_place(block->seed + (uint32_t)pose->at[1], x, z),
                             cells};
            put_column(sticker, parts, count, &skewer, tl_block_column(block, across, deep));
        }
    }
}
