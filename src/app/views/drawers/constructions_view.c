/* The drawer of constructions: a card for each, and at its foot what there is to say and do about
 * the one in hand. */
#include "app/views/drawers/drawers.h"
#include "app/views/tools/tools.h"

enum {
    CARD_COLUMNS = 3,
    CARD_HEIGHT = 104, /* points */
    DETAILS_HEIGHT = 152,
    BUTTONS_HEIGHT = CONTROL_HEIGHT + 2 * SPACE,
};

static const float FOOT_SHARE = 0.5f, COMPACT_FOOT_SHARE = 0.32f; /* of the drawer, at most */

static void show_portrait(Sandbox *sandbox, Rect room, const Design *design) {
    const int32_t size[2] = {PORTRAIT_WIDTH, PORTRAIT_HEIGHT};
    const uint64_t key = DESIGN_PICTURES + (design->portrait_packs << 24) + design->serial;
    int32_t slot = gallery_find(&sandbox->gallery, key);
    if (slot == NO_SLOT) {
        slot = gallery_hang(&sandbox->gallery, sandbox->renderer, key,
                            (const uint8_t *)design->portrait, size);
    }
    if (slot != NO_SLOT) {
        ui_image(&sandbox->ui,
                 rect_around(rect_center(room), PORTRAIT_WIDTH / 2.0f, PORTRAIT_HEIGHT / 2.0f), 0,
                 slot, (Point){PORTRAIT_WIDTH, PORTRAIT_HEIGHT});
    }
}

static void show_card(Sandbox *sandbox, Rect card, const Design *design) {
    Ui *ui = &sandbox->ui;
    const bool is_chosen = design == yard_chosen(&sandbox->building.yard);
    const bool is_in_hand = is_chosen && building_is_in_hand(sandbox);
    ui_box(ui, card, CORNER_RADIUS, ui_hovered(ui, card) ? COLOR_HOVER : COLOR_RAISED);
    if (is_chosen) {
        ui_outline(ui, card, CORNER_RADIUS, is_in_hand ? COLOR_ACCENT : COLOR_TRACK);
    }
    ui_hint(ui, card, design->is_own ? design->name : design->info.title, "",
            design->info.description);
    Rect picture = rect_inset(card, SPACE_SMALL, SPACE_SMALL);
    ui_text(ui, rect_cut_bottom(&picture, LINE_HEIGHT), TEXT_SMALL, ALIGN_CENTER,
            is_in_hand ? COLOR_ACCENT : COLOR_TEXT, design->info.title);
    if (design->portrait) {
        show_portrait(sandbox, picture, design);
    }
    const Phrase findings = findings_text(design->failure.status, design->problem_count);
    if (findings.text[0]) {
        const Rect tag = {picture.x, picture.y,
                          ui_text_width(ui, TEXT_SMALL, findings.text) + SPACE, SPACE_LARGE};
        ui_box(ui, tag, SPACE_SMALL, COLOR_VEIL);
        ui_text(ui, tag, TEXT_SMALL, ALIGN_CENTER, COLOR_ERROR, findings.text);
    }
    if (ui_clicked(ui, card)) {
        building_choose(sandbox, design->name);
        drawer_give_way(sandbox);
    }
}

/* Returns how many there are. */
static int32_t show_cards(Sandbox *sandbox, Column *column, bool are_own) {
    const Shelf *shelf = &sandbox->building.yard.shelf;
    int32_t count = 0;
    Rect row = {0};
    for (int32_t index = 0; index < shelf->count; index++) {
        if (shelf->items[index]->is_own != are_own) {
            continue;
        }
        const Rect card = column_tile(column, &row, count++, CARD_COLUMNS, CARD_HEIGHT);
        if (sandbox->building.seeks_card &&
            shelf->items[index] == yard_chosen(&sandbox->building.yard)) {
            column_reveal(column, rect_inset(card, 0, -SPACE));
            sandbox->building.seeks_card = false;
        }
        if (ui_in_view(column->ui, card)) {
            show_card(sandbox, card, shelf->items[index]);
        }
    }
    return count;
}

