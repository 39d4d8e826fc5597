/* Deeds that change the world, and the twin alike. */
#include "soak/soak.h"

#include <inttypes.h>

/* Has one of the next few allocations fail, sometimes. */
static void light_fuse(Round *round) {
    const bool fails = round->is_starving && one_in(&round->dice, 2);
    round->meter.fuse = fails ? roll(&round->dice, 1, one_in(&round->dice, 4) ? 40 : 4) : 0;
}

/* Judges a call that changes the world or else nothing, and says which it did. */
static bool judge(Round *round, talus_status status, uint64_t hash_before) {
    round->meter.fuse = 0;
    if (status == TALUS_OK) {
        note_moment(round);
        return true;
    }
    trace("    refused: %s", round->error.message);
    REQUIRE(round->error.status == status && round->error.message[0] != '\0');
    REQUIRE_OK(round, status != TALUS_ERROR_MEMORY || round->meter.has_failed);
    if (talus_world_hash(round->world) != hash_before) {
        fault("the world changed, although it said: %s", round->error.message);
    }
    return false;
}

bool offer(Round *round, const talus_command *command, const void *payload, size_t size) {
    trace("    %s: shape %d (%d, %d, %d) to (%d, %d, %d), radius %g, material %d, flags 0x%x, "
          "value %d, amount %g, at %" PRIu64 " every %" PRIu64,
          command_name(command->kind), command->shape, command->from[X], command->from[Y],
          command->from[Z], command->to[X], command->to[Y], command->to[Z], command->radius,
          command->material, command->flags, command->value, command->amount, command->at,
          command->every);
    const uint64_t hash = talus_world_hash(round->world);
    round->error = (talus_error){0};
    talus_status status =
        talus_world_submit_with(round->world, command, payload, size, &round->error);
    if (!judge(round, status, hash)) {
        return false;
    }
    status = talus_world_submit_with(round->twin, command, payload, size, &round->error);
    REQUIRE_OK(round, status == TALUS_OK);
    return true;
}

static Bytes random_payload(Round *round, talus_command_kind kind) {
    static const char *const signs[] = {"",     "Keep out", "Core: {t}",  "Größe 温度",
                                        "%s%n", "x",        "two\nlines", "\xff\xfe"};
    Dice *dice = &round->dice;
    Bytes payload = {0};
    if (kind == TALUS_PASTE && (round->clip || copy_clip(round))) {
        REQUIRE(talus_clip_write(round->clip, write_to, &payload, NULL) == TALUS_OK);
        payload.size -= one_in(dice, 16) ? 1 : 0;
    } else if (kind == TALUS_SIGN || one_in(dice, 200)) {
        const int width = one_in(dice, 8) ? TALUS_SIGN_BYTES - roll(dice, 0, 1) : 0;
        append_text(&payload, "%*s", width, PICK(dice, signs));
    }
    return payload;
}

static talus_command_kind random_kind(Round *round) {
    static const talus_command_kind usual[] = {TALUS_DRAW, TALUS_DRAW, TALUS_DRAW, TALUS_DRAW,
                                               TALUS_CHARACTER_STEER};
    Dice *dice = &round->dice;
    if (one_in(dice, 30)) {
        return TALUS_CHARACTER_ENTER;
    }
    if (round->is_streamed && one_in(dice, 30)) {
        return one_in(dice, 2) ? TALUS_FOCUS : TALUS_UNFOCUS;
    }
    return one_in(dice, 4) ? PICK(dice, usual)
                           : (talus_command_kind)roll(dice, 0, COMMAND_KINDS - 1);
}

bool give_command(Round *round) {
    const talus_command_kind kind = random_kind(round);
    talus_command command = random_command(round, kind);
    const bool may_be_spoiled = !round->is_veteran || kind != TALUS_FOCUS;
    while (may_be_spoiled && one_in(&round->dice, 4)) {
        spoil(round, &command);
    }
    Bytes payload = random_payload(round, kind);
    light_fuse(round);
    const bool is_accepted = offer(round, &command, payload.data, payload.size);
    free(payload.data);
    tally(command_name(kind), is_accepted);
    return is_accepted;
}

/* Chance alone would make too few bodies for them to meet. */
bool give_body(Round *round) {
    talus_command command = random_command(round, TALUS_BODY_MAKE);
    talus_material_info info = {.struct_size = sizeof info};
    const int materials = info_of(round->world).material_count;
    for (int tries = 0; tries < materials; tries++) {
        command.material = command.material % (materials - 1) + 1;
        talus_material_describe(round->world, command.material, &info, NULL);
        if (info.movement == TALUS_STATIC) {
            break;
        }
    }
    command.flags = TALUS_DRAW_AFRESH;
    /* A hail of crumbs at full speed is slow to solve, and is left to chance. */
    command.share = 0;
    command.every = command.until = 0;
    light_fuse(round);
    return offer(round, &command, NULL, 0);
}

