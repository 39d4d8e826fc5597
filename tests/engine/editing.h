/* What the tests of the editing commands share. */
#ifndef TALUS_TESTS_ENGINE_EDITING_H
#define TALUS_TESTS_ENGINE_EDITING_H

#include "engine/packs.h"
#include "engine/support.h"

#include <talus/edit.h>

static inline talus_command ball(int x, int y, int z, float radius) {
    return (talus_command){sizeof(talus_command), .shape = TALUS_BALL, .from = {x, y, z},
                           .radius = radius};
}

static inline talus_command flood(int x, int y, int z) {
    return (talus_command){sizeof(talus_command), .shape = TALUS_FLOOD, .from = {x, y, z}};
}

static inline talus_command tool(talus_command_kind kind, talus_command shape, double amount) {
    shape.kind = kind;
    shape.amount = amount;
    return shape;
}

/* TALUS_SET or TALUS_ADD. The value goes into whichever field the property reads. */
static inline talus_command changing(talus_command_kind kind, talus_property property,
                                     talus_command shape, double value) {
    shape.property = property;
    shape.material = property == TALUS_PROPERTY_MATERIAL ? (talus_material)value : 0;
    shape.origin = property == TALUS_PROPERTY_ORIGIN ? (talus_material)value : 0;
    shape.temperature = property == TALUS_PROPERTY_TEMPERATURE ? (float)value : 0;
    bool is_amount = property == TALUS_PROPERTY_LIFE || property == TALUS_PROPERTY_PRESSURE;
    return tool(kind, shape, is_amount ? value : 0);
}

static inline talus_command flagged(talus_command command, uint32_t flags) {
    command.flags |= flags;
    return command;
}

static inline talus_command only_over(const talus_world *world, const char *slug,
                                      talus_command command) {
    command.over = material(world, slug);
    return flagged(command, TALUS_DRAW_ONLY_OVER);
}

/* The command fails in this way, and changes nothing. */
static inline void assert_refused(talus_world *world, talus_command command, talus_status status,
                                  const char *words) {
    uint64_t before = talus_world_hash(world);
    talus_error error;
    command.struct_size = sizeof command;
    assert_int_equal(talus_world_submit(world, &command, &error), status);
    assert_mentions(error.message, words);
    assert_int_equal(talus_world_hash(world), before);
}

#endif
