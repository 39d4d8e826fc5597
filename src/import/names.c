/* The mapping's names, for a search that a player of The Powder Toy can use. */
#include "import/import.h"
#include "import/mapping.h"
#include "text/node.h"

void tl_import_list_names(void (*take)(void *context, const char *name, const char *slug),
                          void *context) {
    static const char *const SECTIONS[] = {"elements", "near"};
    const EmbeddedFile *file = tl_embedded_find(tl_import_mappings, "powder-toy");
    Arena arena = {0};
    Document document;
    bool is_read = tl_document_read(&arena, file->bytes, file->size, file->name, &document, NULL);
    for (size_t i = 0; is_read && i < TL_COUNT(SECTIONS); i++) {
        const Node *section = tl_node_get(document.root, SECTIONS[i]);
        for (const Node *entry = section ? section->first : NULL; entry; entry = entry->next) {
            for (const Node *name = entry->first; name; name = name->next) {
                take(context, name->text, entry->key->text);
            }
        }
    }
    tl_arena_release(&arena);
}
