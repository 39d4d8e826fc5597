/* What the menu does: turning its pages, and listing, exporting and deleting files. */
#include "app/sandbox.h"

#include <errno.h>
#include <string.h>

void menu_list_saves(Sandbox *sandbox) {
    static const char *const FOLDERS[] = {"saves", "autosaves"};
    listing_release(&sandbox->menu.saves);
    for (size_t index = 0; index < TL_COUNT(FOLDERS); index++) {
        const char *folder = platform_folder(sandbox->platform, FOLDERS[index], NULL);
        if (folder) {
            listing_add_saves(&sandbox->menu.saves, folder, index > 0);
        }
    }
}

void menu_browse(Sandbox *sandbox, const char *folder) {
    Menu *menu = &sandbox->menu;
    char path[FILE_PATH_BYTES];
    talus_error error;
    snprintf(path, sizeof path, "%s", folder); /* it may be in the list that this replaces */
    if (!listing_browse(&menu->files, path, &error)) {
        sandbox_complain(sandbox, &error);
        return;
    }
    memcpy(menu->folder, path, sizeof path);
    menu->scrolls[PAGE_FILES].offset = 0;
    menu->highlighted = 0;
}

void menu_browse_haunt(Sandbox *sandbox, Haunt haunt) {
    talus_error error;
    const char *folder = platform_haunt(sandbox->platform, haunt, &error);
    if (folder) {
        menu_browse(sandbox, folder);
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void menu_browse_up(Sandbox *sandbox) {
    char path[FILE_PATH_BYTES];
    memcpy(path, sandbox->menu.folder, sizeof path);
    size_t length = strlen(path);
    if (length > 1) {
        path[length - 1] = '\0';
        path[tl_path_name(path) - path] = '\0';
        menu_browse(sandbox, path);
    }
}

void menu_turn_to(Sandbox *sandbox, MenuPage page) {
    Menu *menu = &sandbox->menu;
    if (page == PAGE_FILES && platform_pick_file(sandbox->platform)) {
        return;
    }
    if (page != PAGE_NONE) {
        controls_let_go(sandbox);
        sandbox->popup = POPUP_NONE;
        menu_list_saves(sandbox);
    }
    if (page == PAGE_FILES && menu->folder[0]) {
        menu_browse(sandbox, menu->folder);
    } else if (page == PAGE_FILES) {
        menu_browse_haunt(sandbox, HAUNT_HOME);
    }
    if (page == PAGE_JOIN) {
        ui_focus(&sandbox->ui, &sandbox->together.invite);
    } else if (menu->page == PAGE_JOIN) {
        sandbox->ui.focus = NULL;
        sandbox->together.failure.status = TALUS_OK;
    }
    menu->is_first &= page != PAGE_NONE;
    menu->doomed = 0;
    menu->page = page;
    menu->highlighted = 0;
    menu->shows_highlight = false;
}

void menu_export(Sandbox *sandbox, const Entry *save) {
    talus_error error;
    char copy[FILE_PATH_BYTES];
    const char *folder = platform_haunt(sandbox->platform, HAUNT_DOWNLOADS, &error);
    if (folder && name_copy(save->path, folder, SAVE_ENDING, copy, &error)) {
        sandbox_tell(sandbox, false, "Exported as ", copy);
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void menu_delete(Sandbox *sandbox, const Entry *save) {
    sandbox->menu.doomed = 0;
    if (remove(save->path) != 0) {
        sandbox_notify(sandbox, true, "%s: cannot delete it: %s", save->path, strerror(errno));
    }
    menu_list_saves(sandbox);
}
