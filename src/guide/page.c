#include "guide/page.h"

#include "base/embedded.h"

#include <string.h>

extern const EmbeddedFile tl_guide_files[];

FileName page_name(const Pack *pack, talus_material material) {
    const char *slug = pack->materials[material].slug;
    FileName name;
    snprintf(name.text, sizeof name.text, "%s.html", slug);
    if (strcmp(name.text, INDEX_PAGE) == 0) {
        snprintf(name.text, sizeof name.text, "%s.material.html", slug);
    }
    return name;
}

FileName clip_name(const Pack *pack, talus_material material, int clip) {
    FileName name;
    snprintf(name.text, sizeof name.text, "%s.%d.gif", pack->materials[material].slug, clip + 1);
    return name;
}

void page_markup(Page *page, const char *markup) {
    fputs(markup, page->out);
}

static void write_escaped(Page *page, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte == '&' || byte == '<' || byte == '>' || byte == '"' || byte == '\'') {
            fprintf(page->out, "&#%d;", byte);
        } else {
            putc(byte < ' ' || byte == 0x7f ? ' ' : byte, page->out);
        }
    }
}

void page_text(Page *page, const char *text) {
    write_escaped(page, text, strlen(text));
}

void page_wrap(Page *page, const char *before, const char *text, const char *after) {
    page_markup(page, before);
    page_text(page, text);
    page_markup(page, after);
}

void page_number(Page *page, double value, const char *unit) {
    char text[96];
    Prose prose = tl_prose(page->pack, text, sizeof text);
    tl_say_number(&prose, value, unit);
    page_text(page, text);
}

static void fill_slot(Page *page, const char *name, size_t size, const Slot *slots) {
    for (const Slot *slot = slots; slot->name; slot++) {
        if (strlen(slot->name) != size || memcmp(slot->name, name, size) != 0) {
            continue;
        }
        if (slot->write) {
            slot->write(page);
        } else if (slot->text) {
            page_text(page, slot->text);
        }
    }
}

void page_fill(Page *page, const char *file, const Slot *slots) {
    const char *rest = (const char *)tl_embedded_find(tl_guide_files, file)->bytes;
    for (const char *open; slots && (open = strstr(rest, "{{"));) {
        size_t size = strcspn(open + 2, "}");
        fwrite(rest, 1, (size_t)(open - rest), page->out);
        fill_slot(page, open + 2, size, slots);
        rest = open + size + strlen("{{}}");
    }
    page_markup(page, rest);
}

void page_pack_name(Page *page) {
    for (size_t i = 0; i < page->pack->source_count; i++) {
        const char *name = page->pack->sources[i].name;
        const char *ending = strrchr(name, '.');
        page_markup(page, i > 0 ? " + " : "");
        write_escaped(page, name, ending && ending > name ? (size_t)(ending - name) : strlen(name));
    }
}

void page_frame(Page *page, const char *title, PageWriter *body) {
    page_fill(page, "frame",
              (const Slot[]){{"title", .text = title},
                             {"pack", .write = page_pack_name},
                             {"body", .write = body},
                             {0}});
}

void page_colour(Page *page, talus_material material) {
    const uint8_t *rgba = page->pack->materials[material].rgba;
    fprintf(page->out, " style=\"--c:#%02x%02x%02x\"", rgba[0], rgba[1], rgba[2]);
}

void page_swatch(Page *page, talus_material material) {
    fprintf(page->out, "<i class=\"swatch %s\"",
            tl_movement_names[page->pack->materials[material].movement]);
    page_colour(page, material);
    page_markup(page, "></i>");
}

void page_link(Page *page, talus_material material) {
    const char *name = material == TALUS_EMPTY ? "air" : page->pack->materials[material].name;
    if (!has_page(page->pack, material)) {
        page_text(page, name);
    } else if (material == page->material) {
        page_wrap(page, "<b>", name, "</b>");
    } else {
        page_wrap(page, "<a class=\"name\" href=\"", page_name(page->pack, material).text, "\">");
        if (material != TALUS_EMPTY) {
            page_swatch(page, material);
        }
        page_wrap(page, "", name, "</a>");
    }
}

static void begin_tag_link(Page *page, int32_t tag) {
    fprintf(page->out, "<a class=\"tag\" href=\"" TAGS_PAGE "#tag-%d\">", tag);
}

void page_tag_link(Page *page, int32_t tag) {
    begin_tag_link(page, tag);
    page_wrap(page, "", page->pack->tags[tag], "</a>");
}

Prose *page_prose(Page *page) {
    page->prose = tl_prose(page->pack, page->prose_text, sizeof page->prose_text);
    page->prose.mentions = page->mentions;
    page->prose.mention_capacity = TL_COUNT(page->mentions);
    return &page->prose;
}

/* A sentence links each name once. Air, and the tags that nearly all have, get no link. */
static bool deserves_link(const Prose *prose, size_t index) {
    Name name = prose->mentions[index].name;
    for (size_t i = 0; i < index; i++) {
        if (prose->mentions[i].name.material == name.material &&
            prose->mentions[i].name.tag == name.tag) {
            return false;
        }
    }
    return name.tag != TAG_ANY && name.tag != TAG_MATTER && name.material != TALUS_EMPTY;
}

void page_end_prose(Page *page) {
    const Prose *prose = &page->prose;
    size_t done = 0;
    for (size_t i = 0; i < prose->mention_count; i++) {
        const Mention *mention = &prose->mentions[i];
        int32_t tag = mention->name.tag;
        if (!deserves_link(prose, i)) {
            continue;
        }
        write_escaped(page, prose->text + done, mention->start - done);
        if (tag == NO_TAG) {
            page_link(page, mention->name.material);
        } else {
            begin_tag_link(page, tag);
            write_escaped(page, prose->text + mention->start, mention->size);
            page_markup(page, "</a>");
        }
        done = mention->start + mention->size;
    }
    page_text(page, prose->text + done);
}

void page_short_text(Page *page, const char *name, size_t letters) {
    char start[128];
    size_t size = 0;
    for (; name[size] && size + 1 < sizeof start; size++) {
        if (((unsigned char)name[size] & 0xc0) != 0x80 && letters-- == 0) {
            break;
        }
    }
    memcpy(start, name, size);
    start[size] = '\0';
    page_wrap(page, "", start, name[size] ? "…" : "");
}

void page_begin_node(Page *page, talus_material material) {
    page_wrap(page, "<a href=\"", page_name(page->pack, material).text, "\"");
    page_colour(page, material);
    page_wrap(page, "><title>", page->pack->materials[material].name, "</title>");
}
