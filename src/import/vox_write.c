/* The world is cut into models of up to 256 a side, which a scene graph puts back together. A voxel
 * has its material's own colour, or its paint's, so that importing the file gives that material. */
#include "import/vox_write.h"

#include "base/bits.h"
#include "base/describe.h"
#include "base/file.h"
#include "import/colors.h"
#include "import/vox_file.h"
#include "store/pile.h"

#include <string.h>

enum { VERSION = 150, HEAD_BYTES = 12, SHIFT_BYTES = 48, NO_LAYER = -1 };

typedef struct Writer {
    const talus_world *world;
    int32_t size[3];
    Pile file;
    uint8_t palette[VOX_COLORS][4];
    int32_t color_count;
    uint8_t own_rgba[TALUS_MAX_MATERIALS + 1][4];
    uint8_t own_index[TALUS_MAX_MATERIALS + 1];
    uint16_t materials[VOX_MODEL_SIDE * VOX_MODEL_SIDE]; /* of one layer of a model */
    uint8_t paint[VOX_MODEL_SIDE * VOX_MODEL_SIDE][4];
} Writer;

/* A failure stays on the pile. */
static void put(Writer *writer, const void *bytes, size_t size) {
    if (!writer->file.is_starved) {
        tl_pile_put(&writer->file, bytes, size);
    }
}

static void put_numbers(Writer *writer, const int32_t *numbers, size_t count) {
    for (size_t i = 0; i < 4 * count; i++) {
        put(writer, &(uint8_t){(uint8_t)((uint32_t)numbers[i / 4] >> i % 4 * 8)}, 1);
    }
}

#define PUT_NUMBERS(writer, ...)                                                                   \
    put_numbers(writer, (int32_t[]){__VA_ARGS__}, TL_COUNT(((int32_t[]){__VA_ARGS__})))

static void set_number(Writer *writer, size_t at, size_t number) {
    for (size_t i = 0; !writer->file.is_starved && i < 4; i++) {
        writer->file.bytes[at + i] = (uint8_t)(number >> i * 8);
    }
}

static size_t begin_chunk(Writer *writer, const char *name) {
    put(writer, name, 4);
    PUT_NUMBERS(writer, 0, 0);
    return writer->file.size;
}

static void end_chunk(Writer *writer, size_t start) {
    set_number(writer, start - HEAD_BYTES + 4, writer->file.size - start);
}

/* Once the palette is full, the nearest has to do. */
static uint8_t index_for(Writer *writer, const uint8_t rgb[3]) {
    int32_t best = 1;
    int32_t least = INT32_MAX;
    for (int32_t index = 1; index <= writer->color_count && least > 0; index++) {
        int32_t distance = tl_color_distance(writer->palette[index], rgb);
        best = distance < least ? index : best;
        least = tl_min(least, distance);
    }
    if (least > 0 && writer->color_count < VOX_COLORS - 1) {
        best = ++writer->color_count;
        memcpy(writer->palette[best], (uint8_t[]){rgb[0], rgb[1], rgb[2], UINT8_MAX}, 4);
    }
    return (uint8_t)best;
}

/* Returns how many cells there are. */
static uint64_t list_materials(Writer *writer) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1] = {0};
    uint64_t cells = 0;
    talus_world_count(writer->world, counts, TL_COUNT(counts));
    for (talus_material material = 1; material <= TALUS_MAX_MATERIALS; material++) {
        if (counts[material] > 0) {
            memcpy(writer->own_rgba[material], describe_material(writer->world, material).rgba, 4);
            writer->own_index[material] = index_for(writer, writer->own_rgba[material]);
            cells += counts[material];
        }
    }
    return cells;
}

static uint8_t index_of_cell(Writer *writer, uint16_t material, const uint8_t paint[4]) {
    if (paint[3] == 0) {
        return writer->own_index[material];
    }
    uint8_t rgb[3];
    for (int i = 0; i < 3; i++) {
        int bare = writer->own_rgba[material][i];
        rgb[i] = (uint8_t)(bare + (paint[i] - bare) * paint[3] / UINT8_MAX);
    }
    return index_for(writer, rgb);
}

static bool put_model(Writer *writer, talus_region box, talus_error *error) {
    size_t start = begin_chunk(writer, "SIZE");
    PUT_NUMBERS(writer, box.size[0], box.size[2], box.size[1]);
    end_chunk(writer, start);
    start = begin_chunk(writer, "XYZI");
    PUT_NUMBERS(writer, 0);
    for (int32_t z = 0; z < box.size[2]; z++) {
        talus_region layer = {{box.origin[0], box.origin[1], box.origin[2] + z},
                              {box.size[0], box.size[1], 1}};
        if (talus_world_read(writer->world, &layer, TALUS_FIELD_MATERIAL, writer->materials, 0,
                             error) ||
            talus_world_read(writer->world, &layer, TALUS_FIELD_PAINT, writer->paint, 0, error)) {
            return false;
        }
        for (int32_t i = 0; i < box.size[0] * box.size[1]; i++) {
            if (writer->materials[i] != TALUS_EMPTY) {
                uint8_t voxel[] = {(uint8_t)(i % box.size[0]), (uint8_t)(box.size[2] - 1 - z),
                                   (uint8_t)(i / box.size[0]),
                                   index_of_cell(writer, writer->materials[i], writer->paint[i])};
                put(writer, voxel, sizeof voxel);
            }
        }
    }
    set_number(writer, start, (writer->file.size - start) / VOX_VOXEL_BYTES - 1);
    end_chunk(writer, start);
    return true;
}

