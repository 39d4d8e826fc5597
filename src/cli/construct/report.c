#include "cli/construct/report.h"

#include <stdio.h>

static json_t *json_flaws(const Construction *construction) {
    json_t *list = json_array();
    const Flaw *flaw = NULL;
    for (int32_t i = 0; (flaw = construction_problem(construction, i)); i++) {
        list = json_with_item(list, json_pack("{ss ss so sI}", "kind", flaw->kind, "message",
                                              flaw->message, "at", json_point(flaw->at, true),
                                              "cells", (json_int_t)flaw->cells));
    }
    return list;
}

json_t *json_construction(const Blueprint *blueprint, const Order *order,
                          const Construction *construction) {
    BlueprintInfo about;
    blueprint_describe(blueprint, &about, NULL);
    const ConstructionInfo info = construction_describe(construction);
    return json_pack("{so? ss si sI s{so so} so}", "title", json_string(about.title), "variant",
                     info.variant, "dimensions", order->is_3d ? 3 : 2, "cells",
                     (json_int_t)info.cells, "bounds", "origin",
                     json_point(info.bounds.origin, true), "size",
                     json_point(info.bounds.size, true), "problems", json_flaws(construction));
}

void print_flaws(const char *name, const Construction *construction) {
    const Flaw *flaw = NULL;
    for (int32_t i = 0; (flaw = construction_problem(construction, i)); i++) {
        fprintf(stderr, "%s: %s: %s\n", name, flaw->kind, flaw->message);
    }
}
