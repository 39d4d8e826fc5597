/* Each cause of death, and who is blamed for it. */
#include "characters/support.h"

static talus_event await_death(Yard *yard, double seconds, talus_cause cause, const char *slug) {
    const int before = yard->counts[TALUS_EVENT_DEATH];
    for (int frame = 0; yard->counts[TALUS_EVENT_DEATH] == before; frame++) {
        if (frame > seconds * 60) {
            fail_msg("it was not %s, with depth %d", talus_cause_name(cause), yard->depth);
        }
        pass(yard, 1.0 / 60);
    }
    const talus_event death = yard->last[TALUS_EVENT_DEATH];
    assert_string_equal(talus_cause_name(death.cause), talus_cause_name(cause));
    assert_string_equal(material_slug(yard->world, death.was[0]), slug);
    assert_int_equal(look_at(yard, death.characters[0]).cause, cause);
    return death;
}

/* A closed tank at the left, with the character in it. */
static void shut_in(Yard *yard, const char *slug) {
    draw(yard, 0, FLOOR, 13, FLOOR + 20, "wall");
    draw(yard, 0, FLOOR, 9, FLOOR + 16, "empty");
    enter(yard, 0, 5, FLOOR);
    draw(yard, 0, FLOOR, 9, FLOOR + 16, slug);
}

static void what_it_is_in_kills_it(void **state) {
    (void)state;
    static const struct {
        const char *slug;
        talus_cause cause;
        double least, most; /* seconds */
    } TANKS[] = {{"lava", TALUS_CAUSE_HEAT, 0.1, 1},
                 {"liquid_nitrogen", TALUS_CAUSE_COLD, 0.5, 6},
                 {"acid", TALUS_CAUSE_POISON, 0.5, 1},
                 {"water", TALUS_CAUSE_DROWNING, 15, 2},
                 {"sand", TALUS_CAUSE_BURIAL, 7, 2}};
    IN_BOTH(yard) {
        for (size_t i = 0; i < sizeof TANKS / sizeof *TANKS; i++) {
            shut_in(&yard, TANKS[i].slug);
            pass(&yard, TANKS[i].least);
            assert_true(look_at(&yard, 0).flags & TALUS_CHARACTER_ALIVE);
            assert_int_equal(
                await_death(&yard, TANKS[i].most, TANKS[i].cause, TANKS[i].slug).characters[1],
                TALUS_NO_CHARACTER);
        }
        assert_int_equal(look_at(&yard, 0).deaths, 5);
        pass(&yard, 3.1);
        assert_true(look_at(&yard, 0).health == 1 &&
                    !(look_at(&yard, 0).flags & TALUS_CHARACTER_BURIED));
    }
}

static void blasts_walls_and_the_void_kill_it(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 60, FLOOR);
        talus_command blast = box_of(&yard, 50, FLOOR, 70, 20, "empty");
        blast.kind = TALUS_EXPLODE;
        blast.amount = 400;
        submit(&yard, blast);
        await_death(&yard, 0.2, TALUS_CAUSE_BLAST, "");
        pass(&yard, 2);

        enter(&yard, 0, 110, 30);
        blast = box_of(&yard, 90, 28, 106, 44, "empty");
        blast.kind = TALUS_SET;
        blast.property = TALUS_PROPERTY_PRESSURE;
        blast.amount = 60;
        submit(&yard, blast);
        await_death(&yard, 0.5, TALUS_CAUSE_IMPACT, "");

        submit(&yard, (talus_command){.kind = TALUS_SET_MODE,
                                      .mode = TALUS_MODE_EDGES,
                                      .value = TALUS_EDGES_VOID});
        enter(&yard, 0, 5, FLOOR);
        steer(&yard, 0, -1, 0);
        await_death(&yard, 1, TALUS_CAUSE_VOID, "");
    }
}

static void killers_are_named_and_earn_medals(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 10, FLOOR);
        enter(&yard, 1, 110, FLOOR);
        wield(&yard, 0, TALUS_TOOL_GUN, 1, 0, TALUS_BUTTON_USE);
        talus_event death = await_death(&yard, 1.2, TALUS_CAUSE_MISSILE, "scrap");
        assert_true(death.characters[0] == 1 && death.characters[1] == 0 &&
                    death.tool == TALUS_TOOL_GUN && !death.medals);
        assert_true(yard.counts[TALUS_EVENT_HURT] >= 3 && look_at(&yard, 0).health == 1);

        enter(&yard, 2, 18, FLOOR);
        draw(&yard, 21, FLOOR, 22, 30, "wall");
        wield(&yard, 0, TALUS_TOOL_AXE, 1, 0, TALUS_BUTTON_USE);
        death = await_death(&yard, 1.5, TALUS_CAUSE_BLOW, "");
        assert_int_equal(death.medals, TALUS_MEDAL_DOUBLE_KILL);
        assert_true(look_at(&yard, 0).kills == 2 && look_at(&yard, 0).streak == 2);
    }
}

