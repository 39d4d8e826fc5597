/* The mapping's names, for a search that a player of The Powder Toy can use. */
#include "import/import.h"
#include "import/mapping.h"
#include "text/node.h"

void tl_import_list_names(void (*take)(void *context, const char *name, const char *slug),
                          void *context) {
    const EmbeddedFile *file = &tl_import_mappings[0];
    Arena arena = {0};
    Document document;
    talus_error error;
    if (tl_document_read(&arena, file->bytes, file->size, file->name, &document, &error)) {
        const Node *elements = tl_node_get(document.root, "elements");
        for (const Node *entry = elements ? elements->first : NULL; entry; entry = entry->next) {
            for (const Node *name = entry->first; name; name = name->next) {
                take(context, name->text, entry->key->text);
            }
        }
    }
    tl_arena_release(&arena);
}
