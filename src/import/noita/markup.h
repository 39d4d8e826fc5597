/* The elements of a Noita materials.xml. Real mods are not strict XML, so this is as forgiving as
 * the game: it needs no root, ends a comment at the first -->, allows comments between attributes,
 * takes values raw, and keeps the first of two attributes. */
#ifndef TALUS_IMPORT_NOITA_MARKUP_H
#define TALUS_IMPORT_NOITA_MARKUP_H

#include "import/job.h"

enum { MARKUP_MOST_BYTES = 4 << 20, MARKUP_MOST_ELEMENTS = 16384, MARKUP_MOST_ATTRIBUTES = 256 };

typedef struct Attribute {
    const char *name, *value;
    struct Attribute *next;
} Attribute;

typedef enum MarkupKind { MARKUP_MATERIAL, MARKUP_REACTION, MARKUP_ABSENCE_REACTION } MarkupKind;

typedef struct Markup {
    MarkupKind kind;
    int line;
    const Attribute *attributes;
    const Attribute *graphics; /* of its Graphics child */
    bool explodes;             /* it has an ExplosionConfig child */
    struct Markup *next;
} Markup;

/* In the file's order and the job's scratch arena. NULL on failure, which having none is. */
const Markup *tl_markup_read(Job *job);

/* In any letter case, and without spaces round it; NULL if it is absent. */
const char *tl_attribute(const Attribute *list, const char *name);

#endif