static void compare_events(const Round *round) {
    for (int32_t index = 0;; index++) {
        talus_event own = {.struct_size = sizeof own};
        talus_event twins = own;
        const talus_status status = talus_world_event(round->world, index, &own, NULL);
        REQUIRE(talus_world_event(round->twin, index, &twins, NULL) == status);
        if (status != TALUS_OK) {
            return;
        }
        REQUIRE(own.kind == twins.kind && own.step == twins.step && own.amount == twins.amount);
        REQUIRE(memcmp(own.cell, twins.cell, sizeof own.cell) == 0);
    }
}

bool take_steps(Round *round) {
    const uint64_t steps = (uint64_t)roll(&round->dice, 1, one_in(&round->dice, 8) ? 48 : 8);
    const uint64_t end = info_of(round->world).step + steps;
    light_fuse(round);
    const talus_status status = talus_world_step(round->world, steps, &round->error);
    round->meter.fuse = 0;
    if (status != TALUS_OK) {
        trace("    stopped: %s", round->error.message);
        REQUIRE_OK(round, status == TALUS_ERROR_MEMORY && round->meter.has_failed);
        const uint64_t left = end - info_of(round->world).step;
        REQUIRE_OK(round, talus_world_step(round->world, left, &round->error) == TALUS_OK);
    }
    REQUIRE_OK(round, talus_world_step(round->twin, steps, &round->error) == TALUS_OK);
    if (status == TALUS_OK && round->twin_has_stepped &&
        round->twin_options.flags & TALUS_OPTION_EVENTS) {
        compare_events(round);
    }
    round->twin_has_stepped = true;
    note_moment(round);
    return status == TALUS_OK;
}

bool change_packs(Round *round) {
    static const char *const packs[] = {"goo.yaml",   "goo.yaml",    "swap.yaml", "swap.yaml",
                                        "wrong.yaml", "absent.yaml", "sandlab"};
    const char *pack = packs[roll(&round->dice, 0, COUNT(packs) - (round->is_veteran ? 2 : 1))];
    const bool adds = one_in(&round->dice, 2);
    talus_status (*change)(talus_world *, const char *, talus_error *) =
        adds ? talus_world_add_pack : talus_world_remove_pack;
    trace("    %s %s", adds ? "add" : "remove", pack);
    const uint64_t hash = talus_world_hash(round->world);
    light_fuse(round);
    const bool is_accepted = judge(round, change(round->world, pack, &round->error), hash);
    REQUIRE_OK(round, !is_accepted || change(round->twin, pack, &round->error) == TALUS_OK);
    tally(adds ? "pack added" : "pack removed", is_accepted);
    return is_accepted;
}

static Bytes stamp_of(const talus_clip *clip) {
    Bytes stamp = {0};
    REQUIRE(talus_clip_write(clip, write_to, &stamp, NULL) == TALUS_OK);
    return stamp;
}

/* Keeps a clip for later pastes, after it has been turned about and been through a stamp. */
bool copy_clip(Round *round) {
    Dice *dice = &round->dice;
    const talus_region region = random_region(round);
    talus_clip *clip = talus_clip_copy(round->world, &region, &round->error);
    REQUIRE_OK(round, clip);
    const int axis = one_in(dice, 2) ? Z : roll(dice, -1, AXES);
    const talus_status status = one_in(dice, 3)
                                    ? talus_clip_mirror(clip, axis, NULL)
                                    : talus_clip_turn(clip, axis, roll(dice, -5, 5), NULL);
    REQUIRE((status == TALUS_OK) == (axis >= X && axis <= Z));
    void *pixels = malloc(4 * (size_t)(region.size[X] * region.size[Y] * region.size[Z]));
    REQUIRE(talus_clip_read(clip, pixels, 0, NULL) == TALUS_OK);
    REQUIRE(talus_clip_picture(clip, pixels, 0, NULL) == TALUS_OK);
    REQUIRE(talus_clip_missing(clip, round->twin, 0) == NULL);
    free(pixels);

    Bytes stamp = stamp_of(clip);
    talus_clip_destroy(clip);
    talus_clip_destroy(round->clip);
    round->clip = talus_clip_load(stamp.data, stamp.size, "stamp", &round->options, &round->error);
    REQUIRE_OK(round, round->clip);
    Bytes again = stamp_of(round->clip);
    REQUIRE(again.size == stamp.size && memcmp(again.data, stamp.data, stamp.size) == 0);
    free(stamp.data);
    free(again.data);
    return true;
}

/* What a dig counts is what the world lost. */
bool dig(Round *round) {
    enum { MATERIALS = TALUS_MAX_MATERIALS + 1 };
    const talus_command command = random_command(round, TALUS_DIG);
    uint64_t before[MATERIALS] = {0};
    uint64_t taken[MATERIALS] = {0};
    uint64_t after[MATERIALS] = {0};
    const uint64_t hash = talus_world_hash(round->world);
    talus_world_count(round->world, before, MATERIALS);
    light_fuse(round);
    if (!judge(round, talus_world_dig(round->world, &command, taken, MATERIALS, &round->error),
               hash)) {
        return false;
    }
    talus_world_count(round->world, after, MATERIALS);
    for (int material = 1; material < MATERIALS; material++) {
        REQUIRE(before[material] - taken[material] == after[material]);
    }
    REQUIRE_OK(round, talus_world_submit(round->twin, &command, &round->error) == TALUS_OK);
    return true;
}
