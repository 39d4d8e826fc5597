#include "app/sandbox.h"

enum { SKIP_STEPS = TALUS_STEPS_PER_SECOND / 2 };

bool sandbox_submit(Sandbox *sandbox, const talus_command *command) {
    talus_error error;
    if (!ledger_submit(sandbox_change(sandbox), command, &error)) {
        sandbox_complain(sandbox, &error);
        return false;
    }
    return true;
}

/* It is a step to undo, since no gravity or open edges can soon wreck what was built. */
void sandbox_set_mode(Sandbox *sandbox, talus_mode mode, int32_t value) {
    talus_command command = mode_command(mode, value);
    talus_error error;
    if (ledger_step(sandbox_change(sandbox), HABITS[mode].name, &command, &error)) {
        habit_set(sandbox, (Habit)mode, (float)(value + 1));
    } else {
        sandbox_complain(sandbox, &error);
    }
}

/* What an endless world refuses comes last among each mode's values. */
int32_t sandbox_mode_count(const Sandbox *sandbox, talus_mode mode) {
    if (sandbox->camera.is_endless && (mode == TALUS_MODE_GRAVITY || mode == TALUS_MODE_EDGES)) {
        return mode == TALUS_MODE_GRAVITY ? TALUS_GRAVITY_RADIAL : TALUS_EDGES_SOLID + 1;
    }
    int32_t count = 1;
    while (HABITS[mode].words[count + 1]) {
        count++;
    }
    return count;
}

static void cycle_mode(Sandbox *sandbox, talus_mode mode) {
    const char *const *words = HABITS[mode].words + 1;
    int32_t value =
        (talus_world_mode(sandbox_world(sandbox), mode) + 1) % sandbox_mode_count(sandbox, mode);
    sandbox_notify(sandbox, false, "%s: %s", HABITS[mode].name, word_label(words[value]).text);
    sandbox_set_mode(sandbox, mode, value);
}

static void step_frame(Sandbox *sandbox) {
    talus_error error;
    sandbox->paused = true;
    sandbox_world(sandbox);
    roaming_catch_up(sandbox);
    if (*sandbox->replay) {
        replaying_step(sandbox, TALUS_STEPS_PER_FRAME, INFINITY);
        return;
    }
    scripting_settle(sandbox);
    scripting_give(sandbox);
    if (runner_step(&sandbox->runner, TALUS_STEPS_PER_FRAME, &error) != TALUS_OK) {
        sandbox_complain(sandbox, &error);
    }
    scripting_take(sandbox);
}

/* What is cleared away keeps its autosave, and what comes next gets another. An endless world
 * still has the rest of the player's work, and so is still worth saving. */
static void clear(Sandbox *sandbox) {
    talus_error error;
    sandbox->editor.stroking = false;
    saving_before_leaving(sandbox);
    replaying_leave(sandbox);
    const bool is_endless = sandbox->camera.is_endless;
    if (editor_clear(is_endless ? sandbox_change(sandbox)->history : sandbox_history(sandbox),
                     &error)) {
        travel_visit(sandbox)->is_touched = is_endless;
        travel_visit(sandbox)->autosave[0] = '\0';
    } else {
        sandbox_complain(sandbox, &error);
    }
}

void sandbox_quit(Sandbox *sandbox) {
    sandbox->quit = saving_before_leaving(sandbox) || sandbox->may_quit_unsaved;
    sandbox->may_quit_unsaved = true;
    if (!sandbox->quit) {
        sandbox_notify(sandbox, true, "Not saved: %s. Quit again to leave all the same.",
                       sandbox->saving.error.message);
    }
}

void sandbox_choose(Sandbox *sandbox, talus_material material) {
    Brush *brush = &sandbox->editor.brush;
    sandbox->popup = sandbox->popup == POPUP_MATERIALS ? POPUP_NONE : sandbox->popup;
    if (sandbox->picks_target || sandbox->modifiers & MODIFIER_ALT) {
        handling_set_target(sandbox, material);
        return;
    }
    brush->material = material;
    brush->overwrite = brush->overwrite == OVERWRITE_DELETE ? OVERWRITE_NOTHING : brush->overwrite;
    handling_choose_tool(sandbox, brush->tool == TOOL_GRAINS ? TOOL_GRAINS : TOOL_DRAW);
    palette_reveal(&sandbox->palette, material);
}

void sandbox_toggle_favourite(Sandbox *sandbox, talus_material material) {
    talus_material_info info = {.struct_size = sizeof info};
    if (talus_material_describe(sandbox_materials(sandbox), material, &info, NULL) != TALUS_OK) {
        return;
    }
    if (!favourites_toggle(&sandbox->habits.favourites, info.slug)) {
        sandbox_notify(sandbox, true, "There is room for %d favourites. Take one off first.",
                       MOST_FAVOURITES);
        return;
    }
    palette_build(&sandbox->palette, sandbox_materials(sandbox));
    habit_changed(sandbox, HABIT_FAVOURITES);
}

