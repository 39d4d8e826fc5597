/* The sandbox's state, and the parts that work on it:
 *
 *     sandbox.c    one frame
 *     actions.c    what a key or button does
 *     files/       opening, saving, capturing, and what the menu lists
 *     input/       events, into strokes, camera moves and actions
 *     editing/     the tools, which turn strokes into commands
 *     building/    constructions, and asking a model for one
 *     console/     the Lua console, and scripts
 *     together/    hosting and joining
 *     walking/     being in the world, on foot
 *     time/        undo, the timeline and the pace of the world
 *     sound/       what happens, played on the sound device
 *     modding/     reloading and tuning
 *     settings/    what the player has chosen, and remembering it
 *     views/       the interface, drawn with ui/
 *
 * The world is stepped on another thread while a frame is drawn. So the interface shows `glance`,
 * which is taken between batches, and asks only about materials. All else gets at the world through
 * sandbox_world, which waits for the step under way.
 *
 * A frame never rests, so the loop around it may be the program's own or a browser's. */
#ifndef TALUS_APP_SANDBOX_H
#define TALUS_APP_SANDBOX_H

#include "app/app.h"
#include "app/building/authoring.h"
#include "app/building/building.h"
#include "app/console/console.h"
#include "app/editing/clipboard.h"
#include "app/editing/editor.h"
#include "app/editing/property.h"
#include "app/editing/stamps.h"
#include "app/files/files.h"
#include "app/input/devices.h"
#include "app/modding/mods.h"
#include "app/modding/reload.h"
#include "app/modding/tuner.h"
#include "app/palette/palette.h"
#include "app/palette/preview.h"
#include "app/palette/ring.h"
#include "app/palette/search.h"
#include "app/platform/platform.h"
#include "app/settings/habits.h"
#include "app/settings/preferences.h"
#include "app/sound/speaker.h"
#include "app/time/glance.h"
#include "app/time/meter.h"
#include "app/time/news.h"
#include "app/time/pace.h"
#include "app/time/runner.h"
#include "app/time/timeline.h"
#include "app/together/together.h"
#include "app/ui/field.h"
#include "app/ui/gallery.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "app/views/layout.h"
#include "app/walking/walking.h"
#include "base/describe.h"
#include "base/error.h"
#include "render/renderer.h"

enum { NOTICE_BYTES = 1024, AUTOSAVE_NAME_BYTES = 256, VIEW_BUTTON_WIDTH = 92 };

/* What the held button is doing. */
typedef enum Drag {
    DRAG_NONE,
    DRAG_INTERFACE,
    DRAG_PAINT, /* the editor has it */
    DRAG_PAN,
    DRAG_ORBIT,
    DRAG_LOOK,
    DRAG_PIN,       /* Alt: it pans or orbits if it moves, and pins a cell if not */
    DRAG_UNDECIDED, /* the right button in 3D: it looks if it moves, and erases if not */
} Drag;

typedef enum Popup {
    POPUP_NONE,
    POPUP_RING,
    POPUP_VIEWS,
    POPUP_PROPERTIES,
    POPUP_PAINT_MODES,
    POPUP_COLOR,
    POPUP_VARIANTS,
    POPUP_PROVIDERS,
    POPUP_HELP,
    POPUP_MATERIALS, /* these three are sheets */
    POPUP_TOOLS,
    POPUP_MORE,
    POPUP_COUNT
} Popup;

typedef enum Drawer {
    DRAWER_NONE,
    DRAWER_WORLD, /* these six are the tabs of the settings */
    DRAWER_TUNABLES,
    DRAWER_PICTURE,
    DRAWER_SPEED,
    DRAWER_CONTROLS,
    DRAWER_ACCESS,
    DRAWER_MODS,
    DRAWER_INSPECTOR,
    DRAWER_STAMPS,
    DRAWER_CONSTRUCTIONS,
    DRAWER_AUTHOR,
    DRAWER_TOGETHER,
    DRAWER_COUNT,
} Drawer;

/* The cell that the inspector shows. */
typedef struct Probe {
    int32_t at[3];
    bool aimed;
    bool pinned; /* it does not follow the pointer */
} Probe;

/* A sign while its text is typed. */
typedef struct SignDraft {
    bool is_open;
    int32_t at[3];
    TextField field;
} SignDraft;

