/* Writing a recording, as a witness of its world. */
#include "base/file.h"
#include "base/sized.h"
#include "history/snapshot.h"
#include "store/recording.h"
#include "store/records.h"
#include "store/save.h"
#include "world/commands/command.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <talus/replay.h>

struct talus_recorder {
    Witness witness; /* first, so that it is also the recorder */
    Allocator allocator;
    talus_world *world; /* NULL once the recording has ended */
    FILE *stream;       /* or NULL */
    const char *path;
    SectionWriter writer;
    talus_error error;
    ZSTD_CCtx *compressor;
    uint32_t interval;
    uint64_t world_step;             /* as last seen */
    uint64_t position, hashed, kept; /* now, and at the last hash and snapshot */
    bool is_adrift;                  /* in a state that no commands lead to */
};

/* Each section is flushed whole, so a crash cuts the file between two of them or in the last. */
static int write_file(void *context, const void *bytes, size_t size) {
    talus_recorder *recorder = context;
    if (fwrite(bytes, 1, size, recorder->stream) != size || fflush(recorder->stream) != 0) {
        recorder->writer.status = tl_fail(&recorder->error, TALUS_ERROR_FILE,
                                          "%.500s: the recording could not be written: %s",
                                          recorder->path, strerror(errno));
    }
    return 0;
}

static void begin_section(talus_recorder *recorder, const char *tag) {
    tl_section_begin(&recorder->writer, tag);
    tl_put_number(&recorder->writer, recorder->position, 8);
}

static void write_hash(talus_recorder *recorder) {
    begin_section(recorder, "HASH");
    tl_put_number(&recorder->writer, talus_world_hash(recorder->world), 8);
    tl_section_end(&recorder->writer);
    recorder->hashed = recorder->position;
}

/* A JUMP is a state to take up, and a SNAP one that the commands should have led to. */
static void write_state(talus_recorder *recorder) {
    SectionWriter *writer = &recorder->writer;
    Pile save = {.allocator = &recorder->allocator};
    if (writer->status == TALUS_OK) {
        writer->status = tl_save_write(recorder->world, &save, &recorder->error);
    }
    begin_section(recorder, recorder->is_adrift ? "JUMP" : "SNAP");
    tl_put_number(writer, talus_world_hash(recorder->world), 8);
    tl_put_number(writer, save.size, 8);
    tl_section_end_packed(writer, recorder->compressor, save.bytes, save.size);
    tl_release(&recorder->allocator, save.bytes);
    recorder->hashed = recorder->kept = recorder->position;
    recorder->is_adrift = false;
    recorder->world_step = recorder->world->step;
}

static void write_command(talus_recorder *recorder, const Submission *submission) {
    size_t size = tl_payload_size(submission->command);
    begin_section(recorder, "CMND");
    tl_put_number(&recorder->writer, size, 4);
    tl_put_bytes(&recorder->writer, size ? submission->payload : "", size);
    tl_command_encode(submission->command, &recorder->writer);
    tl_section_end(&recorder->writer);
}

static void count_steps(talus_recorder *recorder) {
    recorder->position += recorder->world->step - recorder->world_step;
    recorder->world_step = recorder->world->step;
    if (recorder->position - recorder->kept >= recorder->interval) {
        write_state(recorder);
    } else if (recorder->position - recorder->hashed >= TALUS_STEPS_PER_SECOND) {
        write_hash(recorder);
    }
}

static void end_recording(talus_recorder *recorder) {
    if (!recorder->world) {
        return;
    }
    if (tl_is_between_steps(recorder->world)) {
        write_state(recorder);
    }
    tl_section_begin(&recorder->writer, "DONE");
    tl_section_end(&recorder->writer);
    recorder->world->onlookers.recorder = NULL;
    recorder->world = NULL;
}

/* A state that was restored is written only when something is done to it, so that scrubbing along a
 * timeline costs nothing. */
