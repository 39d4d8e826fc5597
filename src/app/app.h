/* The sandbox: a window in which a player paints in a world and watches it run. */
#ifndef TALUS_APP_APP_H
#define TALUS_APP_APP_H

#include "app/settings/choices.h"

#include <talus/replay.h>

typedef struct Network Network; /* see together/game.h */

typedef void AliasLearner(void *context, const char *name, const char *slug);

/* As in talus_options. */
typedef struct AppProgress {
    int (*hear)(void *context, float share);
    void *context;
} AppProgress;

/* What a source turned out to be: a world, text or a mod. It is none if it could not be opened. */
typedef struct AppOpened {
    talus_world *world;
    talus_replay *replay; /* that is to step the world, or NULL */
    char *text;           /* a pack or settings, as YAML, to free */
    bool is_pack;
    bool is_mod;      /* the source is itself a pack, with nothing to convert */
    bool is_import;   /* a world that brings its own modes and tunables */
    char remark[400]; /* on what an import changed; may be empty */
} AppOpened;

/* For hosts. The first is true if the source is a pack, or another program's pack or settings,
 * whether or not it converts. */
typedef struct Opened Opened; /* see import/source.h */
bool app_convert(const char *source, AppOpened *opened, talus_error *error);
AppOpened app_opened(const Opened *opened);

/* What the sandbox asks of the program around it. */
typedef struct AppHost {
    /* Opens a built-in scene by name, or a file by path. On failure it fills `error`. It is called
     * on another thread. */
    AppOpened (*open)(void *context, const char *source, AppProgress progress, talus_error *error);
    void *context;
    /* Tells `learn` other names for materials, by which they can be found. May be NULL. */
    void (*list_aliases)(AliasLearner *learn, void *learner_context);
    const talus_options *options; /* for a world that undo brings back; may be NULL */
    PictureChoices choices;       /* for this run only, on top of those that are remembered */
    bool starts_in_menu;
    const char *const *scripts; /* paths to run at the start */
    int32_t script_count;
    bool flips_y; /* for all scripts, as in ScriptDesc */
    const Network *network;
    const char *invite; /* to a game to join at the start, from the menu; or NULL */
    const char *name;   /* the player's, for this run only; or NULL */
    const char *page;   /* the address of the web page that it runs in, or NULL */
} AppHost;

typedef enum AppResult {
    APP_DONE,       /* the player closed the window */
    APP_NO_DISPLAY, /* there is no real display, or no usable OpenGL; the world is untouched */
    APP_FAILED,
} AppResult;

/* Runs until the window closes. `source` is what `opened` came from. The sandbox may replace its
 * world and replay through the host, destroying the old ones; the caller destroys the last. Any
 * result but APP_DONE leaves its reason in `error`. */
AppResult app_run(AppOpened *opened, const char *source, const AppHost *host, talus_error *error);

#endif
