/* The ring, round where the pointer was. */
#include "app/views/bars/bars.h"
#include "app/views/popups/popups.h"

enum {
    RING_RADIUS = 132,
    ITEM_RADIUS = 18,
    HUB_RADIUS = 72,
    OUTER_RADIUS = 184,
    LABEL_WIDTH = 68,
    ARROW_REACH = 44
}; /* points */

static const char *name_of(const Sandbox *sandbox, const RingPage *page, int32_t index) {
    int32_t item = page->items[index];
    return page->has_tools ? TOOLS[item].name
                           : describe_material(sandbox_materials(sandbox), item).name;
}

static void show_item(Sandbox *sandbox, const RingPage *page, int32_t index, Point center) {
    Ui *ui = &sandbox->ui;
    bool is_pointed = index == sandbox->ring.pointed;
    Point at = point_less(center, point_scaled(ring_direction(page->count, index), -RING_RADIUS));
    at.y -= SPACE;
    if (page->has_tools) {
        ui_dot(ui, at, ITEM_RADIUS, is_pointed ? COLOR_CHOSEN : COLOR_RAISED);
        ui_icon(ui, rect_around(at, 0, 0), tool_icon((Tool)page->items[index]),
                is_pointed ? COLOR_ACCENT : COLOR_TEXT);
    } else {
        talus_material_info info =
            describe_material(sandbox_materials(sandbox), page->items[index]);
        ui_dot(ui, at, ITEM_RADIUS, color_opaque(info.rgba));
    }
    ui_ring(ui, at, is_pointed ? ITEM_RADIUS + 2 : ITEM_RADIUS, is_pointed ? 3 : 1,
            is_pointed ? COLOR_ACCENT : COLOR_TRACK);
    at.y += ITEM_RADIUS + SPACE + SPACE_SMALL;
    ui_text(ui, rect_around(at, LABEL_WIDTH, LINE_HEIGHT), TEXT_SMALL, ALIGN_CENTER,
            is_pointed ? COLOR_ACCENT : COLOR_TEXT, name_of(sandbox, page, index));
}

static void show_hub(Sandbox *sandbox, const RingPage *page, Point center) {
    Ui *ui = &sandbox->ui;
    const Ring *ring = &sandbox->ring;
    ui_dot(ui, center, HUB_RADIUS, COLOR_RAISED);
    Rect rows = rect_around(center, 2 * (HUB_RADIUS - SPACE), 2 * LINE_HEIGHT + CONTROL_HEIGHT);
    ui_text(ui, rect_cut_top(&rows, LINE_HEIGHT), TEXT_CAPTION, ALIGN_CENTER, COLOR_QUIET,
            page->heading);
    ui_text(ui, rect_cut_top(&rows, LINE_HEIGHT), TEXT_STRONG, ALIGN_CENTER, COLOR_TEXT,
            ring->pointed >= 0 && ring->pointed < page->count
                ? name_of(sandbox, page, ring->pointed)
                : "");
    char number[LABEL_BYTES];
    snprintf(number, sizeof number, "%d / %d", ring->page + 1, ring_page_count(&sandbox->palette));
    ui_text(ui, rows, TEXT_SMALL, ALIGN_CENTER, COLOR_QUIET, number);
    for (int32_t way = -1; way <= 1; way += 2) {
        Rect button = rect_around((Point){center.x + (float)way * ARROW_REACH, rect_center(rows).y},
                                  CONTROL_HEIGHT, CONTROL_HEIGHT);
        if (sandbox->pad.has_pointer) {
            ui_text(ui, button, TEXT_CAPTION, ALIGN_CENTER, COLOR_TEXT, way < 0 ? "LB" : "RB");
        } else {
            ui_icon(ui, button, way < 0 ? ICON_LEFT : ICON_RIGHT,
                    ui_hovered(ui, button) ? COLOR_ACCENT : COLOR_TEXT);
        }
    }
}

/* Either half of the hub turns the page, since a finger is wide. */
static void follow_pointer(Sandbox *sandbox, const RingPage *page, Point center) {
    Ui *ui = &sandbox->ui;
    Point offset = point_less(ui->input.pointer, center);
    float distance = point_length(offset);
    bool is_on_item = ui->input.present && distance > HUB_RADIUS && distance < OUTER_RADIUS;
    sandbox->ring.pointed = is_on_item ? ring_item_towards(page->count, offset) : -1;
    if (distance < OUTER_RADIUS && ui_clicked(ui, sandbox->layout.window)) {
        if (is_on_item) {
            ringing_choose(sandbox);
        } else {
            ringing_turn(sandbox, offset.x < 0 ? -1 : 1);
        }
    } else if (fabsf(ui->input.notches) >= 1) {
        ringing_turn(sandbox, ui->input.notches > 0 ? -1 : 1);
    }
}

void ring_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    RingPage page = ring_page(&sandbox->palette, sandbox->ring.page);
    Rect bounds = rect_around(sandbox->ring.center, 2 * OUTER_RADIUS, 2 * OUTER_RADIUS);
    const Rect window = sandbox->layout.window;
    bounds.width = fminf(bounds.width, window.width);
    bounds.height = fminf(bounds.height, window.height);
    Point center = rect_center(rect_kept_in(bounds, window));
    ui_dot(ui, center, OUTER_RADIUS + 2, COLOR_SHADOW);
    ui_dot(ui, center, OUTER_RADIUS, COLOR_PANEL);
    ui_ring(ui, center, OUTER_RADIUS, 1, COLOR_HOVER);
    for (int32_t index = 0; index < page.count; index++) {
        show_item(sandbox, &page, index, center);
    }
    show_hub(sandbox, &page, center);
    if (!sandbox->pad.has_pointer) {
        follow_pointer(sandbox, &page, center);
    }
}
