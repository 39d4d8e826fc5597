/* One entry of a scene's `draw` list: where, when and what. */
#include "scene/scene.h"

#include "materials/read/reader.h"
#include "scene/parts.h"
#include "scene/shape.h"
#include "text/number.h"
#include "world/create.h"

#include <math.h>

enum {
    SHARE_STEPS = 1 << 24, /* shares are multiples of 1 / this, so that floats add them exactly */
};

/* Forgives thirds written as 0.333334. */
static const double share_tolerance = 1e-5;

static const char *const entry_keys[] = {"box",         "ball",     "line", "cone",   "radius",
                                         "rough",       "places",   "over", "top",    "material",
                                         "temperature", "velocity", "at",   "every",  "until",
                                         "origin",      "body",     "spin", "grains", NULL};

/* ---- When ------------------------------------------------------------------------------------ */

static bool read_timing(const Node *entry, talus_command *command, talus_error *error) {
    const Node *every = tl_node_get(entry, "every");
    const Node *until = tl_node_get(entry, "until");
    if (!tl_node_unsigned(tl_node_get(entry, "at"), &command->at, error) ||
        !tl_node_unsigned(every, &command->every, error) ||
        !tl_node_unsigned(until, &command->until, error)) {
        return false;
    }
    if (every && command->every == 0) {
        return tl_node_fail(every, error, "`every` must be 1 or more; leave it out to draw once");
    }
    if (until && !every) {
        return tl_node_fail(until->key, error,
                            "`until` ends a repetition; add `every`, or remove `until`");
    }
    if (until && command->until <= command->at) {
        return tl_node_fail(until, error,
                            "this entry would never be drawn; make `until` greater than `at`, or "
                            "leave it out to go on for ever");
    }
    return true;
}

/* ---- What ------------------------------------------------------------------------------------ */

static bool read_state(const Stage *stage, const Node *entry, talus_command *command) {
    const Node *temperature = tl_node_get(entry, "temperature");
    const Node *velocity = tl_node_get(entry, "velocity");
    double value = 0;
    if (!tl_node_number(temperature, (Range)TL_TEMPERATURE_RANGE, &value, stage->error) ||
        (velocity && !tl_scene_check_axes(stage, velocity))) {
        return false;
    }
    command->flags = temperature ? TALUS_DRAW_TEMPERATURE : 0;
    command->temperature = (float)value;
    int axis = 0;
    for (const Node *speed = velocity ? velocity->first : NULL; speed; speed = speed->next) {
        if (!tl_node_number(speed, (Range){-TALUS_MAX_SPEED, TALUS_MAX_SPEED}, &value,
                            stage->error)) {
            return false;
        }
        command->velocity[axis++] = (float)value;
    }
    return true;
}

/* Which of the shape's cells it may replace. */
static bool read_choice(const Stage *stage, const Node *entry, talus_command *command) {
    const Node *over = tl_node_get(entry, "over");
    int64_t top = 0;
    bool valid =
        tl_node_material(over, tl_world_pack(stage->world), &command->over, stage->error) &&
        tl_node_integer(tl_node_get(entry, "top"), (Range){1, TALUS_MAX_TOP}, &top, stage->error);
    command->flags |= over ? TALUS_DRAW_ONLY_OVER : 0;
    command->top = (int32_t)top;
    return valid;
}

/* A command would slow it to the limit without a word. */
static bool check_wind(const Node *entry, const talus_command *command, talus_error *error) {
    const Node *velocity = command->material == TALUS_EMPTY ? tl_node_get(entry, "velocity") : NULL;
    int axis = 0;
    for (const Node *speed = velocity ? velocity->first : NULL; speed; speed = speed->next) {
        if (fabsf(command->velocity[axis++]) > TALUS_MAX_WIND) {
            return tl_node_fail(speed, error,
                                "the `velocity` of `empty` is the wind; keep it from -%d to %d",
                                (int)TALUS_MAX_WIND, (int)TALUS_MAX_WIND);
        }
    }
    return true;
}

