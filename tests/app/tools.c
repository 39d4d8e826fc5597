/* Each tool, through the sandbox's own strokes. */
#include "app/editing/property.h"
#include "app/editing/signs.h"
#include "app/time/timeline.h"
#include "hand.h"

#include <talus/land.h>

#define AT(across, along) ((const int32_t[]){across, along})

static Search search;

static Brush drawing(const talus_world *world, const char *slug, int32_t radius, Figure figure) {
    return (Brush){
        .material = talus_material_find(world, slug), .radius = radius, .figure = figure};
}

static int64_t count(const talus_world *world, const char *slug) {
    return count_in(world, slug, whole(world));
}

static void a_figure_is_put_down_only_when_let_go(void **state) {
    (void)state;
    talus_world *world = make_world(32, 32, 1);
    Editor editor = editor_for(world, drawing(world, "grit", 1, FIGURE_LINE));
    editor.brush.is_square = true;
    Aim start = aim_at(world, 5, 5);
    Aim detour = aim_at(world, 20, 30);
    Aim end = aim_at(world, 14, 5);
    for (int keeps = 0; keeps <= 1; keeps++) {
        assert_true(press(&editor, editor.brush, &start, NULL) && move(&editor, &detour, NULL) &&
                    hold(&editor, &detour, NULL));
        editor.stroking = keeps;
        assert_true(release(&editor, &end, NULL));
        assert_int_equal(count(world, "grit"), keeps ? 12 * 3 : 0);
    }
    talus_history_destroy(ledger.history);
    drag_brush(world, drawing(world, "brick", 4, FIGURE_BOX), AT(29, 29), AT(20, 25));
    assert_int_equal(count(world, "brick"), 10 * 5);
    talus_world_destroy(world);
}

static void in_3d_a_box_stands_on_the_floor_and_a_fill_finds_its_level(void **state) {
    (void)state;
    talus_world *world = make_world(16, 16, 16);
    drag_brush(world, drawing(world, "brick", 2, FIGURE_BOX), AT(0, 8), AT(15, 8));
    assert_int_equal(count_in(world, "brick", (talus_region){{0, 0, 8}, {16, 5, 1}}), 80);
    drag_brush(world, drawing(world, "grit", 2, FIGURE_FILL), AT(3, 3), AT(3, 3));
    assert_int_equal(count(world, "grit"), 16 * 3 * 8);
    drag_brush(world, (Brush){.tool = TOOL_ERASE, .figure = FIGURE_FILL}, AT(3, 8), AT(3, 8));
    assert_int_equal(count(world, "brick"), 0);
    talus_world_destroy(world);
}

static void in_2d_only_what_falls_fills_to_a_level(void **state) {
    (void)state;
    talus_world *world = make_world(16, 16, 1);
    drag_brush(world, drawing(world, "grit", 1, FIGURE_FILL), AT(3, 3), AT(3, 3));
    assert_int_equal(count(world, "grit"), 16 * 5);
    drag_brush(world, drawing(world, "brick", 1, FIGURE_FILL), AT(3, 8), AT(3, 8));
    assert_int_equal(count(world, "brick"), 16 * 11);
    talus_world_destroy(world);
}

static void replace_and_specific_delete_keep_to_the_target(void **state) {
    (void)state;
    talus_world *world = make_world(16, 16, 1);
    fill(world, "brick", (talus_region){{0, 0, 0}, {16, 2, 1}});
    fill(world, "grit", (talus_region){{0, 2, 0}, {16, 3, 1}});
    Aim aim = aim_at(world, 4, 3);
    Brush brush = drawing(world, "mist", 32, FIGURE_FREEHAND);
    brush.overwrite = OVERWRITE_REPLACE;
    brush.target = aim_material(&aim);
    drag_brush(world, brush, AT(8, 8), AT(8, 8));
    assert_true(count(world, "mist") == 48 && count(world, "brick") == 32);
    brush.overwrite = OVERWRITE_DELETE;
    brush.target = talus_material_find(world, "brick");
    drag_brush(world, brush, AT(8, 8), AT(8, 8));
    assert_true(count(world, "mist") == 48 && count(world, "brick") == 0);
    talus_world_destroy(world);
}

