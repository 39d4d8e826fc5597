/* Share codes, packs, and other programs' settings. Each becomes a file of the player's, so that
 * restarting, undoing and reloading work as they do for any other. */
#include "app/sandbox.h"
#include "materials/pack.h"
#include "scene/share.h"

#include <stdlib.h>
#include <string.h>

static bool keep_text(Sandbox *sandbox, const char *folder_name, const char *name,
                      const char *ending, const char *text, char path[FILE_PATH_BYTES],
                      talus_error *error) {
    const char *folder = platform_folder(sandbox->platform, folder_name, error);
    return folder && name_keep(folder, name, ending, text, strlen(text), path, error);
}

static void switch_on(Sandbox *sandbox, const char *mod, const char *remark) {
    if (together_is_guest(sandbox)) {
        sandbox_notify(sandbox, false, "It is now the mod %s. %s.", mod,
                       together_forbids(sandbox, ACTION_MODS));
        return;
    }
    menu_turn_to(sandbox, PAGE_NONE);
    if (modding_switch_on(sandbox, mod)) {
        sandbox_notify(sandbox, false, "It is now the mod %s. %s", mod, remark);
    } else {
        sandbox_notify(sandbox, true, "It is now the mod %s, but this world does not take it.",
                       mod);
    }
}

/* It keeps its name, by which another mod may extend it. */
void bringing_take_mod(Sandbox *sandbox, const char *source) {
    const char *ending = name_ends_with(source, ".json")  ? ".json"
                         : name_ends_with(source, ".yml") ? ".yml"
                                                          : ".yaml";
    char path[FILE_PATH_BYTES];
    talus_error error;
    const char *folder = platform_folder(sandbox->platform, "mods", &error);
    if (folder && name_copy(source, folder, ending, path, &error)) {
        switch_on(sandbox, tl_path_name(path), "That is a copy, in your mods folder.");
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void bringing_take_text(Sandbox *sandbox, const char *source, const AppOpened *opened) {
    char name[NAME_BYTES];
    char path[FILE_PATH_BYTES];
    talus_error error;
    world_name(source, name);
    if (!keep_text(sandbox, opened->is_pack ? "mods" : "settings", name, ".yaml", opened->text,
                   path, &error) ||
        (!opened->is_pack && !settings_adopt(sandbox, path, &error))) {
        sandbox_complain(sandbox, &error);
    } else if (opened->is_pack) {
        switch_on(sandbox, tl_path_name(path), opened->remark);
    } else {
        sandbox_notify(sandbox, false, "Its settings are now yours. %s", opened->remark);
    }
}

bool bringing_keep_code(Sandbox *sandbox, const char *code, char path[FILE_PATH_BYTES],
                        talus_error *error) {
    return keep_text(sandbox, "codes", "shared", ".txt", code, path, error);
}

/* With the world's own seed and packs, but a recipe has no tunables. */
static bool share_recipe(const talus_world *world, const char *source, char *code) {
    const char *packs[PACK_MAX_SOURCES];
    talus_options options = {sizeof options, TALUS_OPTION_SEED, .seed = describe_world(world).seed,
                             .packs = packs};
    for (; talus_world_pack(world, options.pack_count); options.pack_count++) {
        packs[options.pack_count] = talus_world_pack(world, options.pack_count);
    }
    talus_tunable_info info = {.struct_size = sizeof info};
    for (int32_t index = 0; talus_tunable_describe(world, index, &info, NULL) == TALUS_OK;
         index++) {
        if (info.value != info.initial) {
            return false;
        }
    }
    return talus_source_share(source, &options, code, TALUS_SHARE_BYTES, NULL) == TALUS_OK;
}

/* A map that is too large, but that the player has not changed, goes as its recipe. */
static talus_status make_code(Sandbox *sandbox, char *code, bool *is_recipe, talus_error *error) {
    const talus_world *world = sandbox_world(sandbox);
    talus_status status = talus_world_share(world, code, TALUS_SHARE_BYTES, error);
    *is_recipe = status == TALUS_ERROR_LIMIT && !travel_visit(sandbox)->is_touched &&
                 !travel_visit(sandbox)->is_from_host && share_recipe(world, sandbox->source, code);
    return *is_recipe ? TALUS_OK : status;
}

bool sandbox_copy_link(const Sandbox *sandbox, const char *text, talus_error *error) {
    const char *page = sandbox->host->page ? sandbox->host->page : "";
    const size_t size = strlen(page) + strlen(text) + sizeof "#";
    char *link = malloc(size);
    if (!link) {
        tl_fail_memory(error);
        return false;
    }
    snprintf(link, size, "%s%s%s", page, page[0] ? "#" : "", text);
    const bool is_copied = platform_copy_text(link, error);
    free(link);
    return is_copied;
}

void bringing_copy_code(Sandbox *sandbox) {
    char *code = malloc(TALUS_SHARE_BYTES);
    bool is_recipe = false;
    talus_error error;
    tl_fail_memory(&error);
    if (code && make_code(sandbox, code, &is_recipe, &error) == TALUS_OK &&
        sandbox_copy_link(sandbox, code, &error)) {
        sandbox_notify(sandbox, false, "Copied a %s of %zu characters for %s. %s opens it.",
                       sandbox->host->page ? "link" : "code", strlen(code),
                       is_recipe ? "this map as it begins" : "this world",
                       sandbox_key_text(sandbox, ACTION_OPEN_CODE).text);
    } else {
        sandbox_complain(sandbox, &error);
    }
    free(code);
}

void bringing_paste_code(Sandbox *sandbox) {
    char *text = platform_pasted_text();
    char path[FILE_PATH_BYTES];
    talus_error error;
    if (!text || !tl_is_share_code(text, strlen(text))) {
        sandbox_notify(sandbox, true,
                       "Copy a share code first. One begins with " TALUS_SHARE_PREFIX);
    } else if (bringing_keep_code(sandbox, text, path, &error)) {
        sandbox_open(sandbox, path);
    } else {
        sandbox_complain(sandbox, &error);
    }
    free(text);
}
