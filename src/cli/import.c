/* talus import: converts another program's file to a save, a pack or settings, and says what did
 * not carry over. */
#include "cli/opening/source.h"
#include "cli/output/messages.h"
#include "cli/output/report.h"

#include <stdio.h>
#include <string.h>

typedef struct Conversion {
    const char *input, *output;
    bool json;
    ImportProduct product;
    ImportReport report;
    talus_world *world; /* one or the other */
    const char *text;
} Conversion;

static const Option import_options[] = {
    {"--output", "OUT", "the file to write", read_output_path, offsetof(Conversion, output), "-o"},
    {"--json", NULL, "print the report as one JSON object", read_switch, offsetof(Conversion, json),
     NULL},
    {0},
};

typedef enum Selection { EVERY_ONE, UNMAPPED, APPROXIMATED } Selection;

static json_t *json_counts(const ImportCounts *counts, Selection selection) {
    json_t *object = json_object();
    for (size_t i = 0; i < counts->count; i++) {
        const ImportCount *item = &counts->items[i];
        bool is_wanted = selection == UNMAPPED ? item->material == TALUS_NO_MATERIAL
                                               : selection == EVERY_ONE || item->is_near;
        if (is_wanted) {
            object = json_with_key(object, item->name, json_integer(item->count));
        }
    }
    return object;
}

static json_t *json_notes(const ImportReport *report) {
    json_t *list = json_array();
    for (size_t i = 0; i < report->note_count && i < IMPORT_MOST_NOTES; i++) {
        list = json_with_item(list, json_text(report->notes[i], strlen(report->notes[i])));
    }
    return list;
}

static json_t *json_import_report(const Conversion *conversion) {
    const ImportReport *report = &conversion->report;
    const talus_world *world = conversion->world;
    /* clang-format off */
    return json_pack("{so* so* so so so so so so s{sI sI} sI so}",
                     "size", world ? json_world_size(world) : NULL,
                     "counts", world ? json_world_counts(world) : NULL,
                     "source_counts", json_counts(&report->elements, EVERY_ONE),
                     "unmapped", json_counts(&report->elements, UNMAPPED),
                     "approximated", json_counts(&report->elements, APPROXIMATED),
                     "source_walls", json_counts(&report->walls, EVERY_ONE),
                     "unmapped_walls", json_counts(&report->walls, UNMAPPED),
                     "approximated_walls", json_counts(&report->walls, APPROXIMATED),
                     "dropped",
                         "stacked", (json_int_t)report->stacked,
                         "inside_walls", (json_int_t)report->inside_walls,
                     "clamped_temperatures", (json_int_t)report->clamped_temperatures,
                     "notes", json_notes(report));
    /* clang-format on */
}

static talus_status write_product(const Conversion *conversion, talus_error *error) {
    if (conversion->world) {
        return talus_world_save(conversion->world, conversion->output, error);
    }
    return tl_file_write(conversion->output, conversion->text, strlen(conversion->text), error);
}

static void print_summary(const Conversion *conversion) {
    if (conversion->world) {
        print_world_heading(conversion->world, conversion->output);
        print_world_counts(conversion->world);
        return;
    }
    size_t count = conversion->report.elements.count;
    printf("%s: %s of %zu %s%s\n", conversion->output,
           conversion->product == PRODUCT_PACK ? "a pack" : "settings", count,
           conversion->report.unit, count == 1 ? "" : "s");
}

static ExitStatus write_and_report(const Conversion *conversion) {
    const Output output = {"-o", conversion->output, false};
    talus_error error;
    if (check_outputs(conversion->input, &output, 1, conversion->json, &error) != TALUS_OK ||
        write_product(conversion, &error) != TALUS_OK) {
        return fail_with(&error);
    }
    print_import_losses(conversion->input, &conversion->report);
    if (conversion->json) {
        return print_json(json_import_report(conversion));
    }
    if (!outputs_use_standard_output(&output, 1)) {
        print_summary(conversion);
    }
    return STATUS_DONE;
}

static bool convert(Conversion *conversion, talus_error *error) {
    FileBytes file;
    if (!read_import(conversion->input, &file, error)) {
        return false;
    }
    talus_options options = {.struct_size = sizeof options, .threads = 1};
    conversion->product = tl_import_product(tl_import_kind(file.bytes, file.size));
    if (conversion->product == PRODUCT_WORLD) {
        conversion->world = tl_import(file.bytes, file.size, conversion->input, &options,
                                      &conversion->report, error);
    } else {
        conversion->text =
            tl_import_text(file.bytes, file.size, conversion->input, &conversion->report, error);
    }
    release_import(&file);
    return conversion->world || conversion->text;
}

static ExitStatus import_main(char **words) {
    Conversion conversion = {0};
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&import_command, words, &conversion, &conversion.input, &status)) {
        return status;
    }
    if (!conversion.output) {
        return fail_usage(&import_command, "name the file to write: -o OUT");
    }
    talus_error error;
    if (!convert(&conversion, &error)) {
        return fail_with(&error);
    }
    status = write_and_report(&conversion);
    tl_import_report_release(&conversion.report);
    talus_world_destroy(conversion.world);
    return status;
}

const Command import_command = {
    .name = "import",
    .synopsis = "FILE -o OUT [OPTION]...",
    .summary = "Convert another program's file to a save or a pack",
    .operand = "FILE",
    .options = import_options,
    .notes = "FILE is known by its content. A Powder Toy save or stamp, an NXSand slot or stamp, a"
             " PNG or a MagicaVoxel model becomes a save, and 'talus play' and 'talus run' also "
             "open those directly. A Noita materials.xml or NXSand's physics.json becomes a pack, "
             "and NXSand's settings.json becomes settings. What was approximated or left out is "
             "listed on standard error.",
    .examples = {"talus import volcano.cps -o volcano.talus",
                 "talus import materials.xml -o potions.yaml"},
    .main = import_main,
};
