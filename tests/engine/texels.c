/* Looks and texels: what a renderer reads. */
#include "engine/support.h"

#include <math.h>
#include <stdlib.h>

static const char PACK[] =
    "materials:\n"
    "  slab: {movement: static, color: '#808080'}\n"
    "  crag: {like: slab, surface: Smooth, texture: craggy, gloss: 0.5, metallic: 0.25, haze: 1,\n"
    "         refraction: 2, cap: '#ffffff80'}\n"
    "  tor: {like: crag}\n"
    "  grit: {movement: powder, color: '#c0a070', variants: [{if: touching(crag), color: "
    "'#102030'}]}\n"
    "  puff: {movement: gas, color: '#ffffff', lifetime: 2}\n"
    "  charge: {like: slab, explodes: {at: 100, pressure: 60}}\n";

static talus_look_info look_of(const talus_world *world, int32_t look) {
    talus_look_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_look_describe(world, look, &info, NULL), TALUS_OK);
    return info;
}

static talus_texel texel_at(const talus_world *world, talus_field field, int32_t x, int32_t y) {
    talus_texel texel;
    talus_region cell = {{x, y, 0}, {1, 1, 1}};
    assert_int_equal(talus_world_read(world, &cell, field, &texel, 0, NULL), TALUS_OK);
    return texel;
}

static void looks_have_defaults_by_movement_and_are_inherited(void **state) {
    (void)state;
    talus_world *world = world_of(PACK, 8, 8, 1);
    assert_int_equal(look_of(world, material(world, "slab")).surface, TALUS_SURFACE_CRISP);
    assert_int_equal(look_of(world, material(world, "grit")).texture, TALUS_TEXTURE_GRAINY);
    assert_int_equal(look_of(world, material(world, "puff")).surface, TALUS_SURFACE_VOLUME);
    assert_true(look_of(world, material(world, "puff")).lifetime == 2);
    talus_look_info heir = look_of(world, material(world, "tor"));
    assert_int_equal(heir.surface, TALUS_SURFACE_SMOOTH);
    assert_int_equal(heir.texture, TALUS_TEXTURE_CRAGGY);
    assert_true(heir.gloss == 0.5 && heir.metallic == 0.25 && heir.haze == 1 &&
                heir.refraction == 2);
    assert_memory_equal(heir.cap, "\xff\xff\xff\x80", 4);
    assert_int_equal(talus_look_describe(world, info_of(world).look_count, &heir, NULL),
                     TALUS_ERROR_ARGUMENT);
    uint64_t before = info_of(world).pack_revision;
    assert_int_equal(talus_world_add_pack(world, "sandlab", NULL), TALUS_OK);
    assert_true(info_of(world).pack_revision > before);
    talus_world_destroy(world);
}

static void a_variant_has_a_look_of_its_own(void **state) {
    (void)state;
    talus_world *world = world_of(PACK, 1, 8, 1);
    draw(world, "crag", dot(0, 0, 0));
    draw(world, "grit", dot(0, 1, 0));
    step(world, 8);
    int32_t look = texel_at(world, TALUS_FIELD_TEXEL, 0, 1).look_and_shade % TALUS_TEXEL_LOOKS;
    assert_int_equal(look_of(world, look).material, material(world, "grit"));
    assert_memory_equal(look_of(world, look).rgba, "\x10\x20\x30\xff", 4);
    talus_world_destroy(world);
}

static void texels_agree_with_cells(void **state) {
    (void)state;
    talus_world *world = world_of(PACK, 70, 40, 1);
    draw(world, "grit", (talus_command){.shape = TALUS_BALL, .from = {30, 20}, .radius = 9});
    draw(world, "charge", heated(dot(30, 20, 0), 900));
    step(world, 12);
    int pressed = 0;
    for (int32_t index = 0; index < 70 * 40; index++) {
        talus_cell cell = {.struct_size = sizeof cell};
        talus_world_cell(world, index % 70, index / 70, 0, &cell, NULL);
        talus_texel texel = texel_at(world, TALUS_FIELD_TEXEL_AIR, index % 70, index / 70);
        int kelvin = texel.heat_and_life / TALUS_TEXEL_LIVES;
        assert_int_equal(texel.look_and_shade % TALUS_TEXEL_LOOKS, cell.material);
        assert_float_equal(kelvin, cell.temperature + 273.15f, 1.1f);
        for (int axis = 0; axis < 3; axis++) {
            float speed = fmaxf(-127, fminf(127, cell.velocity[axis] * 128 / 240));
            assert_float_equal(texel.velocity[axis], speed, 1);
        }
        float bar = copysignf(exp2f((float)abs(texel.pressure) / 9) - 1, texel.pressure) / 16;
        assert_float_equal(bar, cell.pressure, (0.01f + 0.05f * fabsf(cell.pressure)));
        pressed += texel.pressure != 0;
        talus_texel airless = texel_at(world, TALUS_FIELD_TEXEL, index % 70, index / 70);
        assert_memory_equal(&airless, cell.material ? &texel : &(talus_texel){0}, sizeof texel);
    }
    assert_true(pressed > 10);
    talus_world_destroy(world);
}

static void life_runs_down_with_a_lifetime(void **state) {
    (void)state;
    talus_world *world = world_of(PACK, 1, 1, 1);
    draw(world, "puff", dot(0, 0, 0));
    assert_in_range(texel_at(world, TALUS_FIELD_TEXEL, 0, 0).heat_and_life % TALUS_TEXEL_LIVES, 12,
                    15);
    step(world, 360);
    assert_in_range(texel_at(world, TALUS_FIELD_TEXEL, 0, 0).heat_and_life % TALUS_TEXEL_LIVES, 1,
                    7);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looks_have_defaults_by_movement_and_are_inherited),
        cmocka_unit_test(a_variant_has_a_look_of_its_own),
        cmocka_unit_test(texels_agree_with_cells),
        cmocka_unit_test(life_runs_down_with_a_lifetime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
