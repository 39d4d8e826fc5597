/* The sandbox's state, and the parts that work on it:
 *
 *     sandbox.c    one frame
 *     actions.c    what a key or button does
 *     opening.c    opening, restarting and saving a world
 *     input/       events, into strokes, camera moves and actions
 *     editing/     the tools, which turn strokes into commands
 *     time/        undo, the timeline and the pace of the world
 *     modding/     reloading and tuning
 *     settings/    what the player has chosen, and remembering it
 *     views/       the interface, drawn with ui/
 *
 * A frame never waits, so the loop around it may be the program's own or a browser's. */
#ifndef TALUS_APP_SANDBOX_H
#define TALUS_APP_SANDBOX_H

#include "app/app.h"
#include "app/editing/clipboard.h"
#include "app/editing/editor.h"
#include "app/editing/property.h"
#include "app/editing/stamps.h"
#include "app/input/bindings.h"
#include "app/modding/mods.h"
#include "app/modding/reload.h"
#include "app/modding/tuner.h"
#include "app/palette/palette.h"
#include "app/palette/search.h"
#include "app/platform/platform.h"
#include "app/saves.h"
#include "app/settings/habits.h"
#include "app/settings/preferences.h"
#include "app/time/pace.h"
#include "app/time/timeline.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "app/views/layout.h"
#include "base/error.h"
#include "render/renderer.h"

enum { MOST_MENU_SCENES = 256, NOTICE_BYTES = 1024, VIEW_BUTTON_WIDTH = 92 };

/* What the held button is doing. */
typedef enum Drag {
    DRAG_NONE,
    DRAG_INTERFACE,
    DRAG_PAINT, /* the editor has it */
    DRAG_PAN,
    DRAG_ORBIT,
    DRAG_PIN,       /* Alt: it pans or orbits if it moves, and pins a cell if not */
    DRAG_UNDECIDED, /* the right button in 3D: it orbits if it moves, and erases if not */
} Drag;

typedef enum Popup {
    POPUP_NONE,
    POPUP_SCENES,
    POPUP_VIEWS,
    POPUP_PROPERTIES,
    POPUP_PAINT_MODES,
    POPUP_COLOR,
    POPUP_HELP
} Popup;

typedef enum Drawer {
    DRAWER_NONE,
    DRAWER_PICTURE,
    DRAWER_MODS,
    DRAWER_TUNABLES,
    DRAWER_INSPECTOR,
    DRAWER_STAMPS,
    DRAWER_COUNT,
} Drawer;

/* The cell that the inspector shows. */
typedef struct Probe {
    int32_t at[3];
    bool aimed;
    bool pinned; /* it does not follow the pointer */
} Probe;

typedef struct SceneMenu {
    int32_t sizes[MOST_MENU_SCENES][3];
    int32_t measured; /* how many of those are known */
    float scroll;
} SceneMenu;

typedef struct Notice {
    char text[NOTICE_BYTES];
    bool is_error;
    double until;
} Notice;

/* The status line's figures, which change only as often as they can be read. */
typedef struct Meter {
    double since;
    int32_t frames, steps; /* counted since then; only frames in which the picture moved */
    double frame_rate;
    double speed; /* 1 is real time */
    float awake;
} Meter;

/* What the player has chosen about the picture, in this run or an earlier one. */
typedef struct Remembered {
    PictureChoices choices;
    bool changed[MOST_SETTINGS]; /* since the file was written */
    double write_time;           /* when it is next to be, or 0 */
} Remembered;

/* What the sandbox keeps of a world that undo or redo may bring back. */
typedef struct Visit {
    char source[FILE_PATH_BYTES];
    Camera camera; /* as it was left */
} Visit;

enum { MOST_VISITS = 2 * TALUS_MAX_CHECKPOINTS };

/* A drag along the timeline. */
typedef struct Scrub {
    bool is_held;
    float share; /* where it was in the last frame */
    double moved_time;
} Scrub;

typedef struct Sandbox {
    Platform *platform;
    Renderer *renderer;
    const AppHost *host;
    talus_world **world;
    char source[FILE_PATH_BYTES];
    char name[NAME_BYTES];

    Layout layout;
    Camera camera;
    Editor editor;
    bool picks_target; /* the next tile or cell that is clicked becomes the brush's target */
    talus_property property;
    TextField property_fields[PROPERTY_COUNT];
    TextField color_field;
    Clipboard clipboard;
    Action awaits_selection; /* to be done once there is one, or ACTION_NONE */
    Tool tool_before;        /* and then taken up again */
    Stamps stamps;
    Drag drag;
    Button drag_button;
    Point drag_start;
    unsigned modifiers;  /* that are held */
    int spent_key;       /* it did an action, so the text that follows it is not typed */
    float brush_notches; /* of a smooth wheel, too few yet to resize by */

    bool paused, quit;
    bool exposed; /* the window needs drawing, whether or not anything changed */
    Pacer pacer;
    Scrub scrub;
    Visit visits[MOST_VISITS];     /* by the history's number for each world */
    double frame_time, moved_time; /* when the last frame began, and the picture last moved */
    double draw_seconds;

    bool is_software; /* the graphics driver */
    Governor governor;
    RenderSettings settings;
    RenderSettings usual; /* on this machine, with nothing chosen */
    Remembered remembered;
    const RenderSetting *pointed_setting; /* or NULL */

    Mods mods;
    Reloader reloader;
    double poll_time, scan_time; /* when to look next at the packs' files, and the mods folder */
    int32_t material_count;      /* when the packs last changed */
    uint64_t pack_revision;      /* likewise */
    Tuner tuner;
    int32_t pointed_tunable; /* or -1 */
    Probe probe;

    Drawer drawer;
    Scroll drawer_scrolls[DRAWER_COUNT];
    Popup popup;
    Rect menu_button; /* that the popup drops from */
    SceneMenu menu;
    Notice notice;
    Meter meter;
    Habits habits;
    Palette palette;
    talus_material pointed_tile; /* or TALUS_NO_MATERIAL */
    Search search;
    Ui ui;
} Sandbox;

