#include "world/land/foci.h"

#include <string.h>

static int32_t index_of(const Foci *foci, int32_t number) {
    int32_t index = 0;
    while (index < foci->count && foci->items[index].number < number) {
        index++;
    }
    return index;
}

const Focus *tl_focus_find(const Foci *foci, int32_t number) {
    int32_t index = index_of(foci, number);
    return index < foci->count && foci->items[index].number == number ? &foci->items[index] : NULL;
}

void tl_focus_set(Foci *foci, int32_t number, Box sectors) {
    const Focus *old = tl_focus_find(foci, number);
    Focus *focus = &foci->items[index_of(foci, number)];
    if (!old) {
        memmove(focus + 1, focus, (size_t)(foci->items + foci->count++ - focus) * sizeof *focus);
    } else if (tl_boxes_meet(old->sectors, sectors)) {
        Box kept = tl_box_within(old->sectors, tl_box_grown(sectors, 1));
        tl_box_cover(&sectors, kept.low);
        tl_box_cover(&sectors, kept.high);
    }
    *focus = (Focus){number, sectors};
}

void tl_focus_end(Foci *foci, int32_t number) {
    Focus *focus = &foci->items[index_of(foci, number)];
    memmove(focus, focus + 1, (size_t)(foci->items + --foci->count - focus) * sizeof *focus);
}

bool tl_same_foci(const Foci *a, const Foci *b) {
    return a->count == b->count &&
           memcmp(a->items, b->items, (size_t)a->count * sizeof(Focus)) == 0;
}

int tl_foci_holder(const Foci *foci, Point sector, int32_t margin) {
    for (int index = 0; index < foci->count; index++) {
        if (tl_box_holds(tl_box_grown(foci->items[index].sectors, margin), sector)) {
            return index;
        }
    }
    return -1;
}

/* Returns how many boxes there are. */
static int join_touching(const Foci *foci, Box boxes[TALUS_MAX_FOCI]) {
    int count = 0;
    for (int index = 0; index < foci->count; index++) {
        int own = count++;
        boxes[own] = foci->items[index].sectors;
        for (int other = 0; other < count; other++) {
            if (other != own && tl_boxes_meet(tl_box_grown(boxes[own], 1), boxes[other])) {
                int later = tl_max(own, other);
                own = tl_min(own, other);
                tl_box_cover(&boxes[own], boxes[later].low);
                tl_box_cover(&boxes[own], boxes[later].high);
                memmove(&boxes[later], &boxes[later + 1], (size_t)(--count - later) * sizeof(Box));
                other = -1;
            }
        }
    }
    return count;
}

/* Returns how many tracts there are. */
static int plan_tracts(const Foci *foci, int dimensions, Tract tracts[TALUS_MAX_FOCI],
                       int64_t size[AXES]) {
    const int *shift = tl_sector_shift(dimensions);
    Box boxes[TALUS_MAX_FOCI];
    int count = join_touching(foci, boxes);
    size[X] = size[Y] = size[Z] = 0;
    for (int tract = 0; tract < count; tract++) {
        Box cells = tl_box_swollen(boxes[tract], shift);
        size[X] += tract > 0 ? 1 << shift[X] : 0;
        tracts[tract] = (Tract){cells, cells.low};
        tracts[tract].offset.at[X] -= (int32_t)(size[X] % TALUS_MAX_SIDE);
        size[X] += tl_box_side(cells, X);
        size[Y] = tl_max((int32_t)size[Y], tl_box_side(cells, Y));
        size[Z] = tl_max((int32_t)size[Z], tl_box_side(cells, Z));
    }
    return count;
}

talus_status tl_foci_check(const Foci *foci, int dimensions, talus_error *error) {
    Tract tracts[TALUS_MAX_FOCI];
    int64_t size[AXES];
    plan_tracts(foci, dimensions, tracts, size);
    const int64_t most = TALUS_MAX_ACTIVE / CHUNK_CELLS / tl_sector_chunks(dimensions);
    int64_t sectors = tl_check_size(size, NULL) == TALUS_OK ? 0 : most + 1;
    for (int index = 0; index < foci->count && sectors <= most; index++) {
        FOR_EACH_POINT(sector, foci->items[index].sectors) {
            sectors += tl_foci_holder(foci, sector, 0) == index;
        }
    }
    return sectors <= most ? TALUS_OK
                           : tl_fail(error, TALUS_ERROR_LIMIT,
                                     "too much land would be active; the limit is %d cells, and %d "
                                     "along each axis, so make the foci smaller or fewer",
                                     TALUS_MAX_ACTIVE, TALUS_MAX_SIDE);
}

static void freeze_the_rest(const Foci *foci, Grid *grid) {
    grid->active_cells = 0;
    int tract = 0;
    for (Slot *slot = grid->slots; slot < grid->slots + grid->slot_count; slot++) {
        tract = slot->at[X] == 0 ? 0 : tract;
        const Tract *last = &grid->tracts[tract];
        tract += slot->at[X] * BRICK_WIDTH + last->offset.at[X] > last->cells.high.at[X];
        slot->tract = (uint8_t)tract;
        Point place = tl_slot_cells(grid, slot).low;
        slot->is_frozen = !tl_box_holds(grid->tracts[tract].cells, place) ||
                          tl_foci_holder(foci, tl_address_of(grid, place).sector, 0) < 0;
        slot->fill = slot->is_frozen ? MATERIAL_BORDER : TALUS_EMPTY;
        slot->revision = grid->revision;
        grid->active_cells += slot->is_frozen ? 0 : CHUNK_CELLS;
    }
}

bool tl_foci_lay_out(const Foci *foci, const Grid *like, const Tables *tables, Grid *grid) {
    Tract tracts[TALUS_MAX_FOCI];
    int64_t size[AXES];
    int count = plan_tracts(foci, like->dimensions, tracts, size);
    const int32_t sides[AXES] = {(int32_t)size[X], (int32_t)size[Y], (int32_t)size[Z]};
    if (!tl_grid_init(grid, like->allocator, tables, sides, count, 0)) {
        return false;
    }
    grid->chunk_limit = like->chunk_limit;
    grid->revision = like->revision + 1;
    grid->is_streamed = true;
    memcpy(grid->tracts, tracts, (size_t)count * sizeof(Tract));
    freeze_the_rest(foci, grid);
    return true;
}
