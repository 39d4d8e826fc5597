#include "import/noita/cast.h"

#include "text/node.h"
#include "text/number.h"
#include "world/create.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = SLUG_BYTES - sizeof "noita_" };

/* Words that a pack, a selector or YAML would read as something else. */
static const char *const TAKEN_WORDS[] = {"self",  "same", "origin", "partner", "never",
                                          "empty", "or",   "and",    "not",     "except",
                                          "from",  "null", NULL};

Slug tl_slug_of(const char *name, size_t size) {
    Slug slug = {""};
    for (size_t i = 0; i < size && i < LONGEST_NAME; i++) {
        int byte = (unsigned char)name[i];
        char letter = tl_lower(name[i]);
        bool fits = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        slug.text[i] = (char)(fits ? letter : byte > '~' ? 'a' + byte % ('z' - 'a' + 1) : '_');
    }
    return slug;
}

double tl_number_or(const char *text, double otherwise) {
    double value = 0;
    return text && tl_parse_number(text, &value) && isfinite(value) ? value : otherwise;
}

Role *tl_cast_find(Cast *cast, const char *name) {
    Slug wanted = tl_slug_of(name, strlen(name));
    cast->work += (uint64_t)cast->count;
    for (int32_t i = 0; i < cast->count; i++) {
        if (strcmp(cast->roles[i].name.text, wanted.text) == 0) {
            return &cast->roles[i];
        }
    }
    return NULL;
}

static Role *add_role(Cast *cast, Slug name, const char *slug) {
    if (cast->count == MOST_ROLES) {
        cast->is_overfull = true;
        return NULL;
    }
    Role *role = &cast->roles[cast->count++];
    *role = (Role){.name = name, .rules = {.arena = &cast->job->scratch}};
    snprintf(role->slug.text, SLUG_BYTES, "%s", slug);
    return role;
}

/* A name that means something else in Talus gets a prefix. Tags have another, so none can clash. */
static Role *add_own(Cast *cast, Slug name) {
    const Pack *pack = tl_world_pack(cast->job->world);
    bool is_taken = name.text[0] < 'a' || strncmp(name.text, "noita_", strlen("noita_")) == 0 ||
                    strncmp(name.text, "tag_", strlen("tag_")) == 0 ||
                    tl_name_find(TAKEN_WORDS, name.text) >= 0 ||
                    tl_pack_find(pack, name.text) >= 0 || tl_pack_find_tag(pack, name.text) >= 0;
    char slug[SLUG_BYTES];
    snprintf(slug, sizeof slug, "%s%.*s", is_taken ? "noita_" : "", LONGEST_NAME, name.text);
    return add_role(cast, name, slug);
}

Role *tl_cast_standard(Cast *cast, const char *slug) {
    for (int32_t i = 0; i < cast->count; i++) {
        if (cast->roles[i].is_standard && strcmp(cast->roles[i].slug.text, slug) == 0) {
            return &cast->roles[i];
        }
    }
    Role *role = add_role(cast, (Slug){"-"}, slug);
    if (role) {
        role->is_standard = true;
        role->like = role->slug.text;
    }
    return role;
}

/* The slug that a name of the game's simply means, or NULL. */
static const char *same_as(const Cast *cast, const char *name) {
    for (const Node *entry = tl_node_get(cast->table, "same")->first; entry; entry = entry->next) {
        for (const Node *theirs = entry->first; theirs; theirs = theirs->next) {
            if (strcmp(theirs->text, name) == 0) {
                return entry->key->text;
            }
        }
    }
    return NULL;
}

static const Node *likeness_of(const Cast *cast, const char *name) {
    for (const Node *row = tl_node_get(cast->table, "like")->first; row; row = row->next) {
        for (const Node *part = tl_node_get(row, "parts")->first; part; part = part->next) {
            if (strstr(name, part->text)) {
                return row;
            }
        }
    }
    return NULL;
}

static void take_likeness(Role *role, const Node *row) {
    const Node *color = tl_node_get(row, "color");
    role->like = tl_node_get(row, "like")->text;
    role->color = color ? color->text : NULL;
}