static void toggle_popup(Sandbox *sandbox, Popup popup) {
    controls_let_go(sandbox);
    sandbox->popup = sandbox->popup == popup ? POPUP_NONE : popup;
}

void sandbox_show_drawer(Sandbox *sandbox, Drawer drawer) {
    const bool has_fields = sandbox->drawer == DRAWER_AUTHOR || sandbox->drawer == DRAWER_TOGETHER;
    sandbox->ui.focus = has_fields ? NULL : sandbox->ui.focus;
    sandbox->drawer = drawer;
    sandbox->settings_tab = drawer_is_settings(drawer) ? drawer : sandbox->settings_tab;
    sandbox->probe.pinned = false;
    sandbox->rebinding = ACTION_NONE;
    sandbox_lay_out(sandbox);
    if (drawer == DRAWER_STAMPS) {
        copying_list_stamps(sandbox);
    } else if (drawer == DRAWER_CONSTRUCTIONS) {
        handling_choose_tool(sandbox, TOOL_BUILD);
    } else if (drawer == DRAWER_AUTHOR) {
        building_prepare(sandbox);
        authoring_open(sandbox);
    }
}

static void close_topmost(Sandbox *sandbox) {
    if (sandbox->popup != POPUP_NONE) {
        sandbox->popup = POPUP_NONE;
    } else if (sandbox->sign.is_open) {
        sandbox->sign.is_open = false;
        sandbox->ui.focus = NULL;
    } else if (handling_cancel(sandbox)) {
        return;
    } else if (sandbox->frame_time < sandbox->notice.until) {
        sandbox->notice.until = 0;
    } else if (sandbox->drawer != DRAWER_NONE && sandbox->menu.page == PAGE_NONE) {
        sandbox_show_drawer(sandbox, DRAWER_NONE);
    } else if (sandbox->walking.is_on && !sandbox->console.is_open &&
               sandbox->menu.page == PAGE_NONE) {
        sandbox_act(sandbox, ACTION_WALK);
    } else if (building_is_in_hand(sandbox) && sandbox->menu.page == PAGE_NONE) {
        handling_choose_tool(sandbox, TOOL_DRAW);
    } else if (sandbox->console.is_open && sandbox->menu.page == PAGE_NONE) {
        console_close(sandbox);
    } else {
        sandbox_act(sandbox, ACTION_MENU);
    }
}

/* These work in the menu too. False if it is not one of them. */
static bool act_on_program(Sandbox *sandbox, Action action) {
    switch (action) {
    case ACTION_MENU:
        menu_turn_to(sandbox, sandbox->menu.page == PAGE_NONE ? PAGE_MAPS : PAGE_NONE);
        return true;
    case ACTION_SAVES:
        menu_turn_to(sandbox, sandbox->menu.page == PAGE_SAVES ? PAGE_NONE : PAGE_SAVES);
        return true;
    case ACTION_SAVE:
        if (!sandbox->menu.is_first) {
            sandbox_save(sandbox);
        }
        return true;
    case ACTION_SETTINGS: {
        bool shuts = drawer_is_settings(sandbox->drawer) && sandbox->menu.page == PAGE_NONE;
        menu_turn_to(sandbox, PAGE_NONE);
        sandbox_show_drawer(sandbox, shuts ? DRAWER_NONE : sandbox->settings_tab);
        return true;
    }
    case ACTION_PASTE:
        return joining_paste(sandbox, sandbox_is_covered(sandbox));
    case ACTION_OPEN_CODE:
        if (!joining_paste(sandbox, true)) {
            bringing_paste_code(sandbox);
        }
        return true;
    case ACTION_HELP:
        toggle_popup(sandbox, POPUP_HELP);
        return true;
    case ACTION_CLOSE:
        close_topmost(sandbox);
        return true;
    case ACTION_QUIT:
        sandbox_quit(sandbox);
        return true;
    default:
        return false;
    }
}

