/* How small windows are divided. */
#include "app/views/layout.h"

#include "app/ui/theme.h"
#include "worlds.h"

static const Point PHONES[] = {{340, 300}, {360, 640}, {390, 750},
                               {640, 340}, {844, 340}, {768, 1000}};

static float area_of(Rect rect) {
    return rect.width * rect.height;
}

static void assert_tiled(const Layout *layout) {
    const Rect parts[] = {layout->toolbar, layout->dock,    layout->options, layout->time,
                          layout->drawer,  layout->console, layout->viewport};
    float covered = 0;
    for (size_t one = 0; one < sizeof parts / sizeof *parts; one++) {
        assert_float_equal(area_of(rect_common(parts[one], layout->window)), area_of(parts[one]),
                           0);
        for (size_t other = 0; other < one; other++) {
            assert_float_equal(area_of(rect_common(parts[one], parts[other])), 0, 0);
        }
        covered += area_of(parts[one]);
    }
    assert_float_equal(covered, area_of(layout->window), 0);
    assert_true(layout->viewport.width > 0 && layout->viewport.height > 0);
}

static void the_parts_fill_a_small_window_whatever_is_open(void **state) {
    (void)state;
    for (size_t phone = 0; phone < sizeof PHONES / sizeof *PHONES; phone++) {
        for (unsigned flags = 0; flags < 2 * LAYOUT_TIME; flags++) {
            const Layout layout = layout_window(PHONES[phone].x, PHONES[phone].y, flags);
            assert_true(layout.is_compact);
            assert_tiled(&layout);
        }
        const Layout plain = layout_window(PHONES[phone].x, PHONES[phone].y, 0);
        assert_true(area_of(plain.viewport) > area_of(plain.window) / 2);
        assert_true(plain.toolbar.width >= 6 * FINGER_HEIGHT && plain.dock.height >= FINGER_HEIGHT);
    }
    assert_false(layout_window(912, 480, 0).is_compact);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parts_fill_a_small_window_whatever_is_open)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
