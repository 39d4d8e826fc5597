/* The sentences on a material's page: what it does, what is done to it, and what makes it. */
#include "guide/pages.h"

enum {
    OPEN_ITEMS = 12,  /* further ones are folded away */
    MOST_ITEMS = 250, /* of other materials' doings, which their own pages have in full */
};

/* A list that appears only if it gets an item. */
typedef struct Section {
    Page *page;
    const char *heading;
    bool folded;    /* from its first item */
    bool unlimited; /* and never folded */
    size_t count;
} Section;

/* False if the list is full. */
static bool begin_item(Section *section) {
    Page *page = section->page;
    size_t index = section->count++;
    if (index == 0 && section->folded) {
        page_wrap(page, "<section><details><summary>", section->heading, "</summary>\n<ul>\n");
    } else if (index == 0) {
        page_wrap(page, "<section><h2>", section->heading, "</h2>\n<ul>\n");
    } else if (index == OPEN_ITEMS && !section->folded && !section->unlimited) {
        page_markup(page, "</ul><details><summary>More</summary>\n<ul>\n");
        section->folded = true;
    }
    if (index >= MOST_ITEMS && !section->unlimited) {
        return false;
    }
    page_markup(page, "<li>");
    return true;
}

static void end_section(const Section *section) {
    if (section->count > MOST_ITEMS && !section->unlimited) {
        page_markup(section->page, "<li>And ");
        page_number(section->page, (double)(section->count - MOST_ITEMS), " more.");
        page_markup(section->page, "</li>\n");
    }
    if (section->count > 0) {
        page_markup(section->page,
                    section->folded ? "</ul></details></section>\n" : "</ul></section>\n");
    }
}

/* Adds the sentence that the page's prose holds. */
static void add_prose(Section *section) {
    if (begin_item(section)) {
        page_end_prose(section->page);
        page_markup(section->page, "</li>\n");
    }
}

static void add_rule(Section *section, talus_material owner, const Reaction *rule, Role role) {
    Page *page = section->page;
    if (!begin_item(section)) {
        return;
    }
    tl_say_rule_as(page_prose(page), owner, rule, role, page->material);
    page_end_prose(page);
    page_markup(page, " <small>");
    if (rule->name) {
        page_wrap(page, "<code>", page->pack->materials[owner].slug, ": ");
        page_wrap(page, "", rule->name, "</code> ");
    }
    if (rule->behaviour != DO_CLING) {
        tl_say_exact_chance(page_prose(page), rule);
        page_wrap(page, rule->formula ? "<a href=\"" TUNABLES_PAGE "\">" : "", page->prose.text,
                  rule->formula ? "</a>" : "");
    }
    page_markup(page, "</small></li>\n");
}

static void add_selection(Section *section, const char *before, SelectorId selector,
                          const char *after) {
    if (selector != NO_SELECTOR) {
        Prose *prose = page_prose(section->page);
        tl_say(prose, before);
        tl_say_selector(prose, selector);
        tl_say(prose, after);
        add_prose(section);
    }
}

static void write_nature(Page *page) {
    const Material *own = &page->pack->materials[page->material];
    Section section = {page, "Its nature", .unlimited = true};
    if (own->movement == TALUS_RAY) {
        add_selection(&section, "It flies through ", own->through, ".");
        add_selection(&section, "It bounces off ", own->reflects, ".");
    }
    add_selection(&section, "When it takes the place of ", own->remembers, ", it remembers which.");
    for (BuiltInChange change = 0; change < BUILT_IN_CHANGES; change++) {
        if (tl_has_change(own, change)) {
            tl_say_change(page_prose(page), page->material, change);
            add_prose(&section);
        }
    }
    for (size_t i = 0; i < own->variants.count; i++) {
        tl_say_variant(page_prose(page), page->material, i);
        add_prose(&section);
    }
    end_section(&section);
}

static void write_own_rules(Page *page) {
    Reactions rules = page->pack->materials[page->material].reactions;
    Section section = {page, "What it does", .unlimited = true};
    for (size_t i = 0; i < rules.count; i++) {
        add_rule(&section, page->material, &rules.items[i], ROLE_OWNER);
    }
    end_section(&section);
}

/* Begins a sentence whose "it" is another material. */
static Prose *speak_of(Page *page, talus_material material) {
    Prose *prose = page_prose(page);
    tl_say_material(prose, material);
    tl_say(prose, ". ");
    return prose;
}