/* `shift` may be NULL. */
static void put_transform(Writer *writer, int32_t id, const char *shift) {
    size_t start = begin_chunk(writer, "nTRN");
    PUT_NUMBERS(writer, id, 0, id + 1, -1, shift ? 0 : NO_LAYER, 1, shift ? 1 : 0);
    if (shift) {
        PUT_NUMBERS(writer, 2);
        put(writer, "_t", 2);
        PUT_NUMBERS(writer, (int32_t)strlen(shift));
        put(writer, shift, strlen(shift));
    }
    end_chunk(writer, start);
}

static int32_t models_along(const Writer *writer, int axis) {
    return (writer->size[axis] + VOX_MODEL_SIDE - 1) / VOX_MODEL_SIDE;
}

static talus_region box_of(const Writer *writer, int32_t model) {
    talus_region box;
    for (int axis = 0; axis < 3; axis++) {
        box.origin[axis] = model % models_along(writer, axis) * VOX_MODEL_SIDE;
        box.size[axis] = tl_min(VOX_MODEL_SIDE, writer->size[axis] - box.origin[axis]);
        model /= models_along(writer, axis);
    }
    return box;
}

/* A transform and a group, and then a transform and a shape for each model. The scene stands on
 * the middle of the ground. */
static void put_graph(Writer *writer, int32_t models) {
    put_transform(writer, 0, NULL);
    size_t start = begin_chunk(writer, "nGRP");
    PUT_NUMBERS(writer, 1, 0, models);
    for (int32_t model = 0; model < models; model++) {
        PUT_NUMBERS(writer, 2 + 2 * model);
    }
    end_chunk(writer, start);
    for (int32_t model = 0; model < models; model++) {
        talus_region box = box_of(writer, model);
        char shift[SHIFT_BYTES];
        snprintf(shift, sizeof shift, "%d %d %d",
                 box.origin[0] + box.size[0] / 2 - writer->size[0] / 2,
                 writer->size[2] / 2 - box.origin[2] - box.size[2] + box.size[2] / 2,
                 box.origin[1] + box.size[1] / 2);
        put_transform(writer, 2 + 2 * model, shift);
        start = begin_chunk(writer, "nSHP");
        PUT_NUMBERS(writer, 3 + 2 * model, 0, 1, model, 0);
        end_chunk(writer, start);
    }
}

static talus_status compose(Writer *writer, const char *path, talus_error *error) {
    int32_t longest = tl_max(writer->size[0], tl_max(writer->size[1], writer->size[2]));
    if (longest > VOX_LONGEST_SIDE || list_materials(writer) > VOX_MOST_VOXELS) {
        return tl_fail(
            error, TALUS_ERROR_LIMIT,
            "%.500s: a voxel model holds %d cells of matter, in a world of up to %d a side", path,
            VOX_MOST_VOXELS, VOX_LONGEST_SIDE);
    }
    put(writer, "VOX ", 4);
    PUT_NUMBERS(writer, VERSION);
    size_t children = begin_chunk(writer, "MAIN");
    int32_t models = models_along(writer, 0) * models_along(writer, 1) * models_along(writer, 2);
    for (int32_t model = 0; model < models; model++) {
        if (!put_model(writer, box_of(writer, model), error)) {
            return TALUS_ERROR_ARGUMENT;
        }
    }
    put_graph(writer, models);
    size_t start = begin_chunk(writer, "RGBA");
    put(writer, (const uint8_t *)writer->palette + 4, sizeof writer->palette - 4);
    PUT_NUMBERS(writer, 0);
    end_chunk(writer, start);
    set_number(writer, children - 4, writer->file.size - children);
    return writer->file.is_starved ? tl_fail_memory(error) : TALUS_OK;
}

talus_status tl_vox_write(const talus_world *world, const char *path, talus_error *error) {
    const Allocator heap = {0};
    Writer *writer = tl_allocate(&heap, 1, sizeof *writer);
    if (!writer) {
        return tl_fail_memory(error);
    }
    writer->world = world;
    writer->file.allocator = &heap;
    talus_world_info info = describe_world(world);
    memcpy(writer->size, info.size, sizeof writer->size);
    talus_status status = compose(writer, path, error);
    if (status == TALUS_OK) {
        status = tl_file_write(path, writer->file.bytes, writer->file.size, error);
    }
    tl_release(&heap, writer->file.bytes);
    tl_release(&heap, writer);
    return status;
}
