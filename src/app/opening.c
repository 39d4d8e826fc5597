/* Opening, restarting and saving a world. A failure becomes a notice, and the old world stays. */
#include "app/sandbox.h"

#include <stdio.h>

static void open_world(Sandbox *sandbox, const char *source, bool restarts) {
    talus_error error;
    talus_world *world = sandbox->host->open(sandbox->host->context, source, &error);
    if (!world) {
        sandbox_complain(sandbox, &error);
        return;
    }
    const Mod *misfit = mods_carry(&sandbox->mods, world);
    if (restarts) {
        tunables_carry(*sandbox->world, world);
    }
    char name[NAME_BYTES];
    char step[NAME_BYTES + sizeof "Opening "];
    world_name(source, name);
    snprintf(step, sizeof step, "Opening %s", name);
    if (!sandbox_adopt(sandbox, world, source, restarts ? "Restart" : step, &error)) {
        talus_world_destroy(world);
        sandbox_complain(sandbox, &error);
        return;
    }
    sandbox->popup = POPUP_NONE;
    if (misfit) {
        sandbox_notify(sandbox, true, "A mod is left out here: %s", misfit->problem.message);
    }
}

void sandbox_open(Sandbox *sandbox, const char *source) {
    sandbox->probe = (Probe){0};
    open_world(sandbox, source, false);
}

void sandbox_restart(Sandbox *sandbox) {
    Camera before = sandbox->camera;
    open_world(sandbox, sandbox->source, true);
    if (glms_vec3_eqv(before.world_size, sandbox->camera.world_size)) {
        sandbox->camera = before;
    }
}

void sandbox_save(Sandbox *sandbox) {
    talus_error error;
    char path[FILE_PATH_BYTES];
    const char *folder = platform_folder(sandbox->platform, "saves", &error);
    if (!folder || !save_new(*sandbox->world, folder, sandbox->name, path, &error)) {
        sandbox_complain(sandbox, &error);
        return;
    }
    sandbox_notify(sandbox, false, "Saved as %s", path);
    /* The terminal keeps the path after the notice has gone. */
    fprintf(stderr, "Saved as %s\n", path);
}
