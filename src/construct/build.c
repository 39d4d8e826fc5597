/* From a program's text to a construction. */
#include "construct/lint.h"
#include "construct/workshop.h"
#include "lua/steady.h"
#include "text/words.h"
#include "world/world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LUA_BYTES = 128 << 20 };

static const double USUAL_SECONDS = 5;

Catalogue *catalogue_make(const talus_world *world, talus_error *error) {
    Catalogue *catalogue = malloc(sizeof *catalogue);
    if (!catalogue) {
        tl_fail_memory(error);
        return NULL;
    }
    catalogue->pack = tl_pack_share(world->pack);
    return catalogue;
}

void catalogue_list(const Catalogue *catalogue, FILE *stream) {
    const Pack *pack = catalogue->pack;
    for (talus_material index = TALUS_EMPTY + 1; index < pack->material_count; index++) {
        const Material *own = &pack->materials[index];
        if (!own->hidden && !own->retired) {
            fprintf(stream, "- %s (%s, #%02x%02x%02x) %s\n", own->slug,
                    tl_movement_names[own->movement], own->rgba[0], own->rgba[1], own->rgba[2],
                    own->description);
        }
    }
}

void catalogue_destroy(Catalogue *catalogue) {
    if (catalogue) {
        tl_pack_destroy(catalogue->pack);
        free(catalogue);
    }
}

static uint32_t salt_of(uint64_t seed) {
    return tl_mix(tl_mix(0, (uint32_t)seed), (uint32_t)(seed >> 32));
}

static bool choose_variant(const Blueprint *blueprint, const Order *order,
                           char chosen[CONSTRUCTION_NAME_BYTES], talus_error *error) {
    BlueprintInfo info;
    if (!blueprint_describe(blueprint, &info, error)) {
        return false;
    }
    const bool is_named = order->variant && order->variant[0];
    const uint32_t rolled =
        tl_mix(salt_of(order->seed), 0) % (uint32_t)tl_max(1, info.variant_count);
    Suggestion guess = {.typed = is_named ? order->variant : ""};
    for (int32_t i = 0; i < info.variant_count; i++) {
        if (is_named ? tl_name_compare(info.variants[i], order->variant) == 0
                     : (uint32_t)i == rolled) {
            memcpy(chosen, info.variants[i], CONSTRUCTION_NAME_BYTES);
            return true;
        }
        tl_suggestion_add(&guess, info.variants[i]);
    }
    if (is_named) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "%s: there is no variant `%s`; %s", blueprint->name,
                tl_excerpt(order->variant).text,
                info.variant_count ? tl_suggestion_advice(&guess).text
                                   : "it lists none in a `-- variants:` comment");
    }
    return !is_named;
}

/* A line that does not fit is dropped. */
static void keep_output(void *owner, const char *text, size_t size) {
    char *output = ((Workshop *)owner)->construction->output;
    const size_t used = strlen(output);
    if (size < OUTPUT_BYTES - used - 1) {
        snprintf(output + used, OUTPUT_BYTES - used, "%.*s\n", (int)size, text);
    }
}

static int open_workshop(lua_State *lua) {
    open_steady(lua, STEADY_ALWAYS);
    open_drawing(lua);
    open_floods(lua);
    open_helpers(lua);
    return 0;
}

static bool run_program(Workshop *workshop, const Blueprint *blueprint, const Order *order,
                        talus_error *error) {
    const MachineDesc desc = {MOST_LUA_BYTES, order->seed, workshop, keep_output};
    Machine *machine = machine_create(&desc, error);
    const bool has_run =
        machine && machine_run(machine, open_workshop, NULL, USUAL_SECONDS, error) &&
        machine_load(machine, blueprint->text, blueprint->size, blueprint->name, error) &&
        machine_call(machine, 0, 0, order->seconds > 0 ? order->seconds : USUAL_SECONDS, error);
    machine_destroy(machine);
    if (!has_run && error && workshop->refusal != TALUS_OK) {
        error->status = workshop->refusal;
    }
    return has_run;
}

static bool finish(Workshop *workshop, const Blueprint *blueprint, talus_error *error) {
    Construction *construction = workshop->construction;
    const bool is_cropped = canvas_crop(&workshop->canvas, construction);
    if (is_cropped && construction->cells == 0) {
        tl_fail_at(error, TALUS_ERROR_CONTENT, (Place){blueprint->name, 1, 1},
                   "it builds nothing; %s",
                   construction->is_3d || workshop->strokes == 0
                       ? "draw some matter, as with box(-4, 0, -4, 4, 8, 4, MATERIAL)"
                       : "2D keeps only what is at z = 0, unless the program calls flatten()");
        return false;
    }
    const bool is_finished = is_cropped && lint_construction(construction);
    if (!is_finished) {
        tl_fail_memory(error);
    }
    return is_finished;
}

Construction *construction_build(const Catalogue *catalogue, const Blueprint *blueprint,
                                 const Order *order, talus_error *error) {
    const int32_t size = order->size ? order->size : CONSTRUCTION_USUAL_SIZE;
    if (size < CONSTRUCTION_LEAST_SIZE || size > CONSTRUCTION_MOST_SIZE) {
        tl_fail(error, TALUS_ERROR_ARGUMENT, "a construction's size is from %d to %d, not %d",
                CONSTRUCTION_LEAST_SIZE, CONSTRUCTION_MOST_SIZE, size);
        return NULL;
    }
    Construction *construction = calloc(1, sizeof *construction);
    Workshop workshop = {.construction = construction, .size = size, .salt = salt_of(order->seed)};
    bool is_built = false;
    if (construction && canvas_create(&workshop.canvas, order->is_3d)) {
        construction->pack = tl_pack_share(catalogue->pack);
        construction->is_3d = order->is_3d;
        is_built = choose_variant(blueprint, order, construction->variant, error) &&
                   run_program(&workshop, blueprint, order, error) &&
                   finish(&workshop, blueprint, error);
    } else {
        tl_fail_memory(error);
    }
    canvas_release(&workshop.canvas);
    if (!is_built) {
        construction_destroy(construction);
        return NULL;
    }
    return construction;
}

void construction_destroy(Construction *construction) {
    if (construction) {
        tl_pack_destroy(construction->pack);
        tl_arena_release(&construction->messages);
        free(construction->pieces);
        free(construction);
    }
}

ConstructionInfo construction_describe(const Construction *construction) {
    return (ConstructionInfo){.bounds = tl_region_of_box(construction->box),
                              .cells = construction->cells,
                              .variant = construction->variant,
                              .problem_count = construction->flaw_count,
                              .output = construction->output};
}

const Flaw *construction_problem(const Construction *construction, int32_t index) {
    return index >= 0 && index < construction->flaw_count ? &construction->flaws[index] : NULL;
}
