/* Outlines of a region, for a game's own physics. */
#include "geometry/outline.h"
#include "world/queries/read.h"
#include "world/queries/sorts.h"

_Static_assert(TALUS_MAX_OUTLINE_SIDE <= LONGEST_BITMAP_SIDE, "a region must fit a bitmap");

static void read_bitmap(const Grid *grid, Point origin, uint32_t sorts, Bitmap bitmap) {
    for (int32_t y = 0; y < bitmap.height; y++) {
        for (int32_t x = 0; x < bitmap.width; x++) {
            Point point;
            if (tl_grid_find(grid, tl_point_add(origin, (Point){{x, y, 0}}, 1), &point) &&
                tl_sort_at(grid, point) & sorts) {
                tl_bitmap_set(bitmap, x, y);
            }
        }
    }
}

/* False if memory ran out. */
static bool visit_loops(const Allocator *allocator, Bitmap bitmap, Point origin,
                        talus_loop_visitor *visit, void *context) {
    size_t count = tl_corner_count(bitmap);
    unsigned char *memory =
        tl_allocate(allocator, 1, tl_outline_bytes(bitmap, count) + 2 * count * sizeof(int32_t));
    if (!memory) {
        return false;
    }
    Workspace space = {memory};
    int32_t(*corners)[2] = tl_carve(&space, count, sizeof *corners);
    Outline outline = tl_outline_trace(bitmap, count, &space);
    tl_outline_simplify(&outline, bitmap, true, &space);
    for (int32_t point = 0; point < outline.point_count; point++) {
        corners[point][X] = origin.at[X] + outline.points[point].x;
        corners[point][Y] = origin.at[Y] + outline.points[point].y;
    }
    for (int32_t loop = 0, first = 0; loop < outline.loop_count; first = outline.ends[loop++]) {
        visit(context, corners[first], outline.ends[loop] - first);
    }
    tl_release(allocator, memory);
    return true;
}

talus_status talus_world_outline(const talus_world *world, const talus_region *region,
                                 uint32_t sorts, talus_loop_visitor *visit, void *context,
                                 talus_error *error) {
    if (!world || !visit) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "outlining needs a world and a visitor");
    }
    talus_region box;
    talus_status status = tl_region_read(world, region, &box, error);
    status = status == TALUS_OK ? tl_sorts_read(&sorts, error) : status;
    if (status != TALUS_OK) {
        return status;
    }
    if (box.size[Z] != 1 || tl_max(box.size[X], box.size[Y]) > TALUS_MAX_OUTLINE_SIDE) {
        return tl_fail(error, box.size[Z] != 1 ? TALUS_ERROR_ARGUMENT : TALUS_ERROR_LIMIT,
                       "the region is %dx%dx%d; an outline's may be at most %dx%dx1", box.size[X],
                       box.size[Y], box.size[Z], TALUS_MAX_OUTLINE_SIDE, TALUS_MAX_OUTLINE_SIDE);
    }
    Point origin = tl_point_of(box.origin);
    Bitmap bitmap = {.width = box.size[X], .height = box.size[Y]};
    bitmap.words = tl_allocate(&world->allocator, tl_bitmap_words(bitmap), sizeof(uint64_t));
    if (bitmap.words) {
        read_bitmap(&world->grid, origin, sorts, bitmap);
    }
    bool done = bitmap.words && visit_loops(&world->allocator, bitmap, origin, visit, context);
    tl_release(&world->allocator, bitmap.words);
    return done ? TALUS_OK : tl_fail_memory(error);
}
