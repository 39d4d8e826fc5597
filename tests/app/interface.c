/* The interface layer and the palette, through the lists that they emit. */
#include "app/palette/palette.h"
#include "app/ui/widgets.h"
#include "app/views/layout.h"
#include "worlds.h"

#include <stdio.h>

static const Rect WINDOW = {0, 0, 800, 600};
static Ui ui;
static Palette palette;

static int set_up(void **state) {
    (void)state;
    ui.fonts = fonts_create(NULL);
    return ui.fonts ? 0 : -1;
}

static int tear_down(void **state) {
    (void)state;
    fonts_destroy(ui.fonts);
    return 0;
}

static float right_edge(void) {
    float edge = 0;
    for (size_t index = 0; index < ui.list->count; index++) {
        const Shape *shape = &ui.list->shapes[index];
        edge = shape->center.x + shape->half_size.x > edge ? shape->center.x + shape->half_size.x
                                                           : edge;
    }
    return edge;
}

static bool frame_with_button(UiInput input, bool *clicked) {
    ui.input = input;
    ui_begin(&ui, WINDOW, 1);
    *clicked = ui_button(&ui, (Rect){10, 10, 80, 30}, "Press", false);
    return ui_end(&ui);
}

static void a_frame_differs_only_when_it_looks_different(void **state) {
    (void)state;
    bool clicked = false;
    frame_with_button((UiInput){.pointer = {300, 300}, .present = true}, &clicked);
    assert_false(frame_with_button(
        (UiInput){.pointer = {200, 20}, .present = true, .clicked = true}, &clicked));
    assert_false(clicked);
    assert_true(frame_with_button((UiInput){.pointer = {20, 20}, .present = true, .clicked = true},
                                  &clicked));
    assert_true(clicked);
}

static void text_stays_in_its_room_at_any_scale(void **state) {
    (void)state;
    const char *text = "Gr\xc3\xbcne Gr\xc3\xbctze, /a/long/path/and\xff\xc3 "
                       "averyveryverylongwordwithnoplacetobreakit";
    for (int quarters = 4; quarters <= 16; quarters++) {
        float scale = (float)quarters / 4;
        ui_begin(&ui, WINDOW, scale);
        ui_text(&ui, (Rect){0, 0, 120, 20}, TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, text);
        assert_in_range(right_edge() / scale, 100, 121);
        ui_paragraph(&ui, (Rect){0, 0, 120, 400}, COLOR_TEXT, text);
        assert_in_range(right_edge() / scale, 100, 121);
        assert_in_range(ui_paragraph_height(&ui, 120, text) / LINE_HEIGHT, 4, 6);
    }
}

static void a_full_atlas_recovers(void **state) {
    (void)state;
    Face face = {WEIGHT_REGULAR, 300};
    while (fonts_glyph(ui.fonts, face, 'M', 0).in_atlas.width > 0) {
        face.size++;
    }
    fonts_tidy(ui.fonts);
    assert_true(fonts_glyph(ui.fonts, face, 'M', 0).in_atlas.width > 0);
}

static void utf8_is_decoded_and_never_overrun(void **state) {
    (void)state;
    const char *text = "a\xc2\xb0\xe2\x80\xa6\xf0\x9f\x8c\x8b\x80\xe2\x80";
    const uint32_t expected[] = {'a', 0xB0, 0x2026, 0x1F30B, 0xFFFD, 0xFFFD};
    for (size_t index = 0; index < sizeof expected / sizeof *expected; index++) {
        assert_int_equal(utf8_next(&text), expected[index]);
    }
    assert_int_equal(*text, '\0');
}

static float drag_slider(UiInput input, float share) {
    ui.input = input;
    ui_begin(&ui, WINDOW, 1);
    ui_slider(&ui, (Rect){94, 10, 112, SLIDER_HEIGHT}, 1, 0, &share);
    ui_end(&ui);
    return share;
}

static void a_slider_follows_the_pointer_until_it_is_let_go(void **state) {
    (void)state;
    UiInput passing = {.pointer = {150, 20}, .present = true, .held = true};
    assert_float_equal(drag_slider(passing, 0.1f), 0.1f, 0);
    passing.clicked = true;
    assert_float_equal(drag_slider(passing, 0.1f), 0.5f, 0);
    assert_float_equal(drag_slider((UiInput){.pointer = {700, 400}, .held = true}, 0.5f), 1, 0);
    assert_float_equal(drag_slider((UiInput){.pointer = {125, 400}}, 1), 0.25f, 0);
    assert_float_equal(drag_slider((UiInput){.pointer = {175, 20}}, 0.25f), 0.25f, 0);
}

static void the_last_of_1024_materials_can_be_chosen(void **state) {
    (void)state;
    static char pack[TALUS_MAX_MATERIALS * 64];
    int length = sprintf(pack, "materials:\n");
    for (int index = 1; index <= TALUS_MAX_MATERIALS; index++) {
        length += sprintf(pack + length, "  m%d: {movement: static, color: '#808080'}\n", index);
    }
    talus_world_desc desc = {.struct_size = sizeof desc, .size = {8, 8}, .pack_text = pack};
    talus_world *world = talus_world_create(&desc, NULL, NULL);
    assert_non_null(world);
    palette_build(&palette, world);
    assert_int_equal(palette.tile_count, TALUS_MAX_MATERIALS);

    Rect area = layout_window(1280, 600, false).palette;
    Point last_tile = {0.75f * area.width, area.y + area.height - SPACE_LARGE};
    ui.input = (UiInput){.pointer = last_tile, .present = true, .clicked = true, .notches = -1000};
    talus_material chosen = TALUS_EMPTY;
    ui_begin(&ui, WINDOW, 1);
    chosen = palette_show(&palette, world, &ui, area, chosen).clicked;
    assert_int_equal(chosen, palette.tiles[TALUS_MAX_MATERIALS - 1].material);
    assert_in_range(ui.list->count, 100, 500);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_differs_only_when_it_looks_different),
        cmocka_unit_test(text_stays_in_its_room_at_any_scale),
        cmocka_unit_test(a_full_atlas_recovers),
        cmocka_unit_test(utf8_is_decoded_and_never_overrun),
        cmocka_unit_test(a_slider_follows_the_pointer_until_it_is_let_go),
        cmocka_unit_test(the_last_of_1024_materials_can_be_chosen),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
