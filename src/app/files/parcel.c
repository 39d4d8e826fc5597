#include "app/files/parcel.h"

#include "app/time/pace.h"
#include "image/still.h"

#include <stdlib.h>
#include <string.h>
#include <talus/land.h>

enum { NOTE_TEXT_BYTES = 256, CAMERA_NUMBERS = 6, HOURS = 24, MOST_NOTES = 5 };

static const float LARGEST_NUMBER = 1e7f;

static talus_note text_note(const char *name, const char *text) {
    return (talus_note){name, text, strlen(text)};
}

typedef struct Notes {
    char pose[NOTE_TEXT_BYTES], hour[NOTE_TEXT_BYTES], speed[NOTE_TEXT_BYTES];
    talus_note items[MOST_NOTES];
    int32_t count;
} Notes;

/* Where the camera of an endless world begins depends on its focus, so that one is always kept. */
static void note_outlook(const Outlook *outlook, Notes *notes) {
    const Camera *camera = &outlook->camera;
    snprintf(notes->pose, sizeof notes->pose, "%.9g %.9g %.9g %.9g %.9g %.9g", camera->target.x,
             camera->target.y, camera->target.z, camera->span, camera->yaw, camera->pitch);
    snprintf(notes->hour, sizeof notes->hour, "%g", outlook->hour);
    snprintf(notes->speed, sizeof notes->speed, "%g", ldexp(1, outlook->doublings));
    notes->count = 0;
    notes->items[notes->count++] = text_note("hour", notes->hour);
    notes->items[notes->count++] = text_note("speed", notes->speed);
    if (outlook->scripts.text[0]) {
        notes->items[notes->count++] = text_note(SCRIPT_NOTE_NAME, outlook->scripts.text);
    }
    if (camera->moved || camera->is_endless) {
        notes->items[notes->count++] = text_note("camera", notes->pose);
    }
}

bool outlook_commit(const Outlook *outlook, talus_world *world, talus_error *error) {
    Notes notes;
    note_outlook(outlook, &notes);
    return talus_store_commit(world, notes.items, notes.count, error) == TALUS_OK;
}

bool parcel_write_world(const Parcel *parcel, const talus_world *world, talus_error *error) {
    Notes notes;
    note_outlook(&parcel->outlook, &notes);
    size_t size = 0;
    void *png = parcel->has_thumbnail
                    ? encode_png((const uint8_t *)parcel->thumbnail, SLOT_WIDTH, SLOT_HEIGHT, &size)
                    : NULL;
    if (png) {
        notes.items[notes.count++] = (talus_note){"thumbnail", png, size};
    }
    bool written = world && talus_world_save_with(world, parcel->path, notes.items, notes.count,
                                                  error) == TALUS_OK;
    free(png);
    if (!written && parcel->is_new) {
        remove(parcel->path);
    }
    return written;
}

bool parcel_write(const Parcel *parcel, talus_error *error) {
    /* It has had room for these cells once already. */
    talus_options options = {
        .struct_size = sizeof options, .threads = 1, .memory_limit = INT64_MAX};
    talus_world *world = talus_snapshot_open(parcel->snapshot, &options, error);
    bool written = parcel_write_world(parcel, world, error);
    talus_world_destroy(world);
    return written;
}

static bool read_numbers(const talus_note *note, const char *name, float *numbers, int count) {
    char text[NOTE_TEXT_BYTES] = "";
    if (strcmp(note->name, name) != 0 || note->size >= sizeof text) {
        return false;
    }
    memcpy(text, note->bytes, note->size);
    char *at = text;
    for (int index = 0; index < count; index++) {
        const char *start = at;
        numbers[index] = strtof(start, &at);
        if (at == start || !(fabsf(numbers[index]) < LARGEST_NUMBER)) {
            return false;
        }
    }
    return true;
}

static void take_outlook(void *context, const talus_note *note) {
    Outlook *outlook = context;
    float numbers[CAMERA_NUMBERS];
    if (read_numbers(note, "camera", numbers, CAMERA_NUMBERS)) {
        camera_place(&outlook->camera, (vec3s){{numbers[0], numbers[1], numbers[2]}}, numbers[3],
                     numbers[4], numbers[5]);
    } else if (read_numbers(note, "hour", numbers, 1)) {
        outlook->hour = glm_clamp(numbers[0], 0, HOURS);
    } else if (read_numbers(note, "speed", numbers, 1) && numbers[0] > 0) {
        outlook->doublings = tl_clamp(ilogbf(numbers[0]), FEWEST_DOUBLINGS, MOST_DOUBLINGS);
    } else if (strcmp(note->name, SCRIPT_NOTE_NAME) == 0) {
        outlook->scripts = script_names_read(note->bytes, note->size);
    }
}

bool parcel_read_outlook(const char *path, Outlook *outlook) {
    return talus_save_peek(path, NULL, take_outlook, outlook, NULL) == TALUS_OK;
}

bool outlook_read_store(talus_world *world, Outlook *outlook) {
    return talus_store_notes(world, take_outlook, outlook, NULL) == TALUS_OK;
}

static void take_thumbnail(void *context, const talus_note *note) {
    uint8_t **thumbnail = context;
    if (strcmp(note->name, "thumbnail") == 0 && !*thumbnail) {
        *thumbnail = decode_png(note->bytes, note->size, SLOT_WIDTH, SLOT_HEIGHT);
    }
}

bool parcel_read_label(const char *path, talus_save_info *info, uint8_t **thumbnail,
                       talus_error *error) {
    *thumbnail = NULL;
    *info = (talus_save_info){.struct_size = sizeof *info};
    return talus_save_peek(path, info, take_thumbnail, (void *)thumbnail, error) == TALUS_OK;
}
