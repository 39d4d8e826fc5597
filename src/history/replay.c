/* Playing a recording. The whole file is verified first, but a state is unpacked only when the
 * world has to take it up. */
#include "base/file.h"
#include "base/sized.h"
#include "base/unpack.h"
#include "history/snapshot.h"
#include "store/recording.h"
#include "store/records.h"
#include "store/save.h"
#include "world/commands/command.h"
#include "world/create.h"

#include <string.h>
#include <talus/replay.h>

/* A save's cells are packed already, so a state that claims more than this is a bomb. */
enum { STATE_ALLOWANCE = 32 << 20, STATE_MOST_RATIO = 256, END_BYTES = 16, NAME_BYTES = 512 };

struct talus_replay {
    Allocator allocator;
    talus_options options; /* for the worlds that states are read into */
    char name[NAME_BYTES];
    FileBytes file;
    Fields rest; /* the sections that are yet to be played */
    talus_world *world;
    talus_replay_info info;
};

int talus_is_recording(const void *bytes, size_t size) {
    return bytes && size >= RECORDING_SIGNATURE_BYTES &&
           memcmp(bytes, RECORDING_SIGNATURE, RECORDING_SIGNATURE_BYTES) == 0;
}

static talus_status damaged(const talus_replay *replay, const char *cause, talus_error *error) {
    return tl_fail_damaged(replay->name, "recording", cause, error);
}

static bool is_state(const Section *section) {
    return tl_section_is(section, "JUMP") || tl_section_is(section, "SNAP");
}

static bool has_position(const Section *section) {
    return is_state(section) || tl_section_is(section, "HASH") || tl_section_is(section, "CMND");
}

static talus_status read_info(talus_replay *replay, Section *section, talus_error *error) {
    uint64_t format = tl_take_number(&section->fields, 4);
    uint64_t rules = tl_take_number(&section->fields, 4);
    if (!tl_section_is(section, "INFO") || section->fields.overrun) {
        return damaged(replay, "a section is missing", error);
    }
    replay->info.flags |= rules == RULES_VERSION ? 0 : TALUS_REPLAY_OTHER_RULES;
    return tl_check_format(replay->name, "recording", format, RECORDING_FORMAT_VERSION, error);
}

/* A crash leaves a last section that is cut short, or after a power cut zeros. A file that has its
 * end was not cut, so there a bad section is damage. */
static talus_status judge_bad_section(talus_replay *replay, const Fields *after,
                                      talus_error *error) {
    const FileBytes *file = &replay->file;
    bool has_end = file->size >= END_BYTES &&
                   memcmp(file->bytes + file->size - END_BYTES, "DONE", TAG_BYTES) == 0;
    if (has_end || (!after->overrun && file->bytes[file->size - 1] != 0)) {
        return damaged(replay, "a checksum does not match", error);
    }
    replay->info.flags |= TALUS_REPLAY_CUT_SHORT;
    return TALUS_OK;
}

/* Leaves `rest` as the sound sections. */
static talus_status scan(talus_replay *replay, talus_error *error) {
    Fields file = replay->rest;
    uint64_t checksum = 0;
    for (size_t index = 0;; index++) {
        const size_t unread = file.size;
        Section section;
        bool is_sound = tl_section_take(&file, &checksum, &section);
        if (!is_sound || tl_section_is(&section, "DONE")) {
            replay->rest.size -= unread;
            return !is_sound   ? judge_bad_section(replay, &file, error)
                   : file.size ? damaged(replay, "something follows its end", error)
                               : TALUS_OK;
        }
        talus_status status = index == 0 ? read_info(replay, &section, error) : TALUS_OK;
        if (status != TALUS_OK) {
            return status;
        }
        if (has_position(&section)) {
            uint64_t position = tl_take_number(&section.fields, 8);
            if (section.fields.overrun || position - replay->info.length > RECORDING_LONGEST_GAP) {
                return damaged(replay, "its sections are out of order", error);
            }
            replay->info.length = position;
        }
    }
}

/* The next section that has a position, without using it up. */
static bool peek(const talus_replay *replay, Section *section, uint64_t *position, Fields *after) {
    *after = replay->rest;
    while (after->size > 0 && tl_section_take(after, NULL, section)) {
        if (has_position(section)) {
            *position = tl_take_number(&section->fields, 8);
            return true;
        }
    }
    return false;
}

