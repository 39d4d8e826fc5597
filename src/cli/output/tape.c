#include "cli/output/tape.h"

#include "base/describe.h"
#include "base/file.h"
#include "sound/soundscape.h"

#include <math.h>
#include <stdlib.h>

enum {
    STEP_PAIRS = SOUND_RATE / TALUS_STEPS_PER_SECOND,
    FRAME_SAMPLES = 2 * STEP_PAIRS * TALUS_STEPS_PER_FRAME,
    PAIR_BYTES = 4,
    MOST_HOURS = 6, /* as the format counts its bytes in 32 bits */
};

struct Tape {
    talus_world *world;
    FileWriter writer;
    Mixer mixer;
    Soundscape scape;
};

static void put_number(FILE *stream, uint32_t number, int bytes) {
    for (int byte = 0; byte < bytes; byte++) {
        putc((int)(number >> 8 * byte & UINT8_MAX), stream);
    }
}

static void put_header(FILE *stream, uint32_t data_bytes) {
    fputs("RIFF", stream);
    put_number(stream, 36 + data_bytes, 4);
    fputs("WAVEfmt ", stream);
    put_number(stream, 16, 4); /* the bytes of these six fields */
    put_number(stream, 1, 2);  /* whole numbers */
    put_number(stream, 2, 2);  /* channels */
    put_number(stream, SOUND_RATE, 4);
    put_number(stream, SOUND_RATE * PAIR_BYTES, 4);
    put_number(stream, PAIR_BYTES, 2);
    put_number(stream, 16, 2); /* bits */
    fputs("data", stream);
    put_number(stream, data_bytes, 4);
}

static Ear find_ear(const talus_world *world) {
    const talus_world_info info = describe_world(world);
    const double middle[3] = {info.size[0] / 2.0, info.size[1] / 2.0, info.size[2] / 2.0};
    Ear ear = ear_before(world, middle, (float)info.size[1]);
    int32_t number = 0;
    while (number < TALUS_MAX_CHARACTERS && !ear_lend(&ear, world, number)) {
        number++;
    }
    return ear;
}

static void hear(void *context, const talus_event *event) {
    Tape *tape = context;
    soundscape_hear(&tape->scape, tape->world, event, 1);
}

Tape *tape_begin(talus_world *world, uint64_t steps, const char *path, talus_error *error) {
    if (steps > (uint64_t)MOST_HOURS * 3600 * TALUS_STEPS_PER_SECOND) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "%s: a WAV file holds at most %d hours; run for less",
                path, MOST_HOURS);
        return NULL;
    }
    Tape *tape = calloc(1, sizeof *tape);
    if (!tape) {
        tl_fail_memory(error);
        return NULL;
    }
    if (!tl_file_begin(&tape->writer, path, error)) {
        free(tape);
        return NULL;
    }
    put_header(tape->writer.stream, (uint32_t)steps * STEP_PAIRS * PAIR_BYTES);
    tape->world = world;
    tape->scape = (Soundscape){.mixer = &tape->mixer, .ear = find_ear(world)};
    mixer_set_volume(&tape->mixer, 1);
    talus_world_listen(world, hear, tape);
    return tape;
}

void tape_advance(Tape *tape, uint64_t steps) {
    float samples[FRAME_SAMPLES];
    const size_t pairs = (size_t)steps * STEP_PAIRS;
    soundscape_advance(&tape->scape, tape->world, (float)steps / TALUS_STEPS_PER_SECOND);
    tape->scape.ear = find_ear(tape->world);
    mixer_render(&tape->mixer, samples, pairs);
    for (size_t index = 0; index < 2 * pairs; index++) {
        put_number(tape->writer.stream, (uint32_t)lroundf(samples[index] * INT16_MAX), 2);
    }
}

talus_status tape_commit(Tape *tape, talus_error *error) {
    return tl_file_commit(&tape->writer, error);
}

void tape_destroy(Tape *tape) {
    if (tape) {
        talus_world_listen(tape->world, NULL, NULL);
        tl_file_abandon(&tape->writer);
        free(tape);
    }
}