void constructions_show(Sandbox *sandbox, Rect header, Column *column) {
    Ui *ui = column->ui;
    if (drawer_button(ui, header, "Describe one")) {
        sandbox_show_drawer(sandbox, DRAWER_AUTHOR);
    }
    column_row(column, SPACE_LARGE);
    show_cards(sandbox, column, false);
    Rect heading = {column->rest.x, column->rest.y + SPACE, column->rest.width, CONTROL_HEIGHT};
    column_heading(column, "Your own");
    if (ui_row_button(ui, &heading, rect_cut_right, "Import",
                      "Finds a .lua file. You can also drop one on the window")) {
        menu_turn_to(sandbox, PAGE_FILES);
    }
    column_row(column, SPACE_SMALL);
    if (show_cards(sandbox, column, true) == 0) {
        column_text(column, 0, COLOR_QUIET, "Describe one, or copy a built-in and edit it.");
    }
    if (sandbox->building.yard.shelf.is_overfull) {
        column_text(column, 0, COLOR_ERROR, "The folder has more than this list can hold.");
    }
}

static void show_findings(Column *column, const Model *model) {
    if (!model->construction) {
        column_text(column, 0, COLOR_ERROR, model->failure.message);
        return;
    }
    for (int32_t index = 0; construction_problem(model->construction, index); index++) {
        column_bullet(column, COLOR_ERROR);
        column_text(column, BULLET_INDENT, COLOR_TEXT,
                    construction_problem(model->construction, index)->message);
    }
}

static void show_details(Sandbox *sandbox, Column *column, const Design *design) {
    const Model *model = yard_model(&sandbox->building.yard);
    Rect title = column_row(column, CONTROL_HEIGHT);
    if (model && model->construction) {
        const ConstructionInfo info = construction_describe(model->construction);
        char note[LABEL_BYTES];
        snprintf(note, sizeof note, "%s%s%s", word_label(info.variant).text,
                 info.variant[0] ? SEPARATOR : "", size_text(info.bounds.size).text);
        ui_text(column->ui, rect_cut_right(&title, ui_text_width(column->ui, TEXT_BODY, note)),
                TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET, note);
    }
    ui_text(column->ui, title, TEXT_STRONG, ALIGN_LEFT, COLOR_TEXT, design->info.title);
    if (model) {
        show_findings(column, model);
    }
    column_text(column, 0, COLOR_QUIET, design->info.description);
}

static void show_buttons(Sandbox *sandbox, Rect row, const Design *design) {
    Ui *ui = &sandbox->ui;
    const Blueprint blueprint = design_blueprint(design);
    if (design->text.bytes &&
        ui_row_button(ui, &row, rect_cut_left, "Save a copy",
                      "Among your own, as a file to edit. The ghost follows each change")) {
        building_keep(sandbox, &blueprint, true);
    } else if (ui_row_button(ui, &row, rect_cut_left, "Export", "To your downloads, to share")) {
        building_export(sandbox, design);
    } else if (design->is_own && ui_row_button(ui, &row, rect_cut_right, "Remove",
                                               "Its file is renamed, not deleted")) {
        building_remove(sandbox, design);
    }
}

void constructions_foot_show(Sandbox *sandbox, Rect *area) {
    const Design *design = yard_chosen(&sandbox->building.yard);
    if (!design) {
        return;
    }
    const float share = sandbox->layout.is_compact ? COMPACT_FOOT_SHARE : FOOT_SHARE;
    Rect foot = rect_cut_bottom(area, fminf(DETAILS_HEIGHT, share * area->height));
    ui_box(&sandbox->ui, rect_cut_top(&foot, 1), 0, COLOR_RULE);
    const Rect buttons = bar_row(rect_cut_bottom(&foot, BUTTONS_HEIGHT));
    Column column = column_begin(&sandbox->ui, foot, &sandbox->building.details);
    column_row(&column, SPACE_SMALL);
    show_details(sandbox, &column, design);
    column_end(&column);
    show_buttons(sandbox, buttons, design);
}
