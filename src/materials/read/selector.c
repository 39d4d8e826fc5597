/* Reading selectors, such as `liquid except acid or spark from metal`, and matching them. */
#include "materials/read/reader.h"

#include "base/bits.h"

#include <stdio.h>
#include <string.h>

enum { MOST_TERMS = 256 };

static const Name NO_NAME = {TALUS_NO_MATERIAL, NO_TAG};

typedef struct Phrasing {
    PackReader *reader;
    const Node *node;
    Term terms[MOST_TERMS];
    size_t count;
    bool mistaken;
} Phrasing;

static bool find_name(const PackReader *reader, const char *text, Name *name) {
    bool is_same = tl_name_compare(text, "same") == 0;
    *name = (Name){is_same ? reader->owner : tl_pack_find(reader->pack, text), NO_TAG};
    if (name->material == TALUS_NO_MATERIAL) {
        name->tag = tl_pack_find_tag(reader->pack, text);
    }
    return name->material != TALUS_NO_MATERIAL || name->tag != NO_TAG;
}

typedef enum Joint { JOINT_END = -1, JOINT_OR, JOINT_EXCEPT, JOINT_FROM } Joint;

/* Takes the words up to the next joint as one name, which may have spaces in it. */
static Joint take_name(const char **text, char name[NAME_BYTES]) {
    static const char *const joints[] = {"or", "except", "from", NULL};
    name[0] = '\0';
    for (;;) {
        *text += strspn(*text, " \t\n");
        if (**text == ',') {
            ++*text;
            return JOINT_OR;
        }
        size_t length = strcspn(*text, " \t\n,");
        char word[NAME_BYTES];
        snprintf(word, sizeof word, "%.*s", (int)length, *text);
        *text += length;
        int joint = tl_name_find(joints, word);
        if (length == 0 || joint >= 0) {
            return (Joint)joint;
        }
        size_t size = strlen(name);
        snprintf(name + size, NAME_BYTES - size, "%s%.*s", size ? " " : "", (int)length,
                 *text - length);
    }
}

static bool resolve(Phrasing *phrasing, const char *whole, const char *text, Name *name) {
    const PackReader *reader = phrasing->reader;
    if (text[0] == '\0') {
        return tl_node_fail(phrasing->node, reader->error,
                            "a name is missing from `%s`; write it as `A or B except C`",
                            tl_excerpt(whole).text);
    }
    bool found = find_name(reader, text, name) ||
                 tl_fail_material(phrasing->node, text, reader->pack, true, reader->error);
    phrasing->mistaken |= !found;
    return tl_go_on(reader, found);
}

static bool add_term(Phrasing *phrasing, Term term) {
    if (phrasing->count == MOST_TERMS) {
        return tl_node_fail(phrasing->node, phrasing->reader->error,
                            "this names more than %d things; give them a tag", MOST_TERMS);
    }
    phrasing->terms[phrasing->count++] = term;
    return true;
}

static bool add_text(Phrasing *phrasing, const char *whole) {
    Term term = {NO_NAME, NO_NAME, false};
    if (find_name(phrasing->reader, whole, &term.is)) {
        return add_term(phrasing, term);
    }
    const char *text = whole;
    for (Joint joint = JOINT_OR; joint != JOINT_END; term.excluded |= joint == JOINT_EXCEPT) {
        char name[NAME_BYTES];
        joint = take_name(&text, name);
        term.is = (Name){TALUS_NO_MATERIAL, TAG_ANY};
        term.from = NO_NAME;
        if ((name[0] || joint != JOINT_FROM) && !resolve(phrasing, whole, name, &term.is)) {
            return false;
        }
        if (joint == JOINT_FROM) {
            joint = take_name(&text, name);
            if (!resolve(phrasing, whole, joint == JOINT_FROM ? "" : name, &term.from)) {
                return false;
            }
        }
        if (!add_term(phrasing, term)) {
            return false;
        }
    }
    return true;
}