/* `fields` begin after the hash. */
static talus_world *unpack_state(const talus_replay *replay, Fields *fields,
                                 const talus_options *options, talus_error *error) {
    const uint64_t stated = tl_take_number(fields, 8);
    const size_t size = (size_t)stated;
    if (size < SAVE_SIGNATURE_BYTES || stated > TL_MAX_SAVE_BYTES ||
        size > STATE_ALLOWANCE + (uint64_t)STATE_MOST_RATIO * fields->size) {
        damaged(replay, "a snapshot has an impossible size", error);
        return NULL;
    }
    unsigned char *save = tl_allocate(&replay->allocator, size, 1);
    talus_world *world = NULL;
    const talus_status status =
        save ? tl_unpack(save, size, fields->bytes, fields->size) : TALUS_ERROR_MEMORY;
    if (status == TALUS_ERROR_MEMORY) {
        tl_fail_memory(error);
    } else if (status != TALUS_OK || !tl_is_save(save, size)) {
        damaged(replay, "a snapshot does not unpack", error);
    } else {
        world = tl_save_load(save, size, replay->name, options, error);
    }
    tl_release(&replay->allocator, save);
    return world;
}

/* A world keeps its size, its seed, its terrain and the numbers of its materials for life. */
static bool is_same_world(const talus_world *one, const talus_world *other) {
    for (int32_t i = 0; i < tl_min(one->pack->material_count, other->pack->material_count); i++) {
        if (strcmp(one->pack->materials[i].slug, other->pack->materials[i].slug) != 0) {
            return false;
        }
    }
    return one->seed == other->seed &&
           (one->land && other->land ? one->land->terrain_hash == other->land->terrain_hash
                                     : one->land == other->land) &&
           memcmp(tl_world_size(one), tl_world_size(other), sizeof one->grid.size) == 0;
}

static talus_status take_up(talus_replay *replay, Fields *fields, talus_error *error) {
    talus_world *state = unpack_state(replay, fields, &replay->options, error);
    talus_snapshot *snapshot = state ? talus_snapshot_take(state, error) : NULL;
    talus_status status = snapshot ? TALUS_OK : error->status;
    if (snapshot && !is_same_world(state, replay->world)) {
        status = damaged(replay, "a snapshot is of another world", error);
    }
    talus_world_destroy(state);
    if (status == TALUS_OK) {
        status = tl_snapshot_lend(snapshot, replay->world, error);
    }
    if (status == TALUS_OK) {
        tl_tell(replay->world->history, DEED_RESTORE, NULL);
    }
    talus_snapshot_destroy(snapshot);
    return status;
}

static void diverge(talus_replay_info *info) {
    info->diverged_at = info->flags & TALUS_REPLAY_DIVERGED ? info->diverged_at : info->position;
    info->flags |= TALUS_REPLAY_DIVERGED;
}

static talus_status play_command(talus_replay *replay, Fields *fields, talus_error *error) {
    size_t size = (size_t)tl_take_number(fields, 4);
    const unsigned char *payload = tl_take_bytes(fields, size);
    talus_command command = tl_command_decode(fields);
    if (fields->overrun) {
        return damaged(replay, "a command cannot be read", error);
    }
    talus_status status =
        talus_world_submit_with(replay->world, &command, size ? payload : NULL, size, error);
    if (status != TALUS_OK && status != TALUS_ERROR_MEMORY) {
        diverge(&replay->info);
        return TALUS_OK;
    }
    return status;
}

static talus_status play_section(talus_replay *replay, Section *section, talus_error *error) {
    if (tl_section_is(section, "CMND")) {
        return play_command(replay, &section->fields, error);
    }
    uint64_t hash = tl_take_number(&section->fields, 8);
    if (tl_section_is(section, "JUMP")) {
        return take_up(replay, &section->fields, error);
    }
    if (hash == talus_world_hash(replay->world)) {
        replay->info.matches++;
        return TALUS_OK;
    }
    diverge(&replay->info);
    return is_state(section) ? take_up(replay, &section->fields, error) : TALUS_OK;
}

