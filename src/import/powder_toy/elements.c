#include "import/powder_toy/elements.h"

#include <stdio.h>
#include <string.h>

static const char BUILT_IN_PREFIX[] = "DEFAULT_PT_";
enum { NO_ELEMENT = 0, OLD_CARRIED_BITS = 8, MOST_CARRIED_BITS = 16 };

ElementTable *tl_elements_create(Arena *arena, const OpsFile *file, const Mapping *mapping) {
    ElementTable *table = tl_arena_allocate(arena, 1, sizeof *table);
    if (!table) {
        return NULL;
    }
    table->file = file;
    table->mapping = mapping;
    int32_t bits = tl_bson_integer(tl_bson_find(file->root, "pmapbits", BSON_INT32), 0);
    table->carried_mask =
        (1U << (bits > 0 && bits <= MOST_CARRIED_BITS ? bits : OLD_CARRIED_BITS)) - 1;

    /* It is tagged as an array, but its keys are the identifiers. */
    BsonValue palette = tl_bson_find(file->root, "palette", BSON_ARRAY);
    const char *identifier = NULL;
    BsonValue value;
    while (tl_bson_next(&palette, &identifier, &value)) {
        int32_t number = tl_bson_integer(value, NO_ELEMENT);
        if (number > NO_ELEMENT && number < OPS_ELEMENT_NUMBERS && identifier[0] != '\0') {
            table->palette[number] = identifier;
        }
    }
    return table;
}

/* Finds what a number is called, and its rule. Only built-in elements have rules. */
static Element identify(const ElementTable *table, uint32_t number) {
    const Mapping *mapping = table->mapping;
    const char *name = table->palette[number];
    bool built_in = name && strncmp(name, BUILT_IN_PREFIX, strlen(BUILT_IN_PREFIX)) == 0;
    if (built_in) {
        name += strlen(BUILT_IN_PREFIX);
    } else if (!name && !mapping->palette_is_complete && number < BUILT_IN_IDS) {
        name = mapping->built_in_names[number];
        built_in = name != NULL;
    }
    Element element = {.rule = built_in ? tl_mapping_find(mapping, name) : NULL};
    if (element.rule && element.rule->renamed_to) {
        name = element.rule->renamed_to;
        element.rule = tl_mapping_find(mapping, name);
    }
    if (name) {
        tl_copy_printable(name, element.name, sizeof element.name);
    } else {
        snprintf(element.name, sizeof element.name, "#%u", (unsigned)number);
    }
    return element;
}

/* Several numbers may share one element. NULL if the table is full. */
static Element *intern(ElementTable *table, const Element *wanted) {
    for (Element *element = table->elements; element < table->elements + table->count; element++) {
        if (strcmp(element->name, wanted->name) == 0) {
            return element;
        }
    }
    if (table->count == MOST_ELEMENTS) {
        return NULL;
    }
    table->elements[table->count] = *wanted;
    return &table->elements[table->count++];
}

static Element *element_of(ElementTable *table, const OpsParticle *particle) {
    Element **known = &table->by_number[particle->number];
    if (!*known) {
        Element found = identify(table, particle->number);
        *known = intern(table, &found);
    }
    const ElementRule *rule = *known ? (*known)->rule : NULL;
    if (rule && rule->reread_as && particle->life >= rule->least_life &&
        particle->tmp >= rule->least_tmp) {
        Element other = {.rule = tl_mapping_find(table->mapping, rule->reread_as)};
        tl_copy_printable(rule->reread_as, other.name, sizeof other.name);
        return intern(table, &other);
    }
    return *known;
}

static talus_material material_of(const Element *element) {
    return element->rule ? element->rule->material : TALUS_NO_MATERIAL;
}

/* For a particle whose rule has a material. */
static Match match_of(const ElementTable *table, const ElementRule *rule,
                      const OpsParticle *particle) {
    Match plain = {rule->material, TALUS_EMPTY};
    if (!rule->is_state && !rule->origin.given) {
        return plain;
    }
    uint32_t number = particle->ctype & table->carried_mask;
    Element carried = identify(table, number);
    talus_material other = material_of(&carried);
    bool matched = other != TALUS_NO_MATERIAL && other != rule->material;
    if (rule->is_state) {
        return matched ? (Match){other, TALUS_EMPTY} : plain;
    }
    bool idle = particle->life < rule->origin.least_life || (number != NO_ELEMENT && !matched);
    if (idle && rule->origin.idle != TALUS_NO_MATERIAL) {
        return (Match){rule->origin.idle, TALUS_EMPTY};
    }
    return matched ? (Match){rule->material, other} : plain;
}

talus_status tl_elements_count(ElementTable *table, const OpsParticle *particle, Match *match,
                               talus_error *error) {
    *match = (Match){TALUS_NO_MATERIAL, TALUS_EMPTY};
    if (particle->number == NO_ELEMENT) {
        return TALUS_OK;
    }
    Element *element = element_of(table, particle);
    if (!element) {
        return tl_fail(error, TALUS_ERROR_LIMIT,
                       "%.500s: it uses too many different elements; the limit is %d",
                       table->file->name, MOST_ELEMENTS);
    }
    element->particles++;
    if (material_of(element) != TALUS_NO_MATERIAL) {
        *match = match_of(table, element->rule, particle);
    }
    return TALUS_OK;
}

bool tl_elements_report(const ElementTable *table, const Job *job) {
    bool is_listed = true;
    for (size_t i = 0; is_listed && i < table->count; i++) {
        const Element *element = &table->elements[i];
        is_listed =
            tl_job_list(job, &job->report->elements,
                        (ImportCount){element->name, element->particles, material_of(element),
                                      element->rule && element->rule->is_near});
    }
    return is_listed;
}