static float snap_share(double share) {
    return (float)(round(fmin(share, 1) * SHARE_STEPS) / SHARE_STEPS);
}

/* Leaves `whole` with the share of the cells that all its parts have drawn. */
static bool submit_mixture(const Stage *stage, const Node *shares, talus_command *whole) {
    talus_command command = *whole;
    const Pack *pack = tl_world_pack(stage->world);
    if (shares->count == 0) {
        return tl_node_fail(shares, stage->error,
                            "this mixture has no materials; write it as {A: 0.5, B: 0.25}");
    }
    double total = 0;
    for (const Node *part = shares->first; part; part = part->next) {
        double share = 0;
        if (!tl_node_material(part->key, pack, &command.material, stage->error) ||
            !tl_node_number(part, (Range){0, 1}, &share, stage->error)) {
            return false;
        }
        command.share_start = snap_share(total);
        total += share;
        command.share = snap_share(total) - command.share_start;
        if (total > 1 + share_tolerance) {
            return tl_node_fail(part, stage->error,
                                "the shares add up to %s by here; make them add up to at most 1",
                                tl_number_phrase(total).text);
        }
        /* To a command, a share of 0 would mean every cell. */
        if (command.share > 0 && !tl_scene_submit(stage, &command, part)) {
            return false;
        }
    }
    whole->share = snap_share(total);
    return true;
}

static bool submit_plain(const Stage *stage, const Node *entry, bool is_body,
                         talus_command *command) {
    if (!tl_node_material(tl_node_get(entry, "material"), tl_world_pack(stage->world),
                          &command->material, stage->error) ||
        !check_wind(entry, command, stage->error)) {
        return false;
    }
    if (is_body && tl_scene_is_choosy(command)) {
        command->flags |= TALUS_DRAW_AFRESH;
        return true;
    }
    return tl_scene_submit(stage, command, entry);
}

static bool draw_at(const Stage *stage, const Node *entry, const Node *place, uint32_t index) {
    talus_command command = {.struct_size = sizeof command, .kind = TALUS_DRAW, .pattern = index};
    if (!tl_scene_read_shape(stage, entry, place, &command) ||
        !read_timing(entry, &command, stage->error) || !read_state(stage, entry, &command) ||
        !read_choice(stage, entry, &command)) {
        return false;
    }
    if (!tl_node_material(tl_node_get(entry, "origin"), tl_world_pack(stage->world),
                          &command.origin, stage->error)) {
        return false;
    }
    const Node *material = tl_node_get(entry, "material");
    bool is_body = false;
    if (!tl_node_switch(tl_node_get(entry, "body"), &is_body, stage->error) ||
        !tl_scene_read_grains(stage, entry, &command)) {
        return false;
    }
    if (!material && !is_body) {
        return tl_node_fail(entry, stage->error,
                            "this entry has no `material`; name one, or `empty` to erase");
    }
    bool drawn =
        !material || (material->kind == NODE_MAP ? submit_mixture(stage, material, &command)
                                                 : submit_plain(stage, entry, is_body, &command));
    return drawn && tl_scene_make_body(stage, entry, command);
}

bool tl_scene_draw(const Stage *stage, const Node *entry, uint32_t index) {
    if (!tl_node_expect(entry, NODE_MAP, "a map with a shape and a `material`", stage->error) ||
        !tl_node_check_keys(entry, entry_keys, stage->error)) {
        return false;
    }
    const Node *places = tl_node_get(entry, "places");
    if (!places) {
        return draw_at(stage, entry, NULL, index);
    }
    if (places->kind != NODE_LIST || places->count == 0 || places->first->kind != NODE_LIST) {
        return tl_node_fail(places, stage->error, "`places` must be a list of points, such as %s",
                            stage->axes == 2 ? "[[0, 0], [9, 0]]" : "[[0, 0, 0], [9, 0, 9]]");
    }
    for (const Node *place = places->first; place; place = place->next) {
        if (!draw_at(stage, entry, place, index)) {
            return false;
        }
    }
    return true;
}
