/* Runs the cases in 2D and 3D, and makes sure that they leave no material of `standard` out. */
#include "engine/support.h"
#include "standard/cases.h"

enum { DEPTH = 4, MOST_CASES = 256, WORDS = 256 };

/* Materials with nothing but a movement, in the order of talus_movement. */
static const char *const plain_slugs[] = {"plain_static", "plain_powder", "plain_liquid",
                                          "plain_gas", "plain_ray"};
static const char PACK[] = "extends: standard\n"
                           "materials:\n"
                           "  plain_static: {movement: static, color: '#888'}\n"
                           "  plain_powder: {movement: powder, color: '#888'}\n"
                           "  plain_liquid: {movement: liquid, color: '#888'}\n"
                           "  plain_gas: {movement: gas, color: '#888'}\n"
                           "  plain_ray: {movement: ray, color: '#888'}\n";

static const Case *cases[MOST_CASES];
static int case_count;

/* One run of a case, with `stand_in` wherever the case names its own material. */
typedef struct Run {
    const Case *test;
    talus_world *world;
    const char *stand_in;
    char failure[WORDS];
} Run;

static talus_material_info describe(const talus_world *world, talus_material which) {
    talus_material_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_material_describe(world, which, &info, NULL), TALUS_OK);
    return info;
}

static const char *slug_in(const Run *run, const char *slug) {
    return strcmp(slug, run->test->slug) == 0 ? run->stand_in : slug;
}

static talus_command shape_of(Box area) {
    return box(area.left, area.bottom, area.right, area.top);
}

static void paint(const Run *run, const Paint *what) {
    talus_command shape = thrown(shape_of(what->box), what->velocity[X], what->velocity[Y], 0);
    shape = what->celsius != 0 ? heated(shape, what->celsius) : shape;
    shape.at = (uint64_t)(what->after * SECOND);
    shape.every = what->kept ? FRAME : 0;
    draw(run->world, slug_in(run, what->slug), sprinkled(shape, what->share));
}

/* If it does not hold, `finding` says what was there. */
static bool holds_now(const Run *run, const Check *check, char finding[WORDS]) {
    const char *slug = slug_in(run, check->slug);
    bool whole = check->in.right == 0 && check->in.top == 0;
    Census found = census_in(run->world, slug, whole ? everywhere() : shape_of(check->in));
    double cells = (double)found.count / info_of(run->world).size[Z];
    snprintf(finding, WORDS, "%g cells of %s at %.0f °C", cells, slug, found.temperature);
    return cells >= check->least && cells <= check->most &&
           (check->hotter_than == 0 || found.temperature > check->hotter_than) &&
           (check->colder_than == 0 || found.temperature < check->colder_than);
}

static bool passes(Run *run) {
    const Case *test = run->test;
    for (int i = 0; i < MOST_PAINTS && test->paints[i].slug; i++) {
        paint(run, &test->paints[i]);
    }
    bool held[MOST_CHECKS] = {false};
    for (int left = (int)(test->seconds * SECOND) / FRAME - 1; left >= 0; left--) {
        step(run->world, FRAME);
        for (int i = 0; i < MOST_CHECKS && test->checks[i].slug; i++) {
            const Check *check = &test->checks[i];
            bool required = left == 0 || check->moment == IN_EVERY_FRAME;
            if (held[i] || (!required && check->moment == AT_THE_END)) {
                continue;
            }
            char finding[WORDS];
            bool holding = holds_now(run, check, finding);
            held[i] = holding && check->moment == IN_SOME_FRAME;
            if (!holding && required) {
                snprintf(run->failure, WORDS, "check %d found %.200s", i + 1, finding);
                return false;
            }
        }
    }
    return true;
}

