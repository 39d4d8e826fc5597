/* run_scene: the report of `talus run`, where each material is and how hot, and a picture. */
#include "base/clock.h"
#include "base/describe.h"
#include "cli/mcp/given.h"
#include "cli/mcp/tools.h"
#include "cli/output/report.h"
#include "picture/photo.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PICTURE_SIDE = 768, MOST_CELL_BYTES = 1 << 30, MOST_BODIES = 50 };

/* Of one material's cells. */
typedef struct Spread {
    uint64_t cells;
    int32_t low[3], high[3];
    double coldest, hottest, warmth; /* the last is a sum */
} Spread;

static void spread_add(Spread *spread, const int32_t at[3], double temperature) {
    bool is_first = spread->cells++ == 0;
    for (int axis = 0; axis < 3; axis++) {
        spread->low[axis] = is_first || at[axis] < spread->low[axis] ? at[axis] : spread->low[axis];
        spread->high[axis] = at[axis] > spread->high[axis] ? at[axis] : spread->high[axis];
    }
    spread->coldest = is_first ? temperature : fmin(spread->coldest, temperature);
    spread->hottest = is_first ? temperature : fmax(spread->hottest, temperature);
    spread->warmth += temperature;
}

static bool survey(const talus_world *world, Spread *spreads) {
    talus_world_info info = describe_world(world);
    uint16_t *materials = calloc((size_t)info.size[0], sizeof *materials);
    float *temperatures = calloc((size_t)info.size[0], sizeof *temperatures);
    bool goes_well = materials && temperatures;
    for (int32_t line = 0; goes_well && line < info.size[1] * info.size[2]; line++) {
        talus_region row = {{0, line % info.size[1], line / info.size[1]}, {info.size[0], 1, 1}};
        goes_well =
            talus_world_read(world, &row, TALUS_FIELD_MATERIAL, materials, 0, NULL) == TALUS_OK &&
            talus_world_read(world, &row, TALUS_FIELD_TEMPERATURE, temperatures, 0, NULL) ==
                TALUS_OK;
        for (int32_t x = 0; goes_well && x < info.size[0]; x++) {
            if (materials[x] != TALUS_EMPTY) {
                spread_add(&spreads[materials[x]], (int32_t[]){x, row.origin[1], row.origin[2]},
                           temperatures[x]);
            }
        }
    }
    free(materials);
    free(temperatures);
    return goes_well;
}

static double tenths(double value) {
    return round(10 * value) / 10;
}

static json_t *json_spreads(const talus_world *world) {
    talus_world_info info = describe_world(world);
    Spread *spreads = calloc((size_t)info.material_count, sizeof *spreads);
    json_t *all = spreads && survey(world, spreads) ? json_object() : NULL;
    for (talus_material material = 0; all && material < info.material_count; material++) {
        const Spread *spread = &spreads[material];
        if (spread->cells > 0) {
            all = json_with_key(all, material_slug(world, material),
                                json_pack("{s[oo] sf sf sf}", "box",
                                          json_point(spread->low, info.size[2] > 1),
                                          json_point(spread->high, info.size[2] > 1), "coldest",
                                          tenths(spread->coldest), "mean",
                                          tenths(spread->warmth / (double)spread->cells), "hottest",
                                          tenths(spread->hottest)));
        }
    }
    free(spreads);
    return all;
}

static json_t *json_figures(talus_world *world, double seconds, bool stopped_early) {
    json_t *report = json_run_report(world, seconds);
    json_t *bodies = json_object_get(report, "bodies");
    if (bodies) {
        json_object_set_new(report, "body_count",
                            json_integer((json_int_t)json_array_size(bodies)));
    }
    while (json_array_size(bodies) > MOST_BODIES) {
        json_array_remove(bodies, json_array_size(bodies) - 1);
    }
    json_t *warnings = json_array();
    for (int32_t index = 0; talus_world_warning(world, index); index++) {
        const char *warning = talus_world_warning(world, index);
        warnings = json_with_item(warnings, json_text(warning, strlen(warning)));
    }
    json_t *more = json_pack("{so sb so}", "materials", json_spreads(world), "stopped_early",
                             (int)stopped_early, "warnings", warnings);
    return json_with_keys(report, more);
}

static bool run(Call *call, talus_world *world) {
    uint64_t left = (uint64_t)llround(number_argument(call, "seconds") * TALUS_STEPS_PER_SECOND);
    double start = tl_seconds_now();
    while (left > 0 && tl_seconds_now() < call->deadline) {
        uint64_t steps = left < TALUS_STEPS_PER_FRAME ? left : TALUS_STEPS_PER_FRAME;
        if (talus_world_step(world, steps, &call->error) != TALUS_OK) {
            return false;
        }
        left -= steps;
    }
    if (!give_report(call, json_figures(world, tl_seconds_now() - start, left > 0))) {
        return false;
    }
    if (!wants_picture(call)) {
        return true;
    }
    size_t size = 0;
    void *png = encode_photo(world, PICTURE_SIDE, &size, &call->error);
    return give_picture(call, png, size);
}

bool run_scene_tool(Call *call) {
    talus_options options = {.struct_size = sizeof options,
                             .flags =
                                 json_object_get(call->arguments, "seed") ? TALUS_OPTION_SEED : 0,
                             .seed = (uint64_t)number_argument(call, "seed"),
                             .memory_limit = MOST_CELL_BYTES};
    talus_world *world = open_given_scene(text_argument(call, "scene"), text_argument(call, "pack"),
                                          &options, &call->error);
    bool is_done = world && run(call, world);
    talus_world_destroy(world);
    return is_done;
}