/* sandbox.c */
Sandbox *sandbox_create(Platform *platform, Renderer *renderer, const AppHost *host,
                        talus_world **world, const char *source, talus_error *error);
void sandbox_destroy(Sandbox *sandbox);

/* Turns to a world. On success the sandbox's old one, if another, is destroyed. `step` names
 * the change for undo, and is NULL if the history has that world already. */
bool sandbox_adopt(Sandbox *sandbox, talus_world *world, const char *source, const char *step,
                   talus_error *error);

/* `idle_seconds` receives how long the next frame can wait, if no event comes. */
bool sandbox_frame(Sandbox *sandbox, double *idle_seconds, talus_error *error);

/* actions.c. Each shows its failure as a notice. */
TL_PRINTF(3, 4) void sandbox_notify(Sandbox *sandbox, bool is_error, const char *format, ...);
void sandbox_complain(Sandbox *sandbox, const talus_error *error);
void sandbox_act(Sandbox *sandbox, Action action);
Popup action_popup(Action action); /* that it opens and shuts */
Drawer action_drawer(Action action);
void sandbox_submit(Sandbox *sandbox, const talus_command *command);
void sandbox_step(Sandbox *sandbox, uint64_t steps);
void sandbox_choose(Sandbox *sandbox, talus_material material);
void sandbox_toggle_favourite(Sandbox *sandbox, talus_material material);

/* opening.c */
void sandbox_open(Sandbox *sandbox, const char *source);
void sandbox_restart(Sandbox *sandbox);
void sandbox_save(Sandbox *sandbox);

/* keyboard.c */
void keyboard_press(Sandbox *sandbox, const Event *event);
void keyboard_type(Sandbox *sandbox, const char *text);

/* controls.c */
void controls_take_events(Sandbox *sandbox);

/* handling.c: the tools, as the pointer and the keys work them. */
Aim sandbox_aim(const Sandbox *sandbox);
Brush handling_brush(const Sandbox *sandbox, Button button); /* as the held keys change it */
PropertyText handling_property(const Sandbox *sandbox);
void handling_choose_tool(Sandbox *sandbox, Tool tool);
void handling_set_target(Sandbox *sandbox, talus_material material);
bool handling_press(Sandbox *sandbox, Button button); /* false if it missed the world */
void handling_continue(Sandbox *sandbox, bool (*edit)(Editor *, const Aim *, talus_error *));
bool handling_cancel(Sandbox *sandbox);             /* false if nothing was under way */
bool handling_act(Sandbox *sandbox, Action action); /* false if it is not one of the tools' */

/* copying.c */
bool copying_act(Sandbox *sandbox, Action action); /* false if it is not one of the clipboard's */
void copying_select(Sandbox *sandbox);             /* as the select tool is let go */
void copying_paste(Sandbox *sandbox);
bool copying_cancel(Sandbox *sandbox); /* false if nothing was under way */
void copying_list_stamps(Sandbox *sandbox);
void copying_take_stamp(Sandbox *sandbox, Stamp *stamp);

/* travel.c */
Visit *travel_visit(Sandbox *sandbox); /* of the history's world */
void travel_undo(Sandbox *sandbox, bool redoes);
void travel_to(Sandbox *sandbox, uint64_t step);
void travel_by(Sandbox *sandbox, int32_t steps);

/* modding.c */
void modding_update(Sandbox *sandbox, double now);
void sandbox_follow_packs(Sandbox *sandbox); /* call whenever they have changed */

/* remember.c */
void habits_recall(Sandbox *sandbox);
void habits_remember(Sandbox *sandbox, Habit changed);
void picture_recall(Sandbox *sandbox);
void picture_set(Sandbox *sandbox, const RenderSetting *setting, float value);
void picture_set_view(Sandbox *sandbox, int32_t view);
bool picture_shows_decoration(const Sandbox *sandbox);
void picture_toggle_decoration(Sandbox *sandbox);
void picture_reset(Sandbox *sandbox);
void picture_remember(Sandbox *sandbox); /* writes the file, if that is due */

#endif