static void see(Witness *witness, Deed deed, const Submission *submission) {
    talus_recorder *recorder = (talus_recorder *)witness;
    if (deed == DEED_DESTROY) {
        end_recording(recorder);
    } else if (deed == DEED_RESTORE || deed == DEED_REPACK ||
               !tl_is_between_steps(recorder->world)) {
        recorder->is_adrift = true;
    } else if (recorder->writer.status != TALUS_OK) {
        return;
    } else if (recorder->is_adrift) {
        write_state(recorder);
    } else if (deed == DEED_COMMAND) {
        write_command(recorder, submission);
    } else {
        count_steps(recorder);
    }
}

static talus_status open_file(talus_recorder *recorder, const char *path, talus_error *error) {
    recorder->path = memcpy(recorder + 1, path, strlen(path) + 1);
    recorder->stream = tl_file_open(path, FILE_OVERWRITING);
    recorder->writer.write = write_file;
    recorder->writer.context = recorder;
    return recorder->stream ? TALUS_OK : tl_fail_writing(path, errno, error);
}

talus_recorder *talus_recorder_create(talus_world *world, const talus_recorder_desc *desc,
                                      talus_error *error) {
    talus_recorder_desc wanted;
    if (tl_sized_read(desc, &wanted, sizeof wanted, "talus_recorder_desc", error) != TALUS_OK) {
        return NULL;
    }
    if (!world || world->onlookers.recorder || !tl_is_between_steps(world) ||
        (!wanted.path && !wanted.write)) {
        tl_fail(error, TALUS_ERROR_ARGUMENT,
                "a recorder needs somewhere to write, and a world between steps that has none");
        return NULL;
    }
    size_t path_bytes = wanted.path ? strlen(wanted.path) + 1 : 0;
    talus_recorder *recorder = tl_allocate(&world->allocator, 1, sizeof *recorder + path_bytes);
    if (!recorder) {
        tl_fail_memory(error);
        return NULL;
    }
    *recorder = (talus_recorder){
        .witness = {see},
        .allocator = world->allocator,
        .writer = {&recorder->allocator, wanted.write, wanted.context, .error = &recorder->error},
        .compressor = ZSTD_createCCtx(),
        .interval = wanted.interval ? wanted.interval : TALUS_RECORDER_INTERVAL,
        .is_adrift = true};
    SectionWriter *writer = &recorder->writer;
    writer->status = !recorder->compressor ? tl_fail_memory(&recorder->error)
                     : wanted.path         ? open_file(recorder, wanted.path, &recorder->error)
                                           : TALUS_OK;
    recorder->world = world;
    world->onlookers.recorder = &recorder->witness;
    tl_write_signature(writer, RECORDING_SIGNATURE);
    tl_section_begin(writer, "INFO");
    tl_put_number(writer, RECORDING_FORMAT_VERSION, 4);
    tl_put_number(writer, RULES_VERSION, 4);
    tl_section_end(writer);
    write_state(recorder);
    if (writer->status != TALUS_OK) {
        talus_recorder_finish(recorder, error);
        return NULL;
    }
    return recorder;
}

talus_status talus_recorder_status(const talus_recorder *recorder, talus_error *error) {
    talus_status status = recorder ? recorder->writer.status : TALUS_OK;
    return status == TALUS_OK ? status : tl_fail(error, status, "%s", recorder->error.message);
}

talus_status talus_recorder_finish(talus_recorder *recorder, talus_error *error) {
    if (!recorder) {
        return TALUS_OK;
    }
    end_recording(recorder);
    talus_status status = talus_recorder_status(recorder, error);
    if (recorder->stream && fclose(recorder->stream) != 0 && status == TALUS_OK) {
        status = tl_fail(error, TALUS_ERROR_FILE, "%.500s: the recording could not be written: %s",
                         recorder->path, strerror(errno));
    }
    Allocator allocator = recorder->allocator;
    ZSTD_freeCCtx(recorder->compressor);
    tl_release(&allocator, recorder->writer.bytes);
    tl_release(&allocator, recorder);
    return status;
}
