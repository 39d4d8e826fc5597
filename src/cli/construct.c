/* talus construct: builds a construction, lints it and draws it. */
#include "base/file.h"
#include "cli/construct/built_ins.h"
#include "cli/construct/catalogue.h"
#include "cli/construct/report.h"
#include "cli/output/messages.h"
#include "cli/output/paths.h"
#include "text/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PICTURE_SIDE = 768, MOST_PROGRAM_BYTES = 4 << 20 };

typedef struct ConstructRequest {
    Order order;
    talus_options options; /* for the seed alone */
    PackNames packs;
    bool is_2d, is_3d; /* as asked */
    const char *png, *cut, *stamp, *save;
    bool json, list, built_ins, manual;
} ConstructRequest;

static bool read_construction_size(const char *text, void *field, talus_error *problem) {
    return read_between(text, CONSTRUCTION_LEAST_SIZE, CONSTRUCTION_MOST_SIZE, field, problem);
}

#define FIELD(name) offsetof(ConstructRequest, name), NULL

static const Option construct_options[] = {
    {"--seed", "N", "roll the dice from this (default: 0)", read_seed, FIELD(options)},
    {"--size", "N", "from 1 to 16 (default: 5)", read_construction_size, FIELD(order.size)},
    {"--variant", "VARIANT", "build this one (default: the seed chooses)", read_text,
     FIELD(order.variant)},
    {"--2d", NULL, "build it for a 2D world", read_switch, FIELD(is_2d)},
    {"--3d", NULL, "build it for a 3D world (the default)", read_switch, FIELD(is_3d)},
    {"--pack", "PACK", "put this pack on top of `standard`; may be repeated", read_pack,
     FIELD(packs)},
    {"--png", "FILE", "draw it", read_output_path, FIELD(png)},
    {"--cut", "FILE", "draw it cut open from behind, or in 2D after 2 seconds", read_output_path,
     FIELD(cut)},
    {"--stamp", "FILE", "write it as a stamp", read_output_path, FIELD(stamp)},
    {"--save", "FILE", "save a small world in which it stands", read_output_path, FIELD(save)},
    {"--json", NULL, "report as JSON", read_switch, FIELD(json)},
    {"--list", NULL, "list the built-ins and their variants", read_switch, FIELD(list)},
    {"--built-ins", NULL, "lint every variant of every built-in", read_switch, FIELD(built_ins)},
    {"--manual", NULL, "print how to write one", read_switch, FIELD(manual)},
    {0},
};

static void print_summary(const char *name, const Order *order, ConstructionInfo info) {
    printf("%s%s%s%s: %d x %d", name, info.variant[0] ? " (" : "", info.variant,
           info.variant[0] ? ")" : "", info.bounds.size[0], info.bounds.size[1]);
    if (order->is_3d) {
        printf(" x %d", info.bounds.size[2]);
    }
    printf(", %" PRIu64 " cell%s; %d problem%s\n", info.cells, info.cells == 1 ? "" : "s",
           info.problem_count, info.problem_count == 1 ? "" : "s");
}

static bool write_portrait(const Construction *construction, Portrait portrait, const char *path,
                           talus_error *error) {
    size_t size = 0;
    void *bytes = construction_portrait(construction, portrait, PICTURE_SIDE, &size, error);
    const bool is_written = bytes && tl_file_write(path, bytes, size, error) == TALUS_OK;
    free(bytes);
    return is_written;
}

static bool write_stamp(const Construction *construction, const char *path, talus_error *error) {
    int32_t corner[3];
    talus_clip *clip = construction_clip(construction, &(Site){0}, corner, error);
    const bool is_written = clip && talus_clip_save(clip, path, error) == TALUS_OK;
    talus_clip_destroy(clip);
    return is_written;
}

static bool write_stage(const Construction *construction, const char *path, talus_error *error) {
    talus_world *world = construction_stage(construction, NULL, error);
    const bool is_written = world && talus_world_save(world, path, error) == TALUS_OK;
    talus_world_destroy(world);
    return is_written;
}

static bool write_files(const ConstructRequest *request, const Construction *built,
                        talus_error *error) {
    return (!request->png || write_portrait(built, PORTRAIT_WHOLE, request->png, error)) &&
           (!request->cut || write_portrait(built, PORTRAIT_CUT, request->cut, error)) &&
           (!request->stamp || write_stamp(built, request->stamp, error)) &&
           (!request->save || write_stage(built, request->save, error));
}

enum { OUTPUTS = 4 };

static void list_outputs(const ConstructRequest *request, Output outputs[OUTPUTS]) {
    outputs[0] = (Output){"--png", request->png, false};
    outputs[1] = (Output){"--cut", request->cut, false};
    outputs[2] = (Output){"--stamp", request->stamp, false};
    outputs[3] = (Output){"--save", request->save, false};
}

/* A program that fails is one more problem to whoever reads the JSON. */
static ExitStatus report_failure(const ConstructRequest *request, const talus_error *error) {
    if (request->json) {
        print_json(json_pack("{s[{ss so?}]}", "problems", "kind", "error", "message",
                             json_string(error->message)));
    }
    return fail_with(error);
}

