/* The drawer of mods: a switch for each, the world's packs, and their conflicts. */
#include "app/views/drawers/drawers.h"

#include <string.h>

enum { MOD_ROW_HEIGHT = 32, MOST_WARNINGS = 100 };

/* The panel says once where the folder is, so messages leave it out. */
static void show_message(const Mods *mods, Column *column, float indent, Color color,
                         const char *message) {
    char text[NOTICE_BYTES];
    snprintf(text, sizeof text, "%s", message);
    size_t length = strlen(mods->folder);
    for (char *found = strstr(text, mods->folder); found && length;
         found = strstr(found, mods->folder)) {
        memmove(found, found + length, strlen(found + length) + 1);
    }
    column_text(column, indent, color, text);
    column_row(column, SPACE);
}

static const talus_error *problem_of(const Sandbox *sandbox, const Mod *mod) {
    const Reloader *reloader = &sandbox->reloader;
    for (int32_t index = 0; index < reloader->count && !mod->problem.status; index++) {
        const WatchedPack *pack = &reloader->packs[index];
        if (strcmp(tl_path_name(pack->path), mod->name) == 0) {
            return &pack->problem;
        }
    }
    return &mod->problem;
}

static void show_mod(Sandbox *sandbox, Column *column, Mod *mod) {
    Ui *ui = column->ui;
    bool loaded = mod_is_loaded(&sandbox->mods, mod, sandbox_materials(sandbox));
    bool on = loaded || mod->wanted;
    Rect row = column_row(column, MOD_ROW_HEIGHT);
    if (ui_item(ui, rect_inset(row, -SPACE, 0), false)) {
        mods_switch(&sandbox->mods, mod, talus_history_world(sandbox_change(sandbox)->history),
                    !on);
        sandbox_follow_packs(sandbox);
    }
    ui_switch(ui, rect_cut_right(&row, SWITCH_WIDTH), on, loaded ? COLOR_ACCENT : COLOR_ERROR);
    ui_text(ui, row, on ? TEXT_STRONG : TEXT_BODY, ALIGN_LEFT, COLOR_TEXT, mod->name);
    const talus_error *problem = problem_of(sandbox, mod);
    if (problem->status != TALUS_OK) {
        show_message(&sandbox->mods, column, 0, COLOR_ERROR, problem->message);
    }
}

static void show_folder(Sandbox *sandbox, Column *column) {
    Mods *mods = &sandbox->mods;
    column_row(column, mods->count ? SPACE : SPACE_LARGE);
    if (mods->count == 0) {
        column_text(
            column, 0, COLOR_TEXT,
            "No mods yet. Put a pack (.yaml or .json) in this folder, and it appears here:");
        column_row(column, SPACE);
        column_text(column, 0, COLOR_ACCENT, mods->folder);
        return;
    }
    for (int32_t index = 0; index < mods->count; index++) {
        show_mod(sandbox, column, &mods->items[index]);
    }
    if (mods->overfull) {
        column_text(column, 0, COLOR_ERROR, "The folder has more packs than this list can hold.");
    }
    column_row(column, SPACE_SMALL);
    column_text(column, 0, COLOR_QUIET, mods->folder);
}

static void show_warnings(const Sandbox *sandbox, Column *column) {
    const talus_world *world = sandbox_materials(sandbox);
    if (talus_world_warning(world, 0)) {
        column_heading(column, "Conflicts and warnings");
    }
    for (int32_t index = 0; index < MOST_WARNINGS && talus_world_warning(world, index); index++) {
        column_bullet(column, COLOR_ACCENT);
        show_message(&sandbox->mods, column, BULLET_INDENT, COLOR_TEXT,
                     talus_world_warning(world, index));
    }
    if (talus_world_warning(world, MOST_WARNINGS)) {
        column_text(column, 0, COLOR_QUIET, "There are more; \u201ctalus check\u201d lists all.");
    }
}

void mods_show(Sandbox *sandbox, Rect header, Column *column) {
    (void)header;
    show_folder(sandbox, column);
    column_heading(column, "In this world, base first");
    for (int32_t index = 0; talus_world_pack(sandbox_materials(sandbox), index); index++) {
        ui_text(column->ui, column_row(column, LINE_HEIGHT), TEXT_BODY, ALIGN_LEFT, COLOR_TEXT,
                tl_path_name(talus_world_pack(sandbox_materials(sandbox), index)));
    }
    show_warnings(sandbox, column);
}
