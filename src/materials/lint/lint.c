/* Decides whom to blame for the faults of rules and variants. One that was written once may belong
 * to many materials, and be sound in some of them, or at other settings of the tunables. */
#include "materials/lint/lint.h"

#include "base/sort.h"
#include "materials/lint/parts.h"

#include <stdio.h>
#include <string.h>

enum {
    EXTREMES = 2,
    FIELD_BITS = 25 /* hold any line or column of a file, and any rule's index */
};

typedef struct Survey {
    Lint lint;
    Arena scratch;
    Subject extremes[EXTREMES]; /* with every tunable at its least, and at its most; or NULL */
    bool out_of_memory;
} Survey;

/* A rule or a variant of one material. */
typedef struct Part {
    talus_material material;
    size_t index;
    bool is_variant;
} Part;

void tl_lint_report(const Reporter *reporter, Place place, const char *format, ...) {
    talus_error problem = {.status = TALUS_ERROR_CONTENT};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem.message, sizeof problem.message, format, arguments);
    va_end(arguments);
    tl_place_error(place, &problem);
    if (reporter) {
        reporter->report(reporter->context, &problem);
    }
}

const Node *tl_lint_entry(const Lint *lint, size_t layer, const Material *material) {
    const Node *materials = lint->layers[layer].materials;
    return materials ? tl_node_get(materials, material->slug) : NULL;
}

const Material *tl_lint_parent(const Pack *pack, const Material *material) {
    return material->like > TALUS_EMPTY ? &pack->materials[material->like] : NULL;
}

static const char *file_of(const PackSource *source) {
    return source->path ? source->path : source->name;
}

/* Left as NULL if the pack does not compile that way. */
static void build_extreme(Survey *survey, bool most, Subject *extreme) {
    const Pack *pack = survey->lint.subject.pack;
    size_t materials = (size_t)pack->material_count;
    size_t tunables = (size_t)pack->tunable_count;
    const char **order = tl_arena_allocate(&survey->scratch, materials, sizeof(char *));
    Setting *settings = tl_arena_allocate(&survey->scratch, tunables, sizeof *settings);
    if (!order || !settings) {
        survey->out_of_memory = true;
        return;
    }
    for (size_t i = 0; i < materials; i++) {
        order[i] = pack->materials[i].slug;
    }
    for (size_t i = 0; i < tunables; i++) {
        const Tunable *tunable = &pack->tunables[i];
        settings[i] = (Setting){tunable->name, most ? tunable->most : tunable->least};
    }
    Recipe recipe = {pack->sources, pack->source_count, order, materials, settings, tunables};
    talus_error error = {0};
    extreme->pack = tl_pack_build(&survey->scratch.allocator, &recipe, &tl_quiet_reporter, &error);
    if (extreme->pack) {
        extreme->tables = tl_tables_create(&survey->scratch.allocator, extreme->pack, 3, &error);
    }
    survey->out_of_memory |= error.status == TALUS_ERROR_MEMORY;
}

static size_t count_of(const Material *material, bool variants) {
    return variants ? material->variants.count : material->reactions.count;
}

static Place place_of(const Pack *pack, Part part) {
    const Material *material = &pack->materials[part.material];
    return part.is_variant ? material->variants.items[part.index].place
                           : material->reactions.items[part.index].place;
}

static Phrase fault_in(const Subject *subject, Part part) {
    const Material *material = &subject->pack->materials[part.material];
    return (part.is_variant ? tl_variant_fault : tl_rule_fault)(subject, material, part.index);
}

/* A fault that the tunables could mend is none. */
static Phrase fault_of(const Survey *survey, Part part) {
    const Subject *own = &survey->lint.subject;
    Phrase fault = fault_in(own, part);
    for (size_t i = 0; i < EXTREMES && fault.text[0]; i++) {
        const Subject *extreme = &survey->extremes[i];
        if (extreme->tables &&
            count_of(&extreme->pack->materials[part.material], part.is_variant) ==
                count_of(&own->pack->materials[part.material], part.is_variant) &&
            !fault_in(extreme, part).text[0]) {
            fault.text[0] = '\0';
        }
    }
    return fault;
}

/* Where a named rule was last patched, or NULL if it is as first written. `author` becomes the
 * material whose entry that is. */
static const Node *last_patch(const Lint *lint, const Reaction *rule, const Material **author) {
    const Pack *pack = lint->subject.pack;
    const Material *material = *author;
    for (int depth = 0; rule->name && material && depth < DEEPEST_LIKE; depth++) {
        for (size_t layer = pack->source_count; layer-- > 0;) {
            const Node *entry = tl_lint_entry(lint, layer, material);
            const Node *rules = entry ? tl_node_get(entry, "reactions") : NULL;
            const Node *named = rules ? tl_node_get(rules, rule->name) : NULL;
            if (named) {
                Place place = named->key->place;
                bool is_first = place.line == rule->place.line &&
                                place.column == rule->place.column &&
                                strcmp(place.file, rule->place.file) == 0;
                *author = is_first ? *author : material;
                return is_first ? NULL : named->key;
            }
        }
        material = tl_lint_parent(pack, material);
    }
    return NULL;
}

