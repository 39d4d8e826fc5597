/* The list of keys: each topic's gestures, and then its bindings. It scrolls in a small window. */
#include "app/views/popups/popups.h"

enum {
    HELP_WIDTH = 1200, /* points; or less, in a small window */
    HELP_ROW_HEIGHT = 20,
    NARROWEST_COLUMN = 250,
    MOST_COLUMNS = 4,
    COLUMN_GAP = 2 * SPACE_LARGE,
    MARGIN = SPACE_LARGE + SPACE,
    LISTED_CHORDS = 2,
};

enum { TOPIC_GAMEPAD = TOPIC_COUNT, TOPIC_TOUCH, LISTED_TOPICS };

static const char *const TOPICS[LISTED_TOPICS] = {
    [TOPIC_DRAWING] = "DRAWING",
    [TOPIC_TOOLS] = "TOOLS",
    [TOPIC_CLIPS] = "COPYING",
    [TOPIC_TIME] = "TIME",
    [TOPIC_CAMERA] = "CAMERA",
    [TOPIC_WALKING] = "ON FOOT",
    [TOPIC_LOOKING] = "LOOKING",
    [TOPIC_WORLD] = "THE WORLD",
    [TOPIC_PROGRAM] = "FILES AND PANELS",
    [TOPIC_BUILDING] = "CONSTRUCTIONS AND LUA",
    [TOPIC_GAMEPAD] = "GAMEPAD",
    [TOPIC_TOUCH] = "TOUCH",
};

static const struct {
    int topic;
    const char *name, *in_2d, *in_3d; /* NULL for the same as in 2D */
} GESTURES[] = {
    {TOPIC_DRAWING, "Draw", "Drag", NULL},
    {TOPIC_DRAWING, "Erase", "Right-drag", "Right click"},
    {TOPIC_DRAWING, "Line", "Shift+drag", NULL},
    {TOPIC_DRAWING, "Box", "Ctrl+drag", NULL},
    {TOPIC_DRAWING, "Fill", "Ctrl+Shift+click", NULL},
    {TOPIC_TOOLS, "Target a material", "Alt+click its tile", NULL},
    {TOPIC_BUILDING, "Place, and keep the seed", "Shift+click", NULL},
    {TOPIC_CAMERA, "Zoom", "Scroll", NULL},
    {TOPIC_CAMERA, "Pan", "Middle-drag or arrows", "Middle-drag"},
    {TOPIC_CAMERA, "Orbit", "", "Alt+drag or arrows"},
    {TOPIC_CAMERA, "Look around", "", "Right-drag"},
    {TOPIC_WALKING, "Use the tool; its other use", "Left, right click", NULL},
    {TOPIC_WALKING, "Choose a tool", "1 to 5, or scroll", NULL},
    {TOPIC_WALKING, "Sprint", "Shift", NULL},
    {TOPIC_WALKING, "Zoom", "Ctrl+scroll", ""},
    {TOPIC_WALKING, "Free the pointer", "", "Esc"},
    {TOPIC_LOOKING, "Realistic, heat, pressure", "1, 2, 3", NULL},
    {TOPIC_LOOKING, "Flow, X-ray, plain", "4, 5, 6", NULL},
    {TOPIC_LOOKING, "Pin a cell to inspect", "Alt+click", NULL},
    {TOPIC_GAMEPAD, "Cursor, camera", "Left, right stick", NULL},
    {TOPIC_GAMEPAD, "Draw, erase", "A or RT, LT", NULL},
    {TOPIC_GAMEPAD, "Materials, tools", "X, Y", NULL},
    {TOPIC_GAMEPAD, "Brush size, ring's page", "LB, RB", NULL},
    {TOPIC_GAMEPAD, "Zoom; undo and redo", "D-pad", NULL},
    {TOPIC_GAMEPAD, "Close, pause, menu", "B, Back, Start", NULL},
    {TOPIC_TOUCH, "Zoom and pan", "Two fingers", ""},
    {TOPIC_TOUCH, "Zoom and orbit; pan", "", "Two; three fingers"},
    {TOPIC_TOUCH, "Ring, undo", "Tap with two, three", NULL},
};

/* A pass over the topics, which only measures if it has no `ui`. */
typedef struct Sheaf {
    Ui *ui;
    Keys keys;
    Rect rest;
} Sheaf;

