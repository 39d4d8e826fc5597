/* The mapping's names, for a search that a player of The Powder Toy can use. */
#include "import/job.h"
#include "text/node.h"

void tl_import_list_names(void (*take)(void *context, const char *name, const char *slug),
                          void *context) {
    static const char *const SECTIONS[] = {"elements", "near"};
    Arena arena = {0};
    const Node *table = tl_import_table(&arena, "powder-toy", NULL);
    for (size_t i = 0; table && i < TL_COUNT(SECTIONS); i++) {
        const Node *section = tl_node_get(table, SECTIONS[i]);
        for (const Node *entry = section ? section->first : NULL; entry; entry = entry->next) {
            for (const Node *name = entry->first; name; name = name->next) {
                take(context, name->text, entry->key->text);
            }
        }
    }
    tl_arena_release(&arena);
}