/* `everywhere` says that it is faulty in every material that has it. */
static void blame(const Lint *lint, Part part, const char *fault, bool everywhere, bool first) {
    const Pack *pack = lint->subject.pack;
    const Material *material = &pack->materials[part.material];
    const Reaction *rule = part.is_variant ? NULL : &material->reactions.items[part.index];
    const Node *patch = rule ? last_patch(lint, rule, &material) : NULL;
    if (everywhere && !first && !patch) {
        return;
    }
    Phrase name;
    if (rule && rule->name) {
        snprintf(name.text, sizeof name.text, "the rule `%.80s`", tl_excerpt(rule->name).text);
    } else {
        snprintf(name.text, sizeof name.text, "this %s", rule ? "rule" : "variant");
    }
    tl_lint_report(everywhere || patch ? lint->errors : lint->warnings,
                   patch ? patch->place : place_of(pack, part), "in `%s`, %s %s", material->slug,
                   name.text, fault);
}

static Part part_of(const Keyed *item, bool variants) {
    return (Part){(talus_material)(item->value >> FIELD_BITS),
                  item->value & ((1U << FIELD_BITS) - 1), variants};
}

/* These parts were all written in one place. */
static void judge(const Survey *survey, const Keyed *items, size_t count, bool variants) {
    size_t faulty = 0;
    for (size_t i = 0; i < count; i++) {
        faulty += fault_of(survey, part_of(&items[i], variants)).text[0] != '\0';
    }
    for (size_t i = 0; faulty > 0 && i < count; i++) {
        Part part = part_of(&items[i], variants);
        Phrase fault = fault_of(survey, part);
        if (fault.text[0]) {
            blame(&survey->lint, part, fault.text, faulty == count, i == 0);
        }
    }
}

static uint64_t key_of(const Pack *pack, Place place) {
    uint64_t layer = 0;
    while (layer < pack->source_count && strcmp(file_of(&pack->sources[layer]), place.file) != 0) {
        layer++;
    }
    return (layer << FIELD_BITS | (uint64_t)place.line) << FIELD_BITS | (uint64_t)place.column;
}

static void judge_all(Survey *survey, bool variants) {
    const Pack *pack = survey->lint.subject.pack;
    KeyedList list = {0};
    for (talus_material index = 0; index < pack->material_count; index++) {
        const Material *material = &pack->materials[index];
        const Reaction *cling = tl_find_behaviour(material->reactions, DO_CLING);
        for (size_t i = 0; i < count_of(material, variants); i++) {
            uint64_t key = key_of(pack, place_of(pack, (Part){index, i, variants}));
            /* The variant that `cling` adds is judged as that rule. */
            if (!(variants && cling && key == key_of(pack, cling->place))) {
                survey->out_of_memory |= !tl_keyed_add(&survey->scratch.allocator, &list, key,
                                                       (uint64_t)index << FIELD_BITS | i);
            }
        }
    }
    tl_keyed_sort(&list);
    for (size_t first = 0, end = 0; first < list.count; first = end) {
        while (end < list.count && list.items[end].key == list.items[first].key) {
            end++;
        }
        judge(survey, list.items + first, end - first, variants);
    }
    tl_release(&survey->scratch.allocator, list.items);
}

static void check_selectors(const Lint *lint, const Material *material) {
    static const char *const keys[] = {"remembers", "through", "reflects"};
    const SelectorId selectors[] = {material->remembers, material->through, material->reflects};
    for (size_t i = 0; i < TL_COUNT(keys); i++) {
        bool reported = !tl_matches_nothing(&lint->subject, selectors[i], i > 0);
        for (size_t layer = lint->subject.pack->source_count; !reported && layer-- > 0;) {
            const Node *entry = tl_lint_entry(lint, layer, material);
            const Node *given = entry ? tl_node_get(entry, keys[i]) : NULL;
            if (given) {
                tl_lint_report(lint->errors, given->place,
                               "`%s` matches nothing; mend or remove it", keys[i]);
                reported = true;
            }
        }
    }
}

static bool survey_pack(Survey *survey, talus_error *error) {
    Lint *lint = &survey->lint;
    const Pack *pack = lint->subject.pack;
    for (size_t i = 0; i < pack->source_count; i++) {
        const PackSource *source = &pack->sources[i];
        if (!tl_layer_read(&survey->scratch, source->text, source->size, file_of(source),
                           &tl_quiet_reporter, &lint->layers[i], error)) {
            return false;
        }
    }
    for (size_t i = 0; i < EXTREMES && pack->tunable_count > 0; i++) {
        build_extreme(survey, i > 0, &survey->extremes[i]);
    }
    judge_all(survey, false);
    judge_all(survey, true);
    for (talus_material index = 1; index < pack->material_count; index++) {
        check_selectors(lint, &pack->materials[index]);
    }
    if (lint->warnings) {
        tl_lint_keys(lint);
    }
    return !survey->out_of_memory || tl_fail_memory(error) == TALUS_OK;
}

bool tl_pack_lint(const Allocator *allocator, const Pack *pack, const Reporter *errors,
                  const Reporter *warnings, talus_error *error) {
    /* In 3D, which allows all that 2D does. */
    Tables *tables = tl_tables_create(allocator, pack, 3, error);
    Survey survey = {.lint = {.subject = {pack, tables}, .errors = errors, .warnings = warnings},
                     .scratch.allocator = *allocator};
    bool done = tables && survey_pack(&survey, error);
    for (size_t i = 0; i < EXTREMES; i++) {
        tl_tables_destroy(survey.extremes[i].tables);
        tl_pack_destroy((Pack *)survey.extremes[i].pack);
    }
    tl_tables_destroy(tables);
    tl_arena_release(&survey.scratch);
    return done;
}
