/* Opening a share code. One of a drawn world is turned back into a save, and read as any other. */
#include "scene/share.h"

#include "base/file.h"
#include "base/unpack.h"
#include "scene/scene.h"
#include "store/pile.h"
#include "store/save.h"
#include "store/sections.h"
#include "world/create.h"

#include <string.h>

/* What mail and chat programs put round a long word, or into it; and with its NUL, what UTF-16
 * does. */
static const char STRAYS[] = " \t\r\n\"'`<>=.\xEF\xBB\xBF\xC2\xA0\xFF\xFE";

/* A code has more, and the name of a file that begins as one does has fewer. */
enum { FEWEST_DIGITS = 24 };

typedef struct Code {
    const char *name;
    const talus_options *options;
    talus_error *error;
    Arena arena;
    Fields sections;
    PackSource sources[PACK_MAX_SOURCES];
    size_t source_count;
    Fields scene; /* has no bytes for a drawn world */
} Code;

static bool is_stray(char letter) {
    return memchr(STRAYS, letter, sizeof STRAYS);
}

static size_t skip_strays(const char *text, size_t size, size_t at) {
    while (at < size && is_stray(text[at])) {
        at++;
    }
    return at;
}

/* Where the code would begin, if the text is a link to the web page; or 0. */
static size_t skip_link(const char *text, size_t size) {
    const size_t at = skip_strays(text, size, 0);
    const bool is_link = size - at > strlen("https://") && (memcmp(text + at, "http://", 7) == 0 ||
                                                            memcmp(text + at, "https://", 8) == 0);
    const char *mark = is_link ? memchr(text, '#', size) : NULL;
    const char *last = mark ? memchr(mark, '&', size - (size_t)(mark - text)) : NULL;
    return mark ? (size_t)((last ? last : mark) + 1 - text) : 0;
}

/* Where the digits begin, after "talus", a version and a point; or 0. */
static size_t find_digits(const char *text, size_t size, unsigned *version) {
    size_t at = skip_link(text, size);
    for (const char *wanted = "talus"; *wanted != '\0'; wanted++, at++) {
        at = skip_strays(text, size, at);
        if (at == size || tl_lower(text[at]) != *wanted) {
            return 0;
        }
    }
    for (*version = 0; at < size && (text[at] == '\0' || (text[at] >= '0' && text[at] <= '9'));
         at++) {
        *version = text[at] ? *version * 10 + (unsigned)(text[at] - '0') : *version;
    }
    return *version > 0 && at < size && text[at] == '.' ? at + 1 : 0;
}

bool tl_is_share_code(const char *text, size_t size) {
    unsigned version = 0;
    return find_digits(text, size, &version) > 0;
}

/* A file of that name wins. tl_path_exists would also count a name too long for any file. */
bool tl_source_is_code(const char *source) {
    return tl_is_share_code(source, strlen(source)) &&
           strlen(source) >= SHARE_PREFIX_BYTES + FEWEST_DIGITS &&
           !tl_path_same_file(source, source);
}

static bool damaged(const Code *code, const char *cause) {
    tl_fail(code->error, TALUS_ERROR_DAMAGED, "%.500s: it is damaged: %s; copy all of it again",
            code->name, cause);
    return false;
}

static bool fail_memory(const Code *code) {
    tl_fail_memory(code->error);
    return false;
}

static bool read_digits(const Code *code, const char *text, size_t count, unsigned char *packed,
                        size_t *size) {
    static const char DIGITS[] = SHARE_DIGITS;
    unsigned held = 0;
    for (size_t i = 0, bits = 0; i < count; i++) {
        const char *digit = memchr(DIGITS, text[i], sizeof DIGITS - 1);
        if (!digit && !is_stray(text[i])) {
            return damaged(code, "it has a character that no code has");
        }
        held = digit ? held << 6 | (unsigned)(digit - DIGITS) : held;
        bits += digit ? 6 : 0;
        if (bits >= 8 && *size == SHARE_MOST_PACKED_BYTES) {
            tl_fail(code->error, TALUS_ERROR_LIMIT,
                    "%.500s: it is too long; the limit is %d characters", code->name,
                    TALUS_SHARE_BYTES - 1);
            return false;
        }
        if (bits >= 8) {
            bits -= 8;
            packed[(*size)++] = (unsigned char)(held >> bits);
        }
    }
    return true;
}

