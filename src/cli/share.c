/* talus share: prints a code that opens as the same world. */
#include "cli/line/listings.h"
#include "cli/opening/source.h"
#include "cli/output/messages.h"

#include <stdio.h>

static const Option share_options[] = {WORLD_OPTIONS(0), {0}};

/* Only a scene that is read as it stands can go as its recipe. */
static bool is_plain(const char *source, const Opening *opening) {
    if (opening->tune || is_recording_file(source) || tl_path_is_pipe(source)) {
        return false;
    }
    FileBytes file = {0};
    bool is_import = may_be_import(source) && read_import(source, &file, NULL) &&
                     tl_import_kind(file.bytes, file.size) != IMPORT_NONE;
    release_import(&file);
    return !is_import;
}

static bool make_code(const char *source, const Opening *opening, char *code, talus_error *error) {
    if (is_plain(source, opening)) {
        talus_options options = opening_options(opening);
        return talus_source_share(source, &options, code, TALUS_SHARE_BYTES, error) == TALUS_OK;
    }
    Opened opened;
    bool is_made = open_source(source, opening, &opened, error) &&
                   talus_world_share(opened.world, code, TALUS_SHARE_BYTES, error) == TALUS_OK;
    close_source(&opened);
    return is_made;
}

static ExitStatus share_main(char **words) {
    static char code[TALUS_SHARE_BYTES];
    Opening opening = {0};
    const char *source = NULL;
    ExitStatus status = STATUS_DONE;
    if (!read_command_line(&share_command, words, &opening, &source, &status)) {
        return status;
    }
    talus_error error;
    if (!make_code(source, &opening, code, &error)) {
        return fail_with(&error);
    }
    puts(code);
    return STATUS_DONE;
}

const Command share_command = {
    .name = "share",
    .synopsis = "WORLD [OPTION]...",
    .summary = "Print a code that opens as the same world",
    .operand = "WORLD",
    .options = share_options,
    .listings = {&world_listing},
    .notes = "The code carries any custom materials, and goes wherever a WORLD does. A scene's is "
             "short. A save's holds its cells, and a large one does not fit.",
    .examples = {"talus play \"$(talus share kettle.yaml)\""},
    .main = share_main,
};
