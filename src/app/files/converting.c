/* What a source gives, as the sandbox wants it. */
#include "app/app.h"
#include "import/recipe.h"
#include "import/source.h"

#include <string.h>

bool app_convert(const char *source, AppOpened *opened, talus_error *error) {
    FileBytes file = {0};
    ImportKind kind = may_be_import(source) && read_import(source, &file, NULL)
                          ? tl_import_kind(file.bytes, file.size)
                          : IMPORT_NONE;
    bool is_text = kind != IMPORT_NONE && !tl_import_opens_as_world(kind);
    if (is_text) {
        ImportReport report;
        const char *text = tl_import_text(file.bytes, file.size, source, &report, error);
        opened->text = text ? strdup(text) : NULL;
        if (text && !opened->text) {
            tl_fail_memory(error);
        }
        opened->is_pack = tl_import_product(kind) == PRODUCT_PACK;
        print_import_losses(source, &report);
        snprintf(opened->remark, sizeof opened->remark, "%s", remark_on_losses(&report).text);
        tl_import_report_release(&report);
    }
    opened->is_mod = file.bytes && kind == IMPORT_NONE && recipe_kind(source) == RECIPE_PACK;
    release_import(&file);
    return is_text || opened->is_mod;
}

AppOpened app_opened(const Opened *opened) {
    AppOpened result = {
        .world = opened->world, .replay = opened->replay, .is_import = opened->is_import};
    snprintf(result.remark, sizeof result.remark, "%s", opened->remark.text);
    return result;
}