typedef struct Notice {
    char text[NOTICE_BYTES];
    bool is_error;
    double until;
} Notice;

/* What the player has chosen about the picture, and what is yet to be written down. */
typedef struct Remembered {
    PictureChoices choices;
    bool changed[MOST_SETTINGS]; /* since the file was written */
    bool changed_habits[HABIT_COUNT];
    double write_time; /* when the files are next to be, or 0 */
} Remembered;

/* What the sandbox keeps of a world that undo or redo may bring back. */
typedef struct Visit {
    char source[FILE_PATH_BYTES];
    Outlook outlook;                    /* as it was left */
    bool is_touched;                    /* the player has changed it */
    bool had_store;                     /* which a world that is brought back has not */
    bool is_from_host;                  /* so `source` is only a name */
    char autosave[AUTOSAVE_NAME_BYTES]; /* its file's name, if it has one */
    uint64_t autosave_stamp;            /* by which it knows that the file is still its own */
} Visit;

enum { MOST_VISITS = 2 * TALUS_MAX_CHECKPOINTS };

/* A seek that is spread over frames. The runner stays in meanwhile, since a replay may change
 * packs. */
typedef struct Journey {
    bool is_under_way;
    uint64_t goal;
} Journey;

/* The camera in an endless world. */
typedef struct Roaming {
    vec3s target;        /* in the last frame */
    double rush_time;    /* when it last moved very fast */
    bool is_refused;     /* the focus could not move, and waits until the player next acts */
    bool is_surveying;   /* distant land is still to be read */
    talus_command asked; /* the last focus that a guest sent */
    double asked_time;
} Roaming;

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
    talus_world **world;      /* see above */
    talus_replay **replay;    /* that is playing, or NULL */
    talus_recorder *recorder; /* or NULL */
    char recording_path[FILE_PATH_BYTES];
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
    SignDraft sign;
    Building building;
    Authoring authoring;
    Console console;
    Scripting scripting;
    Together together;
    Walking walking;
    bool points_at_world; /* and not at anything that lies over it */
    Drag drag;
    bool is_latched; /* the stroke goes on with the button let go */
    Button drag_button;
    Point drag_start;
    unsigned modifiers;  /* that are held */
    double repeat_time;  /* of the frame in which a held key last acted */
    int spent_key;       /* it did an action, so the text that follows it is not typed */
    float brush_notches; /* of a smooth wheel, too few yet to resize by */
    Action rebinding;    /* takes the next key as its own, or is ACTION_NONE */
    Steering steering;
    bool is_steered; /* by a held key or stick, which sends no events */
    Pad pad;
    Touch touch;
    TypeAhead type_ahead;

    bool paused, quit;
    bool may_quit_unsaved; /* the player has been told */
    bool exposed;          /* the window needs drawing, whether or not anything changed */
    Pacer pacer;
    Runner runner;
    double batch_time;    /* when the last steps were started */
    bool edits_were_slow; /* the last took longer than a frame could wait */
    Reader reader;
    double input_time; /* when the player last moved anything */
    Glance glance;
    News news;
    Speaker speaker;
    Scrub scrub;
    Journey journey;
    Roaming roaming;
    Visit visits[MOST_VISITS];     /* by the history's number for each world */
    double frame_time, moved_time; /* when the last frame began, and the picture last moved */
    double draw_seconds;

    bool is_software; /* the graphics driver */
    Governor governor;
    RenderSettings settings;
    RenderSettings usual; /* on this machine, with nothing chosen */
    Remembered remembered;

    Mods mods;
    Reloader reloader;
    double poll_time, scan_time; /* when to look next at the packs' files, and the mods folder */
    int32_t material_count;      /* when the packs last changed */
    uint64_t pack_revision;      /* likewise */
    Tuner tuner;
    int32_t pointed_tunable; /* or -1 */
    Probe probe;

    Loading loading;
    Saving saving;
    Capturing capturing;
    Menu menu;

    bool hides_palette, shows_profiler, shows_awake;
    Drawer drawer;
    Drawer settings_tab; /* that was last open */
    Scroll drawer_scrolls[DRAWER_COUNT];
    Popup popup;
    Scroll popup_scrolls[POPUP_COUNT];
    Scroll options_scroll; /* sideways, in the compact layout */
    bool shows_time;       /* there, the bar with the timeline */
    Rect menu_button;      /* that the popup drops from */
    Notice notice;
    Meter meter;
    Habits habits;
    Palette palette;
    talus_material pointed_tile; /* or TALUS_NO_MATERIAL */
    double unpointed_time;       /* when none last was */
    Preview preview;
    Ring ring;
    Search search;
    Gallery gallery;
    Ui ui;
} Sandbox;

