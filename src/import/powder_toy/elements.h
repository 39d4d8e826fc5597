/* From the numbers in one Powder Toy file to elements and materials, counting as it goes. A number
 * means what the file's palette says, or in an old file the built-in id. */
#ifndef TALUS_IMPORT_POWDER_TOY_ELEMENTS_H
#define TALUS_IMPORT_POWDER_TOY_ELEMENTS_H

#include "import/job.h"
#include "import/powder_toy/mapping.h"
#include "import/powder_toy/ops_particles.h"

enum { MOST_ELEMENTS = 1024, ELEMENT_NAME_BYTES = 64 };

typedef struct Element {
    char name[ELEMENT_NAME_BYTES];
    const ElementRule *rule; /* may be NULL */
    uint32_t particles;
} Element;

typedef struct Match {
    talus_material material; /* or TALUS_NO_MATERIAL */
    talus_material origin;   /* or TALUS_EMPTY; the material may be unable to have it */
} Match;

typedef struct ElementTable {
    const OpsFile *file;
    const Mapping *mapping;
    uint32_t carried_mask;                    /* the bits of a ctype that hold a number */
    const char *palette[OPS_ELEMENT_NUMBERS]; /* identifiers, or NULL */
    Element *by_number[OPS_ELEMENT_NUMBERS];  /* NULL until the number is met */
    size_t count;
    Element elements[MOST_ELEMENTS];
} ElementTable;

/* The table lives in the arena. NULL for want of memory. */
ElementTable *tl_elements_create(Arena *arena, const OpsFile *file, const Mapping *mapping);

/* Counts a particle, and says what it becomes. */
talus_status tl_elements_count(ElementTable *table, const OpsParticle *particle, Match *match,
                               talus_error *error);

/* Puts the counts into the job's report. False for want of memory. */
bool tl_elements_report(const ElementTable *table, const Job *job);

#endif