static void a_property_takes_units_and_refuses_what_is_out_of_range(void **state) {
    (void)state;
    static const struct {
        const char *text;
        talus_property property;
        bool is_right;
    } CASES[] = {
        {"0K", TALUS_PROPERTY_TEMPERATURE, true},
        {"-1 k", TALUS_PROPERTY_TEMPERATURE, false},
        {"nan", TALUS_PROPERTY_TEMPERATURE, false},
        {"5 x", TALUS_PROPERTY_TEMPERATURE, false},
        {"", TALUS_PROPERTY_LIFE, false},
        {"2 s", TALUS_PROPERTY_LIFE, true},
        {"-3 bar", TALUS_PROPERTY_PRESSURE, true},
        {"1001", TALUS_PROPERTY_PRESSURE, false},
        {"0, 300", TALUS_PROPERTY_VELOCITY, true},
        {"1, 2, 3", TALUS_PROPERTY_VELOCITY, false},
        {"Grit", TALUS_PROPERTY_MATERIAL, true},
        {"gri", TALUS_PROPERTY_ORIGIN, false},
        {" 212 \u00b0F ", TALUS_PROPERTY_TEMPERATURE, true},
    };
    talus_world *world = make_world(16, 16, 1);
    fill(world, "brick", whole(world));
    for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
        Brush brush = {.tool = TOOL_PROPERTY};
        PropertyText typed = {CASES[index].property, CASES[index].text, UNIT_CELSIUS, false};
        assert_int_equal(property_read(typed, world, &search, &brush.setting, NULL),
                         CASES[index].is_right);
        if (CASES[index].is_right) {
            drag_brush(world, brush, AT(4, 4), AT(4, 4));
        }
    }
    assert_int_equal(count(world, "grit"), 1);
    assert_float_equal(cell_at(world, 4, 4, 0).temperature, 100, 0.5);
    talus_world_destroy(world);
}

/* A cell to the right of the brush's centre, after one press in a world full of one material. */
static talus_cell forced(Tool tool, const char *slug, int32_t depth) {
    talus_world *world = make_world(16, 16, depth);
    fill(world, slug, whole(world));
    drag_brush(world, (Brush){.tool = tool, .radius = 6}, AT(8, 8), AT(8, 8));
    bool on_top = talus_material_find(world, slug) != TALUS_EMPTY;
    talus_cell cell = depth > 1 ? cell_at(world, 11, on_top ? 15 : 0, 8) : cell_at(world, 11, 8, 0);
    talus_world_destroy(world);
    return cell;
}

static void each_force_pushes_its_own_way(void **state) {
    (void)state;
    for (int32_t depth = 1; depth <= 16; depth += 15) {
        assert_true(forced(TOOL_HEAT, "brick", depth).temperature > 22);
        assert_true(forced(TOOL_COOL, "brick", depth).temperature < 18);
        assert_true(forced(TOOL_WARM_AIR, "empty", depth).temperature > 21);
        assert_true(forced(TOOL_COOL_AIR, "empty", depth).temperature < 19);
        assert_float_equal(forced(TOOL_WARM_AIR, "brick", depth).temperature, 20, 0.5);
        assert_true(forced(TOOL_PRESSURE, "empty", depth).pressure > 0);
        assert_true(forced(TOOL_VACUUM, "empty", depth).pressure < 0);
        assert_true(forced(TOOL_WIND, "empty", depth).velocity[0] > 0);
        assert_true(forced(TOOL_CYCLONE, "empty", depth).velocity[depth > 1 ? 2 : 1] != 0);
        assert_true(forced(TOOL_ATTRACT, "grit", depth).velocity[0] < 0);
        assert_true(forced(TOOL_REPEL, "grit", depth).velocity[0] > 0);
    }
}