static void add_selected(Section *section, talus_material owner, SelectorId selector, Aim aim,
                         const char *words) {
    Page *page = section->page;
    if (atlas_aim(page->atlas, selector, page->material) == aim) {
        Prose *prose = page_prose(page);
        tl_say_material(prose, owner);
        tl_say(prose, words);
        add_prose(section);
    }
}

/* "It" would stand for every cell of the page's material, so a rule that takes only those of some
 * origin is told in full. */
static Role role_picked_by(const Pack *pack, SelectorId selector, Role role) {
    return selector_asks_origin(&pack->selectors[selector]) ? ROLE_BYSTANDER : role;
}

/* What `owner` does that picks out the page's material just this closely. */
static void add_dealings(Section *section, talus_material owner, Aim aim) {
    const Atlas *atlas = section->page->atlas;
    talus_material reader = section->page->material;
    const Material *own = &atlas->pack->materials[owner];
    for (size_t i = 0; i < own->reactions.count; i++) {
        const Reaction *rule = &own->reactions.items[i];
        Aim partner = atlas_aim(atlas, rule->with, reader);
        Aim ingredient = rule->also.given ? atlas_aim(atlas, rule->also.with, reader) : AIM_NONE;
        Aim aside = atlas_aim_aside(atlas, rule, reader);
        if (partner > aim || ingredient > aim || aside > aim) {
            continue;
        }
        if (partner == aim) {
            add_rule(section, owner, rule, role_picked_by(atlas->pack, rule->with, ROLE_PARTNER));
        } else if (ingredient == aim) {
            add_rule(section, owner, rule,
                     role_picked_by(atlas->pack, rule->also.with, ROLE_INGREDIENT));
        } else if (aside == aim && aim != AIM_BROAD) {
            add_rule(section, owner, rule, ROLE_BYSTANDER);
        }
    }
    for (size_t i = 0; aim != AIM_BROAD && i < own->variants.count; i++) {
        if (atlas_aim_conditions(atlas, own->variants.items[i].when, reader) == aim) {
            tl_say_variant(speak_of(section->page, owner), owner, i);
            add_prose(section);
        }
    }
    if (own->movement == TALUS_RAY) {
        add_selected(section, owner, own->through, aim, " flies through it.");
        add_selected(section, owner, own->reflects, aim, " bounces off it.");
    }
    add_selected(section, owner, own->remembers, aim, " can take its place, and remembers it.");
}

static void add_all_dealings(Section *section, Aim aim) {
    const Atlas *atlas = section->page->atlas;
    for (int32_t i = 0; i < atlas->listed_count; i++) {
        if (atlas->listed[i] != section->page->material) {
            add_dealings(section, atlas->listed[i], aim);
        }
    }
}

static void write_dealings(Page *page) {
    Section close = {page, "What others do with it", .folded = false};
    add_all_dealings(&close, AIM_NAMED);
    add_all_dealings(&close, AIM_TAGGED);
    end_section(&close);
    Section broad = {page, "What others do with all of its kind", .folded = true};
    add_all_dealings(&broad, AIM_BROAD);
    end_section(&broad);
}

static void add_sources(Section *section, talus_material owner) {
    Page *page = section->page;
    const Material *own = &page->pack->materials[owner];
    for (BuiltInChange change = 0; change < BUILT_IN_CHANGES; change++) {
        if (tl_has_change(own, change) && change_makes(own, change, page->material)) {
            tl_say_change(speak_of(page, owner), owner, change);
            add_prose(section);
        }
    }
    for (size_t i = 0; i < own->reactions.count; i++) {
        if (rule_makes(&own->reactions.items[i], page->material)) {
            add_rule(section, owner, &own->reactions.items[i], ROLE_BYSTANDER);
        }
    }
}

static void write_sources(Page *page) {
    Section section = {page, "What makes it", .folded = false};
    for (int32_t i = 0; i < page->atlas->listed_count; i++) {
        if (page->atlas->listed[i] != page->material) {
            add_sources(&section, page->atlas->listed[i]);
        }
    }
    end_section(&section);
}

void write_doings(Page *page) {
    long start = ftell(page->out);
    write_nature(page);
    write_own_rules(page);
    if (page->material != TALUS_EMPTY) {
        write_dealings(page);
        write_sources(page);
    }
    if (ftell(page->out) == start) {
        page_markup(page,
                    "<section><h2>Its nature</h2>\n"
                    "<ul><li>Nothing changes it, and nothing makes it.</li></ul></section>\n");
    }
}
