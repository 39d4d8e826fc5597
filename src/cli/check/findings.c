#include "cli/check/findings.h"

#include "base/file.h"
#include "cli/output/json.h"
#include "materials/lint/lint.h"

static const Allocator C_ALLOCATOR = {0};

/* A pack that cannot be read at all ends it: those above would only miss its names. */
static void read_packs(const PackRequest *requests, int32_t count, Findings *found) {
    Reporter reporter = problems_reporter(&found->errors);
    for (int32_t i = 0; i < count; i++) {
        talus_error error;
        PackRequest request = requests[i];
        request.reporter = &reporter;
        Pack *pack = tl_pack_add(&C_ALLOCATOR, found->pack, request, &error);
        if (!pack) {
            problems_add(&found->errors, error.message);
            return;
        }
        tl_pack_destroy(found->pack);
        found->pack = pack;
    }
}

/* A mod that is meant for `--pack` need not say what it lies on, and alone it is all mistakes. */
static void suggest_base(PackRequest request, Findings *found) {
    Pack *base = tl_pack_add(&C_ALLOCATOR, NULL, (PackRequest){.name = "standard"}, NULL);
    Pack *whole = base ? tl_pack_add(&C_ALLOCATOR, base, request, NULL) : NULL;
    if (whole) {
        talus_error advice;
        tl_fail_at(&advice, TALUS_ERROR_CONTENT, (Place){request.name, 1, 1},
                   "this pack needs another under it; add `extends: standard`%s",
                   request.bytes ? "" : ", or name `standard` before it");
        problems_add(&found->warnings, advice.message);
    }
    tl_pack_destroy(whole);
    tl_pack_destroy(base);
}

void examine_packs(const PackRequest *requests, int32_t count, Findings *found) {
    read_packs(requests, count, found);
    bool whole = found->errors.count == 0;
    if (!whole && found->pack && found->pack->source_count == 1 &&
        (requests[0].bytes || !tl_path_is_pipe(requests[0].name))) {
        suggest_base(requests[0], found);
    }
    Reporter errors = problems_reporter(&found->errors);
    Reporter warnings = problems_reporter(&found->warnings);
    talus_error error;
    /* A misspelt `movement` or `debris` would make sound keys look useless. */
    if (found->pack &&
        !tl_pack_lint(&C_ALLOCATOR, found->pack, &errors, whole ? &warnings : NULL, &error)) {
        problems_add(&found->errors, error.message);
    }
    for (size_t i = 0; found->pack && i < found->pack->warning_count; i++) {
        problems_add(&found->warnings, found->pack->warnings[i]);
    }
    problems_sort(&found->errors);
    problems_sort(&found->warnings);
}

static json_t *json_materials(const Pack *pack) {
    json_t *slugs = json_array();
    for (talus_material index = TALUS_EMPTY + 1; pack && index < pack->material_count; index++) {
        const Material *material = &pack->materials[index];
        if (!material->retired) {
            slugs = json_with_item(slugs, json_string(material->slug));
        }
    }
    return slugs;
}

json_t *json_findings(const Findings *found) {
    if (found->errors.incomplete || found->warnings.incomplete) {
        return NULL;
    }
    return json_pack("{so so so}", "materials", json_materials(found->pack), "errors",
                     json_problems(&found->errors), "warnings", json_problems(&found->warnings));
}

void findings_release(Findings *found) {
    problems_release(&found->errors);
    problems_release(&found->warnings);
    tl_pack_destroy(found->pack);
}
