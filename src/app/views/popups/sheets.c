/* Sheets, which rise over the world in the compact layout: the materials, the tools, and whatever
 * the toolbar has no room for. Each shuts on a choice. */
#include "app/views/bars/bars.h"
#include "app/views/popups/popups.h"

enum { WIDEST_SHEET = 720, NARROWEST_TILE = 104, TILE_GAP = SPACE_SMALL }; /* points */

static const struct {
    Action action;
    const char *label;
} EXTRAS[] = {
    {ACTION_SAVE, "Save"},
    {ACTION_SAVES, "Open"},
    {ACTION_SHARE, "Share"},
    {ACTION_RESTART, "Restart"},
    {ACTION_CLEAR, "Clear"},
    {ACTION_RESET_VIEW, "Reset view"},
    {ACTION_WALK, "Walk"},
    {ACTION_TOGETHER, "Play together"},
    {ACTION_VIEWS, "Views"},
    {ACTION_INSPECTOR, "Inspect"},
    {ACTION_CONSTRUCTIONS, "Constructions"},
    {ACTION_STAMPS, "Stamps"},
    {ACTION_OPEN_CODE, "Paste a code"},
    {ACTION_SCREENSHOT, "Screenshot"},
    {ACTION_GIF, "GIF"},
    {ACTION_RECORD, "Recording"},
    {ACTION_SETTINGS, "Settings"},
    {ACTION_MODS, "Mods"},
    {ACTION_MUTE, "Sound"},
    {ACTION_CONSOLE, "Lua"},
    {ACTION_TEMPERATURE_UNIT, "\u00b0C, K, \u00b0F"},
    {ACTION_PROFILER, "Profiler"},
    {ACTION_AWAKE, "Awake bricks"},
    {ACTION_HELP, "Help"},
    {ACTION_SLICE, "Slice"}, /* those that come and go are last, so that no other moves */
    {ACTION_PALETTE, "Palette"},
    {ACTION_CHAT, "Chat"},
};

typedef struct Overlay {
    Rect card, header, body;
    bool shuts; /* at its end */
} Overlay;
static float sheet_width(const Sandbox *sandbox) {
    return fminf(WIDEST_SHEET, sandbox->layout.window.width - 2 * SPACE_SMALL);
}

/* `height` is what the body would like. */
static Overlay sheet_begin(Sandbox *sandbox, const char *title, float height) {
    Ui *ui = &sandbox->ui;
    const Layout *layout = &sandbox->layout;
    Rect room =
        rect_inset(layout->window, (layout->window.width - sheet_width(sandbox)) / 2, SPACE_SMALL);
    rect_cut_top(&room, room.height > room.width ? FINGER_BAR_HEIGHT : 0);
    Overlay sheet = {.card = (layout->is_compact ? rect_cut_bottom : rect_cut_top)(
                         &room, fminf(room.height, height + FINGER_BAR_HEIGHT))};
    sheet.card.y += layout->is_compact ? 0 : layout->toolbar.height;
    sheet.body = sheet.card;
    ui_box(ui, layout->window, 0, COLOR_SHADOW);
    ui_card(ui, sheet.card);
    sheet.header = bar_controls(ui, rect_cut_top(&sheet.body, FINGER_BAR_HEIGHT));
    rect_cut_bottom(&sheet.body, SPACE_SMALL);
    sheet.shuts =
        ui_icon_button(ui, rect_cut_right(&sheet.header, sheet.header.height), ICON_CLOSE, false);
    ui_text(ui, rect_inset(sheet.header, SPACE_LARGE + sheet.card.x - sheet.header.x, 0),
            TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT, title);
    return sheet;
}

static void sheet_end(Sandbox *sandbox, const Overlay *sheet) {
    ui_clicked(&sandbox->ui, sheet->card); /* a click between its controls leaves it open */
    sandbox->popup = sheet->shuts ? POPUP_NONE : sandbox->popup;
}

void materials_sheet_show(Sandbox *sandbox) {
    Overlay sheet = sheet_begin(sandbox, "", INFINITY);
    sheet.shuts |= !sandbox->layout.is_compact;
    materials_show(sandbox,
                   rect_inset(sheet.header, SPACE, (sheet.header.height - CONTROL_HEIGHT) / 2),
                   sheet.body);
    sheet_end(sandbox, &sheet);
}

/* Shows a tile, and returns true if it is chosen. */
typedef bool ShowTile(Sandbox *sandbox, Rect tile, int32_t item);

/* Returns the chosen item, with the sheet shut, or -1. */
static int32_t show_grid(Sandbox *sandbox, const char *title, const int32_t *items, int32_t count,
                         ShowTile *show) {
    const float room = sheet_width(sandbox) - 2 * SPACE_LARGE + TILE_GAP;
    const int32_t across = tl_max(1, (int32_t)(room / NARROWEST_TILE));
    const int32_t rows = (count + across - 1) / across;
    const float stride = FINGER_HEIGHT + TILE_GAP;
    Overlay sheet = sheet_begin(sandbox, title, (float)rows * stride + SPACE_LARGE + SPACE_SMALL);
    Column column = column_begin(&sandbox->ui, sheet.body, &sandbox->popup_scrolls[sandbox->popup]);
    int32_t chosen = -1;
    Rect row = {0};
    for (int32_t index = 0; index < count; index++) {
        row = index % across == 0 ? column_row(&column, stride) : row;
        Rect tile = rect_cut_left(&row, room / (float)across);
        tile = (Rect){tile.x, tile.y, tile.width - TILE_GAP, FINGER_HEIGHT};
        chosen = show(sandbox, tile, items[index]) ? items[index] : chosen;
    }
    column_end(&column);
    sheet.shuts |= chosen >= 0;
    sheet_end(sandbox, &sheet);
    return chosen;
}

static bool show_tool(Sandbox *sandbox, Rect tile, int32_t tool) {
    return tool_button(&sandbox->ui, tile, (Tool)tool, (Tool)tool == sandbox->editor.brush.tool);
}

void tools_sheet_show(Sandbox *sandbox) {
    int32_t tools[TOOL_COUNT];
    for (int32_t tool = 0; tool < TOOL_COUNT; tool++) {
        tools[tool] = tool;
    }
    const int32_t chosen = show_grid(sandbox, "Tools", tools, TOOL_COUNT, show_tool);
    if (chosen >= 0) {
        sandbox->options_scroll = (Scroll){0};
        tool_take_up(sandbox, (Tool)chosen);
    }
}

static bool is_offered(const Sandbox *sandbox, Action action) {
    return (sandbox->camera.is_3d || !BINDINGS[action].only_3d) &&
           (action != ACTION_CHAT || game_is_on(&sandbox->together.game)) &&
           (action != ACTION_PALETTE || !sandbox->layout.is_compact);
}

static bool show_extra(Sandbox *sandbox, Rect tile, int32_t extra) {
    return action_button(sandbox, tile, EXTRAS[extra].label, EXTRAS[extra].action);
}

void more_sheet_show(Sandbox *sandbox) {
    int32_t offered[TL_COUNT(EXTRAS)];
    int32_t count = 0;
    for (size_t extra = 0; extra < TL_COUNT(EXTRAS); extra++) {
        offered[count] = (int32_t)extra;
        count += is_offered(sandbox, EXTRAS[extra].action);
    }
    const int32_t chosen = show_grid(sandbox, sandbox->name, offered, count, show_extra);
    if (chosen >= 0) {
        sandbox_act(sandbox, EXTRAS[chosen].action);
    }
}
