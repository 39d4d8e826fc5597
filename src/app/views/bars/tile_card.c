/* The card of the tile that is pointed at: a tiny live world, and what the material does. */
#include "app/views/bars/bars.h"

enum {
    DEMO_SCALE = 4, /* pixels of its slot to a cell */
    PICTURE_WIDTH = DEMO_WIDTH * DEMO_SCALE,
    PICTURE_HEIGHT = DEMO_HEIGHT * DEMO_SCALE,
    CARD_WIDTH = 400, /* points */
    SHOWN_WIDTH = DEMO_WIDTH * 3,
    SHOWN_HEIGHT = DEMO_HEIGHT * 3,
    PADDING = 12,
    PREVIEW_KEY = 1,
};

static const double DELAY_SECONDS = 0.3; /* so that crossing the palette brings none */

static void show_picture(Sandbox *sandbox, Rect rect, const Demo *demo) {
    Ui *ui = &sandbox->ui;
    ui_box(ui, rect, CORNER_RADIUS, COLOR_BACKDROP);
    if (!demo) {
        return;
    }
    uint8_t rgba[PICTURE_HEIGHT * PICTURE_WIDTH * 4];
    demo_draw(demo, DEMO_SCALE, rgba);
    int32_t slot = gallery_hang(&sandbox->gallery, sandbox->renderer, PREVIEW_KEY, rgba,
                                (int32_t[]){PICTURE_WIDTH, PICTURE_HEIGHT});
    if (slot != NO_SLOT) {
        ui_image(ui, rect, CORNER_RADIUS, slot, (Point){PICTURE_WIDTH, PICTURE_HEIGHT});
    }
    rect = rect_inset(rect_cut_top(&rect, LINE_HEIGHT + SPACE_SMALL), SPACE, 0);
    ui_text(ui, rect, TEXT_SMALL, ALIGN_LEFT, COLOR_TEXT, demo_caption(demo));
}

static void show_identity(Sandbox *sandbox, Rect rest, const talus_material_info *info) {
    static const char *const MOVEMENTS[] = {"Solid", "Powder", "Liquid", "Gas", "Ray"};
    Ui *ui = &sandbox->ui;
    char figures[LABEL_BYTES];
    snprintf(figures, sizeof figures, "%s \u00b7 %g kg/m\u00b3 \u00b7 %s",
             MOVEMENTS[info->movement], info->density,
             temperature_text(habits_unit(&sandbox->habits), info->temperature).text);
    ui_text(ui, rect_cut_top(&rest, LINE_HEIGHT + SPACE_SMALL), TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT,
            info->name);
    ui_text(ui, rect_cut_top(&rest, LINE_HEIGHT), TEXT_SMALL, ALIGN_LEFT, COLOR_QUIET, figures);
    ui->clip = rest;
    ui_paragraph(ui, rest, COLOR_TEXT, info->description);
    ui->clip = sandbox->layout.window;
}

/* Shows, or only measures, as many as fit. Returns their height. */
static float list_facts(Ui *ui, Rect room, const Demo *demo, bool shows) {
    Column column = {.ui = ui, .rest = room};
    int count = 0;
    for (; demo && demo_fact(demo, count); count++) {
        const char *fact = demo_fact(demo, count);
        float height = ui_paragraph_height(ui, room.width - BULLET_INDENT, fact);
        if (height + SPACE_SMALL + LINE_HEIGHT > column.rest.height) {
            break;
        }
        column_row(&column, count ? SPACE_SMALL : SPACE);
        if (shows) {
            ui_dot(ui, (Point){room.x + SPACE_SMALL, column.rest.y + LINE_HEIGHT / 2.0f}, 2,
                   COLOR_ACCENT);
            column_text(&column, BULLET_INDENT, COLOR_QUIET, fact);
        } else {
            column_row(&column, height);
        }
    }
    if (demo && demo_fact_count(demo) > count) {
        char more[LABEL_BYTES];
        snprintf(more, sizeof more, "And %d more", demo_fact_count(demo) - count);
        ui_text(ui, column_row(&column, LINE_HEIGHT), TEXT_SMALL, ALIGN_RIGHT, COLOR_QUIET,
                shows ? more : "");
    }
    return column.rest.y - room.y;
}

void tile_card_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    talus_material material = sandbox->pointed_tile;
    if (material == TALUS_NO_MATERIAL || !habit_is_on(&sandbox->habits, HABIT_PREVIEWS)) {
        sandbox->unpointed_time = sandbox->frame_time;
        return;
    }
    bool is_still = habit_is_on(&sandbox->habits, HABIT_REDUCED_MOTION);
    const Demo *demo = preview_play(&sandbox->preview, sandbox_materials(sandbox), material,
                                    sandbox->frame_time, is_still);
    if (sandbox->frame_time < sandbox->unpointed_time + DELAY_SECONDS) {
        return;
    }
    Rect room = rect_inset(sandbox->layout.viewport, SPACE, SPACE);
    Rect facts = {0, 0, CARD_WIDTH - 2 * PADDING, room.height - SHOWN_HEIGHT - 2 * PADDING};
    Rect card = {room.x, ui->hint.rect.y - PADDING, CARD_WIDTH,
                 SHOWN_HEIGHT + 2 * PADDING + list_facts(ui, facts, demo, false)};
    card = rect_kept_in(card, room);
    ui_card(ui, card);
    Rect rest = rect_inset(card, PADDING, PADDING);
    Rect top = rect_cut_top(&rest, SHOWN_HEIGHT);
    show_picture(sandbox, rect_cut_left(&top, SHOWN_WIDTH), demo);
    rect_cut_left(&top, PADDING);
    talus_material_info info = describe_material(sandbox_materials(sandbox), material);
    show_identity(sandbox, top, &info);
    list_facts(ui, (Rect){rest.x, rest.y, facts.width, facts.height}, demo, true);
}
