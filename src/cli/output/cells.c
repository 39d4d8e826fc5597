/* The world is read a slab of rows at a time, so memory stays small, and numbers are formatted by
 * hand, which is many times faster than printf. */
#include "cli/output/cells.h"

#include "base/describe.h"
#include "base/file.h"
#include "world/box.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <talus/land.h>

enum {
    SLAB_CELLS = 4 * TALUS_MAX_SIDE,
    TEXT_BYTES = 1 << 16,
    NUMBERS_BYTES = 64, /* more than a row needs beside its slug */
};

typedef struct Table {
    FILE *stream;
    const char *slugs[TALUS_MAX_MATERIALS + 1];
    uint16_t materials[SLAB_CELLS];
    float temperatures[SLAB_CELLS];
    Box written[TALUS_MAX_FOCI];
    int written_count;
    size_t used; /* of `text` */
    char text[TEXT_BYTES];
} Table;

static void flush_text(Table *table) {
    fwrite(table->text, 1, table->used, table->stream);
    table->used = 0;
}

static char *put_number(char *out, uint32_t number, char ending) {
    char reversed[10];
    int digits = 0;
    do {
        reversed[digits++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (digits > 0) {
        *out++ = reversed[--digits];
    }
    *out++ = ending;
    return out;
}

static char *put_temperature(char *out, float degrees) {
    long hundredths = lround((double)degrees * 100);
    if (hundredths < 0) {
        *out++ = '-';
        hundredths = -hundredths;
    }
    out = put_number(out, (uint32_t)(hundredths / 100), '.');
    *out++ = (char)('0' + hundredths / 10 % 10);
    *out++ = (char)('0' + hundredths % 10);
    *out++ = '\n';
    return out;
}

/* Slugs are short, and hold nothing that CSV would need quoted. */
static void put_row(Table *table, const int32_t place[3], const char *slug, float degrees) {
    size_t slug_bytes = strlen(slug);
    if (table->used + slug_bytes + NUMBERS_BYTES > TEXT_BYTES) {
        flush_text(table);
    }
    char *out = table->text + table->used;
    for (int axis = 0; axis < 3; axis++) {
        *out = '-';
        out = put_number(out + (place[axis] < 0), (uint32_t)abs(place[axis]), ',');
    }
    out = stpcpy(out, slug);
    *out++ = ',';
    table->used = (size_t)(put_temperature(out, degrees) - table->text);
}

static bool is_written(const Table *table, const int32_t place[3]) {
    bool is_so = false;
    for (int i = 0; i < table->written_count; i++) {
        is_so |= tl_box_holds(table->written[i], tl_point_of(place));
    }
    return is_so;
}

static talus_status put_slab(Table *table, const talus_world *world, const talus_region *slab,
                             talus_error *error) {
    talus_status status =
        talus_world_read(world, slab, TALUS_FIELD_MATERIAL, table->materials, 0, error);
    int32_t width = slab->size[0];
    int32_t cells = width * slab->size[1];
    int32_t index = 0;
    while (index < cells && table->materials[index] == TALUS_EMPTY) {
        index++;
    }
    if (status == TALUS_OK && index < cells) {
        status =
            talus_world_read(world, slab, TALUS_FIELD_TEMPERATURE, table->temperatures, 0, error);
    }
    for (; status == TALUS_OK && index < cells; index++) {
        int32_t place[3] = {slab->origin[0] + index % width, slab->origin[1] + index / width,
                            slab->origin[2]};
        if (table->materials[index] != TALUS_EMPTY && !is_written(table, place)) {
            put_row(table, place, table->slugs[table->materials[index]],
                    table->temperatures[index]);
        }
    }
    return status;
}

static talus_status put_box(Table *table, const talus_world *world, Box box, talus_error *error) {
    int32_t width = tl_box_side(box, X);
    int32_t slab_rows = SLAB_CELLS / width;
    for (int32_t z = box.low.at[Z]; z <= box.high.at[Z]; z++) {
        for (int32_t y = box.low.at[Y]; y <= box.high.at[Y] && !ferror(table->stream);
             y += slab_rows) {
            talus_region slab = {{box.low.at[X], y, z},
                                 {width, tl_min(slab_rows, box.high.at[Y] + 1 - y), 1}};
            talus_status status = put_slab(table, world, &slab, error);
            if (status != TALUS_OK) {
                return status;
            }
        }
    }
    table->written[table->written_count++] = box;
    return TALUS_OK;
}

/* Of a streamed world, the active land, a focus at a time. */
static talus_status put_world(Table *table, const talus_world *world, talus_error *error) {
    talus_world_info info = describe_world(world);
    for (talus_material material = 0; material < info.material_count; material++) {
        table->slugs[material] = material_slug(world, material);
    }
    fputs("x,y,z,material,temperature\n", table->stream);
    talus_status status =
        info.is_streamed ? TALUS_OK : put_box(table, world, tl_box_of_size(info.size), error);
    for (int32_t focus = 0; focus < TALUS_MAX_FOCI && status == TALUS_OK; focus++) {
        talus_region held;
        if (talus_land_focus(world, focus, &held, NULL) == TALUS_OK) {
            status = put_box(table, world, tl_box_of_region(held), error);
        }
    }
    flush_text(table);
    return status;
}

talus_status write_cells(const talus_world *world, const char *path, talus_error *error) {
    Table *table = calloc(1, sizeof *table);
    if (!table) {
        return tl_fail_memory(error);
    }
    FileWriter writer;
    table->stream = tl_file_begin(&writer, path, error);
    talus_status status = table->stream ? put_world(table, world, error) : writer.status;
    if (status == TALUS_OK) {
        status = tl_file_commit(&writer, error);
    }
    tl_file_abandon(&writer);
    free(table);
    return status;
}
