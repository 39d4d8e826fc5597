/* talus import: converts another program's file to a save, and says what did not carry over. */
#include "cli/losses.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "cli/report.h"
#include "cli/source.h"
#include "cli/values.h"

#include <stdio.h>

typedef struct Conversion {
    const char *input, *output;
    bool json;
} Conversion;

static const Option import_options[] = {
    {"--output", "OUT", "the save to write", read_output_path, offsetof(Conversion, output), "-o"},
    {"--json", NULL, "print the report as one JSON object", read_switch, offsetof(Conversion, json),
     NULL},
    {0},
};

static void print_import_notes(void) {
    puts("FILE is a save (.cps) or stamp (.stm) of The Powder Toy. What has no match in\n"
         "Talus is listed on standard error. 'talus play' and 'talus run' also open such\n"
         "files directly.\n\n"
         "Example:\n  talus import volcano.cps -o volcano.talus");
}

static json_t *json_counts(const ImportCounts *counts, bool only_unmapped) {
    json_t *object = json_object();
    for (size_t i = 0; i < counts->count; i++) {
        const ImportCount *item = &counts->items[i];
        if ((!only_unmapped || item->material == TALUS_NO_MATERIAL) &&
            json_object_set_new(object, item->name, json_integer(item->count)) != 0) {
            json_decref(object);
            return NULL;
        }
    }
    return object;
}

static json_t *json_import_report(const talus_world *world, const ImportReport *report) {
    /* clang-format off */
    return json_pack("{so so so so so so s{sI sI sI sI} sI}",
                     "size", json_world_size(world),
                     "counts", json_world_counts(world),
                     "source_counts", json_counts(&report->elements, false),
                     "unmapped", json_counts(&report->elements, true),
                     "source_walls", json_counts(&report->walls, false),
                     "unmapped_walls", json_counts(&report->walls, true),
                     "dropped",
                         "stacked", (json_int_t)report->stacked,
                         "inside_walls", (json_int_t)report->inside_walls,
                         "decorations", (json_int_t)report->decorations,
                         "signs", (json_int_t)report->signs,
                     "clamped_temperatures", (json_int_t)report->clamped_temperatures);
    /* clang-format on */
}

static ExitStatus save_and_report(const Conversion *conversion, const talus_world *world,
                                  const ImportReport *report) {
    const Output output = {"-o", conversion->output, false};
    talus_error error;
    if (check_outputs(conversion->input, &output, 1, conversion->json, &error) != TALUS_OK ||
        talus_world_save(world, conversion->output, &error) != TALUS_OK) {
        return fail_with(&error);
    }
    print_import_losses(conversion->input, report);
    if (conversion->json) {
        return print_json(json_import_report(world, report));
    }
    if (!outputs_use_standard_output(&output, 1)) {
        print_world_heading(world, conversion->output);
        print_world_counts(world);
    }
    return STATUS_DONE;
}

static ExitStatus import_main(char **words) {
    Conversion conversion = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&import_command, words, &conversion, &conversion.input, &status)) {
        return status;
    }
    if (!conversion.output) {
        return fail_usage(&import_command, "name the save to write: -o OUT");
    }
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    ImportReport report;
    talus_error error;
    talus_world *world = import_file(conversion.input, &options, &report, &error);
    if (!world) {
        return fail_with(&error);
    }
    status = save_and_report(&conversion, world, &report);
    tl_import_report_release(&report);
    talus_world_destroy(world);
    return status;
}

const Command import_command = {
    .name = "import",
    .synopsis = "FILE -o OUT [OPTION]...",
    .summary = "Convert a Powder Toy save or stamp to a Talus save",
    .operand = "FILE",
    .options = import_options,
    .print_notes = print_import_notes,
    .main = import_main,
};
