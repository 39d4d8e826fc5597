/* The inspector: what the cell under the pointer can do, and what stops it. */
#include "app/views/views.h"

#include "app/views/readout.h"

enum { SMALLEST_MARK = 4 }; /* points */

static const char *const HEADINGS[] = {
    [TALUS_RULE_REACTION] = "Rules",
    [TALUS_RULE_VARIANT] = "Variants",
    [TALUS_RULE_BUILT_IN] = "Built in",
};

void inspector_aim(Sandbox *sandbox, Point pointer) {
    talus_region shown = renderer_shown(sandbox->renderer);
    Pick pick;
    if (pick_surface(*sandbox->world, &shown, camera_ray(&sandbox->camera, pointer), &pick)) {
        sandbox->probe = (Probe){{pick.cell[0], pick.cell[1], pick.cell[2]}, .aimed = true};
    }
}

void inspector_mark(Sandbox *sandbox) {
    const Probe *probe = &sandbox->probe;
    vec3s middle = {{(float)probe->at[0], (float)probe->at[1], (float)probe->at[2]}};
    Point center;
    float side = camera_project(&sandbox->camera, glms_vec3_adds(middle, 0.5f), &center);
    if (sandbox->drawer == DRAWER_INSPECTOR && probe->aimed && side > 0) {
        float reach = fmaxf(side / 2 + 1, SMALLEST_MARK);
        Rect square = rect_inset((Rect){center.x, center.y, 0, 0}, -reach, -reach);
        ui_outline(&sandbox->ui, rect_inset(square, -1, -1), 2, COLOR_BACKDROP);
        ui_outline(&sandbox->ui, square, 1, probe->pinned ? COLOR_ACCENT : COLOR_TEXT);
    }
}

static void show_identity(const Sandbox *sandbox, Column *column, const Readout *readout) {
    const int32_t *at = sandbox->probe.at;
    talus_cell cell = {.struct_size = sizeof cell};
    talus_material_info info = {.struct_size = sizeof info};
    talus_world_cell(*sandbox->world, at[0], at[1], at[2], &cell, NULL);
    talus_material_describe(*sandbox->world, cell.material, &info, NULL);
    Rect row = column_row(column, 2 * LINE_HEIGHT);
    ui_swatch(column->ui, rect_inset(rect_cut_left(&row, 2 * LINE_HEIGHT), 2, 2), info.rgba);
    rect_cut_left(&row, SPACE);
    ui_text(column->ui, rect_cut_top(&row, LINE_HEIGHT), TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT,
            readout->name);
    ui_text(column->ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, readout->details);
}

static void show_rule(Column *column, const talus_explanation *rule) {
    Ui *ui = column->ui;
    const char *verdict = !rule->can_fire                    ? "NOT NOW"
                          : rule->kind == TALUS_RULE_VARIANT ? "APPLIES"
                                                             : "CAN FIRE";
    column_bullet(column, rule->can_fire ? COLOR_READY : COLOR_TRACK);
    Rect title = column_row(column, LINE_HEIGHT);
    rect_cut_left(&title, BULLET_INDENT);
    ui_text(ui, rect_cut_right(&title, ui_text_width(ui, TEXT_CAPTION, verdict) + SPACE),
            TEXT_CAPTION, ALIGN_RIGHT, rule->can_fire ? COLOR_READY : COLOR_QUIET, verdict);
    ui_text(ui, title, TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT, rule->name);
    column_text(column, BULLET_INDENT, COLOR_QUIET, rule->sentence);
    column_text(column, BULLET_INDENT, rule->can_fire ? COLOR_READY : COLOR_ACCENT, rule->reason);
    column_row(column, SPACE + SPACE_SMALL);
}

static void show_rules(const Sandbox *sandbox, Column *column) {
    const int32_t *at = sandbox->probe.at;
    talus_explanation rule = {.struct_size = sizeof rule};
    const char *heading = NULL;
    for (int32_t index = 0;
         talus_world_explain(*sandbox->world, at[0], at[1], at[2], index, &rule, NULL) == TALUS_OK;
         index++) {
        if (heading != HEADINGS[rule.kind]) {
            heading = HEADINGS[rule.kind];
            column_heading(column, heading);
        }
        show_rule(column, &rule);
    }
    if (!heading) {
        column_row(column, SPACE_LARGE);
        column_text(column, 0, COLOR_QUIET,
                    "It has no rules of its own. A neighbour's may still change it.");
    }
}

void inspector_show(Sandbox *sandbox, Rect header, Column *column) {
    Ui *ui = column->ui;
    Probe *probe = &sandbox->probe;
    if (!probe->pinned) {
        drawer_note(ui, header, "Alt + click pins a cell");
    } else if (drawer_button(ui, header, "Unpin")) {
        probe->pinned = false;
    }
    column_row(column, SPACE_LARGE);
    Readout readout;
    if (!probe->aimed ||
        !readout_make(*sandbox->world, probe->at, sandbox->habits.unit, &readout)) {
        column_text(column, 0, COLOR_QUIET,
                    "Point at a cell to see which of its rules can fire, and why the rest cannot.");
        return;
    }
    show_identity(sandbox, column, &readout);
    show_rules(sandbox, column);
}