/* sandbox.c */
Sandbox *sandbox_create(Platform *platform, Renderer *renderer, const AppHost *host,
                        AppOpened *opened, const char *source, talus_error *error);
void sandbox_destroy(Sandbox *sandbox);

/* Turns to a world. On success the sandbox's old one, if another, is destroyed. `step` names
 * the change for undo, and is NULL if the history has that world already. */
bool sandbox_adopt(Sandbox *sandbox, talus_world *world, const char *source, const char *step,
                   talus_error *error);

/* The same for a later copy of the world that it has. The camera, the stroke under way and the
 * autosave stay as they are. */
bool sandbox_renew(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error);

/* `idle_seconds` receives how long the next frame can wait, if no event comes. */
bool sandbox_frame(Sandbox *sandbox, double *idle_seconds, talus_error *error);

/* Call when a part of the window opens or shuts, so that the next click finds it. */
void sandbox_lay_out(Sandbox *sandbox);

Outlook sandbox_outlook(const Sandbox *sandbox); /* the runner must be in */
void sandbox_take_outlook(Sandbox *sandbox, const Outlook *outlook);

/* Whether the menu or the loading screen is in the world's place. */
bool sandbox_is_covered(const Sandbox *sandbox);

/* running.c: taking turns with the runner. */
void running_update(Sandbox *sandbox);
talus_world *sandbox_world(Sandbox *sandbox);
talus_history *sandbox_history(Sandbox *sandbox);
Ledger *sandbox_ledger(Sandbox *sandbox);
Ledger *sandbox_change(Sandbox *sandbox); /* the same, for a change worth an autosave */
void running_touch(Sandbox *sandbox);     /* after such a change that was not foreseen */

/* Only for describing materials, packs and tunables. It never waits. */
static inline const talus_world *sandbox_materials(const Sandbox *sandbox) {
    return *sandbox->world;
}

/* roaming.c. All but the first need the runner to be in. */
void roaming_follow(Sandbox *sandbox, double seconds);
void roaming_catch_up(Sandbox *sandbox); /* moves the focus now, before a change or a step */
void roaming_refused(Sandbox *sandbox, const talus_error *error);

void roaming_note(Sandbox *sandbox, const talus_command *focus); /* that it is on its way */

/* False if the focus is not to move. The past is left as it is, unless what follows `branches`. */
bool roaming_plan(Sandbox *sandbox, bool branches, talus_command *focus);

/* glance.c. The runner must be in. */
void glance_take(Sandbox *sandbox);

/* actions.c. Each shows its failure as a notice. */
TL_PRINTF(3, 4) void sandbox_notify(Sandbox *sandbox, bool is_error, const char *format, ...);
void sandbox_complain(Sandbox *sandbox, const talus_error *error);

/* A notice that goes to the terminal too, which keeps it after the window has closed. */
void sandbox_tell(Sandbox *sandbox, bool is_error, const char *words, const char *subject);
void sandbox_quit(Sandbox *sandbox);
void sandbox_act(Sandbox *sandbox, Action action);
Popup action_popup(Action action); /* that it opens and shuts */
Drawer action_drawer(Action action);
void sandbox_show_drawer(Sandbox *sandbox, Drawer drawer);
bool sandbox_submit(Sandbox *sandbox, const talus_command *command);
void sandbox_set_mode(Sandbox *sandbox, talus_mode mode, int32_t value);
int32_t sandbox_mode_count(const Sandbox *sandbox, talus_mode mode); /* of values on offer */
/* In place of one whose context was lost. The caller destroys the old one. */
bool sandbox_take_renderer(Sandbox *sandbox, Renderer *renderer, talus_error *error);

/* Copies a share code or an invite; in a browser, as a link to the page. */
bool sandbox_copy_link(const Sandbox *sandbox, const char *text, talus_error *error);

void sandbox_choose(Sandbox *sandbox, talus_material material);
void sandbox_toggle_favourite(Sandbox *sandbox, talus_material material);

