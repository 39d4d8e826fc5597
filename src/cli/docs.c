/* talus docs: writes a pack's guide. */
#include "cli/line/listings.h"
#include "cli/line/values.h"
#include "cli/output/messages.h"
#include "guide/guide.h"

#include <stdio.h>

static const Allocator C_ALLOCATOR = {0};

typedef struct Docs {
    PackNames packs;
    const char *folder, *play;
} Docs;

static const Option docs_options[] = {
    {"--output", "DIR", "the folder to write to, which is made if need be", read_text,
     offsetof(Docs, folder), "-o"},
    {"--play", "URL", "link each material to the sandbox's web page at this address", read_text,
     offsetof(Docs, play), NULL},
    {0},
};

static Pack *read_packs(const PackNames *packs, talus_error *error) {
    Pack *pack = NULL;
    for (int32_t i = 0; i < packs->count && (i == 0 || pack); i++) {
        Pack *base = pack;
        pack = tl_pack_add(&C_ALLOCATOR, base, (PackRequest){.name = packs->names[i]}, error);
        tl_pack_destroy(base);
    }
    return pack;
}

static ExitStatus docs_main(char **words) {
    Docs docs = {0};
    const char *last = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&docs_command, words, &docs, &last, &status)) {
        return status;
    }
    if (!docs.folder) {
        return fail_usage(&docs_command, "name the folder to write to: -o DIR");
    }
    talus_error error;
    Pack *pack = read_packs(&docs.packs, &error);
    if (!pack) {
        return fail_with(&error);
    }
    for (size_t i = 0; i < pack->warning_count; i++) {
        print_warning(pack->warnings[i]);
    }
    GuideTotals totals;
    if (guide_write(pack, docs.folder, docs.play, &totals, &error) != TALUS_OK) {
        return fail_with(&error);
    }
    printf("%s/index.html: %d material%s, %d animation%s\n", docs.folder, totals.materials,
           totals.materials == 1 ? "" : "s", totals.clips, totals.clips == 1 ? "" : "s");
    return STATUS_DONE;
}

const Command docs_command = {
    .name = "docs",
    .synopsis = "PACK... -o DIR",
    .summary = "Write a pack's guide, as web pages",
    .operand = "PACK",
    .each_operand = &(const Option){"PACK", .read = read_pack, .offset = offsetof(Docs, packs)},
    .options = docs_options,
    .listings = {&pack_listing},
    .notes = "A PACK is a file or a built-in pack. Each goes on top of those before it, as with "
             "--pack. An earlier guide in DIR is replaced, and other files are left alone.",
    .examples = {"talus docs standard -o guide", "talus docs standard slime.yaml -o guide"},
    .main = docs_main,
};
