#include "import/colors.h"

#include "base/describe.h"
#include "text/node.h"

#include <string.h>

enum { REMEMBERED_BITS = 14 };

typedef struct Swatch {
    uint8_t rgb[3];
    bool is_plain, is_hidden;
    uint32_t cells;
} Swatch;

struct ColorTable {
    const Job *job;
    int32_t count;
    Swatch swatches[TALUS_MAX_MATERIALS + 1];
    struct {
        uint32_t color;
        talus_material material; /* TALUS_EMPTY while it is unused */
    } remembered[1 << REMEMBERED_BITS];
};

int32_t tl_color_distance(const uint8_t a[3], const uint8_t b[3]) {
    int32_t redness = (a[0] + b[0]) / 2;
    int32_t red = a[0] - b[0];
    int32_t green = a[1] - b[1];
    int32_t blue = a[2] - b[2];
    return (512 + redness) * red * red + 1024 * green * green + (767 - redness) * blue * blue;
}

ColorTable *tl_colors_create(Job *job) {
    ColorTable *table = tl_arena_allocate(&job->scratch, 1, sizeof *table);
    if (!table) {
        tl_job_fail_memory(job);
        return NULL;
    }
    const Node *lists = tl_import_table(&job->scratch, "colors", job->error);
    if (!lists) {
        return NULL;
    }
    table->job = job;
    table->count = describe_world(job->world).material_count;
    for (talus_material material = 1; material < table->count; material++) {
        talus_material_info info = describe_material(job->world, material);
        memcpy(table->swatches[material].rgb, info.rgba, 3);
        table->swatches[material].is_hidden = info.hidden;
    }
    for (const Node *slug = tl_node_get(lists, "plain")->first; slug; slug = slug->next) {
        talus_material material = talus_material_find(job->world, slug->text);
        table->swatches[material > 0 ? material : TALUS_EMPTY].is_plain = true;
    }
    return table;
}

static talus_material nearest(const ColorTable *table, const uint8_t rgb[3]) {
    talus_material best = 1;
    int32_t least = INT32_MAX;
    for (talus_material material = 1; material < table->count; material++) {
        const Swatch *swatch = &table->swatches[material];
        bool is_own = !swatch->is_hidden && memcmp(swatch->rgb, rgb, 3) == 0;
        int32_t distance = is_own             ? 0
                           : swatch->is_plain ? tl_color_distance(swatch->rgb, rgb)
                                              : least;
        if (distance < least) {
            least = distance;
            best = material;
        }
    }
    return best;
}

bool tl_colors_draw(ColorTable *table, talus_command row, const uint8_t rgb[3]) {
    uint32_t color = (uint32_t)rgb[0] << 16 | (uint32_t)rgb[1] << 8 | rgb[2];
    size_t slot = color * 2654435761U >> (32 - REMEMBERED_BITS);
    if (table->remembered[slot].material == TALUS_EMPTY || table->remembered[slot].color != color) {
        table->remembered[slot].color = color;
        table->remembered[slot].material = nearest(table, rgb);
    }
    talus_material material = table->remembered[slot].material;
    Swatch *swatch = &table->swatches[material];
    swatch->cells += (uint32_t)(row.to[0] - row.from[0] + 1);
    return tl_job_draw(table->job, row, material) &&
           (memcmp(swatch->rgb, rgb, 3) == 0 ||
            tl_job_paint(table->job, row, (uint8_t[]){rgb[0], rgb[1], rgb[2], UINT8_MAX}));
}

bool tl_colors_report(const ColorTable *table) {
    bool is_done = true;
    for (talus_material material = 1; is_done && material < table->count; material++) {
        is_done = tl_job_count(table->job, material_slug(table->job->world, material),
                               table->swatches[material].cells, material);
    }
    return is_done;
}
