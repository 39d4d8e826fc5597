/* The sandbox's state, and the parts that work on it:
 *
 *     sandbox.c    beginning and ending
 *     frame.c      one frame
 *     worlds.c     turning to another world
 *     actions.c    what a key or button does
 *     notice.c     telling the player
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
 *     palette/     the materials on offer, and searching them
 *     platform/    the window, devices and folders, from SDL or a browser
 *     views/       the interface, drawn with ui/
 *
 * The world is stepped on another thread while a frame is drawn. So the interface shows `glance`,
 * which is taken between batches, and asks only about materials. All else gets at the world through
 * sandbox_world, which waits for the step under way.
 *
 * A frame never rests, so the loop around it may be the program's own or a browser's. */
#ifndef TALUS_APP_SANDBOX_H
#define TALUS_APP_SANDBOX_H

#include "app/actions.h"
#include "app/app.h"
#include "app/building/authoring.h"
#include "app/building/building.h"
#include "app/console/console.h"
#include "app/editing/clipboard.h"
#include "app/files/files.h"
#include "app/input/input.h"
#include "app/modding/modding.h"
#include "app/notice.h"
#include "app/palette/palette.h"
#include "app/palette/preview.h"
#include "app/palette/ring.h"
#include "app/palette/search.h"
#include "app/platform/platform.h"
#include "app/settings/remember.h"
#include "app/sound/speaker.h"
#include "app/time/glance.h"
#include "app/time/meter.h"
#include "app/time/news.h"
#include "app/time/pace.h"
#include "app/time/runner.h"
#include "app/time/running.h"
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

struct Sandbox {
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
    Rect dropdown_button;  /* that the popup drops from */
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
};

Sandbox *sandbox_create(Platform *platform, Renderer *renderer, const AppHost *host,
                        AppOpened *opened, const char *source, talus_error *error);
void sandbox_destroy(Sandbox *sandbox);

/* Only for describing materials, packs and tunables. It never waits. */
static inline const talus_world *sandbox_materials(const Sandbox *sandbox) {
    return *sandbox->world;
}

/* frame.c */

/* `idle_seconds` receives how long the next frame can wait, if no event comes. */
bool sandbox_frame(Sandbox *sandbox, double *idle_seconds, talus_error *error);

/* Call when a part of the window opens or shuts, so that the next click finds it. */
void sandbox_lay_out(Sandbox *sandbox);

/* Whether the menu or the loading screen is in the world's place. */
bool sandbox_is_covered(const Sandbox *sandbox);

/* worlds.c */

talus_history *sandbox_make_history(const Sandbox *sandbox, talus_world *world, talus_error *error);

/* Turns to a world. On success the sandbox's old one, if another, is destroyed. `step` names
 * the change for undo, and is NULL if the history has that world already. */
bool sandbox_adopt(Sandbox *sandbox, talus_world *world, const char *source, const char *step,
                   talus_error *error);

/* The same for a later copy of the world that it has. The camera, the stroke under way and the
 * autosave stay as they are. */
bool sandbox_renew(Sandbox *sandbox, talus_world *world, const char *step, talus_error *error);

Outlook sandbox_outlook(const Sandbox *sandbox); /* the runner must be in */
void sandbox_take_outlook(Sandbox *sandbox, const Outlook *outlook);

/* In place of one whose context was lost. The caller destroys the old one. */
bool sandbox_take_renderer(Sandbox *sandbox, Renderer *renderer, talus_error *error);

#endif
