/* Builds a world from a Powder Toy file: its settings, then its walls, its particles and its signs.
 * One pixel is one cell, and y is flipped. */
#include "import/job.h"
#include "import/powder_toy/elements.h"
#include "text/encoding.h"

#include <string.h>

enum { TICKS_PER_SECOND = 60 };
static const float ZERO_CELSIUS_IN_KELVIN = 273.15f;

typedef struct Importer {
    Job *job;
    OpsFile file;
    const Mapping *mapping;
    const uint8_t *wall_ids; /* by block, top row first; may be NULL */
    talus_world *world;
    ImportReport *report;
    talus_error *error;
} Importer;

/* One of the file's settings, and our value for each of its own, from 0 up. */
typedef struct Setting {
    const char *key;
    BsonType type;
    talus_mode mode;
    int32_t count;
    int32_t values[5];
} Setting;

static const Setting settings[] = {
    {"gravityMode",
     BSON_INT32,
     TALUS_MODE_GRAVITY,
     3,
     {TALUS_GRAVITY_DOWN, TALUS_GRAVITY_OFF, TALUS_GRAVITY_RADIAL}},
    {"airMode",
     BSON_INT32,
     TALUS_MODE_AIR,
     5,
     {TALUS_AIR_ON, TALUS_AIR_PRESSURE_OFF, TALUS_AIR_VELOCITY_OFF, TALUS_AIR_OFF,
      TALUS_AIR_FROZEN}},
    {"edgeMode",
     BSON_INT32,
     TALUS_MODE_EDGES,
     3,
     {TALUS_EDGES_VOID, TALUS_EDGES_SOLID, TALUS_EDGES_LOOP}},
    {"aheat_enable",
     BSON_BOOLEAN,
     TALUS_MODE_AMBIENT_HEAT,
     2,
     {TALUS_AMBIENT_HEAT_OFF, TALUS_AMBIENT_HEAT_ON}},
};

/* Only a whole screen has settings. The Powder Toy ignores those in a stamp, and old stamps hold
 * garbage there. */
static talus_status apply_settings(const Importer *importer) {
    const OpsFile *file = &importer->file;
    if (file->blocks_wide < OPS_MOST_BLOCKS_WIDE || file->blocks_high < OPS_MOST_BLOCKS_HIGH) {
        return TALUS_OK;
    }
    talus_status status = TALUS_OK;
    for (size_t i = 0; status == TALUS_OK && i < TL_COUNT(settings); i++) {
        const Setting *setting = &settings[i];
        int32_t theirs = tl_bson_integer(tl_bson_find(file->root, setting->key, setting->type), 0);
        bool known = theirs >= 0 && theirs < setting->count;
        talus_command command = {.struct_size = sizeof command,
                                 .kind = TALUS_SET_MODE,
                                 .mode = setting->mode,
                                 .value = setting->values[known ? theirs : 0]};
        status = talus_world_submit(importer->world, &command, importer->error);
    }
    return status;
}

/* A command for the square of pixels whose top left is (x, y). */
static talus_command draw_square(const OpsFile *file, int32_t x, int32_t y, int32_t side,
                                 talus_material material) {
    return (talus_command){.struct_size = sizeof(talus_command),
                           .kind = TALUS_DRAW,
                           .shape = TALUS_BOX,
                           .from = {x, file->height - y - side},
                           .to = {x + side - 1, file->height - y - 1},
                           .material = material};
}

/* The wall on a pixel, or NULL. */
static const WallRule *wall_at(const Importer *importer, int32_t x, int32_t y) {
    if (!importer->wall_ids) {
        return NULL;
    }
    int32_t block = y / OPS_BLOCK_SIDE * importer->file.blocks_wide + x / OPS_BLOCK_SIDE;
    const WallRule *wall = &importer->mapping->walls[importer->wall_ids[block]];
    return wall->name ? wall : NULL;
}

