#include "world/queries/looks.h"

#include "base/sized.h"
#include "world/solid.h"

#include <math.h>
#include <string.h>

enum { FULL_LIFE = TALUS_TEXEL_LIVES - 1, PRESSURE_STEPS_PER_DOUBLING = 9 };

_Static_assert(TALUS_TEXEL_LOOKS == MATERIAL_ROWS && TALUS_TEXEL_SHADES == SHADES &&
                   HOTTEST / KELVIN * TALUS_TEXEL_LIVES + FULL_LIFE == UINT16_MAX,
               "a texel must hold every look, shade and temperature");

talus_status talus_look_describe(const talus_world *world, int32_t look, talus_look_info *info,
                                 talus_error *error) {
    if (!world || look < 0 || look >= tl_look_count(world->tables)) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "the world has no look number %d", look);
    }
    int32_t derived = look - world->tables->material_count;
    int row = derived < 0 ? look : FIRST_DERIVED + derived;
    const Material *material = tl_row_look(world, row);
    talus_look_info whole = {
        .material = world->tables->kinds[row].shown,
        .movement = material->movement,
        .surface = material->surface,
        .texture = material->texture,
        .emissive = (float)material->emissive,
        .grain = (float)material->grain,
        .gloss = (float)material->gloss,
        .metallic = (float)material->metallic,
        .haze = (float)material->haze,
        .refraction = (float)material->refraction,
        .density = (float)material->density,
        .lifetime = (float)material->lifetime,
    };
    memcpy(whole.rgba, material->rgba, sizeof whole.rgba);
    memcpy(whole.cap, material->cap, sizeof whole.cap);
    return tl_sized_write(&whole, sizeof whole, info, "talus_look_info", error);
}

static int life_left(const talus_world *world, const Kind *kind, uint16_t word) {
    if (kind->lifetime) {
        /* A deadline that has passed reads as the far future. */
        int frames = (uint16_t)(word - tl_frame(world));
        return frames > kind->lifetime + kind->lifetime / 2 + 1
                   ? 0
                   : tl_min(FULL_LIFE, (frames * FULL_LIFE + kind->lifetime - 1) / kind->lifetime);
    }
    return kind->fuel.stages > 1 ? FULL_LIFE - word * FULL_LIFE / kind->fuel.stages : FULL_LIFE;
}

static int8_t saturated(int speed) {
    return (int8_t)tl_clamp(speed, -SPEED_LIMIT, SPEED_LIMIT);
}

static void read_velocity(CellAt at, int8_t velocity[AXES]) {
    if (*tl_word(at, PLANE_RISE) == 0 && *tl_word(at, PLANE_DRIFT) == 0) {
        return;
    }
    Cell cell = tl_cell_load(at);

    velocity[X] = saturated(cell.velocity[X]);
    velocity[Y] = saturated(tl_is_mark(cell.velocity[Y]) ? 0 : cell.velocity[Y]);
    velocity[Z] = saturated(cell.velocity[Z]);
}

static int8_t pressure_code(int16_t word) {
    int sixteenths = (word & ~PRESSURE_HELD) * 16 / BAR;
    if (sixteenths == 0) {
        return 0;
    }
    int size = (int)(PRESSURE_STEPS_PER_DOUBLING * log2f(1 + (float)abs(sixteenths)) + 0.5f);
    return (int8_t)(sixteenths < 0 ? -size : size);
}

static talus_texel texel_of(const talus_world *world, const Run *run, int i) {
    CellAt at = tl_run_cell(run, i);
    const Tables *tables = world->tables;
    int row = tl_material_of(at);
    int kelvin = tl_clamp(tl_temperature(tables, row, tl_heat_of(at)), 0, HOTTEST) / KELVIN;
    int life = life_left(world, &tables->kinds[row], (uint16_t)*tl_word(at, PLANE_LIFE));
    talus_texel texel = {.heat_and_life = (uint16_t)(kelvin * TALUS_TEXEL_LIVES + life),
                         .pressure = pressure_code(*tl_word(at, PLANE_PRESSURE))};
    if (row == TALUS_EMPTY) {
        for (int axis = 0; axis < AXES; axis++) {
            texel.velocity[axis] = saturated(tl_run_wind(run, i, axis) / WIND_PER_SPEED);
        }
        return texel;
    }
    if (tl_is_body_matter(tables, (uint16_t)*tl_word(at, PLANE_MATTER))) {
        texel.pressure = TALUS_TEXEL_IN_BODY;
    }
    int look = row < FIRST_DERIVED ? row : row - FIRST_DERIVED + tables->material_count;
    texel.look_and_shade =
        (uint16_t)(look + tl_shade_of(at, tl_run_place(run, i)) * TALUS_TEXEL_LOOKS);
    read_velocity(at, texel.velocity);
    return texel;
}

static bool is_all_air(const Brick *brick) {
    int any = 0;
    for (int i = 0; i < BRICK_LANES; i++) {
        any |= brick->words[0][PLANE_MATTER][i] | brick->words[1][PLANE_MATTER][i];
    }
    return any == 0;
}

void tl_read_texels(const talus_world *world, const Run *run, bool with_air, unsigned char *out) {
    memset(out, 0, (size_t)run->length * sizeof(talus_texel));
    if (!with_air && is_all_air(run->brick)) {
        return;
    }
    for (int i = 0; i < run->length; i++) {
        if (with_air || tl_material_of(tl_run_cell(run, i)) != TALUS_EMPTY) {
            talus_texel texel = texel_of(world, run, i);
            memcpy(out + (size_t)i * sizeof texel, &texel, sizeof texel);
        }
    }
}