static void wind_follows_the_drag(void **state) {
    (void)state;
    talus_world *world = make_world(32, 32, 1);
    drag_brush(world, (Brush){.tool = TOOL_WIND, .radius = 6}, AT(16, 28), AT(16, 4));
    assert_true(cell_at(world, 16, 10, 0).velocity[1] < 0);
    talus_world_destroy(world);
}

static void mixing_moves_matter_and_makes_none(void **state) {
    (void)state;
    talus_world *world =
        make_world_of(NULL, "materials:\n  grit: {movement: powder, color: '#f00'}\n  meal: "
                            "{movement: powder, color: '#0f0'}\n");
    talus_region lower = {{0, 0, 0}, {16, 8, 1}};
    fill(world, "meal", whole(world));
    fill(world, "grit", lower);
    drag_brush(world, (Brush){.tool = TOOL_MIX, .radius = 6, .figure = FIGURE_LINE}, AT(6, 8),
               AT(10, 8));
    assert_true(count_in(world, "meal", lower) > 0 && count(world, "meal") == 128);
    talus_world_destroy(world);
}

static void decoration_colours_matter_and_leaves_it_what_it_is(void **state) {
    (void)state;
    talus_world *world = make_world(16, 16, 1);
    fill(world, "brick", whole(world));
    Brush brush = {.tool = TOOL_DECORATE, .radius = 2, .tint = {.cover = 1}};
    assert_false(tint_read(&brush.tint, "#80c04"));
    assert_true(tint_read(&brush.tint, "#80c040"));
    drag_brush(world, brush, AT(8, 8), AT(8, 8));
    talus_cell painted = cell_at(world, 8, 8, 0);
    assert_memory_equal(painted.paint, ((uint8_t[]){0x80, 0xC0, 0x40, 0xFF}), sizeof painted.paint);
    brush.figure = FIGURE_FILL;
    for (int mode = TALUS_PAINT_SMUDGE; mode >= TALUS_PAINT_CLEAR; mode--) {
        uint64_t hash = talus_world_hash(world);
        brush.paint_mode = (talus_paint_mode)mode;
        drag_brush(world, brush, AT(8, 8), AT(8, 8));
        assert_int_not_equal(talus_world_hash(world), hash);
    }
    assert_true(cell_at(world, 8, 8, 0).paint[3] == 0 && count(world, "brick") == 256);
    talus_world_destroy(world);
}