static talus_status list_walls(const Importer *importer, const uint32_t blocks[WALL_IDS]) {
    for (int id = 0; id < WALL_IDS; id++) {
        const WallRule *wall = &importer->mapping->walls[id];
        if (!tl_job_list(importer->job, &importer->report->walls,
                         (ImportCount){wall->name, blocks[id], wall->material, wall->is_near})) {
            return TALUS_ERROR_MEMORY;
        }
    }
    return TALUS_OK;
}

static talus_status draw_walls(Importer *importer) {
    const OpsFile *file = &importer->file;
    BsonValue ids = tl_bson_find(file->root, "wallMap", BSON_BINARY);
    if (ids.bytes && ids.size < (size_t)file->blocks_wide * (size_t)file->blocks_high) {
        return tl_ops_fail_damaged(file, "its walls do not cover its size", importer->error);
    }
    importer->wall_ids = ids.bytes;
    uint32_t blocks[WALL_IDS] = {0};
    talus_status status = TALUS_OK;
    for (int32_t y = 0; y < file->height; y += OPS_BLOCK_SIDE) {
        for (int32_t x = 0; status == TALUS_OK && x < file->width; x += OPS_BLOCK_SIDE) {
            const WallRule *wall = wall_at(importer, x, y);
            if (wall) {
                blocks[wall->usual_id]++;
            }
            if (wall && wall->material != TALUS_NO_MATERIAL) {
                talus_command command = draw_square(file, x, y, OPS_BLOCK_SIDE, wall->material);
                status = talus_world_submit(importer->world, &command, importer->error);
            }
        }
    }
    return status == TALUS_OK ? list_walls(importer, blocks) : status;
}

static talus_status draw_particle(const Importer *importer, const OpsParticle *particle,
                                  Match match) {
    talus_command command =
        draw_square(&importer->file, particle->x, particle->y, 1, match.material);
    command.flags = TALUS_DRAW_TEMPERATURE;
    command.temperature = particle->kelvin - ZERO_CELSIUS_IN_KELVIN;
    if (command.temperature > TALUS_MAX_TEMPERATURE) {
        command.temperature = TALUS_MAX_TEMPERATURE;
        importer->report->clamped_temperatures++;
    }
    command.velocity[0] = particle->velocity[0] * TICKS_PER_SECOND;
    command.velocity[1] = -particle->velocity[1] * TICKS_PER_SECOND;
    /* Only the world knows which origins a melt can have, and a refusal changes nothing. */
    command.origin = match.origin;
    talus_status status = TALUS_OK;
    if (match.origin == TALUS_EMPTY ||
        talus_world_submit(importer->world, &command, NULL) != TALUS_OK) {
        command.origin = TALUS_EMPTY;
        status = talus_world_submit(importer->world, &command, importer->error);
    }
    if (status != TALUS_OK || particle->paint[3] == 0) {
        return status;
    }
    command = draw_square(&importer->file, particle->x, particle->y, 1, TALUS_EMPTY);
    command.kind = TALUS_PAINT;
    memcpy(command.color, particle->paint, sizeof command.color);
    return talus_world_submit(importer->world, &command, importer->error);
}

/* Of the particles on one pixel The Powder Toy shows the last, so each waits to see the next. */
static talus_status draw_particles(const Importer *importer, OpsParticleReader *reader,
                                   ElementTable *elements) {
    OpsParticle particle;
    OpsParticle waiting = {0};
    Match waiting_match = {.material = TALUS_NO_MATERIAL};
    talus_status status = TALUS_OK;
    while (status == TALUS_OK && tl_ops_particles_next(reader, &particle)) {
        Match match;
        status = tl_elements_count(elements, &particle, &match, importer->error);
        if (match.material == TALUS_NO_MATERIAL) {
            continue;
        }
        const WallRule *wall = wall_at(importer, particle.x, particle.y);
        if (wall && wall->material != TALUS_NO_MATERIAL) {
            importer->report->inside_walls++;
            continue;
        }
        if (waiting_match.material != TALUS_NO_MATERIAL) {
            if (waiting.x == particle.x && waiting.y == particle.y) {
                importer->report->stacked++;
            } else {
                status = draw_particle(importer, &waiting, waiting_match);
            }
        }
        waiting = particle;
        waiting_match = match;
    }
    if (status == TALUS_OK && waiting_match.material != TALUS_NO_MATERIAL) {
        status = draw_particle(importer, &waiting, waiting_match);
    }
    return status;
}

