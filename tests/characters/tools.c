/* What each tool does, and that none makes or loses matter or heat. */
#include "characters/support.h"

/* Air then takes no heat, and so the books can be exact. */
static void insulate(Yard *yard) {
    submit(yard, (talus_command){.kind = TALUS_SET_MODE,
                                 .mode = TALUS_MODE_AMBIENT_HEAT,
                                 .value = TALUS_AMBIENT_HEAT_OFF});
}

static void draw_at(Yard *yard, talus_command command, float temperature) {
    command.flags = TALUS_DRAW_TEMPERATURE;
    command.temperature = temperature;
    submit(yard, command);
}

static int64_t all_energy(const Yard *yard) {
    return talus_world_energy(yard->world) + load_of(yard, TALUS_TOOL_SHOVEL).energy +
           load_of(yard, TALUS_TOOL_BUCKET).energy + load_of(yard, TALUS_TOOL_GUN).energy;
}

static uint64_t count_in(const Yard *yard, int32_t x0, int32_t y0, int32_t x1, int32_t y1) {
    talus_overlap found = {.struct_size = sizeof found};
    talus_command box = box_of(yard, x0, y0, x1, y1, "empty");
    box.struct_size = sizeof box;
    talus_world_overlap(yard->world, &box, &found, NULL);
    return found.powder + found.liquid;
}

/* From a pit at the right to one at the left. */
static void carry(Yard *yard, talus_tool tool, const char *slug, float temperature) {
    insulate(yard);
    draw(yard, 0, FLOOR, 127, 20, "wall");
    draw(yard, 30, FLOOR, 57, 20, "empty");
    draw_at(yard, box_of(yard, 68, 10, 80, 20, slug), temperature);
    submit(yard, (talus_command){.kind = TALUS_PAINT,
                                 .from = {68, 10},
                                 .to = {80, 20, DEPTH},
                                 .color = {1, 2, 3, 255}});
    enter(yard, 0, 62, 21);
    const uint64_t cells = count_of(yard, slug);
    const int64_t energy = all_energy(yard);
    wield(yard, 0, tool, 1, -0.8f, TALUS_BUTTON_USE);
    pass(yard, 0.5);
    const talus_cargo_info load = load_of(yard, tool);
    assert_true(load.cells > 20 && load.cells <= load.capacity);
    assert_int_equal(count_of(yard, slug) + load.cells, cells);
    assert_float_equal(load.temperature, temperature, 1);
    assert_int_equal(all_energy(yard), energy);
    wield(yard, 0, tool, -1, 0, TALUS_BUTTON_OTHER);
    pass(yard, 2);
    assert_int_equal(load_of(yard, tool).cells, 0);
    assert_int_equal(count_of(yard, slug), cells);
    assert_int_equal(all_energy(yard), energy);
    assert_true(count_in(yard, 30, FLOOR, 57, 20) > load.cells * 3 / 4 &&
                yard->counts[TALUS_EVENT_POUR] > 0);
    talus_cell cell = {.struct_size = sizeof cell};
    for (int32_t x = 30; cell.material == TALUS_EMPTY; x++) {
        talus_world_cell(yard->world, x, FLOOR, yard->depth / 2, &cell, NULL);
    }
    assert_float_equal(cell.temperature, temperature, 1);
    assert_int_equal(cell.paint[2], 3);
}

static void the_shovel_carries_hot_sand(void **state) {
    (void)state;
    IN_BOTH(yard) {
        carry(&yard, TALUS_TOOL_SHOVEL, "sand", 300);
    }
}

static void the_bucket_carries_hot_oil(void **state) {
    (void)state;
    IN_BOTH(yard) {
        carry(&yard, TALUS_TOOL_BUCKET, "oil", 90);
    }
}

