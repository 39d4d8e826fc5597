/* The status line: what is pointed at, and how the world is running. */
#include "app/views/bars/bars.h"

enum { UNIT_BUTTON_WIDTH = 32 }; /* points */

static const float SLOW_SPEED = 0.9f; /* of the chosen one; anything less is reported */

static void show_pair(Ui *ui, Rect row, const char *strong, const char *quiet) {
    float width = fminf(row.width, ui_text_width(ui, TEXT_STRONG, strong) + SPACE);
    ui_text(ui, rect_cut_left(&row, width), TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT, strong);
    ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, quiet);
}

static const char *advice(const Sandbox *sandbox) {
    if (sandbox->pad.has_pointer) {
        return "A draws" SEPARATOR "X for materials" SEPARATOR "Y for tools" SEPARATOR
               "Start for the menu";
    }
    if (building_is_in_hand(sandbox)) {
        return "Click to put it down" SEPARATOR "Shift+click keeps the seed" SEPARATOR
               "Shift+scroll resizes";
    }
    if (!sandbox->camera.is_3d) {
        return "Drag to draw" SEPARATOR "Right-drag to erase" SEPARATOR "Scroll to zoom";
    }
    return "Drag to draw" SEPARATOR "Alt+drag to orbit" SEPARATOR "Right-drag and WASD to fly";
}

static void describe_pace(const Sandbox *sandbox, char *text, size_t size) {
    const Meter *meter = &sandbox->meter;
    if (sandbox->paused) {
        snprintf(text, size, "Paused");
    } else if (meter->frame_rate == 0) {
        snprintf(text, size, "Starting");
    } else if (meter->speed < SLOW_SPEED * pacer_speed(&sandbox->pacer)) {
        snprintf(text, size, "%.2f\u00d7 speed" SEPARATOR "%.0f fps", meter->speed,
                 meter->frame_rate);
    } else {
        snprintf(text, size, "%.0f fps", meter->frame_rate);
    }
}

static void show_unit(Sandbox *sandbox, Rect button) {
    Ui *ui = &sandbox->ui;
    action_hint(sandbox, button, ACTION_TEMPERATURE_UNIT);
    if (ui_button(ui, button, unit_symbol(habits_unit(&sandbox->habits)), false)) {
        sandbox_act(sandbox, ACTION_TEMPERATURE_UNIT);
    }
}

void status_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    Rect row = bar_row(sandbox->layout.status);
    show_unit(sandbox, rect_inset(rect_cut_right(&row, UNIT_BUTTON_WIDTH), 0, SPACE_SMALL - 1));
    rect_cut_right(&row, SPACE);
    char pace[LABEL_BYTES / 2];
    char figures[LABEL_BYTES];
    describe_pace(sandbox, pace, sizeof pace);
    snprintf(figures, sizeof figures, "%s" SEPARATOR "%.0f%% awake", pace,
             ceil(100.0 * (sandbox->paused ? sandbox->glance.world.awake : sandbox->meter.awake)));
    Rect right = rect_cut_right(&row, ui_text_width(ui, TEXT_BODY, figures) + SPACE_LARGE);
    action_hint(sandbox, right, ACTION_PROFILER);
    ui_text(ui, right, TEXT_BODY, ALIGN_RIGHT, ui_hovered(ui, right) ? COLOR_TEXT : COLOR_QUIET,
            figures);
    if (ui_clicked(ui, right)) {
        sandbox_act(sandbox, ACTION_PROFILER);
    }

    talus_tunable_info tunable = {.struct_size = sizeof tunable};
    if (talus_tunable_describe(sandbox_materials(sandbox), sandbox->pointed_tunable, &tunable,
                               NULL) == TALUS_OK) {
        snprintf(figures, sizeof figures, "Default %g%s%s", tunable.initial,
                 tunable.description[0] ? SEPARATOR : "", tunable.description);
        show_pair(ui, row, tunable.name, figures);
    } else if (ui->hint.name[0]) {
        const Hint *hint = &ui->hint;
        snprintf(figures, sizeof figures, "%s%s%.*s", hint->help, hint->keys[0] ? SEPARATOR : "",
                 CHORD_TEXT_BYTES, hint->keys);
        show_pair(ui, row, hint->name, figures);
    } else if (sandbox->glance.has_pointed) {
        show_pair(ui, row, sandbox->glance.pointed.name, sandbox->glance.pointed.details);
    } else {
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, advice(sandbox));
    }
}
