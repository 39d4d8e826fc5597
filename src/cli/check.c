/* talus check: lists every mistake in a stack of packs, or the first in a terrain or a scene. */
#include "base/embedded.h"
#include "cli/check/findings.h"
#include "cli/check/worlds.h"
#include "cli/line/listings.h"
#include "cli/line/values.h"
#include "cli/output/json.h"
#include "cli/output/messages.h"
#include "import/recipe.h"

#include <stdio.h>

extern const EmbeddedFile tl_schemas[];

typedef struct Check {
    PackNames packs;
    bool json, schema;
    Findings found;
} Check;

static const Option check_options[] = {
    {"--json", NULL, "print the report as one JSON object", read_switch, offsetof(Check, json),
     NULL},
    {"--schema", NULL, "check nothing, and print a pack's JSON Schema", read_switch,
     offsetof(Check, schema), NULL},
    {0},
};

static void print_count(const char *before, size_t count, const char *noun) {
    printf("%s%zu %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void print_summary(const Check *check) {
    const Findings *found = &check->found;
    for (int32_t i = 0; i < check->packs.count; i++) {
        printf("%s%s", i > 0 ? " + " : "", check->packs.names[i]);
    }
    printf(": ");
    if (found->errors.count == 0) {
        size_t materials = 0;
        size_t rules = 0;
        for (talus_material index = 0; index < found->pack->material_count; index++) {
            materials += index != TALUS_EMPTY && !found->pack->materials[index].retired;
            rules += found->pack->materials[index].reactions.count;
        }
        print_count("", materials, "material");
        print_count(", ", rules, "rule");
        print_count(", ", (size_t)found->pack->tunable_count, "tunable");
        printf("; ");
    }
    print_count("", found->errors.count, "error");
    print_count(", ", found->warnings.count, "warning");
    putchar('\n');
}

static ExitStatus print_report(const Check *check) {
    const Findings *found = &check->found;
    if (found->errors.incomplete || found->warnings.incomplete) {
        talus_error error;
        tl_fail_memory(&error);
        return fail_with(&error);
    }
    for (size_t i = 0; i < found->errors.count; i++) {
        fprintf(stderr, "%s\n", found->errors.items[i].message);
    }
    for (size_t i = 0; i < found->warnings.count; i++) {
        print_warning(found->warnings.items[i].message);
    }
    ExitStatus status = STATUS_DONE;
    if (check->json) {
        status = print_json(json_findings(found));
    } else {
        print_summary(check);
    }
    return found->errors.count > 0 ? STATUS_FAILED : status;
}

static ExitStatus check_main(char **words) {
    Check check = {0};
    const char *last = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&check_command, words, &check, &last, &status)) {
        return status;
    }
    if (check.schema) {
        if (last) {
            return fail_usage(&check_command, "--schema checks nothing; leave out '%s'", last);
        }
        fputs((const char *)tl_schemas[0].bytes, stdout);
        return STATUS_DONE;
    }
    if (!last) {
        return fail_usage(&check_command, "no PACK was given");
    }
    int32_t dimensions = check.packs.count == 1 ? terrain_dimensions(last) : 0;
    if (dimensions) {
        return check_terrain(last, dimensions, check.json);
    }
    const RecipeKind kind = check.packs.count == 1 ? recipe_kind(last) : RECIPE_OTHER;
    if (kind == RECIPE_SCENE) {
        return check_scene(last, check.json);
    }
    if (kind == RECIPE_LUA) {
        return fail_usage(&check_command, "a construction is checked by 'talus construct %s'",
                          last);
    }
    PackRequest requests[PACK_MAX_SOURCES];
    for (int32_t i = 0; i < check.packs.count; i++) {
        requests[i] = (PackRequest){.name = check.packs.names[i]};
    }
    examine_packs(requests, check.packs.count, &check.found);
    status = print_report(&check);
    findings_release(&check.found);
    return status;
}

const Command check_command = {
    .name = "check",
    .synopsis = "PACK... [OPTION]...",
    .summary = "List every mistake in a pack",
    .operand = "PACK",
    .operand_is_optional = true,
    .each_operand = &(const Option){"PACK", .read = read_pack, .offset = offsetof(Check, packs)},
    .options = check_options,
    .listings = {&pack_listing},
    .notes = "A PACK is a file or a built-in pack. Each goes on top of those before it, as with "
             "--pack. Mistakes and rules that can never fire give status 1; warnings do not. A "
             "scene or a terrain may be named instead, by itself.",
    .examples = {"talus check slime.yaml", "talus check standard slime.yaml frost.yaml"},
    .main = check_main,
};