static bool intern(const Phrasing *phrasing, SelectorId *selector) {
    PackReader *reader = phrasing->reader;
    size_t bytes = phrasing->count * sizeof(Term);
    uint32_t bucket = 0;
    for (const Term *term = phrasing->terms; term < phrasing->terms + phrasing->count; term++) {
        bucket = tl_mix(bucket, (uint32_t)(term->is.material + term->is.tag * 2048));
        bucket = tl_mix(bucket, (uint32_t)(term->from.material + term->from.tag * 2048));
    }
    for (; reader->buckets[bucket %= SELECTOR_BUCKETS]; bucket++) {
        *selector = reader->buckets[bucket] - 1;
        const Selector *known = &reader->selectors[*selector];
        if (known->count == phrasing->count && memcmp(known->terms, phrasing->terms, bytes) == 0) {
            return true;
        }
    }
    *selector = NO_SELECTOR;
    if (reader->pack->selector_count == PACK_MAX_SELECTORS) {
        tl_fail_at(reader->error, TALUS_ERROR_LIMIT, phrasing->node->place,
                   "there are too many different selectors; the limit is %d", PACK_MAX_SELECTORS);
        return false;
    }
    Term *terms = tl_keep(reader, phrasing->count, sizeof *terms);
    if (!terms) {
        return false;
    }
    *selector = reader->pack->selector_count++;
    reader->selectors[*selector] =
        (Selector){memcpy(terms, phrasing->terms, bytes), phrasing->count};
    reader->buckets[bucket] = (int16_t)(*selector + 1);
    return true;
}

bool tl_read_selector(PackReader *reader, const Node *node, const char *text,
                      SelectorId *selector) {
    static const char wanted[] = "a material or a tag, such as `A or B`";
    Phrasing phrasing;
    phrasing.reader = reader;
    phrasing.node = node;
    phrasing.count = 0;
    phrasing.mistaken = false;
    if (text || node->kind != NODE_LIST || node->count == 0) {
        return (text || tl_node_expect(node, NODE_TEXT, wanted, reader->error)) &&
               add_text(&phrasing, text ? text : node->text) && !phrasing.mistaken &&
               intern(&phrasing, selector);
    }
    for (const Node *entry = node->first; entry; entry = entry->next) {
        phrasing.node = entry;
        if (!tl_node_expect(entry, NODE_TEXT, wanted, reader->error) ||
            !add_text(&phrasing, entry->text)) {
            return false;
        }
    }
    return !phrasing.mistaken && intern(&phrasing, selector);
}

static bool names(const Pack *pack, Name name, talus_material material) {
    if (material == TALUS_NO_MATERIAL) {
        return name.tag == TALUS_STATIC || name.tag == TAG_MATTER || name.tag == TAG_ANY;
    }
    return name.tag == NO_TAG ? name.material == material
                              : tl_has_tag(&pack->materials[material], name.tag);
}

bool tl_selects(const Pack *pack, SelectorId selector, talus_material material,
                talus_material origin) {
    bool selected = false;
    for (size_t i = 0; i < pack->selectors[selector].count; i++) {
        const Term *term = &pack->selectors[selector].terms[i];
        bool any_origin = term->from.material == TALUS_NO_MATERIAL && term->from.tag == NO_TAG;
        if (names(pack, term->is, material) &&
            (any_origin || (origin != TALUS_EMPTY && names(pack, term->from, origin)))) {
            if (term->excluded) {
                return false;
            }
            selected = true;
        }
    }
    return selected;
}

talus_material tl_selector_material(const Pack *pack, SelectorId selector) {
    if (selector == NO_SELECTOR || pack->selectors[selector].count != 1) {
        return TALUS_NO_MATERIAL;
    }
    const Term *term = pack->selectors[selector].terms;
    return term->excluded ? TALUS_NO_MATERIAL : term->is.material;
}
