/* Commands, changes of packs and queries, when memory runs out. */
#include "memory/sweep.h"
#include "support/scratch.h"

#include <talus/grains.h>

enum { ROCK = 1, SAND, WATER, TIMBER }; /* of TINY_PACK */

typedef struct Order {
    const char *name;
    void (*prepare)(Trial *trial);
    talus_command command;
} Order;

static void make_a_body(Trial *trial) {
    make_plain_world(trial);
    add_body(trial->world, "rock", box(4, 3, 8, 5));
}

/* Beyond the first chunk it is all rock, which has no memory. */
static void make_a_cliff(Trial *trial) {
    make_plain_world(trial);
    draw(trial->world, "rock", box(64, 0, 129, 7));
}

static void make_a_mural(Trial *trial) {
    make_a_cliff(trial);
    submit(trial->world,
           (talus_command){
               .kind = TALUS_PAINT, .from = {120}, .to = {127, 7, 1}, .color = {9, 9, 9, 255}});
}

/* From the first chunk to the last, so that each needs memory after another has got it. */
#define ACROSS .from = {18, 2}, .to = {129, 4, 1}

static const Order ORDERS[] = {
    {"draw", make_plain_world, {ACROSS, .material = SAND, .every = 1}},
    {"flood", make_plain_world, {.shape = TALUS_FLOOD, .from = {70, 3}, .material = WATER}},
    {"wait", make_plain_world, {ACROSS, .material = SAND, .at = 2}},
    {"set", make_a_cliff, {.kind = TALUS_SET, ACROSS, .material = WATER}},
    {"add",
     make_a_cliff,
     {.kind = TALUS_ADD, ACROSS, .property = TALUS_PROPERTY_TEMPERATURE, .temperature = 50}},
    {"blow", make_plain_world, {.kind = TALUS_BLOW, ACROSS, .velocity = {90}}},
    {"mix", make_plain_world, {.kind = TALUS_MIX, ACROSS}},
    {"paint", make_a_cliff, {.kind = TALUS_PAINT, ACROSS, .color = {9, 9, 9, 9}}},
    {"smudge", make_a_mural, {.kind = TALUS_PAINT, ACROSS, .paint_mode = TALUS_PAINT_SMUDGE}},
    {"dig", make_a_cliff, {.kind = TALUS_DIG, ACROSS, .amount = 9}},
    {"explode", make_a_cliff, {.kind = TALUS_EXPLODE, ACROSS, .amount = 90, .material = SAND}},
    {"tune", make_full_world, {.kind = TALUS_TUNE, .amount = 0.9}},
    {"make bodies", make_a_cliff, {.kind = TALUS_BODY_MAKE, ACROSS}},
    {"make a body afresh",
     make_plain_world,
     {.kind = TALUS_BODY_MAKE,
      .from = {60},
      .to = {129, 7, 1},
      .material = ROCK,
      .flags = TALUS_DRAW_AFRESH}},
    {"pin", make_a_body, {.kind = TALUS_BODY_PIN, .from = {6, 4}}},
    {"grab", make_a_body, {.kind = TALUS_BODY_GRAB, .from = {6, 4}}},
    {"pour grains",
     make_plain_world,
     {.kind = TALUS_GRAINS_POUR, ACROSS, .material = SAND, .count = 9}},
    {"box grains", make_plain_world, {.kind = TALUS_GRAINS_BOX, ACROSS}},
    {"enter", make_plain_world, {.kind = TALUS_CHARACTER_ENTER, .from = {9, 1}, .amount = 4}},
};

static talus_status give(Trial *trial) {
    talus_command command = *(const talus_command *)trial->detail;
    command.struct_size = sizeof command;
    return talus_world_submit(trial->world, &command, &trial->error);
}

static talus_status put_up_a_sign(Trial *trial) {
    const talus_command command = as_kind(dot(3, 3, 0), TALUS_SIGN);
    return talus_world_submit_with(trial->world, &command, "Here", 4, &trial->error);
}

static void commands(void **state) {
    for (const Order *order = ORDERS; order < ORDERS + COUNT(ORDERS); order++) {
        sweep(state, (Path){order->name, order->prepare, give, .detail = &order->command});
    }
    sweep(state, (Path){"sign", make_plain_world, .call = put_up_a_sign});
}

static talus_status add_pack(Trial *trial) {
    return talus_world_add_pack(trial->world, "goo.yaml", &trial->error);
}

static talus_status remove_pack(Trial *trial) {
    return talus_world_remove_pack(trial->world, "goo.yaml", &trial->error);
}

static void make_gooey_world(Trial *trial) {
    make_full_world(trial);
    assert_int_equal(add_pack(trial), TALUS_OK);
}

static void packs(void **state) {
    (void)state;
    write_text("goo.yaml", "materials:\n"
                           "  goo: {movement: liquid, color: '#6c3'}\n"
                           "  rock: {heat_capacity: 2, lifetime: 9}\n");
    sweep(NULL, (Path){"add a pack", make_full_world, .call = add_pack});
    sweep(NULL, (Path){"remove a pack", make_gooey_world, .call = remove_pack});
}

static void keep_loop(void *trial, const int32_t *corners, int32_t count) {
    write_to_trial(trial, corners, 2 * (size_t)count * sizeof *corners);
}

static talus_status outline(Trial *trial) {
    const talus_region region = {.size = {130, 8, 1}};
    return talus_world_outline(trial->world, &region, 0, keep_loop, trial, &trial->error);
}

static void outlines(void **state) {
    sweep(state, (Path){"outline", make_full_world, .call = outline});
}

static void other_queries_allocate_nothing(void **state) {
    Trial trial = {is_3d(state), .options = *OPTIONS()};
    make_full_world(&trial);
    talus_world *world = trial.world;
    step(world, FRAME);
    const talus_ray ray = {sizeof ray, .from = {0, 4}, .to = {129, 4}};
    const talus_command shape = everywhere();
    talus_hit hit = {.struct_size = sizeof hit};
    talus_overlap overlap = {.struct_size = sizeof overlap};
    talus_explanation explanation = {.struct_size = sizeof explanation};
    static talus_texel texels[130 * 8 * 2];
    uint64_t counts[TIMBER + 1];
    talus_grain grains[2];

    begin_shortage((Shortage){0});
    assert_int_equal(talus_world_cast(world, &ray, &hit, NULL), TALUS_OK);
    assert_int_equal(talus_world_overlap(world, &shape, &overlap, NULL), TALUS_OK);
    assert_int_equal(talus_world_explain(world, 21, 3, 0, 0, &explanation, NULL), TALUS_OK);
    assert_int_equal(talus_world_read(world, NULL, TALUS_FIELD_TEXEL, texels, 0, NULL), TALUS_OK);
    talus_world_count(world, counts, COUNT(counts));
    talus_world_energy(world);
    talus_world_hash(world);
    talus_world_changes(world, 1, NULL, 0);
    talus_world_grains(world, grains, COUNT(grains));
    assert_int_equal(end_shortage(), 0);
    talus_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_2D_AND_3D(commands),
        scratch_test(packs),
        IN_2D_AND_3D(outlines),
        IN_2D_AND_3D(other_queries_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