static void require_pass(const Case *test, int depth) {
    Run run = {test, world_of(NULL, SIDE, SIDE, depth), test->slug, ""};
    bool passed = passes(&run);
    talus_world_destroy(run.world);
    if (!passed) {
        fail_msg("at depth %d, \"%s %s\": %s", depth, test->slug, test->claim, run.failure);
    }
}

/* A case that any material would pass defines nothing. */
static void require_plain_matter_to_fail(const Case *test) {
    Run run = {test, world_of(PACK, SIDE, SIDE, 1), NULL, ""};
    run.stand_in = plain_slugs[describe(run.world, material(run.world, test->slug)).movement];
    bool passed = passes(&run);
    talus_world_destroy(run.world);
    if (passed) {
        fail_msg("\"%s %s\" is as true of %s", test->slug, test->claim, run.stand_in);
    }
}

static void run_case(void **state) {
    require_pass(*state, 1);
    require_pass(*state, DEPTH);
    require_plain_matter_to_fail(*state);
}

/* A hidden material is a stage of another, so it is enough that a case sees it arise. */
static bool covers(const Case *test, const talus_material_info *info) {
    bool covered = strcmp(test->slug, info->slug) == 0;
    for (int i = 0; info->hidden && i < MOST_CHECKS && test->checks[i].slug; i++) {
        covered |= strcmp(test->checks[i].slug, info->slug) == 0 && test->checks[i].least > 0;
    }
    return covered;
}

static void every_material_has_a_case(void **state) {
    (void)state;
    talus_world *world = world_of(NULL, 1, 1, 1);
    int missing = 0;
    for (int which = 1; which < info_of(world).material_count; which++) {
        talus_material_info info = describe(world, which);
        bool covered = false;
        for (int i = 0; i < case_count; i++) {
            covered |= covers(cases[i], &info);
        }
        if (!covered) {
            print_error("`%s` has no case; add one to a table in tests/standard\n", info.slug);
            missing++;
        }
    }
    talus_world_destroy(world);
    assert_int_equal(missing, 0);
}

static void the_palette_has_80_materials_that_can_be_told_apart(void **state) {
    (void)state;
    enum { LEAST_DIFFERENCE = 16 }; /* summed over red, green, blue and alpha */
    talus_world *world = world_of(NULL, 1, 1, 1);
    int visible = 0;
    int alike = 0;
    for (int which = 1; which < info_of(world).material_count; which++) {
        talus_material_info info = describe(world, which);
        assert_true(info.description[0] && info.group[0]);
        visible += !info.hidden;
        for (int earlier = 1; earlier < which && !info.hidden; earlier++) {
            talus_material_info other = describe(world, earlier);
            int difference = 0;
            for (int channel = 0; channel < 4; channel++) {
                difference += abs(info.rgba[channel] - other.rgba[channel]);
            }
            if (!other.hidden && difference < LEAST_DIFFERENCE) {
                print_error("`%s` looks like `%s`\n", info.slug, other.slug);
                alike++;
            }
        }
    }
    talus_world_destroy(world);
    assert_int_equal(alike, 0);
    assert_between(visible, 80, TALUS_MAX_MATERIALS);
}

int main(void) {
    static struct CMUnitTest tests[MOST_CASES];
    const Case *const tables[] = {matter_cases, reactive_cases, machine_cases};
    for (int i = 0; i < COUNT(tables); i++) {
        for (const Case *test = tables[i]; test->slug && case_count < MOST_CASES; test++) {
            tests[case_count] = (struct CMUnitTest){
                .name = test->slug, .test_func = run_case, .initial_state = (void *)test};
            cases[case_count++] = test;
        }
    }
    const struct CMUnitTest of_the_pack[] = {
        cmocka_unit_test(every_material_has_a_case),
        cmocka_unit_test(the_palette_has_80_materials_that_can_be_told_apart),
    };
    return _cmocka_run_group_tests("cases", tests, (size_t)case_count, NULL, NULL) +
               cmocka_run_group_tests(of_the_pack, NULL, NULL) >
           0;
}