/* Builds it, writes the files that were asked for, and reports. */
static ExitStatus carry_out(const ConstructRequest *request, const Catalogue *catalogue,
                            const Blueprint *blueprint) {
    talus_error error;
    Construction *built = construction_build(catalogue, blueprint, &request->order, &error);
    if (!built) {
        return report_failure(request, &error);
    }
    const ConstructionInfo info = construction_describe(built);
    fputs(info.output, stderr);
    print_flaws(blueprint->name, built);
    Output outputs[OUTPUTS];
    list_outputs(request, outputs);
    ExitStatus status = STATUS_DONE;
    if (!write_files(request, built, &error)) {
        status = fail_with(&error);
    } else if (request->json) {
        status = print_json(json_construction(blueprint, &request->order, built));
    } else if (!outputs_use_standard_output(outputs, OUTPUTS)) {
        print_summary(blueprint->name, &request->order, info);
    }
    construction_destroy(built);
    return info.problem_count > 0 ? STATUS_FAILED : status;
}

/* A word that is no file may be a slip for a built-in, or one of its variants. */
static bool refuse_near_miss(const char *source, talus_error *error) {
    Suggestion guess = {.typed = source};
    Blueprint blueprint;
    for (int32_t i = 0; blueprint_built_in(i, &blueprint); i++) {
        BlueprintInfo info;
        blueprint_describe(&blueprint, &info, NULL);
        for (int32_t variant = 0; variant < info.variant_count; variant++) {
            if (tl_name_compare(info.variants[variant], source) == 0) {
                tl_fail(error, TALUS_ERROR_FILE, "%s: that is a variant; try '%s --variant %s'",
                        source, blueprint.name, source);
                return false;
            }
        }
        tl_suggestion_add(&guess, blueprint.name);
    }
    tl_fail(error, TALUS_ERROR_FILE, "%s: there is no such file or built-in; %s", source,
            tl_suggestion_advice(&guess).text);
    return false;
}

/* Release the file's bytes. */
static bool read_program(const char *source, Blueprint *blueprint, FileBytes *file,
                         talus_error *error) {
    if (blueprint_named(source, blueprint)) {
        return true;
    }
    if (!strpbrk(source, "./") && !tl_path_exists(source)) {
        return refuse_near_miss(source, error);
    }
    const bool is_read =
        tl_file_read(&(Allocator){0}, source, MOST_PROGRAM_BYTES, file, error) == TALUS_OK;
    *blueprint = (Blueprint){source, file->bytes, file->size};
    return is_read;
}

static ExitStatus construct_one(const ConstructRequest *request, const Catalogue *catalogue,
                                const char *source) {
    talus_error error;
    Blueprint blueprint;
    FileBytes file = {0};
    const ExitStatus status = read_program(source, &blueprint, &file, &error)
                                  ? carry_out(request, catalogue, &blueprint)
                                  : report_failure(request, &error);
    tl_release(&(Allocator){0}, file.bytes);
    return status;
}

/* No output may replace the program or a pack. */
static bool check_files(const ConstructRequest *request, const char *source, talus_error *error) {
    Output outputs[OUTPUTS];
    list_outputs(request, outputs);
    return check_outputs(source, outputs, OUTPUTS, request->json, error) == TALUS_OK &&
           outputs_spare(outputs, OUTPUTS, request->packs.names, request->packs.count, error);
}

/* What is wrong with the options as a whole, or NULL. */
static const char *find_misuse(const ConstructRequest *request, const char *source) {
    const int tasks = !!source + request->list + request->built_ins + request->manual;
    const bool names_one =
        request->png || request->cut || request->stamp || request->save || request->order.variant;
    if (tasks != 1) {
        return tasks == 0 ? "no PROGRAM was given; --list shows the built-in ones"
                          : "give only one of PROGRAM, --list, --built-ins and --manual";
    }
    if (names_one && !source) {
        return "--variant, --png, --cut, --stamp and --save need a PROGRAM";
    }
    return request->is_2d && request->is_3d ? "give --2d or --3d, not both" : NULL;
}

static ExitStatus construct_main(char **words) {
    ConstructRequest request = {0};
    const char *source = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&construct_command, words, &request, &source, &status)) {
        return status;
    }
    const char *misuse = find_misuse(&request, source);
    if (misuse) {
        return fail_usage(&construct_command, "%s", misuse);
    }
    if (request.manual) {
        fputs(construction_manual(), stdout);
        return STATUS_DONE;
    }
    if (request.list) {
        return list_built_ins(request.json);
    }
    request.order.seed = request.options.seed;
    request.order.is_3d = !request.is_2d;
    talus_error error;
    Catalogue *catalogue = check_files(&request, source, &error)
                               ? catalogue_on_standard(&request.packs, &error)
                               : NULL;
    if (!catalogue) {
        return fail_with(&error);
    }
    status = source ? construct_one(&request, catalogue, source)
                    : lint_built_ins(catalogue, request.order, !request.is_3d, !request.is_2d,
                                     request.json);
    catalogue_destroy(catalogue);
    return status;
}

const Command construct_command = {
    .name = "construct",
    .synopsis = "PROGRAM [OPTION]...",
    .summary = "Build a construction, lint it and draw it",
    .operand = "PROGRAM",
    .operand_is_optional = true,
    .options = construct_options,
    .notes = "A PROGRAM is a Lua file, or the name of a built-in. The status is 1 if it fails, or "
             "if the lint finds liquid that can leak, unsupported powder or a clone with no "
             "source.",
    .examples = {"talus construct tree --variant willow --seed 7 --png willow.png",
                 "talus construct well.lua --2d --save well.talus"},
    .main = construct_main,
};