static bool unpack(Code *code, const char *text, size_t count) {
    unsigned version = 0;
    size_t start = find_digits(text, count, &version);
    if (version != 1) {
        tl_fail(
            code->error, TALUS_ERROR_UNSUPPORTED,
            "%.500s: it is from a newer Talus; this one reads codes that begin " TALUS_SHARE_PREFIX,
            code->name);
        return false;
    }
    unsigned char *packed = tl_arena_allocate(&code->arena, SHARE_MOST_PACKED_BYTES, 1);
    size_t size = 0;
    if (!packed || !read_digits(code, text + start, count - start, packed, &size)) {
        return !packed && fail_memory(code);
    }
    const unsigned long long whole = ZSTD_getFrameContentSize(packed, size);
    const size_t stated = (size_t)whole;
    if (whole > SHARE_MOST_PLAIN_BYTES) {
        return damaged(code, "its start makes no sense, or it unpacks to more than 4 MiB");
    }
    unsigned char *plain = tl_arena_allocate(&code->arena, stated + 1, 1);
    const talus_status status = plain ? tl_unpack(plain, stated, packed, size) : TALUS_ERROR_MEMORY;
    if (status == TALUS_ERROR_MEMORY) {
        return fail_memory(code);
    }
    code->sections = (Fields){plain, stated, false};
    return status == TALUS_OK || damaged(code, "it is cut short, or a character has changed");
}

static bool take_section(Fields *sections, Section *section) {
    section->tag = tl_take_bytes(sections, TAG_BYTES);
    size_t size = (size_t)tl_take_number(sections, 4);
    section->fields = (Fields){tl_take_bytes(sections, size), size, false};
    return !sections->overrun;
}

static bool is_pack(const Section *section) {
    return tl_section_is(section, "PACK") || tl_section_is(section, "BASE");
}

static bool read_pack(Code *code, Section *section) {
    const char *name = tl_take_text(&section->fields);
    if (!name || code->source_count == PACK_MAX_SOURCES) {
        return damaged(code, "its packs cannot be read");
    }
    PackSource *source = &code->sources[code->source_count++];
    *source = (PackSource){name, NULL, (const char *)section->fields.bytes, section->fields.size};
    if (tl_section_is(section, "BASE")) {
        const EmbeddedFile *own = tl_embedded_find(tl_builtin_packs, name);
        if (!own) {
            tl_fail(
                code->error, TALUS_ERROR_UNSUPPORTED,
                "%.500s: it needs a built-in pack that this Talus lacks; open it with a newer one",
                code->name);
            return false;
        }
        *source = (PackSource){own->name, NULL, (const char *)own->bytes, own->size};
    }
    return true;
}

static bool scan(Code *code) {
    for (Fields rest = code->sections; rest.size > 0;) {
        Section section;
        if (!take_section(&rest, &section)) {
            return damaged(code, "a section is cut short");
        }
        if (is_pack(&section) && !read_pack(code, &section)) {
            return false;
        }
        code->scene = tl_section_is(&section, "SCEN") ? section.fields : code->scene;
    }
    return code->source_count > 0 || damaged(code, "it has no pack");
}

static talus_world *open_scene(Code *code) {
    talus_options options = *code->options;
    uint64_t seed = tl_take_number(&code->scene, 8);
    options.seed = options.flags & TALUS_OPTION_SEED ? options.seed : seed;
    options.flags |= TALUS_OPTION_SEED;
    Recipe recipe = {.sources = code->sources, .source_count = code->source_count};
    return tl_scene_load_with(code->scene.bytes, code->scene.size, code->name, &recipe, &options,
                              code->error);
}

static talus_world *open_save(const Code *code) {
    Pile save = {.allocator = &code->arena.allocator};
    SectionWriter writer = {.allocator = save.allocator, .write = tl_pile_put, .context = &save};
    tl_write_signature(&writer, SAVE_SIGNATURE);
    Fields rest = code->sections;
    const PackSource *source = code->sources;
    for (Section section; take_section(&rest, &section);) {
        tl_section_begin(&writer, is_pack(&section) ? "PACK" : (const char *)section.tag);
        if (is_pack(&section)) {
            tl_put_bytes(&writer, source->name, strlen(source->name) + 1);
            tl_put_bytes(&writer, source->text, source->size);
            source++;
        } else {
            tl_put_bytes(&writer, section.fields.bytes, section.fields.size);
        }
        tl_section_end(&writer);
    }
    talus_world *world =
        writer.status == TALUS_OK || fail_memory(code)
            ? tl_save_load(save.bytes, save.size, code->name, code->options, code->error)
            : NULL;
    tl_release(save.allocator, writer.bytes);
    tl_release(save.allocator, save.bytes);
    return world;
}

talus_world *tl_share_load(const char *text, size_t size, const char *name,
                           const talus_options *options, talus_error *error) {
    Code code = {name, options, error, .arena = {.allocator = tl_options_allocator(options)}};
    talus_world *world = NULL;
    if (unpack(&code, text, size) && scan(&code)) {
        world = code.scene.bytes ? open_scene(&code) : open_save(&code);
    }
    tl_arena_release(&code.arena);
    return world;
}
