#include "guide/shoot.h"

#include "base/describe.h"

#include <string.h>

enum { DARKEST_VISIBLE = 64 }; /* on the usual backdrop, in a colour's brightest channel */

static const uint8_t *choose_backdrop(const Set *set) {
    static const uint8_t usual[3] = {16, 18, 24};
    static const uint8_t lighter[3] = {66, 72, 88};
    for (size_t i = 0; i < set->cue_count; i++) {
        const uint8_t *rgba = set->atlas->pack->materials[set->cues[i].material].rgba;
        if (rgba[0] < DARKEST_VISIBLE && rgba[1] < DARKEST_VISIBLE && rgba[2] < DARKEST_VISIBLE) {
            return lighter;
        }
    }
    return usual;
}

talus_status shoot_dress(talus_world *world, const Set *set, talus_error *error) {
    const talus_command cancel = {.struct_size = sizeof cancel, .kind = TALUS_CANCEL};
    const talus_command clear = {.struct_size = sizeof clear, .to = {SET_WIDTH, SET_HEIGHT}};
    talus_world_info info = describe_world(world);
    talus_status status = talus_world_submit(world, &cancel, error);
    if (status == TALUS_OK) {
        status = talus_world_submit(world, &clear, error);
    }
    for (size_t i = 0; status == TALUS_OK && i < set->cue_count; i++) {
        talus_command cue = set->cues[i];
        cue.at += info.step;
        cue.until = cue.every > 0 ? cue.until + info.step : 0;
        status = talus_world_submit(world, &cue, error);
    }
    return status;
}

static talus_status torch_cell(talus_world *world, const Torch *torch, int32_t x, int32_t y,
                               talus_error *error) {
    talus_cell cell = {.struct_size = sizeof cell};
    talus_status status = talus_world_cell(world, x, y, 0, &cell, error);
    if (status != TALUS_OK || cell.material != torch->material ||
        (cell.temperature > torch->temperature) != torch->cools) {
        return status;
    }
    const talus_command draw = {.struct_size = sizeof draw,
                                .from = {x, y},
                                .to = {x, y},
                                .flags = TALUS_DRAW_TEMPERATURE,
                                .material = torch->material,
                                .temperature = (float)torch->temperature};
    return talus_world_submit(world, &draw, error);
}

static talus_status use_torch(talus_world *world, const Torch *torch, uint64_t step,
                              talus_error *error) {
    if (torch->material == TALUS_EMPTY || step < torch->at || step >= torch->until) {
        return TALUS_OK;
    }
    double progress = (double)(step - torch->at) / (double)(torch->until - torch->at);
    double radius = torch->first_radius + progress * (torch->last_radius - torch->first_radius);
    talus_status status = TALUS_OK;
    for (int32_t y = 0; y < SET_HEIGHT; y++) {
        for (int32_t x = 0; status == TALUS_OK && x < SET_WIDTH; x++) {
            int32_t across = x - torch->centre.x;
            int32_t up = y - torch->centre.y;
            if (across * across + up * up <= radius * radius) {
                status = torch_cell(world, torch, x, y, error);
            }
        }
    }
    return status;
}

talus_status shoot_play(talus_world *world, const Set *set, uint64_t from, uint64_t steps,
                        talus_error *error) {
    const uint64_t frame = (uint64_t)set->speed * TAKE_FRAME_STEPS;
    talus_status status = TALUS_OK;
    for (uint64_t end = from + steps; status == TALUS_OK && from < end;) {
        uint64_t next = from - from % frame + frame;
        next = next < end ? next : end;
        status = from % frame == 0 ? use_torch(world, &set->torch, from, error) : TALUS_OK;
        status = status == TALUS_OK ? talus_world_step(world, next - from, error) : status;
        from = next;
    }
    return status;
}

talus_status shoot_picture(const talus_world *world, const Set *set, SetPicture picture,
                           talus_error *error) {
    const uint8_t *backdrop = choose_backdrop(set);
    uint8_t rgba[SET_HEIGHT][SET_WIDTH][4];
    talus_status status = talus_world_read(world, NULL, TALUS_FIELD_RGBA, rgba, 0, error);
    for (int y = 0; status == TALUS_OK && y < SET_HEIGHT; y++) {
        for (int x = 0; x < SET_WIDTH; x++) {
            const uint8_t *cell = rgba[y][x];
            for (int channel = 0; channel < 3; channel++) {
                int behind = backdrop[channel] * (UINT8_MAX - cell[3]);
                picture[SET_HEIGHT - 1 - y][x][channel] =
                    (uint8_t)((cell[channel] * cell[3] + behind) / UINT8_MAX);
            }
        }
    }
    return status;
}

static talus_status take_frame(const talus_world *world, const Set *set, Take *take, int frame,
                               talus_error *error) {
    uint16_t materials[SET_HEIGHT * SET_WIDTH];
    talus_status status = shoot_picture(world, set, take->frames[frame], error);
    if (status == TALUS_OK) {
        status = talus_world_read(world, NULL, TALUS_FIELD_MATERIAL, materials, 0, error);
    }
    for (int cell = 0; status == TALUS_OK && cell < SET_HEIGHT * SET_WIDTH; cell++) {
        take->seen[materials[cell]] = true;
    }
    take->changes += frame > 0 && memcmp(take->frames[frame], take->frames[frame - 1],
                                         sizeof *take->frames) != 0;
    return status;
}

talus_status shoot(talus_world *world, const Set *set, Take *take, talus_error *error) {
    memset(take->seen, 0, sizeof take->seen);
    take->changes = 0;
    uint64_t steps = (uint64_t)set->speed * TAKE_FRAME_STEPS;
    talus_status status = shoot_dress(world, set, error);
    for (int frame = 0; status == TALUS_OK && frame < TAKE_FRAMES; frame++) {
        status = take_frame(world, set, take, frame, error);
        if (status == TALUS_OK) {
            status = shoot_play(world, set, (uint64_t)frame * steps, steps, error);
        }
    }
    return status;
}
