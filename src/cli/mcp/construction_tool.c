/* build_construction: the report of `talus construct`, and its two pictures. */
#include "cli/construct/catalogue.h"
#include "cli/construct/report.h"
#include "cli/mcp/given.h"
#include "cli/mcp/tools.h"
#include "cli/output/json.h"

#include <string.h>

enum { PICTURE_SIDE = 512 };

/* No Lua program is a single word or a path. */
static bool read_program(const char *given, Blueprint *blueprint, talus_error *error) {
    if (strpbrk(given, "({\"'\n")) {
        *blueprint = (Blueprint){"program", given, strlen(given)};
        return true;
    }
    Suggestion guess = {.typed = given};
    for (int32_t i = 0; blueprint_built_in(i, blueprint); i++) {
        tl_suggestion_add(&guess, blueprint->name);
    }
    return blueprint_named(given, blueprint) || refuse_name_given(&guess, "construction", error);
}

static bool give_portrait(Call *call, const Construction *built, Portrait portrait) {
    size_t size = 0;
    void *png = construction_portrait(built, portrait, PICTURE_SIDE, &size, &call->error);
    return give_picture(call, png, size);
}

static bool give_results(Call *call, const Construction *built, json_t *report) {
    const char *output = construction_describe(built).output;
    report = json_with_key(report, "output", json_text(output, strlen(output)));
    return give_report(call, report) &&
           (!wants_picture(call) || (give_portrait(call, built, PORTRAIT_WHOLE) &&
                                     give_portrait(call, built, PORTRAIT_CUT)));
}

bool build_construction_tool(Call *call) {
    const Order order = {.seed = (uint64_t)number_argument(call, "seed"),
                         .size = (int32_t)number_argument(call, "size"),
                         .variant = text_argument(call, "variant"),
                         .is_3d = number_argument(call, "dimensions") > 2};
    Blueprint blueprint;
    if (!read_program(text_argument(call, "program"), &blueprint, &call->error)) {
        return false;
    }
    Catalogue *catalogue = catalogue_of_pack(
        read_given_pack(NULL, text_argument(call, "pack"), &call->error), &call->error);
    Construction *built =
        catalogue ? construction_build(catalogue, &blueprint, &order, &call->error) : NULL;
    bool is_done = built && give_results(call, built, json_construction(&blueprint, &order, built));
    construction_destroy(built);
    catalogue_destroy(catalogue);
    return is_done;
}