static inline bool drawer_is_settings(Drawer drawer) {
    return drawer >= DRAWER_WORLD && drawer <= DRAWER_ACCESS;
}

static inline talus_command mode_command(talus_mode mode, int32_t value) {
    return (talus_command){sizeof(talus_command), TALUS_SET_MODE, .mode = mode, .value = value};
}

/* opening.c. The world arrives in a later frame. */
void sandbox_open(Sandbox *sandbox, const char *source);
void sandbox_bring(Sandbox *sandbox, const char *path); /* from outside; a save joins the list */
void sandbox_restart(Sandbox *sandbox);
void opening_await_game(Sandbox *sandbox); /* shows its screen, which joining.c ends */
void opening_cancel(Sandbox *sandbox);
bool opening_shows(const Sandbox *sandbox); /* its screen */
void opening_update(Sandbox *sandbox);
void opening_end(Sandbox *sandbox);

/* Before and after a new world is adopted: it gets the player's modes and tunables, of which the
 * first returns the count; or a save's own camera, hour and speed. */
int32_t opening_prepare(Sandbox *sandbox, const AppOpened *opened, const char *source);
void opening_greet(Sandbox *sandbox, int32_t tuned, const char *remark);

/* bringing.c: what arrives from other people and programs as text. */
void bringing_take_text(Sandbox *sandbox, const char *source, const AppOpened *opened);
void bringing_take_mod(Sandbox *sandbox, const char *source);
void bringing_copy_code(Sandbox *sandbox);
void bringing_paste_code(Sandbox *sandbox);
bool bringing_keep_code(Sandbox *sandbox, const char *code, char path[FILE_PATH_BYTES],
                        talus_error *error);

/* replaying.c. The runner must be in. */
void replaying_begin(Sandbox *sandbox, talus_replay *replay);
void replaying_step(Sandbox *sandbox, uint64_t steps, double seconds);
void replaying_leave(Sandbox *sandbox); /* the world goes on by itself */
void recording_toggle(Sandbox *sandbox);
void recording_update(Sandbox *sandbox);
void recording_end(Sandbox *sandbox);

/* saving.c */
void sandbox_save(Sandbox *sandbox);
bool saving_is_due(Sandbox *sandbox); /* an autosave, whose snapshot goes to saving_take */
void saving_take(Sandbox *sandbox, talus_snapshot *snapshot);
bool saving_before_leaving(Sandbox *sandbox); /* waits for the disk; false if that failed */
bool saving_has_changes(Sandbox *sandbox);    /* the world must be at rest */
void saving_update(Sandbox *sandbox);
void saving_end(Sandbox *sandbox);

/* committing.c: a world that has a store. For the last two the runner must be in. */
const char *store_path(const talus_world *world);           /* NULL if it has none */
bool committing_begin(Sandbox *sandbox, bool is_automatic); /* false if it fails at once */
bool committing_collect(Sandbox *sandbox, bool waits);      /* false if the last has just failed */

/* capturing.c */
void capturing_toggle_gif(Sandbox *sandbox);
double capturing_seconds(const Sandbox *sandbox); /* of the GIF so far */
void capturing_update(Sandbox *sandbox);          /* after drawing */
void capturing_end(Sandbox *sandbox);

/* browsing.c */
void menu_turn_to(Sandbox *sandbox, MenuPage page);
void menu_list_saves(Sandbox *sandbox);
void menu_browse(Sandbox *sandbox, const char *folder);
void menu_browse_haunt(Sandbox *sandbox, Haunt haunt);
void menu_browse_up(Sandbox *sandbox);
void menu_export(Sandbox *sandbox, const Entry *save);
void menu_delete(Sandbox *sandbox, const Entry *save);

/* keyboard.c */
Keys sandbox_keys(const Sandbox *sandbox);
ChordText sandbox_key_text(const Sandbox *sandbox, Action action); /* of its first chord */
void keyboard_press(Sandbox *sandbox, const Event *event);
void keyboard_type(Sandbox *sandbox, const Event *event);

/* controls.c */
void controls_take_events(Sandbox *sandbox, double seconds);
bool controls_is_on_world(const Sandbox *sandbox, Point point);

/* The pointer, as a gamepad or a finger works it. */
void controls_point(Sandbox *sandbox, Point to);
void controls_press(Sandbox *sandbox, Button button);
void controls_release(Sandbox *sandbox, Button button);
void controls_scroll(Sandbox *sandbox, float notches);

