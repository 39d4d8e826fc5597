/* The inspector: what the cell under the pointer can do, and what stops it. */
#include "app/views/drawers/drawers.h"

enum { SMALLEST_MARK = 4 }; /* points */

static const char *const HEADINGS[] = {
    [TALUS_RULE_REACTION] = "Rules",
    [TALUS_RULE_VARIANT] = "Variants",
    [TALUS_RULE_BUILT_IN] = "Built in",
};

void inspector_mark(Sandbox *sandbox) {
    const Probe *probe = &sandbox->probe;
    Point center;
    float side = camera_project(&sandbox->camera, cell_middle(probe->at), &center);
    if (sandbox->drawer == DRAWER_INSPECTOR && probe->aimed && side > 0) {
        float reach = fmaxf(side / 2 + 1, SMALLEST_MARK);
        Rect square = rect_inset((Rect){center.x, center.y, 0, 0}, -reach, -reach);
        ui_outline(&sandbox->ui, rect_inset(square, -1, -1), 2, COLOR_BACKDROP);
        ui_outline(&sandbox->ui, square, 1, probe->pinned ? COLOR_ACCENT : COLOR_TEXT);
    }
}

static void show_identity(const Sandbox *sandbox, Column *column, const Readout *readout) {
    talus_material_info info = describe_material(sandbox_materials(sandbox), readout->material);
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
    const char *heading = NULL;
    for (int32_t index = 0; index < sandbox->glance.rule_count; index++) {
        const talus_explanation *rule = &sandbox->glance.rules[index];
        if (heading != HEADINGS[rule->kind]) {
            heading = HEADINGS[rule->kind];
            column_heading(column, heading);
        }
        show_rule(column, rule);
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
    if (!sandbox->glance.has_probed) {
        column_text(column, 0, COLOR_QUIET,
                    "Point at a cell to see which of its rules can fire, and why the rest cannot.");
        return;
    }
    show_identity(sandbox, column, &sandbox->glance.probed);
    show_rules(sandbox, column);
}
