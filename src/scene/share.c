/* A code holds the sections of a save, or a scene and its packs. They go without their checksums,
 * which do not compress, and a built-in pack goes by its name alone. */
#include "scene/share.h"

#include "store/pile.h"
#include "store/save.h"
#include "store/sections.h"
#include "world/world.h"

#include <string.h>

enum { COMPRESSION_LEVEL = 19, SIZE_BYTES = 4 };

static size_t most_letters(size_t capacity) {
    return (capacity < TALUS_SHARE_BYTES ? capacity : TALUS_SHARE_BYTES) - (capacity > 0);
}

static talus_status fail_too_large(size_t capacity, talus_error *error) {
    return tl_fail(error, TALUS_ERROR_LIMIT,
                   "this world is too large for a share code, which has up to %zu characters; send "
                   "a save instead",
                   most_letters(capacity));
}

static bool put_head(Pile *plain, const void *tag, size_t size) {
    unsigned char bytes[SIZE_BYTES];
    for (size_t i = 0; i < SIZE_BYTES; i++) {
        bytes[i] = (unsigned char)(size >> 8 * i);
    }
    return !tl_pile_put(plain, tag, TAG_BYTES) && !tl_pile_put(plain, bytes, SIZE_BYTES);
}

static bool put_packs(Pile *plain, const Pack *pack) {
    bool fits = true;
    for (size_t i = 0; fits && i < pack->source_count; i++) {
        const PackSource *source = &pack->sources[i];
        const EmbeddedFile *own = tl_embedded_find(tl_builtin_packs, source->name);
        bool is_built_in =
            own && own->size == source->size && memcmp(own->bytes, source->text, own->size) == 0;
        size_t size = is_built_in ? 0 : source->size;
        fits = put_head(plain, is_built_in ? "BASE" : "PACK", strlen(source->name) + 1 + size) &&
               !tl_pile_put(plain, source->name, strlen(source->name) + 1) &&
               !tl_pile_put(plain, source->text, size);
    }
    return fits;
}

static void write_digits(const unsigned char *bytes, size_t size, char *code) {
    memcpy(code, TALUS_SHARE_PREFIX, SHARE_PREFIX_BYTES);
    code += SHARE_PREFIX_BYTES;
    for (size_t bit = 0; bit < 8 * size; bit += 6) {
        unsigned pair =
            (unsigned)bytes[bit / 8] << 8 | (bit / 8 + 1 < size ? bytes[bit / 8 + 1] : 0);
        *code++ = SHARE_DIGITS[pair >> (10 - bit % 8) & 63];
    }
    *code = '\0';
}

/* Releases the pile. `is_whole` is false if something could not be put on it. */
static talus_status encode(Pile *plain, bool is_whole, char *code, size_t capacity,
                           talus_error *error) {
    size_t room = ZSTD_compressBound(plain->size);
    unsigned char *packed = is_whole ? tl_allocate(plain->allocator, room, 1) : NULL;
    ZSTD_CCtx *compressor = packed ? ZSTD_createCCtx() : NULL;
    size_t size = SIZE_MAX;
    if (compressor) {
        ZSTD_CCtx_setParameter(compressor, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
        ZSTD_CCtx_setParameter(compressor, ZSTD_c_checksumFlag, 1);
        size = ZSTD_compress2(compressor, packed, room, plain->bytes, plain->size);
    }
    talus_status status = TALUS_OK;
    if (packed && size <= SHARE_MOST_PACKED_BYTES &&
        SHARE_PREFIX_BYTES + (4 * size + 2) / 3 <= most_letters(capacity)) {
        write_digits(packed, size, code);
    } else {
        status = plain->is_over || !ZSTD_isError(size) ? fail_too_large(capacity, error)
                                                       : tl_fail_memory(error);
    }
    ZSTD_freeCCtx(compressor);
    tl_release(plain->allocator, packed);
    tl_release(plain->allocator, plain->bytes);
    return status;
}

talus_status tl_share_scene(const talus_world *world, const void *scene, size_t size, char *code,
                            size_t capacity, talus_error *error) {
    Pile plain = {.allocator = &world->allocator, .limit = SHARE_MOST_PLAIN_BYTES};
    bool is_whole =
        put_packs(&plain, world->pack) && put_head(&plain, "SCEN", sizeof world->seed + size) &&
        !tl_pile_put(&plain, &world->seed, sizeof world->seed) && !tl_pile_put(&plain, scene, size);
    return encode(&plain, is_whole, code, capacity, error);
}

talus_status talus_world_share(const talus_world *world, char *code, size_t capacity,
                               talus_error *error) {
    if (!world || !code) {
        return tl_fail(error, TALUS_ERROR_ARGUMENT, "sharing needs a world and room for its code");
    }
    Pile save = {.allocator = &world->allocator, .limit = SHARE_MOST_PLAIN_BYTES};
    talus_status status = tl_save_write(world, &save, error);
    if (status == TALUS_OK) {
        Pile plain = {.allocator = &world->allocator, .limit = SHARE_MOST_PLAIN_BYTES};
        Fields sections = {save.bytes + SAVE_SIGNATURE_BYTES, save.size - SAVE_SIGNATURE_BYTES,
                           false};
        bool is_whole = put_packs(&plain, world->pack);
        for (Section section; is_whole && tl_section_take(&sections, NULL, &section);) {
            is_whole = tl_section_is(&section, "PACK") ||
                       (put_head(&plain, section.tag, section.fields.size) &&
                        !tl_pile_put(&plain, section.fields.bytes, section.fields.size));
        }
        status = encode(&plain, is_whole, code, capacity, error);
    }
    tl_release(&world->allocator, save.bytes);
    return save.is_over ? fail_too_large(capacity, error) : status;
}
