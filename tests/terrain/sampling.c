/* What a terrain gives for a cell depends on the seed and the place alone, and never changes. */
#include "support.h"

#include "base/mix.h"

#include <stdlib.h>

static uint32_t dice;

static int32_t roll(int32_t limit) {
    dice = tl_mix(dice, 1);
    return (int32_t)(dice % (uint32_t)limit);
}

static Sampling box_near(const Terrain *terrain, int32_t at) {
    int32_t height = tl_terrain_facts(terrain)->height;
    return height ? box_at(at, 0, at, 150, height, 140) : box_at(at, at, 0, 700, 600, 1);
}

static Sampling part_of(const Sampling *whole, int32_t most_stride) {
    Sampling part;
    for (int axis = 0; axis < 3; axis++) {
        int32_t start = roll(whole->count[axis]);
        part.origin[axis] = whole->origin[axis] + start;
        part.stride[axis] = 1 + roll(most_stride);
        int32_t room = (whole->count[axis] - 1 - start) / part.stride[axis] + 1;
        part.count[axis] = 1 + roll(roll(2) ? room : tl_min(room, 8));
    }
    return part;
}

static void assert_agrees(const Sampling *whole, const uint8_t *all, const Sampling *part,
                          const uint8_t *some) {
    const int32_t *count = part->count;
    for (int32_t i = 0; i < (int32_t)samples_in(part); i++) {
        int32_t sample[3] = {i % count[0], i / count[0] % count[1], i / count[0] / count[1]};
        int32_t index = 0;
        for (int axis = 2; axis >= 0; axis--) {
            index = index * whole->count[axis] + (part->origin[axis] - whole->origin[axis]) +
                    sample[axis] * part->stride[axis];
        }
        if (some[i] != all[index]) {
            fail_msg("sample %d, %d, %d of the part at %d, %d, %d differs", sample[0], sample[1],
                     sample[2], part->origin[0], part->origin[1], part->origin[2]);
        }
    }
}

static void parts_and_strides_agree_with_the_whole(void **state) {
    (void)state;
    const int32_t places[] = {-30, -TALUS_MAX_REACH, TALUS_MAX_REACH - 700};
    const int32_t strides[] = {1, 1, 4, 200};
    for (const EmbeddedFile *file = tl_builtin_terrains; file->name; file++) {
        Terrain *terrain = builtin_terrain(file->name);
        for (size_t place = 0; place < TL_COUNT(places); place++) {
            Sampling whole = box_near(terrain, places[place]);
            uint8_t *all = filled(terrain, 7, whole);
            for (int i = 0; i < (place ? 12 : 80); i++) {
                Sampling part = part_of(&whole, strides[i % 4]);
                uint8_t *some = filled(terrain, 7, part);
                assert_agrees(&whole, all, &part, some);
                free(some);
            }
            free(all);
        }
        tl_terrain_drop(terrain);
    }
}

static void a_stride_may_span_the_whole_reach(void **state) {
    (void)state;
    for (const EmbeddedFile *file = tl_builtin_terrains; file->name; file++) {
        Terrain *terrain = builtin_terrain(file->name);
        const TerrainFacts *facts = tl_terrain_facts(terrain);
        Sampling row = {{-TALUS_MAX_REACH, 18, 0}, {9, 1, 1}, {TALUS_MAX_REACH / 4, 1, 1}};
        uint8_t *cells = filled(terrain, 3, row);
        for (int32_t i = 0; i < row.count[0]; i++) {
            assert_string_equal(facts->slugs[cells[i]],
                                slug_at(terrain, 3, row.origin[0] + i * row.stride[0], 18, 0));
        }
        free(cells);
        tl_terrain_drop(terrain);
    }
}

/* Of the origin, and of samples from all round it. */
static uint32_t hash_of(const Terrain *terrain, uint64_t seed) {
    int32_t height = tl_terrain_facts(terrain)->height;
    Sampling wide = height ? (Sampling){{-1500, 0, -1500}, {100, height, 100}, {31, 1, 31}}
                           : (Sampling){{-6000, -3000, 0}, {40, 6000, 1}, {307, 1, 1}};
    Sampling samplings[] = {box_near(terrain, 10), wide};
    uint32_t hash = 0;
    for (size_t i = 0; i < TL_COUNT(samplings); i++) {
        uint8_t *cells = filled(terrain, seed, samplings[i]);
        for (size_t cell = 0; cell < samples_in(&samplings[i]); cell++) {
            hash = tl_mix(hash, cells[cell]);
        }
        free(cells);
    }
    return hash;
}

/* A stored world keeps its terrain's text and only the chunks that differ from it. So these may be
 * changed along with a file in content/terrains, but never to suit a change to src/terrain. */
static void the_land_is_pinned(void **state) {
    (void)state;
    static const struct {
        const char *name;
        uint32_t hash;
    } pins[] = {
        {"caves", 0xdb0bb7dc},       {"great-volcano", 0x70fabb5f}, {"island", 0xefaf3b1c},
        {"lab-complex", 0xa88bdc5b}, {"village", 0xc31f4848},
    };
    int changed = 0;
    for (size_t i = 0; i < TL_COUNT(pins); i++) {
        Terrain *terrain = builtin_terrain(pins[i].name);
        uint32_t hash = hash_of(terrain, 1);
        if (hash != pins[i].hash) {
            print_error("{\"%s\", 0x%08x}\n", pins[i].name, hash);
            changed++;
        }
        assert_int_not_equal(hash_of(terrain, 1 + ((uint64_t)1 << 63)), hash);
        tl_terrain_drop(terrain);
    }
    assert_int_equal(changed, 0);
    assert_null(tl_builtin_terrains[TL_COUNT(pins)].name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_and_strides_agree_with_the_whole),
        cmocka_unit_test(a_stride_may_span_the_whole_reach),
        cmocka_unit_test(the_land_is_pinned),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
