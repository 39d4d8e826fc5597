/* Turning from one world to another: the history, the picture, the brush and the scripts all go
 * with it. */
#include "app/sandbox.h"

#include "render/viewpoint.h"

#include <stdio.h>
#include <string.h>

static const double FIRST_SURVEY_SECONDS = 0.4; /* of distant land, before a world is shown */

talus_history *sandbox_make_history(const Sandbox *sandbox, talus_world *world,
                                    talus_error *error) {
    talus_history_desc desc = {.struct_size = sizeof desc, .options = sandbox->host->options};
    return talus_history_create(world, &desc, error);
}

Outlook sandbox_outlook(const Sandbox *sandbox) {
    return (Outlook){riding_overview(sandbox), sandbox->settings.hour, sandbox->pacer.doublings,
                     scripting_names(sandbox)};
}

void sandbox_take_outlook(Sandbox *sandbox, const Outlook *outlook) {
    if (glms_vec3_eqv(outlook->camera.world_size, sandbox->camera.world_size) &&
        outlook->camera.is_endless == sandbox->camera.is_endless) {
        sandbox->camera = outlook->camera;
        sandbox->camera.is_rushing = false;
        sandbox->roaming.target = sandbox->camera.target;
    }
    sandbox->settings.hour = outlook->hour;
    sandbox->pacer.doublings = outlook->doublings;
    sandbox->scripting.inherited = outlook->scripts;
}

/* To the new world's material of that slug, if it has one. */
static void carry(const Sandbox *sandbox, const talus_world *world, talus_material *material) {
    talus_material_info info = {.struct_size = sizeof info};
    bool known = talus_material_describe(*sandbox->world, *material, &info, NULL) == TALUS_OK;
    *material = known ? talus_material_find(world, info.slug) : TALUS_NO_MATERIAL;
}

/* Undo must not lead to the world behind the first menu, which the player has never seen. */
static bool move_history(Sandbox *sandbox, talus_world *world, const char *step,
                         talus_error *error) {
    Ledger *ledger = &sandbox->runner.ledger;
    if (!sandbox->menu.is_first) {
        return talus_history_replace(ledger->history, world, step, error) == TALUS_OK;
    }
    talus_history *fresh = sandbox_make_history(sandbox, world, error);
    if (fresh) {
        talus_history_destroy(ledger->history);
        ledger->history = fresh;
    }
    return fresh != NULL;
}

static bool turn_to(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error) {
    if (!renderer_set_world(sandbox->renderer, world, error)) {
        return false;
    }
    if (!step) {
        return true;
    }
    travel_visit(sandbox)->outlook = sandbox_outlook(sandbox);
    if (move_history(sandbox, world, step, error)) {
        *travel_visit(sandbox) = (Visit){0};
        return true;
    }
    /* With no world left to draw, there is no going on. */
    sandbox->quit = !renderer_set_world(sandbox->renderer, *sandbox->world, NULL);
    return false;
}

static bool take_world(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error) {
    if (!turn_to(sandbox, world, step, error)) {
        return false;
    }
    Brush *brush = &sandbox->editor.brush;
    carry(sandbox, world, &brush->material);
    carry(sandbox, world, &brush->target);
    brush->target = tl_max(brush->target, TALUS_EMPTY);
    if (*sandbox->world != world) {
        replaying_leave(sandbox);
        recording_end(sandbox);
        news_leave(&sandbox->news, *sandbox->world);
        talus_world_destroy(*sandbox->world);
        *sandbox->world = world;
        if (sandbox->runner.script) {
            script_set_world(sandbox->runner.script, world);
        }
    }
    sandbox->reloader.count = 0;
    sandbox->material_count = describe_world(world).material_count;
    sandbox_follow_packs(sandbox);
    return true;
}

static void read_afresh(Sandbox *sandbox) {
    renderer_read(sandbox->renderer, &sandbox->camera, &sandbox->settings, UINT64_MAX);
    renderer_survey(sandbox->renderer, FIRST_SURVEY_SECONDS);
    sandbox->reader = (Reader){.seconds_per_cell = sandbox->reader.seconds_per_cell};
    glance_take(sandbox);
}

bool sandbox_take_renderer(Sandbox *sandbox, Renderer *renderer, talus_error *error) {
    if (!renderer_set_world(renderer, sandbox_world(sandbox), error)) {
        return false;
    }
    sandbox->renderer = renderer;
    sandbox->gallery = (Gallery){0};
    sandbox->exposed = true;
    read_afresh(sandbox);
    return true;
}

/* A host could send a world of another shape under the same number. */
static bool is_shaped_alike(const talus_world *one, const talus_world *other) {
    const talus_world_info first = describe_world(one), second = describe_world(other);
    return first.is_streamed == second.is_streamed &&
           memcmp(first.size, second.size, sizeof first.size) == 0;
}

bool sandbox_renew(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error) {
    const bool is_alike = is_shaped_alike(sandbox_world(sandbox), world);
    const Visit visit = *travel_visit(sandbox);
    const Brush before = sandbox->editor.brush;
    if (!(is_alike ? take_world(sandbox, world, step, error)
                   : sandbox_adopt(sandbox, world, sandbox->source, step, error))) {
        return false;
    }
    *travel_visit(sandbox) = visit;
    sandbox->saving.has_unsaved_change = true;
    sandbox->editor.stroking &= before.material == sandbox->editor.brush.material &&
                                before.target == sandbox->editor.brush.target;
    read_afresh(sandbox);
    return true;
}

bool sandbox_adopt(Sandbox *sandbox, talus_world *world, const char *source, const char *step,
                   talus_error *error) {
    sandbox_world(sandbox);
    if (sandbox->capturing.is_recording) {
        capturing_toggle_gif(sandbox);
    }
    if (!take_world(sandbox, world, step, error)) {
        return false;
    }
    sandbox->camera = viewpoint_camera(sandbox->renderer, world, sandbox->layout.viewport);
    sandbox->roaming = (Roaming){.target = sandbox->camera.target};
    sandbox->drag = DRAG_NONE;
    sandbox->steering = (Steering){0};
    walking_begin_world(sandbox);
    handling_cancel(sandbox);
    sandbox->notice.until = 0;
    if (!glms_vec3_eqv(sandbox->camera.shown_size, sandbox->camera.world_size)) {
        sandbox_notify(sandbox, false, "This world is too large to show whole. Pan to see more.");
    }
    if (source != sandbox->source) {
        snprintf(sandbox->source, sizeof sandbox->source, "%s", source);
    }
    memcpy(travel_visit(sandbox)->source, sandbox->source, sizeof sandbox->source);
    travel_visit(sandbox)->had_store |= store_path(world) != NULL;
    world_name(source, sandbox->name);
    char title[NAME_BYTES + sizeof " - Talus"];
    snprintf(title, sizeof title, "%s - Talus", sandbox->name);
    platform_set_title(sandbox->platform, title);
    if (sandbox->together.game.host) {
        host_set_world(sandbox->together.game.host, world, sandbox->name);
    }
    read_afresh(sandbox);
    return true;
}
