#include "cli/construct/built_ins.h"

#include "base/mix.h"
#include "cli/construct/report.h"
#include "cli/output/json.h"
#include "cli/output/messages.h"

#include <stdio.h>

static json_t *json_built_in(const Blueprint *blueprint, const BlueprintInfo *info) {
    json_t *variants = json_array();
    for (int32_t i = 0; i < info->variant_count; i++) {
        variants = json_with_item(variants, json_string(info->variants[i]));
    }
    return json_pack("{ss ss ss so}", "name", blueprint->name, "title", info->title, "description",
                     info->description, "variants", variants);
}

static void print_built_in(const Blueprint *blueprint, const BlueprintInfo *info) {
    printf("%-9s %s\n", blueprint->name, info->description);
    for (int32_t i = 0; i < info->variant_count; i++) {
        printf("%s%s%s", i == 0 ? "          Variants: " : "", info->variants[i],
               i + 1 < info->variant_count ? ", " : "\n");
    }
}

ExitStatus list_built_ins(bool json) {
    json_t *list = json ? json_array() : NULL;
    Blueprint blueprint;
    for (int32_t i = 0; blueprint_built_in(i, &blueprint); i++) {
        BlueprintInfo info;
        blueprint_describe(&blueprint, &info, NULL);
        if (json) {
            list = json_with_item(list, json_built_in(&blueprint, &info));
        } else {
            print_built_in(&blueprint, &info);
        }
    }
    return json ? print_json(json_pack("{so}", "built_ins", list)) : STATUS_DONE;
}

/* Adds its problems to the list, each with the name of what has it. */
static bool lint_one(const Catalogue *catalogue, const Blueprint *blueprint, const Order *order,
                     json_t *problems, talus_error *error) {
    Construction *built = construction_build(catalogue, blueprint, order, error);
    if (!built) {
        return false;
    }
    char name[3 * CONSTRUCTION_NAME_BYTES];
    snprintf(name, sizeof name, "%s (%s%s%s)", blueprint->name, order->variant,
             order->variant[0] ? ", " : "", order->is_3d ? "3D" : "2D");
    print_flaws(name, built);
    json_t *report = json_construction(blueprint, order, built);
    json_t *own = json_object_get(report, "problems");
    for (size_t i = 0; i < json_array_size(own); i++) {
        json_object_set_new(json_array_get(own, i), "construction", json_string(name));
    }
    const bool is_added = json_array_extend(problems, own) == 0;
    if (!is_added) {
        tl_fail_memory(error);
    }
    json_decref(report);
    construction_destroy(built);
    return is_added;
}

ExitStatus lint_built_ins(const Catalogue *catalogue, Order order, bool in_2d, bool in_3d,
                          bool json) {
    json_t *problems = json_array();
    int built = 0;
    Blueprint blueprint;
    for (int32_t i = 0; blueprint_built_in(i, &blueprint); i++) {
        BlueprintInfo info;
        blueprint_describe(&blueprint, &info, NULL);
        for (int32_t job = 0; job < 2 * tl_max(1, info.variant_count); job++) {
            order.variant = info.variants[job / 2];
            order.is_3d = job % 2;
            if (!(order.is_3d ? in_3d : in_2d)) {
                continue;
            }
            talus_error error;
            if (!lint_one(catalogue, &blueprint, &order, problems, &error)) {
                json_decref(problems);
                return fail_with(&error);
            }
            built++;
        }
    }
    const size_t count = json_array_size(problems);
    ExitStatus status = STATUS_DONE;
    if (json) {
        status = print_json(json_pack("{si sO}", "built", built, "problems", problems));
    } else {
        printf("%d built; %zu problem%s\n", built, count, count == 1 ? "" : "s");
    }
    json_decref(problems);
    return count > 0 ? STATUS_FAILED : status;
}
