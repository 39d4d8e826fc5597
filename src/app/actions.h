/* What keys and buttons do, and the popups and drawers that they open. Nothing here ends the
 * session: a failure becomes a notice. */
#ifndef TALUS_APP_ACTIONS_H
#define TALUS_APP_ACTIONS_H

#include "app/input/bindings.h"

typedef struct Sandbox Sandbox;

typedef enum Popup {
    POPUP_NONE,
    POPUP_RING,
    POPUP_VIEWS,
    POPUP_PROPERTIES,
    POPUP_PAINT_MODES,
    POPUP_COLOR,
    POPUP_VARIANTS,
    POPUP_PROVIDERS,
    POPUP_HELP,
    POPUP_MATERIALS, /* these three are sheets */
    POPUP_TOOLS,
    POPUP_MORE,
    POPUP_COUNT
} Popup;

typedef enum Drawer {
    DRAWER_NONE,
    DRAWER_WORLD, /* these six are the tabs of the settings */
    DRAWER_TUNABLES,
    DRAWER_PICTURE,
    DRAWER_SPEED,
    DRAWER_CONTROLS,
    DRAWER_ACCESS,
    DRAWER_MODS,
    DRAWER_INSPECTOR,
    DRAWER_STAMPS,
    DRAWER_CONSTRUCTIONS,
    DRAWER_AUTHOR,
    DRAWER_TOGETHER,
    DRAWER_COUNT,
} Drawer;

void sandbox_quit(Sandbox *sandbox);
void sandbox_act(Sandbox *sandbox, Action action);
Popup action_popup(Action action); /* that it opens and shuts */
Drawer action_drawer(Action action);
void sandbox_show_drawer(Sandbox *sandbox, Drawer drawer);
bool sandbox_submit(Sandbox *sandbox, const talus_command *command);
void sandbox_set_mode(Sandbox *sandbox, talus_mode mode, int32_t value);
int32_t sandbox_mode_count(const Sandbox *sandbox, talus_mode mode); /* of values on offer */
void sandbox_choose(Sandbox *sandbox, talus_material material);
void sandbox_toggle_favourite(Sandbox *sandbox, talus_material material);

static inline bool drawer_is_settings(Drawer drawer) {
    return drawer >= DRAWER_WORLD && drawer <= DRAWER_ACCESS;
}

static inline talus_command mode_command(talus_mode mode, int32_t value) {
    return (talus_command){sizeof(talus_command), TALUS_SET_MODE, .mode = mode, .value = value};
}

#endif