/* Ends whatever is held or being typed. */
void controls_let_go(Sandbox *sandbox);

/* pad.c and touch.c */
void pad_handle(Sandbox *sandbox, const Event *event);
bool pad_update(Sandbox *sandbox, double seconds);   /* true while it is doing anything */
Point pad_push(const Sandbox *sandbox, Point stick); /* past the dead zone */
void touch_handle(Sandbox *sandbox, const Event *event);
void touch_update(Sandbox *sandbox);

/* steering.c: the camera, as the player moves it. */
void steering_grip(Sandbox *sandbox); /* on what is pointed at, to orbit, pan or zoom by */
void steering_drag(Sandbox *sandbox, Drag drag, Point moved);
void steering_zoom(Sandbox *sandbox, Point anchor, float factor);
void steering_slice(Sandbox *sandbox, int32_t axis);
bool steering_act(Sandbox *sandbox, Action action); /* false if it is not one of the camera's */
void steering_key_up(Sandbox *sandbox, int key);
bool steering_update(Sandbox *sandbox, double seconds); /* true while it moves */

/* signing.c */
void signing_begin(Sandbox *sandbox, const int32_t at[3], const char *text);
void signing_finish(Sandbox *sandbox); /* pins the draft, if there is one */

/* ringing.c */
void ringing_open(Sandbox *sandbox, bool on_tools);
void ringing_turn(Sandbox *sandbox, int32_t pages);
void ringing_choose(Sandbox *sandbox); /* what is pointed at, and shuts the ring */

/* handling.c: the tools, as the pointer and the keys work them. */
Aim sandbox_aim(const Sandbox *sandbox);
Brush handling_brush(const Sandbox *sandbox, Button button); /* as the held keys change it */
PropertyText handling_property(const Sandbox *sandbox);
void handling_choose_tool(Sandbox *sandbox, Tool tool);
void handling_set_target(Sandbox *sandbox, talus_material material);
bool handling_press(Sandbox *sandbox, Button button); /* false if it missed the world */
void handling_continue(Sandbox *sandbox, void (*edit)(Editor *, const Aim *));
void handling_resize(Sandbox *sandbox, int32_t notches); /* the brush, or the construction */
bool handling_cancel(Sandbox *sandbox);                  /* false if nothing was under way */
bool handling_act(Sandbox *sandbox, Action action);      /* false if it is not one of the tools' */

/* copying.c */
bool copying_act(Sandbox *sandbox, Action action); /* false if it is not one of the clipboard's */
void copying_select(Sandbox *sandbox);             /* as the select tool is let go */
void copying_paste(Sandbox *sandbox);
bool copying_cancel(Sandbox *sandbox); /* false if nothing was under way */
void copying_list_stamps(Sandbox *sandbox);
void copying_take_stamp(Sandbox *sandbox, Stamp *stamp);

/* travel.c */
Visit *travel_visit(Sandbox *sandbox); /* of the history's world; the runner must be in */
void travel_undo(Sandbox *sandbox, bool redoes);
void travel_to(Sandbox *sandbox, uint64_t step);
void travel_on(Sandbox *sandbox, double seconds); /* with any journey */
void travel_by(Sandbox *sandbox, int32_t steps);

/* modding.c */
void modding_update(Sandbox *sandbox, double now);
bool modding_switch_on(Sandbox *sandbox, const char *name); /* of a file in the mods folder */
void sandbox_follow_packs(Sandbox *sandbox);                /* call whenever they have changed */

/* remember.c */
void settings_recall(Sandbox *sandbox);
bool settings_adopt(Sandbox *sandbox, const char *path, talus_error *error); /* those in one file */
void settings_remember(Sandbox *sandbox); /* writes the files, if that is due */
void habit_set(Sandbox *sandbox, Habit habit, float value);
void habit_changed(Sandbox *sandbox, Habit habit);
RenderSettings picture_chosen(const Sandbox *sandbox); /* before any world has its say */
void picture_set(Sandbox *sandbox, const RenderSetting *setting, float value);
void picture_set_view(Sandbox *sandbox, int32_t view);
bool picture_shows_decoration(const Sandbox *sandbox);
void picture_toggle_decoration(Sandbox *sandbox);
void picture_reset(Sandbox *sandbox);

#endif