static talus_status import_particles(Importer *importer) {
    OpsParticleReader reader;
    talus_status status = tl_ops_particles_begin(&reader, &importer->file, importer->error);
    if (status != TALUS_OK) {
        return status;
    }
    ElementTable *elements =
        tl_elements_create(&importer->job->scratch, &importer->file, importer->mapping);
    if (!elements) {
        return tl_fail_memory(importer->error);
    }
    status = draw_particles(importer, &reader, elements);
    return status != TALUS_OK || tl_elements_report(elements, importer->job) ? status
                                                                             : TALUS_ERROR_MEMORY;
}

/* A sign that links elsewhere, as {c:1234|Look} does, keeps its label. False if nothing is left. */
static bool sign_text(BsonValue value, char text[TALUS_SIGN_BYTES]) {
    const char *start = (const char *)value.bytes;
    size_t size = start ? strnlen(start, value.size) : 0;
    const char *bar = size > 2 ? memchr(start, '|', size) : NULL;
    if (bar && start[0] == '{' && start[size - 1] == '}' && strchr("ctsb", start[1]) &&
        strchr(":|", start[2])) {
        size -= (size_t)(bar - start) + 2;
        start = bar + 1;
    }
    size = size < TALUS_SIGN_BYTES ? size : TALUS_SIGN_BYTES - 1;
    bool is_utf8 = size > 0 && tl_is_one_line(start, size);
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)(is_utf8 || (start[i] >= ' ' && start[i] <= '~') ? start[i] : '?');
    }
    text[size] = '\0';
    return size > 0;
}

static int32_t sign_place(BsonValue sign, const char *key, int32_t extent) {
    int32_t place = tl_bson_integer(tl_bson_find(sign, key, BSON_INT32), 0);
    return place < 0 ? 0 : place < extent ? place : extent - 1;
}

static void pin_signs(const Importer *importer) {
    const OpsFile *file = &importer->file;
    BsonValue signs = tl_bson_find(file->root, "signs", BSON_ARRAY);
    const char *key = NULL;
    uint32_t refused = 0;
    for (BsonValue sign; tl_bson_next(&signs, &key, &sign);) {
        char text[TALUS_SIGN_BYTES];
        talus_command command = {sizeof command, TALUS_SIGN,
                                 .from = {sign_place(sign, "x", file->width),
                                          file->height - 1 - sign_place(sign, "y", file->height)}};
        refused += sign_text(tl_bson_find(sign, "text", BSON_STRING), text) &&
                   talus_world_submit_with(importer->world, &command, text, strlen(text), NULL);
    }
    if (refused > 0) {
        tl_job_note(importer->job, "left out %u sign%s", refused, tl_plural(refused));
    }
}

static bool build_world(Importer *importer) {
    const OpsFile *file = &importer->file;
    Job *job = importer->job;
    if (!tl_job_make_world(job, file->width, file->height, 1, NULL)) {
        return false;
    }
    importer->world = job->world;
    importer->mapping =
        tl_mapping_read(&job->scratch, tl_embedded_find(tl_import_mappings, "powder-toy"),
                        file->version, job->world, job->error);
    return importer->mapping && apply_settings(importer) == TALUS_OK &&
           draw_walls(importer) == TALUS_OK && import_particles(importer) == TALUS_OK;
}

bool tl_import_powder_toy(Job *job) {
    Importer importer = {.job = job, .report = job->report, .error = job->error};
    const Allocator *allocator = &job->scratch.allocator;
    bool is_built = tl_ops_open(&importer.file, allocator, job->bytes, job->size, job->name,
                                job->error) == TALUS_OK &&
                    build_world(&importer);
    if (is_built) {
        pin_signs(&importer);
    }
    tl_ops_close(&importer.file, allocator);
    return is_built;
}
