#include "app/sandbox.h"

static const float HIDDEN_DEPTH = 2.5f; /* cells behind the first matter */

static void take_history(Glance *glance, const talus_history *history) {
    talus_history_info info = describe_history(history);
    glance->span = timeline_span(history);
    glance->history_bytes = info.bytes;
    glance->history_budget = info.budget;
    snprintf(glance->undo_name, UNDO_NAME_BYTES, "%s", info.undo_name ? info.undo_name : "");
    snprintf(glance->redo_name, UNDO_NAME_BYTES, "%s", info.redo_name ? info.redo_name : "");
}

static bool is_hidden(const Sandbox *sandbox, const int32_t at[3]) {
    Aim aim = sandbox_aim(sandbox);
    vec3s offset = glms_vec3_sub(cell_middle(at), aim.ray.origin);
    Pick pick;
    aim.ray.direction = glms_vec3_normalize(roll_seen(&aim.ray.roll, offset));
    aim.picture = sandbox->renderer;
    return sandbox->camera.is_3d && pick_surface(&aim, &pick) &&
           glms_vec3_distance(pick.place, aim.ray.origin) + HIDDEN_DEPTH < glms_vec3_norm(offset);
}

static void take_signs(Sandbox *sandbox, const talus_world *world) {
    Glance *glance = &sandbox->glance;
    talus_sign sign = {.struct_size = sizeof sign};
    glance->sign_count = 0;
    while (talus_world_sign(world, glance->sign_count, &sign, NULL) == TALUS_OK) {
        SeenSign *seen = &glance->signs[glance->sign_count++];
        seen->sign = sign;
        seen->is_hidden = is_hidden(sandbox, sign.at);
        sign_read(world, &sign, habits_unit(&sandbox->habits), seen->reading);
    }
}

static void take_joints(Glance *glance, const talus_world *world) {
    talus_joint_info joint = {.struct_size = sizeof joint};
    glance->joint_count = 0;
    while (glance->joint_count < MOST_SEEN_JOINTS &&
           talus_world_joint(world, glance->joint_count, &joint, NULL) == TALUS_OK) {
        glance->joints[glance->joint_count++] = joint;
    }
}

static void take_probed(Sandbox *sandbox, const talus_world *world) {
    Glance *glance = &sandbox->glance;
    const int32_t *at = sandbox->probe.at;
    glance->has_probed = sandbox->drawer == DRAWER_INSPECTOR && sandbox->probe.aimed &&
                         readout_make(world, at, habits_unit(&sandbox->habits), &glance->probed);
    glance->rule_count = 0;
    for (; glance->has_probed && glance->rule_count < MOST_INSPECTED_RULES; glance->rule_count++) {
        talus_explanation *rule = &glance->rules[glance->rule_count];
        rule->struct_size = sizeof *rule;
        if (talus_world_explain(world, at[0], at[1], at[2], glance->rule_count, rule, NULL) !=
            TALUS_OK) {
            break;
        }
    }
}

void glance_take(Sandbox *sandbox) {
    Glance *glance = &sandbox->glance;
    const talus_world *world = *sandbox->world;
    glance->world = describe_world(world);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        glance->modes[mode] = talus_world_mode(world, (talus_mode)mode);
    }
    take_history(glance, sandbox->runner.ledger.history);
    Aim aim = sandbox_aim(sandbox);
    Pick pick;
    glance->has_pointed =
        sandbox->points_at_world && pick_surface(&aim, &pick) &&
        readout_make(world, pick.cell, habits_unit(&sandbox->habits), &glance->pointed);
    if (glance->has_pointed && sandbox->drawer == DRAWER_INSPECTOR && !sandbox->probe.pinned) {
        sandbox->probe = (Probe){{pick.cell[0], pick.cell[1], pick.cell[2]}, .aimed = true};
    }
    take_signs(sandbox, world);
    take_joints(glance, world);
    take_probed(sandbox, world);
    size_t awake =
        sandbox->shows_awake ? talus_world_awake(world, glance->awake, MOST_AWAKE_REGIONS) : 0;
    glance->awake_count = awake < MOST_AWAKE_REGIONS ? awake : MOST_AWAKE_REGIONS;
}
