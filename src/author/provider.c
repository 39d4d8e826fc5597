/* The presets, from content/author/providers.yaml. */
#include "author/author.h"
#include "author/prompt.h"
#include "author/secret.h"
#include "text/node.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *text_of(const Node *entry, const char *key) {
    const Node *node = tl_node_get(entry, key);
    return node ? node->text : "";
}

static void read_preset(const Node *entry, Provider *provider) {
    *provider = (Provider){.needs_key = strcmp(text_of(entry, "needs_key"), "true") == 0};
    if (strcmp(text_of(entry, "protocol"), "anthropic") == 0) {
        provider->protocol = PROTOCOL_ANTHROPIC;
    }
    const char *url = getenv(text_of(entry, "url_variable"));
    snprintf(provider->url, sizeof provider->url, "%s",
             url && url[0] ? url : text_of(entry, "url"));
    snprintf(provider->name, sizeof provider->name, "%s", text_of(entry, "name"));
    snprintf(provider->title, sizeof provider->title, "%s", text_of(entry, "title"));
    snprintf(provider->model, sizeof provider->model, "%s", text_of(entry, "model"));
    snprintf(provider->key_variable, sizeof provider->key_variable, "%s",
             text_of(entry, "key_variable"));
}

bool provider_preset(int32_t index, Provider *provider) {
    const char *text = author_file("providers");
    Arena arena = {0};
    Document document;
    const Node *entry = NULL;
    if (index >= 0 && tl_document_read(&arena, text, strlen(text), "providers", &document, NULL)) {
        entry = document.root->first;
    }
    for (; entry && index > 0; index--) {
        entry = entry->next;
    }
    if (entry) {
        read_preset(entry, provider);
    }
    tl_arena_release(&arena);
    return entry != NULL;
}

bool provider_find(const char *name, Provider *provider, talus_error *error) {
    enum { MOST_PRESETS = 16 };
    Provider presets[MOST_PRESETS]; /* the suggestion points into them */
    Suggestion guess = {.typed = name};
    for (int32_t i = 0; i < MOST_PRESETS && provider_preset(i, &presets[i]); i++) {
        if (tl_name_compare(name, presets[i].name) == 0 ||
            tl_name_compare(name, presets[i].title) == 0) {
            *provider = presets[i];
            return true;
        }
        tl_suggestion_add(&guess, presets[i].name);
    }
    tl_fail(error, TALUS_ERROR_ARGUMENT, "there is no provider `%s`; %s", tl_excerpt(name).text,
            tl_suggestion_advice(&guess).text);
    return false;
}

bool provider_has_key(const Provider *provider) {
    return key_for(provider, NULL).size > 0;
}
