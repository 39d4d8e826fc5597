/* The property tool's options: which property, and its value. */
#include "app/views/popups/popups.h"
#include "app/views/tools/tools.h"

enum { MENU_BUTTON_WIDTH = 116, VALUE_WIDTH = 128 }; /* points */

static const DropdownItem PROPERTIES[PROPERTY_COUNT] = {
    [TALUS_PROPERTY_MATERIAL] = {"Material", "Its heat and speed stay", NULL},
    [TALUS_PROPERTY_ORIGIN] = {"Origin", "What it sets as, or copies", NULL},
    [TALUS_PROPERTY_TEMPERATURE] = {"Temperature", "End with C, K or F for that unit", NULL},
    [TALUS_PROPERTY_LIFE] = {"Life", "Seconds left of its life or fuel", NULL},
    [TALUS_PROPERTY_VELOCITY] = {"Velocity", "Right and up, such as 0, 300", NULL},
    [TALUS_PROPERTY_PRESSURE] = {"Pressure", "Of the air too", NULL},
};

void property_options_show(Sandbox *sandbox, Rect row) {
    Ui *ui = &sandbox->ui;
    PropertyText typed = handling_property(sandbox);
    const DropdownItem *item = &PROPERTIES[typed.property];
    dropdown_button(sandbox, rect_cut_left(&row, MENU_BUTTON_WIDTH), item->name, POPUP_PROPERTIES);
    rect_cut_left(&row, SPACE_SMALL);
    talus_command command;
    talus_error problem;
    bool is_right =
        property_read(typed, sandbox_materials(sandbox), &sandbox->search, &command, &problem);
    bool is_wrong = !is_right && typed.text[0];
    Rect box = rect_cut_left(&row, fminf(VALUE_WIDTH, row.width));
    ui_hint(ui, box, item->name, "", is_right ? item->meaning : problem.message);
    ui_field(ui, box, 0, &sandbox->property_fields[typed.property], "Value", is_wrong);
    rect_cut_left(&row, SPACE);
    if (!is_right && ui_text_width(ui, TEXT_BODY, problem.message) > row.width) {
        /* In a narrow window the status line says it instead. */
        ui_hint(ui, ui->hint.name[0] ? box : sandbox->layout.window, item->name, "",
                problem.message);
    } else if (!is_right) {
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, is_wrong ? COLOR_ERROR : COLOR_QUIET,
                problem.message);
    } else if (typed.property == TALUS_PROPERTY_TEMPERATURE) {
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET,
                temperature_text(typed.unit, command.temperature).text);
    } else {
        ui_text(ui, row, TEXT_BODY, ALIGN_LEFT, COLOR_QUIET, property_unit(typed));
    }
}

void property_menu_show(Sandbox *sandbox) {
    sandbox->property = (talus_property)dropdown_show(sandbox, PROPERTIES, PROPERTY_COUNT,
                                                      (int32_t)sandbox->property);
    if (sandbox->popup == POPUP_NONE) {
        handling_choose_tool(sandbox, TOOL_PROPERTY);
    }
}
