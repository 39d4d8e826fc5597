/* The list of keys: each topic's gestures, and then its bindings. */
#include "app/views/views.h"

#include "base/memory.h"

enum {
    HELP_WIDTH = 1020,    /* points; or less, in a small window */
    HELP_ROW_HEIGHT = 22, /* likewise */
    TOPICS_IN_A_COLUMN = 2,
    COLUMNS = TOPIC_COUNT / TOPICS_IN_A_COLUMN,
    COLUMN_GAP = 2 * SPACE_LARGE,
    MARGIN = SPACE_LARGE + SPACE,
    LISTED_CHORDS = 2,
};

static const char *const TOPICS[TOPIC_COUNT] = {
    [TOPIC_DRAWING] = "DRAWING", [TOPIC_TOOLS] = "TOOLS",     [TOPIC_CLIPS] = "COPYING",
    [TOPIC_TIME] = "TIME",       [TOPIC_LOOKING] = "LOOKING", [TOPIC_PROGRAM] = "PANELS AND FILES",
};

static const struct {
    Topic topic;
    const char *name, *in_2d, *in_3d; /* NULL for the same as in 2D */
} GESTURES[] = {
    {TOPIC_DRAWING, "Draw", "Drag", NULL},
    {TOPIC_DRAWING, "Erase", "Right-drag", "Right click"},
    {TOPIC_DRAWING, "Line", "Shift+drag", NULL},
    {TOPIC_DRAWING, "Box", "Ctrl+drag", NULL},
    {TOPIC_DRAWING, "Fill", "Ctrl+Shift+click", NULL},
    {TOPIC_TOOLS, "Target a material", "Alt+click its tile", NULL},
    {TOPIC_LOOKING, "Zoom", "Scroll", NULL},
    {TOPIC_LOOKING, "Pan", "Middle-drag, Alt+drag or arrows", "Middle-drag or Shift+right-drag"},
    {TOPIC_LOOKING, "Orbit", "", "Right-drag, Alt+drag or arrows"},
    {TOPIC_LOOKING, "Realistic, heat, pressure", "1, 2, 3", NULL},
    {TOPIC_LOOKING, "Flow, X-ray, plain", "4, 5, 6", NULL},
    {TOPIC_PROGRAM, "Pin a cell to inspect", "Alt+click", NULL},
};

/* A pass over one column, which only counts its rows if it has no `ui`. */
typedef struct Listing {
    Ui *ui;
    Rect rest;
    float row_height;
    int32_t rows;
} Listing;

static void list_row(Listing *listing, TextStyle style, const char *name, const char *keys) {
    Rect row = rect_cut_top(&listing->rest, listing->row_height);
    listing->rows++;
    if (listing->ui) {
        Rect right = rect_cut_right(&row, ui_text_width(listing->ui, TEXT_BODY, keys) + SPACE);
        ui_text(listing->ui, right, TEXT_BODY, ALIGN_RIGHT, COLOR_TEXT, keys);
        ui_text(listing->ui, row, style, ALIGN_LEFT,
                style == TEXT_CAPTION ? COLOR_ACCENT : COLOR_QUIET, name);
    }
}

static void list_topic(Listing *listing, Topic topic, bool is_3d) {
    list_row(listing, TEXT_CAPTION, TOPICS[topic], "");
    for (size_t index = 0; index < TL_COUNT(GESTURES); index++) {
        const char *how =
            is_3d && GESTURES[index].in_3d ? GESTURES[index].in_3d : GESTURES[index].in_2d;
        if (GESTURES[index].topic == topic && how[0]) {
            list_row(listing, TEXT_BODY, GESTURES[index].name, how);
        }
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (BINDINGS[action].topic == topic && BINDINGS[action].chords[0].key) {
            list_row(listing, TEXT_BODY, BINDINGS[action].name,
                     binding_keys((Action)action, LISTED_CHORDS).text);
        }
    }
}

static int32_t list_column(Listing listing, int column, bool is_3d) {
    for (int index = 0; index < TOPICS_IN_A_COLUMN; index++) {
        if (index > 0) {
            list_row(&listing, TEXT_BODY, "", "");
        }
        list_topic(&listing, (Topic)(column * TOPICS_IN_A_COLUMN + index), is_3d);
    }
    return listing.rows;
}

void help_show(Sandbox *sandbox) {
    Ui *ui = &sandbox->ui;
    bool is_3d = sandbox->camera.is_3d;
    int32_t rows = 1;
    for (int column = 0; column < COLUMNS; column++) {
        rows = tl_max(rows, list_column((Listing){0}, column, is_3d));
    }
    Rect room = rect_inset(sandbox->layout.window, SPACE, SPACE);
    float frame = CONTROL_HEIGHT + SPACE + 2 * SPACE_LARGE;
    float row_height = fminf(HELP_ROW_HEIGHT, floorf((room.height - frame) / (float)rows));
    Rect card = rect_inset(room, fmaxf(0, room.width - HELP_WIDTH) / 2,
                           (room.height - (float)rows * row_height - frame) / 2);
    ui_card(ui, card);
    Rect rest = rect_inset(card, MARGIN, SPACE_LARGE);
    ui_text(ui, rect_cut_top(&rest, CONTROL_HEIGHT), TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT, "Keys");
    rect_cut_top(&rest, SPACE);
    float width = (rest.width + COLUMN_GAP) / COLUMNS - COLUMN_GAP;
    for (int column = 0; column < COLUMNS; column++) {
        list_column((Listing){ui, rect_cut_left(&rest, width), row_height, 0}, column, is_3d);
        rect_cut_left(&rest, COLUMN_GAP);
    }
}
