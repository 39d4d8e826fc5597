/* The live demonstrations of the palette's cards. */
#include "guide/demo.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

static const char PACK[] = "materials:\n"
                           "  grit: {movement: powder, color: '#ff0000'}\n"
                           "  amber: {movement: static, color: '#0000ff'}\n"
                           "  sap: {movement: liquid, color: '#00ff00',\n"
                           "        reactions: [{with: grit, chance: 1, become: amber}]}\n";

static bool shows(const Demo *demo, int channel) {
    uint8_t rgba[DEMO_HEIGHT * DEMO_WIDTH][4];
    demo_draw(demo, 1, (uint8_t *)rgba);
    for (int pixel = 0; pixel < DEMO_HEIGHT * DEMO_WIDTH; pixel++) {
        if (rgba[pixel][channel] > 150) {
            return true;
        }
    }
    return false;
}

static void any_material_plays_its_reactions_and_tells_them(void **state) {
    (void)state;
    talus_world_desc desc = {sizeof desc, {8, 8, 8}, .pack_text = PACK};
    talus_world *world = talus_world_create(&desc, NULL, NULL);
    Demo *demo = demo_create(world);
    talus_material grit = talus_material_find(world, "grit");
    assert_true(demo_suits(demo, world));
    talus_world_destroy(world);
    assert_false(demo_cast(demo, TALUS_EMPTY));
    assert_true(demo_cast(demo, grit));
    assert_int_equal(demo_fact_count(demo), 1);
    assert_true(strstr(demo_fact(demo, 0), "touches Sap") && !demo_fact(demo, 1));
    demo_play(demo, TALUS_STEPS_PER_SECOND);
    assert_true(strcmp(demo_caption(demo), "Poured") == 0 && shows(demo, 0) && !shows(demo, 2));
    bool reacted = false;
    for (int second = 0; second < 8; second++) {
        demo_play(demo, TALUS_STEPS_PER_SECOND);
        reacted |= shows(demo, 2);
    }
    assert_true(reacted);
    demo_destroy(demo);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_material_plays_its_reactions_and_tells_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
