/* The materials that a Noita mod speaks of: its own, `standard`'s, and stand-ins for the game's. */
#ifndef TALUS_IMPORT_NOITA_CAST_H
#define TALUS_IMPORT_NOITA_CAST_H

#include "import/noita/markup.h"
#include "text/document.h"

enum { MOST_ROLES = 800, MOST_TAGS = 400, SLUG_BYTES = 64, LONGEST_LINEAGE = 32 };

typedef struct Slug {
    char text[SLUG_BYTES];
} Slug;

typedef struct Role {
    Slug name;                /* the mod's, in lower case */
    Slug slug;                /* ours */
    const Markup *definition; /* NULL unless the mod has one */
    struct Role *parent;      /* or NULL */
    bool is_standard;         /* `standard` has it, or it is air */
    const char *like, *color; /* of a stand-in; the colour may be NULL */
    uint8_t tags[MOST_TAGS / 8];
    Draft rules;
} Role;

typedef struct Cast {
    Job *job;
    const Node *table; /* content/import/noita.yaml */
    Role roles[MOST_ROLES];
    int32_t count;
    Slug tags[MOST_TAGS];
    int32_t tag_count;
    bool is_overfull;
    uint64_t work; /* in names compared, since tags can multiply a small file's reactions */
} Cast;

/* Lower case, with `_` for punctuation and some letter for each byte that is not ASCII. */
Slug tl_slug_of(const char *name, size_t size);

/* The job's world must have `standard`. The cast lives in the scratch arena. NULL on failure. */
Cast *tl_cast_create(Job *job, const Markup *elements);

/* By the mod's name for it. NULL if it has no role yet. */
Role *tl_cast_find(Cast *cast, const char *name);

/* The same, but one of the game's own is given a role. NULL if nothing can stand in for it. */
Role *tl_cast_call(Cast *cast, const char *name);

/* The role of a material of `standard`. */
Role *tl_cast_standard(Cast *cast, const char *slug);

/* The number of a tag that some material of the mod has, or -1. */
int32_t tl_cast_tag(const Cast *cast, const char *name);

static inline bool tl_role_has_tag(const Role *role, int32_t tag) {
    return tag >= 0 && role->tags[tag / 8] >> tag % 8 & 1;
}

/* Its own, or else its nearest ancestor's; or NULL. */
const char *tl_role_attribute(const Role *role, const char *name);

/* `otherwise` if the text is NULL or no number. */
double tl_number_or(const char *text, double otherwise);

/* materials.c: a role's entry in the pack, with its rules. */
void tl_write_role(const Cast *cast, const Role *role, Draft *pack);

/* reactions.c: adds to the rules of the roles. */
bool tl_convert_reactions(Cast *cast, const Markup *elements);

#endif
