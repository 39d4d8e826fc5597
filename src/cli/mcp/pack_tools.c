/* The tools that need only a pack. */
#include "cli/check/findings.h"
#include "cli/mcp/given.h"
#include "cli/mcp/tools.h"
#include "cli/output/json.h"
#include "materials/prose/sentences.h"
#include "text/words.h"

#include <string.h>

enum { SENTENCE_BYTES = 1024, MOST_LISTED = 100 };

static json_t *json_material(const Material *own) {
    return json_pack("{ss ss ss ss}", "slug", own->slug, "movement",
                     tl_movement_names[own->movement], "group", own->group, "description",
                     own->description);
}

bool list_materials_tool(Call *call) {
    Pack *pack = read_given_pack(NULL, text_argument(call, "pack"), &call->error);
    if (!pack) {
        return false;
    }
    json_t *list = json_array();
    for (talus_material index = TALUS_EMPTY + 1; index < pack->material_count; index++) {
        list = json_with_item(list, json_material(&pack->materials[index]));
    }
    tl_pack_destroy(pack);
    return give_report(call, json_pack("{so}", "materials", list));
}

static json_t *json_tags(const Pack *pack, const Material *own) {
    json_t *tags = json_array();
    for (int32_t tag = 0; tag < pack->tag_count; tag++) {
        if (tag != TAG_ANY && tag != TAG_MATTER && tl_has_tag(own, tag)) {
            tags = json_with_item(tags, json_string(pack->tags[tag]));
        }
    }
    return tags;
}

/* Adds the sentence if there is one, and empties the prose for the next. */
static json_t *with_sentence(json_t *list, Prose *prose) {
    if (prose->size > 0 && json_array_size(list) < MOST_LISTED) {
        list = json_with_item(list, json_text(prose->text, strlen(prose->text)));
    }
    *prose = tl_prose(prose->pack, prose->text, prose->capacity);
    return list;
}

static json_t *json_behaviour(Prose *prose, talus_material material) {
    const Material *own = &prose->pack->materials[material];
    json_t *list = json_array();
    for (BuiltInChange change = 0; change < BUILT_IN_CHANGES; change++) {
        tl_say_change(prose, material, change);
        list = with_sentence(list, prose);
    }
    for (size_t i = 0; i < own->variants.count; i++) {
        tl_say_variant(prose, material, i);
        list = with_sentence(list, prose);
    }
    for (size_t i = 0; i < own->reactions.count; i++) {
        tl_say_rule(prose, material, &own->reactions.items[i]);
        list = with_sentence(list, prose);
    }
    return list;
}

/* The rules of other materials that have this one as their partner. */
static json_t *json_dealings(Prose *prose, talus_material material) {
    const Pack *pack = prose->pack;
    json_t *list = json_array();
    for (talus_material owner = 0; owner < pack->material_count; owner++) {
        Reactions rules = pack->materials[owner].reactions;
        for (size_t i = 0; owner != material && i < rules.count; i++) {
            if (rules.items[i].with != NO_SELECTOR && rules.items[i].behaviour != DO_CLING &&
                tl_selects(pack, rules.items[i].with, material, TALUS_EMPTY)) {
                tl_say_rule_as(prose, owner, &rules.items[i], ROLE_PARTNER, material);
                list = with_sentence(list, prose);
            }
        }
    }
    return list;
}

static json_t *json_description(const Pack *pack, talus_material material) {
    const Material *own = &pack->materials[material];
    char sentence[SENTENCE_BYTES];
    Prose prose = tl_prose(pack, sentence, sizeof sentence);
    json_t *behaviour = json_behaviour(&prose, material);
    json_t *dealings = json_dealings(&prose, material);
    /* clang-format off */
    json_t *more = json_pack("{ss so sf sf sf sf so so so}",
        "name", own->name,
        "color", json_sprintf("#%02x%02x%02x", own->rgba[0], own->rgba[1], own->rgba[2]),
        "density", own->density,
        "temperature", own->temperature,
        "heat_capacity", own->heat_capacity,
        "conductance", own->conductance,
        "tags", json_tags(pack, own),
        "behaviour", behaviour,
        "with_others", dealings);
    /* clang-format on */
    return json_with_keys(json_material(own), more);
}

bool describe_material_tool(Call *call) {
    Pack *pack = read_given_pack(NULL, text_argument(call, "pack"), &call->error);
    if (!pack) {
        return false;
    }
    Suggestion guess = {.typed = text_argument(call, "material")};
    talus_material material = tl_pack_find(pack, guess.typed);
    if (material == TALUS_NO_MATERIAL) {
        for (talus_material index = 0; index < pack->material_count; index++) {
            tl_suggestion_add(&guess, pack->materials[index].slug);
        }
        tl_fail(&call->error, TALUS_ERROR_ARGUMENT, "there is no material `%s`; %s",
                tl_excerpt(guess.typed).text, tl_suggestion_advice(&guess).text);
    }
    bool is_done =
        material != TALUS_NO_MATERIAL && give_report(call, json_description(pack, material));
    tl_pack_destroy(pack);
    return is_done;
}

/* One slip can bring thousands, and they would fill an agent's context. */
static void shorten(Problems *problems) {
    if (problems->count > MOST_LISTED) {
        Phrase rest;
        snprintf(rest.text, sizeof rest.text, "and %zu more", problems->count - MOST_LISTED);
        problems->count = MOST_LISTED;
        problems_add(problems, rest.text);
    }
}

bool check_pack_tool(Call *call) {
    PackRequest request;
    if (!request_given_pack(text_argument(call, "pack"), &request, &call->error)) {
        return false;
    }
    Findings found = {0};
    examine_packs(&request, 1, &found);
    shorten(&found.errors);
    shorten(&found.warnings);
    json_t *report = json_findings(&found);
    findings_release(&found);
    return give_report(call, report);
}
