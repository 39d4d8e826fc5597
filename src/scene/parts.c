#include "scene/parts.h"

#include "materials/read/reader.h"
#include "scene/shape.h"
#include "world/create.h"

#include <talus/bodies.h>
#include <talus/grains.h>

static bool read_float(const Stage *stage, const Node *node, Range range, float *value) {
    double number = *value;
    bool valid = tl_node_number(node, range, &number, stage->error);
    *value = (float)number;
    return valid;
}

static bool read_spin(const Stage *stage, const Node *entry, talus_command *command) {
    const Node *spin = tl_node_get(entry, "spin");
    if (spin && stage->size[2] > 1) {
        return tl_node_fail(spin->key, stage->error, "bodies do not turn in 3D; remove `spin`");
    }
    return read_float(stage, spin, (Range){-TALUS_MAX_SPIN, TALUS_MAX_SPIN}, &command->spin);
}

static bool is_static(const Stage *stage, const Node *name) {
    talus_material material = TALUS_EMPTY;
    talus_material_info info = {.struct_size = sizeof info};
    tl_node_material(name, tl_world_pack(stage->world), &material, NULL);
    talus_material_describe(stage->world, material, &info, NULL);
    return material != TALUS_EMPTY && info.movement == TALUS_STATIC;
}

/* The entry's `material` has been read without a fault. */
static bool draws_static(const Stage *stage, const Node *material) {
    if (material->kind != NODE_MAP) {
        return is_static(stage, material);
    }
    bool any = false;
    for (const Node *part = material->first; part; part = part->next) {
        double share = 0;
        tl_node_number(part, (Range){0, 1}, &share, NULL);
        any |= share > 0 && is_static(stage, part->key);
    }
    return any;
}

bool tl_scene_make_body(const Stage *stage, const Node *entry, talus_command drawing) {
    const Node *node = tl_node_get(entry, "body");
    bool is_body = false;
    if (!tl_node_switch(node, &is_body, stage->error)) {
        return false;
    }
    if (!is_body) {
        const Node *spin = tl_node_get(entry, "spin");
        return !spin || tl_node_fail(spin->key, stage->error,
                                     "only a body has `spin`; add `body: true`, or remove this");
    }
    const Node *named = tl_node_get(entry, "material");
    if (tl_node_get(entry, "grains") || (named && !draws_static(stage, named))) {
        return tl_node_fail(
            node->key, stage->error,
            "only static matter can be a body; choose such a `material`, or remove `body`");
    }
    if (named && named->kind == NODE_MAP && tl_scene_is_choosy(&drawing)) {
        return tl_node_fail(node->key, stage->error,
                            "a mixture with `over` or `top` cannot be a body; draw one `material`, "
                            "or make the body in an entry of its own");
    }
    drawing.kind = TALUS_BODY_MAKE;
    return read_spin(stage, entry, &drawing) && tl_scene_submit(stage, &drawing, node->key);
}

static bool read_radii(const Stage *stage, const Node *node, float radii[2]) {
    const Range range = {TALUS_MIN_GRAIN_RADIUS, TALUS_MAX_GRAIN_RADIUS};
    bool is_list = node && node->kind == NODE_LIST;
    if (is_list && node->count != 2) {
        return tl_node_fail(
            node, stage->error,
            "the `radius` of grains must be one number, or the least and the most, such as [1, 2]");
    }
    double least = 0;
    bool valid = tl_node_number(is_list ? node->first : node, range, &least, stage->error);
    radii[0] = (float)least;
    return valid && read_float(stage, is_list ? node->first->next : node,
                               (Range){least, range.most}, &radii[1]);
}