Role *tl_cast_call(Cast *cast, const char *name) {
    Slug wanted = tl_slug_of(name, strlen(name));
    Role *role = tl_cast_find(cast, name);
    const char *same = role ? NULL : same_as(cast, wanted.text);
    if (role || same) {
        return role ? role : tl_cast_standard(cast, same);
    }
    const Node *row = likeness_of(cast, wanted.text);
    role = row ? add_own(cast, wanted) : NULL;
    if (role) {
        take_likeness(role, row);
    }
    return role;
}

const char *tl_role_attribute(const Role *role, const char *name) {
    const char *value = NULL;
    for (; role && role->definition && !value; role = role->parent) {
        value = tl_attribute(role->definition->attributes, name);
    }
    return value;
}

int32_t tl_cast_tag(const Cast *cast, const char *name) {
    int32_t tag = cast->tag_count - 1;
    while (tag >= 0 && strcmp(cast->tags[tag].text, name) != 0) {
        tag--;
    }
    return tag;
}

static void read_tags(Cast *cast, Role *role) {
    static const char BETWEEN[] = "[], \t\n";
    const char *list = tl_role_attribute(role, "tags");
    for (const char *at = list ? list : ""; *(at += strspn(at, BETWEEN));
         at += strcspn(at, BETWEEN)) {
        Slug name = tl_slug_of(at, strcspn(at, BETWEEN));
        int32_t tag = tl_cast_tag(cast, name.text);
        if (tag < 0 && cast->tag_count == MOST_TAGS) {
            cast->is_overfull = true;
            return;
        }
        if (tag < 0) {
            tag = cast->tag_count++;
            cast->tags[tag] = name;
        }
        role->tags[tag / 8] |= (uint8_t)(1 << tag % 8);
    }
}

/* A later definition replaces an earlier one. One of the game's own leaves ours as it is. */
static void define(Cast *cast, const Markup *element) {
    const char *name = tl_attribute(element->attributes, "name");
    Slug slug = tl_slug_of(name ? name : "", name ? strlen(name) : 0);
    const char *same = same_as(cast, slug.text);
    if (!slug.text[0]) {
        tl_job_note(cast->job, "line %d: left out a material with no name", element->line);
    } else if (same) {
        tl_job_note(cast->job, "line %d: kept Talus's own %s in place of this %s", element->line,
                    same, slug.text);
    } else {
        Role *role = tl_cast_find(cast, slug.text);
        role = role ? role : add_own(cast, slug);
        if (role) {
            role->definition = element;
        }
    }
}

static void find_parent(Cast *cast, Role *role) {
    const char *name = tl_attribute(role->definition->attributes, "_parent");
    if (!name || !name[0]) {
        return;
    }
    role->parent = tl_cast_call(cast, name);
    const Node *row = role->parent == role ? likeness_of(cast, role->name.text) : NULL;
    if (row) { /* it changes the game's material of its own name */
        role->parent = NULL;
        take_likeness(role, row);
        return;
    }
    if (!role->parent) {
        tl_job_note(cast->job,
                    "line %d: %s has the defaults, as nothing stands in for its parent %s",
                    role->definition->line, role->name.text, tl_slug_of(name, strlen(name)).text);
    }
    int generations = 0;
    for (const Role *elder = role->parent; elder; elder = elder->parent) {
        if (elder == role || ++generations > LONGEST_LINEAGE) {
            tl_job_note(cast->job,
                        "line %d: left out the parent of %s, as its parents go round in a "
                        "circle or past %d",
                        role->definition->line, role->name.text, LONGEST_LINEAGE);
            role->parent = NULL;
            break;
        }
    }
}

Cast *tl_cast_create(Job *job, const Markup *elements) {
    Cast *cast = tl_arena_allocate(&job->scratch, 1, sizeof *cast);
    if (!cast) {
        tl_job_fail_memory(job);
        return NULL;
    }
    cast->job = job;
    cast->table = tl_import_table(&job->scratch, "noita", job->error);
    if (!cast->table) {
        return NULL;
    }
    for (const Markup *element = elements; element; element = element->next) {
        if (element->kind == MARKUP_MATERIAL) {
            define(cast, element);
        }
    }
    const int32_t own = cast->count;
    for (int32_t i = 0; i < own; i++) {
        find_parent(cast, &cast->roles[i]);
    }
    for (int32_t i = 0; i < own; i++) {
        read_tags(cast, &cast->roles[i]);
    }
    return cast;
}
