/* A mistake names its line and how to mend it, and a limit is kept. */
#include "construct/yard.h"

#include <string.h>

typedef struct Mistake {
    const char *program, *message;
} Mistake;

static void assert_refused(Mistake mistake, Order order, talus_status status) {
    talus_error error = {0};
    assert_null(try_building(mistake.program, &order, &error));
    assert_mentions(error.message, mistake.message);
    assert_int_equal(error.status, status);
}

static void mistakes_name_their_line(void **state) {
    (void)state;
    static const Mistake mistakes[] = {
        {"\n\nput(0, 0, 0, 'wod')",
         "test.lua:3: this world has no material `wod`; did you mean `wood`? If not, add a pack"},
        {"put(0, 0, 0, 'unobtainium')", "add a pack that has it"},
        {"\nbal(0, 0, 0, 3, 'wood')", "test.lua:2: `bal` is not defined; did you mean `ball`?"},
        {"put(0, 0, 0, WOOD)", "`WOOD` is not defined"},
        {"box(0, 0, 4, 4, 'wood')", "test.lua:1: bad argument #5 to 'box' (number expected"},
        {"put(0, 0, 0, 1, 'wood')", "a material is a name in quotes, not 1"},
        {"put(0, 0, 0)", "a material is a name in quotes, not nothing"},
        {"put(0 / 0, 0, 0, 'wood')", "no finite number"},
        {"ball(0, 0, 0, -1, 'wood')", "a radius cannot be below 0"},
        {"ball(0, 0, 0, 3, 'wood', {holow = 1})", "did you mean `hollow`?"},
        {"ball(0, 0, 0, 3, 'wood', {height = 1})", "there is no option `height` here"},
        {"ball(0, 0, 0, 3, 'wood', {'hollow'})", "options have names"},
        {"ball(0, 0, 0, 3, 'wood', {stretch = 2})", "`stretch` takes a list of three numbers"},
        {"put(0, 0, 0, 'wood', {share = 2})", "`share` takes a number from 0 to 1, not 2"},
        {"put(0, 0, 0, 'wood', {paint = 'red'})", "a colour is written"},
        {"put(0, 0, 0, 'wood', {origin = 'water'})", "`wood` cannot have the origin `water`"},
        {"put(0, 0, 0, 'clone', {origin = 'rock'})", "cannot have the origin"},
        {"put(0, 0, 0, {sand = 'much'})", "gives each material a share"},
        {"put(0, 0, 0, {})", "this mixture has nothing in it"},
        {"put(0, 0, 0, function()\nerror('no') end)", "test.lua:2: no"},
        {"footing('sand')", "give one static material, or false"},
        {"pick({})", "give a list to pick from"},
        {"pour(0, 0, 0, 'water')", "is not air within a vessel"},
        {"box(0, 0, 0, 4, 4, 4, 'glass', {open = true}) put(4, 1, 2, false) pour(2, 3, 2, 'oil')",
         "this runs out at (5, 1, 2)"},
        {"for _ in pairs({[{}] = 1}) do end", "no fixed order"},
        {"io.open('x')", "`io.open` is not there"},
        {"put(0, 0", "test.lua:1:"},
        {"put(0, 0, 0, 'empty')", "test.lua:1:1: it builds nothing"},
        {"\n-- variants: a, A", "test.lua:2:1: the variant `A` is listed twice"},
    };
    for (size_t i = 0; i < TL_COUNT(mistakes); i++) {
        assert_refused(mistakes[i], (Order){.is_3d = true}, TALUS_ERROR_CONTENT);
    }
    assert_refused((Mistake){"put(0, 0, 3, 'wood')", "2D keeps only what is at z = 0"}, (Order){0},
                   TALUS_ERROR_CONTENT);
}

static void limits_are_kept(void **state) {
    (void)state;
    static const Mistake excesses[] = {
        {"ball(0, 0, 0, 1e300, 'wood')", "x may only be from -120 to 120"},
        {"\nput(0, 257, 0, 'wood')", "test.lua:2: this reaches y = 257"},
        {"put(-99, 0, -99, 'wood') put(99, 99, 99, 'wood')", "at most 2,097,152 cells"},
        {"local text = ('x'):rep(1 << 28)", "needs more than its 128 MiB"},
        {"-- variants: a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q", "there may be 16 variants"},
    };
    for (size_t i = 0; i < TL_COUNT(excesses); i++) {
        assert_refused(excesses[i], (Order){.is_3d = true}, TALUS_ERROR_LIMIT);
    }
    static const char *const endless[] = {
        "while true do end",
        "while true do pcall(ball, 0, 60, 0, 60, 'rock', {rough = 2}) end",
        "while true do rod(0, 0, 0, 0, 0, 0, 0, function() while true do end end) end",
    };
    for (size_t i = 0; i < TL_COUNT(endless); i++) {
        assert_refused((Mistake){endless[i], "test.lua:1: ran for longer than its 20 ms"},
                       (Order){.is_3d = true, .seconds = 0.02}, TALUS_ERROR_LIMIT);
    }
    assert_true(strlen(build_2d("put(0, 0, 0, 'rock') for i = 1, 9999 do print(i) end")->output) <
                OUTPUT_BYTES);
}

static void a_bad_order_is_refused(void **state) {
    (void)state;
    assert_refused((Mistake){"-- variants: oak, pine", "no variant `pin`; did you mean `pine`?"},
                   (Order){.variant = "pin"}, TALUS_ERROR_ARGUMENT);
    assert_refused((Mistake){"", "it lists none"}, (Order){.variant = "oak"}, TALUS_ERROR_ARGUMENT);
    assert_refused((Mistake){"", "from 1 to 16, not 17"}, (Order){.size = 17},
                   TALUS_ERROR_ARGUMENT);
}

static void a_world_may_lack_a_material(void **state) {
    (void)state;
    const talus_world_desc desc = {.struct_size = sizeof desc,
                                   .size = {64, 64, 1},
                                   .pack_text =
                                       "materials: {dirt: {movement: static, color: '#000'}}"};
    talus_error error;
    talus_world *world = talus_world_create(&desc, NULL, &error);
    assert_non_null(world);
    const uint64_t hash = talus_world_hash(world);
    assert_int_equal(
        construction_place(build_2d("put(0, 0, 0, 'wood')"), world, &(Site){0}, &error),
        TALUS_ERROR_CONTENT);
    assert_mentions(error.message, "this world has no material `wood`");
    assert_int_equal(
        construction_place(build_3d("put(0, 0, 0, 'wood')"), world, &(Site){0}, &error),
        TALUS_ERROR_ARGUMENT);
    assert_true(talus_world_hash(world) == hash);

    Catalogue *catalogue = catalogue_make(world, &error);
    talus_world_destroy(world);
    Blueprint igloo;
    assert_true(blueprint_named("IGLOO", &igloo));
    assert_null(construction_build(catalogue, &igloo, &(Order){0}, &error));
    assert_mentions(error.message, "this world has no material `ice`");
    catalogue_destroy(catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mistakes_name_their_line),
        cmocka_unit_test(limits_are_kept),
        cmocka_unit_test(a_bad_order_is_refused),
        cmocka_unit_test(a_world_may_lack_a_material),
    };
    return cmocka_run_group_tests(tests, open_yard, close_yard);
}
