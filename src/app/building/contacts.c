#include "app/building/contacts.h"

#include "app/settings/sheet.h"

#include <string.h>

static const char HEADING[] = "# Whom to ask for constructions. Keys are never kept here.\n";
static const char CHOSEN[] = "provider";

static int32_t index_of(const Contacts *contacts, const char *name) {
    int32_t index = contacts->count - 1;
    while (index >= 0 && tl_name_compare(contacts->providers[index].name, name) != 0) {
        index--;
    }
    return index;
}

static bool read_text(const Node *map, const char *key, char *text, size_t bytes,
                      talus_error *error) {
    const char *found = NULL;
    const bool is_sound = tl_node_text(tl_node_get(map, key), bytes - 1, &found, error);
    if (is_sound && found) {
        snprintf(text, bytes, "%s", found);
    }
    return is_sound;
}

static bool read_entry(Contacts *contacts, const Node *entry, talus_error *error) {
    const char *names[MOST_PROVIDERS + 1] = {0};
    Suggestion known = {.typed = entry->key->text};
    for (int32_t index = 0; index < contacts->count; index++) {
        names[index] = contacts->providers[index].name;
        tl_suggestion_add(&known, names[index]);
    }
    if (tl_name_compare(entry->key->text, CHOSEN) == 0) {
        return tl_node_choice(entry, names, &contacts->chosen, error);
    }
    const int32_t index = index_of(contacts, entry->key->text);
    if (index < 0) {
        return tl_node_fail_key(entry->key, &known, error);
    }
    Provider *provider = &contacts->providers[index];
    return tl_node_expect(entry, NODE_MAP, "a map, as in `{model: NAME}`", error) &&
           tl_node_check_keys(entry, (const char *[]){"address", "model", NULL}, error) &&
           read_text(entry, "address", provider->url, sizeof provider->url, error) &&
           read_text(entry, "model", provider->model, sizeof provider->model, error);
}

static void read_contacts(Sheet *sheet, const char *path, Contacts *contacts) {
    *contacts = (Contacts){0};
    while (contacts->count < MOST_PROVIDERS &&
           provider_preset(contacts->count, &contacts->providers[contacts->count])) {
        contacts->count++;
    }
    sheet_open(sheet, path, "a map, as in `provider: ollama`");
    for (const Node *entry = sheet->first; entry; entry = entry->next) {
        talus_error problem;
        if (!read_entry(contacts, entry, &problem)) {
            sheet_note_mistake(sheet, &problem);
        }
    }
}

bool contacts_read(Contacts *contacts, const char *path, talus_error *problem) {
    Sheet sheet;
    read_contacts(&sheet, path, contacts);
    return sheet_close(&sheet, problem);
}

static void write_provider(FILE *stream, const Provider *provider, const Provider *preset) {
    const bool has_address =
        strcmp(provider->url, preset->url) != 0 && !strpbrk(provider->url, "?@");
    const bool has_model = strcmp(provider->model, preset->model) != 0;
    if (has_address || has_model) {
        fprintf(stream, "%s:", provider->name);
        if (has_address) {
            fputs("\n  address: ", stream);
            sheet_write_text(stream, provider->url);
        }
        if (has_model) {
            fputs("\n  model: ", stream);
            sheet_write_text(stream, provider->model);
        }
        fputc('\n', stream);
    }
}

bool contacts_write(const Contacts *contacts, const char *path, talus_error *error) {
    Sheet sheet;
    Contacts merged;
    read_contacts(&sheet, path, &merged);
    merged.providers[contacts->chosen] = contacts->providers[contacts->chosen];
    FileWriter writer;
    char kept[FILE_PATH_BYTES];
    FILE *stream = sheet_rewrite(&sheet, HEADING, &writer, kept, error);
    if (stream) {
        fprintf(stream, "%s: %s\n", CHOSEN, merged.providers[contacts->chosen].name);
    }
    Provider preset;
    for (int32_t index = 0; stream && index < merged.count && provider_preset(index, &preset);
         index++) {
        write_provider(stream, &merged.providers[index], &preset);
    }
    tl_arena_release(&sheet.arena);
    return stream && tl_file_commit(&writer, error) == TALUS_OK;
}

Provider contacts_provider(const Contacts *contacts) {
    Provider provider = contacts->providers[contacts->chosen];
    Provider preset;
    if (provider_preset(contacts->chosen, &preset) && preset.url[0] &&
        strcmp(preset.url, provider.url) != 0) {
        provider.key_variable[0] = '\0';
    }
    return provider;
}