bool tl_scene_read_grains(const Stage *stage, const Node *entry, talus_command *command) {
    static const char *const keys[] = {"count", "radius", "mass_spread", "color", "settle", NULL};
    static const char *const tints[] = {"material", "altitude", "speed", NULL};
    const Node *map = tl_node_get(entry, "grains");
    if (!map) {
        return true;
    }
    const Node *material = tl_node_get(entry, "material");
    if (material && material->kind == NODE_MAP) {
        return tl_node_fail(material, stage->error,
                            "grains have one `material`; give each its own entry");
    }
    const Node *top = tl_node_get(entry, "top");
    const Node *needless = top ? top : tl_node_get(entry, "temperature");
    if (needless) {
        return tl_node_fail(needless->key, stage->error, "grains %s; remove `%s`",
                            top ? "are poured where there is room" : "have no heat",
                            needless->key->text);
    }
    int64_t count = 1;
    int tint = 0;
    bool settles = false;
    bool valid =
        tl_node_expect(map, NODE_MAP, "a map, such as {count: 4, radius: [1, 2]}", stage->error) &&
        tl_node_check_keys(map, keys, stage->error) &&
        tl_node_integer(tl_node_get(map, "count"), (Range){1, TALUS_MAX_GRAINS}, &count,
                        stage->error) &&
        read_radii(stage, tl_node_get(map, "radius"), command->grain_radius) &&
        read_float(stage, tl_node_get(map, "mass_spread"), (Range){0, 0.9},
                   &command->mass_spread) &&
        tl_node_choice(tl_node_get(map, "color"), tints, &tint, stage->error) &&
        tl_node_switch(tl_node_get(map, "settle"), &settles, stage->error);
    command->kind = TALUS_GRAINS_POUR;
    command->count = (uint32_t)count;
    command->value = tint;
    command->flags |= settles ? TALUS_DRAW_SETTLING : 0;
    return valid;
}

/* A joint that waits for its step cannot be refused then, so this much is asked now. */
static bool read_cell(const Stage *stage, const Node *node, int32_t cell[3]) {
    if (!tl_scene_read_point(stage, node, cell)) {
        return false;
    }
    for (int axis = 0; axis < 3; axis++) {
        if (cell[axis] < 0 || cell[axis] >= stage->size[axis]) {
            return tl_node_fail(node, stage->error,
                                "this cell is outside the world; keep %c from 0 to %d", 'x' + axis,
                                stage->size[axis] - 1);
        }
    }
    return true;
}

bool tl_scene_join(const Stage *stage, const Node *entry) {
    static const char *const keys[] = {"pin", "hinge", "to", "spin", "at", NULL};
    static const char wanted[] =
        "one joint, such as {hinge: [10, 20]} or {pin: [10, 20], to: [11, 20]}";
    if (!tl_node_expect(entry, NODE_MAP, wanted, stage->error) ||
        !tl_node_check_keys(entry, keys, stage->error)) {
        return false;
    }
    const Node *pin = tl_node_get(entry, "pin");
    const Node *hinge = tl_node_get(entry, "hinge");
    const Node *to = tl_node_get(entry, "to");
    if (!pin == !hinge) {
        return tl_node_fail(entry, stage->error, "this must be %s", wanted);
    }
    if (pin && tl_node_get(entry, "spin")) {
        return tl_node_fail(tl_node_get(entry, "spin")->key, stage->error,
                            "a pin cannot turn; make it a `hinge`, or remove `spin`");
    }
    const Node *from = pin ? pin : hinge;
    talus_command command = {.struct_size = sizeof command,
                             .kind = pin ? TALUS_BODY_PIN : TALUS_BODY_HINGE,
                             .flags = to ? TALUS_DRAW_ONLY_BODIES : 0};
    return read_cell(stage, from, command.from) && read_cell(stage, to ? to : from, command.to) &&
           tl_node_unsigned(tl_node_get(entry, "at"), &command.at, stage->error) &&
           read_spin(stage, entry, &command) && tl_scene_submit(stage, &command, from);
}

bool tl_scene_box_grains(const Stage *stage, const Node *entry) {
    static const char *const keys[] = {"box", "open", NULL};
    static const char *const faces[] = {"left", "right", "bottom", "top", "back", "front", NULL};
    talus_command command = {.struct_size = sizeof command, .kind = TALUS_GRAINS_BOX};
    if (!tl_node_expect(entry, NODE_MAP, "a map, such as {box: [[0, 0], [99, 99]], open: [top]}",
                        stage->error) ||
        !tl_node_check_keys(entry, keys, stage->error)) {
        return false;
    }
    if (!tl_node_get(entry, "box")) {
        return tl_node_fail(entry, stage->error, "this has no `box`; give its two corners");
    }
    const Node *open = tl_node_get(entry, "open");
    bool is_list = open && open->kind == NODE_LIST;
    for (const Node *face = is_list ? open->first : open; face;
         face = is_list ? face->next : NULL) {
        int index = 0;
        if (!tl_node_choice(face, faces, &index, stage->error)) {
            return false;
        }
        command.value |= 1 << index;
    }
    return tl_scene_read_shape(stage, entry, NULL, &command) &&
           tl_scene_submit(stage, &command, entry);
}
