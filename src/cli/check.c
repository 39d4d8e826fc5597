/* talus check: reads packs as a world would, but goes on after a mistake, and then lints them. */
#include "base/embedded.h"
#include "cli/check_terrain.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/problems.h"
#include "cli/report.h"
#include "cli/values.h"
#include "materials/lint.h"

#include <stdio.h>

extern const EmbeddedFile tl_schemas[];

static const Allocator C_ALLOCATOR = {0};

typedef struct Check {
    PackNames packs;
    bool json, schema;
    Pack *pack; /* as much as could be read, or NULL */
    Problems errors, warnings;
} Check;

static const Option check_options[] = {
    {"--json", NULL, "print the report as one JSON object", read_switch, offsetof(Check, json),
     NULL},
    {"--schema", NULL, "check nothing, and print a pack's JSON Schema", read_switch,
     offsetof(Check, schema), NULL},
    {0},
};

static void print_check_notes(void) {
    puts("A PACK is a file or a built-in pack. Each goes on top of those before it, as with\n"
         "--pack. Mistakes and rules that can never fire give status 1; warnings do not.\n"
         "A terrain may be named instead, by itself.\n\n"
         "Examples:\n"
         "  talus check slime.yaml\n"
         "  talus check standard slime.yaml frost.yaml");
}

/* A pack that cannot be read at all ends it: those above would only miss its names. */
static void read_packs(Check *check) {
    Reporter reporter = problems_reporter(&check->errors);
    for (int32_t i = 0; i < check->packs.count; i++) {
        talus_error error;
        PackRequest request = {.name = check->packs.names[i], .reporter = &reporter};
        Pack *pack = tl_pack_add(&C_ALLOCATOR, check->pack, request, &error);
        if (!pack) {
            problems_add(&check->errors, error.message);
            return;
        }
        tl_pack_destroy(check->pack);
        check->pack = pack;
    }
}

/* A mod that is meant for `--pack` need not say what it lies on, and alone it is all mistakes. */
static void suggest_base(Check *check) {
    const char *name = check->packs.names[0];
    Pack *base = tl_pack_add(&C_ALLOCATOR, NULL, (PackRequest){.name = "standard"}, NULL);
    Pack *whole = base ? tl_pack_add(&C_ALLOCATOR, base, (PackRequest){.name = name}, NULL) : NULL;
    if (whole) {
        talus_error advice;
        tl_fail_at(&advice, TALUS_ERROR_CONTENT, (Place){name, 1, 1},
                   "this pack needs another under it; add `extends: standard`, or name `standard` "
                   "before it");
        problems_add(&check->warnings, advice.message);
    }
    tl_pack_destroy(whole);
    tl_pack_destroy(base);
}

static void examine(Check *check) {
    read_packs(check);
    bool whole = check->errors.count == 0;
    if (!whole && check->pack && check->pack->source_count == 1 &&
        !path_is_pipe(check->packs.names[0])) {
        suggest_base(check);
    }
    Reporter errors = problems_reporter(&check->errors);
    Reporter warnings = problems_reporter(&check->warnings);
    talus_error error;
    /* A misspelt `movement` or `debris` would make sound keys look useless. */
    if (check->pack &&
        !tl_pack_lint(&C_ALLOCATOR, check->pack, &errors, whole ? &warnings : NULL, &error)) {
        problems_add(&check->errors, error.message);
    }
    for (size_t i = 0; check->pack && i < check->pack->warning_count; i++) {
        problems_add(&check->warnings, check->pack->warnings[i]);
    }
    problems_sort(&check->errors);
    problems_sort(&check->warnings);
}

static json_t *json_materials(const Pack *pack) {
    json_t *slugs = json_array();
    for (talus_material index = TALUS_EMPTY + 1; pack && index < pack->material_count; index++) {
        const Material *material = &pack->materials[index];
        if (!material->retired && json_array_append_new(slugs, json_string(material->slug)) != 0) {
            json_decref(slugs);
            return NULL;
        }
    }
    return slugs;
}

static void print_count(const char *before, size_t count, const char *noun) {
    printf("%s%zu %s%s", before, count, noun, count == 1 ? "" : "s");
}

static void print_summary(const Check *check) {
    for (int32_t i = 0; i < check->packs.count; i++) {
        printf("%s%s", i > 0 ? " + " : "", check->packs.names[i]);
    }
    printf(": ");
    if (check->errors.count == 0) {
        size_t materials = 0;
        size_t rules = 0;
        for (talus_material index = 0; index < check->pack->material_count; index++) {
            materials += index != TALUS_EMPTY && !check->pack->materials[index].retired;
            rules += check->pack->materials[index].reactions.count;
        }
        print_count("", materials, "material");
        print_count(", ", rules, "rule");
        print_count(", ", (size_t)check->pack->tunable_count, "tunable");
        printf("; ");
    }
    print_count("", check->errors.count, "error");
    print_count(", ", check->warnings.count, "warning");
    putchar('\n');
}

static ExitStatus print_report(const Check *check) {
    if (check->errors.incomplete || check->warnings.incomplete) {
        talus_error error;
        tl_fail_memory(&error);
        return fail_with(&error);
    }
    for (size_t i = 0; i < check->errors.count; i++) {
        fprintf(stderr, "%s\n", check->errors.items[i].message);
    }
    for (size_t i = 0; i < check->warnings.count; i++) {
        print_warning(check->warnings.items[i].message);
    }
    ExitStatus status = STATUS_DONE;
    if (check->json) {
        status = print_json(json_pack("{so so so}", "materials", json_materials(check->pack),
                                      "errors", json_problems(&check->errors), "warnings",
                                      json_problems(&check->warnings)));
    } else {
        print_summary(check);
    }
    return check->errors.count > 0 ? STATUS_FAILED : status;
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
    examine(&check);
    status = print_report(&check);
    problems_release(&check.errors);
    problems_release(&check.warnings);
    tl_pack_destroy(check.pack);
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
    .print_notes = print_check_notes,
    .main = check_main,
};
