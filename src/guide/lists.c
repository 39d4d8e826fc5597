/* The pages that list things: materials by group, tags and tunables. */
#include "guide/pages.h"
#include "text/words.h"

#include <string.h>

static const double UNBOUNDED = 1e9; /* a tunable's range where none is given */

static void write_card(Page *page, talus_material material) {
    const Material *own = &page->pack->materials[material];
    page_wrap(page, "<a class=\"card\" href=\"", page_name(page->pack, material).text, "\"");
    page_wrap(page, " data-words=\"", own->slug, "");
    page_wrap(page, " ", group_of(page->pack, material), "");
    for (int32_t tag = 0; tag < page->pack->tag_count; tag++) {
        if (tag != TAG_ANY && tag != TAG_MATTER && tl_has_tag(own, tag)) {
            page_wrap(page, " ", page->pack->tags[tag], "");
        }
    }
    page_markup(page, "\">");
    page_swatch(page, material);
    page_wrap(page, "<b>", own->name, "</b>");
    page_wrap(page, " <span>", own->description, "</span></a>\n");
}

static void write_groups(Page *page) {
    const Atlas *atlas = page->atlas;
    for (int32_t start = 0, end = 0; start < atlas->listed_count; start = end) {
        end = atlas_group_end(atlas, start);
        fprintf(page->out, "<section class=\"group\" id=\"group-%d\">", start);
        page_wrap(page, "<h2>", group_of(page->pack, atlas->listed[start]), "</h2>\n");
        page_markup(page, "<div class=\"cards\">\n");
        for (int32_t i = start; i < end; i++) {
            write_card(page, atlas->listed[i]);
        }
        page_markup(page, "</div></section>\n");
    }
}

static void write_group_links(Page *page) {
    const Atlas *atlas = page->atlas;
    for (int32_t start = 0; start < atlas->listed_count; start = atlas_group_end(atlas, start)) {
        fprintf(page->out, "<a class=\"tag\" href=\"#group-%d\">", start);
        page_wrap(page, "", group_of(page->pack, atlas->listed[start]), "</a>\n");
    }
}

static void write_totals(Page *page) {
    int32_t materials = page->atlas->listed_count - has_page(page->pack, TALUS_EMPTY);
    size_t rules = 0;
    for (int32_t i = 0; i < page->atlas->listed_count; i++) {
        rules += page->pack->materials[page->atlas->listed[i]].reactions.count;
    }
    page_number(page, materials, materials == 1 ? " material and " : " materials and ");
    page_number(page, (double)rules, rules == 1 ? " rule" : " rules");
}

static void write_index_body(Page *page) {
    page_fill(page, "index",
              (const Slot[]){{"pack", .write = page_pack_name},
                             {"totals", .write = write_totals},
                             {"group_links", .write = write_group_links},
                             {"groups", .write = write_groups},
                             {0}});
}

void write_index(Page *page) {
    page_frame(page, "Materials", write_index_body);
}

static void write_tag(Page *page, int32_t tag) {
    fprintf(page->out, "<div class=\"row\" id=\"tag-%d\">", tag);
    page_wrap(page, "<dt>", page->pack->tags[tag], "</dt><dd class=\"names\">");
    bool any = false;
    for (int32_t i = 0; i < page->atlas->listed_count; i++) {
        if (tl_has_tag(&page->pack->materials[page->atlas->listed[i]], tag)) {
            page_link(page, page->atlas->listed[i]);
            page_markup(page, "\n");
            any = true;
        }
    }
    page_markup(page, any ? "</dd></div>\n" : "<small>No material has it.</small></dd></div>\n");
}

static void write_tag_rows(Page *page) {
    for (int32_t tag = BUILT_IN_TAGS; tag < page->pack->tag_count; tag++) {
        write_tag(page, tag);
    }
    for (int32_t tag = 0; tag < TAG_MATTER; tag++) {
        write_tag(page, tag);
    }
}

static void write_tags_body(Page *page) {
    page_fill(page, "tags", (const Slot[]){{"tags", .write = write_tag_rows}, {0}});
}

void write_tags(Page *page) {
    page_frame(page, "Tags", write_tags_body);
}

static bool is_name_letter(char letter) {
    return letter == '_' || (letter >= '0' && letter <= '9') ||
           (tl_lower(letter) >= 'a' && tl_lower(letter) <= 'z');
}

static bool formula_uses(const char *formula, const char *name) {
    for (const char *word = formula; *word;) {
        size_t size = 0;
        bool same = true;
        for (; is_name_letter(word[size]); size++) {
            same = same && tl_lower(word[size]) == tl_lower(name[size]);
        }
        if (same && name[size] == '\0') {
            return true;
        }
        word += size > 0 ? size : 1;
    }
    return false;
}

static void write_users(Page *page, const Tunable *tunable) {
    page_markup(page, "<p class=\"names\">");
    for (int32_t i = 0; i < page->atlas->listed_count; i++) {
        Reactions rules = page->pack->materials[page->atlas->listed[i]].reactions;
        bool uses = false;
        for (size_t rule = 0; rule < rules.count && !uses; rule++) {
            const char *formula = rules.items[rule].formula;
            uses = formula && formula_uses(formula, tunable->name);
        }
        if (uses) {
            page_link(page, page->atlas->listed[i]);
            page_markup(page, "\n");
        }
    }
    page_markup(page, "</p>");
}

static void write_tunable(Page *page, int32_t index) {
    const Tunable *tunable = &page->pack->tunables[index];
    fprintf(page->out, "<div class=\"row\" id=\"tunable-%d\">", index);
    page_wrap(page, "<dt><code>", tunable->name, "</code></dt><dd class=\"value\"><b>");
    page_number(page, tunable->value, "");
    page_markup(page, "</b>");
    if (tunable->least > -UNBOUNDED && tunable->most < UNBOUNDED) {
        page_markup(page, " <small>");
        page_number(page, tunable->least, " to ");
        page_number(page, tunable->most, "");
        page_markup(page, "</small>");
    }
    page_wrap(page, "</dd><dd>", tunable->description, "");
    write_users(page, tunable);
    page_markup(page, "</dd></div>\n");
}

static void write_tunable_groups(Page *page) {
    const Pack *pack = page->pack;
    bool taken[PACK_MAX_TUNABLES] = {0};
    page_markup(page, pack->tunable_count == 0 ? "<p>This pack has none.</p>\n" : "");
    for (int32_t first = 0; first < pack->tunable_count; first++) {
        const char *group = pack->tunables[first].group;
        if (taken[first]) {
            continue;
        }
        page_wrap(page, "<h2>", group[0] ? group : "General",
                  "</h2>\n<dl class=\"rows tunables\">\n");
        for (int32_t next = first; next < pack->tunable_count; next++) {
            if (strcmp(pack->tunables[next].group, group) == 0) {
                taken[next] = true;
                write_tunable(page, next);
            }
        }
        page_markup(page, "</dl>\n");
    }
}

static void write_tunables_body(Page *page) {
    page_fill(page, "tunables", (const Slot[]){{"groups", .write = write_tunable_groups}, {0}});
}

void write_tunables(Page *page) {
    page_frame(page, "Tunables", write_tunables_body);
}
