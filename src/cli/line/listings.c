#include "cli/line/listings.h"

#include "author/author.h"
#include "base/embedded.h"
#include "render/settings.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

extern const EmbeddedFile tl_builtin_packs[];

void list_scenes(EntryTaker *take, void *context) {
    for (int32_t index = 0; talus_scene_name(index); index++) {
        take(context, talus_scene_name(index), NULL);
    }
}

void list_packs(EntryTaker *take, void *context) {
    for (const EmbeddedFile *pack = tl_builtin_packs; pack->name; pack++) {
        take(context, pack->name, NULL);
    }
}

TL_PRINTF(2, 3) static void append(Phrase *phrase, const char *format, ...) {
    const size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

static void list_settings(EntryTaker *take, void *context) {
    static const char *const WORLDS[] = {
        [FOR_2D] = "in 2D, ", [FOR_3D] = "in 3D, ", [FOR_BOTH] = ""};
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        Phrase about = {""};
        append(&about, "%s%s", WORLDS[setting->worlds], setting->help);
        if (setting->kind == SETTING_NUMBER) {
            append(&about, " (0 to %g)", (double)setting->most);
        } else if (setting->kind == SETTING_CHOICE) {
            const char *const *words = setting->words;
            for (int i = 0; words[i]; i++) {
                append(&about, "%s%s", i == 0 ? " (" : words[i + 1] ? ", " : " or ", words[i]);
            }
            append(&about, ")");
        }
        take(context, setting->name, about.text);
    }
}

void list_providers(EntryTaker *take, void *context) {
    Provider provider;
    for (int32_t index = 0; provider_preset(index, &provider); index++) {
        Phrase about = {""};
        append(&about, "%s%s%s", provider.key_variable, provider.model[0] ? ", " : "",
               provider.model);
        take(context, provider.name, about.text);
    }
}

const Listing world_listing = {
    "WORLDS",
    "A WORLD is a scene file, a save, a store, a recording, a share code, a file that 'talus "
    "import' reads, or a built-in scene:",
    list_scenes};

const Listing pack_listing = {"PACKS", "The built-in packs of materials are:", list_packs};

const Listing setting_listing = {
    "SETTINGS",
    "These are the settings for --set. Any with no values listed is on or off:", list_settings};

const Listing provider_listing = {
    "PROVIDERS",
    "Each PROVIDER, with the variable for its key and its usual model:", list_providers};
