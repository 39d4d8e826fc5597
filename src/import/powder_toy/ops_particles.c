#include "import/powder_toy/ops_particles.h"

/* The descriptor's bits. A field's wider parts count only if its narrower ones are there. */
enum {
    FULL_TEMPERATURE = 1 << 0,
    LIFE = 1 << 1,
    LIFE_16 = 1 << 2,
    TMP = 1 << 3,
    TMP_16 = 1 << 4,
    CTYPE = 1 << 5,
    DECORATION = 1 << 6,
    VELOCITY_X = 1 << 7,
    VELOCITY_Y = 1 << 8,
    CTYPE_32 = 1 << 9,
    TMP2 = 1 << 10,
    TMP2_16 = 1 << 11,
    TMP_32 = 1 << 12,
    TMP3_AND_TMP4 = 1 << 13,
    NUMBER_16 = 1 << 14, /* in OPJ1, a byte of flags at the end instead */
    THIRD_DESCRIPTOR_BYTE = 1 << 15,
    TMP3_AND_TMP4_32 = 1 << 16,
};

enum { COUNT_BYTES = 3, STILL_VELOCITY = 127, VELOCITY_UNITS = 16 };
static const float SHORT_TEMPERATURE_BASE_KELVIN = 294.15f;

static uint32_t take(OpsParticleReader *reader) {
    if (reader->next == reader->end) {
        reader->overran = true;
        return 0;
    }
    return *reader->next++;
}

static uint32_t take_16(OpsParticleReader *reader) {
    uint32_t low = take(reader);
    return low | take(reader) << 8;
}

static bool has(uint32_t descriptor, uint32_t bits) {
    return (descriptor & bits) == bits;
}

/* The next `count` bytes, high byte first, if the descriptor has all of `bits`; else 0. */
static uint32_t take_if(OpsParticleReader *reader, uint32_t descriptor, uint32_t bits, int count) {
    uint32_t value = 0;
    for (int i = 0; has(descriptor, bits) && i < count; i++) {
        value = value << 8 | take(reader);
    }
    return value;
}

static float take_velocity(OpsParticleReader *reader, uint32_t descriptor, uint32_t bit) {
    return has(descriptor, bit) ? ((float)take(reader) - STILL_VELOCITY) / VELOCITY_UNITS : 0;
}

static void read_record(OpsParticleReader *reader, OpsParticle *particle) {
    particle->number = take(reader);
    uint32_t descriptor = take_16(reader);
    particle->number |= take_if(reader, descriptor, NUMBER_16, reader->is_opj ? 0 : 1) << 8;
    particle->kelvin = has(descriptor, FULL_TEMPERATURE)
                           ? (float)take_16(reader)
                           : SHORT_TEMPERATURE_BASE_KELVIN + (float)(int8_t)take(reader);
    descriptor |= take_if(reader, descriptor, THIRD_DESCRIPTOR_BYTE, 1) << 16;
    particle->life = take_if(reader, descriptor, LIFE, 1);
    particle->life |= take_if(reader, descriptor, LIFE | LIFE_16, 1) << 8;
    particle->tmp = take_if(reader, descriptor, TMP, 1);
    particle->tmp |= take_if(reader, descriptor, TMP | TMP_16, 1) << 8;
    particle->tmp |= take_if(reader, descriptor, TMP | TMP_16 | TMP_32, 2) << 16;
    particle->ctype = take_if(reader, descriptor, CTYPE, 1);
    particle->ctype |= take_if(reader, descriptor, CTYPE | CTYPE_32, 3) << 8;
    uint32_t alpha_and_rgb = take_if(reader, descriptor, DECORATION, 4);
    for (int channel = 0; channel < 4; channel++) {
        particle->paint[(channel + 3) % 4] = (uint8_t)(alpha_and_rgb >> 8 * (3 - channel));
    }
    particle->velocity[0] = take_velocity(reader, descriptor, VELOCITY_X);
    particle->velocity[1] = take_velocity(reader, descriptor, VELOCITY_Y);
    take_if(reader, descriptor, TMP2, 1);
    take_if(reader, descriptor, TMP2 | TMP2_16, 1);
    take_if(reader, descriptor, TMP3_AND_TMP4, 4);
    take_if(reader, descriptor, TMP3_AND_TMP4 | TMP3_AND_TMP4_32, 4);
    take_if(reader, descriptor, NUMBER_16, reader->is_opj ? 1 : 0);
}

static uint32_t count_on(const OpsParticleReader *reader, int32_t pixel) {
    const uint8_t *count = reader->counts + (size_t)pixel * COUNT_BYTES;
    return (uint32_t)count[0] << 16 | (uint32_t)count[1] << 8 | count[2];
}

bool tl_ops_particles_next(OpsParticleReader *reader, OpsParticle *particle) {
    if (reader->left == 0) {
        return false;
    }
    while (reader->left_on_pixel == 0) {
        reader->left_on_pixel = count_on(reader, ++reader->pixel);
    }
    reader->left--;
    reader->left_on_pixel--;
    particle->x = reader->pixel % reader->width;
    particle->y = reader->pixel / reader->width;
    read_record(reader, particle);
    return true;
}

static talus_status check_records(OpsParticleReader trial, const OpsFile *file,
                                  talus_error *error) {
    for (uint32_t i = 0; i < trial.left; i++) {
        OpsParticle particle;
        read_record(&trial, &particle);
    }
    if (trial.overran || trial.next != trial.end) {
        return tl_ops_fail_damaged(file, "its particles do not match their positions", error);
    }
    return TALUS_OK;
}

talus_status tl_ops_particles_begin(OpsParticleReader *reader, const OpsFile *file,
                                    talus_error *error) {
    BsonValue records = tl_bson_find(file->root, "parts", BSON_BINARY);
    BsonValue counts = tl_bson_find(file->root, "partsPos", BSON_BINARY);
    *reader = (OpsParticleReader){
        .counts = counts.bytes, .is_opj = file->is_opj, .width = file->width, .pixel = -1};
    if (records.type == BSON_ABSENT) {
        return TALUS_OK;
    }
    int32_t pixels = file->width * file->height;
    if (counts.size < (size_t)pixels * COUNT_BYTES) {
        return tl_ops_fail_damaged(file, "its particle positions do not cover its size", error);
    }
    for (int32_t pixel = 0; pixel < pixels; pixel++) {
        reader->left += count_on(reader, pixel);
        if (reader->left > OPS_MOST_PARTICLES) {
            return tl_fail(error, TALUS_ERROR_LIMIT,
                           "%.500s: it has too many particles; the limit is %d", file->name,
                           OPS_MOST_PARTICLES);
        }
    }
    reader->next = records.bytes;
    reader->end = records.bytes + records.size;
    return check_records(*reader, file, error);
}