static void list_row(Sheaf *sheaf, TextStyle style, const char *name, const char *keys) {
    Rect row = rect_cut_top(&sheaf->rest, HELP_ROW_HEIGHT);
    if (sheaf->ui) {
        Rect right = rect_cut_right(&row, ui_text_width(sheaf->ui, TEXT_BODY, keys) + SPACE);
        ui_text(sheaf->ui, right, TEXT_BODY, ALIGN_RIGHT, COLOR_TEXT, keys);
        ui_text(sheaf->ui, row, style, ALIGN_LEFT,
                style == TEXT_CAPTION ? COLOR_ACCENT : COLOR_QUIET, name);
    }
}

static void list_topic(Sheaf *sheaf, int topic) {
    bool is_3d = sheaf->keys.is_3d;
    list_row(sheaf, TEXT_CAPTION, TOPICS[topic], "");
    for (size_t index = 0; index < TL_COUNT(GESTURES); index++) {
        const char *how =
            is_3d && GESTURES[index].in_3d ? GESTURES[index].in_3d : GESTURES[index].in_2d;
        if (GESTURES[index].topic == topic && how[0]) {
            list_row(sheaf, TEXT_BODY, GESTURES[index].name, how);
        }
    }
    for (int action = ACTION_NONE + 1; action < ACTION_COUNT; action++) {
        if ((int)BINDINGS[action].topic == topic && (is_3d || !BINDINGS[action].only_3d)) {
            ChordText keys = binding_keys(sheaf->keys, (Action)action, LISTED_CHORDS);
            if (keys.text[0]) {
                list_row(sheaf, TEXT_BODY, BINDINGS[action].name, keys.text);
            }
        }
    }
    rect_cut_top(&sheaf->rest, SPACE_LARGE);
}

/* Each topic goes under the shortest column. Returns the height of the longest. */
static float list_topics(Ui *ui, Keys keys, int first, Rect area) {
    int count = tl_clamp((int)((area.width + COLUMN_GAP) / (NARROWEST_COLUMN + COLUMN_GAP)), 1,
                         MOST_COLUMNS);
    float stride = (area.width + COLUMN_GAP) / (float)count;
    float heights[MOST_COLUMNS] = {0};
    float longest = 0;
    for (int topic = 0; topic < LISTED_TOPICS; topic++) {
        int column = 0;
        for (int other = 1; other < count; other++) {
            column = heights[other] < heights[column] ? other : column;
        }
        Sheaf sheaf = {
            ui,
            keys,
            {area.x + (float)column * stride, area.y + heights[column], stride - COLUMN_GAP, 0}};
        list_topic(&sheaf, (topic + first) % LISTED_TOPICS);
        heights[column] = sheaf.rest.y - area.y;
        longest = fmaxf(longest, heights[column]);
    }
    return longest;
}

void help_show(Sandbox *sandbox) {
    enum { TITLE_HEIGHT = CONTROL_HEIGHT + SPACE_LARGE + SPACE };
    Ui *ui = &sandbox->ui;
    Rect room = rect_inset(sandbox->layout.window, SPACE, SPACE);
    const Keys keys = sandbox_keys(sandbox);
    const int first = keys.on_foot ? TOPIC_WALKING : ui->is_compact ? TOPIC_TOUCH : 0;
    float width = fminf(room.width, HELP_WIDTH);
    float height = list_topics(NULL, keys, first, (Rect){0, 0, width - 2 * MARGIN, 0});
    Rect card = rect_around(rect_center(room), width, fminf(room.height, height + TITLE_HEIGHT));
    ui_box(ui, sandbox->layout.window, 0, COLOR_SHADOW);
    ui_card(ui, card);
    Rect title = rect_inset(rect_cut_top(&card, TITLE_HEIGHT), MARGIN, 0);
    ui_text(ui, title, TEXT_TITLE, ALIGN_LEFT, COLOR_TEXT,
            sandbox->camera.is_3d ? "Keys in 3D" : "Keys in 2D");
    if (ui->is_compact) {
        ui_icon(ui, rect_cut_right(&title, ICON_SIDE), ICON_CLOSE,
                COLOR_TEXT); /* as any tap does */
    } else {
        ui_text(ui, title, TEXT_BODY, ALIGN_RIGHT, COLOR_QUIET,
                "Change them under Settings, Controls");
    }
    float *scroll = &sandbox->popup_scrolls[POPUP_HELP].offset;
    ui->clip = card;
    ui_scroll(ui, card, height, scroll);
    card.y -= *scroll;
    list_topics(ui, keys, first, rect_inset(card, MARGIN, 0));
    ui->clip = sandbox->layout.window;
}
