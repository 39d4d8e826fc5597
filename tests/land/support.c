#include "land/support.h"

#include <talus/grains.h>

talus_world *land_world(bool is_deep, const talus_options *options) {
    talus_world_desc desc = {.struct_size = sizeof desc,
                             .size = {64, 64, is_deep ? 64 : 1},
                             .seed = 5,
                             .terrain = is_deep ? "island" : "caves"};
    talus_error error;
    talus_world *world = talus_world_create(&desc, options ? options : OPTIONS(), &error);
    if (!world) {
        fail_msg("%s", error.message);
    }
    return world;
}

talus_land_info land_of(const talus_world *world) {
    talus_land_info info = {.struct_size = sizeof info};
    assert_int_equal(talus_land_describe(world, &info, NULL), TALUS_OK);
    return info;
}

int sector_side(const talus_world *world) {
    return land_of(world).sector[X];
}

talus_command stretch(const talus_world *world, int x0, int y0, int x1, int y1) {
    bool is_deep = info_of(world).size[Z] > 1;
    return box_3d(x0, y0, is_deep ? 16 : 0, x1, y1, is_deep ? 47 : 0);
}

void focus_on(talus_world *world, int focus, int x0, int x1) {
    talus_command command = as_kind(stretch(world, x0, 0, x1, 63), TALUS_FOCUS);
    command.value = focus;
    submit(world, command);
}

void focus_away(talus_world *world) {
    focus_on(world, 0, -FAR, -FAR);
}

void build_room(talus_world *world, int x, int width) {
    draw(world, "wall", box_3d(x, 0, 0, x + width - 1, 63, 63));
    draw(world, "empty", stretch(world, x + 2, 2, x + width - 3, 61));
}

static unsigned char *read_box(const talus_world *world, talus_command box, talus_field field,
                               size_t *bytes) {
    talus_region region;
    *bytes = field == TALUS_FIELD_MATERIAL                                  ? 2
             : field == TALUS_FIELD_TEXEL || field == TALUS_FIELD_TEXEL_AIR ? 8
                                                                            : 4;
    for (int axis = 0; axis < AXES; axis++) {
        region.origin[axis] = box.from[axis];
        region.size[axis] = box.to[axis] - box.from[axis] + 1;
        *bytes *= (size_t)region.size[axis];
    }
    unsigned char *cells = malloc(*bytes);
    talus_error error;
    if (talus_world_read(world, &region, field, cells, 0, &error) != TALUS_OK) {
        fail_msg("%s", error.message);
    }
    return cells;
}

uint64_t digest(const talus_world *world, talus_command box, talus_field field) {
    size_t bytes = 0;
    unsigned char *cells = read_box(world, box, field, &bytes);
    uint64_t sum = 0;
    for (size_t i = 0; i < bytes; i++) {
        sum = (sum ^ cells[i]) * 0x100000001b3 + 1;
    }
    free(cells);
    return sum;
}

int count_in(const talus_world *world, const char *slug, talus_command box) {
    size_t bytes = 0;
    void *cells = read_box(world, box, TALUS_FIELD_MATERIAL, &bytes);
    const talus_material wanted = material(world, slug);
    int found = 0;
    for (size_t i = 0; i < bytes / 2; i++) {
        found += ((uint16_t *)cells)[i] == wanted;
    }
    free(cells);
    return found;
}

static void move_a_focus(talus_world *world, Dice *dice) {
    const int side = sector_side(world);
    const int other = info_of(world).size[Z] > 1 ? Z : Y;
    talus_command command = {.struct_size = sizeof command,
                             .kind = one_in(dice, 5) ? TALUS_UNFOCUS : TALUS_FOCUS};
    command.value = roll(dice, 0, 2);
    command.at = one_in(dice, 3) ? info_of(world).step + (uint64_t)roll(dice, 1, 9) : 0;
    command.from[X] = roll(dice, -side, 2 * side - 1);
    command.from[X] += one_in(dice, 8) ? FAR : 0;
    command.from[other] = roll(dice, -side, side - 1);
    for (int axis = 0; axis < AXES; axis++) {
        command.to[axis] = command.from[axis] + roll(dice, 0, side / 2);
    }
    talus_status status = talus_world_submit(world, &command, NULL);
    assert_true(status == TALUS_OK || command.kind == TALUS_UNFOCUS);
}

static talus_command shape_at_the_rim(const talus_world *world, Dice *dice) {
    talus_region held;
    while (talus_land_focus(world, roll(dice, 0, 2), &held, NULL) != TALUS_OK) {
    }
    talus_command command = {.struct_size = sizeof command, .shape = TALUS_BALL};
    command.radius = (float)roll(dice, 3, 9);
    for (int axis = 0; axis < (info_of(world).size[Z] > 1 ? 3 : 2); axis++) {
        int within = one_in(dice, 3) ? roll(dice, 0, held.size[axis] - 1) : roll(dice, -2, 12);
        command.from[axis] =
            held.origin[axis] + (one_in(dice, 2) ? within : held.size[axis] - 1 - within);
        command.to[axis] = command.from[axis];
        command.velocity[axis] = one_in(dice, 3) ? (float)roll(dice, -900, 900) : 0;
    }
    return command;
}

void wander(talus_world *world, Dice *dice) {
    static const char *const LIVELY[] = {"water", "sand",  "lava", "fire",       "tnt",
                                         "acid",  "laser", "oil",  "antimatter", "steam"};
    static const talus_command_kind KINDS[] = {TALUS_DRAW,        TALUS_DRAW, TALUS_DRAW,
                                               TALUS_EXPLODE,     TALUS_BLOW, TALUS_BODY_MAKE,
                                               TALUS_GRAINS_POUR, TALUS_PAINT};
    if (one_in(dice, 3)) {
        move_a_focus(world, dice);
    }
    talus_command command = shape_at_the_rim(world, dice);
    talus_command hollow = command;
    hollow.radius += 6;
    memset(hollow.velocity, 0, sizeof hollow.velocity);
    command.kind = PICK(dice, KINDS);
    if (command.kind != TALUS_PAINT) {
        submit(world, hollow);
    }
    if (command.kind == TALUS_BODY_MAKE) {
        draw(world, "wood", as_kind(command, TALUS_DRAW));
    }
    command.material = one_in(dice, 2) ? material(world, PICK(dice, LIVELY))
                                       : roll(dice, 1, info_of(world).material_count - 1);
    command.amount = command.kind == TALUS_EXPLODE ? 150 : 0;
    command.count = 30;
    command.color[3] = command.color[0] = 200;
    talus_status status = talus_world_submit(world, &command, NULL);
    assert_true(status == TALUS_OK ||
                (status == TALUS_ERROR_ARGUMENT && command.kind >= TALUS_BODY_MAKE));
}
