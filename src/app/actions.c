/* What keys and buttons do. Nothing here ends the session: a failure becomes a notice. */
#include "app/sandbox.h"

#include <stdio.h>

enum { SKIP_STEPS = TALUS_STEPS_PER_SECOND / 2 };

static const double NOTICE_SECONDS = 6;
static const double ERROR_SECONDS = 15;

void sandbox_notify(Sandbox *sandbox, bool is_error, const char *format, ...) {
    Notice *notice = &sandbox->notice;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
    notice->is_error = is_error;
    notice->until = platform_time() + (is_error ? ERROR_SECONDS : NOTICE_SECONDS);
}

void sandbox_complain(Sandbox *sandbox, const talus_error *error) {
    sandbox_notify(sandbox, true, "%s", error->message);
}

void sandbox_submit(Sandbox *sandbox, const talus_command *command) {
    talus_error error;
    if (talus_world_submit(*sandbox->world, command, &error) != TALUS_OK) {
        sandbox_complain(sandbox, &error);
    }
}

void sandbox_step(Sandbox *sandbox, uint64_t steps) {
    talus_error error;
    if (talus_world_step(*sandbox->world, steps, &error) != TALUS_OK) {
        sandbox->paused = true;
        sandbox_complain(sandbox, &error);
    }
}

static void clear(Sandbox *sandbox) {
    talus_error error;
    if (!editor_clear(&sandbox->editor, *sandbox->world, &error)) {
        sandbox_complain(sandbox, &error);
    }
}

void sandbox_choose(Sandbox *sandbox, talus_material material) {
    Brush *brush = &sandbox->editor.brush;
    if (sandbox->picks_target || sandbox->modifiers & MODIFIER_ALT) {
        handling_set_target(sandbox, material);
        return;
    }
    brush->material = material;
    brush->overwrite = brush->overwrite == OVERWRITE_DELETE ? OVERWRITE_NOTHING : brush->overwrite;
    handling_choose_tool(sandbox, TOOL_DRAW);
    palette_reveal(&sandbox->palette, material);
}

void sandbox_toggle_favourite(Sandbox *sandbox, talus_material material) {
    talus_material_info info = {.struct_size = sizeof info};
    if (talus_material_describe(*sandbox->world, material, &info, NULL) != TALUS_OK) {
        return;
    }
    if (!favourites_toggle(&sandbox->habits.favourites, info.slug)) {
        sandbox_notify(sandbox, true, "There is room for %d favourites. Take one off first.",
                       MOST_FAVOURITES);
        return;
    }
    palette_build(&sandbox->palette, *sandbox->world);
    habits_remember(sandbox, HABIT_FAVOURITES);
}

static void toggle_popup(Sandbox *sandbox, Popup popup) {
    sandbox->popup = sandbox->popup == popup ? POPUP_NONE : popup;
}

static void toggle_drawer(Sandbox *sandbox, Drawer drawer) {
    sandbox->drawer = sandbox->drawer == drawer ? DRAWER_NONE : drawer;
    sandbox->probe.pinned = false;
    if (sandbox->drawer == DRAWER_STAMPS) {
        copying_list_stamps(sandbox);
    }
}

/* The drawer shuts only once nothing floats over the world. */
static void close_topmost(Sandbox *sandbox) {
    if (sandbox->popup == POPUP_NONE && handling_cancel(sandbox)) {
        return;
    }
    if (sandbox->popup == POPUP_NONE && sandbox->frame_time >= sandbox->notice.until) {
        toggle_drawer(sandbox, DRAWER_NONE);
    }
    sandbox->popup = POPUP_NONE;
    sandbox->notice.until = 0;
}

static void act_on_session(Sandbox *sandbox, Action action) {
    switch (action) {
    case ACTION_SEARCH:
        sandbox->popup = POPUP_NONE;
        ui_focus(&sandbox->ui, &sandbox->search.field);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        travel_undo(sandbox, action == ACTION_REDO);
        break;
    case ACTION_EARLIER:
    case ACTION_LATER:
        travel_by(sandbox, action == ACTION_LATER ? SKIP_STEPS : -SKIP_STEPS);
        break;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        pacer_shift(&sandbox->pacer, action == ACTION_FASTER ? 1 : -1);
        break;
    case ACTION_TEMPERATURE_UNIT:
        sandbox->habits.unit = (sandbox->habits.unit + 1) % UNIT_COUNT;
        habits_remember(sandbox, HABIT_UNIT);
        break;
    case ACTION_PAUSE:
        sandbox->paused = !sandbox->paused;
        break;
    case ACTION_STEP:
        sandbox->paused = true;
        sandbox_step(sandbox, TALUS_STEPS_PER_FRAME);
        break;
    case ACTION_DECORATION:
        picture_toggle_decoration(sandbox);
        sandbox_notify(sandbox, false, "Decoration is %s",
                       picture_shows_decoration(sandbox) ? "shown" : "hidden");
        break;
    case ACTION_RESET_VIEW:
        camera_reset(&sandbox->camera);
        break;
    case ACTION_CLEAR:
        clear(sandbox);
        break;
    case ACTION_RESTART:
        sandbox_restart(sandbox);
        break;
    case ACTION_SAVE:
        sandbox_save(sandbox);
        break;
    case ACTION_CLOSE:
        close_topmost(sandbox);
        break;
    case ACTION_QUIT:
        sandbox->quit = true;
        break;
    default:
        break;
    }
}

Popup action_popup(Action action) {
    static const Popup OPENED[ACTION_COUNT] = {
        [ACTION_SCENES] = POPUP_SCENES, [ACTION_VIEWS] = POPUP_VIEWS, [ACTION_HELP] = POPUP_HELP};
    return OPENED[action];
}

Drawer action_drawer(Action action) {
    static const Drawer OPENED[ACTION_COUNT] = {[ACTION_PICTURE] = DRAWER_PICTURE,
                                                [ACTION_MODS] = DRAWER_MODS,
                                                [ACTION_TUNABLES] = DRAWER_TUNABLES,
                                                [ACTION_INSPECTOR] = DRAWER_INSPECTOR,
                                                [ACTION_STAMPS] = DRAWER_STAMPS};
    return OPENED[action];
}

void sandbox_act(Sandbox *sandbox, Action action) {
    if (action_popup(action) != POPUP_NONE) {
        toggle_popup(sandbox, action_popup(action));
    } else if (action_drawer(action) != DRAWER_NONE) {
        toggle_drawer(sandbox, action_drawer(action));
    } else if (!handling_act(sandbox, action) && !copying_act(sandbox, action)) {
        act_on_session(sandbox, action);
    }
}
