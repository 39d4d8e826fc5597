#include "cli/usage/offers.h"

#include "app/settings/choices.h"
#include "base/memory.h"
#include "cli/bench/plan.h"
#include "cli/line/listings.h"
#include "construct/construct.h"
#include "text/words.h"

#include <stdio.h>
#include <string.h>

const char *const SHELLS[] = {"bash", "zsh", "fish", NULL};

static void list_words(const char *const *words, EntryTaker *take, void *context) {
    for (; *words; words++) {
        take(context, *words, NULL);
    }
}

static void list_shells(EntryTaker *take, void *context) {
    list_words(SHELLS, take, context);
}

static void list_switches(EntryTaker *take, void *context) {
    list_words((const char *[]){"off", "on", NULL}, take, context);
}

static void list_views(EntryTaker *take, void *context) {
    list_words(setting_named("view")->words, take, context);
}

static void list_qualities(EntryTaker *take, void *context) {
    list_words(setting_named("quality")->words, take, context);
}

/* A number is left for the user to type. */
static void list_assignments(EntryTaker *take, void *context) {
    static const char *const BLANK[] = {"", NULL};
    for (const RenderSetting *setting = RENDER_SETTINGS; setting->name; setting++) {
        const char *const *words = setting->kind == SETTING_NUMBER ? BLANK : setting_words(setting);
        for (; *words; words++) {
            Phrase assignment;
            snprintf(assignment.text, sizeof assignment.text, "%s=%s", setting->name, *words);
            take(context, assignment.text, NULL);
        }
    }
}

static void list_commands(EntryTaker *take, void *context) {
    for (const Command *const *command = all_commands; *command; command++) {
        take(context, (*command)->name, NULL);
    }
}

static void list_constructions(EntryTaker *take, void *context) {
    Blueprint blueprint;
    for (int32_t index = 0; blueprint_built_in(index, &blueprint); index++) {
        take(context, blueprint.name, NULL);
    }
}

static void list_variants(EntryTaker *take, void *context) {
    Blueprint blueprint;
    for (int32_t index = 0; blueprint_built_in(index, &blueprint); index++) {
        BlueprintInfo info;
        blueprint_describe(&blueprint, &info, NULL);
        for (int32_t variant = 0; variant < info.variant_count; variant++) {
            take(context, info.variants[variant], NULL);
        }
    }
}

static const Offer OFFERS[] = {
    {"WORLD", OFFER_FILES, list_scenes},          {"PACK", OFFER_FILES, list_packs},
    {"PROGRAM", OFFER_FILES, list_constructions}, {"DIR", OFFER_FOLDERS, NULL},
    {"COMMAND", OFFER_NAMES, list_commands},      {"SHELL", OFFER_NAMES, list_shells},
    {"BACKEND", OFFER_NAMES, list_backends},      {"VIEW", OFFER_NAMES, list_views},
    {"QUALITY", OFFER_NAMES, list_qualities},     {"SETTING=VALUE", OFFER_NAMES, list_assignments},
    {"VARIANT", OFFER_NAMES, list_variants},      {"PROVIDER", OFFER_NAMES, list_providers},
    {"BACKEND,...", OFFER_LIST, list_backends},   {"SCENE,...", OFFER_LIST, list_bench_scenes},
    {"SWITCH,...", OFFER_LIST, list_switches},
};

/* Numbers and free text, for which a file would be no help. */
static const char *const TYPED[] = {"N",       "N,...",       "S",       "WxH",  "YAW,PITCH",
                                    "X,Y[,Z]", "FACTOR",      "DEGREES", "NAME", "URL",
                                    "ADDRESS", "DESCRIPTION", NULL};

Offer offer_for(const char *value) {
    for (size_t i = 0; i < TL_COUNT(OFFERS); i++) {
        if (strcmp(value, OFFERS[i].value) == 0) {
            return OFFERS[i];
        }
    }
    return (Offer){value, tl_name_find(TYPED, value) >= 0 ? OFFER_NAMES : OFFER_FILES, NULL};
}
