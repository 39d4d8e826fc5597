#include "characters/support.h"

static void hear(void *context, const talus_event *event) {
    Yard *yard = context;
    yard->counts[event->kind]++;
    yard->last[event->kind] = *event;
}

void yard_listen(Yard *yard) {
    talus_world_listen(yard->world, hear, yard);
}

bool yard_next(Yard *yard) {
    if (yard->depth > DEPTH) {
        return false;
    }
    const talus_world_desc desc = {sizeof desc, .size = {128, 64, yard->depth}};
    yard->world =
        talus_world_create(&desc, &(talus_options){sizeof(talus_options), .threads = 1}, NULL);
    assert_non_null(yard->world);
    yard_listen(yard);
    draw(yard, 0, 0, 127, FLOOR - 1, "wall");
    return true;
}

void yard_close(Yard *yard) {
    talus_world_destroy(yard->world);
    *yard = (Yard){.depth = yard->depth * DEPTH};
}

void submit(Yard *yard, talus_command command) {
    talus_error error;
    command.struct_size = sizeof command;
    if (talus_world_submit(yard->world, &command, &error) != TALUS_OK) {
        fail_msg("%s", error.message);
    }
}

talus_command box_of(const Yard *yard, int32_t x0, int32_t y0, int32_t x1, int32_t y1,
                     const char *slug) {
    return (talus_command){.from = {x0, y0},
                           .to = {x1, y1, yard->depth - 1},
                           .material = talus_material_find(yard->world, slug)};
}

void draw(Yard *yard, int32_t x0, int32_t y0, int32_t x1, int32_t y1, const char *slug) {
    submit(yard, box_of(yard, x0, y0, x1, y1, slug));
}

void enter(Yard *yard, int32_t number, int32_t x, int32_t y) {
    submit(yard, (talus_command){.kind = TALUS_CHARACTER_ENTER,
                                 .value = number,
                                 .from = {x, y, yard->depth / 2},
                                 .amount = HEIGHT});
}

void steer(Yard *yard, int32_t number, float move, uint32_t buttons) {
    submit(yard,
           (talus_command){
               .kind = TALUS_CHARACTER_STEER, .value = number, .move = {move}, .buttons = buttons});
}

void wield(Yard *yard, int32_t number, talus_tool tool, float aim_x, float aim_y,
           uint32_t buttons) {
    submit(yard, (talus_command){.kind = TALUS_CHARACTER_STEER,
                                 .value = number,
                                 .aim = {aim_x, aim_y},
                                 .buttons = buttons,
                                 .tool = tool});
}

void pass(Yard *yard, double seconds) {
    assert_int_equal(
        talus_world_step(yard->world, (uint64_t)(seconds * 60 + 0.5) * TALUS_STEPS_PER_FRAME, NULL),
        TALUS_OK);
}

talus_character_info look_at(const Yard *yard, int32_t number) {
    talus_character_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_world_character(yard->world, number, &info, NULL), TALUS_OK);
    return info;
}

talus_cargo_info load_of(const Yard *yard, talus_tool tool) {
    talus_cargo_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_character_cargo(yard->world, 0, tool, &info, NULL), TALUS_OK);
    return info;
}

uint64_t count_of(const Yard *yard, const char *slug) {
    uint64_t counts[TALUS_MAX_MATERIALS + 1];
    talus_world_count(yard->world, counts, TALUS_MAX_MATERIALS + 1);
    return counts[talus_material_find(yard->world, slug)];
}
