#include "import/recipe.h"

#include "base/file.h"
#include "text/node.h"

#include <string.h>

static RecipeKind kind_by_keys(const Node *root) {
    if (root->kind != NODE_MAP || tl_node_get(root, "regions")) {
        return RECIPE_OTHER;
    }
    const bool has_materials = tl_node_get(root, "materials");
    if (tl_node_get(root, "size")) {
        return has_materials ? RECIPE_OTHER : RECIPE_SCENE;
    }
    return has_materials || tl_node_get(root, "extends") ? RECIPE_PACK : RECIPE_OTHER;
}

RecipeKind recipe_kind(const char *path) {
    Arena arena = {0};
    FileBytes file;
    if (!tl_path_is_file(path) ||
        tl_file_read(&arena.allocator, path, TEXT_MAX_BYTES, &file, NULL) != TALUS_OK) {
        return RECIPE_OTHER;
    }
    Document document;
    const RecipeKind kind = tl_document_read(&arena, file.bytes, file.size, path, &document, NULL)
                                ? kind_by_keys(document.root)
                                : RECIPE_OTHER;
    tl_release(&arena.allocator, file.bytes);
    tl_arena_release(&arena);
    const char *ending = strrchr(path, '.');
    return kind == RECIPE_OTHER && ending && tl_name_compare(ending, ".lua") == 0 ? RECIPE_LUA
                                                                                  : kind;
}