static void the_shovel_is_slower_in_harder_rock(void **state) {
    (void)state;
    static const char *const SLUGS[] = {"ice", "rock", "metal", "wall"};
    IN_BOTH(yard) {
        int last = 0;
        for (size_t i = 0; i < sizeof SLUGS / sizeof *SLUGS; i++) {
            draw(&yard, 0, FLOOR, 127, 63, "empty");
            draw(&yard, 20, FLOOR, 40, 30, SLUGS[i]);
            enter(&yard, 0, 12, FLOOR);
            wield(&yard, 0, TALUS_TOOL_SHOVEL, 1, 0, TALUS_BUTTON_USE);
            const uint64_t before = count_of(&yard, SLUGS[i]);
            int frames = 0;
            for (; count_of(&yard, SLUGS[i]) == before && frames < 200; frames += 6) {
                pass(&yard, 0.1);
            }
            assert_true(frames > last && (frames >= 200) == (i == 3));
            last = frames;
            wield(&yard, 0, TALUS_TOOL_SHOVEL, 1, 0, 0);
            pass(&yard, 0.05);
        }
    }
}

static void the_axe_fells_a_post_and_keeps_its_chips(void **state) {
    (void)state;
    IN_BOTH(yard) {
        insulate(&yard);
        talus_command post = box_of(&yard, 20, FLOOR, 23, 40, "wood");
        post.from[2] = yard.depth / 2 - 1;
        post.to[2] = yard.depth / 2 + 1;
        draw_at(&yard, post, 120);
        const uint64_t cells = count_of(&yard, "wood");
        const int64_t energy = talus_world_energy(yard.world);
        enter(&yard, 0, 12, FLOOR);
        wield(&yard, 0, TALUS_TOOL_AXE, 1, 0, TALUS_BUTTON_USE);
        pass(&yard, 0.2);
        assert_true(count_of(&yard, "sawdust") > 10 && count_bodies(yard.world) == 1);
        assert_int_equal(count_of(&yard, "wood") + count_of(&yard, "sawdust"), cells);
        assert_int_equal(talus_world_energy(yard.world), energy);
    }
}

static void a_round_is_a_cell_that_the_engine_judges(void **state) {
    (void)state;
    IN_BOTH(yard) {
        insulate(&yard);
        draw(&yard, 40, FLOOR, 40, 30, "glass");
        draw(&yard, 60, FLOOR, 60, 30, "metal");
        enter(&yard, 0, 10, FLOOR);
        const uint64_t metal = count_of(&yard, "metal");
        const int64_t energy = all_energy(&yard);
        wield(&yard, 0, TALUS_TOOL_GUN, 1, 0, TALUS_BUTTON_USE);
        pass(&yard, 1.0 / 60);
        assert_true(count_of(&yard, "scrap") == 1 && all_energy(&yard) == energy);
        pass(&yard, 1);
        wield(&yard, 0, TALUS_TOOL_GUN, 1, 0, 0);
        pass(&yard, 0.5);
        assert_true(count_of(&yard, "shards") > 0 && count_of(&yard, "metal") == metal &&
                    yard.counts[TALUS_EVENT_IMPACT] > 5);
        assert_int_equal(count_of(&yard, "scrap") + load_of(&yard, TALUS_TOOL_GUN).cells, 120);

        draw_at(&yard, box_of(&yard, 14, FLOOR, 20, FLOOR + 1, "salt"), 200);
        const uint64_t salt = count_of(&yard, "salt"),
                       rounds = load_of(&yard, TALUS_TOOL_GUN).cells;
        wield(&yard, 0, TALUS_TOOL_GUN, 1, -1, TALUS_BUTTON_OTHER);
        pass(&yard, 0.1);
        assert_int_equal(load_of(&yard, TALUS_TOOL_GUN).cells, 120);
        assert_int_equal(count_of(&yard, "salt"), salt - (120 - rounds));
        assert_float_equal(load_of(&yard, TALUS_TOOL_GUN).temperature, 200, 1);
    }
}