static talus_status play(talus_replay *replay, uint64_t steps, talus_error *error) {
    talus_replay_info *info = &replay->info;
    for (talus_status status = TALUS_OK;;) {
        Section section;
        uint64_t position = UINT64_MAX;
        Fields after;
        if (peek(replay, &section, &position, &after) && position == info->position) {
            status = play_section(replay, &section, error);
            replay->rest = status == TALUS_OK ? after : replay->rest;
        } else if (steps == 0) {
            return TALUS_OK;
        } else {
            const uint64_t before = replay->world->step;
            uint64_t gap = position - info->position;
            status = talus_world_step(replay->world, gap < steps ? gap : steps, error);
            info->position += replay->world->step - before;
            steps -= replay->world->step - before;
        }
        if (status != TALUS_OK) {
            return status;
        }
    }
}

talus_status talus_replay_step(talus_replay *replay, uint64_t steps, talus_error *error) {
    if (!replay) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no replay to step");
    }
    talus_error cause;
    talus_status status = play(replay, steps, &cause);
    return status == TALUS_OK ? status : tl_fail(error, status, "%s", cause.message);
}

static bool start(talus_replay *replay, const talus_options *options, talus_error *error) {
    replay->rest = (Fields){replay->file.bytes, replay->file.size, false};
    if (!talus_is_recording(replay->file.bytes, replay->file.size)) {
        tl_fail(error, TALUS_ERROR_DAMAGED,
                "%s: this is not a Talus recording; make one with 'talus run --record'",
                replay->name);
        return false;
    }
    tl_take_bytes(&replay->rest, RECORDING_SIGNATURE_BYTES);
    if (scan(replay, error) != TALUS_OK) {
        return false;
    }
    Section first;
    uint64_t position = 0;
    Fields after;
    if (!peek(replay, &first, &position, &after) || !tl_section_is(&first, "JUMP") ||
        position > 0) {
        damaged(replay, "it is cut short before its starting state", error);
        return false;
    }
    replay->rest = after;
    tl_take_number(&first.fields, 8); /* the hash */
    replay->world = unpack_state(replay, &first.fields, options, error);
    return replay->world != NULL;
}

/* With a NULL `bytes`, `name` is a path to read. */
static talus_replay *create(const void *bytes, size_t size, const char *name,
                            const talus_options *given, talus_world **world, talus_error *error) {
    talus_options options;
    if (!world || !name) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "a replay needs a recording, and a place for its world");
        return NULL;
    }
    *world = NULL;
    if (tl_options_read(given, &options, error) != TALUS_OK) {
        return NULL;
    }
    options.flags &= ~(uint32_t)TALUS_OPTION_SEED;
    options.pack_count = 0;
    Allocator allocator = tl_options_allocator(&options);
    talus_replay *replay = tl_allocate(&allocator, 1, sizeof *replay);
    unsigned char *copy = replay && bytes ? tl_allocate(&allocator, size + 1, 1) : NULL;
    if (!replay || (bytes && !copy)) {
        tl_release(&allocator, replay);
        tl_fail_memory(error);
        return NULL;
    }
    replay->allocator = allocator;
    replay->file = (FileBytes){copy ? memcpy(copy, bytes, size) : NULL, size};
    replay->options = (talus_options){sizeof options,
                                      .backend = TALUS_BACKEND_SCALAR,
                                      .threads = 1,
                                      .memory_limit = options.memory_limit,
                                      .allocate = options.allocate,
                                      .release = options.release,
                                      .memory_context = options.memory_context};
    snprintf(replay->name, sizeof replay->name, "%.500s", name);
    if ((!bytes &&
         tl_file_read(&allocator, name, TL_MAX_SAVE_BYTES, &replay->file, error) != TALUS_OK) ||
        !start(replay, &options, error)) {
        talus_replay_destroy(replay);
        return NULL;
    }
    *world = replay->world;
    return replay;
}

talus_replay *talus_replay_open(const char *path, const talus_options *options, talus_world **world,
                                talus_error *error) {
    return create(NULL, 0, path, options, world, error);
}

talus_replay *talus_replay_load(const void *bytes, size_t size, const char *name,
                                const talus_options *options, talus_world **world,
                                talus_error *error) {
    return create(bytes ? bytes : "", bytes ? size : 0, name ? name : "recording", options, world,
                  error);
}

void talus_replay_destroy(talus_replay *replay) {
    if (replay) {
        Allocator allocator = replay->allocator;
        tl_release(&allocator, replay->file.bytes);
        tl_release(&allocator, replay);
    }
}

void talus_replay_describe(const talus_replay *replay, talus_replay_info *info) {
    talus_replay_info whole = replay ? replay->info : (talus_replay_info){0};
    tl_sized_write(&whole, sizeof whole, info, "talus_replay_info", NULL);
}