static bool act_on_world(Sandbox *sandbox, Action action) {
    switch (action) {
    case ACTION_UNDO:
    case ACTION_REDO:
        travel_undo(sandbox, action == ACTION_REDO);
        return true;
    case ACTION_EARLIER:
    case ACTION_LATER:
        travel_by(sandbox, action == ACTION_LATER ? SKIP_STEPS : -SKIP_STEPS);
        return true;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        pacer_shift(&sandbox->pacer, action == ACTION_FASTER ? 1 : -1);
        return true;
    case ACTION_PAUSE:
        sandbox->paused = !sandbox->paused;
        return true;
    case ACTION_STEP:
        step_frame(sandbox);
        return true;
    case ACTION_GRAVITY:
    case ACTION_AIR:
    case ACTION_AMBIENT_HEAT:
        cycle_mode(sandbox, (talus_mode)(action - ACTION_GRAVITY));
        return true;
    case ACTION_CLEAR:
        clear(sandbox);
        return true;
    case ACTION_RESTART:
        sandbox_restart(sandbox);
        return true;
    default:
        return false;
    }
}

static void act_on_view(Sandbox *sandbox, Action action) {
    switch (action) {
    case ACTION_SEARCH:
        sandbox->popup = sandbox->layout.is_compact ? POPUP_MATERIALS : POPUP_NONE;
        sandbox->hides_palette = false;
        ui_focus(&sandbox->ui, &sandbox->search.field);
        break;
    case ACTION_CONSOLE:
        (sandbox->console.is_open ? console_close : console_open)(sandbox);
        break;
    case ACTION_RING:
        ringing_open(sandbox, false);
        break;
    case ACTION_TEMPERATURE_UNIT:
        habit_set(sandbox, HABIT_UNIT, (float)((habits_unit(&sandbox->habits) + 1) % UNIT_COUNT));
        break;
    case ACTION_DECORATION:
        picture_toggle_decoration(sandbox);
        sandbox_notify(sandbox, false, "Decoration is %s",
                       picture_shows_decoration(sandbox) ? "shown" : "hidden");
        break;
    case ACTION_PALETTE:
        if (sandbox->layout.is_compact) {
            toggle_popup(sandbox, POPUP_MATERIALS);
        } else {
            sandbox->hides_palette ^= true;
        }
        sandbox_lay_out(sandbox);
        break;
    case ACTION_MUTE:
        habit_set(sandbox, HABIT_MUTE, habit_is_on(&sandbox->habits, HABIT_MUTE) ? 0 : 1);
        sandbox_notify(sandbox, false, "Sound is %s.",
                       habit_is_on(&sandbox->habits, HABIT_MUTE) ? "off" : "on");
        break;
    case ACTION_FULL_SCREEN:
        platform_toggle_full_screen(sandbox->platform);
        break;
    case ACTION_PROFILER:
        sandbox->shows_profiler ^= true;
        break;
    case ACTION_AWAKE:
        sandbox->shows_awake ^= true;
        break;
    case ACTION_SCREENSHOT:
        sandbox->capturing.wants_screenshot = true;
        break;
    case ACTION_GIF:
        capturing_toggle_gif(sandbox);
        break;
    case ACTION_RECORD:
        recording_toggle(sandbox);
        break;
    case ACTION_SHARE:
        bringing_copy_code(sandbox);
        break;
    default:
        break;
    }
}

Popup action_popup(Action action) {
    static const Popup OPENED[ACTION_COUNT] = {
        [ACTION_VIEWS] = POPUP_VIEWS, [ACTION_HELP] = POPUP_HELP};
    return OPENED[action];
}

Drawer action_drawer(Action action) {
    static const Drawer OPENED[ACTION_COUNT] = {
        [ACTION_PICTURE] = DRAWER_PICTURE,   [ACTION_MODS] = DRAWER_MODS,
        [ACTION_TUNABLES] = DRAWER_TUNABLES, [ACTION_INSPECTOR] = DRAWER_INSPECTOR,
        [ACTION_STAMPS] = DRAWER_STAMPS,     [ACTION_CONSTRUCTIONS] = DRAWER_CONSTRUCTIONS,
        [ACTION_DESCRIBE] = DRAWER_AUTHOR,   [ACTION_TOGETHER] = DRAWER_TOGETHER};
    return OPENED[action];
}

void sandbox_act(Sandbox *sandbox, Action action) {
    if (action != ACTION_NONE && action != ACTION_CLOSE) {
        signing_finish(sandbox);
    }
    if (act_on_program(sandbox, action) || sandbox_is_covered(sandbox) ||
        together_act(sandbox, action) || walking_act(sandbox, action)) {
        return;
    }
    Drawer drawer = action_drawer(action);
    if (action_popup(action) != POPUP_NONE) {
        toggle_popup(sandbox, action_popup(action));
    } else if (drawer != DRAWER_NONE) {
        sandbox_show_drawer(sandbox, sandbox->drawer == drawer ? DRAWER_NONE : drawer);
    } else if (!handling_act(sandbox, action) && !building_act(sandbox, action) &&
               !copying_act(sandbox, action) && !steering_act(sandbox, action) &&
               !act_on_world(sandbox, action)) {
        act_on_view(sandbox, action);
    }
}