static void a_shot_at_a_keg_is_to_blame_for_the_blast(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 4, FLOOR);
        enter(&yard, 1, 120, FLOOR);
        draw(&yard, 104, FLOOR, 114, FLOOR + 14, "nitro");
        draw(&yard, 103, FLOOR, 103, FLOOR + 16, "glass");
        draw(&yard, 115, FLOOR, 115, FLOOR + 15, "wall");
        pass(&yard, 0.3);
        assert_int_equal(yard.counts[TALUS_EVENT_EXPLOSION], 0);
        wield(&yard, 0, TALUS_TOOL_GUN, 1, 0, TALUS_BUTTON_USE);
        while (look_at(&yard, 1).deaths == 0 && describe_world(yard.world).step < 480) {
            pass(&yard, 1.0 / 60);
        }
        assert_true(yard.counts[TALUS_EVENT_EXPLOSION] > 0);
        assert_int_equal(yard.last[TALUS_EVENT_DEATH].characters[1], 0);
        assert_true(yard.last[TALUS_EVENT_DEATH].medals & TALUS_MEDAL_CHAIN_REACTION);
    }
}

static void fire_once(Yard *yard, float aim_y) {
    wield(yard, 0, TALUS_TOOL_GUN, 1, aim_y, TALUS_BUTTON_USE);
    wield(yard, 0, TALUS_TOOL_GUN, 1, aim_y, 0);
    pass(yard, 0.5);
}

static void a_round_lights_powder_and_not_timber(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 10, FLOOR);
        draw(&yard, 60, FLOOR, 65, 30, "wood");
        wield(&yard, 0, TALUS_TOOL_GUN, 1, 0, TALUS_BUTTON_USE);
        pass(&yard, 2);
        assert_true(count_of(&yard, "sawdust") > 0);
        assert_int_equal(yard.counts[TALUS_EVENT_BURN], 0);

        for (int in_keg = 0; in_keg < 2; in_keg++) {
            wield(&yard, 0, TALUS_TOOL_GUN, 1, 0, 0);
            draw(&yard, 0, FLOOR, 127, 63, "empty");
            draw(&yard, 99, FLOOR, 113, FLOOR + 15, in_keg ? "wood" : "empty");
            draw(&yard, 100, FLOOR, 112, FLOOR + 14, "gunpowder");
            enter(&yard, 0, 10, FLOOR);
            pass(&yard, 0.5);
            yard.counts[TALUS_EVENT_EXPLOSION] = 0;
            fire_once(&yard, in_keg ? 0 : -0.05f);
            assert_true(yard.counts[TALUS_EVENT_EXPLOSION] > 50);
        }
    }
}

static void a_round_hits_one_beyond_a_looped_edge(void **state) {
    (void)state;
    IN_BOTH(yard) {
        submit(&yard, (talus_command){.kind = TALUS_SET_MODE,
                                      .mode = TALUS_MODE_EDGES,
                                      .value = TALUS_EDGES_LOOP});
        draw(&yard, 10, FLOOR, 11, 30, "wall");
        enter(&yard, 0, 100, FLOOR);
        enter(&yard, 1, 3, FLOOR);
        fire_once(&yard, 0);
        assert_true(look_at(&yard, 1).health < 0.8f && look_at(&yard, 0).health == 1);
    }
}

static void it_comes_back_clear_of_what_killed_it(void **state) {
    (void)state;
    IN_BOTH(yard) {
        draw(&yard, 0, FLOOR, 127, 9, "wall");
        draw(&yard, 40, FLOOR, 80, 9, "empty");
        draw(&yard, 40, FLOOR, 80, 8, "lava");
        enter(&yard, 0, 60, 45);
        await_death(&yard, 3, TALUS_CAUSE_HEAT, "lava");
        pass(&yard, 5);
        const talus_character_info info = look_at(&yard, 0);
        assert_true(info.deaths == 1 && info.health > 0.9f &&
                    info.flags & TALUS_CHARACTER_STANDING);
    }
}

static void a_game_can_wound_heal_and_push_it(void **state) {
    (void)state;
    IN_BOTH(yard) {
        enter(&yard, 0, 10, FLOOR);
        talus_command bite = {
            .kind = TALUS_CHARACTER_AFFECT, .amount = -0.75, .velocity = {80, 60}};
        submit(&yard, bite);
        pass(&yard, 0.2);
        assert_true(look_at(&yard, 0).position[0] > 20 && look_at(&yard, 0).position[1] > 10);
        assert_int_equal(yard.last[TALUS_EVENT_HURT].cause, TALUS_CAUSE_BLOW);
        submit(&yard, (talus_command){.kind = TALUS_CHARACTER_AFFECT, .amount = 0.25});
        assert_float_equal(look_at(&yard, 0).health, 0.5, 0.001);
        bite.cause = TALUS_CAUSE_COLD;
        submit(&yard, bite);
        await_death(&yard, 0.02, TALUS_CAUSE_COLD, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_it_is_in_kills_it),
        cmocka_unit_test(blasts_walls_and_the_void_kill_it),
        cmocka_unit_test(killers_are_named_and_earn_medals),
        cmocka_unit_test(a_shot_at_a_keg_is_to_blame_for_the_blast),
        cmocka_unit_test(a_round_lights_powder_and_not_timber),
        cmocka_unit_test(a_round_hits_one_beyond_a_looped_edge),
        cmocka_unit_test(it_comes_back_clear_of_what_killed_it),
        cmocka_unit_test(a_game_can_wound_heal_and_push_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