static void the_physgun_holds_a_ball_and_flings_it(void **state) {
    (void)state;
    static const char *const SLUGS[] = {"water", "sand"};
    IN_BOTH(yard) {
        insulate(&yard);
        for (size_t i = 0; i < sizeof SLUGS / sizeof *SLUGS; i++) {
            draw(&yard, 0, FLOOR, 127, 63, "empty");
            draw(&yard, 0, FLOOR, 24, FLOOR + 7, "wall");
            draw(&yard, 45, FLOOR, 127, FLOOR + 7, "wall");
            draw_at(&yard, box_of(&yard, 25, FLOOR, 44, FLOOR + 7, SLUGS[i]), 50);
            enter(&yard, 0, 10, FLOOR + 8);
            const uint64_t cells = count_of(&yard, SLUGS[i]);
            const int64_t energy = all_energy(&yard);
            const bool flicks = i == 1; /* rather than lifts it smoothly, and so spills some */
            for (int frame = 0; frame < 120; frame++) {
                const float rise = frame >= 60 ? 1 : flicks ? 0 : (float)frame / 60;
                wield(&yard, 0, TALUS_TOOL_PHYSGUN, 1, rise - 0.4f, TALUS_BUTTON_USE);
                pass(&yard, 1.0 / 60);
            }
            const uint64_t held = count_in(&yard, 18, 22, 42, 44);
            assert_true(held > cells / (flicks ? 16 : 8) && all_energy(&yard) == energy);
            wield(&yard, 0, TALUS_TOOL_PHYSGUN, 1, 0.6f, TALUS_BUTTON_USE | TALUS_BUTTON_OTHER);
            pass(&yard, 0.3);
            assert_true(count_in(&yard, 60, FLOOR, 127, 63) > held / 2 &&
                        count_of(&yard, SLUGS[i]) == cells);
            wield(&yard, 0, TALUS_TOOL_NONE, 1, 0, 0);
        }
    }
}

static void the_physgun_lifts_a_body(void **state) {
    (void)state;
    IN_BOTH(yard) {
        talus_command crate = box_of(&yard, 30, FLOOR, 39, FLOOR + 9, "wood");
        crate.from[2] = yard.depth / 4;
        crate.to[2] = yard.depth * 5 / 8;
        crate.kind = TALUS_BODY_MAKE;
        crate.flags = TALUS_DRAW_AFRESH;
        submit(&yard, crate);
        enter(&yard, 0, 10, FLOOR);
        wield(&yard, 0, TALUS_TOOL_PHYSGUN, 1, -0.2f, TALUS_BUTTON_USE);
        pass(&yard, 0.1);
        wield(&yard, 0, TALUS_TOOL_PHYSGUN, 1, 1, TALUS_BUTTON_USE);
        pass(&yard, 1);
        talus_body_info body = {.struct_size = sizeof body};
        talus_world_body(yard.world, 0, &body, NULL);
        assert_true(body.position[1] > 16);
    }
}

static void a_load_is_spilt_on_leaving(void **state) {
    (void)state;
    IN_BOTH(yard) {
        draw(&yard, 16, FLOOR, 30, FLOOR + 3, "sand");
        const uint64_t cells = count_of(&yard, "sand");
        enter(&yard, 0, 10, FLOOR);
        wield(&yard, 0, TALUS_TOOL_SHOVEL, 1, -0.5f, TALUS_BUTTON_USE);
        pass(&yard, 0.3);
        assert_true(count_of(&yard, "sand") < cells);
        submit(&yard, (talus_command){.kind = TALUS_CHARACTER_LEAVE, .flags = TALUS_DRAW_AFRESH});
        pass(&yard, 0.5);
        assert_int_equal(count_of(&yard, "sand"), cells);
        assert_int_not_equal(
            talus_world_character(
                yard.world, 0, &(talus_character_info){.struct_size = sizeof(talus_character_info)},
                NULL),
            TALUS_OK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shovel_carries_hot_sand),
        cmocka_unit_test(the_bucket_carries_hot_oil),
        cmocka_unit_test(the_shovel_is_slower_in_harder_rock),
        cmocka_unit_test(the_axe_fells_a_post_and_keeps_its_chips),
        cmocka_unit_test(a_round_is_a_cell_that_the_engine_judges),
        cmocka_unit_test(the_physgun_holds_a_ball_and_flings_it),
        cmocka_unit_test(the_physgun_lifts_a_body),
        cmocka_unit_test(a_load_is_spilt_on_leaving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
