/* What the sandbox's frame is told. */
#include "app/time/news.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static News news;

static void burn(talus_world *world) {
    const talus_command fuel = {sizeof fuel, .to = {63, 30},
                                .material = talus_material_find(world, "gunpowder"),
                                .flags = TALUS_DRAW_TEMPERATURE, .temperature = 900};
    assert_int_equal(talus_world_submit(world, &fuel, NULL), TALUS_OK);
    news_follow(&news, world, false);
    assert_int_equal(talus_world_step(world, TALUS_STEPS_PER_SECOND, NULL), TALUS_OK);
    news_publish(&news);
}

static void it_listens_only_for_a_character_who_is_not_crowded_out(void **state) {
    (void)state;
    const talus_world_desc desc = {sizeof desc, .size = {64, 64, 1}};
    talus_world *world = talus_world_create(&desc, NULL, NULL);
    const EventSample *blasts = &news.today.cells[TALUS_EVENT_EXPLOSION];
    burn(world);
    assert_int_equal(blasts->total, 0);

    const talus_command enter = {sizeof enter, TALUS_CHARACTER_ENTER, .from = {32, 40}};
    assert_int_equal(talus_world_submit(world, &enter, NULL), TALUS_OK);
    int deaths = 0;
    for (int second = 0; second < 4 && deaths == 0; second++) {
        burn(world);
        assert_true(blasts->total > 4 * MOST_SAMPLED_EVENTS);
        assert_in_range(blasts->count, MOST_SAMPLED_EVENTS / 2, MOST_SAMPLED_EVENTS);
        for (int32_t index = 0; index < news.today.deed_count; index++) {
            deaths += news.today.deeds[index].kind == TALUS_EVENT_DEATH;
        }
    }
    assert_int_equal(deaths, 1);
    news_publish(&news);
    assert_int_equal(blasts->count + news.today.deed_count, 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_listens_only_for_a_character_who_is_not_crowded_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
