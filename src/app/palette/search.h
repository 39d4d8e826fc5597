/* Finding a material by its name, by another program's name for it, or by its description. */
#ifndef TALUS_APP_PALETTE_SEARCH_H
#define TALUS_APP_PALETTE_SEARCH_H

#include "app/palette/palette.h"
#include "app/ui/field.h"

enum { MOST_ALIASES = 512, ALIAS_BYTES = 32, MOST_MATCHES = 64 };

typedef struct Alias {
    char name[ALIAS_BYTES], slug[ALIAS_BYTES];
} Alias;

typedef struct Match {
    talus_material material;
    const char *alias; /* by which it was found, or NULL */
    int32_t rank;      /* lower is better */
} Match;

/* All zeros to begin with. */
typedef struct Search {
    TextField field;
    Alias aliases[MOST_ALIASES];
    int32_t alias_count;
    char query[FIELD_BYTES];     /* that `matches` answer */
    Match matches[MOST_MATCHES]; /* the best first */
    int32_t count, highlighted;
} Search;

/* Teaches a Search another name for a material. */
void search_add_alias(void *search, const char *name, const char *slug);

/* Finds what the field asks for, among the palette's materials. */
void search_update(Search *search, const Palette *palette, const talus_world *world);
void search_move(Search *search, int32_t rows);

/* The material with exactly this slug, name or alias, in any letter case; or TALUS_NO_MATERIAL. */
talus_material search_exactly(const Search *search, const talus_world *world, const char *name);

#endif
