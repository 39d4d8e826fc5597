#include "app/sandbox.h"

#include <string.h>
#include <time.h>

static const double SCAN_SECONDS = 0.5;
static const double CLICK_SECONDS = 1; /* that a click waits for what is being built */

bool building_is_in_hand(const Sandbox *sandbox) {
    return sandbox->editor.brush.tool == TOOL_BUILD && !sandbox->clipboard.pasting;
}

/* Not sooner, because finding the folder makes it. */
bool building_prepare(Sandbox *sandbox) {
    Yard *yard = &sandbox->building.yard;
    talus_error error;
    if (yard->shelf.folder[0]) {
        return true;
    }
    const char *folder = platform_folder(sandbox->platform, "constructions", &error);
    snprintf(yard->shelf.folder, sizeof yard->shelf.folder, "%s", folder ? folder : "");
    if (!folder) {
        sandbox_complain(sandbox, &error);
    }
    if (yard->shelf.count == 0) {
        yard_choose(yard, "");
        yard->size = CONSTRUCTION_USUAL_SIZE;
        yard->seed = (uint32_t)time(NULL);
    }
    shelf_scan(&yard->shelf);
    return folder != NULL;
}

static bool update_model(Sandbox *sandbox, double seconds) {
    return yard_update(&sandbox->building.yard, sandbox_materials(sandbox), sandbox->camera.is_3d,
                       seconds);
}

void building_update(Sandbox *sandbox) {
    Building *building = &sandbox->building;
    const bool shows_shelf = sandbox->drawer == DRAWER_CONSTRUCTIONS;
    building->is_busy = false;
    if (!shows_shelf && sandbox->drawer != DRAWER_AUTHOR && !building_is_in_hand(sandbox)) {
        return;
    }
    if (sandbox->frame_time >= building->scan_time) {
        building->scan_time = sandbox->frame_time + SCAN_SECONDS;
        shelf_scan(&building->yard.shelf);
    }
    /* Paint would take a world off the GPU. */
    building->yard.is_unpainted = strcmp(sandbox->glance.world.backend, "gpu") == 0;
    building->is_busy = !update_model(sandbox, 0);
    building->is_busy |= shows_shelf && !yard_portray(&building->yard, sandbox_materials(sandbox),
                                                      sandbox->camera.is_3d);
}

void building_choose(Sandbox *sandbox, const char *name) {
    yard_choose(&sandbox->building.yard, name);
    sandbox->building.seeks_card = true;
    sandbox->building.details.offset = 0;
    handling_choose_tool(sandbox, TOOL_BUILD);
}

bool building_place(Sandbox *sandbox) {
    Yard *yard = &sandbox->building.yard;
    const Aim aim = sandbox_aim(sandbox);
    Site site;
    talus_error error;
    if (!yard_aim(yard, &aim, &sandbox->camera, &site)) {
        return !sandbox->camera.is_3d;
    }
    const Model *model = update_model(sandbox, CLICK_SECONDS) ? yard_model(yard) : NULL;
    if (!model) {
        sandbox_notify(sandbox, false, "It is still being built.");
    } else if (!model->construction) {
        sandbox_complain(sandbox, &model->failure);
    } else if (!yard_place(yard, sandbox_change(sandbox), &site, &error)) {
        sandbox_complain(sandbox, &error);
    } else if (!(sandbox->modifiers & MODIFIER_SHIFT)) {
        yard->seed++;
    }
    return true;
}

bool building_act(Sandbox *sandbox, Action action) {
    Yard *yard = &sandbox->building.yard;
    const Design *design = yard_chosen(yard);
    if (!building_is_in_hand(sandbox) || !design) {
        return false;
    }
    if (action == ACTION_NEW_SEED) {
        yard->seed++;
    } else if (action == ACTION_NEXT_VARIANT) {
        yard->variant =
            yard->variant + 1 < design->info.variant_count ? yard->variant + 1 : ANY_VARIANT;
    } else if (action == ACTION_ROTATE || action == ACTION_MIRROR) {
        yard->turns += action == ACTION_ROTATE ? 1 : -1;
    }
    return action == ACTION_NEW_SEED || action == ACTION_NEXT_VARIANT ||
           BINDINGS[action].while_pasting;
}

static void announce(Sandbox *sandbox, const char *name) {
    sandbox_notify(sandbox, false, "It is among your constructions, as %s%s",
                   sandbox->building.yard.shelf.folder, name);
}

void building_keep(Sandbox *sandbox, const Blueprint *blueprint, bool takes_it_up) {
    char name[DESIGN_NAME_BYTES];
    talus_error error;
    if (!building_prepare(sandbox)) {
        return;
    }
    if (!shelf_keep(&sandbox->building.yard.shelf, blueprint, name, &error)) {
        sandbox_complain(sandbox, &error);
        return;
    }
    if (takes_it_up) {
        building_choose(sandbox, name);
    }
    announce(sandbox, name);
}

void building_import(Sandbox *sandbox, const char *path) {
    char name[DESIGN_NAME_BYTES];
    talus_error error;
    if (!building_prepare(sandbox)) {
        return;
    }
    if (!shelf_import(&sandbox->building.yard.shelf, path, name, &error)) {
        sandbox_complain(sandbox, &error);
        return;
    }
    menu_turn_to(sandbox, PAGE_NONE);
    sandbox_show_drawer(sandbox, DRAWER_CONSTRUCTIONS);
    building_choose(sandbox, name);
    announce(sandbox, name);
}

void building_export(Sandbox *sandbox, const Design *design) {
    char copy[FILE_PATH_BYTES];
    talus_error error;
    const char *folder = platform_haunt(sandbox->platform, HAUNT_DOWNLOADS, &error);
    if (folder && shelf_export(&sandbox->building.yard.shelf, design, folder, copy, &error)) {
        sandbox_tell(sandbox, false, "Exported as ", copy);
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void building_remove(Sandbox *sandbox, const Design *design) {
    Yard *yard = &sandbox->building.yard;
    talus_error error;
    if (shelf_remove(&yard->shelf, design, &error)) {
        yard_choose(yard, "");
        sandbox_notify(sandbox, false, "Removed. Its file is still in %s, ending in .removed.",
                       yard->shelf.folder);
    } else {
        sandbox_complain(sandbox, &error);
    }
}