static void a_refused_fill_leaves_nothing_to_undo(void **state) {
    (void)state;
    talus_world *world = make_world(1024, 512, 1);
    Editor editor = editor_for(world, drawing(world, "brick", 0, FIGURE_FILL));
    Aim aim = aim_at(world, 5, 5);
    talus_error error;
    assert_false(press(&editor, editor.brush, &aim, &error));
    assert_int_equal(error.status, TALUS_ERROR_LIMIT);
    assert_int_equal(talus_history_undo(ledger.history, NULL, NULL), TALUS_ERROR_ARGUMENT);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void a_stroke_that_changes_nothing_keeps_what_could_be_redone(void **state) {
    (void)state;
    talus_world *world = make_world(1024, 512, 1);
    Editor editor = editor_for(world, drawing(world, "brick", 2, FIGURE_FREEHAND));
    Brush brush = editor.brush;
    Aim inside = aim_at(world, 5, 5);
    Aim outside = aim_at(world, -50, 5);
    assert_true(press(&editor, brush, &inside, NULL));
    uint64_t drawn = talus_world_hash(world);
    assert_int_equal(talus_history_undo(ledger.history, NULL, NULL), TALUS_OK);
    assert_true(press(&editor, brush, &outside, NULL));
    brush.figure = FIGURE_FILL;
    assert_false(press(&editor, brush, &inside, NULL));
    assert_int_equal(talus_history_redo(ledger.history, NULL, NULL), TALUS_OK);
    assert_int_equal(talus_world_hash(world), drawn);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void a_clear_and_a_branch_from_the_past_can_be_undone(void **state) {
    (void)state;
    talus_world *world = make_world(32, 64, 1);
    fill(world, "grit", (talus_region){{8, 50, 0}, {8, 8, 1}});
    editor_for(world, (Brush){0});
    talus_world_step(world, 20, NULL);
    uint64_t halfway = talus_world_hash(world);
    talus_world_step(world, 20, NULL);
    uint64_t end = talus_world_hash(world);
    bool arrived = false;
    assert_true(timeline_go(ledger.history, 4, INFINITY, &arrived, NULL) && arrived);
    assert_true(timeline_go(ledger.history, timeline_step(timeline_span(ledger.history), 0.5f),
                            INFINITY, &arrived, NULL));
    assert_int_equal(talus_world_hash(world), halfway);
    assert_true(editor_clear(ledger.history, NULL));
    assert_true(count(world, "grit") == 0 && timeline_share(timeline_span(ledger.history)) == 1);
    const char *name = NULL;
    talus_history_undo(ledger.history, &name, NULL);
    assert_string_equal(name, "Clear");
    assert_int_equal(talus_world_hash(world), halfway);
    talus_history_undo(ledger.history, NULL, NULL);
    assert_int_equal(talus_world_hash(world), end);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void a_sign_is_one_step_and_reads_its_cell(void **state) {
    (void)state;
    talus_world *world = make_world(16, 16, 1);
    editor_for(world, (Brush){0});
    fill(world, "brick", (talus_region){{3, 4, 0}, {1, 1, 1}});
    const int32_t at[3] = {3, 4, 0};
    bool changed = false;
    assert_true(sign_pin(&ledger, at, "  ", &changed, NULL));
    assert_true(sign_pin(&ledger, at, " {E}: {t}, {pres} {x} {", &changed, NULL));
    assert_true(sign_pin(&ledger, at, "{E}: {t}, {pres} {x} {", &changed, NULL));
    assert_int_equal(describe_history(ledger.history).undo_count, 1);
    talus_sign sign = {.struct_size = sizeof sign};
    char reading[SIGN_READING_BYTES];
    assert_int_equal(talus_world_sign(world, 0, &sign, NULL), TALUS_OK);
    sign_read(world, &sign, UNIT_KELVIN, reading);
    assert_string_equal(reading, "Brick: 293 K, 0 bar {x} {");
    assert_true(editor_clear(ledger.history, NULL));
    assert_int_not_equal(talus_world_sign(world, 0, &sign, NULL), TALUS_OK);
    talus_history_undo(ledger.history, NULL, NULL);
    assert_int_equal(talus_world_sign(world, 0, &sign, NULL), TALUS_OK);
    talus_history_undo(ledger.history, NULL, NULL);
    assert_int_not_equal(talus_world_sign(world, 0, &sign, NULL), TALUS_OK);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void a_3d_box_that_nearly_reaches_a_side_closes_the_gap(void **state) {
    (void)state;
    talus_world *world = make_world(64, 16, 64);
    drag_brush(world, drawing(world, "brick", 0, FIGURE_BOX), (int32_t[]){2, 3},
               (int32_t[]){61, 4});
    assert_int_equal(count_in(world, "brick", whole(world)), 64 * 2);
    talus_world_destroy(world);
}

static void a_seek_with_no_time_to_spare_gets_there_a_step_at_a_time(void **state) {
    (void)state;
    talus_world *world = make_world(32, 200, 1);
    editor_for(world, (Brush){0});
    fill(world, "grit", (talus_region){{0, 180, 0}, {9, 9, 1}});
    talus_world_step(world, 130, NULL);
    fill(world, "mist", (talus_region){{20, 0, 0}, {9, 9, 1}});
    talus_world_step(world, 20, NULL);
    uint64_t hash = talus_world_hash(world);
    talus_world_step(world, 200, NULL);
    int calls = 0;
    for (bool arrived = false; !arrived; calls++) {
        assert_true(timeline_go(ledger.history, 150, -1, &arrived, NULL));
    }
    assert_int_equal(calls, 150 - TALUS_HISTORY_INTERVAL);
    assert_int_equal(talus_world_hash(world), hash);
    assert_int_equal(describe_history(ledger.history).undo_count, 1);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static talus_region focus_far_out(talus_world *world, int32_t y) {
    talus_command focus = {sizeof focus, TALUS_FOCUS, .from = {-900000, y},
                           .to = {-899990, y + 127}};
    talus_region active;
    assert_int_equal(talus_world_submit(world, &focus, NULL), TALUS_OK);
    assert_int_equal(talus_land_focus(world, 0, &active, NULL), TALUS_OK);
    return active;
}

static void in_an_endless_world_a_clear_and_a_fill_take_the_active_land(void **state) {
    (void)state;
    talus_world *world = talus_world_open("caves", NULL, NULL);
    const talus_region active = focus_far_out(world, 900000);
    const talus_region round = {{active.origin[0] - 64, active.origin[1], 0}, {64, 256, 1}};
    const int64_t air_round = count_in(world, "empty", round);
    const int64_t cells = (int64_t)active.size[0] * active.size[1];
    Editor editor = editor_for(world, drawing(world, "gold", 1, FIGURE_FILL));
    const uint64_t before = talus_world_hash(world);
    assert_true(editor_clear(ledger.history, NULL));
    assert_one_step(ledger.history, before);
    assert_int_equal(count_in(world, "empty", active), cells);
    assert_int_equal(count_in(world, "empty", round), air_round);
    const Aim aim = {world, active,
                     .ray = {.origin = {{-899995.5f, 900005.5f, 9}}, .direction = {{0, 0, -1}}}};
    assert_true(press(&editor, editor.brush, &aim, NULL));
    assert_int_equal(count_in(world, "gold", active), cells);
    talus_history_destroy(ledger.history);
    talus_world_destroy(world);
}

static void the_sides_of_endless_land_are_nothing_to_aim_at(void **state) {
    (void)state;
    talus_world *world = make_world(16, 16, 16);
    fill(world, "brick", (talus_region){.size = {16, 8, 16}});
    Aim aim = aim_at(world, 8, 8);
    Pick pick;
    aim.is_open = true;
    assert_true(pick_surface(&aim, &pick) && pick.cell[1] == 7);
    for (int32_t y = 4; y < 16; y += 8) {
        aim.ray = (Ray){.origin = {{-5, (float)y, 8}}, .direction = {{1, 0, 0}}};
        aim.is_open = true;
        assert_false(pick_surface(&aim, &pick));
        aim.is_open = false;
        assert_true(pick_surface(&aim, &pick));
    }
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_is_put_down_only_when_let_go),
        cmocka_unit_test(in_3d_a_box_stands_on_the_floor_and_a_fill_finds_its_level),
        cmocka_unit_test(in_2d_only_what_falls_fills_to_a_level),
        cmocka_unit_test(replace_and_specific_delete_keep_to_the_target),
        cmocka_unit_test(a_property_takes_units_and_refuses_what_is_out_of_range),
        cmocka_unit_test(each_force_pushes_its_own_way),
        cmocka_unit_test(wind_follows_the_drag),
        cmocka_unit_test(mixing_moves_matter_and_makes_none),
        cmocka_unit_test(decoration_colours_matter_and_leaves_it_what_it_is),
        cmocka_unit_test(a_refused_fill_leaves_nothing_to_undo),
        cmocka_unit_test(a_stroke_that_changes_nothing_keeps_what_could_be_redone),
        cmocka_unit_test(a_clear_and_a_branch_from_the_past_can_be_undone),
        cmocka_unit_test(a_sign_is_one_step_and_reads_its_cell),
        cmocka_unit_test(a_3d_box_that_nearly_reaches_a_side_closes_the_gap),
        cmocka_unit_test(a_seek_with_no_time_to_spare_gets_there_a_step_at_a_time),
        cmocka_unit_test(in_an_endless_world_a_clear_and_a_fill_take_the_active_land),
        cmocka_unit_test(the_sides_of_endless_land_are_nothing_to_aim_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
