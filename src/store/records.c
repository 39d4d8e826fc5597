#include "store/records.h"

#include <string.h>

typedef struct Field {
    uint8_t offset, bytes;
} Field;

#define FIELD(type, member)                                                                        \
    { offsetof(type, member), sizeof(((type *)NULL)->member) }

/* In the order of the file. A field that is added goes at the end, and must be
 * optional to read. */
static const Field cell_fields[] = {
    FIELD(StoredCell, cell.material), {offsetof(StoredCell, cell.shade), 1},
    FIELD(StoredCell, cell.heat),     FIELD(StoredCell, cell.velocity),
    FIELD(StoredCell, cell.life),     FIELD(StoredCell, cell.pressure),
    FIELD(StoredCell, origin),        FIELD(StoredCell, variant),
};

static const Field command_fields[] = {
    FIELD(talus_command, kind),        FIELD(talus_command, at),
    FIELD(talus_command, every),       FIELD(talus_command, until),
    FIELD(talus_command, shape),       FIELD(talus_command, from),
    FIELD(talus_command, to),          FIELD(talus_command, radius),
    FIELD(talus_command, share),       FIELD(talus_command, share_start),
    FIELD(talus_command, pattern),     FIELD(talus_command, flags),
    FIELD(talus_command, material),    FIELD(talus_command, temperature),
    FIELD(talus_command, velocity),    FIELD(talus_command, mode),
    FIELD(talus_command, value),       FIELD(talus_command, origin),
    FIELD(talus_command, end_radius),  FIELD(talus_command, rough),
    FIELD(talus_command, over),        FIELD(talus_command, top),
    FIELD(talus_command, amount),      FIELD(talus_command, property),
    FIELD(talus_command, paint_mode),  FIELD(talus_command, color),
    FIELD(talus_command, body),        FIELD(talus_command, spin),
    FIELD(talus_command, count),       FIELD(talus_command, grain_radius),
    FIELD(talus_command, mass_spread), FIELD(talus_command, move),
    FIELD(talus_command, aim),         FIELD(talus_command, buttons),
    FIELD(talus_command, tool),        FIELD(talus_command, cause),
};

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "fields are copied as little-endian");
_Static_assert(sizeof(talus_shape) == 4, "enumerations are stored in four bytes");

_Static_assert(sizeof(talus_command) == 4 * (COMMAND_WORDS + 1), "all but its size are listed");

const char *const tl_module_tags[MODULES] = {"CUTS", "BODY", "GRAN", "CHAR"};

void tl_cell_encode(const StoredCell *cell, unsigned char *tile, size_t index, size_t count) {
    for (const Field *field = cell_fields; field < cell_fields + TL_COUNT(cell_fields); field++) {
        for (int byte = 0; byte < field->bytes; byte++, index += count) {
            tile[index] = ((const unsigned char *)cell)[field->offset + byte];
        }
    }
}

StoredCell tl_cell_decode(const unsigned char *tile, size_t index, size_t count) {
    StoredCell cell = {0};
    for (const Field *field = cell_fields; field < cell_fields + TL_COUNT(cell_fields); field++) {
        for (int byte = 0; byte < field->bytes; byte++, index += count) {
            ((unsigned char *)&cell)[field->offset + byte] = tile[index];
        }
    }
    return cell;
}

void tl_command_to_words(const talus_command *command, uint32_t words[COMMAND_WORDS]) {
    for (const Field *field = command_fields; field < command_fields + TL_COUNT(command_fields);
         field++) {
        memcpy(words, (const char *)command + field->offset, field->bytes);
        words += field->bytes / sizeof *words;
    }
}

void tl_command_encode(const talus_command *command, SectionWriter *writer) {
    uint32_t words[COMMAND_WORDS];
    tl_command_to_words(command, words);
    tl_put_bytes(writer, words, sizeof words);
}

talus_command tl_command_decode(Fields *fields) {
    talus_command command = {.struct_size = sizeof command};
    for (const Field *field = command_fields; field < command_fields + TL_COUNT(command_fields);
         field++) {
        tl_take_copy(fields, (char *)&command + field->offset, field->bytes);
    }
    return command;
}

void tl_signs_encode(const Signs *signs, SectionWriter *writer) {
    for (size_t i = 0; i < signs->count; i++) {
        tl_section_begin(writer, "SIGN");
        for (int axis = 0; axis < AXES; axis++) {
            tl_put_number(writer, (uint64_t)signs->items[i].at[axis], 4);
        }
        tl_put_bytes(writer, signs->items[i].text, strlen(signs->items[i].text) + 1);
        tl_section_end(writer);
    }
}

const char *tl_sign_decode(Fields *fields, int32_t at[AXES]) {
    for (int axis = 0; axis < AXES; axis++) {
        at[axis] = (int32_t)tl_take_number(fields, 4);
    }
    const char *text = tl_take_text(fields);
    return text && text[0] ? text : NULL;
}
